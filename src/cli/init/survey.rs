//! Finds a repository's commands, the folders that they need, and its token sources.

use std::path::Path;

use regex::Regex;

use super::catalog::{CATALOG, Candidate, Role, Runner, Sign, Toolchain};
use crate::analysis::config_files;
use crate::analysis::design_tokens::TokenMap;
use crate::change::Snapshot;
use crate::policy::Policy;
use crate::support::paths::{self, Globs};

#[derive(Debug, Default)]
pub struct Survey {
    pub commands: Vec<Found>,
    pub setup: Vec<String>,
    pub links: Vec<String>,
    pub tokens: Vec<String>,
    /// Whether some command has to build everything anew in each copy of the tree.
    pub builds_cold: bool,
}

#[derive(Debug)]
pub struct Found {
    pub name: String,
    pub run: String,
    pub witness: Option<String>,
}

impl Survey {
    /// `files` is the work tree at `root`, less what git ignores.
    pub fn of(files: &Snapshot, root: &Path) -> Self {
        // The policy that is there may be broken, and is about to be replaced.
        let policy = Policy::default();
        let top = Folder {
            files,
            root,
            policy: &policy,
            path: "",
        };
        let mut survey = Self {
            tokens: token_sources(files, &policy),
            ..Self::default()
        };
        survey.tokens.retain(|path| top.is_own(paths::parent(path)));
        survey.add(top, |_| true);
        for path in files
            .list("")
            .iter()
            .filter(|path| files.is_folder(path) && top.is_own(path))
        {
            // The root's manifest usually covers the nested ones of its kind, and its Makefile everything.
            survey.add(Folder { path, ..top }, |toolchain| {
                !toolchain.fallback && !top.shows(&toolchain.when, "")
            });
        }
        survey
    }

    fn add(&mut self, folder: Folder<'_>, is_wanted: impl Fn(&Toolchain) -> bool) {
        let mut filled = Vec::new();
        for toolchain in CATALOG
            .toolchains
            .iter()
            .filter(|own| is_wanted(own) && folder.shows(&own.when, ""))
        {
            let none = Runner::default();
            let runner = toolchain
                .runners
                .iter()
                .find(|runner| folder.shows(&runner.when, ""))
                .unwrap_or(&none);
            let spell = |line: &str| {
                folder.entering(
                    &line
                        .replace("$run", &runner.run)
                        .replace("$exec", &runner.exec),
                )
            };
            let before = self.commands.len();
            for role in Role::ALL {
                let is_open = |candidate: &&Candidate| {
                    candidate.role == role && !(toolchain.fallback && filled.contains(&role))
                };
                let Some(run) = toolchain
                    .commands
                    .iter()
                    .filter(is_open)
                    .find_map(|one| folder.line_of(one))
                else {
                    continue;
                };
                // A witness is a path from the root, and one command runs them all.
                let takes_witness =
                    role == Role::Test && folder.path.is_empty() && !filled.contains(&role);
                let witness = toolchain
                    .witnesses
                    .iter()
                    .find(|one| takes_witness && folder.shows(&one.when, ""));
                let name = self.free_name(folder.path, &toolchain.name, role);
                self.commands.push(Found {
                    name,
                    run: spell(&run),
                    witness: witness.map(|one| spell(&one.run)),
                });
                filled.push(role);
            }
            if self.commands.len() > before {
                self.setup.extend(runner.setup.as_deref().map(spell));
                self.links.extend(folder.links(toolchain, runner));
                self.builds_cold |= toolchain.builds_cold;
            }
        }
    }

    /// `test`, `web-test` for the folder `web`, or `cargo-test` where `test` is taken.
    fn free_name(&self, folder: &str, toolchain: &str, role: Role) -> String {
        let prefix = if folder.is_empty() {
            String::new()
        } else {
            format!("{folder}-")
        };
        let mut name = format!("{prefix}{}", role.name());
        while self.commands.iter().any(|command| command.name == name) {
            name = format!("{toolchain}-{name}");
        }
        name
    }
}

#[derive(Clone, Copy)]
struct Folder<'a> {
    files: &'a Snapshot,
    root: &'a Path,
    policy: &'a Policy,
    path: &'a str,
}

impl Folder<'_> {
    /// Whether the folder `path` holds the project's code, and not its samples, tests or tools.
    fn is_own(&self, path: &str) -> bool {
        let is_aside = |part: &str| {
            CATALOG
                .asides
                .iter()
                .any(|aside| paths::name_matches(aside, part))
        };
        !path.split('/').any(is_aside)
            && paths::join(path, "a").is_some_and(|file| self.policy.is_own_source(&file))
    }

    fn inside(&self, relative: &str) -> String {
        paths::join(self.path, relative).unwrap_or_default()
    }

    /// `line`, made to run in this folder.
    fn entering(&self, line: &str) -> String {
        match shlex::try_quote(self.path) {
            Ok(folder) if !self.path.is_empty() => {
                format!("env -C {folder} {}", line.trim_start_matches("env "))
            }
            _ => line.to_owned(),
        }
    }

    fn line_of(&self, candidate: &Candidate) -> Option<String> {
        let mut tasks = candidate
            .tasks
            .iter()
            .map(String::as_str)
            .chain(candidate.tasks.is_empty().then_some(""));
        tasks
            .find(|task| self.shows(&candidate.when, task))
            .map(|task| candidate.run.replace("$task", task))
    }

    fn shows(&self, signs: &[Sign], task: &str) -> bool {
        signs.is_empty() || signs.iter().any(|sign| self.has(sign, task))
    }

    fn has(&self, sign: &Sign, task: &str) -> bool {
        if let Some(path) = &sign.on_disk {
            return self.root.join(self.inside(path)).exists();
        }
        let regex =
            |pattern: &String| Regex::new(&pattern.replace("$task", &regex::escape(task))).ok();
        let [has, lacks] = [&sign.has, &sign.lacks].map(|pattern| pattern.as_ref().and_then(regex));
        let fits = |text: &str| {
            has.as_ref().is_none_or(|has| has.is_match(text))
                && !lacks.as_ref().is_some_and(|lacks| lacks.is_match(text))
        };
        let is_it = |path: String| match (&sign.key, self.files.followed(&path)) {
            (_, None) => false,
            (None, Some(source)) => fits(source.text()),
            (Some(key), Some(source)) => config_files::read(&source).is_ok_and(|root| {
                let found = config_files::select(&root, &key.replace("$task", task));
                found
                    .iter()
                    .any(|found| fits(found.value.as_str().unwrap_or_default()))
            }),
        };
        sign.file
            .iter()
            .flat_map(|pattern| self.named(&pattern.replace("$task", task)))
            .any(is_it)
    }

    fn named(&self, pattern: &str) -> Vec<String> {
        let mut found = self.files.list(&self.inside(paths::parent(pattern)));
        found.retain(|path| paths::name_matches(paths::file_name(pattern), paths::file_name(path)));
        found
    }

    /// The runner's folders, here and in the members of a workspace. Siblings share one entry.
    fn links(&self, toolchain: &Toolchain, runner: &Runner) -> Vec<String> {
        let mut homes = vec![self.path.to_owned()];
        if let Some(workspace) = toolchain
            .workspace
            .as_ref()
            .filter(|workspace| self.shows(&workspace.when, ""))
        {
            let manifests = self.files.select_under(self.path, &|path| {
                paths::file_name(path) == workspace.manifest
            });
            let members = manifests.iter().map(|path| paths::parent(path));
            let members = members.filter(|member| *member != self.path && self.is_own(member));
            homes.extend(members.filter_map(|member| paths::join(paths::parent(member), "*")));
            homes[1..].sort();
            homes.dedup();
        }
        homes
            .iter()
            .flat_map(|home| {
                runner
                    .link
                    .iter()
                    .filter_map(|link| paths::join(home, link))
            })
            .collect()
    }
}

fn token_sources(files: &Snapshot, policy: &Policy) -> Vec<String> {
    let map = TokenMap::new(files, policy, &[]);
    let in_sources = map.tokens().iter().filter(|token| token.is_in_source);
    let mut found: Vec<_> = in_sources.map(|token| token.source.path.clone()).collect();
    found.dedup();
    // An entry is read as a glob, which a path with a stray brace is not.
    found.retain(|path| Globs::new(&[path]).is_ok());
    found
}
