//! A script runner's config and command line, as the files that they select.

use super::Runner;
use super::command::Command;
use crate::analysis::config_files::{self, Value};
use crate::analysis::imports::Resolver;
use crate::analysis::test_suites::runners::selection::{Patterns, Selection, folder_regex};
use crate::change::Snapshot;
use crate::support::paths;
use crate::syntax::{Imported, Source};

/// The key under which [`config_files::read`] keeps the text of a value that it cannot work out.
const COMPUTED: &str = "...";
/// How many other files one config may bring in. A config may import itself.
const MAX_IMPORTS: usize = 8;

#[derive(Clone)]
pub(super) struct Settings<'a> {
    runner: &'static Runner,
    snapshot: &'a Snapshot,
    folder: String,
    /// The tables that set it up. A later one overrides an earlier.
    layers: Vec<Value>,
    /// Whether there is a further table, which could not be read.
    is_partial: bool,
    imports: usize,
    projects: Vec<Value>,
    arguments: Vec<String>,
}

/// The strings of a setting.
#[derive(Default)]
struct List {
    strings: Vec<String>,
    /// The text of each entry that is computed.
    computed: Vec<String>,
}

impl<'a> Settings<'a> {
    pub fn new(runner: &'static Runner, snapshot: &'a Snapshot, folder: &str) -> Self {
        let (layers, projects, arguments) = Default::default();
        Self {
            runner,
            snapshot,
            folder: folder.to_owned(),
            layers,
            is_partial: false,
            imports: 0,
            projects,
            arguments,
        }
    }

    /// Reads the config at `path`. Most runners take its paths from its own folder, and Vitest from where it starts.
    pub fn with_config(mut self, path: &str) -> Self {
        if !self.runner.finds_up && !self.runner.takes_paths {
            paths::parent(path).clone_into(&mut self.folder);
        }
        self.add_file(path);
        self
    }

    /// Reads a config of a folder above, whose projects are not this folder's.
    pub fn with_outer_config(mut self, path: &str) -> Self {
        self.add_file(path);
        self.projects.clear();
        self
    }

    pub fn with_command(mut self, command: Command) -> Self {
        self.layers.push(command.options.into());
        Self {
            arguments: command.arguments,
            ..self
        }
    }

    /// The runs of a file that is only a list of projects.
    pub fn workspace_runs(mut self, path: &str) -> Vec<Selection> {
        match self
            .snapshot
            .followed(path)
            .and_then(|source| config_files::read(&source).ok())
        {
            Some(list) => self.projects = config_files::items(&list).into_iter().cloned().collect(),
            None => self.is_partial = true,
        }
        self.runs()
    }

    fn add_file(&mut self, path: &str) {
        let Some(source) = self.snapshot.followed(path) else {
            return self.is_partial = true;
        };
        let mut content = config_files::read(&source).unwrap_or_default();
        if paths::file_name(path) == "package.json" {
            content = content[self.runner.package.as_deref().unwrap_or_default()].clone();
        }

        // A call such as `mergeConfig(shared, own)` is read as the list of its arguments.
        let tables = config_files::items(&content);
        self.is_partial |= tables.is_empty() || tables.iter().any(|table| !table.is_object());
        tables
            .into_iter()
            .for_each(|table| self.add_table(table, Some(&source)));
    }

    fn add_table(&mut self, table: &Value, file: Option<&Source>) {
        for module in config_files::strings(&table[COMPUTED]) {
            match file.and_then(|file| self.imported_config(file, &module)) {
                Some(path) => {
                    self.imports += 1;
                    self.add_file(&path);
                    self.projects.clear();
                }
                None => self.is_partial = true,
            }
        }

        let section = self.runner.section.as_ref().map(|section| &table[section]);
        self.is_partial |= section.is_some_and(|section| section.get(COMPUTED).is_some());
        for layer in [table].into_iter().chain(section) {
            let lists = self
                .runner
                .keys
                .projects
                .iter()
                .flat_map(|key| config_files::items(&layer[key]));
            self.projects.extend(lists.cloned());
            self.layers.push(layer.clone());
        }
    }

    /// The file of the repository whose default export `file` imports as `module`.
    fn imported_config(&self, file: &Source, module: &str) -> Option<String> {
        let mut imports = file.outline().imports.iter();
        let import = imports.find(|it| {
            it.module == module && matches!(it.imported, Imported::Default | Imported::Module)
        })?;
        Resolver::new(self.snapshot)
            .files(file, import)
            .into_iter()
            .next()
            .filter(|_| self.imports < MAX_IMPORTS)
    }

    /// A setting in all the layers together. Whether they merge or override, this has all that the runner gets.
    fn all(&self, keys: &[String]) -> List {
        List::of(
            self.layers
                .iter()
                .flat_map(|layer| keys.iter().filter_map(|key| layer.get(key))),
        )
    }

    /// A setting in the last layer that has it. The runner gets at least this.
    fn last(&self, keys: &[String]) -> Option<List> {
        let layer = self
            .layers
            .iter()
            .rfind(|layer| keys.iter().any(|key| layer.get(key).is_some()))?;
        Some(List::of(keys.iter().filter_map(|key| layer.get(key))))
    }

    pub fn runs(&self) -> Vec<Selection> {
        let Some(root) = self.root() else {
            return vec![Selection::unknown(&self.runner.name, &self.folder)];
        };
        if !self.projects.is_empty() {
            return self
                .projects
                .iter()
                .flat_map(|project| self.project_runs(project, &root))
                .collect();
        }

        let mut named = self.all(&self.runner.keys.paths);
        if self.runner.takes_paths {
            named.strings.extend(self.arguments.iter().cloned());
        }
        if named.is_empty() {
            named.strings.clone_from(&self.runner.paths);
        }
        if named.is_empty() {
            return vec![self.search(&root, &root)];
        }

        let mut direct = self.run_in("", &root);
        direct.include.is_partial = self.is_partial || !named.computed.is_empty();
        let mut runs = Vec::new();
        for path in &named.strings {
            let folder =
                paths::join(&root, path).filter(|it| it.is_empty() || self.snapshot.is_folder(it));
            match folder {
                Some(folder) => runs.push(self.search(&folder, &root)),
                None if path.contains('$') => direct.include.is_partial = true,
                None => direct.include.add_glob(&root, path),
            }
        }
        runs.push(direct);
        runs
    }

    /// The folder that the patterns start from. `None` if it is computed.
    fn root(&self) -> Option<String> {
        let mut root = self.folder.clone();
        for setting in self
            .runner
            .keys
            .root
            .chunks(1)
            .filter_map(|key| self.last(key))
        {
            if setting
                .computed
                .iter()
                .any(|code| !matches!(code.as_str(), "__dirname" | "import.meta.dirname"))
            {
                return None;
            }
            root = paths::join(&root, &setting.strings.concat().replace("<rootDir>", "."))?;
        }
        Some(root)
    }

    /// The runs of one entry of a list of projects: a table, a config's path, or a glob of folders.
    fn project_runs(&self, project: &Value, root: &str) -> Vec<Selection> {
        let mut own = Self {
            imports: self.imports + 1,
            ..Self::new(self.runner, self.snapshot, root)
        };
        if self.imports >= MAX_IMPORTS {
            return vec![Selection::unknown(&self.runner.name, root)];
        }

        if let Some(glob) = project.as_str().map(|glob| glob.replace("<rootDir>", ".")) {
            if let Some(config) = paths::join(root, &glob).filter(|path| self.snapshot.exists(path))
            {
                paths::parent(&config).clone_into(&mut own.folder);
                // Only the outermost config may list projects.
                return own.with_outer_config(&config).runs();
            }
            // A folder with a config of its own is found by that, so the rest have the defaults.
            let mut run = own.search(root, root);
            let mut folders = Patterns::default();
            folders.add_tree(root, &glob);
            run.searched.push(folders);
            return vec![run];
        }

        if self.runner.projects_inherit || project["extends"] == true {
            own = Self {
                projects: Vec::new(),
                imports: own.imports,
                ..self.clone()
            };
        } else if let Some(config) = project["extends"]
            .as_str()
            .and_then(|config| paths::join(root, config))
        {
            own = own.with_outer_config(&config);
        }
        own.add_table(project, None);
        own.runs()
    }

    /// The run that searches `folder` for the runner's patterns.
    fn search(&self, folder: &str, root: &str) -> Selection {
        let keys = &self.runner.keys;
        let mut run = self.run_in(folder, root);
        if let Some(listed) = self.last(&keys.folders) {
            let mut folders = if listed.computed.is_empty() {
                Patterns::default()
            } else {
                Patterns::unknown()
            };
            listed
                .strings
                .iter()
                .for_each(|glob| folders.add_tree(root, &glob.replace("<rootDir>", ".")));
            run.searched = vec![folders];
        }
        if !self.runner.takes_paths && !self.arguments.is_empty() {
            let mut filters = Patterns::default();
            self.arguments.iter().for_each(|filter| {
                filters.add_regex(&format!("(?i){}", filter.trim_start_matches("./")))
            });
            run.searched.push(filters);
        }

        let (globs, regexes) = (self.all(&keys.include), self.all(&keys.include_regex));
        for glob in &globs.strings {
            match glob
                .strip_prefix('!')
                .filter(|negated| !negated.starts_with('('))
            {
                Some(negated) => self.add_glob(&mut run.exclude, root, negated),
                None => self.add_glob(&mut run.include, root, glob),
            }
        }
        self.add_regexes(&mut run.include, root, &regexes);

        let is_computed = globs
            .computed
            .iter()
            .chain(&regexes.computed)
            .any(|code| !names_defaults(code));
        if globs.keeps_defaults() || (globs.is_empty() && regexes.is_empty() && !self.is_partial) {
            self.default_include()
                .iter()
                .for_each(|glob| self.add_glob(&mut run.include, folder, glob));
        }
        run.include.is_partial |= self.is_partial || is_computed;
        run
    }

    /// A run in `folder` that has what is always taken, and what is left out.
    fn run_in(&self, folder: &str, root: &str) -> Selection {
        let (runner, keys) = (self.runner, &self.runner.keys);
        let mut run = Selection::new(&runner.name, folder);
        runner
            .also
            .iter()
            .chain(&self.all(&keys.also).strings)
            .for_each(|glob| run.include.add_glob(root, glob));
        runner
            .never
            .iter()
            .for_each(|glob| run.exclude.add_glob(folder, glob));

        let listed = self.last(&keys.exclude);
        if listed.as_ref().is_none_or(List::keeps_defaults) {
            let defaults = self.versioned(&runner.exclude, &runner.older.exclude);
            defaults
                .iter()
                .for_each(|glob| run.exclude.add_glob(root, glob));
        }
        for glob in listed
            .unwrap_or_default()
            .strings
            .iter()
            .filter(|glob| !glob.starts_with('!'))
        {
            self.add_glob(&mut run.exclude, root, glob);
            self.add_glob(&mut run.exclude, root, &format!("{glob}/**"));
        }
        self.add_regexes(
            &mut run.exclude,
            root,
            &self.last(&keys.exclude_regex).unwrap_or_default(),
        );
        run
    }

    fn default_include(&self) -> Vec<String> {
        let runner = self.runner;
        if runner.extensions.is_empty() {
            return self
                .versioned(&runner.include, &runner.older.include)
                .to_vec();
        }

        // Mocha takes every file of a folder that has one of its extensions.
        let is_recursive = self
            .last(&runner.keys.recursive)
            .is_some_and(|flag| flag.strings == ["true"]);
        let depth = if is_recursive { "**/" } else { "" };
        let own = self.all(&runner.keys.extensions).strings;
        let extensions = if own.is_empty() {
            &runner.extensions
        } else {
            &own
        };
        let extensions = extensions.iter().flat_map(|list| list.split(','));
        extensions
            .map(|extension| format!("{depth}*.{}", extension.trim_start_matches('.')))
            .collect()
    }

    fn versioned(
        &self,
        newest: &'static [String],
        older: &'static Option<Vec<String>>,
    ) -> &'static [String] {
        older
            .as_deref()
            .filter(|_| self.runner.is_older(self.snapshot, &self.folder))
            .unwrap_or(newest)
    }

    fn add_glob(&self, patterns: &mut Patterns, root: &str, glob: &str) {
        match glob.strip_prefix("<rootDir>") {
            Some(rest) => patterns.add_glob(root, rest),
            // A template string with a value in it.
            None if glob.contains("${") => patterns.is_partial = true,
            None if self.runner.floats => patterns.add_glob("", &format!("**/{glob}")),
            None => patterns.add_glob(root, glob),
        }
    }

    fn add_regexes(&self, patterns: &mut Patterns, root: &str, regexes: &List) {
        // Where one setting takes both, a regex is told from a glob by signs that no glob has.
        let takes_both = self.runner.keys.include == self.runner.keys.include_regex;
        let is_regex = |text: &&String| {
            !takes_both
                || !text.contains('*')
                || text.contains(['\\', '$'])
                || text.starts_with(".*")
        };
        for regex in regexes.strings.iter().filter(is_regex) {
            patterns.add_regex(&regex.replace("<rootDir>", &folder_regex(root)));
        }
    }
}

impl List {
    fn of<'a>(values: impl Iterator<Item = &'a Value>) -> Self {
        let mut list = Self::default();
        for item in values.flat_map(config_files::items) {
            match config_files::scalar(item) {
                Some(text) => list.strings.push(text),
                None => list
                    .computed
                    .push(config_files::strings(&item[COMPUTED]).concat()),
            }
        }
        list
    }

    fn is_empty(&self) -> bool {
        self.strings.is_empty() && self.computed.is_empty()
    }

    fn keeps_defaults(&self) -> bool {
        self.computed.iter().any(|code| names_defaults(code))
    }
}

/// Whether a computed entry is the runner's own list: `...configDefaults.exclude`, or `...defaultExclude`, which is
/// known by the module that it comes from.
fn names_defaults(code: &str) -> bool {
    code.starts_with("configDefaults.") || code.starts_with("defaults.") || code == "vitest/config"
}
