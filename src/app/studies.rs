//! What the engine works out for learners. Each answer is searched for once, however many ask at the same time.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quick_cache::sync::Cache;

use super::workers::Priority;
use super::{App, Denial, Failure, PuzzleId, Result};
use crate::analysis::{Hint, Puzzle, Review, Reviewer};
use crate::engine::{Budget, Engine};
use crate::rooms::MatchId;
use crate::rules::{History, Position};

/// Of each kind. The largest, a review of a full 9x9 board, is some 30 KB.
const REMEMBERED: usize = 256;
/// A review keeps its worker, and so that worker's table, for this long before others get their turn.
const REVIEW_SLICE: Duration = Duration::from_millis(500);
/// What is not proved in these times is estimated.
const REVIEW_TIME_PER_MOVE: Duration = Duration::from_secs(5);
const HINT_TIME: Duration = Duration::from_millis(1500);

pub(super) struct Studies {
    reviews: Cache<MatchId, Arc<Review>>,
    hints: Cache<Position, Hint>,
    puzzles: Cache<PuzzleId, Arc<Puzzle>>,
}

impl Default for Studies {
    fn default() -> Self {
        Self { reviews: Cache::new(REMEMBERED), hints: Cache::new(REMEMBERED), puzzles: Cache::new(REMEMBERED) }
    }
}

impl App {
    /// `game` must be over, since it is remembered by its id.
    pub(super) async fn review_of(&self, id: MatchId, game: &History) -> Result<Arc<Review>> {
        let search = async {
            let mut reviewer = Reviewer::new(game.clone());
            loop {
                match self.workers.run(Priority::Study, |engine| review_for_a_while(reviewer, engine)).await? {
                    ControlFlow::Continue(rest) => reviewer = rest,
                    ControlFlow::Break(review) => return Ok(Arc::new(review)),
                }
            }
        };
        self.studies.reviews.get_or_insert_async(&id, search).await
    }

    pub(super) async fn hint_for(&self, position: Position) -> Result<Hint> {
        let search = async {
            let job = move |engine: &mut Engine| within(HINT_TIME, |budget| Hint::of(&position, engine, budget));
            self.answer_live(job).await?.ok_or(Failure::Fault("the engine found no hint"))
        };
        self.studies.hints.get_or_insert_async(&position, search).await
    }

    pub(super) async fn puzzle(&self, id: PuzzleId) -> Result<Arc<Puzzle>> {
        let make = move |engine: &mut Engine| match id {
            PuzzleId::Daily(day) => Arc::new(Puzzle::daily(day.0, engine)),
            PuzzleId::Practice(seed) => Arc::new(Puzzle::practice(seed.into(), engine)),
        };
        self.studies.puzzles.get_or_insert_async(&id, self.workers.run(Priority::Study, make)).await
    }

    /// A short search for someone in the middle of a game or a puzzle, who must not wait behind reviews.
    pub(super) async fn answer_live<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        if self.workers.is_full() { Err(Denial::Busy.into()) } else { self.workers.run(Priority::LongMove, job).await }
    }
}

fn review_for_a_while(mut reviewer: Reviewer, engine: &mut Engine) -> ControlFlow<Review, Reviewer> {
    let started = Instant::now();
    while started.elapsed() < REVIEW_SLICE {
        reviewer = within(REVIEW_TIME_PER_MOVE, |budget| reviewer.step(engine, budget))?;
    }
    ControlFlow::Continue(reviewer)
}

fn within<T>(allowed: Duration, search: impl FnOnce(&mut Budget) -> T) -> T {
    let started = Instant::now();
    search(&mut Budget::until(&|| started.elapsed() > allowed))
}
