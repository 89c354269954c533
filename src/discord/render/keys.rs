//! The buttons under a challenge or a board. The checks that guard an action also enable its button.

use super::grid::Grid;
use crate::discord::button::{Button, Press};
use crate::discord::screen::{ButtonStyle, Face, Key};
use crate::matches::{Challenge, Match, Phase};
use crate::rooms::Room;
use crate::rules::{Cell, Gravity, Position, Side};
use crate::text;
use crate::text::Language;

const KEYS_PER_ROW: usize = 5;
/// A fifth row of cells would leave no room for `Forfeit`.
const LARGEST_WITH_CELL_KEYS: u8 = 4;

pub fn challenge_keys(room: &Room, challenge: &Challenge, language: Language) -> Vec<Key> {
    let key = |press, label| Key::new(Button::Room(room.id, press), text!(language, label));
    let accept = key(Press::Accept, "button-accept").styled(ButtonStyle::Success);
    match (challenge.closed, challenge.target) {
        (Some(_), _) => Vec::new(),
        (None, Some(_)) => vec![accept, key(Press::TurnDown, "button-decline")],
        (None, None) => vec![accept, key(Press::PlayBot, "button-play-bot"), key(Press::TurnDown, "button-cancel")],
    }
}

pub fn match_keys(room: &Room, game: &Match, grid: Grid, language: Language) -> Vec<Vec<Key>> {
    let key = |press, label| Key::new(Button::Room(room.id, press), text!(language, label));
    let actions = match game.phase {
        Phase::Playing { .. } if room.is_exhibition() => return vec![vec![key(Press::Stop, "button-stop")]],
        Phase::Over { .. } => {
            let is_possible = Side::BOTH.into_iter().any(|side| game.check_rematch(side).is_ok());
            let rematch = is_possible.then(|| key(Press::Rematch, "button-rematch").styled(ButtonStyle::Primary));
            let review = game.history.last_move().map(|_| key(Press::Review, "button-review"));
            return vec![rematch.into_iter().chain(review).collect()];
        }
        Phase::Playing { draw_offer: Some(_), .. } => {
            vec![key(Press::AcceptDraw, "button-accept-draw").styled(ButtonStyle::Success)]
        }
        Phase::Playing { .. } if game.is_between_people() => {
            vec![key(Press::OfferDraw, "button-offer-draw").enabled_if(game.check_draw(Side::First).is_ok())]
        }
        Phase::Playing { .. } => {
            let can_undo = Side::BOTH.into_iter().any(|side| game.check_undo(side).is_ok());
            let can_hint = Side::BOTH.into_iter().any(|side| game.check_hint(side).is_ok());
            vec![
                key(Press::Undo(game.turn), "button-undo").enabled_if(can_undo),
                key(Press::Hint(game.turn), "button-hint").enabled_if(can_hint),
            ]
        }
    };
    let back = grid.picked_column.map(|_| key(Press::Pick(game.turn, None), "button-back"));
    let mut rows = move_keys(room, game, grid);
    rows.push(back.into_iter().chain([key(Press::Forfeit, "button-forfeit")]).chain(actions).collect());
    rows
}

fn move_keys(room: &Room, game: &Match, grid: Grid) -> Vec<Vec<Key>> {
    let (position, turn) = (game.position(), game.turn);
    let (variant, legal) = (position.variant(), position.legal_moves());
    let button = |press| Button::Room(room.id, press);
    let cell_key = |cell: Cell| {
        let key = Key::new(button(Press::Place(turn, cell.row, cell.column)), variant.move_name(cell));
        match grid.skin_at(cell) {
            Some(skin) => Key { face: Face::Emoji(skin.plain), ..key.enabled_if(false) },
            None => key.styled(ButtonStyle::Primary).enabled_if(legal.contains(cell)),
        }
    };
    match (variant.gravity(), grid.picked_column) {
        (Gravity::On, _) => column_keys(position, |column| button(Press::Drop(turn, column))),
        _ if variant.height() <= LARGEST_WITH_CELL_KEYS => {
            variant.rows().map(|row| row.map(cell_key).collect()).collect()
        }
        (_, None) => column_keys(position, |column| button(Press::Pick(turn, Some(column)))),
        (_, Some(column)) => in_even_rows((0..variant.height()).map(|row| cell_key(Cell { row, column })).collect()),
    }
}

/// A numbered button for each column, disabled where the column is full.
pub fn column_keys(position: &Position, button: impl Fn(u8) -> Button) -> Vec<Vec<Key>> {
    let legal = position.legal_moves();
    let key = |column: u8| {
        let key = Key::new(button(column), (column + 1).to_string()).styled(ButtonStyle::Primary);
        key.enabled_if(legal.iter().any(|cell| cell.column == column))
    };
    in_even_rows((0..position.variant().width()).map(key).collect())
}

/// Seven as four and three, which wraps less on a phone than five and two.
fn in_even_rows(mut keys: Vec<Key>) -> Vec<Vec<Key>> {
    if keys.len() <= KEYS_PER_ROW {
        return vec![keys];
    }
    let second = keys.split_off(keys.len().div_ceil(2));
    vec![keys, second]
}
