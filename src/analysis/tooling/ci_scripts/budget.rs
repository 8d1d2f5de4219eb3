//! Bounds what scripts come to once their variables, matrices and calls are written out.

use super::{Task, Variables};
use crate::support::limits::{LIMITS, larger_than};

/// What a command, a word or a variable costs beside its text.
const OVERHEAD: usize = 32;
/// No more is filled in to one text once it is this long. Variables that name each other multiply.
pub(super) const LONGEST_FILLED: usize = 64 << 10;

/// A count of the bytes that have been written out.
#[derive(Default)]
pub(super) struct ExpansionBudget(usize);

impl ExpansionBudget {
    /// Counts `bytes`, and says whether they fit.
    pub fn take(&mut self, bytes: usize) -> bool {
        self.0 = self.0.saturating_add(bytes + OVERHEAD);
        self.0 <= LIMITS.script_bytes
    }

    pub fn take_variables(&mut self, variables: &Variables) -> bool {
        self.take(
            variables
                .iter()
                .map(|(name, value)| name.len() + value.len() + OVERHEAD)
                .sum(),
        )
    }

    pub fn take_task(&mut self, task: &Task) -> bool {
        let conditions = task
            .guard
            .conditions
            .iter()
            .map(|condition| condition.len() + OVERHEAD);
        self.take(
            size_of::<Task>() + task.name.len() + task.script.len() + conditions.sum::<usize>(),
        ) && self.take_variables(&task.variables)
    }

    /// Uses up the budget.
    pub fn exhaust(&mut self) {
        self.0 = usize::MAX;
    }

    pub fn is_exhausted(&self) -> bool {
        self.0 > LIMITS.script_bytes
    }

    pub fn check(&self) -> Result<(), String> {
        let (commands, size) = (LIMITS.script_commands, larger_than(LIMITS.script_bytes));
        match self.is_exhausted() {
            true => Err(format!(
                "written out, its scripts are {size} or have more than {commands} commands"
            )),
            false => Ok(()),
        }
    }
}
