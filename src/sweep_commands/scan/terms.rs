//! What `scan` is asked for, checked and spelt as the fields of a row.

use std::collections::BTreeMap;

use super::pairs;
use crate::analysis::generated_files;
use crate::change::Snapshot;
use crate::claim::edit::{Draft, Entry};
use crate::claim::{Claim, ProofClass};
use crate::error::{Error, Result};
use crate::policy::vocabulary::{VOCABULARY, class_id};
use crate::rungs::citation;
use crate::support::paths;
use crate::support::text::{nearest, squeeze};
use crate::sweep_commands::data::DATA;
use crate::sweep_commands::workspace::Workspace;

pub type Fields = Vec<(&'static str, Entry)>;

/// The sweep that the rows are to describe.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub regex: Option<String>,
    pub rewrite: Option<String>,
    /// A path of the tree.
    pub rule: Option<String>,
    pub globs: Vec<String>,
    pub cite: String,
    pub class: String,
    pub verb: Option<String>,
    /// `old->new`.
    pub renames: Vec<String>,
    pub shared: Option<String>,
    pub idiom: Option<String>,
    pub witness: Option<String>,
    pub imports: Vec<String>,
    pub proof_class: Option<ProofClass>,
    pub phase: Option<u32>,
    pub tier: Option<String>,
}

fn usage<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Usage(message.into()))
}

fn one_of<'a>(
    flag: &str,
    typed: &str,
    known: impl Iterator<Item = &'a String> + Clone,
) -> Result<String> {
    let typed = typed.trim().to_lowercase().replace('_', "-");
    if known.clone().any(|one| *one == typed) {
        return Ok(typed);
    }
    usage(format!(
        "{flag}: `{typed}` is not known; the nearest is `{}`",
        nearest(&typed, known.map(String::as_str)).unwrap_or_default()
    ))
}

impl Terms {
    /// The terms in the ledger's own spelling.
    pub(super) fn checked(mut self, tree: &Snapshot) -> Result<Self> {
        let implied = if self.renames.is_empty() {
            "replace-with-shared"
        } else {
            "rename"
        };
        self.verb = Some(one_of(
            "--verb",
            self.verb.as_deref().unwrap_or(implied),
            VOCABULARY.verbs.keys(),
        )?);
        self.tier = self
            .tier
            .map(|tier| one_of("--tier", &tier, VOCABULARY.tiers.iter()))
            .transpose()?;
        let class = class_id(self.class.trim());
        if VOCABULARY.class(&class).is_none() {
            return usage(format!(
                "--class: `{}` is not a class; write AL-01 to AL-34",
                self.class
            ));
        }
        self.class = class;
        if self.cite.contains(char::is_control) {
            self.cite = squeeze(&self.cite);
        }
        self.globs = self
            .globs
            .iter()
            .map(|glob| {
                if glob.trim() == "." {
                    "**".into()
                } else {
                    paths::tidy(glob)
                }
            })
            .collect();
        self.renames = pairs::completed(&self.renames, tree)?;
        if pairs::only_moves(&self.renames, tree) {
            // A regex cannot tell `./a` in one folder from `./a` in another, so the resolver finds the references.
            (self.regex, self.rewrite) = (None, None);
        } else if self.regex.is_none() && self.rule.is_none() {
            self.regex = Some(pairs::regex(&self.renames, tree));
        }
        match &self {
            _ if self.globs.iter().any(String::is_empty) => usage("--in cannot be empty"),
            _ if !self.renames.is_empty() && !self.is_rename() => {
                usage("--rename goes with the verb `rename`")
            }
            Self {
                regex: Some(regex), ..
            } if regex.is_empty() => usage("give a regex with --re, or `old->new` with --rename"),
            Self {
                regex: Some(regex), ..
            } if regex.contains('\n') => {
                usage("--re runs line by line, so it cannot hold a line break")
            }
            Self {
                rewrite: Some(text),
                ..
            } if text.is_empty() => {
                usage("a ledger reads an empty --rewrite as none; use --verb=remove")
            }
            _ => Ok(self),
        }
    }

    pub(super) fn is_rename(&self) -> bool {
        self.verb.as_deref() == Some("rename")
    }

    /// A rename states its pairs, which say more than a rewrite: that no reference is left behind.
    pub(super) fn with_pairs(self, pairs: &BTreeMap<String, String>) -> Self {
        Self {
            rewrite: None,
            renames: pairs
                .iter()
                .map(|(old, new)| format!("{old}->{new}"))
                .collect(),
            ..self
        }
    }

    pub(super) fn oracle_path(&self) -> Option<String> {
        citation(&self.cite).map(|(path, _)| path)
    }

    /// The fields that all rows of the scan share.
    pub(super) fn fields(&self, workspace: &Workspace) -> Fields {
        let is_written = |path: String| {
            generated_files::is_hand_written_in(&workspace.base, &workspace.policy, &path)
                && workspace
                    .base
                    .source(&path)
                    .is_none_or(|source| !generated_files::was_written_by_machine(source.text()))
        };
        let oracle_tier = self
            .oracle_path()
            .map_or("T1", |path| if is_written(path) { "T2" } else { "T2g" });
        let text = |text: &Option<String>| text.as_deref().map(Entry::from);
        let list = |items: &[String]| match items {
            [] => None,
            [only] if !only.contains(',') => Some(Entry::from(only.as_str())),
            _ => Some(Entry::List(items.to_vec())),
        };
        let fields = [
            (
                if self.class.starts_with("AL-") {
                    "al_class"
                } else {
                    "class"
                },
                Some(self.class.as_str().into()),
            ),
            ("closure_verb", text(&self.verb)),
            ("oracle", Some(self.cite.as_str().into())),
            ("oracle_tier", Some(oracle_tier.into())),
            ("detector_re", text(&self.regex)),
            ("detector_rule", text(&self.rule)),
            ("rewrite", text(&self.rewrite)),
            ("rename", list(&self.renames)),
            ("shared_equivalent", text(&self.shared)),
            ("idiom_cited", text(&self.idiom)),
            ("witness", text(&self.witness)),
            ("import", list(&self.imports)),
            ("detector_scope", Some(Entry::List(self.globs.clone()))),
        ];
        fields
            .into_iter()
            .filter_map(|(name, entry)| Some((name, entry?)))
            .collect()
    }

    /// The fields that say where a new row stands. They follow its terms.
    pub(super) fn bookkeeping(&self, claim: &Claim, sites: usize, now: &str) -> Fields {
        vec![
            ("owner", DATA.owner(&claim.rows[0].terms).into()),
            ("tier", self.tier.as_deref().unwrap_or("standard").into()),
            ("tier_reason", "set by gate scan".into()),
            ("phase", self.phase.unwrap_or(1).to_string().into()),
            ("gaps_in", sites.to_string().into()),
            ("detected_at", now.into()),
            ("status", "planned".into()),
        ]
    }
}

/// A row with these fields, in a ledger of its own.
pub(super) fn claim(workspace: &Workspace, fields: Fields) -> Result<Claim> {
    let mut draft = Draft::new(&workspace.ledger.name, "");
    draft
        .append(&[("A0".into(), fields)])
        .map_err(Error::Usage)?;
    workspace.claim(&draft, "A0").map_err(|error| match error {
        // The place is in a ledger that nobody can open.
        Error::Input { message, .. } => Error::Usage(message),
        other => other,
    })
}
