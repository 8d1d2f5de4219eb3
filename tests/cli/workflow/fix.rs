use std::os::unix::fs::PermissionsExt;

use super::*;

fn swapped(text: &str) -> String {
    text.replace("#b3263e", "var(--color-alert)")
}

#[test]
fn a_dry_run_prints_a_patch_and_writes_nothing() {
    let repo = Repo::planned();
    let before = repo.contents();
    let patch = repo
        .gate(&["fix", "--row=A001", "--dry-run"])
        .assert_passes()
        .stdout
        .clone();
    assert!(repo.contents() == before);
    repo.write(".git/fix.patch", &patch);
    repo.git(&["apply", ".git/fix.patch"]);
    assert_eq!(repo.read(CARD.0), swapped(CARD.1));
}

#[test]
fn only_the_evidence_changes() {
    let repo = Repo::planned();
    repo.edit(LEDGER, "    - src/card.css:4\n", "");
    repo.commit("Spare the border");
    repo.step("fix").assert_passes();
    assert_eq!(
        repo.read(CARD.0),
        CARD.1.replacen("#b3263e", "var(--color-alert)", 1)
    );
    assert_eq!(
        repo.git(&["status", "--porcelain"]),
        " M src/card.css\n M src/note.css"
    );
}

#[test]
fn a_sample_comes_first_and_a_second_run_does_the_rest() {
    let repo = Repo::planned();
    repo.gate(&["fix", "--row=A001", "--sample=10%"])
        .assert_passes()
        .assert_says("1 file of 2");
    assert_eq!(
        [repo.read(CARD.0), repo.read(NOTE.0)],
        [swapped(CARD.1), NOTE.1.into()]
    );
    repo.step("fix")
        .assert_passes()
        .assert_says("1 had the edit already");
    assert_eq!(
        [repo.read(CARD.0), repo.read(NOTE.0)],
        [swapped(CARD.1), swapped(NOTE.1)]
    );
}

#[test]
fn an_unstaged_edit_stops_every_write_and_a_staged_one_is_kept() {
    let repo = Repo::planned();
    let edited = format!("{}\n.more {{\n  top: 0;\n}}\n", NOTE.1);
    repo.write(NOTE.0, &edited);
    repo.step("fix")
        .assert_exits(2)
        .assert_says("src/note.css has unstaged edits");
    assert_eq!([repo.read(CARD.0), repo.read(NOTE.0)], [CARD.1, &edited]);
    repo.git(&["add", NOTE.0]);
    repo.step("fix").assert_passes();
    assert_eq!(repo.read(NOTE.0), swapped(&edited));
}

#[test]
fn a_link_in_place_of_a_file_is_not_written_through() {
    let (repo, elsewhere) = (Repo::planned(), Repo::folder());
    elsewhere.write("note.css", NOTE.1);
    std::fs::remove_file(repo.path().join(NOTE.0)).unwrap();
    std::os::unix::fs::symlink(elsewhere.path().join("note.css"), repo.path().join(NOTE.0))
        .unwrap();
    repo.step("fix").assert_exits(2).assert_says("link");
    assert_eq!(elsewhere.read("note.css"), NOTE.1);
}

#[test]
fn line_endings_encodings_and_modes_stay() {
    let spellings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replacen('\n', "\r\n", 2).trim_end().into(),
        |text| format!("\u{feff}{text}").into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect()
        },
        |text| [b"/* \xe9 */\n", text.as_bytes()].concat(),
    ];
    for spell in spellings {
        let repo = Repo::styled(&[TOKENS, CARD]);
        let path = repo.path().join(CARD.0);
        std::fs::write(&path, spell(CARD.1)).unwrap();
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o750)).unwrap();
        repo.commit("Respell the sheet");
        let repo = repo.with_row(&SWAP);
        repo.step("fix").assert_passes();
        assert_eq!(std::fs::read(&path).unwrap(), spell(&swapped(CARD.1)));
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o750);
        repo.step("record").assert_passes();
    }
}

#[test]
fn a_checkout_that_git_converts_keeps_its_line_endings() {
    let repo = Repo::planned().cloned(&["--config=core.autocrlf=true"]);
    repo.step("fix").assert_passes();
    assert_eq!(repo.read(CARD.0), swapped(CARD.1).replace('\n', "\r\n"));
    repo.step("record").assert_passes();
}

#[test]
fn a_row_that_states_no_edit_is_left_to_a_person() {
    let repo = Repo::styled(&[("src/a.py", "old()\n")]).with_row(&[
        "--re=old",
        "--in=src",
        "--class=AL-11",
    ]);
    repo.step("fix").assert_exits(2).assert_says("no `rewrite`");
    repo.gate(&["fix", "--row=A009"])
        .assert_exits(2)
        .assert_says("no row A009");
}

#[test]
fn the_verbs_that_take_away_need_no_rewrite() {
    let code = "import { trace } from './trace';\n\nexport function a() {\n  trace(\n    1,\n  );\n  b(); // old: b(1)\n}\n";
    let files = [
        ("src/a.ts", code),
        ("src/trace.ts", "export const trace = 1;\n"),
    ];
    assert_fixes(
        &files,
        &[r"--re=trace\(", "--verb=remove", "--class=AL-32"],
        "export function a() {\n  b(); // old: b(1)\n}\n",
    );
    assert_fixes(
        &files,
        &["--re=// old", "--verb=rename-comment-out", "--class=AL-32"],
        &code.replace(" // old: b(1)", ""),
    );
}

#[test]
fn a_rename_takes_whole_names() {
    let code = "def usr(usr_id):\n    return usr_id\n\n\nusr(1)\n";
    assert_fixes(
        &[("src/a.py", code)],
        &["--rename=usr->user", "--class=AL-17"],
        &code.replace("usr(", "user("),
    );
}

#[test]
fn a_rename_by_name_spares_its_namesakes() {
    let code = "import os\n\n\ndef remove(items):\n    items.remove(1)\n    os.remove('a')\n\n\nremove([])\n";
    let expected = code
        .replace("def remove", "def discard")
        .replace("\nremove", "\ndiscard");
    assert_fixes(
        &[("src/a.py", code)],
        &["--rename=remove->discard", "--class=AL-17"],
        &expected,
    );
}

#[test]
fn the_patch_of_a_file_with_a_byte_order_mark_applies() {
    let sheet = format!("\u{feff}{}", NOTE.1);
    let repo = Repo::styled(&[TOKENS, (NOTE.0, &sheet)]).with_row(&SWAP);
    repo.write(
        ".git/fix.patch",
        &repo.gate(&["fix", "--row=A001", "--dry-run"]).stdout,
    );
    repo.git(&["apply", ".git/fix.patch"]);
    assert_eq!(
        repo.read(NOTE.0),
        sheet.replace("#b3263e", "var(--color-alert)")
    );
}
