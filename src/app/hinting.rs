//! A hint in a game against the engine.

use std::sync::Arc;

use super::{App, Denial, Result, Visit};
use crate::analysis::Hint;
use crate::matches::{Action, Turn};
use crate::rooms::MatchId;
use crate::rules::Variant;

impl App {
    /// The game is marked as assisted only if there is a hint to give, and the hint is given only once that is saved.
    pub async fn hint(self: &Arc<Self>, visit: &Visit, id: MatchId, turn: Turn) -> Result<(Hint, Variant)> {
        let room = self.look(visit, id).await?;
        let (game, side) = visit.seat(&room, Some(turn))?;
        game.check_hint(side)?;
        if self.guarded_positions(visit.player).await?.covers(game.position()) {
            return Err(Denial::RatedPosition.into());
        }
        let hint = self.hint_for(*game.position()).await?;
        let marked = self.act(&visit.aside(), id, Some(turn), Action::TakeHint).await?;
        // Asking after the deadline ends the game instead.
        visit.seat(&marked, Some(turn))?;
        Ok((hint, game.history.variant()))
    }
}
