//! Exact scores on any supported size, found by a series of null-window searches.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::score::win_at;
use super::size::{Size, Size6x5, Size7x6, Size8x7, Size9x7};
use super::sized_solver::{AnySize, SizedSolver};
use super::table::{Bounds, Table};
use super::{Score, book};
use crate::engine::{Budget, Exhausted};
use crate::rules::{Cell, Position};

/// A search for a win within this many plies is much cheaper than a search to the end of the game.
const QUICK_WIN_PLIES: i32 = 13;
/// Below this score the deadline is so near the end that the search is no longer much cheaper.
const LEAST_QUICK_WIN: i32 = 4;

/// Solves positions on 6x5, 7x6, 8x7 and 9x7, finished ones too. It panics on any other variant.
///
/// It keeps its results between calls. The tables of a size are allocated when a search first needs them.
#[derive(Default)]
pub struct Solver {
    skips_book: bool,
    size_6x5: SizedSolver<Size6x5>,
    size_7x6: SizedSolver<Size7x6>,
    size_8x7: SizedSolver<Size8x7>,
    size_9x7: SizedSolver<Size9x7>,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn without_book() -> Self {
        Self { skips_book: true, ..Self::default() }
    }

    /// A solver without the book, whose early table for 7x6 is shared with other solvers.
    pub fn sharing(table: Arc<Table>) -> Self {
        Self { size_7x6: SizedSolver::with_early_table(table), ..Self::without_book() }
    }

    /// How many positions this solver has expanded.
    pub fn nodes(&self) -> u64 {
        self.size_6x5.nodes() + self.size_7x6.nodes() + self.size_8x7.nodes() + self.size_9x7.nodes()
    }

    /// The exact score. A `guess` that is right or close saves time. A wrong one does not change the result.
    pub fn score(
        &mut self,
        position: &Position,
        guess: Option<Score>,
        budget: &mut Budget,
    ) -> Result<Score, Exhausted> {
        let bounds = self.narrow(position, budget, &mut targets_for_score(position, guess))?;
        Ok(Score::of(bounds.lower))
    }

    /// Whether the score is `target` or more. This takes a single search.
    pub fn at_least(&mut self, position: &Position, target: Score, budget: &mut Budget) -> Result<bool, Exhausted> {
        let target = target.get().into();
        let bounds = self.narrow(position, budget, &mut |bounds| bounds.answer(target).is_none().then_some(target))?;
        Ok(bounds.lower >= target)
    }

    /// Searches only until it is known who wins, or that nobody does. The tables keep the answer.
    pub(in crate::engine) fn prove_result(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut targets = targets_for_score(position, None);
        let may_be_drawn = |bounds: Bounds| bounds.lower <= 0 && bounds.upper >= 0;
        self.narrow(position, budget, &mut |bounds| targets(bounds).filter(|_| may_be_drawn(bounds))).map(drop)
    }

    /// The scores that are still possible after the searches so far. It does not search.
    pub(in crate::engine) fn possible_scores(&mut self, position: &Position) -> RangeInclusive<Score> {
        let bounds = self.narrow(position, &mut Budget::unlimited(), &mut |_| None).expect("no search is started");
        Score::of(bounds.lower)..=Score::of(bounds.upper)
    }

    /// `moves`, the best first by a Monte Carlo search, which proves nothing.
    /// The moves that it cannot judge, such as forced ones, come last and keep their order.
    pub(in crate::engine) fn likely_best_moves(
        &mut self,
        position: &Position,
        moves: &[Cell],
        seed: u64,
        budget: &mut Budget,
    ) -> Vec<Cell> {
        let columns =
            self.for_size(position).likely_best_columns(position, moves.iter().copied().collect(), seed, budget);
        let mut moves = moves.to_vec();
        moves.sort_by_key(|cell| columns.iter().position(|&column| column == cell.column).unwrap_or(columns.len()));
        moves
    }

    fn narrow(
        &mut self,
        position: &Position,
        budget: &mut Budget,
        next_target: &mut dyn FnMut(Bounds) -> Option<i32>,
    ) -> Result<Bounds, Exhausted> {
        match (!self.skips_book).then(|| book::score(position)).flatten() {
            Some(score) => Ok(Bounds::exactly(score.get().into())),
            None => self.for_size(position).narrow(position, budget, next_target),
        }
    }

    fn for_size(&mut self, position: &Position) -> &mut dyn AnySize {
        match position.variant() {
            Size6x5::VARIANT => &mut self.size_6x5,
            Size7x6::VARIANT => &mut self.size_7x6,
            Size8x7::VARIANT => &mut self.size_8x7,
            Size9x7::VARIANT => &mut self.size_9x7,
            other => panic!("the solver is not compiled for {other:?}"),
        }
    }
}

/// Chooses the targets that lead to the exact score: first the quick wins, then steps from the guess.
pub(super) fn targets_for_score(position: &Position, guess: Option<Score>) -> impl FnMut(Bounds) -> Option<i32> {
    let free = position.free().len() as i32;
    let quick = [win_at(free, QUICK_WIN_PLIES), 1 - win_at(free, QUICK_WIN_PLIES + 1)];
    let worth_trying = guess.is_none() && quick[0] >= LEAST_QUICK_WIN;
    let mut quick = quick.into_iter().filter(move |_| worth_trying);
    // Without a guess, start by asking whether the first player wins.
    let guess = guess.map_or(i32::from(position.ply().is_multiple_of(2)), |guess| guess.get().into());
    move |Bounds { lower, upper }| {
        let open = lower + 1..=upper;
        (lower < upper).then(|| quick.find(|target| open.contains(target)).unwrap_or(guess.clamp(lower + 1, upper)))
    }
}
