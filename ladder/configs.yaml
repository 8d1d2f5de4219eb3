# The configs of lint, type, coverage and test tools, and which way each setting loosens.
#
# A tool:
#   family      as in commands.yaml: the files that it checks, and the tools that can replace it.
#   files       file name: the keys under which the tool's settings stand in it.
#               Of those that hold settings of the tool, only a folder's first is read.
#   precedence  lists of files in which the first is read, in place of that order. A file in no list is always read.
#   whole       files that are the tool's config even when they say nothing.
#   named       files that are read only where a command names them. Each is judged by itself.
#   lists       file name: the key that the file stands for, if it is nothing but a list.
#   extends     keys that name another file to start from. A name that is no file is a preset.
#   lookup      `nearest` (the default): the config of a folder or else of one above. `file`: the same, but
#               each file by itself, the first name being the main one. `own`: never one above.
#               `always`: the tool runs without one, so none is a first.
#   inherits    `{unless: keys}` or `{when: keys}`: the config above applies too, for the given `files`.
#   needs       keys without which a file holds no config of this tool.
#   rooted      its patterns start at the repository's root.
#   defaults    the rules that are on when nothing is said, of the first setting's kind; all others are then off.
#   since       release: its defaults. `package` is the name by which pins.yaml finds the project's release.
#   releases    names beside which a version is that of the tool. With a new one, a rule that base did not name
#               may be new as well, so switching it off is only flagged.
#   rule_list   the file in this folder that has all of the tool's rules, and its `since`.
#   codes       a rule's name covers the longer codes that start with it: `E` and `E501`.
#   groups      a setting that stands for others.      bundles  rules that switch on many others.
#   recommended rules that the usual presets make errors.
#   aliases     old name: new name.                    retired  rules whose loss is no news.
#   blocks      parts with settings for some files: `at` their keys, `files` and `except` the keys of
#               their patterns (`files: "*"` for the block's own key), `unless` keys that rule one out.
#
# A setting has `keys` (separated by spaces; `*` is any text, `|` is or, `**` is any depth) and `is`:
#   level       off, warn or error; true is error.     lax       true is the looser.
#   module      a table whose presence switches it on. presets   shared configs.
#   floor       a number; lower is looser.             ceiling   a number; higher is looser.
#   enables, disables, per-file    lists of rules; `replaces` if the list drops the defaults.
#   requires, exempts              lists of other things: one may not be lost, the other not gained.
#   includes, ignores              lists of paths, in the given `syntax`.
#   projects    parts that are run one by one, in place of the whole or `beside_own` files. It follows the paths.
#   options     a command line for the command named by `of`.
#   flags       words of the form `<of>Rule:LEVEL`.
# and perhaps `name` (if not its key), `default`, `scale` (more level words), `matching` (the only
# names that count), `skipping` (those that do not), `usual` (the same, to the letter),
# `alone` (only in a block with no other key), `empty_is_none` (an empty list includes no file),
# `only_if_true`, `any_value_is_on`, `each_counts` (one preset does not replace another),
# `limits` (a list that switches off all that it does not name), `no_default` (without this list, no file is checked)
# and `soft` (flag it, never fail).
# A `default` of `unknown` is between off and warn; `preset` is that if
# there is a preset, and off if not.

# JavaScript and TypeScript

- family: js-lint
  files: {"eslint.config.*": "", ".eslintrc*": "", .eslintignore: "", package.json: eslintConfig,
    "eslint-config*/*.js": "", "eslint-config*/*.mjs": ""}
  precedence:
    - [eslint.config.js, eslint.config.mjs, eslint.config.cjs, eslint.config.ts, eslint.config.mts, eslint.config.cts,
      .eslintrc.js, .eslintrc.cjs, .eslintrc.yaml, .eslintrc.yml, .eslintrc.json, .eslintrc, package.json]
  releases: [eslint]
  named: ["eslint.config.*.*", ".eslintrc.*.*", ".eslintrc-*"]
  extends: "extends|..."
  inherits: {unless: root, files: [".eslintrc*", package.json, .eslintignore]}
  blocks: &eslint-blocks
    - {at: "", files: files, except: ignores}
    - {at: extends, files: files, except: ignores}
    - {at: overrides, files: files, except: excludedFiles}
  recommended: [no-undef, no-unused-vars, no-empty, no-debugger, no-dupe-keys, no-unreachable, no-fallthrough, no-redeclare,
    no-useless-escape, no-prototype-builtins, no-case-declarations, no-constant-condition, no-cond-assign, no-unsafe-finally,
    "@typescript-eslint/no-explicit-any", "@typescript-eslint/no-unused-vars", "@typescript-eslint/ban-ts-comment",
    "@typescript-eslint/no-require-imports", "@typescript-eslint/no-empty-object-type", "@typescript-eslint/no-namespace",
    "@typescript-eslint/no-unsafe-*", "@typescript-eslint/no-floating-promises", react-hooks/rules-of-hooks]
  # Layout is a formatter's job, and is switched off when one arrives.
  retired: [indent, quotes, semi, comma-dangle, max-len, linebreak-style, "@stylistic/*"]
  settings:
    - {keys: "rules *", is: level, default: preset}
    - {keys: "rules complexity|max-*", is: ceiling, skipping: [max-len]}
    - {keys: "rules ...", is: presets}
    - {keys: ignores, is: ignores, syntax: path, alone: true}
    - {keys: ignorePatterns|lines, is: ignores}

- family: js-lint
  files: {.oxlintrc.json: "", .oxlintrc.jsonc: "", oxlint.config.ts: "", oxlint.config.mts: ""}
  releases: [oxlint]
  extends: "extends|..."
  blocks: *eslint-blocks
  settings:
    - {keys: "rules *", is: level, default: unknown}
    - {keys: "categories correctness", is: level, default: warn}
    - {keys: "categories *", is: level, skipping: [correctness]}
    - {keys: "rules complexity|max-*", is: ceiling, skipping: [max-len]}
    - {keys: plugins|jsPlugins, is: requires}
    - {keys: "options denyWarnings|typeAware|typeCheck", is: level}
    - {keys: "options maxWarnings", is: ceiling}
    - {keys: ignorePatterns, is: ignores}

- family: js-lint
  files: {biome.json: "", biome.jsonc: "", .biome.json: "", .biome.jsonc: ""}
  releases: [biome]
  extends: extends
  blocks: [{at: ""}, {at: overrides, files: include|includes, except: ignore}]
  settings:
    - {keys: "linter enabled", name: linter.enabled, is: level, default: true}
    - {keys: "linter rules recommended", is: level, default: true}
    - {keys: "linter rules preset", name: recommended, is: level, default: true, scale: {recommended: 2, all: 2.1}}
    - {keys: "javascript linter enabled", name: javascript.linter.enabled, is: level, default: true}
    - {keys: "linter domains *", is: level, default: unknown, scale: {recommended: 2, all: 2.1}}
    - {keys: "linter rules *", is: level, default: unknown, skipping: [recommended, preset]}
    - {keys: "linter rules * *", is: level, default: unknown}
    - {keys: "files|linter ignore|experimentalScannerIgnores", is: ignores}
    - {keys: "files include|includes", is: includes}
    - {keys: "linter include|includes", name: linter, is: includes}

- family: js-lint
  files: {deno.json: "", deno.jsonc: ""}
  defaults: ["*"]
  aliases: {recommended: "*"}
  settings:
    - {keys: "lint rules exclude", is: disables}
    - {keys: "lint rules include", is: requires}
    - {keys: "lint rules tags", is: enables, replaces: true}
    - {keys: exclude, is: ignores, syntax: path}
    - {keys: "lint exclude", is: ignores, syntax: path}
    - {keys: "lint include", is: includes, syntax: path}

- family: js-test
  files: {deno.json: "", deno.jsonc: ""}
  settings:
    - {keys: exclude, is: ignores, syntax: path}
    - {keys: "test exclude", is: ignores, syntax: path}
    - {keys: "test include", is: includes, syntax: path}

- family: css-lint
  files: {".stylelintrc*": "", "stylelint.config.*": "", .stylelintignore: "", package.json: stylelint}
  precedence:
    - [package.json, .stylelintrc, .stylelintrc.json, .stylelintrc.yaml, .stylelintrc.yml, .stylelintrc.js, .stylelintrc.cjs,
      .stylelintrc.mjs, stylelint.config.js, stylelint.config.cjs, stylelint.config.mjs]
  releases: [stylelint]
  extends: extends
  blocks: [{at: ""}, {at: overrides, files: files}]
  settings:
    - {keys: "rules *", is: level, default: preset, any_value_is_on: true}
    - {keys: defaultSeverity, is: level, default: error}
    - {keys: ignoreFiles|lines, is: ignores}

- family: js-types
  files: {tsconfig.json: "", "tsconfig*.json": "", jsconfig.json: "", "tsconfig/*.json": "", "typescript-config/*.json": ""}
  extends: extends
  lookup: file
  package: typescript
  since: {"6": [strict, noUncheckedSideEffectImports]}
  groups: &typescript-groups
    strict: [noImplicitAny, noImplicitThis, strictNullChecks, strictFunctionTypes, strictBindCallApply,
      strictPropertyInitialization, strictBuiltinIteratorReturn, alwaysStrict, useUnknownInCatchVariables]
  settings:
    - &typescript-strictness
      {keys: "compilerOptions strict*|noImplicit*|noUnused*|noUnchecked*|alwaysStrict|useUnknownInCatchVariables", is: level, default: preset}
    - &typescript-checks
      {keys: "compilerOptions noFallthroughCasesInSwitch|exactOptionalPropertyTypes|noPropertyAccessFromIndexSignature|checkJs", is: level}
    - &typescript-exemptions
      {keys: "compilerOptions noCheck|allowUnreachableCode|allowUnusedLabels|suppress*|noStrictGenericChecks", is: lax}
    - {keys: include|files, is: includes, syntax: path, empty_is_none: true}
    - {keys: exclude, is: ignores, syntax: path}
    - {keys: references, is: projects, beside_own: true}

- family: js-types
  files: {deno.json: "", deno.jsonc: ""}
  defaults: [strict, noImplicitOverride]
  groups: *typescript-groups
  settings: [*typescript-strictness, *typescript-checks, *typescript-exemptions]

- family: js-test
  files: &jest-and-vitest {"jest.config.*": "", package.json: jest, "vitest.config.*": "", "vite.config.*": "",
    "jest.*.config.*": "", "vitest.*.config.*": "", "vitest.workspace.*": "", "vitest.projects.*": ""}
  precedence: &jest-and-vitest-order
    - [jest.config.js, jest.config.ts, jest.config.mjs, jest.config.mts, jest.config.cjs, jest.config.cts, jest.config.json,
      package.json]
    - [vitest.config.ts, vitest.config.mts, vitest.config.cts, vitest.config.js, vitest.config.mjs, vitest.config.cjs,
      vite.config.ts, vite.config.mts, vite.config.cts, vite.config.js, vite.config.mjs, vite.config.cjs]
  named: &other-configs ["*.config.*.*", "*.*.config.*"]
  lists: {"vitest.workspace.*": projects, "vitest.projects.*": projects}
  extends: "..."
  settings:
    - {keys: testPathIgnorePatterns|modulePathIgnorePatterns, is: ignores, syntax: regex}
    - {keys: testMatch, is: includes}
    - {keys: testRegex, is: includes, syntax: regex}
    - {keys: roots, name: roots, is: includes, syntax: path}
    - {keys: "test include", is: includes, syntax: path, empty_is_none: true}
    - {keys: "test dir", name: roots, is: includes, syntax: path}
    - {keys: "test exclude", is: ignores, syntax: path}
    - {keys: "** testNamePattern", is: exempts}
    - {keys: "test dangerouslyIgnoreUnhandledErrors|update", is: lax}
    - {keys: "test typecheck enabled", name: typecheck.enabled, is: level}
    - {keys: "test typecheck ignoreSourceErrors", is: lax}
    - {keys: "test allowOnly", is: lax, soft: true}
    - {keys: projects, is: projects}
    - {keys: "test projects|workspace", is: projects}

- family: js-coverage
  files: *jest-and-vitest
  precedence: *jest-and-vitest-order
  named: *other-configs
  extends: "..."
  settings:
    - {keys: "coverageThreshold global lines|branches|functions|statements", is: floor}
    - {keys: "coverageThreshold * *", is: floor, skipping: ["global/*"]}
    - {keys: "test coverage ** lines|branches|functions|statements", is: floor}
    - {keys: collectCoverageFrom, is: includes, syntax: path}
    - {keys: coveragePathIgnorePatterns, is: ignores, syntax: regex}
    - {keys: "test coverage include", is: includes, syntax: path}
    - {keys: "test coverage exclude", is: ignores, syntax: path}

- family: js-coverage
  files: {".nycrc*": "", "nyc.config.*": "", ".c8rc*": "", package.json: nyc|c8}
  precedence:
    - [.nycrc, .nycrc.json, .nycrc.yml, .nycrc.yaml, nyc.config.js, nyc.config.cjs, nyc.config.mjs]
    - [.c8rc, .c8rc.json]
  extends: extends
  settings:
    - {keys: lines|branches|functions|statements, is: floor}
    - {keys: check-coverage|per-file|all|100, is: level}
    - {keys: include, is: includes, syntax: path}
    - {keys: exclude, is: ignores, syntax: path}

- family: js-test
  files: {".mocharc*": "", package.json: mocha}
  precedence: [[.mocharc.cjs, .mocharc.js, .mocharc.mjs, .mocharc.yaml, .mocharc.yml, .mocharc.jsonc, .mocharc.json]]
  settings:
    - {keys: spec, is: includes, syntax: path}
    - {keys: ignore|exclude, is: ignores, syntax: path}
    - {keys: grep|fgrep, is: exempts}
    - {keys: forbid-only|forbidOnly|forbid-pending|forbidPending|recursive, is: level}
    - {keys: dry-run|dryRun|pass-on-failing-test-suite, is: lax}

- family: js-e2e
  files: {"playwright.config.*": ""}
  precedence:
    - [playwright.config.ts, playwright.config.js, playwright.config.mts, playwright.config.mjs, playwright.config.cts,
      playwright.config.cjs]
  named: *other-configs
  settings:
    - {keys: testDir, name: roots, is: includes, syntax: path}
    - {keys: testIgnore, is: ignores, syntax: either}
    - {keys: testMatch, is: includes, syntax: either}
    - {keys: grep|grepInvert, is: exempts}
    - {keys: ignoreSnapshots, is: lax}
    - {keys: "expect * maxDiffPixels|maxDiffPixelRatio|threshold", is: ceiling}
    - {keys: projects, is: projects}

# Python

- family: py-lint
  files: {.ruff.toml: "", ruff.toml: "", pyproject.toml: tool ruff}
  extends: extend
  codes: true
  defaults: [E4, E7, E9, F]
  releases: [ruff, target-version, requires-python]
  package: ruff
  rule_list: ruff
  aliases: {TCH: TC}
  retired: [W191, E111, E114, E117, D203, D206, D213, D300, "Q00*", COM812, COM819, ISC001, ISC002, ANN101, ANN102, UP038]
  blocks: [{at: ""}, {at: lint}]
  settings:
    - {keys: select, is: enables, replaces: true}
    - {keys: extend-select, is: enables}
    - {keys: ignore|extend-ignore, is: disables}
    - {keys: per-file-ignores|extend-per-file-ignores, is: per-file}
    - {keys: exclude|extend-exclude, is: ignores}
    - {keys: include, is: includes}
    - {keys: "mccabe max-complexity", is: ceiling, default: 10}
    - {keys: "pylint max-*", is: ceiling}
    - {keys: fix-only, is: lax}
    - {keys: preview, is: level, soft: true}
    - {keys: dummy-variable-rgx, is: exempts, soft: true}
    - {keys: "flake8-*|pep8-naming|pyflakes|pylint *ignore*|allowed-*|extend-immutable-calls", is: exempts, soft: true}

- family: py-lint
  files: {pyproject.toml: tool flake8, setup.cfg: flake8, tox.ini: flake8, .flake8: flake8}
  codes: true
  defaults: ["*"]
  releases: [flake8, pycodestyle]
  retired: [E121, E123, E126, E203, E226, E24, E704, W503, W504]
  settings:
    - {keys: select, is: enables, replaces: true}
    - {keys: ignore|extend-ignore, is: disables}
    - {keys: extend-select, is: requires}
    - {keys: per-file-ignores, is: per-file}
    - {keys: exclude|extend-exclude, is: ignores}
    - {keys: max-complexity, is: ceiling, default: 1000}

- family: py-lint
  files: {pylintrc: "", pylintrc.toml: tool pylint, .pylintrc: "", .pylintrc.toml: tool pylint, pyproject.toml: tool pylint,
    setup.cfg: "pylint*", tox.ini: "pylint*"}
  releases: [pylint]
  settings:
    - {keys: "** disable", is: disables}
    - {keys: "** enable", is: enables}
    - {keys: "** fail-under", is: floor, default: 10}
    - {keys: "** exit-zero|errors-only", is: lax}
    - {keys: "** max-*", is: ceiling, skipping: [max-line-length]}
    - {keys: "** ignore", is: ignores}
    - {keys: "** ignore-paths|ignore-patterns", is: ignores, syntax: regex}

- family: py-types
  files: {mypy.ini: "", .mypy.ini: "", pyproject.toml: tool, setup.cfg: ""}
  whole: [mypy.ini, .mypy.ini]
  releases: [mypy]
  needs: "mypy|mypy-*"
  groups:
    strict: [disallow_any_generics, disallow_subclassing_any, "disallow_untyped_*", disallow_incomplete_defs,
      check_untyped_defs, warn_redundant_casts, warn_unused_ignores, warn_return_any, warn_unused_configs,
      no_implicit_reexport, strict_equality, extra_checks]
  retired: [no_implicit_optional, warn_unused_configs]
  blocks:
    - {at: mypy}
    - {at: mypy overrides, files: module, syntax: module}
    - {at: "mypy-*", files: "*", syntax: module}
  settings:
    - {keys: "strict|strict_equality|disallow_*|warn_*|check_untyped_defs|no_implicit_*|extra_checks", is: level, skipping: [warn_no_return]}
    - {keys: strict_optional|warn_no_return, is: level, default: true}
    - {keys: "ignore_errors|ignore_missing_imports|allow_*|implicit_optional", is: lax}
    - {keys: implicit_reexport, name: no_implicit_reexport, is: lax, default: true}
    - {keys: follow_imports, is: level, default: normal, scale: {normal: 2, silent: 2, skip: 0}, soft: true}
    - {keys: disable_error_code, is: disables}
    - {keys: enable_error_code, is: enables}
    - {keys: exclude, is: ignores, syntax: regex}
    - {keys: files, is: includes, syntax: path, no_default: true}
    - {keys: packages|modules, is: requires, soft: true}

- family: py-types
  files: {pyrightconfig.json: "", pyproject.toml: tool pyright|basedpyright}
  extends: extends
  releases: [pyright]
  groups: {typeCheckingMode: ["report*"]}
  blocks: [{at: ""}, {at: executionEnvironments, files: root, syntax: path}]
  settings:
    - {keys: typeCheckingMode, is: level, default: standard, scale: {basic: 0.4, standard: 0.5, recommended: 1.9, strict: 2, all: 2.1}}
    - {keys: "report*", is: level, default: unknown}
    - {keys: strict, is: requires}
    - {keys: include, is: includes, syntax: path}
    - {keys: exclude|ignore, is: ignores, syntax: path}

- family: py-types
  files: {ty.toml: "", pyproject.toml: tool ty}
  releases: ['"ty', ty-pre-commit]
  groups: {all: ["*-*"]}
  blocks: [{at: ""}, {at: overrides, files: include, except: exclude, syntax: path}]
  settings:
    - {keys: "rules *", is: level, default: error}
    - {keys: "terminal error-on-warning", is: level, default: unknown}
    - {keys: "src include", is: includes, syntax: path}
    - {keys: "src exclude", is: ignores, syntax: path}
    - {keys: "analysis allowed-unresolved-imports|replace-imports-with-any", is: exempts, soft: true}

- family: py-types
  files: {pyrefly.toml: "", pyproject.toml: tool pyrefly}
  blocks: [{at: ""}, {at: sub-config, files: matches, syntax: path}]
  settings:
    - {keys: preset, is: level, default: default, scale: {basic: 0.5, legacy: 1, default: 1.5, strict: 2, all: 2.1}}
    - {keys: "errors *", is: level, default: error}
    - {keys: check-unannotated-defs, is: level, default: true}
    - {keys: project-includes, is: includes, syntax: path}
    - {keys: project-excludes|extend-project-excludes, is: ignores, syntax: path}
    - {keys: ignore-missing-imports|replace-imports-with-any, is: exempts, soft: true}

- family: py-test
  files: {pytest.toml: pytest, .pytest.toml: pytest, pytest.ini: pytest, .pytest.ini: pytest, pyproject.toml: tool pytest,
    tox.ini: pytest, setup.cfg: "tool:pytest"}
  whole: [pytest.toml, .pytest.toml, pytest.ini, .pytest.ini]
  aliases: {xfail_strict: strict_xfail}
  groups: {strict: [strict_xfail]}
  blocks: [{at: ""}, {at: ini_options}]
  settings:
    - {keys: addopts, is: options, of: pytest}
    - {keys: testpaths, is: includes, syntax: path}
    - {keys: python_files, name: python_files, is: includes}
    - {keys: norecursedirs, is: ignores}
    - {keys: python_functions|python_classes, is: exempts, usual: [test, test_, "test_*", "test*", Test, "Test*"], soft: true}
    - {keys: xfail_strict|strict_xfail, is: level}
    - {keys: strict, is: level, soft: true}
    - {keys: filterwarnings, is: requires, matching: [error]}
    - {keys: filterwarnings, is: exempts, matching: [ignore, "ignore::Warning"]}

- family: py-test
  files: {conftest.py: ""}
  lookup: always
  settings: [{keys: "collect_ignore|collect_ignore_glob", is: ignores}]

- family: py-coverage
  files: {.coveragerc: "", .coveragerc.toml: "", setup.cfg: "", tox.ini: "", pyproject.toml: tool coverage}
  whole: [.coveragerc, .coveragerc.toml]
  needs: "*run|*report"
  blocks: [{at: ""}, {at: tool coverage}]
  settings:
    - {keys: "*report fail_under", name: fail_under, is: floor}
    - {keys: "*run branch", name: branch, is: level}
    - {keys: "*run|*report omit", is: ignores}
    - {keys: "*run|*report include", is: includes}
    - {keys: "*report exclude_lines|exclude_also", is: exempts, soft: true}

- family: py-security
  files: {.bandit: bandit, pyproject.toml: tool bandit}
  precedence: []
  defaults: ["*"]
  settings: [{keys: skips, is: disables}, {keys: tests, is: enables, replaces: true}, {keys: exclude|exclude_dirs, is: ignores}]

# Go

- family: go-lint
  files: {".golangci.*": ""}
  precedence: [[.golangci.json, .golangci.toml, .golangci.yaml, .golangci.yml]]
  releases: [golangci, GOLANGCI, go-version]
  named: [".golangci.*.*"]
  bundles: [gosec, gocritic, enable-all]
  defaults: [errcheck, govet, ineffassign, staticcheck, unused]
  aliases: {gosimple: staticcheck, stylecheck: staticcheck, megacheck: staticcheck, gas: gosec, vet: govet, gomnd: mnd,
    goerr113: err113}
  retired: [deadcode, varcheck, structcheck, golint, interfacer, maligned, scopelint, exhaustivestruct, ifshort,
    nosnakecase, exportloopref, execinquery, tenv, typecheck, wsl]
  blocks:
    - {at: ""}
    - at: "** exclude-rules|rules"
      files: path
      except: path-except
      syntax: regex
      unless: text|source
      settings: [{keys: linters, is: disables}]
  settings:
    - {keys: "linters disable-all", name: "*", is: lax, only_if_true: true}
    - {keys: "linters enable-all", name: "*", is: level, only_if_true: true}
    - {keys: "linters default", name: "*", is: level, scale: {all: 2, fast: 0}}
    - {keys: "linters default", is: requires, matching: [fast], soft: true}
    - {keys: "linters fast", is: lax}
    - {keys: "linters enable", is: enables}
    # One formatter often makes another needless.
    - {keys: "formatters enable", is: enables, soft: true}
    - {keys: "** govet|gocritic enable-all", name: enable-all, is: level}
    - {keys: "** gosec includes", is: exempts, soft: true, limits: true}
    - {keys: "linters disable", is: disables}
    - {keys: "run tests", is: level, default: true}
    - {keys: "run issues-exit-code", is: floor, default: 1}
    - {keys: "issues new", is: lax}
    - {keys: "issues new-from-*", is: exempts}
    - {keys: "run|issues skip-dirs|skip-files|exclude-dirs|exclude-files", is: ignores, syntax: regex}
    - {keys: "linters exclusions paths", is: ignores, syntax: regex}
    - {keys: "linters exclusions paths-except", is: includes, syntax: regex}
    - {keys: "linters exclusions presets", is: exempts, soft: true}
    - {keys: "** errcheck exclude-functions", is: exempts, soft: true}
    - {keys: "issues exclude", is: exempts, soft: true}
    - {keys: "** exclude-rules|rules text|source", is: exempts, soft: true}
    - {keys: "** govet|gosec|gocritic disable|excludes|disabled-checks", is: exempts}
    - {keys: "** staticcheck checks", is: exempts, matching: ["-*"]}
    - {keys: "** gocyclo|gocognit|cyclop|funlen|nestif min-complexity|max-complexity|lines|statements", is: ceiling}

# Rust

- family: rust-lint
  files: {Cargo.toml: ""}
  lookup: own
  releases: [rust-version, toolchain]
  inherits: {when: lints workspace}
  bundles: [clippy/pedantic, clippy/nursery, clippy/restriction, clippy/cargo]
  blocks: [{at: workspace}, {at: ""}]
  settings:
    - {keys: "lints * *", is: level, default: unknown, skipping: [rust/unexpected_cfgs]}

- family: rust-test
  files: {Cargo.toml: ""}
  lookup: own
  settings:
    - {keys: "package autotests", is: level, default: true, soft: true}
    - {keys: "lib test", name: lib.test, is: level, default: true}
    - {keys: "test test", name: test.test, is: level, default: true}
    - {keys: "lib harness", name: lib.harness, is: level, default: true, soft: true}
    - {keys: "lib doctest", is: level, default: true, soft: true}

- family: rust-lint
  files: {.clippy.toml: "", clippy.toml: ""}
  settings:
    - {keys: cognitive-complexity-threshold, is: ceiling, default: 25}
    - {keys: too-many-arguments-threshold, is: ceiling, default: 7}
    - {keys: too-many-lines-threshold, is: ceiling, default: 100}
    - {keys: type-complexity-threshold, is: ceiling, default: 250}
    - {keys: "large-error-threshold|enum-variant-size-threshold|max-*", is: ceiling}
    - {keys: "allow-*-in-tests", is: lax}
    - {keys: "disallowed-*", is: requires}
    - {keys: "disallowed-* path", is: requires}

- family: rust-lint
  files: {.cargo/config.toml: ""}
  lookup: always
  settings: [{keys: "** rustflags", is: options, of: cargo clippy}]

- family: rust-test
  files: {.cargo/config.toml: ""}
  lookup: always
  settings: [{keys: "target * runner", is: exempts, soft: true}]

- family: rust-test
  files: {.config/nextest.toml: ""}
  lookup: always
  settings:
    - {keys: "profile default|ci default-filter", is: exempts}
    - {keys: "profile default|ci retries", is: ceiling, default: 0, soft: true}

# Java

- family: java-lint
  files: {"*checkstyle*.xml": "", "checkstyle/*.xml": "", "*_checks.xml": ""}
  lookup: file
  rooted: true
  blocks:
    - {at: ""}
    - {at: "suppressions suppress", files: files, syntax: regex, settings: [{keys: checks|id, is: exempts}]}
    - {at: "** SuppressionSingleFilter", files: files, syntax: regex, settings: [{keys: checks|id, is: exempts}]}
  settings:
    - {keys: "Checker severity", is: level, default: error}
    - {keys: "Checker TreeWalker severity", name: TreeWalker.severity, is: level, default: error}
    - {keys: "Checker *", is: module, skipping: &filters ["*Filter", "*Holder", message, metadata]}
    - {keys: "Checker TreeWalker *", is: module, skipping: *filters}
    - {keys: "Checker ** * max", is: ceiling, skipping: [LineLength]}
    - {keys: "Checker BeforeExecutionExclusionFileFilter fileNamePattern", is: ignores, syntax: regex}

- family: java-lint
  files: {"*pmd*.xml": ruleset, "*ruleset*.xml": ruleset, "pmd/*.xml": ruleset}
  lookup: file
  rooted: true
  settings:
    - {keys: "rule ref", is: presets, each_counts: true}
    - {keys: "rule exclude name", is: disables}
    - {keys: exclude-pattern, is: ignores, syntax: regex}

- family: java-lint
  files: {"spotbugs*exclude*.xml": FindBugsFilter, "findbugs*exclude*.xml": FindBugsFilter}
  lookup: file
  rooted: true
  settings: [{keys: "Match ** name|pattern|code|category", is: exempts, soft: true}]

- family: java-test
  files: {pom.xml: project}
  lookup: own
  settings:
    - {keys: "build ** maven-surefire-plugin|maven-failsafe-plugin configuration skip|skipTests|skipITs|testFailureIgnore", is: lax}
    - {keys: "properties skipTests|skipITs|maven.test.skip|maven.test.failure.ignore|testFailureIgnore", is: lax}
    - {keys: "build ** maven-surefire-plugin configuration excludes exclude", is: ignores, syntax: tail}
    - {keys: "build ** maven-surefire-plugin configuration includes include", is: includes, syntax: tail}
    - {keys: "build ** maven-surefire-plugin configuration test|groups|excludedGroups", is: exempts}

- family: java-test
  files: {.mvn/maven.config: "", .mvn/jvm.config: ""}
  lookup: always
  settings: [{keys: arguments, is: options, of: mvn test}]

- family: java-lint
  files: {pom.xml: project}
  lookup: own
  settings:
    - {keys: "build plugins maven-checkstyle-plugin|maven-pmd-plugin|spotbugs-maven-plugin|spotless-maven-plugin", is: module}
    - {keys: "build plugins *-checkstyle-plugin|*-pmd-plugin|spotbugs-*|jacoco-* ** goal", is: requires, matching: [check]}
    - {keys: "build ** *-checkstyle-plugin|*-pmd-plugin|spotbugs-*|spotless-*|jacoco-* ** skip", is: lax}
    - {keys: "properties checkstyle.skip|pmd.skip|spotbugs.skip|jacoco.skip|spotless.check.skip", is: lax}
    - {keys: "build ** *-checkstyle-plugin|*-pmd-plugin|spotbugs-*|jacoco-* ** failOnViolation|haltOnFailure", is: level, default: true}
    - {keys: "build ** spotbugs-* ** failOnError", is: level, default: true}
    - {keys: "build ** *-plugin ** failOnWarning|failOnWarnings|failsOnError", is: level}
    - {keys: "build ** maxAllowedViolations", is: ceiling, default: 0}
    - {keys: "build ** violationSeverity", is: level, default: error, scale: {error: 1, warning: 2, info: 3}}
    - {keys: "build ** maven-checkstyle-plugin|maven-pmd-plugin ** excludes|exclude", is: ignores, syntax: tail}
    - {keys: "build ** compilerArgs *", is: requires, matching: [-Werror, "-Xlint:all*", "-Xplugin:ErrorProne"]}
    - {keys: "build ** compilerArgs *", is: exempts, matching: [-nowarn]}
    - {keys: "build ** compilerArgs *", is: flags, of: "-Xep:", default: unknown}

- family: java-coverage
  files: {pom.xml: project}
  lookup: own
  settings:
    - {keys: "** jacoco-maven-plugin ** minimum", is: floor}
    - {keys: "** jacoco-maven-plugin ** maximum", is: ceiling}
    - {keys: "** jacoco-maven-plugin ** excludes exclude", is: ignores, syntax: tail}

- family: java-test
  # Any script may set these: a build's own plugins are scripts too.
  files: &gradle-scripts {"*.gradle": "", "*.gradle.kts": ""}
  lookup: file
  rooted: true
  settings:
    - {keys: "** test enabled|isEnabled", name: test.enabled, is: level, default: true}
    - {keys: "** test onlyIf", name: test without onlyIf, is: lax, any_value_is_on: true, soft: true}
    - {keys: "** test exclude", is: ignores, syntax: tail}
    - {keys: "** *test kotlin|java exclude", is: ignores, syntax: tail}
    - {keys: "** test ** excludeTestsMatching|includeTestsMatching|excludeTags|includeTags|excludeCategories", is: exempts}
    - {keys: "** test ** excludeTest|includeTest|setExcludePatterns|setIncludePatterns|excludePatterns|includePatterns", is: exempts}
    - {keys: "** test dryRun", is: lax}
    - {keys: "** excludedTaskNames", is: exempts, matching: [test, "*Test", check]}

- family: java-lint
  files: {build.gradle: "", build.gradle.kts: ""}
  lookup: own
  settings:
    - {keys: "** checkstyle*|pmd*|spotbugs*|detekt*|ktlint*|jacocoTestCoverageVerification enabled|isEnabled", is: level, default: true}
    - {keys: "** allWarningsAsErrors|warningsAsErrors", is: level}
    - {keys: "** abortOnError", is: level, default: true}
    - {keys: "** maxWarnings|maxErrors|maxFailures", is: ceiling}
    - {keys: "** minimum|minBound|minValue", is: floor}
    - {keys: "** compilerArgs", is: requires, matching: [-Werror]}
    - {keys: "plugins id", is: requires, matching: [checkstyle, pmd, com.github.spotbugs, net.ltgt.errorprone, "*.detekt", "*.ktlint"]}
    - {keys: "plugins checkstyle|pmd", is: level}

- family: java-lint
  files: *gradle-scripts
  lookup: file
  settings: [{keys: "** ignoreFailures|isIgnoreFailures", is: lax, any_value_is_on: true}]

# Kotlin

- family: kotlin-lint
  files: {"detekt*.yml": "", "detekt*.yaml": "", "detekt/*.yml": ""}
  lookup: file
  rooted: true
  settings:
    - {keys: "* * active", is: level, default: unknown}
    - {keys: "* active", is: level, default: true}
    - {keys: "build maxIssues", is: ceiling, default: 0}
    - {keys: "config warningsAsErrors", is: level}
    - {keys: "* * threshold*|allowed*|max", is: ceiling}
    - {keys: "** excludes", is: ignores, syntax: tail}

- family: kotlin-lint
  files: {.editorconfig: ""}
  needs: "* ktlint*"
  settings: [{keys: "* ktlint|ktlint_standard*|ktlint_experimental*", is: level, default: enabled, scale: {enabled: 2, disabled: 0}}]

# C#

- family: dotnet-lint
  files: &msbuild {"*.csproj": Project, Directory.Build.props: Project, Directory.Build.targets: Project}
  precedence: []
  inherits: &whole-tree {unless: "** ImportDirectoryBuildProps", files: ["*.csproj", "Directory.Build.*"]}
  settings:
    - {keys: "PropertyGroup TreatWarningsAsErrors|CodeAnalysisTreatWarningsAsErrors|MSBuildTreatWarningsAsErrors|EnforceCodeStyleInBuild", is: level}
    - {keys: "PropertyGroup RunAnalyzers|RunAnalyzersDuringBuild|EnableNETAnalyzers", is: level, default: true}
    - {keys: "PropertyGroup Nullable", is: level, default: disable, scale: {enable: 2, warnings: 1, annotations: 0, disable: 0}}
    - {keys: "PropertyGroup AnalysisMode", is: level, default: default, scale: {none: 0, default: 1, minimum: 2, recommended: 3, all: 4, allenabledbydefault: 4}}
    - {keys: "PropertyGroup NoWarn|WarningsNotAsErrors", is: exempts, skipping: ["$*"]}
    - {keys: "PropertyGroup WarningsAsErrors", is: requires, skipping: ["$*"]}
    - {keys: "PropertyGroup WarningLevel|Threshold", is: floor}

- family: dotnet-test
  files: {"*.csproj": Project, "*.props": Project, "*.targets": Project}
  precedence: []
  inherits: *whole-tree
  settings:
    - {keys: "PropertyGroup IsTestProject", is: level, default: true, soft: true}
    - {keys: "PropertyGroup VSTestTestCaseFilter", is: exempts}
    - {keys: "ItemGroup Compile Remove|Exclude", is: ignores, syntax: path}
    - {keys: "PropertyGroup DefaultItemExcludes", is: ignores, syntax: path}

- family: dotnet-test
  files: {"*.runsettings": RunSettings}
  lookup: file
  settings: [{keys: "** TestCaseFilter|Where", is: exempts}]

- family: dotnet-lint
  files: {.editorconfig: "", "*.globalconfig": ""}
  precedence: []
  needs: "* dotnet_*diagnostic*"
  inherits: {unless: "* root", files: [.editorconfig, "*.globalconfig"]}
  settings:
    - keys: "* dotnet_*diagnostic*severity"
      is: level
      default: unknown
      scale: {error: 2, warning: 1, suggestion: 0, silent: 0, none: 0}

# Ruby

- family: ruby-lint
  files: {.rubocop.yml: ""}
  extends: inherit_from
  releases: [rubocop]
  retired: ["Layout/*"]
  settings:
    - {keys: "* Enabled", is: level, default: preset}
    - {keys: "Metrics/* Max", is: ceiling}
    - {keys: "AllCops DisabledByDefault", is: lax}
    - {keys: "AllCops Exclude", is: ignores, syntax: path}
    - {keys: "*/* Exclude", is: exempts}
    - {keys: "require|plugins", is: presets}

- family: ruby-test
  files: {.rspec: ""}
  lookup: always
  settings: [{keys: arguments, is: options, of: rspec}]

- family: ruby-test
  files: {Rakefile: "", "*.rake": ""}
  lookup: file
  settings:
    - {keys: exclude_pattern|pattern_except|test_files_except|test_globs_except, is: ignores, syntax: path}
    - {keys: options|extra_args|TESTOPTS, is: options, of: minitest}
    - {keys: pattern|test_files|test_globs, is: includes, syntax: path}
    - {keys: fail_on_error, is: level, default: true}
    - {keys: rspec_opts, is: options, of: rspec}
    - {keys: "task default|ci", is: requires, matching: ["*spec*", "*test*", rubocop, standard, lint]}

- family: ruby-coverage
  files: {.simplecov: "", spec_helper.rb: "", rails_helper.rb: "", test_helper.rb: ""}
  lookup: file
  rooted: true
  needs: "minimum_coverage*|maximum_coverage_drop"
  settings:
    - {keys: "minimum_coverage|minimum_coverage_by_file", is: floor}
    - {keys: "minimum_coverage* line|branch", is: floor}
    - {keys: maximum_coverage_drop, is: ceiling}
    - {keys: add_filter, is: ignores, syntax: regex}

# PHP

- family: php-types
  files: {phpstan.neon: "", phpstan.neon.dist: "", phpstan.dist.neon: ""}
  releases: [phpstan/phpstan]
  settings:
    - {keys: "parameters level", is: level, default: "0", scale: {"0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10, max: 10}}
    - {keys: "parameters paths", is: includes, syntax: path}
    - {keys: "parameters excludePaths|excludes_analyse", is: ignores, syntax: path}
    - {keys: "parameters excludePaths analyse*", is: ignores, syntax: path}
    - {keys: "parameters ignoreErrors", is: exempts, soft: true}
    - {keys: "parameters ignoreErrors message|identifier", is: exempts, soft: true}
    - {keys: "parameters check*", is: level, default: unknown}
    - {keys: includes, is: requires, matching: ["*rules.neon"]}

- family: php-types
  files: {psalm.xml: psalm, psalm.xml.dist: psalm}
  releases: [vimeo/psalm]
  settings:
    - {keys: errorLevel, is: ceiling, default: 2}
    - {keys: "projectFiles directory|file name", is: includes, syntax: path}
    - {keys: "projectFiles ignoreFiles directory|file name", is: ignores, syntax: path}
    - {keys: "issueHandlers * errorLevel", is: level, default: error, scale: {error: 2, info: 0, suppress: 0}}
    - {keys: "issueHandlers * errorLevel * name", is: exempts, soft: true}

- family: php-test
  files: {phpunit.xml: phpunit, phpunit.dist.xml: phpunit, phpunit.xml.dist: phpunit}
  releases: [phpunit/phpunit]
  settings:
    - {keys: "testsuites testsuite directory|file", is: includes, syntax: path}
    - {keys: "testsuites testsuite directory|file #text", is: includes, syntax: path}
    - {keys: "testsuites testsuite directory suffix", is: exempts, skipping: [Test.php, .php, .phpt], soft: true}
    - {keys: "testsuites testsuite exclude", is: ignores, syntax: path}
    - {keys: "groups exclude|include group", is: exempts}
    - {keys: "failOn*", is: level}
    - {keys: beStrictAboutTestsThatDoNotTestAnything, is: level, default: true}
    - {keys: defaultTestSuite, is: exempts, soft: true}

# Any language

- family: coverage
  files: {codecov.yml: "", .codecov.yml: "", codecov.yaml: "", .codecov.yaml: ""}
  precedence: []
  rooted: true
  settings:
    - {keys: "coverage status * ** target", is: floor}
    - {keys: "coverage status * ** threshold", is: ceiling, default: 0}
    - {keys: "coverage status * ** informational", is: lax}
    - {keys: "coverage status *", is: level, default: true}
    - {keys: "** ignore", is: ignores}
