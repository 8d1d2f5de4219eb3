# A file or a name goes, and a manifest still refers to it.
name: package.json
check: names
given:
  files:
    package.json: |
      {"name": "shop", "main": "index", "bin": {"shop": "./bin/shop"}, "scripts": {"seed": "node tools/seed.js"},
       "exports": {"./cart": {"import": "./cart.mjs"}, "./till": "./dist/till.js"}}
    index.js: "module.exports = 1;\n"
    bin/shop: "#!/bin/sh\n"
    cart.mjs: "export const cart = 2;\n"
    src/till.ts: "export const till = 3;\n"
    tools/seed.js: "seed();\n"
    spare.js: "spare();\n"
cases:
  its main file goes: {delete: [index.js], gives: FAIL manifest, says: "`index`, which package.json still names"}
  its command goes: {delete: [bin/shop], gives: FAIL manifest}
  the file of an export goes: {delete: [cart.mjs], gives: FAIL manifest}
  the export goes with its file:
    delete: [cart.mjs]
    edits: [[package.json, '"./cart": {"import": "./cart.mjs"}, ', ""]]
    gives: PASS
  a file that it does not name goes: {delete: [spare.js], gives: PASS}
  the source of a built export goes: {delete: [src/till.ts], gives: PASS-flagged manifest}
  the file of a script goes: {delete: [tools/seed.js], gives: PASS-flagged manifest}
  the file is now built, and ignored:
    delete: [cart.mjs]
    files: {«→.gitignore»: "cart.mjs\n"}
    gives: PASS
---
name: Python's entry points
check: names
given:
  files:
    src/shop/__init__.py: ""
    src/shop/cli.py: |
      def main(): pass
      def spare(): pass
cases:
  the function of a script is renamed:
    files: {pyproject.toml: &project "[project]\nname = 'shop'\n[project.scripts]\nshop = 'shop.cli:main'\n"}
    edits: [[src/shop/cli.py, main, run]]
    gives: FAIL manifest
  the script follows:
    files: {pyproject.toml: *project}
    edits: [[src/shop/cli.py, main, run], [pyproject.toml, ":main", ":run"]]
    gives: PASS
  another function goes:
    files: {pyproject.toml: *project}
    edits: [[src/shop/cli.py, "def spare(): pass", ""]]
    gives: PASS
  the module of a plugin goes:
    files: {pyproject.toml: "[project]\nname = 'shop'\n[project.entry-points.pytest11]\nshop = 'shop.cli'\n"}
    delete: [src/shop/cli.py]
    gives: FAIL manifest
  in setup.cfg:
    files: {setup.cfg: "[options.entry_points]\nconsole_scripts =\n    shop = shop.cli:main\n"}
    edits: [[src/shop/cli.py, main, run]]
    gives: FAIL manifest
  in setup.py:
    files: {setup.py: "setup(entry_points={'console_scripts': ['shop=shop.cli:main']})\n"}
    edits: [[src/shop/cli.py, main, run]]
    gives: FAIL manifest
---
name: Cargo's targets
check: names
given:
  files:
    Cargo.toml: |
      [package]
      name = "shop"
      [[bin]]
      name = "till"
      path = "tools/till.rs"
      [[bench]]
      name = "speed"
    tools/till.rs: "fn main() {}\n"
    benches/speed.rs: "fn main() { fast() }\n"
cases:
  the file at a path goes: {delete: [tools/till.rs], gives: FAIL manifest}
  the file that a name implies goes: {delete: [benches/speed.rs], gives: FAIL manifest}
  it moves to the other place that the name implies:
    delete: [benches/speed.rs]
    files: {«→benches/speed/main.rs»: "fn main() { fast() }\n"}
    gives: PASS
---
name: Java's classes
check: names
given:
  files:
    src/main/java/com/example/App.java: &app "package com.example;\npublic class App {}\n"
cases:
  the main class goes:
    files: {pom.xml: &pom "<project><properties><mainClass>com.example.App</mainClass></properties></project>"}
    delete: [src/main/java/com/example/App.java]
    gives: FAIL manifest
  it moves to another module:
    files: {pom.xml: *pom, «→app/src/main/java/com/example/App.java»: *app}
    delete: [src/main/java/com/example/App.java]
    gives: PASS
  a service's provider goes:
    files: {src/main/resources/META-INF/services/java.lang.Runnable: "com.example.App\n"}
    delete: [src/main/java/com/example/App.java]
    gives: FAIL manifest
