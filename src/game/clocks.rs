//! The players' time in a game: the countdown for each turn, and what is left on a game clock.

use std::time::Duration;

use super::{Countdown, Game, Phase, TimeControl, Timestamp};
use crate::rules::{BySide, Side};

const MIN_TIME_FOR_FIRST_MOVE: Duration = Duration::from_mins(1);

impl Game {
    pub fn has_game_clock(&self) -> bool {
        self.terms.timer.and_then(TimeControl::increment).is_some()
    }

    /// The time with which `side` begins its current or next turn. The engine has no clock.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        let timer = self.terms.timer.filter(|_| self.seats[side].level().is_none())?;
        Some(self.saved_time.map_or(timer.longest_move(), |saved| saved[side]))
    }

    /// Starts the turn of the side to move again at `now`, with all the time that it had for it.
    pub fn restart_clock(&mut self, now: Timestamp) {
        let Some(side) = self.to_move() else { return };
        let least = if self.both_have_moved() { Duration::ZERO } else { MIN_TIME_FOR_FIRST_MOVE };
        let clock = self.time_left(side).map(|left| Countdown::start(now, left.max(least)));
        // A move by the other side declines a draw offer.
        let draw_offer = self.draw_offer().filter(|&offerer| offerer != side);
        self.phase = Phase::Playing { clock, draw_offer };
    }

    /// A first move is free, because the player may need a while to notice that the game has begun.
    pub(super) fn charge_time(&mut self, side: Side, now: Timestamp) {
        if let Some(clock) = self.clock().filter(|_| self.both_have_moved()) {
            // The extra seconds after an outage are only for this turn.
            self.change_saved_time(side, |left| left.min(clock.deadline.since(now)));
        }
    }

    pub(super) fn add_increment(&mut self, side: Side) {
        if let Some(increment) = self.terms.timer.and_then(TimeControl::increment) {
            self.change_saved_time(side, |left| left.saturating_add(increment));
        }
    }

    fn change_saved_time(&mut self, side: Side, change: impl FnOnce(Duration) -> Duration) {
        if let Some(timer) = self.terms.timer.filter(|_| self.has_game_clock()) {
            let saved = self.saved_time.get_or_insert(BySide([timer.longest_move(); 2]));
            saved[side] = change(saved[side]);
        }
    }
}
