//! The null-window search: does the side to move score at least `target`?
//!
//! The result is a bound. If it is at least `target`, it is a lower bound on the score. Otherwise
//! it is an upper bound.

use std::hint::select_unpredictable;

use super::bits::Bits;
use super::board::Board;
use super::candidates::Candidates;
use super::ordering::Ranking;
use super::ordering::history::{Context, MoveHistory};
use super::size::Size;
use super::table::{Bounds, Slot, Table};
use crate::engine::{Budget, Exhausted};

/// How many nodes are taken from the budget at a time.
const BATCH: u64 = 1024;

/// Where a search stores its results. Late positions are many and cheap to search again, so they
/// have their own table, which is small enough to stay in the processor's cache.
#[derive(Clone, Copy)]
pub struct Tables<'a, S: Size> {
    pub early: &'a Table<S>,
    pub late: &'a Table<S>,
}

impl<'a, S: Size> Tables<'a, S> {
    #[inline(always)]
    pub fn slot(self, board: &Board<S>) -> Slot<'a, S> {
        select_unpredictable(board.ply() <= S::TUNING.last_early_ply, self.early, self.late).slot(board)
    }
}

/// Counts the positions that are expanded.
#[derive(Clone, Copy)]
pub struct NodeCounter {
    pub nodes: u64,
    /// The count at which the budget is checked next.
    pub next_check: u64,
}

impl Default for NodeCounter {
    fn default() -> Self {
        Self { nodes: 0, next_check: BATCH }
    }
}

pub struct Search<'a, 'b, S: Size> {
    pub tables: Tables<'a, S>,
    pub budget: &'a mut Budget<'b>,
    pub counter: NodeCounter,
    history: &'a mut MoveHistory,
    /// The last move that was chosen on the way to the position that is expanded next.
    last_move: S::Bits,
}

impl<'a, 'b, S: Size> Search<'a, 'b, S> {
    pub fn new(
        tables: Tables<'a, S>,
        history: &'a mut MoveHistory,
        budget: &'a mut Budget<'b>,
        counter: NodeCounter,
    ) -> Self {
        Self { tables, budget, counter, history, last_move: S::Bits::EMPTY }
    }

    /// Searches a quiet position, going deeper through `recurse`. Only finished searches are
    /// stored, so the tables stay correct when the budget runs out.
    #[inline(always)]
    pub fn expand(
        &mut self,
        board: &Board<S>,
        target: i32,
        recurse: impl Fn(&mut Self, &Board<S>, i32) -> Result<i32, Exhausted>,
    ) -> Result<i32, Exhausted> {
        self.counter.nodes += 1;
        if self.counter.nodes == self.counter.next_check {
            self.finish_batch()?;
        }
        let mut candidates = Candidates::default();
        let mut best = candidates.generate(board, target);
        if best >= target {
            return Ok(best);
        }
        let candidates = candidates.as_slice();

        // All buckets are prefetched before any is read, so that the memory accesses overlap.
        let mut slots = S::PerColumn::default();
        let slots: &mut [Option<Slot<S>>] = slots.as_mut();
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
        if best >= target || open == 0 {
            return Ok(best);
        }

        let context = Context::new(board, self.last_move);
        let mut failed = S::Bits::EMPTY;
        let bonus = |index: usize| self.history.bonus(context, candidates[index].cell);
        for index in Ranking::new(board, target, candidates, open, bonus) {
            let candidate = &candidates[index];
            self.last_move = candidate.cell;
            let (start, next_target) = (self.counter.nodes, candidate.target(target));
            let score = recurse(self, &candidate.next, next_target)?;
            if let Some(slot) = slots[index] {
                slot.store(Bounds::proved(score, next_target), self.counter.nodes - start);
            }
            best = best.max(candidate.score(score));
            if best >= target {
                self.history.record(context, candidate.cell, failed);
                break;
            }
            failed |= candidate.cell;
        }
        Ok(best)
    }

    #[cold]
    fn finish_batch(&mut self) -> Result<(), Exhausted> {
        self.counter.next_check += BATCH;
        for table in [self.tables.early, self.tables.late] {
            if self.counter.nodes.is_multiple_of(4 * table.capacity()) {
                table.age();
            }
        }
        self.budget.spend(BATCH)
    }
}
