//! Replacements of literals: whole values, and the matched parts of strings, comments and text.

use super::{Filled, ReplacementJudge};
use crate::analysis::design_tokens;
use crate::analysis::sweep_diff::site_findings::deleted;
use crate::analysis::sweep_diff::swap::SwapKind;
use crate::finding::Finding;
use crate::languages::{self, StylePart};
use crate::policy::vocabulary::Footprint;
use crate::support::sort;
use crate::support::text::{excerpt, inside_quotes, is_word_char};
use crate::syntax::{Node, Property, Role, Source, Span, holds, overlaps};

impl ReplacementJudge<'_> {
    /// A whole literal, or a run of values in a stylesheet.
    pub(super) fn literal(&mut self, filled: &Filled<'_>) {
        let (old, new) = (filled.old_span(), filled.new_span());
        let node = self.head.tree().smallest_containing(&new);
        if !self.head.language.is_style(node) {
            if filled.is_bare() {
                self.bare(filled, filled.old_text(), new);
            } else if let Some(logic) = logic_in(node.unwrapped(), &new) {
                self.adds_logic(filled, logic);
            }
            return self.swap(filled, SwapKind::Literal);
        }
        let (olds, news) = (terms(self.base, &old), terms(self.head, &new));
        if news.len() > olds.len() || filled.new_text().contains([';', '!']) {
            return self.adds_logic(filled, new);
        }
        let pairs: Vec<_> = if olds.len() == news.len() {
            olds.into_iter().zip(news).collect()
        } else {
            vec![(old, new)]
        };
        for (old, new) in pairs {
            let (old_text, new_text) = (self.base.slice(&old), self.head.slice(&new));
            if old_text == new_text {
                continue;
            }
            // One keyword for another, as `left` for `inline-start`, has no literal on either side.
            let is_keyword = |text: &str| {
                design_tokens::values(text).is_empty()
                    && design_tokens::references(text).is_empty()
                    && text.starts_with(char::is_alphabetic)
            };
            let is_mixin_call = languages::styles::is_applied(node);
            let is_named = !design_tokens::references(new_text).is_empty()
                || is_mixin_call
                || is_helper(new_text);
            if !is_named && ![old_text, new_text].into_iter().all(is_keyword) {
                self.bare(filled, old_text, new.clone());
            }
            self.swap_spans(filled.site.row(), old, new, SwapKind::Literal);
        }
    }

    /// A string, comment or text. What the matches do not cover must stay.
    pub(super) fn text(&mut self, filled: &Filled<'_>) {
        let (old, new) = (
            content(self.base, filled.old_span()),
            content(self.head, filled.new_span()),
        );
        let holes = holes(self.base, filled, &old);
        let kept: Vec<_> = std::iter::once(old.start)
            .chain(holes.iter().flat_map(|(_, hole)| [hole.start, hole.end]))
            .chain([old.end])
            .collect();
        let kept: Vec<_> = kept
            .as_chunks::<2>()
            .0
            .iter()
            .map(|[from, to]| self.base.slice(&(*from..*to)))
            .collect();
        let was_string = filled.old_span() != old;
        if was_string && filled.new_span() == new {
            return self.string_to_code(filled, &kept, &holes);
        }
        let Some(fillings) = fit(self.head.slice(&new), &kept) else {
            let detail = format!(
                "`{}` became `{}`, which changes text outside the match",
                excerpt(filled.old_text()),
                excerpt(filled.new_text())
            );
            return self.report(filled, filled.new_span(), Finding::fail("stray", detail));
        };
        let is_whole = kept.iter().all(|piece| piece.is_empty()) && holes.len() == 1;
        for ((row, hole), filling) in holes.into_iter().zip(fillings) {
            let filling = new.start + filling.start..new.start + filling.end;
            if self.base.slice(&hole) != self.head.slice(&filling) {
                self.part_of_text(filled, row, hole, filling, is_whole);
            } else if is_whole {
                // Only the quotes or the prefix changed.
                self.bare(filled, filled.old_text(), filled.new_span());
            }
        }
    }

    /// Judges what fills one hole of a text. `is_whole` says that the hole is all of the text.
    fn part_of_text(
        &mut self,
        filled: &Filled<'_>,
        row: usize,
        hole: Span,
        filling: Span,
        is_whole: bool,
    ) {
        let is_class = is_utility_class(self.base, &hole);
        let (old, new) = if is_class {
            (hole, filling)
        } else {
            differing_words(self.base, hole, self.head, filling)
        };
        let (old_text, new_text) = (self.base.slice(&old), self.head.slice(&new));
        let around = self.head.tree().smallest_containing(&filled.new_span());
        if new_text.trim().is_empty() {
            if !matches!(
                self.rows[row].footprint,
                Footprint::Remove | Footprint::Uncomment
            ) && !self.rows[row].is_approved_visible()
            {
                self.found
                    .findings
                    .push(deleted(self.base, old).row(&self.rows[row].id));
            }
            return;
        }
        if around.role() == Role::Comment
            || languages::is_docstring(around)
            || StylePart::Selector.is(around)
        {
            return self.swap_spans(row, old, new, SwapKind::Moved);
        }

        let interpolations = around
            .descendants()
            .filter(|node| node.role() == Role::Interpolation);
        let code: Vec<_> = interpolations
            .filter(|node| overlaps(&node.span(), &new))
            .collect();
        let new_code: Vec<_> = code
            .iter()
            .copied()
            .filter(|node| !old_text.contains(node.text()))
            .collect();

        // The new text has to name a value, and may not hold more values or declarations than the old one did.
        let is_named = code.iter().any(|code| has_variable(*code))
            || !design_tokens::references(new_text).is_empty()
            || is_class
            || is_specifier(around);
        let outermost = new_code
            .iter()
            .filter(|node| node.ancestors().skip(1).all(|outer| !code.contains(&outer)));
        let grows = terms(self.head, &new).len().max(outermost.count())
            > terms(self.base, &old).len()
            || new_text.matches(';').count() > old_text.matches(';').count();

        if let Some(logic) = new_code
            .iter()
            .find_map(|node| logic_in(node.unwrapped(), &node.span()))
        {
            self.adds_logic(filled, logic);
        } else if !is_named {
            self.bare(filled, old_text, new.clone());
        } else if grows || changes_property(old_text, new_text, is_class) {
            self.adds_logic(filled, new.clone());
        }

        // A string that is one value is swapped whole, as any other literal is.
        let is_one_value = is_whole
            && !is_class
            && old == content(self.base, filled.old_span())
            && code.is_empty();
        let (old, new) = if is_one_value {
            (filled.old_span(), filled.new_span())
        } else {
            (old, new)
        };
        self.swap_spans(
            row,
            old,
            new,
            if is_specifier(around) {
                SwapKind::Moved
            } else {
                SwapKind::Literal
            },
        );
    }

    /// A string replaced by something that is not one string.
    fn string_to_code(&mut self, filled: &Filled<'_>, kept: &[&str], holes: &[(usize, Span)]) {
        let node = self
            .head
            .tree()
            .smallest_containing(&filled.new_span())
            .unwrapped();
        let rest: Vec<_> = kept
            .iter()
            .filter(|piece| piece.contains(char::is_alphanumeric))
            .collect();
        if rest.is_empty() || filled.is_bare() {
            return self.literal(filled);
        }
        let is_sum = |node: Node<'_>| {
            node.role() == Role::Operator && node.children().any(|child| child.text() == "+")
        };
        let (strings, code): (Vec<_>, Vec<_>) = node
            .walk(is_sum)
            .filter(|part| part.is_named() && !is_sum(*part))
            .partition(|part| part.role() == Role::Str);
        let joined: String = strings
            .iter()
            .filter_map(|string| string.string_content())
            .collect();
        if is_sum(node) && joined == kept.concat() && code.len() == holes.len() {
            for ((row, hole), part) in holes.iter().zip(code) {
                logic_in(part.unwrapped(), &part.span())
                    .into_iter()
                    .for_each(|logic| self.adds_logic(filled, logic));
                self.swap_spans(*row, hole.clone(), part.span(), SwapKind::Literal);
            }
            return;
        }
        if !rest.iter().all(|piece| filled.new_text().contains(**piece)) {
            let finding = Finding::flag(
                "whole-string",
                format!(
                    "the match is only part of `{}`, and all of it is replaced",
                    excerpt(filled.old_text())
                ),
            );
            self.report(
                filled,
                filled.new_span(),
                finding
                    .help("Check that the replacement holds the rest too, or widen the detector."),
            );
        }
        self.literal(filled);
    }

    pub(super) fn adds_logic(&mut self, filled: &Filled<'_>, span: Span) {
        let detail = format!(
            "`{}` became `{}`, which is more than a replacement",
            excerpt(filled.old_text()),
            excerpt(filled.new_text())
        );
        self.report(
            filled,
            span,
            Finding::fail("logic", detail)
                .help("Change only the matched expression, or state the whole edit in the row's `rewrite`."),
        );
    }
}

fn has_variable(code: Node<'_>) -> bool {
    code.descendants()
        .any(|node| node.role() == Role::Name && !languages::is_constant_name(node.text()))
}

/// Whether the part of a text that differs takes in what is set, and not only the value.
fn changes_property(old: &str, new: &str, is_class: bool) -> bool {
    if is_class {
        utility_of(old) != utility_of(new)
    } else {
        old.contains(':') && !design_tokens::values(old).is_empty()
    }
}

/// The part of a utility class that says what it sets: `bg-` of `bg-[#fff]`, and `mt-` of `-mt-2`.
fn utility_of(class: &str) -> Option<&str> {
    class
        .split('[')
        .next()
        .unwrap_or_default()
        .split_inclusive('-')
        .find(|part| part.len() > 1)
}

/// The first part of a literal's replacement that does more than name a value.
fn logic_in(node: Node<'_>, span: &Span) -> Option<Span> {
    // In a styled template the theme is reached through a function: `${(props) => props.theme.ink}`.
    let is_getter = node.role() == Role::Function
        && node
            .parent()
            .is_some_and(|outer| outer.role() == Role::Interpolation);
    let node = languages::body(node).filter(|_| is_getter).unwrap_or(node);
    if !matches!(
        node.role(),
        Role::Name | Role::Link | Role::Str | Role::Element | Role::Literal
    ) && !node.is_leaf()
    {
        return Some(span.clone());
    }
    let logic = node.descendants().find(|inner| {
        matches!(inner.role(), Role::Function | Role::Operator)
            && inner.named_children().count() > 1
    });
    logic.map(Node::span)
}

/// Whether a stylesheet value calls a function of the project's own, such as `spacing(2)`.
fn is_helper(text: &str) -> bool {
    let name = text.split_once('(').map(|(name, _)| name);
    let is_value = design_tokens::values(text)
        .first()
        .is_some_and(|(span, _)| span.start == 0);
    !is_value
        && name.is_some_and(|name| {
            ![
                "calc",
                "min",
                "max",
                "clamp",
                "url",
                "color-mix",
                "light-dark",
            ]
            .contains(&name)
        })
}

/// Whether a string names a module to load.
fn is_specifier(string: Node<'_>) -> bool {
    let callee = string
        .parent()
        .filter(|list| list.role() == Role::Arguments)
        .and_then(Node::prev_sibling);
    callee.is_some_and(|callee| {
        matches!(
            callee.text(),
            "import" | "require" | "require.resolve" | "importlib.import_module"
        )
    })
}

/// The inside of the string at `span`, or else `span`.
fn content(source: &Source, span: Span) -> Span {
    let node = source.tree().smallest_containing(&span);
    let inside = if node.role() == Role::Str {
        inside_quotes(source.slice(&span))
    } else {
        0..span.len()
    };
    span.start + inside.start..span.start + inside.end
}

/// The parts of `text` that may change, each with its row: the matches, widened to whole words and values.
fn holes(base: &Source, filled: &Filled<'_>, text: &Span) -> Vec<(usize, Span)> {
    let content = base.slice(text);
    let values = design_tokens::values(content)
        .into_iter()
        .chain(design_tokens::references(content));
    let values: Vec<_> = values.map(|(span, _)| span).collect();
    let mut matches: Vec<_> = filled.site.matches.iter().collect();
    sort::by_key(&mut matches, |found| found.span.start);

    let mut holes: Vec<(usize, Span)> = Vec::new();
    for found in matches {
        let span = hole_around(base, text, &values, &found.span);
        match holes.last_mut() {
            Some((_, last)) if span.start <= last.end => last.end = last.end.max(span.end),
            _ => holes.push((found.row, span)),
        }
    }
    holes
}

/// The part of `text` that one match may change. The spans of `values` count from the start of `text`.
fn hole_around(base: &Source, text: &Span, values: &[Span], matched: &Span) -> Span {
    let content = base.slice(text);
    let offset_of = |at: usize| at.clamp(text.start, text.end) - text.start;
    let in_file = |span: Span| text.start + span.start..text.start + span.end;

    // A match on the quotes alone stands for all that is between them.
    let clipped = offset_of(matched.start)..offset_of(matched.end);
    let clipped = if clipped.is_empty() {
        0..content.len()
    } else {
        clipped
    };

    let cut_values = values
        .iter()
        .filter(|value| overlaps(value, &clipped) && !holds(&clipped, value));
    let span = cut_values.fold(clipped.clone(), |all, value| {
        all.start.min(value.start)..all.end.max(value.end)
    });
    let mut span = widened(content, span, is_word_char);

    // A call in a comment's example is matched by its head, and stands for all of it.
    if content[span.clone()].ends_with('(')
        && base.tree().smallest_containing(text).role() == Role::Comment
    {
        let bracket = span.end - 1;
        span.end = outside_brackets(&content[bracket..])
            .nth(1)
            .map_or(span.end, |after| bracket + after);
    }

    let class = in_file(widened(content, span.clone(), |c| !c.is_whitespace()));
    if is_utility_class(base, &class) {
        class
    } else {
        in_file(span)
    }
}

/// `span`, with each end that lies in a run of `inner` characters moved to the end of that run.
fn widened(text: &str, mut span: Span, inner: fn(char) -> bool) -> Span {
    if text[span.start..].starts_with(inner) {
        span.start = text[..span.start].trim_end_matches(inner).len();
    }
    if text[..span.end].ends_with(inner) {
        span.end = text.len() - text[span.end..].trim_start_matches(inner).len();
    }
    span
}

/// Whether `span` is one class in a list of them, such as `hover:bg-[#fff]`.
fn is_utility_class(source: &Source, span: &Span) -> bool {
    let text = source.slice(span);
    let is_class_list = || {
        let around = source.tree().smallest_containing(span);
        let callee = around
            .ancestors()
            .find(|outer| outer.role() == Role::Arguments)
            .and_then(Node::prev_sibling);
        let string = around
            .ancestors()
            .find(|outer| outer.role() == Role::Str)
            .unwrap_or(around);
        Property::at(source, &string.span()).name.contains("class")
            || callee.is_some_and(|callee| languages::joins_classes(callee.text()))
    };
    text.contains('-')
        && !text.contains(char::is_whitespace)
        && (text.contains("-[") || is_class_list())
}

/// What stands between the `kept` pieces in `text`, if it has them all in order.
fn fit(text: &str, kept: &[&str]) -> Option<Vec<Span>> {
    let (first, last) = (kept.first()?, kept.last()?);
    let end = first.len() + text.strip_prefix(first)?.strip_suffix(last)?.len();
    let mut at = first.len();
    let mut fillings = Vec::new();
    for piece in kept.get(1..kept.len() - 1)? {
        // A space inside `var(--a, 1px)` is not the space between two values.
        let found = outside_brackets(&text[at..end])
            .find(|offset| text[at + offset..end].starts_with(piece))?;
        fillings.push(at..at + found);
        at += found + piece.len();
    }
    fillings.push(at..end);
    Some(fillings)
}

/// The offsets in `text` that no bracket is open at.
fn outside_brackets(text: &str) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    text.char_indices().filter_map(move |(at, c)| {
        let is_outside = depth == 0;
        depth = if "([{".contains(c) {
            depth + 1
        } else {
            depth.saturating_sub(usize::from(")]}".contains(c)))
        };
        is_outside.then_some(at)
    })
}

/// The space-separated values of `span`. Sass arithmetic, `$a * 2`, is one value.
fn terms(source: &Source, span: &Span) -> Vec<Span> {
    let text = source.slice(span);
    let spaces = outside_brackets(text)
        .filter(|at| text.as_bytes()[*at].is_ascii_whitespace())
        .chain([text.len()]);
    let is_operator = |word: &str| matches!(word, "*" | "+" | "-" | "/");
    let mut terms: Vec<Span> = Vec::new();
    let (mut start, mut joins) = (0, false);
    for end in spaces {
        let word = text.get(start..end).unwrap_or_default();
        match terms.last_mut() {
            _ if word.is_empty() => {}
            Some(last) if joins || is_operator(word) => last.end = span.start + end,
            _ => terms
                .push(span.start + start..span.start + start + word.trim_end_matches(',').len()),
        }
        (start, joins) = (end + 1, is_operator(word) || (joins && word.is_empty()));
    }
    terms
}

/// `old` and `new` without the whole words that both start and end with.
fn differing_words(base: &Source, old: Span, head: &Source, new: Span) -> (Span, Span) {
    let is_break = |c: char| c.is_whitespace() || ":;".contains(c);
    let (a, b) = (base.slice(&old), head.slice(&new));
    let same_start = a
        .split_inclusive(is_break)
        .zip(b.split_inclusive(is_break))
        .take_while(|(a, b)| a == b && a.ends_with(is_break));
    let prefix: usize = same_start.map(|(word, _)| word.len()).sum();
    let (a, b) = (&a[prefix..], &b[prefix..]);
    let suffix = a
        .match_indices(is_break)
        .map(|(at, _)| &a[at..])
        .find(|tail| b.ends_with(tail))
        .map_or(0, str::len);
    (
        old.start + prefix..old.end - suffix,
        new.start + prefix..new.end - suffix,
    )
}
