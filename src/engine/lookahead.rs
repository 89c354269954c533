//! The heuristic search: alpha-beta to a limited depth, with a static evaluation at the leaves.

use super::budget::{Budget, Exhausted};
use super::node::Node;
use super::table::{Table, mix};
use crate::rules::{Cell, Cells};

/// A win scores this minus the stones on the board, so a faster win scores more. Evaluations are far smaller.
const WIN: i16 = 30_000;
/// How many moves are tried below the root. No Connect Four board has more columns than this.
const BREADTH: usize = 12;

/// How deep and how precise the search of a level is.
#[derive(Debug, Clone, Copy)]
pub struct Settings {
    /// In plies. Depth 1 sees its own win, 2 the opponent's win, and 4 the opponent's fork.
    pub depth: u8,
    /// The largest random error that is added to an evaluation or subtracted from it.
    pub noise: u16,
    pub style: Style,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Stops at its depth, even if a threat is open.
    Basic,
    /// Detects threats and forks without searching, and follows forced replies beyond its depth.
    Tactical,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    at_least: i16,
    at_most: i16,
    depth: u8,
    best: Option<Cell>,
}

/// 1 MiB. Its entries are valid only for the settings and the seed of one search.
pub type LookaheadTable = Table<Entry, { 1 << 16 }>;

pub struct Lookahead<'a> {
    table: &'a mut LookaheadTable,
    settings: Settings,
    seed: u64,
}

impl<'a> Lookahead<'a> {
    pub fn new(table: &'a mut LookaheadTable, settings: Settings, seed: u64) -> Self {
        table.clear();
        Self { table, settings, seed: mix(seed) }
    }

    /// Moves the best of `moves` to the front. If the budget ends first, the best so far is there.
    pub fn put_best_first(
        &mut self,
        node: &Node,
        moves: &mut [Cell],
        depth: u8,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut best = -WIN;
        for index in 0..moves.len() {
            let score = -self.score(&node.play(moves[index]), depth - 1, -WIN, -best, budget)?;
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn score(&mut self, node: &Node, depth: u8, alpha: i16, beta: i16, budget: &mut Budget) -> Result<i16, Exhausted> {
        budget.spend_one()?;
        let tactical = self.settings.style == Style::Tactical;
        if node.playable.is_empty() {
            return Ok(0);
        }
        if (tactical || depth > 0) && !node.wins(node.mover).is_empty() {
            return Ok(win_after(node, 1));
        }
        if !tactical {
            return self.search(node, node.playable, depth, alpha, beta, budget);
        }
        let safe = node.safe_moves();
        let Some(first) = safe.iter().next() else { return Ok(-win_after(node, 2)) };
        if safe == Cells::only(first) {
            return Ok(-self.score(&node.play(first), depth, -beta, -alpha, budget)?);
        }
        if node.fork_blocks(node.mover).is_some() {
            return Ok(win_after(node, 3));
        }
        match (depth > 0).then(|| node.defences()).flatten() {
            Some(Cells::EMPTY) => Ok(-win_after(node, 4)),
            defences => self.search(node, defences.unwrap_or(safe), depth, alpha, beta, budget),
        }
    }

    fn search(
        &mut self,
        node: &Node,
        moves: Cells,
        depth: u8,
        alpha: i16,
        beta: i16,
        budget: &mut Budget,
    ) -> Result<i16, Exhausted> {
        if depth == 0 {
            return Ok(node.evaluate() + self.noise(node));
        }
        let known = self.table.get(node.hash.plain);
        match known.filter(|known| known.depth >= depth) {
            Some(known) if known.at_least >= beta => return Ok(known.at_least),
            Some(known) if known.at_most <= alpha || known.at_most == known.at_least => return Ok(known.at_most),
            _ => {}
        }
        let mut moves = node.ranked(moves);
        moves.truncate(BREADTH);
        if let Some(index) = known.and_then(|known| moves.iter().position(|&cell| Some(cell) == known.best)) {
            moves[..=index].rotate_right(1);
        }
        let (mut top, mut best) = (-WIN, None);
        for cell in moves {
            let score = -self.score(&node.play(cell), depth - 1, -beta, -alpha.max(top), budget)?;
            if score > top {
                (top, best) = (score, Some(cell));
            }
            if top >= beta {
                break;
            }
        }
        let (at_least, at_most) = (if top > alpha { top } else { -WIN }, if top < beta { top } else { WIN });
        self.table.set(node.hash.plain, Entry { at_least, at_most, depth, best });
        Ok(top)
    }

    /// The noise depends only on the position and the seed, so transpositions get the same evaluation.
    fn noise(&self, node: &Node) -> i16 {
        let [low, high, ..] = mix(node.hash.plain ^ self.seed).to_le_bytes();
        let noise = self.settings.noise;
        (u16::from_le_bytes([low, high]) % (2 * noise + 1)).cast_signed() - noise.cast_signed()
    }
}

fn win_after(node: &Node, moves: i16) -> i16 {
    let stones = node.grid.variant.cells() - node.free;
    WIN - moves - i16::try_from(stones.len()).unwrap_or_default()
}
