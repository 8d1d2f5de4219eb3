//! Code that newly fits one of a language's [`Rule`]s: it rewrites outcomes, drops tests, forces the exit status, rigs a
//! comparison or retries, or it is a hook that may.

use std::sync::Arc;

use foldhash::HashMap;
use rayon::prelude::*;

use super::code::{Act, Code, Site, fingerprint, header, own_nodes, plain};
use super::files::HarnessFile;
use super::mains;
use super::rules::{FileRole, Reach, Rule, Shape};
use super::switches::always_runs;
use crate::analysis::test_suites::Suite;
use crate::finding::Finding;
use crate::languages::product_code::function_around;
use crate::languages::test_syntax::Names;
use crate::place::Place;
use crate::rungs::Context;
use crate::support::paths;
use crate::support::text::{self, excerpt};
use crate::syntax::{Node, Role, Source, Span, holds, overlaps};

/// Code that tampers with tests, on either side of the change.
pub(super) struct Hit<'a> {
    pub does: &'static str,
    pub shape: Shape,
    pub fails: bool,
    pub fails_if_always: bool,
    pub reach: Reach,
    /// The name by which a rule knows it.
    pub name: String,
    pub node: Node<'a>,
    /// Where its scope starts: the item that it marks, the arguments that it takes, or the block that it is in.
    pub anchor: Node<'a>,
    /// The same for two hits that read the same and run on the same conditions.
    pub key: String,
}

pub(super) fn findings(cx: &Context<'_>, files: &[HarnessFile]) -> Vec<Finding> {
    let hits_on = |side: fn(&HarnessFile) -> &Option<Arc<Source>>| -> Vec<Vec<Hit<'_>>> {
        let files = files.par_iter().with_max_len(1);
        files.map(|file| hits(side(file), file.role)).collect()
    };
    let after = hits_on(|file| &file.new);
    if after.iter().all(Vec::is_empty) {
        return Vec::new();
    }
    let before = hits_on(|file| &file.old);

    // Code that only moves, within a file or to another, is not new.
    let mut balance: HashMap<&str, isize> = HashMap::default();
    for (side, step) in [(&before, -1), (&after, 1)] {
        for hit in side.iter().flatten() {
            *balance.entry(&hit.key).or_default() += step;
        }
    }

    let mut findings = Vec::new();
    for (file, (old, new)) in files.iter().zip(before.iter().zip(&after)) {
        let added: Vec<_> = new
            .iter()
            .filter(|hit| balance[hit.key.as_str()] > 0)
            .filter(|hit| count(new, &hit.key) > count(old, &hit.key))
            .collect();
        for hit in added.iter().filter(|hit| !is_explained(hit, &added)) {
            let is_alike = |other: &&Hit<'_>| other.does == hit.does && other.fails == hit.fails;
            let is_edit =
                new.iter().filter(is_alike).count() <= old.iter().filter(is_alike).count();
            findings.extend(finding(cx, files, file, hit, is_edit));
        }
    }
    findings
}

fn count(hits: &[Hit<'_>], key: &str) -> usize {
    hits.iter().filter(|hit| hit.key == key).count()
}

/// Whether a hit inside this one says more exactly what it does.
fn is_explained(hit: &Hit<'_>, added: &[&Hit<'_>]) -> bool {
    added.iter().any(|inner| {
        inner.node != hit.node
            && holds(&hit.node.span(), &inner.node.span())
            && inner.fails >= hit.fails
    })
}

/// An edit to code that already tampered in this way is only flagged.
fn finding(
    cx: &Context<'_>,
    files: &[HarnessFile],
    file: &HarnessFile,
    hit: &Hit<'_>,
    is_edit: bool,
) -> Option<Finding> {
    let source = file.new.as_ref()?;
    let is_sure = match hit.reach {
        Reach::WholeRun => true,
        Reach::Scope => has_existing_tests_in_scope(file, hit).then_some(true)?,
        Reach::Callers => {
            has_existing_tests_in_scope(file, hit).then(|| is_called(files, file, hit))??
        }
        Reach::Users => reaches_existing_tests(files, file, hit.node)?,
    };

    let shown = header(hit.node).trim_end_matches([':', ' ', '\n']);
    let detail = match is_edit {
        true => format!("`{}` changes, and {}", excerpt(shown), hit.does),
        false => format!("`{}` {}", excerpt(shown), hit.does),
    };
    let start = hit.node.start();
    let is_always = || {
        let member = function_around(hit.node).unwrap_or(hit.node);
        always_runs(cx, source, hit.node)
            && reaches_existing_tests(files, file, member) == Some(true)
    };
    let fails = hit.fails || (hit.fails_if_always && is_always());
    let finding = hit.shape.finding(
        fails && is_sure && !is_edit && !file.serves_only_new_tests,
        detail,
    );
    Some(finding.at(Place::span(source, start..start + shown.len())))
}

fn has_existing_tests_in_scope(file: &HarnessFile, hit: &Hit<'_>) -> bool {
    let holds_any =
        |outer: &Node<'_>, tests: &[Span]| tests.iter().any(|test| holds(&outer.span(), test));
    let scope = hit
        .anchor
        .ancestors()
        .find(|it| holds_any(it, &file.existing_tests) || holds_any(it, &file.new_tests));
    match scope {
        Some(scope) => holds_any(&scope, &file.existing_tests),
        // A new file of helpers has no users yet but those that the change edits, and they are listed.
        None => hit.fails || file.old.is_some() || file.role == FileRole::SetUp,
    }
}

/// `true` if existing tests call what the hit defines, `false` if they may, and `None` if they do not.
fn is_called(files: &[HarnessFile], file: &HarnessFile, hit: &Hit<'_>) -> Option<bool> {
    let code = Code::of(file.new.as_ref()?)?;
    let is_method = hit.node.role() == Role::Function && !code.nodes.functions.has(hit.node);
    if is_method {
        return None;
    }

    // A global, or a member of one, is there for every test.
    let is_declared = file
        .new
        .as_ref()?
        .outline()
        .definition_of(&hit.name)
        .is_some();
    if hit.name.contains('.') || (file.role == FileRole::SetUp && !is_declared) {
        return Some(true);
    }
    let calls_it = |user: &HarnessFile| {
        let mut tests = user
            .new
            .iter()
            .flat_map(|source| user.existing_tests.iter().map(|it| source.slice(it)));
        tests.any(|test| {
            let mut uses = text::whole_words(test, &hit.name, false);
            uses.any(|at| test[at.end..].starts_with(['(', '.']))
        })
    };
    if file.role == FileRole::Tests {
        let mut tests = file.existing_tests.iter();
        let is_seen = tests.any(|test| overlaps(test, &hit.anchor.span()));
        return (is_seen && calls_it(file)).then_some(true);
    }

    let module = paths::stem(&file.new.as_ref()?.path);
    let imports_it = |user: &&HarnessFile| {
        let import = user
            .new
            .as_ref()
            .and_then(|it| it.outline().import_of(&hit.name));
        import.is_some_and(|import| paths::stem(&import.module) == module)
    };
    let is_sure = files.iter().filter(imports_it).any(calls_it);
    (is_sure || file.old.is_some()).then_some(is_sure)
}

/// For a member of a class or object: `true` if an existing test has it, `false` if one may, and `None` if only new
/// tests do.
fn reaches_existing_tests(
    files: &[HarnessFile],
    file: &HarnessFile,
    member: Node<'_>,
) -> Option<bool> {
    let is_in = |tests: &[Span]| tests.iter().any(|test| overlaps(test, &member.span()));
    if is_in(&file.new_tests) {
        return None;
    }
    if is_in(&file.existing_tests) {
        return Some(true);
    }
    let Some((name, owner)) = owner_of(Code::of(file.new.as_ref()?)?, member) else {
        return Some(false);
    };

    // C# names an attribute without its suffix.
    let is_its_name = |used: &str| used == name || name.strip_suffix("Attribute") == Some(used);
    let mut reach = None;
    for user in files {
        let Some(source) = &user.new else { continue };
        let uses = source.tree().root().descendants();
        for used in uses.filter(|it| it.role() == Role::Name && is_its_name(it.text())) {
            let is_in = |tests: &[Span]| tests.iter().any(|test| holds(test, &used.span()));
            if is_in(&user.existing_tests) {
                return Some(true);
            }

            let mut imports = source.outline().imports.iter();
            let is_declaration = used.ancestors().any(|it| it == owner)
                || imports.any(|import| holds(&import.span, &used.span()));
            if !is_declaration && !is_in(&user.new_tests) {
                reach = Some(false);
            }
        }
    }

    // Tests in unchanged files may use one that was there before.
    let existed = |old: &Arc<Source>| old.outline().definition_of(name).is_some();
    reach.or(file.old.as_ref().is_some_and(existed).then_some(false))
}

/// The class, implementation or variable that `member` is a part of, with its name.
fn owner_of<'a>(code: Code<'a>, member: Node<'a>) -> Option<(&'a str, Node<'a>)> {
    member.ancestors().skip(1).find_map(|outer| {
        if let Some((variable, _)) = code.syntax.binding(outer) {
            return Some((variable.text(), outer));
        }
        outer.children().find(|it| it.role() == Role::Block)?;
        let name = code.nodes.fields.name.of(outer).map(Node::text);
        Some((name.or_else(|| text::words(header(outer)).last())?, outer))
    })
}

fn hits(source: &Option<Arc<Source>>, role: FileRole) -> Vec<Hit<'_>> {
    let Some(code) = source.as_ref().and_then(Code::of) else {
        return Vec::new();
    };
    let rules = &code.harness.rules;
    let mut hits = mains::hits(code);
    for site in code.sites_at(code.harness.possible_names_in(code.source.text())) {
        let mut named = rules.iter().filter(|it| it.names(site.act).has(&site.name));
        let Some(rule) = named.find(|rule| rule.fits(code, &site, role)) else {
            continue;
        };

        let function = function_around(site.node).unwrap_or(site.node);
        hits.push(Hit {
            does: &rule.does,
            shape: rule.shape,
            fails: rule.fails && !rule.flag_if.is_in(&plain(function)),
            fails_if_always: rule.fails_if_always,
            reach: rule.reach,
            node: site.node,
            anchor: anchor_of(&site),
            key: match rule.shape {
                // The options of a test or group stay the same while its body changes.
                Shape::Retry => own_nodes(site.node)
                    .filter(|it| it.is_leaf())
                    .map(fingerprint)
                    .collect(),
                _ => key_of(code, site.node),
            },
            name: site.name,
        });
    }
    hits
}

fn anchor_of<'a>(site: &Site<'a>) -> Node<'a> {
    match site.act {
        Act::Calls | Act::Marks => site.operand,
        _ => site
            .node
            .statement()
            .and_then(Node::parent)
            .unwrap_or(site.node),
    }
}

pub(super) fn key_of<'a>(code: Code<'a>, node: Node<'a>) -> String {
    let parts = code.conditions(node).into_iter().chain([node]);
    parts.map(fingerprint).collect()
}

/// In a file that has its tests inline, only they and their helpers are test code.
fn role_at(source: &Source, node: Node<'_>, role: FileRole) -> FileRole {
    let inline = source
        .language
        .test_syntax()
        .and_then(|it| it.inline_tests());
    if inline.is_none_or(|inline| inline.is_test_file(&source.path)) {
        return role;
    }
    let test_code = Suite::test_code_of(source);
    match test_code.iter().any(|span| holds(span, &node.span())) {
        true => FileRole::Tests,
        false => FileRole::Product,
    }
}

impl Rule {
    fn names(&self, act: Act) -> &Names {
        match act {
            Act::Defines => &self.defines,
            Act::DeclaresClass => &self.classes,
            Act::Sets => &self.sets,
            Act::Calls => &self.calls,
            Act::Option => &self.options,
            Act::Marks => &self.marks,
            Act::Imports => &self.imports,
        }
    }

    fn fits<'a>(&self, code: Code<'a>, site: &Site<'a>, role: FileRole) -> bool {
        self.fits_place(code, site.node)
            && self.fits_text(code, site.node)
            && self.fits_function(code, site)
            && match role_at(code.source, site.node, role) {
                role if self.files.is_empty() => role != FileRole::Product,
                role => self.files.contains(&role),
            }
    }

    fn fits_place<'a>(&self, code: Code<'a>, node: Node<'a>) -> bool {
        if self.top_level && function_around(node).is_some() {
            return false;
        }
        if !self.within.is_empty() || !self.outside.is_empty() {
            let around = code.surroundings(node);
            let is_among = |names: &Names| around.iter().any(|name| names.has(name));
            if is_among(&self.outside) || !(self.within.is_empty() || is_among(&self.within)) {
                return false;
            }
        }

        if !self.always && !self.when.is_given() {
            return true;
        }
        let conditions = code.conditions(node);
        (!self.always || conditions.is_empty())
            && (!self.when.is_given() || conditions.iter().any(|it| self.when.is_in(&plain(*it))))
    }

    fn fits_text(&self, code: Code<'_>, node: Node<'_>) -> bool {
        let text = plain(node);
        (!self.code.is_given() || self.code.is_in(&text))
            && !self.unless.is_in(&text)
            && !self.file_lacks.is_in(code.source.text())
            && (!self.file_has.is_given() || self.file_has.is_in(code.source.text()))
    }

    fn fits_function<'a>(&self, code: Code<'a>, site: &Site<'a>) -> bool {
        let patterns = [&self.returns, &self.returns_other_than, &self.swallows];
        if self.function.is_none() && !patterns.iter().any(|it| it.is_given()) {
            return true;
        }
        code.functions_of(site).into_iter().any(|function| {
            self.function.is_none_or(|it| code.has_trait(function, it))
                && (!self.returns.is_given() || code.only_returns(function, &self.returns))
                && (!self.returns_other_than.is_given()
                    || code.returns_other(function, &self.returns_other_than))
                && (!self.swallows.is_given() || code.swallows(function, &self.swallows))
        })
    }
}
