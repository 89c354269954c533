//! A fake Discord on localhost: the gateway, the REST routes that the bot uses, and simulated users.
//!
//! It runs on its own threads, so a test is plain blocking code that waits for what it expects to see. Anything that
//! the real Discord would reject or penalise is recorded as a violation. Violations fail the test when [`Discord`] is
//! dropped.

mod calls;
mod clock;
mod commands;
mod content;
mod emoji;
mod gateway;
mod http;
mod interactions;
mod menus;
mod messages;
mod people;
mod places;
mod rest;
mod state;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use inarow::clock::Clock;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio_util::sync::{CancellationToken, DropGuard};

pub use calls::{Call, Fault, Route};
pub use clock::TestClock;
pub use commands::Command;
pub use content::{Component, Content, File};
pub use gateway::Traffic;
pub use interactions::{Answer, Pending, Reply};
pub use messages::{Button, Message};
pub use people::Person;
pub use places::{Channel, Condition, Server};
pub use state::Portal;
use state::Shared;

pub type Id = u64;

pub const BOT_ID: Id = 1_100_000_000_000_000_001;
pub const BOT_TOKEN: &str = "MTEwMDAwMDAwMDAwMDAwMDAwMQ.fake.not-a-real-bot-token-at-all";
/// The prefix of every interaction token.
pub const INTERACTION_TOKEN: &str = "interaction-secret-";
/// The timeout for waits. Only a failing test reaches it.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub struct Discord {
    shared: Arc<Shared>,
    url: String,
    _running: DropGuard,
}

impl Discord {
    /// `clock` gives the timestamps in ids and decides when tokens expire.
    pub fn start(clock: Clock) -> Self {
        let (api, api_address) = listen();
        let (gateway, gateway_address) = listen();
        let shared = Arc::new(Shared::new(format!("ws://{gateway_address}"), clock));
        let stop = CancellationToken::new();
        RUNTIME.spawn(stop.clone().run_until_cancelled_owned(http::serve(api, shared.clone())));
        RUNTIME.spawn(stop.clone().run_until_cancelled_owned(gateway::serve(gateway, shared.clone())));
        Self { shared, url: format!("http://{api_address}"), _running: stop.drop_guard() }
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn configure(&self, change: impl FnOnce(&mut Portal)) {
        self.shared.change(|state| change(&mut state.portal));
    }

    pub fn set_gateway_delay(&self, delay: Duration) {
        self.configure(|portal| *portal.gateway_delay.lock().unwrap() = delay);
    }

    pub fn set_round_trip(&self, time: Duration) {
        self.set_gateway_delay(time / 2);
        self.configure(|portal| portal.api_delay = time / 2);
    }

    /// Returns and clears the violations so far. For tests that cause violations on purpose.
    pub fn take_violations(&self) -> Vec<String> {
        self.shared.change(|state| std::mem::take(&mut state.violations))
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        let mut violations = self.take_violations();
        violations.extend(self.shared.lock().unanswered());
        if !std::thread::panicking() {
            assert!(violations.is_empty(), "the bot broke Discord's rules: {violations:#?}");
        } else if !violations.is_empty() {
            eprintln!("violations: {violations:#?}");
        }
    }
}

fn listen() -> (TcpListener, std::net::SocketAddr) {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = listener.local_addr().unwrap();
    let _inside = RUNTIME.enter();
    (TcpListener::from_std(listener).unwrap(), address)
}
