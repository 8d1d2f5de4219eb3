//! `gate doctor`: whether a commit here would really be judged, and what to do if not.

use std::path::Path;

use super::folder::{HookFolder, State, is_executable, read};
use super::{Hook, script};
use crate::change::Repository;
use crate::cli::{Exit, print};
use crate::error::{Error, Result};
use crate::policy::{CONFIG_PATH, Policy};
use crate::report::inert;
use crate::syntax::Source;

/// What is well, or what is wrong and its remedy.
type Health = std::result::Result<String, String>;

pub fn doctor(repo: &Path) -> Result<Exit> {
    let repository = Repository::open(repo)?;
    let folder = HookFolder::of(&repository)?;
    let hooks = Hook::ALL.map(|hook| (hook.name(), hook_health(&folder, hook)));
    let instructions = folder.manager().filter(|_| hooks.iter().any(|(_, health)| health.is_err()));
    let mut checks = vec![("git", Ok(repository.git().text(&["version"])?))];
    checks.extend(hooks);
    checks.push(("policy", policy_health(&repository)));
    let line = |(name, health): &(&str, Health)| match health {
        Ok(text) => format!("ok       {name:<11} {}\n", inert(text)),
        Err(text) => format!("problem  {name:<11} {}\n", inert(text)),
    };
    let mut out: String = checks.iter().map(line).collect();
    if repository.git().is_shallow()? {
        out += "note     history     this clone is shallow; a range or merge may need `git fetch --unshallow`\n";
    }
    out.extend(instructions.map(|manager| format!("\n{}", manager.instructions())));
    print(&out)?;
    Ok(if checks.iter().all(|(_, health)| health.is_ok()) { Exit::Pass } else { Exit::Fail })
}

fn hook_health(folder: &HookFolder<'_>, hook: Hook) -> Health {
    folder.switched_off().map_or(Ok(()), Err)?;
    let file = folder.file(hook);
    let shown = folder.shown(&file);
    match (folder.state(hook), folder.manager()) {
        (State::Installed, _) => match read(&file).and_then(|text| script::installed_program(&text)) {
            Some(program) if is_executable(&program) => Ok(format!("{shown} runs {}", program.display())),
            Some(program) => Err(format!("{shown} looks for {}, which is gone; run `gate install`", program.display())),
            None => Ok(format!("{shown} runs gate")),
        },
        (State::Calls, manager) => Ok(format!("{} runs gate", manager.map_or(&*shown, |manager| manager.name()))),
        (State::NotExecutable, _) => Err(format!("{shown} is not executable, so git ignores it; `chmod +x` it")),
        (State::Altered, _) => Err(format!("{shown} was edited, or is from another version; run `gate install`")),
        (_, Some(manager)) => Err(format!("{} owns the hooks, and is not sure to run gate", manager.name())),
        (State::Missing, None) => Err(format!("{shown} is not installed; run `gate install`")),
        (State::Foreign, None) => Err(format!("{shown} is not sure to run gate; run `gate install`")),
    }
}

/// The file on disk, since that is the one that the user can mend.
fn policy_health(repository: &Repository) -> Health {
    let parsed = match std::fs::read(repository.root.join(CONFIG_PATH)) {
        Ok(bytes) => Policy::parse(&Source::from_bytes(CONFIG_PATH, &bytes)),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok("the built-in one".into()),
        Err(error) => Err(Error::io(format!("read {CONFIG_PATH}"))(error)),
    };
    parsed.map(|_| format!("{CONFIG_PATH} is valid")).map_err(|error| error.to_string())
}
