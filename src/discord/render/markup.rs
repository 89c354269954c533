//! Helpers for Discord's markup, and the function that escapes users' text.

use crate::game::{PlayerId, Timestamp};
use crate::room::Room;

/// The separator between the parts of a line.
pub const DOT: &str = " · ";

/// Escapes a name so that Discord shows it as typed, with no formatting, mention, link or emoji code.
/// Also removes control and text direction characters, which could affect the text around the name.
pub fn escape(name: &str) -> String {
    let steers_text = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(name.len());
    for c in name.chars().filter(|&c| !steers_text(c)) {
        if "\\*_~`|<>#-[]()@:".contains(c) {
            safe.push('\\');
        }
        safe.push(c);
    }
    safe
}

pub fn mention(player: PlayerId) -> String {
    format!("<@{}>", player.0)
}

/// Discord's client shows this as "in 2 minutes" and counts down, so the bot does not have to edit the message.
pub fn relative_time(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.seconds())
}

/// The URL of the game's message, or of its channel if the message's id is unknown.
pub fn link(room: &Room) -> String {
    let guild = room.location().guild.map_or_else(|| "@me".to_owned(), |guild| guild.0.to_string());
    let message = room.display().board().id.map(|message| format!("/{}", message.0)).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{}{message}", room.location().channel.0)
}
