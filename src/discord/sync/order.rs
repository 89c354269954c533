//! Puts the calls for one message in order, so that an older board does not replace a newer one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;

use crate::clock::Clock;
use crate::discord::api::ApiError;
use crate::game::PlayerId;
use crate::mutex::lock;
use crate::room::{Delivery, MessageId, Revision, Room, RoomId};
use crate::service::Deliveries;

/// How long a call waits for the previous call to end. A tap must be answered soon, so it cannot wait longer.
const MAX_WAIT_FOR_CALL: Duration = Duration::from_millis(250);

/// A room's board, or one player's private copy.
type Target = (RoomId, Option<PlayerId>);

#[derive(Default)]
struct Queue {
    last_number: u64,
    /// The numbers of the tickets that exist, oldest first.
    tickets: Vec<u64>,
    in_flight: Vec<Call>,
}

struct Call {
    ticket: u64,
    revision: Revision,
    /// A call with an older revision was in flight at the same time. Discord may have applied that one last.
    may_be_replaced: bool,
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
        let revision = room.display().revision();
        let (outcome, may_be_replaced) = self.call(clock, revision, call).await;
        let now = clock.now();
        let delivery = match outcome {
            Ok(()) if !may_be_replaced => Delivery::Confirmed { message, revision, at: now },
            Err(ApiError::Later(wait)) => Delivery::Unconfirmed { retry_at: now + wait },
            _ => Delivery::Unconfirmed { retry_at: now },
        };
        deliveries.record(room.id(), delivery, now);
        outcome
    }

    /// Runs a call that shows `revision`. Also returns whether a call with an older revision may have replaced it.
    pub async fn call<T>(&self, clock: &Clock, revision: Revision, call: impl Future<Output = T>) -> (T, bool) {
        if !self.queue.borrow().in_flight.is_empty() {
            clock.timeout(MAX_WAIT_FOR_CALL, self.wait_until(|queue| queue.in_flight.is_empty())).await;
        }
        self.queue.send_modify(|Queue { in_flight, .. }| {
            let may_be_replaced = in_flight.iter().any(|other| other.revision < revision);
            for other in &mut *in_flight {
                other.may_be_replaced |= revision < other.revision;
            }
            in_flight.push(Call { ticket: self.number, revision, may_be_replaced });
        });
        let (output, mut may_be_replaced) = (call.await, false);
        self.queue.send_modify(|Queue { in_flight, .. }| {
            may_be_replaced = in_flight.iter().any(|call| call.ticket == self.number && call.may_be_replaced);
            in_flight.retain(|call| call.ticket != self.number);
        });
        (output, may_be_replaced)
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
    async fn a_call_is_in_doubt_only_if_an_older_board_was_in_flight_with_it() {
        let (order, clock) = (CallOrder::default(), Clock::system());
        let (quick, slow) = (MAX_WAIT_FOR_CALL / 2, MAX_WAIT_FOR_CALL * 2);
        for (length, revisions, in_doubt) in [
            (quick, [1, 2], [false, false]),
            (slow, [1, 2], [false, true]),
            (slow, [2, 1], [true, false]),
            (slow, [2, 2], [false, false]),
        ] {
            let (tickets, revisions) = ([order.board(ROOM), order.board(ROOM)], revisions.map(Revision));
            let first = tickets[0].call(&clock, revisions[0], sleep(length));
            let (first, second) = futures::future::join(first, tickets[1].call(&clock, revisions[1], async {})).await;
            assert_eq!([first.1, second.1], in_doubt);
        }
    }
}
