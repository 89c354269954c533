//! Reviews and hints of games with known values, and puzzles against the solver.

use std::collections::HashSet;

use strum::VariantArray;

use super::temptation::tempting_moves;
use super::*;
use crate::engine::connect4::{Score, Solver};
use crate::engine::{Budget, Certainty, Engine, Level, Value};
use crate::rules::{Aim, Board, Cell, Cells, History, IllegalMove, Outcome, Side};
use crate::testing::random_game;

/// 4 January 2027.
const A_MONDAY: u32 = 20_822;

fn review(board: Board, moves: &str) -> Review {
    Review::of(&History::parse(board.variant(), moves).unwrap(), &mut Engine::new(), &mut Budget::unlimited())
}

fn hint(board: Board, moves: &str) -> Option<(String, Reason, Certainty)> {
    let game = History::parse(board.variant(), moves).unwrap();
    let hint = Hint::of(game.position(), &mut Engine::new(), &mut Budget::unlimited())?;
    Some((board.variant().move_name(hint.cell), hint.reason, hint.certainty))
}

#[test]
fn a_review_names_the_mistakes_and_the_last_one_decides() {
    // The edge loses, the opposite edge gives the draw back, and then a block is missed.
    let review = review(Board::TicTac3x3, "5281347");
    assert_eq!(review.mistakes().map(ReviewedMove::number).collect::<Vec<_>>(), [2, 3, 6]);
    assert_eq!(review.deciding_move().map(|decider| decider.best.cell), Some(Cell { row: 2, column: 0 }));
    assert_eq!(review.certainty(), Certainty::Exact);
    let (first, draw) = (Outcome::Win(Side::First), Outcome::Draw);
    let strip: Vec<Outcome> = review.moves().iter().map(ReviewedMove::prospect).collect();
    assert_eq!(strip, [draw, first, draw, draw, draw, first, first]);
}

#[test]
fn accuracy_counts_only_the_moves_that_could_go_wrong() {
    let review = review(Board::TicTac3x3, "5219437");
    let decider = review.deciding_move().unwrap();
    assert_eq!((decider.number(), decider.side()), (2, Side::Second));
    assert_eq!((decider.played.value, decider.best.value), (Value::LosesIn(3), Value::Draws));
    assert_eq!(review.accuracy(Side::Second), Accuracy { kept: 0, chances: 1 });
    assert_eq!(review.accuracy(Side::First).percent(), Some(100));
}

#[test]
fn a_game_that_ended_before_any_choice_has_nothing_to_blame() {
    for moves in ["", "5"] {
        let review = review(Board::TicTac3x3, moves);
        assert_eq!((review.moves().len(), review.deciding_move()), (moves.len(), None));
        assert_eq!(review.accuracy(Side::First).percent(), None);
    }
}

#[test]
fn a_game_too_big_to_solve_is_an_estimate_that_still_finds_the_blunder() {
    let review = review(Board::Connect9x7, "5566774");
    let decider = review.deciding_move().unwrap();
    assert_eq!((review.certainty(), decider.number()), (Certainty::Estimate, 4));
    assert_eq!(decider.played.value, Value::LosesIn(2));
    assert!([3, 6].contains(&decider.best.cell.column));
}

#[test]
fn an_unclear_move_in_place_of_a_win_is_neither_blamed_nor_credited() {
    let review = review(Board::Connect9x7, "55661");
    let last = review.moves().last().unwrap();
    assert!(last.played.is_unclear() && last.best.value == Value::WinsIn(2));
    assert!(!last.is_mistake());
    assert_eq!(review.accuracy(Side::First), self::review(Board::Connect9x7, "5566").accuracy(Side::First));
}

#[test]
fn a_review_without_time_still_covers_every_move_on_every_board() {
    let mut engine = Engine::new();
    for board in Board::VARIANTS {
        let game = random_game(board.variant(), 2);
        let review = Review::of(&game, &mut engine, &mut Budget::until(&|| true));
        assert!(review.moves().iter().map(|reviewed| &reviewed.played.cell).eq(game.moves()));
        assert_eq!(review.moves().last().map(ReviewedMove::prospect), game.position().outcome());
    }
}

#[test]
fn a_hint_gives_its_reason() {
    for (moves, cell, reason) in [
        ("1425", "3", Reason::WinsIn(1)),
        ("152", "3", Reason::Blocks),
        ("1", "5", Reason::OnlyMoveThatHolds),
        ("", "5", Reason::KeepsTheDraw),
    ] {
        assert_eq!(hint(Board::TicTac3x3, moves), Some((cell.to_owned(), reason, Certainty::Exact)), "{moves}");
    }
    assert_eq!(hint(Board::TicTac3x3, "14253"), None);
    assert_eq!(hint(Board::TicTac5x5, "c3 a1 c2 e1 c4").unwrap().1, Reason::Blocks);
    assert!(matches!(hint(Board::TicTac9x9, "e5"), Some((_, Reason::LooksBest, Certainty::Estimate))));
    assert!(matches!(hint(Board::TicTac5x5, "c3 a2 b2").unwrap().1, Reason::LastsLongest(3..)));
}

/// Compares the verdict on every move at every step with the score from a separate solver.
fn check(puzzle: &Puzzle, engine: &mut Engine, solver: &mut Solver) {
    for step in 0..puzzle.length() {
        let position = *puzzle.at(step).position();
        let fastest = Score::ending_in(&position, 2 * usize::from(puzzle.length() - step) - 1);
        let (mut right_moves, mut winning) = (0, Cells::EMPTY);
        for cell in position.legal_moves().iter() {
            let score = -solver.score(&position.play_unchecked(cell), None, &mut Budget::unlimited()).unwrap();
            right_moves += usize::from(score == fastest);
            if score > Score::DRAW {
                winning = winning | Cells::only(cell);
            }
            match puzzle.judge(step, Aim::Column(cell.column), engine).unwrap() {
                Verdict::Solved => assert_eq!((score, step + 1), (fastest, puzzle.length())),
                Verdict::Right { defence } => {
                    assert_eq!(score, fastest);
                    assert_eq!(puzzle.at(step + 1).position(), &position.play_unchecked(cell).play_unchecked(defence));
                }
                Verdict::Slower(moves) => {
                    assert!(Score::DRAW < score && score < fastest);
                    assert_eq!(score.plies_left(&position), Some(2 * usize::from(moves) - 1));
                }
                Verdict::Wrong => assert!(score <= Score::DRAW),
            }
        }
        assert_eq!(right_moves, 1, "{}", puzzle.at(step));
        if step == 0 {
            let most_moves_fail = winning.len() <= 2 && position.legal_moves().len() > 2 * winning.len();
            assert!(most_moves_fail && (winning & tempting_moves(&position)).is_empty(), "{}", puzzle.at(step));
        }
    }
    let player = puzzle.at(0).position().side_to_move();
    assert_eq!(puzzle.at(puzzle.length()).position().outcome(), Some(Outcome::Win(player)));
}

/// Returns, for each weekday and each level below the top, in how many weeks that level missed the first move.
fn check_weeks(weeks: u32) -> [[u32; 5]; 7] {
    let (mut engine, mut solver, mut seen) = (Engine::new(), Solver::without_book(), HashSet::new());
    let mut misses = [[0; 5]; 7];
    for day in 0..7 * weeks {
        let puzzle = Puzzle::daily(Day(A_MONDAY + day), &mut engine);
        check(&puzzle, &mut engine, &mut solver);
        let position = *puzzle.at(0).position();
        assert!(seen.insert(position), "day {day} repeats a puzzle");
        let right = puzzle.at(1).moves()[position.ply()];
        for (count, &level) in misses[day as usize % 7].iter_mut().zip(Level::VARIANTS) {
            *count += u32::from(engine.choose(&position, level, day.into(), &mut Budget::unlimited()) != Some(right));
        }
    }
    misses
}

#[test]
fn two_weeks_of_puzzles_agree_with_the_solver() {
    check_weeks(2);
}

#[test]
#[ignore = "takes minutes"]
fn three_years_of_puzzles_agree_with_the_solver_and_get_harder_through_the_week() {
    const WEEKS: u32 = 157;
    let misses = check_weeks(WEEKS);
    println!("Misses in percent: {:?}", misses.map(|day| day.map(|count| (100 * count + WEEKS / 2) / WEEKS)));
    let [monday, _, wednesday, _, friday, _, sunday] = misses.map(|day| day.iter().sum::<u32>());
    assert!(monday < wednesday && wednesday < friday && friday < sunday);
    let weakest_level_that_never_misses = misses.map(|day| day.iter().take_while(|&&count| count > 0).count());
    assert!(weakest_level_that_never_misses.is_sorted());
}

/// Hosts on different releases share their results, so these may change only with a new edition.
#[test]
fn the_puzzles_of_a_week_are_fixed_and_grow_longer() {
    let week = (A_MONDAY..A_MONDAY + 7).map(|day| Puzzle::daily(Day(day), &mut Engine::new()));
    let week: Vec<String> = week.map(|puzzle| format!("{} {}", puzzle.length(), puzzle.at(u8::MAX))).collect();
    assert_eq!(
        week,
        [
            "2 3342657455725227447131",
            "3 162341244343332257765255677",
            "3 64521243513633647341555422423111",
            "4 314542317777156455241211332",
            "4 11674532657315524223445343",
            "5 7532275563321764477373665635444",
            "6 35153242114144255612546567214266776333"
        ]
    );
}

#[test]
fn practice_is_repeatable_and_gives_away_no_daily_puzzle() {
    let mut engine = Engine::new();
    for seed in [0, A_MONDAY.into(), u64::MAX] {
        let puzzle = Puzzle::practice(seed, &mut engine);
        check(&puzzle, &mut engine, &mut Solver::new());
        assert_eq!(puzzle, Puzzle::practice(seed, &mut engine));
        assert_ne!(puzzle.at(0), Puzzle::daily(Day(A_MONDAY), &mut engine).at(0));
    }
}

#[test]
fn a_move_off_the_board_or_past_the_end_of_a_puzzle_is_refused() {
    let mut engine = Engine::new();
    let puzzle = Puzzle::daily(Day(A_MONDAY), &mut engine);
    assert_eq!(puzzle.judge(0, Aim::Column(7), &mut engine), Err(IllegalMove::OffBoard));
    assert_eq!(puzzle.judge(u8::MAX, Aim::Column(0), &mut engine), Err(IllegalMove::GameOver));
}
