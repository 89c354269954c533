//! Lays buttons out so that no row wraps on a phone that is 360 px wide. All widths are estimates, in pixels.

use super::message::{Button, Label};
use crate::room::BoardStyle;

/// What is left beside the bot's avatar.
const ROW_WIDTH: usize = 284;
const NARROWEST_BUTTON: usize = 60;
const PADDING: usize = 32;
const GAP: usize = 8;

/// The fewest rows that fit, as even as they can be: seven numbers become four and three.
pub fn even_rows(buttons: Vec<Button>) -> Vec<Vec<Button>> {
    let total = buttons.len();
    let lengths = |rows: usize| (0..rows).map(move |row| (total + rows - 1 - row) / rows);
    let all_fit = |&rows: &usize| {
        let mut rest = buttons.as_slice();
        lengths(rows).all(|length| rest.split_off(..length).is_some_and(fits))
    };
    let rows = (1..total).find(all_fit).unwrap_or(total);
    let mut buttons = buttons.into_iter();
    lengths(rows).map(|length| buttons.by_ref().take(length).collect()).collect()
}

/// For buttons that must stay in one row. If their words are too long, those with an icon show that instead.
/// A player who reads boards as text always gets the words.
pub fn one_row(buttons: impl IntoIterator<Item = (Button, Option<&'static str>)>, style: BoardStyle) -> Vec<Button> {
    let (mut row, icons): (Vec<_>, Vec<_>) = buttons.into_iter().unzip();
    if style == BoardStyle::Emoji && !fits(&row) {
        for (button, icon) in row.iter_mut().zip(icons) {
            if let Some(icon) = icon {
                button.label = Label::Emoji(icon);
            }
        }
    }
    row
}

pub fn fits(row: &[Button]) -> bool {
    row.iter().map(|button| width(button) + GAP).sum::<usize>() <= ROW_WIDTH
}

fn width(button: &Button) -> usize {
    let Label::Text(label) = &button.label else { return NARROWEST_BUTTON };
    NARROWEST_BUTTON.max(PADDING + label.chars().map(letter_width).sum::<usize>())
}

fn letter_width(letter: char) -> usize {
    match letter {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | '\'' => 4,
        'f' | 'r' | 't' => 5,
        'c' | 'k' | 's' | 'v' | 'x' | 'y' | 'z' => 7,
        'm' | 'w' | 'M' | 'W' | 'ж' | 'м' | 'ш' | 'щ' | 'ы' | 'ю' => 12,
        '\u{2e80}'.. => 14,
        _ if letter.is_ascii_lowercase() => 8,
        _ => 9,
    }
}
