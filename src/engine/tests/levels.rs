//! What each level sees and what it misses.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use strum::VariantArray;

use super::{Minimax, after, completing, random_positions};
use crate::engine::{Budget, Engine, Level, Value};
use crate::rules::{Board, Cell, Cells, Outcome, Position, Side};
use crate::testing::random_game;

/// The wins if there are any, else the blocks, else every move.
fn win_or_block(position: &Position) -> Cells {
    let mover = position.side_to_move();
    let urgent = [mover, !mover].into_iter().map(|side| completing(position, side)).find(|cells| !cells.is_empty());
    urgent.unwrap_or(position.legal_moves())
}

fn choose(engine: &mut Engine, position: &Position, level: Level, seed: u64) -> Cell {
    engine.choose(position, level, seed, &mut Budget::unlimited()).unwrap()
}

#[test]
fn from_easy_up_no_win_or_block_is_missed_even_without_time() {
    let mut engine = Engine::new();
    for position in Board::VARIANTS.iter().flat_map(|board| random_positions(board.variant(), 3)) {
        for &level in &Level::VARIANTS[1..] {
            let cell = engine.choose(&position, level, 0, &mut Budget::until(&|| true)).unwrap();
            assert!(win_or_block(&position).contains(cell), "{level:?} in {position:?}");
        }
    }
}

#[test]
fn a_finished_game_has_no_move() {
    for board in Board::VARIANTS {
        let over = *random_game(board.variant(), 1).position();
        assert_eq!(Engine::new().choose(&over, Level::Perfect, 0, &mut Budget::unlimited()), None);
        assert_eq!(Engine::new().analyse(&over, &mut Budget::unlimited()).best(), None);
    }
}

#[test]
fn a_beginner_loses_to_a_player_who_only_wins_and_blocks() {
    const GAMES: usize = 100;
    let (mut engine, mut rng) = (Engine::new(), StdRng::seed_from_u64(1));
    for &board in Board::VARIANTS {
        let (mut won, mut lost) = (0, 0);
        for game in 0..GAMES {
            let (beginner, mut position) = (Side::at_ply(game), after(board, ""));
            while let Some(mut cell) = win_or_block(&position).iter().choose(&mut rng) {
                if position.side_to_move() == beginner {
                    cell = choose(&mut engine, &position, Level::Beginner, game as u64);
                }
                position = position.play_unchecked(cell);
            }
            won += usize::from(position.outcome() == Some(Outcome::Win(beginner)));
            lost += usize::from(position.outcome() == Some(Outcome::Win(!beginner)));
        }
        // Most games on 4x4 are drawn whoever plays.
        let least = if board == Board::TicTac4x4 { won } else { GAMES / 2 };
        assert!(lost > least, "{board:?}: won {won}, lost {lost}");
    }
}

#[test]
fn up_to_medium_a_fork_wins_tic_tac_toe_and_from_hard_up_it_is_seen() {
    let (mut engine, mut plain) = (Engine::new(), Minimax::default());
    let opposite_corners = after(Board::TicTac3x3, "159");
    for &level in Level::VARIANTS {
        let mut walks_in = |seed| {
            plain.of_move(&opposite_corners, choose(&mut engine, &opposite_corners, level, seed)) == Value::LosesIn(2)
        };
        assert_eq!((0..20).any(&mut walks_in), level <= Level::Medium, "{level:?}");
    }
}

#[test]
fn a_seed_gives_one_move_whatever_came_before_and_seeds_differ() {
    let mut used = Engine::new();
    for position in [after(Board::Connect7x6, "4444"), after(Board::TicTac9x9, "e5 d4")] {
        for &level in &Level::VARIANTS[..5] {
            let moves = |engine: &mut Engine| (0..8).map(|seed| choose(engine, &position, level, seed)).collect();
            let fresh: Vec<Cell> = moves(&mut Engine::new());
            assert_eq!(moves(&mut used), fresh);
            assert!(fresh.iter().collect::<HashSet<_>>().len() > 1, "{level:?}");
        }
    }
}

#[test]
fn a_win_that_starts_with_a_quiet_move_is_found_and_carried_through() {
    // By fours and open threes alone, the win takes two plies longer.
    let mut engine = Engine::new();
    let mut position = after(Board::TicTac9x9, "e5 a1 e4 a9 d5 i1");
    while let Some(cell) = engine.choose(&position, Level::Perfect, 0, &mut Budget::unlimited()) {
        position = position.play_unchecked(cell);
    }
    assert_eq!((position.outcome(), position.ply()), (Some(Outcome::Win(Side::First)), 6 + 9));
}
