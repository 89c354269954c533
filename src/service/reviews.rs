//! Reviews of finished games, without the positions that the reader may not study.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::analysis_cache::AnalysisCache;
use super::fair_play::{FairPlay, GuardedPositions};
use super::{Request, RequestError, Result, Rooms};
use crate::analysis::{Review, ReviewedMove};
use crate::game::{Game, RuleError};
use crate::room::{BoardStyle, Room, RoomId};
use crate::store::PlayerStore;

/// Part of posted button ids: never rename these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReviewStep {
    First,
    Previous,
    Next,
    Last,
    /// To the next mistake, or from the last mistake to the first.
    Mistake,
}

/// A review as one reader may see it. Step `n` is the board after `n` moves.
pub struct ReviewView {
    pub room: Room,
    pub game: Game,
    pub style: BoardStyle,
    review: Arc<Review>,
    guarded: GuardedPositions,
}

impl ReviewView {
    #[cfg(test)]
    pub fn unguarded(room: Room, game: Game, review: Review) -> Self {
        Self { room, game, style: BoardStyle::Emoji, review: review.into(), guarded: GuardedPositions::default() }
    }

    /// `None` if any step is guarded, because the summary would show whether the move there was good.
    pub fn whole(&self) -> Option<&Review> {
        (0..self.last_step()).all(|step| self.move_at(step).is_some()).then_some(&self.review)
    }

    /// `None` at the final position, and where the position is guarded.
    pub fn move_at(&self, step: usize) -> Option<&ReviewedMove> {
        self.review.moves().get(step).filter(|reviewed| !self.guarded.forbids_advice(&reviewed.before))
    }

    pub fn opening_step(&self) -> usize {
        self.whole().and_then(Review::deciding_move).map_or(0, |decider| decider.before.ply())
    }

    pub fn last_step(&self) -> usize {
        self.review.moves().len()
    }

    /// The step that `to` leads to. It is `from` itself if there is no such step.
    pub fn go(&self, to: ReviewStep, from: usize) -> usize {
        let (last, from) = (self.last_step(), from.min(self.last_step()));
        let is_mistake = |&step: &usize| self.move_at(step).is_some_and(ReviewedMove::is_mistake);
        match to {
            ReviewStep::First => 0,
            ReviewStep::Previous => from.saturating_sub(1),
            ReviewStep::Next => last.min(from + 1),
            ReviewStep::Last => last,
            ReviewStep::Mistake => (from + 1..last).chain(0..from).find(is_mistake).unwrap_or(from),
        }
    }
}

pub struct Reviews {
    pub(super) rooms: Arc<Rooms>,
    pub(super) players: PlayerStore,
    pub(super) analysis: Arc<AnalysisCache>,
    pub(super) fair_play: FairPlay,
}

impl Reviews {
    /// A game that the player may see, if it is over and had a move.
    pub async fn finished_game(&self, request: &Request, id: RoomId) -> Result<(Room, Game)> {
        let room = self.rooms.get_for(request, id).await?;
        match room.game().cloned().ok_or(RuleError::GameNotStarted)? {
            game if game.ending().is_none() => Err(RuleError::GameNotOver.into()),
            game if game.history.moves().is_empty() => Err(RequestError::UnknownGame.into()),
            game => Ok((room, game)),
        }
    }

    /// Records that the game is posted for all to see. A game is shared once, so it returns whether this is that time.
    pub async fn share(&self, id: RoomId) -> Result<bool> {
        let is_first = AtomicBool::new(false);
        let share = |room: &mut Room| {
            let event = room.share();
            is_first.store(event.is_some(), Ordering::Relaxed);
            event.into_iter().collect()
        };
        self.rooms.update(id, share).await.map(|_| is_first.into_inner())
    }

    pub async fn get(&self, request: &Request, id: RoomId) -> Result<ReviewView> {
        let (room, game) = self.finished_game(request, id).await?;
        let review = self.analysis.review(request, id, &game.history).await?;
        // This comes after the search, because the player's games go on while the engine works.
        let guarded = self.fair_play.guarded_positions(request.player, id).await?;
        Ok(ReviewView { room, game, style: self.players.preferences(request.player).await?.board, review, guarded })
    }
}
