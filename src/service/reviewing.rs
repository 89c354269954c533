//! The review of a finished game, as far as one reader may see it, and the ways through it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fair_play::Guarded;
use super::{App, Request, RequestError, Result, Scope};
use crate::analysis::{Review, ReviewedMove};
use crate::game::{Game, RuleError};
use crate::room::{BoardStyle, Room, RoomId};

/// Part of posted button ids: never rename these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReviewStep {
    First,
    Previous,
    Next,
    Last,
    /// To the next mistake, or from the last one round to the first.
    Mistake,
}

/// A step of it is the board after so many moves. The last step is the final position.
pub struct ReviewView {
    pub room: Room,
    pub game: Game,
    pub style: BoardStyle,
    review: Arc<Review>,
    guarded: Guarded,
}

impl ReviewView {
    #[cfg(test)]
    pub fn unguarded(room: Room, game: Game, review: Review) -> Self {
        Self { room, game, style: BoardStyle::Emoji, review: review.into(), guarded: Guarded::default() }
    }

    /// `None` if any step is withheld: even who was winning afterwards tells whether the move there was good.
    pub fn whole(&self) -> Option<&Review> {
        (0..self.last_step()).all(|step| self.move_at(step).is_some()).then_some(&self.review)
    }

    /// `None` at the final position, and where the reader has this position in a rated game.
    pub fn move_at(&self, step: usize) -> Option<&ReviewedMove> {
        self.review.moves().get(step).filter(|reviewed| !self.guarded.covers(&reviewed.before))
    }

    pub fn opening_step(&self) -> usize {
        self.whole().and_then(Review::deciding_move).map_or(0, |decider| decider.before.ply())
    }

    pub fn last_step(&self) -> usize {
        self.review.moves().len()
    }

    /// Where `way` leads from a step: nowhere else, if there is nothing that way.
    pub fn go(&self, way: ReviewStep, from: usize) -> usize {
        let (last, from) = (self.last_step(), from.min(self.last_step()));
        let is_mistake = |&step: &usize| self.move_at(step).is_some_and(ReviewedMove::is_mistake);
        match way {
            ReviewStep::First => 0,
            ReviewStep::Previous => from.saturating_sub(1),
            ReviewStep::Next => last.min(from + 1),
            ReviewStep::Last => last,
            ReviewStep::Mistake => (from + 1..last).chain(0..from).find(is_mistake).unwrap_or(from),
        }
    }
}

impl App {
    /// The visitor's latest finished games in this server, or outside any, newest first.
    pub async fn finished_rooms(&self, request: &Request, most: u8) -> Result<Vec<Room>> {
        Ok(self.store.finished_rooms(request.player, request.place.guild, most).await?)
    }

    /// The game of their own that the visitor has named, or else their last.
    pub async fn own_game(&self, request: &Request, named: Option<RoomId>) -> Result<RoomId> {
        match named {
            Some(_) => Ok(self.find(request, named, Scope::Server).await?.id),
            None => Ok(self.finished_rooms(request, 1).await?.pop().ok_or(RequestError::NothingToReview)?.id),
        }
    }

    /// A game that the visitor may see, provided that it is over and had a move.
    pub async fn finished_game(&self, request: &Request, id: RoomId) -> Result<(Room, Game)> {
        let room = self.look(request, id).await?;
        match room.game().cloned().ok_or(RuleError::GameNotStarted)? {
            game if game.ending().is_none() => Err(RuleError::GameNotOver.into()),
            game if game.history.moves().is_empty() => Err(RequestError::UnknownGame.into()),
            game => Ok((room, game)),
        }
    }

    pub async fn lesson(&self, request: &Request, id: RoomId) -> Result<ReviewView> {
        let (room, game) = self.finished_game(request, id).await?;
        let review = self.review_of(id, &game.history).await?;
        // Only now, because the reader's rated games go on while the engine works.
        let guarded = self.guarded_positions(request.player).await?;
        Ok(ReviewView { room, game, style: self.preferences(request.player).await?.board, review, guarded })
    }
}
