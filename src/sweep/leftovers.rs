//! References that a `rename` row missed, in any file of its scope.
//!
//! Syntax cannot resolve every name. An old name that is left fails unless something shows it to be
//! another thing: a member of a foreign module, a local of its own, or a field where no field was
//! renamed.

use rayon::prelude::*;

use super::detector::Detection;
use super::{Inputs, rename};
use crate::claim::Row;
use crate::finding::Finding;
use crate::modules::Resolver;
use crate::place::Place;
use crate::syntax::words::{has_word, whole_words};
use crate::syntax::{Language, Node, Role, Source, Span, is_prose, lang};

/// What the evidence shows the renamed thing to be.
#[derive(Default)]
struct Renamed {
    is_member: bool,
    is_variable: bool,
    is_parameter: bool,
    /// The modules that it is used through.
    qualifiers: Vec<String>,
    languages: Vec<Language>,
}

pub(super) fn find(inputs: &Inputs<'_>, row: &Row, detection: &Detection) -> Vec<Finding> {
    // When two names trade places, an old name that is left is also a new one.
    let is_reused = |old: &str| row.renames.iter().any(|(_, new)| new == old);
    let names: Vec<_> = row.renames.iter().filter(|(old, _)| !rename::is_path(old) && !is_reused(old)).collect();
    if names.is_empty() {
        return Vec::new();
    }
    let head = &inputs.change.head;
    let in_scope = |path: &str| row.scope.matches(path) && !is_prose(path) && !inputs.claim.is_bookkeeping(path);
    let mut paths = head.select_under(row.scope.common_folder(), &in_scope);
    paths.extend(
        inputs
            .change
            .files
            .iter()
            .filter(|file| file.is_renamed() && file.paths().any(in_scope))
            .map(|file| file.path().to_owned()),
    );
    paths.sort();
    paths.dedup();
    let resolver = Resolver::new(head);
    let mut findings = Vec::new();
    for (old, new) in names {
        let renamed = Renamed::of(inputs, detection, old);
        let in_file = |path: &String| {
            let source = head.source(path).filter(|source| source.text().contains(old.as_str()))?;
            let is_cited = !detection.evidence_in(path).is_empty();
            let judge = |span: Span| {
                Some(
                    renamed
                        .judge(&source, &resolver, &span, new, is_cited)?
                        .at(Place::span(&source, span))
                        .row(&row.id),
                )
            };
            Some(occurrences(&source, old).filter_map(judge).collect::<Vec<_>>())
        };
        findings.extend(paths.par_iter().filter_map(in_file).flatten().collect::<Vec<_>>());
    }
    findings
}

/// Where `name` stands in code. A style's name is code in a string too.
fn occurrences<'a>(source: &'a Source, name: &'a str) -> impl Iterator<Item = Span> + 'a {
    let is_style_name = name.starts_with(['-', '$', '@']);
    whole_words(source.text(), name, is_style_name || source.language.is_stylesheet()).filter(move |span| {
        let node = source.tree().covering(span);
        let mut outside_code = node.lineage().take_while(|outer| outer.role() != Role::Interpolation).take(3);
        match outside_code.find(|outer| matches!(outer.role(), Role::Str | Role::Comment | Role::Text)) {
            Some(text) => {
                text.role() == Role::Str
                    && (is_style_name || (lang::is_export_list(text) && text.string_content() == Some(name)))
            }
            None => node.is_named(),
        }
    })
}

/// The name before the dot, if `node` follows one.
fn qualifier(node: Node<'_>) -> Option<&str> {
    let dot = node.prev_sibling().filter(|dot| matches!(dot.text(), "." | "::"))?;
    dot.prev_sibling()?.text().split(['.', ':']).next()
}

impl Renamed {
    fn of(inputs: &Inputs<'_>, detection: &Detection, old: &str) -> Self {
        let mut renamed = Self::default();
        for (source, sites) in
            detection.evidence.iter().filter_map(|(path, sites)| Some((inputs.change.base.source(path)?, sites)))
        {
            renamed.languages.push(source.language);
            let is_cited =
                |span: &Span| sites.iter().any(|site| site.line.is_none_or(|line| line == source.line_of(span.start)));
            for span in occurrences(&source, old).filter(is_cited) {
                let node = source.tree().covering(&span);
                let module = qualifier(node).and_then(|name| source.outline().import_of(name));
                let is_member = lang::is_member_name(node)
                    || source.outline().definitions.iter().any(|def| def.member && def.name_span == span);
                renamed.qualifiers.extend(module.map(|import| import.module.clone()));
                renamed.is_member |= is_member
                    && (module.is_none()
                        || source.slice(&span).starts_with(char::is_lowercase)
                            && source.language != Language::Python
                            && !source.language.is_script());
                renamed.is_variable |= !is_member || module.is_some();
                renamed.is_parameter |=
                    lang::is_binding(node) && node.lineage().take(4).any(|outer| outer.kind().ends_with("parameters"));
            }
        }
        renamed
    }

    fn judge(&self, source: &Source, resolver: &Resolver, span: &Span, new: &str, is_cited: bool) -> Option<Finding> {
        let (old, node, outline) = (source.slice(span), source.tree().covering(span), source.outline());
        let missed = || {
            Finding::fail("missed", format!("`{old}` is not renamed to `{new}` here"))
                .antipattern("ap.silent-scope-narrowing")
                .help("Rename every reference in the row's scope.")
        };
        let doubtful = |why: &str| {
            Finding::flag("namesake", format!("`{old}` is left here, where it {why}"))
                .help("Check that it is not the renamed one.")
        };
        let is_foreign = |name: &str| {
            outline.import_of(name).is_some_and(|import| {
                !self.qualifiers.contains(&import.module) && resolver.files(source, import).is_empty()
            })
        };
        // A part of a module's path is no use of the name, and `{ old: new }` has kept its key on purpose.
        let import = outline.imports.iter().find(|import| node.lineage().any(|outer| outer.id() == import.statement));
        let is_path_part = import.is_some()
            && !outline.imports.iter().any(|import| {
                import.span.contains(&span.start) && !has_word(&import.module, old) || import.span == *span
            });
        let beside = |other: Option<Node<'_>>| other.is_some_and(|other| other.text() == new);
        let is_spelt_out = beside(node.next_sibling().filter(|colon| colon.text() == ":").and_then(Node::next_sibling))
            || beside(node.prev_sibling().filter(|colon| colon.text() == ":").and_then(Node::prev_sibling));
        if is_path_part || is_spelt_out || qualifier(node).is_some_and(is_foreign) {
            return None;
        }
        let is_style = |language: &Language| language.is_stylesheet();
        if !self
            .languages
            .iter()
            .any(|language| language.shares_names_with(source.language) || is_style(language) && old.starts_with('-'))
        {
            return Some(doubtful("is in another language"));
        }
        let is_own_module = qualifier(node)
            .is_some_and(|name| outline.import_of(name).is_some() || matches!(name, "exports" | "module"));
        let is_member =
            lang::is_member_name(node) || outline.definitions.iter().any(|def| def.member && def.name_span == *span);
        if is_member && !is_own_module && source.language != Language::Java {
            let is_keyword = self.is_parameter && qualifier(node).is_none();
            return Some(if self.is_member || is_keyword || !self.is_variable {
                missed()
            } else {
                doubtful("is a field or key")
            });
        }
        let is_use = |other: &Node<'_>, name: &str| {
            other.role() == Role::Name && other.text() == name && !lang::is_member_name(*other)
        };
        let mut functions = node.lineage().filter(|outer| outer.role() == Role::Function);
        let binder = functions.find(|function| {
            function.descendants().any(|other| {
                is_use(&other, old) && lang::is_binding(other) && other.parent() != Some(*function)
                    || is_use(&other, old) && other.field_name() == Some("parameter")
            })
        });
        if !is_own_module
            && binder.is_some_and(|function| {
                !self.is_variable
                    || !function.descendants().any(|other| is_use(&other, new) && other.parent() != Some(function))
            })
        {
            return None;
        }
        let has_own = !is_cited && (outline.definition_of(old).is_some() || is_foreign(old));
        Some(if has_own { doubtful("has another definition") } else { missed() })
    }
}
