//! Editing one row of a ledger leaves the rest byte for byte.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use sweep_gate::testing::{Draft, Entry};

use super::programs::{LANGUAGES, SHARED};
use super::{Saved, holds};
use crate::common::Repo;

/// Each field, in the ways that people write it. A further line is indented as its field is.
const FIELDS: &[(&str, &[&str])] = &[
    (
        "status",
        &[
            "status: planned",
            "Status:   in-progress   # since Monday",
            "status:",
            "status: \"planned\"",
        ],
    ),
    (
        "approval",
        &[
            "approval: \"\"  # for a person",
            "approval: ~",
            "approval: # none yet",
        ],
    ),
    (
        "detector_re",
        &[
            "detector_re: '#b3263e'",
            "detector_re: \"\\s#\\d\" # hex",
            "detector-re: [a-z]+",
        ],
    ),
    (
        "oracle",
        &[
            "oracle: STYLE.md:3 \"Règle: use # tokens.\"",
            "oracle: 'STYLE.md \"Use what\n  is shared.\"'",
        ],
    ),
    (
        "evidence",
        &[
            "evidence: [a.css:1, 'b é.css:2']  # both",
            "evidence:\n- a.css:1  # header\n# the footer\n- 'a.css:9'",
            "evidence:\n    - a.css:1\n    - a.css:2\n    - b.css:7",
            "evidence: [\n  a.css:1,\n  a.css:9\n]",
            "evidence: a.css:1",
        ],
    ),
    (
        "notes",
        &[
            "notes: Keep this.",
            "notes: |\n  Asked for.\n\n  status: not a field",
            "notes: >-\n  Mine.\n  [gate] Old. [/gate]",
            "notes:\n  - One.\n  - Two.",
        ],
    ),
];

/// What stands before a row and after it.
const SETTINGS: &[[&str; 2]] = &[
    ["", "\n"],
    ["", "\n\n"],
    ["```yaml\n", "\n```\n"],
    [
        "## Phase 2 — später\n\nstatus: prose, not a field.  \n\n",
        "\n\n\n",
    ],
    ["<!-- - id: A<NNN> -->\n", "\n# A remark.\n\n"],
];

const TEXTS: &[&str] = &[
    "fixed", "a.css:1", "a.css:9", "it's", "a # b", "k: v", "[x]", "- id: A9", "é\\s", "\"q\"",
    "```",
];

#[derive(Clone, Debug)]
struct Row {
    /// Each field's name, and its lines with the line break before them.
    fields: Vec<(&'static str, String)>,
    setting: [&'static str; 2],
}

#[derive(Clone, Debug)]
enum Edit {
    Set(&'static str, Entry),
    Remove(&'static str),
    Note(&'static str),
}

fn rows() -> impl Strategy<Value = Row> {
    let fields = subsequence(FIELDS, 1..=FIELDS.len()).prop_shuffle();
    let spellings = prop::collection::vec(any::<Index>(), FIELDS.len());
    (
        fields,
        spellings,
        select(&["\n  ", "\n    ", "\n\t"][..]),
        select(SETTINGS),
    )
        .prop_map(|(fields, spellings, indent, setting)| {
            let spelt = |((name, ways), way): ((_, &[&str]), Index)| {
                (name, format!("\n{}", way.get(ways)).replace('\n', indent))
            };
            Row {
                fields: fields.into_iter().zip(spellings).map(spelt).collect(),
                setting,
            }
        })
}

fn edits() -> impl Strategy<Value = Edit> {
    let names = || select(FIELDS).prop_map(|(name, _)| name);
    let list = prop::collection::vec(select(TEXTS).prop_map(String::from), 1..5);
    prop_oneof![
        (names(), select(TEXTS)).prop_map(|(name, text)| Edit::Set(name, text.into())),
        list.prop_map(|items| Edit::Set("evidence", Entry::List(items))),
        names().prop_map(Edit::Remove),
        select(&["Halted: see a.css:1.", ""][..]).prop_map(Edit::Note),
    ]
}

/// The ledger's text before one field of one row, that field, and the text after it. A new field ends its row.
fn around(rows: &[Row], target: usize, field: &str) -> [String; 3] {
    let mut pieces = [const { String::new() }; 3];
    let mut at = 0;
    for (
        index,
        Row {
            fields,
            setting: [before, after],
        },
    ) in rows.iter().enumerate()
    {
        pieces[at] += &format!("{before}- id: A{index}");
        for (name, lines) in fields {
            if index == target && *name == field {
                (pieces[1], at) = (lines.clone(), 2);
            } else {
                pieces[at] += lines;
            }
        }
        at = if index == target { 2 } else { at };
        pieces[at] += after;
    }
    pieces
}

#[test]
fn an_edit_changes_only_its_own_field() {
    let inputs = (
        prop::collection::vec(rows(), 1..5),
        any::<Index>(),
        edits(),
        Saved::any(),
    );
    let changed = holds(1000, inputs, |(rows, target, edit, saved)| {
        let target = target.index(rows.len());
        let id = format!("A{target}");
        let field = match edit {
            Edit::Set(name, _) | Edit::Remove(name) => name,
            Edit::Note(_) => "notes",
        };
        let [before, own, after] = around(&rows, target, field);
        // The byte order mark is no part of a draft: see the next test.
        let saved = Saved {
            byte_order_mark: false,
            ..saved
        };
        let (before, after) = (
            Saved {
                open_last_line: false,
                ..saved
            }
            .apply(&before),
            saved.apply(&after),
        );
        let text = format!(
            "{before}{}{after}",
            Saved {
                open_last_line: false,
                ..saved
            }
            .apply(&own)
        );
        let mut draft = Draft::new("ledger.md", &text);
        let fields = |draft: &Draft| -> Vec<_> {
            let rows = draft.ledger().rows.iter();
            let all = rows.flat_map(|row| {
                row.fields
                    .iter()
                    .map(|it| (row.id.clone(), it.name.clone(), it.value.text.clone()))
            });
            all.filter(|(row, name, _)| (row, name.as_str()) != (&id, field))
                .collect()
        };
        let others = fields(&draft);
        let result = match &edit {
            Edit::Set(name, entry) => draft.set(&id, name, entry),
            Edit::Remove(name) => draft.remove(&id, name),
            Edit::Note(sentence) => draft.note(&id, sentence),
        };
        let edited = draft.text();
        // What would not read back is refused.
        prop_assert!(result.is_ok() || edited == text, "{edited:?}");
        prop_assert!(
            edited
                .strip_prefix(&before)
                .is_some_and(|rest| rest.ends_with(&after)),
            "{text:?}\n{edited:?}"
        );
        prop_assert_eq!(fields(&draft), others, "{:?}", edited);
        prop_assert!(
            !saved.crlf || !edited.replace("\r\n", "").contains(['\r', '\n']),
            "{edited:?}"
        );
        Ok(edited != text)
    });
    assert!(changed.iter().filter(|changed| **changed).count() > changed.len() * 2 / 3);
}

#[test]
fn recording_a_sweep_changes_only_its_own_row() {
    let inputs = (
        prop::collection::vec(rows(), 1..5),
        any::<Index>(),
        LANGUAGES[0].programs(),
        Saved::any(),
    );
    holds(4, inputs, |(rows, neighbour, program, saved)| {
        let [before, _, after] = around(&rows, neighbour.index(rows.len()), "");
        let (before, row) = (
            format!("{before}\n\n"),
            program.row("B1") + "  status: in-progress",
        );
        let (path, text) = (
            "ai/align/ledger.md",
            saved.apply(&format!("{before}{row}\n{after}")),
        );
        let repo = Repo::new(&[SHARED, &[(program.path, &program.text), (path, &text)]].concat());
        repo.write(program.path, &program.swept());
        let run = repo.gate(&["record", "--row=B1"]);
        prop_assert_eq!(run.code, 0, "{:?}", run);
        let start = text.find("- id: B1").unwrap();
        let edited = repo.read(path);
        let after = Saved {
            byte_order_mark: false,
            ..saved
        }
        .apply(&format!("\n{after}"));
        let own = edited
            .strip_prefix(&text[..start])
            .and_then(|rest| rest.strip_suffix(&after));
        prop_assert!(
            own.is_some_and(|own| own.contains("status: fixed")),
            "{text:?}\n{edited:?}"
        );
        Ok(())
    });
}
