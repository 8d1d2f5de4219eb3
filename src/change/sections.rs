//! Cuts a patch into the part of each file, and finds the lines that look like a diff and belong to none.
//!
//! A patch may have prose around its diffs, so diffy skips what it does not know: a hunk with a damaged header,
//! the lines past a hunk's count, the files in another format. Here nothing is skipped but prose.

use std::sync::LazyLock;

use regex::bytes::Regex;

pub(super) struct Sections<'a> {
    /// Each file's part, with its first line's number.
    pub sections: Vec<(usize, &'a [u8])>,
    /// The first line at which some of the change would be lost, and why.
    pub stray: Option<(usize, &'static str)>,
}

/// What the lines so far lead one to expect.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// A commit's message, or any other text before a diff.
    Prose,
    /// After `diff --git`. With whether a hunk must follow.
    GitHeader {
        needs_hunk: bool,
    },
    /// After `---`.
    OldName,
    /// After `+++`.
    NewName,
    /// With how many lines of each side are still to come.
    Hunk {
        old: usize,
        new: usize,
    },
    Binary,
    /// Text after a file's diff, where no new message has begun.
    Trailing,
}

const AFTER_HUNK: State = State::Hunk { old: 0, new: 0 };

const NO_HUNK: &str = "a hunk should start here, with a header such as `@@ -1,2 +1,3 @@`";
const PAST_COUNT: &str = "this line is in no hunk; check the counts in the header above it";
const NO_FILE: &str = "this line is part of a diff, but follows no header that can be read";
const NOT_SHOWN: &str =
    "a file differs, and the patch does not say how; make it with `git diff` or `diff -ruN`";

/// The lines that git puts between `diff --git` and the names.
static HEADER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^((old|new|new file|deleted file) mode|(rename|copy) (from|to)|(dis)?similarity index|index) ",
    )
});
/// The `index` line of a file that goes, or of a new one that is empty, in SHA-1 or SHA-256.
static NO_CONTENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\.\.0+\s|^index 0+\.\.(e69d|473a)"));
/// What only a diff has, in any format, even if it is indented or quoted.
static DIFF: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^\W*(@@.*-\d+.*\+\d|diff\W+(git|cc|combined)\W|(old|new|file) mode \d{6}|GIT binary patch)",
        r"|^(@@|\+\+\+ |\*{15}|\d+(,\d+)?[acd]\d+(,\d+)?\s*$|(deleted|new) file mode \d|similarity index \d)"
    ))
});
/// What `diff -r` and git say in the place of a diff.
static SUMMARY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(Only in .*: |(Files|Symbolic links) .* differ\s*$|File .* while file |Submodule \S+ [0-9a-f]+\.\.)",
    )
});
/// A mail's signature, or the start of the next commit in the output of `git log` or `git format-patch`.
static MESSAGE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(-- ?\r?\n|From |commit [0-9a-f]|[0-9a-f]{7,} |# HG )"));

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?-u){text}")).expect("a test compiles this")
}

impl<'a> Sections<'a> {
    pub fn of(patch: &'a [u8]) -> Self {
        let lines: Vec<_> = patch.split_inclusive(|byte| *byte == b'\n').collect();
        let (mut starts, mut stray) = (Vec::new(), None);
        let (mut state, mut offset) = (State::Prose, 0);

        for (index, line) in lines.iter().enumerate() {
            let next =
                match state.opened_by(line, lines.get(index + 1).copied().unwrap_or_default()) {
                    Some(opened) => {
                        starts.push((index + 1, offset));
                        if state.needs_hunk() {
                            Err(NO_HUNK)
                        } else {
                            Ok(opened)
                        }
                    }
                    None => state.after(line),
                };
            stray = stray.or(next.err().map(|why| (index + 1, why)));
            state = next.unwrap_or(State::Prose);
            offset += line.len();
        }
        if state.needs_hunk() {
            stray = stray.or(Some((lines.len(), "it ends before the file's first hunk")));
        }

        let ends = starts
            .iter()
            .skip(1)
            .map(|(_, offset)| *offset)
            .chain([patch.len()]);
        let sections = starts
            .iter()
            .zip(ends)
            .map(|((line, start), end)| (*line, &patch[*start..end]))
            .collect();
        Self { sections, stray }
    }
}

impl State {
    fn is_in_hunk(self) -> bool {
        matches!(self, Self::Hunk { old, new } if old + new > 0)
    }

    fn needs_hunk(self) -> bool {
        matches!(self, Self::NewName | Self::GitHeader { needs_hunk: true })
    }

    /// The state after `line`, if that starts a file's part. In a hunk, a removed line may start with `--- `.
    fn opened_by(self, line: &[u8], next: &[u8]) -> Option<Self> {
        if line.starts_with(b"diff --git ") {
            Some(Self::GitHeader { needs_hunk: true })
        } else if self.is_in_hunk() || matches!(self, Self::GitHeader { .. }) {
            None
        } else if line.starts_with(b"--- ") && next.starts_with(b"+++ ") {
            Some(Self::OldName)
        } else {
            line.starts_with(b"Binary files ").then_some(Self::Trailing)
        }
    }

    fn after(self, line: &[u8]) -> Result<Self, &'static str> {
        match self {
            Self::Hunk { old, new } if self.is_in_hunk() => Ok(Self::Hunk {
                old: old.saturating_sub(usize::from(!matches!(line[0], b'+' | b'\\'))),
                new: new.saturating_sub(usize::from(!matches!(line[0], b'-' | b'\\'))),
            }),
            AFTER_HUNK if line[0] == b'\\' => Ok(self),
            AFTER_HUNK | Self::NewName if line.starts_with(b"@@") => hunk(line).ok_or(NO_HUNK),
            Self::NewName => Err(NO_HUNK),
            Self::OldName if line.starts_with(b"+++ ") => Ok(Self::NewName),
            Self::OldName => Err("a `+++` line with the file's new name should be here"),
            Self::GitHeader { needs_hunk } => in_git_header(line, needs_hunk),
            // Binary data lasts until the next file or message.
            Self::Binary if !MESSAGE.is_match(line) && !DIFF.is_match(line) => Ok(self),
            Self::Prose => as_text(line).map(|()| self),
            Self::Hunk { .. } | Self::Binary | Self::Trailing => after_diff(line),
        }
    }
}

fn in_git_header(line: &[u8], needs_hunk: bool) -> Result<State, &'static str> {
    if HEADER.is_match(line) {
        // A move or a new mode needs no hunk, and has no `index` line.
        return Ok(State::GitHeader {
            needs_hunk: line.starts_with(b"index ") && !NO_CONTENT.is_match(line),
        });
    }
    match line {
        _ if line.starts_with(b"--- ") => Ok(State::OldName),
        _ if line.starts_with(b"GIT binary patch") => Ok(State::Binary),
        _ if line.starts_with(b"Binary files ") => Ok(State::Trailing),
        _ if needs_hunk => Err("the file's `---` and `+++` lines should start here"),
        _ => after_diff(line),
    }
}

fn after_diff(line: &[u8]) -> Result<State, &'static str> {
    if MESSAGE.is_match(line) {
        return Ok(State::Prose);
    }
    as_text(line)?;
    if matches!(line[0], b'+' | b'-') {
        Err(PAST_COUNT)
    } else {
        Ok(State::Trailing)
    }
}

fn as_text(line: &[u8]) -> Result<(), &'static str> {
    match () {
        () if DIFF.is_match(line) => Err(NO_FILE),
        () if SUMMARY.is_match(line) => Err(NOT_SHOWN),
        () => Ok(()),
    }
}

/// The state after a hunk's header.
fn hunk(line: &[u8]) -> Option<State> {
    static COUNTS: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@"));
    let found = COUNTS.captures(line)?;
    let count = |group| match found.get(group) {
        Some(digits) => std::str::from_utf8(digits.as_bytes())
            .ok()?
            .parse::<u32>()
            .ok(),
        None => Some(1),
    };
    Some(State::Hunk {
        old: count(1)? as usize,
        new: count(2)? as usize,
    })
}

#[cfg(test)]
mod tests {
    use super::Sections;

    const GIT: &str = "diff --git a/a b/a\nindex 1234567..89abcde 100644\n";
    const NAMES: &str = "--- a/a\n+++ b/a\n";
    const HUNK: &str = "@@ -1 +1 @@\n-a\n+b\n";

    fn stray(patch: &str) -> Option<usize> {
        let patch = patch
            .replace("GIT;", GIT)
            .replace("NAMES;", NAMES)
            .replace("HUNK;", HUNK);
        Sections::of(patch.as_bytes()).stray.map(|(line, _)| line)
    }

    #[test]
    fn prose_may_stand_around_diffs() {
        for patch in [
            "From 1\nSubject: a\n\n- one\n+ two\n---\n a | 2 +-\n\nGIT;NAMES;HUNK;-- \n2.47\n\nFrom 2\n\n- three\nGIT;NAMES;HUNK;",
            "commit 1234567\n\n    - one\n\nGIT;NAMES;HUNK;HUNK;\ncommit 89abcde\n\n    - two\n",
            "diff -ru a/a b/a\nNAMES;HUNK;\\ No newline at end of file\nIndex: a\n=====\nNAMES;HUNK;\nThat is all.\n",
            "NAMES;@@ -1,2 +1,2 @@\n--- x\n+++ y\n\n",
            "diff --git a/a b/b\nsimilarity index 100%\nrename from a\nrename to b\nGIT;NAMES;HUNK;",
            "diff --git a/a b/a\nnew file mode 100644\nindex 0000000..e69de29\n",
            "diff --git a/a b/a\nold mode 100644\nnew mode 100755\n",
            "GIT;GIT binary patch\nliteral 1\nIcmZPo000310RR91\n\nGIT;Binary files a/a and b/a differ\n",
        ] {
            assert_eq!(stray(patch), None, "{patch}");
        }
    }

    #[test]
    fn no_part_of_a_diff_is_taken_for_prose() {
        for (patch, line) in [
            ("GIT;NAMES;@@\u{a0}-1 +1 @@\n-a\n+b\n", 5),
            ("NAMES;HUNK; @@ -5 +5 @@\n-c\n+d\n", 6),
            ("NAMES;HUNK;@ -5 +5 @@\n-c\n+d\n", 7),
            ("NAMES;HUNK;\nHUNK;", 7),
            ("NAMES;HUNK; c\n-d\n", 7),
            ("NAMES;HUNK;--- a/b\n++ b/b\nHUNK;", 6),
            ("GIT;", 2),
            ("GIT;NAMES;", 4),
            ("GIT;GIT;NAMES;HUNK;", 3),
            ("GIT;HUNK;", 3),
            (
                "diff --git a/a b/a\r--- a/a\r+++ b/a\r@@ -1 +1 @@\r-a\r+b\r",
                1,
            ),
            (
                " diff --git a/b b/b\ndeleted file mode 100644\nGIT;NAMES;HUNK;",
                1,
            ),
            ("NAMES;HUNK;Only in a/tests: test_a.py\n", 6),
            ("NAMES;HUNK;diff --cc b\n", 6),
            ("diff a/b b/b\n1c1\n< a\n---\n> b\nNAMES;HUNK;", 2),
        ] {
            assert_eq!(stray(patch), Some(line), "{patch}");
        }
    }
}
