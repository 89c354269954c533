//! Servers, channels, threads and DMs, and the conditions that a test can put them in.

use std::sync::Arc;

use serde_json::{Value, json};

use super::messages::Post;
use super::state::{Shared, State};
use super::{Discord, Id, Message, Role};

pub struct Guild {
    pub has_bot: bool,
    pub locale: &'static str,
    /// What the bot may do beyond the basic permissions.
    pub extra_permissions: u64,
    pub roles: Vec<Role>,
    /// Each is a member and a role.
    pub given_roles: Vec<(Id, Id)>,
    /// Like `given_roles`, for those that a test has given.
    pub own_roles: Vec<(Id, Id)>,
}

impl Guild {
    const fn new() -> Self {
        Self {
            has_bot: true,
            locale: "en-US",
            extra_permissions: 0,
            roles: Vec::new(),
            given_roles: Vec::new(),
            own_roles: Vec::new(),
        }
    }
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
    /// People can use commands and buttons here, but calls with the bot's token are refused.
    Hidden,
    /// An archived thread. Its public messages cannot be edited until a new public message reopens it.
    Archived,
    Deleted,
}

pub struct Place {
    pub id: Id,
    pub guild: Option<Id>,
    pub sort: Sort,
    pub condition: Condition,
    pub posts: Vec<Id>,
    /// The role that is needed to see it.
    pub only_for: Option<Id>,
}

impl Place {
    pub const fn new(id: Id, guild: Option<Id>, sort: Sort) -> Self {
        Self { id, guild, sort, condition: Condition::Open, posts: Vec::new(), only_for: None }
    }

    pub fn json(&self) -> Value {
        let guild = self.guild.map(|id| id.to_string());
        json!({
            "id": self.id.to_string(), "type": self.sort as u8, "name": "games", "guild_id": guild,
        })
    }

    pub fn app_permissions(&self) -> u64 {
        const BASIC: u64 = 274_878_024_704;
        if self.condition == Condition::Hidden { 0 } else { BASIC }
    }
}

impl State {
    pub fn place_mut(&mut self, id: Id) -> &mut Place {
        self.places.get_mut(&id).unwrap()
    }

    /// Whether the bot is a member here. If not, people can use the app here only through a user install.
    pub fn has_bot(&self, channel: Id) -> bool {
        let place = &self.places[&channel];
        place.guild.map_or(place.sort == Sort::BotDm, |guild| self.guilds[&guild].has_bot)
    }
}

impl Discord {
    /// Creates a server. With up to 16 shards, the first server is on shard 0, the next on shard 1, and so on.
    pub fn server(&self) -> Server {
        const DIVIDES_EVENLY: Id = 720_720 * 300_000;
        let mut state = self.shared.lock();
        let id = (DIVIDES_EVENLY + state.guilds.len() as Id) << 22;
        state.guilds.insert(id, Guild::new());
        Server { shared: self.shared.clone(), id }
    }

    /// A channel with a given id, for games that are already in the database.
    pub fn channel_with_id(&self, guild: Id, id: Id) -> Channel {
        self.shared.lock().guilds.entry(guild).or_insert_with(Guild::new);
        Channel::open_with_id(&self.shared, id, Some(guild), Sort::Text)
    }

    pub fn dm_with_bot(&self) -> Channel {
        Channel::open(&self.shared, None, Sort::BotDm)
    }

    pub fn group_dm(&self) -> Channel {
        Channel::open(&self.shared, None, Sort::GroupDm)
    }
}

#[derive(Clone)]
pub struct Server {
    pub(super) shared: Arc<Shared>,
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

    pub fn add_bot(&self) {
        self.shared.lock().guilds.get_mut(&self.id).unwrap().has_bot = true;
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
        let id = shared.lock().new_id();
        Self::open_with_id(shared, id, guild, sort)
    }

    fn open_with_id(shared: &Arc<Shared>, id: Id, guild: Option<Id>, sort: Sort) -> Self {
        shared.lock().places.entry(id).or_insert(Place::new(id, guild, sort));
        Self { shared: shared.clone(), id, server: guild }
    }

    /// A message that an earlier version of the bot posted.
    pub fn message_with_id(&self, id: Id) -> Message {
        self.shared.lock().posts.insert(id, Post::new(id, self.id));
        Message { shared: self.shared.clone(), id }
    }

    pub fn set(&self, condition: Condition) {
        self.shared.change(|state| state.place_mut(self.id).condition = condition);
    }

    pub fn is_deleted(&self) -> bool {
        self.shared.lock().places[&self.id].condition == Condition::Deleted
    }

    /// The channel's public messages, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        let state = self.shared.lock();
        let posts = state.places[&self.id].posts.iter().map(|id| &state.posts[id]);
        let public = posts.filter(|post| post.only_for.is_none() && !post.deleted);
        public.map(|post| Message { shared: self.shared.clone(), id: post.id }).collect()
    }
}
