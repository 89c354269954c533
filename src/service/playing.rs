//! What a player does to a match.

use std::sync::Arc;

use super::{App, Request, RequestError, Result};
use crate::game::{Action, Actor, Game, Phase, Rematch, RuleError, Turn};
use crate::room::{Person, Room, RoomId, Stage};
use crate::rules::Side;

pub enum Rematched {
    /// The finished game, now showing the offer.
    Offered(Room),
    /// The new game.
    Started(Room),
}

impl Request {
    /// The match and the visitor's side in it, provided that it goes on and has not moved past `turn`.
    pub fn seat<'a>(&self, room: &'a Room, turn: Option<Turn>) -> Result<(&'a Game, Side)> {
        let game = room.game().ok_or(RuleError::GameNotStarted)?;
        let side = game.side_played_by(self.player).ok_or(RuleError::NotAPlayer)?;
        match turn {
            _ if game.ending().is_some() => Err(RuleError::GameOver.into()),
            Some(turn) if turn != game.turn => Err(RequestError::Outdated.into()),
            _ => Ok((game, side)),
        }
    }
}

impl App {
    /// Saves the action, and the engine's reply too if that comes quickly. `turn` is the state it was meant for.
    pub async fn act(
        self: &Arc<Self>,
        request: &Request,
        id: RoomId,
        turn: Option<Turn>,
        action: Action,
    ) -> Result<Room> {
        let decide = |room: &mut Room| {
            request.seat(room, turn)?;
            Ok(room.apply(Actor::Person(request.player), action, request.at)?)
        };
        let room = self.change(id, Some(request), decide).await?;
        self.with_engine_reply(room).await
    }

    pub async fn rematch(self: &Arc<Self>, request: &Request, id: RoomId) -> Result<Rematched> {
        let settings = self.store.settings(request.place.league()).await?;
        let decide = |room: &mut Room| {
            room.apply(Actor::Person(request.player), Action::Rematch, request.at)?;
            if let Some(person) = room.person_mut(request.player) {
                person.name.clone_from(&request.name);
            }
            let agreed = |game: &&Game| matches!(game.phase, Phase::Over { rematch: Rematch::Agreed, .. });
            let Some(game) = room.game().filter(agreed) else { return Ok(None) };
            if game.is_between_people() && !request.is_in_channel_of(room) {
                return Err(RequestError::RematchElsewhere.into());
            }
            if let Some(side) =
                game.side_played_by(request.player).filter(|_| game.is_between_people() && !request.can_be_public())
            {
                // The new board must be the answer to the opponent's press, as only that can be public.
                room.game_mut().into_iter().for_each(|game| game.reopen_rematch(Rematch::AskedBy(side)));
                return Ok(None);
            }
            let people = room.people.iter().map(|person| Person::new(person.id, person.name.clone())).collect();
            let look = settings.look(request.local_language);
            let stage = Stage::Game(game.rematch(self.clock.now()));
            Ok(Some(Room::new(request.id, stage, people, room.wishes, look, request.place)))
        };
        let turnstile = self.turnstiles.enter(request.player.0).await;
        let rooms = self.change_with_sequel(id, Some(request), decide).await?;
        drop(turnstile);
        Ok(match rooms {
            (_, Some(sequel)) => Rematched::Started(self.with_engine_reply(sequel).await?),
            (finished, None) => Rematched::Offered(finished),
        })
    }

    pub async fn stop_exhibition(&self, request: &Request, id: RoomId) -> Result<Room> {
        let decide = |room: &mut Room| {
            if !room.is_exhibition() || room.person(request.player).is_none() {
                return Err(RequestError::NotYourExhibition.into());
            }
            Ok(room.apply(Actor::Referee, Action::Abort, request.at)?)
        };
        self.change(id, Some(request), decide).await
    }
}
