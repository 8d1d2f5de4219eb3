# Where a project says which release of a tool it uses. In each folder they are tried in this order.
#
#   files    their names; `*` is any text.
#   pattern  a regex in which NAME stands for the tool's package. Its group is a version or a range.
#   lock     the file is long, and is read only when a config changes.

- {files: [package.json], pattern: '"NAME"\s*:\s*"([^"]*)"'}
- {files: [pnpm-workspace.yaml], pattern: '(?m)^\s+["'']?NAME["'']?:(.*)'}
- {files: [package-lock.json, npm-shrinkwrap.json], lock: true, pattern: '"node_modules/NAME":\s*\{\s*"version":\s*"([^"]*)"'}
- {files: [pnpm-lock.yaml], lock: true, pattern: '(?m)^\s+NAME:\s+specifier:.*\s+version: ([\d.]+)'}
- {files: [yarn.lock], lock: true, pattern: '(?m)^"?NAME@.*:\s+version:? "?([\d.]+)'}
- {files: [bun.lock], lock: true, pattern: '"NAME": \["NAME@([\d.]+)'}

- {files: [ruff.toml, .ruff.toml], pattern: '(?m)^required-version\s*=\s*["'']([^"'']*)'}
- {files: [pyproject.toml], pattern: '\[tool\.NAME\][^\[]*?required-version\s*=\s*["'']([^"'']*)'}
- files: [pyproject.toml, "*requirements*.txt", "*requirements*.in", "requirements/*.txt", "constraints*.txt",
    setup.py, setup.cfg, tox.ini, tox.toml]
  pattern: '(?m)(?:^|["''\s])NAME(?:\[[\w,-]*\])?\s*\(?((?:(?:[<>]=?|[=~]=)\s*[\d.*]+[, ]*)+)'
- files: [pyproject.toml, Pipfile, pixi.toml, mise.toml, .mise.toml]
  pattern: '(?m)^NAME\s*=\s*(?:\{[^}]*?version\s*=\s*)?["'']([\^~<>=\d][^"'']*)'
- {files: [.tool-versions], pattern: '(?m)^NAME\s+(\S+)'}
- {files: [uv.lock, poetry.lock, pdm.lock, pylock.toml], lock: true, pattern: '(?m)^name = "NAME"\s+version = "([^"]*)"'}
- {files: [Pipfile.lock], lock: true, pattern: '"NAME":\s*\{[^}]*?"version":\s*"([^"]*)"'}

# A hook's `rev` may be a commit, with its tag in a comment.
- files: [prek.toml, .pre-commit-config.yaml, .pre-commit-config.yml]
  pattern: '/(?:NAME-pre-commit|mirrors-NAME)\b.*\s+rev\s*[:=].*?\bv?(\d+\.\d+)'
