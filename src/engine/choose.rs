//! How each level picks its move.

use super::exact::proof_nodes;
use super::level::Skill;
use super::lookahead::{Lookahead, Reading};
use super::node::Node;
use super::proof::Attack;
use super::table::scramble;
use super::{Budget, Engine, Exhausted, Level, Value};
use crate::rules::{Cell, Cells, Position};

/// A search this shallow takes about a millisecond at most, so it runs even when the budget is spent.
const FREE_DEPTH: u8 = 3;
/// How many moves a sharp level considers. It leaves out none where there is gravity.
const ROOT_BREADTH: usize = 25;

impl Engine {
    /// The move of `level`, or `None` once the game is over. `seed` varies the play.
    ///
    /// The level limits its own work, and `budget` only adds a stop; the move is a sensible one even then.
    pub fn choose(&mut self, position: &Position, level: Level, seed: u64, budget: &mut Budget) -> Option<Cell> {
        let grid = self.grid(position);
        let node = Node::new(&grid, position);
        let skill = level.skill(position.variant().gravity());
        let moves = considered(&node, &skill);
        let mut shuffled: Vec<Cell> = moves.iter().collect();
        shuffled.sort_by_key(|&cell| scramble(node.hash_after(cell).plain ^ scramble(seed)));
        if shuffled.len() <= 1 || !node.wins(node.mover).is_empty() {
            return shuffled.first().copied();
        }
        let nodes = if level == Level::Perfect { proof_nodes(position) } else { 0 };
        let proved = (nodes > 0).then(|| budget.lend(nodes, |budget| self.proved_move(position, &shuffled, budget)));
        proved.and_then(Result::ok).flatten().or_else(|| self.guessed_move(&node, moves, &skill, seed, budget))
    }

    /// The first of `moves` that is as good as any. When all lose: the longest defence that is hardest to answer.
    fn proved_move(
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
            // Any of these is a best move, so a count that is cut short only goes to the back.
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

    /// The best of `moves` as far as `skill` can tell. None of them may win at once.
    pub(super) fn guessed_move(
        &mut self,
        node: &Node,
        moves: Cells,
        skill: &Skill,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Cell> {
        let mut moves = node.ranked(moves);
        if let Ok(Some(cell)) = budget.lend(skill.forcing_nodes, |budget| self.forcing_move(node, &moves, budget)) {
            return Some(cell);
        }
        if skill.sight.reading == Reading::Sharp {
            moves.truncate(ROOT_BREADTH);
        }
        let mut lookahead = Lookahead::new(&mut self.guesses, skill.sight, seed);
        for depth in 1..=skill.sight.depth.min(FREE_DEPTH) {
            lookahead.promote(node, &mut moves, depth, &mut Budget::unlimited()).ok()?;
        }
        if skill.forcing_nodes > 0 {
            self.drop_refuted(node, &mut moves, skill.forcing_nodes / 4, budget);
        }
        let mut lookahead = Lookahead::new(&mut self.guesses, skill.sight, seed);
        let mut deeper = (FREE_DEPTH + 1..=skill.sight.depth).take(node.free.len());
        // Running out of nodes is the usual end, and leaves the best move so far in front.
        let _ = budget.lend(skill.lookahead_nodes, |budget| {
            deeper.try_for_each(|depth| lookahead.promote(node, &mut moves, depth, budget))
        });
        moves.first().copied()
    }

    /// The first move of the shortest win by forcing moves.
    fn forcing_move(&mut self, node: &Node, moves: &[Cell], budget: &mut Budget) -> Result<Option<Cell>, Exhausted> {
        budget.spend(0)?;
        let mut prover = self.prover(Attack::Forcing, budget);
        if let Some(Value::WinsIn(length)) = prover.decided_within(node, u8::MAX)? {
            for &cell in moves {
                if prover.loses(&node.play(cell), length - 1)? {
                    return Ok(Some(cell));
                }
            }
        }
        Ok(None)
    }

    /// Drops the moves that lose to forcing moves. If all do, it keeps those that last longest.
    fn drop_refuted(&mut self, node: &Node, moves: &mut Vec<Cell>, nodes: u64, budget: &mut Budget) {
        let mut outlook = |cell| {
            let next = node.play(cell);
            let found =
                budget.lend(nodes, |budget| self.prover(Attack::Forcing, budget).decided_within(&next, u8::MAX));
            found.ok().flatten().map_or(Value::Draws, Value::a_move_earlier)
        };
        let outlooks: Vec<(Cell, Value)> = moves.iter().map(|&cell| (cell, outlook(cell))).collect();
        let best = outlooks.iter().map(|&(_, value)| value).max();
        *moves = outlooks.iter().filter(|&&(_, value)| Some(value) == best).map(|&(cell, _)| cell).collect();
    }
}

/// A win is always taken. A level that sees the opponent's next move blocks it, even in a lost game.
fn considered(node: &Node, skill: &Skill) -> Cells {
    let sees_replies = |moves| if skill.sight.depth >= 2 { moves } else { Cells::EMPTY };
    let choices = [node.wins(node.mover), sees_replies(node.wins(!node.mover)), sees_replies(node.safe_moves())];
    choices.into_iter().map(|moves| moves & node.playable).find(|moves| !moves.is_empty()).unwrap_or(node.playable)
}
