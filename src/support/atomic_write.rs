//! Writes to a user's files, so that a full disk or a kill leaves the old contents whole.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;

use crate::support::cleanup::uninterrupted;

/// The name under which a file is written before it takes its place.
const DRAFT: &str = ".gate-draft";

/// Replaces or creates a file in one step, and keeps its mode.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    uninterrupted(|| replace(path, bytes))
}

/// Like [`write`], for a caller that holds off interrupts itself.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = path.metadata().ok().map(|meta| meta.permissions());
    if permissions.is_some() {
        // A rename would replace a file that the user may not write, so the system is asked first.
        File::options().append(true).open(path)?;
    }
    put(path, bytes, permissions)
}

/// Removes the draft that a killed run left in `folder`, if there is one.
pub fn tidy(folder: &Path) {
    drop(take_turn(folder));
}

/// Writers to a folder take turns, so a draft that is there at the start of one was left by a killed run.
fn take_turn(folder: &Path) -> io::Result<File> {
    let turn = File::open(folder)?;
    turn.lock()?;
    let _ = fs::remove_file(folder.join(DRAFT));
    Ok(turn)
}

/// Puts a new file in the place of whatever is at `path`. A link there is not written through.
pub fn put(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let turn = take_turn(folder);
    let mut name = tempfile::Builder::new();
    name.prefix(DRAFT);
    if turn.is_ok() {
        name.rand_bytes(0);
    }
    // Made this way, a new file gets the usual mode and not a temporary file's private one.
    let mut file = name.make_in(folder, |path| File::create_new(path))?;
    permissions.map_or(Ok(()), |permissions| {
        file.as_file().set_permissions(permissions)
    })?;
    file.write_all(bytes)?;
    file.as_file().sync_data()?;
    file.persist(path)
        .map(drop)
        .map_err(|failure| failure.error)
}
