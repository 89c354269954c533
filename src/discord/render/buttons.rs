//! The buttons under a challenge or a board. A button is enabled by the same check that allows its action.

use super::grid::Grid;
use super::view::View;
use crate::discord::buttons::{ButtonId, GameButton};
use crate::discord::message::{Button, ButtonStyle};
use crate::discord::rows::{even_rows, one_row};
use crate::game::{Challenge, Game, Phase};
use crate::pictures::Tile;
use crate::room::Room;
use crate::rules::{Cell, Gravity, Position, Side};
use crate::text;
use crate::text::Language;

/// Discord allows five rows of buttons. A fifth row of cells would leave no row for `Forfeit`.
const LARGEST_WITH_CELL_BUTTONS: u8 = 4;

pub fn challenge_buttons(room: &Room, challenge: &Challenge, language: Language) -> Vec<Button> {
    let button = |action, label| Button::new(ButtonId::Room(room.id(), action), text!(language, label));
    let accept = button(GameButton::Accept, "button-accept").styled(ButtonStyle::Success);
    match (challenge.closed, challenge.target) {
        (Some(_), _) => Vec::new(),
        (None, Some(_)) => vec![accept, button(GameButton::Decline, "button-decline")],
        (None, None) => {
            vec![accept, button(GameButton::PlayBot, "button-play-bot"), button(GameButton::Decline, "button-cancel")]
        }
    }
}

pub fn game_buttons(room: &Room, game: &Game, grid: Grid, view: View) -> Vec<Vec<Button>> {
    let button = |action, label| Button::new(ButtonId::Room(room.id(), action), text!(view.language, label));
    let actions = match game.phase {
        Phase::Playing { .. } if room.is_exhibition() => return vec![vec![button(GameButton::Stop, "button-stop")]],
        Phase::Over { .. } => {
            let is_possible = Side::BOTH.into_iter().any(|side| game.check_rematch(side).is_ok());
            let rematch =
                is_possible.then(|| button(GameButton::Rematch, "button-rematch").styled(ButtonStyle::Primary));
            let cancel = game.rematch_offer().map(|_| button(GameButton::CancelRematch, "button-cancel"));
            let review = game.history.last_move().map(|_| button(GameButton::Review, "button-review"));
            return even_rows(rematch.into_iter().chain(cancel).chain(review).collect());
        }
        Phase::Playing { draw_offer: Some(_), .. } => {
            vec![(button(GameButton::AcceptDraw, "button-accept-draw").styled(ButtonStyle::Success), Some("🤝"))]
        }
        Phase::Playing { .. } if game.is_between_people() => {
            let can_offer = game.check_draw(Side::First).is_ok();
            vec![(button(GameButton::OfferDraw, "button-offer-draw").enabled_if(can_offer), Some("🤝"))]
        }
        Phase::Playing { .. } => {
            let can_undo = Side::BOTH.into_iter().any(|side| game.check_undo(side).is_ok());
            let can_hint = Side::BOTH.into_iter().any(|side| game.check_hint(side).is_ok());
            vec![
                (button(GameButton::Undo(game.turn), "button-undo").enabled_if(can_undo), Some("↩️")),
                (button(GameButton::Hint(game.turn), "button-hint").enabled_if(can_hint), Some("💡")),
            ]
        }
    };
    let mut rows = move_buttons(room, game, grid, view.language);
    let forfeit = (button(GameButton::Forfeit, "button-forfeit"), None);
    rows.push(one_row([forfeit].into_iter().chain(actions), view.style));
    rows
}

fn move_buttons(room: &Room, game: &Game, grid: Grid, language: Language) -> Vec<Vec<Button>> {
    let (position, turn) = (game.position(), game.turn);
    let (variant, legal) = (position.variant(), position.legal_moves());
    let id = |action| ButtonId::Room(room.id(), action);
    let cell_button = |cell: Cell| {
        let button = Button::new(id(GameButton::Place(turn, cell.row, cell.column)), variant.move_name(cell));
        match grid.piece_at(cell) {
            Some(piece) => {
                Button { label: grid.skin.label(Tile::Piece(Gravity::Off, piece)), ..button.enabled_if(false) }
            }
            None => button.styled(ButtonStyle::Primary).enabled_if(legal.contains(cell)),
        }
    };
    match (variant.gravity(), grid.picked_column) {
        (Gravity::On, _) => column_buttons(position, |column| id(GameButton::Drop(turn, column))),
        _ if variant.height() <= LARGEST_WITH_CELL_BUTTONS => {
            variant.rows().map(|row| row.map(cell_button).collect()).collect()
        }
        (_, None) => column_buttons(position, |column| id(GameButton::Pick(turn, Some(column)))),
        (_, Some(column)) => {
            let back = Button::new(id(GameButton::Pick(turn, None)), text!(language, "button-back"));
            even_rows((0..variant.height()).map(|row| cell_button(Cell { row, column })).chain([back]).collect())
        }
    }
}

/// A numbered button for each column, disabled where the column is full.
pub fn column_buttons(position: &Position, id: impl Fn(u8) -> ButtonId) -> Vec<Vec<Button>> {
    let legal = position.legal_moves();
    let button = |column: u8| {
        let button = Button::new(id(column), (column + 1).to_string()).styled(ButtonStyle::Primary);
        button.enabled_if(legal.iter().any(|cell| cell.column == column))
    };
    even_rows((0..position.variant().width()).map(button).collect())
}
