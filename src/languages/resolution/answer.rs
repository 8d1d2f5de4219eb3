//! What a resolver can say of an import.

use std::sync::Arc;

use crate::syntax::{Definition, Source};

/// What an import, or a name reached through one, turns out to be.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A module or package of the repository, by its files. A namespace package has only its folder.
    Module(Vec<String>),
    Defined(Arc<Source>, Definition),
    /// It exists outside the repository, or the repository cannot tell.
    Assumed,
    /// A module of the repository does not spell it, but may inherit or generate it.
    Unsure(Missing),
    Missing(Missing),
}

/// What does not exist. Two imports that lack the same thing give equal values, however spelled.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Missing {
    /// No enclosing manifest declares it.
    Package(String),
    /// Nothing is at this path, with any extension that the language would try.
    File(String),
    /// The file or folder `module` has no such name.
    Name { name: String, module: String },
}

impl Answer {
    pub fn no_name(name: &str, module: &str) -> Self {
        Self::Missing(Missing::Name {
            name: name.to_owned(),
            module: module.to_owned(),
        })
    }

    pub fn unsure(name: &str, module: &str) -> Self {
        Self::Unsure(Missing::Name {
            name: name.to_owned(),
            module: module.to_owned(),
        })
    }

    pub fn no_package(name: &str) -> Self {
        Self::Missing(Missing::Package(name.to_owned()))
    }

    pub fn missing(&self) -> Option<&Missing> {
        if let Self::Missing(missing) = self {
            Some(missing)
        } else {
            None
        }
    }

    /// The best of the answers from several places: the first that is found, else one that is
    /// assumed, else one that is unsure, else the first that is missing.
    pub fn best(answers: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut best = None;
        for answer in answers {
            match answer {
                Self::Module(_) | Self::Defined(..) => return Some(answer),
                Self::Assumed => best = Some(answer),
                Self::Unsure(_) => {
                    best = best
                        .filter(|best| best.missing().is_none())
                        .or(Some(answer))
                }
                Self::Missing(_) => best = best.or(Some(answer)),
            }
        }
        best
    }

    /// For a name that a module passes on. A broken re-export is a fault of its own file, not of
    /// each file that imports through it.
    pub fn or_assumed(self) -> Self {
        if matches!(self, Self::Missing(_) | Self::Unsure(_)) {
            Self::Assumed
        } else {
            self
        }
    }
}
