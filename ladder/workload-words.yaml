# What the `workload` rung goes by where it has only a file's name or words.

# A picture in one of these folders belongs to the documents.
document_folders: [docs, doc, documentation, adr, rfcs, reports]
attachments: [png, jpg, jpeg, gif, svg, webp, ico, pdf, dot]

# A file among the tests whose path has one of these words holds what they expect.
expected: [expected, expect, expectation, expectations, golden, goldens, want, approved, output, outputs, out, stdout, stderr]
# So does a constant or fixture whose name starts with one of these.
expected_names: [expected, want, golden]
# A fixture whose path has one of these words is only fed to the code.
inputs: [in, input, inputs, request, requests, stdin]
# Signs and words of an assertion, of which no two in a group expect the same.
rivals: [["<", "<=", ">", ">="], ["+", "-", "*", "/", "%"], ["true", "false"], [truthy, falsy], [ok, err], [some, none],
  ["null", undefined], [resolves, rejects], [greater, less], [above, below], [visible, hidden], [enabled, disabled],
  [int, float, str, bool, bytes]]
# The keys under which a table's row has its title.
titles: [name, desc, description, title, id]

# Code beside one of these may be a build script, even under `src/`.
manifests: [package.json, Cargo.toml, pyproject.toml]

# In a language with no grammar: what a word of an assertion starts with, the words before a
# defined name, and those that keep it from other files.
assertions: [assert, expect, should, refute, verify, must, xctassert]
definers: [def, defmacro, defmodule, fun, func, function, class, module, interface, struct, enum, object, protocol, trait, record,
  typealias, message, service, rpc]
hiders: [private, fileprivate, internal, defp, local]

# Files with no grammar. `name.ext:12` is a citation only with one of these or a grammar's, so
# `example.com:443` and `node:20` are not.
code_extensions: [c, h, cc, cpp, hpp, cs, kt, kts, swift, dart, scala, groovy, rb, php, ex, exs, lua, sh, bash, proto, graphql, sol]
data_extensions: [json, yaml, yml, toml, xml, ini, cfg, mod, lock, sql, tf, gradle, md, mdx, rst, txt, csv]
# A citation under one of these is of another project's code.
foreign_folders: [node_modules, site-packages, .venv, .cargo]
# `Node.js:20` is a version.
products: [Node.js, Next.js, Nuxt.js, Vue.js, React.js, Express.js, Nest.js, Three.js, D3.js]
