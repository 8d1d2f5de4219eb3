//! How the Action gets its program, with a folder in place of the releases.

use crate::common::{Repo, Run};
use crate::shell::{own, text_of};

const ARCHIVE: &str = "gate-x86_64-unknown-linux-gnu.tar.gz";
const TAG: &str = concat!("v", env!("CARGO_PKG_VERSION"));
const PROGRAM: &str = "#!/bin/sh\necho released\n";

struct Runner(Repo);

impl Runner {
    /// A runner whose server has a release of `program`, made from this checkout.
    fn with_release(program: &str) -> Self {
        let runner = Self(Repo::folder());
        runner
            .0
            .script(&format!("owner/gate/releases/download/{TAG}/gate"), program);
        let digest = own(".github/actions/gate/digest");
        runner.alter(&format!(
            "tar -czf {ARCHIVE} gate && bash '{}' >SOURCE",
            digest.display()
        ));
        runner.alter(&format!("sha256sum SOURCE {ARCHIVE} >SHA256SUMS"));
        runner
    }

    fn alter(&self, line: &str) {
        self.0
            .shell(&format!("cd owner/gate/releases/download/{TAG} && {line}"))
            .assert_passes();
    }

    fn download(&self, variables: &[(&str, &str)]) -> Run {
        self.0.write("output", "");
        let mut command = self.0.command("bash");
        command
            .arg(own(".github/actions/gate/download"))
            .env("GITHUB_ACTION_PATH", own(".github/actions/gate"));
        command
            .env("RUNNER_TEMP", self.0.path())
            .env("GITHUB_OUTPUT", self.0.path().join("output"));
        command
            .env("GITHUB_SERVER_URL", self.0.url())
            .envs([("RUNNER_OS", "Linux"), ("RUNNER_ARCH", "X64")]);
        Run::of(
            command
                .envs([("GATE_REPOSITORY", "owner/gate"), ("GATE_RELEASES", "")])
                .envs(variables.iter().copied()),
        )
    }

    fn has_program(&self) -> bool {
        self.0.path().join("gate/bin/gate").exists()
    }

    #[track_caller]
    fn assert_builds(&self, variables: &[(&str, &str)], why: &str) {
        self.download(variables).assert_passes().assert_says(why);
        assert_eq!(
            (self.0.read("output").as_str(), self.has_program()),
            ("found=false\n", false)
        );
    }
}

#[test]
fn a_release_of_these_sources_is_used_from_the_repository_or_a_mirror() {
    for is_mirror in [false, true] {
        let runner = Runner::with_release(PROGRAM);
        let mirror = format!("{}/owner/gate/releases/download/", runner.0.url());
        let variables = [
            ("GATE_REPOSITORY", "other/gate"),
            ("GATE_RELEASES", &mirror),
        ];
        runner
            .download(if is_mirror { &variables } else { &[] })
            .assert_passes();
        assert_eq!(
            [runner.0.read("output"), runner.0.read("gate/bin/gate")],
            ["found=true\n", PROGRAM]
        );
    }
}

#[test]
fn with_no_release_to_use_gate_is_built() {
    let runner = Runner::with_release(PROGRAM);
    runner.assert_builds(&[("GATE_RELEASES", "none")], "no releases are named");
    runner.assert_builds(&[("GATE_REPOSITORY", "")], "no releases are named");
    runner.assert_builds(&[("GATE_REPOSITORY", "other/gate")], "cannot be reached");
    runner.assert_builds(&[("RUNNER_ARCH", "X86")], "nothing is released");
    runner.assert_builds(&[("RUNNER_ARCH", "ARM64")], "has no gate-aarch64");
    runner.alter("echo older >SOURCE");
    runner.assert_builds(&[], "other sources");
    Runner::with_release("#!/bin/sh\nexit 127\n").assert_builds(&[], "does not run here");
}

#[test]
fn an_archive_that_fails_its_checksum_is_an_error_and_never_runs() {
    for damage in [
        format!("echo >>{ARCHIVE}"),
        "sha256sum SOURCE >SHA256SUMS".to_owned(),
    ] {
        let runner = Runner::with_release(PROGRAM);
        runner.alter(&damage);
        let run = runner.download(&[]);
        assert_eq!(run.assert_says("does not match its checksum").code, 2);
        assert!(!runner.has_program() && !run.stdout.contains("released"));
    }
}

#[test]
fn the_action_asks_for_the_targets_that_are_released() {
    let targets = |path: &str, pattern: &str| -> Vec<_> {
        regex::Regex::new(pattern)
            .unwrap()
            .captures_iter(&text_of(path))
            .map(|found| found[1].to_owned())
            .collect()
    };
    let released = targets(".github/workflows/release.yml", r"\{target: ([\w-]+)");
    assert_eq!(released.len(), 5);
    assert_eq!(
        targets(".github/actions/gate/download", r"\) target=([\w-]+)"),
        released
    );
}
