//! Iterative deepening from a position: the best move, and whether the game is decided.

use super::accumulator::Accumulator;
use super::board::Board;
use super::effort::Effort;
use super::entry::Transpositions;
use super::fours::win_by_fours;
use super::history::MoveHistory;
use super::network::Network;
use super::score::Score;
use super::search::{PLY, Search, Window};
use crate::engine::Budget;
use crate::rules::Cell;

/// The result of a search.
#[derive(Clone, Copy)]
pub struct Verdict {
    /// `None` if no move is better than another.
    pub best: Option<Cell>,
    pub score: Score,
}

/// The network and the table, which all board sizes share.
#[derive(Default)]
pub struct Searcher {
    network: Network,
    table: Transpositions,
    history: MoveHistory,
    age: u8,
}

impl Searcher {
    pub fn with(network: Network) -> Self {
        Self { network, table: Transpositions::default(), history: MoveHistory::default(), age: 0 }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The best move, checked by a search from the opponent's side. A search favours the move whose refutation
    /// lies just beyond its depth. If the check finds one, the table has it for the next try.
    pub fn checked_move(&mut self, board: &Board, effort: &Effort, seed: u64, budget: &mut Budget) -> Option<Cell> {
        const TRIES: u8 = 4;
        /// A move stands if the check finds it worse by at most this many points.
        const TOLERANCE: i16 = 60;
        let mut verdict = self.best_move(board, effort, seed, budget);
        for _ in 1..TRIES {
            let Some(cell) = verdict.best.filter(|_| !verdict.score.is_forced()) else { break };
            let checked = -self.best_move(&board.after(cell), effort, seed, budget).score;
            if checked >= verdict.score - TOLERANCE || budget.spend(0).is_err() && !checked.is_loss() {
                break;
            }
            verdict = self.best_move(board, effort, seed, budget);
        }
        verdict.best
    }

    /// Searches until `effort` or the budget is used up. The first iteration usually ends before the budget is asked.
    pub fn best_move(&mut self, board: &Board, effort: &Effort, seed: u64, budget: &mut Budget) -> Verdict {
        /// A forced result gets this many iterations, which may find a faster win or a slower loss.
        const FORCED_ITERATIONS: u8 = 4;
        (self.age, self.history) = (self.age.wrapping_add(1), MoveHistory::default());
        if let Some(best) = board.wins(board.mover).iter().next() {
            return Verdict { best: Some(best), score: Score::win_in(board, 1) };
        }
        if let Some(best) = board.wins(!board.mover).iter().next() {
            let score = budget.with_limit(effort.nodes(Score::DRAW), |budget| self.score(board, budget));
            return Verdict { best: Some(best), score };
        }
        let mut verdict = Verdict { best: win_by_fours(board, &mut 0).map(|(cell, _)| cell), score: Score::DRAW };
        if board.open_lines().is_empty() {
            return verdict;
        }
        let (input, candidates) = (Accumulator::new(&self.network, board), board.candidates());
        let window = Window { alpha: -Score::MAX, beta: Score::MAX };
        let (mut forced, nodes_at_start) = (0, budget.nodes_left());
        for depth in depths(board) {
            let mut best = verdict.best;
            let nodes = effort.nodes(verdict.score).saturating_sub(nodes_at_start - budget.nodes_left());
            let score = budget.with_limit(nodes, |budget| {
                self.search(seed, budget).expand(board, &input, candidates, depth, window, &mut best)
            });
            // A proved win stays with its move, until a faster one is proved.
            if !verdict.score.is_win() || score.is_ok_and(|score| score > verdict.score) {
                verdict = Verdict { best, score: score.unwrap_or(verdict.score) };
            }
            if score.is_err() {
                break;
            }
            forced += u8::from(verdict.score.is_forced());
            if forced == FORCED_ITERATIONS || budget.spend(0).is_err() {
                break;
            }
        }
        verdict
    }

    /// Searches until the budget ends, or until the first proof of a win or a loss.
    pub fn score(&mut self, board: &Board, budget: &mut Budget) -> Score {
        if !board.wins(board.mover).is_empty() {
            return Score::win_in(board, 1);
        }
        let input = Accumulator::new(&self.network, board);
        let window = Window { alpha: -Score::ANY_WIN, beta: Score::ANY_WIN };
        let mut search = self.search(0, budget);
        let mut last = Score::DRAW;
        // Depth 0 needs no budget. It finds a win by fours, or a proof in the table.
        for depth in std::iter::once(0).chain(depths(board)) {
            let Ok(score) = search.score(board, &input, depth, window) else { break };
            last = score;
            if score.is_forced() || search.budget.spend(0).is_err() {
                break;
            }
        }
        last
    }

    fn search<'a, 'b>(&'a mut self, seed: u64, budget: &'a mut Budget<'b>) -> Search<'a, 'b> {
        let Self { network, table, history, age } = self;
        Search { network, table, budget, history, age: *age, seed, nodes: 0 }
    }
}

/// The depth of each iteration. Reductions use up depth, so the last is more than the game can last.
fn depths(board: &Board) -> impl Iterator<Item = i16> {
    (1..).take(2 * board.free.len()).map(|plies| plies * PLY)
}
