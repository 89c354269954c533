//! A puzzle's message, and the result message that a player can share.

use super::buttons::column_buttons;
use super::grid::Grid;
use super::markup::{DOT, escape, relative_time};
use super::skin::Skin;
use crate::analysis::{PuzzleRecord, Streak, Verdict};
use crate::discord::buttons::ButtonId;
use crate::discord::message::{Button, Embed, Message};
use crate::discord::rows::even_rows;
use crate::discord::tiles::TileSet;
use crate::game::{Piece, Terms};
use crate::rules::Board;
use crate::service::{Attempt, PuzzleId};
use crate::text;
use crate::text::Language;

const TERMS: Terms = Terms { board: Board::Connect7x6, first_piece: Piece::RedOrX, timer: None };

pub fn puzzle(attempt: &Attempt, tiles: Option<&TileSet>, language: Language) -> Message {
    let &Attempt { id, step, record, style, .. } = attempt;
    let history = attempt.puzzle.at(step);
    let skin = Skin::new(attempt.appearance.theme, tiles);
    let grid = Grid { history: &history, terms: TERMS, skin, picked_column: None };
    let mut lines: Vec<String> = attempt.tried.and_then(|tried| feedback(tried, language)).into_iter().collect();
    let mut rows = Vec::new();
    if attempt.is_solved() {
        lines.push(format!("## {}", text!(language, "puzzle-solved")));
        let next_at = record.map(|record| relative_time(record.day.next().start()));
        lines.extend(next_at.map(|time| text!(language, "puzzle-next", time = time)));
    } else {
        let piece = TERMS.piece(history.position().side_to_move());
        let piece = skin.piece(TERMS.board, piece, style, language);
        lines.push(text!(language, "puzzle-task", piece = piece, moves = attempt.puzzle.length() - step));
        rows = column_buttons(history.position(), |column| ButtonId::Puzzle(id, step, column));
    }
    let share =
        attempt.result().map(|record| Button::new(ButtonId::SharePuzzle(record.day), text!(language, "button-share")));
    rows.extend(even_rows(
        share.into_iter().chain([Button::new(ButtonId::AnotherPuzzle, text!(language, "button-another"))]).collect(),
    ));
    let embed =
        Embed { title: title(id, language), text: grid.draw(style, language), footer: footer(attempt, language) };
    Message { content: lines.join("\n"), embed: Some(embed), rows, ..Message::default() }
}

/// The public result. It shows no moves and no board, so it does not reveal the solution.
pub fn shared_puzzle(attempt: &Attempt, record: PuzzleRecord, sharer: &str) -> Message {
    let language = attempt.appearance.language;
    let key = if attempt.is_solved() { "puzzle-shared-solved" } else { "puzzle-shared-unsolved" };
    let lines = [
        format!("**{}**", title(attempt.id, language)),
        (0..attempt.puzzle.length()).map(|step| if step < attempt.step { "✅" } else { "⬜" }).collect(),
        text!(language, key, name = escape(sharer), attempts = record.attempts()),
        streak_line(record.streak, language),
        text!(language, "puzzle-invitation"),
    ];
    lines.join("\n").into()
}

pub fn streak_line(streak: Streak, language: Language) -> String {
    text!(language, "puzzle-streak", current = streak.current, best = streak.best)
}

fn feedback((column, verdict): (u8, Verdict), language: Language) -> Option<String> {
    match verdict {
        Verdict::Right { defence } => Some(text!(language, "puzzle-right", move = defence.column + 1)),
        Verdict::Slower(moves) => Some(text!(language, "puzzle-slower", move = column + 1, moves = moves)),
        Verdict::Wrong => Some(text!(language, "puzzle-wrong", move = column + 1)),
        Verdict::Solved => None,
    }
}

fn title(id: PuzzleId, language: Language) -> String {
    let PuzzleId::Daily(day) = id else { return text!(language, "puzzle-practice") };
    [text!(language, "puzzle-daily"), day.start().utc().date().to_string()].join(DOT)
}

fn footer(attempt: &Attempt, language: Language) -> Option<String> {
    let uncounted = text!(language, "puzzle-uncounted");
    let Some(record) = attempt.record else { return matches!(attempt.id, PuzzleId::Daily(_)).then_some(uncounted) };
    let rating = match record.misses {
        0 if attempt.is_solved() => None,
        0 => Some(text!(language, "puzzle-first-attempt")),
        _ => Some(uncounted),
    };
    Some(rating.into_iter().chain([streak_line(record.streak, language)]).collect::<Vec<_>>().join("\n"))
}
