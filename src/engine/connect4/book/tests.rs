//! Checks the embedded book against figures that other solvers have produced.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Board, Book, PLIES, layers, score};
use crate::engine::Budget;
use crate::engine::connect4::{Score, Solver, VARIANT};
use crate::rules::{self, History, Position};

static LAYERS: LazyLock<Vec<Vec<Position>>> = LazyLock::new(layers);

fn position(moves: &str) -> Position {
    *History::parse(VARIANT, moves).unwrap().position()
}

#[test]
fn the_book_is_complete_and_the_first_player_wins_on_move_41() {
    // The builder enters a position only after all that follow from it.
    assert_eq!(score(&Position::empty(VARIANT)).unwrap().plies_left(&position("")), Some(41));
}

/// The figures are Markus Böck's, in arXiv 2507.05267.
#[test]
fn every_ply_has_the_published_numbers_of_won_drawn_and_lost_positions() {
    let for_the_first_player: [[u32; 3]; PLIES + 1] = [
        [1, 0, 0],
        [1, 2, 4],
        [27, 12, 10],
        [35, 58, 145],
        [690, 200, 230],
        [1_080, 697, 2_486],
        [10_889, 1_943, 3_590],
        [17_507, 5_944, 31_408],
        [124_624, 14_676, 44_975],
        [197_749, 42_896, 317_541],
        [1_122_696, 97_532, 442_395],
    ];
    for (ply, (layer, expected)) in LAYERS.iter().zip(for_the_first_player).enumerate() {
        let mut counts = [0; 3];
        for position in layer {
            let sign = score(position).unwrap().get().signum() * if ply % 2 == 0 { 1 } else { -1 };
            counts[(1 - sign) as usize] += if position.mirrored() == *position { 1 } else { 2 };
        }
        assert_eq!(counts, expected, "ply {ply}");
    }
}

/// The books of the solvers `BitBully` and `connect-four-ai` agree on these figures.
#[test]
fn the_undecided_positions_of_eight_moves_have_the_known_scores() {
    let from_minus_17 = [
        561, 57, 4, 1, 42, 50, 124, 46, 47, 76, 172, 823, 2058, 3055, 5061, 7067, 2334, 7344, 2888, 9350, 8396, 10979,
        4501, 2331, 798, 519, 509, 819, 1079, 1127, 816, 371, 420, 3890,
    ];
    let mut counts = BTreeMap::new();
    for position in LAYERS[8].iter().filter(|&position| Board::from(position).decided().is_none()) {
        *counts.entry(i32::from(score(position).unwrap().get())).or_insert(0) += 1;
    }
    assert_eq!(counts, (-17..).zip(from_minus_17).collect());
    let sum = |value: fn(i32) -> i32| counts.iter().map(|(&score, count)| value(score) * count).sum::<i32>();
    assert_eq!([sum(|_| 1), sum(|score| score), sum(i32::abs)], [77_715, 184_600, 334_254]);
}

#[test]
fn the_first_moves_have_the_known_scores() {
    let scores = ["1", "2", "3", "4", "5", "6", "7"].map(|first| -score(&position(first)).unwrap().get());
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn a_sample_of_the_last_ply_agrees_with_a_search() {
    let mut solver = Solver::without_book();
    for position in LAYERS[PLIES].iter().step_by(70_001) {
        assert_eq!(solver.score(position, score(position), &mut Budget::unlimited()).ok(), score(position));
    }
}

#[test]
fn the_solver_answers_from_the_book_without_a_search() {
    let mut solver = Solver::new();
    assert_eq!(solver.score(&position("44"), None, &mut Budget::nodes(0)), Ok(Score::new(1)));
    assert_eq!(solver.at_least(&position("44"), Score::new(2), &mut Budget::nodes(0)), Ok(false));
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn longer_games_and_other_boards_are_not_in_the_book() {
    assert_eq!(score(&position("44535262173")), None);
    assert_eq!(score(&Position::empty(rules::Board::Connect8x7.variant())), None);
}

#[test]
fn a_partial_book_has_what_was_entered_and_its_mirror_image() {
    let mut book = Book::default();
    book.set(&position("1234"), Score::new(-3));
    let book = Book::from_bytes(book.as_bytes().to_vec()).unwrap();
    let found = ["1234", "7654", "2143"].map(|moves| book.get(&position(moves)));
    assert_eq!(found, [Some(Score::new(-3)), Some(Score::new(-3)), None]);
    assert!(Book::from_bytes(vec![0; 100]).is_none());
}
