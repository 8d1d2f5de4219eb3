//! Where a file's code and comments are, found once for all of its suppressions.

use std::cell::{OnceCell, RefCell};
use std::ops::RangeInclusive;

use foldhash::HashMap;

use crate::syntax::{Node, Role, Source, Span};

/// A subject is cut to this length, since each suppression on a minified line would have all of it.
const SUBJECT_BYTES: usize = 1000;

pub(super) struct LineIndex<'a> {
    source: &'a Source,
    /// The ids of the first and the last token of code.
    pub code: Option<RangeInclusive<usize>>,
    /// The lines that have code, trimmed.
    code_lines: OnceCell<Vec<Span>>,
    /// By word, the ids of the comments that hold it.
    comments: RefCell<HashMap<&'static str, Vec<usize>>>,
}

fn is_code(text: &str) -> bool {
    !["//", "/*", "* ", "# ", "#[", "@"]
        .iter()
        .any(|start| text.starts_with(start))
        && text.contains(char::is_alphanumeric)
}

impl<'a> LineIndex<'a> {
    pub fn new(source: &'a Source) -> Self {
        let is_token = |node: &Node<'_>| node.is_leaf() && node.role() != Role::Comment;
        let tree = source.tree();
        let mut ids = (0..tree.root().after()).filter(|id| is_token(&tree.node(*id)));
        let code = ids
            .next()
            .map(|first| first..=ids.next_back().unwrap_or(first));
        Self {
            source,
            code,
            code_lines: OnceCell::new(),
            comments: RefCell::default(),
        }
    }

    fn line_at(&self, offset: usize) -> Span {
        let line = self.source.line_span(self.source.line_of(offset));
        line.unwrap_or_default()
    }

    /// The first line with code that starts at `offset` or later.
    fn code_line_from(&self, offset: usize) -> Option<Span> {
        let source = self.source;
        let all = self.code_lines.get_or_init(|| {
            let trimmed = source.lines().map(|(_, line)| source.trimmed(line));
            trimmed.filter(|line| is_code(source.slice(line))).collect()
        });
        all.get(all.partition_point(|line| line.start < offset))
            .cloned()
    }

    /// What stands before a node on its line.
    pub fn line_before(&self, node: Node<'_>) -> &'a str {
        let earliest = self
            .source
            .text()
            .ceil_char_boundary(node.start().saturating_sub(SUBJECT_BYTES));
        self.source
            .slice(&(self.line_at(node.start()).start.max(earliest)..node.start()))
    }

    /// The id of the first comment after `node` that holds `word`.
    pub fn comment_after(&self, node: Node<'_>, word: &'static str) -> Option<usize> {
        let holds = |node: &Node<'_>| node.role() == Role::Comment && node.text().contains(word);
        let all = || {
            self.source
                .tree()
                .root()
                .descendants()
                .filter(holds)
                .map(Node::id)
                .collect()
        };
        let mut comments = self.comments.borrow_mut();
        let ids = comments.entry(word).or_insert_with(all);
        ids.get(ids.partition_point(|id| *id <= node.id())).copied()
    }

    /// The code before a node on its line, or else the next line that has code.
    pub fn subject(&self, node: Node<'_>) -> Span {
        let before = self.line_before(node);
        if before.contains(char::is_alphanumeric) {
            return node.start() - before.len()..node.start();
        }
        let cut = |span: Span| {
            span.start
                ..span.end.min(
                    self.source
                        .text()
                        .floor_char_boundary(span.start + SUBJECT_BYTES),
                )
        };
        let rest = self
            .source
            .trimmed(cut(node.end()..self.line_at(node.end()).end.max(node.end())));
        Some(rest)
            .filter(|rest| is_code(self.source.slice(rest)))
            .or_else(|| self.code_line_from(node.end()).map(cut))
            .unwrap_or(node.end()..node.end())
    }
}
