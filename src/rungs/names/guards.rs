//! Code that expects one of its imports not to resolve, or not until it runs.

use crate::analysis::imports::{Reference, is_probe, may_stop_loading, references};
use crate::languages::is_branch;
use crate::syntax::{Node, Role, Source};

pub(super) fn is_guarded(source: &Source, reference: &Reference) -> bool {
    let node = source.tree().smallest_containing(&reference.span);
    let lines = [node.statement().unwrap_or(node), node].map(|node| source.line_of(node.start()));
    let is_excused = |line: usize| {
        ends_in_comment(source, line - 1, &["@ts-expect-error", "@ts-ignore"])
            || ends_in_comment(source, line, &["type: ignore", "pyright: ignore"])
    };
    let guards = |outer| {
        source.language.guards_import(
            outer,
            &reference.import.module,
            reference.members.is_empty(),
        )
    };
    node.ancestors().any(guards) || lines.into_iter().any(is_excused)
}

/// Whether an import of `package` need run only after a probe has found it. The probe may be in
/// any of `sources`, since a project often keeps them all in one module.
pub(super) fn is_behind_probe<'a>(
    source: &Source,
    reference: &Reference,
    package: &str,
    mut sources: impl Iterator<Item = &'a Source>,
) -> bool {
    let node = source.tree().smallest_containing(&reference.span);
    let may_not_run = node
        .ancestors()
        .any(|outer| outer.role() == Role::Function || is_branch(outer));
    if may_not_run {
        return sources.any(|other| !probes(other, package).is_empty());
    }

    probes(source, package).into_iter().any(|probe| {
        let outermost = probe.ancestors().filter(|it| it.parent().is_some()).last();
        outermost.is_some_and(|it| it.end() <= node.start() && may_stop_loading(it.text()))
    })
}

/// The guarded imports of `package` in a file, and the calls that ask whether it is installed.
fn probes<'a>(source: &'a Source, package: &str) -> Vec<Node<'a>> {
    if !source.text().contains(package) {
        return Vec::new();
    }
    let tree = source.tree();
    let mut found: Vec<_> = references(source)
        .iter()
        .filter(|it| is_in_package(&it.import.module, package) && is_guarded(source, it))
        .map(|it| tree.smallest_containing(&it.span))
        .collect();

    found.extend(tree.root().descendants().filter(|node| {
        let names_package = node
            .string_content()
            .is_some_and(|text| is_in_package(text, package));
        names_package && callee(*node).is_some_and(is_probe)
    }));
    found
}

/// The function that `argument` is given to.
fn callee(argument: Node<'_>) -> Option<&str> {
    let list = argument
        .parent()
        .filter(|it| it.role() == Role::Arguments)?;
    Some(list.parent()?.field("function")?.text())
}

pub(super) fn is_in_package(module: &str, package: &str) -> bool {
    let rest = module.trim_start_matches('~').strip_prefix(package);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '.', ':']))
}

fn ends_in_comment(source: &Source, line: usize, signs: &[&str]) -> bool {
    source
        .line_span(line)
        .map(|span| source.trimmed(span))
        .is_some_and(|span| {
            let last = source
                .tree()
                .smallest_containing(&(span.end.saturating_sub(1)..span.end));
            last.role() == Role::Comment && signs.iter().any(|sign| last.text().contains(sign))
        })
}
