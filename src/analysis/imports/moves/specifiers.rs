//! Scripts and stylesheets, which name a module by a string.
//!
//! A new specifier keeps the style of the old one: its alias, its extension or lack of one, its query.
//! Each is tried on the moved tree before it is used.

use super::{DATA, Mend, Mends, Moves, SnagKind, under, without_extension};
use crate::analysis::imports::{Answer, Resolver, child, fits_any, references, script, style};
use crate::languages;
use crate::support::paths::{
    relative, {self},
};
use crate::support::text::inside_quotes;
use crate::syntax::{Node, Role, Source};

type Resolve = fn(&Resolver, &str, &str) -> Answer;

pub(super) fn mend(moves: &Moves, source: &Source, mends: &mut Mends) {
    for string in source.tree().root().descendants().filter(|node| names_a_module(source, *node)) {
        let inner = inside_quotes(string.text());
        let written = string.text()[inner.clone()].split('?').next().unwrap_or_default();
        let span = string.start() + inner.start..string.start() + inner.start + written.len();
        let is_style = languages::is_style(source.language, string);

        match respelt(moves, &source.path, written, is_style) {
            Some(new) => {
                if is_style {
                    keep_namespace(string, written, &new, mends);
                }
                mends.add(Mend { span, text: new, is_mention: !is_imported(source, string) });
            }
            None => mends.snag(SnagKind::ByHand, span, format!("no specifier like `{written}` reaches the new path")),
        }
    }
}

fn names_a_module(source: &Source, string: Node<'_>) -> bool {
    if string.string_content().is_none_or(|content| content.is_empty() || content.contains("${")) {
        return false;
    }
    let is_loaded = |arguments: Node<'_>| {
        let callee = arguments.parent().and_then(|call| call.field("function").or(call.field("constructor")));
        let is_own_url = |callee: &str| callee == "URL" && arguments.text().contains("import.meta.url");
        arguments.role() == Role::Arguments
            && arguments.named_children().next() == Some(string)
            && callee.is_some_and(|callee| fits_any(&DATA.module_loaders, callee.text()) || is_own_url(callee.text()))
    };
    let is_declared = string.parent().is_some_and(|outer| matches!(outer.kind(), "module" | "import_require_clause"));
    is_declared || string.parent().is_some_and(is_loaded) || is_imported(source, string)
}

fn is_imported(source: &Source, string: Node<'_>) -> bool {
    let references = references(source);
    let mut same = references.iter().filter(|it| string.string_content() == Some(&it.import.module));
    same.any(|it| string.ancestors().any(|outer| outer.id() == it.import.statement))
}

/// What the file at `from` has to write for `written`, which may be the same. `None` if nothing fits.
fn respelt(moves: &Moves, from: &str, written: &str, is_style: bool) -> Option<String> {
    let resolve: Resolve = if is_style { style::resolve } else { script::resolve };
    let new_from = moves.path_after(from);
    let is_relative = matches!(written.split('/').next(), Some("." | ".."));
    let Answer::Module(files) = resolve(&moves.base, from, written) else {
        // What the build makes is not in the tree, and is still where it was.
        let path = paths::join(paths::parent(from), written).filter(|_| is_relative && new_from != from);
        let path = path.map(|path| moves.destination(&path).unwrap_or(path));
        return Some(path.map_or(written.to_owned(), |path| relative(paths::parent(new_from), &path)));
    };

    let target = files.iter().find(|file| moves.files.contains_key(*file)).or(files.first())?;
    let new_target = moves.path_after(target);
    let reaches = |specifier: &String| match resolve(&moves.head, new_from, specifier) {
        Answer::Module(files) => files.iter().any(|file| file == new_target),
        _ => false,
    };

    let mut candidates = vec![written.to_owned()];
    let spellings = spellings(written, target, new_target);
    let from_here = spellings.iter().map(|path| relative(paths::parent(new_from), path));
    if is_relative {
        candidates.extend(from_here);
    } else {
        candidates.extend(spellings.iter().flat_map(|path| aliased(written, target, path)));
        // A path into another package would not work once that is published.
        if package_of(&moves.head, new_from) == package_of(&moves.head, new_target) {
            if is_style {
                candidates.extend(from_here.flat_map(|path| [path.trim_start_matches("./").to_owned(), path]));
            } else if script::is_mapped(&moves.base, from, written) {
                // The manifest supplied the extension, which Node demands of a relative path.
                let built = [".js", ".mjs", ".cjs"].map(|ending| format!("{}{ending}", without_extension(new_target)));
                let whole = built.iter().map(String::as_str).chain([new_target]);
                candidates.extend(whole.map(|path| relative(paths::parent(new_from), path)));
            } else {
                candidates.extend(from_here);
            }
        }
    }
    candidates.into_iter().find(reaches)
}

pub(super) fn may_export_by_wildcard(source: &Source) -> bool {
    paths::file_name(&source.path) == "package.json"
        && source.text().contains("\"exports\"")
        && source.text().contains('*')
}

/// A wildcard of `exports` names a file by its path, so a move takes that name from the package's users.
pub(super) fn doubt_wildcard_exports(moves: &Moves, manifest: &Source, mends: &mut Mends) {
    if !may_export_by_wildcard(manifest) {
        return;
    }
    let (folder, new_folder) = (paths::parent(&manifest.path), paths::parent(moves.path_after(&manifest.path)));

    for (old, new) in &moves.files {
        let mut names = script::wildcard_names(&moves.base, folder, old).into_iter();
        let Some((key, name)) = names.find(|(_, name)| !script::exports_as(&moves.head, new_folder, name, new)) else {
            continue;
        };
        let at = manifest.text().find(&format!("\"{key}\""));
        let reason = format!("the package no longer exports `{name}` once {old} has moved");
        mends.snag(SnagKind::Doubt, at.map_or(0..0, |at| at + 1..at + 1 + key.len()), reason);
    }
}

fn package_of<'a>(resolver: &Resolver, path: &'a str) -> Option<&'a str> {
    paths::ancestors(path).find(|folder| resolver.tree.exists(&child(folder, "package.json")))
}

/// The paths that may stand for `new`, those most like the way `written` stands for `old` first.
fn spellings(written: &str, old: &str, new: &str) -> Vec<String> {
    let name = paths::file_name(written);
    let new_name = paths::file_name(new);
    let hides_underscore = paths::file_name(old).starts_with('_') && !name.starts_with('_');
    let shown = child(paths::parent(new), if hides_underscore { new_name.trim_start_matches('_') } else { new_name });
    let bare = without_extension(&shown);

    let old_stem = paths::file_name(without_extension(old));
    let ending = name.strip_prefix(old_stem).or(name.strip_prefix(old_stem.trim_start_matches('_')));
    let mut found = Vec::new();
    match ending.filter(|ending| ending.starts_with('.')) {
        Some(ending) if old.ends_with(ending) => found.push(shown.clone()),
        Some(ending) => found.extend([ending, ".js", ".mjs", ".cjs"].map(|ending| format!("{bare}{ending}"))),
        None if paths::file_name(bare) == "index" && name != "index" => found.push(paths::parent(new).to_owned()),
        None => {}
    }
    found.extend([bare.to_owned(), new.to_owned()]);
    found
}

/// `path` through each start of `written` that may be an alias for a folder above `old`, shortest first.
fn aliased(written: &str, old: &str, path: &str) -> Vec<String> {
    let starts = written.match_indices('/').map(|(at, _)| &written[..at]);
    let mut found = Vec::new();
    for alias in [""].into_iter().chain(starts).chain([written]) {
        found.extend(paths::ancestors(old).filter_map(|root| under(path, root)).map(|rest| child(alias, rest)));
    }
    // The one that keeps the most of what was written is the likeliest to be meant.
    let kept = |specifier: &String| specifier.split('/').zip(written.split('/')).take_while(|(a, b)| a == b).count();
    let is_bare = !written.contains('/');
    found.retain(|specifier| is_bare || kept(specifier) > 0 || old.contains(without_extension(written)));
    found.sort_by_key(|specifier| std::cmp::Reverse(kept(specifier)));
    found
}

/// Sass calls a module after its file, so one that is renamed needs its old name stated.
fn keep_namespace(url: Node<'_>, old: &str, new: &str, mends: &mut Mends) {
    let [old, new] = [old, new].map(|path| paths::stem(path).trim_start_matches('_'));
    let Some(rule) = url.parent().filter(|rule| rule.text().starts_with("@use")) else { return };
    if old != new && !rule.named_children().any(|part| part.text() == "as") {
        mends.replace(url.end()..url.end(), format!(" as {old}"));
    }
}
