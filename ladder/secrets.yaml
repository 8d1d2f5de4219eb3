# Which variables of the environment hold secrets. Each entry is a regular expression.

# The name says so. It is matched in upper case.
names:
  - '(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PASSCODE|CREDENTIAL|KEY|COOKIE|WEBHOOK|SIGNATURE)S?([^A-Z]|$)'
  - '(^|[^A-Z])(AUTH|AUTHORIZATION|BEARER|CERT|CREDS|DSN|JWT|OTP|PASS|PAT|PRIVATE|PW|SALT|SAS)([^A-Z]|$)'
  - '_PWD([^A-Z]|$)|CONNECTION_?STRING|_SESSION$'

# But these say where a secret is, or what it is called.
other_names:
  - '_(FILE|PATH|DIR|SOCK|NAME|TYPE|HOST)$'
  - '^(GIT_CONFIG_KEY_\d+|DESKTOP_SESSION)$'

# Values that switch something on or off. A short number is a count, as in MAX_TOKENS.
other_values:
  - '^(?i:true|false|none|null|enabled|disabled)$'
  - '^\d{1,5}$'

# The value says so, under any name. The group `secret` is the part to mask.
values:
  # The password of a URL, or a token in the place of its user.
  - '://[^/\s:@]*:(?<secret>[^\s]+)@'
  - '://(?<secret>[^/\s:@]{16,})@'
  # The same with no scheme: Go's `user:password@tcp(host)/db`, `user:password@host:port`, and Oracle's `user/password@host`.
  - '(^|[\s=])[\w.-]*:(?<secret>\S+)@(tcp[46]?|unix|cloudsql)?\('
  - '(^|[\s=])[\w.-]+[:/](?<secret>[^\s/]*[^\s/:])@(/|[\w.-]+:\d{2,5}\b)'
  - '(?i)jdbc:oracle:\w+:[^/\s@]+/"?(?<secret>\S+?)"?@[^@\s]*(\s|$)'
  # A query, or a connection string.
  - '(?i)(password|passwd|passphrase|pwd|token|secret|api_?key|accountkey|sig)=(?<secret>[^&;\s]+)'
  # A setting or an option with its value in quotes, as in JSON, TOML or a command line.
  - '(?i)(password|passwd|passphrase|pwd|\b(pass|auth)|token|secret|(api|access|secret|private)[_-]?key)["'']?(\s*[:=]\s*|\s+)"(?<secret>(\\.|[^"\\])+)"'
  - '(?i)(password|passwd|passphrase|pwd|\b(pass|auth)|token|secret|(api|access|secret|private)[_-]?key)["'']?(\s*[:=]\s*|\s+)''(?<secret>[^'']+)'''
  # The same with no quotes: a line of YAML or INI, and an option.
  - '(?im)^[\s\w.-]*(password|passwd|passphrase|token|secret|api[_-]?key)(: | = ) *(?<secret>\S+)'
  - '(?i)(^|\s)--?[\w.-]*(password|passwd|passphrase|\bpass|token|secret|(api|access|secret)[_-]?key)(=|\s+)(?<secret>[^\s"''-]\S*)'
  - '(?s)(?<secret>-----BEGIN [A-Z ]*PRIVATE KEY.*)'
  # The prefixes of well-known services.
  - '\b(?<secret>(gh[pousr]_|github_pat_|glpat-|npm_|pypi-|hf_|xox[a-z]-|sk-|[sr]k_(live|test)_|AIza|eyJ)[\w.-]{20,})'
  - '\b(?<secret>A[KS]IA[A-Z0-9]{16})\b'
