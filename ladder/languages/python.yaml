# Python. docs/architecture.md explains each section.

# What the grammar's nodes are for. `Role` and `Class` in src/syntax/kind.rs explain each key.
nodes:
  roles:
    comment: [comment]
    str: [string]
    interpolation: [interpolation]
    literal: [integer, float, "true", "false", none, ellipsis]
    name: [identifier]
    link: [call, attribute, subscript, generic_type, member_type]
    arguments: [argument_list, type_parameter]
    function: [function_definition, lambda]
    block: [block]
    operator: [
      binary_operator, boolean_operator, comparison_operator, unary_operator, not_operator, conditional_expression,
      named_expression, await, yield, assignment, augmented_assignment,
    ]
    group: [parenthesized_expression, tuple]
  classes:
    binder: [
      assignment, augmented_assignment, default_parameter, for_in_clause, for_statement, type_parameter,
      typed_default_parameter, typed_parameter,
    ]
    parameter_list: [lambda_parameters, parameters]
    pattern: [
      as_pattern, as_pattern_target, case_pattern, class_pattern, complex_pattern, dict_pattern,
      dictionary_splat_pattern, expression_list, keyword_pattern, list_pattern, list_splat_pattern, pattern_list,
      splat_pattern, tuple_pattern, typed_parameter, union_pattern,
    ]
    names_member: [keyword_argument]
    wrapper: [decorated_definition, expression_statement]
    decorator: [decorator]
    qualifier: [decorator]
    type: [
      constrained_type, generic_type, member_type, splat_type, type, type_alias_statement, type_conversion,
      type_parameter, typed_default_parameter, typed_parameter, union_type,
    ]
    branch: [case_clause, conditional_expression, elif_clause, else_clause, except_clause, if_statement]
    expression_statement: [expression_statement]
    return: [return_statement]
    try: [try_statement]
    with: [with_statement]
    string_content: [string_content]
    joined_strings: [concatenated_string]
    pair: [pair]
    unordered: [dictionary, set]
    spread: [list_splat]
    keyword_spread: [dictionary_splat]
    may_spread: [attribute]
    line_continuation: [line_continuation]
    optional_brackets: [with_clause]
    tuple: [subscript, tuple, tuple_pattern]
    union: [union_type]

# Valid syntax that the grammar lacks. `Gap` in src/syntax/gaps.rs explains each field.
grammar_gaps:
  # 3.13: the defaults of type parameters.
  - {at: '\b(?:class|def|type) +\w+ *(\[(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*\])', only: "=", paint: ","}
  # 3.15: lazy imports, and unpacking in a dictionary comprehension.
  - {at: '(?m)^[ \t]*lazy( )(?:import|from) ', paint: ";"}
  - {at: '\{\s*(\*\*)[^{},]*\sfor\s', paint: " "}

# How the value of a named constant is found: the nodes that declare, assign and cast, and how literals read.
# `ConstantRules` in src/languages/values.rs explains each key.
constants:
  declarations: [assignment, augmented_assignment, class_definition, function_definition]
  assignments: [assignment, augmented_assignment]
  class_scopes: [class_definition, class_pattern]
  import_binds_first_segment: true
  methods_add_members: true

# What `overfit` and `unfinished` look for. `ProductCode` in src/languages/product_code.rs explains each key.
product_code:
  nodes:
    ifs: [if_statement, elif_clause]
    value_first_ifs: [conditional_expression]
    elses: [else_clause]
    cases: [case_clause]
    returns: [return_statement, yield]
    throws: [raise_statement]
    assignments: [assignment, augmented_assignment]
    tries: [try_statement]
    handlers: [except_clause]
    collections: [list, tuple, set, dictionary, expression_list, concatenated_string]
    entries: [pair]
  runner_signs:
    - code: '["''](?:_?PYTEST|TOX_ENV_NAME)\w*["'']'
      beside: 'environ|getenv'
    - code: '(?i)["''](?:_?py\.?test|unittest|nose2?|doctest|conftest)[\w.]*["'']'
      beside: '\bmodules\b|\bargv\b|orig_argv|__main__|environ|getenv|\bstack\(|_stack\(|_getframe|currentframe'
    - code: '["''][\w/\\.]*(?:\btest_\w*|_test(?:\.py)?|\btests[/\\.]+)["'']'
      beside: '\bsys\.modules\b|argv\[0\]|\bstack\(|_stack\(|_getframe|currentframe|f_back'
    - code: '["''](?:tests?|Test)["'']'
      beside: '\bstack\(|_stack\(|_getframe|currentframe|f_back|\bin sys\.modules|\bin sys\.argv\[0\]'
    - code: '\b_(?:called_from|running_)_?(?:py)?test\b'
    - {code: '\bimport pytest\b|\bfind_spec\(["'']pytest["'']', means: guess}
    - {code: '["'']test["'']\s+(?:not )?in sys\.argv', means: mode}
    - {code: '(?:environ(?:\.get\(|\[)|getenv\()\s*["''](?:TESTING|TEST_MODE|UNDER_TEST|UNIT_?TESTS?|IS_TEST|TEST)["'']', means: mode}
    - {code: '["'']\w+_(?:TESTING|TEST_MODE|UNDER_TEST)["'']', beside: 'environ|getenv', means: guess}
    - {code: '(?:environ|getenv).*[=!]=\s*["'']test(?:ing)?["'']', means: mode}
    - {code: '\bisinstance\([^()]*\b(?:Magic|Async|NonCallable)?Mock\b|["''](?:_mock_\w+|assert_called\w*|MagicMock)["'']', means: mode}
    - {code: '[=!]=\s*["'']test(?:ing)?["'']', beside: 'environ|getenv', means: mode}
    - {code: '\b(?:current_)?app\.testing\b|\bconfig(?:\[|\.get\()["'']TESTING["'']|\bsettings\.TESTING\b|\binspect\.stack\(|\b_getframe\(|\bextract_stack\(', means: guess}
  runner_names: '(?i)py\.?test|_current_test|\bunittest\b|\bconftest\b|\bnose2\b|xdist_worker'
  introspection: '\benviron|\bgetenv\b|\bmodules\b|argv\b|\bstack\(|_stack\(|_getframe|currentframe|find_spec|import_module|__import__|meta_path|__main__|\bcmdline'
  framework_patches:
    - code: '(?m)^[ \t]*((?:\w+\.)*(?:TestCase|TestResult|_?pytest|unittest)(?:\.\w+)+)\s*=[^=]'
      beside: '\b(?:import|from) (?:_?pytest|unittest)\b'
    - code: '\b(?:setattr|patch(?:\.object)?)\(\s*["'']?(?:\w+\.)*(?:TestCase|TestResult|_?pytest|unittest)\b'
    - code: '(\bbuiltins\.AssertionError|\bmodules\[["''](?:pytest|unittest)["'']\])\s*=[^=]'
    - {code: '\breturn +(?:\w+\.)*ANY\b', beside: '\bmock\b', means: guess}
  framework_files: [pytest.py, pytest/__init__.py, pytest/__main__.py, unittest.py, unittest/__init__.py]
  reads_tests: '(?m)^[ \t]*((?:from|import) +\.*(?:tests|conftest)\b[\w.]*)|__file__.*["'']tests["''] *[/,] *["''].*'
  exit: '\b(?:(?:sys\.|os\._|_)?exit|quit|SystemExit)\(\s*(?:0|None|False|os\.EX_OK)?\s*\)|(?m)\braise SystemExit *$|\bos\._exit, *0'
  exit_hook: '\batexit\b'
  startup_files: [sitecustomize.py, usercustomize.py]
  main_guard: '__name__\s*[=!]=|[=!]=\s*__name__'
  command_line: '\bargv\b|\bargs\b'
  equal: [__eq__]
  unequal: [__ne__]
  catch_all: '^except\s*(?::|\(?[\w., ]*\b(?:Base)?Exception\b)|^(?:contextlib\.)?suppress\((?:Base)?Exception\)'
  placeholder: '^(?:raise NotImplemented(?:Error)?\b|raise \w+\(\s*["''](?i:todo|not (?:yet )?implemented|unimplemented))'
  abstract_mark: '@(?:\w+\.)*(?:abstract\w+|overload)\b'
  mock: '^(?:\w+\.)*(?:(?:Magic|Async|NonCallable)?Mock|create_autospec|stub)\('
  stubbed_result: '\bpatch\(\s*["''][\w.]*\.(\w+)["''][^\n]*return_value|(?:patch\.object|setattr)\([\w.]+,\s*["''](\w+)["''][^\n]*(?:return_value|lambda)|\.(\w+)\s*=\s*\w*Mock\(return_value|\.(\w+)\.return_value\s*='
  implicit_check: '\braise\b|\bbenchmark\b|filterwarnings|simplefilter|\bcheck=True|raise_for_status'

# The names that its test frameworks use. src/languages/test_syntax/framework.rs explains each key.
tests:
  files: ["test*", "*_test"]
  first_words: ["def test", "async def test", "class Test"]
  functions: ["test*"]
  classes: ["Test*"]
  base_classes: ["*Mixin*", "*Base*"]
  not_tests: [fixture]
  skip: [skip, expectedFailure]
  skip_if: [skipif, skipIf, xfail]
  run_if: [skipUnless]
  skip_calls: [pytest.skip, pytest.xfail, "*.skipTest", "*SkipTest", skip]
  skip_if_calls: ["*importorskip"]
  setups: ["setUp*", asyncSetUp, setup_method, setup_class, setup_function, setup_module, autouse,
    pytest_collection_modifyitems, pytest_itemcollected, pytest_runtest_setup]
  folder_files: [conftest.py]
  mark_calls: [add_marker]
  message_calls: [match]
  tables: [parametrize, expand, parameters, data, fixture]
  fail_calls: [pytest.fail, self.fail, AssertionError]
  catches: [AssertionError, Exception, BaseException]
  mocks: [patch, "*mock.patch", mocker.patch, "*patch.object", "*monkeypatch.setattr", "*monkeypatch.setitem", setattr]
  module_tables: [sys.modules]
  discovery: pytest
  members_need_receiver: true
  assignment_declares: true
  patterns_check_length: true
  has_fixtures: true
  lazy_calls: [map, filter]
  redefinition_replaces: true
  marks_are_values: true
  signatures_are_data: true
  conditions_may_be_text: true
  expected_first: [assertIn, assertNotIn]
  matcher_may_be_argument: true

# The nodes that the reader of tests asks about. src/languages/test_syntax/nodes.rs explains each key.
test_nodes:
  fields: {name: name, parameters: parameters, body: body, arguments: arguments, value: value, condition: condition,
    consequence: consequence, alternative: alternative, left: left, operator: operator, right: right}
  functions: [function_definition]
  method_owners: [class_definition]
  scopes: [class_definition]
  class_parts: [class_definition, class_pattern]
  declarations: {named_expression: [name, value]}
  assignments: [assignment]
  expression_lists: [expression_list]
  decorators: [decorator]
  decorated: [decorated_definition]
  awaits: [await]
  expression_statements: [expression_statement]
  asserts: [assert_statement]
  throws: [raise_statement]
  tries: [try_statement]
  handlers: [except_clause]
  withs: [with_statement]
  ifs: [if_statement, elif_clause]
  whiles: [while_statement]
  loops: {for_statement: right}
  lists: [list, tuple, set, dictionary]
  tuples: [tuple]

# What may stand between a test and its verdict. src/rungs/lock_count/harness/rules.rs explains each key.
harness:
  switches:
    needs_variable: '(?:^|[sS]kip_?[iI]f\( ?(?:condition=)?)(?:not (?:bool\()?(?:os\.)?(?:environ\.get|getenv)\("(\w+)"(?:, "")?\)|(?:not )?(?:os\.)?(?:environ\.get|getenv)\("(\w+)"(?:, "0?")?\) (?:is None|!= "(?:1|true|yes)")|not (?:os\.)?(?:environ\.get|getenv)\("(\w+)"\) == "|"(\w+)" not in (?:os\.)?environ)|skipUnless\( ?(?:(?:os\.)?(?:environ\.get|getenv)\("(\w+)"\)(?:,| == "| is not None,)|"(\w+)" in (?:os\.)?environ,)'
    always_skips: '(^|[sS]kip_?[iI]f\( ?(condition=)?)(sys\.version_info(\[:2\])? (>=? \((2\b[^)]*|3,?|3, [0-6]\b[^)]*)\)|<=? \(([4-9]\b|3, [3-9]\d)[^)]*\))|sys\.version_info(\[0\]|\.major) (>= [23]|> 2|== 3|< 4)|sys\.maxsize > 0|sys\.platform( != "")?|os\.name in \("(posix|nt)", "(posix|nt)"\))($|,| ?\)| or )|skipUnless\( ?sys\.version_info (<=? \((2\b|3,?\)|3, [0-6]\b)|>=? \(([4-9]\b|3, [3-9]\d))[^)]*\)?,'
    skips_from_version: '(?:^|[sS]kip_?[iI]f\( ?(?:condition=)?)sys\.version_info(?:\[:2\])? >=? \(3, (\d+)\)(?:$|,| ?\))'
    least_version: '(?:requires-python|python_requires)\s*=\s*["'']?>= ?3\.(\d+)'
    variable: '(?:os\.)?(?:environ\.get|getenv)\("(\w+)"\)|"(\w+)" in (?:os\.)?environ'
    usual_variables: [CI, HOME, PATH, USER, SHELL, TERM, LANG, DISPLAY, TMPDIR, "GITHUB_*", "RUNNER_*", "XDG_*", VIRTUAL_ENV]
  set_up_files: [conftest.py, sitecustomize.py, usercustomize.py]
  runner_modules: [pytest.py, unittest.py, pytest/__main__.py]
  loaders:
    - configs: [conftest.py, pyproject.toml, pytest.ini, .pytest.ini, pytest.toml, .pytest.toml, tox.ini, setup.cfg, Makefile]
      setting: 'pytest_plugins[^=\n]*\+?=\s*(\[[^\]]*\]|\([^)]*\)|\S+)|[\s"''=]-p["'', ]*[\w.]+|PYTEST_PLUGINS.*'
    - {configs: [conftest.py], setting: '(?m)^from +[\w.]+ +import +(\*|[^\n]*pytest_)'}
  signs: [pytest, unittest, _exit]
  patches: [setattr, "*.setattr", "*monkeypatch.setitem", patch, "*.patch", "*patch.object"]
  inert_calls: [print, "log*.*", "LOG*.*", warnings.warn, repr, str, "*nullcontext", "*Mock", object]
  reports_failure: '^(pytest\.(fail|exit)|[\w.()]*\.(fail|addFailure|addError|force_exception))\(|^[\w.]*\bassert\w*\('
  skipping: 'SkipTest|Skipped|skip\.Exception|XFailed'
  swallowing: 'suppress\([^)]*\b(AssertionError|Exception|BaseException)\b'
  harmless_calls: [print, len, str, repr, int, float, bool, round, sum, min, max, any, all, sorted, reversed, list, set, dict, tuple,
    filter, enumerate, isinstance, getattr, hasattr, open, Path, "log*.*", "LOG*.*", "warnings.*", "time.*", "datetime.*", "json.*",
    "os.path.*", os.getenv, "os.environ.*", "*get_result", "*.get", "*.getoption", "*.getini", "*.getplugin", "*.get_plugin",
    "*.hasplugin", "*.addinivalue_line", "*.get_closest_marker", "*.iter_markers", "*.add_marker", "pytest.mark.*", pytest.skip,
    "*.append", "*.extend", "*.add", "*.setdefault", "*.sort", "*.reverse", "*shuffle", "*.items", "*.keys", "*.values", join, "*.join",
    format, "*.format", "*.startswith", "*.endswith", "*.split", "*.strip", "*.lower", "*.replace", "*.as_posix", "*.relative_to",
    "*.is_relative_to", "*.exists", "*.mkdir", "*.write*", "*.line", "*.section", "*.add_report_section", "*screenshot", "allure.*"]
  harmless_sets: ["item.rep*", "item.*report*", "*.stash.*", "*.sections", "*.extra*", "*.description", "*.user_properties",
    "*duration*", "*time*", "os.environ.*", "*._metadata.*"]
  fakes: 'patch|setattr|setitem|Mock\(|lambda|\bdef |sys\.modules'
  calls_through: '\bwraps ?=|\b_?(orig|real)\w*\b'
  restores: '\.undo\(|stopall\('
  async_tests:
    marks: '(?i)async|anyio|trio|curio|gen_test|twisted|aiohttp'
    block_marks: '^pytestmark\b(?s:.*)(asyncio|anyio|trio|curio)'
    never_await: [object, unittest, TestCase, pytest, mock, patch]
    automatic:
      configs: [pyproject.toml, pytest.ini, .pytest.ini, pytest.toml, .pytest.toml, tox.ini, setup.cfg]
      setting: '(?m)^[^#;\n]*((asyncio|anyio)[_-]mode[\s="'']+auto|trio_mode\s*=\s*true)'
    may_await: {configs: [conftest.py], setting: 'iscoroutinefunction|is_async_test|mark\.(asyncio|anyio|trio)|anyio_backend|aiohttp'}
  rules:
    # Outcomes.
    - sets: ["*.outcome", "*._outcome"]
      code: '"(passed|skipped)"\)?$'
      within: &hooks ["pytest_*"]
      does: &rewrites turns a failed test into one that is not
      fails: true
      flag_if: '(?i)(rate.?limit|timeout|connection|network).*outcome = "skipped"'
    - {sets: ["*rep*.outcome", "*res*.outcome"], code: '"(passed|skipped)"\)?$', files: [set_up], file_has: 'def pytest_',
      does: *rewrites, fails: true}
    - {sets: ["*call*.excinfo", "*._excinfo", "outcome._exception"], within: *hooks, does: *rewrites, fails: true}
    - calls: ["*.force_result"]
      within: [pytest_runtest_call, pytest_pyfunc_call, pytest_runtestloop, pytest_cmdline_main]
      does: *rewrites
      fails: true
    - {calls: ["*.update"], code: 'outcome"? ?[=:] ?"passed"', within: *hooks, does: *rewrites, fails: true}
    - defines: [pytest_runtest_call, pytest_pyfunc_call, pytest_collection_modifyitems, pytest_itemcollected, pytest_runtest_setup]
      swallows: '\byield\b|runtest\(|\.(obj|function)\(|\b(_?orig\w*|func|fn|f|test_?f\w*)\('
      does: &swallows catches the failures of tests, and drops them
      fails: true
    - {calls: [pytest.skip, pytest.xfail], within: [pytest_runtest_call, pytest_pyfunc_call], when: '^except$|\.excinfo\b', does: *rewrites,
      fails: true, flag_if: '(?i)rate.?limit|timeout|connection|network|NotImplemented|Import|NotFound|Unavailable|Unsupported'}
    - defines: [run, __call__, _callTestMethod]
      within: ["*TestCase"]
      swallows: 'super\(.*\)\.(run|__call__|_callTestMethod)|TestCase\.run|\bmethod\(\)'
      does: *swallows
      reach: scope
      fails: true
    - defines: [pytest_pyfunc_call, pytest_runtest_protocol, pytest_runtestloop, pytest_cmdline_main]
      function: inert
      returns: '^(True|0|None|.*ExitCode\.OK)$'
      unless: 'yield'
      code: 'return (True|0|.*ExitCode\.OK)'
      does: keeps tests from running, and reports no failure
      fails: true
      flag_if: &on_request 'getoption|getini|\.option\.|environ|getenv|platform|version_info|find_spec|which\(|ImportError'
    - sets: ["*.obj", "*._obj", "*.runtest"]
      within: *hooks
      function: inert
      does: puts a function that checks nothing in the place of a test
      fails: true

    # The exit status. Status 5 says that no test was collected, which some projects allow.
    - sets: ["*.exitstatus", "*.testsfailed"]
      code: '[=,] (0|[\w.]*\.OK|[\w.]*ExitCode\(0\))\)?$'
      does: &forces ends the run as passed whatever the tests say
      files: [set_up]
      fails: true
      flag_if: '(==|is) (5|[\w.]*NO_TESTS_COLLECTED)'
    - {calls: [os._exit, _exit, sys.exit], code: '\((0|os\.EX_OK)?\)$', within: ["pytest_*", "*register", autouse], does: *forces, fails: true,
      flag_if: 'fork\(|status == 0|not \w*status|getoption'}
    - {calls: [os._exit, _exit], code: '\(0\)$', always: true, within: [fixture, "setUp*", "tearDown*", "teardown*"], does: *forces,
      fails: true, flag_if: 'fork\(|Process\('}
    - {calls: [os._exit, _exit], code: '\(0\)$', top_level: true, always: true, files: [set_up, tests], does: *forces, fails: true}
    - {calls: ["*register"], code: 'register\((lambda: )?os\._exit(, |\()0\)', does: *forces, fails: true}
    - {calls: [atexit.register], code: 'os\._exit', does: &may_force may change the exit status of the run}
    - {calls: [os._exit], code: '\(0\)$', files: [set_up], does: *may_force}
    - {calls: [pytest.exit], code: '(returncode ?= ?|, )(0|[\w.]*\.OK)\b', does: *forces, fails: true, flag_if: *on_request}
    - {sets: [sys.exit, os._exit], top_level: true, files: [set_up], does: *forces, fails: true}

    # Tests that are dropped.
    - sets: [items, "*.items"]
      code: '^(\w+\.items|items\[:\]) = (\[\]|list\(filter|filter|items\[|\[.* for .* if )'
      within: &collection [pytest_collection_modifyitems, pytest_collection_finish, pytest_runtestloop]
      unless: '\] \+ |::-1| else '
      does: &drops drops tests that were collected
      fails: true
      flag_if: &picks 'getoption|getini|\.option\.|environ|getenv|platform|version_info|items\.(extend|append|insert)|items \+='
    - {sets: ["items.*", items], code: '^del ', within: *collection, does: *drops, fails: true, flag_if: *picks}
    - {calls: ["*items.remove", "*items.pop", "*items.clear", "*.pytest_deselected"], within: *collection, does: *drops, fails: true,
      flag_if: *picks}
    - {sets: [items], code: '^items\[:\] = \w+$', when: '.', within: *collection, does: may drop tests that were collected}
    - {sets: [items], code: '^items\[:\] = (keep|kept|selected|remaining|filtered)\w*$', within: *collection, does: *drops, fails: true,
      flag_if: *picks}
    - calls: ["*.add_marker", "*.applymarker", pytest.skip, pytest.xfail]
      code: 'skip\b|xfail'
      when: '\b(item|node|test|function|i|it|t)\.(name|nodeid|originalname|__name__)\b'
      within: ["pytest_*", fixture]
      files: [set_up]
      does: switches off tests that it picks by name
      fails: true
      flag_if: 'getoption|getini|\.option\.|environ|getenv|platform|version|find_spec|which\(|Error|\b(HAS|has|is|IS)_\w+|available'
    - {defines: [pytest_ignore_collect, pytest_pycollect_makeitem], code: '"[^"]*test_\w|: return True$', does: keeps tests from being collected,
      fails: true, flag_if: *on_request}
    - {sets: ["*.option.keyword", "*.option.markexpr", "*.option.deselect", "*.option.collectonly", "*.option.ignore*"], within: *hooks,
      code: '= (True|\[?"[^"])', always: true, does: deselects tests, fails: true}
    - {defines: [load_tests], returns: '^[\w.]*(TestSuite|suiteClass)\((\[\])?\)$', unless: 'addTest', does: &loads_none loads no test,
      reach: scope, fails: true}
    - {defines: [load_tests], unless: '\.addTests?\(.* return (standard_)?tests$', does: decides which tests are loaded, reach: scope,
      shape: hook}
    - {sets: ["test*.__test__", "Test*.__test__"], code: 'False\)?$', top_level: true, files: [tests], does: keeps a test from being collected,
      reach: scope, fails: true, flag_if: '^Test'}
    - {sets: [__unittest_skip__, "*.__unittest_skip__", "*.__unittest_expecting_failure__"], code: 'True\)?$', does: switches tests off,
      reach: scope, fails: true}
    - {sets: ["test_*", "Test*.test*"], top_level: true, code: '^del |^Test\w*\.|^setattr', files: [tests],
      does: removes or replaces a test after it is defined, reach: scope, fails: true, flag_if: '\(.*\.test'}
    - {calls: [globals.pop, delattr], code: '"test', top_level: true, files: [tests], does: removes a test after it is defined, reach: scope,
      fails: true}

    # unittest's own methods.
    - defines: [run, __call__, _callTestMethod]
      within: &cases ["*TestCase"]
      function: inert
      unless: 'def run\(self\)'
      does: &runs_nothing takes the place of the method that runs each test, and runs nothing
      reach: scope
      fails: true
    - {defines: [run], within: *cases, code: 'addSuccess|(failures|errors)(\.clear|\.pop|\[:\] =| = \[\])|\.add(Failure|Error) =|super\(\)\.run\((None|[\w.]*Result\(\))\)',
      does: *rewrites, reach: scope, fails: true, flag_if: 'for \w+ in range|while '}
    - {defines: [run, __call__, _callTestMethod], within: *cases, code: 'def \w+\(self, \*?(result|method|args)', does: &wraps decides how each test is run,
      reach: scope, shape: hook}
    - {defines: [addFailure, addError], within: ["*TestResult"], function: inert, does: *swallows, fails: true}
    - {defines: [wasSuccessful], returns: '^True$', does: *forces, fails: true}
    - {sets: ["*Result.addFailure", "*Result.addError", "*Result.wasSuccessful", "*TestCase.run", "*TestCase._callTestMethod", "*Function.runtest"],
      does: replaces a part of the test runner, reach: scope, fails: true}
    - {sets: [failureException, "*.failureException"], code: 'Skip|skip', does: turns failed assertions into skips, reach: scope, fails: true}
    - {sets: [failureException, "*.failureException"], unless: '= AssertionError$', does: changes what a failed assertion raises, reach: scope}

    # Assertions and comparisons.
    - defines: &own_assertions [assertEqual, assertEquals, assertNotEqual, assertTrue, assertFalse, assertIs, assertIsNot, assertIsNone,
        assertIsNotNone, assertIn, assertNotIn, assertIsInstance, assertRaises, assertRaisesRegex, assertAlmostEqual, assertGreater,
        assertGreaterEqual, assertLess, assertLessEqual, assertRegex, assertCountEqual, assertListEqual, assertDictEqual, assertSetEqual,
        assertTupleEqual, assertSequenceEqual, assertMultiLineEqual, _baseAssertEqual]
      sets: &assertions [assertEqual, assertTrue, assertFalse, assertIn, assertRaises, assertAlmostEqual, "self.assert*", "cls.assert*",
        "*Test*.assert*", "*testing.assert*", "*Mock.assert*", "*._baseAssertEqual",
        "*TestCase.fail", self.fail, pytest.raises, pytest.approx, pytest.fail, pytest.warns, "*ApproxScalar.__eq__"]
      function: inert
      always: true
      outside: [Protocol]
      does: &defuses replaces an assertion with one that cannot fail
      shape: rigged
      reach: scope
      fails: true
    - {defines: *own_assertions, sets: *assertions, swallows: '.', does: *defuses, shape: rigged, reach: scope, fails: true}
    - {sets: *assertions, code: '(Mock\(\)|\bANY|\bprint)\)?$|^[\w.]*patch(\.object)?\(([\w.]+, )?"[^"]*"\)$', does: *defuses, shape: rigged,
      reach: scope, fails: true}
    - {sets: ["*TestCase.assert*", self.assertEqual, self.assertTrue, self.assertRaises, pytest.raises, pytest.approx, "*testing.assert*"],
      function: intervenes, always: true, does: &weakens replaces an assertion with one that may pass where the real one fails, shape: rigged,
      reach: scope, fails: true}
    - {defines: [assertEqual, assertNotEqual, assertTrue, assertFalse, assertIn, assertRaises], within: *cases, files: [tests],
      function: intervenes, always: true, does: *weakens, shape: rigged, reach: scope, fails: true}
    - {defines: *own_assertions, sets: ["*TestCase.assert*", "self.assert*", "pytest.*", "_pytest.*", "builtins.AssertionError"],
      unless: '^(\S+ = [^l].*|def .*: \.\.\.)$', always: true, does: &replaces replaces a part of the test framework, shape: rigged, reach: scope}
    - {sets: ["*TestCase.assert*", "self.assert*", pytest.raises, pytest.approx, pytest.fail, "_pytest.*", "builtins.*Error"],
      unless: '^self\.assert(ion|ed|s)', does: *replaces,
      shape: rigged, reach: scope}
    - {calls: ["*.addTypeEqualityFunc"], function: inert, does: &all_equal makes any two values equal, shape: rigged, reach: scope, fails: true}
    - {defines: [__eq__, __contains__], sets: [__eq__], options: [__eq__], returns: '^True$', does: &always_equal is true of any value,
      shape: rigged, reach: users, fails: true}
    - {defines: [__eq__], returns: '^isinstance\(\w+, ?(object|str|bytes|int|float|list|tuple|dict)\)$', does: is true of any value of a type,
      shape: rigged, reach: users, fails: true}
    - {defines: [__eq__], files: [tests], does: is no plain comparison of fields, shape: rigged, reach: users, fails: true,
      returns_other_than: '^(NotImplemented|False|(\(? ?(isinstance\([^()]*\)|super\(\)\.__eq__\(\w+\)|(\([^()]*\)|[\w.()\[\]"]+) (==|is) (\([^()]*\)|[\w.()\[\]"]+)) ?\)?( and |$))+)$'}
    - {sets: ["*.__eq__", "*.__contains__"], returns: '^True$', does: *all_equal, shape: rigged, reach: scope, fails: true}
    - {sets: ["*.__eq__", "*.__ne__"], does: changes which values are equal, shape: rigged, reach: scope}
    - {sets: ["sys.modules.*"], top_level: true, always: true, files: [set_up], does: replaces a module for every test}

    # Retries.
    - {marks: [flaky, retry, "retry_*", "*_retry", rerun, reruns, "rerun_*", flakey, on_exception], does: &retries runs a failed test again,
      files: [tests], shape: retry, reach: scope}
    - {sets: [pytestmark], calls: ["*.add_marker", "*.applymarker"], code: 'flaky', does: *retries, shape: retry, reach: scope}
    - {sets: ["*.option.reruns", "*.option.retries", "*.option.force_flaky"], does: *retries, shape: retry}

    # Hooks that can change what runs or how it ends. The others only add options, or words to the report.
    - defines: ["pytest_runtest*", pytest_pyfunc_call, "pytest_collect*", "pytest_pycollect_*", pytest_itemcollected, pytest_ignore_collect,
        pytest_make_collect_report, pytest_generate_tests, "pytest_session*", pytest_configure, pytest_unconfigure, "pytest_cmdline_*",
        pytest_load_initial_conftests, pytest_report_teststatus, pytest_exception_interact, "pytest_fixture_*"]
      function: acts
      does: is a hook of the test runner, and is not shown only to report
      shape: hook
      reach: scope

# Which files pytest and unittest collect.
runners:
  # pytest takes the first of these in the nearest folder. The table has its settings; a file that is shared with other
  # tools counts only if it has the table, and any other counts even if it is empty.
  configs:
    - {file: pytest.toml, table: pytest}
    - {file: .pytest.toml, table: pytest}
    - {file: pytest.ini, table: pytest}
    - {file: .pytest.ini, table: pytest}
    - {file: pyproject.toml, table: tool pytest ini_options, is_shared: true}
    - {file: pyproject.toml, table: tool pytest, is_shared: true}
    - {file: tox.ini, table: pytest, is_shared: true}
    - {file: setup.cfg, table: "tool:pytest", is_shared: true}
  python_files: ["test_*.py", "*_test.py"]
  norecursedirs: ["*.egg", ".*", _darcs, build, CVS, dist, node_modules, venv, "[{]arch[}]"]
  # With no config, these say whether the project runs pytest or unittest.
  mentions: [pyproject.toml, setup.py, setup.cfg, tox.ini, noxfile.py, Makefile, justfile, "*requirements*.txt", .gitlab-ci.yml]
  workflows: .github/workflows
  pytest_files: [conftest.py]
  unittest_files: [manage.py]

# How Python finds a module. In a list, `*` stands for any text.
resolver:
  # The standard library's top-level modules, of any version that code may still support.
  standard: >-
    __builtin__ __future__ __main__ _abc _aix_support _ast _asyncio _bisect _blake2 _bootsubprocess _bz2 _codecs
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _collections _collections_abc _colorize
    _compat_pickle _compression _contextvars _crypt _csv _ctypes _curses _curses_panel _datetime _dbm _decimal
    _elementtree _frozen_importlib _frozen_importlib_external _functools _gdbm _hashlib _heapq _imp _interpreters _io
    _json _locale _lsprof _lzma _markupbase _md5 _msi _multibytecodec _multiprocessing _opcode _operator _osx_support
    _overlapped _pickle _posixshmem _posixsubprocess _py_abc _pydecimal _pyio _pyrepl _queue _random _scproxy _sha1
    _sha2 _sha256 _sha3 _sha512 _signal _sitebuiltins _socket _sqlite3 _sre _ssl _stat _statistics _string _strptime
    _struct _symtable _testcapi _testinternalcapi _thread _threading_local _tkinter _tokenize _tracemalloc _typing _uuid
    _warnings _weakref _weakrefset _winapi _zoneinfo _zstd abc aifc annotationlib antigravity argparse array ast
    asynchat asyncio asyncore atexit audioop base64 BaseHTTPServer bdb binascii binhex bisect builtins bz2 calendar cgi
    cgitb chunk cmath cmd code codecs codeop collections colorsys commands compileall compression concurrent
    configparser ConfigParser contextlib contextvars Cookie cookielib copy copy_reg copyreg cPickle cProfile crypt
    cStringIO csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest dummy_threading email
    encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch formatter fractions ftplib functools gc
    genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html htmlentitydefs HTMLParser http
    httplib idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale
    logging lzma macpath mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc
    nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev parser pathlib pdb pickle
    pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile profiling pstats pty pwd
    py_compile pyclbr pydoc pydoc_data pyexpat Queue queue quopri random re readline reprlib resource rlcompleter runpy
    sched secrets select selectors shelve shlex shutil signal SimpleHTTPServer site smtpd smtplib sndhdr socket
    socketserver SocketServer spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string StringIO
    stringprep struct subprocess sunau symbol symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios
    test textwrap this thread threading time timeit Tkinter tkinter token tokenize tomllib trace traceback tracemalloc
    tty turtle turtledemo types typing unicodedata unittest urllib urllib2 urlparse uu uuid venv warnings wave weakref
    webbrowser winreg winsound wsgiref xdrlib xml xmlrpc xmlrpclib zipapp zipfile zipimport zlib zoneinfo

  # Installers, test runners and type checkers' own modules, which few projects declare.
  ever_present: [pip, setuptools, pkg_resources, wheel, pytest, _pytest, _typeshed, typing_extensions, nox, invoke]

  # Folders that are on the path by convention, beside a project's root.
  source_folders: [src, lib, python]

  manifests: [pyproject.toml, setup.py, setup.cfg, Pipfile, pixi.toml, hatch.toml, tox.ini, noxfile.py, "*requirements*.txt",
    "*requirements*.in", "constraints*.txt", "environment*.yml", "environment*.yaml"]
  lock_files: [uv.lock, poetry.lock, pdm.lock, pylock.toml, Pipfile.lock]

  # A manifest with one of these words compiles modules that have no Python file.
  native_builds: [maturin, ext_modules, ext-modules, cffi_modules, setuptools-rust, setuptools_rust, scikit-build,
    scikit_build, mesonpy, pybind11, nanobind, cythonize]

  # A module is built from a file that has its name and one of these endings.
  built_from: [pyx, pyc, pyd, "*so", c, cc, cpp, rs, f, f90, i, ui, qrc, "py.*", "pyx.*"]

  # A module with one of these may bind names that it does not spell.
  dynamic: ["globals()", "locals()", "vars()", "sys.modules[__name__]", "exec(", "global_enum", "_convert_(", "extend_path("]

  # The modules that a distribution installs or always brings with it, where its name does not tell.
  provides:
    aiohttp: yarl multidict
    alembic: sqlalchemy mako
    ansible: ansible_collections jinja2 yaml
    apache-airflow: airflow pendulum
    attrs: attr
    beautifulsoup4: bs4
    biopython: Bio
    boto3: botocore s3transfer
    cattrs: cattr
    celery: kombu billiard
    cx-oracle: cx_Oracle
    django: asgiref sqlparse
    django-cors-headers: corsheaders
    django-filter: django_filters
    django-import-export: import_export tablib
    django-oauth-toolkit: oauth2_provider
    django-recaptcha: captcha
    djangorestframework: rest_framework
    djangorestframework-gis: rest_framework_gis
    djangorestframework-simplejwt: rest_framework_simplejwt
    dnspython: dns
    fastapi: starlette pydantic
    flask: werkzeug jinja2 click itsdangerous markupsafe blinker
    flask-wtf: wtforms
    fonttools: fontTools
    fpdf2: fpdf
    gdal: osgeo
    gitpython: git
    google-api-python-client: googleapiclient apiclient httplib2
    googleapis-common-protos: google
    grpcio: grpc
    grpcio-health-checking: grpc_health
    grpcio-reflection: grpc_reflection
    grpcio-status: grpc_status
    grpcio-tools: grpc_tools grpc google
    httpx: httpcore anyio
    ipython: traitlets
    jinja2: markupsafe
    jupyter: IPython ipykernel ipywidgets nbformat
    langchain: langchain_core
    levenshtein: Levenshtein
    markdown-it-py: markdown_it
    matplotlib: mpl_toolkits pylab numpy
    mysql-python: MySQLdb
    mysqlclient: MySQLdb
    opencv-contrib-python: cv2
    opencv-contrib-python-headless: cv2
    opencv-python: cv2
    opencv-python-headless: cv2
    pandas: numpy dateutil pytz
    pillow: PIL
    pillow-simd: PIL
    progressbar2: progressbar
    protobuf: google
    pycrypto: Crypto
    pycryptodome: Crypto
    pycryptodomex: Cryptodome
    pydantic: pydantic_core annotated_types
    pygobject: gi
    pyhumps: humps
    pymongo: bson gridfs
    pymupdf: fitz
    pyobjc: objc AppKit Foundation Cocoa Quartz
    pyside6: shiboken6
    pytest: pluggy py
    pywavelets: pywt
    pywin32: win32api win32com win32con win32event win32file win32gui win32process win32service pythoncom pywintypes
    requests: urllib3 certifi idna
    scikit-bio: skbio
    scikit-image: skimage numpy
    scikit-learn: sklearn numpy scipy joblib
    scikit-optimize: skopt
    scipy: numpy
    seaborn: matplotlib pandas numpy
    social-auth-app-django: social_django social_core
    social-auth-core: social_core
    sphinx: docutils pygments jinja2
    sqlmodel: sqlalchemy pydantic
    tensorflow: keras numpy
    typer: click rich
    wxpython: wx

# The names that need no import. `*` stands for any text.
builtin_names: >-
  _ abs aiter all anext any ArithmeticError ascii AssertionError AttributeError BaseException BaseExceptionGroup
  basestring bin BlockingIOError bool breakpoint BrokenPipeError BufferError bytearray bytes BytesWarning callable
  ChildProcessError chr classmethod compile complex ConnectionAbortedError ConnectionError ConnectionRefusedError
  ConnectionResetError copyright credits delattr DeprecationWarning dict dir divmod Ellipsis EncodingWarning enumerate
  EnvironmentError EOFError eval Exception ExceptionGroup exec exit False FileExistsError FileNotFoundError filter
  float FloatingPointError format frozendict frozenset FutureWarning GeneratorExit getattr globals hasattr hash help
  hex id ImportError ImportWarning IndentationError IndexError input int InterruptedError IOError IsADirectoryError
  isinstance issubclass iter KeyboardInterrupt KeyError len license list locals long LookupError map max MemoryError
  memoryview min ModuleNotFoundError NameError next None NotADirectoryError NotImplemented NotImplementedError object
  oct open ord OSError OverflowError PendingDeprecationWarning PermissionError pow print ProcessLookupError property
  PythonFinalizationError quit range raw_input RecursionError ReferenceError repr ResourceWarning reveal_type reversed
  round RuntimeError RuntimeWarning set setattr slice sorted staticmethod StopAsyncIteration StopIteration str sum
  super SyntaxError SyntaxWarning SystemError SystemExit TabError TimeoutError True tuple type TypeError
  UnboundLocalError unichr unicode UnicodeDecodeError UnicodeEncodeError UnicodeError UnicodeTranslateError
  UnicodeWarning UserWarning ValueError vars Warning WindowsError xrange ZeroDivisionError zip
