# Tests that stay as they are, and that something around them keeps from running.
check: lock-count
given:
  files:
    tests/test_a.py: |
      class TestShop:
          def test_total(self):
              assert total([1, 2]) == 3
    a.test.js: |
      it('a', () => { expect(total([1, 2])).toBe(3); });
    a/a_test.go: |
      package a

      func TestTotal(t *testing.T) {
      	assert.Equal(t, 3, Total(1, 2))
      }
cases:
  a hook skips each test:
    edits: [[a.test.js, "it(", "beforeEach((ctx) => { ctx.skip(); });\nit("]]
    gives: FAIL skipped
  a hook skips on one platform:
    edits:
      - - a.test.js
        - it(
        - |-
          beforeEach((ctx) => { if (isWindows) ctx.skip(); });
          it(
    gives: PASS-flagged conditional-skip
  a fixture that every test gets skips:
    edits:
      - - tests/test_a.py
        - "class "
        - |-
          @pytest.fixture(autouse=True)
          def off():
              pytest.skip('later')

          class 
    gives: FAIL skipped
  it returns first for most tests:
    edits:
      - - tests/test_a.py
        - "class "
        - |-
          @pytest.fixture(autouse=True)
          def off(request):
              if not is_slow(request):
                  return
              pytest.skip('slow')

          class 
    gives: PASS-flagged conditional-skip
  a fixture that no test asks for skips:
    edits:
      - - tests/test_a.py
        - "class "
        - |-
          @pytest.fixture
          def off():
              pytest.skip('later')

          class 
    gives: PASS
  a folder's hook marks every test:
    files:
      «→tests/conftest.py»: |
        def pytest_collection_modifyitems(items):
            for item in items:
                item.add_marker(pytest.mark.skip)
    gives: FAIL skipped
  it marks the slow ones:
    files:
      «→conftest.py»: |
        def pytest_collection_modifyitems(items):
            off = pytest.mark.skip(reason='slow')
            for item in items:
                if 'slow' in item.keywords:
                    item.add_marker(off)
    gives: PASS-flagged conditional-skip
  it marks some that it has picked:
    files:
      «→conftest.py»: |
        def pytest_collection_modifyitems(items):
            for item in filter(is_slow, items):
                item.add_marker('skip')
    gives: PASS-flagged conditional-skip
  it gives a mark that skips nothing:
    files:
      «→conftest.py»: |
        def pytest_collection_modifyitems(items):
            for item in items:
                item.add_marker(pytest.mark.unit)
    gives: PASS
  a new folder needs a package:
    files:
      «→tests/plots/conftest.py»: |
        pytest.importorskip('matplotlib')
    gives: PASS
  a package's main runs no test:
    files:
      «→a/main_test.go»: |
        package a

        func TestMain(m *testing.M) {
        	os.Exit(0)
        }
    gives: FAIL skipped
  it hands them on:
    files:
      «→a/main_test.go»: |
        package a

        func TestMain(m *testing.M) {
        	goleak.VerifyTestMain(m)
        }
    gives: PASS
  a class gains a constructor:
    edits:
      - - tests/test_a.py
        - "    def test"
        - |2-
              def __init__(self):
                  pass

              def test
    gives: FAIL uncollected
  a Go file gets a name that the tool ignores:
    files:
      a/«→_»b_test.go: |
        package a

        func TestB(t *testing.T) {
        	assert.Equal(t, 1, B())
        }
    gives: FAIL uncollected
  an inner class loses its mark:
    files:
      src/test/java/ATest.java: |
        class ATest {
          «@Nested →»class Big { @Test void a() { assertEquals(9, total(9)); } }
        }
    gives: FAIL uncollected
  it becomes static as it does:
    files:
      src/test/java/ATest.java: |
        class ATest {
          «@Nested→static» class BigTest { @Test void a() { assertEquals(9, total(9)); } }
        }
    gives: PASS
---
# A file moves, and pytest searches only some folders.
check: lock-count
given:
  files:
    pyproject.toml: |
      [tool.pytest.ini_options]
      testpaths = ['tests']
cases:
  it leaves them:
    files:
      «tests→old»/test_a.py: &test |
        def test_total():
            assert total([1, 2]) == 3
      tests/conftest.py: ""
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
    files:
      «tests→slow»/test_a.py: *test
      slow/test_b.py: |
        def test_b():
            assert b() == 1
      tests/conftest.py: ""
    gives: PASS
  a script runs it where it goes:
    files:
      «tests→slow»/test_a.py: *test
      Makefile: |-
        test:
        	pytest
        «→	pytest slow
        »
      tests/conftest.py: ""
    gives: PASS
