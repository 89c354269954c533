//! The room itself, and the questions asked of it.

use serde::{Deserialize, Serialize};

use super::{
    Access, Appearance, BoardStyle, Location, MessageRef, Nudged, Ping, RequestedOptions, RoomId, Season, Token,
};
use crate::game::{
    Action, Actor, Challenge, ChallengeEnd, Ending, Game, PlayerId, RuleError, Seat, Terms, Timestamp, WinCause,
};
use crate::rating::{ShownRating, Unrated};
use crate::rules::{BySide, Side};
use crate::text::Language;

/// Rises with every write, so that of two writes based on one state only the first is kept.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(pub u32);

impl Version {
    pub const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    /// As they were called when the game began. Not escaped.
    pub name: String,
    pub style: BoardStyle,
    pub copy: Option<PrivateCopy>,
}

impl Person {
    /// Their style of board is filled in from their preferences.
    pub fn new(id: PlayerId, name: String) -> Self {
        Self { id, name, style: BoardStyle::default(), copy: None }
    }
}

/// A player's latest private view of the board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrivateCopy {
    /// With no message, it is the token's first answer.
    pub post: MessageRef,
    pub language: Language,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Challenge(Challenge),
    #[serde(rename = "match")]
    Game(Game),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RatingStatus {
    Unrated(Unrated),
    Rated { before: BySide<ShownRating>, after: Option<BySide<ShownRating>> },
}

/// A change that the board alone would not explain. It is said until the next one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    Undone,
    DrawDeclined,
    TimeGivenBack,
    Relocated,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub id: RoomId,
    pub version: Version,
    pub stage: Stage,
    /// Whoever began it, then their opponent. When the bot plays itself, the one who asked it to.
    pub people: Vec<Person>,
    pub wishes: RequestedOptions,
    pub look: Appearance,
    /// `None` until the match starts.
    pub stakes: Option<RatingStatus>,
    /// A game belongs to the season in which it started.
    pub season: Season,
    pub remark: Option<Remark>,
    pub place: Location,
    pub access: Access,
    /// The game's message.
    pub post: MessageRef,
    /// The last ping, kept so that it can be deleted.
    pub ping: Option<Ping>,
    pub nudged: Nudged,
    /// Who may not have seen the board since they last acted. If their time runs out, the game has no result.
    #[serde(default)]
    pub unseen: BySide<bool>,
    /// Tells a restart whether the present turn may never have been drawn.
    #[serde(default)]
    pub turn_began_at: Timestamp,
    pub changed_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    /// Whether its tokens have expired and been dropped since the last change.
    pub settled: bool,
}

impl Room {
    /// A room that has not been stored yet.
    pub fn new(
        id: RoomId,
        stage: Stage,
        people: Vec<Person>,
        wishes: RequestedOptions,
        look: Appearance,
        place: Location,
    ) -> Self {
        Self {
            id,
            version: Version::default(),
            stage,
            people,
            wishes,
            look,
            stakes: None,
            season: Season::default(),
            remark: None,
            place,
            access: Access::default(),
            post: MessageRef::default(),
            ping: None,
            nudged: Nudged::default(),
            unseen: BySide::default(),
            turn_began_at: Timestamp::default(),
            changed_at: Timestamp::default(),
            ended_at: None,
            settled: false,
        }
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

    pub const fn game_mut(&mut self) -> Option<&mut Game> {
        if let Stage::Game(game) = &mut self.stage { Some(game) } else { None }
    }

    pub const fn challenge(&self) -> Option<&Challenge> {
        if let Stage::Challenge(challenge) = &self.stage { Some(challenge) } else { None }
    }

    pub fn person(&self, player: PlayerId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == player)
    }

    pub fn person_mut(&mut self, player: PlayerId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == player)
    }

    pub fn person_at(&self, side: Side) -> Option<&Person> {
        self.person(self.game()?.seats[side].person()?)
    }

    pub fn person_to_move(&self) -> Option<&Person> {
        self.person_at(self.game()?.to_move()?)
    }

    pub fn opponent_of(&self, player: PlayerId) -> Option<&Person> {
        self.people.iter().find(|person| person.id != player)
    }

    /// A challenge that waits or a match that goes on.
    pub const fn is_open(&self) -> bool {
        match &self.stage {
            Stage::Challenge(challenge) => challenge.closed.is_none(),
            Stage::Game(game) => game.ending().is_none(),
        }
    }

    /// Whether a match has begun, or its turn has passed, since `before`.
    pub fn has_new_turn(&self, before: Option<&Self>) -> bool {
        self.game().is_some_and(|game| before.and_then(Self::game).is_none_or(|old| old.turn != game.turn))
    }

    /// Whether the bot plays itself here.
    pub fn is_exhibition(&self) -> bool {
        self.game().is_some_and(|game| game.seats.0.iter().all(|seat| seat.level().is_some()))
    }

    /// Anyone may see a game in its own channel. Elsewhere only its players may, and not from another server.
    pub fn is_visible_to(&self, player: PlayerId, from: Location) -> bool {
        let same_world = from.guild.is_none() || self.place.guild.is_none() || from.guild == self.place.guild;
        from.channel == self.place.channel || (same_world && self.person(player).is_some())
    }

    /// Makes `post` the game's message. Someone has just been there, so the channel is worth trying again.
    pub fn adopt(&mut self, post: MessageRef, now: Timestamp) {
        self.post.replace_with(post);
        self.access = Access::Open;
        self.touch(now);
    }

    pub fn touch(&mut self, now: Timestamp) {
        self.changed_at = now;
        self.settled = false;
    }

    pub fn apply(&mut self, actor: Actor, action: Action, now: Timestamp) -> Result<(), RuleError> {
        let Stage::Game(game) = &mut self.stage else { return Err(RuleError::GameNotStarted) };
        let mut next = game.apply(actor, action, now)?;
        if matches!(next.ending(), Some(Ending::Win(winner, WinCause::Timeout)) if self.unseen[!winner])
            && game.ending().is_none()
        {
            next = game.apply(Actor::Referee, Action::Excuse, now)?;
        }
        if let Actor::Person(player) = actor
            && let Some(side) = game.side_played_by(player)
        {
            self.unseen[side] = false;
        }
        self.remark = match action {
            _ if next.ending().is_some() => None,
            Action::Undo => Some(Remark::Undone),
            _ if game.draw_offer().is_some() && next.draw_offer().is_none() => Some(Remark::DrawDeclined),
            _ => None,
        };
        if next.turn != game.turn {
            self.nudged = Nudged::No;
        }
        *game = next;
        self.ping.take_if(|ping| actor == Actor::Person(ping.player));
        Ok(())
    }

    /// Notes that `player` has asked for the board and got `shown`. That ends their excuse if it showed their turn.
    pub fn note_seen(&mut self, shown: &Self, player: PlayerId) {
        if let Some(game) = self.game()
            && !self.has_new_turn(Some(shown))
            && let Some(side) = game.side_played_by(player)
            && game.to_move() == Some(side)
        {
            self.unseen[side] = false;
        }
    }

    /// Drops a token that Discord no longer honours, wherever it is kept.
    pub fn drop_token(&mut self, token: &Token) {
        self.post.drop_token(token);
        for person in &mut self.people {
            person.copy.take_if(|copy| copy.post.token.as_ref().is_some_and(|held| held.is(token)));
        }
    }

    /// Ends it with no result, if it is still open.
    pub fn call_off(&mut self, now: Timestamp) {
        match &mut self.stage {
            Stage::Challenge(challenge) => *challenge = challenge.close(ChallengeEnd::Cancelled),
            // A refusal only means that it is over already.
            Stage::Game(_) => drop(self.apply(Actor::Referee, Action::Abort, now)),
        }
    }

    /// Removes a player's id and name from a room that is no longer open.
    pub fn forget(&mut self, player: PlayerId) {
        self.people.retain(|person| person.id != player);
        match &mut self.stage {
            Stage::Challenge(challenge) => {
                let named = std::iter::once(&mut challenge.challenger).chain(&mut challenge.target);
                named.filter(|id| **id == player).for_each(|id| *id = PlayerId::NOBODY);
            }
            Stage::Game(game) => {
                if let Some(side) = game.side_played_by(player) {
                    game.seats[side] = Seat::Forgotten;
                }
            }
        }
    }
}
