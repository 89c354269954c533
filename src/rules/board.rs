//! The supported games and board sizes.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Gravity, Variant};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GameKind {
    #[default]
    Connect4,
    TicTacToe,
}

impl GameKind {
    /// The boards of this game. The default size comes first.
    pub fn boards(self) -> impl Iterator<Item = Board> {
        Board::VARIANTS.iter().copied().filter(move |board| board.game() == self)
    }

    pub const fn usual_board(self) -> Board {
        match self {
            Self::Connect4 => Board::Connect7x6,
            Self::TicTacToe => Board::TicTac3x3,
        }
    }
}

/// A game with a board size. The size alone is its name, because no two boards have the same size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(ascii_case_insensitive)]
#[serde(into = "&'static str", try_from = "String")]
pub enum Board {
    #[strum(serialize = "7x6")]
    Connect7x6,
    #[strum(serialize = "6x5")]
    Connect6x5,
    #[strum(serialize = "8x7")]
    Connect8x7,
    #[strum(serialize = "9x7")]
    Connect9x7,
    #[strum(serialize = "3x3")]
    TicTac3x3,
    #[strum(serialize = "4x4")]
    TicTac4x4,
    #[strum(serialize = "5x5")]
    TicTac5x5,
    #[strum(serialize = "7x7")]
    TicTac7x7,
    #[strum(serialize = "9x9")]
    TicTac9x9,
}

impl Board {
    pub const fn variant(self) -> Variant {
        let (width, height, line, gravity) = match self {
            Self::Connect7x6 => (7, 6, 4, Gravity::On),
            Self::Connect6x5 => (6, 5, 4, Gravity::On),
            Self::Connect8x7 => (8, 7, 4, Gravity::On),
            Self::Connect9x7 => (9, 7, 4, Gravity::On),
            Self::TicTac3x3 => (3, 3, 3, Gravity::Off),
            Self::TicTac4x4 => (4, 4, 4, Gravity::Off),
            Self::TicTac5x5 => (5, 5, 4, Gravity::Off),
            Self::TicTac7x7 => (7, 7, 5, Gravity::Off),
            Self::TicTac9x9 => (9, 9, 5, Gravity::Off),
        };
        Variant::new(width, height, line, gravity).expect("every board on offer is a valid variant")
    }

    pub const fn game(self) -> GameKind {
        match self.variant().gravity() {
            Gravity::On => GameKind::Connect4,
            Gravity::Off => GameKind::TicTacToe,
        }
    }

    /// Width by height, such as `7x6`.
    pub fn size(self) -> &'static str {
        self.into()
    }
}

impl TryFrom<String> for Board {
    type Error = strum::ParseError;

    fn try_from(size: String) -> Result<Self, Self::Error> {
        size.parse()
    }
}
