# The lists of projects that a build tool builds, tests and lints together.
#
#   members   file name: the keys of the list in it. The files of one folder count together.
#   except    the same, for a list of what is left out.
#   manifest  the names of the file that makes a folder a member. With none, any folder is one.
#   family    as in commands.yaml: its tests are what is lost with a member.
#   colons    the list is in a Gradle script, which names `a/b` as `:a:b`.
#   fallback  the list that holds, in the same files, when there is none of `members`.
#   implied   a path dependency makes a member too.

- {members: {Cargo.toml: workspace members}, except: {Cargo.toml: workspace exclude}, manifest: [Cargo.toml], family: rust-test,
  implied: true}
- {members: {Cargo.toml: workspace default-members}, fallback: workspace members, manifest: [Cargo.toml], family: rust-test}
- {members: {pom.xml: project modules|subprojects module|subproject}, manifest: [pom.xml], family: java-test}
- members: {settings.gradle: "** include|includeBuild", settings.gradle.kts: "** include|includeBuild"}
  colons: true
  family: java-test
- {members: {go.work: use}, manifest: [go.mod], family: go-test}
- members: {package.json: workspaces, pnpm-workspace.yaml: packages, deno.json: workspace, deno.jsonc: workspace}
  manifest: [package.json, deno.json, deno.jsonc]
  family: js-test
- members: {pyproject.toml: tool uv workspace members}
  except: {pyproject.toml: tool uv workspace exclude}
  manifest: [pyproject.toml]
  family: py-test
