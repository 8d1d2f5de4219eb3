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
