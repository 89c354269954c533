//! The best move of a position, and why.

use crate::engine::{Budget, Certainty, Engine, MoveValue, Value};
use crate::rules::{Cell, Cells, Position};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    pub certainty: Certainty,
}

/// The first of these that is true.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// Counts the player's own moves, this one included.
    WinsIn(u8),
    /// The opponent would win on this cell.
    Blocks,
    /// Every move loses, and this one lasts for so many moves of the opponent.
    LastsLongest(u8),
    /// Every other move loses.
    OnlyMoveThatHolds,
    KeepsTheDraw,
    /// Nothing is forced as far as the engine sees.
    LooksBest,
}

impl Hint {
    /// `None` once the game is over.
    pub fn of(position: &Position, engine: &mut Engine, budget: &mut Budget) -> Option<Self> {
        let analysis = engine.analyse_for_hint(position, budget);
        let MoveValue { cell, value, certainty } = analysis.best()?;
        let others_lose = analysis.moves().get(1).is_some_and(|second| second.value < Value::Draws);
        let (reason, certainty) = match value {
            Value::WinsIn(moves) => (Reason::WinsIn(moves), certainty),
            _ if blocks(position, cell) => (Reason::Blocks, Certainty::Exact),
            Value::LosesIn(moves) => (Reason::LastsLongest(moves), analysis.certainty()),
            Value::Draws if others_lose => (Reason::OnlyMoveThatHolds, certainty),
            Value::Draws if analysis.certainty() == Certainty::Exact => (Reason::KeepsTheDraw, Certainty::Exact),
            Value::Draws => (Reason::LooksBest, Certainty::Estimate),
        };
        Some(Self { cell, reason, certainty })
    }
}

/// Whether the opponent of the side to move would complete a line on `cell`.
pub(super) fn blocks(position: &Position, cell: Cell) -> bool {
    let stones = position.stones(!position.side_to_move()) | Cells::only(cell);
    !stones.in_runs_of(position.variant().line()).is_empty()
}
