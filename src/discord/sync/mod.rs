//! Makes the messages in Discord match the stored rooms. These calls do not answer an interaction.

mod boards;
mod order;
mod pings;
mod routes;

use std::sync::Arc;

pub use order::{CallOrder, Ticket};

use self::boards::Boards;
use self::pings::Pings;
use self::routes::Routes;
use super::api::{Api, ApiError};
use crate::clock::Clock;
use crate::room::{Outgoing, RoomId};
use crate::service::{Error, Services};

#[derive(Debug, thiserror::Error)]
enum SyncError {
    #[error(transparent)]
    Api(#[from] ApiError),
    #[error(transparent)]
    Service(#[from] Error),
}

pub struct MessageSync {
    order: CallOrder,
    boards: Boards,
    pings: Pings,
}

impl MessageSync {
    pub fn new(services: &Services, api: Api, order: CallOrder, clock: Clock) -> Self {
        let Services { rooms, deliveries, matchmaking, players, .. } = services;
        let routes = Routes { api, rooms: rooms.clone(), clock: clock.clone() };
        let (deliveries, matchmaking) = (deliveries.clone(), matchmaking.clone());
        Self {
            order,
            boards: Boards { routes: routes.clone(), rooms: rooms.clone(), deliveries, matchmaking, clock },
            pings: Pings { routes, rooms: rooms.clone(), players: players.clone() },
        }
    }

    /// A failed redraw is tried again by the sweep. The other calls are best effort.
    pub async fn send(self: Arc<Self>, id: RoomId, outgoing: Outgoing) {
        let outcome = match outgoing {
            Outgoing::Redraw(revision) => self.boards.redraw(self.order.board(id), revision).await,
            Outgoing::RedrawCopy(player) => {
                Box::pin(self.boards.redraw_copy(self.order.copy(id, player), player)).await
            }
            Outgoing::RetireBoard(message) => Box::pin(self.boards.retire(id, &message)).await,
            Outgoing::Ping(player, kind) => {
                self.order.board(id).wait_for_earlier().await;
                Box::pin(self.pings.send(id, player, kind)).await
            }
            Outgoing::DeletePing(message) => Box::pin(self.pings.delete(id, &message)).await,
        };
        match outcome {
            Ok(()) => {}
            Err(SyncError::Api(error)) => tracing::debug!(%error, room = id.0, "a message was not updated"),
            Err(SyncError::Service(error)) => error.log(),
        }
    }
}
