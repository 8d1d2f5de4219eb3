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
