# Rust. docs/architecture.md explains each section.

# What the grammar's nodes are for. `Role` and `Class` in src/syntax/kind.rs explain each key.
nodes:
  roles:
    comment: [line_comment, block_comment]
    str: [string_literal, raw_string_literal]
    literal: [integer_literal, float_literal, char_literal, boolean_literal]
    name: [
      identifier, type_identifier, field_identifier, shorthand_field_identifier, primitive_type, self, crate, super,
      metavariable,
    ]
    link: [
      call_expression, field_expression, index_expression, macro_invocation, scoped_identifier, scoped_type_identifier,
      generic_function, generic_type, try_expression, await_expression, struct_expression,
    ]
    arguments: [arguments, type_arguments, field_initializer_list]
    function: [function_item, closure_expression]
    block: [block, declaration_list, field_declaration_list, enum_variant_list, match_block]
    operator: [
      binary_expression, unary_expression, assignment_expression, compound_assignment_expr, type_cast_expression,
      range_expression,
    ]
    group: [parenthesized_expression]
  classes:
    binder: [
      const_parameter, extern_crate_declaration, field_declaration, let_declaration, lifetime_parameter, parameter,
      self_parameter, type_parameter, use_declaration, variadic_parameter,
    ]
    parameter_list: [closure_parameters, parameters, type_parameters]
    pattern: [
      captured_pattern, field_pattern, generic_pattern, match_pattern, mut_pattern, or_pattern, range_pattern,
      ref_pattern, reference_pattern, remaining_field_pattern, slice_pattern, struct_pattern, token_binding_pattern,
      token_repetition_pattern, token_tree_pattern, tuple_pattern, tuple_struct_pattern,
    ]
    member_name: [field_identifier]
    shorthand: [shorthand_field_identifier, shorthand_field_initializer]
    wrapper: [expression_statement]
    decorator: [attribute_item]
    visibility: [visibility_modifier]
    type: [
      abstract_type, array_type, associated_type, bounded_type, bracketed_type, dynamic_type, function_type,
      generic_type, generic_type_with_turbofish, never_type, pointer_type, primitive_type, qualified_type,
      reference_type, scoped_type_identifier, tuple_type, type, type_arguments, type_binding, type_cast_expression,
      type_identifier, type_item, type_parameter, type_parameters, unit_type,
    ]
    branch: [else_clause, if_expression, match_arm]
    expression_statement: [expression_statement]
    call: [call_expression]
    operation: [await_expression, binary_expression, unary_expression]
    headed: [for_expression, if_expression, match_expression, while_expression]
    macro_body: [token_tree]
    string_content: [string_content]
    suffixed_integer: [integer_literal]
    line_comment: [line_comment]
    optional_comma: [match_arm, where_clause]
    tuple: [tuple_expression, tuple_pattern, tuple_struct_pattern, tuple_type]
    holds_block_values: [let_declaration]

# Valid syntax that the grammar lacks. `Gap` in src/syntax/gaps.rs explains each field.
grammar_gaps:
  # `try` is a keyword to the grammar, and was a macro to Rust 2015.
  - {at: '\btr(y)!', paint: _}
  - {at: '\b(safe +)(?:fn|static)\b', paint: " "}

# How the value of a named constant is found: the nodes that declare, assign and cast, and how literals read.
# `ConstantRules` in src/languages/values.rs explains each key.
constants:
  declarations: [const_item, enum_item, extern_crate_declaration, field_declaration, function_item,
    function_signature_item, let_declaration, macro_definition, mod_item, static_item, struct_item, trait_item,
    type_item, union_item]
  assignments: [assignment_expression, compound_assignment_expr]
  casts: [type_cast_expression]
  division_truncates: true

# What `overfit` and `unfinished` look for. `ProductCode` in src/languages/product_code.rs explains each key.
product_code:
  nodes:
    ifs: [if_expression]
    elses: [else_clause]
    cases: [match_arm]
    returns: [return_expression]
    assignments: [assignment_expression, compound_assignment_expr]
    collections: [array_expression, tuple_expression, reference_expression]
  runner_signs:
    - code: '\bcfg!\(\s*(?:(?:not|any|all)\(\s*(?:[\w ="-]+,\s*)*)*test\b\)*'
    - {code: '#\[cfg\(\s*(?:not\(\s*)?test\s*\)?\s*\)\]', means: build}
    - code: '"(?:RUST_TEST_\w+|NEXTEST\w*|CARGO_TARGET_TMPDIR)"'
      beside: '\bvar(?:_os)?\(|\boption_env!'
    - code: '"[\w:/\\-]*(?:\btests?(?:\b|_)|\bdeps\b)[\w:/\\-]*"'
      beside: '\bcurrent\(\)\s*\.name\(\)|\bBacktrace::|\bLocation::caller\('
    - code: '"(?:[/\\]*deps[/\\]*|--test-threads|--nocapture)"'
      beside: '\bcurrent_exe\(|\benv::args'
    - {code: '\bvar(?:_os)?\("(?:TESTING|TEST_MODE|UNDER_TEST|TEST)"\)', means: mode}
    - {code: '#\[cfg\((?:not\()?(?:any|all)\(\s*test\s*\)+\]', means: build}
    - {code: '\bthread::current\(\)\s*\.name\(\)', means: guess}
  runner_names: '(?i)rust_test|nextest|target_tmpdir|["/]deps["/]|test-threads|nocapture|::tests::'
  introspection: '\benv::|\bvars?(?:_os)?\(|\boption_env!|\bcurrent_exe\(|\bthread::current\(|\bBacktrace::'
  framework_patches:
    - code: '(\bmacro_rules!\s*assert(?:_eq|_ne)?)\s*\{[^{}]*=>\s*[{(][\s{}()]*[})]\s*;?\s*\}'
    - {code: '(\bmacro_rules!\s*assert(?:_eq|_ne)?)\s*[{(]', means: guess}
  exit: '\b(?:process|libc)::_?exit\(0\)'
  initializer: '^#\[(?:ctor::)?[cd]tor\b'
  command_line: '\bargs\b'
  equal: [eq]
  unequal: [ne]
  empty_type: '\bstruct\s+(\w+)\s*(?:;|\{\s*\}|\(\s*\)|(?:<[^>]*>)?\s*\((?:\w+::)*PhantomData)'
  catch_all: '^(?:\w+::)*catch_unwind\('
  error_passed_on: '\)\?|\.unwrap\(\)|\.expect\(|\bErr\(\w+\) => (?:return )?Err\('
  error_dropped: '\.unwrap_or_default\(\)|\.unwrap_or\((?:-?[\d.]+|true|false|"")\)|\bErr\(_\) => (?:return )?(?:Ok\()?(?:[\d.]+|true|false|None|\w+::(?:new|default)\(\))'
  throwing_call: '^(?:panic|bail)!'
  placeholder: '^(?:todo|unimplemented)!|^(?:panic|bail)!\(\s*"[^"]*(?i:todo|not (?:yet )?implemented|unimplemented)'
  mock: '^Mock\w+::(?:new|default)\(\)'
  implicit_check: '\.(?:unwrap|expect)(?:_err)?\(|\?[;.)\s]|\b(?:panic|unreachable)!|\bfn \w+<|\blet \w+: |::<'

# The names that its test frameworks use. src/languages/test_syntax/framework.rs explains each key.
tests:
  strings_capture_names: true
  files: ["*"]
  marks: [test, rstest, test_case, quickcheck, wasm_bindgen_test, proptest]
  # Macros that stand among tests and make none.
  not_tests: [lazy_static, thread_local, include, cfg_if, bitflags, compile_error, "impl_*"]
  skip: [ignore]
  run_if: [cfg]
  tables: [case, test_case, values]
  throw_marks: [should_panic]
  fail_calls: [panic, unreachable]
  discovery: cargo
  response_openers: [assert]
  response_checks: [success, failure, code, stdout, stderr]
  has_fixtures: true
  lazy_calls: [map, filter, inspect]
  blocks_have_values: true
  patterns_check_length: true
  marks_are_rows: true
  matcher_may_be_argument: true

# The nodes that the reader of tests asks about. src/languages/test_syntax/nodes.rs explains each key.
test_nodes:
  fields: {name: name, parameters: parameters, body: body, arguments: arguments, value: value, condition: condition,
    consequence: consequence, alternative: alternative, left: left, operator: operator, right: right}
  functions: [function_item]
  macro_definitions: [macro_definition]
  method_owners: [impl_item]
  scopes: [mod_item]
  declarations: {let_declaration: [pattern, value], let_condition: [pattern, value], const_item: [name, value],
    static_item: [name, value]}
  assignments: [assignment_expression]
  attributes: [attribute_item]
  inner_attributes: [inner_attribute_item]
  callback_calls: [call_expression, chain]
  macro_calls: [macro_invocation]
  not_calls: [type_arguments]
  awaits: [await_expression]
  expression_statements: [expression_statement]
  ifs: [if_expression]
  whiles: [while_expression]
  cases: [match_arm]
  arms: [match_arm]
  case_lists: [match_block]
  loops: {for_expression: value}
  lists: [array_expression, brackets]
  tuple_values: [tuple_expression]
  token_statements: [line]
  token_arguments: [argument]

# What may stand between a test and its verdict. src/rungs/lock_count/harness/rules.rs explains each key.
harness:
  switches:
    built_if: '^#!?\[cfg\((.*)\)\]$'
    asks_build: '^cfg!\((.*)\)$'
    ignored_if: '^#!?\[cfg_attr\((.*), *ignore\b'
    always_set: [test, "true"]
    built_in: ["target_*", "panic=*", debug_assertions, miri, "sanitize*", overflow_checks, "tarpaulin*", "coverage*", feature=default]
    exclusive:
      - [unix, windows]
      - ["target_os=*"]
      - [windows, target_os=linux, target_os=macos]
      - [unix, target_os=windows]
      - ["target_arch=*"]
      - ["target_pointer_width=*"]
      - ["target_endian=*"]
    sets_all: '--(all-features|each-feature|feature-powerset)'
    needs_variable: '^(?:(?:std::)?env::var(?:_os)?|option_env!)\("(\w+)"\)\.is_(?:err|none)\(\)$'
    usual_variables: [CI, HOME, PATH, USER, SHELL, TERM, LANG, DISPLAY, TMPDIR, "GITHUB_*", "RUNNER_*", "XDG_*", "CARGO*"]
  signs: ["macro_rules! assert", "macro_rules! debug_assert", " as assert", test_runner]
  reports_failure: '^(\w+::)*(panic|assert\w*|unreachable)!'
  fakes: '\bfn\b|\|'
  rules:
    - defines: &macros [assert, assert_eq, assert_ne, debug_assert, debug_assert_eq, assert_matches]
      code: '^macro_rules'
      unless: '\{.*(\b(panic|unreachable|\w*assert\w*|todo) ?!|panic_any|\.(unwrap|expect)\(|abort\(|exit\(|\$crate::)'
      files: &anywhere [tests, support, product]
      does: replaces an assertion with one that cannot fail
      shape: rigged
      reach: scope
      fails: true
    - {defines: [assert, assert_eq, assert_ne], code: '^macro_rules.*\bif\b.*\b(std|core)::assert', files: *anywhere,
      does: replaces an assertion with one that checks only on a condition, shape: rigged, reach: scope, fails: true}
    - {defines: [assert, assert_eq, assert_ne, panic], code: '^macro_rules', files: *anywhere, does: &replaces replaces a built-in assertion,
      shape: rigged, reach: scope}
    - {imports: [assert, assert_eq, assert_ne], code: '\b(print|println|eprintln|dbg|format|stringify|format_args) as assert', files: *anywhere,
      does: replaces an assertion with a macro that cannot fail, shape: rigged, reach: scope, fails: true}
    - {imports: [assert, assert_eq, assert_ne], unless: '\b(pretty_assertions|similar_asserts|assert2)::', does: *replaces, shape: rigged, reach: scope}
    - calls: ["*process.exit", exit, "libc.*exit"]
      code: '\(0\)$'
      within: [test, "*set_hook", ctor, dtor]
      always: true
      does: ends the run as passed whatever the tests say
      fails: true
    - {calls: ["*process.exit", exit], code: '\(0\)$', files: [tests], does: may end the run as passed, reach: scope}
    - {defines: [eq], returns: '^true$', does: is true of any value, shape: rigged, reach: users, fails: true}
    - {defines: [eq], code: '\|\||\(&self, _\w*:', files: [tests], does: is no plain comparison of fields, shape: rigged, reach: users, fails: true}
    - {marks: [flaky_test, flaky, retry, "retry_*", "*_retry"], does: runs a failed test again, shape: retry, reach: scope}

# How Rust finds a path. In a list, `*` stands for any text.
resolver:
  # What a path may start with in any crate.
  standard: [std, core, alloc, proc_macro, test, "rustc_*", bool, char, str, f16, f32, f64, f128, i8, i16, i32, i64, i128,
    isize, u8, u16, u32, u64, u128, usize]

  # Macros whose arguments are the caller's own code. Paths in any other, such as `quote!`, are not read.
  expression_macros: ["assert*", "debug_assert*", "print*", "eprint*", "write*", "format*", vec, matches, dbg, panic,
    unreachable, trace, debug, info, warn, error, bail, ensure, anyhow]

  # Macros that define no item which their arguments do not name.
  plain_macros: [thread_local, lazy_static, bitflags, compile_error, pin_project]

  # Attributes and derives that define no item. Any other may define one named after its own.
  plain_attributes: [allow, cfg, deny, deprecated, derive, doc, expect, inline, must_use, non_exhaustive, repr, test, warn,
    Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize, Deserialize, serde, Error]

  # Folders whose files are crates of their own.
  target_folders: [bin, tests, examples, benches]

# The names that need no import. `*` stands for any text.
builtin_names: >-
  _ align_of align_of_val AsMut AsRef AsyncFn AsyncFnMut AsyncFnOnce Box Clone Copy Default DoubleEndedIterator Drop
  drop Eq Err ExactSizeIterator Extend f128 f16 Fn FnMut FnOnce From FromIterator Future if in Into IntoFuture
  IntoIterator Iterator match None Ok Option Ord PartialEq PartialOrd Result return Self Send size_of size_of_val
  Sized Some String Sync ToOwned ToString TryFrom TryInto Unpin Vec
