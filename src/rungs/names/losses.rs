//! The names and files that a change takes away, as the words that their users must spell.

use foldhash::HashSet;

use super::sides::Sides;
use crate::analysis::test_suites::{Kind, Suite};
use crate::change::FileChange;
use crate::claim::Row;
use crate::languages;
use crate::policy::PathClass;
use crate::support::{parallel, paths, text};
use crate::syntax::{Language, Source};

pub(super) struct Loss<'a> {
    pub words: HashSet<String>,
    /// The row that renames them. Its users may be in any language.
    pub row: Option<&'a Row>,
    language: Option<Language>,
    /// The only folder that could use them, if they were private.
    folder: Option<String>,
    /// The folder that had them, and a text that a user in any other must have.
    package: Option<(String, String)>,
    /// If the words are classes that stay, the members that they lose. A user spells one of these too.
    members: HashSet<String>,
}

impl Loss<'_> {
    pub fn folder(&self) -> Option<&str> {
        self.folder.as_deref()
    }

    /// Whether the file at `path` could have used what is lost.
    pub fn may_reach(&self, path: &str) -> bool {
        self.folder().is_none_or(|own| own == paths::parent(path))
            && self
                .language
                .is_none_or(|own| Language::of(path).shares_names_with(own))
    }

    /// Whether `user`, which it may reach and which spells `words`, has all the text that a use would need.
    pub fn may_be_used_in(&self, user: &Source, words: &HashSet<&str>) -> bool {
        words.iter().any(|word| self.words.contains(*word))
            && (self.members.is_empty()
                || text::words(user.text()).any(|it| self.members.contains(it)))
            && self.package.as_ref().is_none_or(|(folder, name)| {
                folder == paths::parent(&user.path) || user.text().contains(name)
            })
    }
}

/// Those of the rows come first, so that a broken use is laid to its row.
pub(super) fn of<'a>(sides: &Sides<'a>) -> Vec<Loss<'a>> {
    let mut losses: Vec<_> = sides.cx.claim.rows.iter().map(renamed_by).collect();
    let of_files = parallel::flat_map(&sides.cx.change.files, |file| lost_by(sides, file));

    // A large change loses names in many files, and each file of the tree is asked about every loss.
    for loss in of_files {
        let alike = losses.iter_mut().find(|it| {
            (it.language, &it.folder, &it.package) == (loss.language, &loss.folder, &loss.package)
                && it.members.is_empty() == loss.members.is_empty()
        });
        match alike {
            Some(alike) => {
                alike.words.extend(loss.words);
                alike.members.extend(loss.members);
            }
            None if loss.words.is_empty() => {}
            None => losses.push(loss),
        }
    }
    losses.retain(|loss| !loss.words.is_empty());
    losses
}

fn renamed_by(row: &Row) -> Loss<'_> {
    let mut words = HashSet::default();
    for pair @ (old, _) in &row.renames {
        if row.moves.contains(pair) {
            words.extend(path_words(old));
        } else {
            words.extend(old.rsplit(['.', ':']).next().and_then(longest_word));
        }
    }
    Loss {
        words,
        row: Some(row),
        language: None,
        folder: None,
        package: None,
        members: HashSet::default(),
    }
}

fn lost_by<'a>(sides: &Sides<'_>, file: &FileChange) -> Vec<Loss<'a>> {
    let old = file.old.as_deref().filter(|old| sides.is_source(old));
    let Some(base) = old.and_then(|old| sides.base.read(old)) else {
        return Vec::new();
    };
    if !base.can_be_parsed() {
        return Vec::new();
    }
    let [mut public, mut private, mut members] = [(); 3].map(|()| HashSet::default());

    if file.old != file.new {
        public.extend(words_of_gone_path(sides, &base));
    }

    let head = file.new.as_deref().and_then(|new| sides.head.read(new));
    let is_comparable = match &head {
        Some(head) => head.can_be_parsed() && head.reworded_strings(&base).is_none(),
        None => file.new.is_none(),
    };
    if is_comparable {
        let head = head.as_deref();
        public.extend(gone(public_names, &base, head));
        private.extend(gone(package_names, &base, head));
        members.extend(gone(static_members, &base, head));
    }

    // Where a file sees its neighbours with no import, only they can call its tests.
    if !public.is_empty()
        && base.language.traits().sees_neighbours
        && sides.cx.policy.is(PathClass::Test, &base.path)
        && let Some(suite) = Suite::read(&base)
    {
        let tests = suite.tests.iter().filter(|test| test.kind == Kind::Test);
        private.extend(tests.filter_map(|test| public.take(&test.name)));
    }

    let own_folder = paths::parent(&base.path).to_owned();
    let package = sides.base.spelt_by_users(&base);
    let package = package.map(|name| (own_folder.clone(), name.to_owned()));
    // A class's users spell its name, which is far rarer than that of a method such as `of`.
    let class = path_words(&base.path)
        .filter(|_| !members.is_empty())
        .collect();
    let none = HashSet::default;
    [
        (public, None, none()),
        (private, Some(own_folder), none()),
        (class, None, members),
    ]
    .into_iter()
    .map(|(words, folder, members)| Loss {
        words,
        row: None,
        language: Some(base.language),
        folder,
        package: package.clone(),
        members,
    })
    .collect()
}

/// The words of a file that goes or moves, and of the folders that go with it.
fn words_of_gone_path(sides: &Sides<'_>, base: &Source) -> Vec<String> {
    let gone_folders = paths::ancestors(&base.path)
        .filter(|folder| !folder.is_empty() && !sides.cx.change.head.is_folder(folder))
        .filter_map(|folder| longest_word(paths::file_name(folder)));
    let own = path_words(&base.path);
    if !base.language.names_files_after_classes() {
        return own.chain(gone_folders).collect();
    }

    // An import then ends in a class or in its own folder. Nearly every file spells `java`, `com`, and the `package` of
    // `package-info`, which is no class.
    let is_class = !paths::stem(&base.path).ends_with("-info");
    own.filter(|_| is_class)
        .chain(gone_folders.take(1))
        .collect()
}

/// The `names` of base that head lacks.
fn gone(names: fn(&Source) -> HashSet<&str>, base: &Source, head: Option<&Source>) -> Vec<String> {
    let kept = head.map(names).unwrap_or_default();
    let old = names(base);
    old.difference(&kept).map(|it| (*it).to_owned()).collect()
}

fn public_names(source: &Source) -> HashSet<&str> {
    let outline = source.outline();
    let defined = outline
        .definitions
        .iter()
        .filter(|it| it.exported && !it.member)
        .map(|it| it.name.as_str());
    // A language may pass every import on, but only a package's own file is written to do so.
    let is_package_file = source.language.traits().passes_imports_on
        && source.language.folder_module() == Some(paths::stem(&source.path));
    let passed_on = outline
        .imports
        .iter()
        .filter(|it| it.exported || is_package_file);
    let listed = source
        .language
        .listed_exports(source)
        .into_iter()
        .map(|(_, name)| name.text());
    defined
        .chain(passed_on.filter_map(|it| it.local.as_deref()))
        .chain(listed)
        .collect()
}

/// The top-level names that are not exported, which other files of a package may still use.
fn package_names(source: &Source) -> HashSet<&str> {
    let definitions = source.outline().definitions.iter();
    definitions
        .filter(|it| !it.exported && !it.member)
        .map(|it| it.name.as_str())
        .collect()
}

/// The members that other files reach through the name of the file's class.
fn static_members(source: &Source) -> HashSet<&str> {
    if !source.language.names_files_after_classes() {
        return HashSet::default();
    }
    let members = source.outline().definitions.iter().filter(|it| it.member);
    members
        .filter(|it| {
            let modifiers = source.slice(&(it.span.start..it.name_span.start));
            text::has_word(modifiers, "static") && !text::has_word(modifiers, "private")
        })
        .map(|it| it.name.as_str())
        .collect()
}

/// The words of which a reference to the file at `path` spells one. Sass drops a leading underscore.
fn path_words(path: &str) -> impl Iterator<Item = String> {
    let name = match paths::stem(path) {
        stem if languages::is_folder_module(stem) && path.contains('/') => {
            paths::file_name(paths::parent(path))
        }
        stem => stem,
    };
    [name, name.trim_start_matches('_')]
        .into_iter()
        .filter_map(longest_word)
}

/// The most telling word of a name such as `price-list`.
fn longest_word(name: &str) -> Option<String> {
    text::words(name)
        .max_by_key(|word| word.len())
        .map(str::to_owned)
}
