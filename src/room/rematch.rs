//! The offer of a rematch. It is the last change to a finished game, so `changed_at` is when it was made.

use super::actions::acceptance_ping;
use super::{Event, Events, Room, Stage};
use crate::game::{PlayerId, Rematch, Timestamp};

impl Room {
    pub fn rematch_expires_at(&self) -> Option<Timestamp> {
        let game = self.game()?;
        game.rematch_offer().map(|_| self.changed_at + game.terms.offer_lifetime())
    }

    /// For the new game, when `player` has just accepted the offer.
    pub fn rematch_ping(&self, player: PlayerId, at: Timestamp) -> Option<Event> {
        acceptance_ping(self.opponent_of(player)?.id, self.changed_at, at)
    }

    /// Takes back a rematch that has expired or could not be started.
    pub fn reopen_rematch(&mut self, state: Rematch) -> Events {
        let Stage::Game(game) = &mut self.stage else { return Events::new() };
        game.set_rematch(state);
        vec![Event::RematchReopened]
    }

    pub(super) fn expire_rematch(&mut self, now: Timestamp) -> Events {
        let has_expired = self.rematch_expires_at().is_some_and(|expiry| expiry <= now);
        if has_expired { self.reopen_rematch(Rematch::Unasked) } else { Events::new() }
    }
}
