//! The options of `inarow play`. Each one is validated when it is parsed.

use std::str::FromStr;

use clap::error::ErrorKind;
use strum::VariantArray;

use crate::engine::Level;
use crate::game::{Piece, TimeControl};
use crate::rules::{Board, BySide, GameKind};

#[derive(Debug, Default, clap::Args)]
pub struct PlayArgs {
    /// connect4 or tictactoe
    #[arg(value_parser = game)]
    pub(super) game: Option<GameKind>,
    /// Each "human" or a level (beginner, easy, medium, hard, expert, perfect); A starts
    #[arg(long, value_name = "A,B", value_parser = pair::<Player>)]
    pub(super) players: Option<BySide<Player>>,
    /// The players' nicknames
    #[arg(long, value_name = "A,B", value_parser = pair::<Nickname>)]
    pub(super) names: Option<BySide<Nickname>>,
    /// 7x6, 6x5, 8x7 or 9x7 for connect4; 3x3, 4x4, 5x5, 7x7 or 9x9 for tictactoe
    #[arg(long, value_parser = size)]
    pub(super) size: Option<Board>,
    /// The pieces of player A: x (red) or o (yellow)
    #[arg(long, value_parser = piece)]
    pub(super) piece: Option<Piece>,
    /// The time for each move, such as 15s or 2m; a player's first move has at least a minute
    #[arg(long, value_parser = timer)]
    pub(super) timer: Option<TimeControl>,
    /// Makes the computer's random choices repeatable
    #[arg(long)]
    pub(super) seed: Option<u64>,
}

impl PlayArgs {
    /// Rejects options that are valid on their own but conflict with each other.
    pub(super) fn check(&self) -> Result<(), clap::Error> {
        match self.game.zip(self.size) {
            Some((game, board)) if board.game() != game => {
                let (name, size, sizes) = (<&str>::from(game), board.size(), list(game.boards()));
                let problem = format!("{name} has no size {size}: choose from {sizes}\n");
                Err(clap::Error::raw(ErrorKind::ArgumentConflict, problem))
            }
            _ => Ok(()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Level),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        if typed.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        let unknown = |_| format!("a player is human or one of {}", list(Level::VARIANTS));
        typed.parse().map(Self::Computer).map_err(unknown)
    }
}

/// A name that is safe to print, because it has no control characters. Empty if the player gave no name.
#[derive(Debug, Clone, Default)]
pub struct Nickname(String);

impl Nickname {
    pub const LONGEST: usize = 32;

    pub fn given(&self) -> Option<&str> {
        (!self.0.is_empty()).then_some(&self.0)
    }
}

impl FromStr for Nickname {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        if typed.chars().count() > Self::LONGEST || typed.contains(char::is_control) {
            return Err(format!("a nickname has at most {} characters, all of them printable", Self::LONGEST));
        }
        Ok(Self(typed.to_owned()))
    }
}

fn pair<T: FromStr<Err = String>>(typed: &str) -> Result<BySide<T>, String> {
    match typed.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [first, second] => Ok(BySide([first.parse()?, second.parse()?])),
        _ => Err("give two, with a comma between them".to_owned()),
    }
}

fn game(typed: &str) -> Result<GameKind, String> {
    typed.parse().map_err(|_| format!("choose from {}", list(GameKind::VARIANTS)))
}

fn size(typed: &str) -> Result<Board, String> {
    typed.parse().map_err(|_| format!("choose from {}", list(Board::VARIANTS)))
}

fn piece(typed: &str) -> Result<Piece, &'static str> {
    match typed.to_lowercase().as_str() {
        "x" | "red" => Ok(Piece::RedOrX),
        "o" | "yellow" => Ok(Piece::YellowOrO),
        _ => Err("choose from x, o, red, yellow"),
    }
}

fn timer(typed: &str) -> Result<TimeControl, &'static str> {
    let whole = humantime::parse_duration(&typed.to_lowercase()).ok().filter(|time| time.subsec_nanos() == 0);
    let seconds = whole.and_then(|time| u32::try_from(time.as_secs()).ok()).filter(|&seconds| seconds > 0);
    seconds
        .map(TimeControl::seconds)
        .ok_or("give a time of one or more whole seconds with its unit, such as 15s, 2m or 1h")
}

fn list(choices: impl IntoIterator<Item: Into<&'static str>>) -> String {
    choices.into_iter().map(Into::into).collect::<Vec<_>>().join(", ")
}
