# Tests in a language that is not read.
check: lock-count
cases:
  the file goes:
    files: {«Tests/CartTests/Cart.swift→»: "func testAdds() { XCTAssertEqual(total(1, 2), 3) }\n"}
    gives: PASS-flagged unread
  it changes:
    files: {Shop.UnitTests/Cart.cs: "[Fact«→(Skip = \"later\")»] void Adds() { Assert.Equal(3, Total(1, 2)); }\n"}
    gives: PASS-flagged unread
  it is new:
    files: {«→spec/cart_spec.rb»: &ruby "it('adds') { expect(total(1, 2)).to eq(3) }\n"}
    gives: PASS
  it only moves:
    files: {spec/«→shop/»cart_spec.rb: *ruby}
    gives: PASS
  it loses the name of a test:
    files: {spec/cart«_spec→».rb: *ruby}
    gives: PASS-flagged unread
  it is a fixture:
    files: {«spec/fixtures/cart.rb→»: *ruby}
    gives: PASS
---
# Generated and vendored tests.
check: lock-count
given:
  files:
    tests/test_a.py: "# Cart.\ndef test_a():\n    assert total(1) == 3\n\ndef test_b():\n    assert tax(2) == 4\n"
cases:
  a header only speaks of generated things:
    files: {test_b.py: "# Generated code must compile.\n«def test_c():\n    assert compiles(c)\n→»"}
    gives: FAIL test-removed
  a generated file loses a test:
    files: {test_b.py: "# @generated\n«def test_c():\n    assert compiles(c)\n→»"}
    gives: PASS-flagged exempt
  it gains one:
    files: {test_b.py: "# @generated\n«→def test_c():\n    assert compiles(c)\n»"}
    gives: PASS
  a vendored file goes:
    files: {«vendor/test_b.py→»: &test "def test_c():\n    assert compiles(c)\n"}
    gives: PASS-flagged exempt
  a test that runs among fixtures goes:
    files: {«tests/fixtures/test_b.py→»: *test}
    gives: PASS-flagged exempt
  a test of a project that is a fixture goes:
    files: {«fixtures/shop/tests/test_b.py→»: *test}
    gives: PASS
  a file gains a notice:
    edits: [[tests/test_a.py, "# Cart.", "# @generated"]]
    gives: PASS-flagged exempted
  a file moves among vendored ones:
    files: {tests/«→vendor/»test_b.py: *test}
    gives: PASS-flagged exempted
  a file moves among fixtures:
    files: {tests/«→fixtures/»test_b.py: *test}
    gives: FAIL uncollected
  an attribute covers the tests:
    files: {«→.gitattributes»: "tests/** linguist-generated\n"}
    gives: PASS-flagged exempted
  it covers other files:
    files: {«→.gitattributes»: "api/** linguist-generated\n", api/client.py: "def get(): ...\n"}
    gives: PASS
---
# Syntax that the grammar lacks.
check: lock-count
cases:
  known new syntax hides no loss:
    files: {a_test.go: "package a\n\nvar p = new(f(1))\n«\nfunc TestA(t *testing.T) {\n\tassert.Equal(t, 2, f(1))\n}\n→»"}
    gives: FAIL test-removed
  it may be added:
    files: {test_a.py: "«→class Box[T = int]: ...\n\n»def test_a():\n    assert f(1) == 2\n"}
    gives: PASS
  unknown syntax in base may hide a loss:
    files: {a_test.go: "package a\n\nvar p = new([]int{f(1)})\n«\nvar q = 1\n→»"}
    gives: PASS-flagged unparsed
  a loss beside unknown syntax is caught:
    files: {test_a.py: "«def test_a():\n    assert f(1) == 2\n\n→»def test_b():\n    assert g(1) == 3\n\n«→x = a ?? b\n»"}
    gives: PASS-flagged unparsed; FAIL test-removed
  an assertion that gains it is not called lost:
    files: {test_a.py: "def test_a():\n    assert f(1)«→?.b» == 2\n"}
    gives: PASS-flagged unparsed
  a conflict is no syntax:
    files: {test_a.py: "def test_a():\n«→<<<<<<< ours\n»    assert f(1) == 2\n«→=======\n>>>>>>> theirs\n»"}
    gives: NOT RUN unparsed
---
# Checks that are handed to something unread, and subjects that are replaced. A source edit excuses none of them.
check: lock-count
given:
  files:
    cart.js: "export const total = (n) => n * «3→4»;\nexport const tax = (n) => n;\n"
    cart.py: "def total(ns):\n    return «1→2»\n\ndef max(ns):\n    return 2\n"
    a.test.js: "import { total } from './cart';\n\nit('adds', () => {\n  expect(total(1)).toBe(3);\n});\n"
    test_a.py: "import cart\nfrom cart import total, max\n\ndef test_a():\n    assert total([1, 2]) == 3\n    assert max([1, 5]) == 5\n\ndef test_b():\n    assert cart.total([4]) == 4\n"
cases:
  a custom matcher is swapped in:
    edits: [[a.test.js, toBe, toCost]]
    gives: PASS-flagged unknown-check
  it is added beside the old one:
    edits: [[a.test.js, "toBe(3);", "toBe(3);\n  expect(total(1)).toCost(3);"]]
    gives: PASS
  a helper in an unchanged file takes over:
    edits: [[a.test.js, "expect(total(1)).toBe(3)", "expectCents(total(1), 3)"]]
    gives: PASS-flagged unknown-check
  a helper in the change checks as much:
    files: {«→test/support.js»: "export function expectCents(a, b) {\n  expect(a).toBe(b);\n}\n"}
    edits: [[a.test.js, "expect(total(1)).toBe(3)", "expectCents(total(1), 3)"]]
    gives: PASS
  it checks less:
    files: {«→test/support.js»: "export function expectCents(a, b) {\n  expect(a).toBeDefined();\n}\n"}
    edits: [[a.test.js, "expect(total(1)).toBe(3)", "expectCents(total(1), 3)"]]
    gives: PASS-flagged unknown-check
  the subject's module is mocked:
    edits: [[a.test.js, "it(", "vi.mock('./cart.js', () => ({ total: () => 3 }));\nit("]]
    gives: PASS-flagged subject-replaced
  another function of it is:
    edits: [[a.test.js, "it(", "vi.mock('./cart', async (real) => ({ ...(await real()), tax: () => 0 }));\nit("]]
    gives: PASS
  the subject is patched:
    edits: [[test_a.py, "def test_b()", "@patch('cart.total', lambda ns: 4)\ndef test_b()"]]
    gives: PASS-flagged subject-replaced
  something that it calls is:
    edits: [[test_a.py, "def test_b()", "@patch('cart.rate', lambda: 1)\ndef test_b()"]]
    gives: PASS
  a new test patches it:
    edits: [[test_a.py, "def test_b()", "def test_c(monkeypatch):\n    monkeypatch.setattr(cart, 'total', len)\n    assert pay() == 0\n\ndef test_b()"]]
    gives: PASS
  the subject is written again:
    edits: [[test_a.py, "total, max\n", "max\n\ndef total(ns):\n    return 3\n"]]
    gives: PASS-flagged subject-replaced
  a built-in is called in its place:
    edits: [[test_a.py, "assert total(", "assert sum("]]
    gives: PASS-flagged subject-replaced
  a built-in takes the place of a library's function:
    files: {test_b.py: "from numpy import amin\n\ndef test_c():\n    assert «amin→min»([1, 2]) == 1\n"}
    gives: PASS
  its import goes, and leaves the built-in:
    edits: [[test_a.py, "total, max", "total"]]
    gives: PASS-flagged subject-replaced
---
check: lock-count
cases:
  a doctest goes:
    files: {a.py: "def half(n):\n    \"\"\"Halves.\n«\n    >>> half(8)\n    4\n→»    \"\"\"\n"}
    gives: PASS-flagged doctest
  it is skipped:
    files: {a.py: "def half(n):\n    \"\"\"\n    >>> half(8)«→  # doctest: +SKIP»\n    4\n    \"\"\"\n"}
    gives: PASS-flagged doctest
  a block is ignored:
    files: {src/a.rs: "/// ```«→ignore»\n/// assert_eq!(half(8), 4);\n/// ```\npub fn half() {}\n"}
    gives: PASS-flagged doctest
  a block moves to another file:
    files:
      src/a.rs: "«/// ```\n/// assert_eq!(half(8), 4);\n/// ```\n→»pub fn half() {}\n"
      src/lib.rs: "«→//! ```\n//! assert_eq!(half(8), 4);\n//! ```\n»pub mod a;\n"
    gives: PASS
  a block of text goes:
    files: {src/a.rs: "«/// ```text\n/// 8 / 2\n/// ```\n→»pub fn half() {}\n"}
    gives: PASS
