//! Replacements of calls, elements and other expressions.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::{Filled, ReplacementJudge};
use crate::analysis::sweep_diff::parts::{Kind, Part, children_of, parts, tops};
use crate::analysis::sweep_diff::site::Shape;
use crate::analysis::sweep_diff::site_findings::deleted;
use crate::analysis::sweep_diff::swap::SwapKind;
use crate::analysis::sweep_diff::token_diff::texts;
use crate::finding::Finding;
use crate::languages;
use crate::policy::vocabulary::Footprint;
use crate::support::text::{excerpt, has_word, is_word_char, words};
use crate::syntax::{Node, Role, Span, Stream, holds, overlaps};

/// The shape of a finding that an explicit `--strict` turns into a failure.
pub const ARGUMENTS: &str = "arguments";

/// What is left of an expression without its parts: the code that was really replaced.
struct ReplacedTokens<'a> {
    stream: &'a Stream<'a>,
    tokens: Vec<usize>,
}

impl<'a> ReplacedTokens<'a> {
    fn new(stream: &'a Stream<'a>, all: &Range<usize>, parts: &[Range<usize>]) -> Self {
        let is_own = |index: &usize| {
            stream.tokens[*index].role != Role::Comment && !parts.iter().any(|part| part.contains(index))
        };
        Self { stream, tokens: all.clone().filter(is_own).collect() }
    }

    /// How many operators, statements and functions it has.
    fn logic(&self) -> usize {
        let owner = |index: &usize| {
            let node = self.stream.node(*index);
            let is_logic =
                |parent: &Node<'_>| !node.is_named() && matches!(parent.role(), Role::Operator | Role::Block);
            node.parent().filter(is_logic).map(Node::id)
        };
        self.tokens.iter().filter_map(owner).collect::<BTreeSet<_>>().len()
    }

    /// Its unbroken stretches.
    fn spans(&self) -> Vec<Span> {
        self.tokens.chunk_by(|a, b| a + 1 == *b).map(|run| self.stream.span(&(run[0]..run[0] + run.len()))).collect()
    }

    fn calls(&self) -> usize {
        self.tokens.iter().filter(|index| self.stream.text(**index) == "(").count()
    }

    fn names(&self) -> impl Iterator<Item = usize> {
        self.tokens.iter().copied().filter(|index| self.stream.tokens[*index].role != Role::Other)
    }

    /// Its tokens without what only separates or closes parts.
    fn outline(&self) -> Vec<&'a str> {
        let is_closing_tag =
            |index: &usize| self.stream.node(*index).ancestors().take(3).any(|node| node.role() == Role::CloseTag);
        let shown = self.tokens.iter().filter(|index| !is_closing_tag(index)).map(|index| self.stream.text(*index));
        shown.filter(|text| !matches!(*text, "," | ";")).map(|text| if text == "/>" { ">" } else { text }).collect()
    }
}

/// How the parts of a matched expression fared.
#[derive(Default)]
struct PartMatches<'a> {
    /// The tokens of head that are kept parts.
    kept: Vec<Range<usize>>,
    /// The same parts in base.
    kept_from: Vec<Range<usize>>,
    lost: Vec<Part<'a>>,
    added: Vec<Part<'a>>,
}

impl ReplacementJudge<'_> {
    pub(super) fn expression(&mut self, filled: &Filled<'_>) {
        let (base, head) = (filled.aligner.base, filled.aligner.head);
        let had_names = filled.site.tokens.clone().any(|index| base.tokens[index].role == Role::Name);
        if filled.is_bare()
            && had_names
            && filled.site.shape != Shape::Run
            && !languages::is_style(head.source.language, head.node(filled.new.start))
        {
            self.note_code(filled.aligner, &filled.site.tokens, &filled.new);
            return self.bare(filled, filled.old_text(), filled.new_span());
        }
        let (old_parts, new_parts) =
            (parts(base, &filled.site.tokens, Some(filled.site)), parts(head, &filled.new, None));
        let matched_parts = self.follow(filled, &old_parts, &new_parts);
        self.found.old_code.extend(ReplacedTokens::new(base, &filled.site.tokens, &matched_parts.kept_from).spans());
        self.found.new_code.extend(ReplacedTokens::new(head, &filled.new, &matched_parts.kept).spans());
        let ranges = |parts: &[Part<'_>]| parts.iter().map(|part| part.tokens.clone()).collect::<Vec<_>>();
        let old = ReplacedTokens::new(base, &filled.site.tokens, &ranges(&old_parts));
        let new = ReplacedTokens::new(head, &filled.new, &[ranges(&new_parts), matched_parts.kept.clone()].concat());
        if !self.breaks_shape(filled, &old, &new) && !self.breaks_parts(filled, &matched_parts) {
            self.note_differences(filled, &matched_parts, &old, &new);
            self.note_moved_spread(filled);
        }
        let is_call = filled.site.shape != Shape::Element
            && (old.calls() + new.calls() > 0 || old_parts.iter().any(|part| part.kind == Kind::Argument));
        let (before, after) = without_common_links(old.outline(), new.outline());
        self.swap(filled, SwapKind::Code { before, after, is_call });
    }

    /// Looks for each part of base in head. The sites nested in those that are found are judged.
    fn follow<'a>(&mut self, filled: &Filled<'_>, old_parts: &[Part<'a>], new_parts: &[Part<'a>]) -> PartMatches<'a> {
        let (aligner, head) = (filled.aligner, filled.aligner.head);
        let has_hole = |part: &Part<'_>| {
            aligner.sites[filled.index + 1..]
                .iter()
                .take_while(|site| site.tokens.start < part.tokens.end)
                .any(|site| holds(&part.tokens, &site.tokens))
        };
        let anywhere =
            || tops(head, &filled.new).into_iter().flat_map(Node::descendants).filter(|node| node.is_named());
        let mut matched_parts = PartMatches::default();
        // A part with a hole in it fits almost anything, so the others choose first.
        let (with_holes, plain): (Vec<_>, Vec<_>) = old_parts.iter().partition(|part| has_hole(part));
        for part in plain.into_iter().chain(with_holes) {
            let like = new_parts.iter().filter(|new| new.kind == part.kind).map(|new| new.tokens.clone());
            let elsewhere = anywhere().filter_map(|node| {
                if part.kind == Kind::Children { children_of(head, node) } else { Some(head.range(&node.span())) }
            });
            let elsewhere = elsewhere.filter(|tokens| *tokens != filled.new || !has_hole(part));
            // In a macro, or with no grammar, a chain is flat: its head is a run of tokens and no node.
            let length = part.tokens.len();
            let starts = filled.new.start..(filled.new.end + 1).saturating_sub(length);
            let runs = starts.filter(|start| {
                head.node(*start)
                    .parent()
                    .is_some_and(|chain| languages::is_flat_chain(chain) && head.range(&chain.span()).start == *start)
            });
            let elsewhere = elsewhere.chain(runs.filter(|_| !has_hole(part)).map(|start| start..start + length));
            let mut free =
                like.chain(elsewhere).filter(|tokens| !matched_parts.kept.iter().any(|kept| overlaps(kept, tokens)));
            match free.find_map(|tokens| Some((aligner.parts(&part.tokens, &tokens, Some(filled.index))?, tokens))) {
                Some((pieces, tokens)) => {
                    matched_parts.kept.push(tokens);
                    matched_parts.kept_from.push(part.tokens.clone());
                    self.pieces(aligner, &pieces);
                }
                None => matched_parts.lost.push(part.clone()),
            }
        }
        // What the match spelt out, as `x` in `x.len() == 0`, may turn up as an argument.
        let matched = texts(aligner.base, filled.site.tokens.clone());
        let was_operand = |new: &Part<'_>| {
            let own = texts(head, new.tokens.clone());
            matched.windows(own.len().max(1)).enumerate().any(|(offset, window)| {
                let tokens = filled.site.tokens.start + offset..filled.site.tokens.start + offset + own.len();
                window == own
                    && !old_parts.iter().any(|part| {
                        overlaps(&part.tokens, &tokens) && !filled.site.covers(&aligner.base.span(&part.tokens))
                    })
                    && aligner.base.node_of(&tokens).is_some_and(|node| !languages::is_member_name(node))
            })
        };
        matched_parts.added = new_parts
            .iter()
            .filter(|new| !matched_parts.kept.iter().any(|kept| holds(kept, &new.tokens)) && !was_operand(new))
            .cloned()
            .collect();
        matched_parts
    }

    /// Fails a replacement that adds logic, only unwraps an argument, or leaves its tags unpaired.
    fn breaks_shape(&mut self, filled: &Filled<'_>, old: &ReplacedTokens<'_>, new: &ReplacedTokens<'_>) -> bool {
        let head = filled.aligner.head;
        let top = head.source.tree().smallest_containing(&filled.new_span()).unwrapped();
        let tag_name = |role| {
            top.children().find(|tag| tag.role() == role).map(|tag| tag.named_children().next().map_or("", Node::text))
        };
        if let Some((open, close)) =
            tag_name(Role::OpenTag).zip(tag_name(Role::CloseTag)).filter(|(open, close)| open != close)
        {
            self.report(
                filled,
                filled.new_span(),
                Finding::fail("tags", format!("<{open}> is closed by </{close}>")).help("Change the closing tag too."),
            );
            return true;
        }
        let old_words: HashSet<_> = words(filled.old_text()).collect();
        let brings_names = new.names().any(|index| words(head.text(index)).any(|word| !old_words.contains(word)));
        let is_chain_site = matches!(filled.site.shape, Shape::Chain | Shape::Element);
        let is_other_form =
            is_chain_site && !top.is_leaf() && !matches!(top.role(), Role::Link | Role::Element | Role::Str);
        let is_type = languages::is_in_type(top);
        // In a statement, the operands are the parts; any other that it gains is new code.
        let was = self.base.tree().smallest_containing(&filled.old_span());
        let gains_operand =
            was.is_statement() && top.is_statement() && top.named_children().count() > was.named_children().count();
        if new.logic() > old.logic() || is_other_form || gains_operand {
            if brings_names && !is_type && top.role() != Role::Str {
                self.adds_logic(filled, filled.new_span());
                return true;
            }
            self.changed_form(filled, "has another form");
        } else if new.tokens.is_empty()
            && old.calls() > 0
            && !matches!(self.row(filled).footprint, Footprint::Remove | Footprint::Inline)
            && !self.row(filled).is_approved_visible()
        {
            if filled.old_text().starts_with(filled.new_text()) {
                self.changed_form(filled, "only drops a link");
            } else {
                self.found
                    .findings
                    .push(deleted(self.base, filled.site.matches[0].span.clone()).row(&self.row(filled).id));
                return true;
            }
        }
        false
    }

    fn changed_form(&mut self, filled: &Filled<'_>, how: &str) {
        let mut finding = Finding::flag("form", format!("the replacement of `{}` {how}", excerpt(filled.old_text())));
        finding.table.push((excerpt(filled.old_text()), excerpt(filled.new_text())));
        self.report(
            filled,
            filled.new_span(),
            finding.help("Check that the two mean the same, or state the edit in the row's `rewrite`."),
        );
    }

    fn note_moved_spread(&mut self, filled: &Filled<'_>) {
        let (old, new) = (
            self.base.tree().smallest_containing(&filled.old_span()),
            self.head.tree().smallest_containing(&filled.new_span()),
        );
        let Some(spread) = languages::moved_spread(old, new).filter(|it| holds(&filled.new_span(), &it.span())) else {
            return;
        };
        let detail = format!("`{}` changes its place, so another value may win", excerpt(spread.text()));
        let help = "Keep the order, or state the edit in the row's `rewrite`.";
        self.report(filled, spread.span(), Finding::flag("spread", detail).help(help));
    }

    /// Fails an edited callback body, child or operand.
    fn breaks_parts(&mut self, filled: &Filled<'_>, matched_parts: &PartMatches<'_>) -> bool {
        let (base, head) = (filled.aligner.base, filled.aligner.head);
        let (old_bodies, mut new_bodies) = (bodies(base, &matched_parts.lost), bodies(head, &matched_parts.added));
        let mut edited = None;
        for old in &old_bodies {
            match new_bodies
                .iter()
                .enumerate()
                .find_map(|(at, new)| Some((at, filled.aligner.parts(old, new, Some(filled.index))?)))
            {
                Some((at, pieces)) => {
                    new_bodies.remove(at);
                    self.pieces(filled.aligner, &pieces);
                }
                None => edited = Some(old),
            }
        }
        let new_children = matched_parts.added.iter().find(|part| {
            part.kind == Kind::Children && !matched_parts.kept.iter().any(|kept| holds(&part.tokens, kept))
        });
        let (what, old, new) = if let Some((old, new)) = edited.zip(new_bodies.first()) {
            ("a callback's body", Some(old), Some(new))
        } else if let Some(lost) = matched_parts.lost.iter().find(|part| {
            part.kind == Kind::Children
                && !part.is_matched
                && (new_children.is_some() || !is_moved_text(base, part, filled))
        }) {
            ("an element's content", Some(&lost.tokens), new_children.map(|part| &part.tokens))
        } else if let Some(added) = new_children.filter(|part| !is_moved_text_of(head, part, filled.old_text())) {
            ("an element's content", None, Some(&added.tokens))
        } else if let Some(lost) =
            matched_parts.lost.iter().find(|part| part.kind == Kind::Operand && !is_moved_text(base, part, filled))
        {
            ("code outside the match", Some(&lost.tokens), None)
        } else {
            return false;
        };
        let span = match old.zip(new) {
            Some((old, new)) => {
                let same = old.clone().zip(new.clone()).take_while(|(i, j)| base.text(*i) == head.text(*j)).count();
                let at = (new.start + same).min(new.end - 1);
                head.span(&(at..at + 1))
            }
            None => new.map_or(filled.new_span(), |new| head.span(new)),
        };
        let was =
            old.map(|old| format!("; it was `{}`", excerpt(base.source.slice(&base.span(old))))).unwrap_or_default();
        self.report(filled, span, Finding::fail("inner-edit", format!("{what} is edited along with the match{was}")));
        true
    }

    /// Flags arguments that are new, edited or dropped, with a table of them.
    fn note_differences(
        &mut self,
        filled: &Filled<'_>,
        matched_parts: &PartMatches<'_>,
        old: &ReplacedTokens<'_>,
        new: &ReplacedTokens<'_>,
    ) {
        let (base, head) = (filled.aligner.base, filled.aligner.head);
        // A module, a class or a global is the head of its chain, which may be replaced.
        let is_namespace = |part: &Part<'_>| {
            let root = base.text(part.tokens.start);
            let has_arguments = part
                .node
                .descendants()
                .any(|node| node.role() == Role::Arguments && node.named_children().next().is_some());
            part.kind == Kind::Receiver
                && !has_arguments
                && (root.starts_with(char::is_uppercase)
                    || base.text(part.tokens.end) == "::"
                    || languages::is_global(root)
                    || self.base.outline().import_of(root).is_some())
        };
        let show = |stream: &Stream<'_>, part: &Part<'_>| excerpt(stream.source.slice(&stream.span(&part.tokens)));
        let lost: Vec<_> = matched_parts
            .lost
            .iter()
            .filter(|part| !is_namespace(part) && (!part.is_matched || !matched_parts.added.is_empty()))
            .map(|part| show(base, part))
            .collect();
        let added: Vec<_> = matched_parts.added.iter().map(|part| show(head, part)).collect();
        if lost.is_empty() && added.is_empty() {
            let is_variable = |index: &usize| {
                let (node, text) = (head.node(*index), head.text(*index));
                let is_operand = node.parent().is_some_and(|parent| parent.role() == Role::Operator);
                is_operand && !text.starts_with(char::is_uppercase) && !has_word(filled.old_text(), text)
            };
            let drops_wait = has_word(filled.old_text(), "await") && !has_word(filled.new_text(), "await");
            let is_local = filled.new.len() == 1
                && filled.new_text().starts_with(char::is_lowercase)
                && self.head.outline().import_of(filled.new_text()).is_none();
            if drops_wait {
                self.changed_form(filled, "drops an `await`");
            } else if old.calls() > 0
                && is_local
                && self.row(filled).footprint == Footprint::Replace
                && !has_word(filled.old_text(), filled.new_text())
            {
                self.changed_form(filled, "is only a variable");
            } else if old.calls() > 0 && new.calls() > old.calls() {
                self.changed_form(filled, "adds a call");
            } else if filled.site.shape == Shape::Expression && new.names().any(|index| is_variable(&index)) {
                self.changed_form(filled, "has a new operand");
            }
            return;
        }
        let cell = |cells: &[String], index: usize| cells.get(index).cloned().unwrap_or_default();
        let table: Vec<_> =
            (0..lost.len().max(added.len())).map(|index| (cell(&lost, index), cell(&added, index))).collect();
        let describe = |(before, after): &(String, String)| match (before.is_empty(), after.is_empty()) {
            (true, _) => format!("`{after}` is new"),
            (_, true) => format!("`{before}` is dropped"),
            _ => format!("`{before}` became `{after}`"),
        };
        let detail = format!(
            "the replacement's arguments differ: {}",
            table.iter().map(describe).collect::<Vec<_>>().join(", ")
        );
        let span = matched_parts.added.first().map_or(filled.new_span(), |part| head.span(&part.tokens));
        let finding = Finding { table, ..Finding::flag(ARGUMENTS, detail) };
        self.report(
            filled,
            span,
            finding.help("Check that the replacement means the same, or state the edit in the row's `rewrite`."),
        );
    }
}

/// The bodies of the callbacks in `parts`. In a macro, or with no grammar, a callback is a bare block.
fn bodies(stream: &Stream<'_>, parts: &[Part<'_>]) -> Vec<Range<usize>> {
    let is_callback = |node: &Node<'_>| matches!(node.role(), Role::Function | Role::Block);
    let nodes = parts
        .iter()
        .filter(|part| part.kind != Kind::Children)
        .flat_map(|part| part.node.walk(move |node| !is_callback(&node)));
    nodes
        .filter(is_callback)
        .map(|callback| stream.range(&languages::body(callback).unwrap_or(callback).span()))
        .collect()
}

/// Whether all the words of a part are somewhere in the replacement, as when a child becomes a prop.
fn is_moved_text(base: &Stream<'_>, part: &Part<'_>, filled: &Filled<'_>) -> bool {
    is_moved_text_of(base, part, filled.new_text())
}

fn is_moved_text_of(stream: &Stream<'_>, part: &Part<'_>, other: &str) -> bool {
    let is_plain = !part.node.descendants().any(|node| {
        holds(&stream.span(&part.tokens), &node.span()) && matches!(node.role(), Role::Operator | Role::Block)
    });
    let there: HashSet<_> = words(other).collect();
    is_plain && words(stream.source.slice(&stream.span(&part.tokens))).all(|word| there.contains(word))
}

/// Both outlines as text, without the links that follow the swap on both sides.
fn without_common_links(mut old: Vec<&str>, mut new: Vec<&str>) -> (String, String) {
    while let Some(link) = old
        .iter()
        .rposition(|text| matches!(*text, "." | "?."))
        .filter(|at| *at > 0 && old[at - 1] == ")" && new.ends_with(&old[*at..]))
    {
        new.truncate(new.len() - (old.len() - link));
        old.truncate(link);
    }
    let join = |tokens: Vec<&str>| {
        let spaced = |text: String, token: &str| {
            let needs_space = text.ends_with(is_word_char) && token.starts_with(is_word_char);
            text + if needs_space { " " } else { "" } + token
        };
        tokens.into_iter().fold(String::new(), spaced)
    };
    (join(old), join(new))
}
