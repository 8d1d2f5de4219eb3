//! Catalogs of translated messages, in JSON or YAML: which keys each locale has, and their texts.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::conventions::CONVENTIONS;
use super::message::{self, Message};
use crate::analysis::packages;
use crate::analysis::unresolved::Unresolved;
use crate::change::Snapshot;
use crate::policy::{PathClass, Policy};
use crate::support::limits::LIMITS;
use crate::support::{paths, sort};
use crate::syntax::Source;

/// A key with a count is looked up with one of these after it.
const PLURAL_ENDINGS: [&str; 5] = ["", "_other", "_one", ".other", ".one"];

struct Catalog {
    path: String,
    /// The folder that holds every locale's catalogs.
    root: String,
    locale: String,
    /// The rest of its path, as in `shop` for `locales/en/shop.json`; often empty.
    namespace: String,
    /// By dotted key. `None` if the file does not parse.
    texts: OnceLock<Option<BTreeMap<String, String>>>,
}

/// A key's text in one locale, or its absence.
#[derive(Debug)]
pub struct Translation {
    pub locale: String,
    /// The catalog that has the key, or else the one that should.
    pub path: String,
    pub text: Option<String>,
}

pub struct Catalogs<'a> {
    snapshot: &'a Snapshot,
    policy: &'a Policy,
    catalogs: OnceLock<Vec<Catalog>>,
}

impl<'a> Catalogs<'a> {
    pub fn new(snapshot: &'a Snapshot, policy: &'a Policy) -> Self {
        Self {
            snapshot,
            policy,
            catalogs: OnceLock::new(),
        }
    }

    /// The catalogs that the file at `site` may use, nearest first. English leads, as the usual source.
    fn near(&self, site: &str) -> Result<Vec<&Catalog>, Unresolved> {
        let all = self.catalogs.get_or_init(|| {
            let is_own = |path: &str| {
                !self.policy.is_for_tests(path) && !self.policy.is(PathClass::Vendored, path)
            };
            let paths = self
                .snapshot
                .select_remembered("catalogs", |path| Catalog::at(path).is_some());
            paths
                .iter()
                .filter(|path| is_own(path))
                .filter_map(|path| Catalog::at(path))
                .collect()
        });
        let mut distances = BTreeMap::new();
        for catalog in all {
            let package = || packages::package_of(self.snapshot, &catalog.path);
            distances.entry(&catalog.root).or_insert_with(|| {
                packages::distance(self.snapshot, site, &catalog.path, package())
            });
        }
        let mut near: Vec<_> = all.iter().collect();
        sort::by_key(&mut near, |catalog| {
            (
                distances.get(&catalog.root),
                &catalog.root,
                catalog.locale != "en",
            )
        });
        if near.is_empty() {
            return Err(Unresolved::Undecided(
                "the repository has no JSON or YAML catalog of messages".into(),
            ));
        }
        Ok(near)
    }

    fn texts<'c>(&self, catalog: &'c Catalog) -> Option<&'c BTreeMap<String, String>> {
        let read = || {
            self.snapshot
                .size(&catalog.path)
                .filter(|size| *size <= LIMITS.document_bytes)?;
            flatten(&self.snapshot.followed(&catalog.path)?, &catalog.locale)
        };
        catalog.texts.get_or_init(read).as_ref()
    }

    /// The text of `key` in a catalog, when it is asked for under `scope`: a namespace, a prefix, or both.
    fn text<'c>(&self, catalog: &'c Catalog, scope: &str, key: &str) -> Option<&'c str> {
        let texts = self.texts(catalog)?;
        let full = if scope.is_empty() {
            key.to_owned()
        } else {
            format!("{}.{key}", scope.replace('/', "."))
        };
        let inside = full
            .strip_prefix(&catalog.namespace)
            .and_then(|rest| rest.strip_prefix('.'));
        // Without a scope, any namespace may be the default one.
        let keys = inside
            .into_iter()
            .chain((scope.is_empty() || catalog.namespace.is_empty()).then_some(full.as_str()));
        let mut spellings =
            keys.flat_map(|key| PLURAL_ENDINGS.map(|ending| format!("{key}{ending}")));
        spellings
            .find_map(|key| texts.get(&key))
            .map(String::as_str)
    }

    /// The first catalog that has the message, and the scope that it has it under.
    fn home(&self, source: &Source, message: &Message) -> Result<(&Catalog, String), Unresolved> {
        let catalogs = self.near(&source.path)?;

        // The use may name its namespace. If not, it is one of those that the file opens.
        let opened = match &message.namespace {
            Some(namespace) => vec![Some(namespace.clone())],
            None => message::scopes(source),
        };
        let mut scopes: Vec<_> = opened.iter().flatten().map(String::as_str).collect();
        // A namespace that no file or key is named for is the one that a catalog is loaded as.
        if !scopes
            .iter()
            .any(|scope| self.may_have_namespace(&catalogs, scope))
        {
            scopes.push("");
        }

        for catalog in &catalogs {
            if let Some(scope) = scopes
                .iter()
                .find(|scope| self.text(catalog, scope, &message.key).is_some())
            {
                return Ok((catalog, (*scope).to_owned()));
            }
        }

        // The key is surely missing only if every catalog and every namespace could be read.
        Err(
            match catalogs
                .iter()
                .find(|catalog| self.texts(catalog).is_none())
            {
                Some(broken) => Unresolved::Undecided(format!("{} does not parse", broken.path)),
                None if opened.contains(&None) => {
                    Unresolved::Undecided(format!("the namespace of `{}` is computed", message.key))
                }
                None => Unresolved::Missing(format!("no catalog has the key `{}`", message.key)),
            },
        )
    }

    /// Whether the catalogs are split into a file for each namespace, or the nearest has a group of keys named `scope`.
    fn may_have_namespace(&self, catalogs: &[&Catalog], scope: &str) -> bool {
        if catalogs.iter().any(|catalog| !catalog.namespace.is_empty()) {
            return true;
        }
        let texts = catalogs.first().and_then(|nearest| self.texts(nearest));
        texts.is_some_and(|texts| has_prefix(texts, &format!("{scope}.")))
    }

    /// Whether some locale has the message.
    pub fn check(&self, source: &Source, message: &Message) -> Result<(), Unresolved> {
        self.home(source, message).map(drop)
    }

    /// Whether the key could be meant under a scope that the file does not show, or names a group of keys.
    pub fn has_similar_key(&self, source: &Source, message: &Message) -> bool {
        let (group, ending, variant) = (
            format!("{}.", message.key),
            format!(".{}", message.key),
            format!("{}_", message.key),
        );
        let is_like = |key: &String| {
            *key == message.key
                || key.ends_with(&ending)
                || key.contains(&group)
                || key.starts_with(&variant)
        };
        let catalogs = self.near(&source.path).unwrap_or_default();
        catalogs
            .iter()
            .filter_map(|catalog| self.texts(catalog))
            .any(|texts| texts.keys().any(is_like))
    }

    /// The message in each locale of the catalogs that have it.
    pub fn translations(
        &self,
        source: &Source,
        message: &Message,
    ) -> Result<Vec<Translation>, Unresolved> {
        let (home, scope) = self.home(source, message)?;
        let mut locales: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for catalog in self
            .near(&source.path)?
            .into_iter()
            .filter(|catalog| catalog.root == home.root)
        {
            locales.entry(&catalog.locale).or_default().push(catalog);
        }
        let translate = |(locale, catalogs): (&String, Vec<&Catalog>)| {
            let twin = catalogs
                .iter()
                .find(|catalog| catalog.namespace == home.namespace);
            if let Some(broken) = twin.filter(|twin| self.texts(twin).is_none()) {
                return Err(Unresolved::Undecided(format!(
                    "{} does not parse",
                    broken.path
                )));
            }
            let text = twin
                .and_then(|twin| self.text(twin, &scope, &message.key))
                .map(str::to_owned);
            Ok(Translation {
                locale: locale.clone(),
                path: twin.unwrap_or(&catalogs[0]).path.clone(),
                text,
            })
        };
        locales.into_iter().map(translate).collect()
    }
}

fn has_prefix(texts: &BTreeMap<String, String>, prefix: &str) -> bool {
    texts
        .range(prefix.to_owned()..)
        .next()
        .is_some_and(|(key, _)| key.starts_with(prefix))
}

/// `en`, `pt-BR`, `zh_Hant`, `es-419`, `kab-KAB`.
fn is_locale(name: &str) -> bool {
    let (language, region) = name.split_once(['-', '_']).unwrap_or((name, ""));
    let is_region = region.len() == 2
        || (region.len() <= 7
            && region.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit()));
    let has_length = if region.is_empty() {
        (language.len() == 2 && language != "ui") || CONVENTIONS.long_locales.has(language)
    } else {
        matches!(language.len(), 2 | 3) && is_region
    };
    has_length && language.bytes().all(|byte| byte.is_ascii_lowercase())
}

impl Catalog {
    /// The catalog at `path`, if the path is one's: `locales/en.json`, `i18n/en/shop.yml`, `lang/shop.en.json`.
    fn at(path: &str) -> Option<Self> {
        let stem = [".json", ".yaml", ".yml", ".json5", ".jsonc"]
            .iter()
            .find_map(|extension| path.strip_suffix(extension))?;
        let root = paths::ancestors(path)
            .find(|folder| CONVENTIONS.folders.has(paths::file_name(folder)))?;
        let mut parts: Vec<_> = stem[root.len() + 1..].split(['/', '.']).collect();
        let locale = parts
            .remove(parts.iter().position(|part| is_locale(part))?)
            .to_owned();
        Some(Self {
            path: path.to_owned(),
            root: root.to_owned(),
            locale,
            namespace: parts.join("."),
            texts: OnceLock::new(),
        })
    }
}

fn flatten(source: &Arc<Source>, locale: &str) -> Option<BTreeMap<String, String>> {
    let top: Value = if source.path.ends_with("ml") {
        serde_json::to_value(crate::support::parser_limits::yaml::<serde_yaml::Value>(
            source.text(),
        )?)
        .ok()?
    } else {
        jsonc_parser::parse_to_serde_value(source.text(), &Default::default()).ok()?
    };
    // Rails puts everything under the locale's name.
    let is_wrapped = top.as_object().is_some_and(|top| top.len() == 1) && top[locale].is_object();
    let mut pending = vec![(String::new(), if is_wrapped { &top[locale] } else { &top })];
    let mut texts = BTreeMap::new();
    while let Some((key, value)) = pending.pop() {
        let under = |name: &str| {
            if key.is_empty() {
                name.to_owned()
            } else {
                format!("{key}.{name}")
            }
        };
        match value {
            Value::Object(entries) => {
                pending.extend(entries.iter().map(|(name, value)| (under(name), value)));
                // An entry may be a text with notes for its translators.
                let text = ["defaultMessage", "message"]
                    .iter()
                    .find_map(|name| entries.get(*name)?.as_str());
                texts.extend(text.map(|text| (key, text.to_owned())));
            }
            Value::Array(items) => pending.extend(
                items
                    .iter()
                    .enumerate()
                    .map(|(index, item)| (under(&index.to_string()), item)),
            ),
            Value::Null => {}
            scalar => drop(
                texts.insert(
                    key,
                    scalar
                        .as_str()
                        .map_or_else(|| scalar.to_string(), str::to_owned),
                ),
            ),
        }
    }
    Some(texts)
}
