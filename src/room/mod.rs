//! A room is a challenge or match together with its surroundings: where it is played, by whom, for what
//! stakes, and when it next needs attention. It is what the database keeps, one row each.

mod choices;
mod place;
mod room;
mod schedule;

pub use choices::{Appearance, BoardStyle, Preferences, RequestedOptions, Season, Settings, Theme};
pub use place::{Access, ChannelId, GuildId, Location, MessageId, MessageRef, RoomId, Token};
pub use room::{Person, PrivateCopy, RatingStatus, Remark, Room, Stage, Version};
pub use schedule::{Nudged, Ping, PingKind};
