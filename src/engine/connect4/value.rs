//! The value network, which estimates for each move the chance that it reaches a target score.
//!
//! It guides the Monte Carlo search. The weights are made by `examples/train_ordering`.

use super::board::Board;
use super::candidates::Candidate;
use super::ordering::features::Detail;
use super::ordering::large_network;
use super::ordering::network::{LOGIT_ONE, Network, VALUE};
use super::size::Size;

pub type ValueNetwork<'a> = Network<'a, VALUE>;

/// The value network in this program, if the size has one.
pub fn network<S: Size>() -> Option<ValueNetwork<'static>> {
    // As a constant, so that a weight file of the wrong length fails the build.
    const {
        match S::TUNING.value_network {
            Some(file) => Some(Network::new::<S>(&file.0, Detail::Full)),
            None => None,
        }
    }
}

/// A logit in fixed point for each candidate. Without a value network they only rank the moves.
///
/// A logit is the sum of the outputs for the board and for its mirror image. That acts like a network of twice the
/// size, without more weights.
#[inline(always)]
pub fn logits<S: Size>(
    network: Option<ValueNetwork>,
    board: &Board<S>,
    target: i32,
    candidates: &[Candidate<S>],
) -> S::PerColumn<i32> {
    let (mut logits, all) = (S::PerColumn::<i32>::default(), (1 << candidates.len()) - 1);
    let mut add = |index: usize, output: i32| logits.as_mut()[index] = output.saturating_add(logits.as_ref()[index]);
    if let Some(network) = network {
        let mut mirrored = S::PerColumn::<Candidate<S>>::default();
        mirrored.as_mut().iter_mut().zip(candidates).for_each(|(mirrored, candidate)| *mirrored = candidate.mirrored());
        for (board, candidates) in [(board, candidates), (&board.mirrored(), mirrored.as_ref())] {
            network.evaluate(board, target, candidates, all, &mut add);
        }
    } else {
        large_network::<S>().evaluate(board, target, candidates, all, add);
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
