# Each case is scanned, fixed, recorded and committed through the hooks. `after` has every file that then
# differs from `before`, and `~` for one that is gone.

a script, with every way to name it:
  rename: src/util.ts->src/lib/text.ts
  before:
    tsconfig.json: '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }'
    src/util.ts: "import { a } from './a';\nexport const pad = a;\nexport const logo = new URL('./logo.svg', import.meta.url);\n"
    src/logo.svg: <svg/>
    src/a.ts: "export const a = 1;\n"
    src/b.ts: "import { pad } from \"./util.js\";\nexport * from '@/util';\nexport const later = () => import('./util');\nexport type U = typeof import('./util');\nexport const b = [pad, 'util'];\n"
    src/lib/c.cjs: "function f() {\n  return [require('../util').pad, require.resolve('../util')];\n}\n"
    src/other/util.ts: "export const own = 1;\n"
    src/other/d.ts: "export { own } from './util';\n"
    README.md: "See [util](src/util.ts), and src/other/util.ts.\n"
    CHANGELOG.md: "Add src/util.ts.\n"
  after:
    src/util.ts: ~
    src/lib/text.ts: "import { a } from '../a';\nexport const pad = a;\nexport const logo = new URL('../logo.svg', import.meta.url);\n"
    src/b.ts: "import { pad } from \"./lib/text.js\";\nexport * from '@/lib/text';\nexport const later = () => import('./lib/text');\nexport type U = typeof import('./lib/text');\nexport const b = [pad, 'util'];\n"
    src/lib/c.cjs: "function f() {\n  return [require('./text').pad, require.resolve('./text')];\n}\n"
    README.md: "See [util](src/lib/text.ts), and src/other/util.ts.\n"

a script that manifests name:
  rename: src/util.ts->src/lib/util.ts
  before:
    package.json: '{"name":"p","main":"dist/util.js","module":"./util.mjs","types":"dist/util.d.ts","exports":{"./src/util.ts":"./src/util.ts","./util":"./src/util.ts"},"browser":{"./src/util.ts":false}}'
    tsconfig.json: '{ "compilerOptions": { "paths": { "util2": ["./src/util"] } }, "files": ["src/util.ts"] }'
    src/util.ts: "export const pad = 1;\n"
    src/a.ts: "export { pad } from 'p/util';\nexport * from 'util2';\n"
  after:
    package.json: '{"name":"p","main":"dist/lib/util.js","module":"./lib/util.mjs","types":"dist/lib/util.d.ts","exports":{"./src/util.ts":"./src/lib/util.ts","./util":"./src/lib/util.ts"},"browser":{"./src/lib/util.ts":false}}'
    tsconfig.json: '{ "compilerOptions": { "paths": { "util2": ["./src/lib/util"] } }, "files": ["src/lib/util.ts"] }'
    src/util.ts: ~
    src/lib/util.ts: "export const pad = 1;\n"

a folder at the root, with an index:
  rename: cart/->basket/
  before:
    package.json: '{ "keywords": ["cart"], "files": ["cart"] }'
    cart/index.js: "export { sum } from './sum.js';\n"
    cart/sum.js: "import { n } from '../n.js';\nexport const sum = n;\n"
    n.js: "export const n = 1;\n"
    main.js: "import { sum } from './cart';\r\nconst cart = fetch('/cart/sum');\r\nexport default [cart, sum];\r\n"
  after:
    package.json: '{ "keywords": ["cart"], "files": ["basket"] }'
    cart/index.js: ~
    cart/sum.js: ~
    basket/index.js: "export { sum } from './sum.js';\n"
    basket/sum.js: "import { n } from '../n.js';\nexport const sum = n;\n"
    main.js: "import { sum } from './basket';\r\nconst cart = fetch('/cart/sum');\r\nexport default [cart, sum];\r\n"

a file that nothing imports, into a folder:
  rename: notes.txt->docs/
  before: {notes.txt: "A note.\n"}
  after: {notes.txt: ~, docs/notes.txt: "A note.\n"}

a component:
  rename: Card.vue->Tile.vue
  before:
    src/Card.vue: "<template><p /></template>\n"
    src/App.vue: "<script setup>\nimport Card from './Card.vue';\n</script>\n<template><Card /></template>\n"
  after:
    src/Card.vue: ~
    src/Tile.vue: "<template><p /></template>\n"
    src/App.vue: "<script setup>\nimport Card from './Tile.vue';\n</script>\n<template><Card /></template>\n"

a Sass partial:
  rename: css/_mix.scss->css/tools/_rings.scss
  before:
    css/_mix.scss: "@use 'base';\n@mixin ring { background: url(ring.svg); }\n"
    css/_base.scss: "a { top: 0; }\n"
    css/ring.svg: <svg/>
    css/card.scss: "@use 'mix';\n.card { @include mix.ring; }\n"
  after:
    css/_mix.scss: ~
    css/tools/_rings.scss: "@use '../base';\n@mixin ring { background: url(../ring.svg); }\n"
    css/card.scss: "@use 'tools/rings' as mix;\n.card { @include mix.ring; }\n"

a Python module:
  rename: src/shop/util.py->src/shop/core/text.py
  before:
    pyproject.toml: "[project]\nname = \"shop\"\n\n[project.scripts]\nshop = \"shop.util:pad\"\n"
    src/shop/__init__.py: "from . import util\n"
    src/shop/core/__init__.py: ""
    src/shop/money.py: "CENT = 1\n"
    src/shop/util.py: "from . import money\nfrom .money import CENT\n\n\ndef pad():\n    return CENT + money.CENT\n"
    src/shop/a.py: "from shop.util import pad\nfrom .util import pad as p\n\nprint(pad, p)\n"
    src/shop/b.py: "import shop.util\n\nshop.util.pad()\n"
    src/shop/c.py: "def f():\n    from shop import money, util\n\n    return util.pad(), money\n"
    src/shop/core/d.py: "from .. import util\n\ntext = util.pad()\n"
  after:
    pyproject.toml: "[project]\nname = \"shop\"\n\n[project.scripts]\nshop = \"shop.core.text:pad\"\n"
    src/shop/__init__.py: "from .core import text as util\n"
    src/shop/util.py: ~
    src/shop/core/text.py: "from .. import money\nfrom ..money import CENT\n\n\ndef pad():\n    return CENT + money.CENT\n"
    src/shop/a.py: "from shop.core.text import pad\nfrom .core.text import pad as p\n\nprint(pad, p)\n"
    src/shop/b.py: "import shop.core.text\n\nshop.core.text.pad()\n"
    src/shop/c.py: "def f():\n    from shop.core import text\n    from shop import money\n\n    return text.pad(), money\n"
    src/shop/core/d.py: "from . import text as util\n\ntext = util.pad()\n"

a Python module with no package:
  rename: calc.py->maths.py
  before:
    calc.py: "def add(): ...\n"
    a.py: "import calc\n\ncalc.add()\n"
    b.py: "import calc\n\nprint(calc, calc.add)\n"
  after:
    calc.py: ~
    maths.py: "def add(): ...\n"
    a.py: "import maths\n\nmaths.add()\n"
    b.py: "import maths as calc\n\nprint(calc, calc.add)\n"

a Python package:
  rename: shop/db->shop/store
  before:
    shop/__init__.py: ""
    shop/db/__init__.py: "from .rows import get\n"
    shop/db/rows.py: "def get(): ...\n"
    main.py: "import shop.db.rows\nfrom shop.db import get, rows\n\nprint(get, rows.get, shop.db.rows.get, shop.db.get)\n"
  after:
    shop/db/__init__.py: ~
    shop/db/rows.py: ~
    shop/store/__init__.py: "from .rows import get\n"
    shop/store/rows.py: "def get(): ...\n"
    main.py: "import shop.store.rows\nfrom shop.store import get, rows\n\nprint(get, rows.get, shop.store.rows.get, shop.store.get)\n"

a Java class, by its name:
  rename: OldModel->NewModel
  before:
    pom.xml: "<project><mainClass>model.OldModel</mainClass></project>\n"
    src/model/OldModel.java: "package model;\n\npublic class OldModel {\n  public static int ONE = 1;\n  public OldModel() {}\n}\n"
    src/app/App.java: "package app;\n\nimport static model.OldModel.ONE;\n\nimport model.OldModel;\n\nclass App {\n  OldModel a = new model.OldModel();\n}\n"
    src/app/Other.java: "package app;\n\nimport org.lib.OldModel;\n\nclass Other {\n  OldModel a;\n}\n"
  after:
    pom.xml: "<project><mainClass>model.NewModel</mainClass></project>\n"
    src/model/OldModel.java: ~
    src/model/NewModel.java: "package model;\n\npublic class NewModel {\n  public static int ONE = 1;\n  public NewModel() {}\n}\n"
    src/app/App.java: "package app;\n\nimport static model.NewModel.ONE;\n\nimport model.NewModel;\n\nclass App {\n  NewModel a = new model.NewModel();\n}\n"

a Java class, to another package and name:
  rename: src/com/shop/Cart.java->src/com/shop/buy/Basket.java
  before:
    src/com/shop/Cart.java: "package com.shop;\n\nimport java.util.List;\n\npublic class Cart {\n  public List<Item> items;\n}\n"
    src/com/shop/Item.java: "package com.shop;\n\npublic class Item {\n  Cart cart;\n}\n"
    src/com/shop/ui/A.java: "package com.shop.ui;\n\nimport com.shop.Cart;\n\nclass A {\n  Cart cart;\n}\n"
    src/com/shop/ui/B.java: "package com.shop.ui;\n\nimport com.shop.*;\n\nclass B {\n  Cart cart;\n}\n"
  after:
    src/com/shop/Cart.java: ~
    src/com/shop/buy/Basket.java: "package com.shop.buy;\n\nimport com.shop.Item;\nimport java.util.List;\n\npublic class Basket {\n  public List<Item> items;\n}\n"
    src/com/shop/Item.java: "package com.shop;\n\nimport com.shop.buy.Basket;\n\npublic class Item {\n  Basket cart;\n}\n"
    src/com/shop/ui/A.java: "package com.shop.ui;\n\nimport com.shop.buy.Basket;\n\nclass A {\n  Basket cart;\n}\n"
    src/com/shop/ui/B.java: "package com.shop.ui;\n\nimport com.shop.*;\nimport com.shop.buy.Basket;\n\nclass B {\n  Basket cart;\n}\n"

a Java package:
  rename: src/com/shop/db->src/com/shop/store
  before:
    src/com/shop/db/Row.java: "package com.shop.db;\n\npublic class Row {\n  Key key;\n}\n"
    src/com/shop/db/Key.java: "package com.shop.db;\n\nclass Key {}\n"
    src/com/shop/A.java: "package com.shop;\n\nimport com.shop.db.*;\n\nclass A {\n  Row row;\n}\n"
  after:
    src/com/shop/db/Row.java: ~
    src/com/shop/db/Key.java: ~
    src/com/shop/store/Row.java: "package com.shop.store;\n\npublic class Row {\n  Key key;\n}\n"
    src/com/shop/store/Key.java: "package com.shop.store;\n\nclass Key {}\n"
    src/com/shop/A.java: "package com.shop;\n\nimport com.shop.store.*;\n\nclass A {\n  Row row;\n}\n"

a Go package:
  rename: db/->internal/store
  before:
    go.mod: "module example.com/shop\n"
    db/rows.go: "package db\n\nfunc Get() int { return 1 }\n"
    a.go: "package shop\n\nimport \"example.com/shop/db\"\n\nvar a = db.Get()\n"
    b.go: "package shop\n\nimport (\n\t\"example.com/shop/db\"\n)\n\nfunc b(store int) int { return store + db.Get() }\n"
  after:
    db/rows.go: ~
    internal/store/rows.go: "package store\n\nfunc Get() int { return 1 }\n"
    a.go: "package shop\n\nimport \"example.com/shop/internal/store\"\n\nvar a = store.Get()\n"
    b.go: "package shop\n\nimport (\n\tdb \"example.com/shop/internal/store\"\n)\n\nfunc b(store int) int { return store + db.Get() }\n"

a Rust module, with those inside it:
  rename: src/util.rs->src/text.rs
  before:
    Cargo.toml: "[package]\nname = \"shop\"\nedition = \"2021\"\n"
    src/lib.rs: "mod a;\npub mod util;\n\npub fn f(util: u8) -> u8 { util + util::pad() }\n"
    src/a.rs: "use crate::util::{self, inner::ONE};\n\npub fn g() { assert_eq!(util::pad(), ONE); }\n"
    src/util.rs: "pub mod inner;\n\npub fn pad() -> u8 { 1 }\n"
    src/util/inner.rs: "pub const ONE: u8 = 1;\n"
  after:
    src/lib.rs: "mod a;\npub mod text;\n\npub fn f(util: u8) -> u8 { util + text::pad() }\n"
    src/a.rs: "use crate::text::{self, inner::ONE};\n\npub fn g() { assert_eq!(text::pad(), ONE); }\n"
    src/util.rs: ~
    src/util/inner.rs: ~
    src/text.rs: "pub mod inner;\n\npub fn pad() -> u8 { 1 }\n"
    src/text/inner.rs: "pub const ONE: u8 = 1;\n"

a Rust module, to another parent:
  rename: src/util.rs->src/base/util.rs
  before:
    Cargo.toml: "[package]\nname = \"shop\"\nedition = \"2021\"\n"
    src/lib.rs: "mod a;\nmod base;\n/// Pads.\nmod util;\n\npub fn f() -> u8 { util::pad() }\n"
    src/a.rs: "use super::{f, util::pad};\nuse crate::util;\n\npub fn g() -> u8 { f() + pad() + util::pad() }\n"
    src/base.rs: "pub const ONE: u8 = 1;\n"
    src/util.rs: "use super::base::ONE;\n\npub fn pad() -> u8 { ONE }\n\nmod inner {\n    use super::pad;\n}\n"
  after:
    src/lib.rs: "mod a;\nmod base;\n\npub fn f() -> u8 { crate::base::util::pad() }\n"
    src/a.rs: "use super::{f};\nuse crate::base::util::pad;\nuse crate::base::util;\n\npub fn g() -> u8 { f() + pad() + util::pad() }\n"
    src/base.rs: "pub const ONE: u8 = 1;\n\n/// Pads.\npub(crate) mod util;\n"
    src/util.rs: ~
    src/base/util.rs: "use crate::base::ONE;\n\npub fn pad() -> u8 { ONE }\n\nmod inner {\n    use super::pad;\n}\n"

a name that is its file's too:
  rename: pay->charge
  before:
    web/pay.ts: "export function pay() {}\n"
    web/a.ts: "import { pay } from './pay';\n\npay();\n"
  after:
    web/pay.ts: "export function charge() {}\n"
    web/a.ts: "import { charge } from './pay';\n\ncharge();\n"

a name that is reached through its package:
  rename: pay->charge
  before:
    shop/__init__.py: ""
    shop/till.py: "def pay(): ...\n"
    a.py: "import shop.till\n\nshop.till.pay()\n"
  after:
    shop/till.py: "def charge(): ...\n"
    a.py: "import shop.till\n\nshop.till.charge()\n"

a Python name that is its module's too:
  rename: pay->charge
  before:
    shop/__init__.py: ""
    shop/pay.py: "def pay(): ...\n"
    a.py: "from shop.pay import pay\n\npay()\n"
    b.py: "from shop import pay\n\npay.pay()\n"
  after:
    shop/pay.py: "def charge(): ...\n"
    a.py: "from shop.pay import charge\n\ncharge()\n"
    b.py: "from shop import pay\n\npay.charge()\n"

a name from a package of the workspace, and in a regex:
  rename: Buffer2->Lines
  before:
    package.json: '{ "workspaces": ["packages/*"] }'
    packages/core/package.json: '{ "name": "core", "main": "out/main.mjs" }'
    packages/core/src/a.ts: "export class Buffer2 {}\n"
    packages/web/package.json: '{ "name": "web", "dependencies": { "core": "*" } }'
    packages/web/b.ts: "import { Buffer2 } from 'core';\n\nexport const b = [Buffer2, /Buffer2 is full/];\n"
  after:
    packages/core/src/a.ts: "export class Lines {}\n"
    packages/web/b.ts: "import { Lines } from 'core';\n\nexport const b = [Lines, /Lines is full/];\n"

a script that another package reaches through its link:
  rename: packages/core/src/a.ts->packages/core/src/b.ts
  before:
    package.json: '{ "workspaces": ["packages/*"] }'
    packages/core/package.json: '{ "name": "core" }'
    packages/core/src/a.ts: "export const a = 1;\n"
    packages/web/tsconfig.json: '{ "compilerOptions": { "paths": { "core": ["./node_modules/core/src/a.ts"] } } }'
  after:
    packages/core/src/a.ts: ~
    packages/core/src/b.ts: "export const a = 1;\n"
    packages/web/tsconfig.json: '{ "compilerOptions": { "paths": { "core": ["./node_modules/core/src/b.ts"] } } }'

a script that only passes a name on:
  rename: src/all.ts->src/index.ts
  before:
    src/n.ts: "export const n = 1;\n"
    src/all.ts: "export * from './n';\n"
    web/a.ts: "export { n } from '../src/all';\n"
  after:
    src/all.ts: ~
    src/index.ts: "export * from './n';\n"
    web/a.ts: "export { n } from '../src';\n"

a Java class whose new package a file names already:
  rename: src/com/shop/Cart.java->src/com/shop/buy/Basket.java
  before:
    pom.xml: "<project><!-- Cart --><skip>com/shop/buy/Till</skip></project>\n"
    src/com/shop/Cart.java: "package com.shop;\n\npublic class Cart {}\n"
  after:
    pom.xml: "<project><!-- Basket --><skip>com/shop/buy/Till</skip></project>\n"
    src/com/shop/Cart.java: ~
    src/com/shop/buy/Basket.java: "package com.shop.buy;\n\npublic class Basket {}\n"

a Rust file that includes its neighbours:
  rename: src/util.rs->src/util/mod.rs
  before:
    Cargo.toml: "[package]\nname = \"k\"\n"
    src/lib.rs: "pub mod util;\n"
    src/util.rs: "#[path=\"os.rs\"]\nmod os;\npub const S: &str = include_str!(\"s.txt\");\npub const B: &[u8] = include_bytes!(\n    r\"a b.bin\"\n);\npub const N: &str = \"s.txt\";\n"
    src/os.rs: "pub fn f() {}\n"
    src/s.txt: hi
    src/a b.bin: hi
  after:
    src/util.rs: ~
    src/util/mod.rs: "#[path=\"../os.rs\"]\nmod os;\npub const S: &str = include_str!(\"../s.txt\");\npub const B: &[u8] = include_bytes!(\n    r\"../a b.bin\"\n);\npub const N: &str = \"s.txt\";\n"
