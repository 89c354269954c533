//! The results of drawing boards, kept in memory until they are saved.
//!
//! A delivery is saved with the room's next change, or by the sweep a second later. So a quick game needs no extra
//! write. If the process dies first, the board is only drawn once more.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::game::Timestamp;
use crate::room::{Delivery, Revision, RoomId};
use crate::sync::lock;

#[derive(Default)]
pub struct Deliveries(Mutex<HashMap<RoomId, (Delivery, Timestamp)>>);

impl Deliveries {
    pub fn record(&self, room: RoomId, delivery: Delivery, now: Timestamp) {
        lock(&self.0).insert(room, (delivery, now));
    }

    pub fn confirms(&self, room: RoomId, wanted: Revision) -> bool {
        matches!(self.get(room), Some(Delivery::Confirmed { revision, .. }) if revision >= wanted)
    }

    pub(super) fn get(&self, room: RoomId) -> Option<Delivery> {
        lock(&self.0).get(&room).map(|&(delivery, _)| delivery)
    }

    /// Does nothing if a newer delivery has been recorded since.
    pub(super) fn remove(&self, room: RoomId, saved: Option<Delivery>) {
        let mut deliveries = lock(&self.0);
        if deliveries.get(&room).map(|&(delivery, _)| delivery) == saved {
            deliveries.remove(&room);
        }
    }

    pub(super) fn recorded_until(&self, time: Timestamp) -> Vec<RoomId> {
        lock(&self.0).iter().filter(|(_, (_, at))| *at <= time).map(|(&room, _)| room).collect()
    }
}
