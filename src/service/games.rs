//! Finds a player's games, and applies their actions to a game that has started.

use std::sync::Arc;

use super::bot_moves::BotMoves;
use super::fair_play::{FairPlay, GuardedPositions};
use super::limits::Limits;
use super::{Request, RequestError, Result, Rooms};
use crate::game::{Action, Actor, Game, Turn};
use crate::room::{Room, RoomId};
use crate::store::RoomStore;

/// Where to look for the player's only game when a command does not name one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SearchArea {
    Channel,
    Server,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ForfeitCost {
    /// The game is aborted.
    Free,
    Loss,
    /// It would be free, but the player has left too many games early.
    LossAfterManyExits,
}

pub struct Games {
    pub(super) rooms: Arc<Rooms>,
    pub(super) store: Arc<RoomStore>,
    pub(super) bot_moves: Arc<BotMoves>,
    pub(super) fair_play: FairPlay,
    pub(super) limits: Arc<Limits>,
}

impl Games {
    /// Saves the action, and the engine's reply if it is quick. With a `turn`, the game must still be at that turn.
    pub async fn act(&self, request: &Request, id: RoomId, turn: Option<Turn>, action: Action) -> Result<Room> {
        // This check saves a query in games between people.
        let is_between_people =
            self.store.cached(id).is_some_and(|room| room.game().is_some_and(Game::is_between_people));
        let guarded = match action {
            Action::Move(_) | Action::Undo if !is_between_people => {
                self.fair_play.live_positions(request.player, Some(id)).await?
            }
            _ => GuardedPositions::default(),
        };
        let change = |room: &mut Room| {
            let (game, _) = request.game_in(room, turn)?;
            // Otherwise a player could try each move of their opponent here, and note the engine's replies.
            if action == Action::Undo && guarded.forbids_advice(game.position()) {
                return Err(RequestError::LivePosition.into());
            }
            let events = room.apply(Actor::Person(request.player), action, request.at)?;
            let is_copied =
                |game: &Game| game.engine_to_move().is_some() && guarded.forbids_engine_move(game.position());
            if room.game().is_some_and(is_copied) { Err(RequestError::CopiedMove.into()) } else { Ok(events) }
        };
        self.bot_moves.with_quick_reply(self.rooms.update_for(request, id, change).await?).await
    }

    /// What a forfeit of this live game would mean for the player.
    pub async fn forfeit_cost(&self, request: &Request, room: &Room) -> Result<ForfeitCost> {
        let (game, _) = request.game_in(room, None)?;
        Ok(if game.both_have_moved() || room.fixture().is_some() {
            ForfeitCost::Loss
        } else if game.is_between_people() && !self.limits.has_free_exit(request.player, request.at).await? {
            ForfeitCost::LossAfterManyExits
        } else {
            ForfeitCost::Free
        })
    }

    pub async fn stop_exhibition(&self, request: &Request, id: RoomId) -> Result<Room> {
        let change = |room: &mut Room| {
            if !room.is_exhibition() || room.person(request.player).is_none() {
                return Err(RequestError::NotYourExhibition.into());
            }
            Ok(room.apply(Actor::Referee, Action::Abort, request.at)?)
        };
        self.rooms.update_for(request, id, change).await
    }

    /// Moves a game whose channel was deleted to the player's channel.
    pub async fn relocate(&self, request: &Request, id: RoomId) -> Result<Room> {
        self.rooms.update_for(request, id, |room| Ok(room.relocate(request.player, request.location, request.at))).await
    }

    /// The player's live games and waiting challenges that may be shown where they are, oldest first.
    pub async fn open(&self, request: &Request) -> Result<Vec<Room>> {
        let mut rooms = self.store.open_of(request.player).await?;
        rooms.retain(|room| room.is_visible_to(request.player, request.location));
        Ok(rooms)
    }

    /// The player's last finished games in this server, or outside any, newest first.
    pub async fn finished(&self, request: &Request, limit: u8) -> Result<Vec<Room>> {
        Ok(self.store.finished_of(request.player, request.location.guild, limit).await?)
    }

    /// The room that a command means: the named one, or else the player's only one in `area`.
    pub async fn find(&self, request: &Request, named: Option<RoomId>, area: SearchArea) -> Result<Room> {
        if let Some(id) = named {
            let room = self.rooms.get_for(request, id).await?;
            return if room.person(request.player).is_some() {
                Ok(room)
            } else {
                Err(RequestError::UnknownGame.into())
            };
        }
        let rooms = self.open(request).await?;
        let is_played = |room: &Room| room.game().is_some() && !room.is_exhibition();
        let in_channel = |room: &Room| request.is_in_channel_of(room);
        let guild = request.location.guild.filter(|_| area == SearchArea::Server);
        let in_server = |room: &Room| guild.is_some() && room.location().guild == guild;
        let filters: [&dyn Fn(&Room) -> bool; 3] =
            [&|room| is_played(room) && in_channel(room), &|room| is_played(room) && in_server(room), &in_channel];
        for filter in filters {
            match &rooms.iter().filter(|room| filter(room)).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok((*only).clone()),
                _ => break,
            }
        }
        Err(if rooms.is_empty() { RequestError::NoGameHere } else { RequestError::WhichGame(rooms) }.into())
    }
}
