//! The principal variation search. The less the network likes a move, the more depth that move uses up.
//!
//! A forced win or loss that it returns is proved: a node skips moves only after it has found one that does not
//! lose by force, and only the rules give forced scores.

use super::accumulator::Accumulator;
use super::board::{Board, Candidates, has_several};
use super::entry::{Bound, Entry, Transpositions};
use super::fours::win_by_fours;
use super::history::MoveHistory;
use super::moves::Moves;
use super::network::{Network, ONE};
use super::score::Score;
use crate::engine::table::mix;
use crate::engine::{Budget, Exhausted};
use crate::rules::{Cell, Cells};

/// The depth that the most likely move uses up.
pub const PLY: i16 = 16;
/// The depth that the most likely defence against a fork uses up. The block of a four uses none.
const DEFENCE: i16 = 6;
/// The further depth that a move uses up for each factor of e by which it is less likely than the first.
const REDUCTION: i32 = 21;
/// A move is skipped if it would use up this much more depth than is left.
const OVERDRAFT: i16 = 24;
/// A node is not searched if its evaluation is above beta by this many points for each unit of depth.
const MARGIN: i16 = 4;
/// The seed changes an evaluation by less than this many points.
const NOISE: u8 = 8;
const NODES_PER_CHECK: u64 = 256;

pub struct Search<'a, 'b> {
    pub network: &'a Network,
    pub table: &'a mut Transpositions,
    pub budget: &'a mut Budget<'b>,
    pub history: &'a mut MoveHistory,
    pub age: u8,
    pub seed: u64,
    /// The nodes that the budget has not been told about yet.
    pub nodes: u64,
}

/// The scores that a node must tell apart: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}

impl Search<'_, '_> {
    /// The mover must have no four. `earlier` may lack the last stones.
    pub fn score(
        &mut self,
        board: &Board,
        earlier: &Accumulator,
        depth: i16,
        window: Window,
    ) -> Result<Score, Exhausted> {
        self.nodes += 1;
        let to_block = board.wins(!board.mover);
        if let Some(block) = to_block.iter().next() {
            if has_several(to_block) {
                return Ok(Score::loss_in(board, 1));
            }
            return Ok(-self.score(&board.after(block), earlier, depth, window.flipped())?);
        }
        if board.open_lines().is_empty() {
            return Ok(Score::DRAW);
        }
        if self.nodes >= NODES_PER_CHECK {
            self.budget.spend(std::mem::take(&mut self.nodes))?;
        }
        let known = self.table.get(board.hash);
        if let Some(known) = known.filter(|known| known.answers(depth, window.alpha, window.beta)) {
            return Ok(known.score);
        }
        let by_fours = win_by_fours(board, &mut self.nodes);
        if let Some((_, win)) = by_fours
            && (win >= window.beta || depth <= 0)
        {
            return Ok(win);
        }
        let candidates = board.candidates();
        if candidates == Candidates::Defences(Cells::EMPTY) {
            return Ok(Score::loss_in(board, 2));
        }
        // No win is faster than a fork, so a search for a faster one can stop.
        if window.alpha >= Score::win_in(board, 2) {
            return Ok(window.alpha);
        }
        let mut input = earlier.clone();
        input.catch_up(self.network, board);
        let evaluation = self.network.evaluate(&input.sums, board.mover) + self.noise(board);
        let is_far_ahead = window.is_null() && evaluation - MARGIN * depth >= window.beta && !window.beta.is_loss();
        if depth <= 0 || is_far_ahead && candidates == Candidates::Any {
            return Ok(evaluation);
        }
        let mut best = by_fours.map(|(cell, _)| cell).or(known.map(|known| known.best));
        self.expand(board, &input, candidates, depth, window, &mut best)
    }

    /// Searches the moves, `best` first, and keeps the best move so far there. Neither side may have a four.
    pub fn expand(
        &mut self,
        board: &Board,
        input: &Accumulator,
        candidates: Candidates,
        depth: i16,
        window: Window,
        best: &mut Option<Cell>,
    ) -> Result<Score, Exhausted> {
        let full_depth = depth - if candidates == Candidates::Any { PLY } else { DEFENCE };
        let (network, bonus) = (self.network, self.history.bonuses(board));
        let policy = move |cell| network.policy(input.neighbours[cell], board.mover) + bonus(cell);
        let moves = Moves::new(board.moves(candidates), *best, policy).filter(|&(cell, _)| !board.is_dead(cell));
        let mut top = Score::loss_in(board, 2);
        let mut tried = Cells::EMPTY;
        for (cell, gap) in moves {
            let reduction = i16::try_from(gap * REDUCTION / i32::from(ONE)).unwrap_or(i16::MAX / 2);
            // While every move loses, the node is on its way to a proof, which needs each move at full depth.
            let may_skip = !top.is_loss();
            let reduced = if may_skip { full_depth - reduction } else { full_depth };
            if may_skip && reduced < -OVERDRAFT {
                break;
            }
            let (next, alpha, is_first) = (board.after(cell), window.alpha.max(top), tried.is_empty());
            let (narrow, wide) = (Window { alpha, beta: alpha + 1 }, Window { alpha, ..window });
            let mut score = -self.score(&next, input, reduced, if is_first { wide } else { narrow }.flipped())?;
            if !is_first && score > alpha && (reduced.max(0) < full_depth || score < window.beta) {
                score = -self.score(&next, input, full_depth, wide.flipped())?;
            }
            if is_first || score > alpha {
                *best = Some(cell);
            }
            top = top.max(score);
            if top >= window.beta {
                if !is_first {
                    self.history.record(board, depth, cell, tried.iter());
                }
                break;
            }
            tried = tried | Cells::only(cell);
        }
        if let Some(best) = *best {
            self.remember(board, depth, window, top, best);
        }
        Ok(top)
    }

    fn remember(&mut self, board: &Board, depth: i16, window: Window, score: Score, best: Cell) {
        let bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let age = self.age;
        let is_dearer = |old: &Entry| old.age == age && old.depth > depth + PLY;
        self.table.set_unless(board.hash, Entry { score, bound, depth, best, age }, is_dearer);
    }

    fn noise(&self, board: &Board) -> i16 {
        i16::from(mix(board.hash ^ self.seed).to_le_bytes()[0] % NOISE) - i16::from(NOISE / 2)
    }
}
