//! The results of drawing boards, kept in memory until they are saved.
//!
//! A delivery is saved with the room's next change, or by the sweep a second later. So a quick game needs no extra
//! write. If the process dies first, the board is only drawn once more.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::game::Timestamp;
use crate::mutex::lock;
use crate::room::{Delivery, Revision, RoomId};

#[derive(Default)]
pub struct Deliveries(Mutex<HashMap<RoomId, Unsaved>>);

struct Unsaved {
    /// Oldest first. All are kept, because the first confirmation starts the player's clock.
    deliveries: Vec<Delivery>,
    since: Timestamp,
}

impl Deliveries {
    pub fn record(&self, room: RoomId, delivery: Delivery, now: Timestamp) {
        lock(&self.0).entry(room).or_insert(Unsaved { deliveries: Vec::new(), since: now }).deliveries.push(delivery);
    }

    pub fn confirms(&self, room: RoomId, wanted: Revision) -> bool {
        matches!(self.get(room).last(), Some(&Delivery::Confirmed { revision, .. }) if revision >= wanted)
    }

    pub(super) fn get(&self, room: RoomId) -> Vec<Delivery> {
        lock(&self.0).get(&room).map_or_default(|unsaved| unsaved.deliveries.clone())
    }

    /// Deliveries that were recorded after `saved` stay.
    pub(super) fn remove(&self, room: RoomId, saved: &[Delivery]) {
        let mut rooms = lock(&self.0);
        let Some(Unsaved { deliveries, .. }) = rooms.get_mut(&room) else { return };
        if deliveries.starts_with(saved) {
            deliveries.drain(..saved.len());
        }
        if deliveries.is_empty() {
            rooms.remove(&room);
        }
    }

    pub(super) fn recorded_until(&self, time: Timestamp) -> Vec<RoomId> {
        lock(&self.0).iter().filter(|(_, unsaved)| unsaved.since <= time).map(|(&room, _)| room).collect()
    }
}
