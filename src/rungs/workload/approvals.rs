//! Nobody approves their own row.
//!
//! A row is one's own if one wrote it or closed it, as git tells, or if the row itself says so.

use crate::change::Author;
use crate::claim::{Ledger, Record};
use crate::finding::{Finding, or_pass};
use crate::policy::vocabulary::VOCABULARY;
use crate::rungs::Context;

const APPROVALS: [&str; 2] = ["approval", "reviewer_approval"];

pub(super) fn check(cx: &Context<'_>) -> Vec<Finding> {
    let (mut findings, mut is_traced) = (Vec::new(), true);
    for (base, row, field) in cx
        .claim
        .edit
        .iter()
        .flat_map(|edit| new_approvals(&edit.base, &edit.head))
    {
        let signature = row.text(field).unwrap_or_default();
        let signer = signature
            .rsplit_once('@')
            .map_or(signature, |(name, _)| name);
        let authors = base.map(|base| authors(cx, base));
        is_traced &= authors.as_ref().is_none_or(Option::is_some);
        let is_closed = |row: &Record| VOCABULARY.is_closed(&row.word("status"));
        let named = VOCABULARY.people_fields.iter().find(|name| {
            base.into_iter()
                .chain([row])
                .filter_map(|row| row.text(name))
                .any(|person| is_same(signer, person))
        });
        let why = match named {
            _ if base.is_none() => "the same change adds the row".to_owned(),
            _ if is_closed(row) && !base.is_some_and(is_closed) => {
                "the same change closes the row".to_owned()
            }
            Some(name) => format!("they are its `{name}`"),
            None if authors
                .iter()
                .flatten()
                .flatten()
                .any(|author| is_author(signer, author)) =>
            {
                "git names them as an author of the row or its fix".to_owned()
            }
            None => continue,
        };
        findings.push(
            Finding::fail(
                "own-approval",
                format!("`{signer}` approves row {}, and {why}", row.id),
            )
            .at(row.place_of(field))
            .row(&row.id)
            .antipattern("ap.oracle-laundering")
            .help("Have someone else approve the row, in a commit of their own."),
        );
    }
    or_pass(findings, || match is_traced {
        true => "nobody approves their own row".to_owned(),
        false => "no row names its approver as its own; there is no history to tell who wrote it"
            .to_owned(),
    })
}

/// Each approval that the change adds or edits: the row in base, the row in head, and the field.
fn new_approvals<'a>(
    base: &'a Ledger,
    head: &'a Ledger,
) -> Vec<(Option<&'a Record>, &'a Record, &'static str)> {
    let signed = head
        .rows
        .iter()
        .flat_map(|row| APPROVALS.map(|field| (row, field)))
        .filter(|(row, field)| row.field(field).is_some());
    let paired = signed.map(|(row, field)| (base.row(&row.id), row, field));
    paired
        .filter(|(old, row, field)| old.and_then(|old| old.text(field)) != row.text(field))
        .collect()
}

/// Who wrote a row of base and who closed it. `None` without the whole history.
fn authors(cx: &Context<'_>, row: &Record) -> Option<Vec<Author>> {
    let closed_at = VOCABULARY
        .is_closed(&row.word("status"))
        .then(|| row.place_of("status"));
    let lines: Vec<_> = closed_at
        .iter()
        .chain([&row.place])
        .filter_map(|place| place.line_number())
        .collect();
    let mut authors = cx.change.authors_of_lines(&row.place.path, &lines)?;
    authors.extend(
        row.text("commit")
            .and_then(|commit| cx.change.author_of_commit(commit)),
    );
    Some(authors)
}

fn is_same(a: &str, b: &str) -> bool {
    let plain = |name: &str| {
        name.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    !plain(a).is_empty() && plain(a) == plain(b)
}

fn is_author(signer: &str, author: &Author) -> bool {
    let mailbox = author.email.split('@').next().unwrap_or_default();
    // GitHub's private addresses are `1234+login@…`.
    let handles = mailbox.split('+').chain(author.name.split(' ').take(1));
    handles
        .chain([&*author.name, &*author.email])
        .any(|name| is_same(signer, name))
}
