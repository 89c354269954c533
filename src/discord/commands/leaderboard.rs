//! `/leaderboard`.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::definition::{Audience, Definition, choices, game_kinds, sizes};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::rating::{Period, Ranking};
use crate::rules::Board;
use crate::service::{PostKind, Result};

/// The values of the option `by`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum By {
    Rating,
    Wins,
    Streak,
    Bot,
}

impl By {
    const fn ranking(self, period: Period) -> Ranking {
        match self {
            Self::Rating => Ranking::Rating,
            Self::Wins => Ranking::Wins(period),
            Self::Streak => Ranking::Streak,
            Self::Bot => Ranking::Bot,
        }
    }
}

pub fn define() -> Definition {
    let by = choices("by", "option-by", By::VARIANTS, |language, by| {
        render::ranking_name(language, by.ranking(Period::All))
    });
    let period = choices("period", "option-period", Period::VARIANTS, render::period_name);
    Definition::new("command-leaderboard", Audience::Servers, vec![game_kinds(), sizes(Board::VARIANTS), by, period])
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let board = options.board(options.choice("game")?)?;
    let period: Period = options.choice("period")?.unwrap_or_default();
    let by = options.choice("by")?.unwrap_or(By::Rating);
    // Only wins are counted by period, so a week or a month always means wins. The title says so.
    let by = if period == Period::All { by } else { By::Wins };
    let page = ctx.services.stats.leaderboard(&ctx.request, board, by.ranking(period), 0).await?;
    Ok(Reply::public(render::leaderboard(&page, page.public_language)).limited(ctx, PostKind::Showing))
}
