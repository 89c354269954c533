//! `/analyse`.

use strum::VariantArray;

use super::definition::{Audience, Definition, Kind, game_kinds, option, sizes};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::rules::{Board, read_game};
use crate::service::{RequestError, Result};

/// Enough for a full 9x9 board with move numbers.
const MAX_LIST_LENGTH: u16 = 1000;

pub fn define() -> Definition {
    let moves = option(Kind::String, "moves", "option-analyse-moves").required(true).max_length(MAX_LIST_LENGTH);
    Definition::new("command-analyse", Audience::Anywhere, vec![moves, game_kinds(), sizes(Board::VARIANTS)])
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let board = options.board(options.choice("game")?)?;
    let moves = options.text_up_to("moves", MAX_LIST_LENGTH)?.unwrap_or_default();
    let game = read_game(board.variant(), moves).map_err(|error| RequestError::UnreadableGame(board, error))?;
    let review = ctx.services.reviews.of_pasted(&ctx.request, board, game).await?;
    Ok(Reply::private(render::review(&review, review.opening_step(), ctx.tiles(), ctx.language)))
}
