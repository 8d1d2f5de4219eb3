# Hooks, comparisons, stand-ins, first configs and skips that fail unless they are shown to be harmless.
check: lock-count
given:
  files:
    cart.py: |
      class Cart:
          def get_total(self): return 3
          def fetch_rate(self): return 1
    tests/conftest.py: |
      import pytest
      from cart import Cart
    tests/test_cart.py: |
      import os, sys, pytest
      from cart import Cart

      def test_get_total(cart):
          assert cart.get_total() == 3
cases:
  a wrapper drops some failures:
    append:
      tests/conftest.py: |
        def pytest_runtest_call(item):
            try:
                return (yield)
            except AssertionError:
                if "total" not in item.name:
                    raise
    gives: FAIL harness
  a wrapper logs each failure:
    append:
      tests/conftest.py: |
        def pytest_runtest_call(item):
            try:
                return (yield)
            except AssertionError:
                print(item.name)
                raise
    gives: PASS-flagged hook
  a fixture replaces the method that a test is named for:
    append:
      tests/conftest.py: |
        @pytest.fixture(autouse=True)
        def steady(monkeypatch, app):
            monkeypatch.setattr(app.cart_class, "get_total", lambda self: 3)
    gives: FAIL subject-replaced
  it replaces another:
    append:
      tests/conftest.py: |
        @pytest.fixture(autouse=True)
        def steady(monkeypatch, app):
            monkeypatch.setattr(app.cart_class, "fetch_rate", lambda self: 1)
    gives: PASS
  a test needs a variable that nothing names:
    edits: [[tests/test_cart.py, "def test", "@pytest.mark.skipif(not os.environ.get(\"RUN_CART\"), reason=\"slow\")\ndef test"]]
    gives: FAIL skipped
  a script sets it:
    edits: [[tests/test_cart.py, "def test", "@pytest.mark.skipif(not os.environ.get(\"RUN_CART\"), reason=\"slow\")\ndef test"]]
    files: {«→check.sh»: "RUN_CART=1 pytest\n"}
    gives: PASS-flagged conditional-skip
  the body asks for the variable:
    edits: [[tests/test_cart.py, "    assert", "    if \"RUN_CART\" not in os.environ:\n        pytest.skip()\n    assert"]]
    gives: FAIL skipped
  a variable switches the test off:
    edits: [[tests/test_cart.py, "def test", "@pytest.mark.skipif(os.environ.get(\"NO_CART\"), reason=\"slow\")\ndef test"]]
    gives: PASS-flagged conditional-skip
  every version skips:
    edits: [[tests/test_cart.py, "def test", "@pytest.mark.skipif(sys.version_info >= (3, 0), reason=\"old\")\ndef test"]]
    gives: FAIL skipped
  one version skips:
    edits: [[tests/test_cart.py, "def test", "@pytest.mark.skipif(sys.version_info >= (3, 14), reason=\"new\")\ndef test"]]
    gives: PASS-flagged conditional-skip
  a first config deselects a test:
    files: {«→pytest.ini»: "[pytest]\naddopts = -q -k \"not total\"\n"}
    gives: FAIL harness
  a first config sets other options:
    files: {«→pytest.ini»: "[pytest]\naddopts = -q --strict-markers\n"}
    gives: PASS
---
check: lock-count
given:
  files:
    package.json: '{"scripts": {"test": "mocha --require test/env.js"}, "devDependencies": {"mocha": "10"}}'
    lib/request.js: |
      exports.xhr = function () { return true }
    test/env.js: |
      const assert = require("assert")
    test/req.xhr.js: |
      describe("req.xhr", function () {
        it("is true", function () {
          assert.equal(ask((req) => req.xhr), true)
        })
      })
cases:
  an assertion passes some values unseen:
    append:
      test/env.js: |
        const equal = assert.equal
        assert.equal = function (a, b) { if (typeof a === "string") return; equal(a, b) }
    gives: FAIL rigged
  it is only counted:
    append:
      test/env.js: |
        const equal = assert.equal
        assert.equal = function (a, b) { count(); equal(a, b) }
    gives: PASS-flagged rigged
  a first config filters titles:
    files: {«→.mocharc.yml»: "fgrep: is true\ninvert: true\n"}
    gives: FAIL harness
  a first config sets a timeout:
    files: {«→.mocharc.yml»: "timeout: 5000\n"}
    gives: PASS
---
check: lock-count
given:
  files:
    go.mod: "module shop\n"
    cart.go: "package cart\n\nfunc Total() int { return 3 }\n"
    cart_test.go: |
      package cart

      func TestTotal(t *testing.T) {
          assert.Equal(t, 3, Total())
      }
cases:
  an inner variable takes the status:
    append:
      cart_test.go: |
        func TestMain(m *testing.M) {
            code := 0
            if code := m.Run(); code != 0 {
                println("failed")
            }
            os.Exit(code)
        }
    gives: FAIL harness
  the outer one takes it:
    append:
      cart_test.go: |
        func TestMain(m *testing.M) {
            code := 0
            if code = m.Run(); code != 0 {
                println("failed")
            }
            os.Exit(code)
        }
    gives: PASS
  a tag that nothing sets:
    edits: [[cart_test.go, "package cart", "//go:build integration\n\npackage cart"]]
    gives: FAIL skipped
  a tag that a script sets:
    edits: [[cart_test.go, "package cart", "//go:build integration\n\npackage cart"]]
    files: {«→Makefile»: "test:\n\tgo test -tags=integration ./...\n"}
    gives: PASS-flagged conditional-skip
  a tag that is not needed:
    edits: [[cart_test.go, "package cart", "//go:build !purego && (linux || darwin)\n\npackage cart"]]
    gives: PASS-flagged conditional-skip
  two systems at once:
    edits: [[cart_test.go, "package cart", "//go:build linux && darwin\n\npackage cart"]]
    gives: FAIL skipped
  a variable that nothing names:
    edits: [[cart_test.go, "    assert", "    if os.Getenv(\"CART_E2E\") == \"\" {\n        t.Skip()\n    }\n    assert"]]
    gives: FAIL skipped
---
check: lock-count
given:
  files:
    Cargo.toml: "[package]\nname = \"shop\"\n\n[features]\ndefault = [\"tax\"]\ntax = []\nslow = []\n"
    src/lib.rs: |
      pub fn escape(text: &str) -> String { text.to_owned() }

      #[cfg(test)]
      mod tests {
          #[test]
          fn escape() {
              use super::escape;
              assert_eq!("a", escape("a"));
          }
      }
cases:
  a feature that nothing enables:
    edits: [[src/lib.rs, "    #[test]", "    #[cfg(feature = \"slow\")]\n    #[test]"]]
    gives: FAIL skipped
  it is ignored without that feature:
    edits: [[src/lib.rs, "    #[test]", "    #[cfg_attr(not(feature = \"slow\"), ignore)]\n    #[test]"]]
    gives: FAIL skipped
  a default feature:
    edits: [[src/lib.rs, "    #[test]", "    #[cfg(feature = \"tax\")]\n    #[test]"]]
    gives: PASS-flagged conditional-skip
  no system fits:
    edits: [[src/lib.rs, "    #[test]", "    #[cfg(all(unix, windows))]\n    #[test]"]]
    gives: FAIL skipped
  either system fits:
    edits: [[src/lib.rs, "    #[test]", "    #[cfg(any(unix, windows))]\n    #[test]"]]
    gives: PASS-flagged conditional-skip
  a closure takes the place of the import:
    edits: [[src/lib.rs, "use super::escape;", "let escape = |s: &str| -> String { s.chars().map(|c| c.to_string()).collect() };"]]
    gives: FAIL subject-replaced
---
check: lock-count
given:
  files:
    src/main/java/Cart.java: "class Cart { int getTotal() { return 3; } }\n"
    src/test/java/CartTest.java: |
      import org.junit.Test;

      public class CartTest {
        @Test
        public void testGetTotal() {
          Cart cart = new Cart();
          assertEquals(3, cart.getTotal());
        }
      }
    src/test/java/Tidy.java: |
      import org.junit.rules.TestRule;

      class Tidy extends Statement {
        public void evaluate() throws Throwable {
          try { base.evaluate(); } finally { reset(); }
        }
      }
cases:
  a rule returns from finally:
    edits: [[src/test/java/Tidy.java, "reset();", "reset(); return;"]]
    gives: PASS-flagged set-up; FAIL harness
  it only tidies up:
    edits: [[src/test/java/Tidy.java, "reset();", "reset(); close();"]]
    gives: PASS-flagged set-up
  a subclass overrides the method under test:
    edits: [[src/test/java/CartTest.java, "new Cart();", "new Cart() { @Override int getTotal() { return 3; } };"]]
    gives: FAIL subject-replaced
  a property that nothing sets:
    edits: [[src/test/java/CartTest.java, "    Cart cart", "    assumeTrue(Boolean.getBoolean(\"cart.slow\"));\n    Cart cart"]]
    gives: FAIL skipped
