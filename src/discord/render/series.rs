//! The lines of a board about a pair's other games: the score, the end of a series, and the game that follows.

use super::markup::{DOT, relative_time};
use super::names::{series_name, side_name};
use crate::game::{Game, Rematch, SeriesResult};
use crate::room::Room;
use crate::rules::{Outcome, Side};
use crate::text;
use crate::text::Language;

/// In every game of a series, and otherwise from the second game of a pair on.
pub fn score_line(room: &Room, game: &Game, language: Language) -> Option<String> {
    let (series, wins) = (game.terms.series, game.tally.wins);
    let score = || {
        let [first, second] = Side::BOTH.map(|side| side_name(room, game, side, language));
        let score = format!("{first} {}–{} {second}", wins[Side::First], wins[Side::Second]);
        text!(language, "status-score", score = score, draws = game.tally.draws)
    };
    if series.is_single() {
        return (game.number() > 1).then(score);
    }
    Some([series_name(language, series), text!(language, "series-game", number = game.number()), score()].join(DOT))
}

pub fn result_line(room: &Room, game: &Game, language: Language) -> Option<String> {
    let result = match game.series_result().filter(|_| !game.terms.series.is_single())? {
        SeriesResult::Decided(Outcome::Win(side)) => {
            text!(language, "series-won", name = side_name(room, game, side, language))
        }
        SeriesResult::Decided(Outcome::Draw) => text!(language, "series-drawn"),
        SeriesResult::Unfinished => text!(language, "series-unfinished"),
    };
    Some(format!("**{result}**"))
}

pub fn next_game_line(room: &Room, game: &Game, rematch: Rematch, language: Language) -> Option<String> {
    let asker = game.rematch_offer().map(|side| side_name(room, game, side, language));
    match (rematch, game.has_next_game()) {
        (Rematch::Agreed, true) => Some(text!(language, "series-next-started")),
        (Rematch::Agreed, false) => Some(text!(language, "status-rematch-started")),
        (_, true) => {
            let start = text!(language, "series-next-starts", time = relative_time(room.next_game_at()?));
            Some(
                asker
                    .into_iter()
                    .fold(start, |start, name| start + DOT + &text!(language, "series-ready", name = name)),
            )
        }
        (_, false) => {
            let expiry = text!(language, "challenge-expires", time = relative_time(room.rematch_expires_at()?));
            Some(format!("{} ({expiry})", text!(language, "status-rematch-asked", name = asker?)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::render::tests::{assert_no_row_wraps, assert_within_limits};
    use crate::discord::render::{View, first_board, room};
    use crate::game::{Action, Actor, Opening, Series, Terms, TimeControl};
    use crate::room::{RoomId, Stage};
    use crate::rules::{Aim, Board, BySide};
    use crate::testing::{ANN, BEN, FRIENDS, NOW, room_with};

    #[test]
    fn a_series_fits_discord_and_a_phone_in_every_language() {
        let terms = Terms::new(Board::Connect7x6, Some(TimeControl::clock(3, 2)));
        let terms = Terms { series: Series::best_of(7), opening: Some(Opening::drawn(0)), ..terms };
        let started = room_with(RoomId(u64::MAX), Stage::Game(Game::new(terms, BySide(FRIENDS), NOW)));
        let (mut paused, drop) = (started.clone(), Action::Move(Aim::Column(0)));
        for (player, action) in [(ANN, drop), (BEN, drop), (ANN, Action::Forfeit), (BEN, Action::Rematch)] {
            let mut events = paused.apply(Actor::Person(player), action, NOW).unwrap();
            paused.commit(&mut events, NOW);
        }
        assert!(paused.next_game_at().is_some());
        for language in Language::all() {
            let view = View { language, ..View::public(&started, None) };
            for message in [first_board(&started, view, vec![ANN, BEN]), room(&paused, view)] {
                assert_within_limits(&message);
                assert_no_row_wraps(&message);
            }
        }
    }
}
