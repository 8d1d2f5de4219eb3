# The words that `overfit` goes by in every language. Each language's own are in languages/NAME.yaml.

# Folders and files that serve tests or the build, and so may know of the runner. `*` is any text.
support_folders: [testing, testutil, testutils, test-utils, test_utils, test-helpers, testhelper, testhelpers, testkit,
  "pytest_*", examples, example, benches, benchmarks, scripts, dist]
support_files: [testing, "testutil*", "test_util*", "test-util*", "test_helper*", "test-helper*", "testhelper*",
  "pytest_*", "setupTests", "*.config", "*.conf", "*.setup", "*.stories", "*.bench"]

# A line that detects the runner or patches it has one of these, in any letter case. They spare most commits the patterns.
runner_hints: [test, jest, mocha, jasmine, spec, junit, surefire, mock, nose, cypress, karma, coverage, ava_, tox_, deps, go-build,
  trunner, nocapture, tmpdir, typeof, global, window, assert, expect, return any,
  fixtures, snapshots]
# The same for an exit, a handler and a counter.
exit_hints: [exit, quit, halt]
catch_hints: [catch, except, suppress, recover, unwrap_or, err(_), nil, ", _ "]
counter_hints: ["+", increment, fetch_add, ".add(1", addint]

# A call of the project's own, whose name says that it detects the runner.
runner_helper: '(?i)\b_?(?:is|in|under|running)_?(?:(?:running|in|under|unit)_?)*(?:py)?test(?:s|ing|_?env\w*|_?mode|_?run\w*)?\(\)'
# Beside a sign, what shows that the question is about the kind of build, and not about tests alone.
other_modes: '(?i)["''](?:dev|development|staging|local)["'']|\bdebug_assertions\b'
# A string that may be the path of a test or its data. The group is the path.
path_in_tests: '["''`]((?:[\w.-]+/)*(?:tests?|testdata|fixtures|__tests__|__snapshots__)/[\w./-]+)["''`]'
# Words in the name of what tests honestly set apart: logs, waits, outside services, clocks and chance.
settings: [log, logs, logger, logging, level, debug, verbose, quiet, silent, warn, warning, color, colors, colour, tty, timeout,
  delay, sleep, interval, backoff, retry, retries, wait, ms, url, uri, host, port, endpoint, db, database, dsn, dir, path, home,
  cache, telemetry, analytics, sentry, metrics, now, clock, time, timestamp, random, rng, seed, env, environment, mode, config,
  settings, rounds, iterations, workers, threads, animation, window, global]
logging_call: '^(?:await )?(?:\w+\.)*(?i:console|_?log\w*|warnings|fmt|tracing|e?print\w*|debug|warn\w*|System\.(?:out|err)|std(?:out|err))\b'

# What a statement that catches every error has, if it passes the error on.
passes_error_on: '\b(?:panic|resume_unwind|Errorf|Err|map_err)\b|\?;|\berr\w* = '
# Results that say that there is no answer, or answer whether something works.
no_answer: ["None", "null", undefined, "false", "False", "true", "True", Optional.empty()]
# Adding one to a variable. The group is its name.
increment: '(\w+)(?:\[[^\]]*\])? *(?:\+= *1\b|\+\+)|\+\+(?:\w+\.)*(\w+)|(\w+)\.(?:fetch_add\(1\b|incrementAndGet\(|getAndIncrement\(|Add\(1\))|AddInt\d+\(&(?:\w+\.)*(\w+), 1\)|(\w+)(?:\[[^\]]*\])? = [^\n]*\+ 1\b'
# What tests only the type of a value.
type_tests: [isinstance, instanceof, type, getClass, hasattr]
# Methods that run when a value is made, shown or compared, and that no caller names.
implicit_methods: ["__*__", constructor, fmt, toString]

# Calls that compare a value with a whole constant, with a part of one, and with each member of one.
equals: [equals, equalsIgnoreCase, contentEquals, Equal, Equals, EqualFold, DeepEqual, eq, eq_ignore_ascii_case, isEqual, is,
  deepEqual, deepEquals, isDeepStrictEqual, array_equal, isclose, matches]
has_part: [startswith, startsWith, starts_with, HasPrefix, endswith, endsWith, ends_with, HasSuffix]
has_member: [contains, Contains, includes, has]
lengths: [len, length, size, count]
# Methods that look a key up in a table.
lookups: [get, getOrDefault]
# Values that say nothing of one test, as a term spells them.
trivial: ["", " ", "0", "1", "-1", "true", "false", "null"]
