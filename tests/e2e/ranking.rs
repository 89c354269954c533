//! Who is ranked, and in what order.

use std::time::Duration;

use serde_json::Value;

use crate::fake::Person;
use crate::harness::{Game, World};
use crate::ratings::{DAY, beat, leaderboard};

const LISTS: [&str; 3] = ["rating", "wins", "streak"];

/// The reader's own line, followed by the heading of its group if it has one.
fn own_line(reader: &Person, by: &str) -> String {
    let page = leaderboard(reader, by).text().replace("**", "");
    let (above, rest) = page.split_once(&format!(". {} ", reader.name)).expect(&page);
    let heading = above.lines().rfind(|line| line.starts_with("-# ")).unwrap_or_default();
    let rank = above.lines().last().unwrap();
    format!("{rank}. {} {}{heading}", reader.name, rest.lines().next().unwrap())
}

fn draw(first: &Person, second: &Person) {
    let game = Game::start(first, second, "7x6").play("4444");
    first.click(&game.board, "Offer draw").update();
    second.click(&game.board, "Accept draw").update();
}

#[test]
fn the_winner_of_all_22_games_of_a_league_is_first() {
    let world = World::start();
    let players: Vec<_> = (0..12).map(|number| world.channel.person(&format!("player{number}"))).collect();
    for round in 0..2 {
        for (index, first) in players.iter().enumerate() {
            for second in &players[index + 1..] {
                // The others win one game each against one another, so their ratings settle and the winner's does not.
                let (winner, loser) = if index == 0 || round == 0 { (first, second) } else { (second, first) };
                beat(winner, loser, round);
            }
        }
    }
    for by in LISTS {
        leaderboard(&players[0], by).shows("1. player0 ").lacks("?").lacks("more to beat");
    }
    players[0].command("profile").run().public().shows("rank 1").shows("22 wins").lacks("Provisional");
}

#[test]
fn a_player_is_told_what_is_missing_until_three_people_are_beaten_or_drawn() {
    let world = World::start();
    let [ann, ben, cat, dan] = world.people(["ann", "ben", "cat", "dan"]);
    beat(&dan, &ann, 0);
    leaderboard(&ann, "rating")
        .shows("3 more to beat or draw\n2. ann 1338? `0–0–1` 🥈 ⬅️")
        .shows("beat or draw 3 different people");
    for (number, (opponent, missing)) in [(&ben, 2), (&ben, 2), (&cat, 1)].into_iter().enumerate() {
        beat(&ann, opponent, number);
        world.pass(Duration::from_mins(1));
        for by in LISTS {
            assert!(own_line(&ann, by).ends_with(&format!("{missing} more to beat or draw")), "{by}");
        }
        ann.command("profile").run().public().shows(&format!("Provisional: {missing} more to beat or draw"));
    }
    draw(&ann, &dan);
    world.pass(Duration::from_mins(1));
    for by in LISTS {
        let line = own_line(&ann, by);
        assert!(line.starts_with("1. ") && line.ends_with("🥇 ⬅️") && !line.contains('?'), "{line}");
    }
    let export = ann.command("privacy export").run().private().now().files.remove(0);
    let export: Value = serde_json::from_slice(&export.bytes).unwrap();
    assert_eq!(export["standings"][0]["standing"]["opponents"], 3);
}

#[test]
fn two_players_alone_are_in_the_order_of_their_scores() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    beat(&ben, &ann, 0);
    for number in 0..6 {
        beat(&ann, &ben, number);
    }
    for by in LISTS {
        leaderboard(&ben, by).shows("1. ann").shows("🥇").shows("2. ben");
    }
}

#[test]
fn among_equals_whoever_got_there_first_is_ahead() {
    for earlier in 0..2 {
        let world = World::start();
        let (winners, losers) = (world.people(["ann", "ben"]), world.people(["cat", "dan"]));
        let (first, second) = (&winners[earlier], &winners[1 - earlier]);
        beat(first, &losers[0], 0);
        world.pass(Duration::from_millis(1));
        beat(second, &losers[1], 0);
        for by in LISTS {
            leaderboard(second, by).shows(&format!("1. {} ", first.name)).shows(&format!("2. {} ", second.name));
        }
        leaderboard(second, "rating").shows(&format!("{} 1662? `1–0–0` 🥇", first.name)).shows("3. cat 1338?");
    }
}

#[test]
fn a_game_that_leaves_the_rating_as_it_was_keeps_the_place_among_equals() {
    let world = World::start();
    let [ann, ben, cat, dan] = world.people(["ann", "ben", "cat", "dan"]);
    for (first, second) in [(&ann, &ben), (&cat, &dan), (&ann, &ben)] {
        draw(first, second);
        world.pass(DAY);
    }
    assert!(own_line(&ann, "rating").starts_with(['1', '2']) && own_line(&ben, "rating").starts_with(['1', '2']));
}

#[test]
fn two_extra_accounts_earn_no_rank_however_often_they_are_erased() {
    let world = World::start();
    let [farmer, puppet, other_puppet] = world.people(["farmer", "puppet", "other"]);
    let [ann, ben, cat, dan] = world.people(["ann", "ben", "cat", "dan"]);
    for opponent in [&ben, &cat, &dan] {
        draw(&ann, opponent);
    }
    beat(&ann, &ben, 0);
    for round in 0..4 {
        for account in [&puppet, &other_puppet] {
            beat(&farmer, account, round).lacks("Unrated");
        }
        for account in [&puppet, &other_puppet] {
            account.confirm(&account.command("privacy delete").run().private());
        }
        world.pass(8 * DAY);
    }
    beat(&dan, &farmer, 0);
    for by in LISTS {
        leaderboard(&ann, by).shows("1. ann");
        assert!(own_line(&farmer, by).ends_with("1 more to beat or draw"), "{by}");
    }
}

#[test]
fn a_new_season_counts_opponents_from_none() {
    let world = World::start();
    let [ann, ben, cat, dan] = world.people(["ann", "ben", "cat", "dan"]);
    for opponent in [&ben, &cat, &dan] {
        beat(&ann, opponent, 0);
    }
    world.pass(DAY);
    let boss = ben.as_admin();
    boss.confirm(&boss.command("moderate reset").run().private());
    for number in 1..4 {
        beat(&ann, &ben, number);
    }
    assert!(own_line(&ann, "rating").ends_with("2 more to beat or draw"));
}

#[test]
fn a_game_after_a_year_away_moves_the_rating_further() {
    let rating_after = |idle_days| {
        let world = World::start();
        let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
        for _ in 0..6 {
            draw(&ann, &ben);
        }
        world.pass(idle_days * DAY);
        beat(&ann, &cat, 0);
        own_line(&ann, "rating").split([' ', '?']).nth(2).unwrap().parse::<u32>().unwrap()
    };
    assert!(rating_after(365) > rating_after(0) + 40);
}
