//! The files of `docs/` that are made from the program. `GATE_BLESS=1` writes them anew.

use serde::Deserialize;

use crate::common::Repo;
use crate::shell::{own, text_of};

const INTRODUCTION: &str = "\
# The rungs

<!-- Made from ladder/rungs.yaml by `GATE_BLESS=1 cargo test --test cli manual`. Edit that file. -->

The checks run in this order, cheapest first. The first `FAIL` stops the ladder, unless `--all`. `gate CHECK` runs
one, and `gate explain ID` describes a check, a proof or an antipattern. Each example is a change that trips its rung.

| Step | Check | Runs on | Holds when | If it does not | Proofs, antipattern |
|---|---|---|---|---|---|
";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Rung {
    check: String,
    step: String,
    when: String,
    about: String,
    remedy: String,
    proofs: Vec<String>,
    antipattern: Option<String>,
    page: Option<String>,
    example: Option<String>,
    strict: bool,
    net_diff: bool,
    runs_things: bool,
}

fn rungs() -> Vec<Rung> {
    serde_yaml::from_str(&text_of("ladder/rungs.yaml")).unwrap()
}

#[track_caller]
fn assert_current(path: &str, text: &str) {
    if std::env::var_os("GATE_BLESS").is_some() {
        std::fs::write(own(path), text).unwrap();
    }
    assert!(
        text_of(path) == text,
        "{path} is out of date; run `GATE_BLESS=1 cargo test --test cli manual`"
    );
}

fn row(rung: &Rung) -> String {
    let Rung {
        check,
        step,
        when,
        about,
        remedy,
        ..
    } = rung;
    let name = rung
        .page
        .as_ref()
        .map_or(format!("`{check}`"), |page| format!("[`{check}`]({page})"));
    let example = rung
        .example
        .as_ref()
        .map(|run| format!(" [Example](../fixtures/{run}.patch)."))
        .unwrap_or_default();
    let ids: Vec<_> = rung
        .proofs
        .iter()
        .cloned()
        .chain(rung.antipattern.iter().map(|id| format!("`{id}`")))
        .collect();
    format!(
        "| {step} | {name} | {when} | {about} | {remedy}{example} | {} |\n",
        ids.join(", ")
    )
}

#[test]
fn the_page_of_rungs_is_current() {
    let rungs = rungs();
    let those = |wanted: fn(&Rung) -> bool| {
        rungs
            .iter()
            .filter(|rung| wanted(rung))
            .map(|rung| format!("`{}`", rung.check))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let notes = format!(
        "\n- Under [`--strict`](hooks.md#waivers-and---strict), or with rows, a flag of these fails: {}.\n\
         - These also judge [the net diff of a range](cli.md#ranges-and-merges): {}.\n\
         - These are [run-time proofs](runtime.md#when-they-run): {}.\n",
        those(|rung| rung.strict),
        those(|rung| rung.net_diff),
        those(|rung| rung.runs_things),
    );
    assert_current(
        "docs/rungs.md",
        &(INTRODUCTION.to_owned() + &rungs.iter().map(row).collect::<String>() + &notes),
    );
}

#[test]
fn each_example_trips_its_rung() {
    for rung in rungs() {
        let Some(run) = rung.example else { continue };
        let expected = text_of(&format!("fixtures/{run}.expect"));
        let is_tripped = |line: &str| {
            ["FAIL", "NOT RUN"]
                .iter()
                .any(|how| line == format!("{} {how}", rung.check))
        };
        assert!(expected.lines().any(is_tripped), "{run}");
    }
}

#[test]
fn the_schema_file_is_current() {
    assert_current(
        "docs/gate.schema.json",
        &Repo::folder().gate(&["schema"]).assert_passes().stdout,
    );
}
