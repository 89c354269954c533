//! Whole tournaments, played with no Discord and no database.

mod evening;

use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use self::evening::players_of;
pub use self::evening::{Evening, Finish, favourite_wins, plan};
use super::*;
use crate::game::{Action, Actor, Outage, Series, TimeControl};
use crate::rating::GameResult;
use crate::room::{Room, RoomId, Settings};
use crate::rules::{Aim, Board, Side};
use crate::testing::{LOCATION, NOW, seeded};
use crate::text::Language;

const MINUTE: Duration = Duration::from_mins(1);

fn random_results(seed: u64) -> impl FnMut(&Room) -> Finish {
    let mut random = StdRng::seed_from_u64(seed);
    move |_| [Finish::Win(Side::First), Finish::Win(Side::Second), Finish::Draw][random.random_range(0..3)]
}

fn swiss(players: u64, rounds: u16) -> Evening {
    Evening::start(plan(Format::Swiss, Some(rounds)), players)
}

fn knockout(players: u64) -> Evening {
    Evening::start(plan(Format::Knockout, None), players)
}

fn arena(players: u64) -> Evening {
    Evening::start(plan(Format::Arena, None), players)
}

#[test]
fn five_players_in_five_rounds_get_one_bye_each() {
    for seed in 0..10 {
        let mut evening = swiss(5, 5);
        evening.play_out(random_results(seed));
        let mut byes: Vec<usize> = evening.tournament.byes.iter().map(|(_, seed)| seed.0).collect();
        byes.sort_unstable();
        assert_eq!(byes, [0, 1, 2, 3, 4]);
    }
}

#[test]
fn every_round_that_fits_is_paired_with_new_opponents() {
    for players in 2..=12 {
        for rounds in 1..=players + 1 {
            let mut evening = swiss(players.into(), rounds);
            let fitting = usize::from(rounds.min(players.next_multiple_of(2) - 1));
            assert_eq!(usize::from(evening.tournament.rounds()), fitting);
            evening.play_out(random_results(rounds.into()));
            evening.assert_no_pair_met_twice();
            assert_eq!(evening.tournament.pairings.len(), fitting * usize::from(players / 2), "{players} {rounds}");
            let with_bye: HashSet<usize> = evening.tournament.byes.iter().map(|(_, seed)| seed.0).collect();
            assert_eq!(with_bye.len(), evening.tournament.byes.len());
        }
    }
}

#[test]
fn a_swiss_pairs_the_top_half_with_the_bottom_half_and_then_like_scores() {
    let mut evening = swiss(8, 3);
    assert_eq!(evening.live_pairs(), [[1, 5], [2, 6], [3, 7], [4, 8]]);
    evening.play_round(favourite_wins);
    evening.pass(MINUTE);
    assert_eq!(evening.live_pairs(), [[1, 3], [2, 4], [5, 7], [6, 8]]);
}

#[test]
fn tie_breaks_follow_from_the_points_and_a_bye_adds_nothing() {
    let mut evening = swiss(5, 3);
    evening.play_out(favourite_wins);
    let lines = evening.tournament.standings().into_iter().map(|row| {
        let opponents: Vec<usize> = row.scores.iter().map(|it| it.opponent.map_or(0, |seed| seed.0 + 1)).collect();
        format!("{} {} {} {} {opponents:?}", row.seed.0 + 1, row.points, row.buchholz, row.sonneborn_berger)
    });
    // The player, their points, Buchholz, Sonneborn-Berger, and their opponents with 0 for a bye.
    let expected =
        ["1 3 4 5 [3, 2, 4]", "2 2 4 2 [4, 1, 5]", "3 2 4 1 [1, 5, 0]", "4 1 5 0 [2, 0, 1]", "5 1 4 0 [0, 3, 2]"];
    assert_eq!(lines.collect::<Vec<_>>(), expected);
}

#[test]
fn leaving_and_joining_again_between_rounds_gives_no_points() {
    let mut evening = swiss(7, 4);
    evening.play_round(favourite_wins);
    evening.leave(6);
    evening.pass(MINUTE);
    evening.play_round(favourite_wins);
    evening.join(6).unwrap();
    evening.pass(MINUTE);
    // They are last and the field is odd, but the bye goes to someone who has played every round.
    assert_eq!(evening.row(6).points, Points::default());
    assert!(evening.live_pairs().as_flattened().contains(&6));
}

#[test]
fn a_swiss_takes_late_players_through_half_its_rounds() {
    let mut evening = swiss(8, 4);
    evening.play_round(favourite_wins);
    evening.pass(MINUTE);
    evening.join(9).unwrap();
    evening.play_round(favourite_wins);
    evening.pass(MINUTE);
    assert!(evening.live_pairs().as_flattened().contains(&9));
    assert_eq!(evening.join(10), Err(TournamentError::EntryClosed));
    assert_eq!(knockout(4).join(5), Err(TournamentError::EntryClosed));
}

#[test]
fn it_ends_when_everyone_or_all_but_one_have_left() {
    for start in [|| swiss(4, 3), || knockout(4)] {
        for first_leaver in [1, 2] {
            let mut evening = start();
            evening.play_round(favourite_wins);
            (first_leaver..=4).for_each(|player| evening.leave(player));
            evening.play_out(|_| panic!("nobody is left to play"));
            let has_lost_the_final = evening.tournament.plan.format == Format::Knockout && first_leaver == 1;
            assert!(!evening.tournament.is_open());
            assert_eq!(evening.winner(), (!has_lost_the_final).then_some(1));
        }
    }
}

#[test]
fn a_player_who_leaves_just_after_a_result_loses_the_match_unless_they_are_back_in_time() {
    for comes_back in [false, true] {
        let mut evening = knockout(2);
        evening.finish(favourite_wins);
        evening.leave(1);
        evening.pass(Duration::from_secs(5));
        if comes_back {
            evening.join(1).unwrap();
        }
        evening.play_out(favourite_wins);
        assert_eq!(evening.winner(), Some(if comes_back { 1 } else { 2 }));
    }
}

#[test]
fn the_best_seeds_of_a_knockout_get_the_byes_and_meet_last() {
    assert_eq!(knockout(8).live_pairs(), [[1, 8], [4, 5], [2, 7], [3, 6]]);
    assert_eq!(knockout(5).live_pairs(), [[4, 5]]);
    for players in [2, 3, 5, 6, 7, 12, 256] {
        let mut evening = knockout(players);
        evening.play_out(favourite_wins);
        assert_eq!((evening.winner(), evening.tournament.pairings.len() as u64), (Some(1), players - 1));
        assert_eq!(evening.tournament.standings()[1].seed, Seed(1));
    }
}

#[test]
fn a_knockout_never_stalls_when_nobody_comes() {
    for players in [2, 3, 5, 6, 7] {
        let mut evening = knockout(players);
        evening.play_out(|_| Finish::NoShow);
        assert_eq!(evening.finished.len() as u64, players - 1);

        let mut evening = knockout(players);
        evening.play_out(|_| Finish::Abort);
        assert_eq!(evening.winner(), Some(1));
    }
}

#[test]
fn a_knockout_that_is_ended_early_goes_to_whoever_leads_its_final() {
    for leader in [1, 2] {
        let mut evening = Evening::start(Plan { series: Series::best_of(3), ..plan(Format::Knockout, None) }, 3);
        while evening.tournament.round < 2 {
            evening.finish(favourite_wins);
            evening.pass(MINUTE);
        }
        evening.finish(|room| Finish::Win(if players_of(room)[0] == leader { Side::First } else { Side::Second }));
        evening.tournament.end(evening.now).unwrap();
        assert_eq!(evening.winner(), Some(leader));
    }
}

#[test]
fn a_level_knockout_match_gets_one_more_game_in_which_a_draw_counts_for_the_second_player() {
    let mut evening = knockout(2);
    evening.play_out(|_| Finish::Draw);
    assert_eq!(evening.finished.iter().map(players_of).collect::<Vec<_>>(), [[1, 2], [2, 1], [1, 2]]);
    assert_eq!(evening.winner(), Some(2));
}

#[test]
fn a_match_ends_when_it_is_decided_and_plays_each_opening_from_both_sides() {
    let plan = Plan { series: Series::best_of(5), has_openings: true, ..plan(Format::Swiss, None) };
    let mut evening = Evening::start(plan, 2);
    evening.play_out(favourite_wins);
    let openings: Vec<_> = evening.finished.iter().map(|room| room.terms().opening.unwrap()).collect();
    assert!(matches!(openings[..], [first, second, third] if first == second && second != third));
}

#[test]
fn a_no_show_loses_and_is_paused_and_an_aborted_game_is_played_again() {
    let mut evening = swiss(4, 2);
    evening.finish(|room| if players_of(room)[0] == 1 { Finish::NoShow } else { Finish::Abort });
    assert_eq!(evening.tournament.situation(PlayerId(1)), Situation::Paused);
    assert_eq!(evening.row(3).scores[0].result, GameResult::Win);
    evening.pass(MINUTE);
    assert_eq!(evening.live_pairs(), [[2, 4]]);
}

#[test]
fn an_arena_doubles_points_after_two_wins_in_a_row() {
    let mut evening = arena(2);
    for (is_draw, points) in [(false, "2"), (false, "4"), (false, "8"), (true, "10"), (false, "12")] {
        evening.finish(|room| if is_draw { Finish::Draw } else { favourite_wins(room) });
        assert_eq!(evening.row(1).points.to_string(), points);
        evening.pass(MINUTE);
        assert_eq!(evening.live.len(), 0, "nobody has asked for a game");
        evening.all_ask_for_games();
    }
    assert_eq!(evening.finished.iter().map(|room| players_of(room)[0]).collect::<Vec<_>>(), [1, 2, 1, 2, 1]);
}

#[test]
fn an_arena_repeats_a_pair_only_if_nobody_else_comes() {
    let mut evening = arena(4);
    let slow = evening.live.pop().unwrap();
    evening.finish(favourite_wins);
    evening.all_ask_for_games();
    assert!(evening.live.is_empty() && slow.is_open());
    evening.pass(Duration::from_secs(20));
    assert_eq!(evening.live_pairs(), [[2, 1]]);

    let mut evening = arena(3);
    evening.finish(favourite_wins);
    evening.pass(MINUTE);
    evening.all_ask_for_games();
    assert!(evening.live_pairs()[0].contains(&3));
}

#[test]
fn an_arena_is_extended_by_downtime_and_ignores_games_that_end_too_late() {
    let mut evening = arena(2);
    evening.tournament.give_back(&[Outage { from: NOW + MINUTE, to: NOW + 11 * MINUTE }], NOW);
    evening.pass(39 * MINUTE);
    assert!(evening.tournament.is_running());
    evening.now = evening.now + 2 * MINUTE;
    evening.finish(favourite_wins);
    assert_eq!(evening.tournament.phase(), Phase::Over(Conclusion::Finished { winner: None }));
}

#[test]
fn boards_come_at_the_pace_of_a_channel() {
    let mut evening = swiss(20, 1);
    for (seconds, boards) in [(4, 4), (1, 8), (5, 10)] {
        evening.pass(Duration::from_secs(seconds));
        assert_eq!(evening.live.len(), boards);
    }
}

#[test]
fn everyone_in_a_full_arena_gets_a_game() {
    let mut evening = arena(256);
    while let Some(at) = evening.tournament.pace.next_free(evening.now) {
        evening.pass(at.since(evening.now));
    }
    assert_eq!(evening.live.len(), 128);
}

#[test]
fn a_deleted_player_is_withdrawn_and_the_others_tie_breaks_stand() {
    let mut evening = swiss(6, 3);
    evening.play_round(favourite_wins);
    evening.pass(MINUTE);
    evening.play_round(favourite_wins);
    let before: Vec<Row> = (2..=6).map(|player| evening.row(player)).collect();
    evening.tournament.forget(PlayerId(1), evening.now);
    assert_eq!((2..=6).map(|player| evening.row(player)).collect::<Vec<_>>(), before);
    evening.play_out(favourite_wins);
    assert!(evening.winner().is_some() && evening.tournament.people().all(|player| player != PlayerId(1)));
}

#[test]
fn it_takes_no_more_than_256_players() {
    let mut evening = Evening::new(plan(Format::Swiss, None));
    (1..=256).for_each(|player| evening.join(player).unwrap());
    assert_eq!((evening.join(257), evening.join(256)), (Err(TournamentError::Full), Ok(())));
}

#[test]
fn a_repeating_tournament_keeps_its_hour_and_stops_after_three_empty_editions() {
    const WEEK: Duration = Duration::from_hours(7 * 24);
    let mut evening = Evening::new(Plan { repeat: Repeat::Weekly, ..plan(Format::Arena, None) });
    let (first_start, mut weeks) = (evening.tournament.plan().starts_at, Vec::new());
    loop {
        weeks.push(evening.tournament.plan().starts_at.since(first_start).div_duration_f64(WEEK));
        // The bot is away for over a week each time.
        evening.pass(evening.tournament.plan().starts_at.since(evening.now) + WEEK + MINUTE);
        let mut take = || evening.tournament.take_next_edition(|| (TournamentId(1), 0), evening.now);
        let (Some(next), None) = (take(), take()) else { break };
        evening.tournament = next;
    }
    assert_eq!(weeks, [0.0, 2.0, 4.0]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_ends_whatever_people_do_and_nobody_has_two_games(format in 0..3_usize, players in 2..14_u64, seed: u64) {
        let (format, mut random) = (<Format as strum::VariantArray>::VARIANTS[format], StdRng::seed_from_u64(seed));
        let length = (format == Format::Swiss).then(|| random.random_range(1..9));
        let mut evening = Evening::start(plan(format, length), players);
        let finishes = [Finish::Win(Side::First), Finish::Win(Side::Second), Finish::Draw, Finish::NoShow, Finish::Abort];
        for _ in 0..60 {
            let (player, now) = (PlayerId(random.random_range(1..16)), evening.now);
            let _refused = match random.random_range(0..20) {
                0..3 => evening.join(player.0),
                3..5 => evening.tournament.leave(player, now),
                5 => evening.tournament.remove(player, now),
                _ => evening.tournament.ask_for_game(player, now),
            };
            evening.pass(Duration::from_secs(random.random_range(0..20)));
            let playing = evening.tournament.pairings.iter().filter(|it| !it.is_decided()).flat_map(|it| it.players.0);
            let mut seen = HashSet::new();
            prop_assert!(playing.into_iter().all(|seed| seen.insert(seed.0)));
            if random.random() {
                evening.finish(|_| finishes[random.random_range(0..finishes.len())]);
            }
        }
        evening.play_out(|_| finishes[random.random_range(0..finishes.len())]);
        prop_assert!(evening.tournament.is_consistent());
        if format != Format::Arena {
            evening.assert_no_pair_met_twice();
        }
    }
}
