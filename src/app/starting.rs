//! Beginning a game: challenges and their answers, games against the engine, and the engine against itself.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};

use super::{App, Denial, Notice, Result, Visit};
use crate::engine::Level;
use crate::matches::{Challenge, Match, Piece, PlayerId, Refusal, Seat, Terms};
use crate::rooms::{MatchId, Nudge, Person, Room, Stage, Wishes};
use crate::rules::{Board, BySide, Side};
use crate::store::Prospects;

pub const MOST_LIVE_MATCHES: usize = 25;
pub const MOST_WAITING_CHALLENGES: usize = 5;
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
    pub wishes: Wishes,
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
    pub async fn start(self: &Arc<Self>, visit: &Visit, order: Order) -> Result<Started> {
        let turnstile = self.turnstiles.enter(visit.player.0).await;
        let settings = self.store.settings(visit.place.league()).await?;
        let side = match order.starter {
            Starter::Me => Side::First,
            Starter::Them => Side::Second,
            Starter::Random => Side::BOTH[usize::from(rand::random::<bool>())],
        };
        let first_piece = if side == Side::First { order.piece } else { !order.piece };
        let terms = |timer| Terms { board: order.board, timer: Some(timer), first_piece };
        let challenge = |target| {
            let terms = terms(order.wishes.timer.unwrap_or(settings.timer));
            Stage::Challenge(Challenge::new(terms, visit.player, side, target, self.clock.now()))
        };
        let (mut people, mut ping) = (vec![visit.person()], None);
        let stage = match order.opponent {
            Opponent::Engine(level) => {
                let seats = BySide::giving(side, Seat::Person(visit.player), Seat::Engine(level));
                Stage::Match(Match::new(terms(order.wishes.timer_against_engine()), seats, self.clock.now()))
            }
            Opponent::Anyone => {
                people[0].style = self.check_space_for_challenge(visit, None).await?.own.preferences.board;
                challenge(None)
            }
            Opponent::Person { id, name } => {
                let prospects = self.check_space_for_challenge(visit, Some(id)).await?;
                ping = (prospects.opponent.preferences.pings && !prospects.challenged_lately).then_some(id);
                people[0].style = prospects.own.preferences.board;
                people.push(Person::new(id, name));
                challenge(Some(id))
            }
        };
        let look = settings.look(visit.local_language);
        let room = self.create(Room::new(visit.id, stage, people, order.wishes, look, visit.place), visit).await?;
        drop(turnstile);
        Ok(Started { room: self.with_engine_reply(room).await?, ping })
    }

    /// Sets two levels playing each other. The sweep paces their moves.
    pub async fn start_exhibition(&self, visit: &Visit, board: Board, levels: BySide<Level>) -> Result<Room> {
        let _turnstile = self.turnstiles.enter(visit.place.channel.0).await;
        if self.store.exhibition_in(visit.place.channel).await?.is_some() {
            return Err(Denial::AlreadyWatching.into());
        }
        let look = self.store.settings(visit.place.league()).await?.look(visit.local_language);
        let terms = Terms { board, timer: None, first_piece: Piece::default() };
        let stage = Stage::Match(Match::new(terms, BySide(levels.0.map(Seat::Engine)), self.clock.now()));
        let (people, wishes) = (vec![visit.person()], Wishes { rated: false, timer: None });
        self.create(Room::new(visit.id, stage, people, wishes, look, visit.place), visit).await
    }

    pub async fn answer_challenge(self: &Arc<Self>, visit: &Visit, id: MatchId, answer: Answer) -> Result<Room> {
        let turnstile = self.turnstiles.enter(visit.player.0).await;
        let decide = |room: &mut Room| {
            let mut challenge = *room.challenge().ok_or(Refusal::ChallengeOver)?;
            room.remark = None;
            room.stage = match answer {
                Answer::TurnDown => Stage::Challenge(challenge.turn_down(visit.player, visit.at)?),
                Answer::PlayEngine => {
                    challenge.terms.timer = Some(room.wishes.timer_against_engine());
                    Stage::Match(challenge.play_engine(visit.player, Level::default(), visit.at)?)
                }
                Answer::Accept => {
                    room.people.truncate(1);
                    room.people.push(visit.person());
                    Stage::Match(challenge.accept(visit.player, visit.at)?)
                }
            };
            Ok(())
        };
        let room = self.change(id, Some(visit), decide).await?;
        drop(turnstile);
        let is_late = matches!(answer, Answer::Accept) && visit.at > id.issued_at() + LATE_ACCEPTANCE;
        if let Some(challenger) = room.opponent_of(visit.player).filter(|_| is_late) {
            self.screens.once_answered(id, Notice::Ping(id, challenger.id, Nudge::Accepted));
        }
        self.with_engine_reply(room).await
    }

    /// Seats the people of a match that `visit` is about to start, if they all have space for another.
    pub(super) async fn admit(&self, room: &mut Room, visit: &Visit) -> Result<()> {
        let opponent = room.opponent_of(visit.player).map(|person| person.id);
        let Prospects { own, opponent: theirs, .. } = self.prospects(visit, opponent).await?;
        if theirs.live_matches >= MOST_LIVE_MATCHES {
            return Err(Denial::OpponentHasTooManyMatches.into());
        }
        if opponent.is_none() && self.workers.is_full() {
            return Err(Denial::Busy.into());
        }
        for person in &mut room.people {
            person.style = if person.id == visit.player { own.preferences.board } else { theirs.preferences.board };
        }
        Ok(())
    }

    async fn check_space_for_challenge(&self, visit: &Visit, target: Option<PlayerId>) -> Result<Prospects> {
        let prospects = self.prospects(visit, target).await?;
        if prospects.waiting_challenges < MOST_WAITING_CHALLENGES {
            Ok(prospects)
        } else {
            Err(Denial::TooManyChallenges.into())
        }
    }

    async fn prospects(&self, visit: &Visit, opponent: Option<PlayerId>) -> Result<Prospects> {
        let prospects = self.store.prospects(visit.player, opponent, visit.at - QUIET_AFTER_CHALLENGE).await?;
        if prospects.own.live_matches < MOST_LIVE_MATCHES { Ok(prospects) } else { Err(Denial::TooManyMatches.into()) }
    }
}
