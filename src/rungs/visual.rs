//! L10b `visual`: shows a VC row's pixels to the person who must approve them. It never approves.

use super::Context;
use super::shared::rendered::{self, NO_BROWSER, Pages};
use super::shared::run_time::DRIFT;
use crate::analysis::sweep_diff::Swap;
use crate::claim::{ProofClass, Row};
use crate::execution::Fault;
use crate::execution::pages::gallery::{self, Shot, Summary};
use crate::execution::pages::{Viewer, find_browser};
use crate::finding::Finding;
use crate::place::Place;
use crate::support::text::{count, excerpt};

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    rendered::check(cx, ProofClass::Visible, |pages| {
        match find_browser(cx.run_time.setup.browser.as_deref())? {
            Some(program) => compare(
                pages,
                &Viewer::start(&program, pages.site, cx.policy.command_limit())?,
            ),
            None => Ok(pages
                .for_all(Finding::not_run("no-browser", "no browser was found").help(NO_BROWSER))),
        }
    })
}

fn compare(pages: &Pages<'_>, viewer: &Viewer<'_>) -> Result<Vec<Finding>, Fault> {
    let views = pages.views()?;
    let on_base = |fault: Fault| fault.on("base");
    let before = viewer.pictures(&pages.base, &views).map_err(on_base)?;
    let after = viewer
        .pictures(&pages.head, &views)
        .map_err(|fault| fault.on("head"))?;
    let reaches = || {
        pages.reach_in(
            viewer,
            &views,
            &viewer.styles(&pages.base, &views).map_err(on_base)?,
        )
    };
    if before == after {
        let proof = Finding::pass(format!(
            "no pixel differs in {}",
            count(views.len(), "view")
        ));
        return Ok(reaches()?
            .into_iter()
            .map(|reach| reach.qualify(proof.clone(), "the pages"))
            .collect());
    }
    let again = viewer.pictures(&pages.base, &views).map_err(on_base)?;
    if let Some(at) = (0..views.len()).find(|at| before[*at] != again[*at]) {
        let finding = Finding::not_run(
            "unstable",
            format!("{} looks different from one load to the next", views[at]),
        );
        return Ok(pages.for_all(
            finding
                .antipattern(DRIFT)
                .help("Give the page fixed data, or set `site.ready`."),
        ));
    }
    let sides = views.iter().zip(before.iter().zip(&after));
    let shots: Vec<_> = sides
        .map(|(view, (before, after))| Shot {
            view,
            before,
            after,
            difference: before.difference(after),
        })
        .collect();
    let folder = pages
        .cx
        .run_time
        .setup
        .images
        .clone()
        .unwrap_or_else(std::env::temp_dir);
    let summaries: Vec<_> = pages.rows.iter().map(|row| summary(pages, row)).collect();
    let page = gallery::write(&folder, &summaries, &shots)
        .map_err(|error| format!("cannot write the pictures to {}: {error}", folder.display()))?;
    let changed: Vec<_> = shots
        .iter()
        .filter_map(|shot| shot.difference.as_ref())
        .collect();
    let pixels = count(
        changed.iter().map(|difference| difference.pixels).sum(),
        "pixel",
    );
    let seen = format!(
        "{pixels} changed in {} of {}",
        changed.len(),
        count(views.len(), "view")
    );
    let findings = pages.rows.iter().map(|row| {
        let finding = by_approval(row, &seen);
        Finding {
            detail: format!("{}; see {}", finding.detail, page.display()),
            pictures: Some(page.clone()),
            ..finding
        }
    });
    // With several rows, the pixels of one must not stand for another that no page shows.
    if pages.cx.claim.rows.len() == 1 {
        return Ok(findings.collect());
    }
    Ok(findings
        .zip(reaches()?)
        .map(|(own, reach)| {
            if own.verdict.blocks() {
                own
            } else {
                reach.qualify(own, "the pages")
            }
        })
        .collect())
}

fn by_approval(row: &Row, seen: &str) -> Finding {
    match row
        .approval
        .as_ref()
        .filter(|approval| approval.is_well_formed())
    {
        Some(approval) if approval.is_independent => {
            Finding::pass(format!("{seen}, approved by {}", approval.text))
        }
        Some(approval) => Finding::pending(
            "own",
            format!(
                "{seen}; the approval {} arrives with the change",
                approval.text
            ),
        )
        .help("Have the person named confirm it in review."),
        None => Finding::fail(
            "unapproved",
            format!("{seen}, and the row waits for approval"),
        ),
    }
}

fn summary(pages: &Pages<'_>, row: &Row) -> Summary {
    let edit = |swap: &Swap| {
        let place = Place::span(&swap.head, swap.new.clone());
        [
            place.to_string(),
            excerpt(swap.base.slice(&swap.old)),
            excerpt(swap.head.slice(&swap.new)),
        ]
    };
    let approval = row
        .approval
        .as_ref()
        .filter(|approval| approval.is_well_formed() && approval.is_independent);
    Summary {
        id: row.id.clone(),
        approval: approval.map(|approval| approval.text.clone()),
        edits: pages.swaps(row).map(edit).collect(),
    }
}
