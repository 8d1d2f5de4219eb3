# What a file is, by its path. `name/` is a folder of that name at any depth; an entry with no
# slash is a file name; anything else is a glob from the repository's root.
# `.gate.yaml` adds to a class under `paths:`.

test: [test/, tests/, __tests__/, __mocks__/, spec/, e2e/, cypress/, androidTest/, integrationTest/,
  "*.test.*", "*.spec.*", "*.test-d.*", "*.e2e.*", "*.cy.*", "*_test.*", "*_spec.rb", "test_*.py", tests.py, conftest.py,
  tests.rs, "*_tests.rs", "*Test.java", "*Tests.java", "*IT.java", "*Test.kt", "*Tests.cs", "*Test.php"]
snapshot: [__snapshots__/, __image_snapshots__/, __screenshots__/, "*.snap", "*.snapshot", "*.golden", "*.ambr",
  "*.approved.*", "*.verified.*", "**/*-snapshots/**"]
fixture: [fixtures/, __fixtures__/, testdata/, test_data/, test-data/, testFixtures/, cassettes/]
lint-config: [".eslintrc*", "eslint.config.*", .eslintignore, ".stylelintrc*", "stylelint.config.*", .stylelintignore,
  biome.json, biome.jsonc, .oxlintrc.json, "tsconfig*.json", jsconfig.json, ".dependency-cruiser.*", "jest.config.*",
  "vitest.config.*", "playwright.config.*", ".mocharc*", ".nycrc*", ".c8rc*", ruff.toml, .ruff.toml, .flake8, .pylintrc,
  pylintrc, mypy.ini, .mypy.ini, pyrightconfig.json, pytest.ini, tox.ini, .coveragerc, .importlinter, ".golangci.*",
  clippy.toml, .clippy.toml, "checkstyle*.xml", "pmd*.xml", "spotbugs*.xml", detekt.yml, .rubocop.yml, "phpstan.neon*",
  psalm.xml, sgconfig.yml, ".semgrep*", .semgrep/, codecov.yml, .codecov.yml]
ci: [".github/workflows/**", ".github/actions/**", .gitlab-ci.yml, "*.gitlab-ci.yml", ".gitlab/ci/**", .circleci/, .buildkite/,
  .ci/, .husky/, .githooks/, Jenkinsfile, azure-pipelines.yml, bitbucket-pipelines.yml, .travis.yml,
  .pre-commit-config.yaml, lefthook.yml, .lefthook.yml]
vendored: [vendor/, vendored/, _vendor/, third_party/, third-party/, thirdparty/, node_modules/, bower_components/, .yarn/]
generated: ["*.min.js", "*.min.css", "*.pb.go", "*_pb2.py", "*_pb2.pyi", "*_pb2_grpc.py"]
lockfile: [package-lock.json, npm-shrinkwrap.json, yarn.lock, pnpm-lock.yaml, bun.lock, bun.lockb, Cargo.lock, go.sum,
  poetry.lock, uv.lock, pdm.lock, Pipfile.lock, Gemfile.lock, composer.lock, gradle.lockfile]
