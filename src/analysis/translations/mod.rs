//! Translated messages: where code asks for one by its key, and what the catalogs have for that key.

mod catalog;
mod conventions;
mod message;

pub use catalog::Catalogs;
pub use message::Message;
