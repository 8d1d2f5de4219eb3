//! A token swap with no rewrite.

use super::*;

const ANY_VALUE: [&str; 2] = [r"--re=(?i)#[0-9a-f]{6}|\b8(px)?\b", "--class=AL-05"];
const SCALE: (&str, &str) = ("src/_scale.scss", "$alert: #b3263e;\n$gap: 8px;\n");

#[test]
fn each_value_gets_its_own_token() {
    let sheet = ".a {\n  border: 1px solid #B3263E;\n  margin: 8px calc(8px * 2);\n}\n";
    let expected = sheet
        .replace("#B3263E", "var(--color-alert)")
        .replace("8px", "var(--space-2)");
    assert_fixes(&[("src/a.css", sheet), TOKENS], &ANY_VALUE, &expected);
}

#[test]
fn a_style_in_code_gets_a_string() {
    let code = "export const A = () => <p style={{ color: '#b3263e', padding: 8 }} />;\n";
    let expected = code
        .replace("#b3263e", "var(--color-alert)")
        .replace(" 8 ", " 'var(--space-2)' ");
    assert_fixes(&[("src/a.tsx", code), TOKENS], &ANY_VALUE, &expected);
}

#[test]
fn a_utility_gets_the_themes_class() {
    let code = "export const A = () => <p className=\"hover:bg-[#b3263e] p-[8px]\" />;\n";
    let theme = (
        "src/theme.css",
        "@import 'tailwindcss';\n@theme { --color-alert: #b3263e; }\n:root { --gap-s: 8px }\n",
    );
    let expected = code
        .replace("[#b3263e]", "alert")
        .replace("8px", "var(--gap-s)");
    assert_fixes(&[("src/a.tsx", code), theme], &ANY_VALUE, &expected);
    let config = (
        "tailwind.config.js",
        "export default { theme: { extend: { colors: { alert: { 500: '#b3263e' } }, spacing: { s: '8px' } } } }\n",
    );
    assert_fixes(
        &[("src/a.tsx", code), config],
        &ANY_VALUE,
        &code.replace("[#b3263e]", "alert-500").replace("[8px]", "s"),
    );
}

#[test]
fn a_sass_variable_is_reached_as_the_file_can() {
    let rule = ".a {\n  color: #b3263e;\n}\n";
    let cases = [
        ("@use 'scale' as s;\n", "@use 'scale' as s;\n", "s.$alert"),
        ("@import 'scale';\n", "@import 'scale';\n", "$alert"),
        ("", "@use \"scale\";\n\n", "scale.$alert"),
    ];
    for (before, after, reference) in cases {
        let expected = format!("{after}{}", rule.replace("#b3263e", reference));
        assert_fixes(
            &[("src/a.scss", &format!("{before}{rule}")), SCALE],
            &ANY_VALUE,
            &expected,
        );
    }
}

#[test]
fn the_row_may_choose_among_equal_tokens() {
    let tokens = (TOKENS.0, ":root { --alert: #b3263e; --sale: #b3263e }\n");
    let args = [&ANY_VALUE[..], &["--shared=--sale"]].concat();
    assert_fixes(
        &[NOTE, tokens],
        &args,
        &NOTE.1.replace("#b3263e", "var(--sale)"),
    );
}

#[test]
fn where_a_token_would_break_or_be_a_guess_the_value_stays() {
    let sheet = "$own: #b3263e;\n@media (width > 8px) {\n  .a {\n    color: darken(#b3263e, 5%);\n    top: 8px * 2;\n    \
                 fill: #123456;\n    gap: 8px;\n  }\n}\n";
    let canvas = (
        "src/a.ts",
        "export const paint = (pen: any) => {\n  pen.fillStyle = '#b3263e';\n};\n",
    );
    let repo = Repo::styled(&[("src/a.scss", sheet), canvas, TOKENS])
        .with_row(&[&ANY_VALUE[..], &["--in=src"]].concat());
    let fixed = repo
        .gate(&["fix", "--row=A001", "--json"])
        .assert_exits(1)
        .json();
    assert_eq!(fixed["unfixed"].as_array().unwrap().len(), 6, "{fixed:#}");
    assert_eq!(
        [repo.read("src/a.scss"), repo.read(canvas.0)],
        [&sheet.replace("gap: 8px", "gap: var(--space-2)"), canvas.1]
    );

    repo.git(&["reset", "-q", "--hard", "HEAD^"]);
    repo.scan(&[&ANY_VALUE[..], &["--in=src", "--fixable"]].concat())
        .assert_passes();
    assert_eq!(repo.field("evidence"), "src/a.scss:7");
}
