use super::*;

fn hard_tokens(path: &str, text: &str) -> Vec<(String, u32)> {
    let source = Source::new(path, text);
    let tokens = source.tokens().into_iter().filter(|token| !token.soft);
    tokens
        .map(|token| (source.slice(&token.span).to_owned(), token.level))
        .collect()
}

fn imports(path: &str, text: &str) -> Vec<String> {
    let show = |i: &Import| {
        format!(
            "{} {:?} {}",
            i.module,
            i.imported,
            i.local.as_deref().unwrap_or("-")
        )
    };
    Source::new(path, text)
        .outline()
        .imports
        .iter()
        .map(show)
        .collect()
}

fn definitions(path: &str, text: &str) -> Vec<String> {
    Source::new(path, text)
        .outline()
        .definitions
        .iter()
        .map(|d| d.name.clone())
        .collect()
}

const SAMPLES: [(&str, &str); 13] = [
    (
        "a.tsx",
        "const a = <b c='d'>é {`x${1} `} &amp; y</b>; // z\n",
    ),
    (
        "a.py",
        "def f(a,):\n    return f'{a!r:>3} \\n' \\\n        'b'  # c\n",
    ),
    ("a.go", "package a\n\nfunc f() { g(`x`, 'y') }\n"),
    ("a.rs", "/// d\nfn f<'a>() { m!(a.b(r#\"c\"#), 1 + 2); }\n"),
    ("A.java", "class A { String s = \"\"\"\n x\"\"\"; }\n"),
    (
        "a.css",
        "@media (width >= 40rem) { a:hover > .b { background: url(//x/y;z) !important } }\n@custom-variant d (&:where(.d *));",
    ),
    (
        "a.scss",
        "@use 'a' as b;\n$m: (x: 1);\n.a { &-#{$b} { @include c(1px) { d: b.$e; } } } // f\n",
    ),
    ("a.sass", ".a\n  color: red\n  .b\n    top: 0\n"),
    ("a.less", "@a: 1px;\n.b { .c(@a); @{d}-e: ~'f'; }\n"),
    (
        "a.vue",
        "<template><A :b=\"c('d')\" e>{{ f }} é<br></A></template>\n<script lang=\"ts\">let g: H</script><style lang=\"scss\">a { b: $c }</style>",
    ),
    ("a.svelte", "{#if a > b}<C on:d={() => e('}')} {f} />{/if}"),
    ("a.rb", "def a(b) # c\n  b.d('e') { |f| f }\nend\n"),
    ("a.md", "It's (not `closed\n"),
];

#[test]
fn tokens_cover_every_character_that_is_not_white_space() {
    let solid = |text: &str| text.split_whitespace().collect::<String>();
    for (path, text) in SAMPLES {
        let source = Source::new(path, text);
        assert_eq!(source.tree().errors().first(), None, "{path}");
        let joined: String = source
            .tokens()
            .iter()
            .map(|token| source.slice(&token.span))
            .collect();
        assert_eq!(solid(&joined), solid(text), "{path}");
    }
}

#[test]
fn any_prefix_of_a_file_loses_no_text() {
    for (path, text) in SAMPLES {
        for (cut, _) in text.char_indices() {
            let source = Source::new(path, &text[..cut]);
            source.outline();
            let joined: String = source
                .tokens()
                .iter()
                .map(|token| source.slice(&token.span))
                .collect();
            assert_eq!(
                joined.split_whitespace().collect::<String>(),
                text[..cut].split_whitespace().collect::<String>(),
                "{path}"
            );
        }
    }
}

#[test]
fn what_a_formatter_adds_is_soft() {
    assert_eq!(
        hard_tokens("a.py", "x = f(a) + b"),
        hard_tokens("a.py", "x = (\n    f(a,)\n    + b\n)")
    );
    assert_eq!(
        hard_tokens("a.rs", "fn f() { g(|x| h(x)); }"),
        hard_tokens("a.rs", "fn f() { g(|x| { h(x) }); }")
    );
    assert_eq!(
        hard_tokens("a.jsx", "<a>b <c/></a>"),
        hard_tokens("a.jsx", "<a>\n b{\" \"}\n <c/>\n</a>")
    );
}

#[test]
fn what_the_language_reads_is_hard() {
    assert_ne!(
        hard_tokens("a.py", "x = (a,)"),
        hard_tokens("a.py", "x = (a)")
    );
    assert_ne!(
        hard_tokens("a.py", "if a:\n  b\n  c\n"),
        hard_tokens("a.py", "if a:\n  b\nc\n")
    );
    assert_eq!(
        hard_tokens("a.py", "if a:\n  b\n"),
        hard_tokens("a.py", "if a:\n    b\n")
    );
    assert_ne!(
        hard_tokens("a.yml", "a:\n  b: 1\nc: 2\n"),
        hard_tokens("a.yml", "a:\n  b: 1\n  c: 2\n")
    );
    assert_ne!(
        hard_tokens("a.js", "function f() { return a }"),
        hard_tokens("a.js", "function f() { return\na }")
    );
    assert_ne!(
        hard_tokens("a.css", ".a .b {}"),
        hard_tokens("a.css", ".a.b {}")
    );
    assert_ne!(
        hard_tokens("a.js", "`${a} ${b}`"),
        hard_tokens("a.js", "`${a}${b}`")
    );
}

#[test]
fn valid_syntax_that_a_grammar_lacks_still_parses() {
    let files = [
        (
            "a.ts",
            "interface A<in out T, out U> {}\nexport type * from 'b';\nawait c<typeof import('d')>();",
        ),
        (
            "a.ts",
            "interface A<\n  /** a */\n  out T,\n  // b\n  in U,\n> {}",
        ),
        ("a.tsx", "<a href=\"/?b=1&c=2\" />"),
        ("a.js", "function f(a: string) {}"),
        ("a.rs", "fn f() { try!(g()); }"),
        (
            "a.rs",
            "unsafe extern \"C\" { pub safe fn a(); safe static B: u8; }",
        ),
        (
            "a.js",
            "const a = <a href=\"?b=1&c\">Q & A && é {d} &e</a>;",
        ),
        (
            "a.ts",
            "interface A {\n  <T>(a: T): void\n  /** b */\n  <T, U>(a: T): U[]\n  <V>(): V\n}",
        ),
        (
            "a.ts",
            "import defer * as a from 'a';\nexport { b } from 'b' with { type: 'json' };\nimport.defer('c');",
        ),
        (
            "a.ts",
            "class A { static accessor b: import('c').D<E>[]; }\nfor (await using f of g<import('h').I>()) {}",
        ),
        (
            "a.py",
            "def a[T: int = bool, *Ts = *tuple[int], **P = [int]](b=1): ...\nclass C[T = int]: ...",
        ),
        (
            "a.py",
            "lazy import a\nlazy from b import c\nd = {**e for e in f}\n",
        ),
        (
            "a.go",
            "package a\nvar b, c, d = new(f(new(1))), new([]int), new(map[int]int)\n",
        ),
        (
            "a.go",
            "package a\nfunc (r *R[K]) M[T any, U ~[]T](t T) {}\n",
        ),
        (
            "A.java",
            "import module java.base;\nclass A { A() { check(); this(1); } }",
        ),
        (
            "A.java",
            "class A { void f() { switch (a) { case final B b -> {} case c.D(var e) -> {} } } }",
        ),
    ];
    for (path, text) in files {
        assert_eq!(
            Source::new(path, text).tree().errors().first(),
            None,
            "{text}"
        );
    }
    assert!(
        !Source::new("a.ts", "interface A<in T> {}")
            .has_same_code(&Source::new("a.ts", "interface A<out T> {}"))
    );
}

#[test]
fn an_edit_to_syntax_that_a_grammar_lacks_is_seen() {
    for (path, old, new) in [
        ("a.py", "class A[T = int]: ...", "class A[T, int]: ..."),
        ("a.py", "lazy import a", "import a"),
        (
            "a.go",
            "package a\nfunc (r R) M[T any]() {}\n",
            "package a\nfunc (r R) M[T *any]() {}\n",
        ),
        ("a.tsx", "<a>b & c</a>", "<a>b | c</a>"),
    ] {
        assert!(
            !Source::new(path, old).has_same_code(&Source::new(path, new)),
            "{old}"
        );
    }
}

#[test]
fn broken_files_say_where() {
    for (path, text) in [
        ("a.ts", "let a = (1;"),
        ("a.css", "a { b: c"),
        ("a.css", "a { b: c } }"),
        ("a.vue", "<a></b>"),
    ] {
        assert!(
            !Source::new(path, text).tree().errors().is_empty(),
            "{text}"
        );
    }
}

#[test]
fn imports_are_module_and_name_pairs() {
    assert_eq!(
        imports(
            "a.ts",
            "import A, { b as c } from 'm'; import 'e'; const { f } = require('g'); export * from 'h';"
        ),
        [
            "m Default A",
            "m Name(\"b\") c",
            "e Effect -",
            "g Name(\"f\") f",
            "h All -"
        ]
    );
    assert_eq!(
        imports("a.py", "import a.b\nfrom ..c import d as e"),
        ["a.b Module a", "..c Name(\"d\") e"]
    );
    assert_eq!(
        imports("a.go", "package a\nimport (\n\"x/go-y/v2\"\n_ \"z\"\n)"),
        ["x/go-y/v2 Module y", "z Effect -"]
    );
    assert_eq!(
        imports("a.rs", "use a::{self, b::{C as D, *}};"),
        [" Name(\"a\") a", "a::b Name(\"C\") D", "a::b All -"]
    );
    assert_eq!(
        imports("A.java", "import static a.B.c;"),
        ["a.B Name(\"c\") c"]
    );
    assert_eq!(
        imports("a.scss", "@use '../_theme';"),
        ["../_theme Module theme"]
    );
    assert_eq!(
        imports("a.vue", "<script setup>import A from './A.vue'</script>"),
        ["./A.vue Default A"]
    );
}

#[test]
fn definitions_leave_out_locals_and_imports() {
    assert_eq!(
        definitions(
            "a.ts",
            "const r = require('r'); export const a = () => { const b = 1 }; class C { d() {} }"
        ),
        ["a", "C", "d"]
    );
    assert_eq!(
        definitions("a.py", "A = 1\nclass B:\n  def c(self):\n    d = 1"),
        ["A", "B", "c"]
    );
    assert_eq!(
        definitions("a.scss", "$a: 1; @mixin b($c) { top: 0 }"),
        ["$a", "b"]
    );
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let text = "(".repeat(50_000) + &")".repeat(50_000);
    for path in ["a.css", "a.txt", "a.py"] {
        assert_eq!(
            Source::new(path, &text)
                .tokens()
                .last()
                .map(|token| token.span.end),
            Some(text.len())
        );
    }
}

#[test]
fn other_encodings_read_as_the_same_text() {
    let utf16: Vec<u8> = [0xff, 0xfe]
        .into_iter()
        .chain("é\n".encode_utf16().flat_map(u16::to_le_bytes))
        .collect();
    for bytes in [&utf16[..], b"\xe9\n", "\u{feff}é\n".as_bytes()] {
        assert_eq!(Source::from_bytes("a.txt", bytes).text(), "é\n");
    }
    assert!(Source::from_bytes("a.png", b"\x89PNG\0").is_binary());
}
