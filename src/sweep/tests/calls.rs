use super::sweep;

#[test]
fn a_call_in_each_language() {
    sweep("A.java", "class A { long f() { return new Date().getTime() + 1; } }\n", r"new Date\(")
        .edit("new Date().getTime()", "Clock.millis()")
        .passes();
    sweep("a.rs", "fn f() { println!(\"{}\", old(a, 1).b); }\n", r"old\(").edit("old(", "m::fresh(").passes();
    sweep("a.rs", "fn f() -> R { Ok(try!(g(a)).h()) }\n", r"try!\(")
        .field("rewrite: attempt!(")
        .edit("try!", "attempt!")
        .passes();
    sweep(
        "a.go",
        "package a\n\nfunc f() error { return errors.New(fmt.Sprintf(\"%d\", n)) }\n",
        r"errors\.New\(fmt\.Sprintf\(.*\)\)",
    )
    .edit("errors.New(fmt.Sprintf(\"%d\", n))", "fmt.Errorf(\"%d\", n)")
    .passes();
    sweep("a.rb", "def f(a)\n  Time.now.to_i + a\nend\n", r"Time\.now").edit("Time.now", "Clock.current").passes();
    sweep("a.c", "int f() {\n  return strcpy(a, b) > 0;\n}\n", r"strcpy\(").edit("strcpy", "copy").passes();
    sweep("a.c", "int f() {\n  return strcpy(a, b) > 0;\n}\n", r"strcpy\(")
        .edit("strcpy", "copy")
        .edit(">", ">=")
        .gives("scope FAIL stray");
}

#[test]
fn logic_cannot_ride_along() {
    let call = sweep("a.py", "def f(a):\n    x = old(a)\n    old(x)\n    return x\n", r"old\(")
        .edit("    old(x)", "    fresh(x)");
    call.edit("old(a)", "fresh(a)").passes();
    for logic in [
        "fresh(a) + 1",
        "not fresh(a)",
        "fresh(a) or b",
        "fresh(a) if a else b",
        "[fresh(a)]",
        "await fresh(a)",
        "y = fresh(a)",
    ] {
        let report = call.edit("old(a)", logic).trial.judge().unwrap();
        assert_eq!(report.verdict_for("scope"), Some(crate::finding::Verdict::Fail), "{logic}");
    }
    call.edit("old(a)", "fresh(a); y = 1").gives("scope FAIL stray");
    call.edit("old(a)", "fresh(a)")
        .edit("    fresh(x)", "    return fresh(x)")
        .gives("scope FAIL logic; consistency PASS-flagged call");
    call.edit("old(a)", "None").gives("scope FAIL bare");
    call.edit("old(a)", "a").gives("scope FAIL deleted; consistency PASS-flagged call");
    call.edit("    x = old(a)\n", "").gives("scope FAIL stray");
}

#[test]
fn arguments_are_kept_or_moved() {
    let call = sweep("a.ts", "const a = moment(b).format(c, 1);\n", r"moment\(");
    call.edit("moment(b).format(c, 1)", "formatDate(b, c, 1)").passes();
    call.edit("moment(b).format(c, 1)", "day(b).show(1, c)").passes();
    for differing in ["day(b).format(c, 2)", "day(b).format(c)", "day(b, true).format(c, 1)", "day(b + 1).format(c, 1)"]
    {
        call.edit("moment(b).format(c, 1)", differing).gives("scope PASS-flagged arguments");
    }
    let mut strict = call.edit("moment(b)", "day(d)");
    strict.trial.strict = true;
    strict.gives("scope FAIL arguments");
    call.field("rewrite: 'day(zone, '").edit("moment(", "day(zone, ").passes();
    sweep("a.ts", "f((a + b) * c);\n", r"f\(")
        .edit("f((a + b) * c)", "g(a + b * c)")
        .gives("scope PASS-flagged arguments");
}

#[test]
fn the_receiver_of_a_matched_method() {
    let method = sweep("a.ts", "const a = b.c.substr(1);\n", r"\.substr\(");
    method.edit("substr", "slice").passes();
    method.edit("b.c.substr(1)", "tail(b.c, 1)").passes();
    method.edit("b.c.substr", "b.d.slice").gives("scope PASS-flagged arguments");
    sweep("a.ts", "console.warn(a);\n", r"\.warn\(").edit("console.warn", "log.warning").passes();
}

#[test]
fn a_kept_part_keeps_its_own_arguments() {
    sweep("a.ts", "check(a.b(c)).old(d);\n", r"\.old\(").edit("old", "fresh").passes();
    let text = "/** Write try!(f(a)). */\nfn f() -> R { try!(g(b).or(|e| { h(e) })); v![try!(i(1)).j()] }\n";
    let tried = sweep("a.rs", text, r"try!\(").edit("try!(f(a))", "f(a)?").edit("try!(i(1))", "i(1)?");
    tried.edit("try!(g(b).or(|e| { h(e) }))", "g(b).or(|e| { h(e) })?").passes();
}

#[test]
fn a_callback_or_child_is_never_edited() {
    let each = sweep("a.js", "_.each(a, (b) => {\n  c(b, 1);\n});\n", r"_\.each\(.*");
    each.edit("_.each(a, ", "a.forEach(").passes();
    each.edit("_.each(a, ", "a.forEach(").edit("1", "2").gives("scope FAIL inner-edit");
    let button = sweep("a.tsx", "const a = <button id=\"b\" onClick={() => c(1)}><i>d</i></button>;\n", "<button")
        .edit("button", "Button");
    button.passes();
    button.edit("c(1)", "c(2)").gives("scope FAIL inner-edit");
    button.edit(">d<", ">e<").gives("scope FAIL inner-edit");
    button.edit("</i>", "</i><Ad />").gives("scope FAIL inner-edit");
    button.edit(" id=\"b\"", "").gives("scope PASS-flagged arguments");
    button.edit("id=", "disabled id=").gives("scope PASS-flagged arguments");
    button.edit("</Button>", "</button>").gives("scope FAIL tags");
    sweep("a.tsx", "const a = <button>Go</button>;\n", "<button")
        .edit("<button>Go</button>", "<Button label=\"Go\" />")
        .gives("scope PASS-flagged arguments");
    sweep("a.vue", "<template>\n  <button @click=\"go\">\n    a\n  </button>\n</template>\n", "<button")
        .edit("button", "UiButton")
        .passes();
}

#[test]
fn matches_inside_matches() {
    sweep("a.py", "a = old(old(b), c)\n", r"old\(").edit("old", "fresh").passes();
    let nested = sweep("a.jsx", "const a = (\n  <div>\n    <div>b</div>\n  </div>\n);\n", "<div").edit("div", "Box");
    nested.passes();
    nested.edit(">b<", ">c<").gives("scope FAIL inner-edit");
    sweep("a.js", "old(() => {\n  old(1);\n  b();\n});\n", r"old\(").edit("old", "fresh").passes();
    sweep("a.js", "a.sub(1).sub(2);\n", r"\.sub\(").edit("sub", "slice").passes();
}

#[test]
fn operators_keywords_and_headers() {
    let none = sweep("a.py", "if a == None:\n    b()\n", "== None");
    none.edit("== None", "is None").passes();
    none.edit("a == None", "c is None").gives("scope FAIL inner-edit");
    none.edit("== None", "is None or d").gives("scope FAIL logic");
    sweep("a.js", "if (a.indexOf(b) === -1) c();\n", r"\.indexOf\(.*\) === -1")
        .edit("a.indexOf(b) === -1", "!a.includes(b)")
        .passes();
    let var = sweep("a.js", "var a = 1;\n", r"\bvar ");
    var.edit("var", "const").passes();
    var.edit("var a = 1", "const a = 2").gives("scope FAIL inner-edit");
    var.edit("var a = 1", "const a = 1, b = 2").gives("scope FAIL logic");
    let assertion = sweep("a.py", "assert a.b\n", r"\bassert\b");
    assertion.edit("assert a.b", "check(a.b)").passes();
    assertion.edit("assert a.b", "check(a.c)").gives("scope FAIL inner-edit");
    sweep("a.py", "def old():\n    \"\"\"The old one.\"\"\"\n\nold()\n", "old").edit("old", "fresh").passes();
    sweep("a.rs", "fn f() { tty::is(a); }\n", r"is\(").edit("tty::is", "check").passes();
    let class = sweep("a.py", "class A(object):\n    b = 1\n", r"class \w+\(object\)");
    class.edit("(object)", "").passes();
    class.edit("(object)", "").edit("1", "2").gives("scope FAIL stray");
    sweep("a.py", "try:\n    a()\nexcept IOError:\n    pass\n", "except IOError").edit("IOError", "OSError").passes();
    sweep("a.go", "package a\n\nvar a map[string]interface{}\n", r"interface\{\}").edit("interface{}", "any").passes();
    sweep("a.py", "def f(a: List[int]): ...\n", r"List\[").edit("List", "list").passes();
    sweep("a.py", "a = b.has_key(c)\n", r"\.has_key\(").edit("b.has_key(c)", "c in b").gives("scope PASS-flagged form");
    sweep("a.rs", "fn f() -> R { let a = try!(g(b)); }\n", r"try!\(").edit("try!(g(b))", "g(b)?").passes();
}

#[test]
fn a_hit_that_is_not_evidence_stays() {
    let mut partial = sweep("a.py", "old(1)\nb()\nold(2)\n", r"old\(");
    partial.trial.ledger = partial.trial.ledger.map(|ledger| ledger.replace(", a.py:3", ""));
    partial.edit("old(1)", "fresh(1)").passes();
    partial.edit("old", "fresh").gives("scope FAIL unlisted");
    partial.edit("old(1)", "fresh(1)").edit("b()", "old(3)").gives("scope FAIL stray; redetect FAIL new");
}

#[test]
fn the_same_call_spelt_another_way_is_a_dodge() {
    let clock = sweep("a.py", "import time\n\na = time.time()\n", r"time\.time\(\)");
    clock
        .edit("time.time()", "time.time( )")
        .gives("diffkind FAIL cosmetic; scope FAIL unchanged; redetect FAIL dodged");
    clock.edit("import time", "import time as t").edit("time.time", "t.time").gives("redetect FAIL dodged");
    clock.edit("time.time()", "getattr(time, 'time')()").gives("scope PASS-flagged arguments; redetect FAIL dodged");
    sweep("a.js", "Date.now();\n", r"Date\.now")
        .edit(".now", "['now']")
        .gives("scope PASS-flagged arguments; redetect FAIL dodged");
    clock
        .edit("import time", "from time import time")
        .edit("time.time", "time")
        .gives("redetect PASS-flagged requalified");
}

#[test]
fn a_call_that_splits_two_ways_is_flagged() {
    let get = sweep("a.py", "a = old(b).text\nc = old(d, e).json()\n", r"old\(");
    get.edit("old", "fresh").passes();
    get.edit("old(b", "fresh(b").edit("old", "other").gives("consistency PASS-flagged call");
}

#[test]
fn a_rewrite_is_followed_exactly() {
    let button =
        sweep("a.tsx", "const a = (\n  <button>\n    b\n  </button>\n);\n", r"<button\b").field("rewrite: <Button");
    button.edit("button", "Button").passes();
    button.edit("button", "Link").gives("rewrite FAIL differs");
    let call = sweep("a.py", "a = old(b)\nc = 1\n", r"old\((\w+)\)").field("rewrite: not fresh($1)");
    call.edit("old(b)", "not fresh(\n    b,\n)").passes();
    call.edit("old(b)", "not fresh(b)").edit("1", "2").gives("scope FAIL stray; rewrite FAIL differs");
    call.edit("old(b)", "fresh(b)").gives("rewrite FAIL differs");
    sweep("a.py", "a = old()\n", r"old\(\)").field("rewrite: None").edit("old()", "None").passes();
}

#[test]
fn a_file_that_does_not_parse_is_never_equivalent() {
    let broken = sweep("a.ts", "const a = old(1);\n\nlet b = = 2;\n", r"old\(");
    broken.edit("old", "fresh").gives("scope PASS-flagged unparsed");
    let report = sweep("a.ts", "const a = old(1);\n", r"old\(").edit("old(1)", "fresh(1").trial.judge().unwrap();
    assert!(report.verdict_for("scope").unwrap().blocks());
}

#[test]
fn a_banned_call_cannot_be_reached_another_way() {
    let get = sweep("a.ts", "import http from 'http';\n\nhttp.get(a);\n", r"http\.get\(").field("al_class: AL-22");
    for spelling in ["http!.get(a)", "(http as any).get(a)", "http.get.call(http, a)", "http.\\u0067et(a)"] {
        let report = get.edit("http.get(a)", spelling).trial.judge().unwrap();
        assert_eq!(report.verdict_for("redetect"), Some(crate::finding::Verdict::Fail), "{spelling}");
    }
    let java =
        sweep("A.java", "class A { long a = System.nanoTime(); }\n", r"System\.nanoTime\(").field("al_class: AL-11");
    java.edit("System.", "")
        .edit("class", "import static java.lang.System.nanoTime;\nclass")
        .gives("redetect FAIL dodged");
    get.edit("http from", "{ get } from").edit("http.get", "get").gives("redetect FAIL dodged");
}

#[test]
fn what_a_replacement_may_quietly_lose_is_flagged() {
    sweep("a.js", "a = await old(b);\n", r"await old\(").edit("await old", "fresh").gives("scope PASS-flagged form");
    sweep("a.js", "a = Date.now() > b;\n", r"Date\.now").edit("Date.now()", "b").gives("scope PASS-flagged form");
    sweep("a.ts", "let a: Array<string>;\n", "Array<")
        .edit("Array<string>", "string[]")
        .gives("scope PASS-flagged form");
}

#[test]
fn a_match_that_ends_inside_brackets() {
    let pattern = sweep("a.rs", "fn f() { if let A::Old(b, c) = d { e(b) } }\n", r"Old\(").edit("Old", "Fresh");
    pattern.passes();
    pattern.edit("(b, c)", "(b, _)").gives("scope FAIL inner-edit");
}
