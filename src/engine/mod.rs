//! The computer opponent and the analysis of positions. `docs/engine.md` tells how they work.
//!
//! ```
//! use inarow::engine::{Budget, Engine, Level, Value};
//! use inarow::rules::{Board, History};
//!
//! let game = History::parse(Board::TicTac3x3.variant(), "52")?;
//! let mut engine = Engine::new();
//! assert_eq!(engine.value(game.position(), &mut Budget::unlimited())?, Value::WinsIn(3));
//! assert!(engine.choose(game.position(), Level::Easy, 7, &mut Budget::unlimited()).is_some());
//! # anyhow::Ok(())
//! ```

mod analyse;
mod budget;
mod choose;
pub mod connect4;
mod exact;
pub mod five;
mod grid;
mod level;
mod limits;
mod lookahead;
mod move_proofs;
mod node;
mod proof;
mod solver_move;
mod table;
mod tactics;
mod value;

use std::collections::HashMap;
use std::sync::Arc;

use crate::rules::{Position, Variant};
use grid::Grid;

pub use analyse::{Analysis, MoveValue};
pub use budget::{Budget, Exhausted};
pub use level::Level;
pub use limits::plays_perfectly;
pub use value::{Certainty, Value};

/// The searches and their tables, for every board. Keep one per thread: each table is allocated on first use.
#[derive(Default)]
pub struct Engine {
    solver: connect4::Solver,
    five: five::Five,
    proofs: proof::Proofs,
    lookahead_table: lookahead::LookaheadTable,
    grids: HashMap<Variant, Arc<Grid>>,
}

impl Engine {
    pub fn new() -> Self {
        Self::default()
    }

    fn grid(&mut self, position: &Position) -> Arc<Grid> {
        Arc::clone(self.grids.entry(position.variant()).or_insert_with_key(|&variant| Grid::new(variant).into()))
    }
}

#[cfg(test)]
mod tests;
