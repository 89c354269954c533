//! Helpers that hold a tournament by pressing its buttons.

use std::time::Duration;

use inarow::clock::TimeSource;
use inarow::store::document;
use inarow::tournament::Tournament;

use super::{Connection, World, eventually, move_buttons};
use crate::fake::{Channel, Command, Content, Message, Person};

/// Longer than every pause in a tournament, and shorter than the time for a first move.
pub const PAUSE: Duration = Duration::from_secs(20);

impl Connection {
    pub fn tournaments(&mut self) -> Vec<Tournament> {
        let rows = self.rows::<(String,)>("SELECT document FROM tournaments ORDER BY id");
        rows.iter().map(|(tournament,)| document::decode(tournament).unwrap()).collect()
    }
}

impl World {
    /// Waits until every tournament has done what is due, and its boards are posted.
    #[track_caller]
    pub fn catch_up(&self) {
        let mut database = self.database.connect();
        eventually("the tournaments", || {
            self.settle();
            (database.count(&format!("tournaments WHERE due_at <= {}", self.clock.now().0)) == 0).then_some(())
        });
        self.settle();
    }

    /// Renews the bot's global rate limit. Otherwise an answer that needs a call could wait for a clock that stands still.
    #[track_caller]
    pub fn rest(&self) {
        self.discord.commands();
        self.wait(Duration::from_secs(1));
    }

    /// Like [`Self::pass`], for tournaments too.
    #[track_caller]
    pub fn wait(&self, time: Duration) {
        self.catch_up();
        self.pass(time);
        self.catch_up();
    }
}

impl Person {
    pub fn create(&self, format: &str) -> Command {
        self.command("tournament create").with("format", format)
    }
}

/// Whose turn it is, if the message is the board of a live game.
pub fn to_move<'a>(board: &Content, players: &'a [Person]) -> Option<&'a Person> {
    players.iter().find(|player| board.content.starts_with(&format!("{} to move", player.mention())))
}

/// A tournament of Connect Four. Its first player is the organiser.
pub struct Event {
    pub card: Message,
    pub players: Vec<Person>,
}

impl Event {
    #[track_caller]
    pub fn open(world: &World, command: Command, players: &[Person]) -> Self {
        world.rest();
        let card = command.run().public();
        world.rest();
        for player in players {
            player.click(&card, "Join").update();
        }
        Self { card, players: players.to_vec() }
    }

    #[track_caller]
    pub fn start(world: &World, command: Command, players: &[Person]) -> Self {
        let event = Self::open(world, command, players);
        players[0].click(&event.card, "Start now").update();
        world.catch_up();
        event
    }

    pub fn channel(&self) -> &Channel {
        &self.players[0].channel
    }

    /// The live boards. Those that start together are posted in any order.
    pub fn boards(&self) -> Vec<Message> {
        let thread = self.card.thread().filter(|thread| !thread.is_deleted());
        let messages = thread.iter().chain([self.channel()]).flat_map(Channel::messages);
        messages.filter(|message| to_move(&message.now(), &self.players).is_some()).collect()
    }

    #[track_caller]
    pub fn board_of(&self, player: &Person) -> Message {
        self.boards().into_iter().find(|board| self.players_of(board).iter().any(|it| it.id == player.id)).unwrap()
    }

    /// The players of a board, in the order of [`Self::players`].
    pub fn players_of(&self, board: &Message) -> Vec<&Person> {
        let title = board.now().embeds.remove(0).title;
        self.players.iter().filter(|player| title.split(' ').any(|word| word == player.name)).collect()
    }

    /// Both sides move, and then `loser` gives up.
    #[track_caller]
    pub fn lose(&self, board: &Message, loser: &Person) {
        for _ in 0..2 {
            let shown = board.now();
            to_move(&shown, &self.players).unwrap().click(board, move_buttons(&shown)[0]).update();
        }
        loser.confirm(&loser.click(board, "Forfeit").private());
        board.shows(&format!("{} forfeited", loser.name));
    }

    /// On every live board, the player who comes first in [`Self::players`] wins.
    #[track_caller]
    pub fn play_boards(&self, world: &World) {
        for board in self.boards() {
            self.lose(&board, self.players_of(&board)[1]);
        }
        world.catch_up();
    }

    /// Plays to the end, and returns the announcement.
    #[track_caller]
    pub fn play_out(&self, world: &World) -> Message {
        for _ in 0..50 {
            self.play_boards(world);
            if let Some(announcement) = self.announcement() {
                return announcement;
            }
            world.wait(PAUSE);
        }
        panic!("it does not end:\n{}", self.card.now());
    }

    pub fn announcement(&self) -> Option<Message> {
        self.channel().messages().into_iter().find(|it| it.id > self.card.id && it.now().content.contains('🏆'))
    }
}
