//! `/leaderboard`.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::definition::{Audience, Definition, Kind, choices, game_kinds, option, sizes};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::rating::{Period, Ranking};
use crate::room::Season;
use crate::rules::Board;
use crate::service::{PostKind, RequestError, Result};
use crate::text;

/// The values of the option `by`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum By {
    Rating,
    Wins,
    Streak,
    Bot,
    Trophies,
}

impl By {
    /// Trophies belong to no board and no season, so they have no ranking.
    const fn ranking(self, period: Period) -> Option<Ranking> {
        Some(match self {
            Self::Rating => Ranking::Rating,
            Self::Wins => Ranking::Wins(period),
            Self::Streak => Ranking::Streak,
            Self::Bot => Ranking::Bot,
            Self::Trophies => return None,
        })
    }
}

pub fn define() -> Definition {
    let by = choices("by", "option-by", By::VARIANTS, |language, by| {
        by.ranking(Period::All)
            .map_or_else(|| text!(language, "ranking-trophies"), |it| render::ranking_name(language, it))
    });
    let period = choices("period", "option-period", Period::VARIANTS, render::period_name);
    let season = option(Kind::Integer, "season", "option-season").min_int_value(1);
    let options = vec![game_kinds(), sizes(Board::VARIANTS), by, period, season];
    Definition::new("command-leaderboard", Audience::Servers, options)
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let board = options.board(options.choice("game")?)?;
    let period: Period = options.choice("period")?.unwrap_or_default();
    let by = options.choice("by")?.unwrap_or(By::Rating);
    // Only wins are counted by period, so a week or a month always means wins. The title says so.
    let by = if period == Period::All { by } else { By::Wins };
    let Some(ranking) = by.ranking(period) else { return trophies(ctx).await };
    let season = options.integer("season").map(|number| Season::with_number(number).ok_or(RequestError::UnknownOption));
    let page = ctx.services.stats.leaderboard(&ctx.request, season.transpose()?, board, ranking, 0).await?;
    Ok(Reply::public(render::leaderboard(&page, page.public_language)).limited(ctx, PostKind::Showing))
}

async fn trophies(ctx: &Context<'_>) -> Result<Reply> {
    let champions = ctx.services.trophies.champions(&ctx.request).await?;
    let page = render::tournament::champions(&champions.all, ctx.request.player, 0, champions.public_language);
    Ok(Reply::public(page).limited(ctx, PostKind::Showing))
}
