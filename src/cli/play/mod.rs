//! `inarow play`: the whole game in a terminal, on the same game logic and engine as the bot.

mod args;
mod board;
mod console;
mod menu;
mod session;
mod stdio;
mod turn;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Context;

pub use args::PlayArgs;
use console::{Console, Stop};
use session::Session;
use stdio::Stdio;

use crate::text;
use crate::text::Language;

pub fn run(args: PlayArgs) -> anyhow::Result<ExitCode> {
    if let Err(conflict) = args.check() {
        conflict.print()?;
        return Ok(super::BAD_SETTING.into());
    }
    let mut console = Stdio::open().context("listening for Ctrl-C")?;
    match play(&mut console, language(), args) {
        // A broken pipe is not an error: a program such as `head` closes the pipe when it has read enough.
        Err(Stop::Failed(error)) if error.kind() != ErrorKind::BrokenPipe => Err(error).context("using the terminal"),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn play(console: &mut dyn Console, language: Language, args: PlayArgs) -> Result<(), Stop> {
    match menu::complete(console, language, args).and_then(|setup| Session::new(console, language, setup).run()) {
        Ok(()) | Err(Stop::Quit) => console.say(&format!("\n{}", text!(language, "terminal-goodbye"))),
        failed => failed,
    }
}

fn language() -> Language {
    let set = |variable| std::env::var(variable).ok().filter(|locale| !locale.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default();
    Language::closest(&locale)
}

#[cfg(test)]
mod tests;
