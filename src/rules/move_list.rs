//! Reads a game in the forms in which people post it. `docs/learning.md` lists them.

use super::{Aim, BadMoveList, Gravity, History, IllegalMove, Variant, plain};

/// Stands for the empty list of moves, as an empty text could be an accident.
pub const NO_MOVES: &str = "-";

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum UnreadableGame {
    #[error(transparent)]
    Move(BadMoveList),
    /// The number of a move such as `d3`, whose disc lands in another row.
    #[error("move {0}: the disc does not land in that row")]
    WrongRow(usize),
}

impl UnreadableGame {
    const fn at(number: usize, cause: IllegalMove) -> Self {
        Self::Move(BadMoveList { number, cause })
    }
}

/// Whether this can stand between two moves.
pub fn separates_moves(character: char) -> bool {
    character.is_whitespace() || ",;、\"'`".contains(character)
}

/// Everything in `text` must be a move, a separator or a move number: nothing is skipped.
pub fn read_game(variant: Variant, text: &str) -> Result<History, UnreadableGame> {
    let text = plain(text);
    let list = text.trim_matches(|c| separates_moves(c) || "[](){}<>".contains(c));
    let list = list_in_link(list).unwrap_or(list);
    let words: Vec<&str> = list.split(separates_moves).filter(|word| !matches!(*word, "" | "-")).collect();
    let mut numbering = list.starts_with("1.").then(Numbering::default);

    let (mut game, mut uses_letters) = (History::new(variant), None);
    let mut needs_move = list != NO_MOVES;
    for (index, &word) in words.iter().enumerate() {
        let after_number = numbering.as_mut().and_then(|numbering| numbering.strip(word, game.moves().len()));
        // A move number at the end is refused, because it could be a move with a full stop.
        needs_move |= after_number.is_some();
        let word = after_number.unwrap_or(word);
        let word = if index + 1 == words.len() { word.trim_end_matches('.') } else { word };
        for name in move_names(word) {
            // A change of notation is more likely a comment or a score than a move.
            let has_letter = name.contains(is_letter);
            if *uses_letters.get_or_insert(has_letter) != has_letter {
                return Err(UnreadableGame::at(game.moves().len() + 1, IllegalMove::Unreadable));
            }
            play(&mut game, &name)?;
            needs_move = false;
        }
    }
    if needs_move {
        return Err(UnreadableGame::at(game.moves().len() + 1, IllegalMove::Unreadable));
    }
    Ok(game)
}

/// Solvers on the web keep the moves in the parameter `pos`.
fn list_in_link(link: &str) -> Option<&str> {
    let (_, query) = link.split_once('?').filter(|_| !link.contains(char::is_whitespace))?;
    // A second list would be dropped without a word.
    let query = Some(query).filter(|query| query.matches("pos=").count() == 1)?;
    query.split(['&', '#']).find_map(|parameter| parameter.strip_prefix("pos="))
}

/// A list counts single moves or pairs, the same way throughout.
#[derive(Default)]
struct Numbering {
    last_number: usize,
    /// Known from the second number on.
    moves_per_number: Option<usize>,
}

impl Numbering {
    /// What follows `3.` in a word, if that is the right number after `played` moves. `3.4` could be two moves.
    fn strip<'a>(&mut self, word: &'a str, played: usize) -> Option<&'a str> {
        let (number, rest) =
            word.split_once('.').filter(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_digit()))?;
        let number: usize = number.parse().ok().filter(|&number| number > self.last_number)?;
        let mut steps = [1, 2].into_iter().filter(|&step| self.moves_per_number.is_none_or(|known| known == step));
        let step = steps.find(|&step| (number - 1).checked_mul(step) == Some(played))?;
        *self = Self { last_number: number, moves_per_number: (played > 0).then_some(step) };
        Some(rest)
    }
}

/// Splits `445`, `4-4-5`, `d1d2` or `2b1a` into moves.
fn move_names(word: &str) -> Vec<String> {
    // A dash at the start is the sign of a score. It stays, so that the word is refused.
    let characters: Vec<char> = word.chars().filter(|&c| c != '-' || word.starts_with('-')).collect();
    let letter_is_first = word.starts_with(is_letter);
    characters.chunk_by(|_, &next| is_letter(next) != letter_is_first).map(String::from_iter).collect()
}

const fn is_letter(character: char) -> bool {
    character.is_ascii_lowercase()
}

fn play(game: &mut History, name: &str) -> Result<(), UnreadableGame> {
    let (variant, number) = (game.variant(), game.moves().len() + 1);
    let (aim, row) = match (variant.gravity(), name.as_bytes()) {
        // In books on Connect Four, the letter is the column and rows count from the bottom.
        (Gravity::On, &[column @ b'a'..=b'z', row @ b'1'..=b'9']) => (Ok(Aim::Column(column - b'a')), Some(row - b'0')),
        _ => (variant.read_move(name), None),
    };
    let cell = aim.and_then(|aim| game.play(aim)).map_err(|cause| UnreadableGame::at(number, cause))?;
    if row.is_some_and(|row| row != variant.height() - cell.row) {
        Err(UnreadableGame::WrongRow(number))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use strum::VariantArray;

    use super::*;
    use crate::rules::Board;
    use crate::testing::{random_game, seeded};

    fn read(board: Board, text: &str) -> String {
        read_game(board.variant(), text).map_or_else(|error| error.to_string(), |game| game.to_string())
    }

    #[test]
    fn connect_four_is_read_as_people_post_it() {
        for text in [
            "4453",
            "44 53",
            "4 4\n5 3",
            "4, 4, 5, 3.",
            "[4,4,5,3]",
            "4-4-5-3",
            "4 - 4 - 5 - 3",
            "`4453`",
            "４４、５３",
            "d1 d2 e1 c1",
            "D1D2E1C1",
            r#"["d1", "d2", "e1", "c1"]"#,
            "1. 4 4 2. 5 3.",
            "1. 4 2. 4 3. 5 4. 3",
            "1.d1 d2 2.e1 c1",
            "https://solver.example/en/?pos=4453",
            "<https://solver.example/4?lang=2&pos=4453&n=1#top>",
        ] {
            assert_eq!(read(Board::Connect7x6, text), "4453", "{text}");
        }
        assert_eq!(read(Board::Connect7x6, "1. 4 4 2. 5 4."), "4454");
        assert_eq!(read(Board::Connect7x6, NO_MOVES), "");
    }

    #[test]
    fn tic_tac_toe_has_the_names_of_its_own_board() {
        assert_eq!(["519", "5, 1, 9", "b2 a1 c3"].map(|text| read(Board::TicTac3x3, text)), ["519"; 3]);
        assert_eq!(["E5, d7", "e05d7", "5e 7d", "1. e5 d7"].map(|text| read(Board::TicTac9x9, text)), ["e5 d7"; 4]);
        assert_eq!(read(Board::TicTac9x9, "e5 a10"), "move 2: that is off the board");
        assert_eq!(read(Board::TicTac9x9, "55"), "move 1: that is not a move");
    }

    #[test]
    fn what_could_mean_something_else_is_refused_at_its_move() {
        for (text, error) in [
            ("", "move 1: that is not a move"),
            (",,", "move 1: that is not a move"),
            ("face", "move 1: that is not a move"),
            ("4455 -3", "move 5: that is not a move"),
            ("4455 (3)", "move 5: that is not a move"),
            ("4455 a1", "move 5: that is not a move"),
            ("d1 d2 1-0", "move 3: that is not a move"),
            ("4455 1-0", "move 6: that is off the board"),
            ("1.4", "move 2: that is not a move"),
            ("1. 4 4 5. 3", "move 4: that is not a move"),
            ("1. 4 2.", "move 2: that is not a move"),
            ("1. 4 2..", "move 2: that is not a move"),
            ("1. 4 2. .", "move 2: that is not a move"),
            ("1. 4 4 2. 5 4. 3", "move 5: that is not a move"),
            ("[3,3,0]", "move 3: that is off the board"),
            ("d1 d3", "move 2: the disc does not land in that row"),
            ("d1 d20", "move 2: that is not a move"),
            ("h1", "move 1: that is off the board"),
            ("https://solver.example/4453", "move 1: that is not a move"),
            ("https://solver.example/?pos=44 3", "move 1: that is not a move"),
            ("https://solver.example/?pos=44&pos=3", "move 1: that is not a move"),
            ("https://solver.example/?pos=4%2C4", "move 2: that is not a move"),
        ] {
            assert_eq!(read(Board::Connect7x6, text), error, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_game_reads_back_with_any_separator(
            board in select(Board::VARIANTS),
            seed: u64,
            separator in "-|[ ,;\t\n]{0,3}",
        ) {
            let game = random_game(board.variant(), seed);
            let names: Vec<String> = game.moves().iter().map(|&cell| board.variant().move_name(cell)).collect();
            prop_assert_eq!(read_game(board.variant(), &names.join(&separator)), Ok(game));
        }

        #[test]
        fn a_numbered_game_is_never_read_as_another(
            board in select(Board::VARIANTS),
            seed: u64,
            length in 1..9_usize,
            moves_per_number in 1..=2_usize,
            end in r"\.?",
        ) {
            let game = random_game(board.variant(), seed);
            let moves = &game.moves()[..length.min(game.moves().len())];
            let names: Vec<String> = moves.iter().map(|&cell| board.variant().move_name(cell)).collect();
            let numbered = (1..).zip(names.chunks(moves_per_number)).map(|(number, names)| format!("{number}. {}", names.join(" ")));
            let text = numbered.collect::<Vec<_>>().join(" ") + &end;
            match read_game(board.variant(), &text) {
                Ok(read) => prop_assert_eq!(read.moves(), moves, "{}", text),
                Err(_) => prop_assert!(text.ends_with(" 2.") && moves.len() == 2, "{}", text),
            }
        }

        #[test]
        fn a_text_is_refused_or_has_one_digit_for_each_move(
            board in select(Board::VARIANTS),
            text in r"\PC{0,6}|[-0-9a-e ,(\]?=４é]{0,9}|([a-d]?[1-4][-, ]?){0,5}",
        ) {
            if let Ok(game) = read_game(board.variant(), &text) {
                let digits = text.chars().filter(|c| c.is_numeric()).count();
                prop_assert_eq!(game.moves().len(), digits, "{}", text);
            }
        }
    }
}
