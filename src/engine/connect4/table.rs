//! The transposition table: exact keys, both bounds, and the cheapest entry makes way.
//!
//! An entry is one atomic word, so threads can share a table without locks: a race loses an
//! entry but never mixes two.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::board::Board;

const WAYS: usize = 4;
const KEY_BITS: u32 = 55;
const TAG_BITS: u32 = 44;
const FIELD_BITS: u32 = 6;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const WORK_SHIFT: u32 = 2 * FIELD_BITS;
const TAG_SHIFT: u32 = u64::BITS - TAG_BITS;
/// Beyond any score, so that an empty field bounds nothing.
const UNBOUNDED: i32 = 32;

/// What is known of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    /// What a search for `target` has shown by returning `score`.
    #[inline(always)]
    pub fn proved(score: i32, target: i32) -> Self {
        if score >= target { Self { least: score, most: UNBOUNDED } } else { Self { least: -UNBOUNDED, most: score } }
    }

    pub fn for_opponent(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }

    /// What both say together.
    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The bound that tells whether the score reaches `target`, if either does.
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.least >= target { Some(self.least) } else { (self.most < target).then_some(self.most) }
    }
}

/// From the top: the tag, the logarithm of the work, and the two bounds.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    #[inline(always)]
    fn new(tag: u64, work: u64, bounds: Bounds) -> Self {
        let field = |value: i32| u64::from((UNBOUNDED + value).cast_unsigned());
        let bounds = field(bounds.least) << FIELD_BITS | field(-bounds.most);
        Self(tag | work << WORK_SHIFT | bounds)
    }

    #[inline(always)]
    fn has(self, tag: u64) -> bool {
        (self.0 ^ tag) >> TAG_SHIFT == 0
    }

    #[inline(always)]
    fn work(self) -> u64 {
        (self.0 >> WORK_SHIFT) & FIELD
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        let field = |word: u64| (word & FIELD) as i32 - UNBOUNDED;
        Bounds { least: field(self.0 >> FIELD_BITS), most: -field(self.0) }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

/// Bounds on the scores of positions that have been searched.
pub struct Table {
    buckets: Box<[Bucket]>,
    index_shift: u32,
}

impl Table {
    /// A table of `bytes`, rounded down to a power of two, and no less than exact keys need.
    pub fn new(bytes: usize) -> Self {
        let index_bits = (bytes / size_of::<Bucket>()).max(1 << (KEY_BITS - TAG_BITS)).ilog2();
        Self {
            buckets: (0..1_usize << index_bits).map(|_| Bucket::default()).collect(),
            index_shift: u64::BITS - index_bits,
        }
    }

    pub(super) fn capacity(&self) -> u64 {
        (self.buckets.len() * WAYS) as u64
    }

    /// Multiplying by an odd number permutes the keys. The top of the product picks the bucket
    /// and the rest is the tag, so no two positions are ever confused.
    #[inline(always)]
    pub(super) fn slot(&self, board: &Board) -> Slot<'_> {
        let product = board.key().wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let index = (product << (u64::BITS - KEY_BITS)) >> self.index_shift;
        Slot { bucket: &self.buckets[index as usize], tag: product << TAG_SHIFT }
    }

    /// Halves the work that every entry claims, so that old searches do not hold the table.
    pub(super) fn age(&self) {
        for word in self.buckets.iter().flat_map(|bucket| &bucket.0) {
            let entry = Entry(word.load(Relaxed));
            word.store(entry.0 - (u64::from(entry.work() > 0) << WORK_SHIFT), Relaxed);
        }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }
}

/// The place of one position in a table.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    bucket: &'a Bucket,
    tag: u64,
}

impl Slot<'_> {
    /// Starts fetching the bucket, so that other work can hide the wait.
    #[inline(always)]
    pub fn prefetch(self) {
        super::cpu::prefetch(self.bucket);
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        let mut found = 0;
        for word in &self.bucket.0 {
            let entry = Entry(word.load(Relaxed));
            found = select_unpredictable(entry.has(self.tag), entry.0, found);
        }
        Entry(found).bounds()
    }

    /// Records bounds that took `nodes` to prove.
    #[inline(always)]
    pub fn store(self, mut bounds: Bounds, nodes: u64) {
        let mut cheapest = u64::MAX;
        for (way, word) in (0..).zip(&self.bucket.0) {
            let entry = Entry(word.load(Relaxed));
            let price = select_unpredictable(entry.has(self.tag), 0, entry.work() + 1);
            cheapest = cheapest.min(price * WAYS as u64 + way);
        }
        let place = &self.bucket.0[(cheapest % WAYS as u64) as usize];
        let old = Entry(place.load(Relaxed));
        let mut work = u64::from((nodes | 1).ilog2()) + 1;
        if old.has(self.tag) {
            bounds = bounds.and(old.bounds());
            work = work.max(old.work());
        }
        place.store(Entry::new(self.tag, work, bounds).0, Relaxed);
    }
}
