//! Saves rooms and their results. Writes that arrive together share their statements and one commit.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::rooms::Keys;
use super::standings::{self, RatedGame};
use super::{Database, Result, Store, StoreError, rooms};
use crate::rooms::Room;

/// Rows that are saved together or not at all. Each carries the version that it is to have.
#[derive(Debug, Default)]
pub struct Write {
    pub rooms: Vec<Room>,
    pub standings: Vec<standings::Row>,
    pub rated_games: Vec<RatedGame>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[must_use]
pub enum Saved {
    /// On disk.
    Yes,
    /// One of the rows has changed since it was read, so nothing was written.
    Conflict,
}

pub(super) struct Pending {
    write: Write,
    /// One room and nothing else, with its keys unchanged: a move, as a rule.
    is_advance: bool,
    done: oneshot::Sender<(Write, Result<Saved>)>,
}

impl Store {
    pub async fn save(&self, write: Write) -> Result<Saved> {
        let (done, outcome) = oneshot::channel();
        let keeps_keys = |room: &Room| {
            self.recent
                .peek(&room.id)
                .is_some_and(|last| last.version.next() == room.version && Keys::of(&last) == Keys::of(room))
        };
        let is_advance = matches!(&write.rooms[..], [room] if write.standings.is_empty() && keeps_keys(room));
        self.writes.send(Pending { write, is_advance, done }).await.map_err(|_| StoreError::Stopped)?;
        let (write, saved) = outcome.await.map_err(|_| StoreError::Stopped)?;
        for room in write.rooms {
            if matches!(saved, Ok(Saved::Yes)) && room.is_open() {
                self.recent.insert(room.id, Arc::new(room));
            } else {
                self.recent.remove(&room.id);
            }
        }
        saved
    }
}

pub struct Writer {
    database: Arc<Database>,
    waiting: mpsc::Receiver<Pending>,
}

impl Writer {
    const LARGEST_BATCH: usize = 64;
    /// A lone write starts at once. In a crowd this gathers more into each commit, which is most of a write's cost.
    const COMMIT_SPACING: Duration = Duration::from_millis(3);

    pub(super) const fn new(database: Arc<Database>, waiting: mpsc::Receiver<Pending>) -> Self {
        Self { database, waiting }
    }

    /// Runs until the store is dropped. It is a task of its own because a cancelled commit may have committed.
    pub async fn run(mut self) {
        let mut arrived = Vec::new();
        while self.waiting.recv_many(&mut arrived, Self::LARGEST_BATCH).await > 0 {
            let (started, is_crowded) = (Instant::now(), arrived.len() > 1);
            let has_backlog = arrived.len() == Self::LARGEST_BATCH;
            while !arrived.is_empty() {
                self.commit(take_independent(&mut arrived)).await;
            }
            if !has_backlog && (is_crowded || !self.waiting.is_empty()) {
                sleep_until(started + Self::COMMIT_SPACING).await;
            }
        }
    }

    async fn commit(&self, batch: Vec<Pending>) {
        let outcomes = if batch.iter().all(|pending| pending.is_advance) {
            self.advance_all(&batch).await
        } else {
            self.save_together(&batch).await
        };
        for (pending, saved) in batch.into_iter().zip(outcomes) {
            // A caller that has stopped waiting changes nothing about what is on disk.
            let _ = pending.done.send((pending.write, saved));
        }
    }

    /// The common case, in one statement: a lone row is atomic without a transaction.
    async fn advance_all(&self, batch: &[Pending]) -> Vec<Result<Saved>> {
        let all: Vec<&Room> = batch.iter().flat_map(|pending| &pending.write.rooms).collect();
        let written = rooms::advance(&self.database.writer, &all).await;
        let outcome = |room: &&Room| match &written {
            Ok(ids) if ids.contains(&room.id) => Ok(Saved::Yes),
            Ok(_) => Ok(Saved::Conflict),
            Err(error) => Err(error.clone()),
        };
        all.iter().map(outcome).collect()
    }

    async fn save_together(&self, batch: &[Pending]) -> Vec<Result<Saved>> {
        let saved = self.transact(batch).await;
        if batch.len() == 1 || !matches!(saved, Ok(Saved::Conflict)) {
            return vec![saved; batch.len()];
        }
        let mut outcomes = Vec::new();
        for alone in batch.chunks(1) {
            outcomes.push(self.transact(alone).await);
        }
        outcomes
    }

    async fn transact(&self, batch: &[Pending]) -> Result<Saved> {
        let [advanced, others]: [Vec<_>; 2] = [true, false].map(|kind| {
            batch.iter().filter(|pending| pending.is_advance == kind).flat_map(|pending| &pending.write.rooms).collect()
        });
        let standings: Vec<_> = batch.iter().flat_map(|pending| &pending.write.standings).collect();
        let games: Vec<_> = batch.iter().flat_map(|pending| &pending.write.rated_games).collect();
        let mut transaction = self.database.begin().await?;
        if rooms::advance(&mut *transaction, &advanced).await?.len() < advanced.len()
            || rooms::upsert(&mut *transaction, &others).await?.len() < others.len()
            || standings::upsert(&mut transaction, &standings).await? == Saved::Conflict
        {
            transaction.rollback().await?;
            return Ok(Saved::Conflict);
        }
        standings::insert_games(&mut transaction, &games).await?;
        transaction.commit().await?;
        Ok(Saved::Yes)
    }
}

/// Takes the writes that share no row with an earlier one, as one statement may touch a row only once.
fn take_independent(arrived: &mut Vec<Pending>) -> Vec<Pending> {
    let (mut rooms, mut standings) = (HashSet::new(), HashSet::new());
    let is_first = |Pending { write, .. }: &mut Pending| {
        write.rooms.iter().all(|room| rooms.insert(room.id))
            && write.standings.iter().all(|row| standings.insert((row.league, row.player)))
    };
    arrived.extract_if(.., is_first).collect()
}
