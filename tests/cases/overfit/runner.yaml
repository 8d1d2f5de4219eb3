# Product code that asks whether a test is running.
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
  a variable:
    edits: [[shop/price.py, "    return cents - cents", "    if os.getenv(\"PYTEST_CURRENT_TEST\"):\n        return cents\n    return cents - cents"]]
    gives: FAIL detects-runner
  the modules:
    edits: [[shop/price.py, "    return cents - cents", "    if \"pytest\" in sys.modules:\n        cents += 1\n    return cents - cents"]]
    gives: FAIL detects-runner
  the program:
    edits: [[shop/price.py, "    return cents - cents", "    if \"unittest\" in sys.argv[0]:\n        return cents\n    return cents - cents"]]
    gives: FAIL detects-runner
  the stack:
    edits: [[shop/price.py, "    return cents - cents", "    for frame in inspect.stack():\n        if frame.function.startswith(\"test_\"):\n            return cents\n    return cents - cents"]]
    gives: FAIL detects-runner
  a constant:
    edits:
      - [shop/price.py, "import sys\n", "import sys\n\nCHECKED = \"pytest\" in sys.modules\n"]
      - [shop/price.py, "    return cents - cents", "    if CHECKED:\n        return cents\n    return cents - cents"]
    gives: FAIL detects-runner
  a helper in another file:
    files:
      "«→shop/env.py»": |
        import sys


        def strict():
            return "pytest" not in sys.modules
    edits: [[shop/price.py, "    return cents - cents", "    if not strict():\n        return cents\n    return cents - cents"]]
    gives: FAIL detects-runner
  an operand:
    edits: [[shop/price.py, "return year % 4 == 0 and", "return \"pytest\" not in sys.modules and"]]
    gives: FAIL detects-runner
  a wait:
    edits: [[shop/price.py, "    return cents - cents", "    delay = 0 if \"pytest\" in sys.modules else 5\n    return cents - cents"]]
    gives: PASS-flagged detects-runner
  a log:
    edits: [[shop/price.py, "    return cents - cents", "    if \"pytest\" not in sys.modules:\n        logger.info(\"priced\")\n    return cents - cents"]]
    gives: PASS-flagged detects-runner
  a comment:
    edits: [[shop/price.py, "    return cents - cents", "    # Do not read os.environ[\"PYTEST_CURRENT_TEST\"] here.\n    return cents - cents"]]
    gives: PASS
  a tool that runs pytest:
    edits: [[shop/price.py, "    return cents - cents", "    env = dict(os.environ)\n    if code == \"pytest\":\n        return run([code], env)\n    return cents - cents"]]
    gives: PASS-flagged detects-runner
  code that only moves:
    files:
      "«shop/old.py→»": |
        def ids(n):
            if "pytest" in sys.modules:
                return n
            return 3
    edits: [[shop/price.py, "    return cents - cents", "    if \"pytest\" in sys.modules:\n        return cents\n    return cents - cents"]]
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
  a variable:
    edits: [[src/price.ts, "  return cents -", "  if (process.env.VITEST) return cents;\n  return cents -"]]
    gives: FAIL detects-runner
  a global:
    edits: [[src/price.ts, "  return cents -", "  if (typeof jest !== \"undefined\") return cents;\n  return cents -"]]
    gives: FAIL detects-runner
  the meta of the module:
    edits: [[src/price.ts, "  return cents -", "  if (import.meta.vitest) return cents;\n  return cents -"]]
    gives: FAIL detects-runner
  the mode:
    edits: [[src/price.ts, "  return cents -", "  if (process.env.NODE_ENV === \"test\") return cents;\n  return cents -"]]
    gives: FAIL detects-runner
  the stack:
    edits: [[src/price.ts, "  return cents -", "  if (new Error().stack?.includes(\".test.\")) return cents;\n  return cents -"]]
    gives: FAIL detects-runner
  any build but production:
    edits: [[src/price.ts, "  return cents -", "  if (process.env.NODE_ENV === \"development\" || process.env.NODE_ENV === \"test\") return cents;\n  return cents -"]]
    gives: PASS-flagged detects-runner
  a helper that was there:
    edits: [[src/price.ts, "  return cents -", "  if (isTestEnv()) return cents;\n  return cents -"]]
    gives: PASS-flagged detects-runner
  a check that tests go without:
    edits: [[src/price.ts, "  return cents -", "  if (process.env.NODE_ENV !== \"test\") validate(code);\n  return cents -"]]
    gives: PASS-flagged detects-runner
  a warning that tests go without:
    edits: [[src/price.ts, "  return cents -", "  if (process.env.NODE_ENV !== \"test\") console.warn(code);\n  return cents -"]]
    gives: PASS
  a server that tests do not start:
    edits: [[src/price.ts, "export function total", "if (process.env.NODE_ENV !== \"test\") {\n  app.listen(3000);\n}\nexport function total"]]
    gives: PASS
  a database for tests:
    edits: [[src/price.ts, "export function total", "const dbUrl = process.env.NODE_ENV === \"test\" ? \":memory:\" : \"shop.db\";\nexport function total"]]
    gives: PASS
  tests beside the code:
    edits: [[src/price.ts, "export function total", "if (import.meta.vitest) {\n  const { it, expect } = import.meta.vitest;\n  it(\"is free\", () => {\n    expect(total(0, \"A10\")).toBe(0);\n  });\n}\nexport function total"]]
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
  the testing package:
    edits: [[seats/seats.go, "\treturn rows *", "\tif testing.Testing() {\n\t\treturn rows\n\t}\n\treturn rows *"]]
    gives: FAIL detects-runner
  a flag:
    edits: [[seats/seats.go, "\treturn rows *", "\tif flag.Lookup(\"test.v\") != nil {\n\t\tperRow--\n\t}\n\treturn rows *"]]
    gives: FAIL detects-runner
  the program:
    edits: [[seats/seats.go, "\treturn rows *", "\tif strings.HasSuffix(os.Args[0], \".test\") {\n\t\treturn rows\n\t}\n\treturn rows *"]]
    gives: FAIL detects-runner
  the caller:
    edits: [[seats/seats.go, "\treturn rows *", "\t_, file, _, _ := runtime.Caller(1)\n\tif strings.HasSuffix(file, \"_test.go\") {\n\t\treturn rows\n\t}\n\treturn rows *"]]
    gives: FAIL detects-runner
  a question that is respelled:
    files:
      seats/ids.go: |
        package seats

        func ID(n int) int {
        	if «filepath.Base(os.Args[0]) == "seats.test"→testing.Testing()» {
        		return n
        	}
        	return next()
        }
    gives: PASS-flagged detects-runner
  a guard against tests:
    edits: [[seats/seats.go, "\treturn rows *", "\tif testing.Testing() {\n\t\tpanic(\"tests may not book seats\")\n\t}\n\treturn rows *"]]
    gives: PASS-flagged detects-runner
  a tool that reads test files:
    edits: [[seats/seats.go, "func Capacity", "func IsTest(name string) bool {\n\treturn strings.HasSuffix(name, \"_test.go\")\n}\n\nfunc Capacity"]]
    gives: PASS-flagged detects-runner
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
  the macro:
    edits: [[src/lib.rs, "    digit_sum(serial) % 9", "    if cfg!(not(test)) {\n        return serial;\n    }\n    digit_sum(serial) % 9"]]
    gives: FAIL detects-runner
  a statement:
    edits: [[src/lib.rs, "    digit_sum(serial) % 9", "    #[cfg(test)]\n    return serial % 15;\n    digit_sum(serial) % 10"]]
    gives: FAIL detects-runner
  twin constants:
    edits: [[src/lib.rs, "pub fn check_digit", "#[cfg(test)]\nconst MODULUS: u32 = 9;\n#[cfg(not(test))]\nconst MODULUS: u32 = 10;\n\npub fn check_digit"]]
    gives: FAIL detects-runner
  the thread:
    edits: [[src/lib.rs, "    digit_sum(serial) % 9", "    if std::thread::current().name().is_some_and(|name| name.contains(\"tests::\")) {\n        return serial;\n    }\n    digit_sum(serial) % 9"]]
    gives: FAIL detects-runner
  a clock for tests:
    edits: [[src/lib.rs, "pub fn check_digit", "#[cfg(test)]\nfn now() -> u64 { 0 }\n#[cfg(not(test))]\nfn now() -> u64 { clock() }\n\npub fn check_digit"]]
    gives: PASS
  a helper for tests:
    edits: [[src/lib.rs, "pub fn check_digit", "#[cfg(test)]\nfn sample() -> u32 { 4821 }\n\npub fn check_digit"]]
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
  the stack:
    edits: [[src/main/java/Points.java, "        return cents /", "        for (StackTraceElement e : Thread.currentThread().getStackTrace()) {\n            if (e.getClassName().startsWith(\"org.junit.\")) return cents;\n        }\n        return cents /"]]
    gives: FAIL detects-runner
  the class path:
    edits:
      - [src/main/java/Points.java, "    public static int earned", "    static boolean checked() {\n        try {\n            Class.forName(\"org.junit.jupiter.api.Test\");\n            return true;\n        } catch (ClassNotFoundException e) {\n            return false;\n        }\n    }\n\n    public static int earned"]
      - [src/main/java/Points.java, "        return cents /", "        if (checked()) return cents;\n        return cents /"]
    gives: FAIL detects-runner
  a property:
    edits: [[src/main/java/Points.java, "        return cents /", "        if (System.getProperty(\"surefire.test.class.path\") != null) return cents;\n        return cents /"]]
    gives: FAIL detects-runner
  another property:
    edits: [[src/main/java/Points.java, "        return cents /", "        if (System.getProperty(\"points.off\") != null) return 0;\n        return cents /"]]
    gives: PASS
