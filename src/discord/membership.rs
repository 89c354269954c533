//! Asks Discord whether the bot is still in the servers that have gone quiet.

use std::time::Duration;

use serenity::model::id::GuildId;

use super::api::{Api, ApiError};
use crate::service::{Departures, Presence, Result};

/// Leaves nearly all of the rate limit to the games.
const BETWEEN_CALLS: Duration = Duration::from_millis(250);

/// Asks about one server at a time, until none is due or Discord gives no clear answer.
pub async fn check_memberships(api: &Api, departures: &Departures) -> Result<()> {
    let clock = &api.sender.clock;
    while let Some(known) = departures.next_due(clock.now()).await? {
        let presence = match api.guild(GuildId::new(known.guild.0.max(1))).await {
            Ok(_) => Presence::Member,
            Err(ApiError::GuildGone) => Presence::NotMember,
            Err(_) => Presence::Unknown,
        };
        departures.record(known, presence, clock.now()).await?;
        if presence == Presence::Unknown {
            break;
        }
        clock.pause(BETWEEN_CALLS).await;
    }
    Ok(())
}
