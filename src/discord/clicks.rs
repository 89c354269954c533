//! What each button does.

use super::answering::Deferral;
use super::button_id::{ButtonId, GameButton};
use super::context::Context;
use super::message::Message;
use super::reply::Reply;
use super::{learning, render};
use crate::game::{Action, RuleError, Turn};
use crate::room::RoomId;
use crate::rules::{Aim, Cell, Gravity, IllegalMove};
use crate::service::{Answer, Rematched, RequestError, Result};
use crate::text;

/// A review can take seconds, and its answer is a new message, so the player is shown that it is coming.
pub const fn deferral(button: Option<ButtonId>) -> Deferral {
    match button {
        Some(ButtonId::Room(_, GameButton::Review)) => Deferral::Placeholder,
        _ => Deferral::Silent,
    }
}

pub async fn run(ctx: &Context<'_>, button: Option<ButtonId>) -> Result<Reply> {
    let Context { app, request, language, .. } = ctx;
    match button.ok_or(RequestError::UnknownButton)? {
        ButtonId::Room(id, _) if shows_something_else(ctx, id) => Err(RequestError::UnknownButton.into()),
        ButtonId::Room(id, press) => {
            ctx.hold(id);
            match run_press(ctx, id, press).await {
                // Where no edit can reach a message, this is its only way to catch up.
                Err(failure)
                    if failure.means_outdated_board()
                        && !matches!(press, GameButton::ConfirmForfeit | GameButton::ConfirmLeave) =>
                {
                    let reason = render::failure(&failure, request.player, *language);
                    Ok(ctx.redraw(app.look(request, id).await?, None).with_aside(reason))
                }
                outcome => outcome,
            }
        }
        ButtonId::Games(page) => {
            Ok(in_private(ctx, render::games(&app.open_rooms(request).await?, request.player, page, *language)))
        }
        ButtonId::Leaderboard(board, ranking, page) => {
            Ok(in_private(ctx, render::leaderboard(&app.leaderboard(request, board, ranking, page).await?, *language)))
        }
        ButtonId::Reset(player) => {
            app.reset(ctx.managed_guild()?, player).await?;
            Ok(in_private(ctx, text!(language, "reset-done").into()))
        }
        ButtonId::Erase => {
            app.erase(request.player).await?;
            Ok(in_private(ctx, text!(language, "erase-done").into()))
        }
        ButtonId::Dismiss => Ok(in_private(ctx, text!(language, "dismissed").into())),
        ButtonId::Review(id, step, way) => {
            let reviewed_game = app.lesson(request, id).await?;
            Ok(in_private(ctx, render::review(&reviewed_game, reviewed_game.go(way, step), *language)))
        }
        ButtonId::Puzzle(id, step, column) => {
            Ok(in_private(ctx, render::puzzle(&app.try_column(request, id, step, column).await?, *language)))
        }
        ButtonId::AnotherPuzzle => Ok(in_private(ctx, render::puzzle(&app.practice_puzzle(request).await?, *language))),
        ButtonId::ShareGame(id) => learning::share_game(ctx, id).await,
        ButtonId::SharePuzzle(day) => learning::share_puzzle(ctx, day).await,
    }
}

/// Rewrites a private message, but leaves a public one as its other readers have it.
fn in_private(ctx: &Context<'_>, message: Message) -> Reply {
    if ctx.request.click.is_some_and(|click| click.private) { Reply::update(message) } else { Reply::private(message) }
}

/// Whether the clicked message has buttons and none is of this game, as happens only with a forged id.
fn shows_something_else(ctx: &Context<'_>, id: RoomId) -> bool {
    let mut buttons = ctx.info.message.iter().flat_map(|message| &message.button_ids).map(String::as_str).peekable();
    buttons.peek().is_some() && !buttons.any(|button| ButtonId::from_id(button).and_then(ButtonId::room) == Some(id))
}

async fn run_press(ctx: &Context<'_>, id: RoomId, press: GameButton) -> Result<Reply> {
    let Context { app, request, language, .. } = ctx;
    let act = |turn, action| app.act(request, id, turn, action);
    let room = match press {
        GameButton::Accept => app.answer_challenge(request, id, Answer::Accept).await?,
        GameButton::PlayBot => app.answer_challenge(request, id, Answer::PlayEngine).await?,
        GameButton::TurnDown => app.answer_challenge(request, id, Answer::TurnDown).await?,
        GameButton::Drop(turn, column) => act(Some(turn), Action::Move(Aim::Column(column))).await?,
        GameButton::Place(turn, row, column) => act(Some(turn), Action::Move(Aim::Cell(Cell { row, column }))).await?,
        GameButton::Undo(turn) => act(Some(turn), Action::Undo).await?,
        GameButton::OfferDraw => act(None, Action::OfferDraw).await?,
        GameButton::AcceptDraw => act(None, Action::AcceptDraw).await?,
        GameButton::Stop => app.stop_exhibition(request, id).await?,
        GameButton::Pick(turn, column) => return pick(ctx, id, turn, column).await,
        GameButton::Review => return learning::open_review(ctx, id).await,
        GameButton::Hint(turn) => {
            let (hint, variant) = app.hint(request, id, turn).await?;
            return Ok(Reply::private(render::hint(hint, variant, *language)));
        }
        GameButton::Forfeit | GameButton::ConfirmLeave | GameButton::ConfirmForfeit => {
            return forfeit(ctx, id, press).await;
        }
        GameButton::Rematch => {
            ctx.hold(request.id);
            match app.rematch(request, id).await? {
                Rematched::Offered(finished) => finished,
                Rematched::Started(sequel) => return Ok(ctx.post(sequel)),
            }
        }
    };
    Ok(ctx.redraw(room, None))
}

/// Asks first, and asks again if leaving has become a loss since the question was put.
async fn forfeit(ctx: &Context<'_>, id: RoomId, press: GameButton) -> Result<Reply> {
    let Context { app, request, language, .. } = ctx;
    let room = app.look(request, id).await?;
    let (game, _) = request.seat(&room, None)?;
    let turn = match press {
        GameButton::ConfirmForfeit => None,
        GameButton::ConfirmLeave if !game.counts() => Some(game.turn),
        GameButton::ConfirmLeave => return Ok(in_private(ctx, render::confirm_forfeit(id, game, *language))),
        _ => return Ok(Reply::private(render::confirm_forfeit(id, game, *language))),
    };
    let room = app.act(&request.aside(), id, turn, Action::Forfeit).await?;
    Ok(in_private(ctx, render::status(&room, *language).into()))
}

/// The first of two taps is stored nowhere: the row buttons that it draws carry the column.
async fn pick(ctx: &Context<'_>, id: RoomId, turn: Turn, column: Option<u8>) -> Result<Reply> {
    let room = ctx.app.look(&ctx.request, id).await?;
    let (game, side) = ctx.request.seat(&room, Some(turn))?;
    game.check_turn(side)?;
    let has_space = |column| game.position().legal_moves().iter().any(|cell| cell.column == column);
    if game.terms.board.variant().gravity() == Gravity::On || !column.is_none_or(has_space) {
        return Err(RuleError::Illegal(IllegalMove::ColumnFull).into());
    }
    Ok(ctx.redraw(room, column))
}
