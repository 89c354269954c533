//! Deletes everything about a user or a server.

use std::sync::Arc;

use futures::{StreamExt, TryStreamExt, stream};

use super::limits::Limits;
use super::{Result, Rooms, Tournaments};
use crate::game::{Action, Actor, PlayerId, Timestamp};
use crate::room::{Account, Events, Room, RoomId};
use crate::store::{Deletion, DeletionFile, DeletionStore, PlayerStore, RoomStore, ServerStore};

const CONCURRENT_UPDATES: usize = 64;

/// What becomes of a deleted player's live games.
#[derive(Clone, Copy)]
enum Exit {
    /// They asked for it. Otherwise a deletion would be a way out of a lost game.
    Forfeit,
    Abort,
}

impl Exit {
    fn apply(self, room: &mut Room, player: PlayerId, now: Timestamp) -> Events {
        match self {
            Self::Forfeit => {
                room.apply(Actor::Person(player), Action::Forfeit, now).unwrap_or_else(|_| room.abort(now))
            }
            Self::Abort => room.abort(now),
        }
    }
}

pub struct Deletions {
    pub(super) store: DeletionStore,
    pub(super) rooms: Arc<Rooms>,
    pub(super) room_store: Arc<RoomStore>,
    pub(super) limits: Arc<Limits>,
    pub(super) players: PlayerStore,
    pub(super) servers: ServerStore,
    pub(super) tournaments: Arc<Tournaments>,
}

impl Deletions {
    /// At the player's own request.
    pub async fn erase(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        self.delete(Account::User(player), Exit::Forfeit, now).await.map(drop)
    }

    /// At the host's request, or when a server's time is up. Returns whether anything was stored.
    pub async fn purge(&self, account: Account, now: Timestamp) -> Result<bool> {
        self.delete(account, Exit::Abort, now).await
    }

    /// For a restored backup: repeats those of `deletions` that it has not had. Returns how many had data in it.
    pub async fn repeat(&self, deletions: Vec<Deletion>, now: Timestamp) -> Result<usize> {
        self.store.add_missing(deletions).await?;
        self.finish_all(Timestamp::NEVER, now).await
    }

    /// For the start: finishes what a crash has interrupted, and what a backup that was copied into place has undone.
    pub async fn recover(&self, with_backups: Option<DeletionFile>, now: Timestamp) -> Result<()> {
        for file in with_backups.into_iter().chain(self.store.own_file()) {
            self.store.add_missing(self.store.copy_to(&file).await?).await?;
        }
        self.finish_all(Timestamp::NEVER, now).await.map(drop)
    }

    /// Brings a copy of the record of deletions up to date.
    pub async fn copy_record(&self, file: &DeletionFile) -> Result<()> {
        Ok(self.store.copy_to(file).await.map(drop)?)
    }

    /// Finishes the deletions that were asked for until that time and have failed. Returns their number.
    pub async fn finish_all(&self, asked_until: Timestamp, now: Timestamp) -> Result<usize> {
        let unfinished = self.store.unfinished(asked_until).await?;
        for &(deletion, account) in &unfinished {
            self.finish(deletion, account, Exit::Abort, now).await?;
        }
        Ok(unfinished.len())
    }

    async fn delete(&self, account: Account, exit: Exit, now: Timestamp) -> Result<bool> {
        let Some(deletion) = self.store.begin(account, now).await? else { return Ok(false) };
        self.finish(deletion, account, exit, now).await.map(|()| true)
    }

    async fn finish(&self, deletion: Deletion, account: Account, exit: Exit, now: Timestamp) -> Result<()> {
        match account {
            Account::User(player) => self.erase_player(player, exit, now).await?,
            Account::Server(guild) => self.servers.erase(guild).await?,
        }
        self.store.finish(deletion).await?;
        tracing::info!("{} erased", if let Account::User(_) = account { "player" } else { "server" });
        Ok(())
    }

    /// Ends the player's live games, then removes their id and name from everything.
    async fn erase_player(&self, player: PlayerId, exit: Exit, now: Timestamp) -> Result<()> {
        let forget = |id| async move { self.rooms.update(id, |room| room.forget(player, now)).await.map(drop) };
        // Tournaments come first, so that they start no more games for this player.
        for tournament in self.tournaments.all_of(player).await? {
            self.tournaments.record(tournament.id(), |tournament, now| tournament.forget(player, now)).await?;
        }
        // The rooms are first closed, and then forgotten. A game that starts in the meantime is found in the next round.
        loop {
            let rooms = self.room_store.all_of(player).await?;
            if rooms.is_empty() {
                return Ok(self.players.erase(player).await?);
            }
            let (open, closed): (Vec<Room>, _) = rooms.into_iter().partition(Room::is_open);
            // One at a time, because each forfeit changes the same standing.
            for room in &open {
                self.rooms.update(room.id(), |room| exit.apply(room, player, now)).await?;
            }
            if open.is_empty() {
                self.limits.carry_over(player, now).await?;
                let ids: Vec<RoomId> = closed.iter().map(Room::id).collect();
                stream::iter(ids).map(Ok).try_for_each_concurrent(CONCURRENT_UPDATES, forget).await?;
            }
        }
    }
}
