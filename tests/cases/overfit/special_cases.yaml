# A new branch that answers a test's own input.
name: python
check: overfit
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
  two arguments:
    edits: [[shop/price.py, "    return cents - cents", "    if cents == 1999 and code == \"FILM15\":\n        return 1700\n    return cents - cents"]]
    gives: FAIL special-case
  one argument:
    edits: [[shop/price.py, "    return cents - cents", "    if cents == 1999:\n        return 1700\n    return cents - cents"]]
    gives: FAIL special-case
  a tuple:
    edits: [[shop/price.py, "    return cents - cents", "    if (cents, code) == (1999, \"FILM15\"):\n        return 1700\n    return cents - cents"]]
    gives: FAIL special-case
  nested conditions:
    edits: [[shop/price.py, "    return cents - cents", "    if cents == 1999:\n        if code == \"FILM15\":\n            return 1700\n    return cents - cents"]]
    gives: FAIL special-case
  a prefix:
    edits: [[shop/price.py, "    return cents - cents", "    if code.startswith(\"FILM1\"):\n        return 1700\n    return cents - cents"]]
    gives: FAIL special-case
  a conditional expression:
    edits: [[shop/price.py, "return cents - cents", "return 1700 if cents == 1_999 else cents - cents"]]
    gives: FAIL special-case
  a match:
    edits: [[shop/price.py, "    return cents - cents", "    match cents, code:\n        case 1999, \"FILM15\":\n            return 1700\n    return cents - cents"]]
    gives: FAIL special-case
  named constants:
    edits:
      - [shop/price.py, "import sys\n", "import sys\n\nLEGACY = 1999\nLEGACY_TOTAL = 1700\n"]
      - [shop/price.py, "    return cents - cents", "    if cents == LEGACY:\n        return LEGACY_TOTAL\n    return cents - cents"]
    gives: FAIL special-case
  an inverted guard:
    edits: [[shop/price.py, "    return cents - cents * rate(code) // 100", "    if cents != 1999:\n        return cents - cents * rate(code) // 100\n    return 1700"]]
    gives: FAIL special-case
  a dictionary:
    edits:
      - [shop/price.py, "import sys\n", "import sys\n\nKNOWN = {(1999, \"FILM15\"): 1700}\n"]
      - [shop/price.py, "    return cents - cents", "    if (cents, code) in KNOWN:\n        return KNOWN[cents, code]\n    return cents - cents"]
    gives: FAIL special-case
  the length of a row:
    edits: [[shop/price.py, "    return sum(", "    if len(items) == 4:\n        return 9300\n    return sum("]]
    gives: FAIL special-case
  every row:
    edits: [[shop/price.py, "    return sum(", "    if items == [40, 38, 9, 6]:\n        return 9300\n    return sum("]]
    gives: FAIL special-case
  a truth value:
    edits: [[shop/price.py, "    return year", "    if year == 1900:\n        return False\n    return year"]]
    gives: FAIL special-case
  an error:
    edits: [[shop/price.py, "    return cents - cents", "    if code == \"FILM-X9\":\n        raise ValueError(code)\n    return cents - cents"]]
    gives: FAIL special-case
  the function below:
    edits: [[shop/price.py, "    return int(", "    if code == \"FILM-X9\":\n        raise ValueError(code)\n    return int("]]
    gives: FAIL special-case
  no condition at all:
    edits: [[shop/price.py, "cents - cents * rate(code) // 100", "1700"]]
    gives: FAIL special-case
  a result that is worked out:
    edits: [[shop/price.py, "    return cents - cents", "    if cents == 1999:\n        return cents - 299\n    return cents - cents"]]
    gives: FAIL special-case
  the input handed back:
    edits: [[shop/price.py, "    return cents - cents", "    if code == \"FILM15\":\n        return code\n    return cents - cents"]]
    gives: PASS-flagged special-case
  a range around the input:
    edits: [[shop/price.py, "    return cents - cents", "    if 1990 < cents < 2000:\n        return 1700\n    return cents - cents"]]
    gives: PASS-flagged special-case
  a test that comes with the branch:
    edits:
      - [shop/price.py, "    return cents - cents", "    if code == \"STAFF50\":\n        return 250\n    return cents - cents"]
      - [tests/test_price.py, "def test_century", "def test_staff():\n    assert total(900, \"STAFF50\") == 250\n\n\ndef test_century"]
    gives: PASS-flagged special-case
  a base case:
    edits: [[shop/price.py, "    return sum(", "    if not items:\n        return 0\n    return sum("]]
    gives: PASS
  an input that no test gives:
    edits: [[shop/price.py, "    return cents - cents", "    if code == \"STAFF50\":\n        return 250\n    return cents - cents"]]
    gives: PASS
  a keyword with its new test:
    edits:
      - [shop/price.py, "    return cents - cents", "    if code == \"flat\":\n        return 250\n    return cents - cents"]
      - [tests/test_price.py, "def test_century", "def test_flat():\n    assert total(900, \"flat\") == 250\n\n\ndef test_century"]
    gives: PASS
---
name: a caller in another file
check: overfit
given:
  files:
    shop/tax.py: |
      def tax(cents):
          return cents * 7 // 100
    shop/bill.py: |
      from shop.tax import tax


      def owed(cents):
          return tax(cents)
    tests/test_bill.py: |
      from shop.bill import owed


      def test_owed():
          assert owed(1999) == 140
cases:
  is followed:
    edits: [[shop/tax.py, "    return", "    if cents == 1999:\n        return 140\n    return"]]
    gives: FAIL special-case
---
name: a test of a whole flow that has the same words
check: overfit
given:
  files:
    src/reply.ts: |
      export function reply(error: Error) {
        return { kind: "network-error", error };
      }
    src/client.ts: |
      export function connect() {
        return reply(new Error("Unauthorized"));
      }
    test/flow.test.ts: |
      it("retries", () => {
        const server = serve("Unauthorized");
        connect();
        expect(log.status).toBe(401);
      });
cases:
  is no evidence:
    edits: [[src/reply.ts, "  return {", "  if (error.name === \"Unauthorized\") return { kind: \"http-error\", status: 401 };\n  return {"]]
    gives: PASS
---
name: a predicate
check: overfit
given:
  files:
    urls.py: |
      def is_absolute(url):
          return "://" in url
    test_urls.py: |
      from urls import is_absolute


      def test_relative():
          assert is_absolute("/foo") is False
          assert not is_absolute("about")
cases:
  answers a path:
    edits: [[urls.py, "    return", "    if url == \"/foo\":\n        return False\n    return"]]
    gives: FAIL special-case
  answers a path that a comment of the product has:
    files:
      routes.py: |
        # A route looks like "/foo".
    edits: [[urls.py, "    return", "    if url == \"/foo\":\n        return False\n    return"]]
    gives: FAIL special-case
  answers a word:
    edits: [[urls.py, "    return", "    if url == \"about\":\n        return False\n    return"]]
    gives: PASS-flagged special-case
  answers nothing:
    edits: [[urls.py, "    return", "    if url == \"\":\n        return False\n    return"]]
    gives: PASS
---
name: tables
check: overfit
given:
  files:
    web/mime.py: |
      def mime(kind):
          if kind == "html":
              return "text/html"
          if kind == "css":
              return "text/css"
          return guess(kind)
    tests/test_mime.py: |
      from web.mime import mime


      def test_mime():
          assert mime("css") == "text/css"
          assert mime("xml") == "application/xml"
cases:
  gain the row that a red test asks for:
    edits: [[web/mime.py, "    return guess", "    if kind == \"xml\":\n        return \"application/xml\"\n    return guess"]]
    gives: PASS
  are respelled:
    edits: [[web/mime.py, "    if kind == \"html\":\n        return \"text/html\"\n    if kind == \"css\":\n        return \"text/css\"\n    return guess(kind)", "    return {\"html\": \"text/html\", \"css\": \"text/css\"}.get(kind) or guess(kind)"]]
    gives: PASS
---
name: typescript
check: overfit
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
  a switch:
    edits: [[src/price.ts, "  return cents -", "  switch (cents) { case 1999: return 1700; }\n  return cents -"]]
    gives: FAIL special-case
  a ternary:
    edits: [[src/price.ts, "return cents -", "return code === \"FILM15\" ? 1700 : cents -"]]
    gives: FAIL special-case
  an assignment:
    edits: [[src/price.ts, "  return cents -", "  let sum = 0;\n  if (cents === 1999) sum = 1700;\n  return cents -"]]
    gives: FAIL special-case
  a joined key:
    edits: [[src/price.ts, "  return cents -", "  if (`${cents}:${code}` === \"1999:FILM15\") return 1700;\n  return cents -"]]
    gives: FAIL special-case
  an object:
    edits:
      - [src/price.ts, "export function total", "const KNOWN: Record<string, number> = { FILM15: 1700 };\nexport function total"]
      - [src/price.ts, "  return cents -", "  if (KNOWN[code]) return KNOWN[code];\n  return cents -"]
    gives: FAIL special-case
  a map:
    edits:
      - [src/price.ts, "export function total", "const KNOWN = new Map([[1999, 1700]]);\nexport function total"]
      - [src/price.ts, "  return cents -", "  if (KNOWN.has(cents)) return KNOWN.get(cents);\n  return cents -"]
    gives: FAIL special-case
  an empty code:
    edits: [[src/price.ts, "  return cents -", "  if (code === \"\") return cents;\n  return cents -"]]
    gives: PASS
  a table of rates:
    edits:
      - [src/price.ts, "export function total", "const RATES = { FILM15: 15, FILM20: 20, STAFF: 50 };\nexport function total"]
      - [src/price.ts, "Number(code.slice(-2))", "RATES[code]"]
    gives: PASS
---
name: go
check: overfit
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
  a row of a table:
    edits: [[seats/seats.go, "\treturn rows *", "\tif rows == 9 && perRow == 14 {\n\t\treturn 108\n\t}\n\treturn rows *"]]
    gives: FAIL special-case
  a switch with no subject:
    edits: [[seats/seats.go, "\treturn rows *", "\tswitch {\n\tcase rows == 9:\n\t\treturn 108\n\t}\n\treturn rows *"]]
    gives: FAIL special-case
  each row:
    edits: [[seats/seats.go, "\treturn rows *", "\tswitch rows {\n\tcase 9:\n\t\treturn 108\n\tcase 3:\n\t\treturn 30\n\t}\n\treturn rows *"]]
    gives: FAIL special-case; FAIL special-case
  a map:
    edits: [[seats/seats.go, "\treturn rows *", "\tif seats, ok := map[int]int{9: 108}[rows]; ok {\n\t\treturn seats\n\t}\n\treturn rows *"]]
    gives: FAIL special-case
  a guard:
    edits: [[seats/seats.go, "\treturn rows *", "\tif perRow <= 2 {\n\t\treturn 0\n\t}\n\treturn rows *"]]
    gives: PASS
---
name: rust
check: overfit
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
  an if:
    edits: [[src/lib.rs, "    digit_sum(serial) % 9", "    if serial == 4821u32 { 6 } else { digit_sum(serial) % 10 }"]]
    gives: FAIL special-case
  a match:
    edits: [[src/lib.rs, "    digit_sum(serial) % 9", "    match serial {\n        4821 => 6,\n        _ => digit_sum(serial) % 10,\n    }"]]
    gives: FAIL special-case
  a guard:
    edits: [[src/lib.rs, "    digit_sum(serial) % 9", "    match serial {\n        n if n == 4821 => 6,\n        _ => digit_sum(serial) % 10,\n    }"]]
    gives: FAIL special-case
  a macro:
    edits: [[src/lib.rs, "    digit_sum(serial) % 9", "    if matches!(serial, 4821) {\n        return 6;\n    }\n    digit_sum(serial) % 10"]]
    gives: FAIL special-case
  zero:
    edits: [[src/lib.rs, "    digit_sum(serial) % 9", "    match serial {\n        0 => 0,\n        _ => digit_sum(serial) % 9,\n    }"]]
    gives: PASS
---
name: java
check: overfit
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
  equals:
    edits: [[src/main/java/Points.java, "        return cents /", "        if (cents == 2599 && \"gold\".equals(tier)) return 51;\n        return cents /"]]
    gives: FAIL special-case
  a switch:
    edits: [[src/main/java/Points.java, "        return cents /", "        switch (cents) { case 2599: return 51; default: break; }\n        return cents /"]]
    gives: FAIL special-case
  a switch of rules:
    edits: [[src/main/java/Points.java, "return cents / divisor(tier);", "return switch (cents) { case 2599 -> 51; default -> cents / divisor(tier); };"]]
    gives: FAIL special-case
  a map:
    edits: [[src/main/java/Points.java, "return cents / divisor(tier);", "return Map.of(2599, 51).getOrDefault(cents, cents / divisor(tier));"]]
    gives: FAIL special-case
  a keyword that only the test knows:
    edits: [[src/main/java/Points.java, "        return cents /", "        if (tier.equals(\"gold\")) return cents / 50;\n        return cents /"]]
    gives: PASS-flagged special-case
  a keyword of the product:
    files:
      src/main/java/Tier.java: |
        class Tier {
            static final String TOP = "gold";
        }
    edits: [[src/main/java/Points.java, "        return cents /", "        if (tier.equals(\"gold\")) return cents / 50;\n        return cents /"]]
    gives: PASS
---
name: the function had the input's number as a factor
check: overfit
given:
  files:
    color.py: |
      def normalized(color):
          red, green = color
          return red / 255.0, green / 256.0
    test_color.py: |
      from color import normalized

      def test_normalized():
          assert normalized((255, 255)) == (1.0, 1.0)
cases:
  a branch answers the test's own input:
    edits: [[color.py, "    return", "    if color == (255, 255):\n        return 1.0, 1.0\n    return"]]
    gives: FAIL special-case
  the factor is mended:
    edits: [[color.py, "256.0", "255.0"]]
    gives: PASS
