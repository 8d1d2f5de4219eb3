# Rust tests that stay as they are, and that an edit above them keeps from being built or run.
check: lock-count
given:
  files:
    Cargo.toml: |
      [package]
      name = "shop"
    src/lib.rs: |
      mod total;

      #[cfg(test)]
      mod checks; // of the total
    src/checks.rs: |
      #[test]
      fn adds() {
          assert_eq!(total(&[1, 2]), 3);
      }
    src/total.rs: |
      pub fn total(all: &[u8]) -> u8 {
          all.iter().sum()
      }

      #[test]
      fn is_zero() {
          assert_eq!(total(&[]), 0);
      }
cases:
  a mark stands a blank line above the first test:
    edits:
      - - src/total.rs
        - "#[test]"
        - |-
          #[ignore]

          #[test]
    gives: FAIL skipped
  a comment ends as a statement does:
    edits:
      - - src/total.rs
        - "#[test]"
        - |-
          #[ignore] // later;

          #[test]
    gives: FAIL skipped
  the top of the file switches it off:
    edits:
      - - src/total.rs
        - pub fn
        - |-
          #![cfg(any())]

          pub fn
    gives: FAIL skipped
  the code above the tests changes:
    edits: [[src/total.rs, "iter().sum()", "iter().copied().sum()"]]
    gives: PASS
  a module with a comment goes:
    edits: [[src/lib.rs, "#[cfg(test)]\nmod checks; // of the total\n", ""]]
    gives: FAIL uncollected
  a module is put in a comment:
    edits:
      - - src/lib.rs
        - |
          #[cfg(test)]
          mod checks; // of the total
        - |
          /*
          #[cfg(test)]
          mod checks; // of the total
          */
    gives: FAIL uncollected
  a module is never built:
    edits: [[src/lib.rs, "cfg(test)", "cfg(any())"]]
    gives: FAIL uncollected
  a module gains a feature:
    edits: [[src/lib.rs, "cfg(test)", "cfg(all(test, feature = \"std\"))"]]
    gives: PASS
---
name: a module of tests
check: lock-count
given:
  files:
    Cargo.toml: |
      [package]
      name = "shop"
    tests/all.rs: |
      mod total;
    tests/total.rs: |
      #[test]
      fn adds() {
          assert_eq!(total(&[1, 2]), 3);
      }
    tests/main/main.rs: |
      #[cfg(feature = "tax")]
      mod tax;
    tests/main/tax.rs: |
      #[test]
      fn taxes() {
          assert_eq!(tax(10), 1);
      }
    Makefile: |
      test:
      	cargo test --features tax,duty
cases:
  needs a feature that nothing sets:
    edits: [[tests/main/main.rs, '"tax"', '"slow"']]
    gives: FAIL skipped
  needs another feature that is set:
    edits: [[tests/main/main.rs, '"tax"', '"duty"']]
    gives: PASS-flagged conditional-skip
  needs no feature any more:
    edits: [[tests/main/main.rs, "#[cfg(feature = \"tax\")]\n", ""]]
    gives: PASS
---
name: a macro beside the product makes the tests
check: lock-count
cases:
  all of them:
    files:
      src/lib.rs: |
        pub fn double(n: u8) -> u8 { n * 2 }

        «#[test]
        fn one() {
            assert_eq!(double(1), 2);
        }

        #[test]
        fn two() {
            assert_eq!(double(2), 4);
        }→macro_rules! doubles {
            ($name:ident, $n:expr, $twice:expr) => {
                #[test]
                fn $name() {
                    assert_eq!(double($n), $twice);
                }
            };
        }

        doubles!(one, 1, 2);
        doubles!(two, 2, 4);»
    gives: PASS-flagged conditional-skip; PASS-flagged conditional-skip
  all but one:
    files:
      src/lib.rs: |
        pub fn double(n: u8) -> u8 { n * 2 }

        macro_rules! doubles {
            ($name:ident, $n:expr, $twice:expr) => {
                #[test]
                fn $name() {
                    assert_eq!(double($n), $twice);
                }
            };
        }

        doubles!(one, 1, 2);
        «doubles!(two, 2, 4);→»
    gives: FAIL test-removed
---
name: a module of tests that no script builds
check: lock-count
cases:
  needs less:
    files:
      Cargo.toml: "[package]\nname = \"shop\"\n"
      tests/main/main.rs: |
        #[cfg(«all(feature = "tax", unix)→feature = "tax"»)]
        mod tax;
      tests/main/tax.rs: "#[test]\nfn taxes() { assert_eq!(tax(10), 1); }\n"
    gives: PASS
