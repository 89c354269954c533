//! The one place where a refusal or a fault becomes words.

use super::games::games;
use crate::app::{Denial, Failure, MOST_LIVE_MATCHES, MOST_WAITING_CHALLENGES};
use crate::discord::screen::Screen;
use crate::matches::{PlayerId, Refusal};
use crate::rules::{Board, Gravity, IllegalMove};
use crate::text;
use crate::text::Language;

pub fn failure(failure: &Failure, player: PlayerId, language: Language) -> Screen {
    let content = match failure {
        Failure::Refused(refusal) => text!(language, refusal_key(*refusal)),
        Failure::Denied(denial) => denial_text(denial, language),
        Failure::Store(_) => text!(language, "fault-not-saved"),
        Failure::Fault(_) => text!(language, "fault-internal"),
    };
    match failure {
        Failure::Denied(Denial::WhichGame(rooms)) => Screen { content, ..games(rooms, player, 0, language) },
        _ => content.into(),
    }
}

const fn refusal_key(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NotAPlayer => "refused-not-a-player",
        Refusal::NotYourTurn => "refused-not-your-turn",
        Refusal::Illegal(IllegalMove::Unreadable | IllegalMove::OffBoard) => "refused-off-board",
        Refusal::Illegal(IllegalMove::ColumnFull) => "refused-column-full",
        Refusal::Illegal(IllegalMove::CellTaken) => "refused-cell-taken",
        Refusal::Illegal(IllegalMove::GameOver) | Refusal::MatchOver => "refused-over",
        Refusal::MatchNotStarted => "refused-not-started",
        Refusal::MatchNotOver | Refusal::TimeLeft => "refused-not-over",
        Refusal::DrawNeedsPeople => "refused-draw-with-bot",
        Refusal::DrawTooEarly => "refused-draw-too-early",
        Refusal::DrawAlreadyOffered => "refused-draw-offered",
        Refusal::NoDrawOffer => "refused-no-draw-offer",
        Refusal::HelpNeedsEngine => "refused-help-between-people",
        Refusal::NothingToUndo => "refused-nothing-to-undo",
        Refusal::RematchAlreadyAsked => "refused-rematch-asked",
        Refusal::RematchStarted => "refused-rematch-started",
        Refusal::OpponentGone => "refused-opponent-gone",
        Refusal::OwnChallenge => "refused-own-challenge",
        Refusal::NotYourChallenge => "refused-not-your-challenge",
        Refusal::ChallengeOver => "refused-challenge-over",
    }
}

fn denial_text(denial: &Denial, language: Language) -> String {
    let key = match denial {
        Denial::TooManyMatches => return text!(language, "denied-too-many-games", most = MOST_LIVE_MATCHES),
        Denial::OpponentHasTooManyMatches => return text!(language, "denied-opponent-busy", most = MOST_LIVE_MATCHES),
        Denial::TooManyChallenges => {
            return text!(language, "denied-too-many-challenges", most = MOST_WAITING_CHALLENGES);
        }
        Denial::SizeOfOtherGame(board) => {
            return text!(language, "denied-size", size = board.size(), game = language.game_name(board.game()));
        }
        Denial::UnreadableMove(board) => return how_to_move(*board, language),
        Denial::UnknownGame => "denied-unknown-game",
        Denial::Outdated => "denied-outdated",
        Denial::NoGameHere => "games-none",
        Denial::WhichGame(_) => "denied-which-game",
        Denial::ChallengingOneself => "denied-yourself",
        Denial::ChallengingAnotherBot => "denied-other-bot",
        Denial::LevelAndOpponent => "denied-level-and-opponent",
        Denial::HiddenFromOpponent => "denied-hidden",
        Denial::RematchElsewhere => "denied-rematch-elsewhere",
        Denial::AlreadyWatching => "denied-already-watching",
        Denial::NotYourExhibition => "denied-not-your-watch",
        Denial::Busy => "denied-busy",
        Denial::NeedsServer => "denied-needs-server",
        Denial::NeedsManager => "denied-needs-manager",
        Denial::UnknownOption => "denied-unknown-option",
        Denial::TextTooLong => "denied-too-long",
        Denial::UnknownButton => "denied-unknown-button",
        Denial::NothingToReview => "denied-nothing-to-review",
        Denial::RatedPosition => "denied-rated-position",
        Denial::PuzzleGone => "denied-puzzle-gone",
    };
    text!(language, key)
}

fn how_to_move(board: Board, language: Language) -> String {
    let variant = board.variant();
    match variant.gravity() {
        Gravity::On => text!(language, "denied-type-column", last = variant.width()),
        Gravity::Off if variant.numbers_cells() => text!(language, "denied-type-cell"),
        Gravity::Off => text!(language, "denied-type-coordinate"),
    }
}
