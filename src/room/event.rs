//! What a change to a room reports.

use serde::{Deserialize, Serialize};

use super::{MessageRef, Revision};
use crate::game::{ChallengeEnd, Ending, GameEvent, PlayerId};

/// A change with no events has changed nothing, and is not saved.
pub type Events = Vec<Event>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    ChallengePosted,
    ChallengeClosed(ChallengeEnd),
    GameStarted,
    Game(GameEvent),
    TimeGivenBack,
    Relocated,
    RematchReopened,
    PlayerForgotten,
    /// Something was stored that no message shows, such as a token.
    Bookkeeping,
    /// A call to make to Discord after the change is saved.
    Send(Outgoing),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outgoing {
    /// Draw this revision on the board, unless the answer to an interaction does it.
    Redraw(Revision),
    RedrawCopy(PlayerId),
    /// A newer message is the board now, so this one must lose its buttons.
    RetireBoard(MessageRef),
    Ping(PlayerId, PingKind),
    DeletePing(MessageRef),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PingKind {
    Accepted,
    YourTurn,
    LittleTimeLeft,
    GameOver,
}

impl Event {
    /// Whether the board must be drawn again.
    pub const fn is_visible(&self) -> bool {
        !matches!(self, Self::Bookkeeping | Self::Send(_))
    }

    /// For the log, which never names people.
    pub const fn description(&self) -> &'static str {
        match self {
            Self::ChallengePosted => "challenge posted",
            Self::ChallengeClosed(ChallengeEnd::Declined) => "challenge declined",
            Self::ChallengeClosed(ChallengeEnd::Cancelled) => "challenge cancelled",
            Self::ChallengeClosed(ChallengeEnd::Expired) => "challenge expired",
            Self::GameStarted => "game started",
            Self::Game(GameEvent::Moved) => "move played",
            Self::Game(GameEvent::Undone) => "moves undone",
            Self::Game(GameEvent::FirstHint) => "hint taken",
            Self::Game(GameEvent::LevelChanged) => "level changed",
            Self::Game(GameEvent::DrawOffered) => "draw offered",
            Self::Game(GameEvent::DrawDeclined) => "draw declined",
            Self::Game(GameEvent::Ended(Ending::Win(..))) => "game won",
            Self::Game(GameEvent::Ended(Ending::Draw(_))) => "game drawn",
            Self::Game(GameEvent::Ended(Ending::Aborted(_))) => "game aborted",
            Self::Game(GameEvent::RematchOffered) => "rematch offered",
            Self::Game(GameEvent::RematchCancelled) => "rematch cancelled",
            Self::RematchReopened => "rematch reopened",
            Self::Game(GameEvent::RematchAgreed) => "rematch agreed",
            Self::TimeGivenBack => "time given back",
            Self::Relocated => "game moved to another channel",
            Self::PlayerForgotten => "player forgotten",
            Self::Bookkeeping | Self::Send(_) => "messages updated",
        }
    }

    pub const fn ends_game(&self) -> bool {
        matches!(self, Self::Game(GameEvent::Ended(_)))
    }

    pub(super) const fn closes_room(&self) -> bool {
        self.ends_game() || matches!(self, Self::ChallengeClosed(_))
    }

    /// The result counts as the last turn, because the players wait to see it too.
    pub(super) const fn starts_turn(&self) -> bool {
        self.ends_game()
            || matches!(
                self,
                Self::GameStarted | Self::Game(GameEvent::Moved | GameEvent::Undone | GameEvent::LevelChanged)
            )
    }
}
