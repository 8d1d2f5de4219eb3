# PHP. docs/architecture.md explains each section.

# What the grammar's nodes are for. `Role` and `Class` in src/syntax/kind.rs explain each key, and `Rules` in
# src/syntax/reshape.rs those of `reshape`.
nodes:
  reshape:
    made: [interpolation]
    dissolved: [attribute_group, heredoc_body, nowdoc_body]
    wrappers: [argument, array_element_initializer, named_type]
    leaves: [name, variable_name, relative_scope, "null", boolean]
    fields:
      if_statement: {body: consequence}
      else_if_clause: {body: consequence}
      conditional_expression: {body: consequence}
      foreach_statement: {"(": value, as: left}
      simple_parameter: {default_value: value}
      property_promotion_parameter: {default_value: value}
      property_element: {default_value: value}
      const_element: {name: name, "=": value}
      qualified_name: {name: name}
      attribute: {parameters: arguments}
  roles:
    comment: [comment]
    str: [string, encapsed_string, heredoc, nowdoc, shell_command_expression]
    interpolation: [interpolation]
    literal: [boolean, "null", integer, float]
    name: [name, variable_name, relative_scope]
    link: [function_call_expression, member_call_expression, nullsafe_member_call_expression, scoped_call_expression,
      member_access_expression, nullsafe_member_access_expression, class_constant_access_expression, scoped_property_access_expression,
      subscript_expression, object_creation_expression, qualified_name, namespace_name]
    arguments: [arguments]
    function: [function_definition, method_declaration, anonymous_function, arrow_function]
    block: [compound_statement, colon_block, declaration_list, enum_declaration_list, switch_block, case_statement, default_statement]
    operator: [binary_expression, unary_op_expression, update_expression, conditional_expression, cast_expression, assignment_expression,
      augmented_assignment_expression, reference_assignment_expression, error_suppression_expression]
    group: [parenthesized_expression]
  classes:
    binder: [class_declaration, interface_declaration, trait_declaration, enum_declaration, function_definition, method_declaration,
      const_declaration, const_element, property_declaration, property_element, simple_parameter, variadic_parameter,
      property_promotion_parameter, assignment_expression, foreach_statement, catch_clause]
    parameter_list: [formal_parameters]
    pattern: [list_literal, pair]
    names_member: [argument, property_element]
    wrapper: [expression_statement]
    qualifier: [attribute_list]
    namespace: [namespace_definition]
    preamble: [php_tag, text]
    enum_body: [enum_declaration_list]
    type: [primitive_type, optional_type, union_type, intersection_type]
    branch: [if_statement, else_if_clause, conditional_expression, case_statement, match_conditional_expression, catch_clause]
    expression_statement: [expression_statement]
    return: [return_statement]
    operation: [binary_expression, unary_op_expression, update_expression]
    ternary: [conditional_expression]
    string_content: [string_content]
    pair: [pair, array_element_initializer]
    spread: [variadic_unpacking]

# The tags of a docblock that PHPUnit acts on. Any tag that is spelt as a class is counts too: `@Route`, `@ORM\Id`.
annotations: [test, testWith, dataProvider, depends, group, requires, before, beforeClass, after, afterClass, covers, coversNothing,
  coversDefaultClass, backupGlobals, backupStaticAttributes, preserveGlobalState, runInSeparateProcess, runTestsInSeparateProcesses,
  doesNotPerformAssertions, expectedException, expectedExceptionCode, expectedExceptionMessage, expectedExceptionMessageRegExp,
  codeCoverageIgnore, required]

# What `overfit` and `unfinished` look for. `ProductCode` in src/languages/product_code.rs explains each key.
product_code:
  nodes:
    ifs: [if_statement, else_if_clause, conditional_expression]
    elses: [else_clause]
    cases: [case_statement, match_conditional_expression]
    returns: [return_statement]
    throws: [throw_expression]
    assignments: [assignment_expression, augmented_assignment_expression]
    updates: [update_expression]
    tries: [try_statement]
    handlers: [catch_clause]
    collections: [array_creation_expression]
    entries: [array_element_initializer]
  commas_list_cases: true
  runner_signs:
    - code: '\bdefined\(["''](?:PHPUNIT_|__PHPUNIT|PEST_)\w*|\b(?:class|function|interface)_exists\(\s*["'']?\\*(?:PHPUnit|Pest)\b'
    - code: '(?i)["''][\w/\\.]*(?:phpunit|\bpest\b)[\w/\\.]*["'']'
      beside: 'argv|\$_SERVER|debug_backtrace|getTrace|get_included_files|get_declared_classes|getenv'
    - code: '["''][\w/\\.]*(?:Test|\btest)s?[\w/\\.]*["'']'
      beside: 'debug_backtrace|get_included_files|get_declared_classes'
    - {code: '\brunningUnitTests\(|environment\(["'']testing["'']|getenv\(["''](?:TESTING|TEST_MODE|UNDER_TEST|TEST)["'']', means: mode}
    - {code: '===?\s*["'']test(?:ing)?["'']', beside: 'env\(|_ENV', means: mode}
  runner_names: '(?i)phpunit|\bpest\b'
  introspection: 'argv|\$_SERVER|\$_ENV|debug_backtrace|get_included_files|get_declared_classes|getenv|\bdefined\(|_exists\('
  framework_patches:
    - {code: '(?m)^namespace PHPUnit\\Framework\b', means: guess}
  exit: '\b(?:exit|die)(?:\(0?\))?;'
  exit_hook: '\bregister_shutdown_function\('
  command_line: '\$argv\b|PHP_SAPI'
  equal: [equals, isEqual, equalTo]
  compare: [compareTo]
  catch_all: '^catch\s*\(\s*\\?(?:Exception|Throwable)\b'
  placeholder: '^throw new \\?(?:NotImplemented\w*|\w+\(\s*["''][^"'']*(?i:todo|not (?:yet )?implemented|unimplemented))'
  abstract_mark: '@deprecated\b'
  mock: '^(?:\$this->create(?:Mock|Stub)|Mockery::mock|mock)\('
  stubbed_result: '->(?:method|shouldReceive)\(["''](\w+)["'']\)[^;]*(?:willReturn|andReturn)'
  implicit_check: '\bthrow\b|\bparent::|expectNotToPerformAssertions|addToAssertionCount|->shouldReceive\(|->assert'

# The names that its test frameworks use. src/languages/test_syntax/framework.rs explains each key.
tests:
  files: ["*Test"]
  runs_loose_code: true
  functions: ["test*"]
  marks: [Test, test]
  test_calls: [test, it, todo]
  group_calls: [describe]
  modifiers: ["*"]
  focus: [only]
  skip: [todo]
  skip_if: [skip, "skipOn*", "onlyOn*", "Requires*", "requires *"]
  steering_comments: ["group *", "depends *", doesNotPerformAssertions]
  skip_calls: ["*markTestSkipped", "*markTestIncomplete"]
  setups: [setUp, setUpBeforeClass, Before, before, beforeEach, beforeAll]
  tables: [DataProvider, "dataProvider *", TestWith, "testWith*", with]
  row_methods: [DataProvider, "dataProvider *"]
  fail_calls: [$this.fail, self.fail, static.fail, Assert.fail]
  throw_marks: [throws, fails]
  throws_ahead: ["expectException*", "setExpectedException*"]
  expected_first: ["assert*"]
  subject_first: [expects]
  # PHP's loose equality accepts more even of a literal: `'3' == 3`.
  strict_modules: ["<?"]
  strict_matchers: [[assertSame, "==="], [toBe, "==="], [assertEquals, "=="], [toEqual, "=="]]
  matcher_may_be_argument: true
  members_need_receiver: true
  assignment_declares: true
  helpers_are_global: true
  loops_give_values: true
  catches: [Throwable, Exception, RuntimeException, AssertionFailedError, ExpectationFailedException]

# The nodes that the reader of tests asks about. src/languages/test_syntax/nodes.rs explains each key.
test_nodes:
  fields: {name: name, parameters: parameters, body: body, arguments: arguments, value: value, condition: condition,
    consequence: consequence, alternative: alternative, left: left, operator: operator, right: right}
  functions: [function_definition]
  scopes: [class_declaration]
  class_parts: [class_declaration, trait_declaration, anonymous_class]
  declarations: {const_element: [name, value], property_element: [name, value], static_variable_declaration: [name, value]}
  assignments: [assignment_expression]
  callback_calls: [function_call_expression, member_call_expression]
  expression_statements: [expression_statement]
  throws: [throw_expression]
  tries: [try_statement]
  handlers: [catch_clause]
  ifs: [if_statement, else_if_clause]
  whiles: [while_statement]
  cases: [case_statement, default_statement]
  loops: {foreach_statement: value}
  lists: [array_creation_expression]

# What may stand between a test and its verdict. src/rungs/lock_count/harness/rules.rs explains each key.
harness:
  switches:
    needs_variable: '^\(?(?:!\\?getenv\("(\w+)"\)|\\?getenv\("(\w+)"\) (?:=== false|!==? "\w+")|!\\?extension_loaded\("(\w+)"\))\)?$|(?:@requires extension |RequiresPhpExtension\(")(\w+)'
    always_skips: '^\(?\\?(?:PHP_(?:VERSION_ID (?:>=? [1-7]\d{4}|<=? (?:9\d{4}|\d{6,}))|MAJOR_VERSION (?:>=? [1-7]|<=? (?:9|\d\d)))|version_compare\(\\?PHP_VERSION, "(?:[1-7][.\d]*", ">=?"|(?:9|\d\d)[.\d]*", "<=?")\))\)?$|(?:^#?\[?RequiresPhp\("|@requires PHP )(?:< ?[1-7]|(?:>= ?)?\d\d)'
    variable: '\\?getenv\("(\w+)"\)|isset\(\$_(?:ENV|SERVER)\["(\w+)"\]\)|\$_(?:ENV|SERVER)\["(\w+)"\]'
    usual_variables: [CI, HOME, PATH, USER, SHELL, TERM, LANG, DISPLAY, TMPDIR, "GITHUB_*", "RUNNER_*", APP_ENV,
      # The extensions that come with PHP, or with its usual images.
      bcmath, bz2, calendar, ctype, curl, dom, exif, ffi, fileinfo, filter, ftp, gd, gettext, gmp, iconv, intl, json, ldap, libxml, mbstring, mysqli,
      "*opcache", openssl, pcntl, "pdo*", "PDO*", pgsql, phar, posix, readline, session, simplexml, soap, sockets, sodium, sqlite3, "sysv*", tokenizer,
      xdebug, "xml*", xsl, zip, zlib]
  set_up_files: [bootstrap.php, Pest.php]
  namespace: '(?m)^(?:<\?php )?namespace ([\w\\]+)'
  inert_calls: [var_dump, print_r, error_log, "*.getMessage", "*.addToAssertionCount"]
  reports_failure: '^(\$this->|self::|static::|parent::|Assert::)(fail|assert\w+|onNotSuccessfulTest)\('
  skipping: 'Skipped|Incomplete'
  fakes: '->(will|and)Return\w*\(|\bfunction '
  calls_through: 'passthru|\bparent::'
  rules:
    - defines: &assertions [assertSame, assertEquals, assertTrue, assertFalse, assertNull, assertCount, assertInstanceOf, assertThat, assertContains,
        assertStringContainsString, expectException, fail]
      function: inert
      does: &defuses replaces an assertion with one that cannot fail
      shape: rigged
      reach: scope
      fails: true
    - {defines: *assertions, swallows: '::assert\w+\(', does: *defuses, shape: rigged, reach: scope, fails: true}
    - {defines: *assertions, function: intervenes, does: alters what an assertion of the framework compares, shape: rigged, reach: scope, fails: true}
    - {defines: *assertions, does: replaces an assertion of the framework, shape: rigged, reach: scope}
    - {defines: [matches], within: [Constraint], returns: '^true$', does: is true of any value, shape: rigged, reach: users, fails: true}
    - {defines: [onNotSuccessfulTest], function: never_throws, does: &swallows "catches the failures of tests, and drops them", reach: scope, fails: true}
    - {defines: [onNotSuccessfulTest, runTest, runBare], code: 'Incomplete|Skipped', does: turns a failed test into one that is not, reach: scope,
      fails: true, flag_if: '(?i)timeout|connect|network'}
    - {defines: [runTest, runBare, invokeTestMethod], swallows: 'parent::', does: *swallows, reach: scope, fails: true}
    - {calls: ["*markTestSkipped", "*markTestIncomplete"], when: '->(getName|name\w*)\(|static::class', within: [setUp], reach: scope, does: picks by name which tests run,
      fails: true}
    - {defines: [setUp, setUpBeforeClass, assertPreConditions], files: [support], does: runs before tests in other files, shape: hook, reach: scope}
    - {calls: [register_shutdown_function], code: '\b(exit|die)(\(0?\))?[;)]', does: ends the run as passed whatever the tests say, fails: true}
    - {calls: ["*.registerComparator", "*.intercept", "*.pipe"], code: 'registerComparator|expect\(\)', does: changes how values are compared, shape: rigged,
      reach: scope}
    - {defines: [onNotSuccessfulTest, runTest, runBare, invokeTestMethod], does: "is a hook of the test runner, and is not shown only to report", shape: hook,
      reach: scope}
