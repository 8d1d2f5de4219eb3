//! The classes that Gradle's test tasks run. Gradle looks inside each class, so any name will do unless a task filters.

use std::sync::Arc;

use super::selection::{Patterns, Selection};
use super::{source_in, strings_at, upwards};
use crate::analysis::config_files::{self, Value};
use crate::change::Snapshot;
use crate::support::{paths, text};
use crate::syntax::Source;

const RUNNER: &str = "Gradle";

/// The runs of the project in `folder`, if there is one.
pub(super) fn runs(snapshot: &Snapshot, folder: &str) -> Vec<Selection> {
    let Some(script) = build_script(snapshot, folder) else {
        return Vec::new();
    };
    let Ok(build) = config_files::read(&script) else {
        return vec![Selection::unknown(RUNNER, folder)];
    };

    // The projects above may set up this one's task too.
    let above = upwards(folder)
        .skip(1)
        .filter_map(|outer| config_files::read(&*build_script(snapshot, outer)?).ok());
    let above: Vec<_> = above.collect();
    let shared = above
        .iter()
        .flat_map(|outer| config_files::select(outer, "subprojects|allprojects test"));
    let tasks: Vec<_> = config_files::select(&build, "test")
        .into_iter()
        .chain(shared)
        .map(|task| task.value)
        .collect();
    let sources = source_sets(snapshot, &script, folder);
    let mut runs = vec![run(&sources, folder, &tasks)];

    // Any other task that has a list of tests runs those.
    for other in config_files::select(&build, "*test*|register|task|create") {
        if !other.key.eq_ignore_ascii_case("test")
            && !strings_at(other.value, "** include*").is_empty()
        {
            runs.push(run(&sources, folder, &[other.value]));
        }
    }
    runs
}

fn build_script(snapshot: &Snapshot, folder: &str) -> Option<Arc<Source>> {
    ["build.gradle", "build.gradle.kts"]
        .iter()
        .find_map(|name| source_in(snapshot, folder, name))
}

/// The run of a task that each of `blocks` sets up.
fn run(sources: &Patterns, folder: &str, blocks: &[&Value]) -> Selection {
    let mut run = Selection::new(RUNNER, folder);
    run.searched.push(sources.clone());

    for block in blocks {
        for (patterns, verb) in [(&mut run.include, "include"), (&mut run.exclude, "exclude")] {
            for glob in strings_at(block, &format!("** {verb}|{verb}s|set{verb}s")) {
                patterns.add_glob("", &format!("**/{}", glob.replace(".class", ".java")));
            }
            for name in strings_at(block, &format!("** {verb}TestsMatching")) {
                patterns.add_regex(&format!(
                    "/{}[.]java$",
                    regex::escape(&name)
                        .replace(r"\.", "/")
                        .replace(r"\*", ".*")
                ));
            }
        }
    }
    if run.include.is_empty() {
        run.include.add_glob(folder, "**/*.java");
    }
    run
}

/// `src/test`, the source sets that plugins name after it, and those that the script names.
fn source_sets(snapshot: &Snapshot, script: &Source, folder: &str) -> Patterns {
    let mut folders = Patterns::default();
    folders.add_tree(folder, "src/{test*,*Test}/{java,kotlin,groovy,scala}");

    let declares_sets =
        script.text().contains("sourceSets") || script.text().contains("JvmTestSuite");
    for set in snapshot.list(&paths::join(folder, "src").unwrap_or_default()) {
        let name = paths::file_name(&set);
        if declares_sets && name != "main" && text::has_word(script.text(), name) {
            folders.add_tree(&set, "java");
        }
    }

    folders.is_partial |= script.text().to_lowercase().contains("srcdir");
    folders
}
