//! The pause between two games of a series, and the room for the game that follows another.

use std::time::Duration;

use super::{Event, Events, NewRoom, Origin, Room, Stage};
use crate::game::{Game, GameEvent, Rematch, Timestamp};

const PAUSE: Duration = Duration::from_secs(30);

impl Room {
    /// When the next game starts by itself. The engine waits for its opponent as long as they like.
    pub fn next_game_at(&self) -> Option<Timestamp> {
        self.game().filter(|game| game.is_between_people() && game.is_between_games())?;
        self.ended_at.map(|ended_at| ended_at + PAUSE)
    }

    /// Ends the pause, if it is over by `due_by`. The new room must be saved together with this one.
    pub fn start_next_game(&mut self, due_by: Timestamp, now: Timestamp) -> Option<(Events, NewRoom)> {
        self.next_game_at().filter(|&at| at <= due_by)?;
        let Stage::Game(game) = &mut self.stage else { return None };
        game.set_rematch(Rematch::Agreed);
        let next = game.rematch(now);
        Some((vec![Event::Game(GameEvent::RematchAgreed)], self.followed_by(next)))
    }

    /// The room for a rematch or the next game of a series. Its board will be posted in the same channel.
    pub fn followed_by(&self, game: Game) -> NewRoom {
        NewRoom {
            origin: Origin::Rematch(self.id),
            stage: Stage::Game(game),
            people: self.people.clone(),
            requested: self.requested,
            appearance: self.appearance,
            location: self.location,
            token: None,
        }
    }
}
