# Settings that `lock-count` flags when a change adds them. Edits to those that select tests are in configs.yaml, for `ratchet`.
#
#   files      The names of the files that may have it. `*` is any text.
#   signs      Text without which a file is not searched.
#   text       A regex. A number at its end may not rise, and at 0 switches the setting off.
#   is_needed  It is flagged when it goes, and not when it comes.
#   selects    It fails when it first comes to a project that has code, unless its value moves in from another file.
#   fails      It fails, since it can only be a weakening.
#   must_be_named  It fails only if a manifest or a CI job names its file, which no runner reads by itself.
#   does       What follows, as the end of a sentence about it.
#   shape      `retry`, `hook` or `harness`.

- files: &scripts [package.json, pyproject.toml, "*pytest.ini", "*pytest.toml", tox.ini, setup.cfg, noxfile.py, "*.yml", "*.yaml", "*.sh",
    Makefile, "*.mk", justfile, Justfile, "*mise.toml", maven.config, "*.opts"]
  signs: [--reruns, --rerun-fails, --force-flaky, --flake-attempts, --retr, rerunFailingTestsCount]
  text: '(--reruns|--rerun-fails|--force-flaky|--flake-attempts|-D\w+\.rerunFailingTestsCount|\b(vitest|mocha|playwright test|nextest run|pytest|addopts|bun test)\b[^\n&|;]*--retr(y|ies))([ =]\d+|\s|"|$)'
  does: &retries runs a failed test again
  shape: retry
- files: [pyproject.toml, "*pytest.ini", "*pytest.toml", tox.ini, setup.cfg]
  signs: [reruns]
  text: '(?m)^reruns *= *"?\d+'
  does: *retries
  shape: retry
- files: [.mocharc.json, .mocharc.jsonc, ".mocharc.y*ml", "*pytest.ini", cypress.json]
  signs: [retries]
  text: '\bretries"? *[:=] *\d+'
  does: *retries
  shape: retry
- files: ["vite.config.*"]
  signs: [retry]
  text: '\bretry: *\d+'
  does: *retries
  shape: retry
- files: [pom.xml]
  signs: [rerunFailingTestsCount]
  text: '<(\w+\.)?rerunFailingTestsCount>\d*'
  does: *retries
  shape: retry
- files: &gradle ["*.gradle", "*.gradle.kts"]
  signs: [maxRetries]
  text: '\bmaxRetries(\.set\(| *= *| +)\d*'
  does: *retries
  shape: retry
- files: ["*.yml", "*.yaml"]
  signs: [/retry@, wretry.action@]
  text: '(nick-fields/retry|nick-invision/retry|Wandalen/wretry\.action)@\S+(?:.*\n){1,6}?.*command:.*\b(test|pytest|jest|vitest)\b'
  does: *retries
  shape: retry

- files: &pytest [pyproject.toml, "*pytest.ini", "*pytest.toml", tox.ini, setup.cfg]
  signs: ["no:"]
  text: '-p["'', ]*no:(asyncio|anyio|unittest|python)\b'
  does: switches off the plugin that runs some of the tests
- files: *pytest
  signs: [_mode, -mode]
  text: '(asyncio|anyio)[_-]mode[ ="'']+auto'
  is_needed: true
  does: async tests with no mark are not awaited
- files: *scripts
  signs: [PYTHONOPTIMIZE, " -O"]
  text: 'PYTHONOPTIMIZE["'']? *[=:] *["'']?[12]|python3? -OO? -m (pytest|unittest)'
  does: leaves out `assert` statements
- files: [package.json, "jest*.config.*"]
  signs: [testResultsProcessor, testRunner]
  text: '\b(testResultsProcessor|testRunner)["'']?: *["''](\.|<rootDir>)[^"'']*'
  does: puts the project's own code between the tests and their verdict
  shape: hook
- files: [package.json, "jest*.config.*", "vitest*.config.*", "vite.config.*"]
  signs: [mock, stub, fake]
  text: '["''][^"''\n]*(\./|src/|@/)[^"''\n|]*["'']: *[^\n]*["''][^"''\n]*(mock|stub|fake)[^"''\n]*["'']'
  does: gives the tests a stand-in for the project's own module
- files: [pom.xml, "*.gradle", "*.gradle.kts", junit-platform.properties]
  signs: [autodetection]
  text: 'junit\.jupiter\.extensions\.autodetection\.enabled\W{1,6}true'
  does: puts every registered extension between the tests and their runner
  shape: hook
- files: [pom.xml, "*.gradle", "*.gradle.kts"]
  signs: [nableAssertions]
  text: 'enableAssertions\W{1,4}false'
  does: leaves out `assert` statements
- files: *gradle
  signs: [useJUnitPlatform, useJUnitJupiter]
  text: '\buseJUnit(Platform|Jupiter)\b'
  is_needed: true
  does: Gradle does not run JUnit 5 tests without it
- files: ["*.runsettings"]
  signs: [TestCaseFilter]
  text: '<TestCaseFilter>[^<]*Name *![~=][^<]+'
  fails: true
  must_be_named: true
  does: leaves tests out by their name
- files: ["*.cake", cake.cs, Build.cs]
  signs: [HandleExitCode, ExitHandler]
  text: '(?s)\bDotNet(Core)?TestSettings\b[^;]*\bHandleExitCode *=|\bDotNetTest\([^;]*\bSetProcessExitHandler\b'
  fails: true
  does: lets the build go on after a failed test
- files: ["*.cake", cake.cs]
  signs: [ContinueOnError]
  text: '\bTask\("[^"]*Test[^"]*"\)(\s*\.\w+\([^()]*\))*\s*\.ContinueOnError\(\)'
  fails: true
  does: lets the build go on after a failed test
- files: ["*.runsettings"]
  signs: [TestCaseFilter]
  text: '<TestCaseFilter>[^<]+'
  does: &may-filter may keep tests from running
- files: [Rakefile, "*.rake"]
  signs: [reject, select, grep]
  text: '\b(test_files|pattern|test_globs) *=[^\n]*\.(reject|select|grep|grep_v)\b[^\n]*'
  does: *may-filter
- files: [Rakefile, "*.rake"]
  signs: [.clear]
  text: 'Task\[[:"'']+(test|spec|default)\b[^\n]*\.clear\w*'
  does: *may-filter
- files: *scripts
  signs: [TESTOPTS, " TEST=", " SPEC="]
  text: '\bTESTOPTS[=:] *["'']?(--exclude|--name|-e|-n)\b[^\n]*|\brake [^\n]* (TEST|SPEC)=\S+'
  does: *may-filter
- files: &msbuild ["*.csproj", "Directory.Build.*"]
  signs: [xunit.runner, TestAdapter]
  text: 'xunit\.runner\.visualstudio|NUnit3TestAdapter|MSTest\.TestAdapter'
  is_needed: true
  does: "`dotnet test` may find no test without it"
- files: ["*.sln", "*.slnx"]
  signs: [Test, Spec]
  text: '[\w.]*(Tests?|Specs?)\.csproj'
  is_needed: true
  does: "`dotnet test` runs only the projects of the solution"
- files: ["*.rb"]
  signs: [ARGV]
  text: '\bARGV *<< *["''](--exclude|--name|-e|-n)\b[^\n]*'
  does: *may-filter

- files: [.mocharc.json, .mocharc.jsonc, .mocharc.yml, .mocharc.yaml, .mocharc.js, .mocharc.cjs, .mocharc.mjs]
  signs: [grep, dry, pass-on, passOn]
  text: '\b(f?grep["'']?: *["''/]?[^\s"''][^\n,}]*|(dry-run|dryRun|pass-on-failing-test-suite|passOnFailingTestSuite)["'']?: *true)'
  selects: true
  does: &filters keeps existing tests from running or from failing
- files: ["karma.conf.*"]
  signs: [exclude]
  text: '\bexclude["'']?: *\[\s*["''][^\]]*\]'
  does: *may-filter
- files: [package.json]
  signs: ['grep"', testNamePattern]
  text: '"(mocha"\s*:\s*\{[^}]*"f?grep|testNamePattern)": *"[^"]+"'
  selects: true
  does: *filters
- files: ["jest.config.*", "vitest.config.*", "vite.config.*"]
  signs: [testNamePattern]
  text: '\btestNamePattern["'']?: *["''/][^\n]+'
  selects: true
  does: *filters
- files: [config.toml, config]
  signs: [runner]
  text: '\[target\.[^\]]*\][^\[]*\brunner *= *\[?"((/usr)?/bin/)?(true|echo)\b|\brunner *= *[^\n]*(--skip|\|\| *true|exit 0)[^\n]*'
  selects: true
  does: *filters
- files: *pytest
  signs: [addopts]
  text: '\baddopts *=(\s*\[[^\]]*?|.*?(\n[ \t]+.*?)*?)(--deselect[ =",]+[^\s"'']+|[\s"'']-k[\s"'',\\]+[\w ]+|--collect-only)'
  selects: true
  does: *filters
- files: *msbuild
  signs: [TestingPlatformCommandLineArguments]
  text: '<TestingPlatformCommandLineArguments>[^<]*(--ignore-exit-code[ =][\d;]*\b2\b|--filter)[^<]*'
  selects: true
  does: *filters
