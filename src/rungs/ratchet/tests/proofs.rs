use super::{Fail, Flagged, Pass, edits};

#[test]
fn commands_may_be_added_and_renamed_but_not_dropped_or_put_off() {
    let policy = "commands:\n  lint: ruff check\n  test: {run: pytest, coverage: lcov.info}\n  hidden: {run: qa, held_out: true}\n";
    edits(
        &[(".gate.yaml", policy)],
        &[
            ("  lint: ruff check\n", "", Fail),
            ("ruff check", "'true'", Fail),
            (", coverage: lcov.info", "", Fail),
            ("ruff check", "{run: ruff check, held_out: true}", Fail),
            ("commands:", "run_from: ci\ncommands:", Fail),
            ("  test:", "  unit:", Fail),
            ("run: pytest", "run: pytest -k fast", Flagged),
            ("run: pytest", "witness: 'pytest {file}', run: pytest", Flagged),
            (", held_out: true", "", Flagged),
            ("commands:", "setup: [make]\ncommands:", Flagged),
            ("lint:", "style:", Pass),
            ("ruff check", "{run: [ruff, check], timeout: 5}", Pass),
            ("commands:\n", "run_from: commit\ndependencies: {link: [.venv]}\ncommands:\n  types: mypy\n", Pass),
        ],
    );
}

#[test]
fn a_site_may_be_looked_at_more_but_not_less() {
    let policy = "site:\n  build: make\n  pages: [/, /cart]\n  themes: {light: {}, dark: {class: dark}}\n  widths: [375, 1280]\n  sources: [src/**]\n";
    edits(
        &[(".gate.yaml", policy)],
        &[
            (policy, "strict: false\n", Fail),
            (", /cart", "", Fail),
            (", dark: {class: dark}", "", Fail),
            ("375, ", "", Fail),
            ("src/**", "src/old/**", Fail),
            ("class: dark", "class: dim", Flagged),
            ("make", "make demo", Flagged),
            ("dark:", "night:", Pass),
            ("/cart", "cart, /till", Pass),
            ("  sources: [src/**]\n", "", Pass),
        ],
    );
}
