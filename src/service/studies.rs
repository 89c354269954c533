//! What the engine works out for learners. Each answer is searched for once, however many ask at the same time.

use std::hash::Hash;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quick_cache::sync::Cache;

use super::thinking::{Timed, within};
use super::workers::Priority;
use super::{App, Error, PuzzleId, RequestError, Result};
use crate::analysis::{Hint, Puzzle, Review, Reviewer};
use crate::engine::Engine;
use crate::room::RoomId;
use crate::rules::{History, Position};

/// Of each kind. The largest, a review of a full 9x9 board, is some 30 KB.
const REMEMBERED: usize = 256;
/// A review keeps its worker, and so that worker's table, for this long before others get their turn.
const REVIEW_SLICE: Duration = Duration::from_millis(500);
/// What is not proved in these times is estimated.
const REVIEW_TIME_PER_MOVE: Duration = Duration::from_secs(5);
const HINT_TIME: Duration = Duration::from_millis(1500);

pub(super) struct Studies {
    reviews: Cache<RoomId, Arc<Review>>,
    hints: Cache<Position, Option<Hint>>,
    puzzles: Cache<PuzzleId, Arc<Puzzle>>,
}

impl Default for Studies {
    fn default() -> Self {
        Self { reviews: Cache::new(REMEMBERED), hints: Cache::new(REMEMBERED), puzzles: Cache::new(REMEMBERED) }
    }
}

impl App {
    /// `game` must be over, since it is remembered by its id.
    pub(super) async fn review_of(&self, id: RoomId, game: &History) -> Result<Arc<Review>> {
        let search = async {
            let (mut reviewer, mut cut_short) = (Reviewer::new(game.clone()), false);
            loop {
                let slice = self.workers.run(Priority::Study, |engine| review_for_a_while(reviewer, engine)).await?;
                cut_short |= slice.cut_short;
                match slice.found {
                    ControlFlow::Continue(rest) => reviewer = rest,
                    ControlFlow::Break(review) => return Ok(Timed { found: Arc::new(review), cut_short }),
                }
            }
        };
        remember(&self.studies.reviews, &id, search).await
    }

    pub(super) async fn hint_for(&self, position: Position) -> Result<Hint> {
        let job = move |engine: &mut Engine| within(HINT_TIME, |budget| Hint::of(&position, engine, budget));
        let hint = remember(&self.studies.hints, &position, self.answer_live(job)).await?;
        hint.ok_or(Error::Internal("the engine found no hint"))
    }

    pub(super) async fn puzzle(&self, id: PuzzleId) -> Result<Arc<Puzzle>> {
        let make = move |engine: &mut Engine| match id {
            PuzzleId::Daily(day) => Arc::new(Puzzle::daily(day, engine)),
            PuzzleId::Practice(seed) => Arc::new(Puzzle::practice(seed.into(), engine)),
        };
        self.studies.puzzles.get_or_insert_async(&id, self.workers.run(Priority::Study, make)).await
    }

    /// A short search for someone in the middle of a game or a puzzle, who must not wait behind reviews.
    pub(super) async fn answer_live<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        if self.workers.is_full() {
            Err(RequestError::Busy.into())
        } else {
            self.workers.run(Priority::LongMove, job).await
        }
    }
}

/// An answer that the clock cut short is given but not kept.
async fn remember<K: Eq + Hash + Clone, V: Clone>(
    cache: &Cache<K, V>,
    key: &K,
    search: impl Future<Output = Result<Timed<V>>>,
) -> Result<V> {
    let vacancy = match cache.get_value_or_guard_async(key).await {
        Ok(known) => return Ok(known),
        Err(vacancy) => vacancy,
    };
    let Timed { found, cut_short } = search.await?;
    if !cut_short {
        // It fails only if the cache has given the place away meanwhile.
        let _ = vacancy.insert(found.clone());
    }
    Ok(found)
}

/// A step that is cut short has outlasted the slice, so it is always the last.
fn review_for_a_while(mut reviewer: Reviewer, engine: &mut Engine) -> Timed<ControlFlow<Review, Reviewer>> {
    let started = Instant::now();
    loop {
        let step = within(REVIEW_TIME_PER_MOVE, |budget| reviewer.step(engine, budget));
        match step.found {
            ControlFlow::Continue(rest) if started.elapsed() < REVIEW_SLICE => reviewer = rest,
            _ => return step,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_answer_is_searched_for_again_until_one_finishes_in_time() {
        let cache = Cache::new(REMEMBERED);
        for (found, cut_short, given) in
            [("rough", true, "rough"), ("exact", false, "exact"), ("other", false, "exact")]
        {
            assert_eq!(remember(&cache, &1, async { Ok(Timed { found, cut_short }) }).await.unwrap(), given);
        }
    }
}
