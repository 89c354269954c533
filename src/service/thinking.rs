//! The engine's moves: searched on the workers, then saved like anyone else's.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinHandle;

use super::workers::Priority;
use super::{App, Error, RequestError, Result, lock};
use crate::engine::{Budget, Engine, Level};
use crate::game::{Action, Actor, Game};
use crate::room::{Room, RoomId};
use crate::rules::Aim;

/// A reply that comes within this rides in the answer to the player's move; a later one is an edit.
const PATIENCE: Duration = Duration::from_millis(250);
/// Keeps a search or a save that goes on failing from being tried in a tight loop.
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(3);

pub(super) struct Timed<T> {
    pub found: T,
    /// The time ran out, so a quieter moment may find better.
    pub cut_short: bool,
}

/// Runs a search that is stopped after `allowed`.
pub(super) fn within<T>(allowed: Duration, search: impl FnOnce(&mut Budget) -> T) -> Timed<T> {
    let started = Instant::now();
    let is_late = || started.elapsed() > allowed;
    let found = search(&mut Budget::until(&is_late));
    Timed { found, cut_short: is_late() }
}

impl App {
    pub(super) async fn with_engine_reply(self: &Arc<Self>, room: Room) -> Result<Room> {
        let Some(reply) = self.think(&room) else { return Ok(room) };
        match tokio::time::timeout(PATIENCE, reply).await {
            Ok(Ok(Some(Ok(replied)))) => Ok(replied),
            Ok(Ok(Some(Err(fault @ Error::Internal(_))))) => Err(fault),
            // The player's move is saved, and the engine's will follow.
            _ => Ok(room),
        }
    }

    /// Starts the engine's move if one is wanted and is not being searched for already.
    pub(super) fn think(self: &Arc<Self>, room: &Room) -> Option<JoinHandle<Option<Result<Room>>>> {
        let (game, level) = room.game().and_then(|game| Some((game, game.engine_to_move()?)))?;
        let id = room.id;
        if self.workers.is_full() || !lock(&self.thinking).insert(id) {
            return None;
        }
        let (app, game) = (Arc::clone(self), game.clone());
        Some(self.tasks.run(async move {
            let played = app.play_engine_move(id, &game, level).await;
            if let Err(fault @ (Error::Store(_) | Error::Internal(_))) = &played {
                fault.log();
                tokio::spawn(async move {
                    tokio::time::sleep(PAUSE_AFTER_FAULT).await;
                    lock(&app.thinking).remove(&id);
                });
            } else {
                lock(&app.thinking).remove(&id);
            }
            played
        }))
    }

    async fn play_engine_move(&self, id: RoomId, game: &Game, level: Level) -> Result<Room> {
        let (position, allowed, seed) = (*game.position(), level.thinking_time(game.terms.board), rand::random());
        let priority = if level <= Level::Hard { Priority::QuickMove } else { Priority::LongMove };
        let search =
            move |engine: &mut Engine| within(allowed, |budget| engine.choose(&position, level, seed, budget)).found;
        let cell = self.workers.run(priority, search).await?.ok_or(Error::Internal("the engine found no move"))?;
        let decide = |room: &mut Room| {
            if room.game().map(|stored| stored.turn) != Some(game.turn) {
                return Err(RequestError::Outdated.into());
            }
            Ok(room.apply(Actor::Engine, Action::Move(Aim::Cell(cell)), self.clock.now())?)
        };
        self.change(id, None, decide).await
    }
}
