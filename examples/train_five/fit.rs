//! Fits the weights to samples with Adam.

use inarow::engine::five::training::{ONE, Pattern, UNITS, layout};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::model::{Loss, Sample, learn};

const BATCH: usize = 512;
const LEARNING_RATE: f32 = 0.006;
/// Keeps the search's 16-bit and 32-bit sums from overflowing.
const MAX_WEIGHT: f32 = 4.0;
/// After the weights of the file comes a row for each shape of each side. A pattern's row is trained as its own row
/// plus the rows of its two shapes, so that a rare pattern learns from the common ones.
const PARAMETERS: usize = layout::END + 2 * Pattern::SHAPES * UNITS;

/// For each pattern, where its row starts, and where the row of one of its shapes starts.
fn shared_rows() -> impl Iterator<Item = (usize, usize)> {
    (0..Pattern::COUNT).flat_map(|pattern| {
        let shapes = [pattern / Pattern::SHAPES, Pattern::SHAPES + pattern % Pattern::SHAPES];
        shapes.map(|shape| (pattern * UNITS, layout::END + shape * UNITS))
    })
}

fn file_weights(parameters: &[f32]) -> Vec<f32> {
    let mut weights = parameters[..layout::END].to_vec();
    for (row, shared) in shared_rows() {
        (0..UNITS).for_each(|unit| weights[row + unit] += parameters[shared + unit]);
    }
    weights
}

/// The weight file. It prints the losses after each epoch, also on samples that it does not learn from.
pub fn weights(mut samples: Vec<Sample>, epochs: usize) -> Vec<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let held_out = samples.split_off(samples.len() - samples.len() / 50);
    let mut parameters = vec![0.0; PARAMETERS];
    parameters[layout::POLICY..].fill_with(|| rng.random_range(-0.15..0.15));
    let mut moments = vec![(0.0f32, 0.0f32); PARAMETERS];
    let (steps, mut step) = (epochs * samples.len().div_ceil(BATCH), 0);
    for epoch in 1..=epochs {
        samples.shuffle(&mut rng);
        let mut loss = Loss::default();
        for batch in samples.chunks(BATCH) {
            let gradient = gradient(&parameters, batch, &mut loss);
            let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0);
            for ((parameter, (mean, square)), slope) in parameters.iter_mut().zip(&mut moments).zip(gradient) {
                // The tiny terms keep the moments of unused rows from becoming subnormal, which is slow.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.99 * *square + 0.01 * slope * slope + 1e-20;
                *parameter = (*parameter - rate * *mean / (square.sqrt() + 0.02)).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
            step += 1;
        }
        let mut test = Loss::default();
        gradient(&parameters, &held_out, &mut test);
        let mean =
            |loss: Loss, count: usize| format!("{:.4} {:.4}", loss.value / count as f64, loss.policy / count as f64);
        let (count, loss, test) = (samples.len(), mean(loss, samples.len()), mean(test, held_out.len()));
        eprintln!("epoch {epoch}, {count} samples: value and policy loss {loss}, held out {test}");
    }
    let fixed_point = |weight: f32| (weight * f32::from(ONE)).round() as i16;
    file_weights(&parameters).into_iter().map(fixed_point).flat_map(i16::to_le_bytes).collect()
}

fn gradient(parameters: &[f32], samples: &[Sample], loss: &mut Loss) -> Vec<f32> {
    let (weights, mut gradient) = (file_weights(parameters), vec![0.0; PARAMETERS]);
    for sample in samples {
        learn(&weights, sample, &mut gradient[..layout::END], loss);
    }
    for (row, shared) in shared_rows() {
        (0..UNITS).for_each(|unit| gradient[shared + unit] += gradient[row + unit]);
    }
    gradient
}
