//! Runs a user's command: no shell, none of git's repository variables, bounded time and output.

use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;

use crate::change::REPOSITORY_VARIABLES;

/// A command that prints more than this is stopped.
const MAX_OUTPUT_BYTES: u64 = 64 << 20;

pub struct Output {
    /// `None` if a signal ended the command.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `argv` in `folder`. The error says why it gave no result.
pub fn run(argv: &[String], folder: &Path, limit: Duration) -> Result<Output, String> {
    let (program, args) = argv.split_first().ok_or("the command is empty")?;
    let failed = |error: std::io::Error| format!("cannot run `{program}`: {error}");
    // Files, unlike pipes, cannot be held open by a grandchild after the command has ended.
    let (mut stdout, mut stderr) = (tempfile::tempfile().map_err(failed)?, tempfile::tempfile().map_err(failed)?);
    let mut command = Command::new(if program.contains('/') { folder.join(program) } else { program.into() });
    command.args(args).current_dir(folder).stdin(Stdio::null());
    command.stdout(stdout.try_clone().map_err(failed)?).stderr(stderr.try_clone().map_err(failed)?);
    for variable in REPOSITORY_VARIABLES {
        command.env_remove(variable);
    }
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    let mut child = command.spawn().map_err(failed)?;
    let started = Instant::now();
    let ended = loop {
        let printed: u64 =
            [&stdout, &stderr].iter().filter_map(|file| file.metadata().ok()).map(|meta| meta.len()).sum();
        match child.try_wait() {
            _ if printed > MAX_OUTPUT_BYTES => {
                break Err(format!("`{program}` printed more than {} MiB", MAX_OUTPUT_BYTES >> 20));
            }
            Ok(Some(status)) => break Ok(status),
            Ok(None) if started.elapsed() > limit => {
                break Err(format!("`{program}` did not finish in {} s", limit.as_secs()));
            }
            Ok(None) => {
                std::thread::sleep((started.elapsed() / 8).clamp(Duration::from_millis(1), Duration::from_millis(50)))
            }
            Err(error) => break Err(failed(error)),
        }
    };
    // This fails only when the whole group is already gone.
    let _ = child.kill();
    let read = |file: &mut std::fs::File| {
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)).map_err(failed)?;
        Ok::<_, String>(String::from_utf8_lossy(&bytes).into_owned())
    };
    Ok(Output { code: ended?.code(), stdout: read(&mut stdout)?, stderr: read(&mut stderr)? })
}
