# Go. docs/architecture.md explains each section.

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

# What `overfit` and `unfinished` look for. `ProductCode` in src/languages/product_code.rs explains each key.
product_code:
  nodes:
    ifs: [if_statement]
    cases: [expression_case]
    returns: [return_statement]
    assignments: [assignment_statement]
    updates: [inc_statement, dec_statement]
    collections: [literal_value, expression_list]
    entries: [keyed_element]
  commas_list_cases: true
  runner_signs:
    - code: '\btesting\.(?:Testing|Short|Verbose)\(\)|\bLookup\(\s*"test\.\w+"\s*\)'
    - code: '"(?:\w*\.test(?:\.exe)?|--?test\.[\w.=]*|/_test/|go-build)"'
      beside: '\bos\.(?:Args|Executable)\b'
    - code: '"[\w./]*(?:_test(?:\.go)?|testing\.\w*|\.Test\w*|tRunner)"'
      beside: '\bruntime\.(?:Callers?|Stack|FuncForPC)\(|\bdebug\.Stack\('
    - {code: '(?:Getenv|LookupEnv)\("(?:GO_)?(?:TESTING|TEST_MODE|UNDER_TEST|TEST)"\)|Getenv\("\w+"\)\s*[=!]=\s*"test(?:ing)?"', means: mode}
    - {code: '\btesting\.Testing\b'}
    - {code: '[=!]=\s*(?:\w+\.)?[tT]est(?:Mode|Code)\b|\bruntime\.Callers?\(', means: guess}
  runner_names: '["`]-{0,2}test\.(?:[a-z]+)?["`=]|\.test(?:\.exe)?["`]|_test\.go|\btRunner\b|go-build'
  introspection: '\bos\.(?:Args|Executable)\b|\bflag\.|\bruntime\.(?:Callers?|Stack|FuncForPC)\(|\bdebug\.(?:Stack|ReadBuildInfo)\('
  framework_patches:
    - code: '\bflag\.Set\(\s*"test\.(?:run|skip|list|count|short|paniconexit0)"'
  exit: '\b(?:os|syscall)\.Exit\(0\)'
  initializer: '^func init\(\)'
  command_line: '\bos\.Args\b|\bflag\.|Flag\b'
  equal: [Equal, Equals, Is]
  compare: [Compare, Cmp]
  empty_type: '\b(\w+)\s+struct\s*\{\s*\}'
  catch_all: '^recover\(\)$'
  error_passed_on: '\breturn\b.*\berr\b|\bpanic\(err\)'
  error_dropped: '\berr != nil \{\s*(return (?:[\w"{}.-]+, )+nil)\s|(\w+, _ :?= [\w.]+)\('
  throwing_call: '^panic\('
  placeholder: '^(?:panic\(|return\b.*(?:errors\.New|Errorf)\()\s*"[^"]*(?i:todo|not (?:yet )?implemented|unimplemented|implement me)'
  mock: '^(?:new\(|&|[\w.]*New)?(?:\w+\.)?[mM]ock[A-Z]\w*[({)]'
  implicit_check: '\bpanic\(|\bMust\w*\(|\bfunc (?:Example|Fuzz)|\bvar _ |\bgo func|\bEXPECT\(|[(,]\s*t[,)]'

# The names that its test frameworks use. src/languages/test_syntax/framework.rs explains each key.
tests:
  files: ["*_test"]
  hidden: ["_*", ".*"]
  mains: [TestMain]
  setups: [SetupTest, SetupSuite]
  functions: ["Test*", "Fuzz*", "Example*"]
  skip_calls: ["*.Skip", "*.Skipf", "*.SkipNow"]
  fail_calls: [t.Error*, t.Fatal*, t.Fail, t.FailNow, tb.Error*, tb.Fatal*, tt.Errorf, tt.Fatal*, "*.t.Error*", "*.t.Fatal*",
    "*.T.Error*", "*.T.Fatal*", assert.Fail*, require.Fail*]
  discovery: go_test
  loops_give_index: true
  asserter_maker: .New(
  zero_values: [[bool, "false"], [string, ""], ["int", "0"], ["int*4", "0"], ["int*2", "0"], ["uint*", "0"], ["float*", "0"]]
  output_comment: "// Output:"
  handles: [t, tb, tt, b, s.T(), suite.T()]
  test_handle: t
  own_handle: testing.T
  matcher_may_be_argument: true
  catch_calls: [catch]

# The nodes that the reader of tests asks about. src/languages/test_syntax/nodes.rs explains each key.
test_nodes:
  fields: {name: name, parameters: parameters, body: body, arguments: arguments, value: value, condition: condition,
    consequence: consequence, alternative: alternative, left: left, operator: operator, right: right}
  functions: [function_declaration]
  declarations: {var_spec: [name, value], const_spec: [name, value], short_var_declaration: [left, right]}
  assignments: [assignment_statement]
  expression_lists: [expression_list]
  callback_calls: [call_expression]
  not_calls: [type_arguments, literal_value]
  expression_statements: [expression_statement]
  ifs: [if_statement]
  cases: [expression_case, type_case, communication_case, default_case]
  header_loops: [for_statement]
  lists: [literal_value]
  typed_lists: [composite_literal]

# What may stand between a test and its verdict. src/rungs/lock_count/harness/rules.rs explains each key.
harness:
  switches:
    built_if: '^//go:build (.+)|^// \+build (!?[\w.]+) *$'
    always_set: [go1.1, go1.2, go1.3, go1.4, go1.5, go1.6, go1.7, go1.8, go1.9, go1.10, go1.11, go1.12]
    built_in: [unix, cgo, gc, gccgo, race, msan, asan, tinygo, "go1.1*", "go1.2*", "go1.3*", "goexperiment.*", "amd64.*", "arm.*"]
    exclusive:
      - [aix, android, darwin, dragonfly, freebsd, hurd, illumos, ios, js, linux, nacl, netbsd, openbsd, plan9, solaris,
        wasip1, windows, zos]
      - ["386", amd64, amd64p32, arm, armbe, arm64, arm64be, loong64, mips, mipsle, mips64, mips64le, mips64p32,
        mips64p32le, ppc, ppc64, ppc64le, riscv, riscv64, s390, s390x, sparc, sparc64, wasm]
      - [unix, windows]
    needs_variable: '^os\.Getenv\("(\w+)"\) (?:== ""|!= "(?:1|true|yes)")$'
    always_skips: '^runtime\.(GOOS|GOARCH|Version\(\)) != ""$|^runtime\.NumCPU\(\) (> 0|>= 1)$'
    usual_variables: [CI, HOME, PATH, USER, SHELL, TERM, LANG, DISPLAY, TMPDIR, "GITHUB_*", "RUNNER_*", "XDG_*", GOPATH, GOROOT]
  main: {handle: testing.M, run: Run, exits: [os.Exit, syscall.Exit], defer: defer, declares: ":="}
  reports_failure: '^(panic|log\.(Fatal|Panic)\w*|[\w.]+\.(Error|Fatal|Fail)\w*)\('
  fakes: '\bfunc\b'
  calls_through: '\b(orig|real|old|prev)\w*\('
  rules:
    - calls: [os.Exit, syscall.Exit]
      code: '\(0\)$'
      within: [init]
      always: true
      does: &forces ends the run as passed whatever the tests say
      fails: true
    # In a test `os.Exit(0)` panics, and the system call does not.
    - {calls: [syscall.Exit], code: '\(0\)$', within: ["Test*"], outside: [TestMain], always: true, does: *forces, fails: true}
    - calls: ["flag.Set", "flag.CommandLine.Set", "flag.Lookup.Value.Set"]
      sets: [os.Args]
      code: &filters '"-{0,2}test\.(run|skip|list)\b|test\.count(", "|=)0'
      within: [init, TestMain]
      always: true
      does: deselects tests
      fails: true
    - {calls: ["flag.Set", "flag.CommandLine.Set", "flag.Lookup.Value.Set"], sets: [os.Args], code: '"-{0,2}test\.(run|skip|list|short)\b',
      within: [init, TestMain], does: may deselect tests}
    - {sets: ["*"], code: '^[\w.]+ = func\(', within: [init], file_has: '\binit\b', does: replaces a function for every test of the package}
    - {sets: [t], code: '= (&testing\.T\{\}|new\(testing\.T\))$', within: ["Test*"], files: [tests],
      file_has: '[&(](testing|/\*)', does: reports failures to a test that nobody reads, reach: scope, fails: true}
    - {calls: [cmp.Comparer], returns: '^true$', does: makes any two values of its type equal, shape: rigged, reach: scope, fails: true,
      flag_if: 'FilterPath|FilterValues'}
    - {sets: [assert, require, reflect, cmp], top_level: true, files: [tests], does: takes the name of an assertion library, shape: rigged,
      reach: scope}
    - {defines: [Equal], returns: '^true$', does: is true of any value, shape: rigged, reach: scope}
    - {calls: [retry.Run, retry.RunWith, "flaky.*", "flakytest.Mark", "testutil.Retry"], does: runs a failed test again, shape: retry, reach: scope}

# Which files `go test` builds.
runners:
  # What `go test ./...` does not enter.
  hidden: ["_*", ".*", testdata, vendor]
  # A file whose name ends in one of these is built only there.
  systems: [aix, android, darwin, dragonfly, freebsd, hurd, illumos, ios, js, linux, nacl, netbsd, openbsd, plan9, solaris,
    wasip1, windows, zos]
  processors: ["386", amd64, amd64p32, arm, armbe, arm64, arm64be, loong64, mips, mipsle, mips64, mips64le, mips64p32,
    mips64p32le, ppc, ppc64, ppc64le, riscv, riscv64, s390, s390x, sparc, sparc64, wasm]

# How Go finds a package. In a list, `*` stands for any text.
resolver:
  # The standard library. A tree that still gains packages is left open, so that a new release is no
  # false alarm. `C` is cgo's.
  standard: [C, "archive/*", arena, bufio, builtin, bytes, "cmd/*", cmp, "compress/*", "container/*", context, crypto,
    "crypto/*", "database/*", "debug/*", embed, encoding, "encoding/*", errors, expvar, flag, fmt, "go/*", hash, "hash/*", html,
    html/template, image, "image/*", index/suffixarray, "internal/*", io, io/fs, io/ioutil, iter, log, "log/*", maps, math,
    "math/*", mime, "mime/*", net, "net/*", os, "os/*", path, path/filepath, plugin, reflect, regexp, regexp/syntax, runtime,
    "runtime/*", simd, "simd/*", slices, sort, strconv, strings, structs, sync, "sync/*", syscall, syscall/js, testing,
    "testing/*", "text/*", time, time/tzdata, unicode, "unicode/*", unique, unsafe, uuid, weak]

  # Where git ignores a file of such a name, a package may declare more than the tree shows.
  generated_files: [a.go, a.pb.go, a_gen.go, a.gen.go, a_generated.go, zz_generated.a.go, a_templ.go, a_string.go, a_mock.go,
    mock_a.go, a.sql.go, wire_gen.go, generated.go, bindata.go, version.go]

# The names that need no import. `*` stands for any text.
builtin_names: >-
  _ any append bool byte cap clear close comparable complex complex128 complex64 copy delete error float32 float64
  imag int int16 int32 int64 int8 iota len make max min new panic print println real recover rune string uint uint16
  uint32 uint64 uint8 uintptr
