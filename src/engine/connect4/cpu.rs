//! The search compiled twice, for any processor and for those with AVX2, and the choice between.
//!
//! All that [`Search::expand`] calls is inlined into it, and so takes on each caller's features.
#![allow(unsafe_code)]

use super::board::Board;
use super::search::Search;
use crate::engine::Exhausted;

/// Runs the fastest search that this processor can.
pub fn search(search: &mut Search, board: &Board, target: i32) -> Result<i32, Exhausted> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has every feature that the function is compiled for.
        return unsafe { with_avx2(search, board, target) };
    }
    portable(search, board, target)
}

pub fn portable(search: &mut Search, board: &Board, target: i32) -> Result<i32, Exhausted> {
    search.expand(board, target, portable)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2(search: &mut Search, board: &Board, target: i32) -> Result<i32, Exhausted> {
    search.expand(board, target, |search, board, target| with_avx2(search, board, target))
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
