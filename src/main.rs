//! The `inarow` program.

use std::process::ExitCode;

use clap::Parser;
use inarow::cli::Cli;

fn main() -> ExitCode {
    Cli::parse().run()
}
