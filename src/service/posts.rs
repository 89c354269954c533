//! Keeping track of the messages that show a game, as Discord makes and loses them.

use super::{App, Hold, Notice, Request, Result};
use crate::game::{Game, PlayerId, Rematch, Seat};
use crate::room::{Access, MessageId, MessageRef, Ping, PrivateCopy, Remark, Room, RoomId, Stage, Token, Version};
use crate::rules::BySide;

/// A way to a message that Discord has said is closed.
#[derive(Debug, Clone)]
pub enum Loss {
    Token(Token),
    Message(MessageId),
    Channel(Access),
}

impl App {
    /// Makes `post`, which shows `shown`, the game's message unless a newer one has got there first.
    pub async fn posted(&self, shown: &Room, asker: Option<PlayerId>, post: MessageRef) -> Result<()> {
        let adopt = |room: &mut Room| {
            if let Some(player) = asker {
                room.note_seen(shown, player);
            }
            if room.post.message < post.message {
                room.adopt(post.clone(), self.clock.now());
            }
            Ok(())
        };
        let room = self.change(shown.id, None, adopt).await?;
        if room.post.message != post.message {
            self.notices.send(Notice::Retire(Box::new(room), post));
        } else if room.stage != shown.stage {
            self.screens.changed(room.id, room.version);
        }
        Ok(())
    }

    /// Keeps a player's private view of `shown` up to date from here on.
    pub async fn copied(&self, shown: &Room, player: PlayerId, copy: PrivateCopy) -> Result<()> {
        let keep = |room: &mut Room| {
            if let Some(person) = room.person_mut(player).filter(|_| shown.is_open()) {
                // Discord may confirm two copies in either order.
                if person.copy.as_ref().is_none_or(|kept| !kept.post.outlasts(&copy.post)) {
                    person.copy = Some(copy.clone());
                }
                room.note_seen(shown, player);
                // A game's ending must stay its last change until the result is on a board.
                if room.is_open() {
                    room.touch(self.clock.now());
                }
            }
            Ok(())
        };
        if self.change(shown.id, None, keep).await?.stage != shown.stage {
            self.notices.send(Notice::RedrawCopy(shown.id, player));
        }
        Ok(())
    }

    /// Calls off a game whose first message never appeared, so that nobody is left waiting in it.
    ///
    /// If it is a rematch, the game `before` offers that again.
    pub async fn never_posted(&self, id: RoomId, before: Option<RoomId>) -> Result<()> {
        let call_off = |room: &mut Room| {
            if room.post.message.is_none() {
                room.post = MessageRef::default();
                room.call_off(self.clock.now());
            }
            Ok(())
        };
        let room = self.change(id, None, call_off).await?;
        let reopen = |room: &mut Room| {
            room.game_mut().into_iter().for_each(|game| game.reopen_rematch(Rematch::Unasked));
            Ok(())
        };
        match before {
            _ if room.post.message.is_some() => Ok(()),
            Some(before) => self.change(before, None, reopen).await.map(drop),
            // It pinged nobody, so it must not silence its repeat.
            None if room.is_spent() => Ok(self.store.delete_room(id).await?),
            None => Ok(()),
        }
    }

    /// The room as a board should show it now, with the time that it is owed.
    pub async fn room_to_draw(&self, id: RoomId) -> Result<Room> {
        self.change(id, None, |_| Ok(())).await
    }

    /// Gives up on drawing `version`, or with `None` anything so far. Nobody loses on time for a turn they never saw.
    pub async fn never_drawn(&self, hold: &Hold, version: Option<Version>) -> Result<()> {
        let excuse = |room: &mut Room| {
            if let Some(side) = room.game().and_then(Game::to_move) {
                room.unseen[side] = true;
            }
            Ok(())
        };
        if hold.give_up(version) { self.change(hold.id, None, excuse).await.map(drop) } else { Ok(()) }
    }

    /// Notes a loss, so that the call which met it is never made again.
    pub async fn lost(&self, id: RoomId, loss: Loss) -> Result<()> {
        let note = |room: &mut Room| {
            match &loss {
                Loss::Token(token) => room.drop_token(token),
                Loss::Message(message) if room.post.message == Some(*message) => room.post = MessageRef::default(),
                Loss::Message(_) => {}
                Loss::Channel(access) => room.access = *access,
            }
            Ok(())
        };
        self.change(id, None, note).await.map(drop)
    }

    /// Keeps a ping about `told` for deletion, or deletes it at once if the player has moved while it was sent.
    pub async fn pinged(&self, told: &Room, player: PlayerId, post: MessageRef) -> Result<()> {
        let awaits_player = |room: &Room| room.person_to_move().is_some_and(|person| person.id == player);
        let keep = |room: &mut Room| {
            let has_moved = awaits_player(told) && !awaits_player(room);
            room.ping = (room.is_open() && !has_moved).then(|| Ping { player, post: post.clone() });
            Ok(())
        };
        let room = self.change(told.id, None, keep).await?;
        if room.ping.is_none() {
            self.notices.send(Notice::DeletePing(Box::new(room), post));
        }
        Ok(())
    }

    /// Moves a game whose channel is gone to the visitor's, with a fresh clock.
    pub async fn relocate(&self, request: &Request, id: RoomId) -> Result<Room> {
        let relocate = |room: &mut Room| {
            if room.access == Access::Gone && room.place.guild == request.place.guild {
                (room.place, room.access, room.post, room.ping) =
                    (request.place, Access::Open, MessageRef::default(), None);
                room.remark = Some(Remark::Relocated);
                if let Stage::Game(game) = &mut room.stage {
                    game.restart_clock(self.clock.now());
                    // Discord does not say whether the opponent can see this channel.
                    room.unseen = BySide(game.seats.0.map(|seat| seat != Seat::Person(request.player)));
                }
            }
            Ok(())
        };
        self.change(id, Some(request), relocate).await
    }
}
