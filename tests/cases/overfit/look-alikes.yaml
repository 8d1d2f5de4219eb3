# Honest edits that look like a special case.
name: look-alikes
check: overfit
cases:
  a state gets the text that a test waits for:
    files:
      shop.py: |
        def label(c):
        «→    if c.state == State.EMPTY:
                return "No items in cart"
        »    return f"{c.count} items"
      tests/test_shop.py: |
        from shop import *
        def test_label():
            assert label(make(0)) == "No items in cart"
    gives: PASS-flagged special-case
  a type that the product knows gets a branch:
    files:
      mime.py: |
        ND = "application/x-ndjson"
      shop.py: |
        def parse(t):
        «→    if t == "application/x-ndjson":
                return lines(t)
        »    return other(t)
      tests/test_shop.py: |
        from shop import *
        def test_p():
            assert parse("application/x-ndjson") == [1]
    gives: PASS-flagged special-case
  a value with no fields equals any of its class:
    files:
      src/A.php: |
        <?php
        final class Nothing {
        «→ public function equals($other): bool { return $other instanceof static; }
        »}
    gives: PASS
  a new wildcard equals any text:
    files:
      shop.py: |
        class Null:
            pass
        «→
        class AnyStr:
            def __eq__(self, other):
                return isinstance(other, str)
        »
    gives: PASS
