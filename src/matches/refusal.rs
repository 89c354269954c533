//! Why an action on a challenge or a match was not allowed.

use crate::rules::IllegalMove;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NotAPlayer,
    NotYourTurn,
    Illegal(IllegalMove),
    MatchOver,
    MatchNotStarted,
    MatchNotOver,
    TimeLeft,
    DrawNeedsPeople,
    DrawTooEarly,
    DrawAlreadyOffered,
    NoDrawOffer,
    HelpNeedsEngine,
    NothingToUndo,
    RematchAlreadyAsked,
    RematchStarted,
    OpponentGone,
    OwnChallenge,
    NotYourChallenge,
    ChallengeOver,
}

impl From<IllegalMove> for Refusal {
    fn from(cause: IllegalMove) -> Self {
        Self::Illegal(cause)
    }
}
