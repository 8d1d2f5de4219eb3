use super::*;

const SHOP: &str = "\
:root {
  --red-600: #b3263e;
  --color-alert: var(--red-600);
  --color-ink: #111;
  --color-link: #1a73e8;
  --color-paper: #fafafa;
  --color-card: #fafafa;
  --space-2: 8px;
  --space-3: 12px;
  --space-6: 1.5rem;
  --font-size-sm: 13px;
}
.dark { --color-ink: #eee; }
.card { --card-gap: 40px; }
";

fn monorepo() -> Repo {
    Repo::new(&[
        ("apps/shop/tokens.css", SHOP),
        ("apps/shop/a.css", ""),
        (
            "apps/admin/tokens.css",
            ":root { --gap-sm: 8px; --color-link: blue }\n",
        ),
        ("apps/admin/a.tsx", ""),
    ])
}

#[test]
fn a_value_is_exact_near_or_neither() {
    let repo = monorepo();
    let cases = [
        ("rgb(179, 38, 62)", "color", "EXACT --color-alert eq=yes"),
        ("8", "marginTop", "EXACT --space-2 eq=yes"),
        (
            "#FAFAFA",
            "background",
            "EXACT --color-card,--color-paper eq=no",
        ),
        ("13px", "font-size", "EXACT --font-size-sm eq=yes"),
        (
            "13px",
            "padding",
            "NEAREST --space-3=12px (1px) eq=no xfam=--font-size-sm",
        ),
        (
            "10px",
            "gap",
            "NEAREST --space-2=8px (2px), --space-3=12px (2px) eq=no",
        ),
        ("24px", "gap", "NEAREST --space-6=1.5rem (0px) eq=no"),
        (
            "#1a73e9",
            "color",
            "NEAREST --color-link=#1a73e8 (0.15 ΔE) eq=no",
        ),
        (
            "#111",
            "color",
            "NEAREST --color-ink=#111111 (0 ΔE; #eeeeee under .dark) eq=no",
        ),
        ("#00ff00", "color", "NONE eq=no"),
        ("40px", "gap", "NONE eq=no"),
        ("-8px", "margin", "NONE eq=no"),
        ("8px", "border-radius", "NONE eq=no xfam=--space-2"),
    ];
    for (value, property, expected) in cases {
        let run = repo.gate(&[
            "lookup",
            value,
            "--prop",
            property,
            "--site=apps/shop/a.css",
        ]);
        assert_eq!(
            (run.stdout.trim_end(), run.code),
            (expected, i32::from(!expected.starts_with("EXACT"))),
            "{run:?}"
        );
    }
}

#[test]
fn the_sites_package_decides() {
    let repo = monorepo();
    let answer = |args: &[&str]| repo.gate(&[&["lookup"], args].concat()).stdout;
    assert_eq!(
        answer(&["8px", "--prop=gap"]),
        "EXACT --gap-sm,--space-2 eq=no\n"
    );
    assert_eq!(
        answer(&["8px", "--prop=gap", "--site=apps/admin/a.tsx"]),
        "EXACT --gap-sm eq=yes\n"
    );
    assert_eq!(
        answer(&["#b3263e", "--prop=color", "--site=apps/admin/a.tsx"]),
        "NONE eq=no\n"
    );
    assert_eq!(
        answer(&["blue", "--prop=color"]),
        "EXACT --color-link eq=no\n"
    );
    repo.gate(&["lookup", "8px", "--prop=gap", "--site=apps/gone.css"])
        .assert_exits(2);
}

#[test]
fn json_has_each_theme_and_no_repository_is_needed() {
    let folder = Repo::folder();
    folder.write("tokens.css", SHOP);
    let answer = folder
        .gate(&["lookup", "#111", "--prop=color", "--json"])
        .json();
    assert_eq!(
        (&answer["result"], &answer["eq"]),
        (&"NEAREST".into(), &false.into())
    );
    assert_eq!(answer["candidates"][0]["themes"][".dark"], "#eeeeee");
    assert_eq!(answer["candidates"][0]["line"], 4);
}
