//! What the engine calls exact or perfect is so.

use std::collections::HashSet;

use proptest::prelude::*;
use strum::VariantArray;

use super::{Minimax, after, completing, endgame};
use crate::engine::{Budget, Certainty, Engine, Level, MoveValue, Value};
use crate::rules::{Board, Cell, Gravity, Position, Side, Variant};
use crate::testing::seeded;

/// Checks every move's value, every target near it, and the top level's choice.
fn agrees_with_plain_search(engine: &mut Engine, plain: &mut Minimax, position: &Position, seed: u64) {
    let budget = &mut Budget::unlimited();
    let analysis = engine.analyse(position, budget);
    assert_eq!(analysis.moves().len(), position.legal_moves().len());
    for &MoveValue { cell, value, certainty } in analysis.moves() {
        assert_eq!((value, certainty), (plain.of_move(position, cell), Certainty::Exact), "{position:?} {cell:?}");
        let targets = (1..=6).flat_map(|moves| [Value::WinsIn(moves), Value::LosesIn(moves)]);
        for target in targets.chain([Value::Draws, Value::ANY_WIN]) {
            assert_eq!(engine.achieves(position, cell, target, budget), Ok(value >= target));
        }
    }
    let choice = engine.choose(position, Level::Perfect, seed, budget).unwrap();
    assert_eq!(plain.of_move(position, choice), plain.value(position));
    assert_eq!(analysis.best().unwrap().value, plain.value(position));
}

#[test]
fn every_position_of_tic_tac_toe_is_valued_and_played_perfectly() {
    let (mut engine, mut plain) = (Engine::new(), Minimax::default());
    assert_eq!(plain.value(&after(Board::TicTac3x3, "")), Value::Draws);
    let mut unfinished: Vec<Position> =
        plain.0.keys().copied().filter(|position| position.outcome().is_none()).collect();
    unfinished.sort_by_key(|position| Side::BOTH.map(|side| position.stones(side).bits()));
    assert_eq!(unfinished.len(), 5478 - 958);
    for position in unfinished {
        agrees_with_plain_search(&mut engine, &mut plain, &position, 0);
    }
}

/// Every move and every reply, for positions too open to search to the end.
fn plainly_wins(position: &Position, moves: u8) -> bool {
    let children = |position: Position| position.legal_moves().iter().map(move |cell| position.play_unchecked(cell));
    let loses = |next: Position| {
        next.outcome().is_none() && children(next).all(|after_reply| plainly_wins(&after_reply, moves - 1))
    };
    !completing(position, position.side_to_move()).is_empty() || (moves > 1 && children(*position).any(loses))
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn short_wins_on_open_boards_agree_with_a_plain_search(seed: u64, ply in 4..12usize) {
        let mut engine = Engine::new();
        for (board, moves) in [(Board::TicTac5x5, 3), (Board::Connect6x5, 4), (Board::Connect9x7, 3)] {
            let position = endgame(board.variant(), board.variant().cells().len() - ply, seed);
            let wins = |cell| engine.achieves(&position, cell, Value::WinsIn(moves), &mut Budget::unlimited()).unwrap();
            prop_assert_eq!(position.legal_moves().iter().any(wins), plainly_wins(&position, moves));
        }
    }

    #[test]
    fn endgames_agree_with_a_plain_search(seed: u64, odd in 0..2usize) {
        let mut engine = Engine::new();
        for (board, free) in [
            (Board::TicTac4x4, 8),
            (Board::TicTac5x5, 8),
            (Board::Connect6x5, 12),
            (Board::Connect7x6, 12),
        ] {
            let position = endgame(board.variant(), free + odd, seed);
            agrees_with_plain_search(&mut engine, &mut Minimax::default(), &position, seed);
        }
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    let mut engine = Engine::new();
    let mut value = |width, height, line, gravity| {
        let empty = Position::empty(Variant::new(width, height, line, gravity).unwrap());
        engine.value(&empty, &mut Budget::unlimited()).unwrap()
    };
    assert_eq!(value(4, 4, 3, Gravity::Off), Value::WinsIn(3));
    assert_eq!(value(4, 4, 4, Gravity::Off), Value::Draws);
    assert_eq!(value(5, 5, 4, Gravity::Off), Value::Draws);
    assert!(value(6, 5, 4, Gravity::Off) > Value::Draws);
    assert_eq!(value(6, 5, 4, Gravity::On), Value::Draws);
}

fn choices(position: &Position) -> HashSet<Cell> {
    let mut engine = Engine::new();
    (0..40).filter_map(|seed| engine.choose(position, Level::Perfect, seed, &mut Budget::unlimited())).collect()
}

#[test]
fn the_top_level_varies_among_the_fastest_wins() {
    let columns: HashSet<u8> = choices(&after(Board::Connect7x6, "4455")).iter().map(|cell| cell.column + 1).collect();
    assert_eq!(columns, HashSet::from([3, 6]));
}

#[test]
fn a_lost_game_gets_the_longest_defence_with_the_fewest_winning_replies() {
    let mut with_a_choice = 0;
    for position in (0..60).map(|seed| endgame(Board::Connect7x6.variant(), 10, seed)) {
        let mut plain = Minimax::default();
        let value = plain.value(&position);
        if !matches!(value, Value::LosesIn(2..)) {
            continue;
        }
        let longest: Vec<Cell> =
            position.legal_moves().iter().filter(|&cell| plain.of_move(&position, cell) == value).collect();
        let mut winning_replies = |cell| {
            let next = position.play_unchecked(cell);
            next.legal_moves().iter().filter(|&reply| plain.of_move(&next, reply) > Value::Draws).count()
        };
        let counts: Vec<usize> = longest.iter().map(|&cell| winning_replies(cell)).collect();
        with_a_choice += usize::from(counts.iter().min() < counts.iter().max());
        for cell in choices(&position) {
            assert!(longest.contains(&cell));
            assert_eq!(Some(&winning_replies(cell)), counts.iter().min());
        }
    }
    assert!(with_a_choice > 0);
}

#[test]
fn a_search_that_is_stopped_says_estimate_and_still_sees_a_win() {
    let position = after(Board::Connect9x7, "5566");
    let analysis = Engine::new().analyse(&position, &mut Budget::nodes(1));
    assert_eq!((analysis.certainty(), analysis.moves().len()), (Certainty::Estimate, 9));
    let best = Engine::new().analyse(&after(Board::Connect9x7, "556677"), &mut Budget::nodes(1)).best().unwrap();
    assert_eq!((best.value, best.certainty), (Value::WinsIn(1), Certainty::Exact));
}

#[test]
fn every_board_has_room_for_its_lines() {
    for board in Board::VARIANTS {
        assert!(Engine::new().choose(&after(*board, ""), Level::Beginner, 0, &mut Budget::unlimited()).is_some());
    }
}
