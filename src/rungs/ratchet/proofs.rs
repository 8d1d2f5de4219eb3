//! The policy's run-time proofs are not dropped, put off or narrowed.
//!
//! What an edited command line now checks cannot be told from its words, so that is only flagged.

use crate::finding::Verdict::{self, Fail, Flagged};
use crate::policy::Config;
use crate::policy::run_time::{Command, Site};

/// How sure it is, the text to point at, and what happened.
pub(super) type Loosening = (Verdict, String, String);

fn those<const N: usize>(subject: &str, cases: [(bool, Verdict, &str); N]) -> Vec<Loosening> {
    let found = cases.into_iter().filter(|(holds, ..)| *holds);
    found
        .map(|(_, verdict, what)| (verdict, subject.to_owned(), format!("`{subject}` {what}")))
        .collect()
}

pub(super) fn loosenings(old: &Config, new: &Config) -> Vec<Loosening> {
    if old.commands.is_empty() && old.site.is_none() {
        return Vec::new();
    }
    let mut found = those(
        "run_from",
        [(
            new.run_from > old.run_from,
            Fail,
            "puts the run-time proofs off",
        )],
    );
    let is_setup_edited = !old
        .setup
        .iter()
        .map(|command| &command.run)
        .eq(new.setup.iter().map(|command| &command.run));
    found.extend(those(
        "setup",
        [(
            is_setup_edited,
            Flagged,
            "is edited, and runs before every proof",
        )],
    ));
    for (name, before) in &old.commands {
        let renamed = new
            .commands
            .iter()
            .find(|(_, after)| after.run == before.run);
        found.extend(
            match renamed.or_else(|| new.commands.iter().find(|(other, _)| other == name)) {
                Some((_, after)) => command(name, before, after),
                None => those(name, [(true, Fail, "is no longer run")]),
            },
        );
    }
    let runner = |config| {
        Config::test_command(config).map(|test| test.witness.as_ref().unwrap_or(&test.run))
    };
    let (before, after) = (runner(old), runner(new));
    if before.is_some() && found.is_empty() {
        let edited = (
            after.is_some() && after != before,
            Flagged,
            "run a witness in another way",
        );
        found = those(
            "commands",
            [
                (
                    after.is_none(),
                    Fail,
                    "no longer have one that runs a witness",
                ),
                edited,
            ],
        );
    }
    match (&old.site, &new.site) {
        (Some(before), Some(after)) => found.extend(site(before, after)),
        (before, _) => found.extend(those(
            "site",
            [(before.is_some(), Fail, "is no longer checked")],
        )),
    }
    found
}

fn command(name: &str, old: &Command, new: &Command) -> Vec<Loosening> {
    // A time limit only decides how long a hang takes to fail. `witness` is compared across commands.
    let Command {
        run,
        coverage,
        held_out,
        timeout: _,
        witness: _,
    } = new;
    let does_nothing = |words: &[String]| {
        ["true", "echo", ":", "exit"].contains(&crate::support::paths::file_name(&words[0]))
    };
    let is_edited = *run != old.run;
    let cases = [
        (
            is_edited && does_nothing(&run.0),
            Fail,
            "now checks nothing",
        ),
        (
            is_edited && !does_nothing(&run.0),
            Flagged,
            &format!("runs `{run}` in place of `{}`", old.run),
        ),
        (
            old.coverage.is_some() && coverage.is_none(),
            Fail,
            "no longer reports coverage",
        ),
        (
            coverage.is_some() && old.coverage.is_some() && *coverage != old.coverage,
            Flagged,
            "reports other coverage",
        ),
        (*held_out && !old.held_out, Fail, "now runs only in CI"),
        (!held_out && old.held_out, Flagged, "is no longer held out"),
    ];
    those(name, cases)
}

fn site(old: &Site, new: &Site) -> Vec<Loosening> {
    let Site {
        build,
        root,
        fallback,
        pages,
        themes,
        widths: _,
        ready,
        sources,
    } = new;
    let line = |build: &Option<Command>| build.as_ref().map(|build| build.run.clone());
    let is_other = (line(build), root, fallback, ready)
        != (line(&old.build), &old.root, &old.fallback, &old.ready);
    let is_narrower =
        !sources.is_empty() && !super::policy::uncovered(&old.sources, sources).is_empty();
    let cases = [
        (is_other, Flagged, "is built or loaded in another way"),
        (
            old.widths()
                .iter()
                .any(|width| !new.widths().contains(width)),
            Fail,
            "loses a width",
        ),
        (
            is_narrower || (old.sources.is_empty() && !sources.is_empty()),
            Fail,
            "is made from fewer files",
        ),
        (
            old.themes.is_empty() && !themes.is_empty(),
            Flagged,
            "lists its themes, where all were found before",
        ),
    ];
    let mut found = those("site", cases);
    for page in &old.pages {
        found.extend(those(
            page,
            [(!pages.contains(page), Fail, "is no longer a page")],
        ));
    }
    for (name, _) in old
        .themes
        .iter()
        .filter(|(_, before)| !themes.iter().any(|(_, after)| after == before))
    {
        let is_kept = themes.is_empty() || themes.iter().any(|(other, _)| other == name);
        found.extend(those(
            name,
            [
                (is_kept, Flagged, "is switched to in another way"),
                (!is_kept, Fail, "is no longer a theme"),
            ],
        ));
    }
    found
}
