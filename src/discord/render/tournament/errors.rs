//! The text for every refusal about a tournament.

use crate::service::{MAX_PER_CHANNEL, MAX_PER_ORGANISER};
use crate::text;
use crate::text::Language;
use crate::tournament::{MAX_ARENA_MINUTES, MAX_DAYS_AHEAD, MAX_PLAYERS, MAX_ROUNDS, TournamentError};

pub fn error_text(error: TournamentError, language: Language) -> String {
    match error {
        TournamentError::Unknown => text!(language, "denied-unknown-tournament"),
        TournamentError::Which => text!(language, "denied-which-tournament"),
        TournamentError::Over => text!(language, "denied-tournament-over"),
        TournamentError::Started => text!(language, "denied-tournament-started"),
        TournamentError::NotStarted => text!(language, "denied-tournament-not-started"),
        TournamentError::Full => text!(language, "denied-tournament-full", most = MAX_PLAYERS),
        TournamentError::EntryClosed => text!(language, "denied-entry-closed"),
        TournamentError::Removed => text!(language, "entry-removed"),
        TournamentError::NotEntered => text!(language, "entry-none"),
        TournamentError::NotAnEntrant => text!(language, "denied-not-an-entrant"),
        TournamentError::TooFewPlayers => text!(language, "denied-too-few-players"),
        TournamentError::NotOrganiser => text!(language, "denied-not-organiser"),
        TournamentError::TooMany => {
            text!(language, "denied-too-many-tournaments", channel = MAX_PER_CHANNEL, person = MAX_PER_ORGANISER)
        }
        TournamentError::DrawnBoard => text!(language, "denied-drawn-board"),
        TournamentError::BadStart => text!(language, "denied-bad-start", days = MAX_DAYS_AHEAD),
        TournamentError::BadLength => {
            text!(language, "denied-bad-length", minutes = MAX_ARENA_MINUTES, rounds = MAX_ROUNDS)
        }
        TournamentError::CannotPost => text!(language, "denied-cannot-post"),
        TournamentError::MayNotRepeat => text!(language, "denied-repeat"),
        TournamentError::MayNotGiveRole => text!(language, "denied-role"),
    }
}
