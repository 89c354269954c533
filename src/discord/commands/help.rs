//! `/help`.

use super::definition::{Audience, Definition};
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;

pub fn define() -> Definition {
    Definition::new("command-help", Audience::Anywhere, Vec::new())
}

pub fn run(ctx: &Context<'_>) -> Reply {
    Reply::private(render::help(ctx.request.location, ctx.language))
}
