//! L3 `diffkind`: no file of a sweep changes in white space or comments alone.

use super::Context;
use crate::change::{FileChange, hunks};
use crate::finding::{Finding, or_pass};
use crate::place::Place;
use crate::support::parallel;
use crate::support::text::count;
use crate::syntax::{Language, Source, Stream};

pub fn check(cx: &Context<'_>) -> Vec<Finding> {
    let sweep = cx.sweep();
    let files: Vec<_> = cx
        .change
        .files
        .iter()
        .filter(|file| !cx.claim.is_bookkeeping(file.path()))
        .collect();
    let judge = |file: &&FileChange| {
        let is_row_work = sweep
            .files
            .get(file.path())
            .is_some_and(|found| found.works_on_comments);
        if file.is_renamed() || is_row_work || cx.change.keeps_content(file) {
            return None;
        }
        let (base, head) = cx.change.both(file)?;
        base.has_same_code(&head).then(|| cosmetic(&base, &head))
    };
    or_pass(parallel::filter_map(&files, judge), || {
        let lexical = files
            .iter()
            .filter(|file| !Language::of(file.path()).is_parsed())
            .count();
        let note = if lexical > 0 {
            format!(" ({lexical} read by the lexical fallback)")
        } else {
            String::new()
        };
        format!(
            "{}, none changed in layout or comments alone{note}",
            count(files.len(), "file")
        )
    })
}

fn cosmetic(base: &Source, head: &Source) -> Finding {
    let solid = |source: &Source| source.text().split_whitespace().collect::<String>();
    let what = match () {
        () if solid(base) == solid(head) => "white space",
        () if Stream::new(base, |_| true).is_same(&Stream::new(head, |_| true)) => {
            "optional brackets and commas"
        }
        () => "comments",
    };
    let note = if !head.language.is_parsed() {
        ", by the lexical fallback"
    } else {
        ""
    };
    let line = hunks(base, head)
        .first()
        .map_or(1, |hunk| hunk.new.start.min(head.line_count()));
    Finding::fail("cosmetic", format!("only {what} changed{note}")).at(Place::line(head, line))
}
