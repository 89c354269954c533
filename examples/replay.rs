//! Draws a game as the GIF that `Share` posts. The README's picture, of the level Hard playing itself, is:
//!
//! ```sh
//! cargo run --example replay -- 7x6 4344734332566766465554657751771111133 docs/game.gif
//! ```

use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use inarow::game::Piece;
use inarow::pictures;
use inarow::rules::{Board, History};

#[derive(Parser)]
struct Args {
    /// The board, such as 7x6
    size: Board,
    /// The moves, such as 4453 or "b2 a1"
    moves: String,
    /// Where to write the GIF
    file: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let Args { size, moves, file } = Args::parse();
    let gif = pictures::replay(&History::parse(size.variant(), &moves)?, Piece::default())?;
    std::fs::write(&file, gif).with_context(|| format!("writing {}", file.display()))
}
