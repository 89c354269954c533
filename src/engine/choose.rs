//! How each level picks its move.

use super::exact::uses_solver;
use super::level::Skill;
use super::limits::Limits;
use super::lookahead::{Lookahead, Style};
use super::node::Node;
use super::table::mix;
use super::{Budget, Engine, Exhausted, Level, Value, five};
use crate::rules::{Cell, Cells, Position};

/// A search this shallow takes about a millisecond at most, so it runs even when the budget is spent.
const FREE_DEPTH: u8 = 3;
/// How many moves a tactical level considers. No Connect Four board has more columns than this.
const ROOT_BREADTH: usize = 25;

impl Engine {
    /// The move of `level`, or `None` once the game is over. `seed` varies the play.
    ///
    /// Each level has its own node limits. If `budget` ends the search earlier, the move is the best one so far.
    pub fn choose(&mut self, position: &Position, level: Level, seed: u64, budget: &mut Budget) -> Option<Cell> {
        let grid = self.grid(position);
        let node = Node::new(&grid, position);
        let skill = level.skill(position.variant().gravity());
        let moves = considered(&node, &skill);
        let mut shuffled: Vec<Cell> = moves.iter().collect();
        shuffled.sort_by_key(|&cell| mix(node.hash_after(cell).plain ^ mix(seed)));
        if shuffled.len() <= 1 || !node.wins(node.mover).is_empty() {
            return shuffled.first().copied();
        }
        if level != Level::Perfect {
            return self.heuristic_move(&node, moves, &skill, seed, budget);
        }
        if uses_solver(position) {
            return self.solver_move(position, &shuffled, seed, budget);
        }
        let nodes = Limits::of(position).proof;
        let proved =
            (nodes > 0).then(|| budget.with_limit(nodes, |budget| self.proved_move(position, &shuffled, budget)));
        let searched = || five::plays(position.variant()).then(|| self.five.best_move(position, seed, budget))?;
        let found = proved.and_then(Result::ok).flatten().or_else(searched);
        found.or_else(|| self.heuristic_move(&node, moves, &skill, seed, budget))
    }

    /// The first of `moves` with the best value. If all lose: the slowest loss with the fewest winning replies.
    pub(super) fn proved_move(
        &mut self,
        position: &Position,
        moves: &[Cell],
        budget: &mut Budget,
    ) -> Result<Option<Cell>, Exhausted> {
        let value = self.value(position, budget)?;
        let mut best = Vec::new();
        for &cell in moves {
            if self.achieves(position, cell, value, budget)? {
                if value >= Value::Draws {
                    return Ok(Some(cell));
                }
                best.push(cell);
            }
        }
        if best.len() > 1 {
            // All these moves have the best value, so a move whose count does not finish is just sorted last.
            best.sort_by_cached_key(|&cell| {
                self.winning_replies(&position.play_unchecked(cell), budget).unwrap_or(usize::MAX)
            });
        }
        Ok(best.first().copied())
    }

    fn winning_replies(&mut self, position: &Position, budget: &mut Budget) -> Result<usize, Exhausted> {
        let replies = position.legal_moves().iter();
        replies.map(|cell| self.achieves(position, cell, Value::ANY_WIN, budget).map(usize::from)).sum()
    }

    /// The best of `moves` by a search with the limits of `skill`. No move in `moves` may win at once.
    pub(super) fn heuristic_move(
        &mut self,
        node: &Node,
        moves: Cells,
        skill: &Skill,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Cell> {
        let mut moves = node.ranked(moves);
        if skill.settings.style == Style::Tactical {
            moves.truncate(ROOT_BREADTH);
        }
        let mut lookahead = Lookahead::new(&mut self.lookahead_table, skill.settings, seed);
        for depth in 1..=skill.settings.depth.min(FREE_DEPTH) {
            lookahead.put_best_first(node, &mut moves, depth, &mut Budget::unlimited()).ok()?;
        }
        // The deeper iterations start with an empty table. The strength of the levels is measured that way.
        let mut lookahead = Lookahead::new(&mut self.lookahead_table, skill.settings, seed);
        let mut deeper = (FREE_DEPTH + 1..=skill.settings.depth).take(node.free.len());
        // The search usually ends by running out of nodes. The best move so far is then first in the list.
        let _ = budget.with_limit(skill.lookahead_nodes, |budget| {
            deeper.try_for_each(|depth| lookahead.put_best_first(node, &mut moves, depth, budget))
        });
        moves.first().copied()
    }
}

/// The moves with the highest key, in their order.
pub(super) fn keep_best<K: Ord>(moves: &[Cell], key: impl FnMut(Cell) -> K) -> Vec<Cell> {
    let keys: Vec<K> = moves.iter().copied().map(key).collect();
    let best = keys.iter().max();
    moves.iter().zip(&keys).filter(|&(_, key)| Some(key) == best).map(|(&cell, _)| cell).collect()
}

/// The moves that a level chooses from. It always takes a win.
/// A level that sees the opponent's next move blocks it, even in a lost game.
fn considered(node: &Node, skill: &Skill) -> Cells {
    let sees_replies = |moves| if skill.settings.depth >= 2 { moves } else { Cells::EMPTY };
    let choices = [node.wins(node.mover), sees_replies(node.wins(!node.mover)), sees_replies(node.safe_moves())];
    choices.into_iter().map(|moves| moves & node.playable).find(|moves| !moves.is_empty()).unwrap_or(node.playable)
}
