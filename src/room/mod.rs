//! A room is one challenge or game together with its players, its channel, its rating status and its messages.
//!
//! The database keeps one row for each room. Every method that changes a room returns [`Event`]s, and
//! [`Room::commit`] completes the change before it is saved.

mod actions;
mod deliveries;
mod display;
mod event;
mod fixture;
mod ids;
mod message;
mod rematch;
mod schedule;
mod series;
mod settings;
#[cfg(test)]
mod tests;

use std::ops::Not;

use serde::{Deserialize, Serialize};

pub use self::display::{ChannelAccess, DeadRoute, Delivery, Display, PrivateCopy, Revision};
pub use self::event::{Event, Events, Outgoing, PingKind};
pub use self::fixture::{Fixture, IfLevel, Round};
pub use self::ids::{
    Account, ChannelId, GuildId, Location, MessageId, RoleId, RoomId, TournamentId, Version, snowflake_time,
};
pub use self::message::{MessageRef, Token};
pub use self::settings::{
    Appearance, BoardStyle, Preference, Preferences, RequestedOptions, Season, Setting, Settings, Theme,
};
use crate::game::{Challenge, Game, PlayerId, RuleError, Terms, Timestamp};
use crate::rating::{ShownRating, Unrated};
use crate::rules::{BySide, Side};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    id: RoomId,
    version: Version,
    origin: Origin,
    stage: Stage,
    /// The person who started it, then their opponent. When the bot plays itself, the person who asked it to.
    people: Vec<Person>,
    requested: RequestedOptions,
    appearance: Appearance,
    /// `None` until the room is first saved.
    rating: Option<RatingStatus>,
    /// The season in which the game started.
    season: Season,
    note: Option<Note>,
    /// The moderator who aborted the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stopped_by: Option<PlayerId>,
    /// Whether the finished game has been posted with `Share`.
    #[serde(default, skip_serializing_if = "Not::not")]
    is_shared: bool,
    location: Location,
    display: Display,
    /// The last change that players can see.
    changed_at: Timestamp,
    ended_at: Option<Timestamp>,
}

/// How a room came to exist.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Challenge,
    /// The game was started with its players already known.
    Direct,
    /// The rematch of the game in this room, or the next game of its series.
    Rematch(RoomId),
    Tournament(Fixture),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Challenge(Challenge),
    Game(Game),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    /// The display name when the game began. It is not escaped.
    pub name: String,
    pub style: BoardStyle,
}

impl Person {
    pub fn new(id: PlayerId, name: String) -> Self {
        Self { id, name, style: BoardStyle::default() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RatingStatus {
    Unrated(Unrated),
    /// A challenge to a rated game.
    Offered {
        challenger: ShownRating,
        target: Option<ShownRating>,
    },
    Rated {
        before: BySide<ShownRating>,
        after: Option<BySide<ShownRating>>,
    },
}

/// A line under the status that explains the last change. The next action removes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Undone,
    DrawDeclined,
    TimeGivenBack,
    Relocated,
}

/// Everything that is needed to create a room.
#[derive(Debug, Clone)]
pub struct NewRoom {
    pub origin: Origin,
    pub stage: Stage,
    pub people: Vec<Person>,
    pub requested: RequestedOptions,
    pub appearance: Appearance,
    pub location: Location,
    /// The token of the interaction whose answer will be the board. Without one, the board is posted in the channel.
    pub token: Option<Token>,
}

impl Room {
    pub fn new(id: RoomId, new: NewRoom) -> (Self, Events) {
        let NewRoom { origin, stage, people, requested, appearance, location, token } = new;
        let event = match stage {
            Stage::Challenge(_) => Event::ChallengePosted,
            Stage::Game(_) => Event::GameStarted,
        };
        let room = Self {
            id,
            version: Version::default(),
            origin,
            stage,
            people,
            requested,
            appearance,
            rating: None,
            season: Season::default(),
            note: None,
            stopped_by: None,
            is_shared: false,
            location,
            display: Display::new(token),
            changed_at: id.created_at(),
            ended_at: None,
        };
        (room, vec![event])
    }

    /// Completes a change: updates the version and the times, and adds the messages to send to its `events`.
    pub fn commit(&mut self, events: &mut Events, now: Timestamp) {
        self.version = self.version.next();
        if events.iter().any(Event::closes_room) {
            (self.ended_at, self.note) = (Some(now), None);
            events.extend(self.display.remove_ping(|_| true));
        }
        if events.iter().any(Event::is_visible) {
            self.changed_at = now;
            events.retain(|event| !matches!(event, Event::Send(Outgoing::Redraw(_))));
            let starts_turn = events.iter().any(Event::starts_turn);
            events.extend(self.display.next_revision(starts_turn, now));
        }
    }

    pub const fn id(&self) -> RoomId {
        self.id
    }

    pub const fn version(&self) -> Version {
        self.version
    }

    pub const fn origin(&self) -> Origin {
        self.origin
    }

    pub const fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn people(&self) -> &[Person] {
        &self.people
    }

    pub const fn requested(&self) -> RequestedOptions {
        self.requested
    }

    pub const fn appearance(&self) -> Appearance {
        self.appearance
    }

    pub const fn rating(&self) -> Option<RatingStatus> {
        self.rating
    }

    pub const fn season(&self) -> Season {
        self.season
    }

    pub const fn note(&self) -> Option<Note> {
        self.note
    }

    pub const fn stopped_by(&self) -> Option<PlayerId> {
        self.stopped_by
    }

    pub const fn location(&self) -> Location {
        self.location
    }

    pub const fn display(&self) -> &Display {
        &self.display
    }

    pub const fn ended_at(&self) -> Option<Timestamp> {
        self.ended_at
    }

    pub const fn terms(&self) -> Terms {
        match &self.stage {
            Stage::Challenge(challenge) => challenge.terms,
            Stage::Game(game) => game.terms,
        }
    }

    pub const fn game(&self) -> Option<&Game> {
        if let Stage::Game(game) = &self.stage { Some(game) } else { None }
    }

    pub const fn challenge(&self) -> Option<&Challenge> {
        if let Stage::Challenge(challenge) = &self.stage { Some(challenge) } else { None }
    }

    /// The game and the side of `player`, if the game is going on and they play in it.
    pub fn live_game_of(&self, player: PlayerId) -> Result<(&Game, Side), RuleError> {
        let game = self.game().ok_or(RuleError::GameNotStarted)?;
        let side = game.side_played_by(player).ok_or(RuleError::NotAPlayer)?;
        if game.ending().is_some() { Err(RuleError::GameOver) } else { Ok((game, side)) }
    }

    pub fn person(&self, player: PlayerId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == player)
    }

    pub fn person_at(&self, side: Side) -> Option<&Person> {
        self.person(self.game()?.seats[side].person()?)
    }

    pub fn player_to_move(&self) -> Option<PlayerId> {
        let game = self.game()?;
        game.seats[game.to_move()?].person()
    }

    pub fn opponent_of(&self, player: PlayerId) -> Option<&Person> {
        self.people.iter().find(|person| person.id != player)
    }

    /// The player who aborted a game between people by leaving it early.
    pub fn left_early(&self) -> Option<PlayerId> {
        let game = self.game().filter(|game| game.is_between_people())?;
        game.seats[game.ending()?.early_exit()?.0].person()
    }

    /// Whether it is a challenge that is waiting or a game that is going on.
    pub const fn is_open(&self) -> bool {
        match &self.stage {
            Stage::Challenge(challenge) => challenge.closed.is_none(),
            Stage::Game(game) => game.ending().is_none(),
        }
    }

    pub const fn is_closed_challenge(&self) -> bool {
        self.challenge().is_some() && !self.is_open()
    }

    /// Whether the bot plays against itself.
    pub fn is_exhibition(&self) -> bool {
        self.game().is_some_and(|game| game.seats.0.iter().all(|seat| seat.level().is_some()))
    }

    /// Anyone may see a room in its own channel. Its people may also see it elsewhere, but not in another server.
    pub fn is_visible_to(&self, player: PlayerId, from: Location) -> bool {
        let in_other_server = from.guild.zip(self.location.guild).is_some_and(|(here, there)| here != there);
        from.channel == self.location.channel || (!in_other_server && self.person(player).is_some())
    }
}
