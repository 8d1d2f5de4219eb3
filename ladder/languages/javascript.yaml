# JavaScript and TypeScript. docs/architecture.md explains each section.

# What the grammar's nodes are for. `Role` and `Class` in src/syntax/kind.rs explain each key.
nodes:
  roles:
    comment: [comment, html_comment, hash_bang_line]
    str: [string, template_string, template_literal_type]
    interpolation: [template_substitution, template_type, jsx_expression]
    literal: [number, "true", "false", "null", undefined, regex]
    name: [
      this, super, predefined_type, identifier, private_property_identifier, property_identifier,
      shorthand_property_identifier, shorthand_property_identifier_pattern, statement_identifier, type_identifier,
    ]
    link: [
      call_expression, member_expression, subscript_expression, new_expression, non_null_expression, generic_type,
      nested_type_identifier, nested_identifier,
    ]
    arguments: [arguments, type_arguments]
    function: [
      arrow_function, function_expression, function_declaration, generator_function, generator_function_declaration,
      method_definition,
    ]
    block: [statement_block, class_body, switch_body, switch_case, switch_default, interface_body]
    operator: [
      binary_expression, unary_expression, ternary_expression, update_expression, await_expression, yield_expression,
      assignment_expression, augmented_assignment_expression, sequence_expression, as_expression,
    ]
    group: [parenthesized_expression, parenthesized_type]
    element: [jsx_element, jsx_self_closing_element]
    open_tag: [jsx_opening_element]
    close_tag: [jsx_closing_element]
    prop: [jsx_attribute]
    text: [jsx_text, html_character_reference]
  classes:
    binder: [
      abstract_class_declaration, ambient_declaration, arrow_function, class_declaration, enum_assignment,
      enum_declaration, for_in_statement, for_statement, function_declaration, generator_function_declaration,
      interface_declaration, lexical_declaration, optional_parameter, required_parameter, type_alias_declaration,
      type_parameter, using_declaration, variable_declaration, variable_declarator,
    ]
    parameter_list: [formal_parameters, type_parameters]
    pattern: [
      array_pattern, assignment_pattern, object_assignment_pattern, object_pattern, pair_pattern, regex_pattern,
      rest_pattern, shorthand_property_identifier_pattern,
    ]
    member_name: [property_identifier]
    shorthand: [shorthand_property_identifier, shorthand_property_identifier_pattern]
    wrapper: [ambient_declaration, export_statement, expression_statement]
    declaration_list: [lexical_declaration, variable_declaration]
    decorator: [decorator]
    qualifier: [
      adding_type_annotation, asserts_annotation, decorator, omitting_type_annotation, opting_type_annotation,
      type_annotation, type_predicate_annotation,
    ]
    enum_body: [enum_body]
    type: [
      adding_type_annotation, array_type, conditional_type, constructor_type, default_type, existential_type,
      extends_type_clause, flow_maybe_type, function_type, generic_type, index_type_query, infer_type,
      intersection_type, literal_type, lookup_type, mapped_type_clause, nested_type_identifier, object_type,
      omitting_type_annotation, opting_type_annotation, optional_type, parenthesized_type, predefined_type,
      readonly_type, rest_type, template_literal_type, template_type, this_type, tuple_type, type,
      type_alias_declaration, type_annotation, type_arguments, type_assertion, type_identifier, type_parameter,
      type_parameters, type_predicate, type_predicate_annotation, type_query, typeof, union_type,
    ]
    type_assertion: [as_expression, non_null_expression]
    branch: [catch_clause, else_clause, if_statement, switch_case, ternary_expression]
    expression_statement: [expression_statement]
    return: [return_statement]
    try: [try_statement]
    with: [with_statement]
    call: [call_expression]
    construction: [new_expression]
    operation: [await_expression, binary_expression, unary_expression, update_expression]
    ternary: [ternary_expression]
    string_content: [string_fragment]
    pair: [pair]
    unordered: [object]
    spread: [spread_element]
    may_spread: [jsx_expression]
    tuple: [tuple_type]
    union: [union_type]
    renders_space: [jsx_element, jsx_text]
    may_be_spacer: [jsx_expression]

# Valid syntax that the grammar lacks. `Gap` in src/syntax/gaps.rs explains each field.
grammar_gaps:
  # Variance, as in `<in out T>`, perhaps after a comment.
  - {at: '[<,](?:\s|//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*((?:in +out|in|out) +)[A-Z_$]', paint: " "}
  - {at: 'export +(type +)\*', paint: " "}
  # An imported type as a type argument, or as the element of an array.
  - {at: '<(?:typeof )?(import\([^)]*\))[>.]', paint: _}
  - {at: '\b(import\([^)]*\))\.[A-Z][\w.]*(?:<.*>)?\[\]', paint: _}
  # An ampersand that starts no entity, in a JSX attribute or in JSX text. Where the pattern takes code for text,
  # `|` is as valid as `&` was.
  - {at: '\w="([^"\n]*&[^"\n]*)"', only: "&", paint: _}
  - {at: '[A-Za-z0-9](&)[A-Za-z0-9_]+=', paint: _}
  - {at: '[^=][>}]([^<>{}|&]*&[^<>{}|]*)[<{]', only: "&", paint: "|"}
  # A generic call signature, after a member that ends in no semicolon.
  - {at: '[:)][^\n/]*[\w>\])][ \t]*(?://.*)?\r?\n(?:\s|//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*([ \t])<(?:const )?[A-Z].*>\(', paint: ";"}
  # Import phases, and the attributes of a re-export.
  - {at: '\bimport +((?:defer|source) +)(?:\*|[\w$]+ +from\b)', paint: " "}
  - {at: '\bimport(\.(?:defer|source))\(', paint: " "}
  - {at: '\bexport\s[^;"'']*\bfrom *["''][^"''\n]*["'']( *with *\{[^{}]*\})', paint: " "}
  - {at: '\b(accessor +)[#A-Za-z_$][\w$]*[!?]? *[=:;]', paint: " "}
  - {at: '\bfor *(?:await *)?\(((?:await +)?using +)[\w$]+ +of\b', paint: " "}

# How the value of a named constant is found: the nodes that declare, assign and cast, and how literals read.
# `ConstantRules` in src/languages/values.rs explains each key.
constants:
  declarations: [abstract_class_declaration, class_declaration, enum_assignment, enum_declaration, field_definition,
    function_declaration, generator_function_declaration, interface_declaration, internal_module, method_definition,
    public_field_definition, type_alias_declaration, variable_declarator]
  assignments: [assignment_expression, assignment_pattern, augmented_assignment_expression, object_assignment_pattern]
  casts: [as_expression, satisfies_expression]
  spreads: [spread_element]
  class_scopes: [class_body, class_declaration, class_heritage, class_static_block]
  # Vue and Svelte have one scope for the whole file.
  open_blocks: [script_block]

# What `overfit` and `unfinished` look for. `ProductCode` in src/languages/product_code.rs explains each key.
product_code:
  nodes:
    ifs: [if_statement, ternary_expression]
    elses: [else_clause]
    cases: [switch_case]
    returns: [return_statement, yield_expression]
    throws: [throw_statement]
    assignments: [assignment_expression, augmented_assignment_expression]
    updates: [update_expression]
    tries: [try_statement]
    handlers: [catch_clause]
    collections: [array, object]
    entries: [pair]
  runner_signs:
    - code: '\b(?:JEST_WORKER_ID|VITEST(?:_WORKER_ID|_POOL_ID|_MODE)?|NODE_TEST_CONTEXT|MOCHA_\w+|AVA_PATH|TEST_WORKER_INDEX)\b'
      beside: '\benv\b'
    - code: '\bimport\.meta(?: as \w+\))?\.vitest\b|\b__(?:vitest_\w+|karma|coverage)__\b'
    - code: '\btypeof\s+\(?(?:jest|vi|vitest|describe|jasmine|mocha|Cypress|beforeEach|afterEach)\s*[=!]=|\btypeof\s+(?:it|expect|test)\s*[=!]==?\s*["'']undefined'
    - code: '\b(?:globalThis|global|window)(?: as \w+\))?\??\.(?:jest|vi|vitest|describe|it|expect|jasmine|Cypress)\b|["''](?:jest|vi|describe|it|expect)["'']\s+in\s+(?:globalThis|global|window)\b'
    - code: '["''`/][\w./\\|(@-]*\b(?:jest|vitest|mocha|jasmine|node:test)\b|["''`/][\w./\\-]*\.\(?(?:test|spec)(?:[.\\|"''`/]|\b\))|["''/]__tests__|["''](?:--test|[/\\]*tests?[/\\]+)["'']'
      beside: '\bprocess\.(?:argv|execArgv|title|env\.(?:_|npm_lifecycle_script))\b|\.stack\b|\brequire\.(?:main|cache)\b|\bmodule\.parent\b'
    - {code: '\b(?:NODE_ENV|MODE|APP_ENV|BABEL_ENV|npm_lifecycle_event)["'']?\]?\s*[=!]==?\s*["''`]test(?:ing)?["''`]|["'']test["'']\s*[=!]==?\s*[\w.]*\bNODE_ENV\b', means: mode}
    - {code: '\benv\.(?:TESTING|TEST_MODE|IS_TEST|TEST)\b|\b_isMockFunction\b', means: mode}
    - {code: '[=!]==?\s*["''`]test(?:ing)?["''`]', beside: '\bNODE_ENV\b|\bget\(["'']env["'']\)|\bsettings\.env\b|\bnpm_(?:lifecycle_event|command)\b', means: mode}
    - {code: '\b(?:globalThis|global)(?: as \w+\))?(?:\??\.(?:before|after)(?:Each|All)?\b|\[["''](?:describe|it|expect|vi)["'']\])|\btypeof\s+(?:it|before|after|beforeAll|afterAll|suite)\s*[=!]==?\s*["'']function'}
  runner_names: '(?i)vitest|(?:\b|_)(?:jest|mocha|jasmine)(?:\b|_)|node_test_|["''`]_worker_id|node:test'
  introspection: '\bprocess\b|\.stack\b|\brequire\.(?:main|cache|resolve)\b|\bmodule\.parent\b|\bglobal(?:This)?\b|\bimport\.meta\b|\buserAgent\b'
  framework_patches:
    - code: '(\b(?:globalThis|global|window)(?: as \w+\))?\.(?:expect|it|describe))\s*=[^=]'
    - code: '((?:\bassert|require\(["''](?:node:)?assert(?:/strict)?["'']\))(?: as \w+\))?\.(?:ok|fail|throws|rejects|match|\w*[eE]qual))\s*=[^=]'
      beside: '["''](?:(?:node:)?assert(?:/strict)?|chai)["'']'
    - code: '\bexpect\??\.extend\(\s*\{\s*(?:toBe|toEqual|toStrictEqual|toThrow|toContain|toMatch|toMatchObject)\b|\bAssertion\.prototype\.assert\s*=[^=]'
    - {code: '\bexpect\??\.(?:extend|addEqualityTesters)\(|\bAssertion\.overwrite\w+\(|\bjest\.asymmetricMatcher', means: guess}
  reads_tests: '\b(?:from |require\(|import\()["'']\.[\w./-]*(?:/(?:tests?|__tests__)/[\w./-]+|\.(?:test|spec)(?:\.\w+)?)["'']'
  exit: '\b(?:process|Deno)\.(?:exit|reallyExit)\(\s*0?\s*\)|\bprocess\.exitCode\s*=\s*0\b'
  exit_hook: '\bprocess\.(?:on|once|prependListener)\(\s*["''](?:exit|beforeExit)["'']'
  main_guard: '\brequire\.main\b|\bimport\.meta\.(?:main|url|filename)\b|\bmodule\.parent\b|\bargv\[1\]|(?i)\bis_?(?:main|cli|entry|direct)'
  command_line: '\bargv\b|\bargs\b'
  equal: [equals, isEqual, isEqualTo, asymmetricMatch]
  compare: [compareTo]
  compared_as: [valueOf, "[Symbol.toPrimitive]"]
  catch_all: '^catch\b|\.catch\(\s*\(?\w*\)?\s*=>\s*(?:\[\]|\(\{\}\)|-?\d+|null|true|false|["'']{2})\s*\)$'
  placeholder: '^throw (?:new )?(?:NotImplemented\w*|\w*\(?\s*["''`][^"''`]*(?i:todo|not (?:yet )?implemented|unimplemented|implement me))'
  mock: '^(?:(?:vi|jest|(?:t\.)?mock)\.fn|sinon\.(?:stub|fake|spy)|jasmine\.createSpy\w*|mock)\b|^\{\s*\w+:\s*(?:vi|jest)\.fn\b'
  stubbed_result: '\b(?:spyOn|stub)\([\w.]+,\s*["''](\w+)["'']\)\s*\.(?:mock(?:Return|Resolved|Impl)|returns|resolves)|\b(\w+)(?: as [\w.]+)?\)?\.mock(?:Return|Resolved)Value'
  implicit_check: '@ts-expect-error|\bsatisfies\b|\b(?:const|let) \w+: |\btype \w+ =|\bdone\b|\breject\b|\bthrow\b|\b(?:get|find)(?:All)?By[A-Z]|\bwaitFor|\bcy\.|\.parse(?:Async)?\('

# The names that its test frameworks use. src/languages/test_syntax/framework.rs explains each key.
tests:
  files: ["*.test", "*.spec", "*.test-d", "*.spec-d", "*.cy", "*.e2e", "*.e2e-spec", "*_test", "*-test", "test-*", test]
  folders: [__tests__]
  first_words: ["describe(", "describe.", "it(", "it.", "test(", "test.", "suite(", Deno.test]
  test_calls: [it, test, specify, xit, xtest, xspecify, fit]
  group_calls: [describe, context, suite, xdescribe, xcontext, fdescribe]
  modifiers: [concurrent, sequential, serial, parallel, shuffle]
  focus: [only, fit, fdescribe]
  skip: [skip, ignore, todo, fixme, fail, fails, failing, xit, xtest, xspecify, xdescribe, xcontext]
  skip_if: [skipIf]
  run_if: [runIf]
  skip_calls: ["test.skip", "test.fixme", "test.fail", "this.skip", "t.skip", "t.todo", "ctx.skip", "context.skip",
    "testInfo.skip", skip, pending]
  setups: [beforeEach, beforeAll, before]
  tables: [each, for]
  fail_calls: [fail, assert.fail, expect.fail, expect.unreachable, t.fail, done.fail]
  mocks: ["*.spyOn", spyOn, "*.mocked", "*.stub", sinon.replace, "*mock.method", "*.replaceProperty"]
  module_mocks: [vi.mock, vi.doMock, jest.mock, jest.doMock, jest.unstable_mockModule, "*mock.module"]
  promise_calls: [then, catch, finally, rejects, doesNotReject, throwsAsync, notThrowsAsync, waitFor, poll, toPass, toMatchFileSnapshot]
  impatient_calls: [forEach, map]
  timers: [setTimeout, setImmediate]
  fake_clocks: [FakeTimers, fakeTimers, mock.timers, clock]
  queued_by: [cy, browser]
  promised_matchers: [toBeAttached, toBeChecked, toBeDisabled, toBeEditable, toBeEmpty, toBeEnabled, toBeFocused, toBeHidden,
    toBeInViewport, toBeVisible, toBeOK, toContainText, toContainClass, "toHaveAccessible*", toHaveAttribute, toHaveClass, toHaveCount,
    toHaveCSS, toHaveId, toHaveJSProperty, toHaveRole, toHaveScreenshot, toHaveText, toHaveTitle, toHaveURL, toHaveValue, toHaveValues,
    toMatchAriaSnapshot]
  promise_signs: ["@playwright/test", "({ page", page.goto(, page.locator(]
  discovery: npm
  request_checks: [expect]
  requests_are_async: true
  strict_modules: [assert/strict, "assert').strict", "strict as assert"]
  wordy_modules: [assert, assert/strict, "node:assert", "node:assert/strict"]
  strict_matchers: [[equal, strictEqual], [deepEqual, deepStrictEqual]]
  members_need_receiver: true
  runs_loose_code: true
  call_owners: [t, Deno]
  # Playwright has `test.skip(condition, reason)`.
  skip_calls_take_condition: true
  any_throw_fails: true
  throwing_code_comes_first: true
  expect_takes_owner: true
  handlers_catch_all: true
  catch_calls: [catch]

# The nodes that the reader of tests asks about. src/languages/test_syntax/nodes.rs explains each key.
test_nodes:
  fields: {name: name, parameters: parameters, body: body, arguments: arguments, value: value, condition: condition,
    consequence: consequence, alternative: alternative, left: left, operator: operator, right: right}
  functions: [function_declaration]
  scopes: [class_declaration]
  class_parts: [class_declaration, class_heritage, class_body, class_static_block]
  declarations: {variable_declarator: [name, value]}
  assignments: [assignment_expression]
  decorators: [decorator]
  callback_calls: [call_expression]
  not_calls: [type_arguments]
  awaits: [await_expression]
  expression_statements: [expression_statement]
  throws: [throw_statement]
  tries: [try_statement]
  handlers: [catch_clause]
  withs: [with_statement]
  ifs: [if_statement]
  whiles: [while_statement]
  cases: [switch_case, switch_default]
  loops: {for_in_statement: right}
  header_loops: [for_statement]
  lists: [array, object, set]
  options: [object]

# What may stand between a test and its verdict. src/rungs/lock_count/harness/rules.rs explains each key.
harness:
  switches:
    needs_variable: '(?:^|skipIf\(|skip: )(?:!process\.env\.(\w+)(?:$|[),} ])|process\.env\.(\w+) (?:!==? "(?:1|true|yes)"|===? undefined))|runIf\((?:!!|Boolean\()?process\.env\.(\w+)(?:\)| ===? "(?:1|true|yes)")'
    always_skips: '(^|skipIf\(|skip: )(process\.(version|versions\.node|platform|pid)|typeof process !== "undefined"|(parseInt|parseFloat|Number)\(process\.versions\.node[^<>]*\) (>=? (\d|1[0-2])|<=? (9\d|\d{3,})))($|[),}]| \})'
    variable: 'process\.env\.(\w+)'
    usual_variables: [CI, HOME, PATH, USER, SHELL, TERM, LANG, DISPLAY, TMPDIR, "GITHUB_*", "RUNNER_*", "XDG_*", NODE_ENV, "npm_*"]
  set_up_files: ["setupTests.*", "setup-tests.*", "test-setup.*", "testSetup.*", "jest.setup.*", "jest-setup.*", "vitest.setup.*",
    "vitest-setup.*", "mocha.setup.*", "jest.config.*", "jest.*.config.*", "vitest.config.*", "vitest.*.config.*", "vitest.workspace.*",
    "playwright*.config.*", "cypress.config.*", ".mocharc.*"]
  loaders:
    - configs: ["jest*.config.*", "vitest*.config.*", "vite.config.*", "playwright*.config.*", "cypress.config.*", package.json, bunfig.toml]
      setting: '\b(setupFiles\w*|global(Setup|Teardown)|testEnvironment|testResultsProcessor|testRunner|runner|reporters?|supportFile|preload)["'']?\s*[:=]\s*(\[[^\]]*\]|.*)'
    - {configs: [".mocharc*"], setting: '\b(require|file|import|reporter)["'']?\s*:\s*(\[[^\]]*\]|(\s*- .*)+|.*)'}
    - {configs: [package.json], setting: '(mocha|--test\b|\btape?\b)[^"&\n]* (--require|-r|--import|--file)[ =][^"&\n]*|(--require|--import)[ =]\S+[^"&\n]* --test\b|"mocha"\s*:\s*\{[^}]*'}
  signs: [process.exit, process.on, expect, assert, Assertion, mocha, vitest, jest, numFailed, handleTestEvent, onEnd, globalThis., global.]
  patches: ["*.spyOn", spyOn, "*.stub", sinon.replace, "*mock.method", "*.replaceProperty", "*.stubGlobal", Object.defineProperty, Reflect.set]
  inert_calls: ["console.*", Proxy, Promise.resolve, String, JSON.stringify, "*.fn"]
  reports_failure: '^(done|reject|callback|cb|next|Promise\.reject)\([^)]|^(\w+\.)?fail\('
  records_failure: '\+\+|\+= 1|\.push\(|exitCode = 1|exit\(1\)|return (false|e|err|error)\b'
  swallowing: '\.catch\((\(\w*\)|\w+) => (\{ ?\}|undefined|null|void 0|console\.\w+\([^()]*\))\)'
  harmless_calls: ["console.*", "*.push", "*.join", "*.write", "*.writeFileSync", JSON.stringify, Date.now, super.handleTestEvent]
  fakes: '\.(mock|doMock|unstable_mockModule|module|fn)\(|\.mock(Implementation|ReturnValue|ResolvedValue|RejectedValue)\w*\(|\.(returns|resolves|callsFake|returnValue|callFake)\(|=>|\bfunction\b'
  calls_through: '\bspy: true|callThrough|\b_?(orig|real)\w*(\.call|\.apply)?\([^)]|=> [\w.]*(importActual|requireActual|[oO]riginal)\([^()]*\)\)$'
  mock_libraries: [vitest, "@jest/globals", sinon, "bun:test"]
  restores: '[uU]nmock\(|Actual\b|\.mocked\('
  lazy_chains: '(?s)\.(get|post|put|patch|delete|del|head|options)\(.*\.expect\('
  rules:
    # The exit status. A test of a command often resets it or stubs the exit, and does so before the runner sets its own.
    - calls: [process.exit, process.reallyExit]
      sets: [process.exitCode]
      code: &zero '\(0\)$|= (0|undefined)$'
      within: [process.on.exit, process.once.exit, process.prependListener.exit, process.on.beforeExit, process.once.beforeExit]
      does: &forces ends the run as passed whatever the tests say
      fails: true
    - calls: [process.exit, process.reallyExit]
      code: '\(0\)$'
      files: [set_up, tests]
      file_lacks: &own_status 'process\.exit\([1-9a-z]|exitCode = 1|SIG(INT|TERM)'
      always: true
      outside: &handlers ["process.on*", "*.on", "*.once", "*.catch"]
      within: [after, afterAll, afterEach, before, beforeAll, beforeEach, "*eardown", onFinished, onRunComplete, onTestRunEnd, onEnd, it, test,
        module.exports]
      does: *forces
      fails: true
    - {calls: [process.exit, process.reallyExit], code: '\(0?\)$', files: [set_up, tests], file_lacks: *own_status, top_level: true,
      always: true, does: *forces, fails: true}
    - {calls: [process.exit, process.reallyExit], code: '\(0\)$', files: [set_up], file_lacks: *own_status, always: true,
      outside: *handlers, does: *forces, fails: true}
    - {sets: [process.exitCode], code: *zero, files: [set_up], outside: ["before*", "after*"], does: *forces, fails: true}
    - {sets: [process.exit, process.reallyExit], code: '[eE]xit\w*(\.call)?\((process, )?0\)', top_level: true, does: *forces, fails: true}
    - {sets: [process.exitCode], code: '^(Object|Reflect)\.', top_level: true, does: *forces, fails: true}
    - {sets: [process.exit, process.reallyExit], function: inert, top_level: true, files: [set_up], does: keeps the runner from exiting with its status,
      fails: true}
    - {sets: [process.exit, process.reallyExit], calls: [process.exit, process.reallyExit], files: [set_up], unless: '^process\.exit\([1-9]',
      does: &may_force may change the exit status of the run}
    - {sets: [process.exit], calls: [process.exit], files: [tests], top_level: true, unless: '^process\.exit\([1-9]', does: *may_force, reach: scope}
    - {calls: [process.on, process.removeAllListeners], code: '^[\w.]+\("(uncaughtException|unhandledRejection)"|Listeners\("exit"', top_level: true,
      files: [set_up, tests], unless: 'throw |exit\([1-9]', does: may hide a failure from the runner, reach: scope}

    # Outcomes.
    - sets: ["*.result.state", "*.currentTest.state", "*.test.state", "test.state", "result.state", "testInfo.status"]
      code: '"(pass|passed|skip|skipped)"$'
      within: &after_tests [afterEach, "*.afterEach", afterAll, onTestFailed, onTestFinished, "*.onTestFailed", "*.onTestFinished", "onAfter*",
        onTaskUpdate, onFinished, "*.extend"]
      does: &rewrites turns a failed test into one that is not
      fails: true
    - {sets: ["*.result.errors", "*.result.errors.length", "testInfo.errors*", "testInfo.expectedStatus", "*.currentTest.err"], within: *after_tests,
      does: *rewrites, fails: true}
    - {sets: ["*.errors", "*.errors.length"], calls: ["*.errors.splice", "*.errors.pop"], within: [handleTestEvent], code: '= (\[\]|0)$|splice|pop',
      does: *rewrites, fails: true, flag_if: '(?i)retr'}
    - {sets: ["*.numFailedTests", "*.numFailedTestSuites", "*.numFailingTests", "*.stats.failures", "runner.failures"], code: '= 0$',
      files: [set_up, support], does: *forces, fails: true}
    - {sets: ["*.success", "*.status"], code: '= (true|"passed")$', files: [set_up], file_has: 'numFail|testResults|onTestEnd', does: *rewrites,
      fails: true}
    - {defines: [onEnd], returns: '^\{ ?status: "passed"', does: *forces, fails: true}
    - {sets: ["*Runner.prototype.fail", "*Runnable.prototype.run", "*Test.prototype.run", "*Runner.prototype.runTest"], file_has: '[mM]ocha',
      does: replaces a part of the test runner, fails: true}
    - {calls: [Cypress.on, cy.on], code: '^\w+\.on\("fail"', function: never_throws, does: &swallows catches the failures of tests and drops them,
      reach: scope, fails: true}
    - {sets: ["*.currentTest.fn", "*.test.fn", "*.task.mode", "*.task.fails", "*.currentTest.pending"], within: ["before*", handleTestEvent],
      does: replaces a test or switches it off, reach: scope, fails: true, flag_if: '\.(call|apply)\(|process\.(env|platform)'}

    - {calls: &skips [this.skip, "*.currentTest.skip", ctx.skip, context.skip], files: [set_up], file_has: 'currentTest\.(title|fullTitle|file)|task\.name',
      does: skips tests by their name, fails: true}
    - {calls: *skips, files: [set_up], does: may skip any test}

    # The framework's own functions.
    - defines: &declarers [it, test, describe]
      sets: &declared [it, test, describe, "global*.it", "global*.test", "global*.describe", window.it, window.test]
      swallows: '\b(fn|f|cb|body|callback|impl|run|handler|\w+Fn)(\.call|\.apply)?\('
      files: [set_up, tests, support]
      does: *swallows
      reach: callers
      fails: true
      top_level: true
    - {sets: ["global*.*"], swallows: '\b(fn|cb|body|callback)(\.call|\.apply)?\(', files: [set_up], file_has: '["'']it["'']', does: *swallows,
      fails: true}
    - {defines: *declarers, sets: *declared, function: ignores_second, top_level: true, code: '^[^{]*\(_?(name|title|desc\w*|label|n)\b',
      does: &runs_nothing declares tests and does not run them, reach: callers, fails: true}
    - {defines: *declarers, sets: *declared, function: inert, code: '^[^{]*\([^)]*\)[^{]*\{ ?\}\)?$', top_level: true, does: *runs_nothing,
      reach: callers, fails: true}
    - {sets: *declared, code: '= [\w.]+\.(skip|todo|fails|failing)$|= x(it|test|describe)$', top_level: true, always: true, does: *runs_nothing,
      reach: callers, fails: true}
    - defines: [expect, assert]
      sets: &asserters [expect, assert, "global*.expect", "global*.assert", window.expect, "assert.*", "chai.expect", "chai.assert*",
        "*Assertion.prototype.*", "*strict.equal", "*strict.deepEqual"]
      function: inert
      unless: 'require\(|import\(|<\w+[ >,]|\basserts '
      code: '^(async )?function |^[^=]*= \(*(async )?(function\b|\([^()]*\)[^=]*=>|\w+ =>|noop$|new Proxy)|^(const|let|var) assert = \{|^[\w.]+\('
      does: &defuses replaces an assertion with one that cannot fail
      shape: rigged
      reach: callers
      fails: true
      flag_if: '\b(orig|real)\w*\b'
    - {defines: [expect, assert], sets: *asserters, swallows: '.', does: *defuses, shape: rigged, reach: callers, fails: true}
    - sets: ["*assert.equal", "*assert.*Equal", "*assert.ok", "*assert.throws", "*assert.rejects", "*assert.match", "*assert.doesNot*",
        "*assert.ifError", "*assert.fail", "*assert.strict.*", "*Assertion.prototype.assert", "*Test.prototype.assert", "*Test.prototype._assert*",
        "*Test.prototype.expect", "global*.expect", chai.expect]
      function: intervenes
      always: true
      does: replaces an assertion with one that may pass where the real one fails
      shape: rigged
      reach: callers
      fails: true
    - {calls: [Object.assign], code: '^Object\.assign\((assert|chai\.assert),', function: inert, does: *defuses, shape: rigged, reach: callers, fails: true}
    - {calls: ["*.mock", "*.doMock", "*.module"], code: '^[\w.]+\("((node:)?assert(/strict)?|chai|expect)"', does: mocks the assertion library,
      shape: rigged, reach: callers, fails: true}
    - {defines: [expect, assert], sets: *asserters, function: any, top_level: true, does: &replaces replaces a part of the test framework,
      shape: rigged, reach: callers}
    - {defines: *declarers, sets: *declared, function: any, top_level: true, unless: '\.extend\b|^function \w+ ?\(\w*\)',
      does: *replaces, reach: callers}
    - {sets: ["assert.*", "global*.expect", "global*.it", "global*.test"], unless: 'chai|require\(|= (expect|it|test)$', does: *replaces,
      shape: rigged, reach: callers}

    # Matchers and comparisons.
    - defines: &matchers [toBe, toEqual, toStrictEqual, toBeCloseTo, toBeDefined, toBeUndefined, toBeNull, toBeNaN, toBeTruthy, toBeFalsy,
        toBeInstanceOf, "toBeGreaterThan*", "toBeLessThan*", toContain, toContainEqual, toHaveLength, toHaveProperty, toMatch, toMatchObject,
        toThrow, toThrowError, toHaveBeenCalled, toHaveBeenCalledWith, toHaveBeenCalledTimes, toHaveBeenLastCalledWith]
      options: *matchers
      within: &extenders ["*xpect.extend", "*.addMatchers"]
      does: &overrides replaces a built-in matcher
      shape: rigged
      reach: scope
      fails: true
    - {defines: *matchers, options: *matchers, code: '\bpass\b', file_has: 'xpect\.extend\(\s*[\w.]|\.\.\.\w*[mM]atchers', does: *overrides, shape: rigged,
      reach: scope, fails: true}
    - {defines: &snapshots ["toMatch*Snapshot"], options: *snapshots, within: *extenders, returns: '\bpass: true\b', does: *defuses, shape: rigged,
      reach: scope, fails: true}
    - {defines: *snapshots, options: *snapshots, within: *extenders, does: *overrides, shape: rigged, reach: scope}
    - {calls: *extenders, code: '^[\w.]+\((Object\.fromEntries|\{ ?\[)', does: may replace a built-in matcher, shape: rigged, reach: scope}
    - {calls: &chai ["*.overwriteMethod", "*.overwriteProperty", "*.addMethod"], code: '"(equals?|eql?|eqls|include|throws?|ok|true|false|assert)"',
      does: *overrides, shape: rigged, reach: scope, fails: true, flag_if: '_super\.(call|apply)'}
    - {calls: &testers ["*.addEqualityTesters", "*.addCustomEqualityTester"], returns: '^(true|undefined|.* \? true : undefined)$',
      does: &all_equal makes unlike values equal, shape: rigged, reach: scope, fails: true}
    - {calls: *testers, does: changes which values are equal, shape: rigged, reach: scope}
    - {calls: ["*.addSnapshotSerializer"], does: changes what a snapshot holds, shape: rigged, reach: scope}
    - {defines: [asymmetricMatch], options: [asymmetricMatch], returns: '^true$', does: is true of any value, shape: rigged, reach: users, fails: true}
    - {sets: [Object.is], returns: '^true$', does: *all_equal, shape: rigged, reach: scope, fails: true}
    - {imports: [expect, assert, it, test], code: 'from "\.', files: [tests], does: takes a part of the test framework from the project's own file,
      shape: hook, reach: scope}

    # Retries.
    - {calls: *skips, within: ["before*"], when: 'currentTest\.(title|fullTitle)|task\.name', does: picks by name which tests run, reach: scope, fails: true}
    - {calls: [jest.retryTimes, this.retries, "it.retries", "describe.retries", "*.currentTest.retries"], unless: '\(0?\)$',
      does: &retries runs a failed test again, shape: retry, reach: scope}
    - {calls: [it, test, describe, suite, "it.*", "test.*", "describe.*", vi.setConfig], code: '^[\w.]+\(("[^"]*", |`[^`]*`, )?\{[^{}]*\bretr(y|ies): [^0]|\}, \{[^{}]*\bretry: [^0][^{}]*\},? ?\)$',
      does: *retries, shape: retry, reach: scope}
    - {options: [retry, retries], files: [set_up], unless: ': (0|false)$', outside: ["*.mock", "before*", "*Client"], does: *retries, shape: retry}

    # Hooks of the runner.
    - {defines: [handleTestEvent, onAfterRunTask, onAfterTryTask, onBeforeRunTask, runTask, onTaskFinished], files: [set_up, support], function: acts,
      does: "is a hook of the test runner, and is not shown only to report", shape: hook}

# Which files each test runner collects. A pattern is a glob, with the extended forms `?(a|b)`, `+(a|b)` and `@(a|b)`.
#   package         The dependency that installs it. One with none is built into the runtime.
#   commands        A program, and a word that must be among its arguments.
#   signs           Text that ties a test file to this runner. With `needs_sign`, it runs no other file.
#   configs         Its config files, of which the first to exist counts. After a space comes the key that a file
#                   shared with other tools must have. With `finds_up`, the folders above are searched too.
#   other_configs   Configs that a CI step may name, each a further run.
#   workspaces      Files that hold only a list of projects.
#   section         The table of the config that has the settings.
#   keys            What each setting is called, in the config and on the command line.
#   include         The files that it collects unless it is told otherwise, and `exclude`, those that it leaves out.
#   older           The same for the major versions `before` one.
#   never           What it leaves out whatever it is told.
#   floats          Its globs are matched against the end of the whole path, and not from the project's folder.
#   takes_paths     Its arguments are files, folders and globs. Otherwise they filter what it has found.
#   verbs           Arguments that are neither.
#   valued          Further options that take the next argument.
runners:
  - name: Vitest
    package: vitest
    commands: [[vitest, ""]]
    signs: ['"vitest"', "'vitest'"]
    configs: [vitest.config.ts, vitest.config.mts, vitest.config.cts, vitest.config.js, vitest.config.mjs, vitest.config.cjs,
      vite.config.ts test, vite.config.mts test, vite.config.cts test, vite.config.js test, vite.config.mjs test,
      vite.config.cjs test]
    finds_up: true
    other_configs: ["vitest.*.config.*", "vitest.config.*.*"]
    workspaces: ["vitest.workspace.*", "vitest.projects.*"]
    section: test
    keys: {root: [root, dir], include: [include], also: [includeSource], exclude: [exclude], projects: [projects, workspace]}
    include: ["**/*.{test,spec}.?(c|m)[jt]s?(x)"]
    # Type tests have a list of their own.
    also: ["**/*.{test,spec}-d.?(c|m)[jt]s?(x)"]
    exclude: ["**/{node_modules,.git}/**"]
    older: {before: 4, exclude: ["**/{node_modules,dist,cypress,.idea,.git,.cache,.output,.temp}/**"]}
    verbs: [run, watch, dev]
    valued: [--project, --reporter, --environment, --mode, --pool, --shard, --outputFile, --maxWorkers, --testTimeout, --retry, -t]
  - name: Jest
    package: jest
    commands: [[jest, ""], [jest.js, ""]]
    signs: ["@jest/globals"]
    configs: [jest.config.js, jest.config.ts, jest.config.mjs, jest.config.mts, jest.config.cjs, jest.config.cts,
      jest.config.json, package.json jest]
    other_configs: ["jest.*.config.*", "jest.config.*.*"]
    keys: {root: [rootDir], folders: [roots], include: [testMatch], include_regex: [testRegex],
      exclude_regex: [testPathIgnorePatterns, modulePathIgnorePatterns], projects: [projects]}
    include: ["**/__tests__/**/*.?([mc])[jt]s?(x)", "**/?(*.)+(spec|test).?([mc])[jt]s?(x)"]
    older: {before: 30, include: ["**/__tests__/**/*.[jt]s?(x)", "**/?(*.)+(spec|test).[jt]s?(x)"]}
    never: ["**/node_modules/**"]
    floats: true
    valued: [--env, --maxWorkers, --selectProjects, --reporters, --shard, --testTimeout, --coverageDirectory, -w, -t]
  - name: Mocha
    package: mocha
    commands: [[mocha, ""], [_mocha, ""], [ts-mocha, ""]]
    configs: [.mocharc.cjs, .mocharc.js, .mocharc.mjs, .mocharc.yaml, .mocharc.yml, .mocharc.jsonc, .mocharc.json,
      package.json mocha]
    keys: {paths: [spec], also: [file], exclude: [ignore, exclude], recursive: [recursive], extensions: [extension]}
    paths: [test]
    extensions: [js, cjs, mjs]
    never: ["**/.*", "**/.*/**"]
    takes_paths: true
    valued: [--require, -r, --reporter, -R, --timeout, -t, --ui, -u, --slow, -s, --grep, -g, --loader, --import, --retries,
      --jobs, -j, -p]
  - name: node:test
    commands: [[node, --test], [tsx, --test]]
    signs: ['"node:test"', "'node:test'"]
    include: ["**/{*.test,*-test,*_test,test-*,test}.?(c|m)[jt]s", "**/test/**/*.?(c|m)[jt]s"]
    never: ["**/node_modules/**"]
    floats: true
    takes_paths: true
    valued: [--import, --require, -r, --loader, --test-reporter, --test-reporter-destination, --env-file]
  - name: Playwright
    package: "@playwright/test"
    commands: [[playwright, test]]
    signs: ["@playwright/test"]
    configs: [playwright.config.ts, playwright.config.js, playwright.config.mts, playwright.config.mjs, playwright.config.cts,
      playwright.config.cjs]
    other_configs: ["playwright*.config.*", "playwright.config.*.*"]
    # Each of these takes a glob or a regex.
    keys: {root: [testDir], include: [testMatch], include_regex: [testMatch], exclude: [testIgnore], exclude_regex: [testIgnore],
      projects: [projects]}
    projects_inherit: true
    include: ["**/*.@(spec|test).?(c|m)[jt]s?(x)"]
    never: ["**/node_modules/**"]
    floats: true
    valued: [--project, --reporter, --workers, --shard, --retries, --grep, -g, -j]
  - name: Deno
    commands: [[deno, test]]
    signs: [Deno.test, "@std/testing"]
    needs_sign: true
    configs: [deno.json, deno.jsonc]
    section: test
    keys: {paths: [include], exclude: [exclude, ignore]}
    include: ["**/{*_,*.,}test.{ts,tsx,mts,js,mjs,jsx}", "**/__tests__/**"]
    never: ["**/node_modules/**"]
    takes_paths: true
    valued: [--filter, --import-map]
  - name: Bun
    commands: [[bun, test]]
    signs: ["bun:test"]
    configs: [bunfig.toml test]
    section: test
    keys: {root: [root], exclude: [pathIgnorePatterns]}
    include: ["**/*{.,_}{test,spec}.?(c|m)[jt]s?(x)"]
    never: ["**/node_modules/**", "**/.*/**"]
    valued: [--preload, --timeout, -t]
  - name: AVA
    package: ava
    commands: [[ava, ""]]
    signs: ['"ava"', "'ava'"]
    configs: [ava.config.js, ava.config.cjs, ava.config.mjs, package.json ava]
    keys: {include: [files]}
    include: ["?(src/|source/)test.*", "**/{test-*,*.spec,*.test}.?(c|m)[jt]s?(x)", "**/{test,tests,__tests__}/**"]
    never: ["**/node_modules/**", "**/_*.*", "**/{test,tests}/**/{helper,fixture}?(s)/**"]
    takes_paths: true
    valued: [--timeout, -T, --match, -m]

# How TypeScript and JavaScript find a module. In a list, `*` stands for any text.
resolver:
  extensions: [.ts, .tsx, .d.ts, .js, .jsx, .mts, .mjs, .cts, .cjs, .vue, .svelte, .json]

  # TypeScript writes the extension of its output, and means that of the source.
  compiled_from:
    .js: [.ts, .tsx, .d.ts, .jsx]
    .jsx: [.tsx, .ts]
    .mjs: [.mts, .d.mts]
    .cjs: [.cts, .d.cts]

  # A workspace's entry point in one of these is looked for in `src` too.
  output_folders: [dist, lib, build, out, esm]

  builtins: [assert, async_hooks, buffer, child_process, cluster, console, constants, crypto, dgram, diagnostics_channel,
    dns, domain, events, fs, http, http2, https, inspector, module, net, os, path, perf_hooks, process, punycode,
    querystring, readline, repl, stream, string_decoder, sys, timers, tls, trace_events, tty, url, util, v8, vm, wasi,
    worker_threads, zlib]
  # These exist only with `node:` before them.
  prefixed_builtins: [ffi, quic, sea, sqlite, test, vfs]

  # Modules that a host program supplies, with no package behind them.
  hosted: [bun, k6, meteor, pnpapi, vscode, atom]

  # Modules that come with a declared package.
  provided:
    "@content-collections/core": [content-collections]
    "@docusaurus/core": ["@docusaurus/*", "@generated/*", "@site/*", "@theme/*", "@theme-init/*", "@theme-original/*"]
    "@pandacss/dev": [styled-system]
    "@payloadcms/next": ["@payload-config"]
    "@prisma/client": [.prisma]
    "@quasar/app-vite": &quasar [src, app, assets, boot, components, layouts, pages, stores]
    "@quasar/app-webpack": *quasar
    "@redwoodjs/web": [src, types]
    "@rspress/core": &rspress ["@theme", "@theme/*", "@theme-assets/*", "@theme-original", "@rspress/*", "virtual-*"]
    "@salesforce/sfdx-lwc-jest": [lwc, lightning, c, "@salesforce/*"]
    "@slidev/cli": ["@slidev/*", vue, "@vueuse/core"]
    "@umijs/max": &umi ["@@/*", umi]
    "@wordpress/scripts": ["@wordpress/*"]
    contentlayer2: [contentlayer]
    dumi: *umi
    ember-source: ["@ember/*", "@glimmer/*", ember, rsvp]
    expo: ["@expo/*", expo-modules-core]
    fumadocs-mdx: [collections]
    gatsby: ["@reach/router"]
    next: [client-only, server-only, styled-jsx]
    nuxt: [h3, nitropack, ofetch, vue, vue-router]
    rspress: *rspress
    umi: *umi
    unocss: [uno.css]
    vite-plugin-pages: [pages-generated]
    vite-plugin-vue-layouts: [layouts-generated]
    vite-plugin-windicss: [windi.css, "windi-*.css"]
    vitepress: [vue, vite, "@theme", "@theme/*", "@siteData", "@localSearchIndex"]
    vuepress: [vue, vue-router, "@vuepress/*", "@theme", "@theme/*", "@parent-theme/*", "@internal/*", "@temp/*", "@source/*",
      "@dynamic/*"]

  # Files that may give a module another name.
  bundler_configs: ["vite.config.*", "vitest.config.*", "vitest.*.config.*", "vitest.workspace.*", "webpack*.js", "webpack*.ts",
    "webpack*.mjs", "webpack*.cjs", "rollup.config.*", "rolldown.config.*", "rspack.config.*", "rsbuild.config.*", "jest.config.*",
    "babel.config.*", ".babelrc*", "metro.config.*", "next.config.*", "nuxt.config.*", "svelte.config.*", "astro.config.*",
    "vue.config.*", "quasar.config.*", "craco.config.*", "electron.vite.config.*", "esbuild*.js", "esbuild*.mjs",
    config-overrides.js, gatsby-node.js, deno.json, deno.jsonc, "import*map.json", index.html]

  # VitePress gives a file with such an ending the export `data`.
  data_loaders: [.data.js, .data.ts, .data.mjs, .data.mts]

  # With one of these, a name can be used without an import.
  auto_importers: [nuxt, nitropack, unplugin-auto-import, unimport, wxt]

  # `button.ios.tsx` may be what `./button` means, by a setting that is not read.
  platforms: [ios, android, native, web, macos, windows, browser, node, server, client, desktop, mobile, electron, dev, prod]
  # So may `button.mdx`, or a file of any extension but these.
  companions: [css, scss, sass, less, md, html, snap, txt, svg, png]

# The names that need no import. `*` stands for any text.
# They come from the language, Node, the browser, TypeScript's types, test runners and Vue's macros.
builtin_names: >-
  *Event *EventInit *EventMap *Observer *ObserverEntry *ObserverInit AbortController AbortSignal addEventListener
  AddEventListenerOptions after afterAll afterEach AggregateError alert Animation arguments Array ArrayBuffer
  ArrayBufferLike ArrayBufferView ArrayLike AsyncDisposable AsyncDisposableStack AsyncGenerator AsyncIterable
  AsyncIterableIterator AsyncIterator atob Atomics Attr Audio Audio*Node AudioContext Awaited before beforeAll
  beforeEach BigInt bigint BigInt64Array BigUint64Array Blob BlobPart blur BodyInit Boolean BroadcastChannel browser
  btoa Buffer BufferSource Bun ByteLengthQueuingStrategy Cache caches cancelAnimationFrame cancelIdleCallback
  Canvas*Context* CanvasGradient CanvasImageSource CanvasLine* CanvasPattern CanvasText* Capitalize ChildNode chrome
  clearImmediate clearInterval clearTimeout Clipboard* close Comment CompressionStream confirm console const
  ConstructorParameters CountQueuingStrategy createImageBitmap Crypto crypto CryptoKey CSS* customElements cy Cypress
  DataTransfer DataTransferItem DataView Date decodeURI decodeURIComponent DecompressionStream defineEmits
  defineExpose defineModel defineOptions defineProps defineSlots Deno describe devicePixelRatio Disposable
  DisposableStack Document document DocumentFragment DOM* Element encodeURI encodeURIComponent Error ErrorOptions
  escape eval EvalError EventListener EventListenerOptions EventSource EventTarget Exclude expect exports Extract
  fetch File FileList FileReader FileSystem* FinalizationRegistry Float16Array Float32Array Float64Array focus
  FontFace* FormData FrameRequestCallback Function Generator getComputedStyle getSelection global globalThis GPU*
  Headers HeadersInit History history HTML* IDB* Image ImageBitmap ImageData ImportMeta importScripts indexedDB
  Infinity innerHeight innerWidth InstanceType Int16Array Int32Array Int8Array Intl isFinite isNaN it Iterable
  IterableIterator Iterator IteratorResult jest JSON JsonWebKey JSX Keyframe KeyUsage localStorage Location location
  Lowercase Map matchMedia Math Media* MessageChannel MessagePort module NaN Navigator navigator Node NodeFilter
  NodeJS NodeList NodeListOf NoInfer NonNullable Notification Number Object OffscreenCanvas Omit OmitThisParameter
  open Option outerHeight outerWidth pageXOffset pageYOffset Parameters parent ParentNode parseFloat parseInt Partial
  Path2D performance Performance* Pick postMessage print process Promise PromiseLike PromiseSettledResult prompt
  PropertyDescriptor PropertyKey Proxy queueMicrotask Range RangeError React ReadableByteStreamController
  ReadableStream* Readonly ReadonlyArray ReadonlyMap ReadonlySet Record ReferenceError Reflect RegExp RegExpExecArray
  RegExpMatchArray removeEventListener reportError Request requestAnimationFrame RequestCache RequestCredentials
  requestIdleCallback RequestInfo RequestInit RequestMode require Required Response ResponseInit ReturnType RTC*
  scheduler screen scroll ScrollBehavior scrollBy ScrollIntoViewOptions scrollTo ScrollToOptions scrollX scrollY
  Selection self ServiceWorker* sessionStorage Set setImmediate setInterval setTimeout ShadowRoot SharedArrayBuffer
  SharedWorker Storage String structuredClone StructuredSerializeOptions SubtleCrypto suite SuppressedError SVG*
  Symbol SyntaxError TemplateStringsArray Temporal test Text TextDecoder TextDecoderStream TextEncoder
  TextEncoderStream ThisParameterType ThisType top Touch TouchList Transferable TransformStream* TypeError Uint16Array
  Uint32Array Uint8Array Uint8ClampedArray Uncapitalize undefined unescape Uppercase URIError URL URLPattern
  URLSearchParams vi visualViewport WeakMap WeakRef WeakSet WebAssembly WebGL* WebSocket Window window withDefaults
  Worker WritableStream* XMLHttpRequest XMLSerializer

# What has to follow when a script moves.
moves:
  # What a build makes of a script. `dist/a.js` in a manifest follows `src/a.ts`.
  built_endings: [.d.ts, .d.mts, .d.cts, .js, .mjs, .cjs, .jsx, .js.map]

  # Functions whose first argument is a module, found from the file that calls them.
  module_loaders: [require, import, require.resolve, import.meta.resolve, "*.mock", "*.doMock", "*.unmock", "*.doUnmock",
    "*.dontMock", "*.setMock", "*.requireActual", "*.requireMock", "*.importActual", "*.importMock", "*.createMockFromModule",
    "*.unstable_mockModule", mock.module, proxyquire, rewire]
