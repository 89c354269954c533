//! The one path by which a room is written: load, decide, save with a version check, announce.

use super::{App, Error, Request, RequestError, Result};
use crate::room::{Room, RoomId};
use crate::store::{Saved, StoreError, Write};

/// Each conflict means that another write got through, so only a storm on one row uses these up.
const ATTEMPTS: usize = 16;

impl App {
    /// Applies `decide` to the stored room, and again to a fresh copy if another write came first.
    pub(super) async fn change(
        &self,
        id: RoomId,
        request: Option<&Request>,
        decide: impl Fn(&mut Room) -> Result<()>,
    ) -> Result<Room> {
        let (room, _) = self.change_with_sequel(id, request, |room| decide(room).map(|()| None)).await?;
        Ok(room)
    }

    /// Like [`Self::change`], where `decide` may also give a new room to create in the same commit.
    pub(super) async fn change_with_sequel(
        &self,
        id: RoomId,
        request: Option<&Request>,
        decide: impl Fn(&mut Room) -> Result<Option<Room>>,
    ) -> Result<(Room, Option<Room>)> {
        let begun = self.clock.now();
        let outcome = self.change_until_saved(id, request, decide).await;
        if let (Err(Error::Store(StoreError::Database(_))), Some(_)) = (&outcome, request) {
            self.uptime.store_failed(begun);
        }
        outcome
    }

    async fn change_until_saved(
        &self,
        id: RoomId,
        request: Option<&Request>,
        decide: impl Fn(&mut Room) -> Result<Option<Room>>,
    ) -> Result<(Room, Option<Room>)> {
        let mut remembered = self.store.recent_room(id);
        for _ in 0..ATTEMPTS {
            let is_fresh = remembered.is_none();
            let before = match remembered.take() {
                Some(room) => room,
                None => self.stored_room(id).await?,
            };
            let mut after = before.clone();
            self.give_back_lost_time(&mut after, request).await?;
            let decision = check_visible(&before, request).and_then(|()| decide(&mut after));
            let mut sequel = match decision {
                Ok(sequel) if after != before => sequel,
                // Only a write is checked against the database, so nothing else may rest on memory.
                _ if !is_fresh => continue,
                unchanged => return unchanged.map(|_| (before, None)),
            };
            if let Some(request) = request.filter(|request| sequel.is_none() && request.is_on_board_of(&before)) {
                after.adopt(request.post(request.click.map(|click| click.message)), self.clock.now());
            }
            let mut write = Write::default();
            self.complete(Some(&before), &mut after, request, &mut write).await?;
            if let Some(sequel) = &mut sequel {
                self.complete(None, sequel, request, &mut write).await?;
            }
            if self.store.save(write).await? == Saved::Yes {
                self.uptime.store_works();
                self.announce(Some(&before), &after);
                if let Some(sequel) = &sequel {
                    self.announce(None, sequel);
                }
                return Ok((after, sequel));
            }
        }
        Err(RequestError::Busy.into())
    }

    pub(super) async fn create(&self, mut room: Room, request: &Request) -> Result<Room> {
        let mut write = Write::default();
        self.complete(None, &mut room, Some(request), &mut write).await?;
        match self.store.save(write).await? {
            Saved::Yes => self.announce(None, &room),
            Saved::Conflict => return Err(Error::Internal("two matches have one id")),
        }
        Ok(room)
    }

    pub async fn stored_room(&self, id: RoomId) -> Result<Room> {
        self.store.room(id).await?.ok_or(Error::Request(RequestError::UnknownGame))
    }

    /// The room as it stands, if the visitor may see it.
    pub async fn look(&self, request: &Request, id: RoomId) -> Result<Room> {
        let room = self.stored_room(id).await?;
        check_visible(&room, Some(request)).map(|()| room)
    }

    /// Adds what follows from a change whoever made it, and puts the result in `write`.
    async fn complete(
        &self,
        before: Option<&Room>,
        room: &mut Room,
        request: Option<&Request>,
        write: &mut Write,
    ) -> Result<()> {
        let now = self.clock.now();
        room.version = room.version.next();
        if let (None, Some(request)) = (before, request) {
            room.adopt(request.post(None), now);
        }
        // The answer to a tap replaces the player's copy, and an edit to the old one could cross it.
        if let Some(person) =
            request.filter(|request| request.click.is_some()).and_then(|request| room.person_mut(request.player))
        {
            person.copy = None;
        }
        if before.is_some_and(|before| before.stage != room.stage) {
            room.touch(now);
        }
        if room.has_new_turn(before) {
            room.turn_began_at = now;
        }
        if let (Some(_), None, Some(request)) = (room.game(), room.stakes, request) {
            self.admit(room, request).await?;
            self.set_stakes(room, now).await?;
        }
        if before.is_some_and(Room::is_open) && !room.is_open() {
            room.ended_at = Some(now);
            room.ping = None;
            room.remark = None;
            self.settle_stakes(room, now, write).await?;
        }
        write.rooms.push(room.clone());
        Ok(())
    }
}

fn check_visible(room: &Room, request: Option<&Request>) -> Result<()> {
    let visible = request.is_none_or(|request| room.is_visible_to(request.player, request.place));
    if visible { Ok(()) } else { Err(RequestError::UnknownGame.into()) }
}
