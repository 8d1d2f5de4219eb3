use super::*;

const CLEAN: &str = "- id: A1\n  proof_class: VC\n  scope: [src/a.ts, src/**/*.{ts,tsx}]\n  evidence:\n    - src/a.ts:3\n    - src/b.ts:4\n  oracle: 'doc.md:1 \"Say: use # tokens\"'\n  detector_re: '#fff\\s'\n";

fn ledger(text: &str) -> Ledger {
    Ledger::parse(&Source::from_bytes("ledger.md", text.as_bytes()))
}

fn read(text: &str) -> Result<String, String> {
    let row = Row::new(ledger(text).rows.remove(0))
        .map_err(|problem| format!("{}: {}", problem.place, problem.message))?;
    let evidence: Vec<_> = row
        .evidence
        .iter()
        .map(|site| (&site.path, site.line))
        .collect();
    let (scope, terms) = (
        row::path_list(&row.terms, "scope"),
        ["oracle", "detector_re", "approval"].map(|name| row.terms.text(name)),
    );
    Ok(format!(
        "{} {:?} {scope:?} {evidence:?} {terms:?}",
        row.id, row.proof_class
    ))
}

#[test]
fn a_clean_row() {
    let expected = r##"A1 Visible ["src/a.ts", "src/**/*.{ts,tsx}"] [("src/a.ts", Some(3)), ("src/b.ts", Some(4))] [Some("doc.md:1 \"Say: use # tokens\""), Some("#fff\\s"), None]"##;
    assert_eq!(read(CLEAN).unwrap(), expected);
}

#[test]
fn other_spellings_of_it() {
    let spellings = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        format!("# Ledger\n\nProse.\n\n```yaml\n{CLEAN}```\n"),
        CLEAN.replace('\n', "  # a comment, isn't it\n"),
        CLEAN
            .replace("id: A1", "ID: \"a1\"")
            .replace("proof_class: VC", "Proof_Class: vc"),
        CLEAN
            .replace("src/a.ts", ".\\src\\a.ts")
            .replace("src/b.ts", "./src/b.ts"),
        CLEAN.replace(
            "\n    - src/a.ts:3\n    - src/b.ts:4",
            " [src/a.ts:3, \"src/b.ts:4:17\"]",
        ),
        CLEAN.replace(
            "\n    - src/a.ts:3\n    - src/b.ts:4",
            " [\n    src/a.ts:3,  # first\n    src/b.ts:4,\n  ]",
        ),
        CLEAN.replace("    - ", "  - "),
        CLEAN.replace("    - ", "\t\t- ").replace("\n  ", "\n\t"),
        CLEAN.replace(
            "'doc.md:1 \"Say: use # tokens\"'",
            "doc.md:1 \"Say: use # tokens\"",
        ),
        CLEAN.replace(
            "'doc.md:1 \"Say: use # tokens\"'",
            "\"doc.md:1 \\\"Say: use # tokens\\\"\"",
        ),
        CLEAN.replace(
            "'doc.md:1 \"Say: use # tokens\"'",
            ">-\n    doc.md:1 \"Say:\n    use # tokens\"",
        ),
        CLEAN.replace("'#fff\\s'", "\"#fff\\s\""),
        CLEAN.replace("'#fff\\s'", "\"#fff\\\\s\""),
        CLEAN.replace("'#fff\\s'", "#fff\\s"),
        CLEAN.replace("  scope", "  ...\n# aside\n  scope"),
        CLEAN.replace(
            "  scope",
            "  notes: |\n    approval: me@2026-01-01\n\n    - id: A2\n  scope",
        ),
        format!(
            "{CLEAN}  approval: \"\"  # not yet\n  phase: <unassigned>\n- id: A2\n  approval: me@2026-01-01\n"
        ),
    ];
    for text in spellings {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
}

#[test]
fn a_regex_in_brackets_is_not_a_list() {
    assert_eq!(
        ledger("- id: A1\n  detector_re: [a,b]+[c]\n").rows[0].text("detector_re"),
        Some("[a,b]+[c]")
    );
    assert_eq!(
        ledger("- id: A1\n  canary: 'it''s don't'\n").rows[0].text("canary"),
        Some("it's don't")
    );
}

#[test]
fn what_cannot_be_read_names_its_line() {
    let broken = [
        (
            CLEAN.replace("'#fff\\s'", "'#fff"),
            "ledger.md:8: `detector_re` opens a quote",
        ),
        (
            CLEAN.replace("a.ts:3", "a.ts:three"),
            "ledger.md:5: the evidence `src/a.ts:three`",
        ),
        (
            CLEAN.replace("VC", "visual"),
            "ledger.md:2: `visual` is not a proof class",
        ),
        (
            CLEAN.replace("  oracle", "\n  oracle"),
            "ledger.md:8: a blank line ends row A1",
        ),
        (
            CLEAN.replace("  oracle", "oracle"),
            "ledger.md:7: `oracle` is not indented",
        ),
        (
            CLEAN.replace("detector_re", "detecter_re"),
            "ledger.md:8: unknown field `detecter_re`",
        ),
        (
            format!("{CLEAN}  scope: [x]\n"),
            "ledger.md:9: `scope` is set twice",
        ),
        (
            format!("{CLEAN}  rename: a b\n"),
            "ledger.md:9: the rename `a b`",
        ),
        (
            format!("{CLEAN}\n{CLEAN}"),
            "ledger.md:10: a second row has the id A1",
        ),
    ];
    for (text, start) in broken {
        let message = read(&text).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
    assert_eq!(
        ledger("- id: 12\n").problems[0].place.to_string(),
        "ledger.md:1"
    );
}

#[test]
fn an_approval_is_a_name_and_a_real_date() {
    let is_well_formed = |text: &str| {
        Approval {
            text: text.into(),
            is_independent: true,
            place: None,
        }
        .is_well_formed()
    };
    for text in [
        "a@2026-03-04",
        "a.b@example.com@2026-03-04T10:15:00.5+02:00",
        "A B@2024-02-29 10:15",
    ] {
        assert!(is_well_formed(text), "{text}");
    }
    for text in [
        "TODO",
        "a@",
        "@2026-03-04",
        "a@soon",
        "a@2026-13-01",
        "a@2026-02-30",
        "a@2026-03-04T25:00",
        "<name>@2026-03-04",
    ] {
        assert!(!is_well_formed(text), "{text}");
    }
}

#[test]
fn a_judge_speaks_json_or_tsv() {
    for text in [
        "[{\"id\": \"A1\", \"verdict\": \"FAIL\", \"reason\": \"odd\"}]",
        "id\tverdict\treason\r\nA1\tFAIL\todd\r\n",
    ] {
        let mut run = RunData::default();
        run.add_judge(&Source::new("judge", text)).unwrap();
        assert_eq!(
            format!("{:?}", run.opinions()),
            r#"[Opinion { id: "A1", verdict: "FAIL", reason: Some("odd") }]"#
        );
    }
    let error = RunData::parse(&Source::new("run.json", "{\n\"coverge\": {}}")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "run.json:2: unknown key `coverge`; did you mean `coverage`?"
    );
}
