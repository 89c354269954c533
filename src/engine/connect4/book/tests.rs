//! Checks the embedded book and its format.

use super::{Book, PLIES, layers, score};
use crate::engine::Budget;
use crate::engine::connect4::tests::position;
use crate::engine::connect4::{Score, Solver};
use crate::rules::{self, Position};

#[test]
fn a_sample_of_the_book_agrees_with_a_search() {
    let mut solver = Solver::without_book();
    let entries = layers().swap_remove(PLIES).into_iter().filter_map(|position| Some((position, score(&position)?)));
    let sample: Vec<_> = entries.step_by(20_001).take(8).collect();
    assert_eq!(sample.len(), 8);
    for (position, score) in sample {
        assert_eq!(solver.score(&position, Some(score), &mut Budget::unlimited()), Ok(score));
    }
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
