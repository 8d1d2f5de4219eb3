# How Rust finds a path.

# What a path may start with in any crate.
standard: [std, core, alloc, proc_macro, test, "rustc_*", bool, char, str, f16, f32, f64, f128, i8, i16, i32, i64, i128,
  isize, u8, u16, u32, u64, u128, usize]

# Macros whose arguments are the caller's own code. Paths in any other, such as `quote!`, are not read.
expression_macros: ["assert*", "debug_assert*", "print*", "eprint*", "write*", "format*", vec, matches, dbg, panic,
  unreachable, trace, debug, info, warn, error, bail, ensure, anyhow]

# Macros that define no item which their arguments do not name.
plain_macros: [thread_local, lazy_static, bitflags, compile_error, pin_project]

# Attributes and derives that define no item. Any other may define one named after its own.
plain_attributes: [allow, cfg, deny, deprecated, derive, doc, expect, inline, must_use, non_exhaustive, repr, test, warn,
  Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize, Deserialize, serde, Error]

# Folders whose files are crates of their own.
target_folders: [bin, tests, examples, benches]
