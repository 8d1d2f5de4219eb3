//! What one file calls another in an import, in each language.

use super::Wanted;
use crate::analysis::imports::Resolver;
use crate::support::paths;
use crate::support::text::words;
use crate::syntax::{Import, Imported, Language, Source};

/// What code calls the module that is, or holds, a file.
pub(super) fn name_of(source: &Source) -> &str {
    match paths::stem(&source.path) {
        _ if source.language == Language::Go => declared_package(source).unwrap_or_default(),
        "index" | "_index" | "__init__" | "mod" => paths::file_name(paths::parent(&source.path)),
        stem if source.language.is_stylesheet() => stem.trim_start_matches('_'),
        stem => stem,
    }
}

fn declared_package(source: &Source) -> Option<&str> {
    source
        .text()
        .lines()
        .find_map(|line| line.strip_prefix("package ")?.split([';', ' ']).find(|part| !part.is_empty()))
}

fn relative(from: &Source, to: &str) -> String {
    paths::relative(paths::parent(&from.path), to)
}

fn dotted(from: &Source, to: &str) -> String {
    let (up, down) = paths::way(paths::parent(&from.path), to);
    ".".repeat(up + 1) + &down.replace('/', ".")
}

/// The module that `source` calls `module`, as `from` has to call it.
pub(super) fn carried_over(module: &str, source: &Source, from: &Source) -> Option<String> {
    let rest = module.trim_start_matches('.');
    Some(match source.language {
        _ if rest == module => module.to_owned(),
        Language::Python => {
            let folder = paths::ancestors(&source.path).nth(module.len() - rest.len() - 1)?;
            dotted(from, &paths::join(folder, &rest.replace('.', "/"))?)
        }
        _ => relative(from, &paths::join(paths::parent(&source.path), module)?),
    })
}

/// The imports that might give `from` the name that `home` defines or goes by, likeliest first.
/// `is_cited` says that the row names `home`, so that a script's file name is evidence enough.
pub(super) fn imports_of(resolver: &Resolver, from: &Source, home: &Source, name: &str, is_cited: bool) -> Vec<Wanted> {
    let definition = home.outline().definition_of(name);
    let is_passed_on = is_cited
        && home.outline().import_of(name).is_some_and(|import| import.exported || home.language == Language::Python);
    let defines = is_passed_on || definition.is_some_and(|it| !it.member && (it.exported || home.language.is_script()));
    let offer = Offer { home, name, defines, is_called_so: name_of(home) == name, is_cited };
    match from.language {
        Language::Java => Vec::from_iter(offer.in_java()),
        Language::Go if offer.is_called_so => Vec::from_iter(go_path(resolver, home).map(|path| offer.whole(path))),
        Language::Go => Vec::new(),
        _ if !offer.defines && !offer.is_called_so => Vec::new(),
        Language::Python => offer.by_path(&["/__init__"], |module| python_paths(resolver, from, module)),
        Language::Rust => offer.by_path(&["/mod", "/lib", "/main"], rust_paths),
        language if language.is_stylesheet() => vec![offer.in_sass(from)],
        _ => offer.in_script(&script_paths(resolver, from, home)),
    }
}

/// How one file could supply a name.
struct Offer<'a> {
    home: &'a Source,
    name: &'a str,
    defines: bool,
    /// Whether the name is that of the file's module.
    is_called_so: bool,
    is_cited: bool,
}

impl Offer<'_> {
    fn named(&self, module: String) -> Wanted {
        Wanted::new(module, Imported::Name(self.name.to_owned()), self.name)
    }

    fn whole(&self, module: String) -> Wanted {
        Wanted::new(module, Imported::Module, self.name)
    }

    fn in_java(&self) -> Option<Wanted> {
        let package = declared_package(self.home)?;
        let is_member = self.is_cited && self.home.outline().definition_of(self.name).is_some();
        let member = || Wanted { modifier: "static ", ..self.named(format!("{package}.{}", name_of(self.home))) };
        if self.is_called_so { Some(self.named(package.into())) } else { is_member.then(member) }
    }

    /// Where modules mirror paths. A file with one of `folder_files` for its name stands for its folder.
    fn by_path(&self, folder_files: &[&str], spellings: impl Fn(&str) -> Vec<String>) -> Vec<Wanted> {
        let path = without_extension(&self.home.path);
        let module = folder_files.iter().find_map(|end| path.strip_suffix(end)).unwrap_or(path);
        let import = |holder: String| if holder.is_empty() { self.whole(self.name.into()) } else { self.named(holder) };
        spellings(if self.defines { module } else { paths::parent(module) }).into_iter().map(import).collect()
    }

    fn in_sass(&self, from: &Source) -> Wanted {
        let folder = paths::parent(&self.home.path);
        let file = paths::join(folder, self.name).filter(|_| !paths::stem(&self.home.path).ends_with("index"));
        self.whole(relative(from, file.as_deref().unwrap_or(folder)).trim_start_matches("./").into())
    }

    fn in_script(&self, modules: &[String]) -> Vec<Wanted> {
        let mut defaults = self.home.text().split("export default ").skip(1);
        let is_default = defaults.any(|rest| words(rest).take(3).any(|word| word == self.name))
            || (self.is_called_so && (self.is_cited || self.home.language == Language::Markup));
        let kinds = [
            self.defines.then(|| Imported::Name(self.name.to_owned())),
            is_default.then_some(Imported::Default),
            (self.is_called_so && self.is_cited).then_some(Imported::Module),
        ];
        let of_kind = |kind: Imported| modules.iter().map(move |module| Wanted::new(module, kind.clone(), self.name));
        kinds.into_iter().flatten().flat_map(of_kind).collect()
    }
}

fn without_extension(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

fn go_path(resolver: &Resolver, home: &Source) -> Option<String> {
    paths::ancestors(&home.path).find_map(|root| {
        let manifest = resolver.read(&paths::join(root, "go.mod")?)?;
        let module =
            manifest.text().lines().find_map(|line| line.strip_prefix("module ")?.split_whitespace().next())?;
        paths::join(module.trim_matches('"'), &paths::parent(&home.path)[root.len()..])
    })
}

/// `crate::` and each ending of the path, since any folder above may be the crate's root.
fn rust_paths(module: &str) -> Vec<String> {
    let parts: Vec<_> = module.split('/').collect();
    (0..=parts.len()).map(|skipped| [&["crate"], &parts[skipped..]].concat().join("::")).collect()
}

/// The dotted name from each folder that may be a root, after the relative one if the file writes those.
fn python_paths(resolver: &Resolver, from: &Source, module: &str) -> Vec<String> {
    let is_package =
        |folder: &str| paths::join(folder, "__init__.py").is_some_and(|path| resolver.read(&path).is_some());
    let roots = std::iter::once(module).chain(paths::ancestors(module)).filter(|folder| !is_package(folder));
    let mut names: Vec<_> = roots.map(|root| module[root.len()..].trim_start_matches('/').replace('/', ".")).collect();
    // A file is no root, so only a folder's own name can be empty.
    names.retain(|name| !name.is_empty() || resolver.read(&format!("{module}.py")).is_none());
    if from.outline().imports.iter().any(|import| import.module.starts_with('.')) {
        names.insert(0, dotted(from, module));
    }
    names
}

/// Through each alias that the file uses, then relative; with an extension if the project writes them.
fn script_paths(resolver: &Resolver, from: &Source, home: &Source) -> Vec<String> {
    let is_script = |import: &&Import| {
        let files = resolver.files(from, import);
        import.module.starts_with('.')
            && (files.is_empty()
                || files.iter().any(|file| Language::of(file).is_script() && Language::of(file) != Language::Markup))
    };
    let model = [from, home].into_iter().flat_map(|source| &source.outline().imports).find(is_script);
    let (stem, own) = home.path.rsplit_once('.').unwrap_or((&home.path, ""));
    let path = match model.and_then(|import| paths::file_name(&import.module).rsplit_once('.')).map(|(_, end)| end) {
        _ if home.language == Language::Markup => home.path.clone(),
        Some("ts" | "tsx") => home.path.clone(),
        _ if own.starts_with(['m', 'c']) => format!("{stem}.{}js", &own[..1]),
        Some("js" | "jsx" | "mjs") => format!("{stem}.{}", if own.starts_with('t') { "js" } else { own }),
        _ => stem.strip_suffix("/index").unwrap_or(stem).to_owned(),
    };
    let aliased = from.outline().imports.iter().filter(|import| !import.module.starts_with('.')).filter_map(|import| {
        let (alias, rest) = import.module.split_once('/')?;
        let file = resolver.files(from, import).into_iter().next()?;
        let root = &file[..file.rfind(without_extension(rest))?];
        Some(format!("{alias}/{}", path.strip_prefix(root)?))
    });
    aliased.chain([relative(from, &path)]).collect()
}
