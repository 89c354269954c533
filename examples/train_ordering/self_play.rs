//! Trains the value network on games against itself.
//!
//! Each move comes from a small Monte Carlo search. The network learns the chances that this search gives to its moves,
//! at every depth. The method is known as *tree bootstrapping*.

use std::path::PathBuf;

use inarow::engine::connect4::Score;
use inarow::engine::connect4::training::{
    Detail, Estimates, Query, Searched, Size, VALUE, View, chance, random_quiet_position,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::network::Network;

const VISITS: usize = 20;
/// A game starts with up to this many random moves.
const LONGEST_OPENING: u8 = 10;
/// Moves are drawn from a softmax of their logits at this temperature, except for a share that are random.
const TEMPERATURE: f32 = 0.3;
const RANDOM_MOVE_SHARE: f64 = 0.04;
/// The odds of a move are limited, because those of a sure result are zero or infinite.
const HIGHEST_ODDS: f32 = 500.0;
/// A game is clear when a side has this chance. There is little to learn then, so some clear games end at each move.
const CLEAR_CHANCE: f32 = 0.95;
const ENDED_SHARE: f64 = 0.2;
/// The searches get the newest weights after this many games.
const GAMES_PER_ROUND: u32 = 128;

#[derive(clap::Args)]
pub struct Plan {
    /// How many games to play
    #[arg(long)]
    games: u32,
    /// Continue from the weights in this file instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// The learning rate at the start; it falls linearly to zero
    #[arg(long, default_value_t = 0.008)]
    rate: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The weights as the solver reads them.
pub fn weights<S: Size>(plan: &Plan) -> anyhow::Result<Vec<u8>> {
    let mut rng = StdRng::seed_from_u64(plan.seed);
    let mut network = Network::new::<S>(Detail::Full, plan.from.as_deref(), &mut rng)?;
    let (mut weights, mut views) = (Vec::new(), Default::default());
    for game in 0..plan.games {
        if game.is_multiple_of(GAMES_PER_ROUND) {
            weights = network.to_bytes();
        }
        let rate = plan.rate * (1.0 - game as f32 / plan.games as f32);
        let opening = random_quiet_position::<S>(rng.random_range(0..=LONGEST_OPENING), &mut rng);
        // The target is a draw or a win.
        let mut next = Query::<S>::new(&opening, Score::new(rng.random_range(0..=1)));
        while let Some(query) = next {
            let searched = Searched::new(query, &weights, VISITS);
            for estimates in &searched.estimates {
                learn(&mut network, estimates, rate, &mut views);
            }
            next = play(&searched.moves, &mut rng);
        }
    }
    Ok(network.to_bytes())
}

fn learn<S: Size>(network: &mut Network<VALUE>, estimates: &Estimates<S>, rate: f32, views: &mut [View; 2]) {
    estimates.describe(views);
    let outputs = views.each_ref().map(|view| network.forward(view));
    let logit = |index: usize| outputs.iter().map(|outputs| outputs[index].logit).sum();
    let pushes = estimates.chances.iter().enumerate().map(|(index, wanted)| rate * (wanted - chance(logit(index))));
    for (view, outputs) in views.iter().zip(&outputs) {
        network.learn(view, outputs, pushes.clone());
    }
}

/// The query after the next move, or `None` if the game ends.
fn play<S: Size>(moves: &[(Query<S>, f32)], rng: &mut StdRng) -> Option<Query<S>> {
    let best = moves.iter().map(|&(_, chance)| chance).reduce(f32::max)?;
    if best.max(1.0 - best) > CLEAR_CHANCE && rng.random_bool(ENDED_SHARE) {
        return None;
    }
    let is_random = rng.random_bool(RANDOM_MOVE_SHARE);
    let weight = |&(_, chance): &(_, f32)| {
        let odds = (chance / (1.0 - chance)).clamp(1.0 / HIGHEST_ODDS, HIGHEST_ODDS);
        if is_random { 1.0 } else { odds.powf(1.0 / TEMPERATURE) }
    };
    moves.choose_weighted(rng, weight).ok().map(|&(next, _)| next)
}
