# Languages with no grammar, as the lexical fallback reads them.
# `files` holds extensions or whole file names, in lower case. A file that is not listed has no
# comments and significant indentation, so no edit to it is ever called white space.

- files: [c, h, cc, cpp, cxx, hpp, hh, m, mm, cs, kt, kts, swift, dart, groovy, gradle, proto, zig, sol, jsonc, json5]
  line_comments: ["//"]
  block_comments: [["/*", "*/"]]
  quotes: "\"'"
- files: [scala, sc, styl]
  line_comments: ["//"]
  block_comments: [["/*", "*/"]]
  quotes: "\"'"
  indentation: true
- files: [php, tf, hcl]
  line_comments: ["//", "#"]
  block_comments: [["/*", "*/"]]
  quotes: "\"'"
- files: [rb, rake, gemfile, rakefile, sh, bash, zsh, ps1, pl, pm, r, ex, exs, jl, toml, graphql, gql, dockerfile, cmake, nix]
  line_comments: ["#"]
  quotes: "\"'"
- files: [yaml, yml, makefile, mk, coffee, nim, cfg, ini, pyx, bzl, bazel]
  line_comments: ["#"]
  quotes: "\"'"
  indentation: true
- files: [sql, lua]
  line_comments: ["--"]
  block_comments: [["/*", "*/"], ["--[[", "]]"]]
  quotes: "\"'"
- files: [hs, elm]
  line_comments: ["--"]
  block_comments: [["{-", "-}"]]
  quotes: "\""
  indentation: true
- files: [json]
  quotes: "\""
- files: [xml, svg, xaml, plist]
  block_comments: [["<!--", "-->"]]
  quotes: "\""
- files: [md, mdx, markdown, rst, txt, adoc, readme, changelog, changes]
  indentation: true
  prose: true
