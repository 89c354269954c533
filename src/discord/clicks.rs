//! What each button does.

use super::answering::Deferral;
use super::button::{Button, Press};
use super::caller::Caller;
use super::line::Message;
use super::reply::Reply;
use super::screen::Screen;
use super::{learning, render};
use crate::app::{Answer, Denial, Rematched, Result};
use crate::matches::{Action, Refusal, Turn};
use crate::rooms::MatchId;
use crate::rules::{Aim, Cell, Gravity, IllegalMove};
use crate::text;

/// A review can take seconds, and its answer is a new message, so the player is shown that it is coming.
pub const fn deferral(button: Option<Button>) -> Deferral {
    match button {
        Some(Button::Room(_, Press::Review)) => Deferral::Placeholder,
        _ => Deferral::Silent,
    }
}

pub async fn run(caller: &Caller<'_>, button: Option<Button>) -> Result<Reply> {
    let Caller { app, visit, language, .. } = caller;
    match button.ok_or(Denial::UnknownButton)? {
        Button::Room(id, _) if shows_something_else(caller, id) => Err(Denial::UnknownButton.into()),
        Button::Room(id, press) => {
            caller.hold(id);
            match run_press(caller, id, press).await {
                // Where no edit can reach a message, this is its only way to catch up.
                Err(failure)
                    if failure.means_outdated_board()
                        && !matches!(press, Press::ConfirmForfeit | Press::ConfirmLeave) =>
                {
                    let reason = render::failure(&failure, visit.player, *language);
                    Ok(caller.redraw(app.look(visit, id).await?, None).with_aside(reason))
                }
                outcome => outcome,
            }
        }
        Button::Games(page) => {
            Ok(in_private(caller, render::games(&app.open_rooms(visit).await?, visit.player, page, *language)))
        }
        Button::Leaderboard(board, ranking, page) => {
            Ok(in_private(caller, render::leaderboard(&app.leaderboard(visit, board, ranking, page).await?, *language)))
        }
        Button::Reset(player) => {
            app.reset(caller.managed_guild()?, player).await?;
            Ok(in_private(caller, text!(language, "reset-done").into()))
        }
        Button::Erase => {
            app.erase(visit.player).await?;
            Ok(in_private(caller, text!(language, "erase-done").into()))
        }
        Button::Dismiss => Ok(in_private(caller, text!(language, "dismissed").into())),
        Button::Review(id, step, way) => {
            let lesson = app.lesson(visit, id).await?;
            Ok(in_private(caller, render::review(&lesson, lesson.go(way, step), *language)))
        }
        Button::Puzzle(id, step, column) => {
            Ok(in_private(caller, render::puzzle(&app.try_column(visit, id, step, column).await?, *language)))
        }
        Button::AnotherPuzzle => Ok(in_private(caller, render::puzzle(&app.practice_puzzle(visit).await?, *language))),
        Button::ShareGame(id) => learning::share_game(caller, id).await,
        Button::SharePuzzle(day) => learning::share_puzzle(caller, day).await,
    }
}

/// Rewrites a private message, but leaves a public one as its other readers have it.
fn in_private(caller: &Caller<'_>, screen: Screen) -> Reply {
    if caller.visit.click.is_some_and(|click| click.private) { Reply::update(screen) } else { Reply::private(screen) }
}

/// Whether the clicked message has buttons and none is of this game, as happens only with a forged id.
fn shows_something_else(caller: &Caller<'_>, id: MatchId) -> bool {
    let mut buttons = caller.origin.message.iter().flat_map(Message::button_ids).peekable();
    buttons.peek().is_some() && !buttons.any(|button| Button::from_id(button).and_then(Button::room) == Some(id))
}

async fn run_press(caller: &Caller<'_>, id: MatchId, press: Press) -> Result<Reply> {
    let Caller { app, visit, language, .. } = caller;
    let act = |turn, action| app.act(visit, id, turn, action);
    let room = match press {
        Press::Accept => app.answer_challenge(visit, id, Answer::Accept).await?,
        Press::PlayBot => app.answer_challenge(visit, id, Answer::PlayEngine).await?,
        Press::TurnDown => app.answer_challenge(visit, id, Answer::TurnDown).await?,
        Press::Drop(turn, column) => act(Some(turn), Action::Move(Aim::Column(column))).await?,
        Press::Place(turn, row, column) => act(Some(turn), Action::Move(Aim::Cell(Cell { row, column }))).await?,
        Press::Undo(turn) => act(Some(turn), Action::Undo).await?,
        Press::OfferDraw => act(None, Action::OfferDraw).await?,
        Press::AcceptDraw => act(None, Action::AcceptDraw).await?,
        Press::Stop => app.stop_exhibition(visit, id).await?,
        Press::Pick(turn, column) => return pick(caller, id, turn, column).await,
        Press::Review => return learning::open_review(caller, id).await,
        Press::Hint(turn) => {
            let (hint, variant) = app.hint(visit, id, turn).await?;
            return Ok(Reply::private(render::hint(hint, variant, *language)));
        }
        Press::Forfeit | Press::ConfirmLeave | Press::ConfirmForfeit => return forfeit(caller, id, press).await,
        Press::Rematch => {
            caller.hold(visit.id);
            match app.rematch(visit, id).await? {
                Rematched::Offered(finished) => finished,
                Rematched::Started(sequel) => return Ok(caller.post(sequel)),
            }
        }
    };
    Ok(caller.redraw(room, None))
}

/// Asks first, and asks again if leaving has become a loss since the question was put.
async fn forfeit(caller: &Caller<'_>, id: MatchId, press: Press) -> Result<Reply> {
    let Caller { app, visit, language, .. } = caller;
    let room = app.look(visit, id).await?;
    let (game, _) = visit.seat(&room, None)?;
    let turn = match press {
        Press::ConfirmForfeit => None,
        Press::ConfirmLeave if !game.counts() => Some(game.turn),
        Press::ConfirmLeave => return Ok(in_private(caller, render::confirm_forfeit(id, game, *language))),
        _ => return Ok(Reply::private(render::confirm_forfeit(id, game, *language))),
    };
    let room = app.act(&visit.aside(), id, turn, Action::Forfeit).await?;
    Ok(in_private(caller, render::status(&room, *language).into()))
}

/// The first of two taps is stored nowhere: the row buttons that it draws carry the column.
async fn pick(caller: &Caller<'_>, id: MatchId, turn: Turn, column: Option<u8>) -> Result<Reply> {
    let room = caller.app.look(&caller.visit, id).await?;
    let (game, side) = caller.visit.seat(&room, Some(turn))?;
    game.check_turn(side)?;
    let has_space = |column| game.position().legal_moves().iter().any(|cell| cell.column == column);
    if game.terms.board.variant().gravity() == Gravity::On || !column.is_none_or(has_space) {
        return Err(Refusal::Illegal(IllegalMove::ColumnFull).into());
    }
    Ok(caller.redraw(room, column))
}
