//! Reviews of finished and of pasted games, without the positions that the reader may not study.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::analysis_cache::AnalysisCache;
use super::fair_play::{FairPlay, GuardedPositions};
use super::{Request, RequestError, Result, Rooms};
use crate::analysis::{Review, ReviewedMove};
use crate::engine::Analysis;
use crate::game::{Ending, Game, RuleError, Terms};
use crate::room::{BoardStyle, Room, RoomId, Theme};
use crate::rules::{Board, History, Position};
use crate::store::{PlayerStore, SettingsStore};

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

/// The game that a review is about.
pub enum ReviewSubject {
    Played(Box<Room>, Game),
    Pasted { board: Board, history: History, theme: Theme, next_moves: Option<Analysis> },
}

impl ReviewSubject {
    pub const fn history(&self) -> &History {
        match self {
            Self::Played(_, Game { history, .. }) | Self::Pasted { history, .. } => history,
        }
    }

    pub const fn terms(&self) -> Terms {
        match *self {
            Self::Played(_, ref game) => game.terms,
            Self::Pasted { board, .. } => Terms::new(board, None),
        }
    }

    pub const fn theme(&self) -> Theme {
        match self {
            Self::Played(room, _) => room.appearance().theme,
            Self::Pasted { theme, .. } => *theme,
        }
    }

    const fn next_moves(&self) -> Option<&Analysis> {
        if let Self::Pasted { next_moves, .. } = self { next_moves.as_ref() } else { None }
    }
}

/// A review as one reader may see it. Step `n` is the board after `n` moves.
pub struct ReviewView {
    pub subject: ReviewSubject,
    pub style: BoardStyle,
    /// It begins after the opening.
    review: Review,
    guarded: GuardedPositions,
}

impl ReviewView {
    #[cfg(test)]
    pub fn unguarded(subject: ReviewSubject, review: Review) -> Self {
        Self { subject, style: BoardStyle::Emoji, review, guarded: GuardedPositions::default() }
    }

    /// `None` if any step is guarded, because the summary would show whether the move there was good.
    pub fn whole(&self) -> Option<&Review> {
        (self.first_step()..=self.last_step()).all(|step| !self.is_guarded(step)).then_some(&self.review)
    }

    /// `None` at the final position, and where the position is guarded.
    pub fn move_at(&self, step: usize) -> Option<&ReviewedMove> {
        self.reviewed_at(step).filter(|_| !self.is_guarded(step))
    }

    /// The values of the moves from the position of a step. `None` where the game is over, and where it is guarded.
    pub fn values_at(&self, step: usize) -> Option<&Analysis> {
        self.analysed_at(step).filter(|_| !self.is_guarded(step)).map(|(_, analysis)| analysis)
    }

    /// Whether the step has values that the reader may not see.
    pub fn is_guarded(&self, step: usize) -> bool {
        self.analysed_at(step).is_some_and(|(position, _)| match self.subject {
            ReviewSubject::Played(..) => self.guarded.forbids_advice(position),
            ReviewSubject::Pasted { .. } => self.guarded.forbids_analysis(position),
        })
    }

    fn reviewed_at(&self, step: usize) -> Option<&ReviewedMove> {
        self.review.moves().get(step.checked_sub(self.first_step())?)
    }

    fn analysed_at(&self, step: usize) -> Option<(&Position, &Analysis)> {
        match self.reviewed_at(step) {
            Some(reviewed) => Some((&reviewed.before, &reviewed.analysis)),
            None => Some((self.subject.history().position(), self.subject.next_moves()?)),
        }
    }

    /// The deciding move, or the last position of a game that can go on.
    pub fn opening_step(&self) -> usize {
        if self.subject.next_moves().is_some() {
            return self.last_step();
        }
        self.whole().and_then(Review::deciding_move).map_or(self.first_step(), |decider| decider.before.ply())
    }

    const fn first_step(&self) -> usize {
        if let ReviewSubject::Played(_, game) = &self.subject { game.opening_moves } else { 0 }
    }

    pub fn last_step(&self) -> usize {
        self.first_step() + self.review.moves().len()
    }

    /// The step that `to` leads to. It is `from` itself if there is no such step.
    pub fn go(&self, to: ReviewStep, from: usize) -> usize {
        let (first, last) = (self.first_step(), self.last_step());
        let from = from.clamp(first, last);
        let is_mistake = |&step: &usize| self.move_at(step).is_some_and(ReviewedMove::is_mistake);
        match to {
            ReviewStep::First => first,
            ReviewStep::Previous => first.max(from.saturating_sub(1)),
            ReviewStep::Next => last.min(from + 1),
            ReviewStep::Last => last,
            ReviewStep::Mistake => (from + 1..last).chain(0..from).find(is_mistake).unwrap_or(from),
        }
    }
}

pub struct Reviews {
    pub(super) rooms: Arc<Rooms>,
    pub(super) settings: SettingsStore,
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
            game if game.own_moves().is_empty() => Err(RequestError::UnknownGame.into()),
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
        let review = self.analysis.review(request, &game.history).await?.without_opening(game.opening_moves);
        // This comes after the search, because the player's games go on while the engine works.
        let guarded = self.fair_play.guarded_positions(request.player, id).await?;
        if guarded.forbids_review(&game) {
            return Err(RequestError::OpeningToBePlayed.into());
        }
        let style = self.players.preferences(request.player).await?.board;
        Ok(ReviewView { subject: ReviewSubject::Played(room.into(), game), style, review, guarded })
    }

    /// The review of any moves on `board`. If the game is not over, it also has the values of the next moves.
    pub async fn of_pasted(&self, request: &Request, board: Board, history: History) -> Result<ReviewView> {
        let next_moves = match Ending::on_board(history.position()) {
            None => Some(self.analysis.position(request, *history.position()).await?),
            Some(_) => None,
        };
        let review = Arc::unwrap_or_clone(self.analysis.review(request, &history).await?);
        let guarded = self.fair_play.guarded_positions(request.player, None).await?;
        let style = self.players.preferences(request.player).await?.board;
        let theme = self.settings.at(request.location).await?.theme;
        Ok(ReviewView { subject: ReviewSubject::Pasted { board, history, theme, next_moves }, style, review, guarded })
    }
}
