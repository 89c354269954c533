//! Move ordering: a small neural network predicts which move has the smallest proof.
//!
//! The order changes the time that a search takes, never its result. The weights are made by
//! `examples/train_ordering`.

pub mod features;
pub mod history;
mod lines;
pub mod network;

use self::features::Detail;
use self::network::{LARGE, Network, SMALL};
use super::bits::Bits;
use super::board::Board;
use super::candidates::{Candidate, Candidates};
use super::size::Size;

#[inline(always)]
pub fn large_network<S: Size>() -> Network<'static, LARGE> {
    const { Network::new::<S>(&S::TUNING.large_network.0, Detail::Full) }
}

/// The indices of candidates, highest priority first. Each is selected only when it is needed.
pub struct Ranking<S: Size>(S::PerColumn<i32>);

impl<S: Size> Ranking<S> {
    const TAKEN: i32 = i32::MIN;
    /// The low bits of a priority hold the index.
    const INDEX: i32 = S::WIDTH.next_power_of_two() as i32 - 1;

    /// Ranks the candidates whose bits are set in `open`. `bonus` gives what to add to the logit for an index.
    #[inline(always)]
    pub fn new(
        board: &Board<S>,
        target: i32,
        candidates: &[Candidate<S>],
        open: u64,
        bonus: impl Fn(usize) -> i32,
    ) -> Self {
        let mut ranking = Self::empty();
        let mut set = |index, logit: i32| ranking.set(index, logit.wrapping_add(bonus(index)));
        if open.count_ones() < 2 {
            open.each().for_each(|only| set(only.index(), 0));
        } else if board.ply() <= S::TUNING.last_large_ply {
            large_network::<S>().evaluate(board, target, candidates, open, set);
        } else {
            const { Network::<SMALL>::new::<S>(&S::TUNING.small_network.0, Detail::Basic) }
                .evaluate(board, target, candidates, open, set);
        }
        ranking
    }

    /// Generates the moves into `candidates` and ranks them. `None` if a move reaches `target` without a search.
    #[inline(always)]
    pub fn of_all_moves(board: &Board<S>, target: i32, candidates: &mut Candidates<S>) -> Option<Self> {
        if candidates.generate(board, target) >= target {
            return None;
        }
        let candidates = candidates.as_slice();
        Some(Self::new(board, target, candidates, (1 << candidates.len()) - 1, |_| 0))
    }

    #[inline(always)]
    fn empty() -> Self {
        let mut priorities = S::PerColumn::default();
        priorities.as_mut().fill(Self::TAKEN);
        Self(priorities)
    }

    #[inline(always)]
    fn set(&mut self, index: usize, priority: i32) {
        self.0.as_mut()[index] = (priority.max(Self::TAKEN / 2) & !Self::INDEX) | index as i32;
    }
}

impl<S: Size> Iterator for Ranking<S> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let priorities = self.0.as_mut();
        let best = priorities.iter().copied().fold(Self::TAKEN, i32::max);
        let index = (best & Self::INDEX) as usize;
        priorities[index] = Self::TAKEN;
        (best != Self::TAKEN).then_some(index)
    }
}
