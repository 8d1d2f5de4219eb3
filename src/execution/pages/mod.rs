//! The policy's site: built in a copy, served on loopback, and looked at in a browser.
//!
//! | Step | Files |
//! |---|---|
//! | Start a browser, and open a page in a theme | `browser`, `server`, `viewer`, `page.js` |
//! | Compare what it shows | `styles`, `picture`, `gallery` |
//! | Read the built CSS, for its themes or in place of a browser | `sheets` |
//! | Learn whether the pages show the changed code at all | `probe` |

mod browser;
pub mod gallery;
pub mod picture;
pub mod probe;
mod server;
pub mod sheets;
pub mod styles;
mod viewer;
pub mod widths;

use std::path::PathBuf;

pub use browser::find as find_browser;
pub use viewer::{View, Viewer};

use super::{Bench, Fault, Workspace};
use crate::change::Snapshot;
use crate::policy::run_time::Site;

/// One snapshot's site, ready to be served.
pub struct Built {
    copy: Workspace,
    root: PathBuf,
}

impl Built {
    pub fn new(bench: Bench<'_>, site: &Site, snapshot: &Snapshot) -> Result<Self, Fault> {
        let copy = Workspace::new(bench, snapshot)?;
        if let Some(build) = &site.build {
            copy.run(build).map_err(|red| Fault::of(build, red))?;
        }
        let root = copy.root().join(&site.root.0);
        if !root.is_dir() {
            return Err(format!("the site has no folder `{}` to serve", site.root.0).into());
        }
        Ok(Self { copy, root })
    }
}
