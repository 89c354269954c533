//! Pairs the players of an arena who have asked for a game.

use std::time::Duration;

use super::matching::{FORBIDDEN, as_cost, cheapest_pairs};
use super::{Pairing, Seed, Status, Tournament};
use crate::game::Timestamp;

/// How long two players who have just met wait for somebody else to become free.
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(20);
/// One place in the standings weighs as much as this difference in rating.
const COST_PER_RANK: i64 = 100;
/// With an odd number, whoever asked last waits. This outweighs rank and rating for a whole field.
const COST_PER_PLACE_IN_QUEUE: i64 = 1 << 24;
/// Only so many of those who have waited longest are paired at once. Their boards take 20 seconds to post anyway.
const MAX_PAIRED_AT_ONCE: usize = 32;
/// It keeps the stored tournament small. At the pace of the boards it takes nearly two hours of full play.
const MAX_MATCHES: usize = 5000;

struct Waiting {
    seed: Seed,
    rank: usize,
    since: Timestamp,
    last_opponent: Option<Seed>,
}

impl Tournament {
    pub(super) fn pair_arena(&mut self, now: Timestamp) {
        let queue = self.queue();
        let others_may_come = queue.len() > 2 || !self.pairings.iter().all(Pairing::is_decided);
        let cost = |one: usize, other: usize| {
            let (one, other) = (&queue[one], &queue[other]);
            let have_just_met = one.last_opponent == Some(other.seed) || other.last_opponent == Some(one.seed);
            if have_just_met && others_may_come && now < one.since.max(other.since) + WAIT_FOR_OTHERS {
                return FORBIDDEN;
            }
            let rating_gap = self.entrant(one.seed).rating.abs_diff(self.entrant(other.seed).rating);
            COST_PER_RANK * as_cost(one.rank.abs_diff(other.rank)) + i64::from(rating_gap)
        };
        let pairs = cheapest_pairs(queue.len(), cost, |place| COST_PER_PLACE_IN_QUEUE * as_cost(queue.len() - place));
        for pair in pairs.into_iter().take(MAX_MATCHES.saturating_sub(self.pairings.len())) {
            self.add_pairing(self.in_order_of_play(pair.map(|place| queue[place].seed)), now);
        }
    }

    /// When somebody who is waiting may next meet their last opponent again.
    pub(super) fn next_arena_rematch(&self, now: Timestamp) -> Option<Timestamp> {
        let waiting = self.entrants.iter().filter_map(|entrant| entrant.ready_since);
        waiting.map(|since| since + WAIT_FOR_OTHERS).filter(|&at| at > now).min()
    }

    pub(super) fn is_arena_played_out(&self) -> bool {
        self.pairings.len() >= MAX_MATCHES && self.pairings.iter().all(Pairing::is_decided)
    }

    /// Whoever has waited longest comes first.
    fn queue(&self) -> Vec<Waiting> {
        let waiting = |(rank, seed): (usize, Seed)| {
            let entrant = self.entrant(seed);
            let since = entrant.ready_since.filter(|_| entrant.status == Status::Active)?;
            let last = self.pairings_of(seed).next_back();
            let last_opponent = last.map(|pairing| pairing.opponent_of(seed));
            last.is_none_or(Pairing::is_decided).then_some(Waiting { seed, rank, since, last_opponent })
        };
        let mut queue: Vec<_> = self.standings().iter().map(|row| row.seed).enumerate().filter_map(waiting).collect();
        queue.sort_by_key(|waiting| waiting.since);
        queue.truncate(MAX_PAIRED_AT_ONCE);
        queue
    }
}
