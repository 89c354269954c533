//! What a search remembers about positions that it has met.

/// The finaliser of `SplitMix64`: every bit of the input reaches every bit of the output.
pub const fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// The low bits of a hash choose a slot, and the slot keeps the upper 48 to know its position again.
type Check = [u8; 6];

/// The newest entry always takes its slot. The slots are allocated by the first write.
#[derive(Default)]
pub struct Table<T, const SLOTS: usize> {
    slots: Vec<(Check, T)>,
    era: u64,
}

impl<T: Copy + Default, const SLOTS: usize> Table<T, SLOTS> {
    pub fn get(&self, hash: u64) -> Option<T> {
        let (slot, check) = self.locate(hash);
        self.slots.get(slot).filter(|(stored, _)| *stored == check).map(|&(_, entry)| entry)
    }

    pub fn set(&mut self, hash: u64, entry: T) {
        if self.slots.is_empty() {
            self.slots = vec![Default::default(); SLOTS];
        }
        let (slot, check) = self.locate(hash);
        self.slots[slot] = (check, entry);
    }

    /// Empties the table without touching its memory.
    pub fn forget(&mut self) {
        self.era = scramble(self.era.wrapping_add(1));
    }

    fn locate(&self, hash: u64) -> (usize, Check) {
        let [_, _, check @ ..] = (hash ^ self.era).to_le_bytes();
        #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
        (hash as usize % SLOTS, check)
    }
}
