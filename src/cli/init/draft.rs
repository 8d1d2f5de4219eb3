//! Writes a survey as a short, commented `.gate.yaml`. A YAML library would leave out the comments.

use super::catalog::{CATALOG, Preset};
use super::survey::{Found, Survey};

const HEADER: &str = "\
# The policy of gate. A change is judged by the version of this file that it starts from.
# `gate schema` describes every key.
";

const NO_COMMANDS: &str = "\
# No lint, type, build or test command was found. Name them to have them run before a push:
# commands:
#   test: make test
";

const COLD: &str = "\
# A copy builds from nothing, so they are left to CI and `gate --run`. With `push`, a push waits for them.
run_from: ci
";

pub fn draft(survey: &Survey, preset: Preset) -> String {
    let sections = [
        HEADER.to_owned(),
        CATALOG.presets[&preset].clone(),
        commands(survey),
        tokens(&survey.tokens),
    ];
    sections
        .into_iter()
        .filter(|section| !section.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

fn commands(survey: &Survey) -> String {
    if survey.commands.is_empty() {
        return NO_COMMANDS.to_owned();
    }
    let when = if survey.builds_cold {
        ""
    } else {
        " before a push and in CI,"
    };
    let mut text =
        format!("# These run{when} without a shell, in a copy of the tracked files.\ncommands:\n");
    text.extend(survey.commands.iter().map(command));
    text += &format!("command_timeout: {}  # seconds\n", CATALOG.command_timeout);
    if survey.builds_cold {
        text += COLD;
    }
    if !survey.setup.is_empty() {
        text += &format!(
            "# Run first in each copy.\nsetup:\n{}",
            list(&survey.setup, "  ")
        );
    }
    if !survey.links.is_empty() {
        let links = list(&survey.links, "    ");
        text += &format!(
            "# Ignored folders that the copy borrows from the work tree.\ndependencies:\n  link:\n{links}"
        );
    }
    text
}

fn command(found: &Found) -> String {
    let (name, run) = (scalar(&found.name), scalar(&found.run));
    match &found.witness {
        Some(witness) => format!(
            "  {name}:\n    run: {run}\n    witness: {}  # runs one test file\n",
            scalar(witness)
        ),
        None => format!("  {name}: {run}\n"),
    }
}

fn tokens(sources: &[String]) -> String {
    if sources.is_empty() {
        return String::new();
    }
    let (shown, rest) = sources.split_at(sources.len().min(CATALOG.max_tokens));
    let more = if rest.is_empty() {
        String::new()
    } else {
        format!("  # {} more are found without being listed.\n", rest.len())
    };
    format!(
        "# Where design tokens are declared. A sweep may not edit these.\ntokens:\n{}{more}",
        list(shown, "  ")
    )
}

fn list(entries: &[String], indent: &str) -> String {
    entries
        .iter()
        .map(|entry| format!("{indent}- {}\n", scalar(entry)))
        .collect()
}

/// `text` as one line of YAML. A JSON string is a YAML string too, and spells out line breaks.
fn scalar(text: &str) -> String {
    let plain = serde_yaml::to_string(text)
        .ok()
        .filter(|_| !text.contains(char::is_control));
    let plain = plain
        .map(|plain| plain.trim_end().to_owned())
        .filter(|plain| !plain.contains('\n'));
    plain.unwrap_or_else(|| serde_json::Value::from(text).to_string())
}
