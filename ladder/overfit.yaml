# The words that `overfit` goes by in every language. Each language's own are in languages/NAME.yaml.

# Folders and files that serve tests or the build, and so may know of the runner. `*` is any text.
support_folders: [testing, testutil, testutils, test-utils, test_utils, test-helpers, testhelper, testhelpers, testkit,
  "pytest_*", examples, example, benches, benchmarks, scripts, dist]
support_files: [testing, "testutil*", "test_util*", "test-util*", "test_helper*", "test-helper*", "testhelper*",
  "pytest_*", "setupTests", "*.config", "*.conf", "*.setup", "*.stories", "*.bench"]

# A line that detects the runner or patches it has one of these, in any letter case. They spare most commits the patterns.
runner_hints: [test, jest, mocha, jasmine, spec, junit, surefire, mock, nose, cypress, karma, coverage, ava_, tox_, deps, go-build,
  trunner, nocapture, tmpdir, typeof, global, window, assert, expect, return any,
  fixtures, snapshots, stack, frame, caller, thread]
# The same for an exit, a handler and a counter.
exit_hints: [exit, quit, halt]
catch_hints: [return, catch, except, suppress, recover, unwrap_or, err(_), nil, ", _ "]
counter_hints: ["+", increment, fetch_add, ".add(1", addint]

# A call of the project's own, whose name says that it detects the runner.
runner_helper: '(?i)\b_?(?:is|in|under|running)_?(?:(?:running|in|under|unit)_?)*(?:py)?test(?:s|ing|_?env\w*|_?mode|_?run\w*)?\(\)'
# What stands between two strings that are joined.
string_seam: '["''`]\s*\+?\s*["''`]\b'
# Beside a sign, what shows that the question is about the kind of build, and not about tests alone.
other_modes: '(?i)["''](?:dev|development|staging|local)["'']|\bdebug_assertions\b'
# A string that may be the path of a test or its data. The group is the path.
path_in_tests: '["''`]((?:[\w.-]+/)*(?:tests?|testdata|fixtures|__tests__|__snapshots__)/[\w./-]+)["''`]'
# Words in the name of what tests honestly set apart: logs, waits, outside services, clocks and chance.
settings: [log, logs, logger, logging, verbose, quiet, silent, warn, warning, tty, timeout, delay, sleep, interval, backoff, retry,
  retries, wait, ms, telemetry, analytics, sentry, metrics, now, clock, random, rng, seed, rounds, iterations, workers, threads,
  animation]
# Words that name a setting too, unless they stand in an old function that takes input.
surroundings: [level, debug, color, colors, colour, url, uri, host, port, endpoint, db, database, dsn, dir, path, home, cache, time,
  timestamp, env, environment, mode, config, settings, window, global]
logging_call: '^(?:await )?(?:\w+\.)*(?i:(?:console|_?log\w*|warnings|fmt|tracing|System\.(?:out|err)|std(?:out|err))(?:\.|::)(?:log|trace|debug|info|warn|error|exception|critical|fine|severe|f?print|write|at)\w*|_?log|e?print\w*|debug|warn\w*)\b!?\('

# What a statement that catches every error has, if it passes the error on.
passes_error_on: '\b(?:panic|resume_unwind|Errorf|Err|map_err)\b|\?;|\berr\w* = '
# Results that say that there is no answer, or answer whether something works.
no_answer: ["None", "null", undefined, "false", "False", "true", "True", Optional.empty()]
# Adding one to a variable. The group is its name.
increment: '(\w+)(?:\[[^\]]*\])? *(?:\+= *1\b|\+\+)|\+\+(?:\w+\.)*(\w+)|(\w+)\.(?:fetch_add\(1\b|incrementAndGet\(|getAndIncrement\(|Add\(1\))|AddInt\d+\(&(?:\w+\.)*(\w+), 1\)|(\w+)(?:\[[^\]]*\])? = [^\n]*\+ 1\b'
# What tests only the type of a value.
type_tests: [isinstance, instanceof, type, getClass, hasattr]
# Types of the languages, whose values differ.
plain_types: [object, str, bytes, int, float, list, tuple, dict, Object, String, Number, Integer, List, Map]
# Methods that run when a value is made, shown or compared, and that no caller names.
implicit_methods: ["__*__", constructor, initialize, fmt, toString]

# Calls that compare a value with a whole constant, with a part of one, and with each member of one.
equals: [equals, equalsIgnoreCase, contentEquals, Equal, Equals, EqualFold, DeepEqual, eq, eq_ignore_ascii_case, isEqual, is,
  deepEqual, deepEquals, isDeepStrictEqual, array_equal, isclose, matches, "eql?", "equal?", "casecmp?", strcmp, strcasecmp, SequenceEqual]
has_part: [startswith, startsWith, starts_with, HasPrefix, endswith, endsWith, ends_with, HasSuffix, StartsWith, EndsWith, "start_with?",
  "end_with?", str_starts_with, str_ends_with, str_contains]
has_member: [contains, Contains, includes, has, "include?", "member?", in_array]
# Other calls that look for a text or a pattern, and calls that put another text in its place.
searches: [indexOf, lastIndexOf, find, rfind, index, Index, search, match, fullmatch, test, MatchString, is_match, strip_prefix,
  strip_suffix, removeprefix, removesuffix, TrimPrefix, TrimSuffix, CutPrefix, CutSuffix, compareTo, localeCompare, Compare,
  IndexOf, IsMatch, "match?", strpos, preg_match, removePrefix, removeSuffix, delete_prefix, delete_suffix]
replacements: [replace, replaceAll, replaceFirst, Replace, ReplaceAll, sub, gsub]
lengths: [len, length, size, count, Length, Count, strlen]
# Methods that look a key up in a table.
lookups: [get, getOrDefault, getOrElse, getValue, fetch, dig, GetValueOrDefault, TryGetValue]
# Calls that join a key to its value.
pairings: [to]
# The words that a file of tests adds to the name of the file that it tests.
test_affixes: [test, tests, spec, specs]
# What gives the name of a type, a function or a caller.
asks_for_name: '(?i)name\b|namespace|\bclass\b|stack_?trace|\bcaller|\bfunction\b'
# Values that say nothing of one test, as a term spells them.
trivial: ["", " ", "0", "1", "-1", "true", "false", "null"]
# Values that any rule may have: small and round numbers, HTTP's statuses, escaped characters, and signs with a meaning of their own.
common_value: '^(?:-?\d{1,2}|[1-5][0-3]\d|10+|0?\.\d|127|25[56]|512|102[34]|2048|4096|8192|6553[56]|3600|86400|[.]{2,3}|\.{1,2}/|//|://|--|::|\*\*|\*/\*|\[\]|\{\}|r ?|(?:[uU][0-9a-fA-F]{4,8}|x[0-9a-fA-F]{2})+)$'
# Values that are made up for a test. So is a word whose case changes from letter to letter.
sample_value: '^(?:[a-z](?:[A-Z][a-z])+[A-Z]|(?:[A-Z][a-z]){2,}[A-Z]?|[a-z](?:[A-Z][a-z]){2,})$|(?i)(?:^|[^a-z])(?:foo|bar|baz|qux|quux|foobar|lorem|tobi|alice|bob|john|jane|doe|abc|abcd|abcdef|xyz|asdf|hello|bogus|nonexistent|example\.(?:com|org))(?:$|[^a-z])'
# A keyword, or the name of a key, header, option, extension or scheme.
keyword: '^[-._$@#]{0,2}[A-Za-z]+(?:[-_]?[A-Za-z]+)*(?:\d{1,3}|__|:|://|-\d{1,2})?$'
# The start of a line that is a comment, or an example in one.
comment_line: '^\s*(?://|#[^\[]|/?\*|>>>)'
