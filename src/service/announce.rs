//! What follows a saved change: its log line, and the notices that it calls for.

use super::{App, Notice};
use crate::game::{ChallengeEnd, Ending};
use crate::room::{Nudged, PingKind, Room, Stage};

impl App {
    pub(super) fn announce(&self, before: Option<&Room>, after: &Room) {
        if before.is_none_or(|before| before.stage != after.stage) {
            let event = event(before, after);
            let turn = after.game().map_or(0, |game| game.turn.0);
            tracing::info!(match_id = after.id.0, board = after.terms().board.size(), turn, "{event}");
            // Sends no redraw before all of the change is noted.
            let _hold = self.hold(after.id);
            // Erasing a player rewrites all their games, but only the messages of those that have just ended.
            let is_forgetting = before.is_some_and(|before| after.people.len() < before.people.len());
            if !is_forgetting || after.ended_at.is_some_and(|ended| after.changed_at < ended + Room::SETTLES_AFTER) {
                self.screens.changed(after.id, after.version);
            }
            if after.has_new_turn(before) {
                self.screens.turn_passed(after.id, after.version);
            }
            for person in after.people.iter().filter(|person| person.copy.is_some()) {
                self.notices.send(Notice::RedrawCopy(after.id, person.id));
            }
        }
        let Some(before) = before else { return };
        let moves = |room: &Room| room.game().map_or(0, |game| game.history.moves().len());
        if moves(after) > moves(before) {
            self.metrics.moved();
        }
        let boxed = || Box::new(after.clone());
        let replaced = before.post.message.zip(after.post.message).is_some_and(|(old, new)| old != new);
        if replaced {
            self.notices.send(Notice::Retire(boxed(), before.post.clone()));
        }
        let ping_message = |room: &Room| room.ping.as_ref().map(|ping| ping.post.message);
        if let Some(ping) = before.ping.as_ref().filter(|_| ping_message(before) != ping_message(after)) {
            self.notices.send(Notice::DeletePing(boxed(), ping.post.clone()));
        }
        let nudge = match after.nudged {
            nudged if nudged == before.nudged => None,
            Nudged::No => None,
            Nudged::Pinged => Some(PingKind::YourTurn),
            Nudged::Reminded => Some(PingKind::LittleTimeLeft),
        };
        if let Some((nudge, person)) = nudge.zip(after.person_to_move()) {
            self.screens.once_answered(after.id, Notice::Ping(after.id, person.id, nudge));
        }
    }
}

/// What happened, for the log, which names the match and never the people.
fn event(before: Option<&Room>, after: &Room) -> &'static str {
    let game = match &after.stage {
        Stage::Game(game) => game,
        Stage::Challenge(challenge) => {
            return match challenge.closed {
                None if before.is_none() => "challenge posted",
                None => "challenge extended",
                Some(ChallengeEnd::Declined) => "challenge declined",
                Some(ChallengeEnd::Cancelled) => "challenge cancelled",
                Some(ChallengeEnd::Expired) => "challenge expired",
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
