//! Helpers for Discord's markup, and the function that escapes users' text.

use crate::game::{PlayerId, Timestamp};
use crate::room::Room;

/// The separator between the parts of a line.
pub const DOT: &str = " · ";
/// Discord draws at most 199 emoji and markup elements in a block, and a page of `/games` has twenty names.
const EMOJI_PER_NAME: usize = 8;

/// Escapes a name so that Discord shows it as typed, with no formatting, mention, link or emoji code.
/// It cannot affect the text around it either: it is isolated, and cut short if it has too many emoji.
pub fn escape(name: &str) -> String {
    // Wider than Unicode's list of emoji. Counting too many only cuts an unusual name sooner.
    let may_be_emoji = |c: char| matches!(c, '©' | '®' | '‼' | '⁉' | '\u{20e3}'..='\u{2bff}' | '〰' | '〽' | '㊗' | '㊙' | '\u{1f000}'..='\u{1faff}');
    let cut = name.match_indices(may_be_emoji).nth(EMOJI_PER_NAME).map(|(at, _)| format!("{}…", &name[..at]));
    let mut safe = String::with_capacity(name.len());
    for c in cut.as_deref().unwrap_or(name).chars() {
        if "\\*_~`|<>#-[]()@:/".contains(c) {
            safe.push('\\');
        }
        safe.push(c);
    }
    isolate(&safe)
}

/// Keeps a name in Arabic, Hebrew or a similar script from changing the order of the text around it.
pub fn isolate(name: &str) -> String {
    // Unicode's blocks for right-to-left scripts, and its mark for that direction.
    let is_right_to_left = |c: char| matches!(u32::from(c), 0x590..=0x8ff | 0x200f | 0xfb1d..=0xfdff | 0xfe70..=0xfeff | 0x10800..=0x10fff | 0x1e800..=0x1efff);
    let name: String = name.chars().filter(|&c| !steers_text(c)).collect();
    if name.chars().any(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name }
}

fn steers_text(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A line in small, grey letters.
pub fn small(line: &str) -> String {
    format!("-# {line}")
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
    let message = room.display().board().id.map_or_default(|message| format!("/{}", message.0));
    format!("https://discord.com/channels/{guild}/{}{message}", room.location().channel.0)
}
