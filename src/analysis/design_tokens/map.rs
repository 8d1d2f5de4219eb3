//! A snapshot's tokens: where they are found, and which declarations a name means at a site.
//!
//! Making a map reads nothing. The first question walks the tree and reads the shared sheets;
//! components' own sheets are read only for a name that those lack. Each step runs a parallel loop,
//! so ask from outside one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::prelude::*;

use super::data::DATA;
use super::declaration::is_named_for_tokens;
use super::index::{Index, Key, Token};
use super::value::name_length;
use super::{Reference, dtcg, sass, sheet, tailwind_config};
use crate::analysis::imports::Resolver;
use crate::analysis::packages::{self, Distance};
use crate::analysis::unresolved::Unresolved;
use crate::change::{Mode, Snapshot};
use crate::claim::TokenSource;
use crate::policy::{PathClass, Policy};
use crate::support::limits::LIMITS;
use crate::support::paths::{
    Globs, {self},
};
use crate::support::text;
use crate::support::word_list::kebab;
use crate::syntax::{Language, Source, Span};

/// How many files, nearest first, are searched for a name that no sheet declares.
const MAX_SEARCHED: usize = 4000;

/// Where a name is used.
#[derive(Clone, Debug)]
pub struct UseSite {
    pub source: Arc<Source>,
    pub offset: usize,
}

pub(super) type Found = Result<Vec<Arc<Token>>, Unresolved>;

pub struct TokenMap<'a> {
    pub(super) snapshot: &'a Snapshot,
    pub(super) resolver: Resolver,
    policy: &'a Policy,
    /// Paths, folders and globs that the policy or the caller names as sources.
    named: Globs,
    outside: Vec<Arc<Source>>,
    paths: OnceLock<Vec<String>>,
    shared: OnceLock<Index>,
    private: OnceLock<Index>,
    /// The `@use` rules of each sheet, by the address of the source, which the entry keeps alive.
    pub(super) loads: Mutex<HashMap<usize, sass::Loads>>,
    pub(super) has_tailwind_file: OnceLock<bool>,
    /// By the address of the source, which the entry keeps alive.
    by_file: Mutex<HashMap<usize, Arc<Index>>>,
    /// The sheets that are named for tokens, by the folder that they serve.
    sheets: Mutex<HashMap<String, Vec<String>>>,
    /// The file that sets each undeclared property. A sweep may ask for one name at every site.
    setters: Mutex<HashMap<String, Option<String>>>,
}

impl<'a> TokenMap<'a> {
    pub fn new(snapshot: &'a Snapshot, policy: &'a Policy, supplied: &[TokenSource]) -> Self {
        let (mut entries, mut outside) = (policy.config.tokens.clone(), Vec::new());
        for source in supplied {
            match source {
                TokenSource::InTree(path) => entries.push(path.clone()),
                TokenSource::Outside(source) => outside.push(source.clone()),
            }
        }
        // The policy's entries were checked when it was read, so only a caller's odd path can fail.
        let named = Globs::new(&entries).or_else(|_| Globs::new(&policy.config.tokens)).unwrap_or_default();
        let (paths, shared, private, has_tailwind_file, by_file, setters) = Default::default();
        Self {
            snapshot,
            resolver: Resolver::new(snapshot),
            policy,
            named,
            outside,
            paths,
            shared,
            private,
            has_tailwind_file,
            by_file,
            loads: Mutex::default(),
            sheets: Mutex::default(),
            setters,
        }
    }

    fn is_named(&self, path: &str) -> bool {
        !self.named.is_empty() && self.named.matches(path)
    }

    /// The files that may declare tokens, going by their paths.
    pub(super) fn paths(&self) -> &[String] {
        self.paths.get_or_init(|| {
            let may_declare = |path: &str| {
                let language = Language::of(path);
                let is_token_json = || dtcg::is_json(path) && DATA.source_words.occur_in(path);
                language.is_stylesheet()
                    || language.embeds_styles()
                    || tailwind_config::is_named_so(path)
                    || is_token_json()
            };
            let mut paths = self.snapshot.select_remembered("token-files", may_declare);
            paths.retain(|path| !self.policy.is_for_tests(path));
            paths.extend(self.named.roots().into_iter().flat_map(|root| {
                let file = Some(root.to_owned()).filter(|root| self.snapshot.exists(root) && self.is_named(root));
                self.snapshot.select_under(root, &|path| self.is_named(path)).into_iter().chain(file)
            }));
            paths.sort();
            paths.dedup();
            paths
        })
    }

    /// Whether the file is a component's own or a library's, and so sets nothing for the page.
    fn is_private(&self, path: &str) -> bool {
        let is_shell = || DATA.shells.occur_in(paths::stem(path));
        let is_component = sheet::is_module(path) || (Language::of(path).embeds_styles() && !is_shell());
        let is_foreign =
            [PathClass::Vendored, PathClass::Generated].into_iter().any(|class| self.policy.is(class, path));
        !self.is_named(path) && (is_foreign || (is_component && !is_named_for_tokens(path)))
    }

    pub(super) fn read(&self, path: &str) -> Option<Arc<Source>> {
        // A bundle is passed over, unless the policy or its own name says that it holds tokens.
        let fits = |limit| self.snapshot.size(path).is_some_and(|size| size <= limit);
        let is_theme = || is_named_for_tokens(path) && !self.is_private(path) && fits(LIMITS.parse_bytes);
        let is_asked_for = || self.is_named(path) && (dtcg::is_json(path) || Language::of(path).is_parsed());
        let is_wanted =
            self.snapshot.mode(path)? != Mode::Submodule && (fits(LIMITS.search_bytes) || is_asked_for() || is_theme());
        is_wanted.then(|| self.snapshot.followed(path))?
    }

    fn index(&self, is_private: bool) -> Index {
        let paths = self.paths().par_iter().filter(|path| self.is_private(path) == is_private);
        let in_tree = paths
            .filter_map(|path| self.read(path))
            .map(|source| (source.clone(), self.declared_in(&source).tokens.clone()));
        let outside = self.outside.par_iter().filter(|_| !is_private);
        let mut index =
            Index::new(in_tree.chain(outside.map(|source| (source.clone(), Token::all_in(source, true)))).collect());
        index.unread = self.snapshot.take_faults();
        index
    }

    /// Each rung that asks is told anew of the files that the index lacks.
    fn whole<'i>(&self, index: &'i Index) -> &'i Index {
        index.unread.iter().for_each(|(path, why)| self.snapshot.refuse(path, why.clone()));
        index
    }

    pub(super) fn shared(&self) -> &Index {
        self.whole(self.shared.get_or_init(|| self.index(false)))
    }

    pub(super) fn private(&self) -> &Index {
        self.whole(self.private.get_or_init(|| self.index(true)))
    }

    /// Every declaration of the shared sheets, token files and configs, in the order of their paths.
    pub fn tokens(&self) -> &[Arc<Token>] {
        &self.shared().tokens
    }

    /// What one file declares. It need not be this snapshot's version of the file.
    fn declared_in(&self, source: &Arc<Source>) -> Arc<Index> {
        let files = || self.by_file.lock().unwrap_or_else(PoisonError::into_inner);
        let address = Arc::as_ptr(source).addr();
        if let Some(index) = files().get(&address) {
            return index.clone();
        }
        let tokens = Token::all_in(source, self.is_named(&source.path));
        let index = Arc::new(Index::new(vec![(source.clone(), tokens)]));
        files().insert(address, index.clone());
        index
    }

    pub(super) fn declared_as(&self, source: &Arc<Source>, key: &Key) -> Vec<Arc<Token>> {
        self.declared_in(source).get(key).to_vec()
    }

    /// The declarations that decide what `name` is worth at `site`: its default, and each theme's.
    pub fn find(&self, name: &str, namespace: Option<&str>, site: &UseSite) -> Result<Vec<Arc<Token>>, Unresolved> {
        let declared = match name.chars().next() {
            Some('$' | '@') => self.variable(name, namespace, site),
            Some('-') => self.custom_property(name, site),
            _ => Err(undeclared(name)),
        };
        // The sheets that are built from JSON tokens are often not committed.
        declared.or_else(|why| self.nearest(self.shared().get(&Key::Json(kebab(name))), site).ok_or(why))
    }

    fn custom_property(&self, name: &str, site: &UseSite) -> Found {
        let key = Key::of(name);
        let (own, shared) = (self.declared_as(&site.source, &key), self.shared().get(&key));
        let defaults = || shared.iter().filter(|token| token.scope().is_default());
        let surrounds = |token: &&Arc<Token>| {
            let scope = token.scope();
            scope.is_default() && scope.owner.is_some() && scope.holds(site.offset)
        };
        // The rule that the site stands in comes first, then the page, then whatever wraps the page.
        let page = || defaults().find(|token| token.scope().owner.is_none());
        let applying = if let Some(rule) = own.iter().rfind(surrounds) {
            own.iter().filter(|token| token.scope().owner == rule.scope().owner).cloned().collect()
        } else if let Some(root) = page().or_else(|| defaults().find(|token| token.is_in_source)) {
            under_root(shared, root)
        } else if own.is_empty() {
            shared.to_vec()
        } else {
            own
        };
        let found = self.nearest(&applying, site).or_else(|| self.nearest(self.private().get(&key), site));
        found.ok_or_else(|| undeclared(name))
    }

    /// A declaration that gives the custom property `token` another value at some widths, in print or the like.
    pub fn conditional_override(&self, token: &Token) -> Option<Arc<Token>> {
        let package = |token: &Token| packages::package_of(self.snapshot, &token.source.path).to_owned();
        let overrides = |other: &&Arc<Token>| {
            other.scope().is_conditional
                && other.scope().owner.is_none()
                && other.declaration.value != token.declaration.value
                && package(other) == package(token)
        };
        let name = Some(&token.declaration.name).filter(|_| token.declaration.is_custom_property())?;
        self.shared().get(&Key::of(name)).iter().find(overrides).cloned()
    }

    /// Of `tokens`, those of the nearest package that has a default, and the themes of nearer ones.
    pub(super) fn nearest(&self, tokens: &[Arc<Token>], site: &UseSite) -> Option<Vec<Arc<Token>>> {
        let is_firm = |token: &Arc<Token>| !token.scope().is_conditional;
        let has_firm = tokens.iter().any(is_firm);
        let tokens: Vec<_> = tokens.iter().filter(|token| !has_firm || is_firm(token)).cloned().collect();
        if tokens.iter().all(|token| token.source.path == tokens[0].source.path) {
            return (!tokens.is_empty()).then_some(tokens);
        }
        let ranked: Vec<_> = tokens.into_iter().map(|token| (self.distance(site, &token.source), token)).collect();
        let mut least = HashMap::<_, Distance>::new();
        for (distance, token) in &ranked {
            least.entry(&token.scope().theme).and_modify(|own| *own = *distance.min(own)).or_insert(*distance);
        }
        let nearest_for = |theme: &Option<String>| least.get(theme).copied();
        let limit = nearest_for(&None).or(ranked.iter().map(|(distance, _)| *distance).min())?;
        let decides = |(distance, token): &&(Distance, Arc<Token>)| {
            *distance <= limit && Some(*distance) == nearest_for(&token.scope().theme)
        };
        Some(ranked.iter().filter(decides).map(|(_, token)| token.clone()).collect())
    }

    pub(super) fn distance(&self, site: &UseSite, source: &Arc<Source>) -> Distance {
        if self.outside.iter().any(|outside| Arc::ptr_eq(outside, source)) {
            return Distance::Dependency;
        }
        packages::distance(
            self.snapshot,
            &site.source.path,
            &source.path,
            packages::package_of(self.snapshot, &source.path),
        )
    }

    /// Whether a reference names something, be it a token or what a script or a library sets.
    pub fn check(&self, reference: &Reference, site: &UseSite) -> Result<(), Unresolved> {
        let name = &reference.name;
        if name.starts_with("--") && self.is_declared_nearby(name, site) {
            return Ok(());
        }
        let found = if name.starts_with(['-', '$', '@']) {
            self.find(name, reference.namespace.as_deref(), site).map(drop)
        } else {
            self.theme_path(name, site).map(drop)
        };
        found.map_err(|why| self.explain(name, site, why))
    }

    fn is_declared_nearby(&self, name: &str, site: &UseSite) -> bool {
        let sheets = paths::ancestors(&site.source.path).flat_map(|folder| self.sheets_at(folder));
        let mut sources = [site.source.path.clone()].into_iter().chain(sheets).filter_map(|path| self.read(&path));
        sources.any(|source| !self.declared_as(&source, &Key::of(name)).is_empty())
    }

    /// The sheets that are named for tokens, in `folder` or a style folder of its own.
    fn sheets_at(&self, folder: &str) -> Vec<String> {
        let find = || {
            let folders = DATA.style_folders.iter().filter_map(|own| paths::join(folder, own));
            let files = folders.flat_map(|folder| self.snapshot.list(&folder));
            files.filter(|path| Language::of(path).is_stylesheet() && is_named_for_tokens(path)).collect()
        };
        self.sheets.lock().unwrap_or_else(PoisonError::into_inner).entry(folder.to_owned()).or_insert_with(find).clone()
    }

    /// Turns `why` into [`Unresolved::Undecided`] if something other than a sheet sets the property.
    pub(super) fn explain(&self, name: &str, site: &UseSite, why: Unresolved) -> Unresolved {
        if !name.starts_with("--") || matches!(why, Unresolved::Undecided(_)) {
            return why;
        }
        let is_built = |token: &Arc<Token>| is_instance(&token.declaration.name, name);
        let origin = if self.is_from_library(name, site) {
            "a library".to_owned()
        } else if let Some(token) = self.tokens().iter().find(|token| is_built(token)) {
            format!("a loop or mixin in {}", token.source.path)
        } else if let Some(path) = self.setter(name, site) {
            path
        } else {
            return why;
        };
        Unresolved::Undecided(format!("`{name}` is set by {origin}"))
    }

    fn setter(&self, name: &str, site: &UseSite) -> Option<String> {
        let setters = || self.setters.lock().unwrap_or_else(PoisonError::into_inner);
        let known = setters().get(name).cloned();
        known.unwrap_or_else(|| {
            let path = self.search(site, &|source| is_set_in(source, name));
            setters().insert(name.to_owned(), path.clone());
            path
        })
    }

    fn is_from_library(&self, name: &str, site: &UseSite) -> bool {
        let word = name.trim_start_matches('-').split('-').next().unwrap_or_default();
        let prefix = format!("--{word}-");
        let package = packages::package_of(self.snapshot, &site.source.path);
        let manifests = [package, ""].map(|package| packages::manifest(self.snapshot, package));
        let mut dependencies = manifests.iter().flatten().flat_map(packages::dependencies);
        let is_library =
            DATA.library_prefixes.has(word) || dependencies.any(|name| text::words(name).next() == Some(word));
        let is_own =
            || self.tokens().iter().any(|token| token.is_in_source && token.declaration.name.starts_with(&prefix));
        (is_library && name.starts_with(&prefix) && !is_own()) || self.tailwind_variable(name, site).is_some()
    }

    /// The nearest file of code or styles that `wanted` accepts. This is slow, and a last resort.
    pub fn search(&self, site: &UseSite, wanted: &(dyn Fn(&Source) -> bool + Sync)) -> Option<String> {
        let is_searched = |path: &&String| {
            let language = Language::of(path);
            (language.page_code().is_some()
                || language.is_stylesheet()
                || DATA.templates.iter().any(|end| path.ends_with(end)))
                && !self.policy.is_for_tests(path)
        };
        let mut paths: Vec<_> = self.snapshot.files().iter().filter(is_searched).collect();
        paths.sort_by_cached_key(|path| {
            paths::ancestors(&site.source.path).position(|folder| paths::is_within(path, folder))
        });
        paths.truncate(MAX_SEARCHED);
        paths.into_par_iter().find_first(|path| self.read(path).is_some_and(|source| wanted(&source))).cloned()
    }

    /// The declared name that `name` is most likely a slip for.
    pub fn suggest(&self, name: &str) -> Option<&str> {
        let names = self.tokens().iter().map(|token| token.declaration.name.as_str());
        let alike = names.filter(|known| *known != name && known.chars().next() == name.chars().next());
        text::nearest(name, alike).filter(|known| strsim::normalized_levenshtein(name, known) > 0.6)
    }
}

/// Of `tokens`, those that are set where `root` is, then those of the themes that may be laid over it.
fn under_root(tokens: &[Arc<Token>], root: &Token) -> Vec<Arc<Token>> {
    let is_theme = |token: &&Arc<Token>| match &token.scope().owner {
        None => token.scope().theme.is_some(),
        // A file of tokens that has a lone class for its root, as `.sea` in `themes/sea.css`.
        Some(owner) => {
            token.is_in_source
                && token.source.path != root.source.path
                && owner.starts_with('.')
                && !owner.contains(' ')
                && !sheet::is_component_name(owner)
        }
    };
    let (same, others): (Vec<_>, Vec<_>) = tokens.iter().partition(|token| token.scope().owner == root.scope().owner);
    same.into_iter().chain(others.into_iter().filter(is_theme)).cloned().collect()
}

pub(super) fn undeclared(name: &str) -> Unresolved {
    Unresolved::Missing(format!("`{name}` is not declared"))
}

/// Whether `name` can come of a name with Sass or Less interpolation, such as `--space-#{$step}`.
fn is_instance(template: &str, name: &str) -> bool {
    let Some((before, rest)) = template.split_once("#{").or(template.split_once("@{")) else { return false };
    let after = rest.rsplit('}').next().unwrap_or_default();
    before.starts_with("--") && paths::name_matches(&format!("{before}*{after}"), name)
}

/// Whether code sets the custom property: it names it outside a `var()`, or builds names like it.
fn is_set_in(source: &Source, name: &str) -> bool {
    let text = source.text();
    let is_setting = |span: Span| {
        let before = text[..span.start].trim_end_matches([' ', '"', '\'', '`']);
        let is_read = ["var(", "-(", "-[", "getPropertyValue("].iter().any(|reader| before.ends_with(reader));
        !is_read && text[span.end..].starts_with([':', '=', ']', '"', '\'', '`'])
    };
    let builds = |(at, _): (usize, &str)| {
        let (start, rest) = text[at + 1..].split_at(name_length(&text[at + 1..]));
        start.len() > 2 && rest.starts_with("${") && name.starts_with(start)
    };
    !source.language.is_stylesheet()
        && (text::whole_words(text, name, true).any(is_setting) || text.match_indices("`--").any(builds))
}
