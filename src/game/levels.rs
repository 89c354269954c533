//! The engine's level in a game: changing it, and the next one after a win.

use super::{Ending, Game, GameEvent, RuleError, Seat, Timestamp, Turn};
use crate::engine::Level;
use crate::rules::{BySide, Side};

impl Game {
    /// The side of the person and the level that they play. `None` unless it is one person against the engine.
    pub fn person_and_level(&self) -> Option<(Side, Level)> {
        let side = self.seats.find(|seat| seat.person().is_some())?;
        Some((side, self.seats[!side].level()?))
    }

    /// The level can be changed until the person has moved.
    pub fn check_level_change(&self) -> Result<(), RuleError> {
        match self.person_and_level() {
            Some((side, _)) if self.ending().is_none() && self.position().stones(side).is_empty() => Ok(()),
            _ => Err(RuleError::LevelIsFixed),
        }
    }

    /// The level above the one that the person has beaten in this game.
    pub fn next_level(&self) -> Option<Level> {
        let (side, level) = self.person_and_level()?;
        level.next().filter(|_| matches!(self.ending(), Some(Ending::Win(winner, _)) if winner == side))
    }

    /// A rematch against [`Self::next_level`].
    pub fn rematch_at_next_level(&self, now: Timestamp) -> Result<Self, RuleError> {
        let ((side, _), level) = self.person_and_level().zip(self.next_level()).ok_or(RuleError::NoNextLevel)?;
        Ok(self.rematch(now).restarted(!side, level, now))
    }

    /// The board is cleared. Otherwise a weak level's opening move could lose the game for a strong one.
    pub(super) fn change_level(
        &mut self,
        side: Side,
        level: Level,
        now: Timestamp,
    ) -> Result<Vec<GameEvent>, RuleError> {
        self.check_level_change()?;
        if self.seats[!side] == Seat::Engine(level) {
            return Ok(Vec::new());
        }
        // The new turn number drops a move that the old level is still searching for.
        *self = Self { turn: Turn(self.turn.0 + 1), assisted: self.assisted, ..self.restarted(side, level, now) };
        Ok(vec![GameEvent::LevelChanged])
    }

    /// The running score starts again too, because it was against another level.
    fn restarted(&self, person: Side, level: Level, now: Timestamp) -> Self {
        Self::new(self.terms, BySide::giving(person, self.seats[person], Seat::Engine(level)), now)
    }
}
