//! What a tournament adds to the board of one of its games.

use super::button;
use super::names::round_name;
use crate::discord::buttons::TournamentButton::{Join, NextGame, Standings};
use crate::discord::message::Button;
use crate::discord::render::markup::{DOT, small};
use crate::discord::render::names::side_name;
use crate::game::Game;
use crate::room::{Fixture, IfLevel, Room, Round};
use crate::rules::{Outcome, Side};
use crate::text;
use crate::text::Language;

/// The round, and the rule of a deciding game.
pub fn fixture_lines(room: &Room, game: &Game, language: Language) -> Vec<String> {
    let Some(fixture) = room.fixture() else { return Vec::new() };
    let round = small(&[text!(language, "tournament-word"), round_name(fixture.round, language)].join(DOT));
    let decider = (fixture.if_level == IfLevel::SecondWins && room.is_open())
        .then(|| text!(language, "match-decider", name = side_name(room, game, Side::Second, language)));
    [round].into_iter().chain(decider).collect()
}

/// What a finished game means for its match.
pub fn match_lines(room: &Room, game: &Game, fixture: Fixture, language: Language) -> Vec<String> {
    let name = |side| side_name(room, game, side, language);
    let result = match fixture.match_outcome(game) {
        Some(_) if fixture.round == Round::Arena && game.terms.series.is_single() => None,
        Some(Outcome::Win(side)) => Some(format!("**{}**", text!(language, "match-won", name = name(side)))),
        Some(Outcome::Draw) => Some(format!("**{}**", text!(language, "match-drawn"))),
        // An aborted game may belong to a tournament that is over.
        None if game.ending().is_some_and(|ending| ending.outcome().is_none()) => None,
        None => fixture.has_next_game(game).then(|| text!(language, "match-goes-on")),
    };
    let no_show = Fixture::no_show(game).filter(|_| fixture.if_level == IfLevel::Draw);
    result.into_iter().chain(no_show.map(|side| text!(language, "match-no-show", name = name(side)))).collect()
}

/// `rematch` is left out where another game follows.
pub fn finished_buttons(game: &Game, fixture: Fixture, rematch: Vec<Button>, language: Language) -> [Vec<Button>; 2] {
    let button = |action| button(fixture.tournament, action, language);
    let join = Fixture::no_show(game).filter(|_| fixture.if_level == IfLevel::Draw).map(|_| button(Join));
    let next = if fixture.has_next_game(game) { vec![button(NextGame)] } else { rematch };
    [next, join.into_iter().chain([button(Standings)]).collect()]
}
