//! `inarow serve --take-over`.

use std::collections::HashSet;
use std::time::Duration;

use super::game;
use crate::fake::Route;
use crate::harness::{Crowd, Database, Game, Process, ProcessWorld, World, eventually};

fn take_over(world: &ProcessWorld, variables: &[(&str, &str)]) -> Process {
    Process::spawn(world.program("serve").arg("--take-over").envs(variables.iter().copied()))
}

#[test]
fn every_tap_is_answered_once_through_a_handover() {
    for (old_shards, new_shards) in [(1, "2"), (5, "5")] {
        let world = ProcessWorld::without_bot(Database::fresh());
        let mut old = world.serve(&[("SHARD_COUNT", &old_shards.to_string())], old_shards);
        let (waiting, [ann, _]) = game(&world);
        let mut crowd = Crowd::new((0..5).map(|_| world.discord.server().channel()).collect(), 1);
        // So a tap that neither process answers fails the test.
        crowd.patience = Duration::MAX;
        crowd.play(20);
        let new = take_over(&world, &[("SHARD_COUNT", new_shards)]);
        eventually("the handover", || {
            crowd.play(5);
            new.output().contains("took over").then_some(())
        });
        assert!(old.exit_status().success());
        crowd.play(20);
        ann.click(&waiting, "4").update();

        assert_eq!(crowd.unsaved, 0);
        crowd.audit(&mut world.database.connect());
        let mut answered = HashSet::new();
        let answers = world.discord.calls().into_iter().filter(|call| call.route == Route::Callback);
        assert!(answers.into_iter().all(|call| answered.insert(call.path)), "a tap was answered twice");
    }
}

#[test]
fn a_handover_changes_no_deadline() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.pass(Duration::from_secs(55));
    world.replace_bot();
    world.pass(Duration::from_secs(59));
    game.waits_for(&ann).lacks("given back");
    world.pass(Duration::from_secs(3));
    game.is_won_by(&ben);
}

#[test]
fn the_old_process_goes_on_if_the_new_one_is_stopped_during_the_handover() {
    let mut world = World::start();
    let (board, [ann, _]) = game(&world);
    world.begin_handover();
    world.stop_bot();
    world.end_sleep();
    eventually("the old process to go on", || world.call(async |services| services.primary.is_set()).then_some(()));
    ann.click(&board, "4").update();
}

#[test]
fn the_old_process_goes_on_if_the_new_one_cannot_start() {
    let mut world = ProcessWorld::start();
    let (board, [ann, _]) = game(&world);
    take_over(&world, &[("BACKUP_DIR", env!("CARGO_BIN_EXE_inarow"))]).fails_with("BACKUP_DIR");
    world.discord.configure(|portal| portal.identify_refusal = Some(4010));
    take_over(&world, &[]).needs_a_setting("refused the shard");

    let last_migration = "_sqlx_migrations WHERE version = (SELECT MAX(version) FROM _sqlx_migrations)";
    world.database.connect().execute(&format!("DELETE FROM {last_migration}"));
    take_over(&world, &[]).fails_with("must upgrade it: stop all processes first");
    take_over(&world, &[("DISCORD_TOKEN", "wrong token")]).needs_a_setting("DISCORD_TOKEN");
    ann.click(&board, "4").update();
    assert!(!world.bot().has_exited());
}

#[test]
fn it_starts_as_usual_when_nothing_runs_or_when_the_old_process_dies_first() {
    let world = ProcessWorld::without_bot(Database::fresh());
    let old = take_over(&world, &[]);
    world.discord.await_traffic("the first process", |traffic| traffic.identifies.len() == 1);
    let (board, [ann, _]) = game(&world);

    world.discord.configure(|portal| portal.holds_ready = true);
    let new = take_over(&world, &[]);
    world.discord.await_traffic("the second process", |traffic| traffic.identifies.len() == 2);
    drop(old);
    eventually("the second process to go on alone", || new.output().contains("has ended by itself").then_some(()));
    world.discord.send_ready();
    ann.click(&board, "4").update();
}
