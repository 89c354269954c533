//! The calls that the bot makes to Discord, and which of them may be repeated.

use std::sync::{Arc, OnceLock};

use reqwest::Url;
use secrecy::SecretString;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::builder::CreateAttachment;
use serenity::http::LightMethod::{self, Delete, Get, Patch, Post, Put};
use serenity::http::Route;
use serenity::model::id::{ApplicationId, ChannelId, InteractionId, MessageId};

use super::body::Payload;
use super::limits::{BucketKey, CallKind};
use super::sender::{Call, Sender};
use super::{ApiError, Body, Callback};
use crate::clock::Clock;
use crate::discord::tiles::{Emoji, TileSet};
use crate::metrics::Metrics;
use crate::shard::Shards;

#[derive(Clone)]
pub struct Api {
    pub(in crate::discord) sender: Arc<Sender>,
    /// Set by [`Api::bot_info`].
    pub(super) application_id: Arc<OnceLock<ApplicationId>>,
}

#[derive(Deserialize)]
struct Message {
    id: MessageId,
}

impl Api {
    pub fn new(token: SecretString, api_url: &Url, metrics: Arc<Metrics>, clock: Clock) -> Self {
        Self { sender: Arc::new(Sender::new(token, api_url, metrics, clock)), application_id: Arc::default() }
    }

    /// Keeps to these shards' part of the bot's global rate limit.
    pub fn share_with(&self, shards: Shards) {
        self.sender.share_with(shards);
    }

    /// Gives an interaction its first answer.
    pub async fn callback(&self, interaction: InteractionId, token: &str, answer: Callback) -> Result<(), ApiError> {
        let mut was_repeated = false;
        match self.sender.send_noting_repeats(&callback(interaction, token, answer), &mut was_repeated).await {
            Err(ApiError::AlreadyAnswered) if was_repeated => Ok(()),
            // The first try may have arrived in time, although its repeat was too late.
            Err(error @ ApiError::InteractionGone) if was_repeated => {
                self.original(token).await.map(drop).or(Err(error))
            }
            outcome => outcome.map(drop),
        }
    }

    /// Answers with a new message and returns its id.
    pub async fn callback_message(
        &self,
        interaction: InteractionId,
        token: &str,
        body: Body,
    ) -> Result<MessageId, ApiError> {
        #[derive(Deserialize)]
        struct Response {
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Message,
        }
        let call = callback(interaction, token, Callback::Message(body)).with_flag("with_response");
        let mut was_repeated = false;
        match self.sender.send_noting_repeats(&call, &mut was_repeated).await {
            Ok(response) => parse(&response).map(|response: Response| response.resource.message.id),
            // A try that seemed to fail may have arrived. If so, its message exists.
            Err(ApiError::AlreadyAnswered) if was_repeated => self.original(token).await,
            Err(error @ ApiError::InteractionGone) if was_repeated => self.original(token).await.or(Err(error)),
            Err(error @ ApiError::Unreachable(_)) => self.original(token).await.or(Err(error)),
            Err(error) => Err(error),
        }
    }

    /// Never repeated after a failure: a follow-up has no nonce, so it could appear twice.
    pub async fn follow_up(&self, token: &str, body: Body) -> Result<MessageId, ApiError> {
        let route = Route::WebhookFollowupMessages { application_id: self.application_id(), token };
        self.message_id(&by_token(Post, route, token).with(body).never_repeated()).await
    }

    pub async fn edit_original(&self, token: &str, body: Body) -> Result<MessageId, ApiError> {
        self.message_id(&self.token_message(Patch, token, None).with(body)).await
    }

    /// Edits a follow-up, or with `None` the first answer.
    pub async fn edit_by_token(&self, token: &str, message: Option<MessageId>, body: Body) -> Result<(), ApiError> {
        self.send(&self.token_message(Patch, token, message).with(body)).await
    }

    pub async fn edit_message(&self, channel: ChannelId, message: MessageId, body: Body) -> Result<(), ApiError> {
        self.send(&channel_message(Patch, channel, message).with(body)).await
    }

    /// One attempt at [`Self::edit_by_token`]. After [`ApiError::Later`], call again with the newest content.
    pub async fn try_edit_by_token(&self, token: &str, message: Option<MessageId>, body: Body) -> Result<(), ApiError> {
        self.sender.try_once(&self.token_message(Patch, token, message).with(body)).await
    }

    /// One attempt at [`Self::edit_message`]. After [`ApiError::Later`], call again with the newest content.
    pub async fn try_edit_message(&self, channel: ChannelId, message: MessageId, body: Body) -> Result<(), ApiError> {
        self.sender.try_once(&channel_message(Patch, channel, message).with(body)).await
    }

    /// Deletes a follow-up, or with `None` the first answer.
    pub async fn delete_by_token(&self, token: &str, message: Option<MessageId>) -> Result<(), ApiError> {
        self.send(&self.token_message(Delete, token, message)).await
    }

    /// Discord posts one message per `nonce`, which has at most 25 characters.
    pub async fn create_message(&self, channel_id: ChannelId, nonce: &str, body: Body) -> Result<MessageId, ApiError> {
        self.message_id(&as_bot(Post, Route::ChannelMessages { channel_id }).with(Payload::with_nonce(body, nonce)))
            .await
    }

    pub async fn delete_message(&self, channel: ChannelId, message: MessageId) -> Result<(), ApiError> {
        self.send(&channel_message(Delete, channel, message)).await
    }

    /// False only if Discord says that the channel is gone. A channel that is hidden from the bot still exists.
    pub async fn channel_exists(&self, channel_id: ChannelId) -> Result<bool, ApiError> {
        match self.send(&as_bot(Get, Route::Channel { channel_id })).await {
            Ok(()) | Err(ApiError::Forbidden) => Ok(true),
            Err(ApiError::ChannelGone) => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// The registered commands, with their translations.
    pub(in crate::discord) async fn commands(&self) -> Result<Vec<Value>, ApiError> {
        self.fetch(&self.on_commands(Get).with_flag("with_localizations")).await
    }

    pub(in crate::discord) async fn set_commands(&self, commands: &[Value]) -> Result<(), ApiError> {
        self.send(&self.on_commands(Put).with(Payload::json(&commands))).await
    }

    /// `None` until the application has every tile.
    pub fn tiles(&self) -> Option<Arc<TileSet>> {
        self.sender.tiles.current()
    }

    pub(in crate::discord) async fn emojis(&self) -> Result<Vec<Emoji>, ApiError> {
        #[derive(Deserialize)]
        struct List {
            items: Vec<Emoji>,
        }
        self.fetch(&self.on_emojis(Get)).await.map(|list: List| list.items)
    }

    pub(in crate::discord) async fn create_emoji(&self, name: &str, png: Vec<u8>) -> Result<Emoji, ApiError> {
        let emoji = json!({ "name": name, "image": CreateAttachment::bytes(png, name).to_base64() });
        self.fetch(&self.on_emojis(Post).with(Payload::json(&emoji))).await
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, ApiError> {
        self.fetch(&as_bot(Get, route)).await
    }

    async fn original(&self, token: &str) -> Result<MessageId, ApiError> {
        self.message_id(&self.token_message(Get, token, None)).await
    }

    async fn send(&self, call: &Call<'_>) -> Result<(), ApiError> {
        self.sender.send(call).await.map(drop)
    }

    async fn fetch<T: DeserializeOwned>(&self, call: &Call<'_>) -> Result<T, ApiError> {
        parse(&self.sender.send(call).await?)
    }

    async fn message_id(&self, call: &Call<'_>) -> Result<MessageId, ApiError> {
        self.fetch(call).await.map(|message: Message| message.id)
    }

    fn token_message<'a>(&self, method: LightMethod, token: &'a str, message: Option<MessageId>) -> Call<'a> {
        let application_id = self.application_id();
        let route = match message {
            Some(message_id) => Route::WebhookFollowupMessage { application_id, token, message_id },
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
        };
        by_token(method, route, token)
    }

    /// The registration retries as a whole, so its calls are not repeated one by one.
    fn on_commands(&self, method: LightMethod) -> Call<'static> {
        as_bot(method, Route::Commands { application_id: self.application_id() }).slow().never_repeated()
    }

    /// Not repeated, because a second upload of one name is refused.
    fn on_emojis(&self, method: LightMethod) -> Call<'static> {
        as_bot(method, Route::Emojis { application_id: self.application_id() }).slow().never_repeated()
    }

    fn application_id(&self) -> ApplicationId {
        *self.application_id.get().expect("`bot_info` is the first call")
    }
}

fn callback(interaction_id: InteractionId, token: &str, answer: Callback) -> Call<'_> {
    Call::new(Post, Route::InteractionResponse { interaction_id, token }, CallKind::Callback).with(answer)
}

fn channel_message(method: LightMethod, channel_id: ChannelId, message_id: MessageId) -> Call<'static> {
    as_bot(method, Route::ChannelMessage { channel_id, message_id })
}

fn by_token<'a>(method: LightMethod, route: Route<'a>, token: &str) -> Call<'a> {
    Call::new(method, route, CallKind::Token(BucketKey::of(token)))
}

fn as_bot(method: LightMethod, route: Route<'_>) -> Call<'_> {
    Call::new(method, route, CallKind::Bot(BucketKey::of((method, route.ratelimiting_bucket()))))
}

fn parse<T: DeserializeOwned>(response: &[u8]) -> Result<T, ApiError> {
    serde_json::from_slice(response).map_err(|error| ApiError::Unreachable(format!("unreadable response: {error}")))
}
