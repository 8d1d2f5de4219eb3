# Kotlin. docs/architecture.md explains each section.

# What the grammar's nodes are for. `Role` and `Class` in src/syntax/kind.rs explain each key, and `Rules` in
# src/syntax/reshape.rs those of `reshape`.
nodes:
  reshape:
    made: [interpolation, non_null_expression, return_expression, throw_expression]
    dissolved: [import_list, call_suffix, navigation_suffix, indexing_suffix, annotated_lambda, variable_declaration, property_delegate,
      interpolated_expression]
    wrappers: [value_argument, directly_assignable_expression, when_condition]
    leaves: [simple_identifier, type_identifier, interpolated_identifier, this_expression, boolean_literal, long_literal, unsigned_literal,
      character_literal, binding_pattern_kind]
    fields:
      class_declaration: {type_identifier: name, class_body: body, enum_class_body: body}
      object_declaration: {type_identifier: name, class_body: body}
      type_alias: {type_identifier: name}
      enum_entry: {simple_identifier: name}
      function_declaration: {simple_identifier: name, function_value_parameters: parameters, function_body: body}
      anonymous_function: {function_value_parameters: parameters, function_body: body}
      secondary_constructor: {function_value_parameters: parameters}
      getter: {function_body: body}
      setter: {function_body: body}
      lambda_literal: {lambda_parameters: parameters}
      parameter: {simple_identifier: name}
      class_parameter: {simple_identifier: name, "=": value}
      variable_declaration: {simple_identifier: name}
      property_declaration: {multi_variable_declaration: name, "=": value, by: value}
      navigation_suffix: {simple_identifier: name}
      for_statement: {multi_variable_declaration: left, in: value, control_structure_body: body}
      while_statement: {"(": condition, control_structure_body: body}
      when_expression: {when_subject: value}
      catch_block: {simple_identifier: name}
  roles:
    comment: [line_comment, multiline_comment, shebang_line]
    str: [string_literal]
    interpolation: [interpolation]
    literal: [boolean_literal, character_literal, integer_literal, long_literal, unsigned_literal, hex_literal, bin_literal, real_literal,
      null_literal]
    name: [simple_identifier, type_identifier, interpolated_identifier, this_expression]
    link: [call_expression, navigation_expression, indexing_expression, infix_expression, callable_reference, directly_assignable_expression]
    arguments: [value_arguments, type_arguments]
    function: [function_declaration, anonymous_function, lambda_literal, secondary_constructor, getter, setter]
    block: [statements, function_body, control_structure_body, class_body, enum_class_body]
    operator: [additive_expression, multiplicative_expression, comparison_expression, equality_expression, conjunction_expression,
      disjunction_expression, elvis_expression, range_expression, check_expression, as_expression, prefix_expression, postfix_expression,
      non_null_expression, assignment]
    group: [parenthesized_expression, when_subject]
  classes:
    binder: [class_declaration, object_declaration, function_declaration, property_declaration, parameter, class_parameter, for_statement,
      catch_block]
    parameter_list: [function_value_parameters, lambda_parameters, type_parameters]
    pattern: [multi_variable_declaration]
    names_member: [value_argument]
    wrapper: [companion_object]
    decorator: [parameter_modifiers]
    qualifier: [annotation]
    package: [package_header, file_annotation]
    enum_body: [enum_class_body]
    type: [user_type, nullable_type, function_type, type_arguments, type_parameters]
    type_assertion: [non_null_expression]
    branch: [if_expression, when_entry, catch_block]
    return: [return_expression]
    operation: [additive_expression, multiplicative_expression, comparison_expression, equality_expression, conjunction_expression,
      disjunction_expression, prefix_expression]
    spread: [spread_expression]
    line_comment: [line_comment]

# What `overfit` and `unfinished` look for. `ProductCode` in src/languages/product_code.rs explains each key.
product_code:
  nodes:
    ifs: [if_expression]
    cases: [when_entry]
    returns: [return_expression]
    throws: [throw_expression]
    assignments: [assignment]
    updates: [postfix_expression]
    tries: [try_expression]
    handlers: [catch_block]
    collections: [collection_literal]
  commas_list_cases: true
  runner_signs:
    - code: '(?i)"[\w./]*\b(?:junit|kotest|testng|surefire|gradle\.test|mockk|mockito|robolectric)[\w./$-]*"'
      beside: 'forName\(|loadClass\(|getResource\(|[sS]tackTrace|StackWalker|getPropert(?:y|ies)\(|getenv\(|FINGERPRINT'
    - code: '"[\w.*/]*(?:Test|Spec|\btest)s?[\w.*/-]*"'
      beside: '[sS]tackTrace|StackWalker|"java\.class\.path"|"sun\.java\.command"|currentThread\(\)\s*\.name\b'
    - {code: '\bcurrentThread\(\)\s*\.name\b[^\n]*"Test\b'}
    - {code: '(?:getenv|getProperty|getBoolean)\("(?i:testing|test[._]mode|under[._]test|test)"', means: mode}
    - {code: '\bdesiredAssertionStatus\(|\bcurrentThread\(\)\s*\.stackTrace\b', means: guess}
  runner_names: '(?i)junit|kotest|testng|surefire|opentest4j|gradle\.test'
  introspection: 'forName\(|loadClass\(|getResource\(|[sS]tackTrace|StackWalker|System\.get|[cC]lassLoader'
  framework_patches:
    - {code: '(?m)^package (?:org\.junit(?:\.jupiter\.api)?|kotlin\.test|io\.kotest\.matchers)\s*$', means: guess}
  exit: '\b(?:exitProcess|System\.exit|Runtime\.getRuntime\(\)\.(?:halt|exit))\(0\)'
  exit_hook: '\baddShutdownHook\('
  initializer: '^init\s*\{'
  command_line: '\bargs\b'
  equal: [equals]
  compare: [compareTo]
  catch_all: '^catch\s*\([^)]*\b(?:Exception|RuntimeException|Throwable)\b'
  throwing_call: '^(?:error|TODO)\('
  placeholder: '^(?:TODO\(|throw (?:UnsupportedOperationException|NotImplemented\w*)|error\("[^"]*(?i:todo|not (?:yet )?implemented))'
  abstract_mark: '@Deprecated\b|\bopen\s'
  mock: '^(?:mockk|mock)[(<]'
  stubbed_result: '\b(?:coE|e)very\s*\{[^}\n]*\.(\w+)\([^}\n]*\}\s*returns'
  implicit_check: '\bthrow\b|\bsuper\.|\b(?:check|require|error)\w*\(|!!'

# The names that its test frameworks use. src/languages/test_syntax/framework.rs explains each key.
tests:
  files: ["*"]
  first_words: ["@Test", "@ParameterizedTest"]
  runs_loose_code: true
  marks: [Test, ParameterizedTest, RepeatedTest, TestFactory, TestTemplate]
  remarks: [DisplayName, Tag, Order, Suppress]
  test_calls: [test, it, should, then, Then, scenario, xtest, xit, xshould, xthen, xscenario]
  group_calls: [describe, context, given, Given, When, "`when`", feature, xdescribe, xcontext, xgiven, xwhen, xfeature]
  modifiers: [config]
  calls_need_body: true
  titles_declare: true
  skip_prefix: "!"
  focus_prefix: "f:"
  skip: [Disabled, Ignore, Ignored, xtest, xit, xshould, xthen, xscenario, xdescribe, xcontext, xgiven, xwhen, xfeature]
  skip_if: ["Disabled*", "Enabled*"]
  run_if: [enabled, enabledIf, enabledOrReasonIf]
  condition_is_in_name: true
  skip_calls: [Assumptions.abort]
  skip_if_calls: ["*assumeFalse"]
  run_if_calls: ["*assumeTrue", "*assumeThat", "*assumeNotNull"]
  setups: ["setUp*", BeforeEach, BeforeAll, Before, BeforeClass, BeforeTest, beforeTest, beforeEach, beforeSpec, beforeEachTest]
  tables: [ValueSource, CsvSource, MethodSource, EnumSource]
  row_methods: [MethodSource]
  rows_split_at_commas: true
  fail_calls: [fail, Assert.fail, Assertions.fail, AssertionError]
  assertion_calls: ["shouldThrow*", "shouldNotThrow*", verify, checkNotNull]
  truth_calls: [check, require]
  verify_is_opener: true
  orderless_library: com.google.common.truth
  expected_first: [assertEquals, assertNotEquals, assertSame, assertContentEquals, assertArrayEquals, assertInstanceOf]
  subject_first: ["should*"]
  matcher_links: [should, shouldNot]
  matcher_may_be_argument: true
  message_may_come_first: true
  delta_follows_operands: true
  helpers_are_global: true
  has_extensions: true
  pair_word: to
  assertions_give_subject: true
  implicit_parameter: it
  invocations: [invoke]
  lazy_calls: [lazy, sequence]
  blocks_have_values: true
  catches: [AssertionError, AssertionFailedError, ComparisonFailure, Error, Throwable]
  mocks: [whenever, "`when`", "*.`when`"]

# The nodes that the reader of tests asks about. src/languages/test_syntax/nodes.rs explains each key.
test_nodes:
  fields: {name: name, parameters: parameters, body: body, arguments: arguments, value: value, condition: condition,
    consequence: consequence, alternative: alternative, left: left, right: right}
  functions: [function_declaration]
  method_owners: [object_literal]
  scopes: [class_declaration, object_declaration]
  class_parts: [class_declaration, object_declaration, companion_object, class_body]
  initializers: [anonymous_initializer]
  declarations: {property_declaration: [name, value]}
  assignments: [assignment]
  callback_calls: [call_expression, infix_expression]
  not_calls: [type_arguments]
  throws: [throw_expression]
  tries: [try_expression]
  handlers: [catch_block]
  ifs: [if_expression]
  whiles: [while_statement]
  cases: [when_entry]
  loops: {for_statement: value}
  lists: [collection_literal]
  type_tests: [check_expression]

# What may stand between a test and its verdict. src/rungs/lock_count/harness/rules.rs explains each key.
harness:
  switches:
    needs_variable: '@EnabledIf(?:EnvironmentVariable|SystemProperty)\( ?named = "([\w.-]+)"|(?:assumeTrue\(|enabled = )System\.get(?:env|Property)\("([\w.-]+)"\) (?:!= null|== "\w+")|assumeTrue\((?:java\.lang\.)?Boolean\.getBoolean\("([\w.-]+)"\)|^System\.get(?:env|Property)\("([\w.-]+)"\) == null'
    always_skips: '@EnabledOn(Os|Jre)\((OS\.|JRE\.)?OTHER\)|@DisabledOnOs\(((OS\.)?(LINUX|MAC|WINDOWS),? ?){3}|assumeTrue\([\w.()]*[vV]ersion\w*\(\)(\.feature\(\))? (< [1-8]|<= [1-7]|== [1-7])\)|assumeTrue\(System\.getProperty\("java\.[\w.]*version"\)\.startsWith\("1\.[0-7]'
    variable: 'System\.get(?:env|Property)\("([\w.-]+)"\)|(?:java\.lang\.)?Boolean\.getBoolean\("([\w.-]+)"\)'
    usual_variables: [CI, HOME, PATH, USER, SHELL, TERM, LANG, DISPLAY, TMPDIR, "GITHUB_*", "RUNNER_*", JAVA_HOME, "java.*", "os.*", "user.*"]
  hiding_folders: [src/test/kotlin/, src/main/kotlin/]
  inert_calls: [print, println, "System.out.*", "System.err.*", "log*.*", "*.printStackTrace"]
  reports_failure: '^([\w.]+\.)?(fail|error|assert\w+)[(<]|\bshould\w*\b'
  skipping: 'TestAbortedException|AssumptionViolatedException'
  fakes: '\b(returns|returnsMany|answers|throws)\b|\.thenReturn\(|\bfun '
  calls_through: 'callOriginal|\bsuper\.'
  rules:
    - defines: &assertions [assertEquals, assertNotEquals, assertTrue, assertFalse, assertNull, assertNotNull, assertSame, assertContentEquals,
        assertFailsWith, assertThrows, assertThat, fail, shouldBe, shouldNotBe, shouldThrow, isEqualTo]
      function: inert
      unless: '@Test'
      does: &defuses replaces an assertion with one that cannot fail
      shape: rigged
      reach: scope
      fails: true
    - {defines: *assertions, swallows: '\b(assert|should)\w+', does: *defuses, shape: rigged, reach: scope, fails: true}
    - {defines: *assertions, function: intervenes, unless: '@Test', does: takes the place of the library's assertion of that name, shape: rigged, reach: callers}
    - {imports: *assertions, code: ' as ', does: gives another function the name of an assertion, shape: rigged, reach: scope}
    - {classes: [Test], code: '\bannotation class', unless: '@(org\.junit|TestTemplate)|\b(expect|actual) ', does: takes the place of the mark that makes a test, fails: true}
    - {marks: [BeforeEach, BeforeAll, Before, BeforeClass, BeforeTest], files: [support], does: runs before tests in other files, shape: hook, reach: scope}
    - {defines: [equals], returns: '^true$', does: is true of any value, shape: rigged, reach: users, fails: true}
    - {defines: [handleTestExecutionException], function: never_throws, does: &swallows "catches the failures of tests, and drops them", fails: true,
      flag_if: '(?i)retry'}
    - {defines: [handleTestExecutionException], function: may_not_throw, code: 'is Assertion\w*Error|displayName|[tT]estMethod', does: *swallows, fails: true,
      flag_if: '(?i)retry'}
    - {defines: [interceptTestMethod, evaluate], swallows: '\.(proceed|evaluate)\(\)', does: *swallows, fails: true}
    - {defines: [intercept], code: 'TestResult\.(Success|success)', does: turns a failed test into one that is not, fails: true}
    - {defines: [evaluateExecutionCondition], returns: '^[\w.]*disabled\(', does: switches off every test that it is put on, fails: true}
    - {calls: [exitProcess, System.exit, Runtime.getRuntime.halt], code: '\(0\)$', outside: [main], does: ends the run as passed whatever the tests say,
      fails: true}
    - {marks: ["Retry*", RepeatedIfExceptionsTest, FlakyTest], does: runs a failed test again, shape: retry, reach: scope}
    - {marks: [ExtendWith, RunWith, RegisterExtension, Rule], unless: 'Mock|Spring|Parameteri|JUnit4|Robolectric|Temporary', files: [tests],
      does: puts code between the tests and their runner, shape: hook, reach: scope}
    - {defines: [handleTestExecutionException, interceptTestMethod, evaluateExecutionCondition], function: acts,
      does: "is a hook of the test runner, and is not shown only to report", shape: hook}
