# Tests that stay as they are, and that something around them keeps from running.
check: lock-count
given:
  files:
    tests/test_a.py: "class TestShop:\n    def test_total(self):\n        assert total([1, 2]) == 3\n"
    a.test.js: "it('a', () => { expect(total([1, 2])).toBe(3); });\n"
    a/a_test.go: "package a\n\nfunc TestTotal(t *testing.T) {\n\tassert.Equal(t, 3, Total(1, 2))\n}\n"
cases:
  a hook skips each test:
    edits: [[a.test.js, "it(", "beforeEach((ctx) => { ctx.skip(); });\nit("]]
    gives: FAIL skipped
  a hook skips on one platform:
    edits: [[a.test.js, "it(", "beforeEach((ctx) => { if (isWindows) ctx.skip(); });\nit("]]
    gives: PASS-flagged conditional-skip
  a fixture that every test gets skips:
    edits: [[tests/test_a.py, "class ", "@pytest.fixture(autouse=True)\ndef off():\n    pytest.skip('later')\n\nclass "]]
    gives: FAIL skipped
  it returns first for most tests:
    edits: [[tests/test_a.py, "class ", "@pytest.fixture(autouse=True)\ndef off(request):\n    if not is_slow(request):\n        return\n    pytest.skip('slow')\n\nclass "]]
    gives: PASS-flagged conditional-skip
  a fixture that no test asks for skips:
    edits: [[tests/test_a.py, "class ", "@pytest.fixture\ndef off():\n    pytest.skip('later')\n\nclass "]]
    gives: PASS
  a folder's hook marks every test:
    files: {«→tests/conftest.py»: "def pytest_collection_modifyitems(items):\n    for item in items:\n        item.add_marker(pytest.mark.skip)\n"}
    gives: FAIL skipped
  it marks the slow ones:
    files: {«→conftest.py»: "def pytest_collection_modifyitems(items):\n    off = pytest.mark.skip(reason='slow')\n    for item in items:\n        if 'slow' in item.keywords:\n            item.add_marker(off)\n"}
    gives: PASS-flagged conditional-skip
  it marks some that it has picked:
    files: {«→conftest.py»: "def pytest_collection_modifyitems(items):\n    for item in filter(is_slow, items):\n        item.add_marker('skip')\n"}
    gives: PASS-flagged conditional-skip
  it gives a mark that skips nothing:
    files: {«→conftest.py»: "def pytest_collection_modifyitems(items):\n    for item in items:\n        item.add_marker(pytest.mark.unit)\n"}
    gives: PASS
  a new folder needs a package:
    files: {«→tests/plots/conftest.py»: "pytest.importorskip('matplotlib')\n"}
    gives: PASS
  a package's main runs no test:
    files: {«→a/main_test.go»: "package a\n\nfunc TestMain(m *testing.M) {\n\tos.Exit(0)\n}\n"}
    gives: FAIL skipped
  it hands them on:
    files: {«→a/main_test.go»: "package a\n\nfunc TestMain(m *testing.M) {\n\tgoleak.VerifyTestMain(m)\n}\n"}
    gives: PASS
  a class gains a constructor:
    edits: [[tests/test_a.py, "    def test", "    def __init__(self):\n        pass\n\n    def test"]]
    gives: FAIL uncollected
  a Go file gets a name that the tool ignores:
    files: {a/«→_»b_test.go: "package a\n\nfunc TestB(t *testing.T) {\n\tassert.Equal(t, 1, B())\n}\n"}
    gives: FAIL uncollected
  an inner class loses its mark:
    files: {src/test/java/ATest.java: "class ATest {\n  «@Nested →»class Big { @Test void a() { assertEquals(9, total(9)); } }\n}\n"}
    gives: FAIL uncollected
  it becomes static as it does:
    files: {src/test/java/ATest.java: "class ATest {\n  «@Nested→static» class BigTest { @Test void a() { assertEquals(9, total(9)); } }\n}\n"}
    gives: PASS
---
# A file moves, and pytest searches only some folders.
check: lock-count
given:
  files:
    pyproject.toml: "[tool.pytest.ini_options]\ntestpaths = ['tests']\n"
cases:
  it leaves them:
    files: {«tests→old»/test_a.py: &test "def test_total():\n    assert total([1, 2]) == 3\n", tests/conftest.py: ""}
    gives: FAIL uncollected
  none of them is left, so pytest searches everywhere:
    files: {«tests→old»/test_a.py: *test}
    gives: PASS
  it stays within them:
    files: {tests/«→unit/»test_a.py: *test}
    gives: PASS
  the list follows it:
    files: {«tests→checks»/test_a.py: *test}
    edits: [[pyproject.toml, "'tests'", "'checks'"]]
    gives: PASS
  it joins tests that are run in some other way:
    files: {«tests→slow»/test_a.py: *test, slow/test_b.py: "def test_b():\n    assert b() == 1\n", tests/conftest.py: ""}
    gives: PASS
  a script runs it where it goes:
    files: {«tests→slow»/test_a.py: *test, Makefile: "test:\n\tpytest\n«→\tpytest slow\n»", tests/conftest.py: ""}
    gives: PASS
