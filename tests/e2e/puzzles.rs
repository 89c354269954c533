//! `/puzzle`, on a bot that runs inside the test so that the date can be set.

use std::time::Duration;

use inarow::analysis::{Day, Puzzle, Verdict};
use inarow::clock::TimeSource;
use inarow::engine::Engine;
use inarow::rules::Aim;

use crate::fake::{Message, Person};
use crate::harness::{Database, World};
use crate::learning::forge;

/// Its puzzle and the next day's take three moves. It lies ahead because the clock only goes forward.
const A_TUESDAY: u32 = 30_014;
const DAY: Duration = Duration::from_hours(24);

/// At noon on [`A_TUESDAY`].
fn start() -> (World, Person) {
    let mut world = World::without_bot(Database::fresh());
    world.skip((Day(A_TUESDAY).start() + DAY / 2).since(world.clock.now()));
    world.start_bot(&[]);
    let ann = world.channel.person("ann");
    (world, ann)
}

/// The label of a column that gets such a verdict at this step of a day's puzzle.
fn column(day: u32, step: u8, wanted: fn(Verdict) -> bool) -> Option<String> {
    let mut engine = Engine::new();
    let puzzle = Puzzle::daily(Day(day), &mut engine);
    let column = (0..7).find(|&column| puzzle.judge(step, Aim::Column(column), &mut engine).is_ok_and(wanted))?;
    Some((column + 1).to_string())
}

fn right(day: u32, step: u8) -> String {
    column(day, step, |verdict| matches!(verdict, Verdict::Right { .. } | Verdict::Solved)).unwrap()
}

fn wrong(day: u32) -> String {
    column(day, 0, |verdict| verdict == Verdict::Wrong).unwrap()
}

fn solve(player: &Person, puzzle: &Message, day: u32) {
    for step in 0..3 {
        player.click(puzzle, &right(day, step)).update();
    }
    puzzle.shows("Solved!");
}

fn open(player: &Person) -> Message {
    player.command("puzzle").run().private()
}

#[test]
fn the_streak_grows_day_by_day_and_ends_after_48_hours() {
    let (world, ann) = start();
    for day in [A_TUESDAY, A_TUESDAY + 1] {
        solve(&ann, open(&ann).shows("Win in 3 moves"), day);
        open(&ann).shows("Solved!");
        world.skip(DAY);
    }
    ann.command("profile").run().public().shows("Daily puzzle streak: 2 (best 2)");
    world.skip(DAY);
    ann.command("profile").run().public().shows("Daily puzzle streak: 0 (best 2)");
}

#[test]
fn a_miss_is_not_undone_by_a_second_copy_or_a_restart() {
    let (mut world, ann) = start();
    let (first, second) = (open(&ann), open(&ann));
    ann.click(&first, &wrong(A_TUESDAY)).update();
    first.shows("lets the win slip").shows("doesn't count");
    world.restart();
    solve(&ann, &second, A_TUESDAY);
    second.shows("streak: 0 (best 0)");
    ann.click(&second, "Share").public().shows("ann solved it in 2 attempts");
}

#[test]
fn a_slower_win_may_be_tried_again_at_no_cost() {
    let (world, ann) = start();
    let slower = |day, step| column(day, step, |verdict| matches!(verdict, Verdict::Slower(_)));
    let day = (A_TUESDAY..).step_by(7).find(|&day| slower(day, 0).is_some()).unwrap();
    world.skip(DAY * (day - A_TUESDAY));
    let (puzzle, mut slower_moves) = (open(&ann), 0);
    for step in 0..3 {
        if let Some(slower) = slower(day, step) {
            assert!(ann.click(&puzzle, &slower).update().text().contains("There is a faster way"));
            slower_moves += 1;
        }
        ann.click(&puzzle, &right(day, step)).update();
    }
    assert!(slower_moves > 0);
    let shared = ann.click(puzzle.shows("streak: 1 (best 1)"), "Share").public();
    shared.shows(&format!("in {} attempts", slower_moves + 1));
}

#[test]
fn double_taps_and_stale_buttons_count_once() {
    let (_world, ann) = start();
    let puzzle = open(&ann);
    let stale = puzzle.button(&wrong(A_TUESDAY));
    for step in 0..3 {
        let button = puzzle.button(&right(A_TUESDAY, step));
        for tap in [ann.press(&button), ann.press(&button), ann.press(&button)] {
            tap.answer().update();
        }
        ann.press(&stale).answer().update();
    }
    puzzle.shows("Solved!").shows("streak: 1 (best 1)");
}

#[test]
fn forged_steps_and_days_reveal_nothing_and_earn_nothing() {
    let (_world, ann) = start();
    let puzzle = open(&ann);
    let start = puzzle.now();
    let tap =
        |id: &str, step: u8, column: u8| forge(&ann, &puzzle, format!(r#"1{{"puzzle2":[{id},{step},{column}]}}"#));
    let daily = |day: u32| format!(r#"{{"daily":{day}}}"#);

    for (step, column) in (0..7).flat_map(|column| [(2, column), (u8::MAX, column)]) {
        assert_eq!(tap(&daily(A_TUESDAY), step, column).update(), start);
    }
    tap(&daily(A_TUESDAY), 0, u8::MAX).refused("off the board");
    tap(r#"{"practice":0}"#, u8::MAX, 0).refused("not open");
    for day in [A_TUESDAY + 1, u32::MAX] {
        tap(&daily(day), 0, 3).refused("not open");
    }
    for day in [A_TUESDAY - 1, A_TUESDAY, A_TUESDAY + 1] {
        forge(&ann, &puzzle, format!(r#"1{{"share_puzzle":{day}}}"#)).refused("not open");
    }
    assert_eq!(open(&ann).now(), start);
}

#[test]
fn buttons_and_progress_of_the_first_release_are_not_applied_to_other_puzzles() {
    let (world, ann) = start();
    let ben = world.channel.person("ben");
    for (player, step, extended_on) in [(&ann, 2, A_TUESDAY - 1), (&ben, 3, A_TUESDAY)] {
        let record = format!(
            r#"{{"day":{A_TUESDAY},"step":{step},"misses":0,"streak":{{"current":4,"best":4}},"extended_on":{extended_on}}}"#
        );
        let id = player.id;
        world
            .database
            .connect()
            .execute(&format!(r#"INSERT INTO players VALUES ({id}, '{{"format":2,"data":{{"puzzles":{record}}}}}')"#));
    }
    let puzzle = open(&ann);
    for column in 0..7 {
        forge(&ann, &puzzle, format!(r#"1{{"puzzle":[{{"daily":{A_TUESDAY}}},0,{column}]}}"#)).update();
    }
    solve(&ann, puzzle.shows("Win in 3 moves"), A_TUESDAY);
    puzzle.shows("streak: 5 (best 5)");
    open(&ben).shows("Solved!").shows("streak: 4 (best 4)");
}

#[test]
fn a_puzzle_that_was_opened_before_midnight_counts_until_the_next_is_begun() {
    let (world, ann) = start();
    let ben = world.channel.person("ben");
    let (anns, bens) = (open(&ann), open(&ben));
    world.skip(DAY / 2 + Duration::from_mins(1));
    solve(&ann, &anns, A_TUESDAY);
    open(&ann).shows("Win in 3 moves").shows("streak: 1 (best 1)");

    ben.click(&open(&ben), &right(A_TUESDAY + 1, 0)).update();
    solve(&ben, &bens, A_TUESDAY);
    bens.shows("doesn't count");
}

#[test]
fn a_shared_result_shows_no_board_and_practice_leaves_the_streak_alone() {
    let (mut world, ann) = start();
    let puzzle = open(&ann);
    solve(&ann, &puzzle, A_TUESDAY);
    let shared = ann.click(&puzzle, "Share").public();
    shared.shows("2052-03-05").shows("ann solved it at the first attempt").lacks("⚪").lacks("🔴");

    let practice = ann.click(&puzzle, "Another").update();
    world.restart();
    ann.click(&puzzle, practice.offers()[0]).update();
    assert_ne!(puzzle.shows("Practice puzzle").now(), practice);
    open(&ann).shows("streak: 1 (best 1)");
}

#[test]
fn the_record_is_exported_and_erased_with_the_rest() {
    let (_world, ann) = start();
    solve(&ann, &open(&ann), A_TUESDAY);
    let export = ann.command("privacy export").run().private().now();
    let export: serde_json::Value = serde_json::from_slice(&export.files[0].bytes).unwrap();
    assert_eq!(export["account"]["puzzles"]["streak"]["best"], 1);
    ann.click(&ann.command("privacy delete").run().private(), "Delete my data").update();
    open(&ann).shows("streak: 0 (best 0)");
}
