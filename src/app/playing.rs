//! What a player does to a match.

use std::sync::Arc;

use super::{App, Denial, Result, Visit};
use crate::matches::{Action, Actor, Match, Phase, Refusal, Rematch, Turn};
use crate::rooms::{MatchId, Person, Room, Stage};
use crate::rules::Side;

pub enum Rematched {
    /// The finished game, now showing the offer.
    Offered(Room),
    /// The new game.
    Started(Room),
}

impl Visit {
    /// The match and the visitor's side in it, provided that it goes on and has not moved past `turn`.
    pub fn seat<'a>(&self, room: &'a Room, turn: Option<Turn>) -> Result<(&'a Match, Side)> {
        let game = room.game().ok_or(Refusal::MatchNotStarted)?;
        let side = game.side_played_by(self.player).ok_or(Refusal::NotAPlayer)?;
        match turn {
            _ if game.ending().is_some() => Err(Refusal::MatchOver.into()),
            Some(turn) if turn != game.turn => Err(Denial::Outdated.into()),
            _ => Ok((game, side)),
        }
    }
}

impl App {
    /// Saves the action, and the engine's reply too if that comes quickly. `turn` is the state it was meant for.
    pub async fn act(self: &Arc<Self>, visit: &Visit, id: MatchId, turn: Option<Turn>, action: Action) -> Result<Room> {
        let decide = |room: &mut Room| {
            visit.seat(room, turn)?;
            Ok(room.apply(Actor::Person(visit.player), action, visit.at)?)
        };
        let room = self.change(id, Some(visit), decide).await?;
        self.with_engine_reply(room).await
    }

    pub async fn rematch(self: &Arc<Self>, visit: &Visit, id: MatchId) -> Result<Rematched> {
        let settings = self.store.settings(visit.place.league()).await?;
        let decide = |room: &mut Room| {
            room.apply(Actor::Person(visit.player), Action::Rematch, visit.at)?;
            if let Some(person) = room.person_mut(visit.player) {
                person.name.clone_from(&visit.name);
            }
            let agreed = |game: &&Match| matches!(game.phase, Phase::Over { rematch: Rematch::Agreed, .. });
            let Some(game) = room.game().filter(agreed) else { return Ok(None) };
            if game.is_between_people() && !visit.is_in_channel_of(room) {
                return Err(Denial::RematchElsewhere.into());
            }
            if let Some(side) =
                game.side_played_by(visit.player).filter(|_| game.is_between_people() && !visit.can_be_public())
            {
                // The new board must be the answer to the opponent's press, as only that can be public.
                room.game_mut().into_iter().for_each(|game| game.reopen_rematch(Rematch::AskedBy(side)));
                return Ok(None);
            }
            let people = room.people.iter().map(|person| Person::new(person.id, person.name.clone())).collect();
            let look = settings.look(visit.local_language);
            let stage = Stage::Match(game.rematch(self.clock.now()));
            Ok(Some(Room::new(visit.id, stage, people, room.wishes, look, visit.place)))
        };
        let turnstile = self.turnstiles.enter(visit.player.0).await;
        let rooms = self.change_with_sequel(id, Some(visit), decide).await?;
        drop(turnstile);
        Ok(match rooms {
            (_, Some(sequel)) => Rematched::Started(self.with_engine_reply(sequel).await?),
            (finished, None) => Rematched::Offered(finished),
        })
    }

    pub async fn stop_exhibition(&self, visit: &Visit, id: MatchId) -> Result<Room> {
        let decide = |room: &mut Room| {
            if !room.is_exhibition() || room.person(visit.player).is_none() {
                return Err(Denial::NotYourExhibition.into());
            }
            Ok(room.apply(Actor::Referee, Action::Abort, visit.at)?)
        };
        self.change(id, Some(visit), decide).await
    }
}
