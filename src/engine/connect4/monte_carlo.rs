//! Monte Carlo graph search (PUCT), for positions that are too early to solve.
//!
//! It estimates how likely each move is to reach a target score. The value network judges each new
//! position and supplies the priors, so there are no rollouts.

use std::collections::HashMap;
use std::ops::Range;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::bits::Bits;
use super::board::{AfterForced, Board};
use super::candidates::Candidates;
use super::size::Size;
use super::{cpu, value};
use crate::engine::Budget;

/// How strongly moves with few visits are preferred (the constant of the PUCT formula).
const EXPLORATION: f32 = 3.0;
/// The priors are the softmax of the logits at this temperature.
const PRIOR_TEMPERATURE: f32 = 2.5;
/// What a prior of 1 is in fixed point.
const PRIOR_ONE: f32 = u16::MAX as f32;
/// A graph stops growing at this size. With its edges it then takes at most 16 MiB.
const MAX_NODES: usize = 80_000;
/// With a lower chance of a win, the search plays for a draw.
const LEAST_CHANCE_TO_WIN: f32 = 0.5;
/// A visit takes about as long as this many nodes of the solver.
const NODES_PER_VISIT: u64 = 14;
/// How many visits are taken from the budget at a time.
const BATCH: usize = 16;

/// The columns in `allowed` that are most likely to win, the best first. If a win is unlikely, those most likely
/// not to lose. Moves that need no search are left out. The board must be quiet.
pub fn best_columns<S: Size>(board: &Board<S>, allowed: S::Bits, seed: u64, budget: &mut Budget) -> Vec<u8> {
    let mut graph = Graph::new(board, 1, allowed, seed);
    budget.with_limit(budget.nodes_left() / 3, |budget| graph.grow(budget));
    if graph.ranked().first().is_none_or(|best| best.value < LEAST_CHANCE_TO_WIN) {
        let to_draw = Graph::new(board, 0, allowed, seed);
        if !to_draw.edges.is_empty() {
            graph = to_draw;
        }
    }
    graph.grow(budget);
    graph.ranked().iter().map(|edge| edge.column).collect()
}

/// A position. Its value is the chance that the mover reaches the target.
struct Node {
    /// Empty if the position is decided without a search.
    edges: Range<u32>,
    value: f32,
}

/// A move. Its value is the chance that it reaches the target, as of its last visit.
struct Edge {
    /// The node after the move and the forced moves that follow. It is the root until the first visit.
    child: u32,
    visits: f32,
    value: f32,
    prior: u16,
    column: u8,
    keeps_turn: bool,
}

struct Graph<S: Size> {
    root: Board<S>,
    target: i32,
    /// The root is the first.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The node of each position, so that transpositions share one.
    known: HashMap<S::Bits, u32>,
}

impl<S: Size> Graph<S> {
    fn new(root: &Board<S>, target: i32, allowed: S::Bits, seed: u64) -> Self {
        // Growing would copy the edges, and need room for them twice. Unused capacity takes no real memory.
        let edges = Vec::with_capacity(MAX_NODES * S::WIDTH as usize);
        let mut graph = Self { root: *root, target, nodes: Vec::new(), edges, known: HashMap::new() };
        graph.add_node(root, target, allowed);
        // Noise in the first priors varies the play among moves of about the same value.
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        graph.edges.iter_mut().for_each(|edge| edge.prior = rng.random_range(edge.prior / 2..=edge.prior));
        graph
    }

    fn edges_of(&self, node: u32) -> Range<usize> {
        let edges = &self.nodes[node as usize].edges;
        edges.start as usize..edges.end as usize
    }

    /// The root moves, those with the most visits first. Among equals, those with the highest value.
    fn ranked(&self) -> Vec<&Edge> {
        let mut edges: Vec<&Edge> = self.edges[self.edges_of(0)].iter().collect();
        edges.sort_by(|a, b| b.visits.total_cmp(&a.visits).then(b.value.total_cmp(&a.value)));
        edges
    }

    fn grow(&mut self, budget: &mut Budget) {
        while self.edges_of(0).len() > 1
            && self.nodes.len() + BATCH <= MAX_NODES
            && budget.spend(BATCH as u64 * NODES_PER_VISIT).is_ok()
        {
            for _ in 0..BATCH {
                self.visit(0, self.root, self.target);
            }
        }
    }

    /// Follows the most promising moves to a new position, and updates the values on the way back.
    fn visit(&mut self, node: u32, board: Board<S>, target: i32) {
        let edges = self.edges_of(node);
        let Some(index) = select(&self.edges[edges.clone()]).map(|index| edges.start + index) else { return };
        let Edge { mut child, column, keeps_turn, .. } = self.edges[index];
        let cell = board.playable() & (S::Bits::truncate(0xff) << (8 * u32::from(column)));
        let AfterForced::Quiet(next) = board.play(cell).play_forced_moves() else {
            unreachable!("a candidate leads to a quiet position")
        };
        let target = if keeps_turn { target } else { 1 - target };
        let new = self.nodes.len() as u32;
        if child == 0 {
            child = *self.known.entry(next.unmirrored_key()).or_insert(new);
        }
        if child == new {
            self.add_node(&next, target, S::BOARD);
        } else {
            self.visit(child, next, target);
        }
        let (edge, value) = (&mut self.edges[index], self.nodes[child as usize].value);
        edge.child = child;
        edge.visits += 1.0;
        edge.value = if keeps_turn { value } else { 1.0 - value };
        self.nodes[node as usize].value = position_value(&self.edges[edges]);
    }

    fn add_node(&mut self, board: &Board<S>, target: i32, allowed: S::Bits) {
        let (mut candidates, first) = (Candidates::default(), self.edges.len());
        let is_reached = candidates.generate(board, target) >= target;
        if !is_reached {
            let logits = cpu::value_logits(board, target, candidates.as_slice());
            let logits = logits.as_ref().iter().map(|&logit| value::to_float(logit));
            let moves = candidates.as_slice().iter().zip(logits).filter(|(step, _)| (step.cell & allowed).any());
            let weight = |logit: f32| (logit / PRIOR_TEMPERATURE).exp();
            let total: f32 = moves.clone().map(|(_, logit)| weight(logit)).sum();
            self.edges.extend(moves.map(|(step, logit)| Edge {
                child: 0,
                visits: 0.0,
                value: value::chance(logit),
                prior: (PRIOR_ONE * weight(logit) / total).ceil() as u16,
                column: (step.cell.index() / 8) as u8,
                keeps_turn: step.keeps_turn(),
            }));
        }
        let value = self.edges[first..].iter().map(|edge| edge.value).fold(f32::from(is_reached), f32::max);
        self.nodes.push(Node { edges: first as u32..self.edges.len() as u32, value });
    }
}

fn select(edges: &[Edge]) -> Option<usize> {
    let exploration = EXPLORATION * visits(edges).sqrt() / PRIOR_ONE;
    let priorities = edges.iter().map(|edge| edge.value + exploration * f32::from(edge.prior) / (edge.visits + 1.0));
    priorities.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// Halfway between the mean of the values, weighted by visits, and the chance that any move reaches the target.
///
/// Perfect play finds a move that works even if it is not the likeliest, so several fair moves are worth more than one.
fn position_value(edges: &[Edge]) -> f32 {
    let mean = edges.iter().map(|edge| edge.visits * edge.value).sum::<f32>() / visits(edges);
    let best = edges.iter().map(|edge| edge.value).fold(0.0, f32::max);
    // Moves tend to fail together, so their chances are squared. The division restores the full chance of the best one.
    let all_fail = edges.iter().map(|edge| 1.0 - edge.value.powi(2)).product::<f32>() / (1.0 + best);
    mean.midpoint(1.0 - all_fail)
}

fn visits(edges: &[Edge]) -> f32 {
    edges.iter().map(|edge| edge.visits).sum()
}
