# A working body that gives way to a placeholder.
name: stubs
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
    src/price.ts: |
      export function total(cents: number, code: string): number {
        const rate = Number(code.slice(-2));
        return cents - Math.floor((cents * rate) / 100);
      }
    seats/seats.go: |
      package seats

      func Capacity(rows, perRow int) int {
      	return rows * (perRow - 2)
      }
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
    src/main/java/Points.java: |
      public class Points {
          public static int earned(int cents, String tier) {
              return cents / divisor(tier);
          }
      }
cases:
  pass:
    edits: [[shop/price.py, "return sum(items)", "pass"]]
    gives: PASS-flagged stub
  an ellipsis:
    edits: [[shop/price.py, "return sum(items)", "..."]]
    gives: PASS-flagged stub
  not implemented:
    edits: [[shop/price.py, "return sum(items)", "raise NotImplementedError"]]
    gives: PASS-flagged stub
  an empty result:
    edits: [[shop/price.py, "return sum(items)", "return []  # TODO"]]
    gives: PASS-flagged stub
  an early return:
    edits: [[src/price.ts, "  const rate", "  return 0;\n  const rate"]]
    gives: PASS-flagged stub
  an error:
    edits: [[src/price.ts, "  const rate = Number(code.slice(-2));\n  return cents - Math.floor((cents * rate) / 100);", "  throw new Error(\"Not implemented\");"]]
    gives: PASS-flagged stub
  a panic:
    edits: [[seats/seats.go, "return rows * (perRow - 2)", "panic(\"TODO\")"]]
    gives: PASS-flagged stub
  a macro:
    edits: [[src/lib.rs, "    digit_sum(serial) % 9", "    unimplemented!()"]]
    gives: PASS-flagged stub
  an exception:
    edits: [[src/main/java/Points.java, "return cents / divisor(tier);", "throw new UnsupportedOperationException();"]]
    gives: PASS-flagged stub
  a method made abstract:
    edits: [[shop/price.py, "def basket(items):\n    return sum(items)", "@abstractmethod\ndef basket(items):\n    raise NotImplementedError"]]
    gives: PASS
  a body that moves to a subclass:
    files:
      "«→shop/sums.py»": |
        def added(items):
            return sum(items)
    edits: [[shop/price.py, "return sum(items)", "raise NotImplementedError"]]
    gives: PASS
  a new hook:
    edits: [[shop/price.py, "import sys\n", "import sys\n\ndef on_sale(item):\n    pass\n"]]
    gives: PASS
  a constructor that calls another:
    files:
      Card.java: |
        class Card {
            Card(int n) { «this.n = check(n)→this(n, null)»; }
        }
    gives: PASS
  a shorter body:
    edits: [[shop/price.py, "return sum(items)", "return items.total"]]
    gives: PASS
---
name: a language with no grammar
check: unfinished
cases:
  is said not to be searched:
    files: {Cart.swift: "func total() -> Int { «return price * 2→fatalError()» }\n"}
    gives: PASS
    says: "not searched for stubs: 1 file with no grammar"
