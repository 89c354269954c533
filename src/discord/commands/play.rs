//! `/move`, `/forfeit`, `/board` and `/games`.

use super::options::Options;
use crate::app::{Answer, Denial, Loss, Result, Scope};
use crate::discord::caller::Caller;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::matches::{Action, Refusal};
use crate::rooms::{Access, Room};
use crate::rules::IllegalMove;

pub async fn make_move(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    let room = find(caller, options, Scope::Channel).await?;
    let board = room.terms().board;
    let aim = match board.variant().read_move(options.text("move")?.unwrap_or_default()) {
        Ok(aim) => aim,
        Err(IllegalMove::Unreadable) => return Err(Denial::UnreadableMove(board).into()),
        Err(cause) => return Err(Refusal::Illegal(cause).into()),
    };
    // Of two commands sent on one state of the board, only one plays, even if the engine replies in between.
    let turn = room.game().map(|game| game.turn);
    show(caller, caller.app.act(&caller.visit, room.id, turn, Action::Move(aim)).await?).await
}

pub async fn forfeit(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    let (Caller { app, visit, .. }, room) = (caller, find(caller, options, Scope::Channel).await?);
    Ok(caller.post(match room.game() {
        None => app.answer_challenge(visit, room.id, Answer::TurnDown).await?,
        Some(_) if room.is_exhibition() => app.stop_exhibition(visit, room.id).await?,
        Some(_) => app.act(visit, room.id, None, Action::Forfeit).await?,
    }))
}

pub async fn board(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    let mut room = find(caller, options, Scope::Server).await?;
    if could_move_here(caller, &room)
        && room.access != Access::Gone
        && caller.bot.rest.channel_exists(room.place.channel.into()).await == Ok(false)
    {
        caller.app.lost(room.id, Loss::Channel(Access::Gone)).await?;
        room.access = Access::Gone;
    }
    show(caller, room).await
}

pub async fn games(caller: &Caller<'_>) -> Result<Reply> {
    let rooms = caller.app.open_rooms(&caller.visit).await?;
    Ok(Reply::private(render::games(&rooms, caller.visit.player, 0, caller.language)))
}

async fn find(caller: &Caller<'_>, options: &Options<'_>, scope: Scope) -> Result<Room> {
    let room = caller.app.find(&caller.visit, options.room()?, scope).await?;
    caller.hold(room.id);
    Ok(room)
}

/// Shows the game, and first brings it here if its own channel is gone.
async fn show(caller: &Caller<'_>, room: Room) -> Result<Reply> {
    let Caller { app, visit, .. } = caller;
    if room.access != Access::Gone || !could_move_here(caller, &room) {
        return Ok(caller.post(room));
    }
    let room = app.relocate(visit, room.id).await?;
    let ping = match room.game().and(room.opponent_of(visit.player)) {
        Some(opponent) => app.preferences(opponent.id).await?.pings.then_some(opponent.id),
        None => None,
    };
    Ok(caller.post(room).pinging(ping))
}

fn could_move_here(caller: &Caller<'_>, room: &Room) -> bool {
    let league = room.place.league();
    room.is_open() && league.is_some() && league == caller.visit.place.league() && !caller.visit.is_in_channel_of(room)
}
