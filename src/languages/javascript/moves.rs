//! What has to follow when a script moves: specifiers, and the entry points in a manifest.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::resolve;
use crate::languages::Files;
use crate::languages::resolution::moves::{
    FileMoves, Mends, MoveSet, SnagKind, declarations_beside, under, without_extension,
};
use crate::languages::resolution::specifiers::{self, Specifier, Specifiers};
use crate::languages::resolution::{Answer, Resolver};
use crate::support::paths::{self, child, fits_any};
use crate::syntax::{Language, Node, Role, Source};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    built_endings: Vec<String>,
    module_loaders: Vec<String>,
}

static DATA: LazyLock<Data> = LazyLock::new(|| super::DATA.section("moves"));

pub(crate) struct Mover;

impl FileMoves for Mover {
    fn mend(&self, moves: &MoveSet, source: &Arc<Source>, mends: &mut Mends) {
        specifiers::mend(moves, source, mends, |_| &Self);
    }

    fn companions(&self, tree: &dyn Files, source: &Source, new: &str) -> Vec<(String, String)> {
        if source.language != Language::JavaScript {
            return Vec::new();
        }
        Vec::from_iter(declarations_beside(tree, &source.path, new, ".d.ts"))
    }

    fn may_concern(&self, source: &Source) -> bool {
        may_export_by_wildcard(source)
    }

    /// A wildcard of `exports` names a file by its path, so a move takes that name from the package's users.
    fn check_manifest(&self, moves: &MoveSet, manifest: &Source, mends: &mut Mends) {
        if !may_export_by_wildcard(manifest) {
            return;
        }
        let (folder, new_folder) = (
            paths::parent(&manifest.path),
            paths::parent(moves.path_after(&manifest.path)),
        );

        for (old, new) in &moves.files {
            let mut names = resolve::wildcard_names(&moves.base, folder, old).into_iter();
            let Some((key, name)) =
                names.find(|(_, name)| !resolve::exports_as(&moves.head, new_folder, name, new))
            else {
                continue;
            };
            let at = manifest.text().find(&format!("\"{key}\""));
            let reason = format!("the package no longer exports `{name}` once {old} has moved");
            mends.snag(
                SnagKind::Doubt,
                at.map_or(0..0, |at| at + 1..at + 1 + key.len()),
                reason,
            );
        }
    }

    /// `node_modules/ui/src/a.ts`, where `ui` is a package of the workspace.
    fn linked_path(&self, moves: &MoveSet, from: &str, written: &str) -> Option<String> {
        let (_, specifier) = written.rsplit_once("node_modules/")?;
        let (package, rest) = resolve::in_workspace(&moves.base, from, specifier)?;
        let new = moves.destination(&child(&package, rest))?;
        Some(format!(
            "{}{}",
            written.strip_suffix(rest)?,
            under(&new, &package)?
        ))
    }

    /// The new path for an entry that lacks its extension, or that names what the build makes of a file.
    fn built_path(&self, moves: &MoveSet, folder: &str, path: &str) -> Option<String> {
        if moves.base.tree.exists(path) {
            return None;
        }
        let stem = DATA
            .built_endings
            .iter()
            .find_map(|ending| path.strip_suffix(ending))
            .unwrap_or(path);
        // Where the output goes, and where its sources are. Some builds write to the package's own folder.
        let mut places = vec![
            (folder.to_owned(), folder.to_owned()),
            (folder.to_owned(), child(folder, "src")),
        ];
        if under(path, folder).is_some_and(resolve::is_output) {
            let outputs = paths::ancestors(path).take_while(|above| *above != folder);
            places.extend(outputs.map(|output| (output.to_owned(), child(folder, "src"))));
        }

        for (output, sources) in places {
            if let Some(Answer::Module(files)) =
                resolve::file_at(&moves.base, &child(&sources, under(stem, &output)?))
            {
                let new = moves.files.get(files.first()?)?;
                return Some(
                    child(&output, under(without_extension(new), &sources)?) + &path[stem.len()..],
                );
            }
        }
        None
    }
}

impl Specifiers for Mover {
    fn resolve(&self, resolver: &Resolver, from: &str, specifier: &str) -> Answer {
        resolve::resolve(resolver, from, specifier)
    }

    fn without_alias(
        &self,
        moves: &MoveSet,
        specifier: &Specifier<'_>,
        new_target: &str,
        paths: Vec<String>,
    ) -> Vec<String> {
        if !resolve::is_mapped(&moves.base, specifier.from, specifier.written) {
            return paths;
        }

        // The manifest supplied the extension, which Node demands of a relative path.
        let folder = paths::parent(moves.path_after(specifier.from));
        let built = [".js", ".mjs", ".cjs"]
            .map(|ending| format!("{}{ending}", without_extension(new_target)));
        built
            .iter()
            .map(String::as_str)
            .chain([new_target])
            .map(|path| paths::relative(folder, path))
            .collect()
    }

    fn names_module(&self, string: Node<'_>) -> bool {
        let Some(outer) = string.parent() else {
            return false;
        };
        let is_first_argument =
            outer.role() == Role::Arguments && outer.named_children().next() == Some(string);
        matches!(outer.kind(), "module" | "import_require_clause")
            || (is_first_argument && loads_module(outer))
    }
}

/// Whether the call that has these arguments finds a module from its own file.
fn loads_module(arguments: Node<'_>) -> bool {
    let callee = arguments
        .parent()
        .and_then(|call| call.field("function").or(call.field("constructor")));
    callee.map(Node::text).is_some_and(|callee| {
        fits_any(&DATA.module_loaders, callee)
            || (callee == "URL" && arguments.text().contains("import.meta.url"))
    })
}

fn may_export_by_wildcard(source: &Source) -> bool {
    paths::file_name(&source.path) == "package.json"
        && source.text().contains("\"exports\"")
        && source.text().contains('*')
}
