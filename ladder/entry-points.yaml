# What manifests say of the repository's own files and names. `names` fails a change that takes one away.
#
#   in     the names of the manifest.
#   keys   where the values are: keys with spaces between them, in which `*` is any text, `|` separates
#          alternatives and `**` is any number of keys. With none, each line or quoted string is a value.
#   is     `path`, from the manifest's folder; `command`, in which any word may be a path; `class`, a qualified
#          name that is also its file's; or `object`, as in `package.module:function`.
#   unless a key that, beside the value, makes it say nothing.
#   as     the paths that a value may stand for, with `{}` for the value. By default it is the path itself.
#   built  folders whose files a build makes from those of `src`.
#   import for an `object`: the name and the text of a file that would import it.

- in: [package.json]
  keys: [main|module|types|typings|browser|bin|exports|svelte|style, bin *, "exports|imports ** *", man]
  is: path
  as: ["{}", "{}.js", "{}.json", "{}.d.ts", "{}/index.js"]
  built: [dist, lib, build, out, esm]
- {in: [package.json, deno.json, deno.jsonc], keys: [scripts|tasks *], is: command}
- {in: [deno.json, deno.jsonc, jsr.json], keys: [exports, exports|imports *], is: path}
- {in: ["tsconfig*.json"], keys: [files, extends, references path], is: path, as: ["{}", "{}.json", "{}/tsconfig.json"]}
- {in: [action.yml, action.yaml], keys: [runs main|pre|post|image], is: path}

- in: [Cargo.toml]
  keys: [lib|bin|test|bench|example path, package build|readme|license-file]
  is: path
- {in: [Cargo.toml], keys: [workspace members|default-members, "** *dependencies * path"], is: path, as: ["{}/Cargo.toml"]}
- {in: [Cargo.toml], keys: [bin name], unless: path, is: path, as: ["src/bin/{}.rs", "src/bin/{}/main.rs"]}
- {in: [Cargo.toml], keys: [test name], unless: path, is: path, as: ["tests/{}.rs", "tests/{}/main.rs"]}
- {in: [Cargo.toml], keys: [bench name], unless: path, is: path, as: ["benches/{}.rs", "benches/{}/main.rs"]}
- {in: [Cargo.toml], keys: [example name], unless: path, is: path, as: ["examples/{}.rs", "examples/{}/main.rs"]}

- in: [pyproject.toml]
  keys: [project scripts|gui-scripts *, project entry-points * *, tool poetry scripts *, tool poetry plugins * *]
  is: object
  import: &python [__entry__.py, "from {module} import {name}"]
- {in: [setup.cfg], keys: [options.entry_points *], is: object, import: *python}
- {in: [setup.py], is: object, import: *python}
- in: [pyproject.toml]
  keys: [project readme, project readme|license file, tool poetry readme, tool hatch version path]
  is: path

- {in: [go.work], keys: [use], is: path, as: ["{}/go.mod"]}

- {in: [pom.xml], keys: ["** mainClass|Main-Class|start-class|exec.mainClass|Premain-Class"], is: class}
- {in: [build.gradle, build.gradle.kts], keys: ["** mainClass|mainClassName|implementationClass"], is: class}
- {in: ["META-INF/services/*", "META-INF/spring/*.imports"], is: class}
- {in: [pom.xml], keys: [project modules module], is: path, as: ["{}/pom.xml"]}
