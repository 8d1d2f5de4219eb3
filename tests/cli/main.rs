//! End-to-end tests: the real binary, on real git repositories in temporary folders.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as tests do")]

mod action;
mod anchors;
mod commands;
mod commits;
mod common;
mod explain;
mod hooked;
mod inputs;
mod install;
mod merges;
mod pages;
mod pushes;
mod replay;
mod reports;
mod repositories;
mod reverts;
mod steps;
mod witnesses;
mod workflow;
mod workloads;
