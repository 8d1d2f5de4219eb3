//! References that a `rename` row missed, in any file of its scope and, for a member, beyond it.
//!
//! Syntax cannot resolve every name. An old name that is left fails unless something shows it to be
//! another thing: a member of a foreign module, a local of its own, or a field where no field was
//! renamed.

use super::detection::Detection;
use super::inputs::Inputs;
use crate::analysis::generated_files;
use crate::analysis::imports::Resolver;
use crate::claim::Row;
use crate::finding::Finding;
use crate::languages;
use crate::place::Place;
use crate::support::parallel;
use crate::support::text::{has_word, whole_words};
use crate::syntax::{Import, Language, Node, Role, Source, Span, is_prose};

/// What the evidence shows the renamed thing to be.
#[derive(Default)]
struct Renamed {
    is_member: bool,
    /// Whether a file defines it outside any class.
    is_top_level: bool,
    is_variable: bool,
    is_parameter: bool,
    /// The modules that it is used through.
    qualifiers: Vec<String>,
    languages: Vec<Language>,
}

pub(super) fn find(inputs: &Inputs<'_>, row: &Row, detection: &Detection) -> Vec<Finding> {
    // When two names trade places, an old name that is left is also a new one.
    let is_reused = |old: &str| row.renames.iter().any(|(_, new)| new == old);
    let names: Vec<_> = row
        .renamed_names()
        .filter(|(old, _)| !is_reused(old))
        .collect();
    if names.is_empty() {
        return Vec::new();
    }
    let head = &inputs.change.head;
    let in_scope = |path: &str| {
        row.scope.matches(path) && !is_prose(path) && !inputs.claim.is_bookkeeping(path)
    };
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
            let source = head
                .source(path)
                .filter(|source| source.text().contains(old.as_str()))?;
            let is_cited = !detection.evidence_in(path).is_empty();
            let judge = |span: Span| {
                Some(
                    renamed
                        .judge(&Use::new(&source, span.clone()), &resolver, new, is_cited)?
                        .at(Place::span(&source, span))
                        .row(&row.id),
                )
            };
            let names_a_file = |span: &Span| {
                detection
                    .module_names
                    .as_ref()
                    .is_some_and(|it| it.in_head(path, span))
            };
            Some(
                occurrences(&source, old)
                    .filter(|span| !names_a_file(span))
                    .filter_map(judge)
                    .collect::<Vec<_>>(),
            )
        };
        findings.extend(parallel::filter_map(&paths, in_file).into_iter().flatten());
        findings.extend(members_outside(inputs, row, &renamed, &resolver, old));
    }
    findings
}

/// A field or a method is reached with no import, so `names` cannot see a use that the scope leaves out.
/// Syntax does not say whose member it is, so the first in each such file is only flagged.
fn members_outside(
    inputs: &Inputs<'_>,
    row: &Row,
    renamed: &Renamed,
    resolver: &Resolver,
    old: &str,
) -> Vec<Finding> {
    if !renamed.is_member || renamed.is_top_level {
        return Vec::new();
    }
    let head = &inputs.change.head;
    let may_refer = |path: &&String| {
        let is_kin = renamed
            .languages
            .iter()
            .any(|language| language.shares_names_with(Language::of(path)));
        is_kin
            && Language::of(path).is_parsed()
            && !row.scope.matches(path)
            && inputs.change.file(path).is_none()
    };
    let first_use = |path: &String| {
        let source = resolver
            .read(path)
            .filter(|source| has_word(source.text(), old))?;
        if !generated_files::is_hand_written_in(head, inputs.policy, path)
            || source.outline().definition_of(old).is_some()
        {
            return None;
        }
        let span =
            occurrences(&source, old).find(|span| Use::new(&source, span.clone()).is_member())?;
        let finding = Finding::flag(
            "namesake",
            format!("`{old}` is left here, outside the row's scope"),
        );
        Some(
            finding
                .at(Place::span(&source, span))
                .row(&row.id)
                .help("Check that it is not the renamed one."),
        )
    };
    let paths = parallel::filter(head.files(), may_refer);
    parallel::filter_map(&paths, |path| first_use(path))
}

/// Where `name` stands in code. A style's name is code in a string too.
fn occurrences<'a>(source: &'a Source, name: &'a str) -> impl Iterator<Item = Span> + 'a {
    let is_style_name = name.starts_with(['-', '$', '@']);
    whole_words(
        source.text(),
        name,
        is_style_name || source.language.is_stylesheet(),
    )
    .filter(move |span| {
        let node = source.tree().smallest_containing(span);
        let mut outside_code = node
            .ancestors()
            .take_while(|outer| outer.role() != Role::Interpolation)
            .take(3);
        match outside_code
            .find(|outer| matches!(outer.role(), Role::Str | Role::Comment | Role::Text))
        {
            Some(text) => {
                text.role() == Role::Str
                    && (is_style_name
                        || source.language.captures(source, text, span)
                        || (languages::is_export_list(text) && text.string_content() == Some(name)))
            }
            None => node.is_named(),
        }
    })
}

/// One place where the old name stands.
struct Use<'a> {
    source: &'a Source,
    span: Span,
    node: Node<'a>,
}

impl<'a> Use<'a> {
    fn new(source: &'a Source, span: Span) -> Self {
        Self {
            source,
            node: source.tree().smallest_containing(&span),
            span,
        }
    }

    fn name(&self) -> &'a str {
        self.source.slice(&self.span)
    }

    /// The first name of the path before it, if it follows a dot.
    fn qualifier(&self) -> Option<&'a str> {
        let dot = self
            .node
            .prev_sibling()
            .filter(|dot| matches!(dot.text(), "." | "::"))?;
        dot.prev_sibling()?.text().split(['.', ':']).next()
    }

    /// The import that it is reached through, as `os` in `os.remove`.
    fn module(&self) -> Option<&'a Import> {
        self.source.outline().import_of(self.qualifier()?)
    }

    /// Whether it is a field, method or key of a value, and not a name of some module.
    fn is_member(&self) -> bool {
        let defines_member = self
            .source
            .outline()
            .definitions
            .iter()
            .any(|def| def.member && def.name_span == self.span);
        let is_of_module =
            self.module().is_some() || matches!(self.qualifier(), Some("exports" | "module"));
        (languages::is_member_name(self.node) || defines_member) && !is_of_module
    }

    /// Whether it is only a part of the module's path in an import.
    fn is_in_module_path(&self) -> bool {
        let imports = &self.source.outline().imports;
        let is_in_import = imports.iter().any(|import| {
            self.node
                .ancestors()
                .any(|outer| outer.id() == import.statement)
        });
        let is_entry = |import: &Import| {
            import.span == self.span
                || (import.span.contains(&self.span.start)
                    && !has_word(&import.module, self.name()))
        };
        is_in_import && !imports.iter().any(is_entry)
    }

    /// Whether it is the side of `{ old: new }` that a shorthand had to keep.
    fn is_paired_with(&self, new: &str) -> bool {
        let across = |step: fn(Node<'a>) -> Option<Node<'a>>| {
            step(self.node)
                .filter(|colon| colon.text() == ":")
                .and_then(step)
        };
        [across(Node::next_sibling), across(Node::prev_sibling)]
            .into_iter()
            .flatten()
            .any(|other| other.text() == new)
    }

    /// The innermost function around it that has a parameter or a variable of this name.
    fn binder(&self) -> Option<Node<'a>> {
        let mut functions = self
            .node
            .ancestors()
            .filter(|outer| outer.role() == Role::Function);
        functions.find(|function| variables(*function, self.name()).any(languages::is_binding))
    }
}

/// Where `name` stands as a variable in `function`, apart from being the function's own name.
fn variables<'a>(function: Node<'a>, name: &'a str) -> impl Iterator<Item = Node<'a>> {
    let is_own_name =
        move |node: &Node<'_>| node.parent() == Some(function) && languages::is_own_name(*node);
    function.descendants().filter(move |node| {
        node.role() == Role::Name
            && node.text() == name
            && !languages::is_member_name(*node)
            && !is_own_name(node)
    })
}

impl Renamed {
    fn of(inputs: &Inputs<'_>, detection: &Detection, old: &str) -> Self {
        let mut renamed = Self::default();
        for source in detection
            .evidence
            .keys()
            .filter_map(|path| inputs.change.base.source(path))
        {
            renamed.languages.push(source.language);
            renamed.is_top_level |= source
                .outline()
                .definition_of(old)
                .is_some_and(|it| !it.member);
            for span in occurrences(&source, old)
                .filter(|span| detection.cites(&source.path, source.line_of(span.start)))
            {
                let cited = Use::new(&source, span);
                let in_parameters = cited
                    .node
                    .ancestors()
                    .take(4)
                    .any(languages::is_parameter_list);
                renamed
                    .qualifiers
                    .extend(cited.module().map(|import| import.module.clone()));
                renamed.is_member |= cited.is_member();
                renamed.is_variable |= !cited.is_member();
                renamed.is_parameter |= in_parameters && languages::is_binding(cited.node);
            }
        }
        renamed
    }

    /// `is_cited` says whether the row has evidence in the file of `left`.
    fn judge(
        &self,
        left: &Use<'_>,
        resolver: &Resolver,
        new: &str,
        is_cited: bool,
    ) -> Option<Finding> {
        let (old, source) = (left.name(), left.source);
        let is_foreign = |import: &Import| {
            !self.qualifiers.contains(&import.module) && resolver.files(source, import).is_empty()
        };
        if left.is_in_module_path()
            || left.is_paired_with(new)
            || left.module().is_some_and(is_foreign)
        {
            return None;
        }
        // A custom property has one name in every language.
        let can_refer = old.starts_with("--")
            || self
                .languages
                .iter()
                .any(|language| language.shares_names_with(source.language));
        let doubt = if !can_refer {
            Some("is in another language")
        } else if left.is_member() && !source.language.traits().has_bare_members {
            let is_keyword_argument = self.is_parameter && left.qualifier().is_none();
            (self.is_variable && !self.is_member && !is_keyword_argument)
                .then_some("is a field or key")
        } else if left.module().is_none()
            && left.binder().is_some_and(|function| {
                !self.is_variable || variables(function, new).next().is_none()
            })
        {
            return None;
        } else {
            let has_own = source.outline().definition_of(old).is_some()
                || source.outline().import_of(old).is_some_and(is_foreign);
            (has_own && !is_cited).then_some("has another definition")
        };
        Some(match doubt {
            Some(why) => Finding::flag("namesake", format!("`{old}` is left here, where it {why}"))
                .help("Check that it is not the renamed one."),
            None => Finding::fail("missed", format!("`{old}` is not renamed to `{new}` here"))
                .antipattern("ap.silent-scope-narrowing")
                .help("Rename every reference in the row's scope."),
        })
    }
}
