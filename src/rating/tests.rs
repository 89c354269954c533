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
fn the_deviation_grows_with_idle_time_as_in_glickmans_paper() {
    let settled = rated(1700.0, 60.0);
    let mut day_by_day = settled.glicko();
    for days in 1..=2000 {
        day_by_day = skillratings::glicko2::decay_deviation(&day_by_day);
        let idle = settled.idle_until(NOW + DAY * days);
        assert!((idle.deviation - day_by_day.deviation).abs() < 1e-6, "{idle:?} after {days} days");
        assert_eq!(idle.shown_rating(), settled.shown_rating());
    }
    for no_whole_day in [NOW + DAY / 2, NOW - DAY] {
        assert_eq!(settled.idle_until(no_whole_day), settled);
    }
}

#[test]
fn a_returning_player_moves_further_and_moves_their_opponent_less() {
    let later = NOW + DAY * 365;
    let (returning, active) = (rated(1500.0, 60.0), Standing { last_rated: later, ..rated(1500.0, 60.0) });
    let gain = |own: &Standing, opponent| own.after_game(opponent, GameResult::Win, 0, later).rating - own.rating;
    assert!(gain(&returning, &active) > 5.0 * gain(&active, &active));
    assert!(gain(&active, &returning) < gain(&active, &active));
}

#[test]
fn three_people_beaten_or_drawn_rank_a_player_and_losses_do_not() {
    let after = |own: Standing, result, others| own.after_game(&Standing::new(NOW), result, others, NOW);
    let loyal = (0..50).fold(Standing::new(NOW), |own, _| after(own, GameResult::Draw, 0));
    assert_eq!((loyal.missing_opponents(), loyal.shown_rating().to_string()), (2, "1500?".into()));
    assert_eq!(after(loyal, GameResult::Loss, 1).missing_opponents(), 2);
    let ranked = after(after(loyal, GameResult::Draw, 1), GameResult::Draw, 2);
    assert_eq!((ranked.missing_opponents(), ranked.shown_rating().to_string()), (0, "1500".into()));
    assert_eq!(after(ranked, GameResult::Win, 3).opponents, Standing::OPPONENTS_TO_RANK);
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
        own.after_game(&Standing::new(NOW), result, 0, NOW + DAY * days)
    });
    assert_eq!((after.week_wins, after.month_wins, after.streak, after.best_streak), (1, 3, 1, 2));
}

#[test]
fn no_score_makes_up_for_a_missing_opponent_and_no_time_for_a_point() {
    let merits = |opponents, score: u32, at| {
        let record = Record { wins: score, ..Record::default() };
        let counts = Standing { record, best_streak: score, week_wins: score, month_wins: score, ..Standing::new(at) };
        let after = Standing { opponents, rating: score.into(), ..counts };
        Ranking::changes(&Standing::new(at), &after, at).map(|entry| entry.merit).collect::<Vec<_>>()
    };
    let late = NOW + DAY * 365 * 80;
    let best_first = [(3, u32::MAX, NOW), (3, 2, late), (3, 1, NOW), (3, 1, Timestamp(NOW.0 + 1)), (2, u32::MAX, NOW)]
        .map(|(opponents, score, at)| merits(opponents, score, at));
    for list in 0..5 {
        assert!(best_first.is_sorted_by(|ahead, behind| ahead[list] > behind[list]), "{best_first:?}");
    }
}
