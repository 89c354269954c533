//! Helpers that play a game by clicking its buttons and read the board from its message.

use inarow::rules::{Board, Gravity};

use super::Environment;
use crate::fake::{Command, Content, Message, Person};

impl Person {
    /// The command for a new game of this size, in which the caller moves first.
    pub fn new_game(&self, size: &str) -> Command {
        self.command(size.parse::<Board>().unwrap().game().into()).with("size", size).with("first", "me")
    }

    pub fn challenge(&self, opponent: &Self, size: &str) -> Command {
        self.new_game(size).with("opponent", opponent)
    }

    /// Presses the red button of an ephemeral confirmation message.
    #[track_caller]
    pub fn confirm(&self, question: &Message) -> Content {
        self.click(question, question.now().buttons().find(|button| button.is_red()).unwrap().face()).update()
    }
}

impl Environment {
    /// Plays on an ephemeral copy of the board in another channel.
    /// The bot must then edit the game's own message to show the move.
    #[track_caller]
    pub fn move_from_elsewhere(&self, player: &Person, column: &str) {
        let away = player.at(&self.server.channel());
        away.click(&away.command("board").run().private(), column).update();
    }
}

/// A game between two people.
pub struct Game {
    pub board: Message,
    /// The player to move comes first.
    players: [Person; 2],
    takes_two_taps: bool,
}

impl Game {
    #[track_caller]
    pub fn start(first: &Person, second: &Person, size: &str) -> Self {
        Self::start_with(first, second, size, |challenge| challenge)
    }

    #[track_caller]
    pub fn timed(first: &Person, second: &Person, timer: &str) -> Self {
        Self::start_with(first, second, "7x6", |challenge| challenge.with("timer", timer))
    }

    #[track_caller]
    pub fn start_with(first: &Person, second: &Person, size: &str, terms: impl FnOnce(Command) -> Command) -> Self {
        let board = terms(first.challenge(second, size)).run().public();
        second.click(&board, "Accept").update();
        let variant = size.parse::<Board>().unwrap().variant();
        let takes_two_taps = variant.gravity() == Gravity::Off && variant.height() > 4;
        Self { board, players: [first.clone(), second.clone()], takes_two_taps }
    }

    /// Plays digits such as `4453`, or coordinates such as `a1 b2`, in turn.
    #[track_caller]
    pub fn play(mut self, moves: &str) -> Self {
        for name in moves.replace(' ', "").split_inclusive(|c: char| c.is_ascii_digit()) {
            if self.takes_two_taps {
                self.players[0].click(&self.board, &name[1..]).update();
            }
            self.players[0].click(&self.board, name).update();
            self.players.reverse();
        }
        self
    }

    #[track_caller]
    pub fn forfeited_by(self, loser: &Person) -> Self {
        loser.confirm(&loser.click(&self.board, "Forfeit").private());
        self.board.shows(&format!("{} forfeited", loser.name));
        self
    }

    #[track_caller]
    pub fn is_won_by(&self, winner: &Person) -> &Message {
        self.board.shows(&format!("{} wins", winner.mention()))
    }

    #[track_caller]
    pub fn waits_for(&self, player: &Person) -> &Message {
        self.board.shows(&format!("{} to move", player.mention()))
    }

    pub fn pieces(&self) -> usize {
        grid(&self.board.now()).matches(['x', 'o', '*']).count()
    }
}

/// The cells in reading order: `x` for red or a cross, `o`, `.` for free and `*` on the winning line.
pub fn grid(board: &Content) -> String {
    let unicode = |emoji| match emoji {
        '🔴' | '🟥' | '❌' => Some('x'),
        '🟡' | '🟨' | '🔵' | '🟦' => Some('o'),
        '✅' => Some('*'),
        '⚪' | '⬜' | '🔳' => Some('.'),
        _ => None,
    };
    let tile = |markup: &str| match markup.split([':', '_']).collect::<Vec<_>>()[..] {
        [_, "line", ..] => Some('*'),
        ["red" | "x", ..] => Some('x'),
        ["yellow" | "o", ..] => Some('o'),
        ["hole" | "cell" | "picked", ..] => Some('.'),
        _ => None,
    };
    let lines = board.embeds.iter().flat_map(|embed| embed.description.lines()).filter(|line| !line.contains(' '));
    lines.flat_map(|line| line.chars().filter_map(unicode).chain(line.split("<:").filter_map(tile))).collect()
}

/// The labels of the enabled column or cell buttons.
pub fn move_buttons(board: &Content) -> Vec<&str> {
    board.offers().into_iter().filter(|face| face.ends_with(|c: char| c.is_ascii_digit())).collect()
}

/// The room id in the message's buttons.
pub fn room_id(board: &Content) -> Option<u64> {
    board.buttons().next()?.custom_id.split(['[', ',']).nth(1)?.parse().ok()
}
