//! The search that guesses: alpha-beta to a fixed depth, with an appraisal at its leaves.

use super::budget::{Budget, Exhausted};
use super::node::Node;
use super::table::{Table, scramble};
use crate::rules::{Cell, Cells};

/// Less the number of stones on the board, so that faster wins are greater. No appraisal comes near it.
const WIN: i16 = 30_000;
/// How many moves are tried below the root. It leaves out none where there is gravity.
const BREADTH: usize = 12;

/// How a level sees the board.
#[derive(Debug, Clone, Copy)]
pub struct Sight {
    /// In moves of either side: 1 sees its own win, 2 the opponent's, 4 a fork against it.
    pub depth: u8,
    /// How far its appraisal of a position may be off, either way.
    pub blur: u16,
    pub reading: Reading,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// Stops at its depth, even in the middle of a fight.
    Plain,
    /// Knows a threat and a fork at a glance, and follows forced replies beyond its depth.
    Sharp,
}

#[derive(Clone, Copy, Default)]
pub struct Guess {
    at_least: i16,
    at_most: i16,
    depth: u8,
    best: Option<Cell>,
}

/// 1 MiB. Its entries hold for one sight and one seed.
pub type Guesses = Table<Guess, { 1 << 16 }>;

pub struct Lookahead<'a> {
    guesses: &'a mut Guesses,
    sight: Sight,
    seed: u64,
}

impl<'a> Lookahead<'a> {
    pub fn new(guesses: &'a mut Guesses, sight: Sight, seed: u64) -> Self {
        guesses.forget();
        Self { guesses, sight, seed: scramble(seed) }
    }

    /// Moves the best of `moves` to the front. If the budget ends first, the best so far is there.
    pub fn promote(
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
        budget.tick()?;
        let sharp = self.sight.reading == Reading::Sharp;
        if node.playable.is_empty() {
            return Ok(0);
        }
        if (sharp || depth > 0) && !node.wins(node.mover).is_empty() {
            return Ok(win_after(node, 1));
        }
        if !sharp {
            return self.search(node, node.playable, depth, alpha, beta, budget);
        }
        let safe = node.safe_moves();
        let Some(first) = safe.iter().next() else { return Ok(-win_after(node, 2)) };
        if safe == Cells::only(first) {
            return Ok(-self.score(&node.play(first), depth, -beta, -alpha, budget)?);
        }
        if node.fork_stoppers(node.mover).is_some() {
            return Ok(win_after(node, 3));
        }
        match (depth > 0).then(|| node.parries()).flatten() {
            Some(Cells::EMPTY) => Ok(-win_after(node, 4)),
            parries => self.search(node, parries.unwrap_or(safe), depth, alpha, beta, budget),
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
            return Ok(node.appraise() + self.error(node));
        }
        let known = self.guesses.get(node.hash.plain);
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
        self.guesses.set(node.hash.plain, Guess { at_least, at_most, depth, best });
        Ok(top)
    }

    /// The same position always looks the same within one search, however it was reached.
    fn error(&self, node: &Node) -> i16 {
        let [low, high, ..] = scramble(node.hash.plain ^ self.seed).to_le_bytes();
        let blur = self.sight.blur;
        (u16::from_le_bytes([low, high]) % (2 * blur + 1)).cast_signed() - blur.cast_signed()
    }
}

fn win_after(node: &Node, moves: i16) -> i16 {
    let stones = node.grid.variant.cells() - node.free;
    WIN - moves - i16::try_from(stones.len()).unwrap_or_default()
}
