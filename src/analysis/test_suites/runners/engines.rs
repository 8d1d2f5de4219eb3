//! The JUnit Platform runs a test only if the engine for its kind is a dependency. Without it the test still compiles.

use std::sync::LazyLock;

use regex::Regex;

use super::idle::{Exception, IdleTests};
use super::{source_in, upwards};
use crate::change::Snapshot;
use crate::support::paths;

/// The engine of JUnit 3 and 4, and what a file with such tests has.
const VINTAGE: [&str; 3] = ["junit-vintage", "junit.vintage", "junitVintage"];
const OLD_TESTS: [&str; 3] = [
    "org.junit.Test;",
    "org.junit.*;",
    "junit.framework.TestCase;",
];
/// What makes a build run its tests on the platform.
const PLATFORM: [&str; 3] = [
    "useJUnitPlatform",
    "useJUnitJupiter",
    "<artifactId>junit-jupiter",
];

static COMMENTS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^\s*//.*|(?s:<!--.*?-->|\s/\*\s.*?\*/)").expect("it is valid")
});

/// The JUnit 4 tests that the build script at `path` leaves with no engine.
pub(super) fn idle(base: &Snapshot, head: &Snapshot, path: &str) -> Vec<IdleTests> {
    let (before, after) = (scripts(base, path), scripts(head, path));
    if !base.exists(path) || !runs_old_tests(&before) || runs_old_tests(&after) {
        return Vec::new();
    }

    let files = head.select_under(paths::parent(path), &|it| it.contains("src/test/"));
    let is_idle = |file: &String| {
        let has_old_tests = |side: &Snapshot| {
            side.source(file)
                .is_some_and(|it| has_any(it.text(), &OLD_TESTS))
        };
        file.ends_with(".java")
            && has_old_tests(head)
            && has_old_tests(base)
            && !has_own_engine(head, file)
    };
    let idle = head.without_faults(|| files.into_iter().find(is_idle));
    let idle = idle.map(|path| IdleTests {
        path,
        cause: "JUnit 5 runs JUnit 4 tests only with its vintage engine".to_owned(),
        // Where the engine was never named, another dependency may bring it.
        exception: match has_any(&before, &VINTAGE) {
            true => Exception::None,
            false => Exception::Unknown,
        },
    });
    idle.into_iter().collect()
}

/// The script at `path`, and those of its name above it, without their comments.
fn scripts(side: &Snapshot, path: &str) -> String {
    let name = paths::file_name(path);
    let scripts = upwards(paths::parent(path)).filter_map(|folder| source_in(side, folder, name));
    scripts
        .map(|it| COMMENTS.replace_all(it.text(), "").into_owned())
        .collect()
}

fn runs_old_tests(scripts: &str) -> bool {
    !has_any(scripts, &PLATFORM) || has_any(scripts, &VINTAGE)
}

/// Whether the module of `file`, or one above it, names the engine.
fn has_own_engine(head: &Snapshot, file: &str) -> bool {
    let module = file.split("src/test/").next().unwrap_or_default();
    let names = ["pom.xml", "build.gradle", "build.gradle.kts"];
    names
        .iter()
        .any(|name| has_any(&scripts(head, &format!("{module}{name}")), &VINTAGE))
}

fn has_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}
