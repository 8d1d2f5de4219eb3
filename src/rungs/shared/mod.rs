//! What several rungs share. Every other module of `rungs` is one rung.

pub mod edits;
pub mod rendered;
pub mod run_time;
