//! The imports that a change adds, and the members that it starts to use on them.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::sides::{Edit, Sides};
use crate::claim::Row;
use crate::finding::{Finding, Verdict};
use crate::modules::{Answer, Missing, Reference, references};
use crate::paths;
use crate::place::Place;
use crate::policy::vocabulary::Footprint;
use crate::syntax::{Imported, Language, Node, Role, Source, overlaps, words};

/// A new reference that does not resolve.
struct Fault {
    source: Arc<Source>,
    reference: Reference,
    missing: Missing,
    /// Whether it resolves in head, and is missing only in base.
    is_early: bool,
}

pub(super) fn check(sides: &Sides<'_>) -> Vec<Finding> {
    let mut faults: Vec<_> = sides.edits.par_iter().flat_map_iter(|edit| faults(sides, edit)).collect();
    let mut known = BTreeMap::new();
    faults.retain(|fault| {
        let key = (fault.missing.clone(), fault.source.language as u8);
        !*known.entry(key).or_insert_with(|| is_known(sides, fault))
    });
    faults.iter().map(|fault| finding(sides, fault)).collect()
}

fn faults(sides: &Sides<'_>, edit: &Edit) -> Vec<Fault> {
    let source = &edit.head;
    let mut new = references(source);
    new.retain(|reference| !source.tree().errors().iter().any(|error| overlaps(error, &reference.span)));
    let old = edit.base.as_deref().filter(|_| !new.is_empty()).map(references).unwrap_or_default();
    let old: BTreeMap<_, _> = old.iter().map(|reference| (reference.key(), reference)).collect();
    // A move can break an import that it does not edit, if that import worked before.
    let is_introduced = |reference: &&Reference| match (old.get(&reference.key()), &edit.base) {
        (Some(before), Some(base)) => edit.is_moved() && sides.base.follow(base, before).missing().is_none(),
        _ => true,
    };
    let fault = |reference: &Reference| {
        let answer = sides.head.follow(source, reference);
        let missing = answer.missing().cloned().or_else(|| missing_in_base(sides, source, reference, &answer))?;
        Some(Fault {
            source: source.clone(),
            reference: reference.clone(),
            missing,
            is_early: answer.missing().is_none(),
        })
    };
    let mut faults: Vec<_> = new.iter().filter(is_introduced).filter_map(fault).collect();
    // One finding a missing thing, and it is that of a use which nothing guards, if there is one.
    faults.sort_by_cached_key(|fault| is_guarded(source, &fault.reference));
    let mut seen = HashSet::new();
    faults.retain(|fault| seen.insert(fault.missing.clone()));
    faults.sort_by_key(|fault| fault.reference.span.start);
    faults
}

/// What a sweep uses before it is committed. `answer` is what head makes of the reference.
fn missing_in_base(sides: &Sides<'_>, source: &Source, reference: &Reference, answer: &Answer) -> Option<Missing> {
    let rows = &sides.cx.claim.rows;
    let missing = (!rows.is_empty()).then(|| sides.base.follow(source, reference))?.missing()?.clone();
    let target = match answer {
        Answer::Module(files) => files.first().map(String::as_str),
        Answer::Defined(source, _) => Some(source.path.as_str()),
        _ => None,
    };
    let is_own_work = |row: &Row| match (row.footprint, &missing) {
        (Footprint::Extract | Footprint::Constant, Missing::Package(_)) => target.is_some(),
        (Footprint::Extract | Footprint::Constant, _) => true,
        (Footprint::Rename, _) => {
            let is_moved = |path: &str| !sides.cx.change.base.exists(path);
            let is_new_name = |(_, new): &(String, String)| new.contains(needle(&missing));
            is_moved(&source.path) || target.is_some_and(is_moved) || row.renames.iter().any(is_new_name)
        }
        _ => false,
    };
    (!rows.iter().any(is_own_work)).then_some(missing)
}

/// A text that every reference to the missing thing spells.
fn needle(missing: &Missing) -> &str {
    match missing {
        Missing::Package(name) | Missing::Name { name, .. } => name.trim_start_matches("./"),
        Missing::File(path) => paths::stem(path),
    }
}

/// Whether base already imports the package, or already uses the file or name and lacks it too.
/// Then something that cannot be seen from here supplies it.
fn is_known(sides: &Sides<'_>, fault: &Fault) -> bool {
    let needle = needle(&fault.missing);
    let is_same = |source: &Source, reference: &Reference| {
        let answer = sides.base.follow(source, reference);
        let is_external = matches!(answer, Answer::Assumed | Answer::Missing(Missing::Package(_)));
        match &fault.missing {
            Missing::Package(name) => is_external && is_of_package(reference, name),
            missing => answer.missing() == Some(missing),
        }
    };
    sides.has_precedent(&fault.source.path, needle, |source| {
        let mentions = |it: &&Reference| it.import.module.contains(needle) || source.slice(&it.span).contains(needle);
        references(source).iter().filter(mentions).any(|reference| is_same(source, reference))
    })
}

fn is_of_package(reference: &Reference, package: &str) -> bool {
    let import = &reference.import;
    match (import.module.trim_start_matches('~').strip_prefix(package), &import.imported) {
        (Some(rest), _) => rest.is_empty() || rest.starts_with(['/', '.', ':']),
        (None, Imported::Name(name)) => import.module.is_empty() && name == package,
        _ => false,
    }
}

/// Whether the code around a reference expects that it may not resolve.
fn is_guarded(source: &Source, reference: &Reference) -> bool {
    let is_import = reference.members.is_empty();
    let guards = |node: Node<'_>| {
        let header = || node.text().lines().next().unwrap_or_default();
        let mentions = |text: &str, signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        match (node.kind(), source.language) {
            ("try_statement", Language::Java) => false,
            ("try_statement", _) => is_import || node.text().contains("AttributeError"),
            ("with_statement", _) => mentions(header(), &["ImportError", "ModuleNotFoundError", "AttributeError"]),
            ("if_statement", Language::Python) => {
                mentions(header(), &["sys.version", "sys.platform", "os.name", "find_spec"])
            }
            ("call_expression", _) => {
                node.field("function").is_some_and(|it| is_import && it.text().ends_with(".catch"))
            }
            _ => false,
        }
    };
    let tree = source.tree();
    let statement = tree.covering(&reference.span).statement().map_or(reference.span.start, Node::start);
    let lines = [statement, reference.span.start].map(|offset| source.line_of(offset));
    let says = |line: usize, signs: &[&str]| {
        let Some(span) = source.line_span(line).map(|span| source.trimmed(span)) else { return false };
        let last = tree.covering(&(span.end.saturating_sub(1)..span.end));
        last.role() == Role::Comment && signs.iter().any(|sign| last.text().contains(sign))
    };
    let is_excused = |line: usize| {
        says(line - 1, &["@ts-expect-error", "@ts-ignore"]) || says(line, &["type: ignore", "pyright: ignore"])
    };
    tree.covering(&reference.span).lineage().any(guards) || lines.into_iter().any(is_excused)
}

fn finding(sides: &Sides<'_>, fault: &Fault) -> Finding {
    let Fault { source, reference, missing, .. } = fault;
    let finding = if fault.is_early {
        let what = match missing {
            Missing::Package(name) => format!("the package `{name}`"),
            Missing::File(_) => format!("the module `{}`", reference.import.module),
            Missing::Name { name, module } => format!("`{name}` of {module}"),
        };
        Finding::fail("not-in-base", format!("{what} comes with this change, and a sweep uses only what base has"))
            .help("Commit the definition first, then the sweep.")
            .at(Place::span(source, reference.span.clone()))
    } else {
        unresolved(sides, source, reference, missing)
    };
    if sides.cx.claim.claims_rows() || !is_guarded(source, reference) {
        return finding;
    }
    Finding { verdict: Verdict::Flagged, detail: format!("{}; the code allows for that", finding.detail), ..finding }
}

/// The failure for a reference that head cannot resolve.
pub(super) fn unresolved(sides: &Sides<'_>, source: &Source, reference: &Reference, missing: &Missing) -> Finding {
    let finding = match missing {
        Missing::Package(name) => Finding::fail("package", format!("`{name}` is in no manifest, and is not built in"))
            .help("Correct the name, or check that the package is real and declare it."),
        Missing::File(path) => {
            let siblings = sides.cx.change.head.list(paths::parent(path));
            let detail = format!("the import resolves to no file: nothing is at {path}");
            let near = suggestion(paths::stem(path), siblings.iter().map(|sibling| paths::stem(sibling)));
            Finding::fail("path", detail)
                .help(near.unwrap_or_else(|| "Correct the path, or add the file to the commit.".to_owned()))
        }
        Missing::Name { name, module } => {
            let in_folder =
                sides.cx.change.head.list(module).into_iter().filter(|it| Language::of(it) == source.language);
            let files: Vec<_> = in_folder.chain([module.clone()]).filter_map(|path| sides.head.read(&path)).collect();
            let names = files.iter().flat_map(|file| &file.outline().definitions).filter(|it| it.exported);
            let near = suggestion(name, names.map(|definition| definition.name.as_str()));
            let module = if module.is_empty() { "the root package" } else { module };
            Finding::fail("name", format!("{module} does not export `{name}`"))
                .help(near.unwrap_or_else(|| "Correct the name, or define and export it.".to_owned()))
        }
    };
    finding.at(Place::span(source, reference.span.clone()))
}

/// "Did you mean", if a candidate is close enough to be worth naming.
pub(super) fn suggestion<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let near = words::nearest(name, candidates.into_iter().filter(|candidate| *candidate != name))?;
    (strsim::jaro_winkler(name, near) > 0.8).then(|| format!("Did you mean `{near}`?"))
}
