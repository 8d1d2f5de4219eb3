use super::*;

const LEDGER: &str = "\
# Ledger

```yaml
- id: A1   # the first
    Status:   planned   # since Monday
    approval: \"\"  # for a person
    commit:
    evidence:
    - a.css:1  # header
    # the footer
    - 'a.css:9'
    notes: |
      Asked for in review.
```
- id: A2
  evidence: [b.css:1, b.css:2]  # both";

fn edited(text: &str, edit: impl Fn(&mut Draft) -> Edited) -> String {
    let mut draft = Draft::new("ledger.md", text);
    edit(&mut draft).unwrap();
    draft.text
}

/// `edit` turns `from` into `to` and changes nothing else, whatever the line ending.
#[track_caller]
fn assert_edit(edit: impl Fn(&mut Draft) -> Edited, from: &str, to: &str) {
    assert!(LEDGER.contains(from));
    for newline in ["\n", "\r\n", "\r"] {
        let expected = LEDGER.replacen(from, to, 1).replace('\n', newline);
        assert_eq!(edited(&LEDGER.replace('\n', newline), &edit), expected);
    }
}

fn list(items: &[&str]) -> Entry {
    Entry::List(items.iter().map(|item| (*item).to_owned()).collect())
}

#[test]
fn a_value_changes_and_its_comment_stays() {
    assert_edit(
        |draft| draft.set("A1", "status", &"fixed".into()),
        "planned",
        "fixed",
    );
    assert_edit(
        |draft| draft.set("A1", "approval", &"a # b".into()),
        "\"\"",
        "'a # b'",
    );
    assert_edit(
        |draft| draft.set("A1", "commit", &"abc".into()),
        "commit:",
        "commit: abc",
    );
}

#[test]
fn a_new_field_ends_its_row_at_the_rows_indentation() {
    assert_edit(
        |draft| draft.set("A1", "phase", &"2".into()),
        "review.\n",
        "review.\n    phase: 2\n",
    );
    assert_edit(
        |draft| draft.set("A2", "phase", &"2".into()),
        "# both",
        "# both\n  phase: 2",
    );
}

#[test]
fn renumbered_items_keep_their_lines() {
    let set =
        |items: &'static [&str]| move |draft: &mut Draft| draft.set("A1", "evidence", &list(items));
    assert_edit(set(&["a.css:3", "a.css:9"]), "a.css:1 ", "a.css:3 ");
    assert_edit(set(&["a.css:1"]), "\n    - 'a.css:9'", "");
    assert_edit(
        set(&["0.css:1", "a.css:1", "a.css:9"]),
        "evidence:\n",
        "evidence:\n    - 0.css:1\n",
    );
    assert_edit(
        |draft| draft.set("A2", "evidence", &list(&["b.css:4"])),
        "b.css:1, b.css:2",
        "b.css:4",
    );
}

#[test]
fn the_gates_note_comes_and_goes_beside_the_users() {
    let twice = |id| {
        move |draft: &mut Draft| {
            draft
                .note(id, "First.")
                .and_then(|()| draft.note(id, "Second."))
        }
    };
    assert_edit(
        twice("A1"),
        "review.",
        "review.\n      [gate] Second. [/gate]",
    );
    assert_edit(
        twice("A2"),
        "# both",
        "# both\n  notes: '[gate] Second. [/gate]'",
    );
    for id in ["A1", "A2"] {
        assert_edit(
            |draft| twice(id)(draft).and_then(|()| draft.note(id, "")),
            "",
            "",
        );
    }
    let plain = "- id: A1\n  notes: Keep this.  # mine\n";
    assert_eq!(
        edited(plain, twice("A1")),
        "- id: A1\n  notes: 'Keep this. [gate] Second. [/gate]'  # mine\n"
    );
}

#[test]
fn words_after_the_gates_note_or_like_it_stay() {
    let row = |notes: &str| format!("- id: A1\n  notes: {notes}\n");
    let cases = [
        ("'Before. [gate] Old. [/gate] After.'", "Before. After."),
        ("'See [gate] in the manual.'", "'See [gate] in the manual.'"),
        (
            "|\n    [gate] Old. [/gate]\n    [gate] is ours.",
            "|\n    [gate] is ours.",
        ),
    ];
    for (before, after) in cases {
        assert_eq!(
            edited(&row(before), |draft| draft.note("A1", "")),
            row(after)
        );
    }
}

#[test]
fn whatever_is_written_reads_back() {
    let pieces = [
        "'", "\"", "\\", " #", "# ", ": ", "[", "]", ",", " ", "|", "- id: A9", "id:3", "null",
        "~", "é\t", "```",
    ];
    for (a, b) in pieces
        .iter()
        .flat_map(|a| pieces.iter().map(move |b| (a, b)))
    {
        for text in [format!("{a}{b}"), format!("{a}x{b}")] {
            let fields = vec![
                ("detector_re", text.as_str().into()),
                ("scope", list(&[&text, "b"])),
            ];
            let written = edited(LEDGER, |draft| {
                draft.append(&[("A3".into(), fields.clone())])
            });
            let ledger = Ledger::parse(&Source::new("ledger.md", &written));
            assert!(
                written.starts_with(LEDGER) && ledger.rows.len() == 3,
                "{written}"
            );
            assert_eq!(ledger.rows[2].text("detector_re"), Some(&*text));
            assert_eq!(
                ledger.rows[2].field("scope").unwrap().value.list(),
                [&text, "b"]
            );
        }
    }
}

#[test]
fn what_would_not_read_back_is_refused() {
    let mut draft = Draft::new("ledger.md", LEDGER);
    assert!(
        draft
            .append(&[("A3".into(), vec![("rewrite", "a\n  b".into())])])
            .unwrap_err()
            .contains("`rewrite`")
    );
    assert_eq!(draft.text(), LEDGER);
}

#[test]
fn new_rows_are_set_as_the_old_ones_are() {
    let add = |draft: &mut Draft| draft.append(&[("A2".into(), vec![("phase", "1".into())])]);
    assert_eq!(
        edited("", add),
        "# Align ledger\n\n```yaml\n- id: A2\n  phase: 1\n```\n"
    );
    assert_eq!(
        edited("- id: A1\r\n", add),
        "- id: A1\r\n\r\n- id: A2\r\n  phase: 1\r\n"
    );
}
