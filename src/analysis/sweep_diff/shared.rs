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
use crate::syntax::{Import, Imported, Source, is_prose};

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
    let pieces =
        text.split(|c: char| c.is_whitespace() || "#(),`'\"".contains(c)).flat_map(|piece| piece.split("::").take(1));
    let with_name = |piece| std::iter::once(piece).chain(str::split_once(piece, ':').map(|(path, _)| path));
    std::iter::once(text).chain(pieces.flat_map(with_name)).map(path_and_lines).filter(|(path, _)| !path.is_empty())
}

pub(super) fn path_of(row: &Row, field: &str, base: &Snapshot) -> Option<String> {
    names(row, field, base)?.path
}

pub(super) fn names(row: &Row, field: &str, base: &Snapshot) -> Option<Cited> {
    let text = row.terms.text(field)?;
    let is_there = |path: &str| base.exists(path) || path.contains('/') && base.is_folder(path);
    let name_like = |text: &str| {
        text.split(|c: char| !is_word_char(c) && !"-@".contains(c))
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let Some((path, lines)) = candidates(text).find(|(path, _)| is_there(path)) else {
        // Not a file of the tree: a name such as `os.ReadFile`, or a path that a module is known by.
        let is_extension = |word: &String| text.contains('/') && text.ends_with(&format!(".{word}"));
        return Some(Cited {
            path: None,
            names: name_like(text).into_iter().filter(|word| !is_extension(word)).collect(),
            is_specific: false,
        });
    };
    let Some(source) = base.source(&path) else {
        return Some(Cited { path: Some(path), names: Vec::new(), is_specific: false });
    };
    let outline = source.outline();
    let exported = outline
        .imports
        .iter()
        .filter_map(|import| Some((import.local.clone().filter(|_| import.exported)?, import.span.clone())));
    let defined: Vec<_> = outline
        .definitions
        .iter()
        .map(|def| (def.name.clone(), def.span.clone()))
        .chain(design_tokens::declarations(&source))
        .chain(exported)
        .collect();
    let prose = name_like(&text.replacen(paths::file_name(&path), " ", 1).replacen(paths::parent(&path), " ", 1));
    let on_lines = |span: &crate::syntax::Span| {
        lines.is_some_and(|(first, last)| source.line_of(span.start) <= last && first <= source.line_of(span.end))
    };
    let mut names: Vec<_> =
        defined.iter().filter(|(name, _)| prose.contains(name)).map(|(name, _)| name.clone()).collect();
    if names.is_empty() {
        names.extend(defined.iter().filter(|(_, span)| on_lines(span)).map(|(name, _)| name.clone()));
    }
    // A line of a document, or of code that only uses the idiom, names it by mention.
    if let Some(line) = lines.and_then(|(first, _)| source.line_span(first)) {
        let line = source.slice(&line);
        let is_code = |word: &&str| {
            let marks = |span: crate::syntax::Span| {
                line[..span.start].ends_with(['`', '<', '@']) || line[span.end..].starts_with(['(', '`'])
            };
            whole_words(line, word, false).any(marks)
                || outline.import_of(word).is_some()
                || is_prose(&path) && word.chars().skip(1).any(|c| c.is_uppercase() || c == '_')
        };
        let defines_here = defined.iter().any(|(name, span)| on_lines(span) && has_word(line, name));
        names.extend(words(line).filter(is_code).filter(|_| !defines_here).map(str::to_owned));
    }
    let is_specific = !names.is_empty();
    if !is_specific {
        names = defined.into_iter().map(|(name, _)| name).chain([paths::stem(&path).to_owned()]).collect();
    }
    Some(Cited { path: Some(path), names, is_specific })
}

impl Cited {
    /// Whether `import`, through which `code` names something, leads to the cited file.
    fn leads_here(&self, resolver: &Resolver, head: &Source, import: &Import, code: &str) -> Option<bool> {
        let path = self.path.as_deref().filter(|path| !is_prose(path))?;
        let member = import.local.as_deref().and_then(|local| words(code).skip_while(|word| *word != local).nth(1));
        let member = member.filter(|_| import.imported != Imported::Default);
        let homes = [None, member]
            .into_iter()
            .filter_map(|member| resolver.definition(head, import, member))
            .map(|(source, _)| source.path.clone());
        let files: Vec<_> = homes.chain(resolver.files(head, import)).collect();
        // A barrel file may be cited for what it re-exports from its own folder.
        let is_barrel = languages::is_barrel(paths::stem(path));
        (!files.is_empty()).then(|| {
            files.iter().any(|file| paths::is_within(file, if is_barrel { paths::parent(path) } else { path }))
        })
    }

    fn is_used(&self, resolver: &Resolver, head: &Source, code: &str) -> bool {
        let imports: Vec<_> = head
            .outline()
            .imports
            .iter()
            .filter(|import| import.local.as_deref().is_some_and(|local| has_word(code, local)))
            .collect();
        let leads: Vec<_> = imports.iter().filter_map(|import| self.leads_here(resolver, head, import, code)).collect();
        let is_alias = |name: &String| {
            imports.iter().any(|import| {
                import.imported == Imported::Name(name.clone()) || self.path.is_none() && has_word(&import.module, name)
            })
        };
        let is_other = |name: &str| {
            head.outline()
                .import_of(name)
                .is_some_and(|import| matches!(&import.imported, Imported::Name(real) if real != name))
        };
        let is_spelt =
            |name: &str| whole_words(code, name, name.starts_with(['-', '$', '@'])).next().is_some() && !is_other(name);
        let is_named = self.names.iter().any(|name| is_spelt(name) || is_alias(name));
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
        let Some(cited) = names(row, "shared_equivalent", &inputs.change.base) else { continue };
        // An extracted module does not exist in base yet.
        if cited.path.is_none()
            && names(row, "shared_equivalent", &inputs.change.head).is_some_and(|cited| cited.path.is_some())
        {
            continue;
        }
        let own =
            swaps.iter().filter(|swap| swap.row == index && !matches!(swap.kind, SwapKind::Moved | SwapKind::Respaced));
        for swap in own.filter(|swap| !cited.is_used(&resolver, &swap.head, swap.head.slice(&swap.new))) {
            let shared = excerpt(row.terms.text("shared_equivalent").unwrap_or_default());
            let finding = Finding::fail(
                "not-shared",
                format!("`{}` does not use the row's shared equivalent, {shared}", excerpt(swap.head.slice(&swap.new))),
            );
            let finding = finding
                .at(Place::span(&swap.head, swap.new.clone()))
                .related(row.terms.place_of("shared_equivalent"), "the row names it here");
            findings.push(finding.row(&row.id).help("Use what the row names."));
        }
    }
    findings
}
