//! A player's own data: handing it over, and erasing it.

use futures::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};

use super::{App, Result};
use crate::game::{Action, Actor, PlayerId, Seat};
use crate::room::{RatingStatus, Room, RoomId};

const AT_ONCE: usize = 64;

impl App {
    /// Everything stored about the player, and nothing about their opponents. Ids are text, as in Discord's API.
    pub async fn export(&self, player: PlayerId) -> Result<Value> {
        let standings = self.store.all_standings(player).await?.into_iter().map(|(league, name, standing)| {
            let server = league.guild.0.to_string();
            json!({ "server": server, "season": league.season, "board": league.board, "name": name, "standing": standing })
        });
        let games = self.store.all_rooms(player).await?.into_iter().map(|room| exported(&room, player));
        Ok(json!({
            "id": player.0.to_string(),
            "account": self.store.player(player).await?,
            "standings": standings.collect::<Value>(),
            "games": games.collect::<Value>(),
        }))
    }

    /// Forfeits the player's live games, then removes their id and name from everything.
    pub async fn erase(&self, player: PlayerId) -> Result<()> {
        let mut had_rooms = false;
        // A game that starts meanwhile is caught by the next round.
        loop {
            let rooms = self.store.all_rooms(player).await?;
            if rooms.is_empty() {
                break;
            }
            had_rooms = true;
            let (open, closed): (Vec<Room>, _) = rooms.into_iter().partition(Room::is_open);
            // One at a time, as each forfeit changes the same standing.
            for room in open {
                self.leave(room.id, player).await?;
            }
            let forget = |id| async move {
                let forget = |room: &mut Room| {
                    room.forget(player);
                    Ok(())
                };
                self.change(id, None, forget).await.map(drop)
            };
            let ids: Vec<RoomId> = closed.iter().map(|room| room.id).collect();
            stream::iter(ids).map(Ok).try_for_each_concurrent(AT_ONCE, forget).await?;
        }
        if self.store.erase(player).await? || had_rooms {
            self.store.scrub().await;
            tracing::info!("player erased");
        }
        Ok(())
    }

    async fn leave(&self, id: RoomId, player: PlayerId) -> Result<()> {
        let end = |room: &mut Room| {
            if room.apply(Actor::Person(player), Action::Forfeit, self.clock.now()).is_err() {
                room.call_off(self.clock.now());
            }
            Ok(())
        };
        self.change(id, None, end).await.map(drop)
    }
}

fn exported(room: &Room, player: PlayerId) -> Value {
    let game = room.game();
    let side = game.and_then(|game| game.side_played_by(player));
    let rating = match (room.stakes, side) {
        (Some(RatingStatus::Rated { after: Some(after), .. }), Some(side)) => Some(after[side].points),
        _ => None,
    };
    json!({
        "id": room.id.0.to_string(),
        "server": room.place.guild.map(|guild| guild.0.to_string()),
        "channel": room.place.channel.0.to_string(),
        "name": room.person(player).map(|person| &person.name),
        "board": room.terms().board,
        "side": side,
        "against_bot": game.zip(side).and_then(|(game, side)| Seat::level(game.seats[!side])),
        "moves": game.map(|game| game.history.to_string()),
        "ending": game.and_then(crate::game::Game::ending),
        "ended_at": room.ended_at,
        "rating_after": rating,
    })
}
