# Python. docs/extending.md explains each section.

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
  mocks: [patch, "*mock.patch", mocker.patch, "*patch.object", "*monkeypatch.setattr"]
  discovery: pytest
  redefinition_replaces: true
  marks_are_values: true
  matcher_may_be_argument: true

# The nodes that the reader of tests asks about. src/languages/test_syntax/nodes.rs explains each key.
test_nodes:
  fields: {name: name, parameters: parameters, body: body, arguments: arguments, value: value, condition: condition,
    consequence: consequence, alternative: alternative, left: left, operator: operator, right: right}
  functions: [function_definition]
  method_owners: [class_definition]
  scopes: [class_definition]
  class_parts: [class_definition, class_pattern]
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
