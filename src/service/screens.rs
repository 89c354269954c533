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
use crate::game::{Outage, Timestamp};
use crate::room::{Room, RoomId, Version};

/// How long a board waits for the one before it to arrive, rather than risk crossing it.
const GIVE_WAY: Duration = Duration::from_millis(250);
/// A new turn that takes longer than this to reach its board costs the player no time.
const USUAL_DELAY: Duration = Duration::from_secs(2);
/// A change is dated before its commit, and noted here only afterwards.
const COMMIT_MARGIN: Duration = Duration::from_secs(5);

#[derive(Default)]
struct Screen {
    shown_until: Timestamp,
    holders: u32,
    /// Told when a holder lets go or a call ends.
    stirred: Arc<Notify>,
    needed: Option<Version>,
    shown: Option<Version>,
    /// The change that began the present turn, and when, until a board has shown it.
    unshown_turn: Option<(Version, Timestamp)>,
    /// The time that the present turn took to be shown, if the board's deadline does not allow for it yet.
    late_turn: Option<Outage>,
    newest_sent: Version,
    in_flight: u32,
    /// Boards of different versions may have arrived in either order.
    crossed: bool,
    /// Sent when the last holder lets go.
    afterwards: Vec<Notice>,
}

pub(super) struct Screens {
    held: Mutex<HashMap<RoomId, Screen>>,
    notices: Notices,
    clock: Clock,
}

impl Screens {
    pub(super) fn new(notices: Notices, clock: Clock) -> Arc<Self> {
        Arc::new(Self { held: Mutex::default(), notices, clock })
    }

    pub(super) fn changed(self: &Arc<Self>, id: RoomId, version: Version) {
        self.hold(id).with(|screen| screen.needed = screen.needed.max(Some(version)));
    }

    pub(super) fn turn_passed(self: &Arc<Self>, id: RoomId, version: Version) {
        self.hold(id)
            .with(|screen| (screen.unshown_turn, screen.late_turn) = (Some((version, self.clock.now())), None));
    }

    /// Takes over a room that has changed since an earlier process last knew all its boards to be level.
    pub(super) fn doubt(self: &Arc<Self>, room: &Room, shown_until: Timestamp) {
        self.hold(room.id).with(|screen| {
            screen.shown_until = shown_until;
            screen.needed = Some(Version::default());
            screen.unshown_turn = (room.turn_began_at >= shown_until).then(|| (Version::default(), self.clock.now()));
        });
    }

    /// The time for which the player to move has been waiting to be shown their turn, if that is unusually long.
    pub(super) fn turn_delay(&self, id: RoomId) -> Option<Outage> {
        let held = lock(&self.held);
        let screen = held.get(&id)?;
        screen.unshown_turn.map_or(screen.late_turn, |(_, from)| self.unusual_delay_since(from))
    }

    fn unusual_delay_since(&self, from: Timestamp) -> Option<Outage> {
        Some(Outage { from, to: self.clock.now() }).filter(|delay| delay.to > from + USUAL_DELAY)
    }

    /// Holds a notice back until the game's interactions have been answered: their tokens are void before that.
    pub(super) fn once_answered(self: &Arc<Self>, id: RoomId, notice: Notice) {
        self.hold(id).with(|screen| screen.afterwards.push(notice));
    }

    /// Every change before this moment has been shown or given up on.
    pub(super) fn shown_until(&self) -> Timestamp {
        lock(&self.held)
            .values()
            .map(|screen| screen.shown_until)
            .fold(self.clock.now() - COMMIT_MARGIN, Timestamp::min)
    }

    fn hold(self: &Arc<Self>, id: RoomId) -> Hold {
        let fresh = || Screen { shown_until: self.clock.now() - COMMIT_MARGIN, ..Screen::default() };
        lock(&self.held).entry(id).or_insert_with(fresh).holders += 1;
        Hold { id, screens: Arc::clone(self) }
    }
}

impl App {
    /// Holds back edits to a game's message until the caller has answered.
    pub fn hold(&self, id: RoomId) -> Hold {
        self.screens.hold(id)
    }
}

pub struct Hold {
    pub id: RoomId,
    screens: Arc<Screens>,
}

impl Hold {
    /// Runs a call that puts `version` on the game's message, and notes whether it got there.
    pub async fn show<T, E>(&self, version: Version, call: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        // A quick tap can arrive before the response to the call that drew its button.
        let _ = tokio::time::timeout(GIVE_WAY, self.calls_have_ended()).await;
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
                let turn = screen.unshown_turn.take_if(|&mut (begun, _)| begun <= version);
                match turn.and_then(|(_, from)| self.screens.unusual_delay_since(from)) {
                    // It stays behind, so that a redraw gives the time back.
                    Some(delay) => screen.late_turn = Some(delay),
                    None => screen.shown = Some(version),
                }
            }
            screen.stirred.notify_waiters();
        });
        outcome
    }

    async fn calls_have_ended(&self) {
        let next_ending =
            |screen: &mut Screen| (screen.in_flight > 0).then(|| Arc::clone(&screen.stirred).notified_owned());
        while let Some(stirred) = self.with(next_ending) {
            stirred.await;
        }
    }

    pub fn is_behind(&self) -> bool {
        self.with(|screen| screen.shown < screen.needed)
    }

    pub fn is_alone(&self) -> bool {
        self.with(|screen| screen.holders == 1)
    }

    /// Stops asking for a redraw of `version`, or with `None` of anything so far. A later one may fare better.
    ///
    /// Tells whether the player to move has been left without a board that shows their turn.
    pub(super) fn give_up(&self, version: Option<Version>) -> bool {
        self.with(|screen| {
            screen.shown = screen.shown.max(version.or(screen.needed));
            screen.unshown_turn.take_if(|&mut (begun, _)| Some(begun) <= screen.shown).is_some()
        })
    }

    /// Waits for `pause`, or less if another holder lets go and so may have changed matters.
    pub async fn rest(&self, pause: Duration) {
        let stirred = self.with(|screen| Arc::clone(&screen.stirred));
        // Running out of time is one of the two ways to end.
        let _ = tokio::time::timeout(pause, stirred.notified()).await;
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
            screen.stirred.notify_waiters();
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
    use crate::service::Tasks;

    const ID: RoomId = RoomId(1);

    /// Whether a redraw is asked for after a change to version 2, while `answer` runs with the room held.
    async fn redraws_after(answer: impl AsyncFnOnce(&Hold)) -> bool {
        let tasks = Tasks::default();
        let (notices, _inbox) = Notices::new(&tasks);
        let screens = Screens::new(notices, Clock::system());
        let hold = screens.hold(ID);
        screens.changed(ID, Version(2));
        answer(&hold).await;
        assert!(tasks.are_done());
        drop(hold);
        let asked = !tasks.are_done();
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

    #[tokio::test(start_paused = true)]
    async fn a_quick_tap_waits_for_the_response_before_it_and_needs_no_redraw() {
        let quick_tap = async |hold: &Hold| {
            let older = async {
                tokio::time::sleep(GIVE_WAY / 2).await;
                Ok::<(), ()>(())
            };
            futures::future::join(hold.show(Version(1), older), show(hold, 2, Ok(()))).await.0.unwrap();
        };
        assert!(!redraws_after(quick_tap).await);
    }

    #[tokio::test(start_paused = true)]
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
