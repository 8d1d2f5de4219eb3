//! The files and names of the repository that a manifest refers to. See `ladder/entry-points.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::analysis::config_files::{self, Value, items, select, strings};
use crate::support::{paths, text};
use crate::syntax::Source;

static FIELDS: LazyLock<Vec<Field>> = crate::ladder_data!("entry-points.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Field {
    #[serde(rename = "in")]
    manifests: Vec<String>,
    #[serde(default)]
    keys: Vec<String>,
    unless: Option<String>,
    is: Kind,
    #[serde(default, rename = "as")]
    spellings: Vec<String>,
    #[serde(default)]
    built: Vec<String>,
    import: Option<(String, String)>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Path,
    Command,
    Class,
    Object,
}

pub struct EntryPoint {
    /// As the manifest spells it.
    pub text: String,
    pub target: Target,
}

pub enum Target {
    /// Any one of these files.
    File(Vec<String>),
    /// A file that a command names, and may read, write or delete.
    Operand(String),
    /// The source of a built file, by its path without the extension.
    SourceOf(String),
    /// A file whose path, without the extension, ends so.
    Class(String),
    /// What this made-up file, which lies beside the manifest, imports.
    Import(Source),
}

pub fn is_manifest(path: &str) -> bool {
    FIELDS.iter().any(|field| field.is_in(path))
}

/// A manifest that does not parse has none.
pub fn of(manifest: &Source) -> Vec<EntryPoint> {
    let folder = paths::parent(&manifest.path);
    let root = config_files::read(manifest).unwrap_or_default();
    let mut found = Vec::new();

    for field in FIELDS.iter().filter(|field| field.is_in(&manifest.path)) {
        for value in field.values(manifest, &root) {
            found.extend(field.entry_points(folder, value.trim()));
        }
    }
    found
}

impl Field {
    fn is_in(&self, path: &str) -> bool {
        self.manifests.iter().any(|pattern| {
            let mut parts = path.rsplit('/');
            pattern.rsplit('/').all(|wanted| {
                parts
                    .next()
                    .is_some_and(|it| paths::name_matches(wanted, it))
            })
        })
    }

    fn values(&self, manifest: &Source, root: &Value) -> Vec<String> {
        if self.keys.is_empty() {
            let code = manifest
                .text()
                .lines()
                .filter_map(|it| it.split('#').next());
            return code
                .flat_map(|line| line.split(['"', '\'']))
                .map(str::to_owned)
                .collect();
        }

        let mut found = Vec::new();
        for keys in &self.keys {
            let (outer, last) = keys.rsplit_once(' ').unwrap_or(("", keys));
            let tables = select(root, outer)
                .into_iter()
                .flat_map(|it| items(it.value));
            for table in tables.filter(|it| self.unless.iter().all(|key| it.get(key).is_none())) {
                found.extend(select(table, last).iter().flat_map(|it| strings(it.value)));
            }
        }
        // One value of an INI file may be a list, with an entry on each line.
        let lines = found.iter().flat_map(|value| value.lines());
        lines.map(str::to_owned).collect()
    }

    fn entry_points(&self, folder: &str, value: &str) -> Vec<EntryPoint> {
        let targets = match self.is {
            Kind::Command => return operands(folder, value),
            Kind::Path => [
                Some(self.file(folder, value)),
                self.source_of(folder, value),
            ],
            Kind::Class => [class(value), None],
            Kind::Object => [self.object(folder, value), None],
        };
        let entry_point = |target| EntryPoint {
            text: value.to_owned(),
            target,
        };
        targets.into_iter().flatten().map(entry_point).collect()
    }

    fn file(&self, folder: &str, value: &str) -> Target {
        let mut spelt: Vec<_> = self
            .spellings
            .iter()
            .map(|it| it.replace("{}", value))
            .collect();
        if spelt.is_empty() {
            spelt.push(value.to_owned());
        }
        Target::File(
            spelt
                .iter()
                .filter_map(|it| paths::join(folder, it))
                .collect(),
        )
    }

    fn source_of(&self, folder: &str, value: &str) -> Option<Target> {
        let (output, rest) = value.trim_start_matches("./").split_once('/')?;
        let source = paths::child(paths::parent(rest), paths::stem(rest));
        let path = paths::join(folder, &format!("src/{source}"))?;
        paths::fits_any(&self.built, output).then_some(Target::SourceOf(path))
    }

    /// `command = package.module:Class.method [extra]`, or any part of that with the module.
    fn object(&self, folder: &str, value: &str) -> Option<Target> {
        let (file, template) = self.import.as_ref()?;
        // In a file with no keys, only the `=` tells an entry from any other string.
        let reference = match value.split_once('=') {
            Some((_, reference)) => reference,
            None if self.keys.is_empty() => return None,
            None => value,
        };
        let reference = reference.split('[').next()?.trim();
        let (module, name) = match reference.split_once(':') {
            Some((module, name)) => (module.trim(), name.trim().split('.').next()?),
            None => (reference, "*"),
        };

        let code = template.replace("{module}", module).replace("{name}", name);
        is_dotted_name(module)
            .then(|| Target::Import(Source::new(&paths::child(folder, file), &code)))
    }
}

fn operands(folder: &str, command: &str) -> Vec<EntryPoint> {
    let words = command.split([' ', '=', '"', '\'', ';', '(', ')']);
    words
        .filter(|word| word.contains(['/', '.']))
        .filter_map(|word| {
            Some(EntryPoint {
                text: word.to_owned(),
                target: Target::Operand(paths::join(folder, word)?),
            })
        })
        .collect()
}

/// A nested class, as in `a.Outer$Inner`, is in the file of the outer one.
fn class(value: &str) -> Option<Target> {
    let outer = value.split('$').next()?;
    is_dotted_name(outer).then(|| Target::Class(format!("/{}", outer.replace('.', "/"))))
}

fn is_dotted_name(text: &str) -> bool {
    text.split('.')
        .all(|part| !part.is_empty() && part.chars().all(text::is_word_char))
}
