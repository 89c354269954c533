//! The state of the fake Discord, behind one lock, and helpers that wait for it to change.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};

use futures::future::BoxFuture;
use inarow::clock::Clock;
use serde_json::Value;
use tokio::sync::Notify;

use super::calls::Calls;
use super::emoji::Emojis;
use super::gateway::Gateway;
use super::interactions::Interaction;
use super::messages::Post;
use super::places::{Guild, Place};
use super::{Id, PATIENCE, TestClock};

/// The application's settings, and the values that Discord recommends to it.
pub struct Portal {
    /// The time limit for an interaction's first answer.
    /// Tests on the real clock turn it off, because a machine can stall.
    pub answer_window: Duration,
    /// Each interaction moves this clock by a millisecond, so that no two have the same time.
    pub test_clock: Option<Arc<TestClock>>,
    /// How long a frame takes from the gateway to the bot.
    pub gateway_delay: Arc<Mutex<Duration>>,
    /// How long a call takes to reach the API. Its response takes as long again.
    pub api_delay: Duration,
    pub user_installs: bool,
    pub shards: u32,
    pub starts_remaining: u32,
    pub max_concurrency: u32,
    /// The scopes that a server grants when it adds the app with Discord's own button.
    pub install_scopes: &'static [&'static str],
    /// Long by default, because serenity measures it in real time.
    pub heartbeat_interval: Duration,
    /// If set, the gateway rejects every identify with this close code.
    pub identify_refusal: Option<u16>,
    /// If set, the gateway rejects every resume with this close code.
    pub resume_refusal: Option<u16>,
    /// If true, the gateway does not send READY until the test calls [`super::Discord::send_ready`].
    pub holds_ready: bool,
}

impl Default for Portal {
    fn default() -> Self {
        Self {
            answer_window: Duration::from_secs(3),
            test_clock: None,
            gateway_delay: Arc::default(),
            api_delay: Duration::ZERO,
            user_installs: false,
            shards: 1,
            starts_remaining: 1000,
            max_concurrency: 16,
            install_scopes: &["applications.commands", "bot"],
            heartbeat_interval: Duration::from_hours(1000),
            identify_refusal: None,
            resume_refusal: None,
            holds_ready: false,
        }
    }
}

#[derive(Default)]
pub struct State {
    pub portal: Portal,
    pub gateway_url: String,
    pub gateway: Gateway,
    pub calls: Calls,
    pub commands: Vec<Value>,
    pub emojis: Emojis,
    pub guilds: HashMap<Id, Guild>,
    pub places: HashMap<Id, Place>,
    pub posts: BTreeMap<Id, Post>,
    pub interactions: HashMap<Id, Interaction>,
    pub violations: Vec<String>,
    /// Changes the payload of the next interaction.
    pub next_edit: Option<fn(&mut Value)>,
    clock: Option<Clock>,
    last_id: Id,
}

impl State {
    /// A new snowflake id. As in Discord, it contains its creation time in milliseconds.
    pub fn new_id(&mut self) -> Id {
        const START_OF_2015: Id = 1_420_070_400_000;
        let millis = self.clock().now().0;
        self.last_id = (self.last_id + 1).max((Id::try_from(millis).unwrap() - START_OF_2015) << 22);
        self.last_id
    }

    pub fn clock(&self) -> &Clock {
        self.clock.as_ref().unwrap()
    }

    /// Ends after `delay` from now, on the fake's clock.
    pub fn travel(&self, delay: Duration) -> BoxFuture<'static, ()> {
        if delay.is_zero() { Box::pin(async {}) } else { self.clock().deadline(delay) }
    }

    pub fn instant(&self) -> Instant {
        self.clock().instant()
    }

    pub fn age_of(&mut self, id: Id) -> Duration {
        Duration::from_millis((self.new_id() >> 22) - (id >> 22))
    }
}

#[derive(Default)]
pub struct Shared {
    state: Mutex<State>,
    changed: Condvar,
    /// Read-locked from the moment that a call takes effect until its response is sent.
    /// A new interaction waits for this lock, because a real user could not react sooner.
    pub responding: RwLock<()>,
    /// Wakes everything that a test has blocked: hanging calls, and connections to a silent gateway.
    pub released: Notify,
}

impl Shared {
    pub fn new(gateway_url: String, clock: Clock) -> Self {
        Self { state: Mutex::new(State { gateway_url, clock: Some(clock), ..State::default() }), ..Self::default() }
    }

    /// Ignores poisoning, so that a second panic does not hide an assertion that failed while the lock was held.
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.notify_all();
        result
    }

    /// Calls `look` now and after every change, until it returns a value or `limit` has passed.
    pub fn watch<T>(&self, limit: Duration, mut look: impl FnMut(&mut State) -> Option<T>) -> Option<T> {
        let give_up = Instant::now() + limit;
        let mut state = self.lock();
        loop {
            if let Some(found) = look(&mut state) {
                return Some(found);
            }
            let left = give_up.checked_duration_since(Instant::now())?;
            state = self.changed.wait_timeout(state, left).unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    #[track_caller]
    pub fn wait<T>(&self, what: &str, look: impl FnMut(&mut State) -> Option<T>) -> T {
        let Some(found) = self.watch(PATIENCE, look) else { panic!("waited in vain for {what}") };
        found
    }
}
