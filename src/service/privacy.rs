//! Exports and deletes a player's data.

use std::sync::Arc;

use futures::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};

use super::limits::Limits;
use super::{Result, Rooms, Tournaments};
use crate::game::{Action, Actor, Game, PlayerId, Seat, Timestamp};
use crate::room::{RatingStatus, Room, RoomId};
use crate::store::{PlayerStore, RoomStore, StandingStore, StoredStanding, TrophyStore};
use crate::tournament::Tournament;

const CONCURRENT_UPDATES: usize = 64;

pub struct Privacy {
    pub(super) rooms: Arc<Rooms>,
    pub(super) store: Arc<RoomStore>,
    pub(super) limits: Arc<Limits>,
    pub(super) players: PlayerStore,
    pub(super) standings: StandingStore,
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) trophies: TrophyStore,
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
            "tournaments": self.tournaments.all_of(player).await?.iter().map(|it| entry(it, player)).collect::<Value>(),
            "roles_won": self.trophies.roles_of(player).await?.iter().map(|role| role.0.to_string()).collect::<Value>(),
        }))
    }

    /// Forfeits the player's live games, then removes their id and name from everything.
    pub async fn erase(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        let leave = |room: &mut Room| {
            room.apply(Actor::Person(player), Action::Forfeit, now).unwrap_or_else(|_| room.abort(now))
        };
        let forget = |id| async move { self.rooms.update(id, |room| room.forget(player, now)).await.map(drop) };
        // Tournaments come first, so that they start no more games for this player.
        let tournaments = self.tournaments.all_of(player).await?;
        for tournament in &tournaments {
            self.tournaments.record(tournament.id(), |tournament, now| tournament.forget(player, now)).await?;
        }
        let mut had_data = !tournaments.is_empty();
        // The rooms are first closed, and then forgotten. A game that starts in the meantime is found in the next round.
        loop {
            let rooms = self.store.all_of(player).await?;
            if rooms.is_empty() {
                break;
            }
            had_data = true;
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
        if self.players.erase(player).await? || had_data {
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

fn entry(tournament: &Tournament, player: PlayerId) -> Value {
    let (plan, seed) = (tournament.plan(), tournament.seed_of(player));
    let place = tournament.standings().into_iter().zip(1..).find(|(row, _)| Some(row.seed) == seed);
    json!({
        "id": tournament.id().0.to_string(),
        "server": plan.location.guild.map(|guild| guild.0.to_string()),
        "title": plan.name,
        "format": plan.format,
        "board": plan.board,
        "starts_at": plan.starts_at,
        "organiser": plan.organiser == Some(player),
        "entry": seed.map(|seed| tournament.entrant(seed)).map(|entrant| json!({
            "name": entrant.person.as_ref().map(|person| &person.name),
            "rating": entrant.rating,
            "status": entrant.status,
        })),
        "rank": place.as_ref().map(|(_, rank)| rank),
        "points": place.as_ref().map(|(row, _)| row.points.to_string()),
        "winner": tournament.winner().is_some_and(|winner| winner.id == player),
    })
}
