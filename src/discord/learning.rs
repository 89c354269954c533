//! The answers about reviews and shared results, which commands and buttons have in common.

use super::caller::Caller;
use super::render;
use super::reply::Reply;
use super::screen::{File, Screen};
use crate::analysis::Day;
use crate::app::Result;
use crate::pictures::replay;
use crate::rooms::MatchId;

pub async fn open_review(caller: &Caller<'_>, id: MatchId) -> Result<Reply> {
    let lesson = caller.app.lesson(&caller.visit, id).await?;
    Ok(Reply::private(render::review(&lesson, lesson.opening_step(), caller.language)))
}

pub async fn share_game(caller: &Caller<'_>, id: MatchId) -> Result<Reply> {
    let (room, game) = caller.app.finished_game(&caller.visit, id).await?;
    let mut screen = render::shared_game(&room, &game, &caller.visit.name);
    if caller.origin.can_attach_files() {
        let draw = move || replay(&game.history, game.terms.first_piece);
        screen.file = Some(File::draw("game.gif", "the replay could not be drawn", draw).await?);
    }
    Ok(share(caller, screen))
}

pub async fn share_puzzle(caller: &Caller<'_>, day: Day) -> Result<Reply> {
    let (attempt, record) = caller.app.puzzle_result(&caller.visit, day).await?;
    Ok(share(caller, render::shared_puzzle(&attempt, record, &caller.visit.name)))
}

/// Anyone who can read a channel can press its buttons, but the bot does not post for someone who may not.
fn share(caller: &Caller<'_>, screen: Screen) -> Reply {
    if caller.origin.may_post() { Reply::public(screen) } else { Reply::private(screen) }
}
