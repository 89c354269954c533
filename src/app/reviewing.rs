//! The review of a finished game, as far as one reader may see it, and the ways through it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fair_play::Guarded;
use super::{App, Denial, Result, Scope, Visit};
use crate::analysis::{Review, ReviewedMove};
use crate::matches::{Match, Refusal};
use crate::rooms::{BoardStyle, MatchId, Room};

/// Part of posted button ids: never rename these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    First,
    Previous,
    Next,
    Last,
    /// To the next mistake, or from the last one round to the first.
    Mistake,
}

/// A step of it is the board after so many moves. The last step is the final position.
pub struct Lesson {
    pub room: Room,
    pub game: Match,
    pub style: BoardStyle,
    review: Arc<Review>,
    guarded: Guarded,
}

impl Lesson {
    #[cfg(test)]
    pub fn unguarded(room: Room, game: Match, review: Review) -> Self {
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
    pub fn go(&self, way: Way, from: usize) -> usize {
        let (last, from) = (self.last_step(), from.min(self.last_step()));
        let is_mistake = |&step: &usize| self.move_at(step).is_some_and(ReviewedMove::is_mistake);
        match way {
            Way::First => 0,
            Way::Previous => from.saturating_sub(1),
            Way::Next => last.min(from + 1),
            Way::Last => last,
            Way::Mistake => (from + 1..last).chain(0..from).find(is_mistake).unwrap_or(from),
        }
    }
}

impl App {
    /// The visitor's latest finished games in this server, or outside any, newest first.
    pub async fn finished_rooms(&self, visit: &Visit, most: u8) -> Result<Vec<Room>> {
        Ok(self.store.finished_rooms(visit.player, visit.place.guild, most).await?)
    }

    /// The game of their own that the visitor has named, or else their last.
    pub async fn own_game(&self, visit: &Visit, named: Option<MatchId>) -> Result<MatchId> {
        match named {
            Some(_) => Ok(self.find(visit, named, Scope::Server).await?.id),
            None => Ok(self.finished_rooms(visit, 1).await?.pop().ok_or(Denial::NothingToReview)?.id),
        }
    }

    /// A game that the visitor may see, provided that it is over and had a move.
    pub async fn finished_game(&self, visit: &Visit, id: MatchId) -> Result<(Room, Match)> {
        let room = self.look(visit, id).await?;
        match room.game().cloned().ok_or(Refusal::MatchNotStarted)? {
            game if game.ending().is_none() => Err(Refusal::MatchNotOver.into()),
            game if game.history.moves().is_empty() => Err(Denial::UnknownGame.into()),
            game => Ok((room, game)),
        }
    }

    pub async fn lesson(&self, visit: &Visit, id: MatchId) -> Result<Lesson> {
        let (room, game) = self.finished_game(visit, id).await?;
        let review = self.review_of(id, &game.history).await?;
        // Only now, because the reader's rated games go on while the engine works.
        let guarded = self.guarded_positions(visit.player).await?;
        Ok(Lesson { room, game, style: self.preferences(visit.player).await?.board, review, guarded })
    }
}
