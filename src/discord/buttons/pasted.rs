//! The buttons of `/analyse`. A pasted game is not stored, so each id holds all its moves.
//!
//! The id's text is the board's size and then one character for each number: the step that is shown, where to go from
//! it, and the cell of each move. With a full 9x9 board, that fills Discord's limit exactly.

use serde::{Deserialize, Serialize};

use crate::rules::{Aim, Board, Cell, History};
use crate::service::ReviewStep;

/// JSON needs no escape for any of these. Both lists are part of posted ids: never change their order.
const DIGITS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&()*+,-./:;<=>?@";
const WAYS: [ReviewStep; 5] =
    [ReviewStep::First, ReviewStep::Previous, ReviewStep::Next, ReviewStep::Last, ReviewStep::Mistake];
const MOST_MOVES: usize = 81;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PastedButton {
    pub board: Board,
    pub step: usize,
    pub to: ReviewStep,
    /// An array, because a button's id is `Copy`. The first `length` are the cells of a legal game, counted by rows.
    cells: [u8; MOST_MOVES],
    length: usize,
}

impl PastedButton {
    pub fn new(board: Board, game: &History, step: usize, to: ReviewStep) -> Self {
        let (mut cells, length) = ([0; MOST_MOVES], game.moves().len());
        for (number, cell) in cells.iter_mut().zip(game.moves()) {
            *number = cell.row * board.variant().width() + cell.column;
        }
        Self { board, step: step.min(length), to, cells, length }
    }

    pub fn game(&self) -> History {
        replay(self.board, &self.cells[..self.length]).expect("the cells are those of a legal game")
    }

    fn parse(text: &str) -> Option<Self> {
        let (size, digits) = text.split_at_checked("7x6".len())?;
        let board = size.parse().ok()?;
        let number = |digit| DIGITS.iter().position(|&known| known == digit)?.try_into().ok();
        let numbers: Vec<u8> = digits.bytes().map(number).collect::<Option<_>>()?;
        let [step, way, ref cells @ ..] = numbers[..] else { return None };
        Some(Self::new(board, &replay(board, cells)?, step.into(), *WAYS.get(usize::from(way))?))
    }
}

fn replay(board: Board, cells: &[u8]) -> Option<History> {
    let (mut game, width) = (History::new(board.variant()), board.variant().width());
    let mut cells = cells.iter().map(|number| Cell { row: number / width, column: number % width });
    cells.all(|cell| game.play(Aim::Cell(cell)) == Ok(cell)).then_some(game)
}

impl From<PastedButton> for String {
    fn from(button: PastedButton) -> Self {
        let way = WAYS.iter().take_while(|&&way| way != button.to).count();
        let numbers =
            [button.step, way].into_iter().chain(button.cells[..button.length].iter().map(|&cell| cell.into()));
        button.board.size().chars().chain(numbers.map(|number| DIGITS[number].into())).collect()
    }
}

impl TryFrom<String> for PastedButton {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a step of a legal game")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use strum::VariantArray;

    use super::*;
    use crate::discord::buttons::ButtonId;
    use crate::testing::{random_game, seeded};

    fn read_back(board: Board, game: &History, to: ReviewStep) -> Option<(History, usize, ReviewStep)> {
        let id = ButtonId::Pasted(PastedButton::new(board, game, game.moves().len(), to));
        let ButtonId::Pasted(button) = ButtonId::parse(&id.encode())? else { return None };
        Some((button.game(), button.step, button.to))
    }

    #[test]
    fn a_posted_button_keeps_its_meaning() {
        let game = History::parse(Board::Connect7x6.variant(), "4453").unwrap();
        let button = ButtonId::Pasted(PastedButton::new(Board::Connect7x6, &game, 3, ReviewStep::Next));
        assert_eq!(ButtonId::parse(r#"1{"pasted":"7x632CvDB"}"#), Some(button));
    }

    #[test]
    fn a_full_board_of_the_largest_size_fits() {
        let mut games = (0..).map(|seed| random_game(Board::TicTac9x9.variant(), seed));
        let game = games.find(|game| game.moves().len() == MOST_MOVES).unwrap();
        assert_eq!(read_back(Board::TicTac9x9, &game, WAYS[4]), Some((game, MOST_MOVES, WAYS[4])));
    }

    #[test]
    fn an_illegal_game_is_no_button() {
        // No step, a character cut in two, no such way, a disc in the air, a taken cell and a move after the end.
        for text in ["7x6", "7xé00", "7x605", "7x6003", "3x30044", "3x300031425"] {
            assert_eq!(PastedButton::parse(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_game_reads_back(board in select(Board::VARIANTS), seed: u64, to in select(&WAYS[..])) {
            let game = random_game(board.variant(), seed);
            prop_assert_eq!(read_back(board, &game, to), Some((game.clone(), game.moves().len(), to)));
        }

        #[test]
        fn any_text_is_refused_or_is_a_whole_button(text in "(3x3|7x6|9x9|\\PC{3})[ -~][0-5]([ -~]{0,4}|[0-8]{0,90})") {
            if let Some(button) = PastedButton::parse(&text) {
                prop_assert!(button.step <= button.game().moves().len());
                prop_assert_eq!(PastedButton::parse(&String::from(button)), Some(button));
            }
        }
    }
}
