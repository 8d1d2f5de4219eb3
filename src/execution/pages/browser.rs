//! Finds a Chromium, and starts it headless with a new profile and no way out to the network.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::execution::Fault;
use crate::support::cleanup::{Child, Scratch};
use crate::support::process;

const START_LIMIT: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Browsers {
    programs: Vec<String>,
    flags: Vec<String>,
}

static BROWSERS: LazyLock<Browsers> = crate::ladder_data!("browser.yaml");

/// The browser that the caller `named`, which must exist, or else one on PATH, if there is one.
pub fn find(named: Option<&Path>) -> Result<Option<PathBuf>, String> {
    match named {
        Some(named) => which::which(named)
            .map(Some)
            .map_err(|_| format!("the browser {} is not there", named.display())),
        None => Ok(BROWSERS
            .programs
            .iter()
            .find_map(|program| which::which(program).ok())),
    }
}

pub(super) struct Browser {
    /// Its DevTools address.
    pub address: String,
    // Fields are dropped in order, and the process must end before its folder goes.
    _process: Child,
    _profile: Scratch,
}

impl Browser {
    pub fn start(program: &Path) -> Result<Self, Fault> {
        let profile = Scratch::new(false)?;
        let failed = |error: std::io::Error| format!("cannot start {}: {error}", program.display());
        let log = tempfile::tempfile().map_err(failed)?;
        let mut command = Command::new(program);
        command
            .args(&BROWSERS.flags)
            .arg([OsStr::new("--user-data-dir="), profile.path().as_os_str()].join(OsStr::new("")));
        // Chromium refuses to start as root with its sandbox on.
        command
            .args(is_roots(profile.path()).then_some("--no-sandbox"))
            .arg("about:blank");
        // Its sockets and crash reports would otherwise be left outside the profile. A socket's path
        // may have only about 100 bytes, so that one is relative.
        command
            .current_dir(profile.path())
            .env("TMPDIR", ".")
            .env("XDG_CONFIG_HOME", profile.path());
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(log.try_clone().map_err(failed)?);
        let process = Child::spawn(command).map_err(failed)?;
        let started = Instant::now();
        while process.status().map_err(failed)?.is_none() && started.elapsed() < START_LIMIT {
            let announced = std::fs::read_to_string(profile.path().join("DevToolsActivePort"))
                .unwrap_or_default();
            if let Some((port, path)) = announced
                .split_once('\n')
                .filter(|(_, path)| !path.is_empty())
            {
                let address = format!("ws://127.0.0.1:{}{}", port.trim(), path.trim());
                return Ok(Self {
                    address,
                    _process: process,
                    _profile: profile,
                });
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Err(Fault {
            is_red: false,
            why: format!("{} did not start", program.display()),
            tail: process::tail(&log, profile.path()),
        })
    }
}

/// Whether root owns a folder. For one that this process made, that is whether it runs as root.
#[cfg(unix)]
fn is_roots(folder: &Path) -> bool {
    folder
        .metadata()
        .is_ok_and(|meta| std::os::unix::fs::MetadataExt::uid(&meta) == 0)
}

#[cfg(not(unix))]
fn is_roots(_: &Path) -> bool {
    false
}
