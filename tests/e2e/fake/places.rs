//! Servers, channels, threads and DMs, and what can befall them.

use std::sync::Arc;

use serde_json::{Value, json};

use super::state::{Shared, State};
use super::{Discord, Id, Message, Person};

pub struct Guild {
    pub has_bot: bool,
    pub locale: &'static str,
}

/// The numbers are Discord's channel types.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Text = 0,
    BotDm = 1,
    GroupDm = 3,
    Thread = 11,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Open,
    /// People can use the bot here, but the bot's own token cannot reach it.
    Hidden,
    /// Until the next new message, nothing here can be edited.
    Archived,
    Deleted,
}

pub struct Place {
    pub id: Id,
    pub guild: Option<Id>,
    pub sort: Sort,
    pub condition: Condition,
    pub posts: Vec<Id>,
    recipients: Vec<Value>,
}

impl Place {
    pub fn json(&self) -> Value {
        let guild = self.guild.map(|id| id.to_string());
        json!({
            "id": self.id.to_string(), "type": self.sort as u8, "name": "games", "guild_id": guild,
            "recipients": self.recipients,
        })
    }

    pub fn app_permissions(&self) -> u64 {
        const OF_THE_INVITE: u64 = 274_878_024_704;
        if self.condition == Condition::Hidden { 0 } else { OF_THE_INVITE }
    }
}

impl State {
    pub fn place_mut(&mut self, id: Id) -> &mut Place {
        self.places.get_mut(&id).unwrap()
    }

    /// Elsewhere the app is there only as a user's install.
    pub fn has_bot(&self, channel: Id) -> bool {
        let place = &self.places[&channel];
        place.guild.map_or(place.sort == Sort::BotDm, |guild| self.guilds[&guild].has_bot)
    }
}

impl Discord {
    /// Servers are dealt out in turn: with up to 16 shards, the first is on shard 0, the next on shard 1, and so on.
    pub fn server(&self) -> Server {
        const DIVIDES_EVENLY: Id = 720_720 * 300_000;
        let mut state = self.shared.lock();
        let id = (DIVIDES_EVENLY + state.guilds.len() as Id) << 22;
        state.guilds.insert(id, Guild { has_bot: true, locale: "en-US" });
        Server { shared: self.shared.clone(), id }
    }

    pub fn dm_with_bot(&self) -> Channel {
        Channel::open(&self.shared, None, Sort::BotDm)
    }

    pub fn group_dm(&self, members: &[&Person]) -> Channel {
        let group = Channel::open(&self.shared, None, Sort::GroupDm);
        self.shared.lock().place_mut(group.id).recipients = members.iter().map(|member| member.user_json()).collect();
        group
    }
}

#[derive(Clone)]
pub struct Server {
    shared: Arc<Shared>,
    pub id: Id,
}

impl Server {
    pub fn channel(&self) -> Channel {
        Channel::open(&self.shared, Some(self.id), Sort::Text)
    }

    pub fn thread(&self) -> Channel {
        Channel::open(&self.shared, Some(self.id), Sort::Thread)
    }

    pub fn kick_bot(&self) {
        self.shared.lock().guilds.get_mut(&self.id).unwrap().has_bot = false;
    }

    pub fn set_locale(&self, locale: &'static str) {
        self.shared.lock().guilds.get_mut(&self.id).unwrap().locale = locale;
    }
}

#[derive(Clone)]
pub struct Channel {
    pub(super) shared: Arc<Shared>,
    pub id: Id,
    pub(super) server: Option<Id>,
}

impl Channel {
    fn open(shared: &Arc<Shared>, guild: Option<Id>, sort: Sort) -> Self {
        let mut state = shared.lock();
        let id = state.new_id();
        state.places.insert(
            id,
            Place { id, guild, sort, condition: Condition::Open, posts: Vec::new(), recipients: Vec::new() },
        );
        Self { shared: shared.clone(), id, server: guild }
    }

    pub fn set(&self, condition: Condition) {
        self.shared.change(|state| state.place_mut(self.id).condition = condition);
    }

    /// What everybody here sees, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        let state = self.shared.lock();
        let posts = state.places[&self.id].posts.iter().map(|id| &state.posts[id]);
        let public = posts.filter(|post| post.only_for.is_none() && !post.deleted);
        public.map(|post| Message { shared: self.shared.clone(), id: post.id }).collect()
    }
}
