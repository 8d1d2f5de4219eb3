//! What has to change in other files, and in the file itself, when a file moves.
//!
//! `gate fix` makes these edits and the ladder expects them, so both ask here. Nothing is written.
//!
//! | What names the file | Mended by |
//! |---|---|
//! | A specifier in a script or a stylesheet | `specifiers` |
//! | An import, or a qualified name in code | `python`, `java`, `go`, `rust` |
//! | Rust's `include!` and `#[path]` | `includes` |
//! | A path or a dotted name in a manifest, a document or a string | `mentions` |

mod go;
mod includes;
mod java;
mod mentions;
mod python;
mod rust;
mod specifiers;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

pub use java::{is_class_file, misnamed_class, qualified_name};
use serde::Deserialize;

use super::{Memo, Resolver, fits_any, generated};
use crate::change::{Mode, Snapshot};
use crate::languages;
use crate::support::paths;
use crate::support::text::{has_word, is_word_char};
use crate::syntax::{Language, Node, Role, Source, Span, holds, overlaps, splice};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    manifests: Vec<String>,
    keyed_by_public_name: Vec<String>,
    keyed_by_path: Vec<String>,
    built_endings: Vec<String>,
    folder_keys: Vec<String>,
    records: Vec<String>,
    module_loaders: Vec<String>,
    own_place: Vec<String>,
}

static DATA: LazyLock<Data> = crate::ladder_data!("modules-moves.yaml");

/// One edit to a file of base.
#[derive(Clone, Debug)]
pub struct Mend {
    pub span: Span,
    pub text: String,
    /// Whether it is to something other than an import, which no resolver checks afterwards.
    pub is_mention: bool,
}

/// What no edit to a reference can put right.
#[derive(Clone, Debug)]
pub struct Snag {
    pub span: Span,
    pub reason: String,
    pub kind: SnagKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnagKind {
    /// A person has to choose the edit.
    ByHand,
    /// The move breaks this, however the references are written.
    Breaks,
    /// It may, and syntax cannot tell.
    Doubt,
}

/// What the moves ask of one file.
#[derive(Debug, Default)]
pub struct Mends {
    pub edits: Vec<Mend>,
    pub snags: Vec<Snag>,
}

impl Mends {
    fn replace(&mut self, span: Span, text: impl Into<String>) {
        self.add(Mend { span, text: text.into(), is_mention: false });
    }

    /// Of two edits to the same text, the first stands.
    fn add(&mut self, mend: Mend) {
        if mend.span.is_empty() || !self.touches(&mend.span) {
            self.edits.push(mend);
        }
    }

    fn snag(&mut self, kind: SnagKind, span: Span, reason: impl Into<String>) {
        self.snags.push(Snag { span, reason: reason.into(), kind });
    }

    pub fn touches(&self, span: &Span) -> bool {
        self.edits.iter().any(|edit| !edit.span.is_empty() && overlaps(&edit.span, span))
    }

    pub fn applied_to(&self, source: &Source) -> String {
        splice(source.text(), self.edits.iter().map(|edit| (edit.span.clone(), &edit.text))).0
    }

    /// Renames the module that a file knows as `old`, where it is used. False, and no edit, if `new` is
    /// taken or `old` is also something else.
    fn rename_qualifier(&mut self, source: &Source, old: &str, new: &str) -> bool {
        let uses = variables(source, old);
        let is_qualifier = |name: &Node<'_>| name.next_sibling().is_some_and(|next| next.text() == ".");
        let is_taken = !variables(source, new).is_empty() || source.outline().import_of(new).is_some();
        if is_taken || !uses.iter().all(is_qualifier) {
            return false;
        }

        for name in uses {
            self.replace(name.span(), new);
        }
        true
    }

    /// Takes an entry out of a list, with one of the commas beside it.
    fn remove_entry(&mut self, entry: Node<'_>) {
        let after = entry.next_sibling().filter(|comma| comma.text() == ",").and_then(Node::next_sibling);
        let before = entry.prev_sibling().filter(|comma| comma.text() == ",");
        let is_last = after.is_none_or(|next| !next.is_named());
        let span = match (before, after) {
            (Some(comma), _) if is_last && !self.touches(&comma.span()) => comma.start()..entry.end(),
            (_, Some(next)) => entry.start()..next.start(),
            _ => entry.span(),
        };
        self.replace(span, "");
    }
}

/// Where a name stands by itself in code, outside the imports.
fn variables<'a>(source: &'a Source, name: &str) -> Vec<Node<'a>> {
    let imports: BTreeSet<_> = source.outline().imports.iter().map(|import| import.statement).collect();
    let code = source.tree().root().walk(|node| !imports.contains(&node.id()));
    code.filter(|node| node.role() == Role::Name && node.text() == name && !languages::is_member_name(*node)).collect()
}

/// Some files of a tree, and where they go.
pub struct Moves {
    files: BTreeMap<String, String>,
    /// The folders that move as wholes.
    folders: Vec<(String, String)>,
    base: Resolver,
    /// The tree with the files moved and its manifests mended. Its code is still base's.
    head: Resolver,
    /// A file that names anything which moves has one of these words.
    words: BTreeSet<String>,
    /// The dotted names of the Python modules, and the Java classes and packages, that move. Longest first.
    dotted: Vec<(String, String)>,
    mends: Memo<Mends>,
}

impl Moves {
    pub fn new(base: &Snapshot, files: BTreeMap<String, String>, folders: Vec<(String, String)>) -> Self {
        let moved = base.with_moves(&files);
        let mut moves = Self {
            words: files.keys().flat_map(|path| words_for(path)).collect(),
            files,
            folders,
            base: Resolver::new(base),
            head: Resolver::new(&moved),
            dotted: Vec::new(),
            mends: Memo::default(),
        };
        moves.words.extend(moves.folders.iter().map(|(old, _)| paths::file_name(old).to_owned()));
        moves.dotted = [python::dotted_names(&moves), java::dotted_names(&moves)].concat();
        moves.dotted.sort_by_key(|(old, _)| std::cmp::Reverse(old.len()));

        // An import through `exports` or `paths` needs no edit once the manifest has followed.
        let above: BTreeSet<_> = moves.files.keys().flat_map(|path| paths::ancestors(path)).collect();
        let manifests = above.into_iter().flat_map(|folder| base.list(folder)).filter(|path| is_manifest(path));
        let mended = manifests.filter_map(|path| moves.base.read(&path)).map(|manifest| {
            let mut mends = Mends::default();
            mentions::mend(&moves, &manifest, &mut mends);
            (moves.path_after(&manifest.path).to_owned(), mends.applied_to(&manifest))
        });
        let head = moved.with_texts(mended);
        Self { head: Resolver::new(&head), ..moves }
    }

    /// Each old path, with its new one.
    pub fn files(&self) -> &BTreeMap<String, String> {
        &self.files
    }

    pub fn path_after<'a>(&'a self, path: &'a str) -> &'a str {
        self.files.get(path).map_or(path, String::as_str)
    }

    /// Where a file, a folder or anything under a folder goes, if it moves.
    fn destination(&self, path: &str) -> Option<String> {
        let in_folder = || {
            let (old, new) = self.folders.iter().find(|(old, _)| paths::is_within(path, old))?;
            Some(format!("{new}{}", &path[old.len()..]))
        };
        self.files.get(path).cloned().or_else(in_folder)
    }

    /// Why the files cannot be put where they are to go.
    pub fn obstacle(&self) -> Option<String> {
        let tree = &self.base.tree;
        let mut taken = BTreeSet::new();
        for (old, new) in &self.files {
            let why = if new.split('/').any(|part| part == ".." || part.eq_ignore_ascii_case(".git")) {
                "it is outside the work tree"
            } else if tree.exists(new) || tree.is_folder(new) || !taken.insert(new) {
                "that path is taken"
            } else if paths::ancestors(new).any(|folder| tree.exists(folder)) {
                "a part of that path is a file"
            } else if generated::is_ignored(&self.base, new) && !generated::is_ignored(&self.base, old) {
                "git ignores that path"
            } else if matches!(tree.mode(old), Some(Mode::Link | Mode::Submodule)) {
                "it is a link or a submodule"
            } else {
                continue;
            };
            return Some(format!("{old} cannot move to {new}: {why}"));
        }
        go::obstacle(self).or_else(|| rust::obstacle(self))
    }

    /// What the moves ask of the file of base at `path`.
    pub fn mends(&self, path: &str) -> Arc<Mends> {
        self.mends.get(path, || {
            let is_plain = matches!(self.base.tree.mode(path), Some(Mode::File | Mode::Executable));
            let source = is_plain.then(|| self.base.read(path)).flatten();
            source.filter(|source| self.may_concern(source)).map(|source| self.mend(&source)).unwrap_or_default()
        })
    }

    /// Most files are ruled out by their text, and so are never parsed.
    fn may_concern(&self, source: &Source) -> bool {
        let beside_a_move = || {
            let folder = paths::parent(&source.path);
            // `from '.'` names no file, a neighbour needs no import, and a parent module gains a declaration.
            self.files.iter().flat_map(|(old, new)| [old, new]).any(|path| {
                let is_near = paths::is_within(path, folder) || paths::is_within(folder, paths::parent(path));
                is_near && Language::of(path).shares_names_with(source.language)
            })
        };
        let is_record =
            fits_any(&DATA.records, &paths::stem(&source.path).to_uppercase()) && !source.language.is_parsed();
        !source.is_binary()
            && !is_record
            && (self.words.iter().any(|word| has_word(source.text(), word))
                || self.files.contains_key(&source.path)
                || source.language == Language::Java
                || specifiers::may_export_by_wildcard(source)
                || (source.language.is_parsed() && beside_a_move()))
    }

    fn mend(&self, source: &Arc<Source>) -> Mends {
        let mut mends = Mends::default();
        match source.language {
            Language::Python => python::mend(self, source, &mut mends),
            Language::Java => java::mend(self, source, &mut mends),
            Language::Go => go::mend(self, source, &mut mends),
            Language::Rust => {
                rust::mend(self, source, &mut mends);
                includes::mend(self, source, &mut mends);
            }
            Language::Other => {}
            _ => specifiers::mend(self, source, &mut mends),
        }
        mentions::mend(self, source, &mut mends);
        specifiers::doubt_wildcard_exports(self, source, &mut mends);
        self.doubt_own_place(source, &mut mends);

        mends.edits.retain(|edit| source.slice(&edit.span) != edit.text);
        if source.text().contains("\r\n") {
            mends.edits.iter_mut().for_each(|edit| edit.text = edit.text.replace("\r\n", "\n").replace('\n', "\r\n"));
        }
        mends.edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        mends
    }

    /// Code that finds other files from its own path may look in the wrong folder after it has moved.
    fn doubt_own_place(&self, source: &Source, mends: &mut Mends) {
        if paths::parent(self.path_after(&source.path)) == paths::parent(&source.path) {
            return;
        }
        for sign in DATA.own_place.iter().filter(|_| source.language.is_parsed()) {
            let mut found = source.text().match_indices(sign.as_str()).map(|(at, _)| at);
            // `module.__file__` is another file's.
            let is_own = |at: &usize| sign.ends_with('(') || !source.text()[..*at].ends_with('.');
            let Some(at) = found.find(is_own) else { continue };
            let line = source.line_span(source.line_of(at)).unwrap_or_default();
            if !mends.edits.iter().any(|edit| holds(&line, &edit.span)) {
                let reason = format!("`{sign}` changes when the file moves to another folder");
                mends.snag(SnagKind::Doubt, at..at + sign.len(), reason);
            }
        }
    }
}

/// The renames that have to go with the move of the file `old`.
pub fn companions(tree: &Snapshot, old: &str, new: &str) -> Vec<(String, String)> {
    let Some(source) = tree.source(old) else { return Vec::new() };
    let [old_stem, new_stem] = [old, new].map(paths::stem);
    let [old_bare, new_bare] = [old, new].map(without_extension);

    let mut pairs = Vec::new();
    if is_class_file(&source, old_stem) && old_stem != new_stem {
        pairs.push((old_stem.to_owned(), new_stem.to_owned()));
    }

    // A module's declarations lie beside it.
    let declarations = match source.language {
        Language::Python => Some(".pyi"),
        Language::JavaScript => Some(".d.ts"),
        _ => None,
    };
    let beside = declarations.map(|ending| (format!("{old_bare}{ending}"), format!("{new_bare}{ending}")));
    pairs.extend(beside.filter(|(path, _)| path != old && tree.exists(path)));

    if source.language == Language::Rust {
        pairs.extend(rust::submodules(tree, old, new));
    }
    pairs
}

/// Whether a build reads the names of source files from the file at `path`.
pub fn is_manifest(path: &str) -> bool {
    fits_any(&DATA.manifests, paths::file_name(path)) || path.contains("META-INF/services/")
}

/// The words by which code may name the file at `path`.
fn words_for(path: &str) -> Vec<String> {
    let (stem, folder) = (paths::stem(path), paths::file_name(paths::parent(path)));
    let stands_for_folder = matches!(stem, "index" | "_index" | "mod" | "__init__");
    let words =
        [paths::file_name(path), stem, stem.trim_start_matches('_'), if stands_for_folder { folder } else { "" }];
    words.into_iter().filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// What is left of `path` under `folder`, if it lies there.
fn under<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    paths::is_within(path, folder).then(|| path[folder.len()..].trim_start_matches('/'))
}

fn without_extension(path: &str) -> &str {
    let name = paths::file_name(path);
    let extension = if name.ends_with(".d.ts") { Some(name.len() - ".d.ts".len()) } else { name.rfind('.') };
    extension.map_or(path, |at| &path[..path.len() - name.len() + at])
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit()) && name.chars().all(is_word_char)
}

/// A line break, and the indentation of the line on which `node` starts.
fn line_break_before(source: &Source, node: Node<'_>) -> String {
    let line = source.slice(&source.line_span(source.line_of(node.start())).unwrap_or_default());
    format!("\n{}", &line[..line.len() - line.trim_start().len()])
}
