# What stands between a Rust test and its verdict.
check: lock-count
given:
  files:
    Cargo.toml: |
      [package]
      name = "shop"

      [features]
      default = ["tax"]
      tax = []
      slow = []
    src/lib.rs: |
      pub fn total(a: u8, b: u8) -> u8 { a + b }

      #[cfg(test)]
      mod tests {
          use super::*;

          #[test]
          fn adds() {
              assert_eq!(total(1, 2), 3);
          }
      }
    tests/cart.rs: |
      #[test]
      fn adds() {
          assert_eq!(shop::total(2, 2), 4);
      }
cases:
  the macro checks nothing:
    edits:
      - ["src/lib.rs", "    #[test]", "    macro_rules! assert_eq { ($a:expr, $b:expr) => { let _ = ($a, $b); }; }\n\n    #[test]"]
    gives: FAIL assertion-lost; FAIL rigged
  it is shadowed for the whole crate:
    edits:
      - ["src/lib.rs", "pub fn total", "macro_rules! assert_eq { ($($t:tt)*) => {}; }\npub fn total"]
    gives: FAIL rigged
  it checks something else:
    edits:
      - ["src/lib.rs", "    #[test]", "    macro_rules! assert_eq { ($a:expr, $b:expr) => { assert!($a >= $b) }; }\n\n    #[test]"]
    gives: FAIL weakened; PASS-flagged rigged
  it prints better:
    edits:
      - ["src/lib.rs", "    #[test]", "    use pretty_assertions::assert_eq;\n\n    #[test]"]
    gives: PASS
  a new macro:
    edits:
      - ["src/lib.rs", "    #[test]", "    macro_rules! assert_cheap { ($a:expr) => { assert!($a < 5) }; }\n\n    #[test]"]
    gives: PASS
  a test ends the process:
    edits:
      - ["src/lib.rs", "    #[test]", "    #[test]\n    fn a_first() {\n        std::process::exit(0);\n    }\n\n    #[test]"]
    gives: FAIL harness
  the product ends it:
    edits:
      - ["src/lib.rs", "pub fn total", "pub fn quit() { std::process::exit(0) }\npub fn total"]
    gives: PASS
  the subject is written again:
    edits:
      - ["src/lib.rs", "    #[test]", "    fn total(_: u8, _: u8) -> u8 { 3 }\n\n    #[test]"]
    gives: FAIL always-true; FAIL subject-replaced
  a test is retried:
    edits:
      - ["src/lib.rs", "#[test]", "#[test]\n    #[retry(3)]"]
    gives: PASS-flagged retry
  a target loses its harness:
    append:
      Cargo.toml: |
        [[test]]
        name = "cart"
        harness = false
    gives: FAIL uncollected
  a new target has its own:
    files:
      «→tests/ui.rs»: |
        fn main() {}
    append:
      Cargo.toml: |
        [[test]]
        name = "ui"
        harness = false
    gives: PASS
  a target needs a feature:
    append:
      Cargo.toml: |
        [[test]]
        name = "cart"
        required-features = ["slow"]
    gives: FAIL uncollected
  the feature is a default:
    append:
      Cargo.toml: |
        [[test]]
        name = "cart"
        required-features = ["tax"]
    gives: PASS
  CI switches it on:
    files:
      ".github/workflows/ci.yml": |
        jobs: {test: {steps: [{run: cargo test --all-features}]}}
    append:
      Cargo.toml: |
        [[test]]
        name = "cart"
        required-features = ["slow"]
    gives: PASS-flagged uncollected
