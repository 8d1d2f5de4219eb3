//! Values that are worked out once from a file, each known by its type.

use std::any::{Any, TypeId};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

type Cell = Arc<OnceLock<Arc<dyn Any + Send + Sync>>>;

#[derive(Default)]
pub(super) struct Derived(Mutex<Vec<(TypeId, Cell)>>);

impl Derived {
    /// The one value of type `T`. Other threads that want it wait, so `make` must run no parallel loop.
    pub fn get<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> Arc<T> {
        let cell = self.cell(TypeId::of::<T>());
        let value = cell.get_or_init(|| Arc::new(make())).clone();
        value.downcast().expect("each cell is of one type")
    }

    fn cell(&self, wanted: TypeId) -> Cell {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = all.iter().position(|(own, _)| *own == wanted);
        let at = known.unwrap_or_else(|| {
            all.push((wanted, Cell::default()));
            all.len() - 1
        });
        all[at].1.clone()
    }
}
