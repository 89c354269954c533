//! The Monte Carlo search, which ranks the moves of positions that are too early to solve.

pub mod graph;

use self::graph::{Graph, ROOT};
use super::board::Board;
use super::size::Size;
use super::value;
use crate::engine::Budget;

/// With a lower chance of a win, the search plays for a draw.
const LEAST_CHANCE_TO_WIN: f32 = 0.5;
/// How many visits are taken from the budget at a time.
const BATCH: usize = 16;
/// A graph stops growing at this size. With its edges it then takes at most 12 MiB.
const MAX_NODES: usize = 56_000;

/// The columns in `allowed` that are most likely to win, the best first. If a win is unlikely, those most likely
/// not to lose. Moves that need no search are left out. The board must be quiet.
pub fn best_columns<S: Size>(board: &Board<S>, allowed: S::Bits, seed: u64, budget: &mut Budget) -> Vec<u8> {
    let graph_for = |target| Graph::new(value::network::<S>(), board, target, allowed, MAX_NODES).with_noise(seed);
    let mut graph = graph_for(1);
    budget.with_limit(budget.nodes_left() / 3, |budget| grow(&mut graph, budget));
    if graph.ranked().first().is_none_or(|best| best.value < LEAST_CHANCE_TO_WIN) {
        let to_draw = graph_for(0);
        if !to_draw.edges(ROOT).is_empty() {
            graph = to_draw;
        }
    }
    grow(&mut graph, budget);
    graph.ranked().iter().map(|edge| edge.column).collect()
}

/// A visit takes about as long as this many nodes of the solver. Most of that time goes to the network.
const fn nodes_per_visit<S: Size>() -> u64 {
    if S::TUNING.value_network.is_some() { 24 } else { 4 }
}

fn grow<S: Size>(graph: &mut Graph<S>, budget: &mut Budget) {
    while graph.edges(ROOT).len() > 1
        && graph.node_count() + BATCH <= MAX_NODES
        && budget.spend(BATCH as u64 * nodes_per_visit::<S>()).is_ok()
    {
        graph.search(BATCH);
    }
}
