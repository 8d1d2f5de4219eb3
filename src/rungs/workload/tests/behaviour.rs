use super::{FARE, TEST, Work, work};

/// A restructure in which one test file changes from `old` to `new`.
fn retested(path: &str, old: &str, new: &str) -> Work {
    work("wp.behavior-preserving-restructure", &[FARE, (path, old)]).edit(FARE.0, "age", "years").write(path, new)
}

#[test]
fn an_expected_value_is_found_wherever_it_is_written() {
    let files = [
        ("tests/test_a.py", "WANT = 320\n\ndef test_a():\n    assert fare(40) == WANT\n"),
        ("tests/test_a.py", "def test_a():\n    want = {'cents': 320}\n    assert fare(40) == want\n"),
        (
            "tests/test_a.py",
            "@pytest.mark.parametrize('age,want', [(7, 150), (40, 320)])\ndef test_a(age, want):\n    assert fare(age) == want\n",
        ),
        ("tests/test_a.py", "def test_a():\n    with pytest.raises(ValueError, match='over 320'):\n        fare(-1)\n"),
        ("tests/test_a.py", "def test_a():\n    assert fare(40) == pytest.approx(320)\n"),
        (
            "tests/test_a.py",
            "def check(age, want):\n    assert fare(age) == want\n\ndef test_a():\n    check(40, 320)\n",
        ),
        ("a.test.ts", "it('a', () => { expect(fare(40)).toEqual({ cents: 320 }); });\n"),
        ("a.test.ts", "it('a', () => { expect(fare(40)).toMatchInlineSnapshot(`320`); });\n"),
        ("a.test.ts", "it('a', () => { pay(40); expect(till).toHaveBeenCalledWith(320); });\n"),
        ("a.test.ts", "it.each([[7, 150], [40, 320]])('a', (age, want) => { expect(fare(age)).toBe(want); });\n"),
        (
            "a_test.go",
            "package a\nfunc TestA(t *testing.T) {\n\tif got := Fare(40); got != 320 {\n\t\tt.Fatal(got)\n\t}\n}\n",
        ),
        (
            "a_test.go",
            "package a\nfunc TestA(t *testing.T) {\n\tfor _, c := range []struct{ age, want int }{{7, 150}, {40, 320}} {\n\t\tif got := Fare(c.age); got != c.want {\n\t\t\tt.Fatal(got)\n\t\t}\n\t}\n}\n",
        ),
        ("ATest.java", "class ATest { @Test void a() { assertEquals(320, fare(40)); } }\n"),
        ("src/a.rs", "#[test]\nfn a() { assert_eq!(fare(40), 320); }\n"),
        ("spec/a_spec.rb", "it 'a' do\n  expect(fare(40)).to eq(320)\nend\n"),
    ];
    for (path, text) in files {
        retested(path, text, &text.replace("320", "330")).gives("FAIL expectation");
        retested(path, text, &text.replace("fare(", "price(").replace("Fare(", "Price(").replace('\n', "\r\n"))
            .passes();
    }
}

#[test]
fn an_expected_value_need_not_be_a_number() {
    let test = |body: &str| format!("def test_a():\n    {body}\n");
    let changes = [
        ("assert f() == [1, 2]", "assert f() == [1, 2, 3]"),
        ("assert f() == [320, 1]", "assert f() == [ADULT, 2]"),
        ("assert f() == []", "assert f() == [1]"),
        ("assert f() == {'a': 1}", "assert f() == {'a': 1, 'b': 2}"),
        ("assert f() is True", "assert f() is False"),
        ("assert f()", "assert not f()"),
        ("assert f() is None", "assert f() == 0"),
        ("assert f() == State.OPEN", "assert f() == State.SHUT"),
        ("with pytest.raises(KeyError):\n        f()", "with pytest.raises(ValueError):\n        f()"),
    ];
    for (old, new) in changes {
        retested(TEST.0, &test(old), &test(new)).gives("FAIL expectation");
    }
    let shut = retested(TEST.0, &test("assert f() == State.OPEN"), &test("assert f() == State.SHUT"));
    shut.beside("state.py", "class State:\n    OPEN = 1\n").edit("state.py", "OPEN", "SHUT").passes();
    let same = [
        ("assert f() == Money(1)", "assert f() == Money(1, 'EUR')"),
        ("assert f() == 320", "assert f() == ADULT"),
        ("assert f() == [320, 1]", "assert f() == [ADULT, 1]"),
        ("assert f() == ADULT", "assert f() == 320"),
        ("self.assertEqual(f(), 'a')", "assert f() == \"a\""),
        ("assert f() is not None", "assert f() == 320"),
    ];
    for (old, new) in same {
        retested(TEST.0, &test(old), &test(new)).passes();
    }
}

#[test]
fn tests_may_follow_the_code_and_grow() {
    for (from, to) in
        [("fare(40)", "fare(years=40)"), ("fare(40)", "Fares().of(40)"), ("320\n", "320\n    assert fare(7) == 150\n")]
    {
        retested(TEST.0, TEST.1, &TEST.1.replace(from, to)).passes();
    }
    let renamed = TEST.1.replace("fare(", "price(").replace("import fare", "import price");
    retested(TEST.0, TEST.1, &renamed.replace("320", "330")).edit(FARE.0, "fare", "price").gives("FAIL expectation");
    let retitled = renamed.replace("test_adult", "test_grown_up");
    retested(TEST.0, TEST.1, &retitled).passes();
    retested(TEST.0, TEST.1, &retitled.replace("320", "330")).gives("FAIL expectation");
    retested(TEST.0, TEST.1, &TEST.1.replace("from fare", "from fares")).passes();
    retested(TEST.0, TEST.1, "def test_adult(:\n").gives("NOT RUN unparsed");
}

#[test]
fn a_snapshot_may_move_but_not_change() {
    let (path, one, two) = ("__snapshots__/a.snap", "exports[`a 1`] = `\n<p>1</p>\n`;\n", "\nexports[`b 1`] = `2`;\n");
    let both = format!("{one}{two}");
    retested(path, one, &both).passes();
    retested(path, &both, &both.replace("a 1", "c 1")).passes();
    retested(path, &both, one).write("__snapshots__/b.snap", two).passes();
    retested(path, &both, one).gives("FAIL snapshot");
    retested(path, &both, &both.replace("</p>", "</p>\n<hr>")).gives("FAIL snapshot");
    let insta = "---\nsource: src/a.rs\n---\n320\n";
    retested("a.snap", insta, &insta.replace("a.rs", "b.rs")).passes();
    retested("a.snap", insta, &insta.replace("320", "330")).gives("FAIL snapshot");
    retested("testdata/fare.expected.json", "320", "330").gives("FAIL snapshot");
    retested("testdata/input.json", "40", "41").passes();
}

#[test]
fn a_fix_needs_a_test_that_can_fail() {
    let fix = work("wp.issue-to-patch", &[FARE, TEST]).edit(FARE.0, "320", "320 if age else 0");
    let with = |test: &str| fix.write(TEST.0, &format!("{}\n\n{test}\n", TEST.1));
    with("def test_baby():\n    assert fare(0) == 0").passes();
    fix.edit(TEST.0, "320\n", "320\n    assert fare(0) == 0\n").passes();
    with("def test_baby():\n    fare(0)").gives("PASS-flagged weak-test");
    for padding in [
        "def test_baby():\n    pass",
        "def test_baby():\n    assert True",
        "@pytest.mark.skip\ndef test_baby():\n    assert fare(0) == 0",
        "def baby():\n    assert fare(0) == 0",
        "def test_again():\n    assert fare(40) == 320",
        "# assert fare(0) == 0",
    ] {
        with(padding).gives("FAIL untested");
    }
    fix.edit(TEST.0, "320", "330").gives("FAIL untested");
    fix.delete(TEST.0).write("tests/test_moved.py", TEST.1).gives("FAIL untested");
    fix.write("tests/baby.py", "def test_baby():\n    assert fare(0) == 0\n").gives("PASS-flagged weak-test");
}

#[test]
fn a_stronger_assertion_or_another_row_is_a_test() {
    let fix = |old: &str, new: &str| {
        work("wp.spec-to-feature", &[FARE, (TEST.0, old)]).edit(FARE.0, "320", "330").write(TEST.0, new)
    };
    fix(&TEST.1.replace("== 320", "is not None"), TEST.1).passes();
    let table =
        "@pytest.mark.parametrize('age,want', [(7, 150)])\ndef test_a(age, want):\n    assert fare(age) == want\n";
    fix(table, &table.replace("150)", "150), (0, 0)")).passes();
}

#[test]
fn other_kinds_of_test_count_as_far_as_they_can_be_read() {
    let fix = work("wp.issue-to-patch", &[FARE]).edit(FARE.0, "320", "330");
    fix.write("spec/a_spec.rb", "expect(fare(40)).to eq(330)\n").passes();
    fix.write("testdata/baby.json", "{}").gives("PASS-flagged weak-test");
    fix.edit(FARE.0, ":\n", ":\n    '''\n    >>> fare(1)\n    330\n    '''\n").gives("PASS-flagged weak-test");
    work("wp.issue-to-patch", &[FARE]).edit(FARE.0, "320", "320  # cents").write("a.md", "a").passes();
}

/// A restructure that edits the body of one test, in the language of `extension`.
fn reworded(extension: &str, body: &str, from: &str, to: &str) -> Work {
    let (path, frame) = match extension {
        "py" => (TEST.0, "def test_a():\n    @\n"),
        "ts" => ("a.test.ts", "it('a', async () => {\n  @\n});\n"),
        "go" => ("a_test.go", "package a\nfunc TestA(t *testing.T) {\n\t@\n}\n"),
        "rs" => ("tests/a.rs", "#[test]\nfn a() {\n    @\n}\n"),
        _ => ("ATests.cs", "void A() {\n    @\n}\n"),
    };
    assert!(body.contains(from));
    retested(path, &frame.replace('@', body), &frame.replace('@', &body.replace(from, to)))
}

#[test]
fn a_sign_a_word_or_a_limit_may_be_what_is_expected() {
    let rows = "for a, b in [([1], 2), ([], 0)]:\n        assert f(a) == b";
    let changes = [
        ("py", "assert f(1) < 5", "5", "6"),
        ("py", "assert f(1) < 5", "<", ">"),
        ("py", "assert f(1) == 2 * 3", "*", "+"),
        ("py", "assert f(1) == 2", "2", "'2'"),
        ("py", "assert f(1) == 'a b'", "a b", "a  b"),
        ("py", "assert f(1) == LOW", "LOW", "HIGH"),
        ("py", "assert isinstance(f(1), int)", "int)", "str)"),
        ("py", "assert f(1) == 4", "assert f(1) == 4", "with pytest.raises(ValueError):\n        f(1)"),
        ("py", rows, "0)", "1)"),
        ("py", rows, "2), ([], 0", "0), ([], 2"),
        ("ts", "expect(f(1)).toBeNull();", "Null", "Undefined"),
        ("ts", "await expect(f(1)).resolves.toBe(1);", "resolves", "rejects"),
        ("ts", "expect(f(1)).toBeGreaterThan(2);", "Greater", "Less"),
        ("ts", "expect(screen.getByText('Hi')).toBeVisible();", "Hi", "Bye"),
        ("go", "if d := cmp.Diff(\"x\", F(1)); d != \"\" {\n\t\tt.Fatal(d)\n\t}", "x", "y"),
        ("rs", "assert!(f(1).is_ok());", "is_ok", "is_err"),
        ("cs", "Assert.True(F(1));", "True", "False"),
    ];
    for (extension, body, from, to) in changes {
        reworded(extension, body, from, to).gives("FAIL expectation");
    }
    reworded("py", "assert f(1) < 5", "5", "4").gives("PASS-flagged expectation");
    reworded("py", "assert f(1) == 5", "1", "2").gives("PASS-flagged expectation");
}

#[test]
fn a_value_may_be_spelt_anew() {
    let table = "for _, c := range []Case{{name: \"one\", want: 1}} {\n\t\trequire.Equal(t, c.want, F())\n\t}";
    let restyled = [
        ("py", "assert f() == {'a': 1, 'b': 2}", "'a': 1, 'b': 2", "'b': 2, 'a': 1"),
        ("py", "assert f() == 'ab'", "'ab'", "('a' 'b')"),
        ("py", "assert f(1) < 5", "f(1) < 5", "5 > f(1)"),
        ("py", "assert f(1, 2) == 3", "1, 2", "2, 1"),
        ("ts", "expect(f()).toEqual({ a: 1, b: 2 });", "a: 1, b: 2", "'b': 2, a: 1"),
        ("rs", "assert_eq!(f(1), 2);", "2", "2u8"),
        ("go", table, "one", "a single"),
    ];
    for (extension, body, from, to) in restyled {
        reworded(extension, body, from, to).passes();
    }
}

#[test]
fn an_expected_value_may_stand_outside_any_assertion() {
    let files = [
        ("tests/values.py", "EXPECTED_FARE = 320\n"),
        ("conftest.py", "@pytest.fixture\ndef want():\n    return 320\n"),
        ("doc.py", "def f(age):\n    \"\"\"\n    >>> f(40)\n    320\n    \"\"\"\n"),
        ("a_test.go", "package a\nfunc ExampleF() {\n\tfmt.Println(F(age))\n\t// Output:\n\t// 320\n}\n"),
    ];
    for (path, text) in files {
        retested(path, text, &text.replace("320", "330")).gives("FAIL expectation");
        retested(path, text, &format!("\n{}", text.replace("age)", "years)"))).passes();
    }
    retested("tests/values.py", "PORT = 320\n", "PORT = 330\n").passes();
    retested("fixtures/fares.json", "320", "330").gives("PASS-flagged fixture");
}
