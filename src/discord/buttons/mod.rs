//! What each button does. A menu's options are buttons too.

mod game;
mod id;
mod pasted;
mod share;
mod shortcuts;
mod tournament;

pub use id::{ButtonId, GameButton, Shortcut, TournamentButton};
pub use pasted::PastedButton;

use super::api::Api;
use super::commands::{moderate, preferences, privacy, settings};
use super::context::Context;
use super::render;
use super::reply::Reply;
use super::responder::Deferral;
use crate::service::{RequestError, Result};
use crate::text;

/// A review or a puzzle can take seconds and comes as a new message, so the player gets a placeholder.
pub const fn deferral(button: Option<ButtonId>) -> Deferral {
    match button {
        Some(ButtonId::Room(_, GameButton::Review) | ButtonId::Shortcut(_)) => Deferral::Placeholder,
        _ => Deferral::Silent,
    }
}

pub async fn run(ctx: &Context<'_>, button: Option<ButtonId>, api: &Api) -> Result<Reply> {
    let &Context { services, ref request, language, .. } = ctx;
    // Someone who is blocked can still delete their data.
    if !matches!(button, Some(ButtonId::Erase | ButtonId::Dismiss)) {
        services.blocks.check(request)?;
    }
    let message = match button.ok_or(RequestError::UnknownButton)? {
        ButtonId::Room(id, button) => return game::run(ctx, id, button).await,
        ButtonId::ShareGame(id) => return share::game(ctx, id).await,
        ButtonId::SharePuzzle(day) => return share::puzzle(ctx, day).await,
        ButtonId::Shortcut(shortcut) => return shortcuts::run(ctx, shortcut).await,
        ButtonId::Tournament(id, button) => return tournament::run(ctx, id, button).await,
        ButtonId::Trophies(page) => render::tournament::champions(
            &services.trophies.champions(request).await?.all,
            request.player,
            page,
            language,
        ),
        ButtonId::Setting(setting) => settings::change(ctx, &[setting]).await?,
        ButtonId::Preference(preference) => preferences::change(ctx, &[preference]).await?,
        ButtonId::Games(page) => render::games(&services.games.open(request).await?, request.player, page, language),
        ButtonId::Leaderboard(board, ranking, page) => {
            render::leaderboard(&services.stats.leaderboard(request, None, board, ranking, page).await?, language)
        }
        ButtonId::PastLeaderboard(season, board, ranking, page) => {
            let page = services.stats.leaderboard(request, Some(season), board, ranking, page).await?;
            render::leaderboard(&page, language)
        }
        ButtonId::EndSeason(season) => return moderate::end_season(ctx, season).await,
        ButtonId::Reset(None) => {
            return moderate::end_season(ctx, services.moderation.season(ctx.managed_guild()?).await?).await;
        }
        ButtonId::Reset(Some(player)) => {
            services.moderation.reset_player(ctx.managed_guild()?, player, request.at).await?;
            text!(language, "reset-done").into()
        }
        ButtonId::Erase => privacy::erase(ctx, api).await?,
        ButtonId::Dismiss => text!(language, "dismissed").into(),
        ButtonId::Review(id, step, to) => {
            let review = services.reviews.get(request, id).await?;
            render::review(&review, review.go(to, step), ctx.tiles(), language)
        }
        ButtonId::Pasted(button) => {
            let review = services.reviews.of_pasted(request, button.board, button.game()).await?;
            render::review(&review, review.go(button.to, button.step), ctx.tiles(), language)
        }
        ButtonId::FormerPuzzle(..) => render::puzzle(&services.puzzles.daily(request).await?, ctx.tiles(), language),
        ButtonId::Puzzle(id, step, column) => {
            render::puzzle(&services.puzzles.try_column(request, id, step, column).await?, ctx.tiles(), language)
        }
        ButtonId::AnotherPuzzle => render::puzzle(&services.puzzles.practice(request).await?, ctx.tiles(), language),
    };
    Ok(Reply::update_or_private(ctx, message))
}
