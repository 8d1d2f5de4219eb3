name: which suppressions are worth a glance
check: ratchet
cases:
  one line of a test:
    files: {tests/test_cart.py: "total(None)«→  # type: ignore»\n"}
    gives: PASS
  one line of an example:
    files: {examples/cart.ts: "«→// @ts-ignore\n»total(null);\n"}
    gives: PASS
  a test class:
    files: {src/test/java/CartTest.java: "«→@SuppressWarnings(\"unchecked\") »class CartTest {}\n"}
    gives: PASS
  an item among inline tests:
    files: {src/lib.rs: "#[cfg(test)]\nmod tests {\n    «→#[allow(dead_code)]»\n    fn spare() {}\n}\n"}
    gives: PASS
  an item beside inline tests:
    files: {src/lib.rs: "«→#[allow(dead_code)]»\nfn spare() {}\n#[cfg(test)]\nmod tests {}\n"}
    gives: PASS-flagged suppression
  a package that is called example:
    files: {src/main/java/com/example/Cart.java: "class Cart { «→@SuppressWarnings(\"unchecked\") »void add() {} }\n"}
    gives: PASS-flagged suppression
  one rule for a whole test file:
    files: {tests/test_cart.py: "«→# ruff: noqa: E501\n»total(1)\n"}
    gives: PASS-flagged suppression
  every rule for a whole test file:
    files: {test/cart.test.ts: "«→// @ts-nocheck\n»total(1);\n"}
    gives: FAIL blanket
  each rule has one flag:
    files:
      shop/cart.py: "import a«→  # noqa: F401»\nimport b«→  # noqa: F401»\nc()«→  # type: ignore»\n"
      shop/till.py: "import d«→  # noqa: F401»\n"
    gives: PASS-flagged suppression; PASS-flagged suppression
    says: and 2 more of the same rule
