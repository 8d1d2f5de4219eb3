//! Writes to a user's file, so that a full disk or a kill leaves the old contents whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Replaces or creates a file in one step, and keeps its mode.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = path.metadata().ok().map(|meta| meta.permissions());
    if permissions.is_some() {
        // A rename would replace a file that the user may not write, so the system is asked first.
        File::options().append(true).open(path)?;
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made this way, a new file gets the usual mode and not a temporary file's private one.
    let mut file = tempfile::Builder::new().prefix(".gate-").make_in(folder, |path| File::create_new(path))?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.write_all(bytes)?;
    file.as_file().sync_data()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
