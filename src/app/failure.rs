//! Why a use case did nothing: what the user is told, apart from what is only logged.

use crate::matches::Refusal;
use crate::rooms::Room;
use crate::rules::Board;
use crate::store::StoreError;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("refused by the rules: {0:?}")]
    Refused(Refusal),
    #[error("denied")]
    Denied(Denial),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("internal fault: {0}")]
    Fault(&'static str),
}

/// A refusal that comes from outside the rules of a match.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Denial {
    /// Also the answer about a game that the caller may not see.
    UnknownGame,
    /// The button belongs to another state of the board.
    Outdated,
    NoGameHere,
    WhichGame(Vec<Room>),
    TooManyMatches,
    OpponentHasTooManyMatches,
    TooManyChallenges,
    ChallengingOneself,
    ChallengingAnotherBot,
    LevelAndOpponent,
    HiddenFromOpponent,
    RematchElsewhere,
    AlreadyWatching,
    NotYourExhibition,
    Busy,
    NeedsServer,
    NeedsManager,
    UnknownOption,
    TextTooLong,
    SizeOfOtherGame(Board),
    UnreadableMove(Board),
    UnknownButton,
    NothingToReview,
    /// The position is on the board in one of the caller's live rated games.
    RatedPosition,
    /// A day that has not come, a step that does not exist, or a result that is no longer kept.
    PuzzleGone,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Denial> for Failure {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}

impl Failure {
    /// Whether a button that gets this answer shows a state that has passed.
    pub const fn means_outdated_board(&self) -> bool {
        matches!(
            self,
            Self::Denied(Denial::Outdated)
                | Self::Refused(
                    Refusal::MatchOver
                        | Refusal::MatchNotOver
                        | Refusal::MatchNotStarted
                        | Refusal::ChallengeOver
                        | Refusal::NoDrawOffer
                        | Refusal::RematchStarted
                )
        )
    }

    /// A player's mistake is an ordinary event; only a fault deserves the host's attention.
    pub fn log(&self) {
        match self {
            Self::Refused(_) | Self::Denied(_) => tracing::debug!(reason = %self, "refused"),
            Self::Store(_) | Self::Fault(_) => tracing::error!(error = %self, "failed"),
        }
    }
}
