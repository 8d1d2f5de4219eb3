//! Why the gate could not judge at all. A problem that it finds in a change is a finding, not an error.

use crate::place::Place;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The command line asks for something that cannot be done.
    #[error("{0}")]
    Usage(String),
    #[error("cannot {action}: {source}")]
    Io {
        action: String,
        source: std::io::Error,
    },
    #[error("{0}")]
    Git(String),
    #[error(
        "a bug in gate stopped this run, so it gives no verdict: {0}\nPlease report it, with the input."
    )]
    Bug(String),
    /// An input file is wrong at a known place.
    #[error("{place}: {message}")]
    Input { place: Box<Place>, message: String },
}

impl Error {
    /// For `map_err`: `Error::io("read a.txt")`.
    pub fn io(action: impl Into<String>) -> impl FnOnce(std::io::Error) -> Self {
        move |source| Self::Io {
            action: action.into(),
            source,
        }
    }

    pub fn input(place: Place, message: impl Into<String>) -> Self {
        Self::Input {
            place: Box::new(place),
            message: message.into(),
        }
    }
}
