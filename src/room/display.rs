//! A room's messages in Discord, and what the players are known to have seen.
//!
//! The rule: a turn counts as seen when Discord confirms a board that shows it, or when its player acts.
//!
//! - A board that is not confirmed within two seconds is due, and is drawn again.
//! - The clock waits while the bot is trying to show the turn.
//! - If the time runs out in a turn that was not seen, the game is aborted.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Event, Events, MessageId, MessageRef, Outgoing, PingKind, Token};
use crate::game::{PlayerId, Timestamp};
use crate::text::Language;

/// A board normally arrives within this time. A longer delay is given back to the player's clock.
pub(super) const USUAL_DELAY: Duration = Duration::from_secs(2);
const LONGEST_REDRAW_PAUSE: Duration = Duration::from_secs(40);
/// The pause starts at one second, and doubles after this many tries. So it stays short beside the time of the fault.
const TRIES_PER_PAUSE: u8 = 4;
/// This many tries take a quarter of an hour.
const MAX_REDRAWS: u8 = 40;

/// Increases with every change that the board must show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(pub u32);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Display {
    /// The public message that shows the room.
    board: MessageRef,
    /// How many messages have been the board, modulo 256.
    #[serde(default)]
    boards: u8,
    access: ChannelAccess,
    revision: Revision,
    /// `None` when Discord has confirmed `revision`, or when the bot has stopped trying.
    #[serde(skip_serializing_if = "Option::is_none")]
    redraw: Option<Redraw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unseen_turn: Option<UnseenTurn>,
    /// Players who may not be looking at the board's channel. For them, only their own action counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    away: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    copies: Vec<PrivateCopy>,
    /// The ping that is in the channel. It is deleted when its player acts or the game ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    ping: Option<(PlayerId, MessageRef)>,
    /// The last reminder that was due in this turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) reminder: Option<PingKind>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Redraw {
    /// The oldest revision that is not confirmed.
    first: Revision,
    due_at: Timestamp,
    tries: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct UnseenTurn {
    revision: Revision,
    since: Timestamp,
}

/// A player's latest private view of the board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrivateCopy {
    pub player: PlayerId,
    /// Without an id, it is the first answer of its token.
    pub message: MessageRef,
    pub language: Language,
    /// Set if the last edit failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_at: Option<Timestamp>,
}

/// What Discord last said about the bot's own calls to the channel. A refused call is not repeated until someone taps.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChannelAccess {
    #[default]
    Open,
    /// A new message was refused. An edit needs fewer permissions, so it may still work.
    Muted,
    Refused,
    Gone,
}

/// A way to reach a message that Discord has refused.
#[derive(Debug, Clone)]
pub enum DeadRoute {
    Token(Token),
    Message(MessageId),
    Channel(ChannelAccess),
}

/// The result of a call that draws the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Confirmed {
        message: Option<MessageId>,
        revision: Revision,
        at: Timestamp,
    },
    /// The call failed, or an older one may have arrived after it, so the board may show anything.
    Unconfirmed {
        retry_at: Timestamp,
    },
}

impl Display {
    pub(super) fn new(token: Option<Token>) -> Self {
        Self { board: MessageRef::new(None, token), ..Self::default() }
    }

    pub const fn board(&self) -> &MessageRef {
        &self.board
    }

    pub const fn boards(&self) -> u8 {
        self.boards
    }

    pub const fn access(&self) -> ChannelAccess {
        self.access
    }

    pub const fn revision(&self) -> Revision {
        self.revision
    }

    /// The oldest revision that the bot is still trying to show.
    pub fn unconfirmed_since(&self) -> Option<Revision> {
        self.redraw.map(|redraw| redraw.first)
    }

    /// Whether no confirmed board has shown the current turn, or the result of a finished game.
    pub const fn has_unseen_turn(&self) -> bool {
        self.unseen_turn.is_some()
    }

    pub fn copy_of(&self, player: PlayerId) -> Option<&PrivateCopy> {
        self.copies.iter().find(|copy| copy.player == player)
    }

    /// Someone has just used this message, so the channel is worth trying again.
    pub(super) fn set_board(&mut self, board: MessageRef) -> Event {
        self.access = ChannelAccess::Open;
        self.boards = self.boards.wrapping_add((board.id != self.board.id).into());
        self.board.replace(board).map_or(Event::Bookkeeping, |old| Event::Send(Outgoing::RetireBoard(old)))
    }

    pub(super) fn retry_copy(&mut self, player: PlayerId, retry_at: Timestamp) -> Option<Event> {
        self.copies.iter_mut().find(|copy| copy.player == player)?.retry_at = Some(retry_at);
        Some(Event::Bookkeeping)
    }

    pub(super) fn remove_copy(&mut self, player: PlayerId) {
        self.copies.retain(|copy| copy.player != player);
    }

    pub(super) fn remove_route(&mut self, dead: &DeadRoute) {
        match dead {
            DeadRoute::Token(dead) => self.remove_tokens(|token| token.secret() == dead.secret()),
            DeadRoute::Message(id) if self.board.id == Some(*id) => self.board = MessageRef::default(),
            DeadRoute::Message(_) => {}
            DeadRoute::Channel(access) => self.access = *access,
        }
    }

    pub(super) fn give_up(&mut self, revision: Revision) -> Option<Event> {
        self.redraw.take_if(|_| revision == self.revision).map(|_| Event::Bookkeeping)
    }

    pub(super) fn next_revision(&mut self, starts_turn: bool, now: Timestamp) -> impl Iterator<Item = Event> {
        self.revision.0 += 1;
        let redraw = self.redraw.get_or_insert(Redraw { first: self.revision, due_at: now + USUAL_DELAY, tries: 0 });
        if starts_turn {
            (redraw.due_at, redraw.tries) = (now + USUAL_DELAY, 0);
            self.unseen_turn = Some(UnseenTurn { revision: self.revision, since: now });
            self.reminder = None;
        }
        let copies = self.copies.iter().map(|copy| Outgoing::RedrawCopy(copy.player));
        copies.chain([Outgoing::Redraw(self.revision)]).map(Event::Send)
    }

    /// If this delivery is the first to show the current turn, it returns when that turn began.
    pub(super) fn record(&mut self, delivery: Delivery) -> Option<Timestamp> {
        let due = |due_at| Redraw { first: self.revision, due_at, tries: 0 };
        match delivery {
            Delivery::Confirmed { message, .. } if message != self.board.id => None,
            Delivery::Confirmed { revision, at, .. } => {
                self.redraw = (revision != self.revision).then(|| self.redraw.unwrap_or(due(at)));
                self.unseen_turn.take_if(|turn| turn.revision <= revision).map(|turn| turn.since)
            }
            Delivery::Unconfirmed { retry_at } => {
                let redraw = self.redraw.unwrap_or(due(retry_at));
                self.redraw = Some(Redraw { due_at: redraw.due_at.max(retry_at), ..redraw });
                None
            }
        }
    }

    /// Records that `player` is looking at the game. If they see their turn for the first time, it returns when that began.
    pub(super) fn seen_by(&mut self, player: PlayerId, is_their_turn: bool) -> Option<Timestamp> {
        self.away.retain(|&away| away != player);
        self.unseen_turn.take_if(|_| is_their_turn).map(|turn| turn.since)
    }

    pub(super) fn may_have_missed_turn(&self, player: PlayerId) -> bool {
        self.has_unseen_turn() || self.away.contains(&player)
    }

    /// When the turn began, if the bot is still trying to show it.
    pub(super) fn clock_waits_since(&self) -> Option<Timestamp> {
        self.redraw.and(self.unseen_turn).map(|turn| turn.since)
    }

    pub(super) fn set_away(&mut self, players: impl Iterator<Item = PlayerId>) {
        self.away = players.collect();
    }

    /// Forgets the board and the ping. No redraw will look for them.
    pub(super) fn clear_channel(&mut self) {
        (self.board, self.access, self.ping) = (MessageRef::default(), ChannelAccess::Open, None);
    }

    /// Discord may confirm two copies in either order, so the one with the newer token is kept.
    pub(super) fn add_copy(&mut self, copy: PrivateCopy) {
        if self.copy_of(copy.player).is_none_or(|kept| kept.message.expires_at() <= copy.message.expires_at()) {
            self.remove_copy(copy.player);
            self.copies.push(copy);
        }
    }

    pub(super) fn set_ping(&mut self, player: PlayerId, message: MessageRef) -> Events {
        let deletion = self.remove_ping(|_| true);
        self.ping = Some((player, message));
        vec![deletion.unwrap_or(Event::Bookkeeping)]
    }

    pub(super) fn remove_ping(&mut self, is_for: impl FnOnce(PlayerId) -> bool) -> Option<Event> {
        let (_, message) = self.ping.take_if(|(player, _)| is_for(*player))?;
        Some(Event::Send(Outgoing::DeletePing(message)))
    }

    pub(super) fn due_at(&self) -> Option<Timestamp> {
        let copies = self.copies.iter().map(|copy| copy.retry_at);
        copies.chain([self.redraw.map(|redraw| redraw.due_at), self.tokens_expire_at()]).flatten().min()
    }

    /// Asks for the redraws that are due, and deletes the tokens when the last one has expired.
    pub(super) fn run_due(&mut self, now: Timestamp) -> Events {
        let mut events = Events::new();
        if let Some(Redraw { first, tries, .. }) = self.redraw.take_if(|redraw| redraw.due_at <= now) {
            let pause = Duration::from_secs(1 << (tries.min(MAX_REDRAWS) / TRIES_PER_PAUSE)).min(LONGEST_REDRAW_PAUSE);
            self.redraw = (tries < MAX_REDRAWS).then(|| Redraw { first, due_at: now + pause, tries: tries + 1 });
            events.push(self.redraw.map_or(Event::Bookkeeping, |_| Event::Send(Outgoing::Redraw(self.revision))));
        }
        for copy in &mut self.copies {
            events
                .extend(copy.retry_at.take_if(|at| *at <= now).map(|_| Event::Send(Outgoing::RedrawCopy(copy.player))));
        }
        if self.tokens_expire_at().is_some_and(|expiry| expiry <= now) {
            self.remove_tokens(|_| true);
            events.push(Event::Bookkeeping);
        }
        events
    }

    fn tokens_expire_at(&self) -> Option<Timestamp> {
        let others = self.copies.iter().map(|copy| &copy.message).chain(self.ping.iter().map(|(_, ping)| ping));
        others.chain([&self.board]).filter_map(MessageRef::expires_at).max()
    }

    /// Only a token can edit a private message, so a copy without one is removed too.
    fn remove_tokens(&mut self, is_dead: impl Fn(&Token) -> bool) {
        let others =
            self.copies.iter_mut().map(|copy| &mut copy.message).chain(self.ping.iter_mut().map(|(_, ping)| ping));
        others.chain([&mut self.board]).for_each(|message| message.remove_tokens(&is_dead));
        self.copies.retain(|copy| copy.message.expires_at().is_some());
    }
}
