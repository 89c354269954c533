//! What the engine tells a learner about a game: a step of its review, a hint, and the game as it is shared.

use std::cmp::{Ordering, Reverse};

use super::grid::Grid;
use super::markup::{DOT, escape};
use super::names::side_name;
use super::status::ending_parts;
use super::view::{View, piece_label};
use crate::analysis::{Hint, Reason, ReviewedMove};
use crate::discord::buttons::ButtonId;
use crate::discord::message::{Button, ButtonStyle, Embed, Message};
use crate::engine::{Certainty, MoveValue, Value};
use crate::game::Game;
use crate::room::{BoardStyle, Room};
use crate::rules::{BySide, Gravity, Outcome, Side, Variant};
use crate::service::{ReviewStep, ReviewView};
use crate::text;
use crate::text::Language;

/// The summary stays above every step. It is apart from the board so that neither has more emoji than clients draw.
pub fn review(shown: &ReviewView, step: usize, language: Language) -> Message {
    let ReviewView { room, game, .. } = shown;
    let view = View { language, style: shown.style, picked_column: None };
    let names = names(room, game, view);
    let content = match shown.whole() {
        Some(review) => language.review_summary(review, &names, |outcome| strip_symbol(room, outcome, view)),
        None => text!(language, "summary-withheld"),
    };

    let history = game.history.until(step);
    let grid = Grid { history: &history, terms: game.terms, theme: room.appearance().theme, picked_column: None };
    let mut lines = vec![grid.draw(view.style, language)];
    let mut title = text!(language, "step-title", number = step + 1, total = shown.last_step());
    match shown.move_at(step) {
        Some(reviewed) => {
            lines.extend(column_marks(reviewed).filter(|_| view.style == BoardStyle::Emoji));
            lines.push(format!("\n{}", comment(reviewed, &names[reviewed.side()], language)));
            lines.extend(value_lines(reviewed, view));
        }
        None if step == shown.last_step() => title = text!(language, "step-end"),
        None => lines.push(format!("\n{}", text!(language, "denied-live-position"))),
    }
    let footer = game.assisted.then(|| text!(language, "unrated-assisted"));
    let embed = Embed { title, text: lines.join("\n"), footer };
    Message { content, embed: Some(embed), rows: review_buttons(shown, step, language), ..Message::default() }
}

/// The moves come as text too, for readers who cannot see the picture or want to study the game.
pub fn shared_game(room: &Room, game: &Game, sharer: &str) -> Message {
    let (view, language) = (View::public(room), room.appearance().language);
    let BySide([first, second]) = names(room, game, view);
    let players = [language.board_name(game.terms.board), text!(language, "versus", first = first, second = second)];
    let mut lines = vec![text!(language, "game-shared", name = escape(sharer)), players.join(DOT)];
    lines.extend(game.ending().map(|ending| ending_parts(room, game, ending, view).join(DOT)));
    lines.extend(game.assisted.then(|| text!(language, "unrated-assisted")));
    lines.push(format!("`{}`", game.history));
    lines.join("\n").into()
}

pub fn hint(hint: Hint, variant: Variant, language: Language) -> String {
    let (key, moves) = match hint.reason {
        Reason::WinsIn(moves) => ("hint-wins", moves),
        Reason::LastsLongest(moves) => ("hint-lasts", moves),
        Reason::Blocks => ("hint-blocks", 0),
        Reason::OnlyMoveThatHolds => ("hint-only-move", 0),
        Reason::KeepsTheDraw => ("hint-draws", 0),
        Reason::LooksBest => ("hint-looks-best", 0),
    };
    qualified(text!(language, key, move = variant.move_name(hint.cell), moves = moves), hint.certainty, language)
}

fn qualified(claim: String, certainty: Certainty, language: Language) -> String {
    match certainty {
        Certainty::Exact => claim,
        Certainty::Estimate => text!(language, "value-estimated", claim = claim),
    }
}

fn names(room: &Room, game: &Game, view: View) -> BySide<String> {
    BySide::from_fn(|side: Side| {
        format!("{} {}", piece_label(room, side, view), side_name(room, game, side, view.language))
    })
}

fn strip_symbol(room: &Room, outcome: Outcome, view: View) -> String {
    match (outcome, view.style) {
        (Outcome::Win(side), _) => piece_label(room, side, view),
        (Outcome::Draw, BoardStyle::Emoji) => "⚪".to_owned(),
        (Outcome::Draw, BoardStyle::Text) => "=".to_owned(),
    }
}

fn comment(reviewed: &ReviewedMove, name: &str, language: Language) -> String {
    let [played, best] = [reviewed.played, reviewed.best].map(|known| reviewed.before.variant().move_name(known.cell));
    let key = match reviewed.analysis.certainty() {
        _ if reviewed.is_mistake() && reviewed.best.is_unclear() => {
            let remedy = text!(language, "review-best-unclear", best = best);
            return format!("{} {remedy}", text!(language, "step-sound", name = name, move = played));
        }
        _ if reviewed.is_mistake() => "step-mistake",
        Certainty::Exact if played == best => "step-best",
        _ => "step-sound",
    };
    text!(language, key, name = name, move = played, best = best)
}

/// These differ in shape, and from every piece.
fn mark(known: MoveValue) -> &'static str {
    match (known.value.result(), known.certainty) {
        (Ordering::Greater, _) => "🏆",
        (Ordering::Equal, Certainty::Exact) => "🤝",
        (Ordering::Equal, Certainty::Estimate) => "❔",
        (Ordering::Less, _) => "💀",
    }
}

/// A mark beneath each column, where pieces fall.
fn column_marks(reviewed: &ReviewedMove) -> Option<String> {
    let (variant, moves) = (reviewed.before.variant(), reviewed.analysis.moves());
    let under = |column| moves.iter().find(|known| known.cell.column == column).map_or("⬛", |&known| mark(known));
    (variant.gravity() == Gravity::On).then(|| (0..variant.width()).map(under).collect())
}

/// A line for each value, the best first, with all the moves that have it.
fn value_lines(reviewed: &ReviewedMove, view: View) -> Vec<String> {
    let (language, variant) = (view.language, reviewed.before.variant());
    let worth = |known: &MoveValue| Reverse((known.value, known.certainty));
    let mut moves = reviewed.analysis.moves().to_vec();
    moves.sort_by_cached_key(|known| (worth(known), variant.move_name(known.cell)));
    let line = |alike: &[MoveValue]| {
        let MoveValue { value, certainty, .. } = alike[0];
        let claim = match value {
            Value::WinsIn(moves) => qualified(text!(language, "value-wins", moves = moves), certainty, language),
            Value::LosesIn(moves) => qualified(text!(language, "value-loses", moves = moves), certainty, language),
            Value::Draws if certainty == Certainty::Exact => text!(language, "value-draws"),
            Value::Draws => text!(language, "value-unclear"),
        };
        let names: Vec<String> = alike.iter().map(|known| variant.move_name(known.cell)).collect();
        let line = format!("{claim}: {}", names.join(", "));
        if view.style == BoardStyle::Emoji { format!("{} {line}", mark(alike[0])) } else { line }
    };
    moves.chunk_by(|one, other| worth(one) == worth(other)).map(line).collect()
}

fn review_buttons(shown: &ReviewView, step: usize, language: Language) -> Vec<Vec<Button>> {
    let id = shown.room.id();
    let key = |way, label| {
        Button::new(ButtonId::Review(id, step, way), text!(language, label)).enabled_if(shown.go(way, step) != step)
    };
    let steps = vec![
        key(ReviewStep::First, "button-first"),
        key(ReviewStep::Previous, "button-previous").styled(ButtonStyle::Primary),
        key(ReviewStep::Next, "button-next").styled(ButtonStyle::Primary),
        key(ReviewStep::Last, "button-last"),
    ];
    let share = Button::new(ButtonId::ShareGame(id), text!(language, "button-share"));
    vec![steps, vec![key(ReviewStep::Mistake, "button-next-mistake"), share]]
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::analysis::Review;
    use crate::discord::render::tests::assert_within_limits;
    use crate::engine::{Budget, Engine};
    use crate::game::{Action, Actor};
    use crate::room::{RoomId, Stage};
    use crate::rules::{Board, History};
    use crate::testing::{ANN, BEN, FRIENDS, NOW, random_game, room_with, terms};

    fn shown(board: Board, history: History, name: &str, nodes: u64) -> ReviewView {
        let analysed = Review::of(&history, &mut Engine::new(), &mut Budget::nodes(nodes));
        let game = Game { history, ..Game::new(terms(board), BySide(FRIENDS), NOW) };
        let (game, _) = game.apply(Actor::Referee, Action::Abort, NOW).unwrap();
        let mut room = room_with(RoomId(u64::MAX), Stage::Game(game.clone()));
        room.rename(ANN, name);
        room.rename(BEN, name);
        ReviewView::unguarded(room, game, analysed)
    }

    #[test]
    fn the_review_of_a_long_game_on_every_board_fits_discord() {
        for &board in Board::VARIANTS {
            let longest = (0..40).map(|seed| random_game(board.variant(), seed)).max_by_key(|game| game.moves().len());
            let mut shown = shown(board, longest.unwrap(), &"*".repeat(32), 20_000);
            for (language, &style) in
                Language::all().flat_map(|language| BoardStyle::VARIANTS.iter().map(move |style| (language, style)))
            {
                shown.style = style;
                let stride = if language == Language::ENGLISH { 1 } else { 10 };
                for step in (0..=shown.last_step()).step_by(stride) {
                    assert_within_limits(&review(&shown, step, language));
                }
                assert_within_limits(&shared_game(&shown.room, &shown.game, "ann"));
            }
            shown.style = BoardStyle::Emoji;
            let summary = review(&shown, 0, Language::ENGLISH).content;
            assert!(summary.chars().filter(|c| !c.is_ascii()).count() < 200, "{summary}");
        }
    }

    #[test]
    fn an_unclear_move_is_not_called_the_best() {
        let game = History::parse(Board::Connect9x7.variant(), "5566774").unwrap();
        let shown = shown(Board::Connect9x7, game, "ann", 100_000);
        let text = review(&shown, shown.opening_step(), Language::ENGLISH).embed.unwrap().text;
        assert!(text.contains("might have held") && !text.contains("best move"), "{text}");
    }

    #[test]
    fn each_column_has_its_value_in_a_shape_and_in_words() {
        let game = History::parse(Board::Connect7x6.variant(), "13445454434337552251").unwrap();
        let message = review(&shown(Board::Connect7x6, game, "ann", 300_000), 17, Language::ENGLISH);
        insta::assert_snapshot!(message.embed.unwrap().text);
    }
}
