//! From scan, through fix and record, to a commit through the installed hooks.

use super::*;

const BUTTON: (&str, &str) = (
    "src/ui/Button.tsx",
    "export function Button(props: { onClick?: () => void; children?: unknown }) {\n  return <button {...props} />;\n}\n",
);
const CART: (&str, &str) = (
    "src/cart/Cart.tsx",
    "import { pay } from './pay';\n\nexport const Cart = () => (\n  <button onClick={pay}>\n    Pay\n  </button>\n);\n",
);
const PAY: (&str, &str) = (
    "src/cart/pay.ts",
    "// pay charges the card.\nexport function pay() {}\nexport const payload = 1;\n",
);

fn token_swap() -> Repo {
    Repo::styled(&[TOKENS, CARD, NOTE]).installed().with_row(&[
        "--re=#b3263e",
        "--in=src/**/*.css",
        "--class=AL-05",
    ])
}

fn wrapper_swap() -> Repo {
    Repo::styled(&[BUTTON, CART, PAY]).installed().with_row(&[
        r"--re=<button\b",
        "--rewrite=<Button",
        "--in=src",
        "--class=AL-12",
    ])
}

fn rename() -> Repo {
    let args = [
        r"--re=(?<!/)\bpay\b",
        "--rewrite=charge",
        "--verb=rename",
        "--in=src",
        "--class=AL-17",
    ];
    Repo::styled(&[BUTTON, CART, PAY])
        .installed()
        .with_row(&args)
}

#[track_caller]
fn assert_lands(repo: &Repo) {
    repo.step("detect")
        .assert_passes()
        .assert_says("proof_class EQ");
    repo.step("fix").assert_passes();
    let recorded = repo.step_json("record");
    assert_eq!(
        (&recorded["verdict"], &recorded["status"]),
        (&"PASS".into(), &"fixed".into()),
        "{recorded:#}"
    );
    repo.attempt_commit(&[recorded["subject"].as_str().unwrap()])
        .assert_quiet();
    assert!(repo.is_clean());
    let status = repo.gate(&["status", "--json"]).assert_passes().json();
    assert_eq!(
        status["rows"][0]["commits"],
        serde_json::json!([repo.git(&["rev-parse", "HEAD"])])
    );
    repo.gate(&["--range=HEAD~2..HEAD"]).assert_passes();
}

#[test]
fn a_token_swap_lands() {
    let repo = token_swap();
    assert_lands(&repo);
    assert_eq!(
        repo.read(CARD.0),
        CARD.1.replace("#b3263e", "var(--color-alert)")
    );
    assert_eq!(repo.read(TOKENS.0), TOKENS.1);
}

#[test]
fn a_wrapper_swap_lands_with_its_import_and_spares_the_wrapper() {
    let repo = wrapper_swap();
    assert_lands(&repo);
    assert_eq!(
        repo.read(CART.0),
        format!(
            "import {{ Button }} from '../ui/Button';\n{}",
            CART.1.replace("button", "Button")
        )
    );
    assert_eq!(repo.read(BUTTON.0), BUTTON.1);
}

#[test]
fn a_rename_lands() {
    let repo = rename();
    assert_eq!(
        (
            repo.field("rename").as_str(),
            repo.field("rewrite").as_str()
        ),
        ("pay->charge", "")
    );
    assert_lands(&repo);
    assert_eq!(
        repo.read(PAY.0),
        "// charge charges the card.\nexport function charge() {}\nexport const payload = 1;\n"
    );
    assert!(
        repo.read(CART.0)
            .starts_with("import { charge } from './pay';")
    );
}

#[test]
fn a_rules_fix_lands() {
    let rule = "id: no-log\nlanguage: typescript\nrule: {pattern: 'console.log($$$A)'}\nfix: 'log($$$A)'\n\
                valid: ['log(1)']\ninvalid: ['console.log(1)']\n";
    let main =
        "export function main() {\n  console.log(\n    'a',\n  );\n  return 'console.log(1)';\n}\n";
    let log = "export function log(text: string) {\n  console.log(text);\n}\n";
    let repo = Repo::styled(&[
        ("rules/no-log.yml", rule),
        ("src/main.ts", main),
        ("src/log.ts", log),
    ])
    .installed();
    let repo = repo.with_row(&["--rule=rules/no-log.yml", "--in=.", "--class=AL-11"]);
    assert_eq!(repo.field("evidence"), "src/main.ts:2");
    assert_lands(&repo);
    let fixed = repo.read("src/main.ts");
    assert!(
        fixed.starts_with("import { log } from './log';\n\nexport function main() {\n  log("),
        "{fixed}"
    );
    assert!(fixed.contains("'console.log(1)'"));
}

#[test]
fn a_hand_edit_after_fix_is_stopped() {
    let edits = [
        (token_swap(), CARD.0, "top: 0", "top: 1px"),
        (wrapper_swap(), CART.0, "Pay", "Buy"),
        (rename(), PAY.0, "= 1", "= 2"),
    ];
    for (repo, path, from, to) in edits {
        let head = repo.git(&["rev-parse", "HEAD"]);
        repo.step("fix").assert_passes();
        repo.step("record").assert_passes();
        repo.edit(path, from, to);
        // Once recorded, the row is claimed whatever the message says.
        repo.attempt_commit(&["Tidy up"])
            .assert_exits(1)
            .assert_says("scope");
        repo.step("record").assert_exits(1);
        assert_eq!(
            (repo.field("status").as_str(), repo.field("proof").as_str()),
            ("halted", "")
        );
        assert!(
            repo.read("ai/align/halts/A001.md")
                .contains(&format!("L4 scope FAIL  {path}:"))
        );
        repo.attempt_commit(&["align/1/A001: sweep"])
            .assert_exits(1);
        assert_eq!(repo.git(&["rev-parse", "HEAD"]), head);

        repo.edit(path, to, from);
        repo.step("record").assert_passes();
        repo.attempt_commit(&["align/1/A001: sweep"]).assert_quiet();
        assert!(
            repo.is_clean()
                && !repo.read(LEDGER).contains("halt")
                && !repo.read(LEDGER).contains("notes")
        );
    }
}

#[test]
fn a_split_sweep_lands_row_by_row() {
    let repo = Repo::styled(&[TOKENS, CARD, NOTE])
        .installed()
        .with_row(&[&SWAP[..], &["--max-files=1"]].concat());
    for id in ["A002", "A001"] {
        repo.gate(&["fix", "--row", id]).assert_passes();
        repo.gate(&["record", "--row", id]).assert_passes();
        repo.attempt_commit(&[&format!("align/1/{id}: use the token")])
            .assert_quiet();
    }
    repo.gate(&["status"])
        .assert_passes()
        .assert_says("2 closed, 0 open");
}

#[test]
fn a_row_that_was_never_committed_lands_with_its_sweep() {
    let repo = Repo::styled(&[TOKENS, CARD]).installed();
    repo.scan(&SWAP).assert_passes();
    repo.step("fix").assert_passes();
    repo.step("record")
        .assert_passes()
        .assert_says("git add ai/align/ledger.md");
    repo.commit("align/1/A001: use the token");
    repo.gate(&["status"]).assert_passes();
}
