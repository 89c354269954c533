//! Fits a network by stochastic gradient descent, so that it ranks moves with small proofs first.

use inarow::engine::connect4::training::{Detail, OUTPUTS, View};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::sample::{Cost, Sample};

const EPOCHS: usize = 6;
/// The learning rate at the start. It falls linearly to zero.
const RATE: f32 = 0.01;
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

/// The weights as the solver reads them.
pub fn weights<const N: usize>(features: usize, samples: &[Sample]) -> Vec<u8> {
    let mut rng = StdRng::seed_from_u64(0);
    let mut network = Network::<N>::new(features, &mut rng);
    let mut view = View::default();

    // Neighbouring samples come from the same search, so whole runs of them are held out.
    let (mut held_out, mut training) = (Vec::new(), Vec::new());
    for (index, run) in samples.chunks(1000).enumerate() {
        if index % 50 == 49 { &mut held_out } else { &mut training }.extend_from_slice(run);
    }
    for epoch in 0..EPOCHS {
        training.shuffle(&mut rng);
        for (step, &sample) in (epoch * training.len()..).zip(&training) {
            let progress = step as f32 / (EPOCHS * training.len()) as f32;
            let rate = RATE * (1.0 - progress);
            let sample = if rng.random() { sample.mirrored() } else { sample };
            let moves = network.forward(&sample, &mut view);
            network.learn(&view, &moves, rate, REGRET_SHARE * (2.0 * progress).min(1.0));
            if step.is_multiple_of(DECAY_EVERY) {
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
    weights.flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect()
}

/// The solver's network in floating point.
struct Network<const N: usize> {
    inputs: Vec<[f32; N]>,
    outputs: Vec<[f32; N]>,
}

struct Output<const N: usize> {
    hidden: [f32; N],
    priority: f32,
    regret: f32,
}

impl<const N: usize> Network<N> {
    fn new(features: usize, rng: &mut StdRng) -> Self {
        // All outputs start alike, so that what a unit learns for one cell holds for the others.
        let output = std::array::from_fn(|unit| [2.0, -2.0][unit % 2] / (N as f32).sqrt());
        let inputs = (0..features).map(|_| std::array::from_fn(|_| rng.random_range(-0.03..0.03))).collect();
        Self { inputs, outputs: vec![output; OUTPUTS] }
    }

    fn forward(&self, sample: &Sample, view: &mut View) -> Vec<Output<N>> {
        sample.query.describe(Detail::of(self.inputs.len()), view);
        let best = sample.costs.into_iter().min().unwrap_or(Cost::FAILS);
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
