//! Beginning a game: challenges and their answers, games against the engine, and the engine against itself.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};

use super::{App, Notice, Request, RequestError, Result};
use crate::engine::Level;
use crate::game::{Challenge, Game, Piece, PlayerId, RuleError, Seat, Terms};
use crate::room::{Person, PingKind, RequestedOptions, Room, RoomId, Stage};
use crate::rules::{Board, BySide, Side};
use crate::store::Prospects;

pub const MAX_LIVE_GAMES: usize = 25;
pub const MAX_WAITING_CHALLENGES: usize = 5;
/// After this long the challenger may have looked away.
const LATE_ACCEPTANCE: Duration = Duration::from_secs(30);
const QUIET_AFTER_CHALLENGE: Duration = Duration::from_mins(10);

#[derive(Debug, Clone)]
pub enum Opponent {
    Anyone,
    Person { id: PlayerId, name: String },
    Engine(Level),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Starter {
    #[default]
    Random,
    Me,
    Them,
}

#[derive(Debug, Clone)]
pub struct Order {
    pub board: Board,
    pub opponent: Opponent,
    pub starter: Starter,
    pub piece: Piece,
    pub wishes: RequestedOptions,
}

pub struct Started {
    pub room: Room,
    /// The challenged player, unless they have turned pings off or had this challenge lately.
    pub ping: Option<PlayerId>,
}

#[derive(Debug, Clone, Copy)]
pub enum Answer {
    Accept,
    PlayEngine,
    TurnDown,
}

/// Lets one request per player or channel at a time count its games and add one.
pub(super) struct Turnstiles([Mutex<()>; 251]);

impl Default for Turnstiles {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }
}

impl Turnstiles {
    pub(super) async fn enter(&self, id: u64) -> MutexGuard<'_, ()> {
        self.0[usize::try_from(id % self.0.len() as u64).unwrap_or(0)].lock().await
    }
}

impl App {
    pub async fn start(self: &Arc<Self>, request: &Request, order: Order) -> Result<Started> {
        let turnstile = self.turnstiles.enter(request.player.0).await;
        let settings = self.store.settings(request.place.league()).await?;
        let side = match order.starter {
            Starter::Me => Side::First,
            Starter::Them => Side::Second,
            Starter::Random => Side::BOTH[usize::from(rand::random::<bool>())],
        };
        let first_piece = if side == Side::First { order.piece } else { !order.piece };
        let terms = |timer| Terms { board: order.board, timer: Some(timer), first_piece };
        let challenge = |target| {
            let terms = terms(order.wishes.timer.unwrap_or(settings.timer));
            Stage::Challenge(Challenge::new(terms, request.player, side, target, self.clock.now()))
        };
        let (mut people, mut ping) = (vec![request.person()], None);
        let stage = match order.opponent {
            Opponent::Engine(level) => {
                let seats = BySide::giving(side, Seat::Person(request.player), Seat::Engine(level));
                Stage::Game(Game::new(terms(order.wishes.timer_against_engine()), seats, self.clock.now()))
            }
            Opponent::Anyone => {
                people[0].style = self.check_space_for_challenge(request, None).await?.own.preferences.board;
                challenge(None)
            }
            Opponent::Person { id, name } => {
                let prospects = self.check_space_for_challenge(request, Some(id)).await?;
                ping = (prospects.opponent.preferences.pings && !prospects.challenged_lately).then_some(id);
                people[0].style = prospects.own.preferences.board;
                people.push(Person::new(id, name));
                challenge(Some(id))
            }
        };
        let look = settings.look(request.local_language);
        let room =
            self.create(Room::new(request.id, stage, people, order.wishes, look, request.place), request).await?;
        drop(turnstile);
        Ok(Started { room: self.with_engine_reply(room).await?, ping })
    }

    /// Sets two levels playing each other. The sweep paces their moves.
    pub async fn start_exhibition(&self, request: &Request, board: Board, levels: BySide<Level>) -> Result<Room> {
        let _turnstile = self.turnstiles.enter(request.place.channel.0).await;
        if self.store.exhibition_in(request.place.channel).await?.is_some() {
            return Err(RequestError::AlreadyWatching.into());
        }
        let look = self.store.settings(request.place.league()).await?.look(request.local_language);
        let terms = Terms { board, timer: None, first_piece: Piece::default() };
        let stage = Stage::Game(Game::new(terms, BySide(levels.0.map(Seat::Engine)), self.clock.now()));
        let (people, wishes) = (vec![request.person()], RequestedOptions { rated: false, timer: None });
        self.create(Room::new(request.id, stage, people, wishes, look, request.place), request).await
    }

    pub async fn answer_challenge(self: &Arc<Self>, request: &Request, id: RoomId, answer: Answer) -> Result<Room> {
        let turnstile = self.turnstiles.enter(request.player.0).await;
        let decide = |room: &mut Room| {
            let mut challenge = *room.challenge().ok_or(RuleError::ChallengeOver)?;
            room.remark = None;
            room.stage = match answer {
                Answer::TurnDown => Stage::Challenge(challenge.turn_down(request.player, request.at)?),
                Answer::PlayEngine => {
                    challenge.terms.timer = Some(room.wishes.timer_against_engine());
                    Stage::Game(challenge.play_engine(request.player, Level::default(), request.at)?)
                }
                Answer::Accept => {
                    room.people.truncate(1);
                    room.people.push(request.person());
                    Stage::Game(challenge.accept(request.player, request.at)?)
                }
            };
            Ok(())
        };
        let room = self.change(id, Some(request), decide).await?;
        drop(turnstile);
        let is_late = matches!(answer, Answer::Accept) && request.at > id.issued_at() + LATE_ACCEPTANCE;
        if let Some(challenger) = room.opponent_of(request.player).filter(|_| is_late) {
            self.screens.once_answered(id, Notice::Ping(id, challenger.id, PingKind::Accepted));
        }
        self.with_engine_reply(room).await
    }

    /// Seats the people of a match that `request` is about to start, if they all have space for another.
    pub(super) async fn admit(&self, room: &mut Room, request: &Request) -> Result<()> {
        let opponent = room.opponent_of(request.player).map(|person| person.id);
        let Prospects { own, opponent: theirs, .. } = self.prospects(request, opponent).await?;
        if theirs.live_matches >= MAX_LIVE_GAMES {
            return Err(RequestError::OpponentHasTooManyGames.into());
        }
        if opponent.is_none() && self.workers.is_full() {
            return Err(RequestError::Busy.into());
        }
        for person in &mut room.people {
            person.style = if person.id == request.player { own.preferences.board } else { theirs.preferences.board };
        }
        Ok(())
    }

    async fn check_space_for_challenge(&self, request: &Request, target: Option<PlayerId>) -> Result<Prospects> {
        let prospects = self.prospects(request, target).await?;
        if prospects.waiting_challenges < MAX_WAITING_CHALLENGES {
            Ok(prospects)
        } else {
            Err(RequestError::TooManyChallenges.into())
        }
    }

    async fn prospects(&self, request: &Request, opponent: Option<PlayerId>) -> Result<Prospects> {
        let prospects = self.store.prospects(request.player, opponent, request.at - QUIET_AFTER_CHALLENGE).await?;
        if prospects.own.live_matches < MAX_LIVE_GAMES { Ok(prospects) } else { Err(RequestError::TooManyGames.into()) }
    }
}
