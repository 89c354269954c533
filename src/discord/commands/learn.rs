//! `/review` and `/puzzle`.

use super::options::Options;
use crate::app::Result;
use crate::discord::caller::Caller;
use crate::discord::reply::Reply;
use crate::discord::{learning, render};

pub async fn review(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    learning::open_review(caller, caller.app.own_game(&caller.visit, options.room()?).await?).await
}

pub async fn puzzle(caller: &Caller<'_>) -> Result<Reply> {
    Ok(Reply::private(render::puzzle(&caller.app.daily_puzzle(&caller.visit).await?, caller.language)))
}
