//! Trophies and the winner's role.

use serde_json::Value;

use crate::fake::{MANAGE_ROLES, Message, Person, Role};
use crate::harness::{Event, World};

/// The first player organises it and wins.
fn hold(world: &World, players: [&Person; 2], role: Option<Role>) -> Message {
    let command =
        role.into_iter().fold(players[0].create("knockout").with("series", "1"), |it, role| it.with("role", role));
    Event::start(world, command, &players.map(Person::clone)).play_out(world)
}

#[test]
fn a_trophy_shows_on_the_profile_the_leaderboard_and_the_list_and_in_the_export() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let leaderboard = || ben.command("leaderboard").with("by", "trophies").run().public();
    leaderboard().shows("Nobody has won");
    for players in [[&ben, &ann], [&ann, &ben], [&ann, &ben]] {
        hold(&world, players, None);
    }
    leaderboard().shows("1. ann 2 🏆").shows("2. ben 1 🏆");
    ann.command("profile").run().public().shows("Tournaments won: 2");
    ben.command("tournament list").run().private().shows("Latest winners").shows("🏆 ben");

    let file = ben.command("privacy export").run().private().now().files.remove(0);
    let data: Value = serde_json::from_slice(&file.bytes).unwrap();
    let first = &data["tournaments"][0];
    assert_eq!([&first["organiser"], &first["winner"], &data["tournaments"][1]["winner"]], [true, true, false]);
    assert!(!data.to_string().contains(&ann.id.to_string()) && !data.to_string().contains("ann\""));

    let manager = ben.as_admin();
    manager.confirm(&manager.command("moderate reset").with("player", &ann).run().private());
    leaderboard().shows("1. ben").lacks("ann");
}

#[test]
fn the_role_passes_from_its_last_holder() {
    let world = World::start();
    world.server.allow_bot(MANAGE_ROLES);
    let (champion, staff) = (world.server.role(1, 0), world.server.role(5, MANAGE_ROLES));
    let [ann, ben] = world.people(["ann", "ben"]).map(|person| person.with_role(staff));
    for players in [[&ann, &ben], [&ann, &ben], [&ben, &ann]] {
        hold(&world, players, Some(champion));
        assert_eq!(world.server.holders(champion), [players[0].id]);
    }
}

#[test]
fn nobody_can_offer_a_role_that_they_could_not_give() {
    let world = World::start();
    let [low, staff, high] = [(1, 0), (5, MANAGE_ROLES), (6, 0)].map(|(rank, may)| world.server.role(rank, may));
    let ann = world.channel.person("ann").as_admin();
    world.rest();
    for (organiser, role) in [(ann.with_role(high), low), (ann.with_role(staff), staff), (ann.with_role(staff), high)] {
        organiser.create("arena").with("role", role).run().refused("could give yourself");
    }
    ann.with_role(staff).create("arena").with("role", low).run().public().shows(&format!("<@&{}>", low.id));
    ann.is_told("I need Manage Roles");
}

#[test]
fn the_organiser_is_told_if_the_role_is_gone_or_too_high() {
    for position in [1, 11] {
        let world = World::start();
        world.server.allow_bot(MANAGE_ROLES);
        let (role, staff) = (world.server.role(position, 0), world.server.role(20, MANAGE_ROLES));
        let players = world.people(["ann", "ben"]).map(|person| person.with_role(staff));
        let event =
            Event::start(&world, players[0].create("knockout").with("series", "1").with("role", role), &players);
        if position == 1 {
            world.server.delete_role(role);
        }
        event.play_out(&world);
        players[0].ping(3).shows("couldn't pass on the winner's role");
        assert_eq!(world.database.connect().count("trophies"), 1);
    }
}

#[test]
fn a_repeating_tournament_gives_its_role_only_while_its_organiser_could() {
    for keeps_rights in [true, false] {
        let world = World::start();
        world.server.allow_bot(MANAGE_ROLES);
        let (champion, staff) = (world.server.role(1, 0), world.server.role(5, MANAGE_ROLES));
        let players = world.people(["ann", "ben"]).map(|person| person.with_role(staff).as_admin());
        let command = players[0].create("knockout").with("series", "1").with("repeat", "daily").with("role", champion);
        let event = Event::start(&world, command, &players);
        if !keeps_rights {
            world.server.delete_role(staff);
        }
        event.play_out(&world);
        assert_eq!(world.server.holders(champion).len(), usize::from(keeps_rights));

        world.rest();
        players[0].confirm(&players[0].command("privacy delete").run().private());
        assert_eq!(world.server.holders(champion), [0; 0], "a deletion takes the role back");
    }
}
