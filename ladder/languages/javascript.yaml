# JavaScript and TypeScript. docs/extending.md explains each section.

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
  discovery: npm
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
  cases: [switch_case]
  loops: {for_in_statement: right}
  header_loops: [for_statement]
  lists: [array, object, set]
  options: [object]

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
