//! Trains the value network by temporal-difference learning (Watkins's Q(λ)) on games against itself.
//!
//! For each move, the network learns the chance that the move reaches the target score.

use std::path::PathBuf;

use inarow::engine::connect4::Score;
use inarow::engine::connect4::training::{Detail, Query, Size, View, chance, random_quiet_position};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::network::{Network, Output};

/// How much of a move's target comes from the rest of the game, and not from the estimate of the next position.
const LAMBDA: f32 = 0.7;
/// A game starts with up to this many random moves.
const LONGEST_OPENING: u8 = 10;
/// Moves are drawn from a softmax at this temperature, except for a share that are random.
const TEMPERATURE: f32 = 0.5;
const RANDOM_MOVE_SHARE: f64 = 0.04;

#[derive(clap::Args)]
pub struct Plan {
    /// How many games to play
    #[arg(long)]
    games: u32,
    /// Continue from the weights in this file instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// The learning rate at the start; it falls linearly to zero
    #[arg(long, default_value_t = 0.01)]
    rate: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// One move of a game.
struct Step<const N: usize> {
    view: View,
    outputs: Vec<Output<N>>,
    played: usize,
    /// The move with the highest logit.
    best: usize,
    keeps_turn: bool,
}

/// The weights as the solver reads them.
pub fn weights<S: Size, const N: usize>(plan: &Plan) -> anyhow::Result<Vec<u8>> {
    let mut rng = StdRng::seed_from_u64(plan.seed);
    let mut network = Network::<N>::new::<S>(Detail::Full, plan.from.as_deref(), &mut rng)?;
    for game in 0..plan.games {
        let rate = plan.rate * (1.0 - game as f32 / plan.games as f32);
        let opening = random_quiet_position::<S>(rng.random_range(0..=LONGEST_OPENING), &mut rng);
        // The target is a draw or a win.
        let Some(start) = Query::<S>::new(&opening, Score::new(rng.random_range(0..=1))) else { continue };
        let (steps, reached) = play(&network, start, &mut rng);
        // The chance that the mover after each step reaches the target, from the last step to the first.
        let mut after = f32::from(reached);
        for step in steps.iter().rev() {
            let value = if step.keeps_turn { after } else { 1.0 - after };
            let [played, best] = [step.played, step.best].map(|index| chance(step.outputs[index].logit));
            network.learn(&step.view, &step.outputs, [(step.played, rate * (value - played))]);
            // What follows an exploring move says nothing about the best move.
            after = if step.played == step.best { best + LAMBDA * (value - best) } else { best };
        }
    }
    Ok(network.to_bytes())
}

/// Plays until the target is decided without a search. Also returns whether the last mover reaches it.
fn play<S: Size, const N: usize>(network: &Network<N>, mut query: Query<S>, rng: &mut StdRng) -> (Vec<Step<N>>, bool) {
    let mut steps = Vec::new();
    loop {
        let mut view = View::default();
        let outputs = network.forward(&query, &mut view);
        let Some(best) = highest(outputs.iter().map(|output| output.logit)) else {
            return (steps, query.is_reached_without_search());
        };
        // Gumbel noise picks each move with its softmax probability.
        let noisy = outputs.iter().map(|output| output.logit - TEMPERATURE * (-rng.random::<f32>().ln()).ln());
        let explored = highest(noisy).unwrap_or(best);
        let played = if rng.random_bool(RANDOM_MOVE_SHARE) { rng.random_range(0..outputs.len()) } else { explored };
        let choice = query.choice(played);
        steps.push(Step { view, outputs, played, best, keeps_turn: choice.wanted });
        query = choice.next;
    }
}

fn highest(values: impl Iterator<Item = f32>) -> Option<usize> {
    values.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
