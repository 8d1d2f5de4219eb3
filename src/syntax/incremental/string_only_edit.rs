//! A version that differs only in the plain words of its strings has the same tree, and needs no parser.

use std::sync::Arc;

use crate::languages;
use crate::support::text::common_prefix;
use crate::syntax::{Node, Role, Tree};

/// How far back on its line a slash is looked for. The bound keeps a minified file from costing its length each time.
const REGEX_REACH: usize = 200;

/// No grammar gives these a meaning inside quotes.
fn is_plain(content: &str) -> bool {
    !content.trim().is_empty()
        && content
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b" #%(),-.:[]_".contains(&byte))
}

/// The content of a one-piece string that holds `offset`, or ends there.
fn content_at(tree: &Tree, offset: usize) -> Option<Node<'_>> {
    let string = tree
        .smallest_containing(&(offset..offset + 1))
        .ancestors()
        .take(2)
        .find(|node| node.role() == Role::Str)?;
    let [_, content, close] = string.children().collect::<Vec<_>>()[..] else {
        return None;
    };

    // After a slash, a quote may also be read as a part of a regex.
    let follows_slash = tree.text()[..string.start()]
        .bytes()
        .rev()
        .take_while(|byte| *byte != b'\n')
        .take(REGEX_REACH)
        .any(|byte| byte == b'/');
    let is_quoted = matches!(close.text(), "'" | "\"");
    (languages::is_string_content(content)
        && is_quoted
        && !follows_slash
        && (content.start()..=content.end()).contains(&offset))
    .then_some(content)
}

/// Where each string that differs ends in `earlier` and in `text`, if nothing else differs.
pub fn ends(earlier: &Tree, text: &str) -> Option<Vec<[u32; 2]>> {
    let (mut ends, mut at) = (Vec::new(), [0, 0]);
    loop {
        let [old, new] = [
            &earlier.text().as_bytes()[at[0]..],
            &text.as_bytes()[at[1]..],
        ];
        if old == new {
            return Some(ends);
        }

        let same = common_prefix(old, new);
        let content =
            content_at(earlier, at[0] + same).filter(|content| content.start() >= at[0])?;
        let start = at[1] + content.start() - at[0];
        let (words, _) = text
            .get(start..)?
            .split_once(content.next_sibling()?.text())?;
        if !is_plain(content.text()) || !is_plain(words) {
            return None;
        }

        at = [content.end(), start + words.len()];
        ends.push(at.map(|end| end as u32));
    }
}

/// The tree of `text`, if that differs from `earlier` only in the plain words of strings.
pub(super) fn tree(earlier: &Tree, text: &Arc<str>) -> Option<Tree> {
    let ends = earlier.fallback.is_none().then(|| ends(earlier, text))??;
    let moved = |at: u32| match ends[..ends.partition_point(|[old, _]| *old <= at)].last() {
        Some([old, new]) => at - old + new,
        None => at,
    };
    // The usual case, with no search, is a loop that the compiler vectorises.
    let bounds = earlier.bounds.iter();
    let bounds = match ends[..] {
        [[old, new]] => bounds
            .map(|it| it.map(|at| if at < old { at } else { at - old + new }))
            .collect(),
        _ => bounds.map(|it| it.map(moved)).collect(),
    };
    Some(Tree {
        language: earlier.language,
        text: text.clone(),
        slots: earlier.slots.clone(),
        bounds,
        kinds: earlier.kinds.clone(),
        fields: earlier.fields.clone(),
        errors: Vec::new(),
        fallback: None,
        refusal: None,
    })
}
