//! Hints in games against the engine.

use std::sync::Arc;

use super::analysis_cache::AnalysisCache;
use super::fair_play::FairPlay;
use super::{Request, RequestError, Result, Rooms};
use crate::analysis::Hint;
use crate::game::{Action, Actor, Turn};
use crate::room::{Room, RoomId};
use crate::rules::Variant;

pub struct Hints {
    pub(super) rooms: Arc<Rooms>,
    pub(super) analysis: Arc<AnalysisCache>,
    pub(super) fair_play: FairPlay,
}

impl Hints {
    /// The game is marked as assisted after the hint is found, and before it is returned.
    pub async fn get(&self, request: &Request, id: RoomId, turn: Turn) -> Result<(Hint, Variant)> {
        let room = self.rooms.get_for(request, id).await?;
        let (game, side) = request.game_in(&room, Some(turn))?;
        game.check_hint(side)?;
        if self.fair_play.guarded_positions(request.player, id).await?.forbids_advice(game.position()) {
            return Err(RequestError::LivePosition.into());
        }
        let hint = self.analysis.hint(request, *game.position()).await?;
        let mark = |room: &mut Room| {
            request.game_in(room, Some(turn))?;
            Ok(room.apply(Actor::Person(request.player), Action::TakeHint, request.at)?)
        };
        let marked = self.rooms.update_for(&request.without_click(), id, mark).await?;
        // Asking after the deadline has ended the game.
        request.game_in(&marked, Some(turn))?;
        Ok((hint, game.history.variant()))
    }
}
