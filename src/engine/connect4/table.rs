//! The transposition table. It stores both bounds under an exact key, and replaces the entry that took least work.
//!
//! Up to 7x6 an entry is one atomic word, so threads can share a table without locks: a race loses an
//! entry but never mixes two. Larger boards have *long keys*. Their buckets use the last word for
//! the extra key bits of the other three, and their tables must not be shared.

use std::hint::select_unpredictable;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::board::Board;
use super::size::{Size, Size7x6};

const WORDS: usize = 4;
/// The bits of a key that an entry stores.
const TAG_BITS: u32 = 44;
/// The bits of a key that the number of its bucket gives, in the smallest table.
const MIN_INDEX_BITS: u32 = 11;
const SHORT_KEY_BITS: u32 = TAG_BITS + MIN_INDEX_BITS;
/// The extra bits of a long key. Keys have at most 72 bits.
const EXTRA_BITS: usize = 17;
const EXTRA: u64 = (1 << EXTRA_BITS) - 1;
const FIELD_BITS: u32 = 6;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const WORK_SHIFT: u32 = 2 * FIELD_BITS;
const TAG_SHIFT: u32 = u64::BITS - TAG_BITS;
/// Greater than any score. A field of zeros decodes to this, so an empty entry gives no bounds.
const UNBOUNDED: i32 = 32;

/// A lower and an upper bound on a score, both inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// What a search for `target` has shown by returning `score`.
    #[inline(always)]
    pub fn proved(score: i32, target: i32) -> Self {
        if score >= target { Self { lower: score, upper: UNBOUNDED } } else { Self { lower: -UNBOUNDED, upper: score } }
    }

    pub fn for_opponent(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    /// The tighter bounds from both.
    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bound that tells whether the score reaches `target`, if either does.
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target { Some(self.lower) } else { (self.upper < target).then_some(self.upper) }
    }
}

/// From the highest bit: the tag, the logarithm of the work, and the two bounds.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    #[inline(always)]
    fn new(tag: u64, work: u64, bounds: Bounds) -> Self {
        let field = |value: i32| u64::from((UNBOUNDED + value).cast_unsigned());
        let bounds = field(bounds.lower) << FIELD_BITS | field(-bounds.upper);
        Self(tag | work << WORK_SHIFT | bounds)
    }

    #[inline(always)]
    fn work(self) -> u64 {
        (self.0 >> WORK_SHIFT) & FIELD
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        let field = |word: u64| (word & FIELD) as i32 - UNBOUNDED;
        Bounds { lower: field(self.0 >> FIELD_BITS), upper: -field(self.0) }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WORDS]);

/// Bounds on the scores of positions that have been searched.
pub struct Table<S: Size = Size7x6> {
    buckets: Box<[Bucket]>,
    index_shift: u32,
    size: PhantomData<S>,
}

impl<S: Size> Table<S> {
    const HAS_LONG_KEYS: bool = 8 * (S::WIDTH - 1) + S::HEIGHT + 1 > SHORT_KEY_BITS;
    /// The number of entries in a bucket.
    const WAYS: usize = if Self::HAS_LONG_KEYS { WORDS - 1 } else { WORDS };

    /// A table of `bytes`, rounded down to a power of two, and of at least 64 KiB.
    pub fn new(bytes: usize) -> Self {
        let index_bits = (bytes / size_of::<Bucket>()).max(1 << MIN_INDEX_BITS).ilog2();
        Self {
            buckets: (0..1_usize << index_bits).map(|_| Bucket::default()).collect(),
            index_shift: u64::BITS - index_bits,
            size: PhantomData,
        }
    }

    pub(super) fn capacity(&self) -> u64 {
        (self.buckets.len() * Self::WAYS) as u64
    }

    /// Multiplying by an odd number maps different keys to different products. The top of the product
    /// picks the bucket and the rest is stored, so two positions are never confused.
    #[inline(always)]
    pub(super) fn slot(&self, board: &Board<S>) -> Slot<'_, S> {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let key: u128 = board.key().into();
        let ninth_column = (key >> u64::BITS) as u64;
        let product = (key as u64 ^ ninth_column.wrapping_mul(ODD)).wrapping_mul(ODD);
        let top = if Self::HAS_LONG_KEYS { product } else { product << (u64::BITS - SHORT_KEY_BITS) };
        let mut tag = product << TAG_SHIFT;
        if Self::HAS_LONG_KEYS {
            tag |= ((product >> TAG_BITS) << 8 | ninth_column) & EXTRA;
        }
        Slot { bucket: &self.buckets[(top >> self.index_shift) as usize], tag, size: PhantomData }
    }

    /// Halves the recorded work of every entry, so that entries of old searches are replaced in the end.
    pub(super) fn age(&self) {
        for word in self.buckets.iter().flat_map(|bucket| &bucket.0[..Self::WAYS]) {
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
pub struct Slot<'a, S: Size> {
    bucket: &'a Bucket,
    /// The tag in the high bits, as in an entry. The low bits are the extra bits of a long key.
    tag: u64,
    size: PhantomData<S>,
}

impl<S: Size> Slot<'_, S> {
    /// Starts loading the bucket into the cache.
    #[inline(always)]
    pub fn prefetch(self) {
        super::cpu::prefetch(self.bucket);
    }

    /// An entry of the bucket, and whether it belongs to this position.
    #[inline(always)]
    fn entry(self, way: usize) -> (Entry, bool) {
        let entry = Entry(self.bucket.0[way].load(Relaxed));
        let mut difference = (entry.0 ^ self.tag) >> TAG_SHIFT;
        if Table::<S>::HAS_LONG_KEYS {
            difference |= ((self.bucket.0[WORDS - 1].load(Relaxed) >> (way * EXTRA_BITS)) ^ self.tag) & EXTRA;
        }
        (entry, difference == 0)
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        let mut found = 0;
        for way in 0..Table::<S>::WAYS {
            let (entry, matches) = self.entry(way);
            found = select_unpredictable(matches, entry.0, found);
        }
        Entry(found).bounds()
    }

    /// Records bounds that took `nodes` to prove.
    #[inline(always)]
    pub fn store(self, mut bounds: Bounds, nodes: u64) {
        let mut cheapest = u64::MAX;
        for way in 0..Table::<S>::WAYS {
            let (entry, matches) = self.entry(way);
            let price = select_unpredictable(matches, 0, entry.work() + 1);
            cheapest = cheapest.min(price * WORDS as u64 + way as u64);
        }
        let way = cheapest as usize % WORDS;
        let (old, matches) = self.entry(way);
        let mut work = u64::from((nodes | 1).ilog2()) + 1;
        if matches {
            bounds = bounds.and(old.bounds());
            work = work.max(old.work());
        }
        let mut tag = self.tag;
        if Table::<S>::HAS_LONG_KEYS {
            let (extras, shift) = (&self.bucket.0[WORDS - 1], way * EXTRA_BITS);
            extras.store(extras.load(Relaxed) & !(EXTRA << shift) | (tag & EXTRA) << shift, Relaxed);
            tag &= !EXTRA;
        }
        self.bucket.0[way].store(Entry::new(tag, work, bounds).0, Relaxed);
    }
}
