# No public name is replaced in one step, or removed while it is used.
check: workload
given:
  message: "Migrate\n\nGate-Workload: wp.interface-migration\n"
cases:
  the file no longer parses:
    files: {a.py: "def one(«)→»:\n    return 1\n"}
    gives: NOT RUN unparsed
  it gains what may be new syntax:
    files: {a.py: "def one():\n    return 1«→ ?? 2»\n"}
    gives: PASS-flagged unparsed
  a method moves to a class that is not its parent:
    files:
      a.py: "class Cart:\n    size = 1\n«    def total(self): return self.size\n→»\nclass Till:\n    size = 2\n«→    def total(self): return self.size\n»"
      b.py: "from a import Cart\nCart().total()\n"
    gives: PASS-flagged still-used
  it moves to its parent:
    files:
      a.py: "class Till:\n    size = 2\n«→    def total(self): return self.size\n»\nclass Cart(Till):\n    size = 1\n«    def total(self): return self.size\n→»"
      b.py: "from a import Cart\nCart().total()\n"
    gives: PASS
  a name moves, and its file imports something else:
    files: {a.py: "import os\n«def total(): return 1\n→»", b.py: "b = 1\n«→def total(): return 1\n»"}
    gives: FAIL no-overlap
  a name moves, and its file passes on all of the new home:
    files: {a.py: "«def total(): return 1→from b import *»\n", b.py: "b = 1\n«→def total(): return 1\n»"}
    gives: PASS
  a name gives way to a successor, and its file passes on all of another:
    files: {a.py: "from os import *\n\ndef «total→total_due»(): return 1\n"}
    gives: FAIL no-overlap
  a name moves, and an index passes it on that did not before:
    files:
      a.ts: "export const one = 1;\n«export const total = 2;\n→»"
      b.ts: "export const two = 1;\n«→export const total = 2;\n»"
      index.ts: "export { one } from './a';\n«→export { total } from './b';\n»"
    gives: FAIL no-overlap
  a name is only used in the place of another:
    files:
      a.py: "«def total():\n    return 1\n\n→»def keep(): ...\n"
      b.py: "def stay(): ...\n«→\ndef due(cart, till):\n    return cart.sum(till)\n»"
      c.py: "def pay():\n    charge(«total→due»())\n    return 1\n"
    gives: FAIL no-overlap
  a custom property is renamed from one sheet to another:
    files: {a.css: ":root { --top: 0;« --ink-dark: #123→» }\n", b.css: ":root { --left: 0;«→ --ink-dark-new: red» }\n"}
    gives: FAIL no-overlap
  a Java interface replaces a method:
    files: {A.java: "public interface A {\n  int «total→totalDue»();\n}\n"}
    gives: FAIL no-overlap
  a Java enum replaces a constant:
    files: {A.java: "public enum A {\n  «PAID→PAID_UP», OPEN\n}\n"}
    gives: FAIL no-overlap
  a Rust enum replaces a variant:
    files: {src/lib.rs: "pub enum A {\n    «Paid→PaidUp»,\n    Open,\n}\n"}
    gives: FAIL no-overlap
  a Rust trait replaces a method:
    files: {src/lib.rs: "pub trait A {\n    fn «total→total_due»(&self);\n}\n"}
    gives: FAIL no-overlap
  a Rust type replaces a method:
    files: {src/lib.rs: "pub struct A;\n\nimpl A {\n    pub fn «total→total_due»(&self) {}\n}\n"}
    gives: FAIL no-overlap
  a class that is exported by a list replaces a method:
    files: {a.js: "class A {\n  «total→totalDue»() {}\n}\nexport { A };\n"}
    gives: FAIL no-overlap
  a CommonJS module replaces an export:
    files: {a.js: "function f() {}\nmodule.exports = { «total→totalDue»: f };\n"}
    gives: FAIL no-overlap
  a listed export gets another name and place, and keeps its body:
    files: {a.js: "«function total(cart) {\n  return cart.lines.map(price);\n}\nexport { total };\n→»export const one = 1;\nexport const two = 2;\nexport const six = 6;\nexport const ten = 10;\nexport const top = 11;\n«→function sum(cart) {\n  return cart.lines.map(price);\n}\nexport { sum };\n»"}
    gives: FAIL no-overlap
  a Ruby method gets another name and file, and keeps its body:
    files:
      a.rb: "A = 1\n«def total\n  cart.lines.map(&:price)\nend\n→»"
      b.rb: "B = 1\n«→def sum\n  cart.lines.map(&:price)\nend\nC = one + two + six + ten + top\n»"
    gives: FAIL no-overlap
  a custom property goes while a script uses it:
    files: {a.css: ":root { --top: 0;« --ink: #123→» }\n", b.ts: "export const b = 'var(--ink)';\n"}
    gives: FAIL still-used
  a Java method goes while a subclass calls it:
    files: {A.java: "public class A {\n«  public int total() { return 1; }\n→»}\n", B.java: "class B extends A {\n  int due() { return total(); }\n}\n"}
    gives: FAIL still-used
  a Go method goes while its package calls it:
    files: {a.go: "package a\n\ntype Cart struct{}\n«\nfunc (c Cart) Total() int { return 1 }\n→»", b.go: "package a\n\nvar due = open().Total()\n"}
    gives: FAIL still-used
  a method goes while source calls it, and only a test has a namesake:
    files:
      a.py: "class Cart:\n    size = 1\n«    def total(self): return 1\n→»"
      b.py: "from a import Cart\nCart().total()\n"
      test_a.py: "def total(): ...\n"
    gives: FAIL still-used
  a name goes while it is imported through an index:
    files:
      a.ts: "export const one = 1;\n«export const total = 2;\n→»"
      index.ts: "export * from './a';\nexport * from 'other';\n"
      b.ts: "import { total } from './index';\n"
    gives: FAIL still-used
