//! Monte Carlo tree search, for positions that are too early to solve.
//!
//! It estimates how likely each move is to reach a target score. The move-ordering networks supply
//! the priors in the tree and play the rollouts.

use std::ops::Range;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::bits::Bits;
use super::board::Board;
use super::candidates::{Candidate, Candidates};
use super::cpu;
use super::size::Size;
use crate::engine::Budget;

/// How strongly moves with few visits are preferred (the constant of the PUCT formula).
const EXPLORATION: f32 = 1.5;
/// A rollout plays the second-best move once in this many moves.
const ROLLOUT_VARIETY: u32 = 8;
/// How many rollouts are taken from the budget at a time.
const BATCH: usize = 16;

/// The column that is most likely to win. If a win is unlikely, the one most likely not to lose.
/// `None` if no move in `allowed` needs a search. The board must be quiet.
pub fn best_column<S: Size>(board: &Board<S>, allowed: S::Bits, seed: u64, budget: &mut Budget) -> Option<u8> {
    let mut to_win = Tree::new(board, 1, allowed, seed);
    budget.with_limit(budget.nodes_left() / 3, |budget| to_win.grow(budget));
    let wins = to_win.best().is_some_and(|best| best.success_rate() >= 0.5);
    let mut to_draw = Tree::new(board, 0, allowed, seed);
    let tree = if wins || to_draw.best().is_none() { &mut to_win } else { &mut to_draw };
    tree.grow(budget);
    tree.best().map(|best| (best.step.cell.index() / 8) as u8)
}

/// A move in the tree, and the position after it.
#[derive(Default)]
struct Node<S: Size> {
    step: Candidate<S>,
    /// The target of the mover in the position after the move.
    target: i32,
    prior: f32,
    visits: f32,
    /// In how many visits the side that made the move reached its target.
    successes: f32,
    /// `None` until the node is expanded. Empty if the position is decided without a search.
    children: Option<Range<usize>>,
}

impl<S: Size> Node<S> {
    /// One success and one failure are assumed in advance, so a node without visits has a rate of one half.
    fn success_rate(&self) -> f32 {
        (self.successes + 1.0) / (self.visits + 2.0)
    }
}

struct Tree<S: Size> {
    /// The root is the first.
    nodes: Vec<Node<S>>,
    rng: ChaCha8Rng,
    /// The positions examined since the budget was last charged.
    unpaid: u64,
}

impl<S: Size> Tree<S> {
    fn new(board: &Board<S>, target: i32, allowed: S::Bits, seed: u64) -> Self {
        let root = Node { step: Candidate { next: *board, ..Candidate::default() }, target, ..Node::default() };
        let mut tree = Self { nodes: vec![root], rng: ChaCha8Rng::seed_from_u64(seed), unpaid: 0 };
        tree.expand(0, allowed);
        tree
    }

    /// The root move with the most visits. Among equals, the one that the network ranks first.
    fn best(&self) -> Option<&Node<S>> {
        self.nodes[self.nodes[0].children.clone()?].iter().rev().max_by(|a, b| a.visits.total_cmp(&b.visits))
    }

    fn grow(&mut self, budget: &mut Budget) {
        while self.best().is_some() && budget.spend(std::mem::take(&mut self.unpaid)).is_ok() {
            for _ in 0..BATCH {
                self.visit(0);
            }
        }
    }

    /// Follows the tree to a leaf and plays a rollout. Returns whether the mover at this node reached the target.
    fn visit(&mut self, index: usize) -> bool {
        if self.nodes[index].children.is_none() && self.nodes[index].visits > 0.0 {
            self.expand(index, S::BOARD);
        }
        self.unpaid += 1;
        let reached = match self.select(index) {
            Some(child) => self.visit(child) == self.nodes[child].step.keeps_turn(),
            None => self.rollout(self.nodes[index].step.next, self.nodes[index].target),
        };
        let node = &mut self.nodes[index];
        node.visits += 1.0;
        node.successes += f32::from(reached == node.step.keeps_turn());
        reached
    }

    fn expand(&mut self, index: usize, allowed: S::Bits) {
        let (target, first) = (self.nodes[index].target, self.nodes.len());
        let mut candidates = Candidates::default();
        let ranking = cpu::ranked_moves(&self.nodes[index].step.next, target, &mut candidates);
        let steps = ranking.into_iter().flatten().map(|index| candidates.as_slice()[index]);
        for (rank, step) in (1_u8..).zip(steps.filter(|step| (step.cell & allowed).any())) {
            let prior = 0.4 / f32::from(rank);
            self.nodes.push(Node { step, target: step.target(target), prior, ..Node::default() });
        }
        self.nodes[index].children = Some(first..self.nodes.len());
    }

    fn select(&self, index: usize) -> Option<usize> {
        let exploration = EXPLORATION * (self.nodes[index].visits + 1.0).sqrt();
        let priority = |child: &Node<S>| child.success_rate() + exploration * child.prior / (child.visits + 1.0);
        let children = self.nodes[index].children.clone()?.map(|child| (priority(&self.nodes[child]), child));
        children.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, child)| child)
    }

    /// Plays until the target is decided. Returns whether the mover on `board` reached it.
    fn rollout(&mut self, board: Board<S>, target: i32) -> bool {
        self.unpaid += 1;
        let mut candidates = Candidates::default();
        let Some(ranking) = cpu::ranked_moves(&board, target, &mut candidates) else { return true };
        let choices = 1 + usize::from(self.rng.random_ratio(1, ROLLOUT_VARIETY));
        let Some(index) = ranking.take(choices).last() else { return false };
        let step = candidates.as_slice()[index];
        self.rollout(step.next, step.target(target)) == step.keeps_turn()
    }
}
