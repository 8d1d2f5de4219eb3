use super::sweep;

#[test]
fn a_value_in_each_stylesheet_language() {
    sweep("a.css", "@media (width >= 40rem) { a { color: #abc } }\n", "#abc").edit("#abc", "var(--ink)").passes();
    sweep("a.scss", ".a {\n  &:hover { top: -8px; }\n}\n", "8px").edit("-8px", "-$gap").passes();
    sweep("a.scss", ".a { margin: 16px 0; }\n", "16px").edit("16px", "$gap * 2").passes();
    sweep("a.scss", ".a { margin: 16px; }\n", "16px").edit("16px", "space(2)").passes();
    sweep("a.sass", ".a\n  color: #abc\n  top: 0\n", "#abc").edit("#abc", "$ink").passes();
    sweep("a.less", ".a { color: fade(#abc, 50%); }\n", "#abc").edit("#abc", "@ink").passes();
    sweep("a.css", "a { color: rgba(0, 0, 0, .5); }\n", r"rgba\(").edit("rgba(0, 0, 0, .5)", "var(--veil)").passes();
    sweep("a.css", "a { color: var(--old); }\n", "--old").edit("--old", "--new").passes();
    sweep("a.css", "a { margin: 8px 8px; }\n", "8px").edit("8px", "var(--gap)").passes();
}

#[test]
fn the_rest_of_a_declaration_stays() {
    let border = sweep("a.css", "a {\n  border: 1px solid #abc;\n}\n", "#abc");
    border.edit("1px solid #abc", "2px solid var(--ink)").gives("scope FAIL stray");
    border.edit("#abc", "var(--ink) !important").gives("scope FAIL logic");
    border.edit("#abc", "var(--ink) inset").gives("scope FAIL logic");
    border.edit("#abc;", "var(--ink);\n  top: 0;").gives("scope FAIL stray");
    for bare in ["#000", "red", "inherit", "rgb(1 2 3)"] {
        border.edit("#abc", bare).gives("scope FAIL bare");
    }
}

#[test]
fn a_detector_that_matches_the_property_too_frees_only_the_literal() {
    let css = sweep("a.css", "a { color: #abc; }\n", r"color:\s*#abc");
    css.edit("#abc", "var(--ink)").passes();
    css.edit("color: #abc", "background: var(--ink)").gives("scope FAIL stray");
    let script = sweep("a.ts", "const s = { color: '#abc' };\n", r"color: '#abc'");
    script.edit("'#abc'", "theme.ink").passes();
    script.edit("color: '#abc'", "fill: 'var(--ink)'").gives("scope FAIL stray");
}

#[test]
fn a_whole_string() {
    let string = sweep("a.tsx", "const a = <b fill=\"#abc\" c={f('#abc')} />;\n", "#abc");
    string.edit("\"#abc\"", "{ink}").edit("'#abc'", "ink").passes();
    string.edit("#abc", "var(--ink)").passes();
    string.edit("#abc", "#000").gives("scope FAIL bare");
    string.edit("\"#abc\"", "{ink}").edit("'#abc'", "dark ? ink : paper").gives("scope FAIL logic");
    string.edit("\"#abc\"", "{ink}").edit("'#abc'", "undefined").gives("scope FAIL bare");
}

#[test]
fn part_of_a_string() {
    let border = sweep("a.ts", "const a = '1px solid #abc';\n", "#abc");
    border.edit("#abc", "var(--ink)").passes();
    border.edit("'1px solid #abc'", "`1px solid ${theme.ink}`").passes();
    border.edit("'1px solid #abc'", "'1px solid ' + theme.ink").passes();
    border.edit("1px solid #abc", "2px solid var(--ink)").gives("scope FAIL stray");
    border.edit("#abc", "var(--ink); top: 0").gives("scope FAIL logic");
    border.edit("'1px solid #abc'", "theme.ink").gives("scope PASS-flagged whole-string");
    sweep("a.py", "a = '1px solid #abc'\n", "#abc").edit("'1px solid #abc'", "f'1px solid {INK}'").passes();
}

#[test]
fn a_styled_template() {
    let styled = sweep("a.ts", "const A = styled.a`\n  top: ${b};\n  color: #abc;\n  fill: #abc;\n`;\n", "#abc");
    styled.edit("#abc", "${theme.ink}").passes();
    styled.edit("#abc", "var(--ink)").edit("top", "left").gives("scope FAIL stray");
    styled.edit("#abc", "${(p) => p.theme.ink}").passes();
}

#[test]
fn a_utility_class() {
    let class = sweep("a.tsx", "const a = <b className=\"m-1 hover:text-[#abc] p-2\" />;\n", "#abc");
    class.edit("text-[#abc]", "text-ink").passes();
    class.edit("text-[#abc]", "bg-ink").gives("scope FAIL logic");
    class.edit("text-[#abc] p-2", "text-ink p-3").gives("scope FAIL stray");
    sweep("a.tsx", "cn('bg-red-500', b);\n", "bg-red-500").edit("red-500", "alert").passes();
}

#[test]
fn text_between_tags() {
    let text = sweep("a.tsx", "const a = <b id=\"c\">Save it</b>;\n", ">Save it<");
    text.edit("Save it", "{t('save')}").passes();
    text.edit("Save it", "Keep it").gives("scope FAIL bare");
    sweep("a.vue", "<template>\n  <b>Save</b>\n</template>\n", "Save").edit("Save", "{{ $t('save') }}").passes();
}

#[test]
fn the_blocks_of_a_component() {
    let text = "<script>\n  let a = '#abc';\n</script>\n<p style=\"color: #abc\">{a}</p>\n<style>\n  p { color: #abc; }\n</style>\n";
    for path in ["a.svelte", "a.vue"] {
        let swapped = sweep(path, text, "#abc").edit("#abc", "var(--ink)");
        swapped.passes();
        swapped.edit("let a", "let b").gives("scope FAIL stray");
        swapped.edit("{a}", "{b}").gives("scope FAIL stray");
    }
}

#[test]
fn a_respelt_value_is_a_dodge() {
    let colour = sweep("a.ts", "const a = '#aabbcc';\n", "#aabbcc");
    for spelling in ["'#abc'", "'rgb(170 187 204)'", "'#aab' + 'bcc'", "'\\x23aabbcc'", "['#aa', 'bbcc'].join('')"] {
        let report = colour.edit("'#aabbcc'", spelling).trial.judge().unwrap();
        assert_eq!(report.verdict_for("redetect"), Some(crate::finding::Verdict::Fail), "{spelling}");
    }
    colour.edit("#aabbcc", "var(--ink, #abc)").gives("redetect FAIL dodged");
    colour.edit("'#aabbcc';", "INK;\nconst INK = '#AABBCC';").gives("scope FAIL stray; redetect FAIL dodged");
    sweep("a.py", "wait(86400)\n", "86400").edit("86400", "86_400").gives("scope FAIL bare; redetect FAIL dodged");
    sweep("a.ts", "a('#fff', 'text-white');\n", "#fff").edit("'#fff'", "theme.white").passes();
    sweep("a.css", "a { color: #FFF; }\n", "#FFF").field("rewrite: '#fff'").edit("#FFF", "#fff").passes();
}

#[test]
fn a_longer_string_is_another_value() {
    sweep("a.py", "load('map')\n", r"\bmap\b").edit("'map'", "name('map2')").passes();
}

#[test]
fn one_value_has_one_replacement_in_a_role() {
    let grey = |second: &str| {
        sweep("a.css", &format!("a {{ color: #777; }}\n{second} #777; }}\n"), "#777")
            .edit("#777; }\nb", "var(--a); }\nb")
            .edit("#777", "var(--b)")
    };
    grey("b { color:").gives("consistency FAIL split");
    grey("b { border-top-color:").passes();
    grey("b:hover { color:").passes();
    sweep("a.css", "a { padding-top: 8px; }\nb { padding: 0 8px; }\n", "8px")
        .edit("top: 8px", "top: var(--a)")
        .edit("8px", "var(--b)")
        .gives("consistency FAIL split");
    sweep("a.py", "a = 7\nb = 7\n", "7").edit("a = 7", "a = DAYS").edit("7", "WEEK").gives("consistency FAIL split");
}

#[test]
fn an_approved_visible_change_may_use_a_literal_or_drop_the_hit() {
    let approved = sweep("a.css", "a {\n  top: 15px;\n  left: 0;\n}\n", "15px")
        .field("proof_class: VC")
        .field("approval: a@2026-01-01");
    approved.edit("15px", "16px").passes();
    approved.edit("  top: 15px;\n", "").passes();
    approved.edit("top: 15px", "right: 16px").gives("scope FAIL stray");
}

#[test]
fn a_key_that_spells_its_text_is_no_dodge() {
    let title = sweep("a.tsx", "const a = <p title=\"Close\" />;\n", "Close");
    title.edit("\"Close\"", "{t(\"close\")}").passes();
    title.edit("\"Close\"", "{upper(\"close\")}").gives("redetect FAIL dodged");
}

#[test]
fn a_component_may_gain_the_hook_that_its_keys_need() {
    let text = "function A() {\n  return <p>Save</p>;\n}\nfunction B() {\n  return null;\n}\n";
    let keyed = sweep("a.tsx", text, "Save")
        .edit("Save", "{t('a')}")
        .edit("function A", "import { useTranslation } from 'x';\nfunction A");
    let with = |function: &str, statement: &str| {
        keyed.edit(&format!("{function}() {{\n"), &format!("{function}() {{\n  {statement}\n\n"))
    };
    with("A", "const { t } = useTranslation('cart');").gives("scope PASS-flagged translator");
    for (function, statement) in [
        ("B", "const { t } = useTranslation();"),
        ("A", "const { t } = useTranslation(track());"),
        ("A", "const { t } = useTranslation(), b = track();"),
        ("A", "const { t, b = track() } = useTranslation();"),
    ] {
        with(function, statement).gives("scope FAIL import; scope FAIL stray");
    }
}

#[test]
fn a_sentence_with_a_value_in_it_becomes_one_message() {
    let messages = r#"{"hi": "Hello {{name}}!", "bye": "Bye {{name}}!"}"#;
    let greeting =
        sweep("a.tsx", "const a = <p id=\"b\">Hello {name}!</p>;\n", "Hello .*!").beside("locales/en.json", messages);
    let keyed = greeting.edit("Hello {name}!", "{t('hi', { name })}");
    keyed.gives("scope PASS-flagged arguments");
    keyed.edit("\"b\"", "\"c\"").gives("scope PASS-flagged arguments; scope FAIL stray");
    let blocks = |sweep: &super::Sweep| sweep.trial.judge().unwrap().verdict_for("roundtrip").unwrap().blocks();
    assert!(!blocks(&keyed) && blocks(&keyed.edit("'hi'", "'bye'")));
}
