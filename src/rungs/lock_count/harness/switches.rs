//! New skips that have a condition and apply all the same: it cannot be met, or nothing in the repository meets it.

use serde::Deserialize;

use super::build_conditions::Condition;
use super::code::{Code, plain};
use super::fixed_conditions;
use crate::analysis::test_suites::{Site, Skip};
use crate::finding::Finding;
use crate::languages::test_syntax::Names;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::support::limits::LIMITS;
use crate::support::paths;
use crate::support::pattern::Pattern;
use crate::support::text::{has_word, whole_words};
use crate::syntax::{Node, Role, Source};
use std::sync::Arc;

/// The `switches` of a language's harness. A pattern reads the mark or call that skips, or the condition around it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Switches {
    /// Its group is a build condition, under which the test runs, or under which it does not.
    built_if: Pattern,
    ignored_if: Pattern,
    /// The same, for an expression that is true in such builds.
    asks_build: Pattern,
    /// Flags that every build of tests has, and those that the toolchain sets for some.
    always_set: Names,
    built_in: Names,
    /// No build has two flags of one list.
    exclusive: Vec<Names>,
    /// A line of a script that sets every flag of the form `key=value`.
    sets_all: Pattern,
    /// It skips unless the environment variable or property in its group is set.
    needs_variable: Pattern,
    /// A read of such a variable in any condition. Its group is the name.
    pub variable: Pattern,
    /// Symbols that a build has only if a manifest above the test has some text, such as a target.
    target_symbols: Vec<(Names, Pattern)>,
    /// Variables that systems and CI services set.
    usual_variables: Names,
    /// It skips on every version and system in use.
    pub always_skips: Pattern,
    /// It skips from the minor version in its group on, and a manifest needs at least the one in the group of `least_version`.
    skips_from_version: Pattern,
    least_version: Pattern,
}

/// The failure for `skip`, which `source` newly lays on `what`, if it always applies.
pub(in crate::rungs::lock_count) fn never_runs(
    cx: &Context<'_>,
    source: &Arc<Source>,
    skip: &Skip,
    what: &str,
) -> Option<Finding> {
    skip.condition.as_ref()?;
    let code = Code::of(source)?;
    let switches = &code.harness.switches;
    let reason = switches
        .unmet_build(cx, source, source.slice(&skip.span))
        .or_else(|| switches.unmet_at_run_time(cx, code, skip))?;

    let finding = Finding::fail("skipped", format!("{what} is now always skipped: {reason}"));
    Some(finding.help("Remove the skip, or have CI or a script run the test."))
}

/// The failure for checks of `what` that newly run on `guards`, if one of those is never met.
pub(in crate::rungs::lock_count) fn never_reached(
    cx: &Context<'_>,
    guards: &[(Site, bool)],
    what: &str,
) -> Option<Finding> {
    guards.iter().find_map(|(site, must_hold)| {
        let code = Code::of(&site.source)?;
        let condition = site.source.tree().smallest_containing(&site.span);
        let reason = code
            .harness
            .switches
            .always_is(cx, code, condition, !must_hold)?;
        let finding = Finding::fail(
            "skipped",
            format!("a check of {what} is now always skipped: {reason}"),
        )
        .help("Remove the condition, or have CI or a script meet it.");
        Some(finding.at(Place::span(&site.source, site.span.clone())))
    })
}

/// Whether each condition around `node` always leads to it.
pub(super) fn always_runs(cx: &Context<'_>, source: &Arc<Source>, node: Node<'_>) -> bool {
    let Some(code) = Code::of(source) else {
        return false;
    };
    let node = source.tree().node(node.id());
    let mut guards = node
        .ancestors()
        .filter_map(|it| code.syntax.condition_of(it));
    guards.all(|(condition, value)| {
        let switches = &code.harness.switches;
        (switches.always_is(cx, code, condition.unwrapped(), value)).is_some()
    })
}

const IN_NO_BUILD: &str = "no build meets its condition";
const ON_EVERY_SYSTEM: &str = "its condition holds on every version and system in use";

impl Switches {
    fn unmet_build(&self, cx: &Context<'_>, source: &Source, mark: &str) -> Option<String> {
        let mark = mark.replace(['\n', '\r', '\t'], " ");
        let read = |pattern: &Pattern| Condition::parse(&mark[pattern.find_in(&mark).next()?]);
        let condition = read(&self.built_if)
            .or_else(|| Some(Condition::Not(Box::new(read(&self.ignored_if)?))))?;

        let flags = condition.flags();
        let is_possible = |set: &[&str]| self.is_possible(&flags, set);
        if !condition.can_hold(is_possible) {
            return Some(IN_NO_BUILD.to_owned());
        }

        let is_given = |flag: &str| {
            self.always_set.has(flag)
                || self.built_in.has(flag)
                || self.exclusive.iter().any(|list| list.has(flag))
                || self.is_set_by_script(cx, source, flag)
        };
        let unset: Vec<_> = flags.iter().filter(|it| !is_given(it)).collect();
        let first = unset.first()?;
        let is_run = |set: &[&str]| is_possible(set) && !unset.iter().any(|it| set.contains(it));
        (!condition.can_hold(is_run))
            .then(|| format!("no manifest, script or CI job sets `{first}`"))
    }

    /// Whether a build may have just `set` of a condition's `flags`.
    fn is_possible(&self, flags: &[&str], set: &[&str]) -> bool {
        let mut always = flags.iter().filter(|it| self.always_set.has(it));
        let clashes = |list: &Names| set.iter().filter(|it| list.has(it)).count() > 1;
        always.all(|it| set.contains(it)) && !self.exclusive.iter().any(clashes)
    }

    fn is_set_by_script(&self, cx: &Context<'_>, source: &Source, flag: &str) -> bool {
        let name = flag.rsplit('=').next().unwrap_or(flag);
        let is_runnable = |path: &str| {
            let classes = [PathClass::Ci, PathClass::Build];
            classes.iter().any(|class| cx.policy.is(*class, path))
                || SCRIPTS.iter().any(|end| path.ends_with(end))
        };
        let sets_it = |line: &str| {
            // A comment, a title or the flag's own declaration sets nothing.
            let line = line.trim_start_matches([' ', '\t', '-']);
            let declares = line.split(['=', ':']).next().map(str::trim) == Some(name);
            let is_idle = declares || line.starts_with('#') || line.starts_with("name:");
            !is_idle
                && (whole_words(line, name, true).next().is_some()
                    || (name != flag && self.sets_all.is_in(line)))
        };
        is_in_head(
            cx,
            &|path| path != source.path && is_runnable(path),
            |text| text.lines().any(sets_it),
        )
    }

    fn unmet_at_run_time(&self, cx: &Context<'_>, code: Code<'_>, skip: &Skip) -> Option<String> {
        let (node, skips_if) = decider(code, skip)?;
        if let Some(reason) = skips_if.and_then(|value| self.always_is(cx, code, node, value)) {
            return Some(reason);
        }

        let text = Some(with_values(code, node)).filter(|_| skips_if != Some(false))?;
        if self.always_skips.is_in(&text) {
            return Some(ON_EVERY_SYSTEM.to_owned());
        }
        if self.skips_every_version(cx, code, &text) {
            return Some("its condition holds on every version that the project allows".to_owned());
        }
        self.unset(cx, code, &text[self.needs_variable.find_in(&text).next()?])
    }

    fn skips_every_version(&self, cx: &Context<'_>, code: Code<'_>, skip: &str) -> bool {
        let version =
            |pattern: &Pattern, text: &str| text[pattern.find_in(text).next()?].parse::<u32>().ok();
        let is_manifest = |path: &str| {
            cx.policy.is(PathClass::Build, path)
                && paths::is_within(&code.source.path, paths::parent(path))
        };
        version(&self.skips_from_version, skip).is_some_and(|from| {
            is_in_head(cx, &is_manifest, |text| {
                version(&self.least_version, text) >= Some(from)
            })
        })
    }

    /// Why `condition` always has the `value` on which a test is skipped, if it does.
    fn always_is<'a>(
        &self,
        cx: &Context<'_>,
        code: Code<'a>,
        condition: Node<'a>,
        value: bool,
    ) -> Option<String> {
        let text = with_values(code, condition);
        let build = self
            .asks_build
            .find_in(&text)
            .next()
            .and_then(|it| Condition::parse(&text[it]));
        if !value && build.is_some_and(|it| !it.can_hold(|set| self.is_possible(&it.flags(), set)))
        {
            return Some(IN_NO_BUILD.to_owned());
        }
        let outcome = fixed_conditions::outcome(self, &text).filter(|it| it.holds == value)?;
        match outcome.variable {
            Some(variable) => self.unset(cx, code, variable),
            None => Some(ON_EVERY_SYSTEM.to_owned()),
        }
    }

    /// Why nothing sets `variable`, if nothing does.
    fn unset(&self, cx: &Context<'_>, code: Code<'_>, variable: &str) -> Option<String> {
        let mut symbols = self.target_symbols.iter();
        if let Some((_, target)) = symbols.find(|(names, _)| names.has(variable)) {
            let is_manifest = |path: &str| {
                cx.policy.is(PathClass::Build, path)
                    && paths::is_within(&code.source.path, paths::parent(path))
            };
            let is_unbuilt = is_in_head(cx, &is_manifest, |_| true)
                && !is_in_head(cx, &is_manifest, |text| target.is_in(text));
            return is_unbuilt.then(|| format!("no target of its project defines `{variable}`"));
        }

        // The tests that the change itself skips are no evidence for each other.
        let may_set_it = |path: &str| {
            path != code.source.path
                && !(cx.policy.is(PathClass::Test, path) && cx.change.file(path).is_some())
                && !cx.policy.is(PathClass::Asset, path)
        };
        let is_known = self.usual_variables.has(variable)
            || is_in_head(cx, &may_set_it, |text| has_word(text, variable));
        (!is_known)
            .then(|| format!("it needs `{variable}`, which nothing else in the repository names"))
    }
}

/// How the names of files end that may pass a flag to a build, besides manifests and CI files.
const SCRIPTS: [&str; 10] = [
    ".sh",
    ".bash",
    ".ps1",
    ".bat",
    ".mk",
    ".toml",
    "akefile",
    "ustfile",
    "Taskfile.yml",
    "build.rs",
];

/// The one condition that decides the skip and the value on which it applies, or with none, the mark or call itself.
fn decider<'a>(code: Code<'a>, skip: &Skip) -> Option<(Node<'a>, Option<bool>)> {
    let node = code.source.tree().smallest_containing(&skip.span);

    // A modifier such as `runIf` has its condition after it.
    let call = node
        .ancestors()
        .take(3)
        .find(|it| it.end() > node.end())
        .filter(|it| {
            node.role() == Role::Name
                && it.role() == Role::Link
                && it.text()[node.end() - it.start()..].starts_with('(')
        });
    let node = call.unwrap_or(node);
    let branch = code.syntax.then_branch(node).unwrap_or(node);
    let around = branch.ancestors();
    let guards: Vec<_> = around
        .filter_map(|it| code.syntax.condition_of(it))
        .collect();
    match guards[..] {
        [] => Some((node, value_that_skips(code, node))),
        [(condition, value)] => Some((condition.unwrapped(), Some(value))),
        _ => None,
    }
}

/// The `if` of `condition` either leaves a test early, or holds whole tests.
fn value_that_skips<'a>(code: Code<'a>, condition: Node<'a>) -> Option<bool> {
    let mut outers = condition.ancestors().skip(1).take(2);
    let choice = outers.find(|it| code.nodes.ifs.has(*it))?;
    let is_in_test = choice.ancestors().any(|it| it.role() == Role::Function);
    match code.condition_to_leave(choice) {
        Some(_) if is_in_test => Some(true),
        _ => code
            .nodes
            .fields
            .alternative
            .of(choice)
            .is_none()
            .then_some(false),
    }
}

/// The code of `node`, with the values of the file's constants in the place of their names.
fn with_values<'a>(code: Code<'a>, node: Node<'a>) -> String {
    // A mark may be written in a comment.
    if node.role() == Role::Comment {
        return node.text().to_owned();
    }
    let mut text = plain(node);
    for name in node.descendants().filter(|it| it.role() == Role::Name) {
        let bindings = code.root().descendants();
        let bindings = bindings.filter_map(|it| code.syntax.binding(it));
        let values: Vec<_> = bindings.filter(|it| it.0.text() == name.text()).collect();
        let place = whole_words(&text, name.text(), false).next();
        if let (Some(place), [(_, value)]) = (place, &values[..]) {
            text.replace_range(place, &plain(*value));
        }
    }
    text
}

/// Whether one of head's files at a `wanted` path has text that `fits`.
pub(super) fn is_in_head(
    cx: &Context<'_>,
    wanted: &dyn Fn(&str) -> bool,
    fits: impl Fn(&str) -> bool,
) -> bool {
    let head = &cx.change.head;
    let has_it = |path: &str| {
        wanted(path)
            && head.size(path).is_some_and(|it| it <= LIMITS.parse_bytes)
            && head.source(path).is_some_and(|it| fits(it.text()))
    };
    head.without_faults(|| head.find("", &has_it).is_some())
}
