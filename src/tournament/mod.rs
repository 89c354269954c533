//! Arena, knockout and Swiss tournaments.
//!
//! A tournament stores who has entered and the result of each match. Standings and brackets are computed from those.
//! People change it through `entry.rs`, and everything else happens in [`Tournament::advance`].

mod arena;
mod entry;
mod jobs;
mod knockout;
mod matching;
mod pairing;
mod plan;
mod progress;
mod standings;
mod swiss;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

pub use self::entry::{Entrant, MAX_PLAYERS, Situation, Status};
pub use self::jobs::{Job, Notice, Posts, Thread};
pub use self::knockout::BracketLine;
pub use self::pairing::{Pairing, PairingState, Verdict};
pub use self::plan::{Format, MAX_ARENA_MINUTES, MAX_DAYS_AHEAD, MAX_NAME_LENGTH, MAX_ROUNDS, Plan, Repeat};
use self::progress::Pace;
pub use self::standings::{Points, Row, Score};
use crate::game::{Countdown, PlayerId, Timestamp};
use crate::room::{Location, Person, Round, TournamentId};

/// A place in the list of entrants. From the start on it is also the seed, with the best rating at 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seed(pub usize);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    id: TournamentId,
    plan: Plan,
    phase: Phase,
    entrants: Vec<Entrant>,
    /// How many were in at the start. Those are the first entrants.
    starters: usize,
    /// The round that was paired last, counted from 1. An arena stays at 0.
    round: u8,
    pairings: Vec<Pairing>,
    /// The rounds of a Swiss in which a player had no opponent.
    byes: Vec<(u8, Seed)>,
    /// Random and never shown, so that nobody can work out an opening before it is played.
    lot: u64,
    pace: Pace,
    posts: Posts,
    /// How many editions in a row before this one did not start.
    empty_editions: u8,
    is_next_edition_due: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    SignUp,
    /// Until the countdown ends.
    Arena(Countdown),
    /// `next_at` is set in the pause before a round.
    Rounds {
        next_at: Option<Timestamp>,
    },
    Over(Conclusion),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Conclusion {
    Finished { winner: Option<Seed> },
    TooFewPlayers,
    Cancelled,
}

/// Why an action on a tournament was not allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TournamentError {
    /// Also used for one that the player may not see.
    Unknown,
    Which,
    Over,
    Started,
    NotStarted,
    Full,
    EntryClosed,
    Removed,
    NotEntered,
    NotAnEntrant,
    TooFewPlayers,
    NotOrganiser,
    /// For the channel or for the organiser.
    TooMany,
    DrawnBoard,
    BadStart,
    BadLength,
    CannotPost,
    MayNotRepeat,
    MayNotGiveRole,
}

impl Tournament {
    pub fn new(id: TournamentId, plan: Plan, lot: u64, now: Timestamp) -> Self {
        Self {
            id,
            posts: Posts::new(&plan, now),
            plan,
            phase: Phase::SignUp,
            entrants: Vec::new(),
            starters: 0,
            round: 0,
            pairings: Vec::new(),
            byes: Vec::new(),
            lot,
            pace: Pace::default(),
            empty_editions: 0,
            is_next_edition_due: false,
        }
    }

    pub const fn id(&self) -> TournamentId {
        self.id
    }

    pub const fn plan(&self) -> &Plan {
        &self.plan
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    pub const fn posts(&self) -> &Posts {
        &self.posts
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    pub fn entrant(&self, seed: Seed) -> &Entrant {
        &self.entrants[seed.0]
    }

    pub fn seed_of(&self, player: PlayerId) -> Option<Seed> {
        self.seeds().find(|&seed| self.entrant(seed).player() == Some(player))
    }

    /// Everyone whose id is stored.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        self.entrants.iter().filter_map(Entrant::player).chain(self.plan.organiser)
    }

    /// Those who have entered and have not left.
    pub fn active_players(&self) -> impl Iterator<Item = &Person> {
        self.active().filter_map(|seed| self.entrant(seed).person.as_ref())
    }

    pub const fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Over(_))
    }

    pub const fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Arena(_) | Phase::Rounds { .. })
    }

    pub const fn has_started(&self) -> bool {
        self.starters > 0
    }

    pub fn winner(&self) -> Option<&Person> {
        let Phase::Over(Conclusion::Finished { winner }) = self.phase else { return None };
        self.entrant(winner?).person.as_ref()
    }

    /// How many rounds fit the players who were in at the start.
    pub fn rounds(&self) -> u8 {
        match self.plan.format {
            Format::Arena => 0,
            Format::Knockout => knockout::rounds(self.starters),
            Format::Swiss => swiss::rounds(self.starters, self.plan.length),
        }
    }

    /// The round that is being played, or the first one.
    pub fn current_round(&self) -> Round {
        self.round_name(self.round.max(1))
    }

    pub fn round_name(&self, number: u8) -> Round {
        match (self.plan.format, self.rounds().saturating_sub(number)) {
            (Format::Arena, _) => Round::Arena,
            (Format::Knockout, 0) => Round::Final,
            (Format::Knockout, 1) => Round::Semifinal,
            _ => Round::Numbered { number, of: self.rounds() },
        }
    }

    /// Where its boards are posted.
    pub fn venue(&self) -> Location {
        let Thread::Open(channel) = self.posts.thread() else { return self.plan.location };
        Location { channel, ..self.plan.location }
    }

    /// Anyone may see it in its channel and its thread. Its people may also see it elsewhere, but not in another server.
    pub fn is_visible_to(&self, player: PlayerId, from: Location) -> bool {
        let in_other_server = from.guild.is_some() && from.guild != self.plan.location.guild;
        self.is_held_in(from) || (!in_other_server && self.people().any(|id| id == player))
    }

    pub fn is_held_in(&self, place: Location) -> bool {
        [self.plan.location.channel, self.venue().channel].contains(&place.channel)
    }

    /// False for a damaged document, in which a seed or a round could point nowhere.
    pub fn is_consistent(&self) -> bool {
        let winner = if let Phase::Over(Conclusion::Finished { winner }) = self.phase { winner } else { None };
        let seeds = self.pairings.iter().flat_map(|pairing| pairing.players.0);
        seeds.chain(self.byes.iter().map(|&(_, seed)| seed)).chain(winner).all(|seed| seed.0 < self.entrants.len())
            && self.starters <= self.entrants.len()
            && self.round <= self.rounds()
    }

    fn seeds(&self) -> impl Iterator<Item = Seed> + use<> {
        (0..self.entrants.len()).map(Seed)
    }

    fn active(&self) -> impl Iterator<Item = Seed> {
        self.seeds().filter(|&seed| self.entrant(seed).status == Status::Active)
    }
}
