//! `gate route`, `outline` and `mark`, and anchor claims under real git.

use serde_json::json;

use crate::common::Repo;

const ORDERS: &str = "def cancel_order(order):\n    order.state = 'cancelled'\n\n\ndef ship_order(order):\n    order.state = 'shipped'\n";
const MAIL: &str = "def deliver(message):\n    outbox.append(message)\n";

fn shop() -> Repo {
    Repo::new(&[
        ("shop/orders.py", ORDERS),
        ("shop/mail.py", MAIL),
        ("tests/test_mail.py", "def test_a():\n    assert a\n"),
    ])
}

fn leader(repo: &Repo, args: &[&str]) -> String {
    repo.gate(&[&["route", "--json"], args].concat()).json()["targets"][0]["anchor"]
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

fn read(repo: &Repo, path: &str) -> Vec<u8> {
    std::fs::read(repo.path().join(path)).unwrap()
}

#[test]
fn a_route_has_its_verb_confidence_and_targets() {
    let route = shop()
        .gate(&["route", "Fix cancel_order", "--top=1", "--json"])
        .json();
    let target = &route["targets"][0];
    assert_eq!(
        (&route["verb"], &route["confidence"]),
        (&json!("MUTATE"), &json!("high"))
    );
    assert_eq!(
        [
            &target["file"],
            &target["anchor"],
            &target["start"],
            &target["end"]
        ],
        [
            &json!("shop/orders.py"),
            &json!("cancel_order"),
            &json!(1),
            &json!(2)
        ]
    );
    assert!(target["score"].as_f64().unwrap() > 0.5 && target["rationale"][0].is_string());
    assert_eq!(route["targets"].as_array().unwrap().len(), 1);
}

#[test]
fn nothing_after_the_revision_is_read() {
    let repo = shop();
    let at_first = || {
        repo.gate(&["route", "refund a shipped order", "--rev=first", "--json"])
            .stdout
    };
    repo.git(&["tag", "first"]);
    let before = at_first();
    repo.write(
        "shop/mail.py",
        "def refund(order):\n    return order.shipped\n",
    );
    repo.write(".gate.yaml", "lexicon: {glossary: {refund: cancel}}\n");
    assert_eq!(leader(&repo, &["refund"]), "refund");
    repo.commit("Refund a shipped order");
    assert_eq!(at_first(), before);
}

#[test]
fn a_files_past_subjects_count() {
    let repo = Repo::new(&[("a.py", MAIL), ("b.py", MAIL), ("c.py", MAIL)]);
    for (path, subject) in [
        ("b.py", "Retry bounced newsletters"),
        ("a.py", "Tidy"),
        ("c.py", "Tidy"),
    ] {
        repo.write(path, &format!("{MAIL}\n"));
        repo.commit(subject);
    }
    assert_eq!(
        repo.gate(&["route", "deliver bounced newsletters", "--json"])
            .json()["targets"][0]["file"],
        "b.py"
    );
}

#[test]
fn the_cache_never_changes_a_result() {
    let repo = shop();
    repo.edit("shop/mail.py", "append", "push");
    repo.commit("Ship mail in order");
    let route = || repo.gate(&["route", "ship the order", "--json"]).stdout;
    let cold = route();
    let folder = repo.path().join(".git/gate-cache");
    let files: Vec<_> = std::fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert_eq!((files.len(), route()), (2, cold.clone()));
    files
        .iter()
        .for_each(|file| std::fs::write(file, "damaged beyond repair").unwrap());
    std::thread::scope(|scope| {
        (0..8).for_each(|_| drop(scope.spawn(|| assert_eq!(route(), cold))))
    });
    std::fs::remove_dir_all(&folder).unwrap();
    std::fs::write(&folder, "not a folder").unwrap();
    assert_eq!(route(), cold);
    assert_eq!(repo.git(&["status", "--porcelain"]), "");
}

#[test]
fn a_commit_with_no_intent_does_not_route() {
    let repo = shop();
    repo.edit("shop/orders.py", "'shipped'", "'sent'");
    repo.git(&["add", "-A"]);
    assert_eq!(repo.gate(&["--anchor=ship_order"]).code, 0);
    assert_eq!(repo.gate(&["--anchor=cancel_order"]).code, 1);
    assert!(!repo.path().join(".git/gate-cache").exists());
    assert_eq!(repo.gate(&["--intent=Fix ship_order"]).code, 0);
    assert_eq!(repo.gate(&["--intent=Fix cancel_order"]).code, 1);
    assert_eq!(repo.gate(&["--intent=Be quicker"]).code, 4);
    assert_eq!(repo.gate(&["--intent= "]).code, 2);
}

#[test]
fn a_plain_folder_and_an_unborn_branch_can_be_routed() {
    let repo = Repo::folder();
    repo.write("orders.py", ORDERS);
    assert_eq!(leader(&repo, &["cancel an order"]), "cancel_order");
    repo.git(&["init", "-q"]);
    assert_eq!(leader(&repo, &["cancel an order"]), "cancel_order");
    let unknown = repo.gate(&["route", "cancel", "--rev=nowhere"]);
    assert!(
        unknown.code == 2 && unknown.stderr.contains("`nowhere` names no commit"),
        "{unknown:?}"
    );
}

#[test]
fn the_outline_lists_anchors_and_damage() {
    let repo = shop();
    repo.write(
        "shop/mail.py",
        &format!("# === ANCHOR: MAIL_START ===\n{MAIL}"),
    );
    let expected = "shop/mail.py\n  1-3         deliver\n  1           damaged: MAIL_START has no END marker\n\
        shop/orders.py\n  1-2         cancel_order\n  5-6         ship_order\n";
    assert_eq!(repo.gate(&["outline"]).stdout, expected);
    let from_inside = crate::common::Run::of(
        repo.command(crate::common::GATE)
            .current_dir(repo.path().join("shop"))
            .args(["outline", ".", "mail.py"]),
    );
    assert_eq!(from_inside.stdout, expected);
    assert_eq!(
        repo.gate(&["outline", "tests", "--json"]).json()["files"][0]["anchors"][0]["anchor"],
        "test_a"
    );
    assert_eq!(repo.gate(&["outline", "missing.py"]).code, 2);
}

#[test]
fn marking_is_idempotent_and_passes_the_gate() {
    let repo = shop();
    std::fs::write(
        repo.path().join("shop/old.py"),
        b"def caf\xe9():\r\n    pass\r\n",
    )
    .unwrap();
    repo.commit("Add a Latin-1 file");
    assert!(
        repo.gate(&["mark", "--dry-run"])
            .stdout
            .ends_with("would mark 3 files\n")
    );
    assert_eq!(repo.git(&["status", "--porcelain"]), "");
    assert!(repo.gate(&["mark"]).stdout.ends_with("marked 3 files\n"));
    let once = read(&repo, "shop/orders.py");
    assert!(
        read(&repo, "shop/old.py")
            .windows(9)
            .any(|bytes| bytes == b"caf\xe9():\r\n")
    );
    assert_eq!(
        (
            repo.gate(&["mark"]).stdout.as_str(),
            read(&repo, "shop/orders.py")
        ),
        ("marked 0 files\n", once)
    );
    let report = repo.gate(&["--base=HEAD", "--json"]).json();
    assert_eq!(
        (&report["verdict"], &report["steps"][0]["proof_class"]),
        (&json!("PASS"), &json!("EQ"))
    );
    assert_eq!(leader(&repo, &["cancel an order"]), "ORDERS_CANCEL_ORDER");
}

#[cfg(unix)]
#[test]
fn marking_keeps_modes_and_follows_no_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (repo, outside) = (shop(), Repo::folder());
    outside.write("other.py", MAIL);
    symlink(outside.path().join("other.py"), repo.path().join("link.py")).unwrap();
    let script = repo.path().join("shop/mail.py");
    std::fs::set_permissions(&script, std::fs::Permissions::from_mode(0o750)).unwrap();
    repo.gate(&["mark"]);
    assert_eq!(
        (
            script.metadata().unwrap().permissions().mode() & 0o777,
            read(&repo, "link.py")
        ),
        (0o750, MAIL.into())
    );
}
