//! The commands of a PowerShell script, line by line. Cmdlets and expressions are passed over.
//!
//! PowerShell goes on after a program fails. So a failure counts only if a wrapper such as `exec { }` or the next line
//! looks at the status, or the command is the script's last.

use super::budget::ExpansionBudget;
use super::{Task, Variables};
use crate::support::paths;
use crate::support::text::has_word;
use crate::syntax::Source;

/// The words that open a block which may not run.
const BRANCHES: [&str; 4] = ["if", "elseif", "else", "switch"];
/// The other words that start a line with no program on it.
const KEYWORDS: [&str; 10] = [
    "function", "param", "try", "catch", "finally", "foreach", "while", "return", "throw", "exit",
];

pub(super) fn tasks(source: &Source, budget: &mut ExpansionBudget) -> Vec<Task> {
    let text = without_layout(source.text());
    let lines = text.lines().map(str::trim);
    let lines: Vec<_> = lines
        .filter(|it| !it.is_empty() && !it.starts_with('#'))
        .collect();
    let stops_by_itself = text.contains("PSNativeCommandUseErrorActionPreference");

    let (mut tasks, mut variables) = (Vec::new(), Variables::new());
    // The line that opens each block around this one.
    let mut open: Vec<usize> = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        if line.starts_with('}') {
            open.pop();
        } else if line.ends_with('{') {
            open.push(at);
        } else if let Some((name, value)) = assignment(line) {
            variables.insert(name.to_owned(), value.to_owned());
        } else if let Some(command) = command(line) {
            let mut task = Task {
                name: paths::file_name(&source.path).to_owned(),
                script: command.replace('\\', "/"),
                variables: variables.clone(),
                ..Task::default()
            };
            let (blocks, later) = (open.iter().map(|at| &lines[*at..]), &lines[at + 1..]);
            let mut is_watched =
                stops_by_itself || later.first().is_some_and(|it| reads_status(it));
            for block in blocks {
                match first_word(block[0]).as_str() {
                    "try" if is_caught_quietly(block) => {
                        task.guard.defuse("a `catch` drops its failure")
                    }
                    word if BRANCHES.contains(&word) => {
                        _ = task.guard.conditions.insert(block[0].to_owned())
                    }
                    word => is_watched |= !KEYWORDS.contains(&word) || word == "function",
                }
            }
            if !is_watched
                && later
                    .iter()
                    .any(|it| it.eq_ignore_ascii_case("exit 0") || self::command(it).is_some())
            {
                task.guard.defuse("nothing looks at its exit status");
            }
            if later.first().is_some_and(|it| clears_status(it)) {
                task.guard.defuse("its exit status is cleared");
            }
            if !budget.take_task(&task) {
                break;
            }
            tasks.push(task);
        }
    }
    tasks
}

/// With no block comments or continued lines, and a line's end after each `{` and around each `}`.
fn without_layout(text: &str) -> String {
    let mut parts = text.split("<#");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|it| it.split_once("#>").map_or("", |(_, after)| after));
    let code: String = std::iter::once(first).chain(rest).collect();

    let joined = code.replace("\r\n", "\n").replace("`\n", " ");
    let lines = joined
        .lines()
        .filter(|it| !it.trim_start().starts_with('#'));
    let mut plain = String::new();
    for line in lines {
        let mut quote = None;
        for sign in line.chars() {
            match sign {
                '"' | '\'' if quote.is_none_or(|it| it == sign) => {
                    quote = quote.xor(Some(sign));
                    plain.push(sign);
                }
                '{' if quote.is_none() => {
                    // A brace may stand on the line after its keyword.
                    plain.truncate(plain.trim_end().len());
                    plain.push_str(" {\n");
                }
                '}' if quote.is_none() => plain.push_str("\n}\n"),
                ';' if quote.is_none() => plain.push('\n'),
                _ => plain.push(sign),
            }
        }
        plain.push('\n');
    }
    plain
}

fn first_word(line: &str) -> String {
    let word = line.split([' ', '(', '{']).next();
    word.unwrap_or_default().to_lowercase()
}

/// `$name = "text"`.
fn assignment(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('$')?.split_once('=')?;
    let value = value.trim().strip_prefix(['"', '\''])?;
    Some((name.trim(), value.strip_suffix(['"', '\''])?))
}

fn command(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(['&', ' ']);
    let program = line.split(' ').next()?;
    let is_cmdlet = program.starts_with(char::is_uppercase) && program.contains('-');
    let is_program = program.starts_with(|it: char| it.is_alphabetic() || it == '.');
    (is_program
        && !is_cmdlet
        && !line.ends_with('{')
        && !KEYWORDS.contains(&first_word(line).as_str()))
    .then_some(line)
}

fn reads_status(line: &str) -> bool {
    line.to_lowercase().contains("exitcode") || line.contains("$?")
}

fn clears_status(line: &str) -> bool {
    line.to_lowercase()
        .replace(' ', "")
        .ends_with("lastexitcode=0")
        && line.starts_with('$')
}

/// Whether the `try` that `lines` start with has a `catch`, and nothing after that throws or exits with a failure.
fn is_caught_quietly(lines: &[&str]) -> bool {
    let Some(handler) = lines.iter().position(|it| first_word(it) == "catch") else {
        return false;
    };
    !lines[handler..]
        .iter()
        .map(|it| it.to_lowercase())
        .any(|line| {
            has_word(&line, "throw")
                || line.contains("write-error")
                || (has_word(&line, "exit") && line != "exit 0")
        })
}
