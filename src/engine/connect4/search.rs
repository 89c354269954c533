//! The yes-or-no search: does the side to move score at least `target`?
//!
//! The answer is a bound. At or above the target the true score is no lower; below the target
//! it is no higher.

use std::hint::select_unpredictable;

use super::bits::WIDTH;
use super::board::Board;
use super::candidates::Candidates;
use super::ordering::Ranking;
use super::table::{Bounds, Slot, Table};
use crate::engine::{Budget, Exhausted};

/// How many nodes are paid for at a time.
const BATCH: u64 = 1024;

/// The last ply whose positions go to the early table.
pub const LAST_EARLY_PLY: i32 = 23;

/// Where a search keeps its results. Late positions are many, cheap and soon forgotten, so
/// they have a table of their own that is small enough to stay in the processor's cache.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub early: &'a Table,
    pub late: &'a Table,
}

impl<'a> Tables<'a> {
    #[inline(always)]
    pub fn slot(self, board: &Board) -> Slot<'a> {
        select_unpredictable(board.ply() <= LAST_EARLY_PLY, self.early, self.late).slot(board)
    }
}

/// Counts the positions that are expanded, and says when the next batch has to be paid for.
#[derive(Clone, Copy)]
pub struct NodeCounter {
    pub nodes: u64,
    pub due: u64,
}

impl Default for NodeCounter {
    fn default() -> Self {
        Self { nodes: 0, due: BATCH }
    }
}

pub struct Search<'a, 'b> {
    pub tables: Tables<'a>,
    pub budget: &'a mut Budget<'b>,
    pub counter: NodeCounter,
}

impl Search<'_, '_> {
    /// Searches a quiet position, going deeper through `recurse`. Only finished searches reach
    /// the tables, so running out of budget leaves them sound.
    #[inline(always)]
    pub fn expand(
        &mut self,
        board: &Board,
        target: i32,
        recurse: impl Fn(&mut Self, &Board, i32) -> Result<i32, Exhausted>,
    ) -> Result<i32, Exhausted> {
        self.counter.nodes += 1;
        if self.counter.nodes == self.counter.due {
            self.pay()?;
        }
        let mut candidates = Candidates::default();
        let mut best = candidates.generate(board, target);
        if best >= target {
            return Ok(best);
        }
        let candidates = candidates.as_slice();

        // Every bucket is asked for before any is read, so that the waits overlap.
        let mut slots = [None; WIDTH];
        for (slot, candidate) in slots.iter_mut().zip(candidates) {
            let found = self.tables.slot(&candidate.next);
            found.prefetch();
            *slot = Some(found);
        }
        let mut open = 0_u64;
        for (index, (slot, candidate)) in slots.iter().flatten().zip(candidates).enumerate() {
            match slot.bounds().answer(candidate.target(target)) {
                Some(score) => best = best.max(candidate.score(score)),
                None => open |= 1 << index,
            }
        }
        if best >= target {
            return Ok(best);
        }

        for index in Ranking::new(board, target, candidates, open) {
            let candidate = &candidates[index];
            let (start, next_target) = (self.counter.nodes, candidate.target(target));
            let score = recurse(self, &candidate.next, next_target)?;
            if let Some(slot) = slots[index] {
                slot.store(Bounds::proved(score, next_target), self.counter.nodes - start);
            }
            best = best.max(candidate.score(score));
            if best >= target {
                break;
            }
        }
        Ok(best)
    }

    #[cold]
    fn pay(&mut self) -> Result<(), Exhausted> {
        self.counter.due += BATCH;
        for table in [self.tables.early, self.tables.late] {
            if self.counter.nodes.is_multiple_of(4 * table.capacity()) {
                table.age();
            }
        }
        self.budget.spend(BATCH)
    }
}
