//! Exact scores, found by asking the yes-or-no search the cheapest queries first.

use std::sync::{Arc, OnceLock};

use super::board::{AfterForced, Board, win_at};
use super::search::{LAST_EARLY_PLY, NodeCounter, Search, Tables};
use super::table::{Bounds, Table};
use super::{Score, VARIANT, book, cpu};
use crate::engine::{Budget, Exhausted};
use crate::rules::Position;

const EARLY_TABLE_BYTES: usize = 4 << 20;
const LATE_TABLE_BYTES: usize = 1 << 20;

/// A search for a win within this many plies costs little next to one that has to reach the end.
const QUICK_WIN_PLIES: i32 = 13;
/// Below this score a deadline no longer makes a search much cheaper.
const LEAST_QUICK_WIN: i32 = 4;

/// Solves positions of [`VARIANT`], finished ones too, and remembers what it has learned.
///
/// Its 5 MiB of tables are allocated when a search first needs them.
#[derive(Default)]
pub struct Solver {
    skips_book: bool,
    early: OnceLock<Arc<Table>>,
    late: OnceLock<Table>,
    counter: NodeCounter,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn without_book() -> Self {
        Self { skips_book: true, ..Self::default() }
    }

    /// A solver without the book that keeps its costlier results in a table shared with others.
    pub fn sharing(table: Arc<Table>) -> Self {
        Self { early: table.into(), ..Self::without_book() }
    }

    /// How many positions this solver has expanded.
    pub fn nodes(&self) -> u64 {
        self.counter.nodes
    }

    /// The exact score. A `guess` that is right or nearly so saves time; a wrong one is harmless.
    pub fn score(
        &mut self,
        position: &Position,
        guess: Option<Score>,
        budget: &mut Budget,
    ) -> Result<Score, Exhausted> {
        let ply = position.ply() as i32;
        let quick = [win_at(ply + QUICK_WIN_PLIES), 1 - win_at(ply + QUICK_WIN_PLIES + 1)];
        let worth_asking = guess.is_none() && quick[0] >= LEAST_QUICK_WIN;
        let mut quick = quick.into_iter().filter(|_| worth_asking);
        // Without a guess, start from the query whether the first player wins.
        let guess = guess.map_or(1 - (ply & 1), |guess| guess.get().into());
        let bounds = self.narrow(position, budget, |Bounds { least, most }| {
            let open = least + 1..=most;
            (least < most).then(|| quick.find(|target| open.contains(target)).unwrap_or(guess.clamp(least + 1, most)))
        })?;
        Ok(Score::of(bounds.least))
    }

    /// Whether the score is `target` or more. This takes a single search.
    pub fn at_least(&mut self, position: &Position, target: Score, budget: &mut Budget) -> Result<bool, Exhausted> {
        let target = target.get().into();
        let bounds = self.narrow(position, budget, |bounds| bounds.answer(target).is_none().then_some(target))?;
        Ok(bounds.least >= target)
    }

    /// Searches for each target that `ask` chooses from what is known, until it has no more.
    fn narrow(
        &mut self,
        position: &Position,
        budget: &mut Budget,
        mut ask: impl FnMut(Bounds) -> Option<i32>,
    ) -> Result<Bounds, Exhausted> {
        assert_eq!(position.variant(), VARIANT, "the solver knows one board");
        let exactly = |score| Ok(Bounds { least: score, most: score });
        let board = Board::from(position);
        let from_book = || book::EMBEDDED.on_board(&board).filter(|_| !self.skips_book);
        if let Some(score) = board.decided().or_else(|| Some(from_book()?.get().into())) {
            return exactly(score);
        }
        let quiet = match board.play_forced_moves() {
            AfterForced::Over(score) => return exactly(score),
            AfterForced::Quiet(quiet) => quiet,
        };
        let ply = quiet.ply();
        let same_side = (ply - board.ply()) & 1 == 0;
        let seen_from_start = |bounds: Bounds| if same_side { bounds } else { bounds.for_opponent() };

        let late = self.late.get_or_init(|| Table::new(LATE_TABLE_BYTES));
        let early =
            if ply > LAST_EARLY_PLY { late } else { self.early.get_or_init(|| Table::new(EARLY_TABLE_BYTES).into()) };
        let mut search = Search { tables: Tables { early, late }, budget, counter: self.counter };
        let slot = search.tables.slot(&quiet);
        let mut known = slot.bounds().and(Bounds { least: -win_at(ply + 4), most: win_at(ply + 3) });
        while let Some(target) = ask(seen_from_start(known)) {
            let target = if same_side { target } else { 1 - target };
            let result = cpu::search(&mut search, &quiet, target);
            let nodes = search.counter.nodes - self.counter.nodes;
            self.counter = search.counter;
            known = known.and(Bounds::proved(result?, target));
            slot.store(known, nodes);
        }
        Ok(seen_from_start(known))
    }
}
