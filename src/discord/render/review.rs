//! One step of a game's review.

use super::grid::Grid;
use super::markup::{DOT, escape, small};
use super::names::plain_seat_name;
use super::values::{self, qualified};
use super::view::{View, piece_label};
use crate::analysis::{Review, ReviewedMove};
use crate::discord::buttons::{ButtonId, PastedButton};
use crate::discord::message::{Button, ButtonStyle, Embed, Message};
use crate::discord::rows::{even_rows, one_row};
use crate::discord::tiles::TileSet;
use crate::engine::{Analysis, Certainty};
use crate::game::Game;
use crate::pictures::{Face, Tile};
use crate::room::{BoardStyle, Room};
use crate::rules::{BySide, NO_MOVES, Outcome, Side, Variant};
use crate::service::{ReviewStep, ReviewSubject, ReviewView};
use crate::text;
use crate::text::Language;

/// This many emoji fit in one line on a phone.
const LONGEST_STRIP: usize = 12;
const LONGEST_NAME: usize = 16;

/// The summary stays above every step.
pub fn review(shown: &ReviewView, step: usize, tiles: Option<&TileSet>, language: Language) -> Message {
    let subject = &shown.subject;
    let view = View { language, style: shown.style, picked_column: None, tiles };
    let symbol = |outcome| symbol(subject, outcome, view);
    let names = match subject {
        ReviewSubject::Played(room, game) => BySide::from_fn(|side| short_label(room, game, side, view)),
        ReviewSubject::Pasted { .. } => BySide::from_fn(|side| {
            let name = text!(language, "analyse-player", letter = BySide(["A", "B"])[side]);
            format!("{} {name}", symbol(Outcome::Win(side)))
        }),
    };
    let content = match (shown.whole(), view.style) {
        (Some(review), _) if review.moves().is_empty() => String::new(),
        (Some(review), BoardStyle::Emoji) => short_summary(review, &names, symbol, language),
        (Some(review), BoardStyle::Text) => language.review_summary(review, &names, symbol),
        (None, _) => text!(language, "summary-withheld"),
    };
    let title = if step == shown.last_step() {
        text!(language, "step-end")
    } else {
        text!(language, "step-title", number = step + 1, total = shown.last_step())
    };
    let footer = match subject {
        ReviewSubject::Played(_, game) => game.assisted.then(|| text!(language, "unrated-assisted")),
        // The reader can check that the moves were read as they were meant.
        ReviewSubject::Pasted { board, history, .. } => {
            let moves = if history.moves().is_empty() { NO_MOVES.to_owned() } else { history.to_string() };
            Some([language.board_name(*board), moves].join(DOT))
        }
    };
    let embed = Embed { title, text: step_text(shown, step, &names, view), footer };
    Message { content, embed: Some(embed), rows: review_buttons(shown, step, language), ..Message::default() }
}

/// The board of a step, with the values of its moves.
fn step_text(shown: &ReviewView, step: usize, names: &BySide<String>, view: View) -> String {
    let (subject, language) = (&shown.subject, view.language);
    let (history, skin) = (subject.history().until(step), view.skin_of(subject.theme()));
    let grid = Grid { history: &history, terms: subject.terms(), skin, picked_column: None };
    let Some(analysis) = shown.values_at(step) else {
        let notice = shown.is_guarded(step).then(|| format!("\n\n{}", text!(language, "denied-live-position")));
        return grid.draw(view.style, language) + &notice.unwrap_or_default();
    };
    let (reviewed, variant) = (shown.move_at(step), history.variant());
    let (board, values) = match view.style {
        BoardStyle::Emoji => {
            // The last move is not marked, so that the only ring is on the move that the step is about.
            let played = reviewed.map(|reviewed| reviewed.played.cell);
            let face = |cell| grid.piece_at(cell).map_or_else(|| values::mark(analysis, played, cell), Face::Placed);
            (grid.emoji(face), values::legend(analysis, variant, skin, language).join(DOT))
        }
        BoardStyle::Text => (grid.words(language), values::lists(analysis, variant, language).join("\n")),
    };
    // The summary already describes the deciding move, and a phone has no room to say it twice.
    let is_decider = reviewed.is_some() && shown.whole().and_then(Review::deciding_move) == reviewed;
    if view.style == BoardStyle::Emoji && is_decider {
        return format!("{board}\n\n{values}");
    }
    let name = &names[history.position().side_to_move()];
    let comment = match reviewed {
        Some(reviewed) => comment(reviewed, name, language),
        None => format!("{} {}", text!(language, "analyse-to-move", name = name), advice(analysis, variant, language)),
    };
    format!("{board}\n\n{comment}\n{values}")
}

/// The summary in few enough lines to share a phone's screen with the largest board.
fn short_summary(
    review: &Review,
    names: &BySide<String>,
    symbol: impl Fn(Outcome) -> String,
    language: Language,
) -> String {
    let accuracy = Side::BOTH.map(|side| match review.accuracy(side).percent() {
        Some(percent) => format!("{} {percent}%", names[side]),
        None => format!("{} –", names[side]),
    });
    let accuracy = text!(language, "summary-accuracy", players = accuracy.join(DOT));
    // A long game shows evenly spaced moves, which end with its last.
    let (moves, length) = (review.moves(), review.moves().len().min(LONGEST_STRIP));
    let strip = (1..=length).map(|place| symbol(moves[place * moves.len() / length - 1].prospect()));
    let lines = [
        language.review_verdict(review, names).join(" "),
        small(&qualified(accuracy, review.certainty(), language)),
        small(&text!(language, "summary-strip")),
        strip.collect(),
    ];
    lines.join("\n")
}

/// A review repeats the names, so long ones would push its board off a phone's screen.
fn short_label(room: &Room, game: &Game, side: Side, view: View) -> String {
    let name = plain_seat_name(room, game.seats[side], view.language);
    let cut = name.char_indices().nth(LONGEST_NAME).map(|(at, _)| format!("{}…", name[..at].trim_end()));
    format!("{} {}", piece_label(room, side, view), escape(&cut.unwrap_or(name)))
}

/// Stands for the side that is winning.
fn symbol(subject: &ReviewSubject, outcome: Outcome, view: View) -> String {
    let (skin, terms) = (view.skin_of(subject.theme()), subject.terms());
    match (outcome, view.style) {
        (Outcome::Win(side), _) => skin.piece(terms.board, terms.piece(side), view.style, view.language),
        (Outcome::Draw, BoardStyle::Emoji) => skin.emoji(Tile::Nobody).to_owned(),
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

/// For the last position of a pasted game. An unclear move is not called the best.
fn advice(analysis: &Analysis, variant: Variant, language: Language) -> String {
    analysis.best().map_or_default(|best| {
        let name = variant.move_name(best.cell);
        if best.is_unclear() {
            text!(language, "hint-looks-best", move = name)
        } else {
            qualified(text!(language, "analyse-best", best = name), analysis.certainty(), language)
        }
    })
}

fn review_buttons(shown: &ReviewView, step: usize, language: Language) -> Vec<Vec<Button>> {
    let key = |way, label| {
        let id = match &shown.subject {
            ReviewSubject::Played(room, _) => ButtonId::Review(room.id(), step, way),
            ReviewSubject::Pasted { board, history, .. } => {
                ButtonId::Pasted(PastedButton::new(*board, history, step, way))
            }
        };
        Button::new(id, text!(language, label)).enabled_if(shown.go(way, step) != step)
    };
    let steps = [
        (key(ReviewStep::First, "button-first"), Some("⏮️")),
        (key(ReviewStep::Previous, "button-back").styled(ButtonStyle::Primary), Some("◀️")),
        (key(ReviewStep::Next, "button-next").styled(ButtonStyle::Primary), Some("▶️")),
        (key(ReviewStep::Last, "button-last"), Some("⏭️")),
    ];
    let mut others = vec![key(ReviewStep::Mistake, "button-next-mistake")];
    if let ReviewSubject::Played(room, _) = &shown.subject {
        others.push(Button::new(ButtonId::ShareGame(room.id()), text!(language, "button-share")));
    }
    let mut rows = vec![one_row(steps, shown.style)];
    rows.extend(even_rows(others));
    rows
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::discord::render::tests::{assert_no_row_wraps, assert_within_limits};
    use crate::engine::{Budget, Engine};
    use crate::game::{Action, Actor};
    use crate::room::{RoomId, Stage, Theme};
    use crate::rules::{Board, History};
    use crate::testing::{ANN, BEN, FRIENDS, NOW, random_game, room_with, terms};

    fn shown(board: Board, history: History, name: &str, nodes: u64) -> ReviewView {
        let analysed = Review::of(&history, &mut Engine::new(), &mut Budget::nodes(nodes));
        let game = Game { history, ..Game::new(terms(board), BySide(FRIENDS), NOW) };
        let (game, _) = game.apply(Actor::Referee, Action::Abort, NOW).unwrap();
        let mut room = room_with(RoomId(u64::MAX), Stage::Game(game.clone()));
        room.rename(ANN, name);
        room.rename(BEN, name);
        ReviewView::unguarded(ReviewSubject::Played(room.into(), game), analysed)
    }

    #[test]
    fn the_review_of_a_long_game_on_every_board_fits_discord() {
        let tiles = TileSet::example();
        for &board in Board::VARIANTS {
            let longest = (0..40).map(|seed| random_game(board.variant(), seed)).max_by_key(|game| game.moves().len());
            let mut shown = shown(board, longest.unwrap(), &"*".repeat(32), 20_000);
            for (language, &style) in
                Language::all().flat_map(|language| BoardStyle::VARIANTS.iter().map(move |style| (language, style)))
            {
                shown.style = style;
                let stride = if language == Language::ENGLISH { 1 } else { 10 };
                for step in (0..=shown.last_step()).step_by(stride) {
                    let message = review(&shown, step, Some(&tiles), language);
                    assert_within_limits(&message);
                    if style == BoardStyle::Emoji {
                        assert_no_row_wraps(&message);
                    }
                }
                let ReviewSubject::Played(room, game) = &shown.subject else { unreachable!() };
                assert_within_limits(&crate::discord::render::shared_game(room, game, "ann", Some(&tiles)));
            }
            shown.style = BoardStyle::Emoji;
            let summary = review(&shown, 0, None, Language::ENGLISH).content;
            assert!(summary.chars().filter(|c| !c.is_ascii()).count() < 200, "{summary}");
        }
    }

    #[test]
    fn a_long_pasted_game_that_is_not_over_fits_discord_in_every_language() {
        let (tiles, mut engine) = (TileSet::example(), Engine::new());
        for &board in Board::VARIANTS {
            let longest = (0..40).map(|seed| random_game(board.variant(), seed)).max_by_key(|game| game.moves().len());
            let history = longest.map(|game| game.until(game.moves().len() - 1)).unwrap();
            let analysed = Review::of(&history, &mut engine, &mut Budget::nodes(1));
            let next_moves = Some(engine.analyse(history.position(), &mut Budget::nodes(1)));
            let subject = ReviewSubject::Pasted { board, history, theme: Theme::Tiles, next_moves };
            let shown = ReviewView::unguarded(subject, analysed);
            for language in Language::all() {
                let message = review(&shown, shown.opening_step(), Some(&tiles), language);
                assert_within_limits(&message);
                assert_no_row_wraps(&message);
            }
        }
    }

    #[test]
    fn an_unclear_move_is_not_called_the_best() {
        let game = History::parse(Board::Connect9x7.variant(), "5566774").unwrap();
        let shown = shown(Board::Connect9x7, game, "ann", 100_000);
        let message = review(&shown, shown.opening_step(), None, Language::ENGLISH);
        let text = message.content + &message.embed.unwrap().text;
        assert!(text.contains("might have held") && !text.contains("best move"), "{text}");
    }

    #[test]
    fn each_column_has_its_value_in_a_shape_and_in_words() {
        let game = History::parse(Board::Connect7x6.variant(), "13445454434337552251").unwrap();
        let mut shown = shown(Board::Connect7x6, game, "ann", 300_000);
        let [marks, words] = [BoardStyle::Emoji, BoardStyle::Text].map(|style| {
            shown.style = style;
            review(&shown, 17, None, Language::ENGLISH).embed.unwrap().text
        });
        insta::assert_snapshot!([marks, words].join("\n\n"));
    }
}
