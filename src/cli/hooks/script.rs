//! The text of hook scripts: ours, and what can be told about someone else's.

use std::path::{Path, PathBuf};

use regex::Regex;

use super::Hook;
use crate::error::{Error, Result};

const TEMPLATE: &str = include_str!("../../../hooks/pre-commit");
const SIGNATURE: &str = "# Written by `gate install`";
/// The variables that are filled in on installing.
const SETTINGS: [&str; 3] = ["hook=", "installed=", "earlier_shell="];

/// How a script uses its own file name, in the shell, Python, Ruby, Perl and Node.
const OWN_NAME: &str = r#"basename[\s("'-]+(\$\{?(0|BASH_SOURCE)|sys\.argv\[0|__(file|FILE)|process\.argv\[1)|\$\{(0|BASH_SOURCE\S*)##|\$\{?0\}?"?\.[\w*]"#;

/// Our script for `hook`, which tries the program at `gate` first.
pub(super) fn ours(hook: Hook, gate: &Path, earlier_shell: &str) -> Result<String> {
    let gate = gate.to_string_lossy();
    let mut text = String::new();
    for line in TEMPLATE.lines() {
        let setting = SETTINGS.iter().zip([hook.name(), &gate, earlier_shell]).find(|(key, _)| line.starts_with(*key));
        match setting {
            Some((key, value)) => {
                let quoted = shlex::try_quote(value).map_err(|error| Error::Usage(format!("{value}: {error}")))?;
                text += &format!("{key}{quoted}\n");
            }
            None => text += &format!("{line}\n"),
        }
    }
    Ok(text)
}

pub(super) fn is_ours(text: &str) -> bool {
    text.lines().any(|line| line.starts_with(SIGNATURE))
}

/// Whether our script is as this version writes it. An edited one may do anything.
pub(super) fn is_intact(text: &str) -> bool {
    let is_fixed = |line: &&str| !SETTINGS.iter().any(|key| line.starts_with(key));
    text.lines().filter(is_fixed).eq(TEMPLATE.lines().filter(is_fixed))
}

/// The program that our script tries first.
pub(super) fn installed_program(text: &str) -> Option<PathBuf> {
    let quoted = text.lines().find_map(|line| line.strip_prefix("installed="))?;
    shlex::split(quoted)?.pop().filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// The line that calls gate from someone else's script.
pub(super) fn line_for(hook: Hook) -> &'static str {
    match hook {
        Hook::PreCommit => include_str!("../../../hooks/husky/pre-commit"),
        Hook::CommitMsg => include_str!("../../../hooks/husky/commit-msg"),
        Hook::PrePush => include_str!("../../../hooks/husky/pre-push"),
    }
    .trim_end()
}

/// If `command` is `gate hook HOOK`, the words that follow.
pub(super) fn after_call(command: &str, hook: Hook) -> Option<Vec<String>> {
    let words = shlex::split(command)?;
    let words = words.strip_prefix(&["exec".to_owned()]).unwrap_or(&words);
    let [program, verb, name, rest @ ..] = words else { return None };
    let is_gate = Path::new(program).file_stem().is_some_and(|stem| stem == "gate");
    (is_gate && verb == "hook" && name == hook.name()).then(|| rest.to_vec())
}

/// Whether a shell script is sure to call gate and to fail if that does. In doubt it is not.
pub(super) fn calls_gate(text: &str, hook: Hook, stops_on_error: bool) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')).peekable();
    let (mut stops_on_error, mut depth) = (stops_on_error, 0_usize);
    while let Some(line) = lines.next() {
        let words: Vec<_> = line.split([' ', '\t', ';']).filter(|word| !word.is_empty()).collect();
        if let Some(rest) = after_call(line, hook).filter(|_| depth == 0 && !line.starts_with([' ', '\t'])) {
            let operator = rest.iter().position(|word| word.contains(['|', '&', ';'])).unwrap_or(rest.len());
            return match &rest[operator..] {
                [] => stops_on_error || words[0] == "exec" || lines.peek().is_none(),
                [or, exit, status @ ..] => or == "||" && exit == "exit" && status != ["0"],
                [_] => false,
            };
        }
        let may_pass = |pair: &[&str]| pair == ["exit", "0"];
        match words[..] {
            _ if words.windows(2).any(may_pass) => return false,
            ["exit" | "exec", ..] if depth == 0 => return false,
            ["set", flags, ..] if flags.contains('e') => stops_on_error = flags.starts_with('-'),
            ["if" | "case" | "for" | "while", ..] => depth += 1,
            _ => {}
        }
        depth = depth.saturating_sub(usize::from(words.iter().any(|word| matches!(*word, "fi" | "esac" | "done"))));
    }
    false
}

/// How a hook can still be run once it has been renamed.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Renamed {
    Runs,
    /// It acts on its own name, which this shell can be told.
    RunsIn(String),
    Breaks,
}

pub(super) fn when_renamed(text: &str) -> Renamed {
    if !Regex::new(OWN_NAME).is_ok_and(|own_name| own_name.is_match(text)) {
        return Renamed::Runs;
    }
    let interpreter = text.lines().next().and_then(|line| line.strip_prefix("#!")).unwrap_or("/bin/sh").trim();
    let is_shell = interpreter.split([' ', '/']).any(|word| matches!(word, "sh" | "bash" | "dash"));
    let finds_own_file = ["BASH_SOURCE", "readlink", "realpath"].iter().any(|word| text.contains(word));
    let reruns_itself = text.lines().any(|line| line.contains("exec ") && line.contains(" \"$0\" \"$@\""));
    if is_shell && !finds_own_file && !reruns_itself {
        Renamed::RunsIn(interpreter.to_owned())
    } else {
        Renamed::Breaks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_counts_only_if_it_is_sure_to_run_and_to_block() {
        let calls =
            |text: &str| calls_gate(&text.replace("CALL", "gate hook commit-msg \"$1\""), Hook::CommitMsg, false);
        for text in ["CALL", "CALL || exit\nlint", "set -eu\nCALL\nlint", "if a; then b; fi\nexec /opt/CALL\nc"] {
            assert!(calls(text), "{text}");
        }
        for text in [
            "# CALL",
            "echo CALL",
            "CALL || true",
            "CALL || exit 0",
            "CALL &",
            "CALL\nlint",
            "exec lint\nCALL",
            "[ -n \"$SKIP\" ] && exit 0\nCALL",
            "if a; then\nCALL || exit\nfi",
            "gate hook pre-commit",
        ] {
            assert!(!calls(text), "{text}");
        }
    }

    #[test]
    fn a_hook_that_reads_its_own_name_is_noticed() {
        assert_eq!(when_renamed("#!/bin/sh\n. \"$(dirname \"$0\")/lib.sh\"\nbasename \"$file\"\n"), Renamed::Runs);
        assert_eq!(when_renamed("#!/bin/sh -e\nrun-parts \"$0.d\"\n"), Renamed::RunsIn("/bin/sh -e".into()));
        assert_eq!(when_renamed("#!/usr/bin/env python3\nrun(os.path.basename(sys.argv[0]))\n"), Renamed::Breaks);
    }

    #[test]
    fn any_program_path_survives_the_script() {
        let program = Path::new("/opt/it's $HOME/`gate`");
        let text = ours(Hook::PrePush, program, "").unwrap();
        assert!(is_ours(&text) && is_intact(&text));
        assert_eq!(installed_program(&text).as_deref(), Some(program));
    }
}
