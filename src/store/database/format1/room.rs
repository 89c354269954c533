//! A room's document in format 1, and how it becomes one in format 2.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::Timestamp;
use crate::room::{Room, RoomId};
use crate::store::columns::unreadable;
use crate::store::{Result, document};

/// A field of the type `Value` has the same shape in both formats.
#[derive(Deserialize)]
struct OldRoom {
    id: RoomId,
    version: Value,
    stage: OldStage,
    people: Vec<OldPerson>,
    wishes: Value,
    look: Value,
    stakes: Value,
    season: Value,
    remark: Value,
    place: Value,
    access: Value,
    post: OldMessage,
    ping: Option<OldPing>,
    nudged: OldReminder,
    /// For each side, whether its player may not have seen the board.
    #[serde(default)]
    unseen: [bool; 2],
    #[serde(default)]
    turn_began_at: Timestamp,
    changed_at: Timestamp,
    ended_at: Option<Timestamp>,
    /// Whether the last change is more than 15 minutes old.
    settled: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldStage {
    Challenge(Value),
    Match(Value),
}

#[derive(Deserialize)]
struct OldPerson {
    id: Value,
    name: Value,
    style: Value,
    copy: Option<OldCopy>,
}

#[derive(Deserialize)]
struct OldCopy {
    post: OldMessage,
    language: Value,
}

#[derive(Deserialize)]
struct OldPing {
    player: Value,
    post: OldMessage,
}

#[derive(Deserialize)]
struct OldMessage {
    message: Value,
    token: Option<Value>,
    spare: Option<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldReminder {
    No,
    Pinged,
    Reminded,
}

/// In format 1, every change before `shown_until` had reached its board.
pub(super) fn convert(json: &[u8], id: RoomId, shown_until: Timestamp) -> Result<Room> {
    let old: OldRoom = serde_json::from_slice(json).map_err(|error| document::json_error(&error))?;
    if old.id != id {
        return Err(unreadable("it has another id than its row"));
    }
    serde_json::from_value(old.into_format_2(shown_until)).map_err(|error| document::json_error(&error))
}

impl OldRoom {
    fn into_format_2(self, shown_until: Timestamp) -> Value {
        let display = self.display(shown_until);
        let (origin, stage) = match self.stage {
            OldStage::Challenge(challenge) => ("challenge", json!({ "challenge": challenge })),
            // Format 1 did not record how a game began.
            OldStage::Match(game) => ("direct", json!({ "game": game })),
        };
        let person = |OldPerson { id, name, style, .. }| json!({ "id": id, "name": name, "style": style });
        json!({
            "id": self.id, "version": self.version, "origin": origin, "stage": stage,
            "people": self.people.into_iter().map(person).collect::<Value>(),
            "requested": self.wishes, "appearance": self.look, "rating": self.stakes, "season": self.season,
            "note": self.remark, "location": self.place, "display": display,
            "changed_at": self.changed_at, "ended_at": self.ended_at,
        })
    }

    fn display(&self, shown_until: Timestamp) -> Value {
        let game = if let OldStage::Match(game) = &self.stage { Some(game) } else { None };
        let is_unconfirmed = !self.settled && self.changed_at >= shown_until;
        let redraw = is_unconfirmed.then(|| json!({ "first": 0, "due_at": self.changed_at, "tries": 0 }));
        let turn_began_at = self.ended_at.unwrap_or(self.turn_began_at);
        let is_unseen = game.is_some() && is_unconfirmed && turn_began_at >= shown_until;
        let seats = game.into_iter().flat_map(|game| [&game["seats"][0]["person"], &game["seats"][1]["person"]]);
        let away: Vec<_> =
            seats.zip(self.unseen).filter(|&(id, unseen)| unseen && !id.is_null()).map(|(id, _)| id).collect();
        let copy = |person: &OldPerson| {
            let copy = person.copy.as_ref()?;
            Some(json!({ "player": person.id, "message": copy.post.to_format_2(), "language": copy.language }))
        };
        json!({
            "board": self.post.to_format_2(), "access": self.access, "revision": 0, "redraw": redraw,
            "unseen_turn": is_unseen.then(|| json!({ "revision": 0, "since": turn_began_at })), "away": away,
            "copies": self.people.iter().filter_map(copy).collect::<Value>(),
            "ping": self.ping.as_ref().map(|ping| (&ping.player, ping.post.to_format_2())),
            "reminder": match self.nudged {
                OldReminder::No => None,
                OldReminder::Pinged => Some("your_turn"),
                OldReminder::Reminded => Some("little_time_left"),
            },
        })
    }
}

impl OldMessage {
    fn to_format_2(&self) -> Value {
        json!({ "id": self.message, "tokens": self.token.iter().chain(&self.spare).collect::<Vec<_>>() })
    }
}
