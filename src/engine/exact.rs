//! Exact values on any board: from the solver on 7x6, and from the general prover elsewhere.

use strum::VariantArray;

use super::connect4::{self, Score};
use super::node::Node;
use super::proof::{Attack, Prover};
use super::{Budget, Engine, Exhausted, Value};
use crate::rules::{Board, Cell, Outcome, Position, Variant};

/// Whether every move of the top level is proved best on this board.
pub fn plays_perfectly(board: Board) -> bool {
    match board {
        Board::Connect7x6 | Board::Connect6x5 | Board::TicTac3x3 | Board::TicTac4x4 | Board::TicTac5x5 => true,
        Board::Connect8x7 | Board::Connect9x7 | Board::TicTac7x7 | Board::TicTac9x9 => false,
    }
}

/// The node limit for an exact search of this position. It is 0 where the search would not finish.
pub(super) fn proof_nodes(position: &Position) -> u64 {
    const FEW_FREE_CELLS: usize = 36;
    match position.variant() {
        variant if is_solved(variant) => u64::MAX,
        _ if position.free().len() <= FEW_FREE_CELLS => 300_000,
        _ => 0,
    }
}

fn is_solved(variant: Variant) -> bool {
    Board::VARIANTS.iter().any(|&board| board.variant() == variant && plays_perfectly(board))
}

impl Engine {
    /// The exact value for the side to move. A game that it has already lost is `LosesIn(0)`.
    pub fn value(&mut self, position: &Position, budget: &mut Budget) -> Result<Value, Exhausted> {
        if let Some(value) = finished(position) {
            return Ok(value);
        }
        if position.variant() == connect4::VARIANT {
            return Ok(value_of(self.solver.score(position, None, budget)?, position.ply()));
        }
        let grid = self.grid(position);
        self.prover(Attack::Any, budget).value(&Node::new(&grid, position))
    }

    /// Whether a legal move is worth `target` or more, which is much faster than finding its value.
    pub fn achieves(
        &mut self,
        position: &Position,
        cell: Cell,
        target: Value,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let next = position.play_unchecked(cell);
        let refutation = target.refutation();
        let refuted = if let Some(value) = finished(&next) {
            value >= refutation
        } else if next.variant() == connect4::VARIANT {
            self.solver.at_least(&next, score_of(refutation, next.ply()), budget)?
        } else {
            let grid = self.grid(position);
            self.prover(Attack::Any, budget).at_least(&Node::new(&grid, &next), refutation)?
        };
        Ok(!refuted)
    }

    pub(super) fn prover<'a, 'b>(&'a mut self, attack: Attack, budget: &'a mut Budget<'b>) -> Prover<'a, 'b> {
        Prover { proofs: &mut self.proofs, attack, budget }
    }
}

fn finished(position: &Position) -> Option<Value> {
    position.outcome().map(|outcome| if outcome == Outcome::Draw { Value::Draws } else { Value::LosesIn(0) })
}

fn value_of(score: Score, ply: usize) -> Value {
    let Some(plies) = score.plies_left(ply) else { return Value::Draws };
    let moves = u8::try_from(plies.div_ceil(2)).unwrap_or(u8::MAX);
    if score > Score::DRAW { Value::WinsIn(moves) } else { Value::LosesIn(moves) }
}

/// The least score that is worth `target`, which may name a move beyond the end of the game.
fn score_of(target: Value, ply: usize) -> Score {
    const MOST_MOVES: u8 = 22;
    let plies = |moves: u8| 2 * usize::from(moves.min(MOST_MOVES));
    match target {
        Value::WinsIn(0) => Score::new(i8::MAX),
        Value::WinsIn(moves) => Score::ending_in(ply, plies(moves) - 1).max(Score::new(1)),
        Value::Draws => Score::DRAW,
        Value::LosesIn(moves) => Score::ending_in(ply, plies(moves)).min(Score::DRAW),
    }
}
