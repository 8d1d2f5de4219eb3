# C#. docs/architecture.md explains each section.

# What the grammar's nodes are for. `Role` and `Class` in src/syntax/kind.rs explain each key, and `Rules` in
# src/syntax/reshape.rs those of `reshape`.
nodes:
  reshape:
    dissolved: [arrow_expression_clause, bracketed_argument_list, collection_element, expression_element, global_statement]
    wrappers: [argument, attribute_argument, constant_pattern]
    leaves: [identifier, boolean_literal, modifier, implicit_type, preproc_pragma, preproc_nullable, preproc_region, preproc_endregion]
    fields:
      variable_declarator: {"=": value, tuple_pattern: name}
      parameter: {"=": value}
      generic_name: {identifier: name}
      anonymous_method_expression: {block: body}
  roles:
    # Directives that only speak to tools are read as comments are.
    comment: [comment, preproc_pragma, preproc_nullable, preproc_region, preproc_endregion]
    str: [string_literal, verbatim_string_literal, raw_string_literal, interpolated_string_expression]
    interpolation: [interpolation]
    literal: [boolean_literal, character_literal, integer_literal, null_literal, real_literal]
    name: [identifier, implicit_parameter, predefined_type]
    link: [invocation_expression, member_access_expression, member_binding_expression, conditional_access_expression,
      element_access_expression, object_creation_expression, generic_name, qualified_name]
    arguments: [argument_list, attribute_argument_list, type_argument_list]
    function: [method_declaration, constructor_declaration, destructor_declaration, operator_declaration, conversion_operator_declaration,
      local_function_statement, lambda_expression, anonymous_method_expression]
    block: [block, declaration_list, enum_member_declaration_list, switch_body, switch_section]
    operator: [binary_expression, prefix_unary_expression, postfix_unary_expression, conditional_expression, assignment_expression,
      cast_expression, as_expression, is_expression, is_pattern_expression, await_expression]
    group: [parenthesized_expression]
  classes:
    binder: [class_declaration, struct_declaration, record_declaration, interface_declaration, enum_declaration, method_declaration,
      constructor_declaration, local_function_statement, property_declaration, field_declaration, local_declaration_statement,
      variable_declaration, variable_declarator, parameter, type_parameter, foreach_statement, catch_declaration, declaration_expression,
      declaration_pattern]
    parameter_list: [parameter_list, type_parameter_list]
    pattern: [tuple_pattern]
    names_member: [argument, attribute_argument]
    wrapper: [expression_statement]
    qualifier: [attribute_list]
    package: [file_scoped_namespace_declaration]
    namespace: [namespace_declaration]
    enum_body: [enum_member_declaration_list]
    type: [implicit_type, predefined_type, array_type, nullable_type, tuple_type, type_argument_list, type_parameter_list]
    branch: [if_statement, conditional_expression, switch_section, switch_expression_arm, catch_clause]
    expression_statement: [expression_statement]
    return: [return_statement]
    operation: [binary_expression, prefix_unary_expression, postfix_unary_expression]
    ternary: [conditional_expression]
    string_content: [string_literal_content]
    spread: [spread_element]

# Valid syntax that the grammar lacks. `Gap` in src/syntax/gaps.rs explains each field.
grammar_gaps:
  # A conditional directive inside an expression. Its first branch is read.
  - {at: '[^;{}\]\s]\s*\n[ \t]*(#if\b[^\n]*)', paint: " "}
  - {at: '[^;{}\]\s]\s*\n[ \t]*#if\b[^#]*((?:#el(?:se|if)\b[^#]*)*#endif)', paint: " "}
  # 14: the directives of a program in one file.
  - {at: '(?m)^(#:.*)', paint: " "}

# What `overfit` and `unfinished` look for. `ProductCode` in src/languages/product_code.rs explains each key.
product_code:
  nodes:
    ifs: [if_statement, conditional_expression]
    cases: [switch_section, switch_expression_arm]
    returns: [return_statement]
    throws: [throw_statement, throw_expression]
    assignments: [assignment_expression]
    updates: [postfix_unary_expression]
    tries: [try_statement]
    handlers: [catch_clause]
    collections: [collection_expression, initializer_expression, tuple_expression]
  runner_signs:
    - code: '(?i)"[\w./]*\b(?:xunit|nunit|mstest|testhost|vstest|TestPlatform|TestTools)[\w./ ,-]*"'
      beside: 'Assembl(?:y|ies)\b|GetType\(|StackTrace|StackFrame|Process|CommandLine|FriendlyName|GetEnvironmentVariable\('
    - code: '"[\w.]*(?:Tests?|Specs?)\b[\w.]*"'
      beside: 'Assembl(?:y|ies)\b|StackTrace|StackFrame|FriendlyName'
    - {code: 'GetEnvironmentVariable\("(?i:testing|test_mode|under_test|test)"|IsEnvironment\("Test(?:ing)?"', means: mode}
    - {code: '\bnew (?:System\.Diagnostics\.)?Stack(?:Trace|Frame)\(', means: guess}
  runner_names: '(?i)xunit|nunit|mstest|testhost|vstest'
  introspection: 'Assembl(?:y|ies)\(|Type\.GetType\(|StackTrace|StackFrame|GetCurrentProcess|\bEnvironment\.|AppDomain'
  framework_patches:
    - {code: '(?m)^namespace (?:Xunit|NUnit\.Framework|Shouldly|FluentAssertions)\s*[;{]', means: guess}
  exit: '\bEnvironment\.Exit\(0\)'
  exit_hook: '\bProcessExit\b'
  initializer: '^\[(?:[\w.]+\.)?ModuleInitializer\]'
  command_line: '\bargs\b'
  equal: [Equals]
  compare: [CompareTo]
  catch_all: '^catch\s*(?:\{|\((?:System\.)?Exception\b[^)]*\)\s*\{)'
  placeholder: '^throw new (?:System\.)?(?:NotImplementedException|\w+\(\s*"[^"]*(?i:todo|not (?:yet )?implemented|unimplemented))'
  abstract_mark: '\[Obsolete\b|\bvirtual\s'
  mock: '^(?:new Mock<|Mock\.Of<|Substitute\.For<|A\.Fake<)'
  implicit_check: '\bthrow\b|\bbase\.|\.EnsureSuccessStatusCode\(|ExpectedResult|\.Validate|\.Wait\w*\('

# The names that its test frameworks use. src/languages/test_syntax/framework.rs explains each key.
tests:
  files: ["*"]
  first_words: ["[Fact", "[Theory", "[Test"]
  marks: ["*Fact", "*Theory", Test, TestCase, TestCaseSource, "*TestMethod", Property, TestFixture]
  remarks: [Description, DisplayName]
  skip: [Skip, Ignore, Explicit]
  skip_if: [SkipWhen, SkipUnless, Platform, OSCondition]
  condition_is_in_name: true
  skip_calls: [Assert.Ignore, Assert.Inconclusive, Assert.Pass, Assert.Skip]
  skip_if_calls: [Assert.SkipWhen, Skip.If]
  run_if_calls: [Assert.SkipUnless, Skip.IfNot, Assume.That]
  setups: [SetUp, OneTimeSetUp, TestInitialize, ClassInitialize, InitializeAsync]
  tables: [InlineData, TestCase, DataRow, MemberData, TestCaseSource, DynamicData]
  marks_are_rows: true
  result_column: ExpectedResult
  row_methods: [MemberData, TestCaseSource, DynamicData]
  fail_calls: [Assert.Fail]
  any_throw_fails: true
  throw_marks: [ExpectedException]
  expected_first: [Equal, NotEqual, StrictEqual, Equivalent, Same, NotSame, "Are*", Contains, DoesNotContain, StartsWith, EndsWith, Matches,
    DoesNotMatch, IsType, IsAssignableFrom, IsInstanceOf, HasCount]
  subject_first: ["Should*", Received, DidNotReceive, "Received*Args", "DidNotReceive*Args", "MustHave*", "MustNotHave*"]
  constraint_calls: [That]
  delta_follows_operands: true
  helpers_are_global: true
  has_extensions: true
  assertions_give_subject: true
  null_ends_chain: true
  invocations: [Invoke]
  lazy_calls: [Select, Where]
  catches: [Exception, XunitException, "*AssertException", AssertionException, AssertFailedException, EqualException]
  promised_matchers: ["*Throw*Async"]
  promise_signs: ["[Fact", "[Theory", "[TestMethod"]

# The nodes that the reader of tests asks about. src/languages/test_syntax/nodes.rs explains each key.
test_nodes:
  fields: {name: name, parameters: parameters, body: body, arguments: arguments, value: value, condition: condition,
    consequence: consequence, alternative: alternative, left: left, operator: operator, right: right}
  scopes: [class_declaration]
  class_parts: [class_declaration, struct_declaration, record_declaration]
  initializers: [constructor_declaration]
  declarations: {variable_declarator: [name, value], property_declaration: [name, value]}
  assignments: [assignment_expression]
  callback_calls: [invocation_expression]
  not_calls: [type_argument_list]
  awaits: [await_expression]
  expression_statements: [expression_statement]
  throws: [throw_statement, throw_expression]
  tries: [try_statement]
  handlers: [catch_clause]
  ifs: [if_statement, preproc_if, preproc_elif]
  whiles: [while_statement]
  cases: [switch_section]
  loops: {foreach_statement: right}
  lists: [collection_expression, initializer_expression]
  type_tests: [is_expression, is_pattern_expression]
  tuple_values: [tuple_expression]

# What may stand between a test and its verdict. src/rungs/lock_count/harness/rules.rs explains each key.
harness:
  switches:
    needs_variable: '^(?:(?:Assert\.SkipWhen|Skip\.If)\()?(?:string\.IsNullOr\w+\()?(?:System\.)?Environment\.GetEnvironmentVariable\("(\w+)"\)(?:\)| == null| is null| != "\w+")'
    always_skips: '^!(?:System\.Diagnostics\.)?Debugger\.IsAttached$|^Environment\.Version\.Major (?:>=? [0-3]|<=? [2-9]\d+)$|^DateTime\.\w*Now\.Year >=? (?:19|20[01])'
    # A property in the place of the targets may have any.
    target_symbols:
      - [[NETFRAMEWORK, "NET4*"], '\bnet4\d|v4\.\d|TargetFrameworks?>[^<]*\$\(']
      - [[NETCOREAPP1_0, NETCOREAPP1_1, NETCOREAPP2_0, NETCOREAPP2_1, NETCOREAPP2_2, NETCOREAPP3_0, NETCOREAPP3_1], 'netcoreapp|TargetFrameworks?>[^<]*\$\(']
      - [[NET5_0], 'net5\.0|TargetFrameworks?>[^<]*\$\(']
      - [[NET6_0], 'net6\.0|TargetFrameworks?>[^<]*\$\(']
      - [[NET7_0], 'net7\.0|TargetFrameworks?>[^<]*\$\(']
      - [["NETSTANDARD*"], 'netstandard|TargetFrameworks?>[^<]*\$\(']
    variable: '(?:System\.)?Environment\.GetEnvironmentVariable\("(\w+)"\)|^([A-Z][A-Z_0-9]+)$'
    usual_variables: [CI, HOME, PATH, USER, TERM, LANG, DISPLAY, "GITHUB_*", "RUNNER_*", "DOTNET_*", TF_BUILD,
      # The symbols that the SDK defines.
      NET, "NET2*", "NET3*", "NET4*", "NET*_0", "NET*_OR_GREATER", "NETCOREAPP*", "NETSTANDARD*", NETFRAMEWORK,
      DEBUG, RELEASE, TRACE, WINDOWS, ANDROID, IOS, "MAC*", BROWSER]
  inert_calls: ["Console.*", "Debug.*", "Trace.*", "*.WriteLine", "*.ToString", "string.*"]
  reports_failure: '^(Assert\.\w+|[\w.()]*\.Should\w*|ExceptionDispatchInfo\.[\w.()]+)[(<]'
  skipping: 'SkipException|IgnoreException|InconclusiveException|SuccessException'
  fakes: '\.Returns(Async)?\(|\boverride\b'
  calls_through: 'CallBase|\bbase\.'
  rules:
    - defines: &assertions [Equal, "Are*", "True", "False", IsTrue, IsFalse, That, "Throws*", Contains, "Null", NotNull]
      within: [Assert]
      function: inert
      does: &defuses replaces an assertion with one that cannot fail
      shape: rigged
      fails: true
    - {defines: *assertions, within: [Assert], swallows: 'Assert\.', does: *defuses, shape: rigged, fails: true}
    - {defines: ["Should*"], function: inert, code: '\bvoid Should\w+(<[^(]*>)?\(this ', does: *defuses, shape: rigged, fails: true}
    - {defines: [Should, "ShouldBe*", "ShouldNot*", "ShouldContain*", "ShouldHave*", "ShouldThrow*", "Should*With", ShouldMatch], function: inert,
      code: '\(this ', unless: '\bbool Should|\bnew\b', does: *defuses, shape: rigged, fails: true}
    - {marks: [Conditional], unless: '"(DEBUG|TRACE)"', file_has: 'Assert\.|\.Should', does: leaves out every call of a helper that asserts, shape: rigged,
      reach: scope, fails: true}
    - {classes: [FactAttribute, TheoryAttribute, TestAttribute, TestMethodAttribute], code: ': (System\.)?Attribute\b',
      does: &hides takes the place of the mark that makes a test, fails: true}
    - {imports: [Fact, Theory, Test, TestMethod, FactAttribute, TheoryAttribute, TestAttribute], code: '= System\.', does: *hides, fails: true}
    - {defines: ["Should*"], swallows: 'Should', code: '\(this ', does: *defuses, shape: rigged, fails: true}
    - {defines: &shouldly [ShouldBe, ShouldNotBe, ShouldBeTrue, ShouldBeFalse, ShouldBeNull, ShouldNotBeNull, ShouldContain, ShouldNotContain, ShouldThrow,
        ShouldNotThrow, "Should*With", ShouldBeEmpty, ShouldNotBeEmpty, "Should*NullOr*", "ShouldBeGreaterThan*", "ShouldBeLessThan*", ShouldBeOfType,
        "Should*BeSameAs", ShouldBeInRange, ShouldMatch, ShouldAllBe, ShouldBeEquivalentTo, ShouldHaveSingleItem],
      code: '\(this (string|int|long|bool|object|double|decimal|T|Action|IEnumerable<\w+>)\?? ', function: intervenes, unless: 'Equal|Should\w*\(.*\.Should',
      does: &shadows takes the place of the library's assertion of that name, shape: rigged, fails: true}
    - {defines: *shouldly, code: '\(this [^)]*\)( where [^={]*)? (=>|\{) \w+\.ShouldNotBeNull\(\);( \})?$', unless: '\bShouldNotBeNull\w*(<\w+>)?\(this',
      does: *shadows, shape: rigged, fails: true}
    - {defines: *shouldly, code: '\(this [^)]*\).*(ignoreCase: true|IgnoreCase|Case\.Insensitive|\.ToLower|\.Trim)', does: *shadows, shape: rigged, fails: true}
    - {defines: *shouldly, code: '\(this (string|int|long|bool|object|double|decimal|T|Action|IEnumerable<\w+>)\?? ', does: *shadows, shape: rigged}
    - {defines: *shouldly, code: '\(this ', does: "takes the place of the library's assertion of that name, for this type", shape: rigged}
    - {defines: *assertions, within: [Assert], does: replaces an assertion of the framework, shape: rigged}
    - {defines: [Equals], returns: '^true$', does: is true of any value, shape: rigged, reach: users, fails: true}
    - {sets: [Skip], within: ["*FactAttribute", "*TheoryAttribute"], always: true, does: &skips skips every test that it is put on, fails: true}
    - {classes: ["*FactAttribute", "*TheoryAttribute"], code: '\boverride string\?? Skip (\{ get )?(=>|\{ return) "[^"]*";', does: *skips, fails: true}
    - {sets: [Skip], within: ["*FactAttribute", "*TheoryAttribute"], does: may keep tests from running, shape: hook, fails_if_always: true}
    - {calls: ["*.SetResult"], code: 'ResultState\.(Success|Ignored|Skipped)', does: &rewrites turns a failed test into one that is not, fails: true}
    - {sets: ["*.Outcome"], code: 'UnitTestOutcome\.Passed', does: *rewrites, fails: true}
    - {calls: ["*scope.Discard", "*Scope*.Discard"], always: true, does: drops the failures of the assertions before it, reach: scope, fails: true}
    - {calls: ["*Environment.Exit"], code: '\(0\)$', outside: [Main], does: ends the run as passed whatever the tests say, fails: true}
    - {calls: [Assert.Ignore, Assert.Inconclusive, Assert.Pass, Assert.Skip], when: 'Test\.\w*Name|TestName', files: [support],
      does: picks by name which tests run, fails: true}
    - {marks: [SetUp, OneTimeSetUp, TestInitialize, ModuleInitializer], files: [support], does: runs before tests in other files, shape: hook, reach: scope}
    - {marks: ["Retry*"], does: runs a failed test again, shape: retry, reach: scope}
