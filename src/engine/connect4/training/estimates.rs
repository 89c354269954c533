//! What the value network learns from: the chances that a small Monte Carlo search gives to its moves.

use super::{Detail, Query, View};
use crate::engine::connect4::candidates::Candidate;
use crate::engine::connect4::monte_carlo::graph::{Graph, NodeId, ROOT};
use crate::engine::connect4::size::Size;
use crate::engine::connect4::value::ValueNetwork;

/// With fewer visits, a move's chance is hardly more than the network's own guess.
const LEAST_VISITS: f32 = 2.0;

/// A finished search.
pub struct Searched<S: Size> {
    /// For each move at the root: the query after it, and its chance to reach the target.
    pub moves: Vec<(Query<S>, f32)>,
    /// The well-visited moves at any depth, once for each path that leads to them. Those of the root are last.
    pub estimates: Vec<Estimates<S>>,
}

/// Some moves of one query, and their chances to reach the target.
pub struct Estimates<S: Size> {
    query: Query<S>,
    moves: Vec<Candidate<S>>,
    pub chances: Vec<f32>,
}

impl<S: Size> Searched<S> {
    /// `weights` are the bytes of a value network. The search is meant to be small, with few transpositions.
    pub fn new(query: Query<S>, weights: &[u8], visits: usize) -> Self {
        let network = ValueNetwork::new::<S>(weights, Detail::Full);
        let mut graph = Graph::new(Some(network), &query.board, query.target, S::BOARD, visits + 1);
        graph.search(visits);
        let moves = query
            .candidates()
            .as_slice()
            .iter()
            .zip(graph.edges(ROOT))
            .map(|(candidate, edge)| (query.after(candidate).next, edge.value))
            .collect();
        let mut searched = Self { moves, estimates: Vec::new() };
        searched.collect(&graph, ROOT, query);
        searched
    }

    fn collect(&mut self, graph: &Graph<S>, node: NodeId, query: Query<S>) {
        let mut estimates = Estimates { query, moves: Vec::new(), chances: Vec::new() };
        for (candidate, edge) in query.candidates().as_slice().iter().zip(graph.edges(node)) {
            if edge.visits >= LEAST_VISITS {
                estimates.moves.push(*candidate);
                estimates.chances.push(edge.value);
                self.collect(graph, edge.child, query.after(candidate).next);
            }
        }
        if !estimates.moves.is_empty() {
            self.estimates.push(estimates);
        }
    }
}

impl<S: Size> Estimates<S> {
    /// Fills the views with the inputs for the board and for its mirror image. The outputs for both add up to a logit.
    pub fn describe(&self, [plain, mirrored]: &mut [View; 2]) {
        plain.fill(self.query, self.moves.iter().copied(), Detail::Full);
        mirrored.fill(self.query.mirrored(), self.moves.iter().map(Candidate::mirrored), Detail::Full);
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::super::{MoveView, Size8x7, Size9x7, VALUE, inputs, random_quiet_position};
    use super::*;
    use crate::engine::connect4::{Score, value};

    /// The output for a move, straight from the weight file.
    fn output<S: Size>(view: &View, choice: &MoveView) -> i32 {
        let weights = S::TUNING.value_network.unwrap().0.as_chunks().0;
        let weight = |row: usize, unit: usize| i32::from(i16::from_le_bytes(weights[row * VALUE + unit]));
        let features = [&view.features[view.position.clone()], &view.features[choice.features.clone()]].concat();
        let hidden = |unit| features.iter().map(|&feature| weight(feature.into(), unit)).sum::<i32>().max(0);
        (0..VALUE).map(|unit| hidden(unit) * weight(inputs::<S>(Detail::Full) + choice.output, unit)).sum()
    }

    fn check<S: Size>() {
        let (mut rng, mut views) = (StdRng::seed_from_u64(1), Default::default());
        for ply in 0..30 {
            let query = Query::<S>::new(&random_quiet_position::<S>(ply, &mut rng), Score::DRAW).unwrap();
            let moves = query.candidates().as_slice().to_vec();
            let logits = value::logits(value::network::<S>(), &query.board, query.target, &moves);
            Estimates { query, moves, chances: Vec::new() }.describe(&mut views);
            let [plain, mirrored] = &views;
            for ((left, right), &logit) in plain.moves.iter().zip(&mirrored.moves).zip(logits.as_ref()) {
                assert_eq!(left.column + right.column + 1, S::WIDTH as usize);
                assert_eq!(output::<S>(plain, left) + output::<S>(mirrored, right), logit, "ply {ply}");
            }
        }
    }

    #[test]
    fn the_trainer_gets_the_inputs_that_the_search_uses() {
        check::<Size8x7>();
        check::<Size9x7>();
    }
}
