//! Everything that time does to a room. There are no timers: [`Room::due_at`] is stored, and a sweep calls [`Room::run_due`].

use std::time::Duration;

use super::display::USUAL_DELAY;
use super::{Event, Events, Note, Outgoing, PingKind, Room, Stage, Token};
use crate::game::{Action, Actor, ChallengeEnd, Countdown, Game, Outage, Phase, Timestamp};

/// With at least this time for a move, a player who does not move gets a ping, and so does the result.
const SLOW_GAME: Duration = Duration::from_mins(10);
const PING_AFTER: Duration = Duration::from_mins(1);
/// With at least this time for a move, they get a second ping before the deadline.
const DAY_LONG_GAME: Duration = Duration::from_hours(24);
const REMIND_BEFORE: Duration = Duration::from_hours(2);
/// Slow enough to follow, and within Discord's limit of five edits in five seconds.
const EXHIBITION_PACE: Duration = Duration::from_millis(1500);
/// The engine normally moves at once. The sweep starts its move only after a restart or an error.
const ENGINE_OVERDUE: Duration = Duration::from_secs(1);

impl Room {
    /// The next time at which the sweep has something to do here.
    pub fn due_at(&self) -> Option<Timestamp> {
        let deadline = self.countdown().map(|countdown| countdown.deadline);
        let reminder = self.next_reminder().map(|(at, _)| at);
        let after_the_end =
            [self.next_game_at(), self.rematch_expires_at(), self.forget_moderator_at(), self.delete_at()];
        [deadline, reminder, self.engine_due_at(), self.display.due_at()]
            .into_iter()
            .chain(after_the_end)
            .flatten()
            .min()
    }

    pub fn engine_due_at(&self) -> Option<Timestamp> {
        let pause = if self.is_exhibition() { EXHIBITION_PACE } else { ENGINE_OVERDUE };
        self.game()?.engine_to_move().map(|_| self.changed_at + pause)
    }

    /// A closed challenge is kept for a while, so that repeating it does not ping the same person again.
    pub fn delete_at(&self) -> Option<Timestamp> {
        self.challenge().and(self.ended_at).map(|ended_at| ended_at + Token::LIFETIME)
    }

    /// Does everything that is due, except an engine move, the next game and a deletion. Calling it twice does no harm.
    pub fn run_due(&mut self, now: Timestamp) -> Events {
        // The display comes first, because the clock stops waiting when the redraws are given up.
        let mut events = self.display.run_due(now);
        events.extend([self.hold_clock(now), self.expire_rematch(now)].concat());
        if self.forget_moderator_at().is_some_and(|at| at <= now) {
            self.stopped_by = None;
            events.push(Event::Bookkeeping);
        }
        if self.is_out_of_time(now) {
            events.extend(match self.stage {
                Stage::Challenge(_) => self.close_challenge(ChallengeEnd::Expired),
                Stage::Game(_) => self.apply(Actor::Referee, Action::CallTime, now).unwrap_or_default(),
            });
        }
        let mut last_reminder = None;
        while let Some((_, kind)) = self.next_reminder().filter(|&(at, _)| at <= now) {
            (self.display.reminder, last_reminder) = (Some(kind), Some(kind));
        }
        events.extend(
            self.player_to_move().zip(last_reminder).map(|(player, kind)| Event::Send(Outgoing::Ping(player, kind))),
        );
        events
    }

    /// Adds the time of each outage to the running countdown, unless it was added before.
    pub fn give_back(&mut self, outages: &[Outage]) -> Events {
        let Some(countdown) = self.countdown_mut() else { return Events::new() };
        if !outages.iter().fold(false, |added, &outage| countdown.give_back(outage) | added) {
            return Events::new();
        }
        self.note = Some(Note::TimeGivenBack);
        vec![Event::TimeGivenBack]
    }

    /// Keeps the clock from running while the bot is still trying to show the turn.
    pub(super) fn hold_clock(&mut self, now: Timestamp) -> Events {
        self.give_back_delay(self.display.clock_waits_since(), now)
    }

    /// Gives back the time in which a turn was not shown, if that was longer than usual.
    ///
    /// On a game clock, small delays would add up, so every delay is given back. A small one does not redraw the board.
    pub(super) fn give_back_delay(&mut self, since: Option<Timestamp>, to: Timestamp) -> Events {
        let has_game_clock = self.game().is_some_and(Game::has_game_clock);
        let Some((since, countdown)) = since.zip(self.countdown_mut()) else { return Events::new() };
        let from = if has_game_clock { countdown.running_since } else { since.max(countdown.running_since) };
        if to > from + USUAL_DELAY {
            return self.give_back(&[Outage { from, to }]);
        }
        let is_paused = has_game_clock && countdown.pause_during(Outage { from, to });
        is_paused.then_some(Event::Bookkeeping).into_iter().collect()
    }

    pub(super) fn is_out_of_time(&self, now: Timestamp) -> bool {
        self.countdown().is_some_and(|countdown| countdown.has_run_out(now))
    }

    /// Whether its players are expected to leave between their moves.
    pub(super) fn is_slow_game(&self) -> bool {
        let timer = self.game().filter(|game| game.is_between_people()).and_then(|game| game.terms.timer);
        timer.is_some_and(|timer| timer.longest_move() >= SLOW_GAME)
    }

    /// A deletion of personal data finds only a room's own people. So no other id is kept after the last redraw.
    fn forget_moderator_at(&self) -> Option<Timestamp> {
        let outsider = self.stopped_by.filter(|&moderator| self.person(moderator).is_none());
        outsider.and(self.ended_at).map(|ended_at| ended_at + Token::LIFETIME)
    }

    fn countdown(&self) -> Option<Countdown> {
        match &self.stage {
            Stage::Challenge(challenge) => self.is_open().then_some(challenge.expiry),
            Stage::Game(game) => game.clock(),
        }
    }

    const fn countdown_mut(&mut self) -> Option<&mut Countdown> {
        match &mut self.stage {
            Stage::Challenge(challenge) if challenge.closed.is_none() => Some(&mut challenge.expiry),
            Stage::Game(Game { phase: Phase::Playing { clock, .. }, .. }) => clock.as_mut(),
            _ => None,
        }
    }

    fn next_reminder(&self) -> Option<(Timestamp, PingKind)> {
        let game = self.game().filter(|_| self.is_slow_game())?;
        let (clock, time_for_move) = (game.clock()?, game.terms.timer?.longest_move());
        match self.display.reminder {
            None => Some((clock.running_since + PING_AFTER, PingKind::YourTurn)),
            Some(PingKind::YourTurn) if time_for_move >= DAY_LONG_GAME => {
                Some((clock.deadline - REMIND_BEFORE, PingKind::LittleTimeLeft))
            }
            Some(_) => None,
        }
    }
}
