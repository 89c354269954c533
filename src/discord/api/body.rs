//! What the bot sends, and its form on the wire.

use std::mem;

use hyper::body::Bytes;
use reqwest::RequestBuilder;
use reqwest::header::{CONTENT_TYPE, HeaderValue};
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serenity::builder::{CreateAttachment, CreateAutocompleteResponse, CreateInteractionResponseMessage};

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

/// A request's content, encoded once however often it is sent.
pub(super) struct Payload {
    json: Bytes,
    file: Option<(String, Bytes)>,
}

impl Payload {
    pub fn json(value: &impl Serialize) -> Self {
        let mut json = Vec::with_capacity(2048);
        serde_json::to_writer(&mut json, value).expect("builders hold nothing that JSON cannot");
        Self { json: json.into(), file: None }
    }

    /// A new message that Discord posts once, however often it arrives.
    pub fn once(body: Body, nonce: &str) -> Self {
        #[derive(Serialize)]
        struct Once<'a> {
            #[serde(flatten)]
            message: CreateInteractionResponseMessage,
            nonce: &'a str,
            enforce_nonce: bool,
        }
        Self::wrap(body, |message| Once { message, nonce, enforce_nonce: true })
    }

    fn wrap<T: Serialize>(body: Body, envelope: impl FnOnce(CreateInteractionResponseMessage) -> T) -> Self {
        let Some(mut attachment) = body.file else { return Self::json(&envelope(body.message)) };
        let file = (attachment.filename.clone(), mem::take(&mut attachment.data).into());
        Self { file: Some(file), ..Self::json(&envelope(body.message.add_file(attachment))) }
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn fill(&self, request: RequestBuilder) -> RequestBuilder {
        let Some((name, data)) = &self.file else {
            return request.header(CONTENT_TYPE, HeaderValue::from_static("application/json")).body(self.json.clone());
        };
        let file = Part::stream(data.clone()).file_name(name.clone());
        request.multipart(Form::new().part("payload_json", Part::stream(self.json.clone())).part("files[0]", file))
    }
}

impl From<Body> for Payload {
    fn from(body: Body) -> Self {
        Self::wrap(body, |message| message)
    }
}

impl From<Callback> for Payload {
    fn from(callback: Callback) -> Self {
        #[derive(Serialize)]
        struct Answer<T> {
            r#type: u8,
            data: T,
        }
        match callback {
            Callback::Message(body) => Self::wrap(body, |data| Answer { r#type: 4, data }),
            Callback::DeferPrivately => Self::json(&serde_json::json!({ "type": 5, "data": { "flags": 64 } })),
            Callback::DeferUpdate => Self::json(&serde_json::json!({ "type": 6 })),
            Callback::Update(body) => Self::wrap(body, |data| Answer { r#type: 7, data }),
            Callback::Suggest(data) => Self::json(&Answer { r#type: 8, data }),
        }
    }
}
