//! The hooks that git, from version 2.54 on, takes from its configuration: `hook.NAME.event` and `.command`.

use super::managers::Manager;
use super::{Hook, script};
use crate::change::Repository;

/// The name of a configured hook that is sure to run gate at `hook`.
pub(super) fn running_gate(repository: &Repository, hook: Hook) -> Option<String> {
    // An older git has no such command, and runs no such hook.
    let git = repository.git();
    let listed = git.text(&["hook", "list", "-z", hook.name()]).ok()?;

    // One that is switched off is listed with the reason and a tab before its name.
    let mut enabled = listed
        .split('\0')
        .filter(|name| !name.is_empty() && !name.contains('\t'));
    let runs_gate = |name: &&str| {
        let Ok(command) = git.text(&["config", "--get", &format!("hook.{name}.command")]) else {
            return false;
        };
        script::calls_gate(&command, hook, false)
            || Manager::of_script(&command)
                .is_some_and(|manager| manager.calls_gate(hook, &command, repository))
    };
    enabled.find(runs_gate).map(str::to_owned)
}
