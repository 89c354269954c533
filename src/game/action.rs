//! What can be done to a game, and what can happen as a result.

use super::Ending;
use crate::engine::Level;
use crate::rules::Aim;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Move(Aim),
    Forfeit,
    /// Offers a draw, or accepts the opponent's offer.
    OfferDraw,
    /// Accepts the opponent's offer. It fails if there is none.
    AcceptDraw,
    /// Takes back the player's last move and the engine's reply.
    Undo,
    /// Records that the player was told the best move.
    TakeHint,
    /// Starts the game again with the engine at another level.
    ChangeLevel(Level),
    Rematch,
    /// Withdraws or declines the offer of a rematch.
    CancelRematch,
    /// Ends the game if its deadline has passed.
    CallTime,
    /// Replaces the timeout of a player who may not have seen their turn. The game has no result.
    AbortUnseen,
    Abort,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameEvent {
    Moved,
    Undone,
    /// A hint has made the game an assisted one.
    FirstHint,
    LevelChanged,
    DrawOffered,
    DrawDeclined,
    Ended(Ending),
    RematchOffered,
    RematchCancelled,
    RematchAgreed,
}
