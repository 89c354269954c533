//! The bracket of a knockout, computed from the seeds and the results.

use super::{Format, Pairing, Seed, Tournament};
use crate::game::Timestamp;
use crate::rating::GameResult;

/// One round: the places at 0 and 1 meet, then those at 2 and 3, and so on. An empty place gives a bye.
type Places = Vec<Option<Seed>>;

pub enum BracketLine<'a> {
    Match(&'a Pairing),
    Bye(Seed),
}

pub(super) fn rounds(players: usize) -> u8 {
    u8::try_from(players.next_power_of_two().ilog2()).unwrap_or(u8::MAX)
}

/// The best two seeds can meet only in the final, the best four only in the semifinals, and so on.
fn first_round(players: usize) -> Places {
    let mut seeds = vec![0];
    while seeds.len() < players {
        let size = 2 * seeds.len();
        seeds = seeds.into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect();
    }
    seeds.into_iter().map(|seed| (seed < players).then_some(Seed(seed))).collect()
}

impl Tournament {
    /// The rounds that have been paired, each with its number, the first one first.
    pub fn bracket(&self) -> impl DoubleEndedIterator<Item = (u8, Vec<BracketLine<'_>>)> {
        (1..=self.round).map(|round| {
            let line = |places: &[Option<Seed>]| {
                let seed = places.iter().flatten().copied().next()?;
                Some(self.pairing_in(round, seed).map_or(BracketLine::Bye(seed), BracketLine::Match))
            };
            (round, self.places(round).chunks(2).filter_map(line).collect())
        })
    }

    /// Returns false if nobody has an opponent left.
    pub(super) fn pair_knockout(&mut self, now: Timestamp) -> bool {
        let places = self.places(self.round + 1);
        if places.iter().flatten().count() < 2 {
            return false;
        }
        self.round += 1;
        for pair in places.chunks(2) {
            if let [Some(one), Some(other)] = *pair {
                self.add_pairing([one.min(other), one.max(other)], now);
            }
        }
        true
    }

    pub fn is_knocked_out(&self, seed: Seed) -> bool {
        self.plan.format == Format::Knockout && self.lost_in(seed).is_some()
    }

    /// Games won less games lost in a match that is not decided.
    pub(super) fn lead_in_open_match(&self, seed: Seed) -> Option<i64> {
        let pairing = self.pairings_of(seed).next_back().filter(|pairing| !pairing.is_decided())?;
        let (side, wins) = (pairing.side_of(seed)?, pairing.tally.wins);
        Some(i64::from(wins[side]) - i64::from(wins[!side]))
    }

    /// The round of their first lost match.
    pub(super) fn lost_in(&self, seed: Seed) -> Option<u8> {
        let is_loss = |pairing: &&Pairing| {
            pairing.side_of(seed).and_then(|side| pairing.result_of(side)) == Some(GameResult::Loss)
        };
        self.pairings_of(seed).find(is_loss).map(|pairing| pairing.round)
    }

    /// Every round before `round` must be decided.
    fn places(&self, round: u8) -> Places {
        (1..round).fold(first_round(self.starters), |places, played| {
            let goes_on = |&seed: &Seed| self.lost_in(seed) != Some(played);
            places.chunks(2).map(|pair| pair.iter().flatten().copied().find(goes_on)).collect()
        })
    }

    fn pairing_in(&self, round: u8, seed: Seed) -> Option<&Pairing> {
        self.pairings_of(seed).find(|pairing| pairing.round == round)
    }
}
