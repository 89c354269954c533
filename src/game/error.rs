//! Why an action on a challenge or a game was not allowed.

use crate::rules::IllegalMove;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RuleError {
    NotAPlayer,
    NotYourTurn,
    Illegal(IllegalMove),
    GameOver,
    GameNotStarted,
    GameNotOver,
    TimeLeft,
    DrawNeedsPeople,
    DrawTooEarly,
    DrawAlreadyOffered,
    NoDrawOffer,
    HelpNeedsEngine,
    NothingToUndo,
    LevelIsFixed,
    NoNextLevel,
    RematchAlreadyAsked,
    RematchStarted,
    OpponentGone,
    OwnChallenge,
    NotYourChallenge,
    ChallengeOver,
}

impl From<IllegalMove> for RuleError {
    fn from(cause: IllegalMove) -> Self {
        Self::Illegal(cause)
    }
}
