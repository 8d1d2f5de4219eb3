//! The flags and variables that say whether and how the run-time proofs run.

use std::path::PathBuf;

use crate::execution::Setup;
use crate::policy::run_time::Stage;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct RunArgs {
    /// Run the policy's commands and pages now, and not only in pre-push and CI
    #[arg(long, overrides_with_all = ["run", "no_run"])]
    run: bool,
    /// Leave them out, even in CI
    #[arg(long, overrides_with = "no_run")]
    no_run: bool,
    /// The Chromium or Chrome to use [default: GATE_BROWSER, or one on PATH]
    #[arg(long, value_name = "PATH", overrides_with = "browser")]
    browser: Option<PathBuf>,
    /// Where `visual` puts its pictures [default: the temporary folder]
    #[arg(long, value_name = "DIR", overrides_with = "images")]
    images: Option<PathBuf>,
}

impl RunArgs {
    pub fn setup(&self, stage: Stage) -> Setup {
        let variable = || {
            std::env::var_os("GATE_BROWSER")
                .filter(|value| !value.is_empty())
                .map(PathBuf::from)
        };
        Setup {
            stage,
            forced: (self.run || self.no_run).then_some(self.run),
            browser: self.browser.clone().or_else(variable),
            images: self.images.clone(),
        }
    }
}

/// The stage of a plain `gate`. Most CI services set `CI`.
pub(super) fn stage() -> Stage {
    let value = std::env::var("CI").unwrap_or_default().to_lowercase();
    if ["", "0", "false"].contains(&value.as_str()) {
        Stage::Commit
    } else {
        Stage::Ci
    }
}
