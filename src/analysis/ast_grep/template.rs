//! A rule's `fix`, filled in for one match, with the places of its variables.

use std::sync::LazyLock;

use ast_grep_config::RuleConfig;
use ast_grep_core::NodeMatch;
use ast_grep_core::replacer::{Replacer, TemplateFix};
use ast_grep_core::tree_sitter::StrDoc;
use ast_grep_language::SupportLang;
use regex::Regex;
use serde_yaml::Value;

use super::document::Document;
use crate::languages::RuleGrammar;
use crate::syntax::{Hole, Replacement, Source, Span};

type Hit<'a> = NodeMatch<'a, StrDoc<SupportLang>>;

static VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\${1,3}([A-Z_][A-Z0-9_]*)").expect("the pattern is valid"));

/// The variables of a `fix`, in order.
pub(super) struct Template(Vec<Variable>);

/// The library does not say where it puts a variable. So it is also given the fix up to the
/// variable's start and up to its end, and the lengths of what it makes of those say where.
struct Variable {
    name: String,
    before: TemplateFix,
    through: TemplateFix,
}

impl Template {
    pub fn of(document: &Document, language: SupportLang) -> Self {
        let first = document
            .keys
            .get("fix")
            .map(|fix| fix.get(0).unwrap_or(fix));
        let text = first
            .and_then(|fix| fix.get("template").unwrap_or(fix).as_str())
            .unwrap_or_default();
        let transforms = document.keys.get("transform").and_then(Value::as_mapping);
        let computed: Vec<_> = transforms
            .into_iter()
            .flatten()
            .filter_map(|(name, _)| name.as_str().map(str::to_owned))
            .collect();

        let up_to = |end: usize| TemplateFix::with_transform(&text[..end], &language, &computed);
        let variable = |found: regex::Captures<'_>| {
            let span = found.get_match().range();
            Variable {
                name: found[1].to_owned(),
                before: up_to(span.start),
                through: up_to(span.end),
            }
        };
        Self(VARIABLE.captures_iter(text).map(variable).collect())
    }

    /// What the rule's fix does at `hit`. `offset` is where the text that it was found in starts in `source`.
    pub fn fill(
        &self,
        source: &Source,
        offset: usize,
        rule: &RuleConfig<SupportLang>,
        hit: &Hit<'_>,
    ) -> Option<Replacement> {
        let edit = hit.make_edit(&rule.matcher, rule.fixer.first()?);
        let moved = |span: Span| span.start + offset..span.end + offset;
        let mut span = moved(edit.position..edit.position + edit.deleted_length);

        let is_crlf = ends_in_crlf(source, span.start);
        let decoded = |bytes: &[u8]| {
            let text = String::from_utf8_lossy(bytes);
            if is_crlf {
                text.replace("\r\n", "\n").replace('\n', "\r\n")
            } else {
                text.into_owned()
            }
        };
        let text = decoded(&edit.inserted_text);

        // The node of a declaration may hold its semicolon, which a fix such as `color: $C` does not speak of.
        let grammar = RuleGrammar::of(rule.language);
        let holds_semicolon =
            grammar.is_some_and(|grammar| grammar.kinds_with_semicolon.contains(&&*hit.kind()));
        if holds_semicolon
            && source.slice(&span).ends_with(';')
            && text.contains(':')
            && !text.contains(';')
        {
            span.end -= 1;
        }

        let mut holes = Vec::new();
        for Variable {
            name,
            before,
            through,
        } in &self.0
        {
            let variables = hit.get_env();
            let nodes: Vec<_> = variables
                .get_match(name)
                .cloned()
                .into_iter()
                .chain(variables.get_multiple_matches(name))
                .collect();
            let [start, end] =
                [before, through].map(|part| decoded(&part.generate_replacement(hit)).len());

            // Several nodes are a list of arguments, and no one expression.
            if nodes.len() <= 1 && text.get(start..end).is_some() {
                holes.push(Hole {
                    span: start..end,
                    origin: nodes.first().map(|node| moved(node.range())),
                });
            }
        }
        Some(Replacement { span, text, holes })
    }
}

/// Whether the line at `offset` does or, if it is the last, the one above it.
fn ends_in_crlf(source: &Source, offset: usize) -> bool {
    let (before, after) = source.text().split_at(offset);
    after
        .split_once('\n')
        .or(before.rsplit_once('\n'))
        .is_some_and(|(line, _)| line.ends_with('\r'))
}
