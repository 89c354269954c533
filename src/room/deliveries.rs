//! The changes that follow when Discord reports on a message. `display.rs` has the rule.

use std::cmp::Ordering;

use super::{DeadRoute, Delivery, Event, Events, MessageRef, Outgoing, PrivateCopy, Revision, Room};
use crate::game::{PlayerId, Timestamp};

impl Room {
    pub fn record_delivery(&mut self, delivery: Delivery) -> Events {
        let turn_began_at = self.display.record(delivery);
        let mut events = match delivery {
            Delivery::Confirmed { at, .. } => self.give_back_delay(turn_began_at, at),
            Delivery::Unconfirmed { .. } => Events::new(),
        };
        events.push(Event::Bookkeeping);
        events
    }

    /// `board` is the tapped message, if it is the room's board or will now become it.
    pub fn tapped_by(&mut self, player: PlayerId, board: Option<MessageRef>) -> Option<Event> {
        // The answer gives the player a new copy, and an edit of the old one could arrive after it.
        self.display.remove_copy(player);
        board.map(|board| self.display.set_board(board))
    }

    pub fn remove_route(&mut self, dead: &DeadRoute) -> Events {
        self.display.remove_route(dead);
        vec![Event::Bookkeeping]
    }

    /// Stops the redraws because no call can show `revision`. A later revision is tried anew.
    pub fn give_up_redraw(&mut self, revision: Revision) -> Events {
        self.display.give_up(revision).into_iter().collect()
    }

    /// An edit of a player's private copy has failed, and may work at `retry_at`.
    pub fn retry_copy(&mut self, player: PlayerId, retry_at: Timestamp) -> Events {
        self.display.retry_copy(player, retry_at).into_iter().collect()
    }

    /// A new public message was posted. It becomes the board, unless a newer message already is.
    ///
    /// `shown` is the room as it was drawn, if that is known.
    pub fn board_posted(&mut self, message: MessageRef, shown: Option<&Self>, now: Timestamp) -> Events {
        match message.id.cmp(&self.display.board().id) {
            Ordering::Less => return vec![Event::Send(Outgoing::RetireBoard(message))],
            // A tap on it was saved first.
            Ordering::Equal => return Events::new(),
            Ordering::Greater => {}
        }
        let revision = shown.map(|shown| shown.display.revision());
        let delivery = revision.map_or(Delivery::Unconfirmed { retry_at: now }, |revision| Delivery::Confirmed {
            message: message.id,
            revision,
            at: now,
        });
        let mut events = vec![self.display.set_board(message)];
        events.extend(self.record_delivery(delivery));
        if revision != Some(self.display.revision()) {
            events.push(Event::Send(Outgoing::Redraw(self.display.revision())));
        }
        events
    }

    /// The first message of this room never appeared. Aborting it keeps anyone from waiting in it.
    pub fn board_never_posted(&mut self, now: Timestamp) -> Events {
        if self.display.board().id.is_some() {
            return Events::new();
        }
        self.display.clear_channel();
        let mut events = self.abort(now);
        events.retain(|event| !matches!(event, Event::Send(Outgoing::Ping(..))));
        events
    }

    /// A player got a private copy of `shown`. It will follow the game.
    pub fn copy_posted(&mut self, copy: PrivateCopy, shown: &Self) -> Events {
        let is_outdated = shown.display.revision() != self.display.revision();
        let event = if is_outdated { Event::Send(Outgoing::RedrawCopy(copy.player)) } else { Event::Bookkeeping };
        // The player may have deleted their data in the meantime.
        if self.person(copy.player).is_none() {
            return Events::new();
        }
        self.display.add_copy(copy);
        vec![event]
    }

    /// `player` asked for the board and got `shown`. This counts only if it showed their current turn.
    pub fn shown_to(&mut self, player: PlayerId, shown: &Self, now: Timestamp) -> Events {
        let turn = |room: &Self| room.game().map(|game| game.turn);
        if self.player_to_move() == Some(player) && turn(self) == turn(shown) {
            self.seen_by(player, now)
        } else {
            Events::new()
        }
    }

    /// A ping about `shown` was posted. It is deleted at once if the player has moved in the meantime.
    pub fn ping_posted(&mut self, player: PlayerId, message: MessageRef, shown: &Self) -> Events {
        let has_moved = shown.player_to_move() == Some(player) && self.player_to_move() != Some(player);
        if self.is_open() && !has_moved {
            self.display.set_ping(player, message)
        } else {
            vec![Event::Send(Outgoing::DeletePing(message))]
        }
    }

    pub(super) fn seen_by(&mut self, player: PlayerId, at: Timestamp) -> Events {
        let turn_began_at = self.display.seen_by(player, self.player_to_move() == Some(player));
        let mut events = self.give_back_delay(turn_began_at, at);
        events.push(Event::Bookkeeping);
        events
    }
}
