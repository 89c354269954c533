//! The engine's moves. They are searched in the engine pool, and then saved like a player's.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::task::JoinHandle;

use super::engine_pool::{EnginePool, search_for};
use super::fair_queue::{Owner, Work};
use super::{Error, Result, Rooms};
use crate::clock::Clock;
use crate::engine::{Engine, Level};
use crate::game::{Action, Actor, Game};
use crate::mutex::lock;
use crate::room::{Events, Room, RoomId};
use crate::rules::Aim;
use crate::tasks::Tasks;

/// A reply that comes within this time is shown in the answer to the player's move. A later one needs an edit.
const QUICK_REPLY: Duration = Duration::from_millis(250);
const PAUSE_AFTER_ERROR: Duration = Duration::from_secs(3);

pub(super) struct BotMoves {
    rooms: Arc<Rooms>,
    pool: Arc<EnginePool>,
    tasks: Tasks,
    clock: Clock,
    searching: Mutex<HashSet<RoomId>>,
}

impl BotMoves {
    pub(super) fn new(rooms: Arc<Rooms>, pool: Arc<EnginePool>, tasks: Tasks, clock: Clock) -> Self {
        Self { rooms, pool, tasks, clock, searching: Mutex::default() }
    }

    pub(super) fn searches(&self) -> usize {
        lock(&self.searching).len()
    }

    pub(super) fn is_searching(&self, id: RoomId) -> bool {
        lock(&self.searching).contains(&id)
    }

    /// If the engine is to move, starts its move and waits a short time for it.
    pub(super) async fn with_quick_reply(self: &Arc<Self>, room: Room) -> Result<Room> {
        let Some(reply) = self.start(&room) else { return Ok(room) };
        match self.clock.timeout(QUICK_REPLY, reply).await {
            Some(Ok(Some(Ok(replied)))) => Ok(replied),
            Some(Ok(Some(Err(error @ Error::Internal(_))))) => Err(error),
            // The player's move is saved, and the engine's move will follow.
            _ => Ok(room),
        }
    }

    /// Starts the engine's move, unless it is not the engine's turn, the search is running, or the pool is full.
    pub(super) fn start(self: &Arc<Self>, room: &Room) -> Option<JoinHandle<Option<Result<Room>>>> {
        let (id, game) = (room.id(), room.game()?);
        let level = game.engine_to_move()?;
        let owner = Owner { player: room.people().first()?.id, guild: room.location().guild };
        if self.pool.is_full() || !lock(&self.searching).insert(id) {
            return None;
        }
        let (this, game) = (Arc::clone(self), game.clone());
        Some(self.tasks.spawn(async move {
            let played = this.play(id, owner, &game, level).await.inspect_err(Error::log);
            if played.is_ok() {
                lock(&this.searching).remove(&id);
            } else {
                // Otherwise the sweep would repeat a failing move at once.
                tokio::spawn(async move {
                    this.clock.pause(PAUSE_AFTER_ERROR).await;
                    lock(&this.searching).remove(&id);
                });
            }
            played
        }))
    }

    async fn play(&self, id: RoomId, owner: Owner, game: &Game, level: Level) -> Result<Room> {
        let (position, time, seed) = (*game.position(), level.thinking_time(game.terms.board), rand::random());
        let work = if level <= Level::Hard { Work::Quick } else { Work::Search };
        let clock = self.clock.clone();
        let search =
            move |engine: &mut Engine| search_for(time, &clock, |budget| engine.choose(&position, level, seed, budget));
        let cell =
            self.pool.run(owner, work, search).await?.value.ok_or(Error::Internal("the engine found no move"))?;
        let play = |room: &mut Room| {
            if room.game().is_none_or(|stored| stored.turn != game.turn) {
                return Events::new();
            }
            // This fails only if the game has ended in the meantime.
            room.apply(Actor::Engine, Action::Move(Aim::Cell(cell)), self.clock.now()).unwrap_or_default()
        };
        self.rooms.update(id, play).await
    }
}
