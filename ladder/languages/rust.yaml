# Rust. docs/extending.md explains each section.
