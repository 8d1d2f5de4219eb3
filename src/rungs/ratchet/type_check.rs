//! A TypeScript config that is left with only `references`. Without `--build`, `tsc` checks no file under it.

use crate::analysis::config_files::{self, Value};
use crate::analysis::tooling::weakening::{Kind, Weakening};
use crate::change::{FileChange, Snapshot};
use crate::place::Place;
use crate::rungs::Context;
use crate::support::paths;
use crate::support::text::excerpt;

const COMPILERS: [&str; 3] = ["tsc", "vue-tsc", "tsgo"];
/// Options with which the compiler follows references, or reads another config.
const OTHER_PROJECTS: [&str; 4] = ["-b", "--build", "-p", "--project"];

pub(super) fn weakenings(cx: &Context<'_>, files: &[&FileChange]) -> Vec<Weakening> {
    let configs = files.iter().map(|file| file.path());
    configs
        .filter(|path| paths::file_name(path) == "tsconfig.json")
        .filter_map(|path| weakening(cx, path))
        .collect()
}

fn weakening(cx: &Context<'_>, path: &str) -> Option<Weakening> {
    let change = cx.change;
    if lists_no_file(&config(&change.base, path)?) || !lists_no_file(&config(&change.head, path)?) {
        return None;
    }

    let commands = compiler_commands(&change.head, paths::parent(path));
    let (follow, plain): (Vec<_>, Vec<_>) = commands.iter().partition(|command| {
        let mut options = command.split([' ', '=']);
        options.any(|option| OTHER_PROJECTS.contains(&option)) && !names_default_config(command)
    });
    Some(Weakening {
        kind: Kind::SourceIgnored,
        // Another command may check the referenced projects.
        is_certain: follow.is_empty(),
        detail: format!(
            "this config now lists only references, so `{}` checks no file without `--build`",
            excerpt(plain.first()?)
        ),
        place: Place::file(path),
    })
}

fn config(side: &Snapshot, path: &str) -> Option<Value> {
    config_files::read(&*side.source(path)?).ok()
}

fn lists_no_file(config: &Value) -> bool {
    let lists = [&config["files"], &config["include"]];
    lists.iter().any(|list| list.is_array())
        && lists
            .iter()
            .all(|list| config_files::items(list).is_empty())
        && !config_files::items(&config["references"]).is_empty()
}

fn names_default_config(command: &str) -> bool {
    let words: Vec<_> = command.split([' ', '=']).collect();
    words.windows(2).any(|pair| {
        matches!(
            pair,
            [
                "-p" | "--project",
                "." | "tsconfig.json" | "./tsconfig.json"
            ]
        )
    })
}

/// The calls of the compiler in the scripts of the package in `folder` and, for the root, in the workflows.
fn compiler_commands(head: &Snapshot, folder: &str) -> Vec<String> {
    let package = config(head, &paths::child(folder, "package.json")).unwrap_or_default();
    let scripts = config_files::entries(&package["scripts"]).map(|(_, script)| script);
    let mut scripts: Vec<_> = scripts.flat_map(config_files::strings).collect();

    if folder.is_empty() {
        for workflow in head
            .list(".github/workflows")
            .iter()
            .filter_map(|it| config(head, it))
        {
            let steps = config_files::select(&workflow, "jobs * steps");
            let steps = steps
                .iter()
                .flat_map(|found| config_files::items(found.value));
            let at_root = steps.filter(|step| step["working-directory"].is_null());
            scripts.extend(at_root.flat_map(|step| config_files::strings(&step["run"])));
        }
    }

    let commands = scripts
        .iter()
        .flat_map(|script| script.split(['&', ';', '|', '\n']));
    commands
        .filter(|command| command.split(' ').any(|word| COMPILERS.contains(&word)))
        .map(|command| command.trim().to_owned())
        .collect()
}
