//! What `shared_equivalent` and `idiom_cited` name, and whether a replacement uses it.

use super::inputs::Inputs;
use super::swap::{Swap, SwapKind};
use crate::analysis::design_tokens;
use crate::analysis::imports::Resolver;
use crate::change::Snapshot;
use crate::claim::Row;
use crate::claim::row::path_and_lines;
use crate::finding::Finding;
use crate::languages;
use crate::place::Place;
use crate::support::paths;
use crate::support::text::{excerpt, has_word, is_word_char, whole_words, words};
use crate::syntax::{Import, Imported, Source, Span, is_prose};

/// What a field points at.
pub(super) struct Cited {
    /// The file or folder, if it is one of base.
    pub path: Option<String>,
    pub names: Vec<String>,
    /// Whether the field singles these names out, and does not only name their file.
    pub is_specific: bool,
}

/// The words of a field that may be a path, each with its line if it gives one.
fn candidates(text: &str) -> impl Iterator<Item = (String, Option<(usize, usize)>)> {
    let pieces = text
        .split(|c: char| c.is_whitespace() || "#(),`'\"".contains(c))
        .flat_map(|piece| piece.split("::").take(1));
    let with_name =
        |piece| std::iter::once(piece).chain(str::split_once(piece, ':').map(|(path, _)| path));
    std::iter::once(text)
        .chain(pieces.flat_map(with_name))
        .map(path_and_lines)
        .filter(|(path, _)| !path.is_empty())
}

pub(super) fn path_of(row: &Row, field: &str, base: &Snapshot) -> Option<String> {
    names(row, field, base)?.path
}

/// What a field of the row points at. It is free text: a path, perhaps with lines and names, or only names.
pub(super) fn names(row: &Row, field: &str, base: &Snapshot) -> Option<Cited> {
    let text = row.terms.text(field)?;
    let in_tree = candidates(text)
        .find(|(path, _)| base.exists(path) || (path.contains('/') && base.is_folder(path)));
    let Some((path, lines)) = in_tree else {
        // Not a file of the tree: a name such as `os.ReadFile`, or a path that a module is known by.
        let mut names = names_in(text);
        names.retain(|word| !(text.contains('/') && text.ends_with(&format!(".{word}"))));
        return Some(Cited {
            path: None,
            names,
            is_specific: false,
        });
    };
    let Some(source) = base.source(&path) else {
        return Some(Cited {
            path: Some(path),
            names: Vec::new(),
            is_specific: false,
        });
    };

    // The field may single out some of the file's names, by spelling them or by its lines.
    let offered = offered_names(&source);
    let spelt = names_in(&text.replacen(paths::file_name(&path), " ", 1).replacen(
        paths::parent(&path),
        " ",
        1,
    ));
    let on_lines: Vec<_> = offered
        .iter()
        .filter(|(_, span)| is_on_lines(&source, span, lines))
        .map(|(name, _)| name.clone())
        .collect();
    let mut names: Vec<_> = offered
        .iter()
        .map(|(name, _)| name)
        .filter(|name| spelt.contains(name))
        .cloned()
        .collect();
    if names.is_empty() {
        names.clone_from(&on_lines);
    }

    // A line of a document, or of code that only uses the idiom, names it by mention.
    if let Some(span) = lines.and_then(|(first, _)| source.line_span(first)) {
        let line = source.slice(&span);
        if !on_lines.iter().any(|name| has_word(line, name)) {
            names.extend(
                words(line)
                    .filter(|word| looks_like_code(&source, &path, line, word))
                    .map(str::to_owned),
            );
        }
    }

    // Otherwise it means anything in the file, or the module itself.
    let is_specific = !names.is_empty();
    if !is_specific {
        names = offered
            .into_iter()
            .map(|(name, _)| name)
            .chain([paths::stem(&path).to_owned()])
            .collect();
    }
    Some(Cited {
        path: Some(path),
        names,
        is_specific,
    })
}

/// The words of a field that may be names, of code or of styles.
fn names_in(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !is_word_char(c) && !"-@".contains(c));
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The definitions, design tokens and re-exports of a file.
fn offered_names(source: &Source) -> Vec<(String, Span)> {
    let outline = source.outline();
    let defined = outline
        .definitions
        .iter()
        .map(|def| (def.name.clone(), def.span.clone()));
    let passed_on = outline.imports.iter().filter(|import| import.exported);
    let passed_on =
        passed_on.filter_map(|import| Some((import.local.clone()?, import.span.clone())));
    defined
        .chain(design_tokens::declarations(source))
        .chain(passed_on)
        .collect()
}

fn is_on_lines(source: &Source, span: &Span, lines: Option<(usize, usize)>) -> bool {
    lines.is_some_and(|(first, last)| {
        source.line_of(span.start) <= last && first <= source.line_of(span.end)
    })
}

/// Whether a word of a line is quoted as code, is a tag, an annotation or a call, or is imported. In a document,
/// `camelCase` and `snake_case` are code too.
fn looks_like_code(source: &Source, path: &str, line: &str, word: &str) -> bool {
    let is_marked = whole_words(line, word, false).any(|span| {
        line[..span.start].ends_with(['`', '<', '@']) || line[span.end..].starts_with(['(', '`'])
    });
    is_marked
        || source.outline().import_of(word).is_some()
        || (is_prose(path) && word.chars().skip(1).any(|c| c.is_uppercase() || c == '_'))
}

impl Cited {
    /// Whether `import`, through which `code` names something, leads to the cited file.
    fn leads_here(
        &self,
        resolver: &Resolver,
        head: &Source,
        import: &Import,
        code: &str,
    ) -> Option<bool> {
        let path = self.path.as_deref().filter(|path| !is_prose(path))?;
        let member = import
            .local
            .as_deref()
            .and_then(|local| words(code).skip_while(|word| *word != local).nth(1));
        let member = member.filter(|_| import.imported != Imported::Default);
        let homes = [None, member]
            .into_iter()
            .filter_map(|member| resolver.definition(head, import, member))
            .map(|(source, _)| source.path.clone());
        let files: Vec<_> = homes.chain(resolver.files(head, import)).collect();
        // A barrel file may be cited for what it re-exports from its own folder.
        let is_barrel = languages::is_barrel(paths::stem(path));
        (!files.is_empty()).then(|| {
            files.iter().any(|file| {
                paths::is_within(file, if is_barrel { paths::parent(path) } else { path })
            })
        })
    }

    fn is_used(&self, resolver: &Resolver, head: &Source, code: &str) -> bool {
        let imports: Vec<_> = head
            .outline()
            .imports
            .iter()
            .filter(|import| {
                import
                    .local
                    .as_deref()
                    .is_some_and(|local| has_word(code, local))
            })
            .collect();
        let leads: Vec<_> = imports
            .iter()
            .filter_map(|import| self.leads_here(resolver, head, import, code))
            .collect();
        let is_alias = |name: &String| {
            imports.iter().any(|import| {
                import.imported == Imported::Name(name.clone())
                    || self.path.is_none() && has_word(&import.module, name)
            })
        };
        let is_other = |name: &str| {
            head.outline().import_of(name).is_some_and(
                |import| matches!(&import.imported, Imported::Name(real) if real != name),
            )
        };
        let is_spelt = |name: &str| {
            whole_words(code, name, name.starts_with(['-', '$', '@']))
                .next()
                .is_some()
                && !is_other(name)
        };
        let is_named = self
            .names
            .iter()
            .any(|name| is_spelt(name) || is_alias(name));
        let is_token = !design_tokens::references(code).is_empty();
        // A utility class spells a token's name its own way; `roundtrip` is what resolves it.
        let is_class = !code.contains('(') && code.contains('-') && !is_token && !self.is_specific;
        if leads.is_empty() || is_token {
            is_named || is_class
        } else {
            leads.contains(&true) && (is_named || !self.is_specific)
        }
    }
}

/// Fails each replacement that does not use its row's `shared_equivalent`.
pub(super) fn judge(inputs: &Inputs<'_>, swaps: &[Swap]) -> Vec<Finding> {
    let resolver = Resolver::new(&inputs.change.base);
    let mut findings = Vec::new();
    for (index, row) in inputs.claim.rows.iter().enumerate() {
        let Some(cited) = names(row, "shared_equivalent", &inputs.change.base) else {
            continue;
        };
        // An extracted module does not exist in base yet.
        if cited.path.is_none()
            && names(row, "shared_equivalent", &inputs.change.head)
                .is_some_and(|cited| cited.path.is_some())
        {
            continue;
        }
        let own = swaps.iter().filter(|swap| {
            swap.row == index && !matches!(swap.kind, SwapKind::Moved | SwapKind::Respaced)
        });
        for swap in
            own.filter(|swap| !cited.is_used(&resolver, &swap.head, swap.head.slice(&swap.new)))
        {
            let shared = excerpt(row.terms.text("shared_equivalent").unwrap_or_default());
            let finding = Finding::fail(
                "not-shared",
                format!(
                    "`{}` does not use the row's shared equivalent, {shared}",
                    excerpt(swap.head.slice(&swap.new))
                ),
            );
            let finding = finding
                .at(Place::span(&swap.head, swap.new.clone()))
                .related(
                    row.terms.place_of("shared_equivalent"),
                    "the row names it here",
                );
            findings.push(finding.row(&row.id).help("Use what the row names."));
        }
    }
    findings
}
