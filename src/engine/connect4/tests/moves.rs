//! The Monte Carlo search, and the top level on the boards where its proof may not finish.

use std::cmp::Ordering::{Greater, Less};

use super::{on_every_size, quiet_boards};
use crate::engine::connect4::candidates::Candidates;
use crate::engine::connect4::size::{Size, Size8x7};
use crate::engine::connect4::training::{ProofSizer, Query, Searched};
use crate::engine::connect4::{Score, Solver};
use crate::engine::{Budget, Certainty, Engine, Level, Value};
use crate::rules::{Cell, History};

on_every_size!(the_likely_best_move_is_mostly_the_only_win, ranking_keeps_every_move_without_a_budget);

fn the_likely_best_move_is_mostly_the_only_win<S: Size>() {
    let mut solver = Solver::without_book();
    let found = quiet_boards::<S>(20..28).filter_map(|(position, board)| {
        // A win that needs no search is left to the solver.
        if Candidates::default().generate(&board, 1) >= 1 {
            return None;
        }
        let moves: Vec<Cell> = position.legal_moves().iter().collect();
        let wins = |&cell: &Cell| {
            solver.at_least(&position.play_unchecked(cell), Score::DRAW, &mut Budget::unlimited()) == Ok(false)
        };
        let [only_win] = moves.iter().copied().filter(wins).collect::<Vec<_>>()[..] else { return None };
        Some(solver.likely_best_moves(&position, &moves, 0, &mut Budget::nodes(5_000))[0] == only_win)
    });
    let found = found.take(20).filter(|&found| found).count();
    assert!(found >= 17, "{found} of 20");
}

fn ranking_keeps_every_move_without_a_budget<S: Size>() {
    for (position, _) in quiet_boards::<S>(2..S::CELLS as usize).take(30) {
        let moves: Vec<Cell> = position.legal_moves().iter().skip(1).collect();
        let ranked = Solver::new().likely_best_moves(&position, &moves, 0, &mut Budget::nodes(0));
        assert!(ranked.len() == moves.len() && moves.iter().all(|cell| ranked.contains(cell)));
    }
}

#[test]
fn the_chances_to_learn_from_agree_with_the_solver_near_the_end() {
    let weights = &Size8x7::TUNING.value_network.unwrap().0;
    let (mut sizer, mut agrees) = (ProofSizer::default(), Vec::new());
    for (position, _) in quiet_boards::<Size8x7>(10..16).take(200) {
        let query = Query::<Size8x7>::new(&position, Score::DRAW).unwrap();
        let searched = Searched::new(query, weights, 100);
        let Some(root) = searched.estimates.last() else { continue };
        let is_reached = sizer.answer(&query, 1 << 20).unwrap().0;
        agrees.push(root.chances.iter().any(|&chance| chance > 0.5) == is_reached);
    }
    assert!(agrees.len() > 50 && agrees.iter().all(|&agrees| agrees), "{agrees:?}");
}

/// The scores of the moves are from Christophe Steininger's c4.
#[test]
fn the_top_level_keeps_hard_wins_and_draws_on_8x7() {
    for (moves, best) in [("444463755554324", &[5][..]), ("655552445455424", &[1, 2, 3]), ("5555363552233326353", &[8])]
    {
        let game = History::parse(Size8x7::VARIANT, moves).unwrap();
        let cell = Engine::new().choose(game.position(), Level::Perfect, 0, &mut Budget::nodes(300_000)).unwrap();
        assert!(best.contains(&(cell.column + 1)), "{moves}: {cell:?}");
    }
}

/// Each is the only move that keeps the result, by the opening book of c4. The proofs are far too long for a test.
#[test]
fn the_likely_best_move_is_right_in_hard_openings_on_8x7() {
    for (moves, best) in [("3536", 4), ("43441", 3), ("34553", 5), ("32354", 5), ("32454", 4)] {
        let position = *History::parse(Size8x7::VARIANT, moves).unwrap().position();
        let legal: Vec<Cell> = position.legal_moves().iter().collect();
        let ranked = Solver::new().likely_best_moves(&position, &legal, 0, &mut Budget::nodes(50_000));
        assert_eq!(ranked[0].column + 1, best, "{moves}");
    }
}

/// The scores are 6, 8, 8, -5, -12, -7 and -7, and the fifth column is full.
#[test]
fn a_short_analysis_proves_every_result_before_any_length() {
    let game = History::parse(Size8x7::VARIANT, "655552445455424").unwrap();
    let analysis = Engine::new().analyse(game.position(), &mut Budget::nodes(150_000));
    assert_eq!(analysis.certainty(), Certainty::Estimate);
    for known in analysis.moves() {
        assert_eq!(known.value.cmp(&Value::Draws), if known.cell.column < 3 { Greater } else { Less }, "{known:?}");
    }
}
