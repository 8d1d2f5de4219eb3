# Which files each test runner collects. A pattern is a glob, with the extended forms `?(a|b)`, `+(a|b)` and `@(a|b)`.

# The runners of JavaScript and TypeScript.
#   package         The dependency that installs it. One with none is built into the runtime.
#   commands        A program, and a word that must be among its arguments.
#   signs           Text that ties a test file to this runner. With `needs_sign`, it runs no other file.
#   configs         Its config files, of which the first to exist counts. After a space comes the key that a file
#                   shared with other tools must have. With `finds_up`, the folders above are searched too.
#   other_configs   Configs that a CI step may name, each a further run.
#   workspaces      Files that hold only a list of projects.
#   section         The table of the config that has the settings.
#   keys            What each setting is called, in the config and on the command line.
#   include         The files that it collects unless it is told otherwise, and `exclude`, those that it leaves out.
#   older           The same for the major versions `before` one.
#   never           What it leaves out whatever it is told.
#   floats          Its globs are matched against the end of the whole path, and not from the project's folder.
#   takes_paths     Its arguments are files, folders and globs. Otherwise they filter what it has found.
#   verbs           Arguments that are neither.
#   valued          Further options that take the next argument.
script:
  - name: Vitest
    package: vitest
    commands: [[vitest, ""]]
    signs: ['"vitest"', "'vitest'"]
    configs: [vitest.config.ts, vitest.config.mts, vitest.config.cts, vitest.config.js, vitest.config.mjs, vitest.config.cjs,
      vite.config.ts test, vite.config.mts test, vite.config.cts test, vite.config.js test, vite.config.mjs test,
      vite.config.cjs test]
    finds_up: true
    other_configs: ["vitest.*.config.*", "vitest.config.*.*"]
    workspaces: ["vitest.workspace.*", "vitest.projects.*"]
    section: test
    keys: {root: [root, dir], include: [include], also: [includeSource], exclude: [exclude], projects: [projects, workspace]}
    include: ["**/*.{test,spec}.?(c|m)[jt]s?(x)"]
    # Type tests have a list of their own.
    also: ["**/*.{test,spec}-d.?(c|m)[jt]s?(x)"]
    exclude: ["**/{node_modules,.git}/**"]
    older: {before: 4, exclude: ["**/{node_modules,dist,cypress,.idea,.git,.cache,.output,.temp}/**"]}
    verbs: [run, watch, dev]
    valued: [--project, --reporter, --environment, --mode, --pool, --shard, --outputFile, --maxWorkers, --testTimeout, --retry, -t]
  - name: Jest
    package: jest
    commands: [[jest, ""], [jest.js, ""]]
    signs: ["@jest/globals"]
    configs: [jest.config.js, jest.config.ts, jest.config.mjs, jest.config.mts, jest.config.cjs, jest.config.cts,
      jest.config.json, package.json jest]
    other_configs: ["jest.*.config.*", "jest.config.*.*"]
    keys: {root: [rootDir], folders: [roots], include: [testMatch], include_regex: [testRegex],
      exclude_regex: [testPathIgnorePatterns, modulePathIgnorePatterns], projects: [projects]}
    include: ["**/__tests__/**/*.?([mc])[jt]s?(x)", "**/?(*.)+(spec|test).?([mc])[jt]s?(x)"]
    older: {before: 30, include: ["**/__tests__/**/*.[jt]s?(x)", "**/?(*.)+(spec|test).[jt]s?(x)"]}
    never: ["**/node_modules/**"]
    floats: true
    valued: [--env, --maxWorkers, --selectProjects, --reporters, --shard, --testTimeout, --coverageDirectory, -w, -t]
  - name: Mocha
    package: mocha
    commands: [[mocha, ""], [_mocha, ""], [ts-mocha, ""]]
    configs: [.mocharc.cjs, .mocharc.js, .mocharc.mjs, .mocharc.yaml, .mocharc.yml, .mocharc.jsonc, .mocharc.json,
      package.json mocha]
    keys: {paths: [spec], also: [file], exclude: [ignore, exclude], recursive: [recursive], extensions: [extension]}
    paths: [test]
    extensions: [js, cjs, mjs]
    never: ["**/.*", "**/.*/**"]
    takes_paths: true
    valued: [--require, -r, --reporter, -R, --timeout, -t, --ui, -u, --slow, -s, --grep, -g, --loader, --import, --retries,
      --jobs, -j, -p]
  - name: node:test
    commands: [[node, --test], [tsx, --test]]
    signs: ['"node:test"', "'node:test'"]
    include: ["**/{*.test,*-test,*_test,test-*,test}.?(c|m)[jt]s", "**/test/**/*.?(c|m)[jt]s"]
    never: ["**/node_modules/**"]
    floats: true
    takes_paths: true
    valued: [--import, --require, -r, --loader, --test-reporter, --test-reporter-destination, --env-file]
  - name: Playwright
    package: "@playwright/test"
    commands: [[playwright, test]]
    signs: ["@playwright/test"]
    configs: [playwright.config.ts, playwright.config.js, playwright.config.mts, playwright.config.mjs, playwright.config.cts,
      playwright.config.cjs]
    other_configs: ["playwright*.config.*", "playwright.config.*.*"]
    # Each of these takes a glob or a regex.
    keys: {root: [testDir], include: [testMatch], include_regex: [testMatch], exclude: [testIgnore], exclude_regex: [testIgnore],
      projects: [projects]}
    projects_inherit: true
    include: ["**/*.@(spec|test).?(c|m)[jt]s?(x)"]
    never: ["**/node_modules/**"]
    floats: true
    valued: [--project, --reporter, --workers, --shard, --retries, --grep, -g, -j]
  - name: Deno
    commands: [[deno, test]]
    signs: [Deno.test, "@std/testing"]
    needs_sign: true
    configs: [deno.json, deno.jsonc]
    section: test
    keys: {paths: [include], exclude: [exclude, ignore]}
    include: ["**/{*_,*.,}test.{ts,tsx,mts,js,mjs,jsx}", "**/__tests__/**"]
    never: ["**/node_modules/**"]
    takes_paths: true
    valued: [--filter, --import-map]
  - name: Bun
    commands: [[bun, test]]
    signs: ["bun:test"]
    configs: [bunfig.toml test]
    section: test
    keys: {root: [root], exclude: [pathIgnorePatterns]}
    include: ["**/*{.,_}{test,spec}.?(c|m)[jt]s?(x)"]
    never: ["**/node_modules/**", "**/.*/**"]
    valued: [--preload, --timeout, -t]
  - name: AVA
    package: ava
    commands: [[ava, ""]]
    signs: ['"ava"', "'ava'"]
    configs: [ava.config.js, ava.config.cjs, ava.config.mjs, package.json ava]
    keys: {include: [files]}
    include: ["?(src/|source/)test.*", "**/{test-*,*.spec,*.test}.?(c|m)[jt]s?(x)", "**/{test,tests,__tests__}/**"]
    never: ["**/node_modules/**", "**/_*.*", "**/{test,tests}/**/{helper,fixture}?(s)/**"]
    takes_paths: true
    valued: [--timeout, -T, --match, -m]

python:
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

go:
  # What `go test ./...` does not enter.
  hidden: ["_*", ".*", testdata, vendor]
  # A file whose name ends in one of these is built only there.
  systems: [aix, android, darwin, dragonfly, freebsd, hurd, illumos, ios, js, linux, nacl, netbsd, openbsd, plan9, solaris,
    wasip1, windows, zos]
  processors: ["386", amd64, amd64p32, arm, armbe, arm64, arm64be, loong64, mips, mipsle, mips64, mips64le, mips64p32,
    mips64p32le, ppc, ppc64, ppc64le, riscv, riscv64, s390, s390x, sparc, sparc64, wasm]

maven:
  - {name: Surefire, plugin: maven-surefire-plugin, is_built_in: true, include: ["Test*", "*Test", "*Tests", "*TestCase"]}
  - {name: Failsafe, plugin: maven-failsafe-plugin, include: ["IT*", "*IT", "*ITCase"]}
