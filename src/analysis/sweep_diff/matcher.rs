//! Runs a row's regex over lines, within one budget for all of them.
//!
//! fancy-regex bounds the backtracking of one search and does not say how much it used. So a line is
//! tried under rising limits, and is charged the one that it needed.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fancy_regex::{Expr, Regex, RegexBuilder};

use crate::support::limits::LIMITS;
use crate::syntax::Span;

/// The first is free, and the last is the most that one search may take.
const BACKTRACKS: [usize; 3] = [1_000, 30_000, 1_000_000];
/// From each start, a search may read many bytes without backtracking. A longer run than this is charged.
const FREE_RUN: usize = 4_000;
/// How many bytes of such a run cost as much as one backtrack.
const BYTES_A_STEP: usize = 16;

pub(super) struct Matcher {
    pattern: String,
    tiers: [OnceLock<Result<Regex, String>>; 3],
    tree: OnceLock<Option<Expr>>,
    is_linear: OnceLock<bool>,
    /// Shorter lines are known to cost nothing to read.
    free_below: AtomicUsize,
    spent: AtomicUsize,
}

impl Matcher {
    pub fn new(pattern: String) -> Self {
        Self {
            pattern,
            tiers: Default::default(),
            tree: OnceLock::new(),
            is_linear: OnceLock::new(),
            free_below: AtomicUsize::new(0),
            spent: AtomicUsize::new(0),
        }
    }

    fn tier(&self, tier: usize) -> Result<&Regex, String> {
        let build = || {
            RegexBuilder::new(&self.pattern)
                .backtrack_limit(BACKTRACKS[tier])
                .build()
        };
        self.tiers[tier]
            .get_or_init(|| build().map_err(|error| error.to_string()))
            .as_ref()
            .map_err(String::clone)
    }

    /// What a line costs apart from backtracking. A regex with no look-around and no back-reference reads
    /// it once, at a price for each byte that only a huge regex makes worth counting.
    fn reading_cost(&self, length: usize) -> usize {
        if length < self.free_below.load(Ordering::Relaxed) {
            return 0;
        }
        let parse = || Expr::parse_tree(&self.pattern).ok().map(|tree| tree.expr);
        let (size, run) = match self.tree.get_or_init(parse) {
            Some(tree) => (written_out(tree), longest_run(tree, length)),
            None => (1, length),
        };
        let is_linear = || {
            *self
                .is_linear
                .get_or_init(|| regex::Regex::new(&self.pattern).is_ok())
        };
        let for_size = if size <= FREE_RUN { 0 } else { size };
        let for_runs = if run <= FREE_RUN || is_linear() {
            0
        } else {
            run / BYTES_A_STEP
        };
        let cost = for_size.max(for_runs).saturating_mul(length + 1);
        if cost == 0 {
            self.free_below.fetch_max(length + 1, Ordering::Relaxed);
        }
        cost
    }

    /// The regex with its full limit, or why it does not parse.
    pub fn regex(&self) -> Result<&Regex, String> {
        self.tier(BACKTRACKS.len() - 1)
    }

    /// Whether the budget is used up, after which no result is whole.
    pub fn is_spent(&self) -> bool {
        self.spent.load(Ordering::Relaxed) > LIMITS.regex_steps
    }

    pub fn matches(&self, line: &str) -> Result<Vec<Span>, String> {
        let charge = |steps| self.spent.fetch_add(steps, Ordering::Relaxed);
        let search = |regex: &Regex| {
            let found = regex
                .find_iter(line)
                .map(|found| found.map(|found| found.range()));
            found
                .collect::<Result<Vec<_>, _>>()
                .map_err(|error| error.to_string())
        };
        if let cost @ 1.. = self.reading_cost(line.len()) {
            charge(cost.min(LIMITS.regex_steps + 1));
        }
        let mut found = Ok(Vec::new());
        for tier in (0..BACKTRACKS.len()).take_while(|_| !self.is_spent()) {
            found = search(self.tier(tier)?);
            if tier > 0 {
                charge(BACKTRACKS[tier]);
            }
            if found.is_ok() {
                break;
            }
        }
        found
    }
}

/// The most steps that a search takes from one start without backtracking, on a line of this length.
fn longest_run(expr: &Expr, length: usize) -> usize {
    let once = expr
        .children_iter()
        .map(|child| longest_run(child, length))
        .fold(0, usize::saturating_add)
        .max(1);
    match expr {
        Expr::Backref { .. } => length,
        // A look-around reads its bytes anew in each round. Other rounds share the line among them.
        Expr::Repeat { lo, hi, child, .. } => {
            let all = once.saturating_mul(length.min(*hi));
            once.saturating_mul(*lo).max(if looks_around(child) {
                all
            } else {
                all.min(length)
            })
        }
        _ => once,
    }
}

/// The number of parts of a regex, with each counted repeat written out.
fn written_out(expr: &Expr) -> usize {
    let once = expr
        .children_iter()
        .map(written_out)
        .fold(0, usize::saturating_add)
        .max(1);
    match *expr {
        Expr::Repeat { lo, hi, .. } => {
            once.saturating_mul(if hi == usize::MAX { lo.max(1) } else { hi })
        }
        _ => once,
    }
}

fn looks_around(expr: &Expr) -> bool {
    matches!(expr, Expr::LookAround(..)) || expr.children_iter().any(looks_around)
}
