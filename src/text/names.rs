//! The names of games, boards and levels, for both Discord and the terminal.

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

    /// The game's name, followed by the size if that is not the default.
    pub fn board_name(self, board: Board) -> String {
        let game = self.game_name(board.game());
        if board == board.game().usual_board() { game } else { format!("{game} {}", board.size()) }
    }

    /// The top level is named Perfect on boards where the engine proves every move, and Maximum on the others.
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
