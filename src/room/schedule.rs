//! Everything that time does to a room. One stored moment, [`Room::due_at`], stands in for all timers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{MessageRef, Remark, Room, Stage, Token};
use crate::game::{Action, Actor, ChallengeEnd, Countdown, Outage, Phase, PlayerId, TimeControl, Timestamp};

const SLOW_GAME: TimeControl = TimeControl::minutes(10);
const DAY_LONG_GAME: TimeControl = TimeControl::hours(24);
const PING_AFTER: Duration = Duration::from_mins(1);
const REMIND_BEFORE: Duration = Duration::from_hours(2);
/// Slow enough to follow, and within five edits in five seconds.
const EXHIBITION_PACE: Duration = Duration::from_millis(1500);
/// An engine move normally follows at once; the sweep steps in only after a restart or a fault.
const ENGINE_OVERDUE: Duration = Duration::from_secs(1);

/// A reason to ping a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PingKind {
    Accepted,
    YourTurn,
    LittleTimeLeft,
}

/// A message that pinged a player. It is deleted once they have acted or the game is over.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ping {
    pub player: PlayerId,
    pub post: MessageRef,
}

/// How far the player to move has been nudged this turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nudged {
    #[default]
    No,
    Pinged,
    Reminded,
}

impl Room {
    /// No room changed at some moment is due later than this long after it.
    pub const SETTLES_AFTER: Duration = Token::LIFETIME;

    pub fn due_at(&self) -> Option<Timestamp> {
        let deadline = self.countdown().map(|countdown| countdown.deadline);
        let nudge = self.next_nudge().map(|(at, _)| at);
        // A closed challenge stays due until it is deleted.
        let settle = (!self.settled || self.is_spent()).then(|| self.changed_at + Self::SETTLES_AFTER);
        [deadline, nudge, self.engine_due_at(), settle].into_iter().flatten().min()
    }

    pub fn engine_due_at(&self) -> Option<Timestamp> {
        let pause = if self.is_exhibition() { EXHIBITION_PACE } else { ENGINE_OVERDUE };
        self.game()?.engine_to_move().map(|_| self.changed_at + pause)
    }

    /// A closed challenge, which is kept only until nobody needs shielding from its repeat.
    pub fn is_spent(&self) -> bool {
        self.challenge().is_some_and(|challenge| challenge.closed.is_some())
    }

    pub fn give_back(&mut self, outages: &[Outage]) {
        let countdown = match &mut self.stage {
            Stage::Challenge(challenge) if challenge.closed.is_none() => &mut challenge.expiry,
            Stage::Game(game) => match &mut game.phase {
                Phase::Playing { clock: Some(clock), .. } => clock,
                _ => return,
            },
            Stage::Challenge(_) => return,
        };
        let before = *countdown;
        for &outage in outages {
            countdown.give_back(outage);
        }
        if *countdown != before {
            self.remark = Some(Remark::TimeGivenBack);
        }
    }

    /// Does whatever has come due, apart from an engine move. Doing so twice does no harm.
    pub fn catch_up(&mut self, now: Timestamp) {
        match &mut self.stage {
            Stage::Challenge(challenge) if challenge.expiry.has_run_out(now) => {
                *challenge = challenge.close(ChallengeEnd::Expired);
            }
            Stage::Challenge(_) => {}
            // A refusal only means that there is time left.
            Stage::Game(_) => drop(self.apply(Actor::Referee, Action::CallTime, now)),
        }
        while let Some((_, nudged)) = self.next_nudge().filter(|&(at, _)| at <= now) {
            self.nudged = nudged;
        }
        if now >= self.changed_at + Self::SETTLES_AFTER {
            self.settled = true;
            self.post = MessageRef::new(self.post.message, None);
            self.people.iter_mut().for_each(|person| person.copy = None);
            if let Some(ping) = &mut self.ping {
                ping.post.token = None;
            }
        }
    }

    fn countdown(&self) -> Option<Countdown> {
        match &self.stage {
            Stage::Challenge(challenge) => self.is_open().then_some(challenge.expiry),
            Stage::Game(game) => game.clock(),
        }
    }

    fn next_nudge(&self) -> Option<(Timestamp, Nudged)> {
        let game = self.game().filter(|game| game.is_between_people())?;
        let (clock, timer) = (game.clock()?, game.terms.timer?);
        match self.nudged {
            Nudged::No if timer >= SLOW_GAME => Some((clock.running_since + PING_AFTER, Nudged::Pinged)),
            Nudged::Pinged if timer >= DAY_LONG_GAME => Some((clock.deadline - REMIND_BEFORE, Nudged::Reminded)),
            _ => None,
        }
    }
}
