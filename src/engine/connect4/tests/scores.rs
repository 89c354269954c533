//! The whole solver against plain searches and published values.

use std::collections::HashMap;
use std::sync::Arc;

use super::{careful_game, endgames, on_every_size, plainly_reaches, quiet_boards};
use crate::engine::connect4::board::Board;
use crate::engine::connect4::ordering::history::MoveHistory;
use crate::engine::connect4::search::{NodeCounter, Search, Tables};
use crate::engine::connect4::size::{Size, Size6x5, Size7x6, Tuning, in_each_column, low_word, size};
use crate::engine::connect4::sized_solver::{AnySize, SizedSolver};
use crate::engine::connect4::solver::targets_for_score;
use crate::engine::connect4::training::{ProofSizer, Query};
use crate::engine::connect4::{Score, Solver, Table, VARIANT, cpu};
use crate::engine::{Budget, Exhausted};
use crate::rules::{History, Position};

on_every_size!(
    every_endgame_has_the_score_of_a_plain_search,
    a_middle_game_has_the_score_of_a_plain_search,
    guesses_and_single_searches_agree_with_the_score,
    a_proof_of_the_result_leaves_one_sign,
    the_portable_search_takes_the_same_steps,
    the_trainer_gets_the_answers_of_the_solver,
    a_score_tells_when_the_game_ends,
);

fn solve(solver: &mut Solver, position: &Position, guess: Option<Score>) -> i32 {
    solver.score(position, guess, &mut Budget::unlimited()).unwrap().get().into()
}

/// The answer of one search with an empty table, and its nodes.
fn reaches<S: Size>(board: &Board<S>, target: i32, run: SearchFn<S>) -> (bool, u64) {
    let table = &Table::new(0);
    let tables = Tables { early: table, late: table };
    let (history, budget) = (&mut MoveHistory::default(), &mut Budget::unlimited());
    let mut search = Search::new(tables, history, budget, NodeCounter::default());
    (run(&mut search, board, target).unwrap() >= target, search.counter.nodes)
}

type SearchFn<S> = fn(&mut Search<S>, &Board<S>, i32) -> Result<i32, Exhausted>;

fn every_endgame_has_the_score_of_a_plain_search<S: Size>() {
    let mut solver = Solver::without_book();
    for (position, score) in endgames::<S>() {
        assert_eq!(solve(&mut solver, position, None), *score, "{position:?}");
    }
}

fn a_middle_game_has_the_score_of_a_plain_search<S: Size>() {
    let mut solver = Solver::without_book();
    for (position, board) in quiet_boards::<S>(15..21).take(24) {
        let (score, seen) = (solve(&mut solver, &position, None), &mut HashMap::new());
        assert!(plainly_reaches(&board, score, seen) && !plainly_reaches(&board, score + 1, seen), "{position:?}");
    }
}

fn a_proof_of_the_result_leaves_one_sign<S: Size>() {
    let [mut plain, mut asking] = std::array::from_fn(|_| Solver::without_book());
    for (position, _) in quiet_boards::<S>(10..24).take(40) {
        asking.prove_result(&position, &mut Budget::unlimited()).unwrap();
        let signs = <[Score; 2]>::from(asking.possible_scores(&position).into_inner()).map(|end| end.get().signum());
        assert_eq!(signs.map(i32::from), [solve(&mut plain, &position, None).signum(); 2], "{position:?}");
    }
}

fn guesses_and_single_searches_agree_with_the_score<S: Size>() {
    let [mut plain, mut guessing, mut asking] = std::array::from_fn(|_| Solver::without_book());
    for (seed, other) in (0..24).zip((-36..).step_by(3)) {
        let position = careful_game::<S>(seed, 13 + seed as usize % 14);
        let score = solve(&mut plain, &position, None);
        assert_eq!(solve(&mut guessing, &position, Some(Score::of(other))), score);
        for target in [other, score, score + 1] {
            assert_eq!(asking.at_least(&position, Score::of(target), &mut Budget::unlimited()), Ok(score >= target));
            assert!(asking.possible_scores(&position).contains(&Score::of(score)));
        }
    }
}

fn the_portable_search_takes_the_same_steps<S: Size>() {
    for ((_, board), target) in quiet_boards::<S>(17..27).zip((-2..4).cycle()).take(24) {
        assert_eq!(reaches(&board, target, cpu::portable), reaches(&board, target, cpu::search));
    }
}

fn the_trainer_gets_the_answers_of_the_solver<S: Size>() {
    let mut sizer = ProofSizer::default();
    for ((position, board), target) in quiet_boards::<S>(17..25).zip((-2..4).cycle()).take(24) {
        let query = Query::<S>::new(&position, Score::of(target)).unwrap();
        let answer = sizer.answer(&Query::<S>::from_bytes(query.mirrored().to_bytes()), 1 << 30).unwrap().0;
        assert_eq!(answer, reaches(&board, target, cpu::search).0);
    }
}

fn a_score_tells_when_the_game_ends<S: Size>() {
    for free in [S::CELLS as usize, S::CELLS as usize - 1, 9, 8] {
        let position = careful_game::<S>(0, free);
        assert_eq!(Score::DRAW.plies_left(&position), None);
        assert_eq!(Score::ending_in(&position, free).get().abs(), 1);
        assert_eq!(Score::ending_in(&position, free + 1), Score::DRAW);
        for plies in 0..=free {
            assert_eq!(Score::ending_in(&position, plies).plies_left(&position), Some(plies));
        }
    }
}

/// The values are from John Tromp's table of outcomes and Christophe Steininger's of game lengths.
#[test]
fn small_empty_boards_have_their_published_values() {
    // Any weights of the right length give the right result.
    size!(Size4x4: 4 x 4, u64, low_word, u64, Size6x5::TUNING);
    size!(Size4x7: 4 x 7, u64, low_word, u64, Size6x5::TUNING);
    size!(Size5x5: 5 x 5, u64, low_word, u64, Size6x5::TUNING);
    size!(Size6x4: 6 x 4, u64, low_word, u64, Size6x5::TUNING);
    fn last_move<S: Size>() -> Option<usize> {
        let empty = &Position::empty(S::VARIANT);
        let bounds =
            SizedSolver::<S>::default().narrow(empty, &mut Budget::unlimited(), &mut targets_for_score(empty, None));
        Score::of(bounds.unwrap().lower).plies_left(empty)
    }
    assert_eq!(
        [last_move::<Size4x4>(), last_move::<Size4x7>(), last_move::<Size5x5>(), last_move::<Size6x5>()],
        [None; 4]
    );
    assert_eq!(last_move::<Size6x4>(), Some(24));
}

#[test]
fn searches_that_run_out_of_budget_add_up_to_the_right_score() {
    let position = *History::parse(VARIANT, "4453526217").unwrap().position();
    let expected = solve(&mut Solver::without_book(), &position, None);
    let mut solver = Solver::without_book();
    assert_eq!(solver.score(&position, None, &mut Budget::until(&|| true)), Err(Exhausted));
    let score = std::iter::repeat_with(|| solver.score(&position, None, &mut Budget::nodes(2000))).flatten().next();
    assert_eq!(score, Some(Score::of(expected)));
}

#[test]
fn solvers_that_share_a_table_share_their_work() {
    let (table, (position, _)) = (Arc::new(Table::new(1 << 20)), quiet_boards::<Size7x6>(26..27).next().unwrap());
    let (mut first, mut second) = (Solver::sharing(table.clone()), Solver::sharing(table));
    assert_eq!(solve(&mut first, &position, None), solve(&mut second, &position.mirrored(), None));
    assert!(first.nodes() > 0 && second.nodes() == 0);
}
