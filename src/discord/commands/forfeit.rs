//! `/forfeit`.

use super::definition::{Audience, Definition, which_game};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::reply::Reply;
use crate::game::Action;
use crate::service::{Answer, PostKind, Result, SearchArea};

pub fn define() -> Definition {
    Definition::new("command-forfeit", Audience::Anywhere, vec![which_game()])
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let (Context { services, request, .. }, room) = (ctx, options.find_room(ctx, SearchArea::Channel).await?);
    let room = match room.game() {
        None => services.matchmaking.answer_challenge(request, room.id(), Answer::Decline).await?,
        Some(_) if room.is_exhibition() => services.games.stop_exhibition(request, room.id()).await?,
        Some(_) => services.games.act(request, room.id(), None, Action::Forfeit).await?,
    };
    Ok(Reply::post_room(ctx, room).limited(ctx, PostKind::Playing))
}
