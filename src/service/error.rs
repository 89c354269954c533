//! Why a service did nothing. The player is told about rule and request errors; the others are only logged in detail.

use crate::game::RuleError;
use crate::room::{Room, Season};
use crate::rules::{Board, UnreadableGame};
use crate::store::StoreError;
use crate::tournament::TournamentError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused by the rules: {0:?}")]
    Rule(RuleError),
    #[error("denied")]
    Request(RequestError),
    #[error("refused by a tournament: {0:?}")]
    Tournament(TournamentError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("internal error: {0}")]
    Internal(&'static str),
}

/// A reason to refuse a request that is not a rule of the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RequestError {
    /// Also used for a game that the player may not see.
    UnknownGame,
    /// The button belongs to another state of the board.
    Outdated,
    NoGameHere,
    WhichGame(Vec<Room>),
    TooManyGames,
    OpponentHasTooManyGames,
    TooManyChallenges,
    TooManyUnacceptedChallenges,
    ChallengingOneself,
    ChallengingAnotherBot,
    LevelAndOpponent,
    HiddenFromOpponent,
    RematchElsewhere,
    NextGameElsewhere,
    AlreadyWatching,
    NotYourExhibition,
    Busy,
    /// The player has too many searches or pictures under way.
    OverShare,
    /// The player has made the bot post too much.
    TooFast,
    UserBlocked,
    ServerBlocked,
    NeedsServer,
    NeedsManager,
    UnknownOption,
    /// With the current one.
    UnknownSeason(Season),
    TextTooLong,
    SizeOfOtherGame(Board),
    UnreadableMove(Board),
    UnreadableGame(Board, UnreadableGame),
    UnknownButton,
    NothingToReview,
    /// A hint would tell the player about another of their live games.
    LivePosition,
    /// The engine's reply to this move would tell the player what to play in another game.
    CopiedMove,
    OpeningToBePlayed,
    /// A day that has not come, a step that does not exist, or a result that is no longer kept.
    PuzzleGone,
}

impl From<RuleError> for Error {
    fn from(error: RuleError) -> Self {
        Self::Rule(error)
    }
}

impl From<RequestError> for Error {
    fn from(error: RequestError) -> Self {
        Self::Request(error)
    }
}

impl From<TournamentError> for Error {
    fn from(error: TournamentError) -> Self {
        Self::Tournament(error)
    }
}

impl Error {
    /// Whether this error means that the clicked message shows an old state.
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
                        | RuleError::LevelIsFixed
                        | RuleError::RematchStarted
                        | RuleError::NextGameStarted
                )
        )
    }

    /// A player's mistake is normal, so it is logged only at the debug level.
    pub fn log(&self) {
        match self {
            Self::Rule(_) | Self::Request(_) | Self::Tournament(_) => tracing::debug!(reason = %self, "refused"),
            Self::Store(_) | Self::Internal(_) => tracing::error!(error = %self, "failed"),
        }
    }
}
