//! `inarow health`, `/health` and `/metrics`.

use std::net::TcpListener;

use inarow::clock::host_time;

use super::game;
use crate::fake::RUNTIME;
use crate::harness::{Database, Process, ProcessWorld, eventually};

#[test]
fn health_needs_a_fresh_heartbeat_from_every_shard() {
    let world = ProcessWorld::without_bot(Database::fresh());
    let health = || Process::spawn(&mut world.program("health"));
    health().fails_with("database");

    let bot = world.serve(&[("SHARD_COUNT", "2")], 2);
    eventually("good health", || health().exit_status().success().then_some(()));
    drop(bot);
    world.database.connect().execute("UPDATE shards SET healthy_at = healthy_at - 13000 WHERE shard = 1");
    world.database.connect().execute(&format!("UPDATE shards SET healthy_at = {} WHERE shard = 0", host_time().0));
    health().fails_with("shard 1 is not connected");
    // The host's clock has jumped back since.
    world.database.connect().execute("UPDATE shards SET healthy_at = healthy_at + 3600000");
    health().fails_with("no bot is connected");
}

#[test]
fn health_fails_after_a_clean_stop() {
    let mut world = ProcessWorld::start();
    eventually("good health", || Process::spawn(&mut world.program("health")).exit_status().success().then_some(()));
    world.stop_bot();
    Process::spawn(&mut world.program("health")).fails_with("no bot is connected");
}

#[test]
fn the_pages_follow_the_games_and_the_gateway() {
    let world = ProcessWorld::without_bot(Database::fresh());
    let bot = world.serve(&[("METRICS_ADDR", "127.0.0.1:0")], 1);
    let origin = eventually("the address", || {
        bot.output().split_whitespace().find_map(|word| word.strip_suffix("/metrics").map(str::to_owned))
    });
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let shows = |path: &str, status: u16, text: &str| {
        eventually(text, || {
            let page = RUNTIME.block_on(async { client.get(format!("{origin}{path}")).send().await }).unwrap();
            (page.status() == status && RUNTIME.block_on(page.text()).unwrap().contains(text)).then_some(())
        });
    };
    let (board, [ann, ben]) = game(&world);
    ann.click(&board, "4").update();
    shows("/health", 200, "ok");
    for metric in [
        "moves_total 1",
        "live_games 1",
        "commands_total{name=\"connect4\"} 1",
        "database_errors_total 0",
        "servers 0",
        "answer_seconds_count 3",
        "shard_connected{shard=\"0\"} 1",
    ] {
        shows("/metrics", 200, &format!("\ninarow_{metric}\n"));
    }
    let lock = world.database.lock();
    ben.click(&board, "4").refused("not saved");
    shows("/health", 503, "not saving moves");
    shows("/metrics", 200, "\ninarow_backup_age_seconds ");
    drop(lock);
    ben.click(&board, "4").update();
    shows("/health", 200, "ok");
    world.discord.go_silent();
    world.discord.drop_gateway(4000);
    shows("/health", 503, "a shard is not connected");
    world.discord.come_back();
    shows("/health", 200, "ok");
}

#[test]
fn a_metrics_port_that_is_taken_is_named() {
    let world = ProcessWorld::without_bot(Database::sqlite());
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    Process::spawn(world.program("serve").env("METRICS_ADDR", address)).fails_with("METRICS_ADDR");
}
