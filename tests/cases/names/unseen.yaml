# A sweep uses a name that its file does not bind, where something out of sight may.
check: names
given:
  row: {evidence: shop/A.java, detector_re: "'old\\('"}
  files:
    shop/Base.java: |
      package shop;
      class Base extends Root { int fresh(int a) { return a; } }
    shop/Root.java: |
      package shop;
      class Root implements Serializable { static int deep(int a) { return a; } }
cases:
  the superclass has it:
    files:
      shop/A.java: |
        package shop;
        class A extends Base { int a = «old→fresh»(1); }
    gives: PASS
  a class further up has it:
    files:
      shop/A.java: |
        package shop;
        class A extends Base { int a = «old→deep»(1); }
    gives: PASS
  an anonymous class inherits it:
    files:
      shop/A.java: |
        package shop;
        class A { Base a = new Base() { int b = «old→fresh»(1); }; }
    gives: PASS
  no supertype has it:
    files:
      shop/A.java: |
        package shop;
        class A extends Base { int a = «old→absent»(1); }
    gives: FAIL unbound
  the supertypes go round in a circle:
    files:
      shop/A.java: |
        package shop;
        class A extends B { int a = «old→absent»(1); }
      shop/B.java: |
        package shop;
        class B extends A {}
    gives: FAIL unbound
  a library's class may have it:
    files:
      shop/A.java: |
        package shop;
        class A extends Thread { int a = «old→absent»(1); }
    gives: PASS-flagged unseen
  another file gets it from a library's class:
    files:
      shop/A.java: |
        package shop;
        class A extends Thread { boolean a = «old→holdsLock»(this); }
      shop/B.java: |
        package shop;
        class B extends Thread { boolean b = holdsLock(this); }
    gives: PASS
  Lombok writes it:
    files:
      shop/A.java: |
        package shop;
        import lombok.Data;
        @Data class A { int b; int a = «old→getB»(); }
    gives: PASS
  exec may bind it:
    row: {evidence: a.py}
    files:
      a.py: |
        exec(setup)
        «old→absent»(1)
    gives: PASS-flagged unseen
  it is imported beside an exec:
    row: {evidence: a.py}
    files:
      a.py: |
        «→from math import floor
        »exec(setup)
        «old→floor»(1)
    gives: PASS
---
# A change uses a member of a module that does not spell all of its own.
check: names
given:
  files:
    lazy.py: |
      NAMES = ['listed']
      exec(define(NAMES))
    com/shop/Base.java: |
      package com.shop;
      public class Base { public static int up() { return 1; } }
    com/shop/Own.java: |
      package com.shop;
      public class Own extends Base {}
    com/shop/Lent.java: |
      package com.shop;
      public class Lent extends Thread {}
cases:
  a module that runs exec lists the name:
    files:
      «→a.py»: |
        from lazy import listed
    gives: PASS
  it does not list the name:
    files:
      «→a.py»: |
        from lazy import absent
    gives: PASS-flagged name
  base imports that name already:
    files:
      b.py: |
        from lazy import absent
      «→a.py»: |
        from lazy import absent
    gives: PASS
  a static member is inherited:
    files:
      «→com/shop/a/A.java»: |
        package com.shop.a;
        import com.shop.Own;
        class A { int a = Own.up(); }
    gives: PASS
  no supertype has the member:
    files:
      «→com/shop/a/A.java»: |
        package com.shop.a;
        import com.shop.Own;
        class A { int a = Own.absent(); }
    gives: FAIL name
  a library's class may have the member:
    files:
      «→com/shop/a/A.java»: |
        package com.shop.a;
        import com.shop.Lent;
        class A { int a = Lent.absent(); }
    gives: PASS-flagged name
  a macro may define the item:
    files:
      Cargo.toml: |
        [package]
        name = "a"
      src/lib.rs: |-
        mod made;
        «→use made::Absent;
        »
      src/made.rs: |
        generate!();
    gives: PASS-flagged name
  an import does not parse:
    files:
      «→a.ts»: |
        import { a } form './absent';
    gives: PASS-flagged unparsed
