//! Fits a network by stochastic gradient descent, so that it ranks moves with small proofs first.

use std::path::PathBuf;

use inarow::engine::connect4::training::{Detail, Size, View};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::network::{Network, Output};
use crate::sample::Sample;

const WEIGHT_DECAY: f32 = 0.1;
const DECAY_EVERY: usize = 4096;
/// How strongly the ideal choice favours the cheapest move over those close to it.
const SHARPNESS: f32 = 3.0;
/// The loss starts as cross-entropy with the ideal choice, which is easy to descend, and then
/// becomes this much the expected regret, which is what matters.
const REGRET_SHARE: f32 = 0.8;

#[derive(clap::Args)]
pub struct Schedule {
    /// How many times to go through the samples
    #[arg(long, default_value_t = 20)]
    epochs: usize,
    /// Continue from the weights in this file instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// The learning rate at the start; it falls linearly to zero
    #[arg(long, default_value_t = 0.01)]
    rate: f32,
    /// Samples with a smaller proof are used in only some epochs. They are many, and each matters little
    #[arg(long, default_value_t = 1000.0)]
    full_weight_nodes: f32,
}

/// The weights as the solver reads them.
pub fn weights<S: Size, const N: usize>(
    detail: Detail,
    samples: &[Sample<S>],
    schedule: &Schedule,
) -> anyhow::Result<Vec<u8>> {
    let mut rng = StdRng::seed_from_u64(0);
    let mut network = Network::<N>::new::<S>(detail, schedule.from.as_deref(), &mut rng)?;
    let mut view = View::default();

    // Neighbouring samples come from the same search, so whole runs of them are held out.
    let (mut held_out, mut training) = (Vec::new(), Vec::new());
    for (index, run) in samples.chunks(1000).enumerate() {
        if index % 50 == 49 { &mut held_out } else { &mut training }.extend_from_slice(run);
    }
    let mut updates = 0_usize;
    for epoch in 0..schedule.epochs {
        training.shuffle(&mut rng);
        for (step, &sample) in (epoch * training.len()..).zip(&training) {
            if rng.random::<f32>() > (sample.best().nodes() / schedule.full_weight_nodes).powf(0.7) {
                continue;
            }
            let progress = step as f32 / (schedule.epochs * training.len()) as f32;
            let rate = schedule.rate * (1.0 - progress);
            let sample = if rng.random() { sample.mirrored() } else { sample };
            sample.query.describe(detail, &mut view);
            let outputs = network.forward(&view);
            let regrets = regrets(&sample, &view);
            let gradient = gradient(&outputs, &regrets, REGRET_SHARE * (2.0 * progress).min(1.0));
            network.learn(&view, &outputs, gradient.map(|slope| rate * slope));
            updates += 1;
            if updates.is_multiple_of(DECAY_EVERY) {
                network.decay(WEIGHT_DECAY * rate);
            }
        }
        let first_choices = held_out.iter().filter_map(|sample| {
            sample.query.describe(detail, &mut view);
            let outputs = network.forward(&view);
            outputs
                .iter()
                .zip(regrets(sample, &view))
                .max_by(|a, b| a.0.logit.total_cmp(&b.0.logit))
                .map(|first| first.1)
        });
        let regret = first_choices.sum::<f32>() / held_out.len() as f32;
        eprintln!("epoch {}: mean regret {regret:.4} on {} held-out samples", epoch + 1, held_out.len());
    }
    Ok(network.to_bytes())
}

/// The regret of each move in `view`.
fn regrets<S: Size>(sample: &Sample<S>, view: &View) -> Vec<f32> {
    let best = sample.best();
    view.moves.iter().map(|choice| sample.costs[choice.column].regret(best)).collect()
}

/// How much a higher logit for each move would lower the loss.
fn gradient<const N: usize>(outputs: &[Output<N>], regrets: &[f32], regret_share: f32) -> impl Iterator<Item = f32> {
    let chances = softmax(outputs.iter().map(|output| output.logit));
    let ideal = softmax(regrets.iter().map(|regret| -SHARPNESS * regret));
    let expected: f32 = regrets.iter().zip(&chances).map(|(regret, chance)| regret * chance).sum();
    (0..outputs.len()).map(move |index| {
        let by_entropy = ideal[index] - chances[index];
        let by_regret = 2.0 * chances[index] * (expected - regrets[index]);
        by_entropy + regret_share * (by_regret - by_entropy)
    })
}

fn softmax(values: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let top = values.clone().fold(f32::MIN, f32::max);
    // The floor keeps the arithmetic clear of subnormal numbers, which are slow.
    let powers = values.map(|value| (value - top).max(-20.0).exp());
    let total: f32 = powers.clone().sum();
    powers.map(|power| power / total).collect()
}
