//! What games, boards and levels are called, in Discord and in the terminal alike.

use super::Language;
use crate::engine::Level;
use crate::rules::{Board, GameKind};
use crate::text;

impl Language {
    pub fn game_name(self, game: GameKind) -> String {
        match game {
            GameKind::Connect4 => text!(self, "game-connect4"),
            GameKind::TicTacToe => text!(self, "game-tictactoe"),
        }
    }

    /// The game's name, with the size unless it is the usual one.
    pub fn board_name(self, board: Board) -> String {
        let game = self.game_name(board.game());
        if board == board.game().usual_board() { game } else { format!("{game} {}", board.size()) }
    }

    /// The top level is called perfect only where each of its moves is proved.
    pub fn level_name(self, level: Level, board: Board) -> String {
        let key = match level {
            Level::Beginner => "level-beginner",
            Level::Easy => "level-easy",
            Level::Medium => "level-medium",
            Level::Hard => "level-hard",
            Level::Expert => "level-expert",
            Level::Perfect if crate::engine::plays_perfectly(board) => "level-perfect",
            Level::Perfect => "level-maximum",
        };
        text!(self, key)
    }
}
