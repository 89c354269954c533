//! Ties the solver to a plain search on [`Position`], and each shortcut to the true score.

use std::collections::HashMap;
use std::sync::Arc;

use proptest::prelude::*;

use super::board::{AfterForced, Board, win_at};
use super::candidates::Candidates;
use super::follow_up::FollowUp;
use super::search::{NodeCounter, Search, Tables};
use super::table::Bounds;
use super::training::{ProofSizer, Query};
use super::{Score, Solver, Table, VARIANT, bits, cpu, shallow};
use crate::engine::tests::{Minimax, endgame};
use crate::engine::{Budget, Exhausted, Value};
use crate::rules::{History, Position, Side};
use crate::testing::{random_game, seeded};

fn score_of(value: Value, position: &Position) -> i32 {
    let win = |winner, moves| 22 - position.stones(winner).len() as i32 - i32::from(moves);
    match value {
        Value::WinsIn(moves) => win(position.side_to_move(), moves),
        Value::Draws => 0,
        Value::LosesIn(moves) => -win(!position.side_to_move(), moves),
    }
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().iter().map(|cell| position.play_unchecked(cell))
}

pub(super) fn position(moves: &str) -> Position {
    *History::parse(VARIANT, moves).unwrap().position()
}

fn careful_game(seed: u64, ply: usize) -> Position {
    endgame(VARIANT, VARIANT.cells().len() - ply, seed)
}

/// Every position that can follow from some endgames, with its true score.
fn endgames() -> &'static [(Position, i32)] {
    static ENDGAMES: std::sync::LazyLock<Vec<(Position, i32)>> = std::sync::LazyLock::new(|| {
        let mut plain = Minimax::default();
        for seed in 0..60 {
            plain.value(&careful_game(seed, 29));
        }
        let mut scored: Vec<_> =
            plain.0.iter().map(|(position, &value)| (*position, score_of(value, position))).collect();
        scored.sort_by_cached_key(|(position, _)| Side::BOTH.map(|side| position.stones(side).bits()));
        scored
    });
    &ENDGAMES
}

fn quiet_endgames() -> impl Iterator<Item = (Board, i32)> {
    let boards = endgames().iter().map(|(position, score)| (Board::from(position), *score));
    boards.filter(|(board, _)| board.is_quiet())
}

/// The targets that the number of moves played leaves open in a quiet position.
fn open_targets(board: &Board) -> impl Iterator<Item = i32> + use<> {
    1 - win_at(board.ply() + 4)..=win_at(board.ply() + 3)
}

/// Alpha-beta that cuts nothing but what cannot beat the best so far, for earlier positions than
/// [`Minimax`] can take. Its board is tied to the rules by a test of its own.
fn plainly_reaches(board: &Board, target: i32, seen: &mut HashMap<(u64, u64, i32), bool>) -> bool {
    let ply = board.ply();
    if board.wins_at_once() || board.empty() == 0 || target > win_at(ply + 3) {
        return target <= if board.wins_at_once() { win_at(ply + 1) } else { 0 };
    }
    let key = (board.mover, board.opponent, target);
    if let Some(&known) = seen.get(&key) {
        return known;
    }
    let reaches = bits::each(board.playable()).any(|cell| !plainly_reaches(&board.play(cell), 1 - target, seen));
    seen.insert(key, reaches);
    reaches
}

fn solve(solver: &mut Solver, position: &Position, guess: Option<Score>) -> i32 {
    solver.score(position, guess, &mut Budget::unlimited()).unwrap().get().into()
}

#[test]
fn every_endgame_has_the_score_of_a_plain_search() {
    let mut solver = Solver::without_book();
    for (position, score) in endgames() {
        assert_eq!(solve(&mut solver, position, None), *score, "{position:?}");
    }
}

#[test]
fn forced_moves_keep_the_score() {
    let scores: HashMap<_, _> =
        endgames().iter().map(|(position, score)| (Board::from(position).key(), *score)).collect();
    for (position, score) in endgames() {
        let board = Board::from(position);
        let settled = board.decided().unwrap_or_else(|| match board.play_forced_moves() {
            AfterForced::Over(score) => score,
            AfterForced::Quiet(quiet) if (quiet.ply() - board.ply()) % 2 == 0 => scores[&quiet.key()],
            AfterForced::Quiet(quiet) => -scores[&quiet.key()],
        });
        assert_eq!(settled, *score, "{position:?}");
    }
}

#[test]
fn follow_up_play_never_promises_too_much_in_an_endgame() {
    let mut promised = std::collections::HashSet::new();
    for (board, score) in quiet_endgames() {
        let follow_up = FollowUp::new(&board, board.ply());
        if follow_up.unstopped() == 0 {
            assert!(follow_up.guaranteed_score() <= -score, "{board:?}");
            promised.insert((board.ply() % 2, follow_up.guaranteed_score()));
        }
    }
    assert!([0, 1].iter().all(|&side| (0..=2).all(|score| promised.contains(&(side, score)))), "{promised:?}");
}

#[test]
fn follow_up_play_never_promises_too_much_in_a_middle_game() {
    let boards = (0..).map(|seed| Board::from(&careful_game(seed, 22 + seed as usize % 6))).filter(Board::is_quiet);
    for board in boards.filter(|board| FollowUp::new(board, board.ply()).unstopped() == 0).take(60) {
        let guaranteed = FollowUp::new(&board, board.ply()).guaranteed_score();
        assert!(!plainly_reaches(&board, 1 - guaranteed, &mut HashMap::new()), "{board:?}");
    }
}

#[test]
fn the_last_plies_before_a_deadline_are_judged_exactly() {
    let earlier = (0..400).map(|seed| Board::from(&careful_game(seed, 6 + seed as usize % 24))).filter(Board::is_quiet);
    for board in quiet_endgames().map(|(board, _)| board).chain(earlier) {
        for target in
            open_targets(&board).filter(|&target| shallow::plies_left(board.ply(), target) <= shallow::MAX_PLIES)
        {
            let plain = plainly_reaches(&board, target, &mut HashMap::new());
            assert_eq!(shallow::reaches(&board, target), plain, "{board:?} {target}");
        }
    }
}

#[test]
fn move_generation_drops_no_move_that_matters() {
    let scores: HashMap<_, _> = quiet_endgames().map(|(board, score)| (board.key(), score)).collect();
    for (board, score) in quiet_endgames() {
        for target in open_targets(&board) {
            let mut candidates = Candidates::default();
            let bound = candidates.generate(&board, target);
            if bound >= target {
                assert!(score >= bound, "{board:?} {target}");
            } else {
                let kept = candidates.as_slice().iter().map(|kept| kept.score(scores[&kept.next.key()]));
                assert!(score <= kept.fold(bound, i32::max), "{board:?} {target}");
            }
        }
    }
}

#[test]
fn a_table_never_answers_for_another_position() {
    let table = Table::new(0);
    for (board, score) in quiet_endgames() {
        table.slot(&board).store(Bounds::proved(score, score), board.mover % 1000);
        table.slot(&board).store(Bounds::proved(score, score + 1), 1);
        assert_eq!(table.slot(&board).bounds(), Bounds { least: score, most: score });
    }
    table.age();
    let unknown = Table::new(0).slot(&Board::default()).bounds();
    for (board, score) in quiet_endgames() {
        assert!([unknown, Bounds { least: score, most: score }].contains(&table.slot(&board).bounds()));
    }
}

#[test]
fn searches_that_run_out_of_budget_add_up_to_the_right_score() {
    let position = position("4453526217");
    let expected = solve(&mut Solver::without_book(), &position, None);
    let mut solver = Solver::without_book();
    assert_eq!(solver.score(&position, None, &mut Budget::until(&|| true)), Err(Exhausted));
    let score = std::iter::repeat_with(|| solver.score(&position, None, &mut Budget::nodes(2000))).flatten().next();
    assert_eq!(score, Some(Score::of(expected)));
}

#[test]
fn solvers_that_share_a_table_share_their_work() {
    let (table, position) = (Arc::new(Table::new(1 << 20)), careful_game(1, 16));
    let (mut first, mut second) = (Solver::sharing(table.clone()), Solver::sharing(table));
    assert_eq!(solve(&mut first, &position, None), solve(&mut second, &position.mirrored(), None));
    assert!(first.nodes() > 0 && second.nodes() == 0);
}

#[test]
fn a_score_tells_when_the_game_ends() {
    assert_eq!(Score::new(1).plies_left(0), Some(41));
    assert_eq!(Score::new(-2).plies_left(1), Some(38));
    assert_eq!(Score::DRAW.plies_left(7), None);
    for (ply, end) in (7..=42).flat_map(|end| (0..=end).map(move |ply| (ply, end))) {
        assert_eq!(Score::ending_in(ply, end - ply).plies_left(ply), Some(end - ply));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_board_agrees_with_the_rules(seed: u64) {
        let game = random_game(VARIANT, seed);
        for position in (0..game.moves().len()).map(|ply| *game.until(ply).position()) {
            let board = Board::from(&position);
            let (won, open): (Vec<_>, Vec<_>) = children(&position).partition(|child| !child.winning_cells().is_empty());
            prop_assert_eq!(bits::count(board.playable() & board.mover_threats) as usize, won.len());
            let played: Vec<_> = bits::each(board.playable() & !board.mover_threats).map(|cell| board.play(cell)).collect();
            prop_assert!(played.len() == open.len() && open.iter().all(|child| played.contains(&child.into())));
            prop_assert_eq!(board.key(), Board::from(&position.mirrored()).key());
        }
    }

    #[test]
    fn a_middle_game_has_the_score_of_a_plain_search(seed: u64, ply in 22..28_usize) {
        let position = careful_game(seed, ply);
        let (board, seen) = (Board::from(&position), &mut HashMap::new());
        let score = solve(&mut Solver::without_book(), &position, None);
        prop_assert!(plainly_reaches(&board, score, seen) && !plainly_reaches(&board, score + 1, seen));
    }

    #[test]
    fn guesses_and_single_questions_agree_with_the_score(seed: u64, ply in 16..30_usize, other in -24..24_i8) {
        let position = careful_game(seed, ply);
        let score = solve(&mut Solver::without_book(), &position, None);
        prop_assert_eq!(solve(&mut Solver::without_book(), &position, Some(Score::new(other))), score);
        for target in [score, score + 1, other.into()] {
            let reached = Solver::without_book().at_least(&position, Score::of(target), &mut Budget::unlimited());
            prop_assert_eq!(reached, Ok(score >= target));
        }
    }

    #[test]
    fn the_portable_search_takes_the_same_steps(seed: u64, ply in 16..26_usize, target in -2..4) {
        let board = Board::from(&careful_game(seed, ply));
        prop_assume!(board.is_quiet());
        let [portable, fastest] = [cpu::portable, cpu::search].map(|run| {
            let table = &Table::new(0);
            let tables = Tables { early: table, late: table };
            let mut search = Search { tables, budget: &mut Budget::unlimited(), counter: NodeCounter::default() };
            (run(&mut search, &board, target), search.counter.nodes)
        });
        prop_assert_eq!(portable, fastest);
    }

    #[test]
    fn the_trainer_is_told_what_the_solver_would_find(seed: u64, ply in 18..26_usize, target in -2..4_i8) {
        let (position, target) = (careful_game(seed, ply), Score::new(target));
        let query = Query::new(&position, target);
        prop_assume!(query.is_some());
        let query = Query::from_bytes(query.unwrap().mirrored().to_bytes());
        let answer = ProofSizer::default().answer(&query, 1 << 30).map(|(answer, _)| answer);
        prop_assert_eq!(answer, Solver::without_book().at_least(&position, target, &mut Budget::unlimited()).ok());
    }
}
