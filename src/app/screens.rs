//! Keeps each game's message level with its row.
//!
//! Whoever may change or draw a room holds it. When the last holder lets go and the message is not known to
//! show the newest change, a redraw is asked for. So a click's own answer is normally the only call, while a
//! failed, overtaken or missing one is always made good.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;

use super::notices::Notices;
use super::{App, Clock, Notice, lock};
use crate::matches::Timestamp;
use crate::rooms::{MatchId, Version};

#[derive(Default)]
struct Screen {
    held_since: Timestamp,
    holders: u32,
    released: Arc<Notify>,
    needed: Option<Version>,
    shown: Option<Version>,
    newest_sent: Version,
    in_flight: u32,
    /// Boards of different versions may have arrived in either order.
    crossed: bool,
    /// Sent when the last holder lets go.
    afterwards: Vec<Notice>,
}

pub(super) struct Screens {
    held: Mutex<HashMap<MatchId, Screen>>,
    notices: Notices,
    clock: Clock,
}

impl Screens {
    pub(super) fn new(notices: Notices, clock: Clock) -> Arc<Self> {
        Arc::new(Self { held: Mutex::default(), notices, clock })
    }

    pub(super) fn changed(self: &Arc<Self>, id: MatchId, version: Version) {
        self.hold(id).with(|screen| screen.needed = screen.needed.max(Some(version)));
    }

    /// Holds a notice back until the game's interactions have been answered: their tokens are void before that.
    pub(super) fn once_answered(self: &Arc<Self>, id: MatchId, notice: Notice) {
        self.hold(id).with(|screen| screen.afterwards.push(notice));
    }

    /// Every change before this moment has been shown or given up on.
    pub(super) fn shown_until(&self) -> Timestamp {
        /// A change is dated before its commit, and noted here only afterwards.
        const COMMIT_MARGIN: Duration = Duration::from_secs(5);
        lock(&self.held).values().map(|screen| screen.held_since).fold(self.clock.now(), Timestamp::min) - COMMIT_MARGIN
    }

    fn hold(self: &Arc<Self>, id: MatchId) -> Hold {
        let fresh = || Screen { held_since: self.clock.now(), ..Screen::default() };
        lock(&self.held).entry(id).or_insert_with(fresh).holders += 1;
        Hold { id, screens: Arc::clone(self) }
    }
}

impl App {
    /// Holds back edits to a game's message until the caller has answered.
    pub fn hold(&self, id: MatchId) -> Hold {
        self.screens.hold(id)
    }
}

pub struct Hold {
    pub id: MatchId,
    screens: Arc<Screens>,
}

impl Hold {
    /// Runs a call that puts `version` on the game's message, and notes whether it got there.
    pub async fn show<T, E>(&self, version: Version, call: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        self.with(|screen| {
            let in_order = screen.in_flight == 0 && version >= screen.newest_sent;
            screen.crossed = !in_order && (screen.crossed || version != screen.newest_sent);
            screen.newest_sent = screen.newest_sent.max(version);
            screen.needed = screen.needed.max(Some(screen.newest_sent));
            screen.shown = None;
            screen.in_flight += 1;
        });
        let outcome = call.await;
        self.with(|screen| {
            screen.in_flight -= 1;
            if outcome.is_ok() && !screen.crossed {
                screen.shown = Some(version);
            }
        });
        outcome
    }

    pub fn is_behind(&self) -> bool {
        self.with(|screen| screen.shown < screen.needed)
    }

    pub fn is_alone(&self) -> bool {
        self.with(|screen| screen.holders == 1)
    }

    /// Stops asking for a redraw, until the next change.
    pub fn give_up(&self) {
        self.with(|screen| screen.shown = screen.needed);
    }

    /// Stops asking for a redraw of `version`, which no call can deliver. A later one may fare better.
    pub fn give_up_on(&self, version: Version) {
        self.with(|screen| screen.shown = screen.shown.max(Some(version)));
    }

    /// Waits for `pause`, or less if another holder lets go and so may have changed matters.
    pub async fn rest(&self, pause: Duration) {
        let released = self.with(|screen| Arc::clone(&screen.released));
        // Running out of time is one of the two ways to end.
        let _ = tokio::time::timeout(pause, released.notified()).await;
    }

    fn with<T>(&self, inspect: impl FnOnce(&mut Screen) -> T) -> T {
        inspect(lock(&self.screens.held).entry(self.id).or_default())
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut held = lock(&self.screens.held);
        let Some(screen) = held.get_mut(&self.id) else { return };
        if screen.holders > 1 {
            screen.holders -= 1;
            screen.released.notify_waiters();
        } else if screen.shown >= screen.needed {
            for notice in held.remove(&self.id).into_iter().flat_map(|screen| screen.afterwards) {
                self.screens.notices.send(notice);
            }
        } else if self.screens.notices.are_delivered() {
            drop(held);
            // This holder's place passes to the redraw. At shutdown the entry stays, and so holds `shown_until` back.
            self.screens.notices.send(Notice::Redraw(Self { id: self.id, screens: Arc::clone(&self.screens) }));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::future::ready;

    use super::*;
    use crate::app::Errands;

    const ID: MatchId = MatchId(1);

    /// Whether a redraw is asked for after a change to version 2, while `answer` runs with the room held.
    async fn redraws_after(answer: impl AsyncFnOnce(&Hold)) -> bool {
        let errands = Errands::default();
        let (notices, _inbox) = Notices::new(&errands);
        let screens = Screens::new(notices, Clock::default());
        let hold = screens.hold(ID);
        screens.changed(ID, Version(2));
        answer(&hold).await;
        assert!(errands.are_done());
        drop(hold);
        let asked = !errands.are_done();
        assert_eq!(lock(&screens.held).is_empty(), !asked);
        asked
    }

    async fn show(hold: &Hold, version: u32, outcome: Result<(), ()>) {
        assert_eq!(hold.show(Version(version), ready(outcome)).await, outcome);
    }

    #[tokio::test]
    async fn an_answer_that_shows_the_change_is_the_only_call() {
        assert!(!redraws_after(async |hold| show(hold, 2, Ok(())).await).await);
    }

    #[tokio::test]
    async fn a_missing_failed_or_old_answer_is_made_good() {
        assert!(redraws_after(async |_| ()).await);
        assert!(redraws_after(async |hold| show(hold, 2, Err(())).await).await);
        assert!(redraws_after(async |hold| show(hold, 1, Ok(())).await).await);
    }

    #[tokio::test]
    async fn answers_that_may_have_crossed_are_made_good() {
        let overtaken = async |hold: &Hold| {
            let older = async {
                show(hold, 2, Ok(())).await;
                Ok::<(), ()>(())
            };
            hold.show(Version(1), older).await.unwrap();
        };
        assert!(redraws_after(overtaken).await);
    }
}
