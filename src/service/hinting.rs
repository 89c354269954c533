//! A hint in a game against the engine.

use std::sync::Arc;

use super::{App, Request, RequestError, Result};
use crate::analysis::Hint;
use crate::game::{Action, Turn};
use crate::room::RoomId;
use crate::rules::Variant;

impl App {
    /// The game is marked as assisted only if there is a hint to give, and the hint is given only once that is saved.
    pub async fn hint(self: &Arc<Self>, request: &Request, id: RoomId, turn: Turn) -> Result<(Hint, Variant)> {
        let room = self.look(request, id).await?;
        let (game, side) = request.seat(&room, Some(turn))?;
        game.check_hint(side)?;
        if self.guarded_positions(request.player).await?.covers(game.position()) {
            return Err(RequestError::RatedPosition.into());
        }
        let hint = self.hint_for(*game.position()).await?;
        let marked = self.act(&request.aside(), id, Some(turn), Action::TakeHint).await?;
        // Asking after the deadline ends the game instead.
        request.seat(&marked, Some(turn))?;
        Ok((hint, game.history.variant()))
    }
}
