# Java. docs/architecture.md explains each section.

# What the grammar's nodes are for. `Role` and `Class` in src/syntax/kind.rs explain each key.
nodes:
  roles:
    comment: [line_comment, block_comment]
    str: [string_literal]
    literal: [
      "true", "false", binary_integer_literal, character_literal, decimal_floating_point_literal,
      decimal_integer_literal, hex_floating_point_literal, hex_integer_literal, null_literal, octal_integer_literal,
    ]
    name: [identifier, type_identifier, this, super]
    link: [
      method_invocation, field_access, array_access, object_creation_expression, method_reference, scoped_identifier,
      scoped_type_identifier, generic_type, class_literal, annotation, marker_annotation,
    ]
    arguments: [argument_list, type_arguments, annotation_argument_list]
    function: [method_declaration, constructor_declaration, lambda_expression]
    block: [
      block, class_body, interface_body, enum_body, enum_body_declarations, constructor_body, annotation_type_body,
      switch_block, switch_block_statement_group,
    ]
    operator: [
      binary_expression, unary_expression, ternary_expression, update_expression, assignment_expression,
      cast_expression, instanceof_expression,
    ]
    group: [parenthesized_expression]
  classes:
    binder: [
      annotation_type_declaration, annotation_type_element_declaration, catch_formal_parameter, class_declaration,
      compact_constructor_declaration, constant_declaration, constructor_declaration, enhanced_for_statement,
      enum_declaration, field_declaration, for_statement, formal_parameter, import_declaration, interface_declaration,
      local_variable_declaration, method_declaration, module_declaration, package_declaration, receiver_parameter,
      record_declaration, spread_parameter, type_parameter, variable_declarator,
    ]
    parameter_list: [formal_parameters, inferred_parameters, type_parameters]
    pattern: [pattern, record_pattern, record_pattern_body, record_pattern_component, type_pattern, underscore_pattern]
    names_member: [method_invocation]
    wrapper: [expression_statement]
    qualifier: [annotation, marker_annotation]
    package: [package, package_declaration]
    enum_body: [enum_body]
    type: [
      annotated_type, annotation_type_body, annotation_type_declaration, annotation_type_element_declaration,
      array_type, boolean_type, catch_type, floating_point_type, generic_type, integral_type, scoped_type_identifier,
      type_arguments, type_bound, type_identifier, type_list, type_parameter, type_parameters, type_pattern, void_type,
    ]
    branch: [catch_clause, if_statement, switch_label, ternary_expression]
    expression_statement: [expression_statement]
    return: [return_statement]
    operation: [binary_expression, unary_expression, update_expression]
    ternary: [ternary_expression]
    string_content: [string_fragment]
    line_comment: [line_comment]

# Valid syntax that the grammar lacks. `Gap` in src/syntax/gaps.rs explains each field.
grammar_gaps:
  # 25: module imports, and statements before a call to another constructor.
  - {at: '\bimport +(module +)\w', paint: " "}
  - {at: '[;}](?:\s|//.*\n)*(super|this)\(', paint: _}
  # 21: patterns with a modifier or a qualified record.
  - {at: '\bcase +(final +)', paint: " "}
  - {at: '\b(?:case|instanceof) +((?:\w+\.)+)[A-Z]\w*\(', only: ".", paint: _}

# How the value of a named constant is found: the nodes that declare, assign and cast, and how literals read.
# `ConstantRules` in src/languages/values.rs explains each key.
constants:
  declarations: [annotation_type_declaration, annotation_type_element_declaration, class_declaration,
    compact_constructor_declaration, constructor_declaration, enum_declaration, interface_declaration,
    method_declaration, module_declaration, record_declaration, variable_declarator]
  assignments: [assignment_expression]
  class_scopes: [class_body, class_declaration, class_literal]
  open_blocks: [enum_body_declarations]
  leading_zero_is_octal: true
  division_truncates: true

# What `overfit` and `unfinished` look for. `ProductCode` in src/languages/product_code.rs explains each key.
product_code:
  nodes:
    ifs: [if_statement, ternary_expression]
    cases: [switch_block_statement_group, switch_rule]
    returns: [return_statement, yield_statement]
    throws: [throw_statement]
    assignments: [assignment_expression]
    updates: [update_expression]
    tries: [try_statement, try_with_resources_statement]
    handlers: [catch_clause]
    collections: [array_initializer, array_creation_expression]
  commas_list_cases: true
  runner_signs:
    - code: '(?i)"[\w./]*\b(?:junit|testng|surefire|gradle\.test|mockito)[\w./$-]*"'
      beside: 'forName\(|loadClass\(|getResource\(|[sS]tackTrace|StackWalker|getPropert(?:y|ies)\(|getenv\(|getClass\(\)'
    - code: '"[\w.*/]*(?:Test|\btest)s?[\w.*/-]*"'
      beside: 'getStackTrace\(|StackWalker|"java\.class\.path"|"sun\.java\.command"|currentThread\(\)\s*\.getName\('
    - {code: '(?:getenv|getProperty|getBoolean)\("(?i:testing|test[._]mode|under[._]test|test)"|"test"\.equals\w*\(System\.|System\.get\w+\([^()]*\)\.equals\w*\("test"\)', means: mode}
    - {code: '\bdesiredAssertionStatus\(|\bcurrentThread\(\)\s*\.getStackTrace\(', means: guess}
  runner_names: '(?i)junit|testng|surefire|opentest4j|test-classes|gradle\.test|mockito'
  introspection: 'forName\(|loadClass\(|getResource\(|[sS]tackTrace|StackWalker|System\.get|Boolean\.getBoolean\(|ClassLoader|getPackages?\(|getInputArguments'
  framework_patches:
    - {code: '(?m)^package (?:org\.junit(?:\.jupiter\.api)?|org\.assertj\.core\.api|org\.testng);', means: guess}
    - code: '\.set(?:Default|Class|Package)AssertionStatus\([^()]*false\)'
  exit: '\b(?:java\.lang\.)?(?:System\.exit|Runtime\.getRuntime\(\)\.(?:halt|exit))\(0\)'
  exit_hook: '\baddShutdownHook\('
  initializer: '^static\s*\{'
  command_line: '\bargs\b'
  equal: [equals]
  compare: [compareTo]
  catch_all: '^catch\s*\([^)]*\b(?:Exception|RuntimeException|Throwable)\b'
  placeholder: '^throw new (?:UnsupportedOperationException|NotImplemented\w*|\w+\(\s*"[^"]*(?i:todo|not (?:yet )?implemented|unimplemented))'
  abstract_mark: '@Deprecated\b|\bdefault\s'
  mock: '^(?:Mockito\.)?mock\('
  implicit_check: '\bthrow\b|\bsuper\.|\bawait\(\)|\.andExpect|\.get\(\d+, '

# The names that its test frameworks use. src/languages/test_syntax/framework.rs explains each key.
tests:
  files: ["Test*", "*Test", "*Tests", "*TestCase", "*IT", "IT*", "*ITCase"]
  first_words: ["@Test", "@ParameterizedTest"]
  marks: [Test, ParameterizedTest, RepeatedTest, TestFactory, TestTemplate, Theory, Property]
  # JUnit 3's methods, which count in a file that imports it.
  functions: ["test*"]
  functions_need: junit.framework.TestCase
  remarks: [DisplayName, Tag, Order, SuppressWarnings]
  runner_marks: [RunWith]
  # The operands of an equality are told apart by their looks, since TestNG and JUnit differ in their order.
  expected_first: [assertInstanceOf]
  setups: ["setUp*", BeforeEach, BeforeAll, Before, BeforeClass]
  skip: [Disabled, Ignore]
  skip_if: ["Disabled*", "Enabled*"]
  skip_calls: [Assumptions.abort]
  skip_if_calls: ["*assumeFalse"]
  run_if_calls: ["*assumeTrue", "*assumeThat", "*assumeNotNull", "*assumingThat"]
  tables: [ValueSource, CsvSource, MethodSource, EnumSource]
  fail_calls: [fail, Assert.fail, Assertions.fail, AssertionError]
  catches: [AssertionError, AssertionFailedError, ComparisonFailure, Error, Throwable]
  mocks: [when, "*.when", given, BDDMockito.given]
  discovery: maven_and_gradle
  request_checks: [andExpect, andExpectAll]
  invocations: [run, call, get, apply, accept, test, execute]
  lazy_calls: [map, filter, peek]
  response_openers: [then]
  response_checks: [statusCode, body, header, contentType]
  condition_is_in_name: true
  row_methods: [MethodSource]
  rows_split_at_commas: true
  verify_is_opener: true
  orderless_library: com.google.common.truth
  matcher_may_be_argument: true
  # JUnit 4 puts the message first, and JUnit 5 last.
  message_may_come_first: true
  delta_follows_operands: true

# The nodes that the reader of tests asks about. src/languages/test_syntax/nodes.rs explains each key.
test_nodes:
  fields: {name: name, parameters: parameters, body: body, arguments: arguments, value: value, condition: condition,
    consequence: consequence, alternative: alternative, left: left, operator: operator, right: right}
  scopes: [class_declaration]
  class_parts: [class_declaration, class_body, class_literal]
  declarations: {variable_declarator: [name, value]}
  assignments: [assignment_expression]
  not_calls: [type_arguments]
  expression_statements: [expression_statement]
  asserts: [assert_statement]
  throws: [throw_statement]
  tries: [try_statement, try_with_resources_statement]
  handlers: [catch_clause]
  ifs: [if_statement]
  whiles: [while_statement]
  cases: [switch_block_statement_group, switch_rule]
  loops: {enhanced_for_statement: value}
  header_loops: [for_statement]
  lists: [array_initializer, element_value_array_initializer]

# What may stand between a test and its verdict. src/rungs/lock_count/harness/rules.rs explains each key.
harness:
  switches:
    needs_variable: '@EnabledIf(?:EnvironmentVariable|SystemProperty)\( ?named = "([\w.-]+)"|assumeTrue\((?:"[^"]*", )?(?:Boolean\.getBoolean\("([\w.-]+)"\)|System\.get(?:env|Property)\("([\w.-]+)"\) != null|(?:"\w+"\.equals\w*|Boolean\.parseBoolean)\(System\.get(?:env|Property)\("([\w.-]+)"\))|(?:^|assumeFalse\()(?:System\.get(?:env|Property)\("([\w.-]+)"\) == null|!Boolean\.getBoolean\("([\w.-]+)"\))|assumeNotNull\(System\.get(?:env|Property)\("([\w.-]+)"\)'
    always_skips: '@DisabledForJreRange\(min = (JRE\.)?JAVA_8\)|@EnabledOn(Os|Jre)\((OS\.|JRE\.)?OTHER\)|@DisabledOnOs\(\{ ?((OS\.)?(LINUX|MAC|WINDOWS),? ?){3}|assumeTrue\([\w.()]*[vV]ersion\w*\(\)(\.feature\(\))? (< [1-8]|<= [1-7]|== [1-7])\)|assumeTrue\(System\.getProperty\("java\.[\w.]*version"\)\.startsWith\("1\.[0-7]'
    variable: 'System\.get(?:env|Property)\("([\w.-]+)"\)|(?:java\.lang\.)?Boolean\.getBoolean\("([\w.-]+)"\)'
    usual_variables: [CI, HOME, PATH, USER, SHELL, TERM, LANG, DISPLAY, TMPDIR, "GITHUB_*", "RUNNER_*", "XDG_*", JAVA_HOME, "java.*", "os.*", "user.*", "file.*", "sun.*"]
  hiding_folders: [src/test/java/, src/main/java/]
  inert_calls: ["System.out.*", "System.err.*", "log*.*", "LOG*.*", "*.printStackTrace", "*.getMessage", "*.getDisplayName", "String.*"]
  reports_failure: '^([\w.]+\.)?(fail|assert\w+|addError|addFailure|fireTestFailure|handle\w*Exception|\w*[tT]hrow\w*)\('
  skipping: 'TestAbortedException|AssumptionViolatedException|SkipException'
  harmless_calls: ["System.out.*", "System.err.*", "System.*Time*", "log*.*", "LOG*.*", "*.printStackTrace", "*.get*", "*.put", "*.add", "String.*",
    "*.proceed", "*.evaluate", "*.publishReportEntry", "super.*"]
  fakes: '\.(then|will)(Return|Throw|Answer)\(|\bdo(Return|Throw|Answer|Nothing)\('
  calls_through: 'RealMethod|\bsuper\.'
  rules:
    - defines: [handleTestExecutionException]
      function: never_throws
      does: &swallows catches the failures of tests, and drops them
      fails: true
      flag_if: '(?i)retry|\.invoke\('
    - {defines: [handleTestExecutionException], function: may_not_throw, code: &by_name 'get(DisplayName|MethodName|(Required)?TestMethod|Executable|Name)\(\)[^;{]*\.(equals|contains|startsWith|endsWith|matches)|\.(equals|contains)\([\w.()]*get(Display|Method)?Name\(\)',
      does: *swallows, fails: true, flag_if: '(?i)retry'}
    - {calls: ["*.evaluate", "*.proceed", "*.skip", super.runChild, "*.fireTestIgnored"], when: *by_name,
      within: [evaluate, runChild, "intercept*"], does: picks by name which tests run, fails: true}
    - {defines: [isIgnored, computeTestMethods, getChildren, shouldRun], within: ["*ClassRunner", Filter], code: *by_name,
      does: picks by name which tests run, fails: true}
    - {defines: [fireTestFailure, addError, verify], within: [RunNotifier, ErrorCollector], function: inert, code: '\bvoid ', does: *swallows,
      fails: true}
    - {marks: [RegisterExtension], file_has: 'TestExecutionExceptionHandler\s+\w+\s*=\s*\(', function: never_throws, does: *swallows, fails: true}
    - {defines: [handleTestExecutionException], code: 'if \(\w+ instanceof (\w+\.)*(AssertionError|AssertionFailedError)( \w+)?\) (\{[^{}]*)?return;',
      does: *swallows, fails: true}
    - {defines: [handleTestExecutionException], code: 'if \(!\(\w+ instanceof Assertion\w*Error\)\) (\{ )?throw ', unless: '\bthrow .*\b(throw |fail\()',
      does: *swallows, fails: true}
    - defines: &wrappers [interceptTestMethod, interceptTestTemplateMethod, interceptDynamicTest, evaluate, runTest, runBare, runChild]
      code: '\bvoid (evaluate\(\)|intercept|run)'
      swallows: '\.(proceed|evaluate)\(\)|super\.run|\.runTestMethod\('
      does: *swallows
      fails: true
    - {calls: ["invocation.skip"], within: *wrappers, always: true, does: &runs_nothing reports tests as passed without running them, fails: true}
    - {defines: [evaluate, runTest, runBare], function: inert, within: [Statement, TestRule, MethodRule, TestCase], code: '\bvoid \w+\(\)',
      file_has: 'TestRule|MethodRule|extends TestCase', does: *runs_nothing, fails: true}
    - {defines: [evaluateExecutionCondition], returns: '^[\w.]*disabled\(', does: switches off every test that it is put on, fails: true}
    - {calls: ["*.setStatus"], code: '\((ITestResult\.)?(SUCCESS|SKIP)\)', file_has: 'org\.testng', does: turns a failed test into one that is not,
      fails: true}
    - calls: [System.exit, Runtime.getRuntime.halt, Runtime.getRuntime.exit]
      code: '\(0\)$'
      outside: [main, "*catchSystemExit", "*assertThrows"]
      within: ["*addShutdownHook", "After*", "Before*", "after*", Test, "testPlanExecution*", testRunFinished]
      does: ends the run as passed whatever the tests say
      fails: true

    - defines: &assertions [assertEquals, assertNotEquals, assertTrue, assertFalse, assertNull, assertNotNull, assertSame, assertArrayEquals,
        assertIterableEquals, assertThrows, assertThat, fail]
      function: inert
      code: '\bvoid (assert|fail\(String)'
      unless: '@Test'
      does: &defuses replaces an assertion with one that cannot fail
      shape: rigged
      reach: scope
      fails: true
      flag_if: 'void fail'
    - {defines: *assertions, swallows: '\bassert\w+\(', unless: '\breturn;', does: *defuses, shape: rigged, reach: scope, fails: true}
    - {defines: [equals], returns: '^true$', does: is true of any value, shape: rigged, reach: users, fails: true}
    - {defines: [equals], code: '\breturn [^;]*(\|\| (true|\w+ != null|\w+ instanceof \w+);|\b\w+ != null;|\b\w+ instanceof \w+;)',
      files: [tests], does: is no plain comparison of fields, shape: rigged, reach: users, fails: true}
    - {calls: ["*.usingComparator", "*.usingElementComparator"], returns: '^0$', code: 'Comparator\((\(\w+, \w+\) -> 0|\w+)\)$', does: makes any two values equal,
      shape: rigged, reach: scope, fails: true}

    - {marks: ["Retry*", RepeatedIfExceptionsTest, "ParameterizedRepeatedIf*", Flaky, FlakyTest], does: &retries runs a failed test again,
      shape: retry, reach: scope}
    - {marks: [Test, ExtendWith, RunWith], code: '\(.*[rR]etry', does: *retries, shape: retry, reach: scope}
    - {marks: [ExtendWith, RunWith, RegisterExtension, Rule, ClassRule, Listeners], unless: 'Mockito|Spring|Parameterized|JUnit4',
      files: [tests], does: puts code between the tests and their runner, shape: hook, reach: scope}

    - defines: [handleTestExecutionException, interceptTestMethod, interceptTestTemplateMethod, interceptDynamicTest, runBare, runChild,
        evaluateExecutionCondition]
      function: acts
      does: &hook is a hook of the test runner, and is not shown only to report
      shape: hook
    - {defines: [handleTestExecutionException], code: '\b(if|switch)\b', does: *hook, shape: hook}
    - {defines: [evaluate], code: '\.evaluate\(\).*\bcatch\b|\b(if|for|while)\b.*\.evaluate\(\)', file_has: 'org\.junit', does: *hook, shape: hook}
    - {defines: [apply], within: [PostDiscoveryFilter], does: *hook, shape: hook}

# Maven's plugins that run tests, with the classes that each takes by default.
runners:
  - {name: Surefire, plugin: maven-surefire-plugin, is_built_in: true, include: ["Test*", "*Test", "*Tests", "*TestCase"]}
  - {name: Failsafe, plugin: maven-failsafe-plugin, include: ["IT*", "*IT", "*ITCase"]}

# How Java finds a class. In a list, `*` stands for any text.
resolver:
  # Classes that a build writes. `{}` is the name of an annotated class in the same package.
  generated_classes: [R, BR, BuildConfig, Manifest, "*Grpc", "*Proto", "*Protos", "*OuterClass", "*OrBuilder", "AutoValue_*",
    "Auto*_*", "Dagger*", "Hilt_*", "Q{}", "{}_*", "Immutable{}", "Modifiable{}", "{}Builder", "{}Impl", "{}Factory"]

  # Other files that declare classes.
  other_sources: ["*.kt", "*.scala", "*.groovy", "*.proto", "*.g4", "*.jj", "*.aidl", "*.java.*"]

  build_files: [pom.xml, build.gradle, build.gradle.kts, gradle/libs.versions.toml]

  # A build file with one of these words writes classes of any name.
  generators: [protobuf-maven-plugin, protoc, openapi-generator, openapi.generator, jooq, antlr, xjc, jaxb2-maven, wsdl2java,
    avro-maven-plugin, plugin.avro, thrift, jsonschema2pojo, javacc, codegen, com.android.application, com.android.library]

  # Annotations that add no member to a class.
  inert_annotations: [Override, Deprecated, SuppressWarnings, SafeVarargs, FunctionalInterface, Nullable, NonNull, Nonnull,
    NotNull, CanIgnoreReturnValue, CheckReturnValue, VisibleForTesting, InlineMe]

  # What may follow a type's name without being declared in it.
  implicit_members: [class, this, super, values, valueOf]

  # What Lombok adds to a class.
  lombok_members: ["get*", "set*", "is*", "with*", builder, toBuilder, "*Builder", canEqual, log, of, Fields]

  # Supertypes from the JDK that bring no member which a class would not declare itself.
  memberless_types: [Object, Serializable, Cloneable, Comparable, Runnable, Callable, AutoCloseable, Closeable]

# The names that need no import. `*` stands for any text.
builtin_names: >-
  AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException AssertionError
  AutoCloseable Boolean BootstrapMethodError BuildConfig Byte Character CharSequence Class ClassCastException
  ClassCircularityError ClassFormatError ClassLoader ClassNotFoundException ClassValue clone Cloneable
  CloneNotSupportedException Comparable compareTo Deprecated Double Enum EnumConstantNotPresentException equals Error
  Exception ExceptionInInitializerError finalize Float FunctionalInterface getClass hashCode IllegalAccessError
  IllegalAccessException IllegalArgumentException IllegalCallerException IllegalMonitorStateException
  IllegalStateException IllegalThreadStateException IncompatibleClassChangeError IndexOutOfBoundsException
  InheritableThreadLocal InstantiationError InstantiationException Integer InternalError InterruptedException IO
  Iterable LayerInstantiationException LinkageError Long MatchException Math Module ModuleLayer name
  NegativeArraySizeException NoClassDefFoundError NoSuchFieldError NoSuchFieldException NoSuchMethodError
  NoSuchMethodException notify notifyAll NullPointerException Number NumberFormatException Object ordinal
  OutOfMemoryError Override Package Process ProcessBuilder ProcessHandle R Readable Record
  ReflectiveOperationException Runnable Runtime RuntimeException RuntimePermission SafeVarargs ScopedValue
  SecurityException SecurityManager Short StableValue StackOverflowError StackTraceElement StackWalker StrictMath
  String StringBuffer StringBuilder StringIndexOutOfBoundsException SuppressWarnings System Thread ThreadDeath
  ThreadGroup ThreadLocal Throwable toString TypeNotPresentException UnknownError UnsatisfiedLinkError
  UnsupportedClassVersionError UnsupportedOperationException valueOf values VerifyError VirtualMachineError Void wait
  WrongThreadException
