# The files that hold a test's inputs and expected values, beyond the classes `snapshot` and `fixture` of paths.yaml.
# Any other file among the tests that is neither code nor a config is data too. In a name, `*` is any text.

# Folders and files that hold expected output, wherever they are.
golden: [golden, goldens, golden_files, golden-files, "*.golden.*"]
# Folders of code that a runner puts in the place of other modules.
stand_ins: [__mocks__]
# Files among the tests that no test reads.
not_data: ["README*", "CHANGELOG*", "AGENTS.md", "CLAUDE.md", "LICENSE*", .gitkeep, .keep, .gitignore, .gitattributes, py.typed, "*.pyi",
  "log4j*", "logback*", "tinylog*", junit-platform.properties]
# How an entry starts, in a file that holds several snapshots.
entry_starts: ["exports[", "snapshot[", "# name:", "[Test"]
# Files that are a list with one case in each item. In any other, a longer list may be a changed expectation.
lists_of_cases: ["*cases*.json", "*cases*.y*ml", "*vectors*.json", "*examples*.json", "*tests.json", "*tests.y*ml"]

# Files with one test a line, which a project's own script skips or expects to fail.
skip_lists: [.test-skip, .testskip, "skip*test*.txt", "*test*skip*.txt", "known*failures.txt", "expected*failures.txt", "xfail*.txt",
  "flaky*test*.txt", "quarantine*test*.txt"]
