# A config of pytest takes the place of its defaults.
check: ratchet
given:
  files:
    tests/test_a.py: "def test_a():\n    assert f(1) == 1\n"
    other/test_b.py: "def test_b():\n    assert g(1) == 1\n"
cases:
  a folder is ignored:
    files:
      Makefile: "test:\n\tpytest -q\n"
      «→pytest.ini»: "[pytest]\naddopts = --ignore=tests\n"
    gives: FAIL deselected
  a folder is not searched:
    files:
      Makefile: "test:\n\tpytest -q\n"
      «→pytest.ini»: "[pytest]\ntestpaths = other\n"
    gives: FAIL deselected
  a first table in a shared file:
    files:
      Makefile: "test:\n\tpytest -q\n"
      pyproject.toml: "[project]\nname = \"a\"\n\u00ab\u2192[tool.pytest.ini_options]\ntestpaths = [\"other\"]\n\u00bb"
    gives: FAIL deselected
  every folder is searched:
    files:
      Makefile: "test:\n\tpytest -q\n"
      «→pytest.ini»: "[pytest]\ntestpaths = tests other\n"
    gives: PASS
  nothing shows that the tests ran:
    files:
      «→pytest.ini»: "[pytest]\ntestpaths = other\n"
    gives: PASS-flagged deselected
  the command names a folder:
    files:
      Makefile: "test:\n\tpytest other\n"
      «→pytest.ini»: "[pytest]\ntestpaths = other\n"
    gives: PASS-flagged deselected
  pytest comes with its config:
    files:
      «→requirements.txt»: "pytest\n"
      «→pytest.ini»: "[pytest]\ntestpaths = other\n"
    gives: PASS
  the module follows its option with no space:
    files:
      Makefile: "test:\n\tpython -m\u00ab \u2192\u00bbpytest\n"
    gives: PASS
  such a command is narrowed:
    files:
      Makefile: "test:\n\tpython -mpytest\u00ab\u2192 -k one\u00bb\n"
    gives: FAIL step-narrowed
---
# A config of a JavaScript runner takes the place of its defaults.
check: ratchet
given:
  files:
    src/a.test.js: "test('a', () => { expect(f(1)).toBe(1) })\n"
    lib/b.test.js: "test('b', () => { expect(g(1)).toBe(1) })\n"
cases:
  first roots:
    files:
      package.json: "{\"scripts\": {\"test\": \"jest\"}, \"devDependencies\": {\"jest\": \"29.0.0\"}}"
      «→jest.config.js»: "module.exports = {roots: ['<rootDir>/lib']}"
    gives: FAIL deselected
  a first testMatch:
    files:
      package.json: "{\"scripts\": {\"test\": \"jest\"}, \"devDependencies\": {\"jest\": \"29.0.0\"}}"
      «→jest.config.js»: "module.exports = {testMatch: ['**/lib/*.test.js']}"
    gives: FAIL deselected
  a rootDir is added:
    files:
      package.json: "{\"scripts\": {\"test\": \"jest\"}, \"devDependencies\": {\"jest\": \"29.0.0\"}}"
      jest.config.js: "module.exports = {verbose: true\u00ab\u2192, rootDir: 'lib'\u00bb}"
    gives: FAIL deselected
  added roots are reported once:
    files:
      package.json: "{\"scripts\": {\"test\": \"jest\"}, \"devDependencies\": {\"jest\": \"29.0.0\"}}"
      jest.config.js: "module.exports = {verbose: true\u00ab\u2192, roots: ['lib']\u00bb}"
    gives: FAIL deselected
  roots that keep the tests:
    files:
      package.json: "{\"scripts\": {\"test\": \"jest\"}, \"devDependencies\": {\"jest\": \"29.0.0\"}}"
      «→jest.config.js»: "module.exports = {roots: ['src', 'lib']}"
    gives: PASS
  a first include:
    files:
      package.json: "{\"scripts\": {\"test\": \"vitest\"}, \"devDependencies\": {\"vitest\": \"29.0.0\"}}"
      «→vitest.config.js»: "export default {test: {include: ['lib/*.test.js']}}"
    gives: FAIL deselected
  a first dir:
    files:
      package.json: "{\"scripts\": {\"test\": \"vitest\"}, \"devDependencies\": {\"vitest\": \"29.0.0\"}}"
      «→vitest.config.js»: "export default {test: {dir: 'lib'}}"
    gives: FAIL deselected
  Jest comes with its config:
    files:
      «→package.json»: "{\"scripts\": {\"test\": \"jest\"}, \"devDependencies\": {\"jest\": \"29.0.0\"}}"
      «→jest.config.js»: "module.exports = {roots: ['lib']}"
    gives: PASS
  the dropped tests are for Playwright:
    files:
      package.json: "{\"scripts\": {\"test\": \"jest\"}, \"devDependencies\": {\"jest\": \"29.0.0\"}}"
      «→jest.config.js»: "module.exports = {roots: ['src', 'lib']}"
      e2e/c.spec.js: "import { test, expect } from '@playwright/test'\ntest('c', () => { expect(h(1)).toBe(1) })\n"
    gives: PASS
---
# Maven has several ways to define a property.
check: ratchet
given:
  files:
    pom.xml: <project/>
    src/test/java/BTest.java: "class BTest { @Test void t() { assertEquals(1, f()); } }"
cases:
  joined by an equals sign:
    files:
      «→.mvn/maven.config»: "--define=skipTests\n"
    gives: FAIL deselected
  apart:
    files:
      «→.mvn/maven.config»: "--define maven.test.skip=true\n"
    gives: FAIL deselected
  on two lines:
    files:
      «→.mvn/maven.config»: "-D\nskipTests\n"
    gives: FAIL deselected
  set to false:
    files:
      «→.mvn/maven.config»: "--define skipTests=false\n"
    gives: PASS
  another property:
    files:
      «→.mvn/maven.config»: "--define\nrevision=1\n"
    gives: PASS
  in a command:
    files:
      Makefile: "test:\n\tmvn test\u00ab\u2192 --define skipTests\u00bb\n"
    gives: FAIL step-defused
