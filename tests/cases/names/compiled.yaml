name: the files around app/src/clock/mod.rs
given:
  files:
    Cargo.toml: |-
      [workspace.dependencies]
      units = { path = 'units' }
      unused = '1'
    app/Cargo.toml: |-
      [package]
      name = 'my-app'
      edition = '2024'
      [dependencies]
      units.workspace = true
      md-5 = '1'
      json = { package = 'serde_json', version = '1' }
      [target.'cfg(unix)'.dev-dependencies]
      temp-dir = '1'
    app/src/clock/mod.rs: |-
      pub fn now() {}
      pub enum Unit { Day }
      pub mod inner { pub use super::now as at; }
      thread_local!(static LAST: u8 = 0);
      #[macro_export]
      macro_rules! timed { () => {} }
      #[derive(Builder)]
      pub struct Dial;
    app/src/made.rs: make_items!();
    units/Cargo.toml: |-
      [package]
      name = 'units'
      edition = '2024'
    units/src/lib.rs: pub struct Metre;
---
name: the files around pom.xml
given:
  files:
    core/src/main/java/com/acme/shop/time/Clock.java: |-
      package com.acme.shop.time;
      public class Clock { static void now() {} enum Unit { DAY } }
    core/src/main/java/com/acme/shop/time/Dial.java: |-
      package com.acme.shop.time;
      @Builder public class Dial {}
    pom.xml: <project><dependency><groupId>com.acme.shop.tax</groupId><artifactId>tax</artifactId></dependency></project>
    web/src/main/java/com/acme/shop/Order.java: |
      package com.acme.shop;
---
name: go packages and their exported names
check: names
given:
  files:
    api/clock/clock.go: |-
      package clock
      var Min, Max int
      type Dial struct{ Hand int }
      func Now() {}
      func tick() {}
    api/go.mod: |-
      module example.com/api
      require (
      	example.org/yaml/v3 v3.0.1 // indirect
      	example.org/text v1.0.0
      )
      replace example.org/text => ../forked
    api/main.go: |
      package main
    api/proto/order.proto: ""
    forked/text.go: |-
      package text
      func Wrap() {}
    go.work: |-
      use (
      	./api
      	./shared
      )
    shared/go.mod: module example.com/shared
    shared/ids/ids.go: |-
      package ids
      func New() {}
cases:
  adds `import ("net/http"; "C"; "example.org/yaml/v3/any"; "example.com/api/…`:
    append:
      api/main.go: |
        import ("net/http"; "C"; "example.org/yaml/v3/any"; "example.com/api/proto")
    gives: PASS
  adds `import "strings/extra"`:
    append:
      api/main.go: |
        import "strings/extra"
    gives: FAIL package
    says: "`strings/extra`"
  adds `import "example.org/yaml/v2"`:
    append:
      api/main.go: |
        import "example.org/yaml/v2"
    gives: FAIL package
    says: "`example.org/yaml/v2` is in no manifest"
  adds `import "example.com/api/clocks"`:
    append:
      api/main.go: |
        import "example.com/api/clocks"
    gives: FAIL path
    says: api/clocks
  adds `import "example.com/shared/ids" var a = ids.Next()`:
    append:
      api/main.go: |
        import "example.com/shared/ids"
        var a = ids.Next()
    gives: FAIL name
    says: shared/ids does not export `Next`
  adds `import t "example.org/text" var a = t.Fold()`:
    append:
      api/main.go: |
        import t "example.org/text"
        var a = t.Fold()
    gives: FAIL name
    says: "`Fold`"
  adds `import "example.com/api/clock" func f(d clock.Dial) { clock.Now(); _…`:
    append:
      api/main.go: |
        import "example.com/api/clock"
        func f(d clock.Dial) { clock.Now(); _ = clock.Max }
    gives: PASS
  adds `import "example.com/api/clock" func f(clock Timer) { clock.Stop() }`:
    append:
      api/main.go: |
        import "example.com/api/clock"
        func f(clock Timer) { clock.Stop() }
    gives: PASS
  adds `import "example.com/api/clock" func f() { clock.Nowish() }`:
    append:
      api/main.go: |
        import "example.com/api/clock"
        func f() { clock.Nowish() }
    gives: FAIL name
    says: "`Nowish`"
  adds `import "example.com/api/clock" func f() { clock.tick() }`:
    append:
      api/main.go: |
        import "example.com/api/clock"
        func f() { clock.tick() }
    gives: FAIL name
    says: "`tick`"
  adds `import "example.com/api/clock" var a clock.Hand`:
    append:
      api/main.go: |
        import "example.com/api/clock"
        var a clock.Hand
    gives: FAIL name
    says: "`Hand`"
---
name: rust crates come from the manifest
uses: the files around app/src/clock/mod.rs
check: names
given:
  files:
    app/src/lib.rs: |-
      pub mod clock;
      mod made;
      mod order;
      pub use clock::inner::*;
    app/src/order.rs: |
      use crate::clock;
cases:
  adds `use std::fmt; use json::Value; use md5::Md5; use temp_dir::TempDir; u…`:
    append:
      app/src/order.rs: |
        use std::fmt; use json::Value; use md5::Md5; use temp_dir::TempDir; use units::Metre;
    gives: PASS
  "adds `fn f<T: Default>() { T::default(); u8::MAX; Vec::<u8>::new(); }`":
    append:
      app/src/order.rs: |
        fn f<T: Default>() { T::default(); u8::MAX; Vec::<u8>::new(); }
    gives: PASS
  adds `use serde_json::Value;`:
    append:
      app/src/order.rs: |
        use serde_json::Value;
    gives: FAIL package
    says: "`serde_json` is in no manifest"
  adds `extern crate alloc; extern crate libc;`:
    append:
      app/src/order.rs: |
        extern crate alloc; extern crate libc;
    gives: FAIL package
    says: "`libc`"
  adds `use unused::A;`:
    append:
      app/src/order.rs: |
        use unused::A;
    gives: FAIL package
    says: "`unused`"
  adds `use anyhow::anyhow;`:
    append:
      app/src/order.rs: |
        use anyhow::anyhow;
    gives: FAIL package
    says: "`anyhow`"
  adds `use json::*; use invented::A;`:
    append:
      app/src/order.rs: |
        use json::*; use invented::A;
    gives: FAIL package
    says: "`invented`"
  adds `fn f() { chrono::Utc::now(); }`:
    append:
      app/src/order.rs: |
        fn f() { chrono::Utc::now(); }
    gives: FAIL package
    says: "`chrono`"
  adds `use json::*; fn f() { value::to_value(); }`:
    append:
      app/src/order.rs: |
        use json::*; fn f() { value::to_value(); }
    gives: PASS
  adds `fn f() { quote!(chrono::Utc::now()); }`:
    append:
      app/src/order.rs: |
        fn f() { quote!(chrono::Utc::now()); }
    gives: PASS
  adds `use units::Mile;`:
    append:
      app/src/order.rs: |
        use units::Mile;
    gives: FAIL name
    says: units/src/lib.rs does not export `Mile`
  adds app/tests/api.rs with `use my_app::clock::now;`:
    append:
      app/tests/api.rs: |
        use my_app::clock::now;
    gives: PASS
  adds app/tests/api.rs with `use my_app::watch;`:
    append:
      app/tests/api.rs: |
        use my_app::watch;
    gives: FAIL name
    says: "`watch`"
  adds app/tests/ui/broken.rs with `use nothing::A;`:
    append:
      app/tests/ui/broken.rs: |
        use nothing::A;
    gives: PASS
---
name: rust paths go through modules
uses: the files around app/src/clock/mod.rs
check: names
given:
  files:
    app/src/lib.rs: |-
      pub mod clock;
      mod made;
      mod order;
      pub use clock::inner::*;
    app/src/order.rs: |
      use crate::clock;
cases:
  adds `use crate::{at, timed, clock::{LAST, Unit::*, DialBuilder}};`:
    append:
      app/src/order.rs: |
        use crate::{at, timed, clock::{LAST, Unit::*, DialBuilder}};
    gives: PASS
  adds `fn f() { clock::now(); super::clock::inner::at(); clock::Unit::parse(…`:
    append:
      app/src/order.rs: |
        fn f() { clock::now(); super::clock::inner::at(); clock::Unit::parse(); }
    gives: PASS
  adds `fn g() {} mod tests { use super::*; fn f() { clock::now(); super::g()…`:
    append:
      app/src/order.rs: |
        fn g() {} mod tests { use super::*; fn f() { clock::now(); super::g(); } }
    gives: PASS
  adds `#[path = "elsewhere.rs"] mod moved;`:
    append:
      app/src/order.rs: |
        #[path = "elsewhere.rs"] mod moved;
    gives: PASS
  adds `fn f() { crate::clock::tock(); }`:
    append:
      app/src/order.rs: |
        fn f() { crate::clock::tock(); }
    gives: FAIL name
    says: app/src/clock/mod.rs does not export `tock`
  adds `fn f() { println!("{}", clock::tock()); }`:
    append:
      app/src/order.rs: |
        fn f() { println!("{}", clock::tock()); }
    gives: FAIL name
    says: "`tock`"
  adds `mod tests { use super::super::clock::inner::tock; }`:
    append:
      app/src/order.rs: |
        mod tests { use super::super::clock::inner::tock; }
    gives: FAIL name
    says: "`tock`"
  adds `use crate::clock::Unit::Week;`:
    append:
      app/src/order.rs: |
        use crate::clock::Unit::Week;
    gives: FAIL name
    says: "`Week`"
  adds `use crate::clocks::now;`:
    append:
      app/src/order.rs: |
        use crate::clocks::now;
    gives: FAIL name
    says: "`clocks`"
  adds `mod lines;`:
    append:
      app/src/order.rs: |
        mod lines;
    gives: FAIL path
    says: app/src/order/lines
---
name: a rust path goes on through a module a type or a crate
uses: the files around app/src/clock/mod.rs
check: names
given:
  files:
    app/src/lib.rs: |-
      pub use units;
      pub struct u24;
      mod spawn { pub fn spawn() {} pub fn later() {} }
      pub use spawn::spawn;
      mod order;
cases:
  adds app/src/order.rs with `use crate::units::Metre;`:
    append:
      app/src/order.rs: |
        use crate::units::Metre;
    gives: PASS
  adds app/src/order.rs with `use crate::u24; fn f() { u24::new(); }`:
    append:
      app/src/order.rs: |
        use crate::u24; fn f() { u24::new(); }
    gives: PASS
  adds app/src/order.rs with `use crate::spawn; fn f() { spawn::later(); }`:
    append:
      app/src/order.rs: |
        use crate::spawn; fn f() { spawn::later(); }
    gives: PASS
  adds app/src/order.rs with `mod json {} use ::json::Value;`:
    append:
      app/src/order.rs: |
        mod json {} use ::json::Value;
    gives: PASS
  adds app/src/order.rs with `fn chrono() { chrono::now(); }`:
    append:
      app/src/order.rs: |
        fn chrono() { chrono::now(); }
    gives: FAIL package
    says: "`chrono`"
---
name: many rust globs are each followed once
check: names
given:
  files:
    Cargo.toml: |-
      [package]
      name = 'a'
      edition = '2024'
cases:
  adds `use crate::m0::Read;`:
    files:
      src/lib.rs: |-
        pub use m0::*; mod m0 { pub use super::*; pub use std::io::*; }
        pub use m1::*; mod m1 { pub use super::*; pub use std::io::*; }
        pub use m2::*; mod m2 { pub use super::*; pub use std::io::*; }
        pub use m3::*; mod m3 { pub use super::*; pub use std::io::*; }
        pub use m4::*; mod m4 { pub use super::*; pub use std::io::*; }
        pub use m5::*; mod m5 { pub use super::*; pub use std::io::*; }
        pub use m6::*; mod m6 { pub use super::*; pub use std::io::*; }
        pub use m7::*; mod m7 { pub use super::*; pub use std::io::*; }
        pub use m8::*; mod m8 { pub use super::*; pub use std::io::*; }
        pub use m9::*; mod m9 { pub use super::*; pub use std::io::*; }
        pub use m10::*; mod m10 { pub use super::*; pub use std::io::*; }
        pub use m11::*; mod m11 { pub use super::*; pub use std::io::*; }
        pub use m12::*; mod m12 { pub use super::*; pub use std::io::*; }
        pub use m13::*; mod m13 { pub use super::*; pub use std::io::*; }
        pub use m14::*; mod m14 { pub use super::*; pub use std::io::*; }
        pub use m15::*; mod m15 { pub use super::*; pub use std::io::*; }
        pub use m16::*; mod m16 { pub use super::*; pub use std::io::*; }
        pub use m17::*; mod m17 { pub use super::*; pub use std::io::*; }
        pub use m18::*; mod m18 { pub use super::*; pub use std::io::*; }
        pub use m19::*; mod m19 { pub use super::*; pub use std::io::*; }
        «→use crate::m0::Read;
        »
    gives: PASS
---
name: java classes of the repository
uses: the files around pom.xml
check: names
cases:
  adds `import org.other.Anything; import com.acme.billing.Bill; import com.a…`:
    append:
      web/src/main/java/com/acme/shop/Order.java: |
        import org.other.Anything; import com.acme.billing.Bill; import com.acme.shop.tax.Rate;
    gives: PASS
  adds `import com.acme.shop.time.*; import com.acme.shop.time.DialBuilder;`:
    append:
      web/src/main/java/com/acme/shop/Order.java: |
        import com.acme.shop.time.*; import com.acme.shop.time.DialBuilder;
    gives: PASS
  adds `import static com.acme.shop.time.Clock.Unit.DAY; import static com.ac…`:
    append:
      web/src/main/java/com/acme/shop/Order.java: |
        import static com.acme.shop.time.Clock.Unit.DAY; import static com.acme.shop.time.Dial.builder;
    gives: PASS
  adds `import com.acme.shop.time.Watch;`:
    append:
      web/src/main/java/com/acme/shop/Order.java: |
        import com.acme.shop.time.Watch;
    gives: FAIL path
    says: time/Watch.java
  adds `import com.acme.shop.times.Clock;`:
    append:
      web/src/main/java/com/acme/shop/Order.java: |
        import com.acme.shop.times.Clock;
    gives: FAIL path
    says: com/acme/shop/times
  adds `import static com.acme.shop.time.Clock.later;`:
    append:
      web/src/main/java/com/acme/shop/Order.java: |
        import static com.acme.shop.time.Clock.later;
    gives: FAIL name
    says: "`later`"
  adds `import com.acme.shop.time.Clock; class Order { void f() { Clock.now()…`:
    append:
      web/src/main/java/com/acme/shop/Order.java: |
        import com.acme.shop.time.Clock;
        class Order { void f() { Clock.now(); Clock.Unit.values(); Clock.class.getName(); } }
    gives: PASS
  adds `import com.acme.shop.time.Clock; class Order { void f() { Clock.nowis…`:
    append:
      web/src/main/java/com/acme/shop/Order.java: |
        import com.acme.shop.time.Clock;
        class Order { void f() { Clock.nowish(); } }
    gives: FAIL name
    says: "`nowish`"
---
name: java classes of the repository
uses: the files around pom.xml
check: names
cases:
  adds `import com.acme.shop.time.Watch;`, where core/pom.xml has `<artifactId>protobuf-maven-plugin</artifact…`:
    files: {core/pom.xml: <artifactId>protobuf-maven-plugin</artifactId>}
    append:
      web/src/main/java/com/acme/shop/Order.java: |
        import com.acme.shop.time.Watch;
    gives: PASS
  adds `import com.acme.shop.time.Watch;`, where core/pom.xml has `<dependency><groupId>${project.groupId}</gr…`:
    files:
      core/pom.xml: <dependency><groupId>${project.groupId}</groupId><artifactId>${project.artifactId}</artifactId>
    append:
      web/src/main/java/com/acme/shop/Order.java: |
        import com.acme.shop.time.Watch;
    gives: FAIL path
    says: Watch.java
