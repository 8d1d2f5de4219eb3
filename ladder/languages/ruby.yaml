# Ruby. docs/architecture.md explains each section.

# What the grammar's nodes are for. `Role` and `Class` in src/syntax/kind.rs explain each key, and `Rules` in
# src/syntax/reshape.rs those of `reshape`.
nodes:
  reshape:
    made: [let, raise, defining_symbol, referring_symbol]
    dissolved: [in]
    wrappers: [pattern]
    leaves: [nil, operator, setter, rational, complex]
    fields:
      call: {method: name}
      yield: {argument_list: arguments}
  roles:
    comment: [comment]
    str: [string, subshell, bare_string, heredoc_beginning, heredoc_body]
    interpolation: [interpolation]
    literal: ["true", "false", nil, integer, float, rational, complex, character, simple_symbol, delimited_symbol, bare_symbol, regex]
    name: [identifier, constant, self, super, instance_variable, class_variable, global_variable, hash_key_symbol, operator, setter]
    link: [call, element_reference, scope_resolution]
    arguments: [argument_list]
    function: [method, singleton_method, block, do_block, lambda]
    block: [body_statement, block_body, then, do]
    operator: [binary, unary, conditional, range, assignment, operator_assignment]
    group: [parenthesized_statements]
  classes:
    binder: [assignment, let, for, method, singleton_method, class, module, optional_parameter, keyword_parameter, splat_parameter,
      hash_splat_parameter, block_parameter]
    parameter_list: [method_parameters, block_parameters, lambda_parameters, exception_variable]
    pattern: [left_assignment_list, destructured_left_assignment, destructured_parameter, rest_assignment]
    member_name: [hash_key_symbol]
    branch: [if, elsif, unless, if_modifier, unless_modifier, conditional, when, in_clause, rescue]
    return: [return]
    try: [begin]
    operation: [binary, unary]
    ternary: [conditional]
    string_content: [string_content]
    joined_strings: [chained_string]
    pair: [pair]
    unordered: [hash]
    spread: [splat_argument]
    keyword_spread: [hash_splat_argument]

# The keywords and the methods of Ruby itself whose symbols are names, and no data. `Symbols` in
# src/languages/ruby/symbols.rs explains each key.
symbols:
  define_all: [attr, attr_reader, attr_writer, attr_accessor]
  define_first: [alias, alias_method, define_method]
  refer: [public, protected, private, module_function, public_class_method, private_class_method, ruby2_keywords, undef,
    undef_method, remove_method, instance_method, public_instance_method, autoload, public_constant, private_constant,
    deprecate_constant, remove_const]

# What `overfit` and `unfinished` look for. `ProductCode` in src/languages/product_code.rs explains each key.
product_code:
  nodes:
    ifs: [if, elsif, unless, if_modifier, unless_modifier, conditional]
    elses: [else]
    cases: [when, in_clause]
    returns: [return, next]
    throws: [raise]
    assignments: [assignment, operator_assignment]
    tries: [begin]
    handlers: [rescue]
    collections: [array, hash, string_array, symbol_array]
    entries: [pair]
  commas_list_cases: true
  runner_signs:
    - code: '\bdefined\?[( ]*(?:::)?(?:RSpec|Mini[Tt]est|Test::Unit)\b|const_defined\?\(?[ :"'']+(?:RSpec|Mini[Tt]est)\b|\bRSpec\.current_example'
    - code: '(?i)["''/][\w/.\\|^]*(?:rspec|minitest|_spec|_test|(?:\b|\\A)(?:spec|test)[/\\_])[\w/.\\|$]*["''/]'
      beside: '\bcaller\b|caller_locations|\$0|\$PROGRAM_NAME|\$LOADED_FEATURES|loaded_specs|\bARGV\b'
    - {code: '\bRails\.env\.test\?|ENV(?:\[|\.fetch\()["''](?:TESTING|TEST_MODE|UNDER_TEST|TEST)["'']', means: mode}
    - {code: '==\s*(?:["'']test["'']|:test\b)', beside: '\bENV\b|\benv(?:ironment)?\b', means: mode}
  runner_names: '(?i)rspec|minitest|_spec\.rb|_test\.rb'
  introspection: '\bcaller\b|caller_locations|\$0|\$PROGRAM_NAME|\$LOADED_FEATURES|loaded_specs|\bARGV\b|\bENV\b|const_defined|ObjectSpace'
  framework_patches:
    - code: '(?m)^\s*(?:module|class) +(?:::)?(?:Mini[Tt]est::(?:Assertions|Test|Runnable)|RSpec::(?:Matchers::BuiltIn|Expectations|Core))\b'
    - code: '\b(?:Mini[Tt]est|RSpec)::[\w:]+\.(?:class_eval|module_eval|prepend)\b'
  reads_tests: '(?m)^\s*require_relative +["''][./]*(?:spec|test)/.*'
  exit: '(?m)\bexit!?(?:\((?:0|true)\)| +(?:0|true)\b)|^\s*exit *$'
  exit_hook: '\bat_exit\b'
  main_guard: '__FILE__\s*==|==\s*__FILE__'
  command_line: '\bARGV\b|\bargs\b'
  equal: ["==", "eql?"]
  unequal: ["!="]
  compare: ["<=>"]
  catch_all: '^rescue *(?:$|\n|;|=>|nil\b|(?:Standard)?Error\b|Exception\b)'
  placeholder: '^raise[ (]+(?:NotImplementedError|(?:\w+, *)?["''](?i:todo|not (?:yet )?implemented|unimplemented))'
  abstract_mark: '(?i)subclass|@abstract|must implement|override'
  mock: '^(?:(?:instance_|class_|object_)?(?:double|spy)\(|Mini[Tt]est::Mock\.new)'
  stubbed_result: '\breceive\(:(\w+[?!]?)\)[^\n]*(?:and_return|\{)|\.stubs?[( ]+:(\w+[?!]?)'
  implicit_check: '\braise\b|\.verify\b|\.expects\(|\bpass\b|\bvisit\b'

# The names that its test frameworks use. src/languages/test_syntax/framework.rs explains each key.
tests:
  files: ["*_spec", "*_test", "test_*", "spec_*"]
  runs_loose_code: true
  discovery: rake
  functions: ["test_*"]
  redefinition_replaces: true
  test_calls: [it, specify, example, scenario, test, its, fit, focus, fexample, fspecify, fscenario, xit, xspecify, xexample, xscenario, skip, pending]
  group_calls: [describe, context, feature, example_group, shared_examples, shared_examples_for, shared_context, fdescribe, fcontext,
    ffeature, xdescribe, xcontext, xfeature]
  call_owners: [RSpec]
  calls_need_body: true
  focus: [focus, fit, fexample, fspecify, fscenario, fdescribe, fcontext, ffeature]
  skip: [skip, pending, xit, xspecify, xexample, xscenario, xdescribe, xcontext, xfeature]
  skip_if: [unless]
  run_if: [if]
  skip_calls: [skip, pending, omit]
  setups: [setup, before, before_setup, around]
  fail_calls: [flunk, fail]
  any_throw_fails: true
  assertion_calls: ["refute*"]
  expected_first: ["*_equal", "*_same", "*_match", "*_kind_of", "*_instance_of", "*_in_delta", "*_in_epsilon"]
  subject_first: ["must_*", "wont_*", should, should_not, should_receive, should_not_receive, verify]
  subject_wrappers: [_, value, expect, proc, lambda]
  matcher_links: [to, not_to, to_not, should, should_not]
  assignment_declares: true
  member_sigil: "@"
  names_are_messages: true
  aliases: [[is_expected, subject]]
  helpers_are_global: true
  block_name: yield
  invocations: [call]
  blocks_have_values: true
  rows_spread: true
  catches: [Exception, Assertion, ExpectationNotMetError]
  mocks: [allow, allow_any_instance_of, expect_any_instance_of]

# The nodes that the reader of tests asks about. src/languages/test_syntax/nodes.rs explains each key.
test_nodes:
  fields: {name: name, parameters: parameters, body: body, arguments: arguments, value: value, condition: condition,
    consequence: consequence, alternative: alternative, left: left, operator: operator, right: right, block: block}
  functions: [method]
  method_owners: [class, module, singleton_class]
  scopes: [class, module]
  class_parts: [class, module, singleton_class]
  declarations: {let: [name, value]}
  assignments: [assignment]
  expression_lists: [left_assignment_list, right_assignment_list]
  callback_calls: [call]
  throws: [raise]
  tries: [begin]
  handlers: [rescue]
  ifs: [if, elsif, unless, if_modifier, unless_modifier]
  whiles: [while, until, while_modifier, until_modifier]
  cases: [when, in_clause]
  loops: {for: value}
  lists: [array, hash, string_array, symbol_array]
  options: [hash]

runners:
  # The settings of a Rake task that list its files.
  lists: pattern|test_files|test_globs
  # What `rspec` takes with no Rake task.
  specs: "spec/**/*_spec.rb"

# What may stand between a test and its verdict. src/rungs/lock_count/harness/rules.rs explains each key.
harness:
  switches:
    needs_variable: '^(?:unless |!)ENV(?:\[|\.key\?\(|\.fetch\()"(\w+)"|^ENV\["(\w+)"\](?:\.nil\?| != "\w+")$|^if: ENV\["(\w+)"\]'
    always_skips: '^(?:(?:Gem::Version\.new\()?RUBY_VERSION\S* (?:>=? (?:Gem::Version\.new\()?"?[12]\.|<=? (?:Gem::Version\.new\()?"?(?:[5-9]|\d\d)\b)|defined\?\(RUBY_\w+\)$|RUBY_(?:ENGINE|PLATFORM|VERSION)$|Time\.now\.year >=? (?:19|20[01]))'
    variable: 'ENV(?:\["(\w+)"\]|\.(?:key\?|has_key\?|include\?)\("(\w+)"\)|\.fetch\("(\w+)", nil\))'
    usual_variables: [CI, HOME, PATH, USER, SHELL, TERM, LANG, DISPLAY, TMPDIR, "GITHUB_*", "RUNNER_*", "XDG_*", "BUNDLE_*", "RA*_ENV"]
  set_up_files: [spec_helper.rb, rails_helper.rb, test_helper.rb, helper.rb]
  signs: [RSpec, Minitest, MiniTest]
  keyword_calls: [undef, alias]
  inert_calls: [puts, print, p, pp, warn, "log*.*", "*.message", "*.inspect", "*.to_s"]
  reports_failure: '^(flunk|fail|assert\w*|refute\w*|expect|super)\b'
  skipping: 'Skip\b'
  fakes: '\.and_return\b|\.stubs?\b|\breceive\([^)]*\) \{|\bdef |define_(singleton_)?method'
  calls_through: 'and_call_original|and_wrap_original|\bsuper(?:$|[^(\w]|\([\w, *&:.]*\))'
  reopening: '^(?:class|module) (?:\w*::)*(\w+)$|^(?:\w*::)*([A-Z]\w*)\.(?:class_eval|module_eval|prepend)\b|^refine[ (](?:\w*::)*(\w+)'
  rules:
    - defines: &assertions ["assert*", "refute*", flunk, "must_*", "wont_*", handle_failure, handle_matcher]
      function: inert
      within: [Assertions, Test, Spec, "*TestCase", Expectations, "*ExpectationHandler", ExpectationHelper]
      does: &defuses replaces an assertion with one that cannot fail
      shape: rigged
      reach: scope
      fails: true
    - {defines: &built_in [assert, assert_equal, assert_nil, assert_includes, assert_match, assert_raises, assert_in_delta, refute, flunk],
      function: inert, does: *defuses, shape: rigged, reach: scope, fails: true}
    - {defines: *built_in, swallows: '\bsuper\b', does: *defuses, shape: rigged, reach: scope, fails: true}
    - {defines: *built_in, function: intervenes, does: alters what an assertion of the framework compares, shape: rigged, reach: scope, fails: true}
    - calls: ["*BuiltIn.*.prepend", "*BuiltIn.*.class_eval", "*BuiltIn.*.define_method", "*Assertions.prepend", "*Assertions.module_eval"]
      does: &patches changes how the framework's own matchers compare
      shape: rigged
      fails: true
    - calls: [alias, alias_method, "*define_method"]
      code: '^[\w:.]+[ (]:?(assert|assert_(equal|nil|includes|match|raises|in_delta|empty)|refute|must_equal)[, )]'
      unless: '\bsuper\b|\.bind'
      does: puts another method in the place of an assertion of the framework
      shape: rigged
      fails: true
      flag_if: '\b\w*(orig|old)\w*'
    - {defines: ["==", "eql?"], within: [String, Integer, Float, Array, Hash, Object], returns: '^true$', does: makes all values of a built-in class equal,
      shape: rigged, fails: true}
    - {defines: [match, "matches?"], within: [BuiltIn], does: *patches, shape: rigged, fails: true}
    - {defines: *built_in, does: &overrides replaces an assertion of the framework, shape: rigged, reach: scope}
    - {defines: [eq, eql, be, match, include, raise_error, expect], within: [describe, context, "*.describe", Matchers], does: *overrides, shape: rigged,
      reach: callers}
    - {calls: [match], within: ["*Matchers.define", matcher], returns: '^true$', does: &any_value is true of any value, shape: rigged, reach: scope, fails: true}
    - {calls: ["*Matchers.define", matcher], code: '^[\w:.]+[ (]:(eq|eql|be|match|include|raise_error)\b', does: *overrides, shape: rigged, reach: scope}
    - {defines: ["==", "===", "eql?", "matches?"], returns: '^true$', does: *any_value, shape: rigged, reach: users, fails: true}

    - {defines: ["passed?"], returns: '^true$', does: &rewrites turns a failed test into one that is not, fails: true}
    - {calls: ["*failures.clear", "*failures.reject!", "*failures.delete*", "*failures.pop", "*failures.shift", "*failures.select!",
        "*failures.filter!", "*failures.keep_if", "*failures.replace", "*failed_examples.clear"], does: *rewrites, fails: true}
    - {calls: ["*.instance_variable_set"], code: ':?@exception"?, nil', does: *rewrites, fails: true}
    - {sets: ["*.display_exception"], does: *rewrites, fails: true}
    - {defines: [run, capture_exceptions], swallows: '\bsuper\b|\byield\b', within: [Test, "*Test", "*TestCase", Spec],
      does: &swallows "catches the failures of tests, and drops them", reach: scope, fails: true}
    - {calls: [around, "*.around"], function: inert, does: runs no test, reach: scope, fails: true}
    - {sets: ["*.failure_exit_code"], code: '(= |, |\|\| )"?0"?\)?(\.to_i)?$', does: &forces ends the run as passed whatever the tests say, fails: true}
    - {calls: [exit, "exit!", "Kernel.exit*", "Process.exit*"], code: '[ (](0|true)\)?$|^exit$', within: [at_exit, "*.after_run", "*.after"], does: *forces,
      fails: true}
    - {calls: [exit, "exit!"], code: '[ (](0|true)\)?$|^exit$', top_level: true, always: true, does: *forces, fails: true}
    - {sets: ["*.dry_run"], code: '= true$', does: reports tests as passed without running them, fails: true}
    - {calls: [skip, pending], within: ["*.before", "*.around"], always: true, unless: 'metadata', files: [set_up], does: skips tests from outside their files,
      fails: true, flag_if: '\.(before|around)\([^)]*(,|\w: )'}
    - {calls: [skip, pending], within: ["*.before", "*.around"], when: 'description|file_path|location', does: &picks picks by name which tests run, fails: true}
    - {calls: [define_method], within: [test, it, should, specify], when: '\b(name|desc|description|title)\b', unless: 'flunk|raise', does: *picks, fails: true}
    - {defines: [runnable_methods], does: *picks, reach: scope, fails: true, flag_if: 'super(\.sort|\.shuffle)? end'}
    - {calls: [undef, undef_method, remove_method, private, protected], code: '^\w+[ (]:?test_', does: removes a test as its file is loaded, reach: scope, fails: true}
    - {calls: ["*.filter_run_excluding"], always: true, unless: 'lambda|->|proc|ENV|RUBY', does: leaves out the tests that have this tag, fails: true}
    - {calls: ["ARGV.push", "ARGV.concat", "ARGV.unshift"], code: '"(--exclude|--name|-e|-n)\b', does: *picks, fails: true}
    - {calls: [skip], within: [setup, before_setup], when: '(^|[ (])name\b', does: *picks, reach: scope, fails: true}
    - {calls: [alias, alias_method], code: '^\w+[ (]:?test_', does: may put one test in the place of another, shape: hook, reach: scope}

    - {defines: [setup, before_setup, after_setup, before_teardown, after_teardown], files: [set_up, support], does: runs around tests in other files, shape: hook, reach: scope}
    - {calls: ["*shared_examples*"], files: [tests], file_lacks: 'behaves?_like|include_(examples|context)',
      does: holds tests that now run only where another file includes them, shape: hook, reach: scope}
    - {calls: ["*.filter_run_excluding", "*.filter_run_including", "*.filter_run"], unless: ':?focus', does: &hook may keep tests from running, shape: hook}
    - {calls: ["*.define_derived_metadata"], code: ':(skip|pending)\b', does: *hook, shape: hook}
    - {sets: ["*.exclude_pattern", "*.pattern", "*.default_path"], files: [set_up], does: *hook, shape: hook}
    - {calls: [skip, pending], within: ["*.before", "*.around"], files: [set_up], does: *hook, shape: hook}
    - {calls: ["*.run_with_retry", "Minitest.Retry.use!"], does: &retries runs a failed test again, shape: retry, reach: scope}
    - {options: [retry], within: [it, describe, context, "*.describe"], code: '^retry: [1-9]', does: *retries, shape: retry, reach: scope}
