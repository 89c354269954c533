//! The buttons under `/help`. Each answers with a new message, so the help stays.

use super::Shortcut;
use crate::discord::commands::{new_game, puzzle};
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::game::Piece;
use crate::rating::Ranking;
use crate::room::RequestedOptions;
use crate::rules::{Board, GameKind};
use crate::service::{FirstMove, NewGame, Opponent, Result};

pub async fn run(ctx: &Context<'_>, shortcut: Shortcut) -> Result<Reply> {
    match shortcut {
        Shortcut::Play(board) => play(ctx, board).await,
        Shortcut::Puzzle => puzzle::run(ctx).await,
        Shortcut::Leaderboard => {
            let board = GameKind::default().usual_board();
            let page = ctx.services.stats.leaderboard(&ctx.request, board, Ranking::Rating, 0).await?;
            Ok(Reply::private(render::leaderboard(&page, ctx.language)))
        }
    }
}

/// An open challenge, or a game against the bot where nobody could accept one.
async fn play(ctx: &Context<'_>, board: Board) -> Result<Reply> {
    let new = NewGame {
        board,
        opponent: if new_game::can_challenge(ctx) { Opponent::Anyone } else { Opponent::Engine(None) },
        first_move: FirstMove::default(),
        piece: Piece::default(),
        requested: RequestedOptions { rated: true, timer: None },
    };
    new_game::start(ctx, new).await
}
