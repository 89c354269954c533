//! Reviews, hints and puzzles from the engine. Each is searched once, even if many players ask at the same time.

use std::hash::Hash;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;

use super::engine_pool::{EnginePool, Searched, search_for};
use super::fair_queue::Work;
use super::{Error, PuzzleId, Request, Result};
use crate::analysis::{Hint, Puzzle, Review, Reviewer};
use crate::clock::Clock;
use crate::engine::{Analysis, Engine};
use crate::rules::{History, Position};

/// For each of the caches. The largest item, the review of a full 9x9 board, takes about 30 KB.
const CAPACITY: usize = 256;
/// A review keeps its thread, and that thread's transposition table, for this long. Then other jobs get a turn.
const REVIEW_SLICE: Duration = Duration::from_millis(500);
/// What is not proved in these times is estimated.
const REVIEW_TIME_PER_MOVE: Duration = Duration::from_secs(5);
const HINT_TIME: Duration = Duration::from_millis(1500);

pub(super) struct AnalysisCache {
    pool: Arc<EnginePool>,
    clock: Clock,
    reviews: Cache<History, Arc<Review>>,
    positions: Cache<Position, Analysis>,
    hints: Cache<Position, Option<Hint>>,
    puzzles: Cache<PuzzleId, Arc<Puzzle>>,
}

impl AnalysisCache {
    pub(super) fn new(pool: Arc<EnginePool>, clock: Clock) -> Self {
        Self {
            pool,
            clock,
            reviews: Cache::new(CAPACITY),
            positions: Cache::new(CAPACITY),
            hints: Cache::new(CAPACITY),
            puzzles: Cache::new(CAPACITY),
        }
    }

    pub(super) async fn review(&self, request: &Request, game: &History) -> Result<Arc<Review>> {
        let search = async {
            self.pool.check_share(request.player)?;
            let (mut reviewer, mut timed_out) = (Reviewer::new(game.clone()), false);
            loop {
                let clock = self.clock.clone();
                let job = move |engine: &mut Engine| review_slice(reviewer, engine, &clock);
                let slice = self.pool.run(request.owner(), Work::Review, job).await?;
                timed_out |= slice.timed_out;
                match slice.value {
                    ControlFlow::Continue(rest) => reviewer = rest,
                    ControlFlow::Break(review) => return Ok(Searched { value: Arc::new(review), timed_out }),
                }
            }
        };
        cached(&self.reviews, game, search).await
    }

    /// The values of the moves in a position. It counts as one more step of a review.
    pub(super) async fn position(&self, request: &Request, position: Position) -> Result<Analysis> {
        let clock = self.clock.clone();
        let job = move |engine: &mut Engine| {
            search_for(REVIEW_TIME_PER_MOVE, &clock, |budget| engine.analyse(&position, budget))
        };
        cached(&self.positions, &position, self.pool.run_within_share(request, Work::Review, job)).await
    }

    pub(super) async fn hint(&self, request: &Request, position: Position) -> Result<Hint> {
        let clock = self.clock.clone();
        let job =
            move |engine: &mut Engine| search_for(HINT_TIME, &clock, |budget| Hint::of(&position, engine, budget));
        let search = self.pool.run_within_share(request, Work::Search, job);
        cached(&self.hints, &position, search).await?.ok_or(Error::Internal("the engine found no hint"))
    }

    pub(super) async fn puzzle(&self, request: &Request, id: PuzzleId) -> Result<Arc<Puzzle>> {
        let make = move |engine: &mut Engine| match id {
            PuzzleId::Daily(day) => Arc::new(Puzzle::daily(day, engine)),
            PuzzleId::Practice(seed) => Arc::new(Puzzle::practice(seed.into(), engine)),
        };
        self.puzzles.get_or_insert_async(&id, self.pool.run_quick(request, make)).await
    }
}

/// The result of a search that timed out is returned but not cached.
async fn cached<K: Eq + Hash + Clone, V: Clone>(
    cache: &Cache<K, V>,
    key: &K,
    search: impl Future<Output = Result<Searched<V>>>,
) -> Result<V> {
    let guard = match cache.get_value_or_guard_async(key).await {
        Ok(known) => return Ok(known),
        Err(guard) => guard,
    };
    let Searched { value, timed_out } = search.await?;
    if !timed_out {
        // This fails only if the cache has evicted the entry in the meantime.
        let _ = guard.insert(value.clone());
    }
    Ok(value)
}

/// A step that times out is longer than the slice, so it is always the last step of the slice.
fn review_slice(mut reviewer: Reviewer, engine: &mut Engine, clock: &Clock) -> Searched<ControlFlow<Review, Reviewer>> {
    let end = clock.instant() + REVIEW_SLICE;
    loop {
        let step = search_for(REVIEW_TIME_PER_MOVE, clock, |budget| reviewer.step(engine, budget));
        match step.value {
            ControlFlow::Continue(rest) if clock.instant() < end => reviewer = rest,
            _ => return step,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_answer_is_searched_for_again_until_one_finishes_in_time() {
        let cache = Cache::new(CAPACITY);
        for (value, timed_out, given) in
            [("rough", true, "rough"), ("exact", false, "exact"), ("other", false, "exact")]
        {
            assert_eq!(cached(&cache, &1, async { Ok(Searched { value, timed_out }) }).await.unwrap(), given);
        }
    }
}
