//! Whether the commit in hand replaces `HEAD`, as `git commit --amend` and a reword in a rebase do.
//!
//! Git does not tell its hooks. Its own command line does, and git is among the hook's ancestors.

use std::path::Path;

/// Between git and gate stand at most a manager and a few shells.
const MAX_ANCESTORS: usize = 12;

/// `None` if no git is running this hook, or its command line cannot be read.
pub(super) fn is_amending() -> Option<bool> {
    // Git sets this for every hook of a commit.
    std::env::var_os("GIT_INDEX_FILE")?;

    let mut id = std::process::id();
    for _ in 0..MAX_ANCESTORS {
        let (parent, words) = process(id)?;
        if words
            .first()
            .is_some_and(|program| Path::new(program).ends_with("git"))
        {
            // An option may be cut short, as long as it is not ambiguous.
            return Some(
                words
                    .iter()
                    .any(|word| word.starts_with("--am") && "--amend".starts_with(word.as_str())),
            );
        }
        id = parent;
    }
    None
}

/// A process's parent, and its command line.
#[cfg(target_os = "linux")]
fn process(id: u32) -> Option<(u32, Vec<String>)> {
    let read = |name: &str| super::folder::read(Path::new(&format!("/proc/{id}/{name}")));
    let parent = read("status")?
        .lines()
        .find_map(|line| line.strip_prefix("PPid:")?.trim().parse().ok())?;
    Some((
        parent,
        read("cmdline")?.split('\0').map(str::to_owned).collect(),
    ))
}

#[cfg(not(target_os = "linux"))]
fn process(id: u32) -> Option<(u32, Vec<String>)> {
    let mut ps = std::process::Command::new("ps");
    let listed = ps
        .args(["-ww", "-o", "ppid=", "-o", "args=", "-p", &id.to_string()])
        .output()
        .ok()?
        .stdout;
    let listed = String::from_utf8_lossy(&listed);
    let mut words = listed.split_whitespace();
    Some((
        words.next()?.parse().ok()?,
        words.map(str::to_owned).collect(),
    ))
}
