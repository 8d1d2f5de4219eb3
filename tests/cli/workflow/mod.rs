//! Sweeps that are run with `gate` alone.

mod detect;
mod fix;
mod imports;
mod lookup;
mod meaning;
mod moves;
mod record;
mod rescan;
mod scan;
mod status;
mod stopped;
mod tokens;
mod whole;

use serde_json::Value;
use sweep_gate::testing::Source;
use sweep_gate::testing::{Ledger, Record};

use crate::common::{Repo, Run};

const LEDGER: &str = "ai/align/ledger.md";
const CITE: &str = "--cite=STYLE.md \"Use what is shared.\"";
const STYLE: (&str, &str) = ("STYLE.md", "# Style\n\nUse what is\nshared.\n");
const TOKENS: (&str, &str) = (
    "src/tokens.css",
    ":root {\n  --color-alert: #b3263e;\n  --space-2: 8px;\n}\n",
);
const CARD: (&str, &str) = (
    "src/card.css",
    ".card {\n  color: #b3263e;\n  top: 0;\n  border: 1px solid #b3263e;\n}\n",
);
const NOTE: (&str, &str) = ("src/note.css", ".note {\n  color: #b3263e;\n}\n");
const SWAP: [&str; 4] = [
    "--re=#b3263e",
    "--rewrite=var(--color-alert)",
    "--in=src",
    "--class=AL-05",
];

impl Repo {
    /// A repository with a convention to cite.
    fn styled(files: &[(&str, &str)]) -> Self {
        Self::new(&[&[STYLE], files].concat())
    }

    /// Two sheets with three colours to swap, and row A001 for them committed.
    fn planned() -> Self {
        Self::styled(&[TOKENS, CARD, NOTE]).with_row(&SWAP)
    }

    #[track_caller]
    fn with_row(self, args: &[&str]) -> Self {
        self.scan(args).assert_passes();
        self.commit("Plan the sweep");
        self
    }

    fn scan(&self, args: &[&str]) -> Run {
        self.gate(&[&["scan", CITE], args].concat())
    }

    /// Runs a command on row A001.
    fn step(&self, command: &str) -> Run {
        self.gate(&[command, "--row=A001"])
    }

    fn step_json(&self, command: &str) -> Value {
        self.gate(&[command, "--row=A001", "--json"]).json()
    }

    #[track_caller]
    fn row(&self, id: &str) -> Record {
        let source = Source::read(&self.path().join(LEDGER)).unwrap();
        Ledger::parse(&source)
            .row(id)
            .unwrap_or_else(|| panic!("no {id} in:\n{}", source.text()))
            .clone()
    }

    /// A field of row A001; empty if it is not set.
    fn field(&self, name: &str) -> String {
        self.row("A001").text(name).unwrap_or_default().to_owned()
    }

    fn is_clean(&self) -> bool {
        self.git(&["status", "--porcelain"]).is_empty()
    }
}

impl Run {
    #[track_caller]
    fn assert_exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "{}", self.output());
        self
    }
}

/// Scans, fixes and records, and checks that the first file becomes `expected` and that the ladder passes it.
#[track_caller]
fn assert_fixes(files: &[(&str, &str)], args: &[&str], expected: &str) {
    let repo = Repo::styled(files);
    repo.scan(&[args, &[&format!("--in={}", files[0].0)]].concat())
        .assert_passes();
    let fixed = repo.step("fix");
    assert_eq!(repo.read(files[0].0), expected, "{}", fixed.output());
    fixed.assert_passes();
    repo.step("record")
        .assert_passes()
        .assert_says("is now fixed");
}
