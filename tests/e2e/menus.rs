//! What can be done without typing: a member's menu, the buttons of `/help`, and the menus of lists and settings.

use std::time::Duration;

use crate::harness::{Game, World};
use crate::ratings::beat;

const MAY_NOT_POST: &str = "you may not send messages here";

#[test]
fn a_members_menu_challenges_them_and_shows_their_profile() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    beat(&ben, &ann, 0);
    ann.member_command("Profile", &ben).public().shows("Won against ann").shows("ann against ben");
    let pings = ben.pings();
    let board = ann.member_command("Challenge", &ben).public();
    ben.click(board.shows("challenges you to Connect Four"), "Accept").update();
    board.shows("to move");
    assert_eq!(ben.pings(), pings + 1);

    ann.member_command("Challenge", &world.channel.the_bot()).public().shows("Medium");
    ann.member_command("Challenge", &ann).refused("challenge yourself");
    ann.member_command("Challenge", &world.channel.other_bot()).refused("Other bots");
    ann.member_command("Challenge", &ben.unable_to_see_the_channel()).refused("couldn't see the board");
}

#[test]
fn a_members_menu_and_help_keep_to_the_limits_of_the_commands() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    for _ in 0..5 {
        ann.member_command("Profile", &ben).public();
        ann.member_command("Challenge", &ben).public();
    }
    assert_eq!(ben.pings(), 1);
    ann.member_command("Profile", &ben).private().shows("posted a lot");
    ann.member_command("Challenge", &ben).refused("5 challenges waiting");
    ann.click(&ann.command("help").run().private(), "Connect Four").refused("5 challenges waiting");

    let alone = ben.at(&world.discord.dm_with_bot());
    let help = alone.command("help").run().private();
    for _ in 0..10 {
        alone.click(&help, "Tic-tac-toe").public();
    }
    alone.click(&help, "Tic-tac-toe").private().shows("posted a lot");
}

#[test]
fn nothing_is_posted_for_someone_who_may_not_post() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let (help, muted) = (ann.command("help").run().private(), ann.unable_to_post());
    muted.member_command("Profile", &ben).private().shows(MAY_NOT_POST);
    muted.member_command("Challenge", &ben).refused("nothing was started");
    muted.click(&help, "Connect Four").private().shows(MAY_NOT_POST).shows("Medium");
}

#[test]
fn help_starts_a_game_and_opens_the_puzzle_and_the_leaderboard() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let help = ann.command("help").run().private();
    let shown = help.now();
    let board = ann.click(&help, "Tic-tac-toe").public();
    ben.click(board.shows("wants to play Tic-tac-toe"), "Accept").update();
    board.shows("to move");
    ann.click(&help, "Leaderboard").private().shows("Nobody is here yet");
    ann.click(&help, "Puzzle").private().shows("Daily puzzle");
    assert_eq!(help.now(), shown);

    let in_dm = ann.at(&world.discord.dm_with_bot()).command("help").run().private();
    assert_eq!(in_dm.now().offers(), ["Connect Four", "Puzzle", "Tic-tac-toe"]);
}

#[test]
fn settings_are_changed_by_menus_and_only_by_a_manager() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let boss = ann.as_admin();
    let settings = boss.command("settings").run().private();
    assert_eq!(settings.now().menu_faces(), ["Pieces", "Time per move", "Rated games", "Language"]);
    world.restart();
    for option in ["Hearts", "1 hour", "off", "Français", "Same as the server"] {
        boss.select(&settings, option).update();
        settings.shows(&format!(": {option}"));
    }
    // The permission is gone, but the message is still on her screen.
    ann.select(&settings, "on").refused("Manage Server");
    let mut forged = settings.option("1 hour");
    for (seconds, reason) in [("0", "don't know that"), ("-1", "no longer works")] {
        forged.value = format!(r#"1{{"setting":{{"timer":{seconds}}}}}"#);
        boss.pick(&forged).refused(reason);
    }
    ann.challenge(&ben, "7x6").run().public().shows("1 hour per move").shows("rated games turned off");
}

#[test]
fn preferences_are_changed_by_menus() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let preferences = ann.command("preferences").run().private();
    for option in ["off", "Plain text, for screen readers", "Deutsch"] {
        ann.select(&preferences, option).update();
    }
    preferences.shows("Pings: aus").shows("Sprache: Deutsch");
    ann.select(&preferences, "English").update();
    Game::start(&ben, &ann, "3x3");
    ann.is_told("Row a: empty");
    assert_eq!(ann.pings(), 0);
}

#[test]
fn menus_lead_to_every_leaderboard_in_private() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "3x3").play("12539");
    world.pass(Duration::from_mins(1));
    let public = ann.command("leaderboard").run().public();
    let shown = public.now();
    assert_eq!(shown.menu_faces(), ["Connect Four", "Rating"]);

    let own = ben.select(&public, "Tic-tac-toe").private();
    own.shows("1. ann 1662? `1–0–0` 🥇\n").shows("2. ben 1338? `0–0–1` 🥈 ⬅️");
    ben.select(&own, "Wins · This week").update();
    own.shows("1. ann 1 win 🥇").lacks("⬅️");
    assert_eq!(ben.select(&own, "Tic-tac-toe 4x4").update().menu_faces(), ["Tic-tac-toe 4x4", "Wins · This week"]);
    assert_eq!(public.now(), shown);
}
