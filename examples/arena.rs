//! Plays the levels against each other and prints the table in `docs/engine.md`.
//!
//! `cargo run --release --example arena -- 7x6 --games 400`

use clap::Parser;
use inarow::engine::{Budget, Engine, Level};
use inarow::game::Ending;
use inarow::rules::{Board, BySide, Gravity, Outcome, Position, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use strum::VariantArray;

#[derive(Parser)]
struct Arguments {
    /// Such as 7x6 or 9x9
    board: Board,
    /// Games for each pair of levels; every opening is played from both sides
    #[arg(long, default_value_t = 400)]
    games: u32,
    /// Each of these plays the one before it
    #[arg(long, value_delimiter = ',', default_values = Level::VARIANTS.iter().map(<&str>::from))]
    levels: Vec<Level>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A level, with its own tables and its own record.
struct Player {
    level: Level,
    engine: Engine,
    wins: u32,
}

impl Player {
    fn new(level: Level) -> Self {
        Self { level, engine: Engine::new(), wins: 0 }
    }

    fn play(&mut self, position: &Position, seed: u64) -> Position {
        let cell = self.engine.choose(position, self.level, seed, &mut Budget::unlimited());
        position.play_unchecked(cell.expect("the game is not over"))
    }
}

/// Two random moves; without gravity they keep off the rim of a large board, where they would be wasted.
fn opening(board: Board, rng: &mut ChaCha8Rng) -> Position {
    let variant = board.variant();
    let margin = if variant.gravity() == Gravity::On { 0 } else { variant.width() / 4 };
    let inner = margin..variant.width() - margin;
    (0..2).fold(Position::empty(variant), |position, _| {
        let cells = position.legal_moves().iter();
        let cell = cells.filter(|cell| inner.contains(&cell.row) && inner.contains(&cell.column)).choose(rng);
        position.play_unchecked(cell.expect("the board is nearly empty"))
    })
}

fn play_out(mut position: Position, mut players: BySide<&mut Player>, seed: u64) {
    while Ending::on_board(&position).is_none() {
        position = players[position.side_to_move()].play(&position, seed);
    }
    if let Some(Outcome::Win(side)) = position.outcome() {
        players[side].wins += 1;
    }
}

fn main() {
    let Arguments { board, games, levels, seed } = Arguments::parse();
    let openings = games.div_ceil(2).max(1);
    println!("| Board | Level | Against | Won | Drawn | Lost | Score |");
    println!("| --- | --- | --- | --: | --: | --: | --: |");
    for &[lower, upper] in levels.array_windows() {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (mut lower, mut upper) = (Player::new(lower), Player::new(upper));
        for _ in 0..openings {
            let start = opening(board, &mut rng);
            for side in Side::BOTH {
                play_out(start, BySide::giving(side, &mut upper, &mut lower), rng.random());
            }
        }
        let drawn = 2 * openings - upper.wins - lower.wins;
        let score = f64::from(2 * upper.wins + drawn) * 25.0 / f64::from(openings);
        let [name, against] = [upper.level, lower.level].map(<&str>::from);
        let (won, lost) = (upper.wins, lower.wins);
        println!("| {} | {name} | {against} | {won} | {drawn} | {lost} | {score:.0}% |", board.size());
    }
}
