# What a file is, by its path. `name/` is a folder of that name at any depth, in which `*` is any
# text; an entry with no slash is a file name; anything else is a glob from the repository's root.
# `.gate.yaml` adds to a class under `paths:`.

test: [test/, tests/, __tests__/, __mocks__/, spec/, e2e/, cypress/, androidTest/, integrationTest/,
  functionalTest/, commonTest/, jvmTest/, Tests/, "*.*Tests/", "*.Test/", "*.Specs/", UnitTests/, IntegrationTests/,
  "*.test.*", "*.spec.*", "*.test-d.*", "*.e2e.*", "*.cy.*", "*_test.*", "*_spec.rb", "test_*.py", tests.py, conftest.py,
  tests.rs, "*_tests.rs", "*Test.java", "*Tests.java", "*IT.java", "*Test.kt", "*Tests.cs", "*Test.php", "*.feature",
  "*Tests.kt", "*Test.cs", "*Tests.swift", "*Test.scala", "*Test.groovy", "*_spec.lua", "*_spec.cr", "*_SUITE.erl", "*_tests.erl",
  "*_unittest.*", "test_*.c", "test_*.cc", "test_*.cpp", "test_*.rb", "*.Tests.ps1", "*.bats", "*.phpt", "*.tftest.hcl",
  "**/t/**/*.t", "**/xt/**/*.t", "*.vader", "*.robot", "*.t.sol", "*Spec.scala", "*Suite.scala", "*Spec.groovy", "*Spec.hs"]
snapshot: [__snapshots__/, __image_snapshots__/, __screenshots__/, "*.snap", "*.snapshot", "*.golden", "*.ambr",
  "*.approved.*", "*.verified.*", "**/*-snapshots/**"]
fixture: [fixtures/, __fixtures__/, testdata/, test_data/, test-data/, testFixtures/, cassettes/]
lint-config: [".eslintrc*", "eslint.config.*", .eslintignore, ".stylelintrc*", "stylelint.config.*", .stylelintignore,
  biome.json, biome.jsonc, .oxlintrc.json, "tsconfig*.json", jsconfig.json, ".dependency-cruiser.*", "jest.config.*",
  "vitest.config.*", "playwright.config.*", ".mocharc*", ".nycrc*", ".c8rc*", ruff.toml, .ruff.toml, .flake8, .pylintrc,
  pylintrc, mypy.ini, .mypy.ini, pyrightconfig.json, pytest.ini, tox.ini, .coveragerc, .importlinter, ".golangci.*",
  clippy.toml, .clippy.toml, "checkstyle*.xml", "pmd*.xml", "spotbugs*.xml", detekt.yml, .rubocop.yml, "phpstan.neon*",
  .biome.json, .biome.jsonc, .oxlintrc.jsonc, "oxlint.config.*", "vitest.workspace.*", .pytest.ini, pytest.toml, .pytest.toml,
  .coveragerc.toml, ty.toml, pyrefly.toml,
  psalm.xml, psalm.xml.dist, phpstan.dist.neon, "phpunit.xml*", phpunit.dist.xml, .rspec, .simplecov, "*.globalconfig", "*.runsettings",
  sgconfig.yml, ".semgrep*", .semgrep/, codecov.yml, .codecov.yml]
ci: [".github/workflows/**", ".github/actions/**", .gitlab-ci.yml, "*.gitlab-ci.yml", ".gitlab/ci/**", .circleci/, .buildkite/,
  .ci/, .husky/, .githooks/, Jenkinsfile, azure-pipelines.yml, bitbucket-pipelines.yml, .travis.yml,
  .pre-commit-config.yaml, lefthook.yml, .lefthook.yml]
vendored: [vendor/, vendored/, _vendor/, third_party/, third-party/, thirdparty/, node_modules/, bower_components/, .yarn/]
generated: ["*.min.js", "*.min.css", "*.*js.map", "*.css.map", "*.pb.go", "*_pb2.py", "*_pb2.pyi", "*_pb2_grpc.py"]
lockfile: [package-lock.json, npm-shrinkwrap.json, yarn.lock, pnpm-lock.yaml, bun.lock, bun.lockb, Cargo.lock, go.sum,
  poetry.lock, uv.lock, pdm.lock, Pipfile.lock, Gemfile.lock, composer.lock, gradle.lockfile]
# Manifests, and what builds, packages or sets up the project.
build: [package.json, pnpm-workspace.yaml, .npmrc, ".yarnrc*", .yarn/, .nvmrc, .node-version, deno.json, deno.jsonc, deno.lock, jsr.json,
  bunfig.toml, turbo.json, nx.json, lerna.json, angular.json, .browserslistrc, ".babelrc*", .swcrc, "*.config.js", "*.config.cjs",
  "*.config.mjs", "*.config.mts", "vite.config.*", "webpack.*", "rollup.config.*", "next.config.*", "nuxt.config.*", "tsup.config.*",
  "tsdown.config.*", "postcss.config.*", "gulpfile.*", "Gruntfile.*", ".prettierrc*", .prettierignore, .npmignore,
  pyproject.toml, setup.py, setup.cfg, MANIFEST.in, Pipfile, "*requirements*.txt", "*requirements*.in", requirements/,
  "constraints*.txt", "environment*.yml", environment.yaml, .python-version, runtime.txt, noxfile.py, uv.toml, ".readthedocs.*",
  Cargo.toml, build.rs, "rust-toolchain*", .cargo/, deny.toml, rustfmt.toml, .rustfmt.toml, Cross.toml,
  go.mod, go.work, go.work.sum, .go-version, ".goreleaser.*",
  pom.xml, "*.gradle", "*.gradle.kts", gradle.properties, gradle/, gradlew, gradlew.bat, .mvn/, mvnw, mvnw.cmd, .java-version, build.sbt,
  Gemfile, "*.gemspec", Rakefile, .ruby-version, composer.json, mix.exs, mix.lock, pubspec.yaml, pubspec.lock, Package.swift,
  Package.resolved, Podfile, Podfile.lock, "*.csproj", "*.sln", "Directory.*.props", "*.targets", global.json, packages.lock.json,
  Makefile, makefile, GNUmakefile, "*.mk", CMakeLists.txt, "*.cmake", meson.build, configure.ac, Makefile.am, "conanfile.*", vcpkg.json,
  BUILD, WORKSPACE, "*.bazel", "*.bzl", .bazelrc, .bazelversion, justfile, Justfile, "Taskfile.*", Brewfile, Procfile, Vagrantfile,
  Dockerfile, "Dockerfile.*", "*.Dockerfile", "*.dockerfile", Containerfile, .dockerignore, "docker-compose*", "compose.y*ml",
  .devcontainer/, .devcontainer.json, "*.nix", flake.lock, .tool-versions, mise.toml, .mise.toml, .envrc, netlify.toml, vercel.json,
  ".size-limit*", ".env.*example", .env.sample, "dependabot.y*ml",
  "renovate.json*", ".renovaterc*", .gitignore, .gitattributes, .gitmodules, .editorconfig, .gate.yaml,
  "ci/**", ".github/*.yml"]
# Documents, beyond the prose formats of dialects.yaml.
document: [LICENSE, "LICENSE-*", LICENCE, COPYING, NOTICE, AUTHORS, CONTRIBUTORS, CONTRIBUTING, "*.asciidoc", "*.org", "*.mmd", "*.puml",
  "*.drawio"]
# Binary and data formats, which have no comments and so no anchor markers.
asset: ["*.png", "*.jpg", "*.jpeg", "*.gif", "*.webp", "*.avif", "*.ico", "*.svg", "*.pdf", "*.woff", "*.woff2", "*.ttf", "*.otf",
  "*.eot", "*.mp3", "*.mp4", "*.mov", "*.webm", "*.wav", "*.zip", "*.gz", "*.tgz", "*.bz2", "*.xz", "*.zst", "*.tar", "*.jar",
  "*.whl", "*.wasm", "*.exe", "*.dll", "*.so", "*.bin", "*.db", "*.sqlite", "*.parquet", "*.csv", "*.tsv", "*.json", "*.jsonl",
  "*.map"]
