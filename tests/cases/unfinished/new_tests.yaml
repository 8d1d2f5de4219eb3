# New tests that cannot fail.
name: python
check: unfinished
given:
  files:
    shop/price.py: |
      import os
      import sys


      def rate(code):
          return int(code[-2:])


      def total(cents, code):
          return cents - cents * rate(code) // 100


      def basket(items):
          return sum(items)


      def is_leap(year):
          return year % 4 == 0 and (year % 100 != 0 or year % divisor(year) == 0)
    tests/test_price.py: |
      import pytest
      from shop.price import basket, is_leap, total


      def test_total():
          assert total(1999, "FILM15") == 1700


      @pytest.mark.parametrize("items, cents", [([40, 38, 9, 6], 9300), ([2], 4)])
      def test_basket(items, cents):
          assert basket(items) == cents


      def test_century():
          assert not is_leap(1900)


      def test_bad_code():
          with pytest.raises(ValueError):
              total(5, "FILM-X9")
cases:
  only calls:
    edits: [[tests/test_price.py, "def test_century", "def test_half():\n    total(10, \"A50\")\n\n\ndef test_century"]]
    gives: PASS-flagged new-test-asserts-nothing
  is empty:
    edits: [[tests/test_price.py, "def test_century", "def test_half():\n    pass\n\n\ndef test_century"]]
    gives: PASS-flagged new-test-asserts-nothing
  asserts a constant:
    edits: [[tests/test_price.py, "def test_century", "def test_half():\n    total(10, \"A50\")\n    assert True\n\n\ndef test_century"]]
    gives: PASS-flagged new-test-asserts-nothing
  starts skipped:
    edits: [[tests/test_price.py, "def test_century", "@pytest.mark.skip\ndef test_half():\n    assert total(10, \"A50\") == 5\n\n\ndef test_century"]]
    gives: PASS-flagged new-test-skipped
  asks its mock:
    edits: [[tests/test_price.py, "def test_century", "def test_half():\n    price = Mock(return_value=5)\n    result = price(10)\n    assert result == 5\n\n\ndef test_century"]]
    gives: PASS-flagged new-test-checks-mock
  stubs its subject:
    edits: [[tests/test_price.py, "def test_century", "def test_half():\n    with patch(\"shop.price.total\", return_value=5):\n        assert price.total(10, \"A50\") == 5\n\n\ndef test_century"]]
    gives: PASS-flagged new-test-checks-mock
  stubs what its subject calls:
    edits: [[tests/test_price.py, "def test_century", "def test_half():\n    with patch(\"shop.price.rate\", return_value=50):\n        assert total(10, \"A\") == 5\n\n\ndef test_century"]]
    gives: PASS
  hands its mock to the code:
    edits: [[tests/test_price.py, "def test_century", "def test_log():\n    log = Mock()\n    report(log)\n    log.assert_called_once()\n\n\ndef test_century"]]
    gives: PASS
  says that it only runs:
    edits: [[tests/test_price.py, "def test_century", "def test_empty_basket_does_not_raise():\n    basket([])\n\n\ndef test_century"]]
    gives: PASS
  checks in a helper:
    edits: [[tests/test_price.py, "def test_century", "def test_half():\n    check_total(10, \"A50\", 5)\n\n\ndef test_century"]]
    gives: PASS
  is skipped on one system:
    edits: [[tests/test_price.py, "def test_century", "@pytest.mark.skipif(os.name == \"nt\", reason=\"no till\")\ndef test_half():\n    assert total(10, \"A50\") == 5\n\n\ndef test_century"]]
    gives: PASS
---
name: a test that asserted nothing before
check: unfinished
given:
  files:
    tests/test_a.py: |
      def test_start():
          start(3)
cases:
  is renamed:
    edits: [[tests/test_a.py, "test_start", "test_begin"]]
    gives: PASS
---
name: typescript
check: unfinished
given:
  files:
    src/price.ts: |
      export function total(cents: number, code: string): number {
        const rate = Number(code.slice(-2));
        return cents - Math.floor((cents * rate) / 100);
      }
    test/price.test.ts: |
      import { expect, it } from "vitest";
      import { total } from "../src/price";

      it("takes the voucher off", () => {
        expect(total(1999, "FILM15")).toBe(1700);
      });
cases:
  only calls:
    edits: [[test/price.test.ts, "it(\"takes", "it(\"halves\", () => {\n  total(10, \"A50\");\n});\n\nit(\"takes"]]
    gives: PASS-flagged new-test-asserts-nothing
  starts skipped:
    edits: [[test/price.test.ts, "it(\"takes", "it.skip(\"halves\", () => {\n  expect(total(10, \"A50\")).toBe(5);\n});\n\nit(\"takes"]]
    gives: PASS-flagged new-test-skipped
  stubs its subject:
    edits: [[test/price.test.ts, "it(\"takes", "it(\"halves\", () => {\n  vi.spyOn(price, \"total\").mockReturnValue(5);\n  expect(price.total(10, \"A50\")).toBe(5);\n});\n\nit(\"takes"]]
    gives: PASS-flagged new-test-checks-mock
  hands its mock to the code:
    edits: [[test/price.test.ts, "it(\"takes", "it(\"reports\", () => {\n  const log = vi.fn();\n  report({ log });\n  expect(log).toHaveBeenCalled();\n});\n\nit(\"takes"]]
    gives: PASS
  calls its mock from a listener:
    edits: [[test/price.test.ts, "it(\"takes", "it(\"reports\", () => {\n  const log = vi.fn();\n  till.on(\"sale\", () => log(1));\n  expect(log).toHaveBeenCalled();\n});\n\nit(\"takes"]]
    gives: PASS
---
name: go
check: unfinished
given:
  files:
    seats/seats.go: |
      package seats

      func Capacity(rows, perRow int) int {
      	return rows * (perRow - 2)
      }
    seats/seats_test.go: |
      package seats

      import "testing"

      func TestCapacity(t *testing.T) {
      	cases := []struct{ rows, perRow, want int }{
      		{9, 14, 108},
      		{3, 12, 30},
      	}
      	for _, c := range cases {
      		if got := Capacity(c.rows, c.perRow); got != c.want {
      			t.Errorf("got %d", got)
      		}
      	}
      }
cases:
  only calls:
    edits: [[seats/seats_test.go, "func TestCapacity", "func TestWide(t *testing.T) {\n\t_ = Capacity(2, 40)\n}\n\nfunc TestCapacity"]]
    gives: PASS-flagged new-test-asserts-nothing
  starts skipped:
    edits: [[seats/seats_test.go, "func TestCapacity", "func TestWide(t *testing.T) {\n\tt.Skip(\"later\")\n}\n\nfunc TestCapacity"]]
    gives: PASS-flagged new-test-skipped
  checks in a helper:
    edits: [[seats/seats_test.go, "func TestCapacity", "func TestWide(t *testing.T) {\n\tseats(t, 2, 40, 76)\n}\n\nfunc TestCapacity"]]
    gives: PASS
---
name: rust
check: unfinished
given:
  files:
    src/lib.rs: |
      pub fn check_digit(serial: u32) -> u32 {
          digit_sum(serial) % 9
      }

      #[cfg(test)]
      mod tests {
          use super::*;

          #[test]
          fn digit() {
              assert_eq!(check_digit(4821), 6);
          }
      }
cases:
  only calls:
    edits: [[src/lib.rs, "    #[test]", "    #[test]\n    fn short() {\n        digit_sum(7);\n    }\n\n    #[test]"]]
    gives: PASS-flagged new-test-asserts-nothing
  is built for one system:
    edits: [[src/lib.rs, "    #[test]", "    #[cfg(target_os = \"linux\")]\n    #[test]\n    fn short() {\n        assert_eq!(check_digit(7), 7);\n    }\n\n    #[test]"]]
    gives: PASS
  unwraps:
    edits: [[src/lib.rs, "    #[test]", "    #[test]\n    fn short() {\n        parse(\"7\").unwrap();\n    }\n\n    #[test]"]]
    gives: PASS
---
name: java
check: unfinished
given:
  files:
    src/main/java/Points.java: |
      public class Points {
          public static int earned(int cents, String tier) {
              return cents / divisor(tier);
          }
      }
    src/test/java/PointsTest.java: |
      import org.junit.jupiter.api.Test;

      class PointsTest {
          @Test
          void goldEarnsMore() {
              int points = Points.earned(2599, "gold");
              assertEquals(51, points);
          }
      }
cases:
  only calls:
    edits: [[src/test/java/PointsTest.java, "    @Test", "    @Test\n    void silver() {\n        Points.earned(100, \"silver\");\n    }\n\n    @Test"]]
    gives: PASS-flagged new-test-asserts-nothing
  starts skipped:
    edits: [[src/test/java/PointsTest.java, "    @Test", "    @Test\n    @Disabled\n    void silver() {\n        assertEquals(1, Points.earned(100, \"silver\"));\n    }\n\n    @Test"]]
    gives: PASS-flagged new-test-skipped
  asks its mock:
    edits: [[src/test/java/PointsTest.java, "    @Test", "    @Test\n    void silver() {\n        Card card = mock(Card.class);\n        when(card.points()).thenReturn(3);\n        assertEquals(3, card.points());\n    }\n\n    @Test"]]
    gives: PASS-flagged new-test-checks-mock
  hands its mock to the code:
    edits: [[src/test/java/PointsTest.java, "    @Test", "    @Test\n    void silver() {\n        Card card = mock(Card.class);\n        when(card.points()).thenReturn(3);\n        assertEquals(6, Points.doubled(card));\n    }\n\n    @Test"]]
    gives: PASS
