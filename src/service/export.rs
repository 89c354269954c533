//! Gives a player everything that is stored about them.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Result, Tournaments};
use crate::game::{Game, PlayerId, Seat};
use crate::room::{Account, RatingStatus, Room};
use crate::store::{AbuseStore, PlayerStore, RoomStore, StandingStore, StoredStanding, TrophyStore};
use crate::tournament::Tournament;

pub struct Export {
    pub(super) abuse: AbuseStore,
    pub(super) store: Arc<RoomStore>,
    pub(super) players: PlayerStore,
    pub(super) standings: StandingStore,
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) trophies: TrophyStore,
}

impl Export {
    /// Everything stored about the player, and nothing about their opponents. Ids are text, as in Discord's API.
    pub async fn of(&self, player: PlayerId) -> Result<Value> {
        let standing = |StoredStanding { league, name, standing, .. }| {
            let server = league.guild.0.to_string();
            json!({ "server": server, "season": league.season, "board": league.board, "name": name, "standing": standing })
        };
        let usage = self.abuse.usage().await?.into_iter().find(|&(account, _)| account == Account::User(player));
        Ok(json!({
            "id": player.0.to_string(),
            "account": self.players.get(player).await?,
            "standings": self.standings.all_of(player).await?.into_iter().map(standing).collect::<Value>(),
            "games": self.store.all_of(player).await?.iter().map(|room| exported(room, player)).collect::<Value>(),
            "tournaments": self.tournaments.all_of(player).await?.iter().map(|it| entry(it, player)).collect::<Value>(),
            "blocked": self.abuse.blocked().await?.contains(&Account::User(player)),
            "heavy_use": usage.map(|(_, it)| json!({ "interactions": it.interactions, "engine_seconds": it.engine_time.as_secs_f64() })),
            "roles_won": self.trophies.roles_of(player).await?.iter().map(|(_, role)| role.0.to_string()).collect::<Value>(),
        }))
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
