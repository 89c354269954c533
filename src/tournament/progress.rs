//! Everything that time does to a tournament: its start, its rounds, its games and its next edition.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Conclusion, Format, Job, Pairing, PairingState, Phase, Plan, Status, Thread, Tournament};
use crate::game::{Game, Opening, Outage, Piece, Seat, Series, Tally, Terms, Timestamp};
use crate::room::{IfLevel, NewRoom, Origin, RequestedOptions, RoomId, Stage, TournamentId};
use crate::rules::{BySide, Side};

/// Time to read the result, and to come back after a missed game.
const PAUSE_BETWEEN_ROUNDS: Duration = Duration::from_secs(10);
const MAX_EMPTY_EDITIONS: u8 = 3;

/// Discord takes five new messages in a channel in five seconds. The boards leave room for one other message.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pace {
    boards: u8,
    until: Timestamp,
}

impl Pace {
    const BOARDS: u8 = 4;
    const PERIOD: Duration = Duration::from_secs(5);

    /// `None` if a board may be posted now.
    pub(super) fn next_free(self, now: Timestamp) -> Option<Timestamp> {
        (self.boards >= Self::BOARDS && now < self.until).then_some(self.until)
    }

    fn count_board(&mut self, now: Timestamp) {
        if self.until <= now {
            *self = Self { boards: 0, until: now + Self::PERIOD };
        }
        self.boards += 1;
    }
}

impl Tournament {
    /// Does everything that is due, and returns the games to start. They must be saved in the same commit.
    pub fn advance(&mut self, now: Timestamp, new_id: impl FnMut() -> RoomId) -> Vec<(RoomId, NewRoom)> {
        if self.phase == Phase::SignUp && self.plan.starts_at <= now && self.start(now).is_err() {
            self.conclude(Conclusion::TooFewPlayers, now);
        }
        match self.phase {
            Phase::SignUp | Phase::Over(_) => {}
            Phase::Arena(end) if end.has_run_out(now) || self.is_arena_played_out() => self.finish(now),
            Phase::Arena(_) => {
                self.award_walkovers(now);
                if self.pace.next_free(now).is_none() {
                    self.pair_arena(now);
                }
            }
            Phase::Rounds { .. } => while self.try_next_round(now) {},
        }
        self.start_games(now, new_id)
    }

    /// The next time at which there is something to do, if [`Self::advance`] has run at `now`.
    pub fn due_at(&self, now: Timestamp) -> Option<Timestamp> {
        let phase = match self.phase {
            Phase::SignUp => Some(self.plan.starts_at),
            Phase::Arena(end) => Some(self.next_arena_rematch(now).map_or(end.deadline, |at| at.min(end.deadline))),
            Phase::Rounds { next_at } => next_at,
            Phase::Over(_) => return self.posts.due_at(),
        };
        let pauses = self.pairings.iter().filter_map(|pairing| match pairing.state {
            PairingState::Waiting(at) if at > now => Some(at),
            _ => None,
        });
        [phase, self.pace.next_free(now), self.posts.due_at()].into_iter().flatten().chain(pauses).min()
    }

    /// Extends an arena by the time in which nobody could play. The other formats wait for their games anyway.
    pub fn give_back(&mut self, outages: &[Outage], now: Timestamp) {
        if let Phase::Arena(end) = &mut self.phase
            && outages.iter().fold(false, |added, &outage| end.give_back(outage) | added)
        {
            self.posts.redraw_card(now);
        }
    }

    /// Returns it only once. It must be saved in the same commit.
    pub fn take_next_edition(
        &mut self,
        id_and_lot: impl FnOnce() -> (TournamentId, u64),
        now: Timestamp,
    ) -> Option<Self> {
        let is_due = std::mem::take(&mut self.is_next_edition_due) && !self.is_last_edition();
        let starts_at = self.plan.repeat.next_start(self.plan.starts_at, now).filter(|_| is_due)?;
        let (id, lot) = id_and_lot();
        let mut next = Self::new(id, Plan { starts_at, ..self.plan.clone() }, lot, now);
        next.empty_editions = if self.has_started() { 0 } else { self.empty_editions + 1 };
        next.posts.schedule(Job::DrawCard, now);
        Some(next)
    }

    /// Whether a repeating tournament stops here, because too many editions in a row did not start.
    pub const fn is_last_edition(&self) -> bool {
        !self.has_started() && self.empty_editions + 1 >= MAX_EMPTY_EDITIONS
    }

    /// Returns whether it has paired a round.
    fn try_next_round(&mut self, now: Timestamp) -> bool {
        self.award_walkovers(now);
        let Phase::Rounds { next_at } = self.phase else { return false };
        if !self.pairings.iter().all(Pairing::is_decided) {
            return false;
        }
        let next_at = next_at.unwrap_or(now + PAUSE_BETWEEN_ROUNDS);
        if self.round < self.rounds() && now < next_at {
            self.phase = Phase::Rounds { next_at: Some(next_at) };
            return false;
        }
        let is_paired = self.round < self.rounds()
            && if self.plan.format == Format::Swiss { self.pair_swiss(now) } else { self.pair_knockout(now) };
        if is_paired {
            self.phase = Phase::Rounds { next_at: None };
            self.posts.redraw_card(now);
        } else {
            self.finish(now);
        }
        is_paired
    }

    fn start_games(&mut self, now: Timestamp, mut new_id: impl FnMut() -> RoomId) -> Vec<(RoomId, NewRoom)> {
        let mut games = Vec::new();
        if !self.is_running() || self.posts.thread() == Thread::Wanted {
            return games;
        }
        for index in 0..self.pairings.len() {
            if self.pace.next_free(now).is_none()
                && self.may_start(&self.pairings[index], now)
                && let Some(room) = self.new_room(index, now)
            {
                let (id, pairing) = (new_id(), &mut self.pairings[index]);
                pairing.state = PairingState::Playing(id);
                for seed in pairing.players.0 {
                    self.entrants[seed.0].ready_since = None;
                }
                self.pace.count_board(now);
                games.push((id, room));
            }
        }
        games
    }

    fn may_start(&self, pairing: &Pairing, now: Timestamp) -> bool {
        let PairingState::Waiting(at) = pairing.state else { return false };
        let mut entrants = pairing.players.0.into_iter().map(|seed| self.entrant(seed));
        entrants.all(|entrant| entrant.status == Status::Active && (at <= now || entrant.ready_since.is_some()))
    }

    fn new_room(&self, index: usize, now: Timestamp) -> Option<NewRoom> {
        let (pairing, plan) = (&self.pairings[index], &self.plan);
        let seated = BySide::from_fn(|side| pairing.seated_at(side));
        let [first, second] = seated.0.map(|side| self.entrant(pairing.players[side]).person.clone());
        let people = [first?, second?];
        // Each player keeps their pieces through the match.
        let first_piece = if seated[Side::First] == Side::First { Piece::RedOrX } else { Piece::YellowOrO };
        let (fixture, played) = (self.fixture(pairing), pairing.tally.games());
        let series = match fixture.if_level {
            IfLevel::SecondWins => Series::best_of(u8::try_from(played + 1).ok()?),
            IfLevel::Draw | IfLevel::PlayDecider => plan.series,
        };
        // Each opening is played twice, once from each side.
        let lot = StdRng::seed_from_u64(self.lot.wrapping_add(index as u64)).random::<u32>().wrapping_add(played / 2);
        let opening = plan.has_openings.then(|| Opening::drawn(lot));
        let terms = Terms { board: plan.board, timer: Some(plan.timer), first_piece, series, opening };
        let seats = BySide(people.each_ref().map(|person| Seat::Person(person.id)));
        let tally = Tally { wins: BySide(seated.0.map(|side| pairing.tally.wins[side])), ..pairing.tally };
        Some(NewRoom {
            origin: Origin::Tournament(fixture),
            stage: Stage::Game(Game { tally, ..Game::new(terms, seats, now) }),
            people: people.into(),
            requested: RequestedOptions { rated: true, timer: Some(plan.timer) },
            appearance: plan.appearance,
            location: self.venue(),
            token: None,
        })
    }
}
