//! Why a token, a constant or a message has no value.

/// Why a name has no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unresolved {
    /// It is broken, as the sentence says.
    Missing(String),
    /// The repository does not tell, as the sentence says.
    Undecided(String),
}
