use super::sweep;

#[test]
fn the_statement_of_a_hit_may_be_rewrapped() {
    let python = sweep("a.py", "if old(a) and b:\n    c = 1\nd = old(e) + 1\nf = 2\n", r"old\(").edit("old", "fresh");
    python
        .edit("if fresh(a) and b:", "if (\n    fresh(a)\n    and b\n):")
        .edit("fresh(e) + 1", "(\n    fresh(\n        e,\n    )\n    + 1\n)")
        .passes();
    python.edit("c = 1", "c  =  1").passes();
    python.edit("f = 2", "f = (\n    2\n)").gives("scope FAIL layout");
    python.edit("f = 2", "\nf = 2").gives("scope FAIL layout");
    let rust = sweep(
        "a.rs",
        "fn f() {\n    a.map(|x| old(x)).b();\n    match c {\n        D => old(e),\n    }\n}\n",
        r"old\(",
    )
    .edit("old", "fresh");
    rust.edit("a.map(|x| fresh(x)).b()", "a\n        .map(|x| {\n            fresh(x)\n        })\n        .b()")
        .edit("=> fresh(e),", "=> {\n            fresh(e)\n        }")
        .passes();
    let jsx = sweep("a.jsx", "function f() {\n  return <p>a <b c=\"#abc\" /></p>;\n}\n", "#abc");
    jsx.edit("<p>a <b c=\"#abc\" /></p>", "(\n    <p>\n      a{\" \"}\n      <b c={ink} />\n    </p>\n  )").passes();
    sweep("a.css", "a { color: #abc; }\n", "#abc").edit("{ color: #abc; }", "{\n  color: var(--ink);\n}").passes();
}

#[test]
fn only_the_header_of_a_compound_statement_may() {
    let header = sweep("a.js", "if (old(a)) {\n  b(1, 2);\n}\n", r"old\(").edit("old", "fresh");
    header.edit("(fresh(a))", "(\n  fresh(a)\n)").passes();
    header.edit("b(1, 2)", "b(\n    1,\n    2,\n  )").gives("scope FAIL layout");
}

#[test]
fn brackets_must_be_redundant() {
    let sum = sweep("a.js", "x = old(a) + b * c;\n", r"old\(").edit("old", "fresh");
    sum.edit("b * c", "(b * c)").passes();
    sum.edit("fresh(a) + b", "(fresh(a) + b)").gives("scope FAIL stray");
    sweep("a.py", "x = not (old(a) or b)\n", r"old\(").edit("(old(a) or b)", "fresh(a) or b").gives("scope FAIL stray");
    sweep("a.py", "x = (old(a))\n", r"old\(").edit("old(a)", "fresh(a),").gives("scope FAIL logic");
}

#[test]
fn the_block_around_a_hit_may_be_realigned() {
    let text = "package a\n\ntype T struct {\n\tA   Old // a\n\tBcd int // b\n}\n\nvar x = 1\n";
    let go = sweep("a.go", text, "Old").edit("Old // a", "Longer // a");
    go.edit("int // b", "int    // b").passes();
    go.edit("x = 1", "x  = 1").gives("scope FAIL layout");
}

#[test]
fn comments_and_line_endings_stay() {
    let base = sweep("a.py", "# one\na = old()  # two\n\nb = 1\n", r"old\(").edit("old", "fresh");
    base.edit("# one", "# uno").gives("scope FAIL stray");
    base.edit("  # two", "").gives("scope FAIL stray");
    base.edit("\n", "\r\n").gives("scope FAIL layout");
    base.edit("b = 1\n", "b = 1").gives("scope FAIL layout");
}

#[test]
fn a_suppression_may_go_with_its_hit() {
    sweep("a.py", "a = old()  # noqa: DTZ003\n", r"old\(").edit("old()  # noqa: DTZ003", "fresh()").passes();
    sweep("a.ts", "a();\n// eslint-disable-next-line no-old\nold();\n", r"old\(")
        .edit("// eslint-disable-next-line no-old\nold", "fresh")
        .passes();
}

#[test]
fn indentation_that_is_read_is_no_white_space() {
    let beside = sweep("a.py", "old()\n", r"old\(")
        .edit("old", "fresh")
        .beside("b.py", "if a:\n    b()\n    c()\n")
        .beside("c.yml", "a:\n  b: 1\n  c: 2\n");
    beside.edit_in("b.py", "    c", "c").gives("scope FAIL stray");
    beside.edit_in("c.yml", "  c", "c").gives("scope FAIL stray");
    beside.edit_in("b.py", "    ", "  ").gives("diffkind FAIL cosmetic; scope FAIL layout");
}

#[test]
fn space_that_means_something_stays() {
    let jsx =
        sweep("a.jsx", "const a = <p c=\"#abc\">Sum: <b>1</b> due &amp; late</p>;\n", "#abc").edit("\"#abc\"", "{ink}");
    jsx.edit("Sum: <b>1</b> due &amp; late", "\n  Sum:{' '}\n  <b>1</b> due\n  &amp; late\n").passes();
    jsx.edit("Sum: <b>", "Sum:\n  <b>").gives("scope FAIL stray");
    jsx.edit("</b> due", "</b>due").gives("scope FAIL stray");
    sweep("a.js", "x = old(1) + o?.a.b;\n", r"old\(")
        .edit("old", "fresh")
        .edit("o?.a", "(o?.a)")
        .gives("scope FAIL stray");
    sweep("a.c", "x = old(1) + a - -b;\n", r"old\(").edit("old", "fresh").edit("- -", "--").gives("scope FAIL stray");
    sweep("a.sh", "egrep a b halt\n", "egrep").edit("egrep", "rg").edit(" halt", "\nhalt").gives("scope FAIL stray");
    let with = sweep("a.py", "import io\n\nwith io.open(a) as b, c:\n    pass\n", r"io\.open");
    with.edit("io.open(a) as b, c", "(\n    open(a) as b,\n    c,\n)").passes();
}
