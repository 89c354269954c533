//! Which of a player's games a command means.

use super::{App, Request, RequestError, Result};
use crate::room::{Room, RoomId};

/// How far to look for the caller's only game when they have not named one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Channel,
    Server,
}

impl App {
    /// The open games and challenges of `request`'s player that may be shown where they are, oldest first.
    pub async fn open_rooms(&self, request: &Request) -> Result<Vec<Room>> {
        let mut rooms = self.store.current_rooms(request.player).await?;
        rooms.retain(|room| room.is_open() && room.is_visible_to(request.player, request.place));
        Ok(rooms)
    }

    pub async fn find(&self, request: &Request, named: Option<RoomId>, scope: Scope) -> Result<Room> {
        if let Some(id) = named {
            let room = self.look(request, id).await?;
            return if room.person(request.player).is_some() {
                Ok(room)
            } else {
                Err(RequestError::UnknownGame.into())
            };
        }
        let rooms = self.open_rooms(request).await?;
        let is_played = |room: &Room| room.game().is_some() && !room.is_exhibition();
        let here = |room: &Room| request.is_in_channel_of(room);
        let near = |room: &Room| {
            scope == Scope::Server && room.place.guild.is_some() && room.place.guild == request.place.guild
        };
        let preferences: [&dyn Fn(&Room) -> bool; 3] =
            [&|room| is_played(room) && here(room), &|room| is_played(room) && near(room), &here];
        for wanted in preferences {
            match &rooms.iter().filter(|room| wanted(room)).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok((*only).clone()),
                _ => break,
            }
        }
        Err(if rooms.is_empty() { RequestError::NoGameHere } else { RequestError::WhichGame(rooms) }.into())
    }
}
