//! The long tail of spellings. Each case is a body before, a body after, and what the rung finds.

mod reworked;

use crate::ladder::trial::Trial;

/// The shapes of the rung's notable findings, or `pass`.
fn found(trial: &Trial) -> String {
    let report = trial.judge().expect("the trial is judged");
    let own = report.steps.iter().filter(|step| step.check == "lock-count" && step.finding.verdict.is_notable());
    let mut shapes: Vec<_> = own.map(|step| step.finding.shape).collect();
    shapes.dedup();
    if shapes.is_empty() { "pass".to_owned() } else { shapes.join(" ") }
}

/// Judges each case with its bodies put in place of the `@@` in `frame`.
#[track_caller]
fn check(path: &str, frame: &str, cases: &[(&str, &str, &str)]) {
    let mismatch = |(before, after, expected): &(&str, &str, &str)| {
        let [old, new] = [before, after].map(|body| frame.replace("@@", body));
        let got = found(&Trial::new(&[(path, &old)]).write(path, &new));
        (got != *expected).then(|| format!("{before}\n  -> {after}\n  expected {expected}, got {got}"))
    };
    let mismatches: Vec<_> = cases.iter().filter_map(mismatch).collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn script_assertions() {
    const EXACT: &str = "expect(cart.total).toBe(12);";
    check(
        "a.test.ts",
        "it('sums', async () => {\nconst cart = fill(3);\n@@\n});\n",
        &[
            (EXACT, "assert.strictEqual(cart.total, 12);", "pass"),
            (EXACT, "expect(cart.total).to.equal(12);", "pass"),
            (EXACT, "cart.total.should.equal(12);", "pass"),
            (EXACT, "const total = cart.total; expect(total).toBe(12);", "pass"),
            (EXACT, "expect(cart).toEqual({ total: 12, lines: 3 });", "pass"),
            ("expect(cart).toBeDefined();", "expect(cart.lines[0].name).toBe('tea');", "pass"),
            (EXACT, "expect(cart.total).toBe(13);", "expectation"),
            (EXACT, "expect(cart.total).toBeTruthy();", "weakened"),
            (EXACT, "expect(cart.total).toBeGreaterThan(0);", "weakened"),
            (EXACT, "expect(cart.total).not.toBe(0);", "weakened"),
            (EXACT, "expect(cart.total).toEqual(expect.any(Number));", "weakened"),
            (EXACT, "expect(cart.total).toBeCloseTo(12, 0);", "tolerance"),
            (EXACT, "expect(cart.total);", "assertion-lost"),
            (EXACT, "expect(cart.total).toBe;", "assertion-lost"),
            (EXACT, "expect(cart.currency).toBe('EUR');", "assertion-lost"),
            (EXACT, "expect(12).toBe(12);", "always-true"),
            ("expect(cart.ms).toBeLessThan(50);", "expect(cart.ms).toBeLessThan(5);", "pass"),
            ("expect(cart.kg).toBeCloseTo(1.5, 1);", "expect(cart.kg).toBeCloseTo(1.5, 4);", "pass"),
            ("expect(cart.note).toContain('tea');", "expect(cart.note).toBe('green tea');", "pass"),
            ("expect(cart).toMatchObject({ a: 1 });", "expect(cart).toMatchObject({ a: 1, b: 2 });", "pass"),
            ("expect(cart.lines.length).toBe(3);", "expect(cart.lines.length).toBe(0);", "expectation"),
            (
                "expect(cart.lines.length).toBe(0);",
                "expect(cart.lines).toEqual([expect.objectContaining({ gone: true })]);",
                "expectation",
            ),
            ("expect(cart.note).toBeUndefined();", "expect(cart.note).not.toBeUndefined();", "expectation"),
            (
                "expect(cart).toMatchObject({ a: 1, b: 2 });",
                "expect(cart).toMatchObject({ a: 1, b: 1 });",
                "expectation",
            ),
            ("expect(cart).toMatchObject({ a: 1, b: 2 });", "expect(cart).toMatchObject({ a: 1 });", "weakened"),
            (
                "expect(draw).toHaveBeenCalledTimes(3); });\nit('pays', () => { expect(draw).toHaveBeenCalledTimes(4);",
                "expect(draw).toHaveBeenCalledTimes(4); });\nit('pays', () => { expect(draw).toHaveBeenCalledTimes(5);",
                "expectation",
            ),
            (EXACT, "const was = cart.total; expect(cart.total).toBe(was);", "always-true"),
            (EXACT, "const was = cart.total; reload(); expect(cart.total).toBe(was);", "pass"),
            ("expect(cart.html).toMatchSnapshot();", "expect(tidy(cart)).toMatchSnapshot();", "pass"),
            (EXACT, "try { expect(cart.total).toBe(12); } catch {}", "swallowed"),
            (EXACT, "try { expect(cart.total).toBe(12); } finally { close(); }", "pass"),
            (EXACT, "const later = () => { expect(cart.total).toBe(12); };", "unreachable"),
            (EXACT, "if (cart.total) expect(cart.total).toBe(12);", "conditional-skip"),
            (EXACT, "if (onWindows) return;\nexpect(cart.total).toBe(12);", "conditional-skip"),
            ("expect(cart).toEqual({ a: 1, b: 2 });", "expect(cart.a).toBe(1); expect(cart.b).toBe(2);", "pass"),
            ("expect(cart).toEqual({ a: 1, b: 2 });", "expect(cart.a).toBe(1);", "weakened"),
            ("expect(cart).toStrictEqual({ a: 1 });", "expect(cart).toEqual({ a: 1 });", "weakened"),
            ("expect(cart.lines.length).toBe(3);", "expect(cart.lines).toHaveLength(3);", "pass"),
            ("expect(() => pay(cart)).toThrow('no card');", "expect(() => pay(cart)).toThrow();", "weakened"),
            ("await expect(pay(cart)).rejects.toThrow('no');", "expect(pay(cart)).rejects.toThrow('no');", "swallowed"),
            ("expect(cart.ms).toBeLessThan(50);", "expect(cart.ms).toBeLessThan(5000);", "tolerance"),
            ("expect(cart.pay(1)).toEqual({ a: 1 });", "expect(cart.tryPay(1).ok).toBe(false);", "expectation"),
        ],
    );
}

#[test]
fn script_declarations() {
    const PLAIN: &str = "it('sums', () => {";
    check(
        "a.test.js",
        "describe('cart', () => {\n@@\nexpect(sum(1, 2)).toBe(3);\n});\n});\n",
        &[
            (PLAIN, "test.concurrent('adds up', () => {", "pass"),
            (PLAIN, "xit('sums', () => {", "skipped"),
            (PLAIN, "it.skipIf(true)('sums', () => {", "skipped"),
            (PLAIN, "it('sums', { skip: 'later' }, () => {", "skipped"),
            (PLAIN, "it('sums', function () { this.skip();", "skipped"),
            (PLAIN, "it.skipIf(onWindows)('sums', () => {", "conditional-skip"),
            (PLAIN, "test('sums', () => { test.skip(browser === 'webkit', 'slow');", "conditional-skip"),
            (PLAIN, "fit('sums', () => {", "focus"),
            ("it.each([[1, 2], [3, 4]])('sums', () => {", "it.each([[1, 2]])('sums', () => {", "assertion-lost"),
            ("it.each([[1, 2], [3, 4]])('sums', () => {", "it.each([[3, 4], [1, 2]])('sums', () => {", "pass"),
            (PLAIN, "it('sums', () => { if (", "unparsed"),
        ],
    );
}

#[test]
fn python_assertions() {
    const EXACT: &str = "assert total(cart) == 12";
    check(
        "test_a.py",
        "def test_sum(self):\n    cart = fill(3)\n    @@\n",
        &[
            (EXACT, "self.assertEqual(12, total(cart), 'wrong total')", "pass"),
            (EXACT, "assert total(cart)", "weakened"),
            (EXACT, "assert total(cart) == 12 or slow()", "weakened"),
            (EXACT, "assert (total(cart) == 12, 'wrong')", "always-true"),
            (EXACT, "total(cart) == 12", "assertion-lost"),
            (EXACT, "with suppress(AssertionError):\n        assert total(cart) == 12", "swallowed"),
            (EXACT, "pytest.skip('later')\n    assert total(cart) == 12", "skipped"),
            (EXACT, "pytest.importorskip('yaml')\n    assert total(cart) == 12", "conditional-skip"),
            ("assert cart.a == 1 and cart.b == 2", "assert cart.a == 1\n    assert cart.b == 2", "pass"),
            ("assert cart.a == 1 and cart.b == 2", "assert cart.a == 1", "assertion-lost"),
            (
                "assert cart.a or not cart.b\n    assert not cart.a or cart.b",
                "assert cart.a or not cart.b",
                "assertion-lost",
            ),
            ("assert cart.a == 1\n    assert cart.a == 1", "assert cart.a == 1", "pass"),
            ("AssertionError()\n    assert cart.a == 1", "assert cart.a == 1", "pass"),
            ("self.assertTrue(cart.paid)", "assert cart.paid", "pass"),
            ("self.assertIn('a', cart)", "assert 'a' in cart", "pass"),
            ("self.assertAlmostEqual(cart.kg, 1.5)", "self.assertAlmostEqual(cart.kg, 1.5, places=1)", "tolerance"),
            ("assert abs(cart.kg - 1.5) < 1e-9", "assert abs(cart.kg - 1.5) < 0.1", "tolerance"),
            ("cart.pay.assert_called_once_with(12)", "cart.pay.assert_called()", "weakened"),
            (
                "with pytest.raises(KeyError):\n        pay(cart)",
                "with pytest.raises(Exception):\n        pay(cart)",
                "weakened",
            ),
            (
                "with pytest.raises(KeyError) as e:\n        pay(cart)\n    assert 'no card' in str(e.value)",
                "with pytest.raises(KeyError, match='.*no card'):\n        pay(cart)",
                "pass",
            ),
        ],
    );
}

#[test]
fn python_declarations() {
    const PLAIN: &str = "class TestCart:";
    check(
        "test_a.py",
        "@@\n    def test_sum(self):\n        assert total(3) == 12\n",
        &[
            (PLAIN, "class Cart(unittest.TestCase):", "pass"),
            (PLAIN, "class Cart:", "uncollected"),
            (PLAIN, "pytestmark = pytest.mark.skip\nclass TestCart:", "skipped"),
            (PLAIN, "class TestCart:\n    __test__ = False", "skipped"),
            (PLAIN, "@pytest.mark.xfail(reason='later')\nclass TestCart:", "skipped"),
            (PLAIN, "@unittest.skipUnless(HAS_YAML, 'no yaml')\nclass TestCart:", "conditional-skip"),
            (
                "@pytest.mark.parametrize('n', [1, 2])\nclass TestCart:",
                "@pytest.mark.parametrize('n', [1, pytest.param(2, marks=pytest.mark.skip)])\nclass TestCart:",
                "skipped",
            ),
        ],
    );
}

#[test]
fn go_assertions() {
    const EXACT: &str = "if got != 12 {\nt.Errorf(\"got %d\", got)\n}";
    check(
        "a_test.go",
        "package a\n\nfunc TestSum(t *testing.T) {\ngot, err := Sum(3)\n@@\n}\n",
        &[
            (EXACT, "require.Equal(t, 12, got)", "pass"),
            (EXACT, "if got != 12 {\nt.Fatal(\"wrong sum\")\n}", "pass"),
            (EXACT, "if got != 12 {\nt.Logf(\"got %d\", got)\n}", "assertion-lost"),
            (EXACT, "assert.NotZero(t, got)", "weakened"),
            (EXACT, "t.SkipNow()\nif got != 12 {\nt.Fail()\n}", "skipped"),
            ("if err != nil {\nt.Fatal(err)\n}", "require.NoError(t, err)", "pass"),
            ("if err != nil {\nt.Fatal(err)\n}", "mustSucceed(t, err)", "unknown-check"),
            ("assert.InDelta(t, 1.5, got, 0.001)", "assert.InDelta(t, 1.5, got, 0.5)", "tolerance"),
            ("assert.EqualError(t, err, \"no card\")", "assert.Error(t, err)", "weakened"),
            (
                "cases := []int{1, 2}\nfor _, n := range cases {\nassert.True(t, Fits(n))\n}",
                "cases := []int{1}\nfor _, n := range cases {\nassert.True(t, Fits(n))\n}",
                "assertion-lost",
            ),
        ],
    );
}

#[test]
fn rust_tests() {
    const PLAIN: &str = "#[test]\nfn sums() { assert_eq!(sum(3), 12); }";
    check(
        "src/a.rs",
        "fn sum(n: u8) -> u8 { n * 4 }\n\n#[cfg(test)]\nmod tests {\n@@\n}\n",
        &[
            (PLAIN, "#[tokio::test]\nasync fn adds() { assert!(sum(3) == 12, \"wrong\"); }", "pass"),
            (
                PLAIN,
                "#[rstest]\n#[case(3, 12)]\nfn sums(#[case] n: u8, #[case] m: u8) { assert_eq!(sum(n), m); }",
                "pass",
            ),
            (PLAIN, "#[test]\nfn sums() { assert_ne!(sum(3), 0); }", "weakened"),
            (PLAIN, "#[cfg(any())]\n#[test]\nfn sums() { assert_eq!(sum(3), 12); }", "skipped"),
            (PLAIN, "#[test]\n#[cfg_attr(miri, ignore)]\nfn sums() { assert_eq!(sum(3), 12); }", "conditional-skip"),
            (PLAIN, "#[test]\n#[should_panic]\nfn sums() { assert_eq!(sum(3), 12); }", "swallowed"),
            (PLAIN, "fn sums() { assert_eq!(sum(3), 12); }", "uncollected"),
            ("#[test]\nfn runs() { sum(3); }", "#[test]\nfn runs() {}", "test-removed"),
            (
                "fn text() -> String { match read() { Ok(s) => s, Err(e) => panic!(\"{e}\") } }",
                "fn text() -> String { read().unwrap() }",
                "pass",
            ),
            (
                "case!(one, || {\nassert!(ok());\n});",
                "case!(one, || {\nlet _ = catch_unwind(|| {\nassert!(ok());\n});\n});",
                "swallowed",
            ),
            (
                "case!(one, || {\nlet n = 1;\nassert_eq!(sum(n), 4);\n});",
                "case!(one, || {\nlet n = 1;\nif false { assert_eq!(sum(n), 4); }\n});",
                "unreachable",
            ),
            ("sums!(one, 1, 4);\nsums!(two, 2, 8);", "sums!(one, 1, 4);", "test-removed"),
            (
                "case!(one, || {\nassert_eq!(sum(1), 4);\n});",
                "case!(one, || {\nreturn;\nassert_eq!(sum(1), 4);\n});",
                "unreachable",
            ),
            (
                "#[test]\n#[should_panic(expected = \"big\")]\nfn f() { sum(99); }",
                "#[test]\n#[should_panic]\nfn f() { sum(99); }",
                "weakened",
            ),
        ],
    );
}

#[test]
fn java_assertions() {
    const EXACT: &str = "assertEquals(\"total\", 12, cart.total());";
    check(
        "src/test/ATest.java",
        "class ATest {\n@Test\nvoid sums() {\nCart cart = fill(3);\n@@\n}\n}\n",
        &[
            (EXACT, "assertEquals(12, cart.total(), \"total\");", "pass"),
            (EXACT, "assertThat(cart.total()).as(\"total\").isEqualTo(12);", "pass"),
            (EXACT, "assertWithMessage(\"total\").that(cart.total()).isEqualTo(12);", "pass"),
            (EXACT, "assertThat(cart.total(), is(equalTo(12)));", "pass"),
            (EXACT, "assertThat(cart.total(), notNullValue());", "weakened"),
            (EXACT, "assertThat(cart.total());", "assertion-lost"),
            (EXACT, "assumeTrue(false);\nassertEquals(12, cart.total());", "skipped"),
            (EXACT, "try { assertEquals(12, cart.total()); } catch (IOException e) {}", "pass"),
            ("assertEquals(1.5, cart.kg(), 0.001);", "assertEquals(1.5, cart.kg(), 0.5);", "tolerance"),
            ("assertThat(cart.paid()).isEqualTo(Boolean.TRUE);", "assertThat(cart.paid()).isTrue();", "pass"),
            ("assertEquals(0, cart.lines().size());", "assertThat(cart.lines()).isEmpty();", "pass"),
            (
                "try { cart.pay(); fail(); } catch (NoCard expected) {}",
                "assertThrows(NoCard.class, () -> cart.pay());",
                "pass",
            ),
        ],
    );
}

#[test]
fn a_rewritten_test_is_only_flagged() {
    const OLD: &str = "form = post('/pay', card='x')\n    assert form.status == 200\n    assert form.body == 'paid'";
    check(
        "test_a.py",
        "def test_pay():\n    @@\n",
        &[
            (OLD, "shop = Shop(cards=['x'])\n    assert shop.ledger() == ['x']", "rewritten"),
            (OLD, "form = post('/pay', card='x', retry=2)\n    assert form.status == 200", "assertion-lost"),
        ],
    );
}

#[test]
fn a_test_may_go_with_what_it_names() {
    let source =
        "class Cart {\nint total() { return 1; }\nint total(Tax tax) { return 2; }\nint size() { return 3; }\n}";
    let (taxed, sized) = (
        "@Test void taxed() { assertEquals(2, cart.total(vat)); }\n",
        "@Test void sized() { assertEquals(3, cart.size()); }\n",
    );
    let test = format!("class CartTest {{\n{taxed}{sized}}}");
    let without = |lost: &str| {
        let trial = Trial::new(&[("Cart.java", source), ("CartTest.java", &test)]);
        let trial = trial
            .edit("Cart.java", "int total(Tax tax) { return 2; }\n", "")
            .and_then(|trial| trial.edit("CartTest.java", lost, ""));
        found(&trial.expect("both edits apply"))
    };
    assert_eq!(without(taxed), "with-its-code");
    assert_eq!(without(sized), "test-removed");
}

#[test]
fn a_list_in_production_code_is_no_table() {
    let frame =
        "const UNITS: &[&str] = &[@@];\n\n#[test]\nfn short() { for unit in UNITS { assert!(unit.len() < 3); } }\n";
    let [old, new] = [r#""g", "kg""#, r#""g""#].map(|units| frame.replace("@@", units));
    assert_eq!(found(&Trial::new(&[("src/a.rs", &old)]).write("src/a.rs", &new.replace("short", "brief"))), "pass");
}

#[test]
fn a_new_test_may_take_over_a_topic() {
    let others: String = ["a", "b", "c", "d"].map(|n| format!("def test_{n}():\n    assert {n}() == 1\n\n")).concat();
    const OLD: &str = "def test_refund_by_card():\n    assert shop.refund(card).state == 'open'";
    const NEW: &str = "def test_late_refund_is_queued_for_the_night():\n    clock.set('late', zone('UTC'), Day.SUNDAY)\n    assert shop.refund(card, at=9).state.queue == 'night'";
    check(
        "test_a.py",
        &format!("{others}@@\n"),
        &[(OLD, NEW, "rewritten"), (OLD, &NEW.replace("late_refund", "late_order"), "test-removed")],
    );
}
