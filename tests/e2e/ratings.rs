//! Which games count, leaderboards and profiles.

use std::time::Duration;

use crate::fake::{Condition, Message, Person};
use crate::harness::{Game, World, grid, move_buttons};

pub const DAY: Duration = Duration::from_hours(24);

/// A short decisive game. Each number below 49 gives other moves.
pub fn beat(winner: &Person, loser: &Person, number: usize) -> Message {
    Game::start(winner, loser, "7x6").play(&format!("{}{}", number % 7 + 1, number / 7 + 1)).forfeited_by(loser).board
}

pub fn leaderboard(reader: &Person, by: &str) -> Message {
    reader.command("leaderboard").with("by", by).run().public()
}

/// Plays one game of tic-tac-toe, and presses the button `help` after the bot's first reply.
fn beats_the_beginner(player: &Person, mut help: Option<&str>) -> bool {
    let board = player.new_game("3x3").with("level", "beginner").run().public();
    loop {
        let shown = board.until("the bot's reply", |now| (!now.content.contains("thinking")).then(|| now.clone()));
        let free = move_buttons(&shown);
        let Some(face) = ["5", "1", "9", "3", "7", "2", "4", "6", "8"].iter().find(|face| free.contains(face)) else {
            return shown.content.contains(&format!("{} wins", player.mention()));
        };
        if let Some(help) = help.take_if(|_| free.len() < 9) {
            player.click(&board, help);
            board.shows("hints or undo");
        } else {
            player.click(&board, face).update();
        }
    }
}

#[test]
fn a_casual_game_says_so_from_the_start_and_moves_nothing() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start_with(&ann, &ben, "7x6", |challenge| challenge.with("rated", false));
    game.board.shows("Unrated: a casual game");
    game.play("1122334").is_won_by(&ann).lacks("1500");
    leaderboard(&ann, "rating").shows("Nobody is here yet");
}

#[test]
fn a_repeated_win_does_not_count() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    beat(&ann, &ben, 0);
    beat(&ann, &ben, 0).shows("Unrated: it repeats a recent game");
    leaderboard(&ann, "rating").shows("1. ann 1662?");
}

#[test]
fn twenty_forfeits_count_ten_times_and_stay_below_a_player_who_has_beaten_two_people() {
    let world = World::start();
    let [farmer, puppet, ann, ben, cat] = world.people(["farmer", "puppet", "ann", "ben", "cat"]);
    for number in 0..20 {
        let is_capped = beat(&farmer, &puppet, number).text().contains("10 rated games in the last day");
        assert_eq!(is_capped, number >= 10);
    }
    farmer.command("profile").run().public().shows("10 wins");
    for (number, opponent) in [&ben, &cat].into_iter().cycle().take(10).enumerate() {
        beat(&ann, opponent, number);
        beat(opponent, &ann, number + 20);
    }
    for by in ["rating", "wins", "streak"] {
        leaderboard(&ann, by).shows("1. ann").shows("2. farmer");
    }

    world.pass(DAY);
    beat(&farmer, &puppet, 20).lacks("Unrated");
}

#[test]
fn beating_the_bot_climbs_the_ladder_and_moves_no_rating() {
    let world = World::start();
    let [ann] = world.people(["ann"]);
    (0..200).find(|_| beats_the_beginner(&ann, None)).expect("the lowest level can be beaten");
    let list = |by| ann.command("leaderboard").with("game", "tictactoe").with("by", by).run().public();
    list("bot").shows("1. ann Beginner").lacks("to beat");
    list("rating").shows("Nobody is here yet");
}

#[test]
fn the_bot_varies_its_play() {
    let world = World::start();
    let [ann] = world.people(["ann"]);
    let opening = || {
        let board = ann.new_game("3x3").with("level", "perfect").with("first", "them").run().public();
        grid(&board.shows("to move").now())
    };
    let first = opening();
    assert!((0..24).any(|_| opening() != first));
}

#[test]
fn pages_turn_in_private_and_the_readers_own_rank_is_always_there() {
    let world = World::start();
    let [last] = world.people(["last"]);
    for number in 1..=11 {
        beat(&world.channel.person(&format!("player{number}")), &last, 0);
    }
    let first_page = leaderboard(&last, "rating");
    let shown =
        first_page.shows("1. player1 1662? `1–0–0` 🥇").shows("10. player10").lacks("11. ").shows("12. last").now();
    let second_page = last.click(&first_page, "Next").private();
    second_page.shows("11. player11").shows("12. last").lacks("10. ");
    assert_eq!(first_page.now(), shown);
    last.click(&second_page, "Previous").update();
    second_page.shows("1. player1 ");
}

#[test]
fn wins_are_listed_by_period_and_idle_players_are_hidden_not_decayed() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    beat(&ann, &ben, 0);
    beat(&ann, &ben, 1);
    let rating = leaderboard(&ann, "rating").text().split("ann ").nth(1).unwrap().split('*').next().unwrap().to_owned();
    world.pass(91 * DAY);
    beat(&cat, &ben, 0);
    leaderboard(&ann, "wins").shows("1. ann 2 wins").shows("2. cat 1 win");
    leaderboard(&ann, "streak").shows("1. ann 2 in a row");
    for period in ["week", "month"] {
        ann.command("leaderboard").with("period", period).run().public().shows("1. cat 1 win").lacks("ann");
    }
    world.pass(Duration::from_mins(1));
    for by in ["rating", "wins", "streak", "bot"] {
        let week = ann.command("leaderboard").with("by", by).with("period", "week").run().public();
        week.shows("Wins · This week").shows("1. cat 1 win").lacks("ann");
    }
    leaderboard(&ben, "rating").shows("1. cat").lacks("ann");
    Game::start(&ann, &cat, "7x6").board.shows(&format!("Rated: {rating} vs"));
}

/// The fake has no route for members, so this also shows that a player who has left the server is still drawn.
#[test]
fn names_are_shown_as_typed_from_what_is_stored() {
    let world = World::start();
    let [ben] = world.people(["ben"]);
    let names = [
        ("@everyone", r"\@everyone"),
        ("_a_", r"\_a\_"),
        ("**b", r"\*\*b"),
        ("`c", r"\`c"),
        ("[d](https://e.example)", r"\[d\]\(https\:\/\/e.example\)"),
        ("discord.gg/f", r"discord.gg\/f"),
        ("<@1>'; DROP TABLE matches;", r"\<\@1\>'; DROP TABLE matches;"),
    ];
    for (typed, escaped) in names {
        world.pass(Duration::from_mins(1));
        let player = world.channel.person(typed);
        beat(&player, &ben, 0).shows(&format!("{escaped} 1500? →"));
        leaderboard(&ben, "rating").shows(&format!(". {escaped} **1"));
        ben.command("profile").run().public().shows(&format!("Lost to {escaped} ·"));
    }
}

#[test]
fn a_new_nickname_shows_once_its_owner_opens_a_leaderboard() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let abroad = world.discord.server().channel();
    beat(&ann, &ben, 0);
    beat(&ann.at(&abroad), &ben.at(&abroad), 0);
    for (by, name) in [("rating", "anna"), ("wins", "annie"), ("streak", "nan")] {
        leaderboard(&world.channel.person_with_id(ann.id, name), by).shows(&format!("1. {name} 1"));
        leaderboard(&ben, "rating").shows(&format!("1. {name} 1662?"));
    }
    leaderboard(&ben.at(&abroad), "rating").shows("1. ann 1662?");
}

/// The fake refuses any message with more elements than Discord draws.
#[test]
fn names_full_of_emoji_leave_leaderboards_and_profiles_whole() {
    let world = World::start();
    let emoji = ["😀", "⌚", "❤️", "🇧🇷", "1️⃣", "👨‍👩‍👧"];
    let name = |number: usize| emoji[number.saturating_sub(6)].chars().cycle().take(32).collect::<String>();
    let (last, winners) = (world.channel.person(&name(0)), (0..12).map(|number| world.channel.person(&name(number))));
    let winners: Vec<_> = winners.collect();
    for winner in winners.iter().rev() {
        Game::start(winner, &last, "7x6").play("1122334");
    }
    leaderboard(&last, "rating").shows("10. ").shows("13. 😀😀").shows("😀… ");
    for by in ["wins", "streak"] {
        leaderboard(&winners[0], by).shows("10. ");
    }
    let profile = winners[0].command("profile").with("user", &last).run().public();
    assert_eq!(profile.shows("😀… against 😀").text().matches("Lost to 😀").count(), 5);
}

#[test]
fn a_win_with_a_hint_or_an_undo_is_marked_on_the_profile() {
    let world = World::start();
    for help in [None, Some("Hint"), Some("Undo")] {
        let ann = world.channel.person("ann");
        let wins = |_: &usize| {
            // So that the last game is the first on the profile.
            world.pass(Duration::from_secs(1));
            beats_the_beginner(&ann, help)
        };
        (0..200).find(wins).expect("the lowest level can be beaten");
        let profile = ann.command("profile").run().public().text();
        let win = profile.lines().find(|line| line.starts_with("Won against **Beginner**")).unwrap();
        assert_eq!(win.contains("assisted by hints or undo"), help.is_some(), "{profile}");
        assert_eq!(profile.contains("Highest bot level beaten"), help.is_none(), "{profile}");
    }
}

#[test]
fn a_profile_has_the_record_the_head_to_head_and_a_chart() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    beat(&ann, &ben, 0);
    beat(&ann, &cat, 0);
    beat(&ben, &ann, 1);
    let profile = ben.command("profile").with("user", &ann).run().public();
    profile.shows("2 wins, 0 draws, 1 loss").shows("Winning streak: 0 (best 2)").shows("Won against cat");
    profile.shows("ben against ann: 1 win, 0 draws, 1 loss");
    assert!(profile.now().files[0].bytes.starts_with(b"\x89PNG"));

    world.channel.set(Condition::Hidden);
    profile.shows("Rating in Connect Four");
    assert_eq!(ann.command("profile").run().public().lacks("Rating in").now().files.len(), 0);
}

#[test]
fn among_boards_played_equally_often_the_usual_one_is_charted() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "6x5").play("11").forfeited_by(&ben);
    beat(&ann, &ben, 0);
    ann.command("profile").run().public().shows("Rating in Connect Four").lacks("Rating in Connect Four 6x5");
}

#[test]
fn games_of_one_player_that_end_together_all_count() {
    let world = World::start();
    let [ann] = world.people(["ann"]);
    let games = [(); 12].map(|()| Game::start(&ann, &world.channel.person("someone"), "3x3").play("1253"));
    for pending in games.each_ref().map(|game| ann.press(&game.board.button("9"))) {
        pending.answer().update();
    }
    ann.command("profile").run().public().shows("12 wins, 0 draws, 0 losses");
}

#[test]
fn a_second_account_cannot_wipe_the_slate_by_erasing_its_data() {
    let world = World::start();
    let [farmer, puppet] = world.people(["farmer", "puppet"]);
    let erase = || puppet.confirm(&puppet.command("privacy delete").run().private());
    beat(&farmer, &puppet, 0);
    erase();
    beat(&farmer, &puppet, 0).shows("it repeats a recent game");
    for number in 1..10 {
        beat(&farmer, &puppet, number).lacks("Unrated");
    }
    erase();
    beat(&farmer, &puppet, 10).shows("10 rated games in the last day");

    let pings = farmer.pings();
    farmer.click(&puppet.challenge(&farmer, "3x3").run().public(), "Decline").update();
    erase();
    puppet.challenge(&farmer, "3x3").run().public();
    assert_eq!(farmer.pings(), pings + 1);
}
