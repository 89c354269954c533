//! The buttons of a tournament: on its card, its standings and its finished boards.

use std::collections::HashMap;

use super::TournamentButton;
use crate::discord::context::Context;
use crate::discord::message::Message;
use crate::discord::render::{self, tournament as draw};
use crate::discord::reply::Reply;
use crate::room::TournamentId;
use crate::service::{Decision, Result};
use crate::text;
use crate::tournament::{Situation, Tournament};

pub async fn run(ctx: &Context<'_>, id: TournamentId, button: TournamentButton) -> Result<Reply> {
    let &Context { services, ref request, language, .. } = ctx;
    let situation = |tournament: &Tournament| draw::situation(tournament, request.player, language);
    Ok(match button {
        TournamentButton::Join => {
            let tournament = services.entries.join(request, id).await?;
            let mut answer = situation(&tournament);
            if !services.players.preferences(request.player).await?.pings {
                answer = answer.with_line(&text!(language, "entry-pings-off"));
            }
            with_card(ctx, &tournament, answer)
        }
        TournamentButton::Leave => {
            let tournament = services.entries.leave(request, id).await?;
            with_card(ctx, &tournament, situation(&tournament))
        }
        TournamentButton::Start => {
            Reply::update(draw::card(&services.organising.decide(ctx.official(), id, Decision::Start).await?))
        }
        TournamentButton::NextGame => my_game(ctx, &services.entries.ask_for_game(request, id).await?).await?,
        TournamentButton::MyGame => my_game(ctx, &services.entries.get(request, id).await?).await?,
        TournamentButton::Standings => Reply::private(standings(ctx, id, 0).await?),
        TournamentButton::Page(page) => Reply::update_or_private(ctx, standings(ctx, id, page).await?),
    })
}

/// A tap on the card redraws it, which costs no rate limit. `answer` is private.
fn with_card(ctx: &Context<'_>, tournament: &Tournament, answer: Message) -> Reply {
    if ctx.request.click.is_some_and(|click| Some(click.message) == tournament.posts().card()) {
        Reply::update(draw::card(tournament)).with_follow_up(answer)
    } else {
        Reply::private(answer)
    }
}

/// A private copy of the board works even if the public one is gone.
async fn my_game(ctx: &Context<'_>, tournament: &Tournament) -> Result<Reply> {
    let Situation::Playing(id) = tournament.situation(ctx.request.player) else {
        return Ok(Reply::private(draw::situation(tournament, ctx.request.player, ctx.language)));
    };
    let room = ctx.services.rooms.get_for(&ctx.request, id).await?;
    let link = render::link(&room);
    Ok(Reply::private_copy(ctx, room).with_line(&link))
}

async fn standings(ctx: &Context<'_>, id: TournamentId, page: u32) -> Result<Message> {
    let tournament = ctx.services.entries.get(&ctx.request, id).await?;
    let (page, mut boards) = (draw::standings(&tournament, ctx.request.player, page, ctx.language), HashMap::new());
    for id in page.live_games() {
        // A game that cannot be read only lacks its link.
        if let Ok(room) = ctx.services.rooms.get(id).await {
            boards.insert(id, (room.location(), room.display().board().id));
        }
    }
    Ok(page.with_links(&boards))
}
