//! Suppressions, read from a file's comments and attributes. See `ladder/suppressions.yaml`.

mod line_index;
mod pairing;

use std::sync::{Arc, LazyLock, OnceLock};

use line_index::LineIndex;
pub use pairing::{Occurrence, added, dropped_demands};
use regex::Regex;
use serde::Deserialize;

use super::has_extension;
use crate::change::{Change, FileChange};
use crate::languages::values::AttributeScope;
use crate::syntax::{Node, Role, Source, Span};

static PATTERNS: LazyLock<Patterns> = crate::ladder_data!("suppressions.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Patterns {
    blanket: Vec<String>,
    comments: Vec<Group>,
    attributes: Vec<Group>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    #[serde(rename = "in")]
    extensions: Vec<String>,
    directives: Vec<Directive>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Directive {
    tool: String,
    word: String,
    spelt: Option<String>,
    pattern: String,
    #[serde(default)]
    reach: Reach,
    until: Option<String>,
    #[serde(default)]
    demands: bool,
    #[serde(skip)]
    compiled: OnceLock<Regex>,
    #[serde(skip)]
    spellings: OnceLock<Regex>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reach {
    #[default]
    Line,
    File,
    Top,
    Rest,
}

/// One rule, silenced or demanded at one place. A comment that names three rules gives three.
#[derive(Clone, Debug)]
pub struct Suppression {
    pub tool: &'static str,
    /// `None` for every rule.
    pub rule: Option<String>,
    pub is_file_wide: bool,
    /// Whether it is written for a line or an item, even one that fills the file.
    pub is_local: bool,
    /// The whole comment or attribute.
    pub span: Span,
    /// The line of code that it stands on or above.
    subject: Span,
}

/// Whether a comment, with or without its delimiters, silences a checker of any language.
pub fn is_suppression(comment: &str) -> bool {
    let directives = PATTERNS.comments.iter().flat_map(|group| &group.directives);
    let mut candidates =
        directives.filter(|directive| !directive.demands && directive.may_be_in(comment));
    candidates.any(|directive| directive.in_comment(comment).is_some())
}

/// Whether any tool reads suppressions in a file of this name.
pub fn applies_to(path: &str) -> bool {
    PATTERNS
        .comments
        .iter()
        .any(|group| has_extension(&group.extensions, path))
}

/// Whether either side of a file has one of the words of a directive. Most files have none.
pub fn may_be_in(change: &Change, file: &FileChange) -> bool {
    let has_word = |source: Arc<Source>| {
        let Candidates {
            in_comments,
            in_attributes,
        } = &*Candidates::of(&source);
        !in_comments.is_empty() || !in_attributes.is_empty()
    };
    change.after(file).is_some_and(has_word) || change.before(file).is_some_and(has_word)
}

/// The directives that may occur in a file, going by its name and a search for their words.
struct Candidates {
    in_comments: Vec<&'static Directive>,
    in_attributes: Vec<&'static Directive>,
}

impl Candidates {
    fn of(source: &Source) -> Arc<Self> {
        let among = |groups: &'static [Group]| {
            let own = groups
                .iter()
                .filter(|group| has_extension(&group.extensions, &source.path));
            own.flat_map(|group| &group.directives)
                .filter(|directive| directive.may_be_in(source.text()))
                .collect()
        };
        source.derived_from_text(|| Self {
            in_comments: among(&PATTERNS.comments),
            in_attributes: among(&PATTERNS.attributes),
        })
    }
}

/// The suppressions of a file or, with `demands`, the directives that switch a check on.
fn read(source: &Source, demands: bool) -> Vec<Suppression> {
    /// Of each sort, what the file has. `None` if that took no parse.
    #[derive(Default)]
    struct Known([OnceLock<Option<Vec<Suppression>>>; 2]);

    let known = source.derived_from_text(Known::default);
    let found = known.0[usize::from(demands)].get_or_init(|| search(source, demands));
    // Each use of a tree that is over a limit is a fault, and not only the first.
    let found = found.as_ref().inspect(|_| _ = source.tree());
    found.cloned().unwrap_or_default()
}

fn search(source: &Source, demands: bool) -> Option<Vec<Suppression>> {
    let candidates = Candidates::of(source);
    let [in_comments, in_attributes] =
        [&candidates.in_comments, &candidates.in_attributes].map(|all| {
            let wanted = all.iter().filter(|directive| directive.demands == demands);
            wanted.copied().collect::<Vec<_>>()
        });
    if in_attributes.is_empty()
        && !in_comments
            .iter()
            .any(|directive| directive.may_match(source.text()))
    {
        return None;
    }

    let index = LineIndex::new(source);
    let mut found = Vec::new();
    for node in source.tree().root().descendants() {
        if node.role() == Role::Comment {
            for directive in in_comments
                .iter()
                .filter(|directive| directive.may_be_in(node.text()))
            {
                let Some(rules) = directive.in_comment(node.text()) else {
                    continue;
                };
                let scope = match directive.covers_file(&index, node) {
                    true => AttributeScope::File,
                    false => AttributeScope::Item,
                };
                found.extend(directive.suppressions(rules, node, scope, &index));
            }
        } else if !in_attributes.is_empty()
            && let Some(scope) = source.language.attribute_scope(node)
        {
            for directive in in_attributes
                .iter()
                .filter(|directive| directive.may_be_in(node.text()))
            {
                let Some(rules) = directive.in_attribute(node.text()) else {
                    continue;
                };
                found.extend(directive.suppressions(rules, node, scope, &index));
            }
        }
    }

    found.dedup_by(|a, b| (&a.span, a.tool, &a.rule) == (&b.span, b.tool, &b.rule));
    Some(found)
}

/// A comment's text without its closing delimiter.
fn bare(comment: &str) -> &str {
    let end = ["*/", "-->"]
        .iter()
        .filter_map(|closer| comment.rfind(closer))
        .max();
    comment[..end.unwrap_or(comment.len())].trim_end()
}

fn compile(pattern: &str) -> Regex {
    let built = regex::RegexBuilder::new(pattern)
        .dot_matches_new_line(true)
        .build();
    built.expect("the patterns in ladder/suppressions.yaml are valid")
}

impl Directive {
    /// One suppression for each of the `rules` that the comment or attribute `node` names.
    fn suppressions(
        &'static self,
        rules: Vec<Option<String>>,
        node: Node<'_>,
        scope: AttributeScope,
        index: &LineIndex<'_>,
    ) -> impl Iterator<Item = Suppression> + use<> {
        let template = Suppression {
            tool: &self.tool,
            rule: None,
            is_file_wide: scope != AttributeScope::Item,
            is_local: scope != AttributeScope::File,
            span: node.span(),
            subject: index.subject(node),
        };
        rules.into_iter().map(move |rule| Suppression {
            rule,
            ..template.clone()
        })
    }

    fn may_be_in(&self, text: &str) -> bool {
        let is_spelt = |pattern: &String| {
            self.spellings
                .get_or_init(|| compile(pattern))
                .is_match(text)
        };
        text.contains(&self.word) || self.spelt.as_ref().is_some_and(is_spelt)
    }

    /// Whether the pattern matches in a file, wherever its comments end. A parse costs far more than this.
    fn may_match(&self, text: &str) -> bool {
        let lines = text.lines().filter(|line| self.may_be_in(line));
        let mut parts = lines
            .flat_map(|line| line.split("*/"))
            .flat_map(|part| part.split("-->"))
            .flat_map(|part| part.split('#'));
        self.regex().is_match(text) || parts.any(|part| self.regex().is_match(part.trim_end()))
    }

    fn regex(&self) -> &Regex {
        self.compiled.get_or_init(|| compile(&self.pattern))
    }

    /// The rules that a comment names. Directives may follow each other: `# type: ignore # noqa`.
    fn in_comment(&self, comment: &str) -> Option<Vec<Option<String>>> {
        let text =
            bare(comment).trim_start_matches(['/', '*', '<', '!', '-', ' ', '\t', '\r', '\n']);
        text.split('#').map(str::trim).find_map(|part| {
            let captures = self
                .regex()
                .captures(part)
                .filter(|captures| captures.get_match().start() == 0)?;
            Some(self.rules(captures.get(1).map_or("", |list| list.as_str())))
        })
    }

    fn in_attribute(&self, attribute: &str) -> Option<Vec<Option<String>>> {
        let list = self
            .regex()
            .captures(attribute)?
            .get(1)
            .map_or("", |list| list.as_str());
        let without_reason = list.split("reason =").next().unwrap_or_default();
        let without_comments: Vec<_> = without_reason
            .lines()
            .filter_map(|line| line.split("//").next())
            .collect();
        Some(self.rules(&without_comments.join(" ")))
    }

    fn rules(&self, list: &str) -> Vec<Option<String>> {
        let names = list
            .split(|c: char| c.is_whitespace() || ",\"'{}|;".contains(c))
            .filter(|name| !name.is_empty());
        let names: Vec<_> = names
            .take_while(|name| !name.starts_with("--"))
            .filter(|name| *name != "*")
            .collect();
        let is_blanket =
            |name: &&str| !self.demands && PATTERNS.blanket.iter().any(|blanket| blanket == name);
        if names.is_empty() || names.iter().any(is_blanket) {
            return vec![None];
        }
        names
            .into_iter()
            .map(|name| Some(name.to_owned()))
            .collect()
    }

    fn covers_file(&'static self, index: &LineIndex<'_>, comment: Node<'_>) -> bool {
        let is_first = || {
            index
                .code
                .as_ref()
                .is_none_or(|code| *code.start() > comment.id())
        };
        match self.reach {
            Reach::Line => false,
            Reach::File => true,
            Reach::Top => is_first(),
            Reach::Rest => {
                // In a language with `#` comments, one that is indented or follows code is local.
                if comment.text().starts_with('#') && !index.line_before(comment).is_empty() {
                    return false;
                }
                let end = index.comment_after(comment, self.until.as_deref().unwrap_or_default());
                end.is_none_or(|end| {
                    is_first() && index.code.as_ref().is_none_or(|code| *code.end() < end)
                })
            }
        }
    }
}

#[cfg(test)]
mod tests;
