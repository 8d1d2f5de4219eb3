//! What a new import or definition pushes out of its place. Those are compared as sets, so no other
//! step sees where they stand.

use crate::finding::Finding;
use crate::languages::common::prologue::{self, Opener};
use crate::place::Place;
use crate::support::text::excerpt;
use crate::syntax::{Import, Node, Source};

/// The directives, docstrings and their like that code now comes before.
pub(super) fn displaced(base: &Source, head: &Source) -> Vec<Finding> {
    let mut late: Vec<_> = prologue::openers(head)
        .into_iter()
        .filter(|opener| !opener.leads)
        .collect();
    if late.is_empty() {
        return Vec::new();
    }

    // One that had no effect in base has lost none.
    for Opener { node, .. } in prologue::openers(base)
        .into_iter()
        .filter(|opener| !opener.leads)
    {
        if let Some(same) = late
            .iter()
            .rposition(|opener| opener.node.text() == node.text())
        {
            late.remove(same);
        }
    }
    // A string or a comment that the sweep reworded is another text, and was no opener before either.
    let is_import = |node: Node<'_>| {
        head.outline()
            .imports
            .iter()
            .any(|import| import.statement == node.id())
    };
    late.retain(|opener| is_import(opener.node) || base.text().contains(opener.node.text()));

    let finding = |Opener { node, .. }: Opener<'_>| {
        Finding::fail(
            "prologue",
            format!(
                "`{}` has to come first, and now follows code",
                excerpt(node.text())
            ),
        )
        .at(Place::span(head, node.span()))
        .help("Move the code above it to below it.")
    };
    late.into_iter().map(finding).collect()
}

/// Fails a new import statement that comes between an item and its attribute or pragma. One that
/// takes the place of a `removed` import may take over what stood above that.
pub(super) fn separated(
    base: &Source,
    head: &Source,
    new: &Import,
    removed: &[&Import],
) -> Option<Finding> {
    let statement = head.tree().node(new.statement);
    let above = statement
        .prev_sibling()
        .filter(|node| prologue::is_about_next(*node))?;

    let had_it = |old: &&Import| {
        base.tree()
            .node(old.statement)
            .prev_sibling()
            .is_some_and(|it| it.text() == above.text())
    };
    if removed.iter().any(had_it) || !base.text().contains(above.text()) {
        return None;
    }

    let detail = format!(
        "the import comes between `{}` and the code that this is for",
        excerpt(above.text())
    );
    let finding = Finding::fail("prologue", detail).at(Place::span(head, statement.span()));
    Some(finding.help("Move the import above both, or below both."))
}
