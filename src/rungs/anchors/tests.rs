use crate::anchors::insert;
use crate::finding::Verdict::{self, Fail, Flagged, NotApplicable, NotRun, Pass, PendingReview};
use crate::ladder::trial::Trial;
use crate::syntax::Source;

const CART: &str = "import math

LIMIT = 10


class Cart:
    currency = 'EUR'

    def add_line(self, product, quantity):
        '''Adds it.'''
        self.lines.append((product, quantity))
        self.touch(product)

    def remove_line(self, product):
        self.lines = [line for line in self.lines if line[0] != product]

    def total(self):
        def price(line):
            return line[0].price * line[1]
        return sum(map(price, self.lines))


class Invoice:
    def total(self):
        return self.net + self.tax


def shipping_cost(weight):
    steps = math.ceil(weight / 500)
    return 390 + steps * 45
";

fn plain() -> Trial {
    Trial::new(&[
        ("shop/cart.py", CART),
        ("README.md", "Shop\n"),
        ("tests/test_cart.py", "def test_a():\n    assert 1 + a\n"),
    ])
}

fn marked_text() -> String {
    insert::marked(&Source::new("shop/cart.py", CART)).unwrap().0
}

fn marked() -> Trial {
    Trial::new(&[("shop/cart.py", &marked_text())])
}

#[track_caller]
fn edited(trial: Trial, edits: &[(&str, &str)]) -> Trial {
    edits.iter().fold(trial, |trial, (from, to)| trial.edit("shop/cart.py", from, to).unwrap())
}

/// The rung's verdict and the shapes of its findings.
fn judged(trial: Trial, trailers: &str) -> (Verdict, String) {
    let report = Trial { message: format!("Subject\n\n{trailers}\n"), ..trial }.judge().unwrap();
    let shapes: Vec<_> =
        report.steps.iter().filter(|step| step.check == "anchors").map(|step| step.finding.shape).collect();
    (report.verdict_for("anchors").unwrap(), shapes.join(" "))
}

#[track_caller]
fn expect(trial: Trial, trailers: &str, verdict: Verdict, shapes: &str) {
    assert_eq!(judged(trial, trailers), (verdict, shapes.to_owned()), "{trailers}");
}

const COST: (&str, &str) = ("390", "420");
const ADD: (&str, &str) = ("(product, quantity))", "(product, max(quantity, 1)))");
const REMOVE: (&str, &str) = ("!= product", "is not product");
const START: (&str, &str) = ("# === ANCHOR: CART_SHIPPING_COST_START ===\n", "");
const END: (&str, &str) = ("# === ANCHOR: CART_SHIPPING_COST_END ===\n", "");
const BODY: &str = "def shipping_cost(weight):\n    steps = math.ceil(weight / 500)\n    return 390 + steps * 45\n";

#[test]
fn with_no_claim_only_markers_are_checked() {
    expect(edited(plain(), &[COST]), "", NotApplicable, "n/a");
    expect(edited(marked(), &[COST]), "", Pass, "pass");
    expect(plain().write("shop/cart.py", &marked_text()), "", Pass, "pass");
    expect(edited(marked(), &[END]), "", Fail, "unpaired");
    expect(edited(marked(), &[START]), "", Fail, "unpaired");
    expect(plain().write("notes.py", "HELP = '# === ANCHOR: A_START ==='\n"), "", NotApplicable, "n/a");
}

#[test]
fn old_damage_is_not_the_changes_fault() {
    let damaged = || Trial::new(&[("shop/cart.py", &marked_text().replace(END.0, ""))]);
    expect(edited(damaged(), &[COST]), "", Pass, "pass");
    expect(edited(damaged(), &[START]), "", Pass, "pass");
    expect(damaged().write("shop/cart.py", &marked_text()), "", Pass, "pass");
}

#[test]
fn markers_may_not_leave_code_that_stays() {
    expect(edited(marked(), &[START, END]), "", Fail, "stripped");
    expect(edited(marked(), &[START, END, ("def shipping_cost", "def postage")]), "", Fail, "stripped");
    expect(edited(marked(), &[START, END, (BODY, "def shipping_cost(weight):\n    return 0\n")]), "", Fail, "stripped");
    expect(edited(marked(), &[START, END, (BODY, "")]).write("shop/post.py", BODY), "", Fail, "stripped");
    expect(
        edited(marked(), &[("# === ANCHOR: CART_START ===\n", ""), ("# === ANCHOR: CART_END ===\n", "")]),
        "",
        Fail,
        "stripped",
    );
}

#[test]
fn markers_may_go_with_their_code_or_take_a_new_name() {
    let moved = insert::marked(&Source::new("shop/post.py", BODY)).unwrap().0;
    expect(edited(marked(), &[START, END, (BODY, "")]), "", Pass, "pass");
    expect(edited(marked(), &[START, END, (BODY, "")]).write("shop/post.py", &moved), "", Pass, "pass");
    expect(edited(marked(), &[("CART_SHIPPING_COST", "CART_POSTAGE")]), "", Pass, "pass");
    expect(edited(marked(), &[("ANCHOR: CART_", "ANCHOR: BASKET_")]), "", Pass, "pass");
    let inlined = "        steps = math.ceil(weight / 500)\n        return 390 + steps * 45\n";
    expect(
        edited(marked(), &[START, END, (BODY, ""), ("        return self.net + self.tax\n", inlined)]),
        "",
        Pass,
        "pass",
    );
    expect(Trial { head: Default::default(), ..marked() }, "", Pass, "pass");
}

#[test]
fn an_anchor_has_several_spellings() {
    for name in ["shop/cart.py#Cart.add_line", "./shop\\cart.py#add_line", "add_line", "Cart::add_line()", "Cart.*"] {
        expect(edited(plain(), &[ADD]), &format!("Gate-Anchor: {name}"), Pass, "pass");
    }
    for name in ["CART_ADD_LINE", "shop/cart.py#cart_add_line", "CART.*"] {
        expect(edited(marked(), &[ADD]), &format!("Gate-Anchor: {name}"), Pass, "pass");
    }
    expect(edited(plain(), &[ADD, COST]), "Gate-Anchor: add_line, shipping_cost", Pass, "pass");
}

#[test]
fn a_declared_anchor_must_exist_be_unique_and_be_edited() {
    let tax = || edited(plain(), &[("self.tax", "self.vat")]);
    expect(tax(), "Gate-Anchor: shop/cart.py#Invoice.total", Pass, "pass");
    expect(tax(), "Gate-Anchor: shop/cart.py#total", Fail, "ambiguous");
    expect(tax(), "Gate-Anchor: Invoice.total\nGate-Anchor: add_line", Fail, "untouched");
    expect(tax(), "Gate-Anchor: Invoice.total, shop/other.py#total", Fail, "unknown");
    expect(plain().write("README.md", "Other\n"), "Gate-Anchor: shipping_cost", Fail, "untouched");
    expect(edited(plain(), &[("500)\n", "500)\n\n")]), "Gate-Anchor: shipping_cost", Fail, "untouched");
    expect(edited(plain(), &[("500)\n", "500)\n    # Later.\n")]), "Gate-Anchor: shipping_cost", Flagged, "no-code");
}

#[test]
fn an_edit_belongs_to_its_innermost_anchor() {
    expect(edited(plain(), &[ADD]), "Gate-Anchor: Cart", Fail, "untouched stray");
    expect(edited(plain(), &[("EUR", "USD")]), "Gate-Anchor: Cart", Pass, "pass");
    expect(
        edited(plain(), &[("'EUR'\n", "'EUR'\n\n    def size(self):\n        return 1\n")]),
        "Gate-Anchor: Cart",
        Pass,
        "pass",
    );
    for name in ["Cart.total", "price"] {
        expect(edited(plain(), &[("line[1]\n", "abs(line[1])\n")]), &format!("Gate-Anchor: {name}"), Pass, "pass");
    }
}

#[test]
fn a_declared_anchor_may_be_added_renamed_or_deleted() {
    expect(
        edited(plain(), &[("LIMIT = 10\n", "LIMIT = 10\n\n\ndef empty():\n    return Cart()\n")]),
        "Gate-Anchor: empty",
        Pass,
        "pass",
    );
    expect(edited(plain(), &[("def shipping_cost", "def postage")]), "Gate-Anchor: shipping_cost", Pass, "pass");
    expect(edited(plain(), &[(BODY, "")]), "Gate-Anchor: shipping_cost", Pass, "pass");
}

#[test]
fn only_imports_tests_and_documents_may_change_beside_it() {
    let beside = |trial| judged(edited(trial, &[COST]), "Gate-Anchor: shipping_cost").0;
    assert_eq!(
        beside(edited(plain(), &[("import math", "import math\nimport os  # paths"), ("Adds it.", "Adds one.")])),
        Pass
    );
    assert_eq!(beside(plain().write("README.md", "x").write("tests/test_b.py", "B = 1")), Pass);
    for edit in [
        ("import math", "import math; math.pi = 3"),
        ("LIMIT = 10", "LIMIT = 11"),
        ("LIMIT = 10", "LIMIT = 10\ndef helper(): pass"),
        REMOVE,
    ] {
        assert_eq!(beside(edited(plain(), &[edit])), Fail, "{edit:?}");
    }
    for (path, text) in [("config.json", "{}"), ("logo.png", "\0\0"), ("shop/empty.py", "")] {
        assert_eq!(beside(plain().write(path, text)), Fail, "{path}");
    }
}

#[test]
fn inline_tests_are_footprint() {
    let trial = Trial::new(&[(
        "a.rs",
        "fn a() -> u8 { 1 }\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn b() { assert_eq!(a(), 1); }\n}\n",
    )]);
    expect(trial.edit("a.rs", "1", "2").unwrap(), "Gate-Anchor: a.rs#a", Pass, "pass");
}

#[test]
fn moving_a_marker_over_other_code_is_an_edit_there() {
    let text = "# === ANCHOR: A_START ===\na = 1\n# === ANCHOR: A_END ===\nb = 1\n";
    let widened = "# === ANCHOR: A_START ===\na = 2\nb = 1\nb += 1\n# === ANCHOR: A_END ===\n";
    expect(Trial::new(&[("m.py", text)]).write("m.py", widened), "Gate-Anchor: A", Fail, "stray");
}

#[test]
fn an_intent_is_met_by_an_expected_anchor() {
    let intent = "Gate-Intent: Raise the shipping cost by weight";
    expect(edited(plain(), &[COST]), intent, Pass, "pass");
    expect(edited(plain(), &[COST, ADD]), intent, Flagged, "also-elsewhere");
    expect(edited(plain(), &[ADD]), "Gate-Intent: Round the steps of shipping_cost down", Fail, "elsewhere");
    expect(edited(plain(), &[ADD]), "Gate-Intent: Make it nicer", PendingReview, "unrouted");
    assert!(judged(edited(plain(), &[ADD, ("500)\n", "500)\n    # Done.\n")]), intent).0 > Flagged);
}

#[test]
fn a_sibling_with_another_verb_is_never_expected() {
    for (request, right, wrong) in
        [("Removing a line should compare by identity", REMOVE, ADD), ("Add a check when removing a line", REMOVE, ADD)]
    {
        let intent = format!("Gate-Intent: {request}");
        for trial in [plain, marked] {
            assert_eq!(judged(edited(trial(), &[right]), &intent).0, Pass, "{request}");
            assert!(judged(edited(trial(), &[wrong]), &intent).0 > Flagged, "{request}");
        }
    }
}

#[test]
fn a_new_anchor_meets_only_a_request_to_create() {
    let added = || edited(plain(), &[("LIMIT = 10\n", "LIMIT = 10\n\n\ndef express(weight):\n    return 900\n")]);
    assert_eq!(judged(added(), "Gate-Intent: Add an express shipping cost").0, Pass);
    assert!(judged(added(), "Gate-Intent: Fix the shipping cost").0 > Flagged);
}

#[test]
fn tests_alone_meet_only_a_request_about_tests() {
    let tested = || plain().write("tests/test_cost.py", "def test_cost():\n    assert shipping_cost(1) == 435\n");
    expect(tested(), "Gate-Intent: Add a test of shipping_cost", Flagged, "footprint");
    assert!(judged(tested(), "Gate-Intent: Fix shipping_cost").0 > Flagged);
}

#[test]
fn an_intent_is_routed_on_base() {
    let meta = ".vibelign/anchor_meta.json";
    let relabelled =
        edited(marked(), &[ADD]).write(meta, r#"{"CART_ADD_LINE": {"intent": "Raise the shipping cost"}}"#);
    assert!(judged(relabelled, "Gate-Intent: Raise the shipping cost").0 > Flagged);
    let broken = Trial::new(&[("shop/cart.py", &marked_text()), (meta, "{")]);
    expect(edited(broken, &[COST]), "Gate-Intent: Raise the shipping cost", NotRun, "metadata");
}

#[test]
fn a_row_states_anchors_and_an_intent_too() {
    let with_row = |field: &str| {
        let ledger = format!(
            "- id: A1\n  oracle: README.md \"Shop\"\n  detector_re: '390'\n  evidence: [shop/cart.py:30]\n  {field}\n"
        );
        judged(Trial { ledger: Some(ledger), ..edited(plain(), &[COST]) }, "").0
    };
    assert_eq!(with_row("anchors: [shop/cart.py#shipping_cost]"), Pass);
    assert_eq!(with_row("anchors: [add_line]"), Fail);
    assert_eq!(with_row("intent: Raise the shipping cost"), Pass);
}

#[test]
fn a_name_that_stays_does_not_hide_stripped_markers() {
    let emptied = edited(marked(), &[END, (START.0, &format!("{}{}", START.0, END.0))]);
    expect(emptied, "", Fail, "stripped");
    let reused = edited(marked(), &[START, END]).write("shop/other.py", &format!("{}a = 1\n{}", START.0, END.0));
    expect(reused, "", Fail, "stripped");
    let rule =
        "/* === ANCHOR: BUTTON_START === */\n.button { color: red; margin: 0; }\n/* === ANCHOR: BUTTON_END === */\n";
    expect(
        Trial::new(&[("a.css", rule)]).write("a.css", ".button { color: blue; margin: 0; }\n"),
        "",
        Fail,
        "stripped",
    );
    expect(Trial::new(&[("a.css", rule)]).write("a.css", ".link { padding: 0; }\n"), "", Pass, "pass");
}

#[test]
fn a_new_function_needs_no_markers_to_meet_a_request_to_create() {
    let added = edited(marked(), &[("LIMIT = 10\n", "LIMIT = 10\n\n\ndef express(weight):\n    return 900\n")]);
    assert_eq!(judged(added, "Gate-Intent: Support an express shipping cost").0, Pass);
}

#[test]
fn a_helper_that_is_to_be_called_is_not_the_only_place() {
    assert_eq!(judged(edited(plain(), &[REMOVE]), "Gate-Intent: Call shipping_cost when a line is removed").0, Pass);
}

#[test]
fn a_word_of_the_product_does_not_ask_for_documents() {
    let blog = Trial::new(&[("a.py", "def delete_comment(id):\n    pass\n")]).write("README.md", "Blog\n");
    assert!(judged(blog, "Gate-Intent: Deleting a comment should be logged").0 > Flagged);
}
