# A name or a file goes, and an import of it stays.
check: names
given:
  files:
    shop/__init__.py: ""
    shop/cart.py: |
      def total(): pass
      def tax(): pass
      def unused(): pass
    shop/pay.py: |
      from shop.cart import total
    web/price-list.ts: |
      export const price = 1;
    web/page.ts: |
      import { price } from "./price-list";
    go.mod: |
      module example.com/shop
    clock/now.go: |
      package clock
      func Now() int { return 1 }
    main.go: |
      package main
      import "example.com/shop/clock"
      func main() { clock.Now() }
cases:
  a function that is still imported:
    edits: [[shop/cart.py, "def total(): pass", ""]]
    gives: FAIL left-behind
  a function that nothing imports:
    edits: [[shop/cart.py, "def unused(): pass", ""]]
    gives: PASS
  its importer follows:
    edits: [[shop/cart.py, total, whole], [shop/pay.py, total, whole]]
    gives: PASS
  it moves, and its old module passes it on:
    files:
      «→shop/sums.py»: |
        def total(): pass
    edits: [[shop/cart.py, "def total(): pass", "from shop.sums import total"]]
    gives: PASS
  the import allows for its absence:
    files:
      shop/optional.py: |
        try:
            from shop.cart import tax
        except ImportError:
            tax = None
    edits: [[shop/cart.py, "def tax(): pass", ""]]
    gives: PASS-flagged left-behind
  a name is no longer exported:
    edits: [[web/price-list.ts, export const price, "export const other = 2; const price"]]
    gives: FAIL left-behind
  a file is renamed:
    files:
      web/«tax-rate→rate».ts: |
        export const rate = 1;
      web/bill.ts: |
        import { rate } from "./tax-rate";
    gives: FAIL left-behind
  a package's function is renamed:
    edits: [[clock/now.go, Now, Today]]
    gives: FAIL left-behind
  it is used through an import of every name:
    files:
      clock/zone.go: "package clock\nfunc «Zone→Region»() int { return 1 }\n"
      tool/main.go: "package main\nimport . \"example.com/shop/clock\"\nfunc main() { Zone() }\n"
    gives: FAIL left-behind
  its folder is a module of another name:
    files:
      go.work: "use .\nuse ./lib\n"
      lib/go.mod: "module example.com/money\n"
      lib/sum.go: "package money\nfunc «Sum→Total»() int { return 1 }\n"
      tool/main.go: "package main\nimport \"example.com/money\"\nfunc main() { money.Sum() }\n"
    gives: FAIL left-behind
  its own package uses it, and does not spell the folder:
    files:
      v2/sum.go: "package money\nfunc «Sum→Total»() int { return 1 }\n"
      v2/mean.go: "package money\nfunc Mean() int { return Sum() }\n"
    gives: FAIL left-behind
  a module whose name starts with an underscore is renamed:
    files:
      shop/«_keys→_locks».py: "import os\n"
      shop/door.py: "import shop._keys\n"
    gives: FAIL left-behind
  a private function goes, and its package still calls it:
    files:
      clock/zone.go: "package clock\nfunc «zone→region»() int { return 1 }\n"
      clock/local.go: "package clock\nfunc Local() int { return zone() }\n"
    gives: FAIL left-behind
  it moves to another file of the package:
    files:
      clock/zone.go: "package clock\n«func zone() int { return 1 }→»\n"
      clock/local.go: "package clock\nfunc Local() int { return zone() }\n«→func zone() int { return 1 }»\n"
    gives: PASS
  a static method goes, in a package that is called example:
    files:
      src/main/java/com/example/time/Clock.java: |
        package com.example.time;
        public class Clock { public static int «now→today»() { return 1; } }
      src/main/java/com/example/App.java: |
        package com.example;
        import com.example.time.Clock;
        class App { int run() { return Clock.now(); } }
    gives: FAIL left-behind
