//! The `rename` verb: which differences between two tokens are the row's substitution.

use std::ops::Range;

use crate::claim::Row;
use crate::finding::Finding;
use crate::languages;
use crate::place::Place;
use crate::support::text::{excerpt, squeeze, whole_words};
use crate::support::{paths, sort};
use crate::syntax::{Node, Role, Source, Stream};

#[derive(Clone, Debug)]
struct Substitution {
    old: String,
    new: String,
    row: usize,
    /// Whether it follows from a file's move, and so may also stand in a string.
    is_path: bool,
}

/// The substitutions that may be made in one file.
#[derive(Default)]
pub(super) struct Renames(Vec<Substitution>);

impl Renames {
    pub fn new<'a>(rows: impl Iterator<Item = (usize, &'a Row)>) -> Self {
        let mut pairs = Vec::new();
        for (index, row) in rows {
            for stated @ (old, new) in &row.renames {
                let is_path = row.moves.contains(stated);
                let implied = if is_path {
                    module_renames(old, new)
                } else {
                    Vec::new()
                };
                let all = std::iter::once(stated.clone()).chain(implied);
                let real = all.filter(|(old, new)| old != new && !old.is_empty());
                pairs.extend(real.map(|(old, new)| Substitution {
                    old,
                    new,
                    row: index,
                    is_path,
                }));
            }
        }

        // Of two that fit at one place, the longer is tried first.
        sort::by_key(&mut pairs, |pair| std::cmp::Reverse(pair.old.len()));
        Self(pairs)
    }

    pub fn without_paths(mut self) -> Self {
        self.0.retain(|pair| !pair.is_path);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `new` is `old` with some of its whole words renamed, or none.
    pub fn explains(&self, old: &str, new: &str) -> bool {
        self.used(old, new).is_some()
    }

    /// The pairs that turn `old` into `new`, if any do.
    fn used(&self, old: &str, mut new: &str) -> Option<Vec<&Substitution>> {
        let mut found: Vec<_> = self
            .0
            .iter()
            .flat_map(|pair| {
                whole_words(old, &pair.old, pair.old.contains('-')).map(move |span| (span, pair))
            })
            .collect();
        sort::by_key(&mut found, |(span, _)| span.start);
        let (mut at, mut used) = (0, Vec::new());
        for (span, pair) in found {
            let Some(between) = old.get(at..span.start) else {
                continue;
            };
            (new, at) = (new.strip_prefix(between)?, span.start);
            let next = old[span.end..].chars().next();
            if let Some(rest) = new
                .strip_prefix(&pair.new)
                .filter(|rest| rest.chars().next() == next)
            {
                (new, at) = (rest, span.end);
                used.push(pair);
            }
        }
        (old[at..] == *new).then_some(used)
    }

    /// How many tokens of base and of head, from `i` and `j`, differ by a rename.
    pub fn apply(
        &self,
        base: &Stream<'_>,
        i: usize,
        head: &Stream<'_>,
        j: usize,
    ) -> Option<(usize, usize)> {
        if self.is_empty() {
            return None;
        }
        let (old, new) = (base.text(i), head.text(j));
        // A name of several tokens, such as `os.path`.
        let spelt = |stream: &Stream<'_>, at: usize, name: &str| {
            let start = stream.tokens[at].span.start;
            let tokens = stream.range(&(start..start + name.len()));
            (stream.source.text()[start..].starts_with(name)
                && stream.span(&tokens).len() == name.len())
            .then_some(tokens.len())
        };
        if let Some(lengths) = self.0.iter().find_map(|pair| {
            spelt(base, i, &pair.old)
                .zip(spelt(head, j, &pair.new))
                .filter(|lengths| *lengths != (1, 1))
        }) {
            return Some(lengths);
        }
        // `{ old }` must keep its key or its value, and so becomes `{ old: new }` or `{ new: old }`.
        let spells_out = |name: &str, stream: &Stream<'_>, at: usize| {
            let (key, value) = (stream.text(at), stream.text(at + 2));
            stream.text(at + 1) == ":"
                && key != value
                && [key, value].contains(&name)
                && self.0.iter().any(|pair| {
                    [key, value]
                        .iter()
                        .all(|text| **text == pair.old || **text == pair.new)
                })
        };
        match (
            languages::is_shorthand(base.node(i)),
            languages::is_shorthand(head.node(j)),
        ) {
            (true, false) if spells_out(old, head, j) => return Some((1, 3)),
            (false, true) if spells_out(new, base, i) => return Some((3, 1)),
            _ if old == new => return None,
            _ if self.explains(old, new) => return Some((1, 1)),
            _ => {}
        }
        self.reflowed(base, i, head, j)
    }

    /// A comment or docstring that was renamed in and then re-wrapped.
    fn reflowed(
        &self,
        base: &Stream<'_>,
        i: usize,
        head: &Stream<'_>,
        j: usize,
    ) -> Option<(usize, usize)> {
        let run = |stream: &Stream<'_>, at: usize| {
            let is_doc =
                stream.tokens[at].role == Role::Str && languages::is_documentation(stream.node(at));
            let length = stream.tokens[at..]
                .iter()
                .take_while(|token| token.role == Role::Comment)
                .count()
                .max(usize::from(is_doc));
            let lines = (at..at + length).flat_map(|index| stream.text(index).lines());
            (
                length,
                squeeze(
                    &lines
                        .map(|line| line.trim_start().trim_start_matches(['/', '#', '*', '!']))
                        .collect::<Vec<_>>()
                        .join(" "),
                ),
            )
        };
        let ((di, old), (dj, new)) = (run(base, i), run(head, j));
        (di > 0 && dj > 0 && self.used(&old, &new).is_some_and(|used| !used.is_empty()))
            .then_some((di, dj))
    }

    /// What is to be said about one renamed piece: a name on the wire, or a string that is data.
    pub fn judge(
        &self,
        rows: &[Row],
        base: &Stream<'_>,
        head: &Stream<'_>,
        [old_tokens, new_tokens]: [&Range<usize>; 2],
        is_cited: bool,
    ) -> Option<Finding> {
        let (old, new, node) = (
            base.text(old_tokens.start),
            head.text(new_tokens.start),
            base.node(old_tokens.start),
        );
        let used = self.used(old, new)?;
        let pair = used.iter().find(|pair| !pair.is_path)?;
        let wire = |what: &str| {
            Finding::flag(
                "serialised",
                format!(
                    "`{}` is {what}, so renaming it changes what other programs see",
                    pair.old
                ),
            )
            .help("Keep the old name on the wire, or migrate its readers.")
        };
        let finding = match base.tokens[old_tokens.start].role {
            Role::Name if base.source.language.is_serialised(node) => {
                wire("a serialised or environment name")
            }
            Role::Name
                if captures(base.source, node, new)
                    && !self.0.iter().any(|other| other.old == new) =>
            {
                Finding::flag(
                    "collision",
                    format!("`{old}` becomes `{new}`, which is already a name here"),
                )
                .help("Check that the two are meant to be one.")
            }
            // A regex is text, as a string is.
            Role::Literal | Role::Other if !old.starts_with('/') => Finding::fail(
                "stray",
                format!("`{old}` is no name, so a rename cannot change it"),
            ),
            Role::Str | Role::Text | Role::Literal => {
                let is_interpolated = old.contains(&format!("{{{}", pair.old))
                    || old.contains(&format!("${}", pair.old));
                let is_style_name = pair.old.starts_with(['-', '$', '@']);
                if languages::is_documentation(node) || is_interpolated || is_style_name {
                    return None;
                }
                let is_struct_tag = old.starts_with('`') && old.contains(":\"");
                if !old.contains(' ') || is_struct_tag {
                    wire("renamed inside a string that may be a key")
                } else if is_cited {
                    Finding::flag(
                        "message",
                        format!("the rename changes the text {}", excerpt(old)),
                    )
                    .help("Check that nothing reads this text.")
                } else {
                    Finding::fail(
                        "message",
                        format!(
                            "the rename changes the text {}, which is no reference",
                            excerpt(old)
                        ),
                    )
                    .help("Restore it, or list its line as evidence.")
                }
            }
            _ => return None,
        };
        Some(
            finding
                .at(Place::span(head.source, head.span(new_tokens)))
                .row(&rows[pair.row].id),
        )
    }
}

/// A moved file is also a renamed module: `mod old;`, `old.f()`, `package a.old;`. These are the ways to spell
/// that module and its package, from each folder that the two paths share.
fn module_renames(old: &str, new: &str) -> Vec<(String, String)> {
    let (old, new) = (module_segments(old), module_segments(new));
    let (old_folders, new_folders) = (old.len().saturating_sub(1), new.len().saturating_sub(1));
    let shared = old
        .iter()
        .zip(&new)
        .take_while(|(a, b)| a == b)
        .count()
        .min(old_folders)
        .min(new_folders);

    let mut renames = Vec::new();
    for start in 0..=shared {
        for separator in [".", "::", "/"] {
            renames.push((old[start..].join(separator), new[start..].join(separator)));
            renames.push((
                old[start..old_folders].join(separator),
                new[start..new_folders].join(separator),
            ));
        }
    }
    renames
}

/// The folders of a path, then its file's stem.
fn module_segments(path: &str) -> Vec<&str> {
    paths::parent(path)
        .split('/')
        .chain([paths::stem(path)])
        .filter(|part| !part.is_empty())
        .collect()
}

/// Whether `name` is being defined where `new` already stands for something.
fn captures(source: &Source, name: Node<'_>, new: &str) -> bool {
    let is_top_level = source
        .outline()
        .definitions
        .iter()
        .any(|def| !def.member && def.name_span == name.span());
    let function = name
        .ancestors()
        .find(|outer| outer.role() == Role::Function);
    match function.filter(|_| !is_top_level && languages::is_binding(name)) {
        Some(function) => function.descendants().any(|other| {
            other.role() == Role::Name && other.text() == new && !languages::is_member_name(other)
        }),
        None => {
            is_top_level
                && (source
                    .outline()
                    .definition_of(new)
                    .is_some_and(|def| !def.member)
                    || source.outline().import_of(new).is_some())
        }
    }
}
