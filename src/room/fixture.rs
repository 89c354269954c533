//! What a room knows about the tournament that its game belongs to.

use serde::{Deserialize, Serialize};

use super::{ChannelAccess, DeadRoute, Event, Events, Location, Origin, RatingStatus, Room, Stage, TournamentId};
use crate::game::{Ending, Game, PlayerId, Rematch, Seat, Series, SeriesResult, Tally, Timestamp, WinCause};
use crate::rating::Unrated;
use crate::rules::{Outcome, Side};

/// One game of a match. A match is a series whose games the tournament starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub tournament: TournamentId,
    pub round: Round,
    pub if_level: IfLevel,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Round {
    Arena,
    Numbered { number: u8, of: u8 },
    Semifinal,
    Final,
}

/// What happens if the series ends level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IfLevel {
    Draw,
    PlayDecider,
    /// This game is the decider.
    SecondWins,
}

impl Fixture {
    /// The side that lost `game` by not making a first move.
    pub fn no_show(game: &Game) -> Option<Side> {
        match game.ending()? {
            Ending::Win(side, WinCause::Timeout) if !game.both_have_moved() => Some(!side),
            _ => None,
        }
    }

    /// The result of the match, by the sides of `game`, if that game has decided it.
    pub fn match_outcome(self, game: &Game) -> Option<Outcome> {
        if let Some(absent) = Self::no_show(game) {
            return Some(Outcome::Win(!absent));
        }
        match (game.series_result()?, self.if_level) {
            (SeriesResult::Unfinished, _) | (SeriesResult::Decided(Outcome::Draw), IfLevel::PlayDecider) => None,
            (SeriesResult::Decided(Outcome::Draw), IfLevel::SecondWins) => Some(Outcome::Win(Side::Second)),
            (SeriesResult::Decided(outcome), _) => Some(outcome),
        }
    }

    /// Whether the players of a finished game get `Next game` in place of `Rematch`.
    pub fn has_next_game(self, game: &Game) -> bool {
        self.round == Round::Arena || (self.match_outcome(game).is_none() && !game.seats.0.contains(&Seat::Forgotten))
    }
}

impl Room {
    pub const fn fixture(&self) -> Option<Fixture> {
        if let Origin::Tournament(fixture) = self.origin { Some(fixture) } else { None }
    }

    /// Part of the change that ends a tournament's game, whose `events` it corrects.
    pub fn end_fixture(&mut self, fixture: Fixture, events: &mut Events) {
        self.count_exit_as_loss(events);
        // The organiser chooses when a game starts, so a player who was not there loses no rating.
        if self.game().and_then(Fixture::no_show).is_some() {
            self.rating = Some(RatingStatus::Unrated(Unrated::NoShow));
        }
        // The tournament starts the next game, so this room must start none.
        if let Stage::Game(game) = &mut self.stage
            && fixture.has_next_game(game)
        {
            game.set_rematch(Rematch::Agreed);
        }
    }

    /// Whether the game was aborted because Discord refused its board.
    pub fn was_never_shown(&self) -> bool {
        self.display.boards() == 0 && self.display.access() != ChannelAccess::Open
    }

    /// For a game that no longer counts for its tournament. It goes on as an ordinary single game if both have moved.
    /// Otherwise it is aborted, because nobody should lose it by staying away.
    pub fn leave_tournament(&mut self, now: Timestamp) -> Events {
        match (&mut self.stage, self.origin) {
            (Stage::Game(game), Origin::Tournament(_)) if game.both_have_moved() && game.ending().is_none() => {
                (game.terms.series, game.tally, self.origin) = (Series::default(), Tally::default(), Origin::Direct);
                vec![Event::Bookkeeping]
            }
            (_, Origin::Tournament(_)) => self.abort(now),
            _ => Events::new(),
        }
    }

    /// Moves a live game out of a thread that cannot be used any more.
    pub fn evacuate(&mut self, to: Location, now: Timestamp) -> Events {
        if !self.is_open() || self.location == to {
            return Events::new();
        }
        self.display.remove_route(&DeadRoute::Channel(ChannelAccess::Gone));
        self.relocate(PlayerId::NOBODY, to, now)
    }
}
