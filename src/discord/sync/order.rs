//! Puts the calls for one message in order, so that an older board does not replace a newer one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;

use crate::clock::Clock;
use crate::discord::api::ApiError;
use crate::game::PlayerId;
use crate::room::{Delivery, MessageId, Room, RoomId};
use crate::service::Deliveries;
use crate::sync::lock;

/// How long a call waits for the previous call to end. A tap must be answered soon, so it cannot wait longer.
const MAX_WAIT_FOR_CALL: Duration = Duration::from_millis(250);

/// A room's board, or one player's private copy.
type Target = (RoomId, Option<PlayerId>);

#[derive(Default)]
struct Queue {
    last_number: u64,
    /// The numbers of the tickets that exist, oldest first.
    tickets: Vec<u64>,
    calls_in_flight: u32,
    calls_started: u64,
}

#[derive(Clone, Default)]
pub struct CallOrder(Arc<Mutex<HashMap<Target, watch::Sender<Queue>>>>);

/// A place in the queue for one message. Dropping it lets later tickets go on.
pub struct Ticket {
    order: CallOrder,
    target: Target,
    queue: watch::Sender<Queue>,
    number: u64,
}

impl CallOrder {
    pub fn board(&self, room: RoomId) -> Ticket {
        self.ticket((room, None))
    }

    pub(super) fn copy(&self, room: RoomId, player: PlayerId) -> Ticket {
        self.ticket((room, Some(player)))
    }

    fn ticket(&self, target: Target) -> Ticket {
        let mut queues = lock(&self.0);
        let queue = queues.entry(target).or_default().clone();
        queue.send_modify(|queue| {
            queue.last_number += 1;
            queue.tickets.push(queue.last_number);
        });
        let number = queue.borrow().last_number;
        Ticket { order: self.clone(), target, queue, number }
    }
}

impl Ticket {
    pub const fn room(&self) -> RoomId {
        self.target.0
    }

    /// Background calls wait here. An earlier answer may make them unnecessary, and its token works only after it is sent.
    pub(super) async fn wait_for_earlier(&self) {
        self.wait_until(|queue| queue.tickets.first() == Some(&self.number)).await;
    }

    /// Runs a call that puts `room` on the board with the id `message`, and records whether Discord confirmed it.
    pub async fn draw(
        &self,
        room: &Room,
        message: Option<MessageId>,
        deliveries: &Deliveries,
        clock: &Clock,
        call: impl Future<Output = Result<(), ApiError>>,
    ) -> Result<(), ApiError> {
        let (outcome, overlapped) = self.call(clock, call).await;
        let now = clock.now();
        let delivery = match outcome {
            Ok(()) if !overlapped => Delivery::Confirmed { message, revision: room.display().revision(), at: now },
            Err(ApiError::Later(wait)) => Delivery::Unconfirmed { retry_at: now + wait },
            _ => Delivery::Unconfirmed { retry_at: now },
        };
        deliveries.record(room.id(), delivery, now);
        outcome
    }

    /// Also returns whether another call was in flight at the same time. Discord may have applied them in either order.
    pub async fn call<T>(&self, clock: &Clock, call: impl Future<Output = T>) -> (T, bool) {
        if self.queue.borrow().calls_in_flight > 0 {
            clock.timeout(MAX_WAIT_FOR_CALL, self.wait_until(|queue| queue.calls_in_flight == 0)).await;
        }
        let (mut overlapped, mut started) = (false, 0);
        self.queue.send_modify(|queue| {
            (overlapped, started) = (queue.calls_in_flight > 0, queue.calls_started + 1);
            (queue.calls_in_flight, queue.calls_started) = (queue.calls_in_flight + 1, started);
        });
        let output = call.await;
        self.queue.send_modify(|queue| {
            queue.calls_in_flight -= 1;
            overlapped |= queue.calls_started != started;
        });
        (output, overlapped)
    }

    async fn wait_until(&self, condition: impl FnMut(&Queue) -> bool) {
        // This cannot fail, because `self` holds the sender.
        let _ = self.queue.subscribe().wait_for(condition).await;
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut queues = lock(&self.order.0);
        self.queue.send_modify(|queue| queue.tickets.retain(|&number| number != self.number));
        if self.queue.borrow().tickets.is_empty() {
            queues.remove(&self.target);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;
    use tokio::time::sleep;

    use super::*;

    const ROOM: RoomId = RoomId(1);

    #[test]
    fn a_ticket_waits_only_for_earlier_tickets_of_the_same_message() {
        let order = CallOrder::default();
        let [first, second, _later] = [(); 3].map(|()| order.board(ROOM));
        let may_go = |ticket: &Ticket| ticket.wait_for_earlier().now_or_never().is_some();
        assert!(!may_go(&second) && may_go(&order.copy(ROOM, PlayerId(1))) && may_go(&order.board(RoomId(2))));
        drop(first);
        assert!(may_go(&second));
        assert_eq!(lock(&order.0).len(), 1);
    }

    #[tokio::test(start_paused = true)]
    async fn a_call_waits_for_a_quick_one_and_overlaps_with_a_slow_one() {
        let (order, clock) = (CallOrder::default(), Clock::system());
        for (length, overlaps) in [(MAX_WAIT_FOR_CALL / 2, false), (MAX_WAIT_FOR_CALL * 2, true)] {
            let (first, second) = (order.board(ROOM), order.board(ROOM));
            let outcomes =
                futures::future::join(first.call(&clock, sleep(length)), second.call(&clock, async {})).await;
            assert_eq!(outcomes, (((), overlaps), ((), overlaps)));
        }
    }
}
