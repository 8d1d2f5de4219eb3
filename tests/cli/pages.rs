//! The `computed` and `visual` rungs, on a small site. The tests that need a browser are left out
//! unless they are asked for, as `.ci/run` does.
#![cfg(unix)]

use std::path::Path;
use std::process::Stdio;

use serde_json::Value;

use crate::commands::{is_empty, wait_until};
use crate::common::{GATE, Repo, Run};
use crate::steps::{outcome, step};

const SITE: &str = "site: {build: cp -R web dist, root: dist, pages: [/], themes: {light: {}, dark: {class: dark}}}";
const TOKENS: &str = "\
:root { --color-danger: #D92D20; --color-brand: #1a73e8; --color-page: #fff; --space-3: 12px; --time-fast: 200ms; }
.dark { --color-brand: #8ab4f8; --color-page: #111; }
";
const PAGE: &str =
    "<!doctype html><link rel=stylesheet href=tokens.css><link rel=stylesheet href=app.css>
<main class=panel><p class=late>Overdue</p></main><script src=app.js></script>
";

/// A sweep that is about to replace `old` with `new` on every line of one file that has it.
struct Sweep {
    policy: String,
    css: String,
    script: &'static str,
    fields: &'static str,
    swap: (&'static str, &'static str),
}

fn exact(rules: &str) -> Sweep {
    let css = format!("body {{ background: var(--color-page); }}\n{rules}\n");
    Sweep {
        policy: SITE.into(),
        css,
        script: "",
        fields: "",
        swap: ("#d92d20", "var(--color-danger)"),
    }
}

fn snap(fields: &'static str) -> Sweep {
    Sweep {
        fields,
        swap: ("13px", "var(--space-3)"),
        ..exact(".late { padding: 13px; width: 60px; background: #f99; }")
    }
}

const LATE: &str = ".late { color: #d92d20; }";
const OVERRIDE: &str =
    ".late { color: #d92d20; }\n.panel { --color-danger: #b42318; display: block; }";
const VISIBLE: &str = "  proof_class: VC\n";

impl Sweep {
    fn staged(&self) -> Repo {
        let (old, new) = self.swap;
        let (path, text) = if self.css.contains(old) {
            ("web/app.css", &*self.css)
        } else {
            ("web/app.js", self.script)
        };
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| line.contains(old));
        let evidence: Vec<_> = lines
            .map(|(number, _)| format!("{path}:{number}"))
            .collect();
        let row = format!(
            "- id: A1\n  al_class: AL-05\n  oracle: 'STYLE.md \"Use tokens\"'\n  evidence: [{}]\n  detector_re: '{}'\n{}",
            evidence.join(", "),
            old.replace('(', "\\("),
            self.fields
        );
        let repo = Repo::new(&[
            (".gate.yaml", &self.policy),
            ("ai/align/ledger.md", &row),
            ("STYLE.md", "Use tokens.\n"),
            ("web/index.html", PAGE),
            ("web/tokens.css", TOKENS),
            ("web/app.css", &self.css),
            ("web/app.js", self.script),
        ]);
        repo.edit(path, old, new);
        repo.git(&["add", "-A"]);
        repo
    }

    /// The report of a run that leaves nothing in its temporary folder.
    fn judged(&self, args: &[&str]) -> Value {
        let (repo, temporary) = (self.staged(), Repo::folder());
        // This is longer than the path of a socket may be.
        let temporary = temporary.path().join("t".repeat(120));
        std::fs::create_dir(&temporary).unwrap();
        let run = Run::of(
            repo.command(GATE)
                .args(["--row=A1", "--json"])
                .args(args)
                .env("TMPDIR", &temporary),
        );
        assert!(is_empty(&temporary), "{run:?}");
        run.json()
    }

    fn without_browser(&self, check: &str) -> Value {
        let (repo, programs) = (self.staged(), Repo::folder());
        for name in ["git", "cp"] {
            std::os::unix::fs::symlink(which::which(name).unwrap(), programs.path().join(name))
                .unwrap();
        }
        let mut gate = repo.command(GATE);
        Run::of(
            gate.args([check, "--row=A1", "--json"])
                .env("PATH", programs.path())
                .env_remove("GATE_BROWSER"),
        )
        .json()
    }
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn an_exact_swap_is_verified() {
    let report = exact(LATE).judged(&["--run"]);
    step(
        &report,
        "computed",
        "PASS",
        "in a browser, no computed style differs: 8 elements in 2 views",
    );
    assert_eq!(outcome(&report), ("PASS", "verified"));
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn a_swap_that_differs_only_in_the_dark_theme_fails() {
    let listed = Sweep {
        swap: ("#1a73e8", "var(--color-brand)"),
        ..exact(".late { color: #1a73e8; }")
    };
    let said = "dark × 1280 px, `main.panel > p.late` has color rgb(138, 180, 248), and was rgb(26, 115, 232)";
    let report = listed.judged(&["computed"]);
    assert!(
        step(&report, "computed", "FAIL", said)["help"]
            .as_str()
            .unwrap()
            .contains("reclassify the row as VC")
    );
    let found = Sweep {
        policy: "site: {root: web, pages: /}".into(),
        ..listed
    };
    step(
        &found.judged(&["computed"]),
        "computed",
        "FAIL",
        &format!(".{said}"),
    );
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn a_local_override_that_the_static_rungs_pass_fails() {
    assert_eq!(outcome(&exact(OVERRIDE).judged(&[])), ("PASS", "static"));
    let report = exact(OVERRIDE).judged(&["--run"]);
    assert_eq!(
        step(
            &report,
            "computed",
            "FAIL",
            "has color rgb(180, 35, 24), and was rgb(217, 45, 32)"
        )["line"],
        2
    );
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn hover_rules_generated_content_and_transitions_are_compared() {
    let hover = OVERRIDE.replace(".late {", ".late { transition: color 90s; }\n.late:hover {");
    step(
        &exact(&hover).judged(&["computed"]),
        "computed",
        "FAIL",
        ":hover, `main.panel > p.late` has color rgb(180, 35, 24)",
    );
    let before = OVERRIDE.replace(".late {", ".late::before { content: '!';");
    step(
        &exact(&before).judged(&["computed"]),
        "computed",
        "FAIL",
        "p.late::before` has color",
    );
    let slower = Sweep {
        swap: ("150ms", "var(--time-fast)"),
        ..exact(".late { transition: color 150ms; }")
    };
    step(
        &slower.judged(&["computed"]),
        "computed",
        "FAIL",
        "has transition-duration 0.2s, and was 0.15s",
    );
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn code_that_no_page_shows_is_not_verified() {
    let beaten = exact(".late { color: #d92d20; }\nmain .late { color: teal; }").judged(&["--run"]);
    step(
        &beaten,
        "computed",
        "NOT RUN",
        "none of the changed code shows in the pages",
    );
    assert_eq!(outcome(&beaten), ("NOT RUN", "static"));
    let partly = exact(".late { margin: 12px; height: 18px; }\n.absent { margin: 12px; }");
    let partly = Sweep {
        swap: ("12px", "var(--space-3)"),
        ..partly
    }
    .judged(&["--run"]);
    assert_eq!(
        step(&partly, "computed", "PASS-flagged", "only 1 of 2 sites")["line"],
        3
    );
    assert_eq!(outcome(&partly), ("PASS-flagged", "static"));
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn a_swapped_call_counts_only_where_it_runs() {
    for (script, verdict, said) in [
        (
            "const make = (t) => document.body.append(t), add = make;\nmake('a');\n",
            "PASS",
            "in a browser",
        ),
        (
            "const make = (t) => document.body.append(t), add = make;\nif (window.no) make('a');\n",
            "NOT RUN",
            "none",
        ),
        (
            "const make = (t) => document.body.append(t), add = () => make`b`;\nmake('a');\n",
            "PASS-flagged",
            "says `b`, and said `a`",
        ),
    ] {
        step(
            &Sweep {
                script,
                swap: ("make(", "add("),
                ..exact("")
            }
            .judged(&["computed"]),
            "computed",
            verdict,
            said,
        );
    }
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn a_page_that_is_missing_or_never_the_same_proves_nothing() {
    let missing = Sweep {
        policy: SITE.replace("[/]", "[/, /cart]"),
        ..exact(LATE)
    };
    step(
        &missing.judged(&["computed"]),
        "computed",
        "NOT RUN",
        "/cart × light × 1280 px cannot be read",
    );
    let random = Sweep {
        script: "document.body.style.opacity = Math.random();",
        ..exact(LATE)
    };
    step(
        &random.judged(&["computed"]),
        "computed",
        "NOT RUN",
        "differs from one load to the next",
    );
    let misspelt = Sweep {
        policy: SITE.replace("class: dark", "class: drak"),
        ..exact(LATE)
    }
    .judged(&["computed"]);
    step(
        &misspelt,
        "computed",
        "PASS-flagged",
        "the themes light and dark look the same",
    );
    assert_eq!(outcome(&misspelt).1, "static");
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn a_token_that_is_overridden_only_on_hover_fails() {
    let report = exact(&OVERRIDE.replace(".panel", ".panel:hover")).judged(&["computed"]);
    step(
        &report,
        "computed",
        "FAIL",
        ":hover, `main.panel > p.late` has color rgb(180, 35, 24)",
    );
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn a_folder_named_without_its_slash_finds_its_own_files() {
    let sweep = Sweep {
        policy: "site: {pages: ['/web?a=1'], themes: {light: {}}}".into(),
        ..exact(LATE)
    };
    step(
        &sweep.judged(&["computed"]),
        "computed",
        "PASS",
        "no computed style differs",
    );
}

fn decode(path: &Path) -> Vec<u8> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()))
        .read_info()
        .unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn a_one_pixel_snap_shows_in_the_pictures_and_waits_for_approval() {
    let images = Repo::folder();
    let flag = format!("--images={}", images.path().display());
    let report = snap(VISIBLE).judged(&["visual", &flag]);
    let page = Path::new(
        step(
            &report,
            "visual",
            "FAIL",
            "in 2 of 2 views, and the row waits for approval",
        )["pictures"]
            .as_str()
            .unwrap(),
    );
    assert_eq!(outcome(&report), ("FAIL", "static"));

    let picture = |side: &str| decode(&page.with_file_name(format!("1-light-1280-px-{side}.png")));
    let pink_columns = |bytes: &[u8]| {
        let pixels = bytes
            .chunks(3)
            .enumerate()
            .filter(|(_, pixel)| *pixel == [0xff, 0x99, 0x99]);
        pixels
            .map(|(at, _)| at % 1280)
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    };
    let (before, after) = (picture("before"), picture("after"));
    assert_eq!((pink_columns(&before), pink_columns(&after)), (86, 84));
    let changed = before
        .chunks(3)
        .zip(after.chunks(3))
        .map(|(before, after)| before != after);
    assert!(
        changed.eq(picture("difference")
            .chunks(3)
            .map(|pixel| pixel == [0xe6, 0x00, 0x7e]))
    );
    let html = std::fs::read_to_string(page).unwrap();
    assert!(html.contains("Waiting for approval") && html.contains("<code>var(--space-3)</code>"));
    assert_eq!(
        html.matches("src=").count(),
        html.matches("src=\"data:image/png").count()
    );

    let approved =
        snap("  proof_class: VC\n  approval: reviewer@2026-01-05\n").judged(&["--run", &flag]);
    step(
        &approved,
        "visual",
        "PASS",
        "approved by reviewer@2026-01-05",
    );
    assert_eq!(outcome(&approved), ("PASS-flagged", "verified"));
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn an_interrupt_leaves_no_browser_and_no_folder() {
    let sweep = Sweep {
        policy: SITE.replace("pages:", "ready: .never, pages:"),
        ..exact(LATE)
    };
    let (repo, temporary) = (sweep.staged(), Repo::folder());
    let mut gate = repo.command(GATE);
    let mut gate = gate
        .args(["computed", "--row=A1"])
        .env("TMPDIR", temporary.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let own_processes = || {
        let listed = Run::of(repo.command("ps").args(["-A", "-ww", "-o", "args="])).stdout;
        listed
            .lines()
            .filter(|line| line.contains(temporary.path().to_str().unwrap()))
            .collect::<String>()
    };
    wait_until(|| own_processes().contains("--type=renderer"));
    Run::of(
        repo.command("sh")
            .args(["-c", &format!("kill -TERM {}", gate.id())]),
    );
    assert_eq!(gate.wait().unwrap().code(), None);
    wait_until(|| own_processes().is_empty());
    assert!(is_empty(temporary.path()));
}

#[test]
fn a_missing_browser_is_never_a_silent_pass() {
    let report = exact(LATE).without_browser("computed");
    step(
        &report,
        "computed",
        "PASS-flagged",
        "no browser was found, so only the built CSS was compared",
    );
    assert_eq!(outcome(&report), ("PASS-flagged", "static"));
    step(
        &snap(VISIBLE).without_browser("visual"),
        "visual",
        "NOT RUN",
        "no browser was found",
    );
    step(
        &exact(LATE).judged(&["computed", "--browser=./absent"]),
        "computed",
        "NOT RUN",
        "./absent is not there",
    );
    step(
        &exact(LATE).judged(&["computed", "--browser=false"]),
        "computed",
        "NOT RUN",
        "did not start",
    );
}

#[test]
fn the_built_css_fails_a_theme_and_leaves_the_cascade_and_scripts_to_a_browser() {
    let dark = Sweep {
        swap: ("#1a73e8", "var(--color-brand)"),
        ..exact(".late { color: #1a73e8; }")
    };
    step(
        &dark.without_browser("computed"),
        "computed",
        "FAIL",
        "`.late` has color #8ab4f8 in .dark, and was #1a73e8",
    );
    step(
        &exact(OVERRIDE).without_browser("computed"),
        "computed",
        "NOT RUN",
        "depends on where an element stands",
    );
    let inline = Sweep {
        script: "document.body.style.color = '#d92d20';",
        ..exact("")
    };
    step(
        &inline.without_browser("computed"),
        "computed",
        "NOT RUN",
        "none of the changed code shows in the built CSS",
    );
}

#[test]
fn a_site_that_does_not_build_is_not_run_and_other_sources_do_not_need_it() {
    let broken = Sweep {
        policy: SITE.replace("cp -R web", "cp -R absent"),
        ..exact(LATE)
    };
    step(
        &broken.judged(&["computed"]),
        "computed",
        "NOT RUN",
        "on base, `cp -R absent dist` exited with status 1",
    );
    let elsewhere = Sweep {
        policy: broken
            .policy
            .replace("pages:", "sources: [shop/**], pages:"),
        ..broken
    };
    let report = elsewhere.judged(&["--run"]);
    step(&report, "computed", "N/A", "");
    assert_eq!(outcome(&report), ("PASS", "static"));
}

#[test]
#[ignore = "needs Chromium; `cargo test -- --ignored` runs it"]
fn a_token_that_is_set_at_no_listed_width_is_flagged() {
    let mut sweep = exact(&format!(
        "{LATE}\n@media (max-width: 600px) {{ :root {{ --color-danger: #D92D20; }} }}"
    ));
    step(
        &sweep.judged(&["computed"]),
        "computed",
        "PASS-flagged",
        "at no listed width",
    );
    sweep.policy = SITE.replace("pages:", "widths: [400, 1280], pages:");
    step(
        &sweep.judged(&["computed"]),
        "computed",
        "PASS",
        "no computed style differs",
    );
}
