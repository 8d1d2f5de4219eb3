//! Honest changes that look like losses, each beside the loss that it resembles.

use super::{check, found};
use crate::ladder::trial::Trial;

#[test]
fn a_row_may_join_another_loop_when_the_source_changes() {
    let each = |kinds: &str, claim: &str| format!("    for kind in [{kinds}]:\n        assert {claim}\n");
    let (tracked, untracked) = ("ship(kind).code == 'T1'", "'not tracked' in label(kind)");
    let old = format!("def test_tracking():\n{}{}", each("'box', 'crate'", tracked), each("'letter'", untracked));
    let judged = |kinds: &str, source: &str| {
        let trial = Trial::new(&[("post.py", "TRACKED = 2\n"), ("test_post.py", &old)]).write("post.py", source);
        found(&trial.write("test_post.py", &format!("def test_tracking():\n{}", each(kinds, tracked))))
    };
    assert_eq!(judged("'box', 'crate', 'letter'", "TRACKED = 3\n"), "rewritten");
    assert_eq!(judged("'box', 'crate', 'letter'", "TRACKED = 2\n"), "assertion-lost");
    assert_eq!(judged("'box', 'crate'", "TRACKED = 3\n"), "assertion-lost");
}

#[test]
fn a_group_may_be_written_anew() {
    const KEPT: &str = "it('rounds', () => { expect(round(1.5)).toBe(2); });";
    const LOST: &str = "it('hooks in', () => { expect(quote(cart(), { hook: half })).toBe(6); });";
    const FRESH: &str = "it('a', () => { expect(quote(cart(), { coupon: 'TEN', on: day('mon') }).net).toBe(9); });
        it('b', () => { expect(quote(cart(), { coupon: 'OLD', on: day('sun') }).error).toBe('expired'); });";
    let group = |name: &str, tests: &str| format!("describe('{name}', () => {{\n{tests}\n}});");
    let old = group("hooks", &format!("{KEPT}\n{LOST}"));
    check(
        "a.test.js",
        "@@\n",
        &[
            (&old, &group("coupons", &format!("{KEPT}\n{FRESH}")), "rewritten"),
            (&old, &group("coupons", KEPT), "test-removed"),
            (
                &old,
                &group("coupons", &format!("{KEPT}\n{}", FRESH.replace("quote(cart()", "ship(box()"))),
                "test-removed",
            ),
            (&old, &group("hooks", &format!("{KEPT}\n{FRESH}")), "test-removed"),
        ],
    );
}

#[test]
fn a_new_test_may_take_over_a_topic_through_a_new_helper() {
    let others: String = ["a", "b", "c", "d"].map(|n| format!("def test_{n}():\n    assert {n}() == 1\n\n")).concat();
    const OLD: &str = "def test_barcodes():\n    assert scan(ean(13), upc(12), isbn(10)) == 'valid'";
    const HELPER: &str = "def every_kind():\n    return [ean(13), upc(12), isbn(10), qr(40)]\n\n";
    const NEW: &str = "def test_no_printed_barcodes_are_ever_smudged():\n    assert smudged(every_kind()) == []";
    check(
        "test_a.py",
        &format!("{others}@@\n"),
        &[
            (OLD, &format!("{HELPER}{NEW}"), "rewritten"),
            (&format!("{HELPER}{OLD}"), &format!("{HELPER}{NEW}"), "test-removed"),
        ],
    );
}

#[test]
fn a_test_may_go_with_what_its_helper_names() {
    const MENU: &str = "export function listDishes(day) { return [day]; }\n";
    const PRICE: &str = "export function price() { return 4; }\n";
    const LOST: &str = "const served = (day) => listDishes(day).length;
        it('has one', () => { expect(served('mon')).toBe(1); });\n";
    const KEPT: &str = "it('costs', () => { expect(price()).toBe(4); });\n";
    let trial = Trial::new(&[("menu.js", &format!("{MENU}{PRICE}")), ("menu.test.js", &format!("{LOST}{KEPT}"))]);
    let trial = trial.write("menu.test.js", KEPT);
    assert_eq!(found(&trial.clone().write("menu.js", PRICE)), "with-its-code");
    assert_eq!(found(&trial.write("menu.js", &format!("{MENU}{}", PRICE.replace('4', "2 + 2")))), "test-removed");
}

#[test]
fn a_helper_may_give_way_to_another_when_its_subject_goes() {
    const OLD: &str = "const dishes = (day) => listDishes(day);\n
        it('serves', () => {\nconst found = dishes('mon');\nexpect(found.filter(isHot)).toHaveLength(1);\n});\n";
    const NEW: &str = "const menu = (day) => ({ day });\n
        it('serves', () => {\nconst found = menu('mon');\nexpect(price('soup', found)).toBe(4);\n});\n";
    let trial = Trial::new(&[("menu.js", "export function listDishes() {}\n"), ("menu.test.js", OLD)]);
    assert_eq!(found(&trial.write("menu.test.js", NEW).write("menu.js", "")), "with-its-code");
}

#[test]
fn a_rename_row_may_respell_inline_rust_tests() {
    const CODE: &str = "pub fn fee(kg: u8) -> u8 { kg * 4 }

#[cfg(test)]
mod tests {
    use super::fee;

    fn is_cheap(kg: u8) { assert!(fee(kg) < 9); }

    #[test]
    fn fee_grows() {
        let small = fee(1);
        assert_eq!(small, 4);
        assert_eq!(fee(3), 12, \"the fee is wrong\");
        for kg in [fee(0), 2] { is_cheap(kg); }
    }

    #[test]
    #[should_panic]
    fn overflows() { fee(99); }
}
";
    const LEDGER: &str = "- id: A1
  al_class: AL-17
  closure_verb: rename
  scope: [src/post.rs]
  evidence:
    - src/post.rs:1
  oracle: 'rules.md:1 \"Say postage.\"'
  detector_re: '\\bfee\\('
  rename: fee->postage
";
    let renamed = CODE.replace("fee(", "postage(").replace("::fee", "::postage");
    let judged = |head: &str| {
        let trial = Trial::new(&[("src/post.rs", CODE), ("rules.md", "Say postage.\n")]).write("src/post.rs", head);
        found(&Trial { ledger: Some(LEDGER.to_owned()), ..trial })
    };
    assert_eq!(judged(&renamed), "pass");
    assert_eq!(judged(&renamed.replace("the fee is", "the postage is")), "pass");
    assert_eq!(judged(&renamed.replace("assert_eq!(small, 4);", "")), "assertion-lost");
}
