//! Turns a panic, on any thread, into a message and an error's exit status.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use crate::error::{Error, Result};

/// What the first panic said, and where.
static FIRST: OnceLock<String> = OnceLock::new();

/// Runs the whole program. Unwinding removes temporary folders and ends child processes.
pub(super) fn guarded<T>(run: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::set_hook(Box::new(|info| {
        let place = info
            .location()
            .map(|place| format!(" at {place}"))
            .unwrap_or_default();
        let said = info.payload_as_str().unwrap_or_default();
        let _ = FIRST.set(format!("{}{place}", &said[..said.floor_char_boundary(300)]));
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(run));
    // A thread that nobody joins may have left its part undone.
    check().and_then(|()| outcome.unwrap_or_else(|_| Err(Error::Bug("a panic".into()))))
}

/// An error if any thread has panicked, after which no result can be trusted.
pub(super) fn check() -> Result<()> {
    FIRST
        .get()
        .map_or(Ok(()), |what| Err(Error::Bug(what.clone())))
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;

    /// The hook belongs to the process, so each case runs in one of its own.
    #[test]
    fn a_panic_on_any_thread_is_an_error() {
        const CASE: &str = "GATE_TEST_PANIC";
        let Ok(case) = std::env::var(CASE) else {
            let name = "cli::panics::tests::a_panic_on_any_thread_is_an_error";
            for case in ["main", "worker", "detached"] {
                let mut own = std::process::Command::new(std::env::current_exe().unwrap());
                let output = own
                    .args(["--exact", name])
                    .env(CASE, case)
                    .output()
                    .unwrap();
                assert!(
                    String::from_utf8_lossy(&output.stdout).contains(" 1 passed"),
                    "{case}: {output:?}"
                );
            }
            return;
        };
        let outcome = guarded(|| {
            match case.as_str() {
                "main" => panic!("boom"),
                "worker" => (0..8)
                    .into_par_iter()
                    .for_each(|item| assert!(item != 5, "boom")),
                _ => drop(std::thread::spawn(|| panic!("boom")).join()),
            }
            Ok(())
        });
        assert!(
            outcome
                .unwrap_err()
                .to_string()
                .contains("boom at src/cli/panics.rs")
        );
    }
}
