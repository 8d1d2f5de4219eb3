//! The program's descriptions of itself for other programs: completions, man pages and the policy's schema.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::{Exit, print};
use crate::error::{Error, Result};
use crate::policy::Config;
use crate::policy::rungs::RUNGS;

#[derive(Debug, Args)]
pub struct CompletionsArgs {
    /// The shell to complete for
    shell: Shell,
}

#[derive(Debug, Args)]
pub struct ManArgs {
    /// Write gate.1 and a page for each command into DIR
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
}

pub(super) fn schema() -> Result<Exit> {
    print(&format!("{:#}\n", Config::schema().as_value())).map(|()| Exit::Pass)
}

pub(super) fn completions(gate: Command, args: &CompletionsArgs) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut with_checks(gate), "gate", &mut script);
    print(&String::from_utf8_lossy(&script)).map(|()| Exit::Pass)
}

pub(super) fn man(gate: Command, args: &ManArgs) -> Result<Exit> {
    let mut gate = with_checks(gate).disable_help_subcommand(true);
    gate.build();
    let Some(folder) = &args.dir else {
        return print(&page(&gate)?).map(|()| Exit::Pass);
    };
    for command in std::iter::once(&gate).chain(gate.get_subcommands()) {
        let path = folder.join(Man::new(command.clone()).get_filename());
        crate::support::atomic_write::write(&path, page(command)?.as_bytes())
            .map_err(Error::io(format!("write {}", path.display())))?;
    }
    Ok(Exit::Pass)
}

/// The command line, with the names of the checks. The real parser leaves them to the policy, which
/// a hook then reads only if it must.
fn with_checks(gate: Command) -> Command {
    let checks = RUNGS
        .iter()
        .map(|rung| PossibleValue::new(rung.check.as_str()).help(&rung.about));
    let values = PossibleValuesParser::new(
        std::iter::once(PossibleValue::new("ladder").help("Every check.")).chain(checks),
    );
    gate.mut_arg("check", |check| check.value_parser(values))
}

fn page(command: &Command) -> Result<String> {
    let mut page = Vec::new();
    let man = Man::new(command.clone().after_help(None::<&str>))
        .source(concat!("gate ", env!("CARGO_PKG_VERSION")));
    man.render(&mut page)
        .map_err(Error::io("render the man page"))?;
    // Left to the library, the examples would be filled into one paragraph.
    let examples = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let mut section = Roff::new();
    section.control("SH", ["EXAMPLES"]).control("nf", []);
    for line in examples.lines().skip(1) {
        section.text([roman(line.trim_start())]);
    }
    Ok(String::from_utf8_lossy(&page).into_owned() + &section.control("fi", []).to_roff())
}
