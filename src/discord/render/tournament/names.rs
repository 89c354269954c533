//! Names and links for a tournament and its parts.

use crate::discord::render::games::as_suggestion;
use crate::discord::render::markup::{DOT, escape, isolate, link_to};
use crate::room::Round;
use crate::text;
use crate::text::Language;
use crate::tournament::{Format, Repeat, Seed, Tournament};

pub fn format_name(language: Language, format: Format) -> String {
    match format {
        Format::Arena => text!(language, "format-arena"),
        Format::Knockout => text!(language, "format-knockout"),
        Format::Swiss => text!(language, "format-swiss"),
    }
}

pub fn repeat_name(language: Language, repeat: Repeat) -> String {
    match repeat {
        Repeat::Never => text!(language, "repeat-never"),
        Repeat::Daily => text!(language, "repeat-daily"),
        Repeat::Weekly => text!(language, "repeat-weekly"),
    }
}

pub fn round_name(round: Round, language: Language) -> String {
    match round {
        Round::Arena => format_name(language, Format::Arena),
        Round::Numbered { number, of } => text!(language, "round-numbered", number = number, rounds = of),
        Round::Semifinal => text!(language, "round-semifinal"),
        Round::Final => text!(language, "round-final"),
    }
}

pub fn title(tournament: &Tournament, language: Language) -> String {
    safe_title(tournament, escape, language)
}

/// Discord shows it without markup.
pub fn thread_name(tournament: &Tournament) -> String {
    safe_title(tournament, isolate, tournament.plan().appearance.language)
}

/// A tournament in plain text, for autocomplete.
pub fn summary(tournament: &Tournament, language: Language) -> String {
    let start = tournament.plan().starts_at.utc();
    let start = format!("{} {:02}:{:02} UTC", start.date(), start.hour(), start.minute());
    as_suggestion(&[safe_title(tournament, isolate, language), start].join(DOT))
}

pub fn entrant_name(tournament: &Tournament, seed: Seed, language: Language) -> String {
    let person = tournament.entrant(seed).person.as_ref();
    person.map_or_else(|| text!(language, "former-player"), |person| escape(&person.name))
}

pub fn card_link(tournament: &Tournament) -> String {
    link_to(tournament.plan().location, tournament.posts().card())
}

fn safe_title(tournament: &Tournament, make_safe: fn(&str) -> String, language: Language) -> String {
    let plan = tournament.plan();
    let name = plan.name.as_deref().map(make_safe).filter(|name| !name.trim().is_empty());
    name.unwrap_or_else(|| [language.board_name(plan.board), format_name(language, plan.format)].join(DOT))
}
