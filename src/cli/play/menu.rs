//! Asks for the settings that the command line did not give. With piped input, it uses the defaults without asking.

use strum::VariantArray;

use super::args::{Nickname, PlayArgs, Player};
use super::board;
use super::console::{Console, Stop};
use crate::engine::Level;
use crate::game::{Piece, Terms};
use crate::rules::{Board, BySide, GameKind, Side, plain};
use crate::text;
use crate::text::Language;

/// The settings that are chosen before the first game.
pub struct Setup {
    pub terms: Terms,
    pub players: BySide<Player>,
    pub names: BySide<String>,
    pub seed: u64,
}

pub fn complete(console: &mut dyn Console, language: Language, args: PlayArgs) -> Result<Setup, Stop> {
    let mut menu = Menu { console, language };
    let board = args.size.map_or_else(|| menu.board(args.game), Ok)?;
    let players = args.players.map_or_else(|| menu.players(board), Ok)?;
    let nicknames = args.names.map_or_else(|| menu.nicknames(players), Ok)?;
    let mut names = BySide::from_fn(|side| match (nicknames[side].given(), players[side]) {
        (Some(name), _) => name.to_owned(),
        (None, Player::Human) => text!(language, "terminal-player", number = number(side)),
        (None, Player::Computer(level)) => language.level_name(level, board),
    });
    if names[Side::First] == names[Side::Second] {
        names = BySide::from_fn(|side| format!("{} {}", names[side], number(side)));
    }
    let first_piece = match (args.piece, players.find(|&player| player == Player::Human)) {
        (None, Some(Side::First)) => menu.piece(board, &names[Side::First])?,
        (None, Some(Side::Second)) => !menu.piece(board, &names[Side::Second])?,
        (piece, _) => piece.unwrap_or_default(),
    };
    let terms = Terms { board, timer: args.timer, first_piece };
    Ok(Setup { terms, players, names, seed: args.seed.unwrap_or_else(rand::random) })
}

const fn number(side: Side) -> usize {
    side as usize + 1
}

struct Menu<'a> {
    console: &'a mut dyn Console,
    language: Language,
}

impl Menu<'_> {
    fn board(&mut self, game: Option<GameKind>) -> Result<Board, Stop> {
        let language = self.language;
        let games = GameKind::VARIANTS.iter().map(|&game| (game, language.game_name(game)));
        let game =
            game.map_or_else(|| self.choose(&text!(language, "terminal-ask-game"), games, GameKind::default()), Ok)?;
        let label = |board: Board| text!(language, "terminal-size", size = board.size(), line = board.variant().line());
        let sizes = game.boards().map(|board| (board, label(board)));
        self.choose(&text!(language, "terminal-ask-size"), sizes, game.usual_board())
    }

    fn players(&mut self, board: Board) -> Result<BySide<Player>, Stop> {
        let language = self.language;
        let (human, computer) = (Player::Human, Player::Computer(Level::default()));
        let pairs = [
            ([human, human], text!(language, "terminal-human-human")),
            ([human, computer], text!(language, "terminal-human-computer")),
            ([computer, human], text!(language, "terminal-computer-human")),
            ([computer, computer], text!(language, "terminal-computer-computer")),
        ];
        // A person at a terminal is probably alone. Piped input probably contains the moves of both sides.
        let usual = if self.console.is_attended() { [human, computer] } else { [human, human] };
        let mut players = BySide(self.choose(&text!(language, "terminal-ask-players"), pairs, usual)?);
        for side in Side::BOTH {
            if let Player::Computer(level) = &mut players[side] {
                let levels = Level::VARIANTS.iter().map(|&level| (level, language.level_name(level, board)));
                *level = self.choose(&text!(language, "terminal-ask-level", number = number(side)), levels, *level)?;
            }
        }
        Ok(players)
    }

    fn nicknames(&mut self, players: BySide<Player>) -> Result<BySide<Nickname>, Stop> {
        let mut nicknames = BySide::default();
        for side in Side::BOTH {
            if players[side] == Player::Human && self.console.is_attended() {
                let prompt = format!("\n{}", text!(self.language, "terminal-ask-name", number = number(side)));
                let complaint = text!(self.language, "terminal-bad-name", most = Nickname::LONGEST);
                nicknames[side] = self.insist(&prompt, &complaint, |answer| answer.parse().ok())?;
            }
        }
        Ok(nicknames)
    }

    fn piece(&mut self, board: Board, name: &str) -> Result<Piece, Stop> {
        let language = self.language;
        let colours =
            [(Piece::RedOrX, text!(language, "terminal-red")), (Piece::YellowOrO, text!(language, "terminal-yellow"))];
        let pieces = colours.map(|(piece, colour)| match board.game() {
            GameKind::Connect4 => (piece, format!("{colour} ({})", board::piece(piece))),
            GameKind::TicTacToe => (piece, board::piece(piece)),
        });
        self.choose(&text!(language, "terminal-ask-piece", name = name), pieces, Piece::default())
    }

    /// Asks the player to choose an option by its number, or by a word that appears only in its label.
    /// An empty answer chooses `usual`.
    fn choose<T: Copy + PartialEq>(
        &mut self,
        question: &str,
        options: impl IntoIterator<Item = (T, String)>,
        usual: T,
    ) -> Result<T, Stop> {
        if !self.console.is_attended() {
            return Ok(usual);
        }
        let options: Vec<(usize, (T, String))> = (1..).zip(options).collect();
        self.console.say(&format!("\n{question}"))?;
        let mut prompt = String::new();
        for (number, (option, label)) in &options {
            self.console.say(&format!("  {number}. {label}"))?;
            if *option == usual {
                prompt = format!("[{number}]>");
            }
        }
        let complaint = text!(self.language, "terminal-bad-choice", last = options.len());
        self.insist(&prompt, &complaint, |answer| {
            let named = |(number, (_, label)): &&(usize, (T, String))| match plain(answer).parse::<usize>() {
                Ok(typed) => typed == *number,
                Err(_) => mentions(label, answer),
            };
            match options.iter().filter(named).collect::<Vec<_>>()[..] {
                _ if answer.is_empty() => Some(usual),
                [(_, (option, _))] => Some(*option),
                _ => None,
            }
        })
    }

    fn insist<T>(&mut self, prompt: &str, complaint: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, Stop> {
        loop {
            match read(&self.console.ask(prompt)?) {
                Some(value) => return Ok(value),
                None => self.console.say(complaint)?,
            }
        }
    }
}

/// Whether `answer` is the whole label or one of its words, ignoring case and punctuation.
fn mentions(label: &str, answer: &str) -> bool {
    let bare = |text: &str| plain(text).to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let label = anstream::adapter::strip_str(label).to_string();
    label.split(' ').chain([label.as_str()]).any(|part| bare(part) == bare(answer))
}
