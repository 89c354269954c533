//! Fits a network by stochastic gradient descent, so that it ranks moves with small proofs first.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use inarow::engine::connect4::training::{Detail, Size, View, inputs, outputs};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::sample::Sample;

const OUTPUT_RATE_SHARE: f32 = 0.3;
const WEIGHT_DECAY: f32 = 0.1;
const DECAY_EVERY: usize = 4096;
/// How strongly the ideal choice favours the cheapest move over those close to it.
const SHARPNESS: f32 = 3.0;
/// The loss starts as cross-entropy with the ideal choice, which is easy to descend, and then
/// becomes this much the expected regret, which is what matters.
const REGRET_SHARE: f32 = 0.8;
/// What a weight of 1 is in fixed point.
const SCALE: f32 = 256.0;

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
    let mut network = Network::<N>::new::<S>(detail, &mut rng);
    if let Some(file) = &schedule.from {
        network.load(file).with_context(|| format!("cannot read {}", file.display()))?;
    }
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
            let moves = network.forward(&sample, &mut view);
            network.learn(&view, &moves, rate, REGRET_SHARE * (2.0 * progress).min(1.0));
            updates += 1;
            if updates.is_multiple_of(DECAY_EVERY) {
                network.inputs.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 1.0 - WEIGHT_DECAY * rate);
            }
        }
        let first_choices = held_out.iter().filter_map(|sample| {
            network.forward(sample, &mut view).into_iter().max_by(|a, b| a.priority.total_cmp(&b.priority))
        });
        let regret = first_choices.map(|choice| choice.regret).sum::<f32>() / held_out.len() as f32;
        eprintln!("epoch {}: mean regret {regret:.4} on {} held-out samples", epoch + 1, held_out.len());
    }
    let weights = network.inputs.iter().chain(&network.outputs).flatten();
    Ok(weights.flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect())
}

/// The solver's network in floating point.
struct Network<const N: usize> {
    inputs: Vec<[f32; N]>,
    outputs: Vec<[f32; N]>,
    detail: Detail,
}

struct Output<const N: usize> {
    hidden: [f32; N],
    priority: f32,
    regret: f32,
}

impl<const N: usize> Network<N> {
    fn new<S: Size>(detail: Detail, rng: &mut StdRng) -> Self {
        // All outputs start alike, so that what a unit learns for one cell holds for the others.
        let output = std::array::from_fn(|unit| [2.0, -2.0][unit % 2] / (N as f32).sqrt());
        let inputs = (0..inputs::<S>(detail)).map(|_| std::array::from_fn(|_| rng.random_range(-0.03..0.03))).collect();
        Self { inputs, outputs: vec![output; outputs::<S>()], detail }
    }

    fn load(&mut self, file: &Path) -> anyhow::Result<()> {
        let bytes = std::fs::read(file)?;
        ensure!(bytes.len() == 2 * N * (self.inputs.len() + self.outputs.len()), "it is for another network");
        for (weight, stored) in self.inputs.iter_mut().chain(&mut self.outputs).flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(*stored)) / SCALE;
        }
        Ok(())
    }

    fn forward<S: Size>(&self, sample: &Sample<S>, view: &mut View) -> Vec<Output<N>> {
        sample.query.describe(self.detail, view);
        let best = sample.best();
        let position = self.sum([0.0; N], &view.features[view.position.clone()]);
        let result = view.moves.iter().map(|choice| {
            let hidden = self.sum(position, &view.features[choice.features.clone()]).map(|sum| sum.max(0.0));
            let priority = hidden.iter().zip(&self.outputs[choice.output]).map(|(unit, weight)| unit * weight).sum();
            Output { hidden, priority, regret: sample.costs[choice.column].regret(best) }
        });
        result.collect()
    }

    fn sum(&self, mut sums: [f32; N], features: &[u16]) -> [f32; N] {
        for &feature in features {
            add(&mut sums, &self.inputs[usize::from(feature)]);
        }
        sums
    }

    fn learn(&mut self, view: &View, moves: &[Output<N>], rate: f32, regret_share: f32) {
        let chances = softmax(moves.iter().map(|result| result.priority));
        let ideal = softmax(moves.iter().map(|result| -SHARPNESS * result.regret));
        let expected: f32 = moves.iter().zip(&chances).map(|(result, chance)| result.regret * chance).sum();
        let mut shared = [0.0; N];
        for (index, (result, choice)) in moves.iter().zip(&view.moves).enumerate() {
            let by_entropy = ideal[index] - chances[index];
            let by_regret = 2.0 * chances[index] * (expected - result.regret);
            let push = rate * (by_entropy + regret_share * (by_regret - by_entropy));
            let output = &mut self.outputs[choice.output];
            let change = std::array::from_fn(|unit| if result.hidden[unit] > 0.0 { push * output[unit] } else { 0.0 });
            add(output, &result.hidden.map(|unit| OUTPUT_RATE_SHARE * push * unit));
            add(&mut shared, &change);
            self.shift(&view.features[choice.features.clone()], &change);
        }
        self.shift(&view.features[view.position.clone()], &shared);
    }

    fn shift(&mut self, features: &[u16], change: &[f32; N]) {
        for &feature in features {
            add(&mut self.inputs[usize::from(feature)], change);
        }
    }
}

fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

fn softmax(values: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let top = values.clone().fold(f32::MIN, f32::max);
    // The floor keeps the arithmetic clear of subnormal numbers, which are slow.
    let powers = values.map(|value| (value - top).max(-20.0).exp());
    let total: f32 = powers.clone().sum();
    powers.map(|power| power / total).collect()
}
