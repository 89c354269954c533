//! `inarow serve`: runs the bot until it is told to stop, or until another process has taken over.

mod background;
mod bot;
mod http;
mod take_over;
mod upkeep;

use std::io::Write;

use tokio_util::sync::CancellationToken;

pub use self::bot::{Bot, IfRunning};
use super::signal::interruption;
use crate::clock::Clock;
use crate::config::Config;

/// The gateway, searches, pictures and SQLite have their own threads. The rest uses less CPU on one thread than on many.
#[tokio::main(flavor = "current_thread")]
pub(super) async fn until_interrupted(config: Config, if_running: IfRunning) -> anyhow::Result<()> {
    #[cfg(unix)]
    raise_open_file_limit();
    let stop = CancellationToken::new();
    let (interruption, on_signal) = (interruption()?, stop.clone());
    tokio::spawn(async move {
        interruption.await;
        on_signal.cancel();
    });
    let Some(bot) = stop.run_until_cancelled(Bot::start(config, if_running, Clock::system())).await else {
        return Ok(());
    };
    let bot = bot?;
    crate::text::unload();
    // A closed standard output is no reason to stop.
    let _ = writeln!(std::io::stdout(), "Invite the bot to a server: {}", bot.invite_link);
    bot.run(stop).await
}

/// The bot fits in the usual 1,024, but some systems start a process with fewer, and a burst can briefly need more.
#[cfg(unix)]
fn raise_open_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    const WANTED: u64 = 8192;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let current = current.map(|current| current.max(WANTED.min(maximum.unwrap_or(WANTED))));
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current, maximum }) {
        tracing::debug!(%error, "the limit on open files stays as it is");
    }
}
