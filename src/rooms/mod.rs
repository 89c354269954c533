//! A room is a challenge or match together with its surroundings: where it is played, by whom, for what
//! stakes, and when it next needs attention. It is what the database keeps, one row each.

mod choices;
mod place;
mod room;
mod schedule;

pub use choices::{BoardStyle, Look, Preferences, Season, Settings, Theme, Wishes};
pub use place::{Access, ChannelId, GuildId, MatchId, MessageId, Place, Post, Token};
pub use room::{Person, PrivateCopy, Remark, Room, Stage, Stakes, Version};
pub use schedule::{Nudge, Nudged, Ping};
