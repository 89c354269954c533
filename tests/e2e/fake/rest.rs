//! What each REST route does.

use std::time::Duration;

use serde_json::{Value, json};

use super::interactions::Kind;
use super::messages::Post;
use super::people::bot_json;
use super::state::State;
use super::{BOT_ID, Condition, File, INTERACTION_TOKEN, Id, Reply, Route};

pub const EPHEMERAL: u64 = 64;

/// An HTTP status and one of Discord's error codes.
#[derive(Debug, Clone, Copy)]
pub struct Refusal(pub u16, pub u32);

const UNAUTHORISED: Refusal = Refusal(401, 0);
const UNKNOWN_CHANNEL: Refusal = Refusal(404, 10_003);
const UNKNOWN_GUILD: Refusal = Refusal(404, 10_004);
const UNKNOWN_MESSAGE: Refusal = Refusal(404, 10_008);
const UNKNOWN_WEBHOOK: Refusal = Refusal(404, 10_015);
const UNKNOWN_INTERACTION: Refusal = Refusal(404, 10_062);
const ALREADY_ANSWERED: Refusal = Refusal(400, 40_060);
const MISSING_ACCESS: Refusal = Refusal(403, 50_001);
const EXPIRED_TOKEN: Refusal = Refusal(401, 50_027);
const INVALID_BODY: Refusal = Refusal(400, 50_035);
const ARCHIVED_THREAD: Refusal = Refusal(400, 50_083);

type Outcome<T = Value> = Result<T, Refusal>;

pub struct Request {
    pub route: Route,
    pub path: String,
    /// The channel, the server, or the interaction whose token is used.
    pub target: Id,
    /// `None` if the route has no message id, or if it names an interaction's `@original` message.
    /// For a member's role, it is that member.
    pub message: Option<Id>,
    pub authorised: bool,
    pub query: String,
    pub body: Value,
    pub files: Vec<File>,
}

pub fn find_route(method: &str, path: &str) -> Option<(Route, Id, Option<Id>)> {
    let parts: Vec<_> = path.strip_prefix("/api/v10/")?.split('/').collect();
    let ours = |application: &str| application.parse() == Ok(BOT_ID);
    let (route, target, message) = match (method, &parts[..]) {
        ("GET", ["gateway", "bot"]) => (Route::GatewayBot, "0", ""),
        ("GET", ["oauth2", "applications", "@me"]) => (Route::Application, "0", ""),
        ("GET", ["users", "@me"]) => (Route::CurrentUser, "0", ""),
        ("GET", &["applications", app, "commands"]) if ours(app) => (Route::GetCommands, "0", ""),
        ("PUT", &["applications", app, "commands"]) if ours(app) => (Route::PutCommands, "0", ""),
        ("GET", &["applications", app, "emojis"]) if ours(app) => (Route::ListEmoji, "0", ""),
        ("POST", &["applications", app, "emojis"]) if ours(app) => (Route::CreateEmoji, "0", ""),
        ("POST", &["interactions", id, token, "callback"]) if token.ends_with(id) => (Route::Callback, token, ""),
        ("POST", &["webhooks", app, token]) if ours(app) => (Route::FollowUp, token, ""),
        ("GET", &["webhooks", app, token, "messages", id]) if ours(app) => (Route::GetByToken, token, id),
        ("PATCH", &["webhooks", app, token, "messages", id]) if ours(app) => (Route::EditByToken, token, id),
        ("DELETE", &["webhooks", app, token, "messages", id]) if ours(app) => (Route::DeleteByToken, token, id),
        ("GET", &["channels", channel]) => (Route::GetChannel, channel, ""),
        ("POST", &["channels", channel, "messages"]) => (Route::Send, channel, ""),
        ("PATCH", &["channels", channel, "messages", id]) => (Route::Edit, channel, id),
        ("DELETE", &["channels", channel, "messages", id]) => (Route::Delete, channel, id),
        ("POST", &["channels", channel, "messages", id, "threads"]) => (Route::OpenThread, channel, id),
        ("GET", &["guilds", guild]) => (Route::GetGuild, guild, ""),
        ("GET", &["guilds", guild, "members", user]) => (Route::GetMember, guild, user),
        ("PUT", &["guilds", guild, "members", user, "roles", _]) => (Route::AddRole, guild, user),
        ("DELETE", &["guilds", guild, "members", user, "roles", _]) => (Route::RemoveRole, guild, user),
        _ => return None,
    };
    Some((route, target.trim_start_matches(INTERACTION_TOKEN).parse().ok()?, message.parse().ok()))
}

impl State {
    pub fn handle(&mut self, request: &Request) -> Outcome {
        let Request { route, target, body, files, .. } = request;
        if route.needs_bot_token() && !request.authorised {
            return Err(UNAUTHORISED);
        }
        match route {
            Route::GatewayBot => Ok(self.gateway_json()),
            Route::Application => {
                // Only a newly started bot calls this route. Let it retry refused interaction tokens, because the
                // previous process may have been killed before it saved the refusal.
                self.calls.refused.retain(|_, channel| channel.is_some());
                Ok(self.application_json())
            }
            Route::CurrentUser => Ok(bot_json()),
            Route::GetCommands => Ok(self.commands_json(request.query.contains("with_localizations=true"))),
            Route::PutCommands => self.register(body),
            Route::ListEmoji => Ok(self.emojis_json()),
            Route::CreateEmoji => self.create_emoji(body),
            Route::Callback => self.answer(request),
            Route::FollowUp => self.follow_up(request),
            Route::GetChannel => self.reach(*target).map(|()| self.channel_json(*target)),
            Route::GetGuild if self.guilds.get(target).is_some_and(|guild| guild.has_bot) => {
                Ok(self.guild_json(*target))
            }
            Route::GetGuild => Err(UNKNOWN_GUILD),
            Route::GetMember => Ok(self.member_json(*target, request.message.unwrap())),
            Route::OpenThread => self.find_post(request).and_then(|id| self.open_thread(*target, id)),
            Route::AddRole | Route::RemoveRole => self.change_role(request),
            Route::Send => self.send(request),
            Route::GetByToken => self.find_post(request).map(|id| self.posts[&id].json()),
            Route::Edit | Route::EditByToken => {
                let id = self.find_post(request)?;
                self.edit(id, body, files)?;
                self.note_reply(*target, id);
                Ok(self.posts[&id].json())
            }
            Route::Delete | Route::DeleteByToken => {
                let id = self.find_post(request)?;
                self.post_mut(id).deleted = true;
                self.note_reply(*target, id);
                Ok(Value::Null)
            }
        }
    }

    fn gateway_json(&self) -> Value {
        let limit = json!({
            "total": 1000, "remaining": self.portal.starts_remaining, "reset_after": 86_400_000,
            "max_concurrency": self.portal.max_concurrency,
        });
        json!({"url": self.gateway_url, "shards": self.portal.shards, "session_start_limit": limit})
    }

    fn application_json(&self) -> Value {
        let server = json!({"oauth2_install_params": {"scopes": self.portal.install_scopes, "permissions": "0"}});
        let installs = if self.portal.user_installs { json!({"0": server, "1": {}}) } else { json!({"0": server}) };
        json!({
            "id": BOT_ID.to_string(), "name": "inarow", "description": "", "verify_key": "", "flags": 0,
            "bot": bot_json(), "bot_public": true, "bot_require_code_grant": false,
            "integration_types_config": installs,
        })
    }

    fn answer(&mut self, request: &Request) -> Outcome {
        let Request { target: id, body, files, .. } = request;
        let interaction = self.interactions.get(id).ok_or(UNKNOWN_INTERACTION)?;
        if interaction.acknowledged {
            return Err(ALREADY_ANSWERED);
        }
        let kind = interaction.kind;
        if self.age_of(*id) > self.portal.answer_window {
            return Err(UNKNOWN_INTERACTION);
        }
        let (data, callback) = (&body["data"], body["type"].as_u64().unwrap_or(0));
        let original = match (callback, kind) {
            (4, Kind::Command | Kind::Click(_)) => Some(self.reply_to(*id, data, files)?),
            (5, Kind::Command | Kind::Click(_)) => {
                let placeholder = self.blank_reply(*id, data);
                Some(self.publish(placeholder))
            }
            (6, Kind::Click(clicked)) => Some(clicked),
            (7, Kind::Click(clicked)) => self.edit(clicked, data, files).map(|()| Some(clicked))?,
            (8, Kind::Autocomplete) => self.suggest(*id, data).map(|()| None)?,
            (_, kind) => return Err(self.reject(format!("callback type {callback} does not answer {kind:?}"))),
        };
        let interaction = self.interaction_mut(*id);
        (interaction.acknowledged, interaction.original) = (true, original);
        let shown = original.filter(|_| matches!(callback, 4 | 7));
        if let Some(post) = shown {
            self.note_reply(*id, post);
        }
        if !request.query.contains("with_response=true") {
            return Ok(Value::Null);
        }
        let ephemeral = original.map(|post| self.posts[&post].only_for.is_some());
        Ok(json!({
            "interaction": {
                "id": id.to_string(), "response_message_id": original.map(|post| post.to_string()),
                "response_message_loading": callback == 5, "response_message_ephemeral": ephemeral,
            },
            "resource": shown.map(|post| json!({"type": callback, "message": self.posts[&post].json()})),
        }))
    }

    fn suggest(&mut self, id: Id, data: &Value) -> Outcome<()> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let choices = data["choices"].as_array().into_iter().flatten();
        let choices: Vec<_> = choices.map(|choice| (text(&choice["name"]), text(&choice["value"]))).collect();
        let fits = |text: &String| (1..=100).contains(&text.chars().count());
        if choices.len() > 25 || !choices.iter().all(|(name, value)| fits(name) && fits(value)) {
            return Err(self.reject(format!("too many or too long suggestions: {choices:?}")));
        }
        self.interaction_mut(id).settle(Reply::Choices(choices));
        Ok(())
    }

    fn follow_up(&mut self, Request { target, body, files, .. }: &Request) -> Outcome {
        self.check_token(*target)?;
        let placeholder = self.interactions[target].original.filter(|post| self.posts[post].content.is_empty());
        let id = match placeholder {
            Some(id) => self.edit(id, body, files).map(|()| id)?,
            None => self.reply_to(*target, body, files)?,
        };
        self.note_reply(*target, id);
        Ok(self.posts[&id].json())
    }

    fn send(&mut self, Request { target, body, files, .. }: &Request) -> Outcome {
        self.reach(*target)?;
        let nonce = (body["enforce_nonce"] == true).then(|| body["nonce"].clone());
        let earlier = self.places[target].posts.iter().find(|id| nonce.is_some() && self.posts[id].nonce == nonce);
        let id = if let Some(&id) = earlier {
            id
        } else {
            let post = Post { nonce, ..Post::new(self.new_id(), *target) };
            self.create(post, body, files)?
        };
        Ok(self.posts[&id].json())
    }

    fn blank_reply(&mut self, id: Id, body: &Value) -> Post {
        let post = self.new_id();
        let interaction = &self.interactions[&id];
        let private = body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0 || interaction.forced_private;
        let only_for = private.then_some(interaction.user);
        Post { only_for, interaction: Some(id), ..Post::new(post, interaction.channel) }
    }

    fn reply_to(&mut self, id: Id, body: &Value, files: &[File]) -> Outcome<Id> {
        let post = self.blank_reply(id, body);
        self.create(post, body, files)
    }

    /// Only a new, public message notifies anybody.
    fn create(&mut self, mut post: Post, body: &Value, files: &[File]) -> Outcome<Id> {
        self.check_exists(post.channel)?;
        self.check_button_emoji(body)?;
        post.content = post.content.edited(body, files).map_err(|fault| self.reject(fault))?;
        if post.only_for.is_none() {
            let allowed = body["allowed_mentions"]["users"].as_array().into_iter().flatten();
            let allowed = allowed.filter_map(|user| user.as_str()?.parse().ok());
            post.pinged = allowed.filter(|user| post.content.content.contains(&format!("<@{user}>"))).collect();
        }
        Ok(self.publish(post))
    }

    fn publish(&mut self, post: Post) -> Id {
        let (id, place) = (post.id, self.place_mut(post.channel));
        place.posts.push(id);
        if place.condition == Condition::Archived && post.only_for.is_none() {
            place.condition = Condition::Open;
        }
        self.posts.insert(id, post);
        id
    }

    fn edit(&mut self, id: Id, body: &Value, files: &[File]) -> Outcome<()> {
        let post = &self.posts[&id];
        self.check_exists(post.channel)?;
        self.check_button_emoji(body)?;
        if post.deleted {
            return Err(UNKNOWN_MESSAGE);
        }
        if post.only_for.is_none() && self.places[&post.channel].condition == Condition::Archived {
            return Err(ARCHIVED_THREAD);
        }
        self.post_mut(id).content = post.content.edited(body, files).map_err(|fault| self.reject(fault))?;
        Ok(())
    }

    /// An interaction's token can access that interaction's messages.
    /// The bot's token can access a channel's public messages.
    fn find_post(&mut self, &Request { route, target, message, .. }: &Request) -> Outcome<Id> {
        let post = if route.needs_bot_token() {
            self.reach(target)?;
            message.and_then(|id| self.posts.get(&id)).filter(|post| post.channel == target && post.only_for.is_none())
        } else {
            self.check_token(target)?;
            let original = self.interactions[&target].original;
            let post = message.or(original).and_then(|id| self.posts.get(&id));
            post.filter(|post| Some(post.id) == original || post.interaction == Some(target))
        };
        post.filter(|post| !post.deleted).map(|post| post.id).ok_or(UNKNOWN_MESSAGE)
    }

    fn check_token(&mut self, id: Id) -> Outcome<()> {
        let interaction = self.interactions.get(&id).filter(|found| found.acknowledged).ok_or(UNKNOWN_WEBHOOK)?;
        self.check_exists(interaction.channel)?;
        if self.age_of(id) > Duration::from_mins(15) { Err(EXPIRED_TOKEN) } else { Ok(()) }
    }

    fn check_exists(&self, channel: Id) -> Outcome<()> {
        self.places.get(&channel).filter(|place| place.condition != Condition::Deleted).map(drop).ok_or(UNKNOWN_CHANNEL)
    }

    fn reach(&self, channel: Id) -> Outcome<()> {
        self.check_exists(channel)?;
        let open = self.has_bot(channel) && self.places[&channel].condition != Condition::Hidden;
        if open { Ok(()) } else { Err(MISSING_ACCESS) }
    }

    pub fn reject(&mut self, fault: String) -> Refusal {
        self.violations.push(fault);
        INVALID_BODY
    }
}
