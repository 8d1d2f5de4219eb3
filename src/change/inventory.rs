//! The files that hold a repository's objects, to tell whether it has lost any since an earlier run.
//!
//! Asking after every object that a cached result was made from would cost as much as the cache saves.
//! These files are few: git packs the loose ones when there are some thousands.

use std::collections::BTreeMap;
use std::fs::DirEntry;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Inventory {
    /// The size of each pack and index, by name. Git touches a pack whenever it finds an object there.
    packs: BTreeMap<String, u64>,
    /// The size of each loose object and when it was written, by id.
    loose: BTreeMap<String, (u64, u128)>,
}

impl Inventory {
    pub fn take(object_folders: &[PathBuf]) -> Self {
        let mut inventory = Self::default();
        for (folder, entry) in object_folders.iter().flat_map(|objects| entries(objects)) {
            for (name, file) in entries(&entry.path()) {
                let Ok(meta) = file.metadata() else { continue };
                if folder == "pack" && (name.ends_with(".pack") || name.ends_with(".idx")) {
                    inventory.packs.insert(name, meta.len());
                } else if folder.len() == 2 && !name.starts_with("tmp") {
                    let written = meta
                        .modified()
                        .ok()
                        .and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
                    inventory.loose.insert(
                        folder.clone() + &name,
                        (meta.len(), written.unwrap_or_default().as_nanos()),
                    );
                }
            }
        }
        inventory
    }

    /// Whether all the objects of `earlier` are still there. A loose one that is not as it was may have been
    /// packed or only touched, so `can_read` decides.
    pub fn still_has(&self, earlier: &Self, can_read: impl Fn(&str) -> bool) -> bool {
        earlier
            .packs
            .iter()
            .all(|(name, size)| self.packs.get(name) == Some(size))
            && earlier
                .loose
                .iter()
                .all(|(id, stamp)| self.loose.get(id) == Some(stamp) || can_read(id))
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = (String, DirEntry)> + use<> {
    let listed = std::fs::read_dir(folder).into_iter().flatten().flatten();
    listed.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry))
}
