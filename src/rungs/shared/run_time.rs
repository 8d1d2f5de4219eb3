//! What the rungs that run things share: whether they may, and the commands' results.

use std::sync::OnceLock;

use crate::execution::commands::{self, Ran};
use crate::execution::trial::TestLog;
use crate::execution::{Bench, Fault, InRange, Setup};
use crate::finding::{Finding, Verdict};
use crate::place::Place;
use crate::policy::run_time::{Command, Stage};
use crate::rungs::Context;

/// The shape of the step that stands for a rung which this run leaves out.
pub const LEFT_OUT: &str = "left-out";
pub(in crate::rungs) const DRIFT: &str = "ap.benchmark-validity-drift";

#[derive(Default)]
pub struct RunTime {
    pub setup: Setup,
    pub in_range: Option<InRange>,
    ran: OnceLock<Result<Vec<Ran>, String>>,
    log: TestLog,
}

pub(in crate::rungs) fn left_out(until: Stage) -> Finding {
    let when = match until {
        Stage::Ci => "left to CI",
        Stage::Push => "left to pre-push and CI",
        Stage::Commit => "left out",
    };
    Finding::new(Verdict::Skipped, LEFT_OUT, when)
}

pub(in crate::rungs) fn not_run(fault: Fault, help: &str) -> Finding {
    Finding {
        output: fault.tail,
        ..Finding::not_run("fault", fault.why).help(help)
    }
}

/// For a `result` that does not hold with `script` as base has it.
pub(in crate::rungs) fn rescripted(result: &str, script: &str) -> Finding {
    Finding::flag(
        "own-script",
        format!("{result} only with the change's own edit to {script}, which the command runs"),
    )
    .at(Place::file(script))
    .antipattern("ap.oracle-laundering")
    .help("Check that the script still tests what it did, or edit it in a commit of its own.")
}

impl Context<'_> {
    /// Without this, nothing is run unless the policy asks for it on every commit.
    pub fn running(self, setup: &Setup, in_range: Option<InRange>) -> Self {
        Self {
            run_time: RunTime {
                setup: setup.clone(),
                in_range,
                ..RunTime::default()
            },
            ..self
        }
    }

    /// What to run things with, or the finding that says why nothing is run.
    pub(in crate::rungs) fn bench(&self) -> Result<Bench<'_>, Box<Finding>> {
        let setup = &self.run_time.setup;
        if !setup.runs(self.policy) {
            let mut finding = left_out(if setup.forced.is_some() {
                Stage::Commit
            } else {
                self.policy.config.run_from
            });
            finding.detail.push_str("; `gate --run` runs it now");
            return Err(Box::new(finding));
        }
        if self.policy.is_from_head {
            let finding = Finding::not_run(
                "untrusted",
                "base's policy is broken, and commands come only from base",
            );
            return Err(Box::new(finding.help(format!(
                "Land the repair of .gate.yaml by itself, {}.",
                self.way_through()
            ))));
        }
        let supplied = &self.claim.supplied;
        Ok(Bench {
            policy: self.policy,
            work_tree: supplied.work_tree.as_deref(),
            keep: supplied.keep,
            log: &self.run_time.log,
        })
    }

    /// The policy's commands, less the held-out ones outside CI.
    pub(in crate::rungs) fn due_commands(&self) -> Vec<(&str, &Command)> {
        let is_due = |(_, command): &&(String, Command)| {
            !command.held_out || self.run_time.setup.stage == Stage::Ci
        };
        self.policy
            .config
            .commands
            .iter()
            .filter(is_due)
            .map(|(name, command)| (name.as_str(), command))
            .collect()
    }

    /// Whether the change ends where the work does, as a commit in the middle of a range does not.
    pub(in crate::rungs) fn is_last(&self) -> bool {
        self.run_time
            .in_range
            .as_ref()
            .is_none_or(|range| range.is_last)
    }

    /// Whether the change is all of the work, as one commit among several is not.
    pub(in crate::rungs) fn is_whole(&self) -> bool {
        let range = self.run_time.in_range.as_ref();
        range.is_none_or(|range| range.is_whole)
    }

    /// Whether the change is held to a workload that demands a test which fails without it.
    pub(in crate::rungs) fn is_bug_fix(&self) -> bool {
        let workloads = self.claim.declared.enforced_workloads(self.policy);
        let mut checks = workloads.iter().flat_map(|workload| &workload.also);
        checks.any(|check| check == "failing-first")
    }

    /// Whether coverage is to be read from the commands' reports. The run JSON's figures come first.
    pub(in crate::rungs) fn measures_coverage(&self) -> bool {
        let has_report = self
            .due_commands()
            .iter()
            .any(|(_, command)| command.coverage.is_some());
        has_report && self.is_last() && self.claim.supplied.run.coverage.is_none()
    }

    /// The results of the commands, which run once for `lock-count` and `commands` both.
    pub(in crate::rungs) fn ran(&self, bench: Bench<'_>) -> &Result<Vec<Ran>, String> {
        // In a range the parent may be the commit that broke them, which would blame the environment.
        let base = self
            .run_time
            .in_range
            .as_ref()
            .map_or(&self.change.base, |range| &range.start);
        let run = || {
            commands::run(
                bench,
                [base, &self.change.head],
                &self.due_commands(),
                self.measures_coverage(),
            )
        };
        self.run_time.ran.get_or_init(run)
    }
}
