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
