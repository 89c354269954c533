//! Exports and deletes a player's data.

use std::sync::Arc;

use futures::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};

use super::limits::Limits;
use super::{Result, Rooms};
use crate::game::{Action, Actor, Game, PlayerId, Seat, Timestamp};
use crate::room::{RatingStatus, Room, RoomId};
use crate::store::{PlayerStore, RoomStore, StandingStore, StoredStanding};

const CONCURRENT_UPDATES: usize = 64;

pub struct Privacy {
    pub(super) rooms: Arc<Rooms>,
    pub(super) store: Arc<RoomStore>,
    pub(super) limits: Arc<Limits>,
    pub(super) players: PlayerStore,
    pub(super) standings: StandingStore,
}

impl Privacy {
    /// Everything stored about the player, and nothing about their opponents. Ids are text, as in Discord's API.
    pub async fn export(&self, player: PlayerId) -> Result<Value> {
        let standing = |StoredStanding { league, name, standing, .. }| {
            let server = league.guild.0.to_string();
            json!({ "server": server, "season": league.season, "board": league.board, "name": name, "standing": standing })
        };
        Ok(json!({
            "id": player.0.to_string(),
            "account": self.players.get(player).await?,
            "standings": self.standings.all_of(player).await?.into_iter().map(standing).collect::<Value>(),
            "games": self.store.all_of(player).await?.iter().map(|room| exported(room, player)).collect::<Value>(),
        }))
    }

    /// Forfeits the player's live games, then removes their id and name from everything.
    pub async fn erase(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        let leave = |room: &mut Room| {
            room.apply(Actor::Person(player), Action::Forfeit, now).unwrap_or_else(|_| room.abort(now))
        };
        let forget = |id| async move { self.rooms.update(id, |room| room.forget(player, now)).await.map(drop) };
        let mut had_rooms = false;
        // The rooms are first closed, and then forgotten. A game that starts in the meantime is found in the next round.
        loop {
            let rooms = self.store.all_of(player).await?;
            if rooms.is_empty() {
                break;
            }
            had_rooms = true;
            let (open, closed): (Vec<Room>, _) = rooms.into_iter().partition(Room::is_open);
            // One at a time, because each forfeit changes the same standing.
            for room in &open {
                self.rooms.update(room.id(), leave).await?;
            }
            if open.is_empty() {
                self.limits.carry_over(player, now).await?;
                let ids: Vec<RoomId> = closed.iter().map(Room::id).collect();
                stream::iter(ids).map(Ok).try_for_each_concurrent(CONCURRENT_UPDATES, forget).await?;
            }
        }
        if self.players.erase(player).await? || had_rooms {
            self.players.vacuum().await;
            tracing::info!("player erased");
        }
        Ok(())
    }
}

fn exported(room: &Room, player: PlayerId) -> Value {
    let game = room.game();
    let side = game.and_then(|game| game.side_played_by(player));
    let rating = match (room.rating(), side) {
        (Some(RatingStatus::Rated { after: Some(after), .. }), Some(side)) => Some(after[side].points),
        _ => None,
    };
    json!({
        "id": room.id().0.to_string(),
        "server": room.location().guild.map(|guild| guild.0.to_string()),
        "channel": room.location().channel.0.to_string(),
        "name": room.person(player).map(|person| &person.name),
        "board": room.terms().board,
        "side": side,
        "against_bot": game.zip(side).and_then(|(game, side)| Seat::level(game.seats[!side])),
        "moves": game.map(|game| game.history.to_string()),
        "ending": game.and_then(Game::ending),
        "ended_at": room.ended_at(),
        "rating_after": rating,
    })
}
