//! The text for every error.

use super::games::games;
use super::tournament;
use crate::discord::message::Message;
use crate::game::{PlayerId, RuleError};
use crate::rules::{BadMoveList, Board, Gravity, IllegalMove, UnreadableGame};
use crate::service::{Error, MAX_LIVE_GAMES, MAX_WAITING_CHALLENGES, RequestError};
use crate::text;
use crate::text::Language;

pub fn error(error: &Error, player: PlayerId, language: Language) -> Message {
    let content = match error {
        Error::Rule(error) => text!(language, rule_key(*error)),
        Error::Request(error) => request_text(error, language),
        Error::Tournament(error) => tournament::error_text(*error, language),
        Error::Store(_) => text!(language, "fault-not-saved"),
        Error::Internal(_) => text!(language, "fault-internal"),
    };
    match error {
        Error::Request(RequestError::WhichGame(rooms)) => Message { content, ..games(rooms, player, 0, language) },
        _ => content.into(),
    }
}

const fn rule_key(error: RuleError) -> &'static str {
    match error {
        RuleError::NotAPlayer => "refused-not-a-player",
        RuleError::NotYourTurn => "refused-not-your-turn",
        RuleError::Illegal(IllegalMove::Unreadable | IllegalMove::OffBoard) => "refused-off-board",
        RuleError::Illegal(IllegalMove::ColumnFull) => "refused-column-full",
        RuleError::Illegal(IllegalMove::CellTaken) => "refused-cell-taken",
        RuleError::Illegal(IllegalMove::GameOver) | RuleError::GameOver => "refused-over",
        RuleError::GameNotStarted => "refused-not-started",
        RuleError::GameNotOver | RuleError::TimeLeft => "refused-not-over",
        RuleError::DrawNeedsPeople => "refused-draw-with-bot",
        RuleError::DrawTooEarly => "refused-draw-too-early",
        RuleError::DrawAlreadyOffered => "refused-draw-offered",
        RuleError::NoDrawOffer => "refused-no-draw-offer",
        RuleError::HelpNeedsEngine => "refused-help-between-people",
        RuleError::NothingToUndo => "refused-nothing-to-undo",
        RuleError::LevelIsFixed => "refused-level-fixed",
        RuleError::NoNextLevel => "denied-unknown-button",
        RuleError::RematchAlreadyAsked => "refused-rematch-asked",
        RuleError::RematchStarted => "refused-rematch-started",
        RuleError::AlreadyReady => "refused-already-ready",
        RuleError::NextGameStarted => "series-next-started",
        RuleError::OpponentGone => "refused-opponent-gone",
        RuleError::OwnChallenge => "refused-own-challenge",
        RuleError::NotYourChallenge => "refused-not-your-challenge",
        RuleError::ChallengeOver => "refused-challenge-over",
    }
}

fn request_text(error: &RequestError, language: Language) -> String {
    let key = match error {
        RequestError::TooManyGames => return text!(language, "denied-too-many-games", most = MAX_LIVE_GAMES),
        RequestError::OpponentHasTooManyGames => return text!(language, "denied-opponent-busy", most = MAX_LIVE_GAMES),
        RequestError::TooManyChallenges => {
            return text!(language, "denied-too-many-challenges", most = MAX_WAITING_CHALLENGES);
        }
        RequestError::SizeOfOtherGame(board) => {
            return text!(language, "denied-size", size = board.size(), game = language.game_name(board.game()));
        }
        RequestError::UnknownSeason(current) => {
            return text!(language, "denied-unknown-season", number = current.number());
        }
        RequestError::UnreadableMove(board) => return how_to_move(*board, language),
        RequestError::UnreadableGame(board, error) => return unreadable_game(*board, *error, language),
        RequestError::UnknownGame => "denied-unknown-game",
        RequestError::Outdated => "denied-outdated",
        RequestError::NoGameHere => "games-none",
        RequestError::WhichGame(_) => "denied-which-game",
        RequestError::ChallengingOneself => "denied-yourself",
        RequestError::ChallengingAnotherBot => "denied-other-bot",
        RequestError::LevelAndOpponent => "denied-level-and-opponent",
        RequestError::HiddenFromOpponent => "denied-hidden",
        RequestError::RematchElsewhere => "denied-rematch-elsewhere",
        RequestError::NextGameElsewhere => "denied-next-game-elsewhere",
        RequestError::OpeningToBePlayed => "denied-opening-to-play",
        RequestError::AlreadyWatching => "denied-already-watching",
        RequestError::NotYourExhibition => "denied-not-your-watch",
        RequestError::Busy => "denied-busy",
        RequestError::OverShare => "denied-over-share",
        RequestError::TooFast => "denied-too-fast",
        RequestError::UserBlocked => "denied-user-blocked",
        RequestError::ServerBlocked => "denied-server-blocked",
        RequestError::NeedsServer => "denied-needs-server",
        RequestError::NeedsManager => "denied-needs-manager",
        RequestError::UnknownOption => "denied-unknown-option",
        RequestError::TextTooLong => "denied-too-long",
        RequestError::UnknownButton => "denied-unknown-button",
        RequestError::NothingToReview => "denied-nothing-to-review",
        RequestError::LivePosition => "denied-live-position",
        RequestError::CopiedMove => "denied-copied-move",
        RequestError::TooManyUnacceptedChallenges => "denied-unaccepted-challenges",
        RequestError::PuzzleGone => "denied-puzzle-gone",
    };
    text!(language, key)
}

/// It names the board, because moves that are meant for another one are the likeliest cause.
fn unreadable_game(board: Board, error: UnreadableGame, language: Language) -> String {
    let (key, number) = match error {
        UnreadableGame::WrongRow(number) => ("analyse-wrong-row", number),
        UnreadableGame::Move(BadMoveList { number, cause }) => match cause {
            IllegalMove::Unreadable => ("analyse-unreadable", number),
            IllegalMove::OffBoard => ("analyse-off-board", number),
            IllegalMove::ColumnFull => ("analyse-column-full", number),
            IllegalMove::CellTaken => ("analyse-cell-taken", number),
            IllegalMove::GameOver => ("analyse-after-end", number),
        },
    };
    let example = if board.variant().letters_rows() { "`b2 c3 b3`" } else { "`4, 5, 3`" };
    let name = format!("{} {}", language.game_name(board.game()), board.size());
    let advice = text!(language, "analyse-advice", board = name, example = example);
    format!("{}\n{advice}", text!(language, key, number = number))
}

fn how_to_move(board: Board, language: Language) -> String {
    let variant = board.variant();
    match variant.gravity() {
        Gravity::On => text!(language, "denied-type-column", last = variant.width()),
        Gravity::Off if variant.numbers_cells() => text!(language, "denied-type-cell"),
        Gravity::Off => text!(language, "denied-type-coordinate"),
    }
}
