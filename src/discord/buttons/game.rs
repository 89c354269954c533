//! The buttons under a challenge or a board.

use super::{ButtonId, GameButton};
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::game::{Action, RuleError, Turn};
use crate::room::{ChannelAccess, RoomId};
use crate::rules::{Aim, Cell, Gravity, IllegalMove};
use crate::service::{Answer, ForfeitCost, PostKind, RematchKind, RematchOutcome, RequestError, Result};
use crate::text;

pub async fn run(ctx: &Context<'_>, id: RoomId, button: GameButton) -> Result<Reply> {
    if is_forged(ctx, id) {
        return Err(RequestError::UnknownButton.into());
    }
    let is_confirmation =
        matches!(button, GameButton::ConfirmForfeit | GameButton::ConfirmLeave | GameButton::ConfirmLevel(_));
    match press(ctx, id, button).await {
        // If no edit can reach this message, the answer is the only way to update it.
        Err(error) if error.means_outdated_board() && !is_confirmation => {
            let room = ctx.services.rooms.get_for(&ctx.request, id).await?;
            let mut reason = render::error(&error, ctx.request.player, ctx.language);
            if room.display().access() == ChannelAccess::Refused {
                reason = reason.with_line(&text!(ctx.language, "board-needs-access"));
            }
            Ok(Reply::update_room(ctx, room, None).with_follow_up(reason))
        }
        outcome => outcome,
    }
}

/// Whether the clicked message has buttons, but none of this room.
fn is_forged(ctx: &Context<'_>, id: RoomId) -> bool {
    let buttons = ctx.info.message.as_ref().map_or(&[][..], |message| &message.button_ids);
    !buttons.is_empty() && !buttons.iter().any(|button| ButtonId::parse(button).and_then(ButtonId::room) == Some(id))
}

async fn press(ctx: &Context<'_>, id: RoomId, button: GameButton) -> Result<Reply> {
    let &Context { services, ref request, language, .. } = ctx;
    // These two are slow and do not draw the board, so edits must not wait for them.
    if !matches!(button, GameButton::Review | GameButton::Hint(_)) {
        ctx.ticket(id);
    }
    let act = |turn, action| services.games.act(request, id, turn, action);
    let answer = |answer| services.matchmaking.answer_challenge(request, id, answer);
    let room = match button {
        GameButton::Accept => answer(Answer::Accept).await?,
        // The challenge was posted in public with no limit, because it seemed to need another person.
        GameButton::PlayBot if !services.flood_limit.try_post(request.player, PostKind::Playing) => {
            return Err(RequestError::TooFast.into());
        }
        GameButton::PlayBot => answer(Answer::PlayEngine).await?,
        GameButton::Decline => answer(Answer::Decline).await?,
        GameButton::Drop(turn, column) => act(Some(turn), Action::Move(Aim::Column(column))).await?,
        GameButton::Place(turn, row, column) => act(Some(turn), Action::Move(Aim::Cell(Cell { row, column }))).await?,
        GameButton::Undo(turn) => act(Some(turn), Action::Undo).await?,
        GameButton::OfferDraw => act(None, Action::OfferDraw).await?,
        GameButton::AcceptDraw => act(None, Action::AcceptDraw).await?,
        GameButton::Stop => services.games.stop_exhibition(request, id).await?,
        GameButton::Rematch => return rematch(ctx, id, RematchKind::SameOpponent).await,
        GameButton::NextLevel => return rematch(ctx, id, RematchKind::NextLevel).await,
        GameButton::Level(level) => services.matchmaking.change_level(request, id, level).await?,
        GameButton::AskLevel => return ask_level(ctx, id).await,
        GameButton::ConfirmLevel(level) => {
            let room = services.matchmaking.change_level(&request.without_click(), id, level).await?;
            return Ok(Reply::update_or_private(ctx, render::level_dialog(&room, language)));
        }
        GameButton::CancelRematch => services.matchmaking.cancel_rematch(request, id).await?,
        GameButton::Pick(turn, column) => return pick(ctx, id, turn, column).await,
        GameButton::Forfeit | GameButton::ConfirmLeave | GameButton::ConfirmForfeit => {
            return forfeit(ctx, id, button).await;
        }
        GameButton::Review => {
            let review = services.reviews.get(request, id).await?;
            return Ok(Reply::private(render::review(&review, review.opening_step(), ctx.tiles(), language)));
        }
        GameButton::Hint(turn) => {
            let (hint, variant) = services.hints.get(request, id, turn).await?;
            return Ok(Reply::hint(id, render::hint(hint, variant, language)));
        }
    };
    Ok(Reply::update_room(ctx, room, None))
}

async fn rematch(ctx: &Context<'_>, id: RoomId, kind: RematchKind) -> Result<Reply> {
    Ok(match ctx.services.matchmaking.rematch(&ctx.request, id, ctx.new_room_id(), kind).await? {
        RematchOutcome::Offered(finished) => Reply::update_room(ctx, finished, None),
        RematchOutcome::Started { next, was_played_out } => {
            let post = if was_played_out { PostKind::Continuing } else { PostKind::Playing };
            Reply::post_room(ctx, next).limited_if_alone(ctx, post)
        }
    })
}

async fn ask_level(ctx: &Context<'_>, id: RoomId) -> Result<Reply> {
    let room = ctx.services.rooms.get_for(&ctx.request, id).await?;
    ctx.request.game_in(&room, None)?.0.check_level_change()?;
    Ok(Reply::private(render::level_dialog(&room, ctx.language)))
}

/// Asks for a confirmation. It asks again if leaving has become a loss since the first question.
async fn forfeit(ctx: &Context<'_>, id: RoomId, button: GameButton) -> Result<Reply> {
    let &Context { services, ref request, language, .. } = ctx;
    let room = services.rooms.get_for(request, id).await?;
    let (game, _) = request.game_in(&room, None)?;
    let cost = services.games.forfeit_cost(request, &room).await?;
    let turn = match button {
        GameButton::ConfirmForfeit => None,
        GameButton::ConfirmLeave if cost == ForfeitCost::Free => Some(game.turn),
        GameButton::ConfirmLeave => {
            return Ok(Reply::update_or_private(ctx, render::confirm_forfeit(id, cost, language)));
        }
        _ => return Ok(Reply::private(render::confirm_forfeit(id, cost, language))),
    };
    let room = services.games.act(&request.without_click(), id, turn, Action::Forfeit).await?;
    Ok(Reply::update_or_private(ctx, render::status(&room, ctx.tiles(), language)))
}

/// The first of two taps is not stored. The row buttons that it draws hold the column in their ids.
async fn pick(ctx: &Context<'_>, id: RoomId, turn: Turn, column: Option<u8>) -> Result<Reply> {
    let room = ctx.services.rooms.get_for(&ctx.request, id).await?;
    let (game, side) = ctx.request.game_in(&room, Some(turn))?;
    game.check_turn(side)?;
    let has_space = |column| game.position().legal_moves().iter().any(|cell| cell.column == column);
    if game.terms.board.variant().gravity() == Gravity::On || !column.is_none_or(has_space) {
        return Err(RuleError::Illegal(IllegalMove::ColumnFull).into());
    }
    Ok(Reply::update_room(ctx, room, column))
}
