//! What the organiser decides before a tournament begins.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::TournamentError;
use crate::game::{PlayerId, Series, TimeControl, Timestamp};
use crate::room::{Appearance, Location, RoleId};
use crate::rules::Board;

pub const MAX_NAME_LENGTH: u16 = 50;
pub const MAX_ARENA_MINUTES: u16 = 7 * 24 * 60;
pub const MAX_ROUNDS: u16 = 25;
pub const MAX_DAYS_AHEAD: u64 = 60;
const USUAL_ARENA_MINUTES: u16 = 30;
const DAY: Duration = Duration::from_hours(24);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Arena,
    Knockout,
    Swiss,
}

impl Format {
    /// Where one match decides much, each player gets the first move once.
    pub const fn usual_series(self) -> Series {
        match self {
            Self::Arena => Series::SINGLE,
            Self::Knockout | Self::Swiss => Series::best_of(2),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Repeat {
    #[default]
    Never,
    Daily,
    Weekly,
}

impl Repeat {
    /// The first start after `now`. It keeps the hour in UTC, because Discord tells no time zone.
    pub(super) fn next_start(self, start: Timestamp, now: Timestamp) -> Option<Timestamp> {
        let period = match self {
            Self::Never => return None,
            Self::Daily => DAY,
            Self::Weekly => 7 * DAY,
        };
        let missed = u32::try_from(now.since(start).as_secs() / period.as_secs()).ok()?;
        Some(start + period * missed + period)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// As the organiser typed it. It is not escaped.
    pub name: Option<String>,
    pub format: Format,
    pub board: Board,
    pub timer: TimeControl,
    /// The length of a match.
    pub series: Series,
    pub has_openings: bool,
    /// An arena's minutes, or the rounds of a Swiss.
    pub length: Option<u16>,
    pub starts_at: Timestamp,
    pub repeat: Repeat,
    /// For the winner.
    pub role: Option<RoleId>,
    /// `None` once they have deleted their data.
    pub organiser: Option<PlayerId>,
    pub location: Location,
    pub appearance: Appearance,
    /// Whether the bot may open a thread on the card.
    pub wants_thread: bool,
}

impl Plan {
    pub fn check(&self, now: Timestamp) -> Result<(), TournamentError> {
        let longest = match self.format {
            Format::Arena => MAX_ARENA_MINUTES,
            Format::Knockout => 0,
            Format::Swiss => MAX_ROUNDS,
        };
        if self.length.is_some_and(|length| !(1..=longest).contains(&length)) {
            return Err(TournamentError::BadLength);
        }
        if self.starts_at <= now || self.starts_at > now + Duration::from_hours(24 * MAX_DAYS_AHEAD) {
            return Err(TournamentError::BadStart);
        }
        // Careful players always draw on these, so the deciding game would go to whoever moves second.
        if self.format == Format::Knockout && matches!(self.board, Board::TicTac3x3 | Board::TicTac4x4) {
            return Err(TournamentError::DrawnBoard);
        }
        Ok(())
    }

    pub fn arena_minutes(&self) -> u16 {
        self.length.unwrap_or(USUAL_ARENA_MINUTES)
    }
}
