# No public name is replaced in one step, or removed while it is used.
check: workload
given:
  message: |
    Migrate

    Gate-Workload: wp.interface-migration
cases:
  the file no longer parses:
    files:
      a.py: |
        def one(«)→»:
            return 1
    gives: NOT RUN unparsed
  it gains what may be new syntax:
    files:
      a.py: |
        def one():
            return 1«→ ?? 2»
    gives: PASS-flagged unparsed
  a method moves to a class that is not its parent:
    files:
      a.py: |-
        class Cart:
            size = 1
        «    def total(self): return self.size
        →»
        class Till:
            size = 2
        «→    def total(self): return self.size
        »
      b.py: |
        from a import Cart
        Cart().total()
    gives: PASS-flagged still-used
  it moves to its parent:
    files:
      a.py: |-
        class Till:
            size = 2
        «→    def total(self): return self.size
        »
        class Cart(Till):
            size = 1
        «    def total(self): return self.size
        →»
      b.py: |
        from a import Cart
        Cart().total()
    gives: PASS
  a name moves, and its file imports something else:
    files:
      a.py: |-
        import os
        «def total(): return 1
        →»
      b.py: |-
        b = 1
        «→def total(): return 1
        »
    gives: FAIL no-overlap
  a name moves, and its file passes on all of the new home:
    files:
      a.py: |
        «def total(): return 1→from b import *»
      b.py: |-
        b = 1
        «→def total(): return 1
        »
    gives: PASS
  a name gives way to a successor, and its file passes on all of another:
    files:
      a.py: |
        from os import *

        def «total→total_due»(): return 1
    gives: FAIL no-overlap
  a name moves, and an index passes it on that did not before:
    files:
      a.ts: |-
        export const one = 1;
        «export const total = 2;
        →»
      b.ts: |-
        export const two = 1;
        «→export const total = 2;
        »
      index.ts: |-
        export { one } from './a';
        «→export { total } from './b';
        »
    gives: FAIL no-overlap
  a name is only used in the place of another:
    files:
      a.py: |
        «def total():
            return 1

        →»def keep(): ...
      b.py: |-
        def stay(): ...
        «→
        def due(cart, till):
            return cart.sum(till)
        »
      c.py: |
        def pay():
            charge(«total→due»())
            return 1
    gives: FAIL no-overlap
  a custom property is renamed from one sheet to another:
    files:
      a.css: |
        :root { --top: 0;« --ink-dark: #123→» }
      b.css: |
        :root { --left: 0;«→ --ink-dark-new: red» }
    gives: FAIL no-overlap
  a Java interface replaces a method:
    files:
      A.java: |
        public interface A {
          int «total→totalDue»();
        }
    gives: FAIL no-overlap
  a Java enum replaces a constant:
    files:
      A.java: |
        public enum A {
          «PAID→PAID_UP», OPEN
        }
    gives: FAIL no-overlap
  a Rust enum replaces a variant:
    files:
      src/lib.rs: |
        pub enum A {
            «Paid→PaidUp»,
            Open,
        }
    gives: FAIL no-overlap
  a Rust trait replaces a method:
    files:
      src/lib.rs: |
        pub trait A {
            fn «total→total_due»(&self);
        }
    gives: FAIL no-overlap
  a Rust type replaces a method:
    files:
      src/lib.rs: |
        pub struct A;

        impl A {
            pub fn «total→total_due»(&self) {}
        }
    gives: FAIL no-overlap
  a class that is exported by a list replaces a method:
    files:
      a.js: |
        class A {
          «total→totalDue»() {}
        }
        export { A };
    gives: FAIL no-overlap
  a CommonJS module replaces an export:
    files:
      a.js: |
        function f() {}
        module.exports = { «total→totalDue»: f };
    gives: FAIL no-overlap
  a listed export gets another name and place, and keeps its body:
    files:
      a.js: |-
        «function total(cart) {
          return cart.lines.map(price);
        }
        export { total };
        →»export const one = 1;
        export const two = 2;
        export const six = 6;
        export const ten = 10;
        export const top = 11;
        «→function sum(cart) {
          return cart.lines.map(price);
        }
        export { sum };
        »
    gives: FAIL no-overlap
  a Ruby method gets another name and file, and keeps its body:
    files:
      a.rb: |-
        A = 1
        «def total
          cart.lines.map(&:price)
        end
        →»
      b.rb: |-
        B = 1
        «→def sum
          cart.lines.map(&:price)
        end
        C = one + two + six + ten + top
        »
    gives: FAIL no-overlap
  a custom property goes while a script uses it:
    files:
      a.css: |
        :root { --top: 0;« --ink: #123→» }
      b.ts: |
        export const b = 'var(--ink)';
    gives: FAIL still-used
  a Java method goes while a subclass calls it:
    files:
      A.java: |
        public class A {
        «  public int total() { return 1; }
        →»}
      B.java: |
        class B extends A {
          int due() { return total(); }
        }
    gives: FAIL still-used
  a Go method goes while its package calls it:
    files:
      a.go: |-
        package a

        type Cart struct{}
        «
        func (c Cart) Total() int { return 1 }
        →»
      b.go: |
        package a

        var due = open().Total()
    gives: FAIL still-used
  a method goes while source calls it, and only a test has a namesake:
    files:
      a.py: |-
        class Cart:
            size = 1
        «    def total(self): return 1
        →»
      b.py: |
        from a import Cart
        Cart().total()
      test_a.py: |
        def total(): ...
    gives: FAIL still-used
  a name goes while it is imported through an index:
    files:
      a.ts: |-
        export const one = 1;
        «export const total = 2;
        →»
      index.ts: |
        export * from './a';
        export * from 'other';
      b.ts: |
        import { total } from './index';
    gives: FAIL still-used
