//! The two versions of a changed file, with the rows and the matches in it.

use std::sync::Arc;

use super::inputs::Inputs;
use super::matches;
use super::site::Match;
use crate::change::FileChange;
use crate::finding::Finding;
use crate::support::limits::LIMITS;
use crate::syntax::Source;

/// Both sides of a changed text file that some row has in scope. An absent side is empty.
pub(super) struct FilePair<'a> {
    pub file: &'a FileChange,
    pub base: Arc<Source>,
    pub head: Arc<Source>,
    /// The rows that have it in scope; at least one.
    pub rows: Vec<usize>,
    pub matches: Vec<Match>,
    pub guesses: Vec<Finding>,
    /// Whether base has the edits that a move asks for already.
    pub is_mended: bool,
}

impl<'a> FilePair<'a> {
    /// The error is a side that is over a limit on parsing.
    /// It has no matches yet.
    pub fn new(inputs: &Inputs<'_>, file: &'a FileChange) -> Option<Result<Self, Arc<Source>>> {
        let rows = inputs.rows_over(file);
        if rows.is_empty() || inputs.is_beside_the_sweep(file) {
            return None;
        }
        let side = |path: &Option<String>, source: Option<Arc<Source>>| {
            source.or_else(|| {
                path.is_none()
                    .then(|| Arc::new(Source::new(file.path(), "")))
            })
        };
        let (base, head) = side(&file.old, inputs.change.before(file))
            .zip(side(&file.new, inputs.change.after(file)))?;
        if base.is_binary() || head.is_binary() {
            return None;
        }
        // Head is parsed straight after base, and so only where it differs.
        if let Some(refused) = [&base, &head]
            .into_iter()
            .find(|side| !side.can_be_parsed())
        {
            return Some(Err(refused.clone()));
        }
        // The trees are still in the CPU's cache.
        [&base, &head]
            .into_iter()
            .for_each(|side| _ = side.outline());
        Some(Ok(Self {
            file,
            base,
            head,
            rows,
            matches: Vec::new(),
            guesses: Vec::new(),
            is_mended: false,
        }))
    }

    /// The same file, with `base` as a move leaves it.
    pub fn mended(&self, base: Arc<Source>) -> Self {
        let (head, rows) = (self.head.clone(), self.rows.clone());
        Self {
            file: self.file,
            base,
            head,
            rows,
            matches: Vec::new(),
            guesses: Vec::new(),
            is_mended: true,
        }
    }

    pub fn find_matches(&mut self, inputs: &Inputs<'_>) {
        (self.matches, self.guesses) = matches::of(inputs, &self.base, &self.head);
        if self.matches.len() > LIMITS.file_sites {
            let why = format!(
                "it has more than {} hits at the evidence; split the row",
                LIMITS.file_sites
            );
            inputs.change.base.refuse(&self.base.path, why);
            // Nothing that is found in this file will be reported, so it is compared with itself.
            (self.matches, self.head) = (Vec::new(), self.base.clone());
        }
    }
}
