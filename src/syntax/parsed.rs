//! A tree with all that is worked out from it alone, which every commit that has the same file shares.

use std::any::Any;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Outline, Tree};

pub(super) struct Parsed {
    pub tree: Tree,
    pub outline: OnceLock<Outline>,
    derived: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

impl Parsed {
    pub fn new(tree: Tree) -> Arc<Self> {
        Arc::new(Self {
            tree,
            outline: OnceLock::new(),
            derived: Mutex::default(),
        })
    }

    /// The one value of type `T`. It is made outside the lock, so two threads may both make it.
    pub fn derived<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> Arc<T> {
        let all = || self.derived.lock().unwrap_or_else(PoisonError::into_inner);
        let known = all().iter().find_map(|value| value.clone().downcast().ok());
        known.unwrap_or_else(|| {
            let value = Arc::new(make());
            all().push(value.clone());
            value
        })
    }
}
