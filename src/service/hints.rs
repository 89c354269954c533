//! Hints in games against the engine.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::analysis_cache::AnalysisCache;
use super::fair_play::FairPlay;
use super::{Request, RequestError, Result, Rooms};
use crate::analysis::Hint;
use crate::game::{Action, Actor, Turn};
use crate::room::{MessageRef, Room, RoomId};
use crate::rules::Variant;

const REMEMBERED_MESSAGES: usize = 1024;

pub struct Hints {
    rooms: Arc<Rooms>,
    analysis: Arc<AnalysisCache>,
    fair_play: FairPlay,
    /// Each game's newest hint. It is not stored: after a restart, one old hint stays on the screen.
    messages: Cache<RoomId, MessageRef>,
}

impl Hints {
    pub(super) fn new(rooms: Arc<Rooms>, analysis: Arc<AnalysisCache>, fair_play: FairPlay) -> Self {
        Self { rooms, analysis, fair_play, messages: Cache::new(REMEMBERED_MESSAGES) }
    }

    /// Notes the message that shows the game's newest hint, and returns the one before it.
    pub fn replace_message(&self, id: RoomId, message: MessageRef) -> Option<MessageRef> {
        let earlier = self.messages.get(&id);
        self.messages.insert(id, message);
        earlier
    }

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
