//! The only way to change a room: load it, decide, save it with a version check, and publish the events.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::limits::Limits;
use super::outbox::{Outbox, SweepSlot};
use super::ratings::Ratings;
use super::{Deliveries, Error, Outages, Request, RequestError, Result};
use crate::clock::Clock;
use crate::game::{GameEvent, PlayerId};
use crate::metrics::Metrics;
use crate::room::{Event, Events, NewRoom, Room, RoomId};
use crate::store::{RoomStore, Saved, StoreError, Write};

/// Every conflict means that another write succeeded, so this is reached only under heavy load on one room.
pub(super) const MAX_ATTEMPTS: usize = 16;

/// A room to create in the same commit as a change.
pub(super) type Next = Option<(Room, Events)>;

/// What asked for a change.
#[derive(Clone, Copy)]
enum Cause<'a> {
    Request(&'a Request),
    Sweep(&'a SweepSlot),
    /// Only the room's deliveries are to be saved.
    Delivery,
    /// The engine, a moderator, or something that Discord has reported.
    Other,
}

pub struct Rooms {
    pub(super) store: Arc<RoomStore>,
    pub(super) deliveries: Arc<Deliveries>,
    pub(super) outages: Arc<Outages>,
    pub(super) limits: Arc<Limits>,
    pub(super) ratings: Ratings,
    pub(super) outbox: Outbox,
    pub(super) metrics: Arc<Metrics>,
    pub(super) clock: Clock,
    pub(super) last_id: AtomicU64,
}

impl Rooms {
    /// Each id is greater than the one before.
    pub fn new_id(&self) -> RoomId {
        self.last_id.fetch_max(RoomId::new(self.clock.now(), rand::random()).0, Ordering::Relaxed);
        RoomId(self.last_id.fetch_add(1, Ordering::Relaxed))
    }

    pub async fn get(&self, id: RoomId) -> Result<Room> {
        Ok(self.store.get(id).await?.ok_or(RequestError::UnknownGame)?)
    }

    /// The room, if the player may see it from where they are.
    pub async fn get_for(&self, request: &Request, id: RoomId) -> Result<Room> {
        let room = self.get(id).await?;
        check_visible(&room, Some(request)).map(|()| room)
    }

    /// `requester` is `None` if no person asked for this room.
    pub async fn create(&self, id: RoomId, new: NewRoom, requester: Option<PlayerId>) -> Result<Room> {
        let ((mut room, mut events), mut write) = (Room::new(id, new), Write::default());
        self.prepare(&mut room, &mut events, requester, &mut write).await?;
        if self.store.save(write).await? == Saved::Conflict {
            return Err(Error::Internal("two rooms have the same id"));
        }
        self.publish(&room, events, None);
        Ok(room)
    }

    /// Applies a change that no person asked for. `change` runs again if another write came first.
    pub async fn update(&self, id: RoomId, change: impl Fn(&mut Room) -> Events) -> Result<Room> {
        Ok(self.update_because(Cause::Other, id, |room| Ok((change(room), None))).await?.0)
    }

    /// Every update saves the room's deliveries. This one does nothing else.
    pub(super) async fn save_deliveries(&self, id: RoomId) -> Result<()> {
        self.update_because(Cause::Delivery, id, |_| Ok((Events::new(), None))).await.map(drop)
    }

    pub(super) async fn update_in_sweep(
        &self,
        id: RoomId,
        slot: &SweepSlot,
        change: impl Fn(&mut Room) -> (Events, Next),
    ) -> Result<Room> {
        Ok(self.update_because(Cause::Sweep(slot), id, |room| Ok(change(room))).await?.0)
    }

    /// Like [`Self::update`], for something that Discord has reported. An error is only logged: the sweep or the next
    /// tap will find out the same thing again.
    pub async fn record(&self, id: RoomId, change: impl Fn(&mut Room) -> Events) {
        if let Err(error) = self.update(id, change).await {
            error.log();
        }
    }

    /// Applies a player's change. `change` runs again if another write came first.
    pub(super) async fn update_for(
        &self,
        request: &Request,
        id: RoomId,
        change: impl Fn(&mut Room) -> Result<Events>,
    ) -> Result<Room> {
        Ok(self.update_and_create(Some(request), id, |room| Ok((change(room)?, None))).await?.0)
    }

    pub(super) async fn delete(&self, id: RoomId) -> Result<()> {
        Ok(self.store.delete(id).await?)
    }

    /// Returns the changed room, and the new one if `change` asked for one.
    pub(super) async fn update_and_create(
        &self,
        request: Option<&Request>,
        id: RoomId,
        change: impl Fn(&mut Room) -> Result<(Events, Next)>,
    ) -> Result<(Room, Option<Room>)> {
        self.update_because(request.map_or(Cause::Other, Cause::Request), id, change).await
    }

    async fn update_because(
        &self,
        cause: Cause<'_>,
        id: RoomId,
        change: impl Fn(&mut Room) -> Result<(Events, Next)>,
    ) -> Result<(Room, Option<Room>)> {
        let (started_at, mut cached) = (self.clock.now(), self.store.cached(id));
        for _ in 0..MAX_ATTEMPTS {
            match self.try_update(cause, id, cached.take(), &change).await {
                Ok(Some(rooms)) => return Ok(rooms),
                Ok(None) => {}
                Err(error) => {
                    if let (Cause::Request(_), Error::Store(StoreError::Database(_))) = (cause, &error) {
                        self.outages.database_failed(started_at);
                    }
                    return Err(error);
                }
            }
        }
        Err(RequestError::Busy.into())
    }

    /// `None` means: try again with the stored room.
    async fn try_update(
        &self,
        cause: Cause<'_>,
        id: RoomId,
        cached: Option<Room>,
        change: impl Fn(&mut Room) -> Result<(Events, Next)>,
    ) -> Result<Option<(Room, Option<Room>)>> {
        let request = if let Cause::Request(request) = cause { Some(request) } else { None };
        let sweep = if let Cause::Sweep(slot) = cause { Some(slot) } else { None };
        let (is_cached, deliveries) = (cached.is_some(), self.deliveries.get(id));
        let mut room = match cached {
            Some(room) => room,
            None => self.get(id).await?,
        };
        let mut events: Events = deliveries.iter().flat_map(|&delivery| room.record_delivery(delivery)).collect();
        // Time that is given back redraws the board. During a long outage, each redraw would then cause the next.
        if !matches!(cause, Cause::Delivery) {
            events.extend(self.outages.give_back(&mut room, request.is_some()).await?);
        }
        let (more_events, mut next) = match check_visible(&room, request).and_then(|()| change(&mut room)) {
            Ok(changed) if !(events.is_empty() && changed.0.is_empty()) => changed,
            // Only a write is checked against the database. Any other outcome must not rely on the cache.
            _ if is_cached => return Ok(None),
            unchanged => return unchanged.map(|_| Some((room, None))),
        };
        events.extend(more_events);
        if let Some((request, click)) = request.and_then(|request| Some((request, request.click?))) {
            let is_on_board = next.is_none() && request.is_on_board_of(&room);
            events
                .extend(room.tapped_by(request.player, is_on_board.then(|| request.message_ref(Some(click.message)))));
        }

        let (requester, mut write) = (request.map(|request| request.player), Write::default());
        self.prepare(&mut room, &mut events, requester, &mut write).await?;
        if let Some((room, events)) = &mut next {
            self.prepare(room, events, requester, &mut write).await?;
        }
        if self.store.save(write).await? == Saved::Conflict {
            return Ok(None);
        }
        self.outages.game_saved();
        self.deliveries.remove(id, &deliveries);
        self.publish(&room, events, sweep);
        let next = next.map(|(room, events)| {
            self.publish(&room, events, sweep);
            room
        });
        Ok(Some((room, next)))
    }

    /// Adds the room to `write`, with everything that must be saved in the same commit.
    pub(super) async fn prepare(
        &self,
        room: &mut Room,
        events: &mut Events,
        requester: Option<PlayerId>,
        write: &mut Write,
    ) -> Result<()> {
        let now = self.clock.now();
        if events.contains(&Event::GameStarted) {
            self.limits.admit(room, requester).await?;
        }
        if events.contains(&Event::GameStarted) || events.contains(&Event::ChallengePosted) {
            self.ratings.decide_status(room, now).await?;
        }
        if events.iter().any(Event::ends_game) {
            if let Some(fixture) = room.fixture() {
                room.end_fixture(fixture, events);
            } else if let Some(player) = room.left_early()
                && !self.limits.has_free_exit(player, now).await?
            {
                room.count_exit_as_loss(events);
            }
            self.ratings.game_ended(room, now, write).await?;
        }
        room.commit(events, now);
        write.rooms.push(room.clone());
        Ok(())
    }

    pub(super) fn publish(&self, room: &Room, events: Events, sweep: Option<&SweepSlot>) {
        for event in events {
            match event {
                Event::Send(outgoing) => self.outbox.send(room.id(), outgoing, sweep),
                Event::Bookkeeping => {}
                Event::Game(GameEvent::Moved) => {
                    self.metrics.moved();
                    tracing::debug!(room = room.id().0, "{}", event.description());
                }
                event => {
                    tracing::info!(room = room.id().0, board = room.terms().board.size(), "{}", event.description());
                }
            }
        }
    }
}

fn check_visible(room: &Room, request: Option<&Request>) -> Result<()> {
    let is_visible = request.is_none_or(|request| room.is_visible_to(request.player, request.location));
    if is_visible { Ok(()) } else { Err(RequestError::UnknownGame.into()) }
}
