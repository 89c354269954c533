//! The private answer that tells a player where they stand, with the button that they need next.

use super::button;
use super::card::status;
use super::names::entrant_name;
use crate::discord::buttons::TournamentButton::{Join, NextGame, Standings};
use crate::discord::message::Message;
use crate::discord::render::markup::relative_time;
use crate::game::PlayerId;
use crate::text;
use crate::text::Language;
use crate::tournament::{Format, Situation, Status, Tournament};

pub fn situation(tournament: &Tournament, player: PlayerId, language: Language) -> Message {
    let has_left = tournament.seed_of(player).is_some_and(|seed| tournament.entrant(seed).status == Status::Paused);
    let (words, next) = match tournament.situation(player) {
        _ if !tournament.is_open() => (status(tournament, language), tournament.has_started().then_some(Standings)),
        Situation::NotEntered => (text!(language, "entry-none"), tournament.takes_new_players().then_some(Join)),
        Situation::Removed => (text!(language, "entry-removed"), None),
        Situation::KnockedOut => (text!(language, "entry-knocked-out"), Some(Standings)),
        Situation::Paused if tournament.plan().format == Format::Knockout => {
            (text!(language, "entry-left-knockout"), Some(Join))
        }
        Situation::Paused => (text!(language, "entry-paused"), Some(Join)),
        Situation::Playing(_) if has_left => (text!(language, "entry-last-game"), None),
        Situation::Playing(_) => (text!(language, "entry-playing"), None),
        Situation::AwaitsStart => {
            (text!(language, "entry-awaits-start", time = relative_time(tournament.plan().starts_at)), None)
        }
        Situation::Paired(opponent) => {
            (text!(language, "entry-paired", opponent = entrant_name(tournament, opponent, language)), None)
        }
        Situation::AwaitsOpponent => (text!(language, "entry-awaits-opponent"), None),
        Situation::Resting => (text!(language, "entry-resting"), Some(NextGame)),
        Situation::HasBye => (text!(language, "entry-bye"), Some(Standings)),
        Situation::AwaitsRound => (text!(language, "entry-awaits-round"), Some(Standings)),
    };
    Message::from(words).with_row(next.map(|next| button(tournament.id(), next, language)).into_iter().collect())
}
