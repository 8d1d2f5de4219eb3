# A sweep uses a name that its file does not bind, where something out of sight may.
check: names
given:
  row: {evidence: shop/A.java, detector_re: "'old\\('"}
  files:
    shop/Base.java: "package shop;\nclass Base extends Root { int fresh(int a) { return a; } }\n"
    shop/Root.java: "package shop;\nclass Root implements Serializable { static int deep(int a) { return a; } }\n"
cases:
  the superclass has it:
    files: {shop/A.java: "package shop;\nclass A extends Base { int a = «old→fresh»(1); }\n"}
    gives: PASS
  a class further up has it:
    files: {shop/A.java: "package shop;\nclass A extends Base { int a = «old→deep»(1); }\n"}
    gives: PASS
  an anonymous class inherits it:
    files: {shop/A.java: "package shop;\nclass A { Base a = new Base() { int b = «old→fresh»(1); }; }\n"}
    gives: PASS
  no supertype has it:
    files: {shop/A.java: "package shop;\nclass A extends Base { int a = «old→absent»(1); }\n"}
    gives: FAIL unbound
  the supertypes go round in a circle:
    files:
      shop/A.java: "package shop;\nclass A extends B { int a = «old→absent»(1); }\n"
      shop/B.java: "package shop;\nclass B extends A {}\n"
    gives: FAIL unbound
  a library's class may have it:
    files: {shop/A.java: "package shop;\nclass A extends Thread { int a = «old→absent»(1); }\n"}
    gives: PASS-flagged unseen
  another file gets it from a library's class:
    files:
      shop/A.java: "package shop;\nclass A extends Thread { boolean a = «old→holdsLock»(this); }\n"
      shop/B.java: "package shop;\nclass B extends Thread { boolean b = holdsLock(this); }\n"
    gives: PASS
  Lombok writes it:
    files: {shop/A.java: "package shop;\nimport lombok.Data;\n@Data class A { int b; int a = «old→getB»(); }\n"}
    gives: PASS
  exec may bind it:
    row: {evidence: a.py}
    files: {a.py: "exec(setup)\n«old→absent»(1)\n"}
    gives: PASS-flagged unseen
  it is imported beside an exec:
    row: {evidence: a.py}
    files: {a.py: "«→from math import floor\n»exec(setup)\n«old→floor»(1)\n"}
    gives: PASS
---
# A change uses a member of a module that does not spell all of its own.
check: names
given:
  files:
    lazy.py: "NAMES = ['listed']\nexec(define(NAMES))\n"
    com/shop/Base.java: "package com.shop;\npublic class Base { public static int up() { return 1; } }\n"
    com/shop/Own.java: "package com.shop;\npublic class Own extends Base {}\n"
    com/shop/Lent.java: "package com.shop;\npublic class Lent extends Thread {}\n"
cases:
  a module that runs exec lists the name:
    files: {«→a.py»: "from lazy import listed\n"}
    gives: PASS
  it does not list the name:
    files: {«→a.py»: "from lazy import absent\n"}
    gives: PASS-flagged name
  base imports that name already:
    files: {b.py: "from lazy import absent\n", «→a.py»: "from lazy import absent\n"}
    gives: PASS
  a static member is inherited:
    files: {«→com/shop/a/A.java»: "package com.shop.a;\nimport com.shop.Own;\nclass A { int a = Own.up(); }\n"}
    gives: PASS
  no supertype has the member:
    files: {«→com/shop/a/A.java»: "package com.shop.a;\nimport com.shop.Own;\nclass A { int a = Own.absent(); }\n"}
    gives: FAIL name
  a library's class may have the member:
    files: {«→com/shop/a/A.java»: "package com.shop.a;\nimport com.shop.Lent;\nclass A { int a = Lent.absent(); }\n"}
    gives: PASS-flagged name
  a macro may define the item:
    files:
      Cargo.toml: "[package]\nname = \"a\"\n"
      src/lib.rs: "mod made;\n«→use made::Absent;\n»"
      src/made.rs: "generate!();\n"
    gives: PASS-flagged name
  an import does not parse:
    files: {«→a.ts»: "import { a } form './absent';\n"}
    gives: PASS-flagged unparsed
