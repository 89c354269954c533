//! A server's roles, and the threads that the bot opens.

use serde_json::{Value, json};

use super::commands::Input;
use super::places::{Place, Sort};
use super::rest::{Refusal, Request};
use super::state::State;
use super::{Channel, Condition, Id, Message, Person, Route, Server};

const VIEW_CHANNEL: u64 = 1 << 10;
pub const MANAGE_ROLES: u64 = 1 << 28;
pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
const BOT_POSITION: u32 = 10;
const MISSING_PERMISSIONS: Refusal = Refusal(403, 50_013);

#[derive(Debug, Clone, Copy)]
pub struct Role {
    pub id: Id,
    position: u32,
    permissions: u64,
}

impl Role {
    pub(super) fn json(self) -> Value {
        json!({
            "id": self.id.to_string(), "name": "role", "position": self.position, "managed": false, "color": 0,
            "colors": {"primary_color": 0}, "permissions": self.permissions.to_string(), "hoist": false,
            "mentionable": false,
        })
    }
}

impl From<Role> for Input {
    fn from(role: Role) -> Self {
        Self::Role(role)
    }
}

impl State {
    pub fn guild_json(&self, id: Id) -> Value {
        let everyone = Role { id, position: 0, permissions: VIEW_CHANNEL };
        let roles: Vec<Value> = self.guilds[&id].roles.iter().copied().chain([everyone]).map(Role::json).collect();
        json!({"id": id.to_string(), "owner_id": "1", "roles": roles})
    }

    pub fn member_json(&self, guild: Id, user: Id) -> Value {
        let roles = self.guilds[&guild].own_roles.iter().filter(|&&(member, _)| member == user);
        json!({"roles": roles.map(|(_, role)| role.to_string()).collect::<Value>()})
    }

    /// A channel that is hidden from the bot is not the same as one that is private.
    pub fn channel_json(&self, id: Id) -> Value {
        let (place, mut channel) = (&self.places[&id], self.places[&id].json());
        let overwrite = |role: Id, allow: u64, deny: u64| json!({"id": role.to_string(), "type": 0, "allow": allow.to_string(), "deny": deny.to_string()});
        if let Some((guild, role)) = place.guild.zip(place.only_for) {
            channel["permission_overwrites"] =
                json!([overwrite(guild, 0, VIEW_CHANNEL), overwrite(role, VIEW_CHANNEL, 0)]);
        }
        channel
    }

    /// The thread gets the id of its message.
    pub fn open_thread(&mut self, channel: Id, id: Id) -> Result<Value, Refusal> {
        let guild = self.places[&channel].guild;
        if self.bot_permissions(channel) & CREATE_PUBLIC_THREADS == 0 {
            return Err(MISSING_PERMISSIONS);
        }
        if self.places.contains_key(&id) {
            return Err(Refusal(400, 160_004));
        }
        self.places.insert(id, Place::new(id, guild, Sort::Thread));
        Ok(self.places[&id].json())
    }

    pub fn change_role(&mut self, Request { route, target, message, path, .. }: &Request) -> Result<Value, Refusal> {
        let (guild, user) = (self.guilds.get_mut(target).unwrap(), message.unwrap());
        let role =
            guild.roles.iter().find(|role| path.ends_with(&format!("/{}", role.id))).ok_or(Refusal(404, 10_011))?;
        if guild.extra_permissions & MANAGE_ROLES == 0 || role.position >= BOT_POSITION {
            return Err(MISSING_PERMISSIONS);
        }
        guild.given_roles.retain(|&given| given != (user, role.id));
        guild.given_roles.extend((*route == Route::AddRole).then_some((user, role.id)));
        Ok(Value::Null)
    }

    pub fn bot_permissions(&self, channel: Id) -> u64 {
        let place = &self.places[&channel];
        let extra = place.guild.filter(|_| place.condition != Condition::Hidden);
        place.app_permissions() | extra.map_or(0, |guild| self.guilds[&guild].extra_permissions)
    }
}

impl Server {
    /// Gives the bot more than the basic permissions.
    pub fn allow_bot(&self, permissions: u64) {
        self.shared.lock().guilds.get_mut(&self.id).unwrap().extra_permissions = permissions;
    }

    /// The bot's own role is at position 10.
    pub fn role(&self, position: u32, permissions: u64) -> Role {
        let mut state = self.shared.lock();
        let role = Role { id: state.new_id(), position, permissions };
        state.guilds.get_mut(&self.id).unwrap().roles.push(role);
        role
    }

    pub fn delete_role(&self, role: Role) {
        self.shared.lock().guilds.get_mut(&self.id).unwrap().roles.retain(|other| other.id != role.id);
    }

    /// Those to whom the bot has given the role.
    pub fn holders(&self, role: Role) -> Vec<Id> {
        let state = self.shared.lock();
        state.guilds[&self.id].given_roles.iter().filter(|given| given.1 == role.id).map(|given| given.0).collect()
    }

    pub fn channel_only_for(&self, role: Role) -> Channel {
        let channel = self.channel();
        self.shared.lock().place_mut(channel.id).only_for = Some(role.id);
        channel
    }
}

impl Person {
    pub fn with_role(&self, role: Role) -> Self {
        let mut person = self.clone();
        person.roles.push(role.id);
        let mut state = self.channel.shared.lock();
        state.guilds.get_mut(&self.channel.server.unwrap()).unwrap().own_roles.push((self.id, role.id));
        person
    }
}

impl Message {
    /// The thread on this message, if the bot has opened one.
    pub fn thread(&self) -> Option<Channel> {
        let server = self.shared.lock().places.get(&self.id)?.guild;
        Some(Channel { shared: self.shared.clone(), id: self.id, server })
    }
}
