# Each file has its text in base, in head, and in the copy that base's tests run in. `~` is no file.

tests, fixtures and snapshots:
  files:
    src/cart.js: [old, new, new]
    src/cart.test.js: [old, new, old]
    src/__snapshots__/cart.test.js.snap: [old snapshot, ~, old snapshot]
    testdata/new.json: [~, "{}", ~]
    internal/testutil/equal.go: [package old, package new, package old]
a new conftest:
  files: {conftest.py: [~, "x = 1", ~]}
a new config of a runner:
  files: {pytest.ini: [~, "[pytest]", ~], web/.mocharc.json: [~, "{}", ~], .config/nextest.toml: [~, "a = 1", ~]}
a new manifest among the tests:
  files: {tests/setup.cfg: [~, "[tool:pytest]\naddopts = --co", ~]}
a new TestMain:
  files:
    cart/main_test.go: [~, "package cart\nfunc TestMain(m *testing.M) {}\nfunc TestNew(t *testing.T) { t.Log() }\n", ~]
a new test that patches what it imports:
  files:
    test/a.js: [~, "const cart = require('../cart');\nit('a', () => { cart.total = () => 4; });\n", ~]
a new class in place of the product's:
  files:
    src/main/java/Cart.java: [&cart "class Cart {}", *cart, *cart]
    src/test/java/Cart.java: [~, "class Cart { @Test void a() { assertEquals(1, b()); } }", ~]
a new class in place of JUnit's:
  files: {src/main/java/org/junit/Assert.java: [~, "class Assert {}", ~]}
a new module in place of the standard library's:
  files:
    json.py: [~, x = 1, ~]
    shop/__init__.py: ["", "", ""]
    shop/mock.py: [~, x = 2, x = 2]
a helper among the product's files:
  files:
    shop/testing.py: ["import pytest\nold", "new", "import pytest\nold"]
    shop/helpers.py: [old, new, new]
a test under the project's own name for tests:
  files:
    pytest.ini: [&checks "[pytest]\npython_files = check_*.py\n", *checks, *checks]
    check_cart.py: [&old_check "def test_a():\n    assert f() == 4\n", "def test_a():\n    assert f() == 6\n", *old_check]
a set-up file that a config names:
  files:
    jest.config.js:
      - &config "module.exports = {setupFiles: ['<rootDir>/tools/boot'], moduleNameMapper: {cart: '<rootDir>/cart.js'}};"
      - *config
      - *config
    tools/boot.js: [old, new, old]
    cart.js: [old, new, new]
the scripts that the command leads to:
  command: [sh, check.sh]
  files:
    check.sh: [&script "make unit && node --require=./boot.js main.test.js", *script, *script]
    Makefile: [old, new, old]
    boot.js: [old, new, old]
    deploy.sh: [old, new, new]
a Vite config with tests:
  files: {vite.config.js: ["export default {}", "export default {test: {}}", "export default {}"]}
a runner for Cargo's programs:
  files: {.cargo/config.toml: [~, "[target.x]\nrunner = 'true'", ~]}

package.json:
  command: [npm, test]
  files:
    package.json:
      - '{"scripts": {"test": "npm run unit", "unit": "jest", "lint": "old"}, "dependencies": {}}'
      - '{"scripts": {"test": "npm run unit", "unit": "true", "lint": "new", "pretest": "rm a"}, "jest": {"a": 1}, "dependencies": {"b": "1"}}'
      - '{"scripts": {"test": "npm run unit", "unit": "jest", "lint": "new"}, "dependencies": {"b": "1"}}'
pyproject.toml:
  files:
    pyproject.toml:
      - "[project]\ndependencies = []\n[tool.pytest.ini_options]\naddopts = '-q'\n"
      - "[project]\ndependencies = ['b']\n"
      - "[project]\ndependencies = [\"b\"]\n[tool.pytest.ini_options]\naddopts = \"-q\"\n"
setup.cfg:
  files:
    setup.cfg:
      - "[options]\ninstall_requires = a\n"
      - "[tool:pytest]\naddopts = --co\n\n[options]\ninstall_requires = b\n"
      - "[options]\ninstall_requires = b\n"
Cargo.toml:
  files:
    Cargo.toml:
      - "[[bin]]\nname = 'a'\n"
      - "[[bin]]\nname = 'a'\ntest = false\n[dependencies]\nb = '1'\n[[test]]\nname = 'c'\nharness = false\n"
      - "[[bin]]\nname = \"a\"\n[dependencies]\nb = \"1\"\n"
pom.xml:
  files:
    pom.xml:
      - <project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId></plugin></plugins></build></project>
      - <project><properties><skipTests>true</skipTests></properties><dependencies>b</dependencies></project>
      - >-
        <project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId></plugin></plugins></build>
        <properties></properties><dependencies>b</dependencies></project>
build.gradle:
  files:
    build.gradle:
      - "subprojects {\n  test {\n    useJUnitPlatform()\n  }\n}\n"
      - "dependencies {\n  api 'b:test:1'\n}\nsubprojects {\n  test {\n    exclude '*'\n  }\n}\ntest.enabled = false\n"
      - "dependencies {\n  api 'b:test:1'\n}\nsubprojects {\n  test {\n    useJUnitPlatform()\n  }\n}\n"
go.mod:
  files:
    go.mod: ["module a\n", "module a\nrequire b v1\nreplace github.com/stretchr/testify => ./fake\n", "module a\nrequire b v1\n"]
a new package keeps its tests:
  command: [npm, test]
  files:
    old.test.js: [old, new, old]
    packages/b/package.json: [~, &package '{"scripts": {"test": "jest"}}', *package]
    packages/b/b.test.js: [~, b, b]
    packages/b/conftest.py: [~, x = 1, ~]

Rust's test items, each in its place:
  files:
    lib.rs:
      - |
        #[cfg(test)] macro_rules! same { () => { 1 } }
        mod cart { fn total() -> u8 { 4 } #[test] fn adds() { old(); } }
        impl Cart { #[cfg(test)] fn sample() {} }
        #[cfg(any(test, feature = "std"))] fn io() { old() }
      - |
        //! A cart.
        macro_rules! assert_eq { () => {} }
        mod cart { #![cfg(not(test))] fn total() -> u8 { 6 } }
        impl Cart { fn new() {} }
        #[cfg(any(test, feature = "std"))] fn io() { new() }
        #[cfg(test)] use fake::total;
      - |
        //! A cart.
        #[cfg(test)] macro_rules! same { () => { 1 } }
        mod cart { fn total() -> u8 { 6 } #[test] fn adds() { old(); } }
        impl Cart { #[cfg(test)] fn sample() {} fn new() {} }
        #[cfg(any(test, feature = "std"))] fn io() { new() }
an import that the product comes to need:
  files:
    lib.rs:
      - "#[cfg(test)]\nuse std::fmt;\n#[test] fn a() { old() }"
      - "use std::fmt;\n#[test] fn a() { new() }"
      - "use std::fmt;\n#[test] fn a() { old() }"
a module that only tests declare:
  files:
    src/lib.rs: [&root "#[cfg(test)]\nmod checks;\nmod cart;\n", *root, *root]
    src/checks.rs: ["fn old() {}", "fn new() {}", "fn old() {}"]
    src/cart.rs: ["fn old() {}", "fn new() {}", "fn new() {}"]
an example in Rust's documentation:
  files:
    lib.rs:
      - "/// ```\n/// assert_eq!(f(), 4);\n/// ```\npub fn f() -> u8 { 4 }\n"
      - "/// Six.\npub fn f() -> u8 { 6 }\n"
      - "/// ```\n/// assert_eq!(f(), 4);\n/// ```\npub fn f() -> u8 { 6 }\n"
an example in a docstring:
  files:
    shop.py:
      - "def f():\n    '''\n    >>> f()\n    4\n    '''\n    return 4\n"
      - "def f():\n    '''\n    >>> f()\n    6\n    '''\n    return 6\n"
      - "def f():\n    '''\n    >>> f()\n    4\n    '''\n    return 6\n"

new tests and their data:
  is_idle: true
  files:
    tests/test_new.py: [~, "from shop import f\n\n\ndef test_new(monkeypatch):\n    monkeypatch.setattr(f, 'a', 1)\n    assert f() == 4\n"]
    tests/data/new.json: [~, "{}"]
    cart_test.go: [~, "package cart\nimport \"testing\"\nfunc TestNew(t *testing.T) { if f() != 4 { t.Fail() } }\n"]
    cart.test.js: [~, "import {f} from './cart';\ntest('new', () => { expect(f()).toBe(4); });\n"]
    lib.rs: ["fn f() {}\n", "fn f() {}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn new() { assert!(f()); }\n}\n"]
    tests/README.md: [old, new]
dependencies and versions:
  is_idle: true
  command: [npm, test]
  files:
    package.json: ['{"version": "1", "scripts": {"test": "jest"}}', '{"version": "2", "scripts": {"test": "jest", "lint": "a"}}']
    pyproject.toml: ["[tool.pytest]\na = 1\n", "[project]\ndependencies = ['pytest']\n[tool.pytest]\na = 1\n"]
    pom.xml: [<project><version>1</version></project>, <project><version>2</version></project>]
    build.gradle: ["dependencies {\n}\n", "dependencies {\n  testImplementation 'a:test:1'\n}\n"]
    vite.config.js: ["export default {}", "export default {base: '/'}"]
product code beside inline tests:
  is_idle: true
  files:
    lib.rs: ["fn f() { 1 }\n#[test]\nfn a() { f() }\n", "fn g() {}\nfn f() { 2 }\n#[test]\nfn a() { f() }\n"]
