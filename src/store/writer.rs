//! Saves rooms and their results. Writes that arrive together share their statements and one commit.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::{Database, RatedGame, Result, StandingUpdate, StoreError, room_row, standings, tournaments};
use crate::room::{Room, RoomId};

const MAX_WAITING: usize = 4096;
/// Each size of batch has its own prepared statements, so a larger limit costs memory.
const MAX_BATCH: usize = 32;
/// Under load, commits are at least this far apart, so that each one holds more writes. A single write starts at once.
const COMMIT_SPACING: Duration = Duration::from_millis(10);

/// Rows that are saved together or not at all. Each has the version that it will have after the write.
#[derive(Debug, Default)]
pub struct Write {
    pub rooms: Vec<Room>,
    pub standings: Vec<StandingUpdate>,
    pub rated_games: Vec<RatedGame>,
}

impl Write {
    /// `None` if only some of its rooms are among those written.
    fn outcome(&self, written: &[RoomId]) -> Option<Saved> {
        match self.rooms.iter().filter(|room| written.contains(&room.id())).count() {
            0 => Some(Saved::Conflict),
            count => (count == self.rooms.len()).then_some(Saved::Yes),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[must_use]
pub enum Saved {
    /// On disk.
    Yes,
    /// One of the rows has changed since it was read, so nothing was written.
    Conflict,
}

struct Pending {
    write: Write,
    /// It changes one room's document and nothing else. Most moves do.
    is_document_only: bool,
    done: oneshot::Sender<(Write, Result<Saved>)>,
}

impl Pending {
    fn finish(self, saved: Result<Saved>) {
        // The caller may have stopped waiting. The write stands anyway.
        let _ = self.done.send((self.write, saved));
    }
}

pub(super) struct WriteQueue(mpsc::Sender<Pending>);

impl WriteQueue {
    /// Waits for the commit, and gives `write` back with the outcome.
    pub(super) async fn send(&self, write: Write, is_document_only: bool) -> Result<(Write, Result<Saved>)> {
        let (done, outcome) = oneshot::channel();
        self.0.send(Pending { write, is_document_only, done }).await.map_err(|_| StoreError::Stopped)?;
        outcome.await.map_err(|_| StoreError::Stopped)
    }
}

pub struct Writer {
    database: Arc<Database>,
    waiting: mpsc::Receiver<Pending>,
}

impl Writer {
    pub(super) fn new(database: Arc<Database>) -> (Self, WriteQueue) {
        let (queue, waiting) = mpsc::channel(MAX_WAITING);
        (Self { database, waiting }, WriteQueue(queue))
    }

    /// Runs until the store is dropped. It must be a separate task, because a cancelled commit may still have happened.
    pub async fn run(mut self) {
        let mut arrived = Vec::new();
        while self.waiting.recv_many(&mut arrived, MAX_BATCH).await > 0 {
            let (started, is_crowded) = (Instant::now(), arrived.len() > 1);
            let has_backlog = arrived.len() == MAX_BATCH;
            while !arrived.is_empty() {
                if let Some(error) = self.commit(take_independent(&mut arrived)).await {
                    // The waiting writes fail too. They were decided before the outage was known, so one of them could
                    // time out a player whose move has just failed.
                    let waiting = std::iter::from_fn(|| self.waiting.try_recv().ok());
                    arrived.drain(..).chain(waiting).for_each(|pending| pending.finish(Err(error.clone())));
                }
            }
            if !has_backlog && (is_crowded || self.waiting.len() > 1) {
                sleep_until(started + COMMIT_SPACING).await;
            }
        }
    }

    /// Answers every write of the batch. Returns the error if any of them failed.
    async fn commit(&self, batch: Vec<Pending>) -> Option<StoreError> {
        let outcomes: Vec<Result<Saved>> = match self.try_together(&batch).await {
            Ok(Some(outcomes)) => outcomes.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error); batch.len()],
            Ok(None) => {
                let mut outcomes = Vec::new();
                while let Some(alone) = batch.get(outcomes.len()) {
                    match self.try_together(std::slice::from_ref(alone)).await {
                        Ok(saved) => outcomes.push(Ok(saved.into_iter().flatten().next().unwrap_or(Saved::Conflict))),
                        // Each of the others would wait for its own time limit, and keep every player waiting.
                        Err(error) => outcomes.resize(batch.len(), Err(error)),
                    }
                }
                outcomes
            }
        };
        let error = outcomes.iter().find_map(|saved| saved.clone().err());
        batch.into_iter().zip(outcomes).for_each(|(pending, saved)| pending.finish(saved));
        error
    }

    /// `None` if only some rows of a write could be saved. Then the whole batch was rolled back.
    ///
    /// If none of a write's rows can be saved, the other writes still commit. That case is common under load.
    async fn try_together(&self, batch: &[Pending]) -> Result<Option<Vec<Saved>>> {
        let [documents, others]: [Vec<_>; 2] = [true, false].map(|kind| {
            batch
                .iter()
                .filter(|pending| pending.is_document_only == kind)
                .flat_map(|pending| &pending.write.rooms)
                .collect()
        });
        let outcomes = |written: &[RoomId]| batch.iter().map(|pending| pending.write.outcome(written)).collect();
        if others.is_empty() {
            // One statement needs no transaction.
            return Ok(outcomes(&room_row::update_documents(&self.database.writer, &documents).await?));
        }
        let mut transaction = self.database.begin().await?;
        let mut written = room_row::update_documents(&mut transaction, &documents).await?;
        written.extend(room_row::upsert(&mut transaction, &others).await?);
        let winners =
            || batch.iter().map(|pending| &pending.write).filter(|write| write.outcome(&written) == Some(Saved::Yes));
        let standings: Vec<_> = winners().flat_map(|write| &write.standings).collect();
        let games: Vec<_> = winners().flat_map(|write| &write.rated_games).collect();
        let outcomes: Option<Vec<Saved>> = outcomes(&written);
        if outcomes.is_none() || standings::upsert(&mut transaction, &standings).await? == Saved::Conflict {
            transaction.rollback().await?;
            return Ok(None);
        }
        standings::insert_games(&mut transaction, &games).await?;
        tournaments::wake(&mut transaction, winners().flat_map(|write| &write.rooms).collect()).await?;
        transaction.commit().await?;
        Ok(outcomes)
    }
}

/// Takes the writes that share no row with an earlier one, because one statement may change a row only once.
fn take_independent(arrived: &mut Vec<Pending>) -> Vec<Pending> {
    let (mut rooms, mut standings) = (HashSet::new(), HashSet::new());
    let is_first = |Pending { write, .. }: &mut Pending| {
        write.rooms.iter().all(|room| rooms.insert(room.id()))
            && write.standings.iter().all(|update| standings.insert((update.row.league, update.row.player)))
    };
    arrived.extract_if(.., is_first).collect()
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;

    use super::*;
    use crate::config::DatabaseUrl;
    use crate::game::{PlayerId, Timestamp};
    use crate::rating::{Entry, Ranking, Standing};
    use crate::room::{GuildId, Season, Version};
    use crate::rules::Board;
    use crate::store::{League, RoomStore, StandingStore, StoredStanding};
    use crate::testing::{FRIENDS, NO_TIMEOUT, NOW, new_game, room_with};

    /// The first versions of these rooms, and of these players' standings.
    fn write(rooms: &[u64], players: &[u64]) -> Write {
        let league = League { guild: GuildId(1), season: Season(0), board: Board::TicTac3x3 };
        let standing = |&id| StandingUpdate {
            row: StoredStanding {
                league,
                player: PlayerId(id),
                version: Version(1),
                name: String::new(),
                standing: Standing::new(NOW),
            },
            entries: vec![Entry { ranking: Ranking::Bot, merit: 1, visible_until: Timestamp::NEVER }],
        };
        Write {
            rooms: rooms.iter().map(|&id| room_with(RoomId(id), new_game(league.board, FRIENDS))).collect(),
            standings: players.iter().map(standing).collect(),
            rated_games: Vec::new(),
        }
    }

    /// A store that has room 1 and the standing of player 1.
    async fn with_first_write() -> (tempfile::TempDir, RoomStore, Arc<Database>) {
        let folder = tempfile::tempdir().unwrap();
        let url = DatabaseUrl::Sqlite(folder.path().join("inarow.db"));
        let database = Arc::new(Database::open(&url, NO_TIMEOUT).await.unwrap());
        let (store, writer) = RoomStore::new(Arc::clone(&database));
        tokio::spawn(writer.run());
        assert_eq!(store.save(write(&[1], &[1])).await.unwrap(), Saved::Yes);
        (folder, store, database)
    }

    #[tokio::test]
    async fn a_failure_after_a_conflict_fails_the_rest_of_the_batch_untried() {
        let (_folder, store, database) = with_first_write().await;
        // It lets the batch pass, and fails room 3 when that is tried alone.
        let trap = "CREATE TRIGGER trap BEFORE INSERT ON rooms
            WHEN NEW.id = 3 AND NOT EXISTS (SELECT 1 FROM rooms WHERE id = 2) BEGIN SELECT RAISE(ABORT, 'full'); END";
        sqlx::query(trap).execute(&database.writer).await.unwrap();
        let outcomes = join_all([write(&[2], &[1]), write(&[3], &[]), write(&[4], &[])].map(|it| store.save(it))).await;
        assert!(matches!(outcomes[..], [Ok(Saved::Conflict), Err(_), Err(_)]), "{outcomes:?}");
    }

    #[tokio::test]
    async fn a_conflict_undoes_its_own_write_wholly_and_no_other_in_the_batch() {
        for loser in [write(&[1], &[2]), write(&[2, 1], &[]), write(&[2], &[1])] {
            let (_folder, store, database) = with_first_write().await;
            let standings = StandingStore(database);
            let outcomes = join_all([write(&[3], &[3]), loser, write(&[4], &[])].map(|write| store.save(write))).await;
            assert_eq!(
                outcomes.into_iter().map(Result::unwrap).collect::<Vec<_>>(),
                [Saved::Yes, Saved::Conflict, Saved::Yes]
            );
            for (id, is_stored) in [(2, false), (3, true)] {
                assert_eq!(store.get(RoomId(id)).await.unwrap().is_some(), is_stored);
                assert_eq!(standings.all_of(PlayerId(id)).await.unwrap().len(), usize::from(is_stored));
            }
        }
    }
}
