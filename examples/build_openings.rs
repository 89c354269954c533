//! Prints the list of balanced openings for `src/game/openings.txt`.
//! Sizes as arguments, such as `7x6`, make only those lines.
//!
//! The seeds are fixed and the engine's limits count nodes, so every machine makes the same list.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use inarow::engine::{Budget, Engine, Level, Value, plays_perfectly};
use inarow::game::Ending;
use inarow::rules::{Aim, Board, Cell, Gravity, History, Outcome, Position, Side};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use strum::VariantArray;

/// Where nothing can be proved, the engine plays this many games against itself.
const TRIAL_GAMES: u64 = 40;
/// The first side must get 40% to 60% of the points. A win is two points, and a draw one.
const EVEN_POINTS: RangeInclusive<u64> = 32..=48;

fn main() {
    let sizes: Vec<String> = std::env::args().skip(1).collect();
    for &board in Board::VARIANTS.iter().filter(|board| sizes.is_empty() || sizes.contains(&board.size().into())) {
        let (moves, wanted) = match board {
            Board::Connect7x6 => (4, 100),
            Board::TicTac3x3 | Board::TicTac4x4 | Board::TicTac5x5 => (2, 16),
            _ => (4, 16),
        };
        let (mut engine, mut rng, mut tried) = (Engine::new(), ChaCha8Rng::seed_from_u64(0), HashSet::new());
        let candidates = std::iter::repeat_with(|| random_opening(board, moves, &mut rng));
        let new = candidates.filter(|opening| tried.insert(*opening.position()));
        for opening in new.filter(|opening| is_balanced(&mut engine, board, opening.position())).take(wanted) {
            println!("{} {opening}", board.size());
        }
    }
}

fn random_opening(board: Board, moves: usize, rng: &mut ChaCha8Rng) -> History {
    let variant = board.variant();
    // On a large board, a piece near the edge would take no part in the game.
    let is_useful = |cell: &Cell| {
        let is_near = |index: u8, length: u8| index.abs_diff(length / 2) <= 2;
        variant.gravity() == Gravity::On
            || (is_near(cell.row, variant.height()) && is_near(cell.column, variant.width()))
    };
    let mut opening = History::new(variant);
    for _ in 0..moves {
        let cell = opening.position().legal_moves().iter().filter(is_useful).choose(rng).expect("a free cell");
        opening.play(Aim::Cell(cell)).expect("a legal move");
    }
    opening
}

fn is_balanced(engine: &mut Engine, board: Board, position: &Position) -> bool {
    if plays_perfectly(board) {
        return engine.value(position, &mut Budget::unlimited()) == Ok(Value::Draws);
    }
    let best = engine.analyse(position, &mut Budget::unlimited()).best();
    best.is_some_and(|best| best.value == Value::Draws)
        && EVEN_POINTS.contains(&(0..TRIAL_GAMES).map(|seed| trial_points(engine, *position, Level::Hard, seed)).sum())
        // On 9x9 the top level finds wins that are too long for the analysis.
        && (board != Board::TicTac9x9 || trial_points(engine, *position, Level::Perfect, 0) == 1)
}

fn trial_points(engine: &mut Engine, mut position: Position, level: Level, seed: u64) -> u64 {
    loop {
        match Ending::on_board(&position).and_then(Ending::outcome) {
            Some(Outcome::Win(Side::First)) => return 2,
            Some(Outcome::Draw) => return 1,
            Some(Outcome::Win(Side::Second)) => return 0,
            None => {
                let seed = 100 * seed + position.ply() as u64;
                let cell = engine.choose(&position, level, seed, &mut Budget::unlimited());
                position = position.play_unchecked(cell.expect("a legal move"));
            }
        }
    }
}
