//! The value network, which estimates for each move the chance that it reaches a target score.
//!
//! It guides the Monte Carlo search. The weights are made by `examples/train_ordering`.

use super::board::Board;
use super::candidates::Candidate;
use super::ordering::features::Detail;
use super::ordering::large_network;
use super::ordering::network::{LOGIT_ONE, Network, VALUE};
use super::size::Size;

/// A logit in fixed point for each candidate. On a size without a value network they only rank the moves.
#[inline(always)]
pub fn logits<S: Size>(board: &Board<S>, target: i32, candidates: &[Candidate<S>]) -> S::PerColumn<i32> {
    let (mut logits, all) = (S::PerColumn::default(), (1 << candidates.len()) - 1);
    let set = |index: usize, logit| logits.as_mut()[index] = logit;
    // As a constant, so that a weight file of the wrong length fails the build.
    let network = const {
        match S::TUNING.value_network {
            Some(file) => Some(Network::<VALUE>::new::<S>(file, Detail::Full)),
            None => None,
        }
    };
    match network {
        Some(network) => network.evaluate(board, target, candidates, all, set),
        None => large_network::<S>().evaluate(board, target, candidates, all, set),
    }
    logits
}

/// A logit as a real number. It is limited, so that its exponential is neither zero nor infinite.
#[allow(clippy::cast_precision_loss, reason = "a logit is an estimate")]
pub fn to_float(logit: i32) -> f32 {
    (logit as f32 / LOGIT_ONE as f32).clamp(-20.0, 20.0)
}

/// The chance that a logit stands for.
pub fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
