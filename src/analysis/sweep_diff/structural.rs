//! A row's `detector_rule`, run on the files of base.
//!
//! A regex matches `warn(` and leaves the arguments outside its match, where they must stay as they
//! are. A rule matches the whole call, so here its match is cut down to what the rule spells out.

use std::collections::BTreeMap;

use super::hit::{Hit, Hits};
use super::parts::is_argument;
use crate::analysis::ast_grep::{Found, Rule};
use crate::change::Snapshot;
use crate::claim::Row;
use crate::error::Error;
use crate::finding::Finding;
use crate::support::{parallel, paths};
use crate::syntax::{Node, Role, Source, Span, holds, overlaps};

pub struct Structural {
    pub rule: Rule,
    /// Whether it flags the row's canary, if there is one.
    pub canary: Option<bool>,
    /// The matches in base, by path.
    pub(super) found: BTreeMap<String, Vec<Found>>,
}

impl Structural {
    /// `None` if the row names no rule.
    pub(super) fn new(
        base: &Snapshot,
        row: &Row,
        paths: &[String],
    ) -> Option<Result<Self, Box<Finding>>> {
        let path = paths::tidy(row.terms.text("detector_rule")?);
        if !base.exists(&path) {
            let finding = Finding::not_run("no-rule", format!("the rule {path} is not in base"));
            let help =
                "Commit the rule and its cases first: a change cannot bring its own detector.";
            return Some(Err(Box::new(
                finding.at(row.terms.place_of("detector_rule")).help(help),
            )));
        }
        let unreadable = |error: Error| {
            let finding = Finding::not_run("bad-rule", error.to_string())
                .help("Correct the rule, in a commit of its own.");
            Box::new(if let Error::Input { place, .. } = error {
                finding.at(*place)
            } else {
                finding
            })
        };
        let run = |rule| {
            let canary = row
                .terms
                .text("canary")
                .map(|canary| flags_canary(&rule, base, row, canary));
            Self {
                found: scan(&rule, base, paths),
                canary,
                rule,
            }
        };
        Some(Rule::load(base, &path).map(run).map_err(unreadable))
    }

    /// The hits in base, and those in `paths` of head.
    pub(super) fn hits(&self, head: &Snapshot, paths: &[String]) -> [Hits; 2] {
        let hit = |found: &Found| Hit {
            line: found.line,
            span: Some(found.span.clone()),
        };
        [&self.found, &scan(&self.rule, head, paths)].map(|all| {
            all.iter()
                .map(|(path, found)| (path.clone(), found.iter().map(hit).collect()))
                .collect()
        })
    }

    /// The parts of the match at `span` that the rule leaves open, in order.
    pub(super) fn open_parts(&self, base: &Source, span: &Span) -> Vec<Span> {
        let all = self.found.get(&base.path).map_or(&[][..], Vec::as_slice);
        let from = all.partition_point(|found| found.span.start < span.start);
        let Some(found) = all[from..].iter().find(|found| found.span == *span) else {
            return Vec::new();
        };
        let is_content = |node: Node<'_>| {
            node.parent().is_some_and(|parent| {
                parent
                    .children()
                    .next()
                    .is_some_and(|tag| tag.role() == Role::OpenTag)
            }) && !matches!(node.role(), Role::OpenTag | Role::CloseTag)
        };
        let is_open = |node: Node<'_>| {
            let own = node.span();
            let is_passed_on =
                || is_argument(node) || is_content(node) || node.role() == Role::Block;
            let has_parts = || {
                found
                    .free
                    .iter()
                    .any(|free| holds(&own, free) && *free != own)
            };
            holds(span, &own)
                && own != *span
                && !found.pinned.iter().any(|pinned| overlaps(pinned, &own))
                && (found.free.contains(&own)
                    || (is_passed_on() && !has_parts() && !self.rule.spells(found, node.text())))
        };
        let nodes = base
            .tree()
            .smallest_containing(span)
            .walk(|node| overlaps(&node.span(), span) && !is_open(node));
        nodes
            .filter(|node| is_open(*node))
            .map(Node::span)
            .collect()
    }
}

fn scan(rule: &Rule, tree: &Snapshot, paths: &[String]) -> BTreeMap<String, Vec<Found>> {
    let in_file = |path: &String| {
        let source = rule.reads(path).then(|| tree.source(path)).flatten();
        (
            path.clone(),
            source.map(|source| rule.find(&source)).unwrap_or_default(),
        )
    };
    parallel::map(paths, in_file).into_iter().collect()
}

/// Whether the rule flags `canary`: alone, or else in place of an evidence line, which gives
/// it the surroundings that the rule may ask for.
fn flags_canary(rule: &Rule, base: &Snapshot, row: &Row, canary: &str) -> bool {
    let planted = row.evidence.iter().filter_map(|site| {
        let (source, line) = base.source(&site.path).zip(site.line)?;
        let span = source.trimmed(source.line_span(line)?);
        let mut text = source.text().to_owned();
        text.replace_range(span.clone(), canary);
        Some((
            Source::new(&site.path, &text),
            span.start..span.start + canary.len(),
        ))
    });
    let is_hit = |(copy, span): (Source, Span)| {
        rule.find(&copy)
            .iter()
            .any(|found| span.contains(&found.span.start))
    };
    rule.flags("", canary) || planted.take(1).any(is_hit)
}
