//! The program's arguments, and which part each subcommand runs.

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {}

impl Cli {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        Ok(ExitCode::SUCCESS)
    }
}
