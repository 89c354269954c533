//! Saves rooms and their results. Writes that arrive together share their statements and one commit.

use std::collections::HashSet;
use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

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
    done: oneshot::Sender<(Write, Result<Saved>)>,
}

impl Store {
    pub async fn save(&self, write: Write) -> Result<Saved> {
        let (done, outcome) = oneshot::channel();
        self.writes.send(Pending { write, done }).await.map_err(|_| StoreError::Stopped)?;
        let (write, saved) = outcome.await.map_err(|_| StoreError::Stopped)?;
        for room in write.rooms {
            if matches!(saved, Ok(Saved::Yes)) && room.is_open() {
                self.recent.insert(room.id, room);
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

    pub(super) const fn new(database: Arc<Database>, waiting: mpsc::Receiver<Pending>) -> Self {
        Self { database, waiting }
    }

    /// Runs until the store is dropped. It is a task of its own because a cancelled commit may have committed.
    pub async fn run(mut self) {
        let mut arrived = Vec::new();
        while self.waiting.recv_many(&mut arrived, Self::LARGEST_BATCH).await > 0 {
            while !arrived.is_empty() {
                let batch = take_independent(&mut arrived);
                self.commit(batch).await;
            }
        }
    }

    async fn commit(&self, batch: Vec<Pending>) {
        let writes: Vec<&Write> = batch.iter().map(|pending| &pending.write).collect();
        let outcomes = if writes.iter().all(|write| write.rooms.len() == 1 && write.standings.is_empty()) {
            self.save_lone_rooms(&writes).await
        } else {
            self.save_together(&writes).await
        };
        for (pending, saved) in batch.into_iter().zip(outcomes) {
            // A caller that has stopped waiting changes nothing about what is on disk.
            let _ = pending.done.send((pending.write, saved));
        }
    }

    /// The common case, in one statement: a lone row is atomic without a transaction.
    async fn save_lone_rooms(&self, writes: &[&Write]) -> Vec<Result<Saved>> {
        let all: Vec<&Room> = writes.iter().flat_map(|write| &write.rooms).collect();
        let written = rooms::upsert(&self.database.writer, &all).await;
        let outcome = |room: &&Room| match &written {
            Ok(ids) if ids.contains(&room.id) => Ok(Saved::Yes),
            Ok(_) => Ok(Saved::Conflict),
            Err(error) => Err(error.clone()),
        };
        all.iter().map(outcome).collect()
    }

    async fn save_together(&self, writes: &[&Write]) -> Vec<Result<Saved>> {
        let saved = self.transact(writes).await;
        if writes.len() == 1 || !matches!(saved, Ok(Saved::Conflict)) {
            return vec![saved; writes.len()];
        }
        let mut outcomes = Vec::new();
        for &write in writes {
            outcomes.push(self.transact(&[write]).await);
        }
        outcomes
    }

    async fn transact(&self, writes: &[&Write]) -> Result<Saved> {
        let rooms: Vec<_> = writes.iter().flat_map(|write| &write.rooms).collect();
        let standings: Vec<_> = writes.iter().flat_map(|write| &write.standings).collect();
        let games: Vec<_> = writes.iter().flat_map(|write| &write.rated_games).collect();
        let mut transaction = self.database.begin().await?;
        if rooms::upsert(&mut *transaction, &rooms).await?.len() < rooms.len()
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
