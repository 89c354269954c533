//! The moves of one game, and their written form.

use std::fmt;

use super::{Aim, Cell, Gravity, IllegalMove, Position, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {cause}")]
pub struct BadMoveList {
    /// Counted from 1.
    pub number: usize,
    pub cause: IllegalMove,
}

/// A legal sequence of moves. It is written as `4453` if each move is one digit, and otherwise as `b2 a1`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct History {
    moves: Vec<Cell>,
    position: Position,
}

impl History {
    pub fn new(variant: Variant) -> Self {
        Self { moves: Vec::new(), position: Position::empty(variant) }
    }

    /// Reads the written form. For what a person has typed, use [`super::read_game`].
    pub fn parse(variant: Variant, list: &str) -> Result<Self, BadMoveList> {
        let mut history = Self::new(variant);
        let by_digit = moves_are_digits(variant);
        let names = list.split_whitespace().flat_map(|word| word.split_inclusive(move |_| by_digit));
        for (number, name) in (1..).zip(names) {
            variant.read_move(name).and_then(|aim| history.play(aim)).map_err(|cause| BadMoveList { number, cause })?;
        }
        Ok(history)
    }

    pub fn play(&mut self, aim: Aim) -> Result<Cell, IllegalMove> {
        let cell = self.position.resolve(aim)?;
        self.moves.push(cell);
        self.position = self.position.play_unchecked(cell);
        Ok(cell)
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub const fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// The game after its first `ply` moves.
    pub fn until(&self, ply: usize) -> Self {
        let moves: Vec<Cell> = self.moves.iter().copied().take(ply).collect();
        let position = moves.iter().copied().fold(Position::empty(self.variant()), Position::play_unchecked);
        Self { moves, position }
    }
}

fn moves_are_digits(variant: Variant) -> bool {
    variant.numbers_cells() || (variant.gravity() == Gravity::On && variant.width() <= 9)
}

impl fmt::Display for History {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = self.variant();
        let names: Vec<String> = self.moves.iter().map(|&cell| variant.move_name(cell)).collect();
        out.write_str(&names.join(if moves_are_digits(variant) { "" } else { " " }))
    }
}
