//! The search taken apart for the trainer of its move ordering: the queries that it asks,
//! the moves that it weighs, and what each costs to prove.

use rand::{Rng, seq::IteratorRandom};

use super::bits::{self, BOARD, BOTTOM};
use super::board::Board;
use super::candidates::Candidates;
use super::ordering::Ranking;
pub use super::ordering::features::{BASIC, DETAILED, Detail, OUTPUTS};
use super::ordering::features::{FeatureSink, Features};
pub use super::ordering::{LARGE, LAST_LARGE_PLY, SMALL};
use super::search::{NodeCounter, Search, Tables};
use super::table::Table;
use super::{Score, VARIANT, cpu};
use crate::engine::Budget;
use crate::rules::Position;

/// A position after `ply` random moves in which the next move neither wins nor is forced.
pub fn random_quiet_position(ply: u8, rng: &mut impl Rng) -> Position {
    let mut step = |at: Position, _| Some(at.play_unchecked(at.legal_moves().iter().choose(rng)?));
    loop {
        let position = (0..ply).try_fold(Position::empty(VARIANT), &mut step);
        if let Some(position) = position.filter(|position| Board::from(position).is_quiet()) {
            return position;
        }
    }
}

/// Whether the side to move in a quiet position reaches a target score.
#[derive(Clone, Copy)]
pub struct Query {
    board: Board,
    target: i32,
}

/// A move that the search would have to try.
pub struct Choice {
    pub column: usize,
    pub next: Query,
    /// The answer to `next` that makes this move good enough.
    pub wanted: bool,
}

impl FeatureSink for Vec<u16> {
    fn add(&mut self, feature: usize) {
        self.push(feature as u16);
    }
}

impl Query {
    /// `None` if the next move is forced or wins.
    pub fn new(position: &Position, target: Score) -> Option<Self> {
        let board = Board::from(position);
        board.is_quiet().then_some(Self { board, target: target.get().into() })
    }

    pub fn to_bytes(self) -> [u8; 8] {
        let mut bytes = (self.board.mover + self.board.filled() + BOTTOM).to_le_bytes();
        bytes[7] = self.target.to_le_bytes()[0];
        bytes
    }

    pub fn from_bytes(bytes: [u8; 8]) -> Self {
        let filled = u64::from_le_bytes(bytes.map(|column| (1 << (column | 1).ilog2()) - 1)) & BOARD;
        let mover = u64::from_le_bytes(bytes) & filled;
        Self { board: Board::new(mover, filled ^ mover), target: bytes[7].cast_signed().into() }
    }

    pub fn mirrored(self) -> Self {
        let board = Board::new(bits::mirror(self.board.mover), bits::mirror(self.board.opponent));
        Self { board, ..self }
    }

    pub fn ply(&self) -> i32 {
        self.board.ply()
    }

    fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::default();
        let decided = candidates.generate(&self.board, self.target) >= self.target;
        if decided { Candidates::default() } else { candidates }
    }

    /// The moves in the order of the present networks; none if no search is needed.
    pub fn choices(&self) -> Vec<Choice> {
        let candidates = self.candidates();
        let candidates = candidates.as_slice();
        Ranking::new(&self.board, self.target, candidates, (1 << candidates.len()) - 1)
            .map(|index| &candidates[index])
            .map(|candidate| Choice {
                column: bits::index(candidate.cell) / 8,
                next: Self { board: candidate.next, target: candidate.target(self.target) },
                wanted: candidate.keeps_turn(),
            })
            .collect()
    }

    /// Fills `view` with what a network sees.
    pub fn describe(&self, detail: Detail, view: &mut View) {
        let features = Features::new(&self.board);
        view.features.clear();
        view.moves.clear();
        features.of_position(self.target, detail, &mut view.features);
        view.position = 0..view.features.len();
        for candidate in self.candidates().as_slice() {
            let start = view.features.len();
            let output = features.of_move(candidate, detail, &mut view.features);
            let column = bits::index(candidate.cell) / 8;
            view.moves.push(MoveView { column, output, features: start..view.features.len() });
        }
    }
}

/// The features of a query and of its choices, as ranges of one list.
#[derive(Default)]
pub struct View {
    pub features: Vec<u16>,
    pub position: std::ops::Range<usize>,
    pub moves: Vec<MoveView>,
}

pub struct MoveView {
    pub column: usize,
    pub output: usize,
    pub features: std::ops::Range<usize>,
}

/// Answers each query from an empty table, so that costs can be compared.
pub struct ProofSizer {
    /// Clearing a large table would take longer than a small search.
    tables: [Table; 3],
}

impl Default for ProofSizer {
    fn default() -> Self {
        Self { tables: [1 << 16, 1 << 18, 1 << 20].map(Table::new) }
    }
}

impl ProofSizer {
    /// The answer and the nodes that it took, unless that is more than `limit`.
    pub fn answer(&mut self, query: &Query, limit: u64) -> Option<(bool, u64)> {
        let too_small = self.tables.iter().filter(|table| 2 * table.capacity() < limit).count();
        let table = &mut self.tables[too_small.min(2)];
        table.clear();
        let mut search = Search {
            tables: Tables { early: table, late: table },
            budget: &mut Budget::nodes(0),
            counter: NodeCounter { nodes: 0, due: limit + 1 },
        };
        let score = cpu::search(&mut search, &query.board, query.target).ok()?;
        Some((score >= query.target, search.counter.nodes))
    }
}
