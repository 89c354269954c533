//! Why a use case did nothing: what the user is told, apart from what is only logged.

use crate::game::RuleError;
use crate::room::Room;
use crate::rules::Board;
use crate::store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused by the rules: {0:?}")]
    Rule(RuleError),
    #[error("denied")]
    Request(RequestError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("internal fault: {0}")]
    Internal(&'static str),
}

/// A refusal that comes from outside the rules of a match.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RequestError {
    /// Also the answer about a game that the caller may not see.
    UnknownGame,
    /// The button belongs to another state of the board.
    Outdated,
    NoGameHere,
    WhichGame(Vec<Room>),
    TooManyGames,
    OpponentHasTooManyGames,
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

impl From<RuleError> for Error {
    fn from(refusal: RuleError) -> Self {
        Self::Rule(refusal)
    }
}

impl From<RequestError> for Error {
    fn from(denial: RequestError) -> Self {
        Self::Request(denial)
    }
}

impl Error {
    /// Whether a button that gets this answer shows a state that has passed.
    pub const fn means_outdated_board(&self) -> bool {
        matches!(
            self,
            Self::Request(RequestError::Outdated)
                | Self::Rule(
                    RuleError::GameOver
                        | RuleError::GameNotOver
                        | RuleError::GameNotStarted
                        | RuleError::ChallengeOver
                        | RuleError::NoDrawOffer
                        | RuleError::RematchStarted
                )
        )
    }

    /// A player's mistake is an ordinary event; only a fault deserves the host's attention.
    pub fn log(&self) {
        match self {
            Self::Rule(_) | Self::Request(_) => tracing::debug!(reason = %self, "refused"),
            Self::Store(_) | Self::Internal(_) => tracing::error!(error = %self, "failed"),
        }
    }
}
