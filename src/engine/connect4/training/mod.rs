//! What `examples/train_ordering` needs from the searches: queries, their moves, proof sizes and estimated chances.

mod estimates;

use std::ops::Range;

use rand::{Rng, seq::IteratorRandom};

pub use self::estimates::{Estimates, Searched};
use super::bits::Bits;
use super::board::Board;
use super::candidates::{Candidate, Candidates};
use super::ordering::Ranking;
pub use super::ordering::features::{Detail, inputs, outputs};
use super::ordering::features::{FeatureSink, Features};
use super::ordering::history::MoveHistory;
pub use super::ordering::network::{LARGE, SMALL, VALUE};
use super::search::{NodeCounter, Search, Tables};
pub use super::size::{Size, Size6x5, Size7x6, Size8x7, Size9x7};
use super::table::Table;
pub use super::value::chance;
use super::{Score, cpu};
use crate::engine::Budget;
use crate::rules::Position;

/// The length of a stored [`Query`]: a byte for each of up to nine columns, and the target.
pub const QUERY_BYTES: usize = 10;

/// A position after `ply` random moves in which the next move neither wins nor is forced.
pub fn random_quiet_position<S: Size>(ply: u8, rng: &mut impl Rng) -> Position {
    let mut step = |at: Position, _| Some(at.play_unchecked(at.legal_moves().iter().choose(rng)?));
    loop {
        let position = (0..ply).try_fold(Position::empty(S::VARIANT), &mut step);
        if let Some(position) = position.filter(|position| Board::<S>::from(position).is_quiet()) {
            return position;
        }
    }
}

/// Whether the side to move in a quiet position reaches a target score.
#[derive(Clone, Copy)]
pub struct Query<S: Size> {
    board: Board<S>,
    target: i32,
}

/// A move that the search would have to try.
pub struct Choice<S: Size> {
    pub column: usize,
    pub next: Query<S>,
    /// The answer to `next` that makes this move good enough.
    pub wanted: bool,
}

impl FeatureSink for Vec<u16> {
    fn add(&mut self, feature: usize) {
        self.push(feature as u16);
    }
}

impl<S: Size> Query<S> {
    /// `None` if the next move is forced or wins.
    pub fn new(position: &Position, target: Score) -> Option<Self> {
        let board = Board::from(position);
        board.is_quiet().then_some(Self { board, target: target.get().into() })
    }

    pub fn to_bytes(self) -> [u8; QUERY_BYTES] {
        let columns: u128 = self.board.unmirrored_key().into();
        let mut bytes = std::array::from_fn(|column| columns.to_le_bytes()[column]);
        bytes[QUERY_BYTES - 1] = self.target.to_le_bytes()[0];
        bytes
    }

    pub fn from_bytes(bytes: [u8; QUERY_BYTES]) -> Self {
        let join = |columns: [u8; QUERY_BYTES]| {
            S::Bits::truncate(columns.iter().rfold(0, |all, &column| all << 8 | u128::from(column))) & S::BOARD
        };
        let filled = join(bytes.map(|column| (1 << (column | 1).ilog2()) - 1));
        let mover = join(bytes) & filled;
        Self { board: Board::new(mover, filled ^ mover), target: bytes[QUERY_BYTES - 1].cast_signed().into() }
    }

    pub fn mirrored(self) -> Self {
        Self { board: self.board.mirrored(), ..self }
    }

    pub fn ply(&self) -> i32 {
        self.board.ply()
    }

    fn candidates(&self) -> Candidates<S> {
        let mut candidates = Candidates::default();
        let decided = candidates.generate(&self.board, self.target) >= self.target;
        if decided { Candidates::default() } else { candidates }
    }

    /// The moves in the order of the present networks; none if no search is needed.
    pub fn choices(&self) -> Vec<Choice<S>> {
        let mut candidates = Candidates::default();
        Ranking::of_all_moves(&self.board, self.target, &mut candidates)
            .into_iter()
            .flatten()
            .map(|index| self.after(&candidates.as_slice()[index]))
            .collect()
    }

    fn after(&self, candidate: &Candidate<S>) -> Choice<S> {
        Choice {
            column: candidate.cell.index() / 8,
            next: Self { board: candidate.next, target: candidate.target(self.target) },
            wanted: candidate.keeps_turn(),
        }
    }

    /// Fills `view` with the inputs of a network.
    pub fn describe(&self, detail: Detail, view: &mut View) {
        view.fill(*self, self.candidates().as_slice().iter().copied(), detail);
    }
}

/// The features of a query and of its choices, as ranges of one list.
#[derive(Default)]
pub struct View {
    pub features: Vec<u16>,
    pub position: Range<usize>,
    pub moves: Vec<MoveView>,
}

impl View {
    fn fill<S: Size>(&mut self, query: Query<S>, moves: impl Iterator<Item = Candidate<S>>, detail: Detail) {
        let features = Features::new(&query.board);
        self.features.clear();
        self.moves.clear();
        features.of_position(query.target, detail, &mut self.features);
        self.position = 0..self.features.len();
        for candidate in moves {
            let start = self.features.len();
            let output = features.of_move(&candidate, detail, &mut self.features);
            let column = candidate.cell.index() / 8;
            self.moves.push(MoveView { column, output, features: start..self.features.len() });
        }
    }
}

pub struct MoveView {
    pub column: usize,
    pub output: usize,
    pub features: Range<usize>,
}

/// Answers each query from an empty table, so that costs can be compared.
pub struct ProofSizer<S: Size> {
    /// Clearing a large table would take longer than a small search.
    tables: [Table<S>; 3],
    /// It is kept between queries, because it is never empty in a real search either.
    history: MoveHistory,
}

impl<S: Size> Default for ProofSizer<S> {
    fn default() -> Self {
        Self { tables: [1 << 16, 1 << 18, 1 << 20].map(Table::new), history: MoveHistory::default() }
    }
}

impl<S: Size> ProofSizer<S> {
    /// The answer and the nodes that it took, unless that is more than `limit`.
    pub fn answer(&mut self, query: &Query<S>, limit: u64) -> Option<(bool, u64)> {
        let too_small = self.tables.iter().filter(|table| 2 * table.capacity() < limit).count();
        let table = &mut self.tables[too_small.min(2)];
        table.clear();
        let (budget, counter) = (&mut Budget::nodes(0), NodeCounter { nodes: 0, next_check: limit + 1 });
        let mut search = Search::new(Tables { early: table, late: table }, &mut self.history, budget, counter);
        let score = cpu::search(&mut search, &query.board, query.target).ok()?;
        Some((score >= query.target, search.counter.nodes))
    }
}
