//! The tables of one board size, and the searches at the root position.

use std::sync::{Arc, OnceLock};

use super::board::{AfterForced, Board};
use super::ordering::history::MoveHistory;
use super::search::{NodeCounter, Search, Tables};
use super::size::Size;
use super::table::{Bounds, Table};
use super::{cpu, monte_carlo};
use crate::engine::{Budget, Exhausted};
use crate::rules::{Cells, Position};

/// A [`SizedSolver`] whose size is chosen at run time.
pub trait AnySize {
    /// Searches for each target that `next_target` chooses from the bounds so far, until it returns `None`.
    fn narrow(
        &mut self,
        position: &Position,
        budget: &mut Budget,
        next_target: &mut dyn FnMut(Bounds) -> Option<i32>,
    ) -> Result<Bounds, Exhausted>;

    /// See [`super::Solver::likely_best_moves`].
    fn likely_best_columns(&self, position: &Position, moves: Cells, seed: u64, budget: &mut Budget) -> Vec<u8>;
}

#[derive(Default)]
pub struct SizedSolver<S: Size> {
    early: OnceLock<Arc<Table<S>>>,
    late: OnceLock<Table<S>>,
    history: Option<MoveHistory>,
    counter: NodeCounter,
}

impl<S: Size> SizedSolver<S> {
    pub fn with_early_table(table: Arc<Table<S>>) -> Self {
        Self { early: table.into(), ..Self::default() }
    }

    pub fn nodes(&self) -> u64 {
        self.counter.nodes
    }
}

impl<S: Size> AnySize for SizedSolver<S> {
    fn narrow(
        &mut self,
        position: &Position,
        budget: &mut Budget,
        next_target: &mut dyn FnMut(Bounds) -> Option<i32>,
    ) -> Result<Bounds, Exhausted> {
        let board = Board::<S>::from(position);
        let quiet = match board.decided().map_or_else(|| board.play_forced_moves(), AfterForced::Over) {
            AfterForced::Over(score) => return Ok(Bounds::exactly(score)),
            AfterForced::Quiet(quiet) => quiet,
        };
        let ply = quiet.ply();
        let same_side = (ply - board.ply()) & 1 == 0;
        let for_root = |bounds: Bounds| if same_side { bounds } else { bounds.for_opponent() };

        let late = self.late.get_or_init(|| Table::new(S::TUNING.late_table_bytes));
        let early = if ply > S::TUNING.last_early_ply {
            late
        } else {
            self.early.get_or_init(|| Table::new(S::TUNING.early_table_bytes).into())
        };
        let mut search =
            Search::new(Tables { early, late }, self.history.get_or_insert_default(), budget, self.counter);
        let slot = search.tables.slot(&quiet);
        let mut known = slot.bounds().and(Bounds { lower: -S::win_at(ply + 4), upper: S::win_at(ply + 3) });
        while let Some(target) = next_target(for_root(known)) {
            search.budget.spend(0)?;
            let target = if same_side { target } else { 1 - target };
            let result = cpu::search(&mut search, &quiet, target);
            let nodes = search.counter.nodes - self.counter.nodes;
            self.counter = search.counter;
            known = known.and(Bounds::proved(result?, target));
            slot.store(known, nodes);
        }
        Ok(for_root(known))
    }

    fn likely_best_columns(&self, position: &Position, moves: Cells, seed: u64, budget: &mut Budget) -> Vec<u8> {
        let (board, moves) = (Board::<S>::from(position), Board::<S>::bits_of(moves));
        if board.is_quiet() { monte_carlo::best_columns(&board, moves, seed, budget) } else { Vec::new() }
    }
}
