//! `/tournament create`.

use std::time::Duration;

use serenity::builder::CreateCommandOption;
use serenity::model::Permissions;
use serenity::model::id::RoleId;
use strum::VariantArray;

use crate::discord::api::Api;
use crate::discord::commands::definition::{Kind, choices, game_kinds, named_choices, openings, option, sizes};
use crate::discord::commands::options::{MAX_TEXT_LENGTH, Options, SERIES, TIMERS};
use crate::discord::context::Context;
use crate::discord::permissions::Member;
use crate::discord::render::{self, tournament as draw};
use crate::discord::reply::Reply;
use crate::game::{TimeControl, Timestamp};
use crate::room;
use crate::rules::Board;
use crate::service::{OpeningKind, PostKind, RequestError, Result};
use crate::text;
use crate::tournament::{Format, MAX_ARENA_MINUTES, MAX_NAME_LENGTH, Plan, Repeat, TournamentError};

const USUAL_TIMER: TimeControl = TimeControl::clock(3, 2);
const USUAL_WAIT: &str = "10m";
const FOR_THREAD: Permissions = Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn options() -> Vec<CreateCommandOption> {
    let mut timers = TIMERS;
    timers.sort_by_key(|&(_, timer)| timer != USUAL_TIMER);
    vec![
        choices("format", "option-format", Format::VARIANTS, draw::format_name),
        game_kinds(),
        sizes(Board::VARIANTS),
        named_choices("timer", "option-tournament-timer", timers, render::timer_name),
        named_choices("series", "option-match-length", SERIES, render::series_name),
        openings(),
        option(Kind::String, "name", "option-name").max_length(MAX_NAME_LENGTH),
        option(Kind::String, "starts", "option-starts").max_length(MAX_TEXT_LENGTH),
        option(Kind::Integer, "length", "option-length").min_int_value(1).max_int_value(MAX_ARENA_MINUTES.into()),
        choices("repeat", "option-repeat", Repeat::VARIANTS, draw::repeat_name),
        option(Kind::Role, "role", "option-role"),
    ]
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>, api: &Api) -> Result<Reply> {
    let &Context { services, info, ref request, language, .. } = ctx;
    request.server()?;
    let plan = plan(ctx, options).await?;
    plan.check(request.at)?;
    // Its boards are not answers to interactions, so the bot needs its own permissions here.
    if !info.may_post() || !info.bot_may_post() {
        return Err(TournamentError::CannotPost.into());
    }
    if plan.repeat != Repeat::Never && !info.may(Permissions::MANAGE_EVENTS | Permissions::MANAGE_GUILD) {
        return Err(TournamentError::MayNotRepeat.into());
    }
    if !services.flood_limit.try_post(request.player, PostKind::Playing) {
        return Err(RequestError::TooFast.into());
    }
    if let Some(role) = options.role("role") {
        check_role(ctx, api, role).await?;
    }
    let lacks_rights = plan.role.is_some() && !info.bot_may(Permissions::MANAGE_ROLES);
    let reply = Reply::post_card(services.organising.create(request, plan).await?);
    Ok(if lacks_rights { reply.with_follow_up(text!(language, "notice-role-needs-rights").into()) } else { reply })
}

async fn plan(ctx: &Context<'_>, options: &Options<'_>) -> Result<Plan> {
    let (request, format): (_, Format) = (&ctx.request, options.choice("format")?.unwrap_or_default());
    let name = options.text("name")?.map(|name| name.trim().chars().take(MAX_NAME_LENGTH.into()).collect());
    let length = options.integer("length").map(u16::try_from).transpose().or(Err(TournamentError::BadLength))?;
    let starts_at = parse_start(options.text("starts")?.unwrap_or(USUAL_WAIT), request.at);
    Ok(Plan {
        name,
        format,
        board: options.board(options.choice("game")?)?,
        timer: options.one_of("timer", &TIMERS)?.unwrap_or(USUAL_TIMER),
        series: options.one_of("series", &SERIES)?.unwrap_or(format.usual_series()),
        has_openings: options.choice("opening")? == Some(OpeningKind::Balanced),
        length,
        starts_at: starts_at.ok_or(TournamentError::BadStart)?,
        repeat: options.choice("repeat")?.unwrap_or_default(),
        role: options.role("role").map(|role| room::RoleId(role.get())),
        organiser: Some(request.player),
        location: request.location,
        appearance: ctx.services.organising.appearance(request).await?,
        wants_thread: !ctx.info.is_thread && ctx.info.bot_may(FOR_THREAD),
    })
}

async fn check_role(ctx: &Context<'_>, api: &Api, role: RoleId) -> Result<()> {
    let organiser = Member::of(api, ctx.info).await.or(Err(RequestError::Busy))?;
    if organiser.may_give(role) { Ok(()) } else { Err(TournamentError::MayNotGiveRole.into()) }
}

/// A wait such as `1h 30m`, or a timestamp such as `<t:1800000000:F>`.
fn parse_start(text: &str, now: Timestamp) -> Option<Timestamp> {
    match text.trim().strip_prefix("<t:").and_then(|rest| rest.strip_suffix('>')) {
        Some(stamp) => Some(Timestamp(0) + Duration::from_secs(stamp.split(':').next()?.parse().ok()?)),
        // The library would read a capital M as months.
        None => Some(now + humantime::parse_duration(&text.trim().to_lowercase()).ok()?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::NOW;

    #[test]
    fn a_start_is_a_wait_or_a_timestamp() {
        let seconds = |text| parse_start(text, NOW).map(|start| start.since(NOW).as_secs());
        assert_eq!(["10m", " 10M ", "1h 30m", "1d"].map(seconds), [600, 600, 5400, 86_400].map(Some));
        assert_eq!(["<t:1800000060>", "<t:1800000060:R>"].map(seconds), [Some(60); 2]);
        assert_eq!(["", "10", "soon", "-5m", "<t:>", "<t:-1>", "99999999999999999999d"].map(seconds), [None; 7]);
        assert_eq!(parse_start("<t:18446744073709551615>", NOW), Some(Timestamp::NEVER));
    }
}
