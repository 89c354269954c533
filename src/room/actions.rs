//! The changes that people and the engine make to a room.

use std::time::Duration;

use super::{
    BoardStyle, ChannelAccess, Event, Events, Location, Note, Outgoing, Person, PingKind, RatingStatus, Room, Season,
    Stage, Token,
};
use crate::engine::Level;
use crate::game::{Action, Actor, Challenge, ChallengeEnd, GameEvent, PlayerId, RuleError, Seat, Timestamp};

/// After this time the author of an offer may have looked away.
const LATE_ACCEPTANCE: Duration = Duration::from_secs(30);

pub(super) fn acceptance_ping(author: PlayerId, offered_at: Timestamp, accepted_at: Timestamp) -> Option<Event> {
    (accepted_at > offered_at + LATE_ACCEPTANCE).then_some(Event::Send(Outgoing::Ping(author, PingKind::Accepted)))
}

impl Room {
    pub fn accept(&mut self, person: Person, at: Timestamp) -> Result<Events, RuleError> {
        let challenge = self.waiting_challenge()?;
        (self.stage, self.note) = (Stage::Game(challenge.accept(person.id, at)?), None);
        self.people.truncate(1);
        self.people.push(person);
        let ping = acceptance_ping(challenge.challenger, self.id.created_at(), at);
        Ok([Event::GameStarted].into_iter().chain(ping).collect())
    }

    /// The author of an open challenge plays the engine instead.
    pub fn play_engine(&mut self, player: PlayerId, level: Level, at: Timestamp) -> Result<Events, RuleError> {
        let mut challenge = self.waiting_challenge()?;
        challenge.terms.timer = Some(self.requested.timer_against_engine());
        (self.stage, self.note) = (Stage::Game(challenge.play_engine(player, level, at)?), None);
        Ok(vec![Event::GameStarted])
    }

    pub fn decline(&mut self, player: PlayerId, at: Timestamp) -> Result<Events, RuleError> {
        let end = self.waiting_challenge()?.decline(player, at)?;
        Ok(self.close_challenge(end))
    }

    /// `at` is when the actor acted. Their clock is judged by that time.
    pub fn apply(&mut self, actor: Actor, action: Action, at: Timestamp) -> Result<Events, RuleError> {
        let mut events = [self.hold_clock(at), self.expire_rematch(at)].concat();
        if let Actor::Person(player) = actor {
            // A player who returns after the deadline was away for the whole turn.
            if !self.is_out_of_time(at) {
                events.extend(self.seen_by(player, at));
            }
            events.extend(self.display.remove_ping(|pinged| pinged == player));
        }
        let is_unseen = self.player_to_move().is_some_and(|player| self.display.may_have_missed_turn(player));
        let Stage::Game(game) = &mut self.stage else { return Err(RuleError::GameNotStarted) };
        let (next, game_events) = match game.apply(actor, action, at)? {
            (_, events) if is_unseen && matches!(events[..], [GameEvent::Ended(ending)] if ending.is_timeout()) => {
                game.apply(Actor::Referee, Action::AbortUnseen, at)?
            }
            applied => applied,
        };
        *game = next;
        if !game_events.is_empty() {
            self.note = game_events.iter().find_map(|event| match event {
                GameEvent::Undone => Some(Note::Undone),
                GameEvent::DrawDeclined => Some(Note::DrawDeclined),
                _ => None,
            });
        }
        events.extend(game_events.into_iter().map(Event::Game));
        if events.iter().any(Event::ends_game) && self.is_slow_game() {
            let others = self.people.iter().filter(|person| Actor::Person(person.id) != actor);
            events.extend(others.map(|person| Event::Send(Outgoing::Ping(person.id, PingKind::GameOver))));
        }
        Ok(events)
    }

    /// Ends the room with no result, if it is still open.
    pub fn abort(&mut self, now: Timestamp) -> Events {
        match self.stage {
            Stage::Challenge(_) => self.close_challenge(ChallengeEnd::Cancelled),
            // This fails only if the game is already over.
            Stage::Game(_) => self.apply(Actor::Referee, Action::Abort, now).unwrap_or_default(),
        }
    }

    /// Like [`Self::abort`], and the board names the moderator.
    pub fn abort_by(&mut self, moderator: PlayerId, now: Timestamp) -> Events {
        self.stopped_by = Some(moderator);
        let mut events = self.abort(now);
        events.retain(|event| !matches!(event, Event::Send(Outgoing::Ping(player, _)) if *player == moderator));
        events
    }

    /// Part of the change that aborted the game, whose `events` it corrects.
    pub fn count_exit_as_loss(&mut self, events: &mut Events) {
        let Stage::Game(game) = &mut self.stage else { return };
        if let Some((loss, abort)) = game.count_exit_as_loss().zip(events.iter_mut().find(|event| event.ends_game())) {
            *abort = Event::Game(loss);
        }
    }

    /// `None` if the game was shared before.
    pub fn share(&mut self) -> Option<Event> {
        (!std::mem::replace(&mut self.is_shared, true)).then_some(Event::Bookkeeping)
    }

    /// If the room's channel was deleted, moves the room to `player`'s channel in the same server and restarts the clock.
    pub fn relocate(&mut self, player: PlayerId, to: Location, now: Timestamp) -> Events {
        if self.display.access() != ChannelAccess::Gone || self.location.guild != to.guild {
            return Events::new();
        }
        (self.location, self.note) = (to, Some(Note::Relocated));
        self.display.clear_channel();
        if let Stage::Game(game) = &mut self.stage {
            game.restart_clock(now);
            // Discord does not say whether the opponent can see the new channel.
            self.display.set_away(self.people.iter().map(|person| person.id).filter(|&id| id != player));
        }
        vec![Event::Relocated]
    }

    /// For a game in a restored backup. It may have ended since, and then its players have no reason to look at it.
    pub fn mark_players_away(&mut self) {
        self.display.set_away(self.people.iter().map(|person| person.id));
    }

    /// Removes a player's id and name from a room that is closed. Only the board of a recent game is drawn again.
    pub fn forget(&mut self, player: PlayerId, now: Timestamp) -> Events {
        self.people.retain(|person| person.id != player);
        self.stopped_by.take_if(|moderator| *moderator == player);
        self.display.remove_copy(player);
        self.display.seen_by(player, false);
        match &mut self.stage {
            Stage::Challenge(challenge) => {
                let named = std::iter::once(&mut challenge.challenger).chain(&mut challenge.target);
                named.filter(|id| **id == player).for_each(|id| *id = PlayerId::NOBODY);
            }
            Stage::Game(game) => {
                if let Some(side) = game.side_played_by(player) {
                    game.seats[side] = Seat::Forgotten;
                }
            }
        }
        let is_recent = self.ended_at.is_some_and(|ended_at| now < ended_at + Token::LIFETIME);
        vec![if is_recent { Event::PlayerForgotten } else { Event::Bookkeeping }]
    }

    pub fn set_style(&mut self, player: PlayerId, style: BoardStyle) -> Option<Event> {
        let person = self.people.iter_mut().find(|person| person.id == player && person.style != style)?;
        person.style = style;
        Some(Event::Bookkeeping)
    }

    /// Part of the change that opens the room or ends the game, so it has no event of its own.
    pub fn set_rating(&mut self, status: RatingStatus, season: Season) {
        (self.rating, self.season) = (Some(status), season);
    }

    /// Part of the change that asks for a rematch, so that the next game has the current name.
    pub fn rename(&mut self, player: PlayerId, name: &str) {
        self.people
            .iter_mut()
            .filter(|person| person.id == player)
            .for_each(|person| name.clone_into(&mut person.name));
    }

    pub(super) fn close_challenge(&mut self, end: ChallengeEnd) -> Events {
        match &mut self.stage {
            Stage::Challenge(Challenge { closed: closed @ None, .. }) => {
                *closed = Some(end);
                vec![Event::ChallengeClosed(end)]
            }
            _ => Events::new(),
        }
    }

    fn waiting_challenge(&self) -> Result<Challenge, RuleError> {
        self.challenge().copied().ok_or(RuleError::ChallengeOver)
    }
}
