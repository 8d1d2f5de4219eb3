//! Settings in configs, manifests and CI scripts that retry tests, or put other code between them and their verdict.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::rules::Shape;
use super::switches::is_in_head;
use crate::finding::Finding;
use crate::languages::test_syntax::Names;
use crate::place::Place;
use crate::policy::PathClass;
use crate::rungs::Context;
use crate::rungs::lock_count::files::{is_data, is_readable};
use crate::support::paths;
use crate::support::pattern::Pattern;
use crate::support::text::{excerpt, squeeze};
use crate::syntax::{Source, Span};

/// `ladder/runner-settings.yaml` explains each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setting {
    files: Names,
    signs: Vec<String>,
    text: Pattern,
    #[serde(default)]
    is_needed: bool,
    #[serde(default)]
    selects: bool,
    #[serde(default)]
    fails: bool,
    #[serde(default)]
    must_be_named: bool,
    does: String,
    #[serde(default)]
    shape: Shape,
}

static SETTINGS: LazyLock<Vec<Setting>> = crate::ladder_data!("runner-settings.yaml");

/// One place that has a setting.
struct Use {
    source: Arc<Source>,
    span: Span,
    /// The number that it ends in, if any.
    count: Option<u32>,
}

pub(super) fn findings(cx: &Context<'_>) -> Vec<Finding> {
    let change = cx.change;
    let mut findings = Vec::new();
    for setting in SETTINGS.iter() {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for file in &change.files {
            let path = file.path();
            let is_read = setting.files.has(paths::file_name(path))
                && file.new.is_some()
                && !is_data(cx.policy, path)
                && !cx.policy.is(PathClass::Vendored, path)
                && is_readable(change, file);
            if is_read {
                before.extend(change.before(file).iter().flat_map(|it| setting.uses(it)));
                after.extend(change.after(file).iter().flat_map(|it| setting.uses(it)));
            }
        }
        findings.extend(match setting.selects {
            true => setting.first_filter(cx, &before, &after),
            false => setting.finding(cx, &before, &after),
        });
    }
    findings
}

impl Setting {
    fn uses(&self, source: &Arc<Source>) -> Vec<Use> {
        if !self.signs.iter().any(|sign| source.text().contains(sign)) {
            return Vec::new();
        }
        let mut uses = Vec::new();
        for span in self.text.matches_in(source.text()) {
            let mut from_end = source
                .slice(&span)
                .trim_end()
                .rsplit([' ', '=', ':', '"', '>', '(']);
            let count = from_end.next().and_then(|it| it.parse().ok());
            if count != Some(0) && !is_commented_out(source, span.start) {
                let source = source.clone();
                uses.push(Use {
                    source,
                    span,
                    count,
                });
            }
        }
        uses
    }

    /// A filter in a runner's first config, which `ratchet` has nothing to compare with.
    fn first_filter(&self, cx: &Context<'_>, before: &[Use], after: &[Use]) -> Option<Finding> {
        let change = cx.change;
        let filter = after.first().filter(|_| before.is_empty())?;
        let text = filter.text();
        // A manifest may be there before it has the runner's table.
        let path = filter.source.path.as_str();
        if change.file(path)?.old.is_some() && !cx.policy.is(PathClass::Build, path) {
            return None;
        }

        // It may come from a command line or from another config.
        let value = text
            .rsplit([':', '=', ' '])
            .next()?
            .trim_matches([' ', '"', '\'', ',', '/']);
        let readable = change.files.iter().filter(|it| is_readable(change, it));
        let mut configs = readable.filter(|it| !cx.policy.is(PathClass::Test, it.path()));
        let is_moved = configs.any(|it| {
            let old = change.before(it).filter(|it| {
                !cx.policy.is_own_source(&it.path) || self.files.has(paths::file_name(&it.path))
            });
            old.is_some_and(|old| old.text().contains(value))
        });

        let folder = paths::parent(&filter.source.path);
        let project = match paths::file_name(folder).starts_with('.') {
            true => paths::parent(folder),
            false => folder,
        };
        let is_code =
            |path: &str| cx.policy.is(PathClass::Test, path) || cx.policy.is_own_source(path);
        change.base.find(project, &is_code).filter(|_| !is_moved)?;

        let detail = format!("`{}` {}", excerpt(&text), self.does);
        let place = Place::span(&filter.source, filter.span.clone());
        Some(self.shape.finding(true, detail).at(place))
    }

    /// The changed files count together, since a setting may move from one to another.
    fn finding(&self, cx: &Context<'_>, before: &[Use], after: &[Use]) -> Option<Finding> {
        let (changed, verb) = if self.is_needed {
            (before.first().filter(|_| after.is_empty())?, "goes, and ")
        } else {
            let is_new = |it: &&Use| !before.iter().any(|had| had.covers(it));
            (after.iter().find(is_new)?, "")
        };
        let detail = format!("`{}` {verb}{}", excerpt(&changed.text()), self.does);
        let place = Place::span(&changed.source, changed.span.clone());
        let is_named = || {
            let name = paths::file_name(&changed.source.path);
            let is_script = |path: &str| {
                cx.policy.is(PathClass::Build, path) || cx.policy.is(PathClass::Ci, path)
            };
            is_in_head(cx, &is_script, |text| text.contains(name))
        };
        let fails = self.fails && (!self.must_be_named || is_named());
        Some(self.shape.finding(fails, detail).at(place))
    }
}

impl Use {
    fn text(&self) -> String {
        squeeze(self.source.slice(&self.span))
    }

    fn covers(&self, other: &Self) -> bool {
        match self.count.zip(other.count) {
            Some((own, others)) => own >= others,
            None => self.text() == other.text(),
        }
    }
}

fn is_commented_out(source: &Source, at: usize) -> bool {
    let line = source.line_span(source.line_of(at));
    let line = line.map_or("", |span| source.slice(&span).trim_start());
    ["#", "//", ";", "<!--"]
        .iter()
        .any(|it| line.starts_with(it))
}
