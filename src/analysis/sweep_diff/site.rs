//! From a detector's match to the matched expression: the tokens that a row may replace.

use std::ops::Range;

use crate::analysis::design_tokens;
use crate::languages::{self, StylePart};
use crate::support::sort;
use crate::syntax::{Node, Role, Span, Stream, holds, overlaps};

/// A detector's match on an evidence line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Match {
    pub row: usize,
    pub span: Span,
    /// What a structural rule matched without spelling it out. It counts as outside the match.
    pub open: Vec<Span>,
}

impl Match {
    pub fn new(row: usize, span: Span) -> Self {
        Self {
            row,
            span,
            open: Vec::new(),
        }
    }

    /// The same match, where an edit before it has moved its start.
    pub fn moved_to(&self, start: usize) -> Self {
        let moved =
            |span: &Span| span.start - self.span.start + start..span.end - self.span.start + start;
        Self {
            row: self.row,
            span: moved(&self.span),
            open: self.open.iter().map(moved).collect(),
        }
    }

    fn touches(&self, span: &Span) -> bool {
        overlaps(&self.span, span) && !self.open.iter().any(|open| holds(open, span))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// A number, a boolean, or values in a stylesheet.
    Literal,
    /// A string, comment or text, of which only the matches may change.
    Text,
    /// A name, with the calls and members that it heads.
    Chain,
    Element,
    /// Any other node that holds no block.
    Expression,
    /// Neighbouring nodes that are no node themselves, such as a statement's header.
    Run,
    /// A name that may become another, perhaps qualified.
    Reference,
    /// Code that may become several statements, or one call.
    Statements,
}

#[derive(Clone, Debug)]
pub(super) struct MatchSite {
    pub tokens: Range<usize>,
    pub shape: Shape,
    /// At least one.
    pub matches: Vec<Match>,
    /// Whether it may also stay as it is.
    pub optional: bool,
}

impl MatchSite {
    pub fn of(stream: &Stream<'_>, found: Match) -> Option<Self> {
        let touched = stream.range(&found.span);
        if touched.is_empty() {
            return None;
        }
        let (span, shape) = matched_expression(stream, &touched);
        Some(Self {
            tokens: stream.range(&span),
            shape,
            matches: vec![found],
            optional: false,
        })
    }

    pub fn row(&self) -> usize {
        self.matches.first().map_or(0, |found| found.row)
    }

    pub fn overlaps(&self, node: Node<'_>) -> bool {
        self.matches.iter().any(|found| found.touches(&node.span()))
    }

    pub fn covers(&self, span: &Span) -> bool {
        self.matches.iter().any(|found| {
            holds(&found.span, span) && !found.open.iter().any(|open| overlaps(open, span))
        })
    }
}

/// Sorts sites so that each comes before those inside it, and joins those that cannot nest.
pub(super) fn arrange(mut sites: Vec<MatchSite>) -> Vec<MatchSite> {
    sort::by_key(&mut sites, |site| {
        (
            site.tokens.start,
            std::cmp::Reverse(site.tokens.end),
            site.optional,
        )
    });
    let mut arranged: Vec<MatchSite> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for site in sites {
        open.retain(|index| arranged[*index].tokens.end > site.tokens.start);
        match open.last().map(|index| &mut arranged[*index]) {
            Some(outer)
                if outer.tokens == site.tokens
                    || outer.shape == Shape::Text
                    || site.tokens.end > outer.tokens.end =>
            {
                if site.tokens.end > outer.tokens.end {
                    (outer.tokens.end, outer.shape) = (site.tokens.end, Shape::Run);
                }
                outer.matches.extend(site.matches);
            }
            _ => {
                open.push(arranged.len());
                arranged.push(site);
            }
        }
    }
    arranged
}

fn matched_expression(stream: &Stream<'_>, touched: &Range<usize>) -> (Span, Shape) {
    let span = stream.span(touched);
    let smallest = stream.source.tree().smallest_containing(&span);
    if let Some(text) = enclosing_text(smallest) {
        return (text.span(), Shape::Text);
    }
    if stream.source.language.is_style(smallest)
        && let Some(found) = in_stylesheet(smallest, &span)
    {
        return found;
    }
    let is_tag =
        |node: &Node<'_>| matches!(node.role(), Role::OpenTag | Role::CloseTag | Role::Element);
    // A sentence with a value or an entity in it is several children, and no reason to replace their element.
    let matched = || {
        smallest
            .children()
            .filter(|child| overlaps(&child.span(), &span))
    };
    if smallest.role() == Role::Element
        && matched().any(|child| child.role() == Role::Text)
        && !matched().any(|child| is_tag(&child))
    {
        return (run_in(smallest, &span), Shape::Run);
    }
    let node = match smallest.role() {
        Role::Literal => return (smallest.span(), Shape::Literal),
        // The brackets of a call belong to the call.
        Role::Arguments if span.start == smallest.start() || span.end == smallest.end() => {
            smallest.parent().unwrap_or(smallest)
        }
        _ if !smallest.is_named() => smallest
            .parent()
            .filter(|parent| parent.role() == Role::Link || is_tag(parent))
            .unwrap_or(smallest),
        _ => smallest,
    };
    let node = widest_chain(node);
    let names_tag = matches!(node.role(), Role::Name | Role::Link)
        && node
            .prev_sibling()
            .is_some_and(|before| before.text().starts_with('<'));
    let tag = if names_tag {
        node.parent().filter(is_tag)
    } else {
        Some(node).filter(is_tag)
    };
    match (
        tag.and_then(|tag| tag.ancestors().find(|outer| outer.role() == Role::Element)),
        node.role(),
    ) {
        (Some(element), _) => (element.span(), Shape::Element),
        (_, Role::Name | Role::Link) => (node.span(), Shape::Chain),
        (_, Role::Operator | Role::Prop) => (node.span(), Shape::Expression),
        (_, Role::Group) if node.unwrapped() != node => {
            matched_expression(stream, &stream.range(&node.unwrapped().span()))
        }
        // A statement that is one call and its semicolon.
        _ if node.named_children().count() == 1
            && node
                .named_children()
                .any(|only| only.role() == Role::Link && only.start() == node.start()) =>
        {
            (
                node.named_children().next().unwrap_or(node).span(),
                Shape::Chain,
            )
        }
        _ => match node
            .statement()
            .filter(|statement| is_headed_by_keyword(*statement, &span))
        {
            Some(statement) => (statement.span(), Shape::Expression),
            None => (run_in(node, &span), Shape::Run),
        },
    }
}

/// Whether the match starts a statement such as `assert x`, which may then become a call.
fn is_headed_by_keyword(statement: Node<'_>, matched: &Span) -> bool {
    statement.start() == matched.start
        && languages::starts_with_keyword(statement)
        && statement
            .descendants()
            .all(|node| node.role() != Role::Block)
}

/// The string, comment or text that `node` is, or is a piece of.
fn enclosing_text(node: Node<'_>) -> Option<Node<'_>> {
    let outside_code = node
        .ancestors()
        .take_while(|outer| outer.role() != Role::Interpolation)
        .take(3);
    outside_code
        .filter(|outer| {
            matches!(outer.role(), Role::Str | Role::Comment | Role::Text)
                || StylePart::Selector.is(*outer)
        })
        .last()
}

/// The chain that `node` is a link of.
pub(super) fn widest_chain(node: Node<'_>) -> Node<'_> {
    let is_link_of_parent = |node: &Node<'_>| {
        node.parent()
            .is_some_and(|parent| parent.role() == Role::Link)
            && !languages::is_index(*node)
    };
    let is_linkable = matches!(node.role(), Role::Name | Role::Link | Role::Arguments);
    node.ancestors()
        .find(|outer| !is_linkable || !is_link_of_parent(outer))
        .unwrap_or(node)
}

/// The children of `node` that the match touches, short of any block that it does not hold.
fn run_in(node: Node<'_>, matched: &Span) -> Span {
    let piece = |child: Node<'_>| {
        let block = child
            .descendants()
            .find(|inner| inner.role() == Role::Block && !holds(matched, &inner.span()));
        match block {
            Some(block) if block.start() > matched.start => child.start()..block.start(),
            _ => child.span(),
        }
    };
    let pieces = node
        .children()
        .filter(|child| overlaps(&child.span(), matched))
        .map(piece)
        .filter(|piece| !piece.is_empty());
    let run = pieces
        .reduce(|first, last| first.start..last.end)
        .unwrap_or(node.span());
    // A replacement has balanced brackets, so a run that takes in one of a pair takes in both.
    let mut open = Vec::new();
    node.children()
        .filter(|child| !child.is_named())
        .fold(run, |run, child| {
            match child.text() {
                "(" | "[" | "{" => open.push(child.span()),
                ")" | "]" | "}" => {
                    if let Some(opener) = open
                        .pop()
                        .filter(|opener| overlaps(opener, &run) || overlaps(&child.span(), &run))
                    {
                        return run.start.min(opener.start)..run.end.max(child.end());
                    }
                }
                _ => {}
            }
            run
        })
}

fn in_stylesheet(smallest: Node<'_>, span: &Span) -> Option<(Span, Shape)> {
    let is_value = |node: &Node<'_>| {
        let is_all = |found: Vec<(Span, String)>| {
            found
                .first()
                .is_some_and(|(span, _)| span.len() == node.text().len())
        };
        StylePart::Function.is(*node)
            && (node.text().starts_with("var(") || is_all(design_tokens::values(node.text())))
    };
    // A function's name or brackets stand for the whole of it; so does the name inside `var()`.
    let function = smallest
        .ancestors()
        .take(3)
        .find(|node| StylePart::Function.is(*node));
    let is_own_part =
        |function: &Node<'_>| smallest.role() != Role::Literal || span.start == function.start();
    if let Some(function) = function.filter(is_value).filter(is_own_part) {
        return Some((function.span(), Shape::Literal));
    }
    match StylePart::of(smallest)? {
        StylePart::Value => Some((run_in(smallest, span), Shape::Literal)),
        StylePart::Word if function.is_none_or(|function| function.start() != smallest.start()) => {
            Some((smallest.span(), Shape::Literal))
        }
        StylePart::Declaration => Some((run_in(smallest, span), Shape::Run)),
        _ => None,
    }
}

/// Optional sites for the literals that the matches of `site` touch. If the replacement differs in
/// these alone, it is a swap of literals, however much else the detector matched.
pub(super) fn literals_in(stream: &Stream<'_>, site: &MatchSite) -> Vec<MatchSite> {
    let is_literal = |node: &Node<'_>| {
        matches!(node.role(), Role::Literal | Role::Str | Role::Text) || StylePart::Value.is(*node)
    };
    let around = stream
        .source
        .tree()
        .smallest_containing(&stream.span(&site.tokens));
    let mut sites = Vec::new();
    for literal in around.walk(|node| !is_literal(&node)).filter(is_literal) {
        for found in site
            .matches
            .iter()
            .filter(|found| found.touches(&literal.span()))
        {
            let span = found.span.start.max(literal.start())..found.span.end.min(literal.end());
            let narrow = MatchSite::of(stream, Match::new(found.row, span))
                .filter(|narrow| matches!(narrow.shape, Shape::Literal | Shape::Text));
            sites.extend(narrow.map(|narrow| MatchSite {
                optional: true,
                ..narrow
            }));
        }
    }
    sites
}
