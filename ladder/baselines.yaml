# Files that list the violations a tool tolerates.
#
#   files      their names; `*` is any text.
#   inside     other files that may hold the baseline, among their own settings or under a name of the project's.
#   format     the reader in src/analysis/tooling/baselines/formats.rs.
#   up         how many folders above the file its paths start from.
#   scattered  the tool keeps one file a package, so a new one is a first only if base has none at all.

- {tool: ESLint, format: eslint, files: [eslint-suppressions.json, .eslint-suppressions.json]}
- {tool: oxlint, format: eslint, files: [oxlint-suppressions.json]}
- {tool: stylelint, format: eslint, files: [stylelint-suppressions.json]}
- {tool: eslint-seatbelt, format: seatbelt, files: ["*seatbelt.tsv"]}
- {tool: Betterer, format: betterer, files: ["*.betterer.results"]}
- {tool: dependency-cruiser, format: dependency-cruiser, files: ["*dependency-cruiser-known-violations.json"]}
- {tool: basedpyright, format: basedpyright, files: [.basedpyright/baseline.json], up: 1}
- {tool: type checker's, format: by-shape, files: [], inside: ["*baseline*.json"]}
- {tool: mypy-baseline, format: mypy, files: ["*mypy-baseline.txt", "*mypy_baseline.txt", .mypy-baseline]}
- {tool: import-linter, format: import-linter, files: [.importlinter], inside: [pyproject.toml, setup.cfg]}
- {tool: PHPStan, format: phpstan, files: ["phpstan*baseline*.neon", "phpstan*baseline*.php", baseline.neon]}
- {tool: Psalm, format: psalm, files: ["psalm*baseline*.xml"]}
- {tool: detekt, format: detekt, files: ["detekt*baseline*.xml", "detekt/baseline*.xml"]}
- {tool: Psalm or detekt, format: psalm-or-detekt, files: [baseline.xml]}
- {tool: ArchUnit, format: archunit, files: ["archunit_store/*", "archunit-store/*"]}
- {tool: Packwerk, format: packwerk, files: [package_todo.yml, deprecated_references.yml], scattered: true}
- {tool: RuboCop, format: rubocop, files: [.rubocop_todo.yml, .rubocop-todo.yml, ".rubocop_todo/*.yml"]}
