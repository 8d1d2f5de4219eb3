//! Gets from a command's words to the program that does the work.

use super::Variables;
use super::catalog::CATALOG;
use super::scripts::substitute;
use crate::paths;

/// A word with its variables filled in. One variable can hold several words.
pub(super) fn fill(word: &str, variables: &Variables) -> Vec<String> {
    let filled = substitute(word, variables);
    if word.starts_with('$') && !filled.contains('$') {
        filled.split_whitespace().map(str::to_owned).collect()
    } else {
        vec![filled]
    }
}

pub(super) fn assignment(word: &str) -> Option<(String, String)> {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    word.split_once('=').filter(|(name, _)| is_name(name)).map(|(name, value)| (name.to_owned(), value.to_owned()))
}

/// `./node_modules/.bin/jest.js` and `jest@29` are both `jest`.
pub(super) fn program_name(word: &str) -> &str {
    let name = paths::file_name(word).split('@').next().unwrap_or_default();
    [".js", ".exe", ".cmd", ".bat"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name)
}

/// A command without the programs that only start it. The options of a coverage tool among them
/// go to the end, where they count as the command's own.
pub(super) fn unwrap(words: Vec<String>, variables: &mut Variables) -> Vec<String> {
    let mut rest = &words[..];
    let mut carried = Vec::new();
    let mut wrapper = "";
    while let Some(first) = rest.first() {
        let starts = |name: &&String| {
            name.split(' ').enumerate().all(|(at, own)| rest.get(at).is_some_and(|word| program_name(word) == own))
        };
        let runs_module = (program_name(first).starts_with("python") || first.starts_with('$'))
            && rest.iter().take(4).any(|word| word == "-m");
        let length = if let Some((name, value)) = assignment(first) {
            variables.insert(name, value);
            1
        } else if let Some(name) = CATALOG.wrappers.iter().find(starts) {
            wrapper = name;
            name.split(' ').count()
        } else if runs_module
            || (program_name(first).starts_with("python")
                && rest.get(1).is_some_and(|word| word.ends_with("manage.py")))
        {
            wrapper = "python";
            1
        } else if !wrapper.is_empty() && first.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
            let takes_value =
                CATALOG.wrapper_values.contains(first) && (wrapper, first.as_str()) != ("coverage run", "-p");
            let length = rest.len().min(1 + usize::from(takes_value));
            carried.extend(
                rest[..length].iter().filter(|_| matches!(wrapper, "c8" | "nyc") && !first.contains("clude")).cloned(),
            );
            length
        } else {
            break;
        };
        rest = &rest[length..];
    }
    rest.iter().cloned().chain(carried).collect()
}
