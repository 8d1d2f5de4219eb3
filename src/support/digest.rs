//! Numbers that stand for values within one run.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::LazyLock;

use foldhash::quality::RandomState;

static SEED: LazyLock<RandomState> = LazyLock::new(RandomState::default);

/// The same for equal values. It differs from run to run, so that no input can be written to collide with another:
/// never print it, store it or order results by it.
pub fn digest(value: impl Hash) -> u64 {
    SEED.hash_one(value)
}

/// The digest of a sequence that is not held in memory.
pub fn digest_all(values: impl IntoIterator<Item = impl Hash>) -> u64 {
    let mut hasher = SEED.build_hasher();
    let count = values.into_iter().map(|it| it.hash(&mut hasher)).count();
    hasher.write_usize(count);
    hasher.finish()
}
