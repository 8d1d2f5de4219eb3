# The words that assertions use in every language. Each language's own frameworks are in languages/NAME.yaml.
# In a name, `*` is any text.

# The extensions of code whose tests are not read. A change to such a test file is flagged.
unread: [c, h, cc, cpp, cxx, hh, hpp, cu, m, mm, fs, fsx, vb, kts, scala, sc, groovy, clj, cljs, cljc, swift, dart,
  cr, phpt, pl, pm, t, lua, tcl, r, jl, ex, exs, erl, gleam, hs, elm, purs, ml, re, res, nim, zig, v, sol, f90, pas, adb,
  lisp, el, scm, rkt, vim, vader, gd, coffee, pyx, cls, sh, bash, zsh, fish, bats, ps1, bat, feature, robot, hurl, rego, hcl]

# Methods that a test calls by the name of their class.
constructors: [__init__, constructor, initialize, __construct]

# A mark of a function, or a statement that it always runs, which says that it is deprecated.
deprecation: '^(@|#?\[)?(\w+\.)*([dD]eprecated|Obsolete)\b|^@?((warnings\.)?warn|trigger_error)\([\s\S]*(Deprecat|DEPRECATED|RemovedIn)|^trigger_deprecation\('

# A source file that loses one of these names has not lost what a test with that name was about.
generic_names: [new, New, get, set, len, length, size, iter, map, filter, next, str, string, String, int, list, dict, name, value, data,
  type, key, keys, values, items, path, args, error, err, Error, result, stdout, stderr, unwrap, clone, into, from, toString, to_string,
  format, join, push, append, self, this, Some, None, java, util, test, assert]

assertions:
  # Calls that take the subject, and are followed by matchers.
  openers: [expect, expectTypeOf, assertThat, assert_that, assertWithMessage, assertAbout, assertThatThrownBy, assertThatCode,
    assertThatExceptionOfType, "assertThat*Exception", assertFailure, Expect, verify, should, is_expected, expect_any_instance_of]
  # Those that expect their subject to throw.
  catching_openers: [assertThatThrownBy, assertFailure, "assertThat*Exception", assertThatExceptionOfType]
  # Links after an opener that take the subject in its place.
  subject_links: [that, soft, poll, element, isThrownBy]
  # Links after an opener that assert nothing.
  remarks: [as, As, describedAs, withFailMessage, withMessage, overridingErrorMessage]
  # Links that only make an assertion read well. Any other before a matcher changes what that accepts.
  chain_words: [to, be, been, is, that, which, and, has, have, with, at, of, same, but, does, still, also, a, an, the, it, all, deep]
  # How the unknown ones are named that are matchers themselves, and those among them that only lead to a part of the subject.
  matcher_shapes: ["is*", "has*", "contains*", "doesNot*", "startsWith*", "endsWith*", "*Match", "*Satisfy", "satisfies*", returns, "toBe*",
    "toHave*"]
  navigations: ["*That"]
  # The words before a constraint that say of how many elements it is to hold.
  constraint_qualifiers: [All, Some, None, One]
  # Names that show an argument to be the message of a failure.
  message_names: ["*msg*", "*Msg*", "*essage*", "*escription*", because, reason, verbose, obj, toString, ToString, name, "*Name"]
  # Links that give the subject of the assertion before them, or what that caught.
  handovers: [And, Which, Subject, As]
  # Links that make the matcher before them mind the order.
  orders: [inOrder]
  # Links after an assertion that change nothing of it.
  idle_ends: [ConfigureAwait]
  # What looks like a matcher, and is the method that every object has.
  idle_matchers: [Should.Equals, assertThat.equals]
  # The keywords that start a loop.
  loop_words: [for, foreach, while]
  # How a loop starts that never runs its body.
  empty_loops: ["repeat(0)*", "0.times*", "new Array(*).forEach(*", "Array(*).forEach(*"]
  # Links that negate the matchers after them, and those that join two matchers.
  negations: [not, Not, "No", ToNot, NotTo]
  conjunctions: [and, And]
  disjunctions: [or, Or]
  # Matchers that return a promise, and so fail no test unless something waits for them.
  promised: [resolves, rejects, eventually]
  # Links after which the matchers are about the error of a promise.
  rejections: [rejects]
  # Every method of these is an assertion.
  modules: [assert, require, Assert, Assertions, Require, strict, ClassicAssert, CollectionAssert, StringAssert, Should]
  # The methods of these are assertions if `matchers` has them.
  receivers: [self, t, s, suite, pytest, is, ts]
  # A call that stands as a statement and has such a name is an assertion, wherever it is defined.
  helpers: ["assert*", "Assert*", "*_assert*", "expect*", "verify*", "check*", "eqnice*", "Verify*", "coVerify*", confirmVerified,
    "refute*", it_behaves_like, it_should_behave_like, include_examples, testEquals, "testAllPublic*"]
  # Names that fit `helpers` and assert nothing.
  not_helpers: [AssertionError, checkout, check, expect, expect_err, "check_call", "check_output", "checked*", "assertions", "expected*",
    New, "ObjectsAre*", CallerInfo, expectNotToPerformAssertions, Multiple, Ignore, Inconclusive, Pass, Skip, SkipWhen, SkipUnless]
  # Words in the path of a module that may hold assertions for tests.
  support: [test, tests, testing, testutil, testutils, helper, helpers, support, conftest]

  # A matcher is looked up by its words, in lower case and without these. `not`, `no`, `never`, `refute` and `wont` negate it.
  fillers: [assert, debug, prop, to, be, is, have, has, been, does, value, should, must, are, async]
  matchers:
    equal: ["", eq, eql, equal, equals, strictequal, deepequal, deepstrictequal, equalvalues, exactly, same, sameas, sameinstance,
      sameinstanceas, arrayequals, iterableequals, listequal, dictequal, setequal, tupleequal, sequenceequal, multilineequal, predicate,
      countequal, itemsequal, elementsmatch, jsoneq, yamleq, containsexactly, containsexactlyelementsin,
      containsexactlyinanyorder, containsexactlyelementsof, members, calledwith, calledoncewith, calledexactlyoncewith,
      lastcalledwith, nthcalledwith, equalerror, equaltypeof, text, url, title, arrayequal, frameequal, streq,
      matchsnapshot, matchinlinesnapshot, matchfilesnapshot, snapshot, screenshot, throwerrormatchinginlinesnapshot,
      throwerrormatchingsnapshot, message, contentequals, containexactly, matcharray, equivalent, equalscanonicalizing,
      equalsignoringcase, equalignoringcase, equalignoringwhitespace]
    unequal: [ne]
    near: [close, closeto, almostequal, almostequals, indelta, inepsilon, approximately, allclose, isclose, approx, of,
      absdiffeq, relativeeq, approxeq, ulpseq, equalswithdelta, equalwithdelta]
    partial: [contain, contains, containequal, containtext, include, includes, in, match, matches, matchobject, regex, regexp,
      startswith, endswith, prefix, suffix, property, attribute, class, keys, key, containskey, containsentry, containsstring,
      containsatleast, containsmatch, item, items, subset, errorcontains, messagecontaining, matchtypeof, anycall,
      partialdeepstrictequal, startwith, endwith, attributes, stringcontainsstring, stringstartswith, stringendswith,
      matchesregularexpression, arraykey, containkey, containall, containsanyof, subsetof]
    size: [length, lengthof, len, size, count, calledtimes]
    kind: [instanceof, instance, isinstance, typeof, type, a, an, subclass, erroras, oneof, anyof, between, kindof, akindof, aninstanceof,
      oftype, instanceoftype, assignable, assignablefrom, inrange, respond]
    less: [less, lessthan, lessequal, lessorequal, lessthanorequal, below, most, atmost, lt, lte]
    greater: [greater, greaterthan, greaterequal, greaterorequal, greaterthanorequal, above, least, atleast, gt, gte]
    "true": ["true", ok, truthy]
    "false": ["false", falsy, falsey]
    "null": ["null", none, nil, undefined, checknull]
    empty: [empty, zero, nullorempty, nullorwhitespace, blank]
    exists: [defined, exist, exists, error, anything, present, called]
    state: [nan, calledonce, visible, hidden, enabled, disabled, checked, inthedocument, positive, negative]
    throws: [throw, throws, throwerror, throwsexactly, raises, raisesregex, raisesregexp, warns, warnsregex, deprecatedcall,
      rejects, rejected, rejectedwith, panics, panicswith, panicswitherror, expectthrows, raise, raiseerror, raiseexception, fails, failswith,
      throwsany, throwany, throwexactly, throwsexception, throwwithmessage]
  # Calls inside a condition that state a relation: `a.equals(b)`, `strings.Contains(a, b)`.
  predicates:
    equal: [equals, Equal, DeepEqual, eq, isEqual, deepEquals, contentEquals, contentDeepEquals, Equals, SequenceEqual, "eql?"]
    partial: [contains, Contains, includes, startsWith, startswith, starts_with, endsWith, endswith, ends_with, HasPrefix,
      HasSuffix, matches, MatchString, StartsWith, EndsWith, "include?", "start_with?", "end_with?", "match?", str_contains, preg_match]
    kind: [isinstance, issubclass, Is, "is_a?", "kind_of?"]
    empty: [isEmpty, is_empty, "empty?"]
    exists: [is_some, is_ok, is_err, isPresent]
    "null": [is_none, "nil?", is_null]
    near: [isclose, allclose]
  # Changes of matcher that keep the relation and still accept more.
  looser: [[toStrictEqual, toEqual], [strictEqual, equal], [deepStrictEqual, deepEqual], [toBe, toBeTruthy], [toBe, toBeFalsy],
    [toEqual, toBeTruthy], [toEqual, toBeFalsy], [assertThrowsExactly, assertThrows], [assert_called_once_with, assert_called_with],
    [toBe, toEqual], [assertSame, assertEquals], [isSameInstanceAs, isEqualTo], [isSameAs, isEqualTo], [assertIs, assertEqual],
    [is, assert], ["===", "=="], [assertIs, assertTrue], [assertIs, assertFalse], [strictEqual, ok],
    [containsExactly, containsExactlyInAnyOrder], [containsExactlyInOrder, containsExactlyInSomeOrder],
    [assertEqual, assertCountEqual], [assertListEqual, assertCountEqual],
    [Equal, ElementsMatch], [startswith, in], [startsWith, contains], [endsWith, contains], [HasPrefix, Contains],
    [eq, match_array], [eq, contain_exactly], [eq, be_truthy], [be, be_truthy], [be, be_falsey], [eql, eq], [equal, eq], [be, eq],
    [assert_same, assert_equal], [start_with, include], [end_with, include], [Same, Equal], [Equal, Equivalent], [Throws, ThrowsAny],
    [ThrowsAsync, ThrowsAnyAsync], [IsType, IsAssignableFrom], [StartsWith, Contains], [EndsWith, Contains], [AreSame, AreEqual],
    [AreEqual, AreEquivalent], [ShouldBeSameAs, ShouldBe], [BeSameAs, Be], [ThrowExactly, Throw], [ShouldBeOfType, ShouldBeAssignableTo],
    [shouldContainExactly, shouldContainExactlyInAnyOrder], ["===", assertEqualsCanonicalizing], ["==", assertEqualsCanonicalizing],
    ["===", assertEqualsIgnoringCase], ["==", assertEqualsIgnoringCase], [isEqualTo, isEqualToIgnoringCase],
    [isEqualTo, isEqualToIgnoringWhitespace], [assert_instance_of, assert_kind_of], [must_be_instance_of, must_be_kind_of],
    [be_instance_of, be_a], [be_instance_of, be_kind_of], [be_an_instance_of, be_a], [be_an_instance_of, be_a_kind_of],
    [isExactlyInstanceOf, isInstanceOf], [BeOfType, BeAssignableTo], [TypeOf, InstanceOf], [shouldBeTypeOf, shouldBeInstanceOf],
    [shouldThrowExactly, shouldThrow], [once, at_least], [once, at_most], [once, at_least_once], [once, at_most_once], [twice, at_least],
    [exactly, at_least], [exactly, at_most], [by, by_at_least], [by, by_at_most], [with, withAnyParameters], [Received, ReceivedWithAnyArgs],
    [all, include], [isEmpty, isNullOrEmpty], [isEmpty, isBlank], [isNotBlank, isNotEmpty], [ShouldBeEmpty, ShouldBeNullOrEmpty],
    [ShouldBeEmpty, ShouldBeNullOrWhiteSpace], [BeEmpty, BeNullOrEmpty], [be_empty, be_blank], [be_present, be_nil], [Exactly, EqualValues],
    ["true", ok]]
  # Those of them that accept no more where one literal is expected.
  same_for_literals: [toEqual, assertEquals, isEqualTo, assertEqual, deepEqual, eq, assert_equal, Equal, AreEqual, ShouldBe, Be]
  # Words after the name of a matcher that make it accept more.
  looser_endings: [Containing, StartingWith, EndingWith, IgnoringCase, IgnoringWhitespace, InAnyOrder]
  # Ways to ask for a boolean that other values meet too: `is not True`, `!!a`.
  loose_booleans: '(?i)(\bnot\W+(toBe\(|toEqual\()?|!==? ?|assertNot)(true|false)\b|^\w+\((!!|(?-i:Boolean)\()'
  # What shows an expected value to have an order.
  list_words: ["[", "*List", "*list"]
  # Names of the unit of a tolerance. Amounts in two units are not compared.
  units: ["*econd*", "*ECOND*", "*illi*", "*ILLI*", "*inute*", "*INUTE*", "*our", "*ours", HOURS, "*Day*", "day*", DAYS, "*Nanos"]
  # Amounts that leave nothing out, as a limit or a tolerance.
  endless: [MAX_VALUE, MaxValue, "MaxFloat*", "*INFINITY", Infinity, inf]
  # What makes a test fail if a callback of its own never runs.
  completions: [assertions, hasAssertions, plan, done]
  # Calls that make one matcher of several, any of which will do.
  matcher_unions: [or, Or, anyOf, AnyOf, SatisfyAny, logicalOr]
  # Matchers of one relation that mean the same, as `matchers` spells them. An operator is "". Any other means itself.
  synonyms:
    - ["", eq, eql, equal, equals, strictequal, deepequal, deepstrictequal, equalvalues, exactly, same, sameas, sameinstance,
      sameinstanceas, arrayequals, iterableequals, listequal, dictequal, setequal, tupleequal, sequenceequal, multilineequal,
      containsexactly, containsexactlyinorder, containsexactlyelementsin, containsexactlyelementsof, streq, ne, that, expect, contentequals, deepequals]
    - [orderless, countequal, itemsequal, elementsmatch, containsexactlyinanyorder, members, matcharray, containexactly, equalscanonicalizing]
    - [contains, contain, containequal, include, includes, in, containsstring, containskey, key, item, stringcontainsstring, arraykey,
      containkey]
    - [prefix, startswith, startwith, stringstartswith]
    - [suffix, endswith, endwith, stringendswith]
    - [match, matches, regex, regexp, containsmatch, matchstring, matchesregularexpression]
    - [instance, instanceof, isinstance, a, an, kindof, akindof, aninstanceof, oftype, instanceoftype]
    - [throws, throw, throwerror, throwsexactly, raises, raisesregex, raisesregexp, expectthrows, fail, test, panics, shouldpanic, raise,
      raiseerror, raiseexception, fails, failswith, throwsany, throwany, throwexactly, throwsexception, expectexception]
    - [warns, warnsregex]
  orderless: [orderless]
  # Matchers that mind the order, though another library's of the same words does not.
  ordered: [shouldContainExactly]
  # Matchers that have a number in their name, as `matchers` spells them.
  numbers: {positive: [greater, "0"], negative: [less, "0"], calledonce: [size, "1"], calledtwice: [size, "2"]}
  # Limits that the subject may reach.
  inclusive: ["*equal", most, atmost, least, atleast, lte, gte]
  # Matchers that say that a container holds something, and not only that it is there.
  fillings: [isPresent, is_some]
  # What may follow the checks in a request's chain, and the names of what such a check calls back.
  request_ends: [end, then, catch, andReturn, andDo]
  request_callbacks: [done, cb, callback, next, resolve]
  sizes: [len, length, size, count, Len, Length, Count, call_count, callCount]
  # Python's functions that give nothing but a boolean.
  boolean_calls: [hasattr, isinstance, issubclass, callable, all, any, bool]
  # What comes before a list whose members are left out of something.
  exclusions: ["!", not in, "- set(", "!slices.Contains("]
  # Matchers whose fillers are not idle, each with its relation and whether it is negated.
  exact_names: {ErrorIs: [kind, false], ErrorIsf: [kind, false], NotErrorIs: [kind, true], That: ["true", false], be_ok: [state, false],
    refute: ["false", false], assert_not: ["false", false], assertIsArray: [kind, false], assertIsString: [kind, false],
    assertIsInt: [kind, false], assertIsFloat: [kind, false], assertIsBool: [kind, false], assertIsNumeric: [kind, false],
    assertIsObject: [kind, false], assertIsIterable: [kind, false], assertIsCallable: [kind, false]}
  # Matchers that ask for one particular error.
  identities: [ErrorIs, ErrorIsf, Is]
  # What takes a stretch of a text. The colon is that of a slice.
  slice_calls: [slice, substring, substr, ":", ".."]
  # Calls that make unlike values equal. The colon is that of a slice.
  lossy_calls: [round, Round, floor, trunc, abs, lower, upper, casefold, toLowerCase, toUpperCase, ToLower, ToUpper, to_lowercase,
    to_uppercase, keys, keySet, slice, substring, ":", "..", is_some, is_ok, is_err, is_none, downcase, upcase, strtolower, strtoupper,
    lowercase, uppercase, Substring, substr, take, Take, javaClass, getClass, GetType, type, Counter]
  # Changes of a call in a predicate that make it accept more.
  looser_calls: [[all, any], [every, some], [allMatch, anyMatch], [fullmatch, match], [fullmatch, search], [match, search], ["all?", "any?"],
    [All, Any], [verifySequence, verifyOrder], [verifySequence, verify], [verifyOrder, verify], [verifyAll, verify],
    [coVerifySequence, coVerify], [coVerifyOrder, coVerify], [forAll, forAny], [forAll, forAtLeastOne], [forAll, forSome]]
  # Calls that throw, each with its twin that returns the error.
  quieter_calls: [[parse, safeParse], [parseAsync, safeParseAsync], [unwrap, ok], [unwrap, unwrap_or_default], [getOrThrow, getOrNull],
    ["save!", save], [check_call, call]]
  # How a check of a mock says how often it was called.
  exact_counts: [exactly, Exactly, once, Once, twice, times, Times, shouldBeCalledOnce, shouldBeCalledTimes, never, Never]
  loose_counts: ["atLeast*", "AtLeast*", "at_least*", "atMost*", "AtMost*", "at_most*", any, AnyTimes, MinTimes, MaxTimes,
    zeroOrMoreTimes]
  # The count that a check of a mock has if it names none.
  default_modes: ["times(1)", "Mockito.times(1)"]
  # What collects failures, with the call without which they are never reported.
  soft_collectors: [[new SoftAssert, assertAll]]
  # Those of `throws` that expect a warning, and let any error through.
  warning_matchers: [warns, "assertWarns*", deprecated_call]
  # What asks for the type of a value.
  kinds: [typeof, type, getClass, TypeOf, GetType, gettype, get_class, class, discriminant, bool, Boolean]
  # Calls that only give their argument another form.
  conversions: [sorted, list, set, tuple, dict, str, repr, int, int64, float, float64, bool, string, String, Number, Boolean]
  # Methods that give all of a record as a plain one.
  record_views: [to_h, to_hash, to_dict, toJSON, toArray]
  # Calls that make an expected value approximate.
  approximations: [approx]
  # Expected values that accept anything, and ones that accept more than they state.
  wildcards: [anything, any, ANY, Anything]
  partial_values: [objectContaining, arrayContaining, stringContaining, stringMatching, hash_including, array_including,
    a_hash_including, a_string_including, a_string_matching, instance_of, an_instance_of, kind_of, a_kind_of]
  broad_errors: [Exception, BaseException, Throwable, Error, StandardError, class]
  # The exception types that are the parent of most others.
  wide_errors: [Exception, BaseException, Throwable, RuntimeException, StandardError]
  # Macros whose second operand is a pattern, in which a plain name stands for any value.
  pattern_macros: ["matches!("]
  # Patterns that any message matches.
  any_text: ["", ".*", ".+", "^.*$", "(?:)"]
  # What may follow a table and leave out some of its rows. A negative index counts from the end.
  slices:
    - '^\[(?<from>-?[0-9]+)?(?::|\.\.)(?<to>-?[0-9]+)?\]'
    - '^\.(?:slice|subList)\((?<from>-?[0-9]+)(?:, *(?<to>-?[0-9]+))?\)'
    - '^(?:\.[a-z_]+\(\))*\.(?:(?:take|limit)\((?<to>[0-9]+)|skip\((?<from>[0-9]+))\)'
  # Calls that drop the failure of what they hold.
  swallowers: [suppress, catch_unwind, runCatching, Record.Exception, Promise.allSettled]
  # Arguments with which a call does so.
  swallowing_options: [return_exceptions=True]
  # Methods of their result that do not throw the failure again.
  failure_views: [onFailure, onSuccess, getOrNull, exceptionOrNull, isSuccess, isFailure]

  # Calls and signs that leave some elements of a list out.
  filters: [filter, filterNot, array_filter, array_diff, Where, Except, reject, select, grep, grep_v, compact, minus, difference,
    without, "-", Skip, SkipWhile, drop, Take, take, first, limit, array_slice, except, SkipLast, dropLast]
  # Calls that give what two lists have in common.
  intersections: ["*ntersect*"]
  # Calls that keep every element.
  reorderings: ["OrderBy*", "sort*", "shuffle*", "reverse*", Reverse, array_reverse]
  # Methods that take elements out of the list which they are called on.
  removals: [clear, Clear, delete, delete_if, remove, removeAll, removeIf, Remove, RemoveAll, "reject!"]
  # Methods that put a value in, calls that make a mock forget how it was called, and calls that write a file.
  setters: [set, Set, put, add, Add, append, push, insert, setdefault, write, Write, WriteString, "<<"]
  mock_resets: [mockClear, mockReset, clearAllMocks, resetAllMocks, reset_mock, resetHistory]
  file_writes: [write, WriteFile, writeFile, writeFileSync, write_text, write_bytes, writeString, WriteAllText, file_put_contents]
  # Methods that write as much of a value as their pattern asks for.
  formats: [format, Format, ToString, strftime, isoFormat]
  # The types that every value has.
  top_types: [object, Object, Any, BasicObject]
  # Methods that with no argument ask whether a list has some element, or none.
  emptiness_calls: {"empty?": false, Any: true, isNotEmpty: true, none: false}
  # Calls and signs that give their other operand in the place of a value.
  fallbacks: ["??", "?:", "||", or, orElse, getOrElse, getOrDefault, GetValueOrDefault, unwrap_or, coerceAtLeast, coerceAtMost, coerceIn,
    clamp, Clamp, max, min, Max, Min, maxOf, minOf, array_intersect, intersect, Intersect, intersection]
  # Calls that pair the elements of two lists, as far as the shorter one goes.
  pairing_calls: [zip, Zip]
  # Calls and matchers that put a condition to the elements of a list.
  quantifiers: {all: all, All: all, "all?": all, every: all, allMatch: all, TrueForAll: all, ShouldAllBe: all, OnlyContain: all, AllSatisfy: all,
    allSatisfy: all, any: any, Any: any, "any?": any, some: any, anyMatch: any, none: none, "none?": none, noneMatch: none}
  # Options with which a comparison accepts more.
  leniencies: [ignoreCase, "*IgnoreCase", Insensitive, ignoreOrder, ignoreWhiteSpaceDifferences, ignoreAllWhiteSpace, IgnoreWhiteSpace,
    "Excluding*", Including, "ignoringFields*", comparingOnlyFields, IgnoreFields, filteredOn, "ignoreLine*",
    any_order, check_like, nan_ok]
  # Calls that fail unless a list has one element.
  singles: [single, Single, ShouldHaveSingleItem, ContainSingle, singleElement, sole]
  # Calls that only pick an element of a list, as an index does.
  element_calls: [first, last, single, First, Last, Single, ElementAt, elementAt, at, getFirst, getLast]
  # Matchers that are given the name of a predicate.
  predicate_matchers: [must_be, wont_be, assert_predicate, refute_predicate, assert_not_predicate]
  # Members that say what a matcher does: that something is there, or the number in their name.
  matcher_members: [called, calledOnce, calledTwice, HasValue]
  # Members of a response that say of what kind its status is.
  status_predicates: [ok, "ok?", "not_found?", "successful?", "redirect?", "*_error?", "forbidden?", "bad_request?", is_success, is_redirect,
    isSuccessful, IsSuccessStatusCode]
  # Methods that give the part with a key or an index.
  getters: [get, Get, fetch, getAttribute, ElementAt, elementAt, at]
  # Matchers that are given the name of a member and its value.
  member_matchers: [toHaveProperty]
  # Calls by which a check may only go through a list, or put it in order.
  passages: [map, iter, into_iter, stream, collect, unwrap, as_slice, as_deref, as_str, toList, iterator, next, hashCode, equals, "sort*", keys]
  # What counts through numbers that are not written.
  ranges: ["..", "..=", "...", range, Range, rangeClosed, until, times, "++"]
  # Calls that say where a text has a part, and those of them that give null and not -1 if it has none.
  searches: [indexOf, IndexOf, Index, find, search, fullmatch]
  pattern_searches: [search, fullmatch]
  # Methods that fail unless their receiver holds a value, or an error.
  unwrappers: [unwrap, expect, unwrap_err, expect_err, orElseThrow, getOrThrow]
  # The cases of a result that hold something. To match one with `_` inside says no more than that.
  holders: [Some, Ok, Err]
  # The cases of which every result, or every option, has one.
  case_pairs: [[Ok, Err], [Some, "null"]]
  # Matchers that ask for more than a value, each with the names that show another check to say as much.
  cases:
    - {matchers: [is_ok], shown_by: [Ok, ok, unwrap, expect, "?", is_ok_and]}
    - {matchers: [is_err], shown_by: [Err, err, unwrap_err, expect_err, is_err_and]}
    - {matchers: [is_some], shown_by: [Some, unwrap, expect, is_some_and, is_none, assert_ne, "!="]}
    - {matchers: [isPresent], shown_by: [get, orElseThrow, "hasValue*", "contains*", of]}
    - {matchers: ["*alled"], shown_by: ["*alled*", "*all_count", "*allCount", calls, "call_args*"]}
  # Matchers whose null is JavaScript's `undefined`.
  undefined_matchers: ["*Undefined", "*Defined", undefined]
  # Calls that ask how a mock was called.
  mock_checks: [verify, Verify, verifyOrder, verifySequence, verifyAll, "coVerify*", have_received, Received]
  # Calls that say beforehand how a mock must be called.
  mock_expectations: [shouldReceive, expects, EXPECT, "shouldBeCalled*"]
  # What stands for any argument in a check of a mock, and the words by which such a check rules a call out.
  any_arguments: [any, Any, IsAny, anything, Anything, ANY, anyString, anyInt, anyLong, any_args, withAnyArgs]
  no_calls: ["0", never, Never, "DidNot*", "MustNot*", wasNot, shouldNotReceive]

  # Words of a statement that gives a member an answer of the test's own. `defines` stands for `def cart.total`.
  stubs: [returns, Returns, ReturnsAsync, returnsMany, answers, thenReturn, doReturn, and_return, receive_messages, stub, stubs,
    define_singleton_method, defines, willReturn, andReturn, throws, Throws, ThrowsAsync, thenThrow, doThrow, and_raise, willThrowException,
    andThrow, allows, "mockReturnValue*", "mockResolvedValue*", "mockImplementation*", return_value, callsFake, returnValue]
  # Those that do so for every instance of a class, and those with which the real member still answers.
  class_stubs: [allow_any_instance_of, any_instance, anyConstructed]
  real_answers: [callOriginal, and_call_original, and_wrap_original, CallBase, thenCallRealMethod, passthru, super, wraps, "orig*", "real*", actual]
  # Calls that make an object with none of the product's code, and the members that give a mock's object.
  mock_makers: [mock, mockk, spyk, spy, Mock, MagicMock, Substitute, double, instance_double, class_double, OpenStruct, SimpleNamespace,
    createMock, createStub, "createConfigured*"]
  mock_views: [Object]
  # Words that make such an object too, unless they are a member of something.
  bare_objects: [object]
  throw_words: [throw, raise]
  # Words that fail a test by themselves.
  failure_words: [fail, Fail, "Fatal*", Error, Errorf, flunk, panic, unreachable, throw, raise]
  # Names by which a test may come to the product from outside, with none of its names.
  drivers: [subprocess, Command, "exec*", "spawn*", Popen, ProcessBuilder, Process, fetch, "*equest*", "*lient*", "http*", getattr, send,
    invoke, Invoke, eval]

  # A tolerance is a keyword argument, the argument of one of these calls, or the operand after the expected value.
  tolerance_names: [rel, abs, delta, rtol, atol, rel_tol, abs_tol, epsilon, max_relative, tolerance, within, isWithin, offset,
    withPrecision, withPercentage, byLessThan, Within, be_within, plusOrMinus, absoluteTolerance]
  # Those of them that are a share of the expected value.
  relative_names: [rel, rtol, rel_tol, max_relative]
  # Matchers after their subject whose second argument is a tolerance.
  delta_matchers: [ShouldBe, ShouldNotBe]
  # These count decimal places instead. A matcher has its default beside it.
  places_names: [places, decimal, precision]
  places_matchers: {toBeCloseTo: 2, assertAlmostEqual: 7, assertAlmostEquals: 7, assert_almost_equal: 7}
  # Matchers whose tolerance counts places if it is a whole number.
  whole_places: [Equal, NotEqual]
  # The tolerance of `approx` and its like when none is given.
  default_tolerance: 1.0e-6

# The names that the expansion of a test gives a meaning.
expansion:
  # Words in the path of a module that make it worth finding out whether the module is test code.
  support_modules: [test, tests, testing, "testutil*", helper, helpers, support, conftest, common, util, utils, fixture, fixtures, shared, super]
  # How a method names its own object.
  receivers: [self, this, cls, $this, static]
  # Signs that say nothing of what an expression comes to.
  unsaid: [",", ";", "&", "=>", "->", const, let, var, final, mut, new, async, move, val, "\\"]
  # Calls that change nothing which a test could see, as long as their arguments call nothing.
  inert_calls: [print, println, eprintln, dbg, "console.log", "console.debug", "System.out.print*", "System.err.print*", "*.Log", "*.Logf",
    "*.Helper", "t.Parallel", this.timeout, this.slow, puts, var_dump, Console.WriteLine, "*utput*.WriteLine"]
  # Marks that change neither whether a test runs nor what it does.
  inert_marks: [wraps, Override, Nested, staticmethod, classmethod, contextmanager, asynccontextmanager, allow, expect, derive,
    track_caller, serial, asyncio, anyio, trio, cfg, doc, Deprecated, SafeVarargs, Suppress, SuppressMessage, OptIn, Throws, JvmStatic,
    Obsolete, TestFixture, TestClass, "Covers*", "Uses*", TestDox]
  # Definitions that bear on no check, or whose effect is read apart.
  inert_names: ["Benchmark*", "_", pytestmark, __all__]
  # Modifiers that hide a class from code which looks for types.
  hiding_modifiers: [internal]
  # The signs after which a member is read only of what is not null.
  optional_signs: ["?.", "?", "&.", "?->"]
  # The signs of an expression that works out only some of its parts.
  choice_signs: ["&&", "||", and, or, "??", "?", "?:", if]
  # Marks of a function whose result a test gets by naming it as a parameter.
  fixture_marks: [fixture]
  # Methods of a test's handle that run a part of it by itself.
  subtests: [Run, subTest]
  # Calls that only run their one argument, and let its failure through.
  plain_runners: [runTest, runBlocking, runBlockingTest, lazy, assertSoftly, aggregate_failures, Multiple]
  # Calls that look at a function, and do not run it.
  looking_calls: [callable, isinstance, type, id, repr, is_callable]
  # Calls that only make a function of their block.
  function_makers: [lambda, proc, Runnable, Executable, Callable]
  # Methods that hand their receiver to their argument, for an assertion to run.
  deferring_calls: [Invoking, Awaiting]
  # Calls that give a list whose steps run only when it is read, and those steps.
  lazy_sources: [asSequence, sequenceOf, generateSequence, asFlow, flowOf, lazy]
  lazy_steps: [map, mapNotNull, mapIndexed, flatMap, onEach, onEachIndexed, filter, select, reject]
  # Names by which a condition asks about the machine or the run, and not about the test's data.
  environment: [sys, os, platform, runtime, process, System, "*env*", "*Env*", "*ENV*", "*ersion*", "*VERSION*", "*indows*", "*WINDOWS*",
    "*GOOS*", cfg, testing, hasattr, "*upport*", "*Browser*", CI, "RUBY_*", "PHP_*", OperatingSystem, RuntimeInformation, extension_loaded,
    function_exists]
  # Calls that run their argument elsewhere. A thread's failure fails no test, and a task's only if its result is asked for.
  threads: [Thread, Timer, start_new_thread, thread, GlobalScope.launch]
  tasks: [spawn, submit, runAsync, supplyAsync, Task.Run, Task.Factory.StartNew, asyncio.create_task, asyncio.ensure_future]
  task_results: [unwrap, expect, get, result, Wait, Result, GetResult]
  # Methods that call their argument only if there is a value.
  picking_calls: [ifPresent, and_then, is_some_and]
  # Calls that run their argument around each test.
  hooks: [before, beforeEach, beforeAll, after, afterEach, afterAll, beforeTest, afterTest]
  # Calls that add matchers.
  matcher_registries: [extend]
  # The methods by which a context manager may drop a failure.
  exit_methods: [__exit__, __aexit__]
  # Methods that change the list or the record which they are called on.
  mutators: [append, extend, insert, push, pop, shift, unshift, splice, add, addAll, put, set, remove, delete, clear, update,
    sort, reverse, retain, truncate, Add, AddRange, Remove, Clear, "merge!"]
  # Methods that call their argument for each element.
  each_calls: [forEach, for_each, each, each_pair, ForEach]
  # Calls that make a list of their arguments.
  list_builders: [vec, asList, List.of, Stream.of, Set.of, ImmutableList.of, Arguments.of, arguments, newArrayList,
    emptyList, singletonList, listOf, mutableListOf, arrayOf, setOf, mapOf, Pair, Triple]
  # Methods that give a list as it is, and calls that give each element with its key or index.
  list_views: [iter, into_iter, copied, cloned, clone, to_vec, stream, freeze, ToList, ToArray, toList, to_a]
  pair_views: [items, entries, enumerate]
  # Functions that give the elements of their argument as a list.
  list_makers: [list, tuple]
  # Words and signs by which a loop may leave out rows in a way that is not followed.
  row_filters: [filter, filterfalse, takewhile, dropwhile, take_while, skip_while, step_by, islice, slice, subList, copyOf*, "if", "-", "/", "//"]
  # Calls whose arguments are the cells of a row.
  row_builders: [param]
  # Arguments of a table that only describe its rows.
  row_options: [ids, indirect, scope, delimiter, nullValues, Skip, Ignore, TestName, DisplayName, Description]
  # Tables whose first argument names the columns, whose rows are not spread, and whose rows are lines of text.
  named_column_tables: [parametrize]
  whole_row_tables: [for]
  text_tables: [CsvSource]
  # Tables whose first argument is their only row.
  one_row_tables: [TestWith]
