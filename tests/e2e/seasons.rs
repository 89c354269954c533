//! The end of a season, and the leaderboards of past ones.

use std::time::Duration;

use crate::fake::Person;
use crate::harness::{Game, World};

const HALF_A_YEAR: Duration = Duration::from_hours(180 * 24);

fn end_season(world: &World, boss: &Person) {
    boss.confirm(&boss.command("moderate reset").run().private());
    world.settle();
}

#[test]
fn the_end_of_a_season_posts_the_top_ten_of_its_busiest_board_once() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("1122334");
    for moves in ["14253", "74859"] {
        Game::start(&ben, &ann, "3x3").play(moves);
    }
    let boss = ann.as_admin();
    let questions = [(); 2].map(|()| boss.command("moderate reset").run().private());
    for question in &questions {
        assert!(boss.confirm(question).says("A new season has begun"));
    }
    world.settle();
    let [_, _, _, post] = &world.channel.messages()[..] else { panic!("there is not one post") };
    post.shows("Season 1 has ended").shows("Tic-tac-toe · Rating · Season 1").shows("1. ben").lacks("⬅️");

    let copy = ann.select(post, "Connect Four").private();
    copy.shows("Season 1").shows("1. ann 1662?");
    ann.select(&copy, "Season 2").update();
    copy.shows("Nobody is here yet");
    ann.command("leaderboard").with("season", 3).run().refused("This server is in season 2");
}

#[test]
fn a_past_season_stays_as_it_was_at_its_end() {
    let mut world = World::start();
    let [ann, ben, cat, dan] = world.people(["ann", "ben", "cat", "dan"]);
    let boss = ann.as_admin();
    Game::start(&cat, &dan, "7x6").play("1122334");
    world.pass(HALF_A_YEAR);
    Game::start(&ann, &ben, "7x6").play("1122334");
    end_season(&world, &boss);

    boss.command("settings").with("theme", "hearts").run().private();
    boss.confirm(&boss.command("moderate reset").with("player", &ann).run().private());
    world.restart();
    world.pass(HALF_A_YEAR);
    let season = || ben.command("leaderboard").with("season", 1);
    season().run().public().shows("1. ann 1662?").shows("2. ben 1338?").lacks("cat");
    season().with("period", "week").run().public().shows("Wins · Season 1").shows("cat 1 win");
    season().with("by", "bot").run().public().shows("Nobody was on this list");

    ann.confirm(&ann.command("privacy delete").run().private());
    season().run().public().shows("1. ben").lacks("ann");
}

#[test]
fn a_season_without_rated_games_ends_quietly() {
    let world = World::start();
    end_season(&world, &world.channel.person("boss").as_admin());
    assert!(world.channel.messages().is_empty());
}
