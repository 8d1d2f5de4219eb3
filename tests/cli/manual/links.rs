//! Links lead somewhere, and the reference pages leave nothing out.

use std::path::Path;

use regex::Regex;

use super::pages;
use crate::common::Repo;
use crate::shell::{own, text_of};

/// The fragment that GitHub gives a heading.
fn fragment(heading: &str) -> String {
    let words = heading
        .trim_start_matches('#')
        .trim()
        .to_lowercase()
        .replace(' ', "-");
    words
        .chars()
        .filter(|c| c.is_alphanumeric() || "-_".contains(*c))
        .collect()
}

#[test]
fn every_link_has_its_file_and_its_heading() {
    let link = Regex::new(r"\]\(([^):#]*)(?:#([^)]+))?\)").unwrap();
    let mut broken = Vec::new();
    for page in pages() {
        for found in link.captures_iter(&page.prose()) {
            let here = own(&page.path);
            let target = if found[1].is_empty() {
                here
            } else {
                here.parent().unwrap().join(&found[1])
            };
            let has = |wanted: &str| {
                let text = std::fs::read_to_string(&target).unwrap();
                text.lines()
                    .any(|line| line.starts_with('#') && fragment(line) == wanted)
            };
            if !target.exists() || !found.get(2).is_none_or(|wanted| has(wanted.as_str())) {
                broken.push(format!("{}: {}", page.path, &found[0]));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_lists_every_page() {
    let readme = text_of("README.md");
    for page in pages()
        .iter()
        .filter(|page| Path::new(&page.path).starts_with("docs"))
    {
        assert!(
            readme.contains(&format!("]({})", page.path)),
            "{}",
            page.path
        );
    }
}

#[test]
fn every_key_of_the_policy_is_on_its_page() {
    let (schema, page) = (
        Repo::folder().gate(&["schema"]).json(),
        text_of("docs/config.md"),
    );
    for key in schema["properties"].as_object().unwrap().keys() {
        assert!(page.contains(&format!("`{key}`")), "{key}");
    }
}
