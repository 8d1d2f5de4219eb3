use super::*;
use crate::change::Change;

fn parse(text: &str) -> std::result::Result<Rule, String> {
    Rule::parse(Source::from_bytes("rule.yml", text.as_bytes()).into()).map_err(|error| error.to_string())
}

fn swap(language: &str, pattern: &str, fix: &str) -> Rule {
    parse(&format!("id: swap\nlanguage: {language}\nrule:\n  pattern: '{pattern}'\nfix: {fix}\n")).unwrap()
}

fn fixed(rule: &Rule, path: &str, text: &str) -> String {
    let source = Source::new(path, text);
    Edit::apply(text, &rule.edits(&source, &rule.find(&source)))
}

#[test]
fn every_linked_language_matches_and_fixes() {
    let cases = [
        ("ts", "a.ts", "let a: T = old(1);"),
        ("TSX", "a.tsx", "<a b={old(1)} />"),
        ("JavaScript", "a.mjs", "old(1)"),
        ("python", "a.py", "x = old(1)\n"),
        ("rust", "a.rs", "fn f() { old(1); }"),
        ("java", "A.JAVA", "class A { int a = old(1); }"),
        ("ts", "a.vue", "<template><p>é</p></template>\n<script setup lang=\"ts\">\nold(1)\n</script>\n"),
    ];
    for (language, path, text) in cases {
        assert_eq!(fixed(&swap(language, "old($A)", "fresh($A)"), path, text), text.replace("old", "fresh"), "{path}");
    }
    let by_kind = [
        ("go", "identifier", "a.go", "package a\nvar a = old(1)\n"),
        ("css", "plain_value", "a.css", "a { b: old; }"),
        ("css", "plain_value", "a.svelte", "<style>a { b: old; }</style>"),
        ("html", "tag_name", "a.html", "<old>x</old>"),
        ("json", "string_content", "a.json", "{\"a\": \"old\"}"),
        ("yaml", "string_scalar", "a.yml", "a: old\n"),
    ];
    for (language, kind, path, text) in by_kind {
        let rule = parse(&format!("language: {language}\nrule: {{kind: {kind}, regex: ^old$}}\nfix: fresh")).unwrap();
        assert_eq!(fixed(&rule, path, text), text.replace("old", "fresh"), "{path}");
    }
}

#[test]
fn a_script_rule_reads_its_kindred_and_nothing_else() {
    let rule = swap("TypeScript", "old($A)", "fresh($A)");
    assert_eq!(fixed(&rule, "a.tsx", "<p>{old(1)}</p>"), "<p>{fresh(1)}</p>");
    assert_eq!(fixed(&rule, "a.py", "old(1)"), "old(1)");
    let jsx = parse("language: tsx\nrule: {kind: jsx_element}").unwrap();
    assert!(jsx.reads("a.jsx") && !jsx.reads("a.ts"));
}

#[test]
fn files_and_ignores_narrow_a_rule() {
    let rule = parse("language: ts\nrule: {pattern: old()}\nfiles: [./src/*]\nignores: ['**/*.d.ts']").unwrap();
    assert_eq!(["src/a/b.ts", "src/b.d.ts", "lib/b.ts"].map(|path| rule.reads(path)), [true, false, false]);
}

#[test]
fn a_comment_cannot_hide_a_match() {
    let source = Source::new("a.ts", "// ast-grep-ignore\nold(1); // old(2)\n'old(3)';\n");
    let lines: Vec<_> = swap("ts", "old($A)", "fresh($A)").find(&source).iter().map(|found| found.line).collect();
    assert_eq!(lines, [2]);
}

#[test]
fn nested_matches_are_fixed_in_one_pass() {
    let rule = swap("ts", "old($$$A)", "fresh.call($$$A)");
    assert_eq!(
        fixed(&rule, "a.ts", "old(old(1), old(old())); old(2)"),
        "fresh.call(fresh.call(1), fresh.call(fresh.call())); fresh.call(2)"
    );
    assert_eq!(
        fixed(&swap("rust", "$A.old()", "new($A)"), "a.rs", "fn f() { a.old().old(); }"),
        "fn f() { new(new(a)); }"
    );
}

#[test]
fn a_fix_keeps_line_endings_and_may_take_a_comma() {
    let rule = swap("ts", "old($A)", r#""fresh(\n  $A)""#);
    assert_eq!(fixed(&rule, "a.ts", "a;\r\nold(1)"), "a;\r\nfresh(\r\n  1)");
    let drop =
        "language: ts\nrule: {kind: number}\nfix: {template: '', expandStart: {regex: ','}, expandEnd: {regex: ','}}";
    assert_eq!(fixed(&parse(drop).unwrap(), "a.ts", "[1,2,a]"), "[a]");
}

#[test]
fn a_broken_rule_is_an_error_that_names_its_cause() {
    let cases = [
        ("id: a\nlanguage: Ruby\nrule: {pattern: a}", "rule.yml:1: gate has no grammar for the language `Ruby`"),
        ("language: klingon\nrule: {pattern: a}", "no grammar for the language `klingon`"),
        ("rule: {pattern: a}", "names no `language`"),
        ("language: ts", "rule"),
        ("language: ts\nrule: {kind: no_such_kind}", "no_such_kind"),
        ("language: ts\nrule: {pattern: ''}", "not valid"),
        ("language: ts\nrule: {kind: number, regex: '('}", "regex"),
        ("language: ts\nrule: {matches: absent}", "not valid"),
        ("language: ts\nrule: {pattern: a}\nfix: $B", "`B`"),
        ("language: ts\nrule: {pattern: a}\nfixx: b", "did you mean `fix`"),
        ("language: ts\nrule: {pattern: a}\nfiles: ['{']", "not a valid glob"),
        ("language: ts\nrule: {pattern: a}\nvalid:\n  - f({a: 1})", "rule.yml:3: a case under `valid` is not text"),
        ("id: a\nlanguage: ts\nrule: {pattern: a}\n---\nid: b\nvalid: [c]", "rule.yml:5: these cases are for `b`"),
        ("language: ts\nrule: [", "rule.yml"),
        ("language: ts\nrule: {pattern: a}\nfiles: src", "not valid: expected sequence start, at `files: src`"),
        ("- a", "rule.yml:1"),
        ("", "holds no ast-grep rule"),
        ("\0\0", "not a text file"),
    ];
    for (text, expected) in cases {
        let error = parse(text).err().unwrap_or_default();
        assert!(error.contains(expected), "{text:?} gave {error:?}");
    }
}

const RULE: &str = "id: no-old\nlanguage: ts\nrule: {pattern: old($A)}\n";

fn cases(rule: &Rule) -> Vec<(bool, &str)> {
    rule.cases.iter().map(|case| (case.is_bad, case.code.as_str())).collect()
}

#[test]
fn cases_may_stand_in_the_rule_file() {
    for rest in [
        "valid: [a]\ninvalid: [old(1)]",
        "GOOD: a\nBAD: old(1)",
        "tests: {valid: [a], invalid: [old(1)]}",
        "---\nid: no-old\nvalid:\n  - a\ninvalid:\n  - old(1)\n---\n",
    ] {
        let text = format!("\u{feff}{RULE}{rest}").replace('\n', "\r\n");
        assert_eq!(cases(&parse(&text).unwrap()), [(false, "a"), (true, "old(1)")], "{rest}");
    }
}

#[test]
fn a_rule_with_no_id_goes_by_its_file_name() {
    let rule = parse("language: ts\nrule: {pattern: old($A)}\n---\nid: rule\ninvalid: [old(1)]").unwrap();
    assert!(rule.flags(&rule.cases[0].id, &rule.cases[0].code));
}

#[test]
fn cases_may_stand_in_a_test_file() {
    let own = "id: no-old\ninvalid: [old(1)]";
    for path in [
        "sg/rules/old-test.yml",
        "sg/rules/old.cases.yml",
        "sg/rule-tests/no-old-test.yaml",
        "sg/rules/tests/old.yml",
        "sg/checks/a/b.yml",
    ] {
        let files = [
            ("sg/sgconfig.yml", "ruleDirs: [rules]\ntestConfigs: [{testDir: checks}, {testDir: rule-tests}]"),
            ("sg/rules/old.yml", RULE),
            ("sg/checks/other.yml", "id: other\ninvalid: [b]"),
            (path, own),
        ];
        let rule = Rule::load(&Change::between(&files, &[]).base, "sg/rules/old.yml").unwrap();
        assert_eq!(cases(&rule), [(true, "old(1)")], "{path}");
        assert!(rule.files.iter().any(|file| file == path) && rule.files.len() == 3, "{:?}", rule.files);
    }
}

#[test]
fn a_rule_may_call_the_projects_utilities_in_each_kindred_language() {
    let files = [
        ("sgconfig.yml", "utilDirs: [utils]"),
        ("utils/number.yml", "id: is-number\nlanguage: ts\nrule: {kind: number}"),
        ("utils/ruby.yml", "id: other\nlanguage: ruby\nrule: {kind: integer}"),
        ("old.yml", "language: ts\nrule: {pattern: old($A)}\nconstraints: {A: {matches: is-number}}\nfix: fresh($A)"),
    ];
    let rule = Rule::load(&Change::between(&files, &[]).base, "old.yml").unwrap();
    for path in ["a.ts", "a.js"] {
        assert_eq!(fixed(&rule, path, "old(1); old(a)"), "fresh(1); old(a)");
    }
}

#[test]
fn a_recursion_that_may_not_end_is_refused() {
    let utility = |body: &str| parse(&format!("language: ts\nutils: {body}\nrule: {{kind: number, matches: a}}"));
    let rewriter = |rule: &str, transform: &str| {
        let own = format!("{{id: a, rule: {rule}, transform: {{C: {transform}}}, fix: $C}}");
        let outer = "rule: {pattern: f($A)}\ntransform: {D: {rewrite: {source: $A, rewriters: [a]}}}\nfix: $D";
        parse(&format!("language: ts\nrewriters: [{own}]\n{outer}"))
    };
    let again = "{rewrite: {source: $B, rewriters: [a]}}";
    let endless = [
        utility("{a: {inside: {has: {matches: a}}}}"),
        utility("{a: {any: [{inside: {matches: a}}, {has: {matches: a}}]}}"),
        utility("{a: {precedes: {matches: b}}, b: {follows: {matches: a}}}"),
        utility("{a: {nthChild: {position: 1, ofRule: {matches: a}}}}"),
        rewriter("{pattern: $B, kind: number}", again),
        rewriter("{pattern: $B, kind: number}", "'rewrite($B, rewriters=[a])'"),
        rewriter("{kind: number, inside: {pattern: $B}}", again),
        rewriter("{kind: number}", &again.replace("$B", "$A")),
    ];
    for (index, rule) in endless.into_iter().enumerate() {
        assert!(rule.err().is_some_and(|error| error.contains("`a` may call itself without end")), "{index}");
    }
    utility("{a: {any: [{kind: number}, {has: {any: [{precedes: {matches: a}}, {follows: {matches: a}}]}}]}}").unwrap();
    utility("{a: {kind: number}, unused: {inside: {has: {matches: unused}}}}").unwrap();
    assert_eq!(fixed(&rewriter("{pattern: '[$B]'}", again).unwrap(), "a.ts", "f([[1]])"), "1");
    let files = [
        ("sgconfig.yml", "utilDirs: [utils]"),
        ("utils/a.yml", "id: a\nlanguage: ts\nrule: {inside: {has: {matches: a}}}"),
        ("old.yml", "language: ts\nrule: {kind: number, matches: a}"),
    ];
    let error = Rule::load(&Change::between(&files, &[]).base, "old.yml").err().unwrap();
    assert!(error.to_string().contains("without end"), "{error}");
}

#[test]
fn a_recursion_that_ends_follows_deep_code() {
    let rule =
        "language: ts\nutils: {a: {any: [{kind: number}, {has: {matches: a}}]}}\nrule: {kind: program, matches: a}";
    let source = Source::new("a.ts", &format!("{}1{}", "[".repeat(5000), "]".repeat(5000)));
    assert_eq!(parse(rule).unwrap().find(&source).len(), 1);
}

#[test]
fn a_go_case_may_be_a_bare_statement() {
    let rule = "language: go\nrule: {pattern: {context: 'func f() { old.Read($A) }', selector: call_expression}}";
    let rule = parse(rule).unwrap();
    assert!(rule.flags("", "old.Read(p)") && !rule.flags("", "os.Read(p)"));
}
