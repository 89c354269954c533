//! Saves rooms and their results. Writes that arrive together share their statements and one commit.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::rooms::Keys;
use super::standings::{self, RatedGame};
use super::{Database, Result, Store, StoreError, rooms};
use crate::room::{Room, RoomId};

/// Rows that are saved together or not at all. Each carries the version that it is to have.
#[derive(Debug, Default)]
pub struct Write {
    pub rooms: Vec<Room>,
    pub standings: Vec<standings::Row>,
    pub rated_games: Vec<RatedGame>,
}

impl Write {
    /// `None` if only some of its rooms are among those written.
    fn outcome(&self, written: &[RoomId]) -> Option<Saved> {
        match self.rooms.iter().filter(|room| written.contains(&room.id)).count() {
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
            if !has_backlog && (is_crowded || self.waiting.len() > 1) {
                sleep_until(started + Self::COMMIT_SPACING).await;
            }
        }
    }

    async fn commit(&self, batch: Vec<Pending>) {
        let outcomes = match self.try_together(&batch).await {
            Ok(Some(outcomes)) => outcomes.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error); batch.len()],
            Ok(None) => {
                let mut outcomes = Vec::new();
                for alone in batch.chunks(1) {
                    let saved = self.try_together(alone).await;
                    outcomes.push(saved.map(|saved| saved.into_iter().flatten().next().unwrap_or(Saved::Conflict)));
                }
                outcomes
            }
        };
        for (pending, saved) in batch.into_iter().zip(outcomes) {
            // A caller that has stopped waiting changes nothing about what is on disk.
            let _ = pending.done.send((pending.write, saved));
        }
    }

    /// `None` if a write got only some of its rows, so that everything was rolled back.
    ///
    /// A write that gets none costs the others nothing. Conflicts grow with load, so that must stay cheap.
    async fn try_together(&self, batch: &[Pending]) -> Result<Option<Vec<Saved>>> {
        let [advanced, others]: [Vec<_>; 2] = [true, false].map(|kind| {
            batch.iter().filter(|pending| pending.is_advance == kind).flat_map(|pending| &pending.write.rooms).collect()
        });
        let outcomes = |written: &[RoomId]| batch.iter().map(|pending| pending.write.outcome(written)).collect();
        if others.is_empty() {
            // Moves alone are one statement, which needs no transaction round it.
            return Ok(outcomes(&rooms::advance(&self.database.writer, &advanced).await?));
        }
        let mut transaction = self.database.begin().await?;
        let mut written = rooms::advance(&mut *transaction, &advanced).await?;
        written.extend(rooms::upsert(&mut *transaction, &others).await?);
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
        transaction.commit().await?;
        Ok(outcomes)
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

#[cfg(test)]
mod tests {
    use futures::future::join_all;

    use super::*;
    use crate::config::DatabaseUrl;
    use crate::game::{Challenge, Piece, PlayerId, Terms, Timestamp};
    use crate::rating::{Entry, Ranking, Standing};
    use crate::room::{ChannelId, GuildId, Location, RequestedOptions, Season, Settings, Stage, Version};
    use crate::rules::{Board, Side};
    use crate::store::League;
    use crate::text::Language;

    const NOW: Timestamp = Timestamp(0);
    const LEAGUE: League = League { guild: GuildId(1), season: Season(0), board: Board::TicTac3x3 };

    /// The first versions of these rooms, and of these players' standings.
    fn write(rooms: &[u64], players: &[u64]) -> Write {
        let terms = Terms { board: LEAGUE.board, timer: None, first_piece: Piece::default() };
        let stage = Stage::Challenge(Challenge::new(terms, PlayerId(1), Side::First, None, NOW));
        let place = Location { guild: None, channel: ChannelId(1), has_bot: true };
        let (wishes, look) =
            (RequestedOptions { rated: true, timer: None }, Settings::default().look(Language::ENGLISH));
        let room =
            |&id| Room { version: Version(1), ..Room::new(RoomId(id), stage.clone(), Vec::new(), wishes, look, place) };
        let standing = |&id| standings::Row {
            league: LEAGUE,
            player: PlayerId(id),
            version: Version(1),
            name: String::new(),
            standing: Standing::new(NOW),
            entries: vec![Entry { ranking: Ranking::Bot, merit: 1, visible_until: Timestamp::NEVER }],
        };
        Write {
            rooms: rooms.iter().map(room).collect(),
            standings: players.iter().map(standing).collect(),
            rated_games: Vec::new(),
        }
    }

    #[tokio::test]
    async fn a_conflict_undoes_its_own_write_wholly_and_no_other_in_the_batch() {
        for loser in [write(&[1], &[2]), write(&[2, 1], &[]), write(&[2], &[1])] {
            let folder = tempfile::tempdir().unwrap();
            let database = Database::open(&DatabaseUrl::Sqlite(folder.path().join("inarow.db"))).await.unwrap();
            let (store, writer) = Store::new(Arc::new(database));
            tokio::spawn(writer.run());
            assert_eq!(store.save(write(&[1], &[1])).await.unwrap(), Saved::Yes);

            let outcomes = join_all([write(&[3], &[3]), loser, write(&[4], &[])].map(|write| store.save(write))).await;
            assert_eq!(
                outcomes.into_iter().map(Result::unwrap).collect::<Vec<_>>(),
                [Saved::Yes, Saved::Conflict, Saved::Yes]
            );
            for (id, is_stored) in [(2, false), (3, true)] {
                assert_eq!(store.room(RoomId(id)).await.unwrap().is_some(), is_stored);
                assert_eq!(store.all_standings(PlayerId(id)).await.unwrap().len(), usize::from(is_stored));
            }
        }
    }
}
