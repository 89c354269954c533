//! Monte Carlo graph search (PUCT), which estimates how likely each move is to reach a target score.
//!
//! The value network judges each new position and supplies the priors, so there are no rollouts.

use std::collections::HashMap;
use std::ops::Range;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::engine::connect4::bits::Bits;
use crate::engine::connect4::board::{AfterForced, Board};
use crate::engine::connect4::candidates::Candidates;
use crate::engine::connect4::cpu;
use crate::engine::connect4::size::Size;
use crate::engine::connect4::value::{self, ValueNetwork};

/// How strongly moves with few visits are preferred (the constant of the PUCT formula).
const EXPLORATION: f32 = 1.2;
/// The priors are the softmax of the logits at this temperature.
const PRIOR_TEMPERATURE: f32 = 2.5;
/// How much of a position's value is the chance that any move reaches the target. The rest is the mean of the moves.
const ANY_MOVE_SHARE: f32 = 0.3;
/// What a prior of 1 is in fixed point.
const PRIOR_ONE: f32 = u16::MAX as f32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NodeId(u32);

pub const ROOT: NodeId = NodeId(0);

/// A position. Its value is the chance that the mover reaches the target.
struct Node {
    /// Empty if the position is decided without a search.
    edges: Range<u32>,
    value: f32,
}

/// A move. Its value is the chance that it reaches the target, as of its last visit.
pub struct Edge {
    /// The node after the move and the forced moves that follow. It is the root until the first visit.
    pub child: NodeId,
    pub visits: f32,
    pub value: f32,
    prior: u16,
    pub column: u8,
    keeps_turn: bool,
}

pub struct Graph<'a, S: Size> {
    network: Option<ValueNetwork<'a>>,
    root: Board<S>,
    target: i32,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The node of each position, so that transpositions share one.
    known: HashMap<S::Bits, NodeId>,
}

impl<'a, S: Size> Graph<'a, S> {
    /// A graph whose root has only the moves in `allowed`, with room for the edges of `capacity` nodes.
    pub fn new(
        network: Option<ValueNetwork<'a>>,
        root: &Board<S>,
        target: i32,
        allowed: S::Bits,
        capacity: usize,
    ) -> Self {
        // Growing would copy the edges, and need room for them twice. Unused capacity takes no real memory.
        let edges = Vec::with_capacity(capacity * S::WIDTH as usize);
        let mut graph = Self { network, root: *root, target, nodes: Vec::new(), edges, known: HashMap::new() };
        graph.add_node(root, target, allowed);
        graph
    }

    /// Noise in the first priors varies the play among moves of about the same value.
    pub fn with_noise(mut self, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        self.edges.iter_mut().for_each(|edge| edge.prior = rng.random_range(edge.prior / 2..=edge.prior));
        self
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The moves of a node, in the order of its candidates.
    pub fn edges(&self, node: NodeId) -> &[Edge] {
        &self.edges[self.edge_range(node)]
    }

    fn edge_range(&self, node: NodeId) -> Range<usize> {
        let edges = &self.nodes[node.0 as usize].edges;
        edges.start as usize..edges.end as usize
    }

    /// The root moves, those with the most visits first. Among equals, those with the highest value.
    pub fn ranked(&self) -> Vec<&Edge> {
        let mut edges: Vec<&Edge> = self.edges(ROOT).iter().collect();
        edges.sort_by(|a, b| b.visits.total_cmp(&a.visits).then(b.value.total_cmp(&a.value)));
        edges
    }

    /// Each visit adds at most one node.
    pub fn search(&mut self, visits: usize) {
        for _ in 0..visits {
            self.visit(ROOT, self.root, self.target);
        }
    }

    /// Follows the most promising moves to a new position, and updates the values on the way back.
    fn visit(&mut self, node: NodeId, board: Board<S>, target: i32) {
        let edges = self.edge_range(node);
        let Some(index) = select(&self.edges[edges.clone()]).map(|index| edges.start + index) else { return };
        let Edge { mut child, column, keeps_turn, .. } = self.edges[index];
        let cell = board.playable() & (S::Bits::truncate(0xff) << (8 * u32::from(column)));
        let AfterForced::Quiet(next) = board.play(cell).play_forced_moves() else {
            unreachable!("a candidate leads to a quiet position")
        };
        let target = if keeps_turn { target } else { 1 - target };
        let new = NodeId(self.nodes.len() as u32);
        if child == ROOT {
            child = *self.known.entry(next.unmirrored_key()).or_insert(new);
        }
        if child == new {
            self.add_node(&next, target, S::BOARD);
        } else {
            self.visit(child, next, target);
        }
        let (edge, value) = (&mut self.edges[index], self.nodes[child.0 as usize].value);
        edge.child = child;
        edge.visits += 1.0;
        edge.value = if keeps_turn { value } else { 1.0 - value };
        self.nodes[node.0 as usize].value = position_value(&self.edges[edges]);
    }

    fn add_node(&mut self, board: &Board<S>, target: i32, allowed: S::Bits) {
        let (mut candidates, first) = (Candidates::default(), self.edges.len());
        let is_reached = candidates.generate(board, target) >= target;
        if !is_reached {
            let logits = cpu::value_logits(self.network, board, target, candidates.as_slice());
            let logits = logits.as_ref().iter().map(|&logit| value::to_float(logit));
            let moves = candidates.as_slice().iter().zip(logits).filter(|(step, _)| (step.cell & allowed).any());
            let weight = |logit: f32| (logit / PRIOR_TEMPERATURE).exp();
            let total: f32 = moves.clone().map(|(_, logit)| weight(logit)).sum();
            self.edges.extend(moves.map(|(step, logit)| Edge {
                child: ROOT,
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

/// Between the mean of the values, weighted by visits, and the chance that any move reaches the target.
///
/// Perfect play finds a move that works even if it is not the likeliest, so several fair moves are worth more than one.
fn position_value(edges: &[Edge]) -> f32 {
    let mean = edges.iter().map(|edge| edge.visits * edge.value).sum::<f32>() / visits(edges);
    let best = edges.iter().map(|edge| edge.value).fold(0.0, f32::max);
    // Moves tend to fail together, so their chances are squared. The division restores the full chance of the best one.
    let all_fail = edges.iter().map(|edge| 1.0 - edge.value.powi(2)).product::<f32>() / (1.0 + best);
    mean + ANY_MOVE_SHARE * (1.0 - all_fail - mean)
}

fn visits(edges: &[Edge]) -> f32 {
    edges.iter().map(|edge| edge.visits).sum()
}
