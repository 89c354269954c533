//! What the bot sends, and how it is encoded.

use std::mem;

use serde::Serialize;
use serenity::builder::{
    CreateAttachment, CreateAutocompleteResponse, CreateInteractionResponse, CreateInteractionResponseMessage,
};
use serenity::http::{Multipart, MultipartUpload, Request};

/// A message, for any call: Discord takes the same fields in answers, follow-ups, posts and edits.
#[derive(Debug, Clone, Default)]
pub struct Body {
    pub message: CreateInteractionResponseMessage,
    pub file: Option<CreateAttachment>,
}

/// The first answer to an interaction.
#[derive(Debug, Clone)]
pub enum Callback {
    Message(Body),
    Update(Body),
    DeferPrivately,
    DeferUpdate,
    Suggest(CreateAutocompleteResponse),
}

/// The encoded content of a request.
pub(super) struct Payload {
    json: String,
    pub file: Option<CreateAttachment>,
}

impl Payload {
    pub fn json(value: &impl Serialize) -> Self {
        Self { json: serde_json::to_string(value).expect("every builder can be written as JSON"), file: None }
    }

    /// A new message that Discord posts only once, even if the request is repeated.
    pub fn with_nonce(body: Body, nonce: &str) -> Self {
        #[derive(Serialize)]
        struct WithNonce<'a> {
            #[serde(flatten)]
            message: CreateInteractionResponseMessage,
            nonce: &'a str,
            enforce_nonce: bool,
        }
        Self::wrap(body, |message| WithNonce { message, nonce, enforce_nonce: true })
    }

    fn wrap<T: Serialize>(body: Body, envelope: impl FnOnce(CreateInteractionResponseMessage) -> T) -> Self {
        let Some(mut file) = body.file else { return Self::json(&envelope(body.message)) };
        // The JSON only names the file, so its data need not be copied.
        let data = mem::take(&mut file.data);
        let payload = Self::json(&envelope(body.message.add_file(file.clone())));
        file.data = data;
        Self { file: Some(file), ..payload }
    }

    pub fn add_to(self, request: Request<'_>) -> Request<'_> {
        let Some(file) = self.file else { return request.body(Some(self.json.into())) };
        let upload = MultipartUpload::Attachments(vec![file]);
        request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(self.json) }))
    }
}

impl From<Body> for Payload {
    fn from(body: Body) -> Self {
        Self::wrap(body, |message| message)
    }
}

impl From<Callback> for Payload {
    fn from(callback: Callback) -> Self {
        use CreateInteractionResponse as Response;
        match callback {
            Callback::Message(body) => Self::wrap(body, Response::Message),
            Callback::Update(body) => Self::wrap(body, Response::UpdateMessage),
            Callback::DeferPrivately => {
                Self::json(&Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true)))
            }
            Callback::DeferUpdate => Self::json(&Response::Acknowledge),
            Callback::Suggest(choices) => Self::json(&Response::Autocomplete(choices)),
        }
    }
}
