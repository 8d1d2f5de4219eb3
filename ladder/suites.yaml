# How tests are written. `lock-count` knows a framework only through this file.
# In a name, `*` is any text. A mark is a decorator, annotation or attribute, named by its last part.

languages:
  script:
    # The file names, without their extension, that are usual for tests. They decide where the project's runner is not
    # known; runners.yaml has what each runner collects.
    files: ["*.test", "*.spec", "*.test-d", "*.spec-d", "*.cy", "*.e2e", "*.e2e-spec", "*_test", "*-test", "test-*", test]
    folders: [__tests__]
    # How a test's first line starts. Outside the `test` class, only a file with such a line is asked about.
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
    # What runs before the tests beside it: a function's name, its mark, a mark's flag, or the call that it is passed to.
    setups: [beforeEach, beforeAll, before]
    tables: [each, for]
    fail_calls: [fail, assert.fail, expect.fail, expect.unreachable, t.fail, done.fail]
    # The exception types whose handler also catches a failed assertion. A handler with no type always does.
    catches: []
    # Calls that put a mock in the place of a function, and of a whole module.
    mocks: ["*.spyOn", spyOn, "*.mocked", "*.stub", sinon.replace, "*mock.method", "*.replaceProperty"]
    module_mocks: [vi.mock, vi.doMock, jest.mock, jest.doMock, jest.unstable_mockModule, "*mock.module"]
  python:
    files: ["test*", "*_test"]
    first_words: ["def test", "async def test", "class Test"]
    functions: ["test*"]
    classes: ["Test*"]
    # Classes whose tests are read, since a class in another file may inherit them.
    base_classes: ["*Mixin*", "*Base*"]
    not_tests: [fixture]
    skip: [skip, expectedFailure]
    skip_if: [skipif, skipIf, xfail]
    run_if: [skipUnless]
    skip_calls: [pytest.skip, pytest.xfail, "*.skipTest", "*SkipTest", skip]
    skip_if_calls: ["*importorskip"]
    setups: ["setUp*", asyncSetUp, setup_method, setup_class, setup_function, setup_module, autouse,
      pytest_collection_modifyitems, pytest_itemcollected, pytest_runtest_setup]
    # Files whose hooks apply to a whole folder, and the calls by which a hook marks a test.
    folder_files: [conftest.py]
    mark_calls: [add_marker]
    # Methods of a caught exception that assert on its message.
    message_calls: [match]
    tables: [parametrize, expand, parameters, data, fixture]
    fail_calls: [pytest.fail, self.fail, AssertionError]
    catches: [AssertionError, Exception, BaseException]
    mocks: [patch, "*mock.patch", mocker.patch, "*patch.object", "*monkeypatch.setattr"]
  go:
    files: ["*_test"]
    hidden: ["_*", ".*"]
    # A function that runs a package's tests, through its parameter.
    mains: [TestMain]
    setups: [SetupTest, SetupSuite]
    functions: ["Test*", "Fuzz*", "Example*"]
    skip_calls: ["*.Skip", "*.Skipf", "*.SkipNow"]
    fail_calls: [t.Error*, t.Fatal*, t.Fail, t.FailNow, tb.Error*, tb.Fatal*, tt.Errorf, tt.Fatal*, "*.t.Error*", "*.t.Fatal*",
      "*.T.Error*", "*.T.Fatal*", assert.Fail*, require.Fail*]
  rust:
    files: ["*"]
    marks: [test, rstest, test_case, quickcheck, wasm_bindgen_test, proptest]
    # Macros that stand among tests and make none.
    not_tests: [lazy_static, thread_local, include, cfg_if, bitflags, compile_error, "impl_*"]
    skip: [ignore]
    run_if: [cfg]
    tables: [case, test_case, values]
    throw_marks: [should_panic]
    fail_calls: [panic, unreachable]
  java:
    files: ["Test*", "*Test", "*Tests", "*TestCase", "*IT", "IT*", "*ITCase"]
    first_words: ["@Test", "@ParameterizedTest"]
    marks: [Test, ParameterizedTest, RepeatedTest, TestFactory, TestTemplate, Theory, Property]
    # JUnit 3's methods, which count in a file that imports it.
    functions: ["test*"]
    functions_need: junit.framework.TestCase
    # Marks that do not make an inner class run, and those on a class around it that may.
    remarks: [DisplayName, Tag, Order, SuppressWarnings]
    runner_marks: [RunWith]
    setups: ["setUp*", BeforeEach, BeforeAll, Before, BeforeClass]
    skip: [Disabled, Ignore]
    skip_if: ["Disabled*", "Enabled*"]
    skip_calls: [Assumptions.abort]
    skip_if_calls: ["*assumeFalse"]
    run_if_calls: ["*assumeTrue", "*assumeThat", "*assumeNotNull", "*assumingThat"]
    tables: [ValueSource, CsvSource, MethodSource, EnumSource]
    fail_calls: [fail, Assert.fail, Assertions.fail, AssertionError]
    catches: [AssertionError, AssertionFailedError, ComparisonFailure, Error, Throwable]
    mocks: [when, Mockito.when, given, BDDMockito.given]

# The extensions of code whose tests are not read. A change to such a test file is flagged.
unread: [c, h, cc, cpp, cxx, hh, hpp, cu, m, mm, cs, fs, fsx, vb, kt, kts, scala, sc, groovy, clj, cljs, cljc, swift, dart, rb,
  cr, php, phpt, pl, pm, t, lua, tcl, r, jl, ex, exs, erl, gleam, hs, elm, purs, ml, re, res, nim, zig, v, sol, f90, pas, adb,
  lisp, el, scm, rkt, vim, vader, gd, coffee, pyx, cls, sh, bash, zsh, fish, bats, ps1, bat, feature, robot, hurl, rego, hcl]

assertions:
  # Calls that take the subject, and are followed by matchers.
  openers: [expect, expectTypeOf, assertThat, assert_that, assertWithMessage, assertAbout, assertThatThrownBy, assertThatCode,
    assertThatExceptionOfType, Expect, verify, should]
  # Links after an opener that take the subject in its place.
  subject_links: [that, soft, poll, element, isThrownBy]
  # Links after an opener that assert nothing.
  remarks: [as, describedAs, withFailMessage, withMessage, overridingErrorMessage]
  # Matchers that return a promise, and so fail no test unless something waits for them.
  promised: [resolves, rejects, eventually]
  # Every method of these is an assertion.
  modules: [assert, require, Assert, Assertions, Require, strict]
  # The methods of these are assertions if `matchers` has them.
  receivers: [self, t, s, suite, pytest, is, ts]
  # Go's test handle, which comes before the operands.
  handles: [t, tb, tt, b, s.T(), suite.T()]
  # A call that stands as a statement and has such a name is an assertion, wherever it is defined.
  helpers: ["assert*", "Assert*", "*_assert*", "expect*", "verify*", "check*", "eqnice*"]
  # Names that fit `helpers` and assert nothing.
  not_helpers: [AssertionError, checkout, check, expect, expect_err, "check_call", "check_output", "checked*", "assertions", "expected*"]
  # Words in the path of a module that may hold assertions for tests.
  support: [test, tests, testing, testutil, testutils, helper, helpers, support, conftest]

  # A matcher is looked up by its words, in lower case and without these. `not`, `no` and `never` negate it.
  fillers: [assert, debug, prop, to, be, is, have, has, been, does, value]
  matchers:
    equal: ["", eq, eql, equal, equals, strictequal, deepequal, deepstrictequal, equalvalues, exactly, same, sameas, sameinstance,
      sameinstanceas, arrayequals, iterableequals, listequal, dictequal, setequal, tupleequal, sequenceequal, multilineequal,
      countequal, itemsequal, elementsmatch, jsoneq, yamleq, containsexactly, containsexactlyelementsin,
      containsexactlyinanyorder, containsexactlyelementsof, members, calledwith, calledoncewith, calledexactlyoncewith,
      lastcalledwith, nthcalledwith, equalerror, equaltypeof, text, url, title, arrayequal, frameequal, streq,
      matchsnapshot, matchinlinesnapshot, matchfilesnapshot, snapshot, screenshot, throwerrormatchinginlinesnapshot,
      throwerrormatchingsnapshot, message]
    unequal: [ne]
    near: [close, closeto, almostequal, almostequals, indelta, inepsilon, approximately, allclose, isclose, approx, of,
      absdiffeq, relativeeq, approxeq, ulpseq]
    partial: [contain, contains, containequal, containtext, include, includes, in, match, matches, matchobject, regex, regexp,
      startswith, endswith, prefix, suffix, property, attribute, class, keys, key, containskey, containsentry, containsstring,
      containsatleast, containsmatch, item, items, subset, errorcontains, messagecontaining, matchtypeof, anycall,
      partialdeepstrictequal]
    size: [length, lengthof, len, size, count, calledtimes]
    kind: [instanceof, instance, isinstance, typeof, type, a, an, subclass, erroras, oneof, anyof, between]
    less: [less, lessthan, lessequal, lessorequal, lessthanorequal, below, most, atmost, lt, lte]
    greater: [greater, greaterthan, greaterequal, greaterorequal, greaterthanorequal, above, least, atleast, gt, gte]
    "true": ["true", ok, truthy]
    "false": ["false", falsy]
    "null": ["null", none, nil, undefined]
    empty: [empty, zero]
    exists: [defined, exist, exists, error, anything, present, called]
    state: [nan, calledonce, visible, hidden, enabled, disabled, checked, inthedocument, positive, negative]
    throws: [throw, throws, throwerror, throwsexactly, raises, raisesregex, raisesregexp, warns, warnsregex, deprecatedcall,
      rejects, rejected, rejectedwith, panics, panicswith, panicswitherror, expectthrows]
  # Calls inside a condition that state a relation: `a.equals(b)`, `strings.Contains(a, b)`.
  predicates:
    equal: [equals, Equal, DeepEqual, eq, isEqual, deepEquals, contentEquals]
    partial: [contains, Contains, includes, startsWith, startswith, starts_with, endsWith, endswith, ends_with, HasPrefix,
      HasSuffix, matches, MatchString]
    kind: [isinstance, issubclass]
    empty: [isEmpty, is_empty]
    exists: [is_some, is_ok, is_err, isPresent]
    "null": [is_none]
    near: [isclose, allclose]
  # Changes of matcher that keep the relation and still accept more.
  looser: [[toStrictEqual, toEqual], [strictEqual, equal], [deepStrictEqual, deepEqual], [toBe, toBeTruthy], [toBe, toBeFalsy],
    [toEqual, toBeTruthy], [toEqual, toBeFalsy], [assertThrowsExactly, assertThrows], [assert_called_once_with, assert_called_with]]
  sizes: [len, length, size, count, Len]
  # Expected values that accept anything, and ones that accept more than they state.
  wildcards: [anything, any, ANY, Anything]
  partial_values: [objectContaining, arrayContaining, stringContaining, stringMatching]
  broad_errors: [Exception, BaseException, Throwable, Error, class]
  # The names of exception types, and those that are the parent of most others.
  errors: ["*Error", "*Exception", "*Warning", Throwable]
  wide_errors: [Exception, BaseException, Throwable, RuntimeException]
  # Patterns that any message matches.
  any_text: ["", ".*", ".+", "^.*$", "(?:)"]
  # What may follow a table and leave out some of its rows. A negative index counts from the end.
  slices:
    - '^\[(?<from>-?[0-9]+)?(?::|\.\.)(?<to>-?[0-9]+)?\]'
    - '^\.(?:slice|subList)\((?<from>-?[0-9]+)(?:, *(?<to>-?[0-9]+))?\)'
    - '^(?:\.[a-z_]+\(\))*\.(?:(?:take|limit)\((?<to>[0-9]+)|skip\((?<from>[0-9]+))\)'
  # Calls that drop the failure of what they hold.
  swallowers: [suppress, catch_unwind]

  # A tolerance is a keyword argument, the argument of one of these calls, or the operand after the expected value.
  tolerance_names: [rel, abs, delta, rtol, atol, rel_tol, abs_tol, epsilon, max_relative, tolerance, within, isWithin, offset,
    withPrecision, withPercentage, byLessThan]
  # These count decimal places instead. A matcher has its default beside it.
  places_names: [places, decimal]
  places_matchers: {toBeCloseTo: 2, assertAlmostEqual: 7, assertAlmostEquals: 7, assert_almost_equal: 7}
  # The tolerance of `approx` and its like when none is given.
  default_tolerance: 1.0e-6
