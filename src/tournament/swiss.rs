//! Pairs a round of a Swiss, with one weighted matching. It is not FIDE's Dutch system.

use super::matching::{FORBIDDEN, as_cost, cheapest_pairs};
use super::{Points, Row, Seed, Status, Tournament, knockout};
use crate::game::Timestamp;
use crate::rules::Side;

// Each rule outweighs those after it for a whole field together. The last rule has the weight 1.
/// For each earlier round that the player with the bye did not play. So nobody earns a bye by staying away.
const SECOND_BYE: i64 = 1 << 45;
const OFF_SCHEDULE: i64 = 1 << 36;
/// For the square of the difference in half points.
const UNEQUAL_SCORES: i64 = 1 << 16;

/// The organiser's number if it fits, and otherwise enough rounds for one clear winner.
pub(super) fn rounds(players: usize, wanted: Option<u16>) -> u8 {
    let most = players.next_multiple_of(2).saturating_sub(1);
    wanted.map_or(knockout::rounds(players), |wanted| u8::try_from(most.min(wanted.into())).unwrap_or(u8::MAX))
}

impl Tournament {
    /// Returns false if no two players are left who have not met.
    pub(super) fn pair_swiss(&mut self, now: Timestamp) -> bool {
        let mut field = self.standings();
        field.retain(|row| self.entrant(row.seed).status == Status::Active);
        field.sort_by_key(|row| (std::cmp::Reverse(row.points), row.seed));
        let pairs = self.swiss_pairs(&field);
        if pairs.is_empty() {
            return false;
        }
        self.round += 1;
        for pair in &pairs {
            self.add_pairing(self.in_order_of_play(pair.map(|index| field[index].seed)), now);
        }
        let unpaired = (0..field.len()).filter(|index| !pairs.as_flattened().contains(index));
        self.byes.extend(unpaired.map(|index| (self.round, field[index].seed)));
        true
    }

    /// `field` is in order of points.
    fn swiss_pairs(&self, field: &[Row]) -> Vec<[usize; 2]> {
        let count = self.entrants.len();
        let (mut have_met, mut played) = (vec![false; count * count], vec![0; count]);
        for pairing in &self.pairings {
            for side in Side::BOTH {
                have_met[pairing.players[side].0 * count + pairing.players[!side].0] = true;
                played[pairing.players[side].0] += 1;
            }
        }
        let group_size = |row: &Row| field.iter().filter(|other| other.points == row.points).count();
        let group_sizes: Vec<usize> = field.iter().map(group_size).collect();
        let scheduled: Vec<Option<Seed>> = field.iter().map(|row| self.scheduled_opponent(row.seed)).collect();
        let score_cost = |high: Points, low: Points| UNEQUAL_SCORES * i64::from(high.halves() - low.halves()).pow(2);
        let cost = |upper: usize, lower: usize| {
            let (high, low) = (&field[upper], &field[lower]);
            if have_met[high.seed.0 * count + low.seed.0] {
                return FORBIDDEN;
            }
            // Among equal scores the top half meets the bottom half. Between two scores, neighbours meet.
            let best_distance = if high.points == low.points { group_sizes[upper] / 2 } else { 0 };
            OFF_SCHEDULE * i64::from(scheduled[upper].is_some_and(|opponent| opponent != low.seed))
                + score_cost(high.points, low.points)
                + as_cost((lower - upper).abs_diff(best_distance))
        };
        let bye_cost = |index: usize| {
            let row = &field[index];
            SECOND_BYE * (i64::from(self.round) - played[row.seed.0])
                + score_cost(row.points, Points::default())
                + 2 * as_cost(field.len() - index)
        };
        cheapest_pairs(field.len(), cost, bye_cost)
    }

    /// The next opponent in a round robin, by the circle method. A seed that no starter has means a bye.
    ///
    /// Pairing by score always finds new opponents for half as many rounds as there are players. After that it can
    /// reach a dead end, so a longer Swiss follows this schedule from its first round.
    fn scheduled_opponent(&self, Seed(seed): Seed) -> Option<Seed> {
        let (size, round) = (self.starters.next_multiple_of(2), usize::from(self.round));
        let last = size - 1;
        if usize::from(self.rounds()) <= size / 2 || seed >= self.starters {
            return None;
        }
        Some(Seed(match seed {
            _ if seed == last => round,
            _ if seed == round => last,
            _ => (2 * round + last - seed) % last,
        }))
    }
}
