//! What people do to a tournament: join, leave, start, end and remove.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Conclusion, Format, PairingState, Phase, Seed, Tournament, TournamentError};
use crate::game::{Countdown, PlayerId, Timestamp};
use crate::room::{Person, RoomId};

pub const MAX_PLAYERS: usize = 256;
const MIN_PLAYERS: usize = 2;

type Result<T = ()> = std::result::Result<T, TournamentError>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// `None` once they have deleted their data.
    pub person: Option<Person>,
    /// On this board, when they joined.
    pub rating: i32,
    pub status: Status,
    /// Set from when they ask for a game until it starts.
    pub(super) ready_since: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Active,
    /// They have left or missed a game, and may join again.
    Paused,
    Removed,
}

/// What one person is doing in a tournament that is not over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Situation {
    NotEntered,
    Removed,
    KnockedOut,
    Paused,
    Playing(RoomId),
    AwaitsStart,
    /// Their next game is against this opponent.
    Paired(Seed),
    /// In an arena: they have asked for a game.
    AwaitsOpponent,
    /// In an arena: they have not asked for one.
    Resting,
    HasBye,
    AwaitsRound,
}

impl Entrant {
    pub fn player(&self) -> Option<PlayerId> {
        self.person.as_ref().map(|person| person.id)
    }
}

impl Tournament {
    /// Also brings back a player who is paused. Joining twice does no harm.
    pub fn join(&mut self, person: Person, rating: i32, now: Timestamp) -> Result {
        self.check_open()?;
        let seed = match (self.seed_of(person.id), self.situation(person.id)) {
            (_, Situation::Removed) => return Err(TournamentError::Removed),
            (_, Situation::KnockedOut) => return Err(TournamentError::EntryClosed),
            (Some(seed), _) => seed,
            (None, _) => self.add_entrant(rating)?,
        };
        let entrant = &mut self.entrants[seed.0];
        (entrant.person, entrant.status) = (Some(person), Status::Active);
        self.mark_ready(seed, now);
        self.posts.redraw_card(now);
        Ok(())
    }

    /// A game that is going on still counts.
    pub fn leave(&mut self, player: PlayerId, now: Timestamp) -> Result {
        self.check_open()?;
        let seed = self.seed_of(player).filter(|&seed| self.entrant(seed).status != Status::Removed);
        let seed = seed.ok_or(TournamentError::NotEntered)?;
        self.entrants[seed.0].status = Status::Paused;
        if self.phase == Phase::SignUp {
            self.entrants.remove(seed.0);
        }
        self.posts.redraw_card(now);
        Ok(())
    }

    pub fn ask_for_game(&mut self, player: PlayerId, now: Timestamp) -> Result {
        self.check_open()?;
        self.mark_ready(self.seed_of(player).ok_or(TournamentError::NotEntered)?, now);
        Ok(())
    }

    /// The player loses the match that they are in, and cannot join again.
    pub fn remove(&mut self, player: PlayerId, now: Timestamp) -> Result {
        self.check_open()?;
        let seed = self.seed_of(player).ok_or(TournamentError::NotAnEntrant)?;
        self.entrants[seed.0].status = Status::Removed;
        self.posts.redraw_card(now);
        Ok(())
    }

    /// Removes a player's id and name. Their results stay, so nobody else's tie-breaks change.
    pub fn forget(&mut self, player: PlayerId, now: Timestamp) {
        self.plan.organiser.take_if(|organiser| *organiser == player);
        let Some(seed) = self.seed_of(player) else { return };
        // This fails only if the tournament is over. Then they keep their place.
        let _ = self.remove(player, now);
        self.entrants[seed.0].person = None;
        self.posts.redraw_card(now);
    }

    pub fn start(&mut self, now: Timestamp) -> Result {
        self.check_open()?;
        if self.has_started() {
            return Err(TournamentError::Started);
        }
        let starters = self.active().count();
        if starters < MIN_PLAYERS {
            return Err(TournamentError::TooFewPlayers);
        }
        // The sort is stable, so of two equal ratings the earlier entry has the better seed.
        self.entrants.sort_by_key(|entrant| (entrant.status != Status::Active, Reverse(entrant.rating)));
        self.starters = starters;
        self.phase = match self.plan.format {
            Format::Arena => Phase::Arena(Countdown::start(now, Duration::from_mins(self.plan.arena_minutes().into()))),
            Format::Knockout | Format::Swiss => Phase::Rounds { next_at: Some(now) },
        };
        self.posts.begin(&self.plan, now);
        Ok(())
    }

    /// Finishes with the standings as they are.
    pub fn end(&mut self, now: Timestamp) -> Result {
        self.check_open()?;
        if !self.has_started() {
            return Err(TournamentError::NotStarted);
        }
        self.finish(now);
        Ok(())
    }

    pub fn cancel(&mut self, now: Timestamp) -> Result {
        self.check_open()?;
        self.conclude(Conclusion::Cancelled, now);
        Ok(())
    }

    pub fn situation(&self, player: PlayerId) -> Situation {
        let Some(seed) = self.seed_of(player) else { return Situation::NotEntered };
        let (entrant, pairing) = (self.entrant(seed), self.open_pairing_of(seed));
        match (entrant.status, pairing.map(|pairing| (pairing.state, pairing.opponent_of(seed)))) {
            (Status::Removed, _) => Situation::Removed,
            (_, Some((PairingState::Playing(room), _))) => Situation::Playing(room),
            _ if self.is_knocked_out(seed) => Situation::KnockedOut,
            (Status::Paused, _) => Situation::Paused,
            (_, Some((_, opponent))) => Situation::Paired(opponent),
            _ => match self.phase {
                Phase::SignUp => Situation::AwaitsStart,
                Phase::Arena(_) if entrant.ready_since.is_some() => Situation::AwaitsOpponent,
                Phase::Arena(_) => Situation::Resting,
                _ if self.has_bye(seed) => Situation::HasBye,
                _ => Situation::AwaitsRound,
            },
        }
    }

    pub fn takes_new_players(&self) -> bool {
        match self.phase {
            Phase::SignUp | Phase::Arena(_) => true,
            Phase::Rounds { .. } => self.plan.format == Format::Swiss && self.round <= self.rounds() / 2,
            Phase::Over(_) => false,
        }
    }

    pub(super) fn finish(&mut self, now: Timestamp) {
        let is_ahead = |seed| self.plan.format == Format::Knockout && self.lead_in_open_match(seed) > Some(0);
        let is_out = |seed| self.entrant(seed).status == Status::Removed || self.is_knocked_out(seed);
        let leader = self.standings().into_iter().next();
        let winner = leader.filter(|row| (row.has_scored() || is_ahead(row.seed)) && !is_out(row.seed));
        self.conclude(Conclusion::Finished { winner: winner.map(|row| row.seed) }, now);
    }

    pub(super) fn conclude(&mut self, conclusion: Conclusion, now: Timestamp) {
        self.phase = Phase::Over(conclusion);
        self.is_next_edition_due = conclusion != Conclusion::Cancelled;
        self.posts.conclude(self.winner().is_some() && self.plan.role.is_some(), now);
    }

    fn has_bye(&self, seed: Seed) -> bool {
        match self.plan.format {
            Format::Knockout => self.round > 0 && self.pairings_of(seed).all(|pairing| pairing.round != self.round),
            Format::Arena | Format::Swiss => self.byes.contains(&(self.round, seed)),
        }
    }

    fn add_entrant(&mut self, rating: i32) -> Result<Seed> {
        if !self.takes_new_players() {
            return Err(TournamentError::EntryClosed);
        }
        if self.entrants.iter().filter(|entrant| entrant.status != Status::Removed).count() >= MAX_PLAYERS {
            return Err(TournamentError::Full);
        }
        self.entrants.push(Entrant { person: None, rating, status: Status::Active, ready_since: None });
        Ok(Seed(self.entrants.len() - 1))
    }

    /// A request during the player's own game is ignored.
    fn mark_ready(&mut self, seed: Seed, now: Timestamp) {
        if self.open_pairing_of(seed).is_none_or(|pairing| pairing.room().is_none()) {
            self.entrants[seed.0].ready_since.get_or_insert(now);
        }
    }

    const fn check_open(&self) -> Result {
        if self.is_open() { Ok(()) } else { Err(TournamentError::Over) }
    }
}
