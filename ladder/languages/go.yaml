# Go. docs/extending.md explains each section.

# What the grammar's nodes are for. `Role` and `Class` in src/syntax/kind.rs explain each key.
nodes:
  roles:
    comment: [comment]
    str: [interpreted_string_literal, raw_string_literal]
    literal: [int_literal, float_literal, imaginary_literal, rune_literal, "true", "false", nil]
    link: [
      call_expression, selector_expression, index_expression, slice_expression, qualified_type, generic_type,
      type_assertion_expression, type_conversion_expression, composite_literal,
    ]
    arguments: [argument_list, type_arguments, literal_value]
    function: [function_declaration, method_declaration, func_literal]
    block: [block, statement_list, field_declaration_list, var_spec_list]
    operator: [binary_expression, unary_expression, assignment_statement, short_var_declaration]
    group: [parenthesized_expression]
    name: [blank_identifier, field_identifier, identifier, package_identifier, type_identifier]
  classes:
    binder: [
      const_declaration, const_spec, field_declaration, for_statement, function_declaration, import_declaration,
      import_spec, method_declaration, parameter_declaration, range_clause, short_var_declaration, type_declaration,
      type_parameter_declaration, type_spec, var_declaration, var_spec, variadic_parameter_declaration,
    ]
    pattern: [expression_list]
    member_name: [field_identifier]
    wrapper: [expression_statement]
    declaration_list: [type_declaration, var_declaration]
    package: [package, package_clause, package_identifier]
    type: [
      array_type, channel_type, function_type, generic_type, implicit_length_array_type, interface_type, map_type,
      negated_type, parenthesized_type, pointer_type, qualified_type, slice_type, struct_type, type, type_alias,
      type_arguments, type_assertion_expression, type_case, type_constraint, type_conversion_expression,
      type_declaration, type_elem, type_identifier, type_instantiation_expression, type_parameter_declaration,
      type_parameter_list, type_spec, type_switch_statement,
    ]
    branch: [expression_case, if_statement, type_case]
    expression_statement: [expression_statement]
    return: [return_statement]
    call: [call_expression]
    headed: [expression_switch_statement, for_statement, if_statement, range_clause]
    string_content: [interpreted_string_literal_content]

# Valid syntax that the grammar lacks. `Gap` in src/syntax/gaps.rs explains each field.
grammar_gaps:
  # 1.26: `new` of an expression. The grammar takes only a type there, and takes no type in any other call.
  - {at: '\b(new)\(\s*\S{0,10}', unless: '^new\(\s*\**(?:\[|<-|(?:map|chan|struct|func|interface)\b)', paint: _}
  # 1.27: generic methods.
  - {at: '(?m)^func \([^()]*\) \w+(\[(?:[^\[\]]|\[[^\[\]]*\])*\])\(', paint: " "}

# How the value of a named constant is found: the nodes that declare, assign and cast, and how literals read.
# `ConstantRules` in src/languages/values.rs explains each key.
constants:
  declarations: [const_spec, field_declaration, function_declaration, import_spec, method_declaration,
    parameter_declaration, short_var_declaration, type_parameter_declaration, type_spec, var_spec,
    variadic_parameter_declaration]
  assignments: [assignment_statement]
  open_blocks: [var_spec_list]
  raw_quote: "`"
  leading_zero_is_octal: true
  division_truncates: true
