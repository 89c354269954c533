//! Compiles the search for any processor, for AVX2 and for AVX-512, and chooses one at run time.
//!
//! Everything that [`Search::expand`] calls is inlined, so it is compiled with the features of each function here.
#![allow(unsafe_code)]

use super::board::Board;
use super::candidates::Candidate;
use super::search::Search;
use super::size::Size;
use super::value::{self, ValueNetwork};
use crate::engine::Exhausted;

#[cfg(target_arch = "x86_64")]
fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

#[cfg(target_arch = "x86_64")]
fn has_avx512() -> bool {
    has_avx2()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
}

/// Runs the fastest search that this processor supports.
pub fn search<S: Size>(search: &mut Search<S>, board: &Board<S>, target: i32) -> Result<i32, Exhausted> {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<S: Size>(search: &mut Search<S>, board: &Board<S>, target: i32) -> Result<i32, Exhausted> {
            search.expand(board, target, |search, board, target| with_avx2(search, board, target))
        }
        #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512dq,avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx512<S: Size>(search: &mut Search<S>, board: &Board<S>, target: i32) -> Result<i32, Exhausted> {
            search.expand(board, target, |search, board, target| with_avx512(search, board, target))
        }
        if has_avx512() {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { with_avx512(search, board, target) };
        }
        if has_avx2() {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { with_avx2(search, board, target) };
        }
    }
    portable(search, board, target)
}

pub fn portable<S: Size>(search: &mut Search<S>, board: &Board<S>, target: i32) -> Result<i32, Exhausted> {
    search.expand(board, target, portable)
}

/// The fastest [`value::logits`] that this processor supports.
pub fn value_logits<S: Size>(
    network: Option<ValueNetwork>,
    board: &Board<S>,
    target: i32,
    candidates: &[Candidate<S>],
) -> S::PerColumn<i32> {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<S: Size>(
            network: Option<ValueNetwork>,
            board: &Board<S>,
            target: i32,
            candidates: &[Candidate<S>],
        ) -> S::PerColumn<i32> {
            value::logits(network, board, target, candidates)
        }
        if has_avx2() {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { with_avx2(network, board, target, candidates) };
        }
    }
    value::logits(network, board, target, candidates)
}

/// Asks for `value` to be brought into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing but timing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
