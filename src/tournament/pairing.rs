//! A match between two entrants, and how its games decide it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Format, Phase, Seed, Status, Tournament};
use crate::game::{Ending, Game, Tally, Timestamp};
use crate::rating::GameResult;
use crate::room::{Fixture, IfLevel, Room, RoomId};
use crate::rules::{BySide, Outcome, Side};

/// Before the next game of a match, unless both players ask for it sooner.
const PAUSE_BETWEEN_GAMES: Duration = Duration::from_secs(15);
/// After this many aborted games the score so far decides, so that no match goes on for ever.
const MAX_ABORTS: u8 = 3;

/// Its sides are those of the first game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub round: u8,
    pub players: BySide<Seed>,
    pub tally: Tally,
    pub state: PairingState,
    aborts: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PairingState {
    /// For its next game, which may start at this time.
    Waiting(Timestamp),
    Playing(RoomId),
    Decided(Verdict),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Win(Side),
    Draw,
    BothLeft,
}

impl Pairing {
    pub const fn room(&self) -> Option<RoomId> {
        if let PairingState::Playing(room) = self.state { Some(room) } else { None }
    }

    pub const fn is_decided(&self) -> bool {
        matches!(self.state, PairingState::Decided(_))
    }

    pub fn side_of(&self, seed: Seed) -> Option<Side> {
        self.players.find(|&player| player == seed)
    }

    pub fn opponent_of(&self, seed: Seed) -> Seed {
        self.players[if self.players[Side::First] == seed { Side::Second } else { Side::First }]
    }

    /// `None` until it is decided.
    pub fn result_of(&self, side: Side) -> Option<GameResult> {
        let PairingState::Decided(verdict) = self.state else { return None };
        Some(match verdict {
            Verdict::Win(winner) => GameResult::of(Outcome::Win(winner), side),
            Verdict::Draw => GameResult::Draw,
            Verdict::BothLeft => GameResult::Loss,
        })
    }

    /// The side of the match that has `side` in the next game, or in the one that is going on.
    pub(super) fn seated_at(&self, side: Side) -> Side {
        if self.tally.games().is_multiple_of(2) { side } else { !side }
    }

    fn verdict_by_score(&self, needs_winner: bool) -> Verdict {
        let leader = Side::BOTH.into_iter().find(|&side| self.tally.wins[side] > self.tally.wins[!side]);
        // In a knockout the first side is the better seed.
        leader.or(needs_winner.then_some(Side::First)).map_or(Verdict::Draw, Verdict::Win)
    }
}

impl Tournament {
    /// The games whose results it waits for.
    pub fn live_games(&self) -> impl Iterator<Item = RoomId> {
        self.pairings.iter().filter(|_| self.is_running()).filter_map(Pairing::room)
    }

    /// Takes the result of one of [`Self::live_games`]. `room` is `None` if it cannot be read any more.
    pub fn record_game(&mut self, id: RoomId, room: Option<&Room>, now: Timestamp) {
        let is_late = matches!(self.phase, Phase::Arena(end) if room.and_then(Room::ended_at) > Some(end.deadline));
        let index = self.pairings.iter().position(|pairing| pairing.room() == Some(id));
        let Some(index) = index.filter(|_| self.is_running() && !is_late) else { return };
        let fixture = self.fixture(&self.pairings[index]);
        let pairing = &mut self.pairings[index];
        let seated = BySide::from_fn(|side| pairing.seated_at(side));
        let verdict_of =
            |outcome| if let Outcome::Win(side) = outcome { Verdict::Win(seated[side]) } else { Verdict::Draw };
        let game = room.and_then(Room::game);
        let verdict = if let Some(game) = game.filter(|game| game.ending().and_then(Ending::outcome).is_some()) {
            pairing.tally = Tally { wins: BySide::from_fn(|side| game.tally.wins[seated[side]]), ..game.tally };
            fixture.match_outcome(game).map(verdict_of)
        } else {
            pairing.aborts += 1;
            (pairing.aborts >= MAX_ABORTS).then(|| pairing.verdict_by_score(fixture.if_level != IfLevel::Draw))
        };
        pairing.state = verdict.map_or(PairingState::Waiting(now + PAUSE_BETWEEN_GAMES), PairingState::Decided);
        if let Some(absent) = game.and_then(Fixture::no_show) {
            self.entrants[pairing.players[seated[absent]].0].status = Status::Paused;
        }
        if room.is_some_and(Room::was_never_shown) {
            self.leave_thread(now);
        }
        self.posts.redraw_card(now);
    }

    /// Whether a review of this game could help with one that is still to be played from the same opening.
    pub fn keeps_opening_secret(&self, room: &Room) -> bool {
        let seeds: Vec<Seed> = room.people().iter().filter_map(|person| self.seed_of(person.id)).collect();
        let [one, other] = seeds[..] else { return false };
        room.game().is_some_and(Game::repeats_opening_next)
            && self.open_pairing_of(one).is_some_and(|pairing| pairing.opponent_of(one) == other)
    }

    /// For the match's next game, or the one that is going on.
    pub(super) fn fixture(&self, pairing: &Pairing) -> Fixture {
        let if_level = match self.plan.format {
            Format::Arena | Format::Swiss => IfLevel::Draw,
            Format::Knockout if pairing.tally.games() < self.plan.series.games() => IfLevel::PlayDecider,
            Format::Knockout => IfLevel::SecondWins,
        };
        Fixture { tournament: self.id, round: self.round_name(pairing.round), if_level }
    }

    pub(super) fn pairings_of(&self, seed: Seed) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.pairings.iter().filter(move |pairing| pairing.side_of(seed).is_some())
    }

    pub fn open_pairing_of(&self, seed: Seed) -> Option<&Pairing> {
        self.pairings_of(seed).next_back().filter(|pairing| self.is_running() && !pairing.is_decided())
    }

    pub(super) fn add_pairing(&mut self, players: [Seed; 2], now: Timestamp) {
        let (round, state) = (self.round, PairingState::Waiting(now));
        self.pairings.push(Pairing { round, players: BySide(players), tally: Tally::default(), state, aborts: 0 });
    }

    /// Puts first whoever has had the first move less often, and then whoever had it longer ago.
    pub(super) fn in_order_of_play(&self, mut players: [Seed; 2]) -> [Seed; 2] {
        players.sort_by_cached_key(|&seed| {
            let leads = || self.pairings_of(seed).map(|pairing| if pairing.players.0[0] == seed { 1 } else { -1 });
            (leads().sum::<i32>(), leads().next_back().unwrap_or(0), seed)
        });
        players
    }

    /// A player who has left loses their match when its next game is due. One who was removed loses it at once.
    pub(super) fn award_walkovers(&mut self, now: Timestamp) {
        for pairing in &mut self.pairings {
            let is_out = |side| match (pairing.state, self.entrants[pairing.players[side].0].status) {
                (PairingState::Waiting(at), Status::Paused) => at <= now,
                (PairingState::Decided(_), _) => false,
                (_, status) => status == Status::Removed,
            };
            pairing.state = PairingState::Decided(match Side::BOTH.map(is_out) {
                [false, false] => continue,
                [true, true] => Verdict::BothLeft,
                [false, true] => Verdict::Win(Side::First),
                [true, false] => Verdict::Win(Side::Second),
            });
            self.posts.redraw_card(now);
        }
    }
}
