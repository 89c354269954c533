//! `/connect4`, `/tictactoe` and `/watch`.

use serenity::model::application::InteractionContext;

use super::options::{Options, PickedUser, TIMERS, piece_option};
use crate::app::{Denial, Opponent, Order, Result};
use crate::discord::caller::Caller;
use crate::discord::reply::Reply;
use crate::rooms::Wishes;
use crate::rules::{BySide, Game};

pub async fn game(caller: &Caller<'_>, game: Game, options: &Options<'_>) -> Result<Reply> {
    let (piece_name, pieces) = piece_option(game);
    let order = Order {
        board: options.board(Some(game))?,
        opponent: opponent(caller, options)?,
        starter: options.choice("first")?.unwrap_or_default(),
        piece: options.one_of(piece_name, &pieces)?.unwrap_or_default(),
        wishes: Wishes { rated: options.flag("rated").unwrap_or(true), timer: options.one_of("timer", &TIMERS)? },
    };
    caller.hold(caller.visit.id);
    let started = caller.app.start(&caller.visit, order).await?;
    Ok(caller.post(started.room).pinging(started.ping))
}

pub async fn exhibition(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    let board = options.board(options.choice("game")?)?;
    let levels = BySide([options.choice("first")?.unwrap_or_default(), options.choice("second")?.unwrap_or_default()]);
    caller.hold(caller.visit.id);
    Ok(caller.post(caller.app.start_exhibition(&caller.visit, board, levels).await?))
}

fn opponent(caller: &Caller<'_>, options: &Options<'_>) -> Result<Opponent> {
    let denial = match (options.user("opponent"), options.choice("level")?) {
        (Some(user), level) if user.id.0 == caller.bot.user.get() => {
            return Ok(Opponent::Engine(level.unwrap_or_default()));
        }
        (None, Some(level)) => return Ok(Opponent::Engine(level)),
        (Some(user), _) if user.is_bot => Denial::ChallengingAnotherBot,
        (Some(user), _) if user.id == caller.visit.player => Denial::ChallengingOneself,
        (Some(_), Some(_)) => Denial::LevelAndOpponent,
        _ if !caller.visit.can_be_public() => Denial::HiddenFromOpponent,
        (None, None) => return Ok(Opponent::Anyone),
        (Some(user), None) if !can_see_channel(caller, &user) => Denial::HiddenFromOpponent,
        (Some(user), None) => return Ok(Opponent::Person { id: user.id, name: user.name }),
    };
    Err(denial.into())
}

fn can_see_channel(caller: &Caller<'_>, user: &PickedUser) -> bool {
    if caller.visit.place.guild.is_some() {
        user.permissions.is_some_and(|theirs| theirs.view_channel() || theirs.administrator())
    } else {
        let recipients = &caller.origin.channel.recipients;
        let is_listed = recipients.iter().any(|recipient| recipient.id.get() == user.id.0);
        caller.origin.context != Some(InteractionContext::BotDm) && (is_listed || recipients.is_empty())
    }
}
