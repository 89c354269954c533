//! The one path by which a room is written: load, decide, save with a version check, announce.

use super::{App, Denial, Failure, Notice, Result, Visit};
use crate::matches::{Closure, Ending, Match};
use crate::rooms::{MatchId, Nudge, Nudged, Room, Stage};
use crate::store::{Saved, Write};

/// Each conflict means that another write got through, so only a storm on one row uses these up.
const ATTEMPTS: usize = 16;

impl App {
    /// Applies `decide` to the stored room, and again to a fresh copy if another write came first.
    pub(super) async fn change(
        &self,
        id: MatchId,
        visit: Option<&Visit>,
        decide: impl Fn(&mut Room) -> Result<()>,
    ) -> Result<Room> {
        let (room, _) = self.change_with_sequel(id, visit, |room| decide(room).map(|()| None)).await?;
        Ok(room)
    }

    /// Like [`Self::change`], where `decide` may also give a new room to create in the same commit.
    pub(super) async fn change_with_sequel(
        &self,
        id: MatchId,
        visit: Option<&Visit>,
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
            self.give_back_lost_time(&mut after, visit).await?;
            let decision = check_visible(&before, visit).and_then(|()| decide(&mut after));
            let mut sequel = match decision {
                Ok(sequel) if after != before => sequel,
                // Only a write is checked against the database, so nothing else may rest on memory.
                _ if !is_fresh => continue,
                unchanged => return unchanged.map(|_| (before, None)),
            };
            if let Some(visit) = visit.filter(|visit| sequel.is_none() && visit.is_on_board_of(&before)) {
                after.adopt(visit.post(visit.click.map(|click| click.message)), self.clock.now());
            }
            let mut write = Write::default();
            self.complete(Some(&before), &mut after, visit, &mut write).await?;
            if let Some(sequel) = &mut sequel {
                self.complete(None, sequel, visit, &mut write).await?;
            }
            if self.store.save(write).await? == Saved::Yes {
                self.announce(Some(&before), &after);
                if let Some(sequel) = &sequel {
                    self.announce(None, sequel);
                }
                return Ok((after, sequel));
            }
        }
        Err(Denial::Busy.into())
    }

    pub(super) async fn create(&self, mut room: Room, visit: &Visit) -> Result<Room> {
        let mut write = Write::default();
        self.complete(None, &mut room, Some(visit), &mut write).await?;
        match self.store.save(write).await? {
            Saved::Yes => self.announce(None, &room),
            Saved::Conflict => return Err(Failure::Fault("two matches have one id")),
        }
        Ok(room)
    }

    pub async fn stored_room(&self, id: MatchId) -> Result<Room> {
        self.store.room(id).await?.ok_or(Failure::Denied(Denial::UnknownGame))
    }

    /// The room as it stands, if the visitor may see it.
    pub async fn look(&self, visit: &Visit, id: MatchId) -> Result<Room> {
        let room = self.stored_room(id).await?;
        check_visible(&room, Some(visit)).map(|()| room)
    }

    /// Adds what follows from a change whoever made it, and puts the result in `write`.
    async fn complete(
        &self,
        before: Option<&Room>,
        room: &mut Room,
        visit: Option<&Visit>,
        write: &mut Write,
    ) -> Result<()> {
        let now = self.clock.now();
        room.version = room.version.next();
        if let (None, Some(visit)) = (before, visit) {
            room.adopt(visit.post(None), now);
        }
        if before.is_some_and(|before| before.stage != room.stage) {
            room.touch(now);
        }
        if let (Some(_), None, Some(visit)) = (room.game(), room.stakes, visit) {
            self.admit(room, visit).await?;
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

    fn announce(&self, before: Option<&Room>, after: &Room) {
        if before.is_none_or(|before| before.stage != after.stage) {
            let event = event(before, after);
            let turn = after.game().map_or(0, |game| game.turn.0);
            tracing::info!(match_id = after.id.0, board = after.terms().board.size(), turn, "{event}");
            self.screens.changed(after.id, after.version);
        }
        let Some(before) = before else { return };
        let moves = |room: &Room| room.game().map_or(0, |game| game.history.moves().len());
        if moves(after) > moves(before) {
            self.metrics.moved();
        }
        let boxed = || Box::new(after.clone());
        let replaced = before.post.message.zip(after.post.message).is_some_and(|(old, new)| old != new);
        if replaced {
            self.notify(Notice::Retire(boxed(), before.post.clone()));
        }
        let ping_message = |room: &Room| room.ping.as_ref().map(|ping| ping.post.message);
        if let Some(ping) = before.ping.as_ref().filter(|_| ping_message(before) != ping_message(after)) {
            self.notify(Notice::DeletePing(boxed(), ping.post.clone()));
        }
        let nudge = match after.nudged {
            nudged if nudged == before.nudged => None,
            Nudged::No => None,
            Nudged::Pinged => Some(Nudge::YourTurn),
            Nudged::Reminded => Some(Nudge::LittleTimeLeft),
        };
        let to_move = after.game().and_then(Match::to_move).and_then(|side| after.person_at(side));
        if let Some((nudge, person)) = nudge.zip(to_move) {
            self.notify(Notice::Ping(boxed(), person.id, nudge));
        }
    }
}

fn check_visible(room: &Room, visit: Option<&Visit>) -> Result<()> {
    let visible = visit.is_none_or(|visit| room.is_visible_to(visit.player, visit.place));
    if visible { Ok(()) } else { Err(Denial::UnknownGame.into()) }
}

/// What happened, for the log, which names the match and never the people.
fn event(before: Option<&Room>, after: &Room) -> &'static str {
    let game = match &after.stage {
        Stage::Match(game) => game,
        Stage::Challenge(challenge) => {
            return match challenge.closed {
                None if before.is_none() => "challenge posted",
                None => "challenge extended",
                Some(Closure::Declined) => "challenge declined",
                Some(Closure::Cancelled) => "challenge cancelled",
                Some(Closure::Expired) => "challenge expired",
            };
        }
    };
    let Some(earlier) = before.and_then(Room::game) else { return "match started" };
    match game.ending() {
        Some(_) if earlier.seats != game.seats => "player forgotten",
        Some(_) if earlier.ending().is_some() => "rematch asked",
        Some(Ending::Win(..)) => "match won",
        Some(Ending::Draw(_)) => "match drawn",
        Some(Ending::Aborted(_)) => "match aborted",
        None if game.history.moves().len() > earlier.history.moves().len() => "move played",
        None if game.turn != earlier.turn => "moves undone",
        None if game.draw_offer() != earlier.draw_offer() => "draw offered",
        None if game.assisted != earlier.assisted => "hint taken",
        None => "clock extended",
    }
}
