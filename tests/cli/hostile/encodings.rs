//! Sources that are not UTF-8.

use sweep_gate::testing::Encoding;

use super::{SHEET, SWEPT, TEST, WEAKENED, project};

const OTHERS: [Encoding; 4] = [
    Encoding::Utf8WithBom,
    Encoding::Utf16Le,
    Encoding::Utf16Be,
    Encoding::Latin1,
];

#[test]
fn a_weakening_is_seen_in_any_encoding() {
    let repo = project(&[]);
    for encoding in OTHERS {
        repo.stage_bytes(
            "test_total.py",
            encoding.encode(&format!("# café\n{TEST}")).unwrap(),
        );
        repo.assert_answers(&[], 0, "verdict PASS");
        repo.stage_bytes(
            "test_total.py",
            encoding.encode(&format!("# café\n{WEAKENED}")).unwrap(),
        );
        repo.assert_answers(&[], 1, "loses the assertion");
    }
}

#[test]
fn a_sweep_is_judged_and_written_in_its_files_encoding() {
    for encoding in OTHERS {
        let (repo, saved) = (project(&[]), |text: &str| {
            encoding.encode(&format!("{text}/* café */\n")).unwrap()
        });
        repo.stage_bytes("card.css", saved(SHEET));
        repo.commit("Save it otherwise");
        assert_eq!(repo.gate(&["fix", "--row=A1"]).code, 0);
        assert_eq!(
            std::fs::read(repo.path().join("card.css")).unwrap(),
            saved(SWEPT)
        );
        repo.git(&["add", "card.css"]);
        repo.assert_answers(&["--row=A1"], 0, "verdict PASS");
        repo.stage_bytes("card.css", saved(&SWEPT.replace("card", "cart")));
        repo.assert_answers(&["--row=A1"], 1, "scope FAIL");
    }
}

#[test]
fn a_byte_that_is_not_text_hides_nothing_in_a_source_file() {
    let repo = project(&[
        ("a.js", "one();\n"),
        (".eslintrc.json", "{\"rules\": {\"eqeqeq\": 2}}"),
    ]);
    repo.stage_bytes("a.js", b"/* eslint-disable */\n// \0\xff\none();\n");
    repo.assert_answers(&[], 1, "switches checks off");
    repo.git(&["reset", "-q", "--hard"]);
    repo.stage_bytes("a.js", b"// \0\xff\nimport './absent.js';\none();\n");
    repo.assert_answers(&[], 1, "resolves to no file");
    repo.git(&["reset", "-q", "--hard"]);
    repo.stage_bytes(".eslintrc.json", b"{\"rules\": {\"eqeqeq\": 0}} // \0");
    repo.assert_answers(&[], 4, "not a text file");
}
