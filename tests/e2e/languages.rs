//! Languages, and names in any script.

use crate::harness::{Game, World};

#[test]
fn a_player_can_choose_another_language_than_discords() {
    let mut world = World::start();
    let ann = world.channel.person("ann").speaking("zh-TW");
    ann.command("preferences").run().private().shows("與你的 Discord 相同");
    ann.command("preferences").with("language", "de").run().private().shows("Sprache: Deutsch");
    world.restart();
    ann.command("games").run().private().shows("Partien");
    ann.at(&world.discord.dm_with_bot()).new_game("3x3").run().public().shows("am Zug");
    ann.new_game("3x3").run().public().shows("wants to play");
    ann.command("preferences").with("language", "auto").run().private().shows("與你的 Discord 相同");
}

#[test]
fn a_right_to_left_name_is_isolated_wherever_it_stands() {
    let world = World::start();
    let [ann, ben] = world.people(["محمد", "ben"]);
    let board = Game::start(&ann, &ben, "3x3").play("12539").board;
    ann.click(&board, "Rematch").update();
    let next = ben.click(&board, "Rematch").public();
    let leaderboard = ann.command("leaderboard").with("size", "3x3");
    let lists = [leaderboard, ann.command("profile")].map(|command| command.run().public().text());
    let suggestion = ann.command("board").suggestions("game", "").remove(0).0;
    for text in [next.text(), ann.command("games").run().private().text(), suggestion].iter().chain(&lists) {
        let isolated = text.matches("\u{2068}محمد\u{2069}").count();
        assert!(isolated > 0 && isolated == text.matches("محمد").count(), "{text}");
    }
}

#[test]
fn names_of_emoji_leave_every_list_whole() {
    let world = World::start();
    let name = "🎲".repeat(32);
    let [ann, ben] = world.people([&name, &name]);
    for _ in 0..10 {
        Game::start(&ann, &ben, "7x6");
    }
    assert_eq!(ann.command("games").run().private().text().matches("your turn").count(), 10);
    let finished = Game::start(&ann, &ben, "3x3").play("142596");
    ann.click(&finished.board, "Review").private().shows("Accuracy");
}
