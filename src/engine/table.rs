//! The transposition table of the prover, the lookahead and the search for five in a row.

/// The finaliser of `SplitMix64`: every bit of the input reaches every bit of the output.
pub const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// The low bits of a hash choose a slot. The slot stores the upper 48 bits, to tell positions apart.
type Check = [u8; 6];

/// A slot holds one entry. The slots are allocated by the first write.
#[derive(Default)]
pub struct Table<T, const SLOTS: usize> {
    slots: Vec<(Check, T)>,
    salt: u64,
}

impl<T: Copy + Default, const SLOTS: usize> Table<T, SLOTS> {
    pub fn get(&self, hash: u64) -> Option<T> {
        let (slot, check) = self.locate(hash);
        self.slots.get(slot).filter(|(stored, _)| *stored == check).map(|&(_, entry)| entry)
    }

    pub fn set(&mut self, hash: u64, entry: T) {
        self.set_unless(hash, entry, |_| false);
    }

    /// Does nothing if the slot holds another position, and `keep` accepts its entry.
    pub fn set_unless(&mut self, hash: u64, entry: T, keep: impl FnOnce(&T) -> bool) {
        if self.slots.is_empty() {
            self.slots = vec![Default::default(); SLOTS];
        }
        let (slot, check) = self.locate(hash);
        let (old_check, old) = &self.slots[slot];
        if *old_check == check || !keep(old) {
            self.slots[slot] = (check, entry);
        }
    }

    /// Changes the salt, so that no old entry is found again. This is faster than erasing the slots.
    pub fn clear(&mut self) {
        self.salt = mix(self.salt.wrapping_add(1));
    }

    fn locate(&self, hash: u64) -> (usize, Check) {
        let [_, _, check @ ..] = (hash ^ self.salt).to_le_bytes();
        #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
        (hash as usize % SLOTS, check)
    }
}
