//! The solver's network in floating point, and one step of gradient descent on it.

use std::path::Path;

use anyhow::{Context, ensure};
use inarow::engine::connect4::training::{Detail, Size, View, inputs, outputs};
use rand::{RngExt, rngs::StdRng};

const OUTPUT_RATE_SHARE: f32 = 0.3;
/// What a weight of 1 is in fixed point.
const SCALE: f32 = 256.0;

pub struct Network<const N: usize> {
    inputs: Vec<[f32; N]>,
    outputs: Vec<[f32; N]>,
}

/// What the network computes for one move.
pub struct Output<const N: usize> {
    hidden: [f32; N],
    pub logit: f32,
}

impl<const N: usize> Network<N> {
    /// The weights in `file`, or random ones.
    pub fn new<S: Size>(detail: Detail, file: Option<&Path>, rng: &mut StdRng) -> anyhow::Result<Self> {
        // All outputs start alike, so that what a unit learns for one cell holds for the others.
        let output = std::array::from_fn(|unit| [2.0, -2.0][unit % 2] / (N as f32).sqrt());
        let inputs = (0..inputs::<S>(detail)).map(|_| std::array::from_fn(|_| rng.random_range(-0.03..0.03))).collect();
        let mut network = Self { inputs, outputs: vec![output; outputs::<S>()] };
        if let Some(file) = file {
            network.load(file).with_context(|| format!("cannot read {}", file.display()))?;
        }
        Ok(network)
    }

    fn load(&mut self, file: &Path) -> anyhow::Result<()> {
        let bytes = std::fs::read(file)?;
        ensure!(bytes.len() == 2 * N * (self.inputs.len() + self.outputs.len()), "it is for another network");
        for (weight, stored) in self.inputs.iter_mut().chain(&mut self.outputs).flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(*stored)) / SCALE;
        }
        Ok(())
    }

    /// The weights as the solver reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.inputs.iter().chain(&self.outputs).flatten();
        weights.flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect()
    }

    /// An output for each move in `view`.
    pub fn forward(&self, view: &View) -> Vec<Output<N>> {
        let position = self.sum([0.0; N], &view.features[view.position.clone()]);
        let outputs = view.moves.iter().map(|choice| {
            let hidden = self.sum(position, &view.features[choice.features.clone()]).map(|sum| sum.max(0.0));
            Output { logit: dot(&hidden, &self.outputs[choice.output]), hidden }
        });
        outputs.collect()
    }

    fn sum(&self, mut sums: [f32; N], features: &[u16]) -> [f32; N] {
        // A part of the units at a time, so that their sums stay in registers.
        for (index, part) in sums.chunks_exact_mut(N.min(64)).enumerate() {
            let mut kept = [0.0; 64];
            kept[..part.len()].copy_from_slice(part);
            for &feature in features {
                add(&mut kept, &self.inputs[usize::from(feature)][index * part.len()..][..part.len()]);
            }
            part.copy_from_slice(&kept[..part.len()]);
        }
        sums
    }

    /// Raises the logits of the moves in `view`. Each push is the length of a move's step.
    pub fn learn(&mut self, view: &View, outputs: &[Output<N>], pushes: impl IntoIterator<Item = f32>) {
        let mut shared = [0.0; N];
        for ((Output { hidden, .. }, choice), push) in outputs.iter().zip(&view.moves).zip(pushes) {
            let output = &mut self.outputs[choice.output];
            let change = std::array::from_fn(|unit| if hidden[unit] > 0.0 { push * output[unit] } else { 0.0 });
            add(output, &hidden.map(|unit| OUTPUT_RATE_SHARE * push * unit));
            add(&mut shared, &change);
            self.shift(&view.features[choice.features.clone()], &change);
        }
        self.shift(&view.features[view.position.clone()], &shared);
    }

    /// Shrinks the input weights by the fraction `share`.
    pub fn decay(&mut self, share: f32) {
        self.inputs.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 1.0 - share);
    }

    fn shift(&mut self, features: &[u16], change: &[f32; N]) {
        for &feature in features {
            add(&mut self.inputs[usize::from(feature)], change);
        }
    }
}

fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// Adds up eight sums side by side, which the compiler can keep in a vector register.
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        add(&mut sums, &std::array::from_fn::<_, 8, _>(|lane| left[lane] * right[lane]));
    }
    sums.iter().sum()
}
