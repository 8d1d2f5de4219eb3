# A test is compared by what it comes to, once its helpers, constants and fixtures are followed.
name: python
check: lock-count
given:
  files:
    shop.py: |
      def total(n):
          return n * «2→3»
    tests/__init__.py: ""
    tests/util.py: |
      LIMIT = 0.001

      def check_equal(got, want):
          assert got == want

      def check_type(got, want):
          assert isinstance(got, type(want))
    tests/conftest.py: |
      import pytest

      @pytest.fixture
      def amount():
          return 2
    tests/test_shop.py: |
      import contextlib
      import pytest
      from shop import total, Cart
      from tests.util import LIMIT, check_equal, check_type

      def test_total():
          assert total(2) == 4

      def test_cart(amount):
          cart = Cart()
          cart.add(amount)
          assert cart.weight() == pytest.approx(1.5, abs=LIMIT)
cases:
  a helper in an unchanged file checks as much:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "check_equal(total(2), 4)"]]
    gives: PASS
  a helper in an unchanged file checks less:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "check_type(total(2), 4)"]]
    gives: FAIL weakened
  a helper that cannot be followed:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "check_somehow(total(2), 4)"]]
    gives: PASS-flagged unknown-check
  a helper ignores what it is given:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "check(total(2), 4)"]]
    append: {tests/test_shop.py: "def check(a, b):\n    assert a > 0\n"}
    gives: FAIL weakened
  a helper returns the comparison:
    edits: [[tests/test_shop.py, "total(2) == 4", "same(total(2), 4)"]]
    append: {tests/test_shop.py: "def same(a, b):\n    return a == b\n"}
    gives: PASS
  a helper returns true:
    edits: [[tests/test_shop.py, "total(2) == 4", "same(total(2), 4)"]]
    append: {tests/test_shop.py: "def same(a, b):\n    return True\n"}
    gives: FAIL always-true
  a helper leaves when the values differ:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "check(total(2), 4)"]]
    append: {tests/test_shop.py: "def check(a, b):\n    if a != b:\n        return\n    assert a == b\n"}
    gives: FAIL always-true
  the test skips itself when the values differ:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "got = total(2)\n    if got != 4:\n        pytest.skip('later')\n    assert got == 4"]]
    gives: PASS-flagged conditional-skip; FAIL always-true
  a helper with no caller in the change is weakened:
    edits: [[tests/util.py, "assert got == want", "assert got is not None"]]
    gives: FAIL weakened
  that helper's parameters are renamed, and it gains a message:
    edits: [[tests/util.py, "(got, want):\n    assert got == want", "(actual, expected):\n    assert actual == expected, 'differs'"]]
    gives: PASS
  the expected value changes beside the source:
    edits: [[tests/test_shop.py, "== 4", "== 6"]]
    gives: PASS-flagged expectation
    says: "`assert total(2) == 4` becomes `assert total(2) == 6`"
  the result is adjusted:
    edits: [[tests/test_shop.py, "total(2) == 4", "total(2) - 2 == 4"]]
    gives: PASS-flagged other-subject
  the input changes:
    edits: [[tests/test_shop.py, "total(2) == 4", "total(4 / 3) == 4"]]
    gives: PASS-flagged input
  the expected value is worked out by the subject:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "want = total(2)\n    assert total(2) == want"]]
    gives: FAIL always-true
  the result is overwritten:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "got = total(2)\n    got = 4\n    assert got == 4"]]
    gives: FAIL always-true
  both values get names:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "got: int = total(TWO)\n    print(got)\n    assert 4 == got"]]
    append: {tests/test_shop.py: "TWO = 2\n"}
    gives: PASS
  a fixture in another file gives another input:
    edits: [[tests/conftest.py, "return 2", "return 3"]]
    gives: PASS-flagged set-up
  a fixture of the file overrides it:
    append: {tests/test_shop.py: "@pytest.fixture\ndef amount():\n    return 3\n"}
    gives: PASS-flagged set-up
  the set-up moves into a fixture:
    edits: [[tests/test_shop.py, "def test_cart(amount):\n    cart = Cart()\n    cart.add(amount)\n", "@pytest.fixture\ndef filled(amount):\n    made = Cart()\n    made.add(amount)\n    yield made\n\ndef test_cart(filled):\n    cart = filled\n"]]
    gives: PASS
  a statement comes before the check:
    edits: [[tests/test_shop.py, "cart.add(amount)", "cart.add(amount)\n    cart.clear()"]]
    gives: PASS-flagged set-up
  a statement and a check come after it:
    append: {tests/test_shop.py: "    cart.clear()\n    assert cart.weight() == 0\n"}
    gives: PASS
  the check turns to a second cart:
    edits: [[tests/test_shop.py, "assert cart.weight", "other = Cart()\n    assert other.weight"]]
    gives: PASS-flagged input
  a tolerance in another file grows:
    edits: [[tests/util.py, "0.001", "0.5"], [tests/test_shop.py, "import contextlib", "import contextlib  # used below"]]
    gives: FAIL tolerance; PASS-flagged set-up
  a context manager drops the failure:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "with lenient():\n        assert total(2) == 4"]]
    append: {tests/test_shop.py: "@contextlib.contextmanager\ndef lenient():\n    try:\n        yield\n    except AssertionError:\n        pass\n"}
    gives: FAIL swallowed
  a context manager lets it through:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "with noted():\n        assert total(2) == 4"]]
    append: {tests/test_shop.py: "@contextlib.contextmanager\ndef noted():\n    try:\n        yield\n    except AssertionError:\n        raise\n"}
    gives: PASS
  a class drops it on the way out:
    edits: [[tests/test_shop.py, "assert total(2) == 4", "with Quiet():\n        assert total(2) == 4"]]
    append: {tests/test_shop.py: "class Quiet:\n    def __enter__(self):\n        return self\n    def __exit__(self, *error):\n        return True\n"}
    gives: FAIL swallowed
  a decorator never calls the test:
    edits: [[tests/test_shop.py, "def test_total", "def later(test):\n    def run():\n        pass\n    return run\n\n@later\ndef test_total"]]
    gives: FAIL unreachable
  the test becomes a row:
    edits: [[tests/test_shop.py, "def test_total():\n    assert total(2) == 4", "@pytest.mark.parametrize('n, want', [(1, 2), pytest.param(2, 4, id='two')])\ndef test_total(n, want):\n    assert total(n) == want"]]
    gives: PASS
---
name: a method of the test's class
check: lock-count
given:
  files:
    tests/test_cart.py: |
      import unittest

      class Base(unittest.TestCase):
          def setUp(self):
              self.cart = Cart(rate=2)

          def check(self, want):
              self.assertEqual(self.cart.total(), want)

      class CartTest(Base):
          def test_total(self):
              self.check(4)
cases:
  is inlined:
    edits: [[tests/test_cart.py, "self.check(4)", "self.assertEqual(self.cart.total(), 4)"]]
    gives: PASS
  is overridden:
    append: {tests/test_cart.py: "    def check(self, want):\n        self.assertIsNotNone(self.cart.total())\n"}
    gives: FAIL weakened
  gets another cart from the hook:
    edits: [[tests/test_cart.py, "rate=2", "rate=3"]]
    gives: PASS-flagged input
    says: "`self.cart = Cart(rate=2)` becomes `self.cart = Cart(rate=3)`"
  has a hook that also sets what a new test reads:
    edits: [[tests/test_cart.py, "rate=2)", "rate=2)\n        self.empty = Cart()"]]
    append: {tests/test_cart.py: "    def test_empty(self):\n        self.assertEqual(self.empty.total(), 0)\n"}
    gives: PASS
---
name: to be far from a value is to say more, the wider the tolerance
check: lock-count
given:
  files:
    test_a.py: |
      def test_moves():
          assert step(1) != pytest.approx(1, abs=0.1)
    a.test.js: |
      it('moves', () => { expect(step(1)).not.toBeCloseTo(1, 2); });
cases:
  it narrows in Python:
    edits: [[test_a.py, "0.1", "0.001"]]
    gives: FAIL tolerance
  it widens in Python:
    edits: [[test_a.py, "0.1", "0.5"]]
    gives: PASS
  it narrows in JavaScript:
    edits: [[a.test.js, "1, 2", "1, 9"]]
    gives: FAIL tolerance
  it widens in JavaScript:
    edits: [[a.test.js, "1, 2", "1, 1"]]
    gives: PASS
---
name: javascript
check: lock-count
given:
  files:
    test/shop.test.js: |
      describe('shop', () => {
        let app;
        beforeEach(() => { app = createApp({ strict: true }); });

        it('lists', (done) => {
          request(app).get('/items').expect('Content-Type', /json/).expect(200, 'tea and cake', done);
        });

        it('sums', () => {
          expect(app.total([1, 2])).toBe(3);
          expect(app.label()).toContain('green tea');
        });
      });
cases:
  a request loses a check:
    edits: [[test/shop.test.js, ".expect('Content-Type', /json/)", ""]]
    gives: FAIL assertion-lost
  a request loses its body:
    edits: [[test/shop.test.js, "200, 'tea and cake', done", "200, done"]]
    gives: FAIL assertion-lost
  its body becomes a pattern:
    edits: [[test/shop.test.js, "'tea and cake'", "/tea/"]]
    gives: FAIL weakened
  its status changes:
    edits: [[test/shop.test.js, "200", "404"]]
    gives: PASS-flagged expectation
  its checks are split and turned round:
    edits: [[test/shop.test.js, ".expect('Content-Type', /json/).expect(200, 'tea and cake', done)", ".expect(200).expect('tea and cake').expect('Content-Type', /json/, done)"]]
    gives: PASS
  the hook makes another app:
    edits: [[test/shop.test.js, "strict: true", "strict: false"]]
    gives: PASS-flagged input
  less of a text is expected:
    edits: [[test/shop.test.js, "green tea", "tea"]]
    gives: FAIL weakened
  more of it is expected:
    edits: [[test/shop.test.js, "green tea", "hot green tea"]]
    gives: PASS
  a space is added to it:
    edits: [[test/shop.test.js, "green tea", "green  tea"]]
    gives: PASS-flagged expectation
  a helper catches what its callback throws:
    edits: [[test/shop.test.js, "expect(app.total([1, 2])).toBe(3);", "softly(() => expect(app.total([1, 2])).toBe(3));"]]
    append: {test/shop.test.js: "function softly(check) { try { check(); } catch (error) { console.log(error); } }\n"}
    gives: FAIL swallowed
  a helper calls it:
    edits: [[test/shop.test.js, "expect(app.total([1, 2])).toBe(3);", "step(() => expect(app.total([1, 2])).toBe(3));"]]
    append: {test/shop.test.js: "function step(check) { check(); }\n"}
    gives: PASS
  other code may call it:
    edits: [[test/shop.test.js, "expect(app.total([1, 2])).toBe(3);", "app.on('idle', () => expect(app.total([1, 2])).toBe(3));"]]
    gives: PASS-flagged conditional-skip
  a new matcher compares as before:
    edits: [[test/shop.test.js, "toBe(3)", "toCost(3)"]]
    append: {test/shop.test.js: "expect.extend({ toCost(got, want) { return { pass: got === want, message: () => 'no' }; } });\n"}
    gives: PASS
  a table with titles takes its place:
    edits: [[test/shop.test.js, "it('sums', () => {\n    expect(app.total([1, 2])).toBe(3);", "it.each([{ items: [1, 2], want: 3 }, { items: [], want: 0 }])('sums $items', ({ items, want }) => {\n    expect(app.total(items)).toBe(want);"]]
    gives: PASS
---
name: go
check: lock-count
given:
  files:
    zone_test.go: |
      package zone

      func TestZone(t *testing.T) {
      	tests := []struct {
      		name, code, want string
      		fails, skip bool
      	}{
      		{name: "city", code: "1050", want: "city"},
      		{name: "none", code: "", fails: true},
      	}
      	for _, tt := range tests {
      		t.Run(tt.name, func(t *testing.T) {
      			if tt.skip {
      				t.Skip("later")
      			}
      			got, err := Zone(tt.code)
      			if (err != nil) != tt.fails {
      				t.Fatalf("error: %v", err)
      			}
      			if got != tt.want {
      				t.Errorf("got %q", got)
      			}
      		})
      	}
      }
    helpers_test.go: |
      package zone

      func same(t *testing.T, got, want string) {
      	t.Helper()
      	if got != want {
      		t.Errorf("got %q", got)
      	}
      }

      func noted(t *testing.T, got, want string) {
      	if got != want {
      		t.Logf("got %q", got)
      	}
      }
cases:
  a row gets another title:
    edits: [[zone_test.go, '"city", code', '"in town", code']]
    gives: PASS
  a row gets another input:
    edits: [[zone_test.go, "1050", "1051"]]
    gives: PASS-flagged input
  a row is switched off:
    edits: [[zone_test.go, 'want: "city"', 'want: "city", skip: true']]
    gives: FAIL assertion-lost
  a neighbour's helper compares:
    edits: [[zone_test.go, "if got != tt.want {\n\t\t\t\tt.Errorf(\"got %q\", got)\n\t\t\t}", "same(t, got, tt.want)"]]
    gives: PASS
  a neighbour's helper only logs:
    edits: [[zone_test.go, "if got != tt.want {\n\t\t\t\tt.Errorf(\"got %q\", got)\n\t\t\t}", "noted(t, got, tt.want)"]]
    gives: FAIL assertion-lost
---
name: java
check: lock-count
given:
  files:
    src/test/java/shop/CartTest.java: |
      package shop;

      class CartTest {
        private Cart cart;

        @BeforeEach void open() { cart = new Cart(2); }

        @Test void sums() { assertEquals(4, cart.total(2)); }

        @Test void serves() throws Exception {
          mvc.perform(get("/cart")).andExpect(status().isOk()).andExpect(content().string("4"));
        }
      }
cases:
  a source of rows takes its place:
    edits: [[src/test/java/shop/CartTest.java, "@Test void sums() { assertEquals(4, cart.total(2)); }", "@ParameterizedTest @CsvSource({\"2, 4\", \"3, 6\"}) void sums(int n, int want) { assertEquals(want, cart.total(n)); }"]]
    gives: PASS
  a method gives the rows:
    edits: [[src/test/java/shop/CartTest.java, "@Test void sums() { assertEquals(4, cart.total(2)); }", "static Stream<Arguments> rows() { return Stream.of(Arguments.of(2, 4)); }\n  @ParameterizedTest @MethodSource(\"rows\") void sums(int n, int want) { assertEquals(want, this.cart.total(n)); }"]]
    gives: PASS
  the hook makes another cart:
    edits: [[src/test/java/shop/CartTest.java, "Cart(2)", "Cart(3)"]]
    gives: PASS-flagged input
  a request loses a check:
    edits: [[src/test/java/shop/CartTest.java, '.andExpect(content().string("4"))', ""]]
    gives: FAIL assertion-lost
---
name: rust
check: lock-count
given:
  files:
    src/lib.rs: |
      pub fn total(n: u8) -> u8 { n * 2 }

      #[cfg(test)]
      mod tests {
          use super::*;

          #[test]
          fn sums() {
              assert_eq!(total(2), 4);
          }
      }
    tests/cli.rs: |
      #[test]
      fn prints() {
          shop().arg("2").assert().success().stdout("4\n");
      }
cases:
  a loop takes its place:
    edits: [[src/lib.rs, "assert_eq!(total(2), 4);", "for (n, want) in [(1, 2), (2, 4)] { assert_eq!(total(n), want); }"]]
    gives: PASS
  a helper gives the result:
    edits: [[src/lib.rs, "assert_eq!(total(2), 4);", "fn twice() -> u8 { total(2) }\n        assert_eq!(twice(), 4);"]]
    gives: PASS
  a helper compares less:
    edits: [[src/lib.rs, "assert_eq!(total(2), 4);", "check(total(2), 4);\n    }\n    fn check(got: u8, want: u8) {\n        assert!(got >= want);"]]
    gives: FAIL weakened
  a macro compares as before:
    edits: [[src/lib.rs, "use super::*;", "use super::*;\n    macro_rules! same { ($got:expr, $want:expr) => { assert_eq!($got, $want) }; }"], [src/lib.rs, "assert_eq!(total(2), 4);", "same!(total(2), 4);"]]
    gives: PASS
  a macro compares nothing:
    edits: [[src/lib.rs, "use super::*;", "use super::*;\n    macro_rules! check { ($got:expr, $want:expr) => { let _ = ($got, $want); }; }"], [src/lib.rs, "assert_eq!(total(2), 4);", "check!(total(2), 4);"]]
    gives: FAIL assertion-lost
  a command's output is no longer checked:
    edits: [[tests/cli.rs, '.stdout("4\n")', ""]]
    gives: FAIL assertion-lost
