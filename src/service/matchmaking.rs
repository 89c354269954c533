//! Starts games for players: challenges and their answers, games against the engine, rematches and exhibitions.

use std::sync::Arc;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::bot_moves::BotMoves;
use super::limits::Limits;
use super::{Request, RequestError, Result, Rooms};
use crate::clock::Clock;
use crate::engine::Level;
use crate::game::{
    Action, Actor, Challenge, Ending, Game, GameEvent, Opening, Piece, PlayerId, Rematch, Seat, Series, Terms,
};
use crate::room::{Event, NewRoom, Origin, Person, RequestedOptions, Room, RoomId, Settings, Stage};
use crate::rules::{Board, BySide, Side};
use crate::store::{PlayerStore, SettingsStore};

#[derive(Debug, Clone)]
pub struct NewGame {
    pub board: Board,
    pub opponent: Opponent,
    pub first_move: FirstMove,
    pub piece: Piece,
    pub series: Series,
    pub opening: OpeningKind,
    pub requested: RequestedOptions,
}

#[derive(Debug, Clone)]
pub enum Opponent {
    Anyone,
    Person(Person),
    /// Without a level, the one that the player had last.
    Engine(Option<Level>),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum FirstMove {
    #[default]
    Random,
    Me,
    Them,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum OpeningKind {
    #[default]
    Empty,
    Balanced,
}

impl OpeningKind {
    /// Each call is a new lot.
    pub fn draw(self) -> Option<Opening> {
        (self == Self::Balanced).then(|| Opening::drawn(rand::random()))
    }
}

/// An answer to a challenge.
#[derive(Debug, Clone, Copy)]
pub enum Answer {
    Accept,
    PlayEngine,
    Decline,
}

#[derive(Debug, Clone, Copy)]
pub enum RematchKind {
    SameOpponent,
    /// After a win against the engine.
    NextLevel,
}

pub enum RematchOutcome {
    /// The finished game, which now shows the offer.
    Offered(Room),
    Started {
        next: Room,
        /// Whether the previous game went on to a line or a draw on the board.
        was_played_out: bool,
    },
}

pub struct Matchmaking {
    pub(super) rooms: Arc<Rooms>,
    pub(super) limits: Arc<Limits>,
    pub(super) bot_moves: Arc<BotMoves>,
    pub(super) settings: SettingsStore,
    pub(super) players: PlayerStore,
    pub(super) clock: Clock,
}

impl Matchmaking {
    /// Returns the new room, and the player whom its message may ping.
    pub async fn start(&self, request: &Request, id: RoomId, new: NewGame) -> Result<(Room, Option<PlayerId>)> {
        let start_lock = self.limits.lock_player(request.player).await;
        let (settings, now) = (self.settings.at(request.location).await?, self.clock.now());
        let side = match new.first_move {
            FirstMove::Me => Side::First,
            FirstMove::Them => Side::Second,
            FirstMove::Random => Side::BOTH[usize::from(rand::random::<bool>())],
        };
        let first_piece = if side == Side::First { new.piece } else { !new.piece };
        let (series, opening) = (new.series, new.opening.draw());
        let terms = |timer| Terms { board: new.board, timer: Some(timer), first_piece, series, opening };
        let (mut people, mut ping) = (vec![request.person()], None);
        let (origin, stage) = if let Opponent::Engine(level) = new.opponent {
            let level = match level {
                Some(named) => named,
                None => self.players.get(request.player).await?.last_level,
            };
            let seats = BySide::giving(side, Seat::Person(request.player), Seat::Engine(level));
            (Origin::Direct, Stage::Game(Game::new(terms(new.requested.timer_against_engine()), seats, now)))
        } else {
            people[0].style = self.players.preferences(request.player).await?.board;
            if let Opponent::Person(target) = new.opponent {
                people.push(target);
            }
            let (terms, target) = (terms(new.requested.timer.unwrap_or(settings.timer)), people.get(1).map(|it| it.id));
            ping = self.limits.check_challenge(request.player, target, now).await?;
            (Origin::Challenge, Stage::Challenge(Challenge::new(terms, request.player, side, target, now)))
        };
        let new_room = new_room(request, settings, origin, stage, people, new.requested);
        let room = self.rooms.create(id, new_room, Some(request.player)).await?;
        drop(start_lock);
        Ok((self.begin(request.player, room).await?, ping))
    }

    /// Two levels play each other. The sweep starts each move.
    pub async fn start_exhibition(
        &self,
        request: &Request,
        id: RoomId,
        board: Board,
        levels: BySide<Level>,
    ) -> Result<Room> {
        let _start_lock = self.limits.lock_exhibition(request.location.channel).await?;
        let settings = self.settings.at(request.location).await?;
        let terms = Terms::new(board, None);
        let stage = Stage::Game(Game::new(terms, BySide(levels.0.map(Seat::Engine)), self.clock.now()));
        let requested = RequestedOptions { rated: false, timer: None };
        let new_room = new_room(request, settings, Origin::Direct, stage, vec![request.person()], requested);
        self.rooms.create(id, new_room, Some(request.player)).await
    }

    pub async fn answer_challenge(&self, request: &Request, id: RoomId, answer: Answer) -> Result<Room> {
        let start_lock = self.limits.lock_player(request.player).await;
        let level = match answer {
            Answer::PlayEngine => self.players.get(request.player).await?.last_level,
            Answer::Accept | Answer::Decline => Level::default(),
        };
        let change = |room: &mut Room| {
            Ok(match answer {
                Answer::Accept => room.accept(request.person(), request.at),
                Answer::PlayEngine => room.play_engine(request.player, level, request.at),
                Answer::Decline => room.decline(request.player, request.at),
            }?)
        };
        let room = self.rooms.update_for(request, id, change).await?;
        drop(start_lock);
        self.bot_moves.with_quick_reply(room).await
    }

    pub async fn change_level(&self, request: &Request, id: RoomId, level: Level) -> Result<Room> {
        let change =
            |room: &mut Room| Ok(room.apply(Actor::Person(request.player), Action::ChangeLevel(level), request.at)?);
        self.begin(request.player, self.rooms.update_for(request, id, change).await?).await
    }

    /// If both players now agree, the new game gets `next_id`.
    pub async fn rematch(
        &self,
        request: &Request,
        id: RoomId,
        next_id: RoomId,
        kind: RematchKind,
    ) -> Result<RematchOutcome> {
        let settings = self.settings.at(request.location).await?;
        let change = |room: &mut Room| {
            let events = room.apply(Actor::Person(request.player), Action::Rematch, request.at)?;
            room.rename(request.player, &request.name);
            let Some(game) = room.game().filter(|_| events.contains(&Event::Game(GameEvent::RematchAgreed))) else {
                return Ok((events, None));
            };
            if game.is_between_people() && !request.is_in_channel_of(room) {
                let error =
                    if game.has_next_game() { RequestError::NextGameElsewhere } else { RequestError::RematchElsewhere };
                return Err(error.into());
            }
            if let Some(side) = game.side_played_by(request.player)
                && game.is_between_people()
                && !request.can_be_public()
            {
                // This player's answers are private, so the opponent must press last and get the public board.
                return Ok((room.reopen_rematch(Rematch::AskedBy(side)), None));
            }
            let next = room.followed_by(match kind {
                RematchKind::SameOpponent => game.rematch(self.clock.now()),
                RematchKind::NextLevel => game.rematch_at_next_level(self.clock.now())?,
            });
            let (appearance, token) = (settings.appearance(request.local_language), Some(request.token.clone()));
            let next = NewRoom { appearance, location: request.location, token, ..next };
            let (next, mut next_events) = Room::new(next_id, next);
            next_events.extend(room.rematch_ping(request.player, request.at));
            Ok((events, Some((next, next_events))))
        };
        let start_lock = self.limits.lock_player(request.player).await;
        let rooms = self.rooms.update_and_create(Some(request), id, change).await?;
        drop(start_lock);
        Ok(match rooms {
            (finished, Some(next)) => RematchOutcome::Started {
                next: self.begin(request.player, next).await?,
                was_played_out: finished.game().is_some_and(|game| Ending::on_board(game.position()).is_some()),
            },
            (finished, None) => RematchOutcome::Offered(finished),
        })
    }

    pub async fn cancel_rematch(&self, request: &Request, id: RoomId) -> Result<Room> {
        let change =
            |room: &mut Room| Ok(room.apply(Actor::Person(request.player), Action::CancelRematch, request.at)?);
        self.rooms.update_for(request, id, change).await
    }

    /// Undoes the start of a room whose first message never appeared.
    pub async fn cancel_unposted(&self, id: RoomId) -> Result<()> {
        let room = self.rooms.update(id, |room| room.board_never_posted(self.clock.now())).await?;
        match room.origin() {
            _ if room.display().board().id.is_some() => Ok(()),
            Origin::Rematch(previous) => {
                self.rooms.update(previous, |room| room.reopen_rematch(Rematch::Unasked)).await.map(drop)
            }
            // Delete the challenge, so that the ping cooldown does not apply to the next one.
            _ if room.is_closed_challenge() => self.rooms.delete(id).await,
            _ => Ok(()),
        }
    }

    /// In a game against the engine, remembers its level for the player and lets it open.
    async fn begin(&self, player: PlayerId, room: Room) -> Result<Room> {
        if let Some((_, level)) = room.game().and_then(Game::person_and_level) {
            // The game is saved, so its board must be shown even if this fails.
            self.remember_level(player, level).await.unwrap_or_else(|error| error.log());
        }
        self.bot_moves.with_quick_reply(room).await
    }

    /// Reads first, because the level seldom changes and a write takes a lock.
    async fn remember_level(&self, player: PlayerId, level: Level) -> Result<()> {
        if self.players.get(player).await?.last_level != level {
            self.players.edit(player, |data| data.last_level = level).await?;
        }
        Ok(())
    }
}

/// A room whose board will be the answer to `request`.
fn new_room(
    request: &Request,
    settings: Settings,
    origin: Origin,
    stage: Stage,
    people: Vec<Person>,
    requested: RequestedOptions,
) -> NewRoom {
    let (appearance, token) = (settings.appearance(request.local_language), Some(request.token.clone()));
    NewRoom { origin, stage, people, requested, appearance, location: request.location, token }
}
