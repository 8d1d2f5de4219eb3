//! The source keeps to the map in `docs/architecture.md`.

use std::path::{Path, PathBuf};

use regex::Regex;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The files of a module, without its tests.
fn files(module: &str) -> Vec<PathBuf> {
    let (src, path) = (Path::new(ROOT).join("src"), module.replace("::", "/"));
    let (mut found, mut pending) = (
        Vec::new(),
        vec![src.join(&path), src.join(format!("{path}.rs"))],
    );
    while let Some(path) = pending.pop() {
        match path.read_dir() {
            _ if path.file_stem().unwrap() == "tests" => {}
            Ok(entries) => pending.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => found.extend(
                path.extension()
                    .is_some_and(|end| end == "rs" && path.exists())
                    .then_some(path),
            ),
        }
    }
    assert!(!found.is_empty(), "there is no module `{module}`");
    found
}

/// The lines of a module's code that match, each with its place.
fn lines_matching(module: &str, pattern: &str) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    let inline_tests = Regex::new(r"(?m)^#\[cfg\(test\)\]\s+mod tests \{").unwrap();
    let mut found = Vec::new();
    for path in files(module) {
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = (1..).zip(inline_tests.split(&text).next().unwrap().lines());
        let hits = lines
            .filter(|(_, line)| !line.trim_start().starts_with("//") && pattern.is_match(line));
        found.extend(
            hits.map(|(number, line)| format!("{}:{number}: {}", path.display(), line.trim())),
        );
    }
    found
}

/// The modules of each row of the table in `docs/architecture.md`.
fn rows() -> Vec<Vec<String>> {
    let page = std::fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let table = page
        .lines()
        .skip_while(|line| !line.starts_with("| Module"))
        .take_while(|line| line.starts_with('|'));
    let modules = |row: &str| {
        row.split('|')
            .nth(1)
            .unwrap()
            .split('`')
            .skip(1)
            .step_by(2)
            .map(str::to_owned)
            .collect()
    };
    table.skip(2).map(modules).collect()
}

/// A pattern for the paths that lead to `module`, alone or in braces.
fn paths_to(module: &str) -> String {
    let (parent, name) = module.split_at(module.rfind(':').map_or(0, |colon| colon + 1));
    format!(r"\bcrate::{parent}(\{{(.*[ ,])?)?{name}\b")
}

#[test]
fn the_table_has_every_module() {
    let listed = rows().concat();
    for (folder, parent) in [("src", ""), ("src/analysis", "analysis::")] {
        for entry in Path::new(ROOT).join(folder).read_dir().unwrap() {
            let name = entry
                .unwrap()
                .path()
                .file_stem()
                .unwrap()
                .to_string_lossy()
                .into_owned();
            let is_frame = ["lib", "main", "mod", "analysis", "testing"].contains(&name.as_str());
            assert!(
                is_frame || listed.contains(&format!("{parent}{name}")),
                "{parent}{name} is not in the table"
            );
        }
    }
}

#[test]
fn imports_point_up_the_table() {
    let rows = rows();
    let mut against = Vec::new();
    for at in 1..rows.len() {
        let below: Vec<_> = rows[at..]
            .iter()
            .flatten()
            .map(|module| paths_to(module))
            .collect();
        against.extend(
            rows[at - 1]
                .iter()
                .flat_map(|module| lines_matching(module, &below.join("|"))),
        );
    }
    assert!(
        against.is_empty(),
        "these import a module from further down:\n{}",
        against.join("\n")
    );
}

#[test]
fn only_languages_names_a_language_or_a_grammars_node() {
    let signs = [
        // A node's kind, compared with a string. An `io::Error` has a kind too, which is no string.
        r#"\.kind\(\)( [!=]= "|\.(starts|ends|contains)|, "| \{)|contains\(&\w+\.kind\(\)|Node::kind"#,
        r#"\.field_name\(\) [!=]= Some\("|Language::([A-Z][a-z]|\{|\*)|\bis_script\("#,
        r"languages::(\{.*)?\b(css|go|java|javascript|markup|plain|python|rust)\b",
    ];
    let outside = rows()
        .concat()
        .into_iter()
        .filter(|module| module != "languages");
    let mut found: Vec<_> = outside
        .flat_map(|module| lines_matching(&module, &signs.join("|")))
        .collect();
    found.retain(|line| !line.contains("error.kind()"));
    assert!(
        found.is_empty(),
        "these should ask `languages`:\n{}",
        found.join("\n")
    );
}
