//! Ratings against Glickman's paper, and the rules against farming.

use std::time::Duration;

use super::*;
use crate::game::Timestamp;

/// Saturday 2 January 2027, 12:00 UTC.
const NOW: Timestamp = Timestamp(1_798_891_200_000);
const DAY: Duration = Duration::from_hours(24);

fn rated(rating: f64, deviation: f64) -> Standing {
    Standing { rating, deviation, ..Standing::new(NOW) }
}

fn past_game(moves: &str, result: GameResult, ended_at: Timestamp) -> PastGame {
    PastGame { ended_at, result, moves: moves.to_owned() }
}

#[test]
fn the_worked_example_in_glickmans_paper_comes_out() {
    let (weak, near, strong) = (rated(1400.0, 30.0), rated(1550.0, 100.0), rated(1700.0, 300.0));
    let games = [(&weak, GameResult::Win), (&near, GameResult::Loss), (&strong, GameResult::Loss)];
    let after = rated(1500.0, 200.0).after_period(&games);
    assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
    assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    assert!((after.volatility - 0.05999).abs() < 0.000_01, "{after:?}");
}

#[test]
fn a_rating_built_on_one_opponent_stays_provisional() {
    let (opponent, met) = (rated(1500.0, 50.0), PairHistory(vec![past_game("44", GameResult::Draw, NOW)]));
    let loyal = (0..50).fold(Standing::new(NOW), |own, _| own.after_game(&opponent, GameResult::Draw, &met, NOW));
    assert_eq!(loyal.shown_rating().to_string(), "1500?");
    assert_eq!(
        loyal.after_game(&opponent, GameResult::Draw, &PairHistory::default(), NOW).shown_rating().to_string(),
        "1500"
    );
}

#[test]
fn a_pair_has_ten_rated_games_a_day() {
    let played = |games| PairHistory(vec![past_game("44", GameResult::Draw, NOW); games]);
    assert_eq!(played(9).check_limit(NOW), Ok(()));
    assert_eq!(played(10).check_limit(NOW + DAY / 2), Err(Unrated::DailyLimit));
    assert_eq!(played(10).check_limit(NOW + DAY * 2), Ok(()));
}

#[test]
fn only_a_recent_decisive_game_can_be_repeated() {
    let earlier = PairHistory(vec![past_game("7171717", GameResult::Win, NOW), past_game("44", GameResult::Draw, NOW)]);
    assert_eq!(earlier.check_finished(&past_game("7171717", GameResult::Win, NOW + DAY)), Err(Unrated::Repeat));
    assert_eq!(earlier.check_finished(&past_game("7171717", GameResult::Loss, NOW + DAY)), Ok(()));
    assert_eq!(earlier.check_finished(&past_game("7171717", GameResult::Win, NOW + DAY * 8)), Ok(()));
    assert_eq!(earlier.check_finished(&past_game("44", GameResult::Win, NOW)), Ok(()));
}

#[test]
fn periods_end_on_monday_and_on_the_first() {
    assert_eq!(Period::Week.end(NOW), NOW + DAY * 3 / 2);
    assert_eq!(Period::Month.end(NOW), NOW + DAY * 59 / 2);
}

#[test]
fn wins_start_again_each_period_and_a_draw_ends_a_streak() {
    let games = [(GameResult::Win, 0), (GameResult::Win, 1), (GameResult::Draw, 1), (GameResult::Win, 2)];
    let after = games.into_iter().fold(Standing::new(NOW), |own, (result, days)| {
        own.after_game(&Standing::new(NOW), result, &PairHistory::default(), NOW + DAY * days)
    });
    assert_eq!((after.week_wins, after.month_wins, after.streak, after.best_streak), (1, 3, 1, 2));
}

#[test]
fn an_established_player_ranks_above_any_provisional_one() {
    let merit = |standing: Standing| {
        let after = Standing { record: Record { draws: 1, ..Record::default() }, met_several: true, ..standing };
        Ranking::changes(&standing, &after, NOW).next().unwrap().merit
    };
    assert!(merit(rated(1200.0, 60.0)) > merit(rated(2400.0, 110.0)));
}
