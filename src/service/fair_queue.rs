//! Decides whose job runs next in the engine pool. The time is always an argument.
//!
//! The next job is the one with the least sum of three times: what its person has used, what its server has used, and
//! what it is expected to take. Each of them halves every ten seconds, so every job comes first in the end.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use crate::game::PlayerId;
use crate::room::{Account, GuildId};

const HALF_LIFE: Duration = Duration::from_secs(10);
/// A smaller use is forgotten.
const LEAST_USE: Duration = Duration::from_millis(1);

/// Who a job is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Owner {
    pub player: PlayerId,
    pub guild: Option<GuildId>,
}

/// A person has at most one job of each kind running. So their review never holds up their own game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Work {
    /// A move of a lower level, a puzzle or a picture.
    Quick,
    /// A move of a top level, or a hint.
    Search,
    /// A part of a review. It can take seconds, so these never get every thread.
    Review,
}

impl Work {
    const fn expected_time(self) -> Duration {
        match self {
            Self::Quick => Duration::ZERO,
            Self::Search | Self::Review => Duration::from_millis(500),
        }
    }
}

impl Owner {
    /// Outside a server, a person counts as their own server.
    fn accounts(self) -> [Account; 2] {
        let person = Account::User(self.player);
        [person, self.guild.map_or(person, Account::Server)]
    }
}

#[derive(Clone, Copy)]
struct Fading {
    time: Duration,
    since: Instant,
}

impl Fading {
    fn at(self, now: Instant) -> Duration {
        self.time.mul_f64(0.5_f64.powf(now.saturating_duration_since(self.since).div_duration_f64(HALF_LIFE)))
    }
}

pub(super) struct Entry<T> {
    pub owner: Owner,
    pub work: Work,
    pub job: T,
    expected: Fading,
}

pub(super) struct FairQueue<T> {
    /// Oldest first.
    waiting: Vec<Entry<T>>,
    running: HashSet<(PlayerId, Work)>,
    used: HashMap<Account, Fading>,
    threads: usize,
}

impl<T> FairQueue<T> {
    pub fn new(threads: usize) -> Self {
        Self { waiting: Vec::new(), running: HashSet::new(), used: HashMap::new(), threads }
    }

    pub const fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// The player's jobs that are waiting or running.
    pub fn jobs_of(&self, player: PlayerId) -> usize {
        let waiting = self.waiting.iter().map(|entry| entry.owner.player);
        waiting.chain(self.running.iter().map(|&(owner, _)| owner)).filter(|&owner| owner == player).count()
    }

    pub fn push(&mut self, owner: Owner, work: Work, job: T, now: Instant) {
        self.waiting.push(Entry { owner, work, job, expected: Fading { time: work.expected_time(), since: now } });
    }

    /// The job counts as running until [`Self::finish`].
    pub fn start_next(&mut self, now: Instant) -> Option<Entry<T>> {
        let may_review = self.running.iter().filter(|&&(_, work)| work == Work::Review).count() + 1 < self.threads;
        let may_start = |entry: &Entry<T>| {
            (may_review || entry.work != Work::Review) && !self.running.contains(&(entry.owner.player, entry.work))
        };
        let cost = |entry: &Entry<T>| {
            let [person, server] = entry.owner.accounts().map(|account| self.used_by(account, now));
            person + server + entry.expected.at(now)
        };
        let candidates = self.waiting.iter().enumerate().filter(|(_, entry)| may_start(entry));
        let (index, _) = candidates.min_by_key(|(_, entry)| cost(entry))?;
        let entry = self.waiting.remove(index);
        self.running.insert((entry.owner.player, entry.work));
        Some(entry)
    }

    pub fn finish(&mut self, owner: Owner, work: Work, took: Duration, now: Instant) {
        self.running.remove(&(owner.player, work));
        let charge = |account| (account, Fading { time: self.used_by(account, now) + took, since: now });
        let charged = owner.accounts().map(charge);
        self.used.extend(charged);
        self.used.retain(|_, used| used.at(now) >= LEAST_USE);
    }

    fn used_by(&self, account: Account, now: Instant) -> Duration {
        self.used.get(&account).map_or(Duration::ZERO, |used| used.at(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JOB: Duration = Duration::from_millis(300);

    const fn owner(player: u64, guild: u64) -> Owner {
        Owner { player: PlayerId(player), guild: Some(GuildId(guild)) }
    }

    /// Runs 3,000 jobs one by one, and queues each again when it ends. Returns how many were for `player`.
    fn jobs_run_for(player: u64, jobs: impl IntoIterator<Item = (Owner, Work)>) -> usize {
        let (mut queue, mut now) = (FairQueue::new(2), Instant::now());
        jobs.into_iter().for_each(|(owner, work)| queue.push(owner, work, (), now));
        let run_one = || {
            let Entry { owner, work, .. } = queue.start_next(now).unwrap();
            now += JOB;
            queue.finish(owner, work, JOB, now);
            queue.push(owner, work, (), now);
            owner.player
        };
        std::iter::repeat_with(run_one).take(3000).filter(|&owner| owner == PlayerId(player)).count()
    }

    #[test]
    fn many_jobs_or_many_servers_give_a_person_no_large_share() {
        let stranger = [(owner(2, 1), Work::Search)];
        let in_one_server = jobs_run_for(2, [(owner(1, 1), Work::Search); 25].into_iter().chain(stranger));
        let in_many = jobs_run_for(2, (2..27).map(|guild| (owner(1, guild), Work::Search)).chain(stranger));
        assert!(in_one_server > 1400 && in_many > 900, "{in_one_server} and {in_many} of 3000");
    }

    #[test]
    fn a_crowded_server_leaves_a_small_one_its_share_and_starves_none_of_its_own() {
        let jobs = || (1..=200).map(|player| (owner(player, 1), Work::Search)).chain([(owner(0, 2), Work::Search)]);
        assert!(jobs_run_for(0, jobs()) > 900);
        assert!([1, 200].into_iter().all(|player| jobs_run_for(player, jobs()) >= 8));
    }

    #[test]
    fn endless_quick_jobs_do_not_starve_a_review() {
        let jobs = (1..=500).map(|player| (owner(player, 1), Work::Quick)).chain([(owner(0, 1), Work::Review)]);
        assert!(jobs_run_for(0, jobs) >= 3);
    }

    #[test]
    fn a_thread_stays_free_of_one_persons_long_jobs_and_of_everyones_reviews() {
        let now = Instant::now();
        let one_person = [Work::Search, Work::Review].repeat(5).into_iter().map(|work| (owner(1, 1), work)).collect();
        let reviews: Vec<_> = (1..10).map(|player| (owner(player, 1), Work::Review)).collect();
        for jobs in [one_person, reviews] {
            let mut queue = FairQueue::new(3);
            for (owner, work) in jobs {
                queue.push(owner, work, (), now);
            }
            assert_eq!(std::iter::from_fn(|| queue.start_next(now)).count(), 2);
            queue.push(owner(99, 1), Work::Search, (), now);
            assert_eq!(queue.start_next(now).unwrap().owner, owner(99, 1));
        }
    }
}
