//! The calls that the bot makes to Discord, and which of them may be repeated.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use reqwest::{Method, Url};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::builder::CreateCommand;
use serenity::model::id::{ApplicationId, ChannelId, InteractionId, MessageId};

use super::body::Payload;
use super::limits::{Route, Scope};
use super::sender::{Call, Repeat, Sender};
use super::{ApiError, Body, Callback};
use crate::config::Secret;
use crate::metrics::Metrics;
use crate::shard::Shards;

#[derive(Clone)]
pub struct Api {
    pub(super) sender: Arc<Sender>,
    /// Learnt from [`Api::introduce`].
    pub(super) application: Arc<OnceLock<ApplicationId>>,
}

#[derive(Deserialize)]
struct Posted {
    id: MessageId,
}

impl Api {
    pub fn new(token: Secret, api_url: &Url, metrics: Arc<Metrics>) -> Self {
        Self { sender: Arc::new(Sender::new(token, api_url, metrics)), application: Arc::default() }
    }

    /// Keeps to these shards' part of the bot's global rate limit.
    pub fn share_with(&self, shards: Shards) {
        self.sender.share_with(shards);
    }

    pub async fn set_commands(&self, commands: &[CreateCommand]) -> Result<(), ApiError> {
        let path = format!("/applications/{}/commands", self.application());
        self.perform(&as_bot(Method::PUT, path, "", Some(Payload::json(&commands)))).await
    }

    /// Gives an interaction its first answer.
    pub async fn callback(&self, interaction: InteractionId, token: &str, answer: Callback) -> Result<(), ApiError> {
        self.perform(&first_answer(interaction, token, "", answer)).await
    }

    /// Answers with a new message and learns its id.
    pub async fn callback_message(
        &self,
        interaction: InteractionId,
        token: &str,
        body: Body,
    ) -> Result<MessageId, ApiError> {
        #[derive(Deserialize)]
        struct Answered {
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Posted,
        }
        let call = first_answer(interaction, token, "?with_response=true", Callback::Message(body));
        match self.sender.persist(&call, Repeat::Harmless).await {
            Ok(Some(response)) => read(&response).map(|answered: Answered| answered.resource.message.id),
            Ok(None) => self.original(token).await,
            Err(error @ ApiError::Unreachable(_)) => self.original(token).await.or(Err(error)),
            Err(error) => Err(error),
        }
    }

    /// Never repeated after a failure: a follow-up has no nonce, so it could appear twice.
    pub async fn follow_up(&self, token: &str, body: Body) -> Result<MessageId, ApiError> {
        self.message_id(&self.by_token(Method::POST, token, "", Some(body)), Repeat::Never).await
    }

    pub async fn edit_original(&self, token: &str, body: Body) -> Result<MessageId, ApiError> {
        self.message_id(&self.by_token(Method::PATCH, token, ORIGINAL, Some(body)), Repeat::Harmless).await
    }

    /// One attempt: after [`ApiError::Later`], come back with the newest board.
    /// `None` is the first answer.
    pub async fn try_edit_by_token(&self, token: &str, message: Option<MessageId>, body: Body) -> Result<(), ApiError> {
        self.sender.try_once(&self.by_token(Method::PATCH, token, &own_message(message), Some(body))).await.map(drop)
    }

    /// One attempt: after [`ApiError::Later`], come back with the newest board.
    pub async fn try_edit_message(&self, channel: ChannelId, message: MessageId, body: Body) -> Result<(), ApiError> {
        self.sender.try_once(&on_message(Method::PATCH, channel, message, Some(body))).await.map(drop)
    }

    /// Deletes a follow-up, or with `None` the first answer.
    pub async fn delete_by_token(&self, token: &str, message: Option<MessageId>) -> Result<(), ApiError> {
        self.perform(&self.by_token(Method::DELETE, token, &own_message(message), None)).await
    }

    /// Discord posts one message per `nonce`, which has at most 25 characters.
    pub async fn create_message(&self, channel: ChannelId, nonce: &str, body: Body) -> Result<MessageId, ApiError> {
        let call = as_bot(Method::POST, format!("/channels/{channel}/messages"), "", Some(Payload::once(body, nonce)));
        self.message_id(&call, Repeat::Harmless).await
    }

    pub async fn delete_message(&self, channel: ChannelId, message: MessageId) -> Result<(), ApiError> {
        self.perform(&on_message(Method::DELETE, channel, message, None)).await
    }

    /// False only on Discord's word that the channel is gone: one that is hidden from the bot still exists.
    pub async fn channel_exists(&self, channel: ChannelId) -> Result<bool, ApiError> {
        match self.perform(&as_bot(Method::GET, format!("/channels/{channel}"), "", None)).await {
            Ok(()) | Err(ApiError::Forbidden) => Ok(true),
            Err(ApiError::ChannelGone) => Ok(false),
            Err(error) => Err(error),
        }
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ApiError> {
        self.fetch(&as_bot(Method::GET, path.to_owned(), "", None), Repeat::Harmless).await
    }

    async fn original(&self, token: &str) -> Result<MessageId, ApiError> {
        self.message_id(&self.by_token(Method::GET, token, ORIGINAL, None), Repeat::Harmless).await
    }

    async fn perform(&self, call: &Call) -> Result<(), ApiError> {
        self.sender.persist(call, Repeat::Harmless).await.map(drop)
    }

    async fn fetch<T: DeserializeOwned>(&self, call: &Call, repeat: Repeat) -> Result<T, ApiError> {
        read(&self.sender.persist(call, repeat).await?.unwrap_or_default())
    }

    async fn message_id(&self, call: &Call, repeat: Repeat) -> Result<MessageId, ApiError> {
        self.fetch(call, repeat).await.map(|posted: Posted| posted.id)
    }

    fn by_token(&self, method: Method, token: &str, message: &str, body: Option<Body>) -> Call {
        let path = format!("/webhooks/{}/{token}{message}", self.application());
        Call { method, path, scope: Scope::Token(route(token)), payload: body.map(Payload::from) }
    }

    fn application(&self) -> ApplicationId {
        *self.application.get().expect("the bot introduces itself before any other call")
    }
}

const ORIGINAL: &str = "/messages/@original";

fn first_answer(interaction: InteractionId, token: &str, query: &str, answer: Callback) -> Call {
    let path = format!("/interactions/{interaction}/{token}/callback{query}");
    Call { method: Method::POST, path, scope: Scope::Callback, payload: Some(answer.into()) }
}

fn on_message(method: Method, channel: ChannelId, message: MessageId, body: Option<Body>) -> Call {
    as_bot(method, format!("/channels/{channel}/messages"), &format!("/{message}"), body.map(Payload::from))
}

/// All items of one `resource` share a rate limit.
fn as_bot(method: Method, resource: String, item: &str, payload: Option<Payload>) -> Call {
    Call { scope: Scope::Bot(route((&method, &resource))), method, path: resource + item, payload }
}

fn route(key: impl Hash) -> Route {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    Route(hasher.finish())
}

fn read<T: DeserializeOwned>(response: &[u8]) -> Result<T, ApiError> {
    serde_json::from_slice(response).map_err(|error| ApiError::Unreachable(format!("unreadable response: {error}")))
}

fn own_message(message: Option<MessageId>) -> String {
    message.map_or_else(|| ORIGINAL.to_owned(), |id| format!("/messages/{id}"))
}
