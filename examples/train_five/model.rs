//! The network in floating point, and the gradient of its loss.

use std::array;

use inarow::engine::five::training::{CLIP, DIRECTIONS, HIDDEN, Input, ONE, SUM_DIVISOR, UNITS, WIDTH, layout};
use inarow::rules::{Cell, Side};

/// How much the error in the move counts beside the error in the evaluation. In a level position nearly any move
/// will do, so the policy learns mostly from positions that one side is winning.
const LEVEL_POLICY_WEIGHT: f32 = 0.05;
const DECIDED_POLICY_WEIGHT: f32 = 1.0;
/// The share of the policy's target that all candidates get, so that no move is ever out of the search's reach.
const SMOOTHING: f32 = 0.02;
const MAX_UNIT: f32 = CLIP as f32 / ONE as f32;

struct SampleCell {
    /// For the mover and then the opponent, the index of each pattern.
    rows: [[u16; DIRECTIONS]; 2],
    is_candidate: bool,
}

pub struct Sample {
    cells: Box<[SampleCell]>,
    /// The index of the search's move in `cells`.
    best: Option<usize>,
    /// The mover's expected result, from 0 for a loss to 1 for a win.
    target: f32,
}

impl Sample {
    pub fn new(inputs: &[Input], best: Option<Cell>, target: f32) -> Self {
        let cell = |input: &Input| SampleCell {
            rows: Side::BOTH.map(|side| input.patterns.map(|pattern| pattern.seen_by(side).index() as u16)),
            is_candidate: input.is_candidate,
        };
        let best = inputs.iter().position(|input| Some(input.cell) == best && input.is_candidate);
        Self { cells: inputs.iter().map(cell).collect(), best, target }
    }
}

/// Cross-entropies.
#[derive(Default)]
pub struct Loss {
    pub value: f64,
    pub policy: f64,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn dot(left: &[f32; WIDTH], right: &[f32]) -> f32 {
    // Separate sums let the compiler use vector instructions.
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right[..WIDTH].as_chunks::<8>().0) {
        lanes = array::from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    lanes.iter().sum()
}

fn add_scaled(sums: &mut [f32], factor: f32, values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

/// Adds the sample's loss to `loss`, and its gradient to `gradient`. Both slices have the layout of the weight file.
pub fn learn(weights: &[f32], sample: &Sample, gradient: &mut [f32], loss: &mut Loss) {
    let rows = weights.as_chunks::<UNITS>().0;
    let cell_units = |cell: &SampleCell| {
        let mut units = [0.0; WIDTH];
        for (half, indices) in units.as_chunks_mut::<UNITS>().0.iter_mut().zip(cell.rows) {
            let [across, down, falling, rising] = indices.map(|index| &rows[usize::from(index)]);
            *half = array::from_fn(|at| (across[at] + down[at] + falling[at] + rising[at]).clamp(0.0, MAX_UNIT));
        }
        units
    };
    let units: Vec<[f32; WIDTH]> = sample.cells.iter().map(cell_units).collect();
    let from_value = learn_value(weights, &units, sample.target, gradient, loss);
    let from_policy = policy_errors(weights, &units, sample, loss);
    let policy = &weights[layout::POLICY..layout::LAYER];
    for ((cell, units), error) in sample.cells.iter().zip(&units).zip(from_policy) {
        add_scaled(&mut gradient[layout::POLICY..layout::LAYER], error, units);
        let slopes: [f32; WIDTH] = array::from_fn(|at| {
            let slope = from_value[at] + error * policy[at];
            if units[at] > 0.0 && units[at] < MAX_UNIT { slope } else { 0.0 }
        });
        for (half, indices) in slopes.as_chunks::<UNITS>().0.iter().zip(cell.rows) {
            for index in indices {
                add_scaled(&mut gradient.as_chunks_mut::<UNITS>().0[usize::from(index)], 1.0, half);
            }
        }
    }
}

/// Returns the gradient for the units, which is the same in every cell.
fn learn_value(
    weights: &[f32],
    units: &[[f32; WIDTH]],
    target: f32,
    gradient: &mut [f32],
    loss: &mut Loss,
) -> [f32; WIDTH] {
    let share = 1.0 / f32::from(SUM_DIVISOR);
    let mut sums = [0.0; WIDTH];
    for cell in units {
        add_scaled(&mut sums, share, cell);
    }
    let row = |unit: usize| layout::LAYER + unit * WIDTH..layout::LAYER + (unit + 1) * WIDTH;
    let hidden: [f32; HIDDEN] =
        array::from_fn(|unit| (dot(&sums, &weights[row(unit)]) + weights[layout::BIAS + unit]).max(0.0));
    let logit: f32 = hidden.iter().zip(&weights[layout::OUTPUT..]).map(|(unit, weight)| unit * weight).sum();
    let expected = sigmoid(logit).clamp(1e-6, 1.0 - 1e-6);
    loss.value -= f64::from(target * expected.ln() + (1.0 - target) * (1.0 - expected).ln());
    let error = expected - target;
    add_scaled(&mut gradient[layout::OUTPUT..], error, &hidden);
    let mut slopes = [0.0; WIDTH];
    for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
        let slope = error * weights[layout::OUTPUT + unit];
        gradient[layout::BIAS + unit] += slope;
        add_scaled(&mut gradient[row(unit)], slope, &sums);
        add_scaled(&mut slopes, slope * share, &weights[row(unit)]);
    }
    slopes
}

/// The gradient for the logit of each cell.
fn policy_errors(weights: &[f32], units: &[[f32; WIDTH]], sample: &Sample, loss: &mut Loss) -> Vec<f32> {
    let Some(best) = sample.best else { return vec![0.0; units.len()] };
    let logit = |units| dot(units, &weights[layout::POLICY..]);
    let base = logit(&units[best]);
    let odds =
        |(cell, units): (&SampleCell, _)| if cell.is_candidate { (logit(units) - base).min(30.0).exp() } else { 0.0 };
    let mut errors: Vec<f32> = sample.cells.iter().zip(units).map(odds).collect();
    let total: f32 = errors.iter().sum();
    loss.policy += f64::from(total.ln());
    let weight = LEVEL_POLICY_WEIGHT + DECIDED_POLICY_WEIGHT * (2.0 * sample.target - 1.0).powi(2);
    let least = SMOOTHING / sample.cells.iter().filter(|cell| cell.is_candidate).count() as f32;
    for (error, _) in errors.iter_mut().zip(&sample.cells).filter(|(_, cell)| cell.is_candidate) {
        *error = weight * (*error / total - least);
    }
    errors[best] -= weight * (1.0 - SMOOTHING);
    errors
}
