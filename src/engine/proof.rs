//! The exact search for boards without gravity. It answers one question: can this side win within so many moves?

use super::budget::{Budget, Exhausted};
use super::grid::Hash;
use super::node::Node;
use super::table::Table;
use super::value::Value;
use crate::rules::Cells;

/// Bounds on the number of moves that the attacker, who is to move, needs to win.
#[derive(Clone, Copy)]
pub struct Proved {
    too_few: u8,
    enough: u8,
}

impl Default for Proved {
    fn default() -> Self {
        Self { too_few: 0, enough: u8::MAX }
    }
}

/// 8 MiB. Its entries are exact, so later searches can use them too.
pub type Proofs = Table<Proved, { 1 << 20 }>;

pub struct Prover<'a, 'b> {
    pub proofs: &'a mut Proofs,
    pub budget: &'a mut Budget<'b>,
}

impl Prover<'_, '_> {
    /// Whether the side to move wins with at most `moves` more stones.
    pub fn wins(&mut self, node: &Node, moves: u8) -> Result<bool, Exhausted> {
        let moves = at_most(moves, node.free.len().div_ceil(2));
        let wins_at_once = !node.wins(node.mover).is_empty();
        if wins_at_once || moves <= 1 {
            return Ok(wins_at_once && moves > 0);
        }
        let mut proved = self.look_up(node.hash);
        if moves <= proved.too_few || moves >= proved.enough {
            return Ok(moves >= proved.enough);
        }
        self.budget.spend_one()?;
        let wins = self.search_attacks(node, moves)?;
        *(if wins { &mut proved.enough } else { &mut proved.too_few }) = moves;
        self.proofs.set(node.hash.canonical(), proved);
        Ok(wins)
    }

    /// Whether the side to move loses before its opponent has played more than `moves` stones.
    pub fn loses(&mut self, node: &Node, moves: u8) -> Result<bool, Exhausted> {
        let moves = at_most(moves, node.free.len() / 2);
        if moves == 0 || !node.wins(node.mover).is_empty() {
            return Ok(false);
        }
        let safe = node.safe_moves();
        if safe.is_empty() || moves == 1 {
            return Ok(safe.is_empty());
        }
        self.budget.spend_one()?;
        if node.can_block_all_lines(moves) {
            return Ok(false);
        }
        let defences = node.defences().unwrap_or_else(|| safe & useful(node, moves));
        if defences.iter().any(|cell| self.look_up(node.hash_after(cell)).too_few >= moves) {
            return Ok(false);
        }
        for cell in node.ranked(defences) {
            if !self.wins(&node.play(cell), moves)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The shortest win or loss that takes at most `moves`, if there is one.
    pub fn decided_within(&mut self, node: &Node, moves: u8) -> Result<Option<Value>, Exhausted> {
        for moves in 1..=at_most(moves, node.free.len().div_ceil(2)) {
            if self.wins(node, moves)? {
                return Ok(Some(Value::WinsIn(moves)));
            }
            if self.loses(node, moves)? {
                return Ok(Some(Value::LosesIn(moves)));
            }
        }
        Ok(None)
    }

    pub fn value(&mut self, node: &Node) -> Result<Value, Exhausted> {
        /// Wins this short are looked for first, because a search to the end may take long to find them.
        const SHORT: u8 = 4;
        let mut decided = self.decided_within(node, SHORT)?;
        if decided.is_none() && (self.wins(node, u8::MAX)? || self.loses(node, u8::MAX)?) {
            decided = self.decided_within(node, u8::MAX)?;
        }
        Ok(decided.unwrap_or(Value::Draws))
    }

    pub fn at_least(&mut self, node: &Node, target: Value) -> Result<bool, Exhausted> {
        Ok(match target {
            Value::WinsIn(moves) => self.wins(node, moves)?,
            Value::Draws => !self.loses(node, u8::MAX)?,
            Value::LosesIn(moves) => !self.loses(node, moves.saturating_sub(1))?,
        })
    }

    fn search_attacks(&mut self, node: &Node, moves: u8) -> Result<bool, Exhausted> {
        if node.wins(!node.mover).is_empty() && node.fork_blocks(node.mover).is_some() {
            return Ok(true);
        }
        let attacks = node.defences().unwrap_or_else(|| node.safe_moves() & useful(node, moves));
        for cell in node.ranked(attacks) {
            if self.loses(&node.play(cell), moves - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn look_up(&self, hash: Hash) -> Proved {
        self.proofs.get(hash.canonical()).unwrap_or_default()
    }
}

/// The cells on lines that either side can complete in time. Without gravity, no other move is ever better.
fn useful(node: &Node, moves: u8) -> Cells {
    node.within(node.mover, moves) | node.within(!node.mover, moves)
}

fn at_most(moves: u8, room: usize) -> u8 {
    u8::try_from(room).map_or(moves, |room| moves.min(room))
}
