//! The first calls, and the registration of the commands.

use std::time::Duration;

use inarow::discord::api::StartError;
use inarow::discord::registration::register_commands;
use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption};

use super::{SECOND, Transport};
use crate::fake::{Fault, Route};
use crate::harness::World;

const FIVE_MINUTES: Duration = Duration::from_mins(5);

fn started() -> Transport {
    let transport = Transport::new(|_| {});
    transport.run(transport.api.bot_info()).unwrap();
    transport
}

fn commands(german_choice: &str) -> Vec<CreateCommand> {
    let level = CreateCommandOption::new(CommandOptionType::String, "level", "How strong");
    let level = level.add_string_choice_localized("Easy", "easy", [("de", german_choice)]);
    vec![
        CreateCommand::new("play").description("Play").add_option(level),
        CreateCommand::new("help").description("Help"),
    ]
}

/// Returns how long it took.
fn register(transport: &Transport, german_choice: &str) -> Duration {
    transport.run_through_sleeps(register_commands(transport.api.clone(), commands(german_choice))).1
}

#[test]
fn a_rate_limit_from_the_firewall_delays_the_start() {
    let transport = Transport::new(|_| {});
    transport.discord.inject(Route::Application, Fault::Firewall(FIVE_MINUTES));
    let (bot_info, took) = transport.run_through_sleeps(transport.api.bot_info());
    assert!(bot_info.is_ok());
    assert_eq!((took, transport.discord.count(Route::Application)), (FIVE_MINUTES, 2));
}

#[test]
fn a_block_by_the_firewall_is_named() {
    let transport = Transport::new(|_| {});
    transport.discord.inject(Route::Application, Fault::Refuse(403, 40_333));
    assert!(matches!(transport.run(transport.api.bot_info()), Err(StartError::Blocked)));
}

#[test]
fn commands_are_sent_only_if_they_have_changed() {
    let transport = started();
    for (german_choice, sent) in [("Leicht", 1), ("Leicht", 1), ("Einfach", 2)] {
        register(&transport, german_choice);
        assert_eq!(transport.discord.count(Route::PutCommands), sent);
    }
}

#[test]
fn the_bots_own_commands_are_recognised_as_unchanged() {
    let transport = started();
    transport.discord.configure(|portal| portal.user_installs = true);
    for _ in 0..2 {
        transport.run(register_commands(transport.api.clone(), inarow::discord::definitions(true)));
    }
    assert_eq!(transport.discord.count(Route::PutCommands), 1);
}

#[test]
fn an_entry_point_command_is_kept() {
    let transport = started();
    transport.discord.add_entry_point();
    register(&transport, "Leicht");
    register(&transport, "Leicht");
    let names: Vec<_> = transport.discord.commands().iter().map(|command| command["name"].clone()).collect();
    assert_eq!(names, ["play", "help", "launch"]);
    assert_eq!(transport.discord.count(Route::PutCommands), 1);
}

#[test]
fn registration_is_tried_again_after_any_trouble() {
    for (fault, times, wait) in [
        (Fault::RateLimit { wait: FIVE_MINUTES, global: false }, 1, FIVE_MINUTES),
        (Fault::FailBefore, 5, Duration::ZERO),
        (Fault::Refuse(400, 30_034), 1, Duration::from_hours(1)),
    ] {
        let transport = started();
        (0..times).for_each(|_| transport.discord.inject(Route::PutCommands, fault));
        assert!(register(&transport, "Leicht") >= wait);
        assert_eq!((transport.discord.commands().len(), transport.discord.count(Route::PutCommands)), (2, times + 1));
    }
}

#[test]
fn registration_waits_for_a_slow_answer() {
    let transport = started();
    transport.discord.inject(Route::PutCommands, Fault::HangBefore);
    let registration = transport.runtime.spawn(register_commands(transport.api.clone(), commands("Leicht")));
    transport.wait_until("the call", || transport.discord.count(Route::PutCommands) == 1);
    transport.clock.advance(6 * SECOND);
    transport.step();
    transport.discord.release();
    transport.run(registration).unwrap();
    assert_eq!((transport.discord.commands().len(), transport.discord.count(Route::PutCommands)), (2, 1));
}

#[test]
fn games_go_on_while_registration_fails() {
    let mut world = World::start();
    let [ann] = world.people(["ann"]);
    let board = ann.command("connect4").with("level", "easy").with("first", "me").run().public();
    world.discord.inject(Route::GetCommands, Fault::RateLimit { wait: FIVE_MINUTES, global: false });
    world.restart();
    world.discord.await_call(|call| call.status == Some(429));
    ann.click(&board, "4").update();
}
