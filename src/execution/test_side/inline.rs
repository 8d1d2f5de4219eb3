//! Tests that share a file with the product: test modules, and examples in documentation.

use crate::change::Snapshot;
use crate::syntax::{Language, Part, Source, overlaps, with_tests_of};

/// The text of `host`, with the tests and examples of `donor` in place of its own. `None` if that changes nothing.
pub fn spliced(host: &Source, donor: &Source) -> Option<String> {
    let examples: Vec<_> = (donor.language.doctests(donor).iter())
        .filter_map(|example| donor.line_span(example.line))
        .collect();
    if examples.is_empty() && !may_have_tests(host) && !may_have_tests(donor) {
        return None;
    }

    let mut given = donor.language.test_parts(donor)?;
    given.retain_docs(&|docs| examples.iter().any(|line| overlaps(docs, line)));
    let own = host.language.test_parts(host)?;
    let text = with_tests_of((host.text(), &own), (donor.text(), &given));
    (text != host.text()).then_some(text)
}

/// A file without its test items.
pub(super) fn product(source: &Source) -> Source {
    let text = spliced(source, &Source::new(&source.path, ""));
    Source::new(&source.path, text.as_deref().unwrap_or(source.text()))
}

/// The text of each of a file's test items.
pub(super) fn items(source: &Source) -> Vec<&str> {
    let parts = may_have_tests(source).then(|| source.language.test_parts(source));
    let spans = parts.flatten().as_ref().map(Part::tests);
    (spans.unwrap_or_default().iter())
        .map(|span| source.slice(span))
        .collect()
}

/// Whether the file at `path` is built only because a test item declares it, or declares a file that does.
pub(super) fn is_declared_for_tests(tree: &Snapshot, path: &str) -> bool {
    let syntax = Language::of(path).test_syntax();
    let Some(modules) = syntax.and_then(|syntax| syntax.modules()) else {
        return false;
    };
    let parents = modules.parents_of(path);
    let mut declaring = (parents.iter().filter(|parent| *parent != path))
        .filter_map(|parent| tree.source(parent))
        .filter(|parent| modules.declares(parent, path));
    declaring.any(|parent| {
        let is_nearer_the_root = parent.path.matches('/').count() < path.matches('/').count();
        !modules.declares(&product(&parent), path)
            || (is_nearer_the_root && is_declared_for_tests(tree, &parent.path))
    })
}

/// This needs no parse.
fn may_have_tests(source: &Source) -> bool {
    let text = source.text();
    source.language.traits().has_inline_tests && (text.contains("test") || text.contains("assert"))
}
