use super::{OK, table};

#[test]
fn go_packages_and_their_exported_names() {
    let base = [
        ("go.work", "use (\n\t./api\n\t./shared\n)"),
        ("shared/go.mod", "module example.com/shared"),
        ("shared/ids/ids.go", "package ids\nfunc New() {}"),
        ("forked/text.go", "package text\nfunc Wrap() {}"),
        (
            "api/go.mod",
            "module example.com/api\nrequire (\n\texample.org/yaml/v3 v3.0.1 // indirect\n\texample.org/text v1.0.0\n)\n\
             replace example.org/text => ../forked",
        ),
        (
            "api/clock/clock.go",
            "package clock\nvar Min, Max int\ntype Dial struct{ Hand int }\nfunc Now() {}\nfunc tick() {}",
        ),
        ("api/proto/order.proto", ""),
        ("api/main.go", "package main\n"),
    ];
    let clock = |code: &str| format!("import \"example.com/api/clock\"\n{code}");
    let cases = [
        ("import (\"net/http\"; \"C\"; \"example.org/yaml/v3/any\"; \"example.com/api/proto\")", OK),
        ("import \"strings/extra\"", "`strings/extra`"),
        ("import \"example.org/yaml/v2\"", "FAIL `example.org/yaml/v2` is in no manifest"),
        ("import \"example.com/api/clocks\"", "api/clocks"),
        ("import \"example.com/shared/ids\"\nvar a = ids.Next()", "shared/ids does not export `Next`"),
        ("import t \"example.org/text\"\nvar a = t.Fold()", "`Fold`"),
        (&clock("func f(d clock.Dial) { clock.Now(); _ = clock.Max }"), OK),
        (&clock("func f(clock Timer) { clock.Stop() }"), OK),
        (&clock("func f() { clock.Nowish() }"), "`Nowish`"),
        (&clock("func f() { clock.tick() }"), "`tick`"),
        (&clock("var a clock.Hand"), "`Hand`"),
    ];
    table(&base, "api/main.go", &cases);
}

const CRATES: &[(&str, &str)] = &[
    ("Cargo.toml", "[workspace.dependencies]\nunits = { path = 'units' }\nunused = '1'"),
    ("units/Cargo.toml", "[package]\nname = 'units'\nedition = '2024'"),
    ("units/src/lib.rs", "pub struct Metre;"),
    (
        "app/Cargo.toml",
        "[package]\nname = 'my-app'\nedition = '2024'\n[dependencies]\nunits.workspace = true\nmd-5 = '1'\n\
         json = { package = 'serde_json', version = '1' }\n[target.'cfg(unix)'.dev-dependencies]\ntemp-dir = '1'",
    ),
    ("app/src/lib.rs", "pub mod clock;\nmod made;\nmod order;\npub use clock::inner::*;"),
    (
        "app/src/clock/mod.rs",
        "pub fn now() {}\npub enum Unit { Day }\npub mod inner { pub use super::now as at; }\n\
         thread_local!(static LAST: u8 = 0);\n#[macro_export]\nmacro_rules! timed { () => {} }\n\
         #[derive(Builder)]\npub struct Dial;",
    ),
    ("app/src/made.rs", "make_items!();"),
    ("app/src/order.rs", "use crate::clock;\n"),
];

#[test]
fn rust_crates_come_from_the_manifest() {
    let cases = [
        ("use std::fmt; use json::Value; use md5::Md5; use temp_dir::TempDir; use units::Metre;", OK),
        ("fn f<T: Default>() { T::default(); u8::MAX; Vec::<u8>::new(); }", OK),
        ("use serde_json::Value;", "FAIL `serde_json` is in no manifest"),
        ("extern crate alloc; extern crate libc;", "`libc`"),
        ("use unused::A;", "`unused`"),
        ("use anyhow::anyhow;", "`anyhow`"),
        ("use json::*; use invented::A;", "`invented`"),
        ("fn f() { chrono::Utc::now(); }", "`chrono`"),
        ("use json::*; fn f() { value::to_value(); }", OK),
        ("fn f() { quote!(chrono::Utc::now()); }", OK),
        ("use units::Mile;", "units/src/lib.rs does not export `Mile`"),
    ];
    table(CRATES, "app/src/order.rs", &cases);
    table(CRATES, "app/tests/api.rs", &[("use my_app::clock::now;", OK), ("use my_app::watch;", "`watch`")]);
    table(CRATES, "app/tests/ui/broken.rs", &[("use nothing::A;", OK)]);
}

#[test]
fn rust_paths_go_through_modules() {
    let cases = [
        ("use crate::{at, timed, clock::{LAST, Unit::*, DialBuilder}};", OK),
        ("fn f() { clock::now(); super::clock::inner::at(); clock::Unit::parse(); }", OK),
        ("fn g() {} mod tests { use super::*; fn f() { clock::now(); super::g(); } }", OK),
        ("#[path = \"elsewhere.rs\"] mod moved;", OK),
        ("fn f() { crate::clock::tock(); }", "FAIL app/src/clock/mod.rs does not export `tock`"),
        ("fn f() { println!(\"{}\", clock::tock()); }", "`tock`"),
        ("mod tests { use super::super::clock::inner::tock; }", "`tock`"),
        ("use crate::clock::Unit::Week;", "`Week`"),
        ("use crate::clocks::now;", "`clocks`"),
        ("mod lines;", "app/src/order/lines"),
    ];
    table(CRATES, "app/src/order.rs", &cases);
}

#[test]
fn a_rust_path_goes_on_through_a_module_a_type_or_a_crate() {
    let library = "pub use units;\npub struct u24;\nmod spawn { pub fn spawn() {} pub fn later() {} }\npub use spawn::spawn;\nmod order;";
    let base = [CRATES, &[("app/src/lib.rs", library)]].concat();
    let cases = [
        ("use crate::units::Metre;", OK),
        ("use crate::u24; fn f() { u24::new(); }", OK),
        ("use crate::spawn; fn f() { spawn::later(); }", OK),
        ("mod json {} use ::json::Value;", OK),
        ("fn chrono() { chrono::now(); }", "`chrono`"),
    ];
    let base: Vec<_> = base.into_iter().filter(|(path, _)| *path != "app/src/order.rs").collect();
    table(&base, "app/src/order.rs", &cases);
}

#[test]
fn many_rust_globs_are_each_followed_once() {
    let modules: String =
        (0..20).map(|n| format!("pub use m{n}::*; mod m{n} {{ pub use super::*; pub use std::io::*; }}\n")).collect();
    let base = [("Cargo.toml", "[package]\nname = 'a'\nedition = '2024'"), ("src/lib.rs", &modules)];
    table(&base, "src/lib.rs", &[("use crate::m0::Read;", OK)]);
}

#[test]
fn java_classes_of_the_repository() {
    let base = [
        (
            "pom.xml",
            "<project><dependency><groupId>com.acme.shop.tax</groupId><artifactId>tax</artifactId></dependency></project>",
        ),
        (
            "core/src/main/java/com/acme/shop/time/Clock.java",
            "package com.acme.shop.time;\npublic class Clock { static void now() {} enum Unit { DAY } }",
        ),
        (
            "core/src/main/java/com/acme/shop/time/Dial.java",
            "package com.acme.shop.time;\n@Builder public class Dial {}",
        ),
        ("web/src/main/java/com/acme/shop/Order.java", "package com.acme.shop;\n"),
    ];
    let clock = |code: &str| format!("import com.acme.shop.time.Clock;\nclass Order {{ void f() {{ {code} }} }}");
    let cases = [
        ("import org.other.Anything; import com.acme.billing.Bill; import com.acme.shop.tax.Rate;", OK),
        ("import com.acme.shop.time.*; import com.acme.shop.time.DialBuilder;", OK),
        ("import static com.acme.shop.time.Clock.Unit.DAY; import static com.acme.shop.time.Dial.builder;", OK),
        ("import com.acme.shop.time.Watch;", "time/Watch.java"),
        ("import com.acme.shop.times.Clock;", "com/acme/shop/times"),
        ("import static com.acme.shop.time.Clock.later;", "`later`"),
        (&clock("Clock.now(); Clock.Unit.values(); Clock.class.getName();"), OK),
        (&clock("Clock.nowish();"), "`nowish`"),
    ];
    let order = base[3].0;
    table(&base, order, &cases);
    let with_pom = |pom: &'static str| [&base[..], &[("core/pom.xml", pom)]].concat();
    let watch = "import com.acme.shop.time.Watch;";
    table(&with_pom("<artifactId>protobuf-maven-plugin</artifactId>"), order, &[(watch, OK)]);
    let own_release = "<dependency><groupId>${project.groupId}</groupId><artifactId>${project.artifactId}</artifactId>";
    table(&with_pom(own_release), order, &[(watch, "Watch.java")]);
}
