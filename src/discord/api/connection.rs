//! One WebSocket connection of one shard, from Discord's hello to its end.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use reqwest::Url;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::constants::Opcode;
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::{GatewayError, GatewayEvent};
use crate::config::Secret;
use crate::shard::Shard;

/// How long Discord may stay silent when it owes a reply.
const PATIENCE: Duration = Duration::from_secs(10);
/// Keeps heartbeats to half of the 120 events a minute that Discord takes.
const HEARTBEAT_GAP: Duration = Duration::from_secs(1);
/// Room for a few interactions. The default is eight times this, for every shard.
const READ_BUFFER: usize = 16 << 10;
const GOODBYE: Duration = Duration::from_millis(300);

/// What it takes to resume, which replays the events that were missed.
pub struct Session {
    id: String,
    sequence: u64,
    /// Where Discord would have it resumed.
    address: Option<String>,
}

/// Why a connection ended.
#[derive(Debug, thiserror::Error)]
pub enum Ending {
    #[error("{0}")]
    Dropped(String),
    #[error("Discord ended the session")]
    SessionOver,
    #[error(transparent)]
    Fatal(GatewayError),
}

impl Ending {
    fn dropped(cause: &(impl ToString + ?Sized)) -> Self {
        Self::Dropped(cause.to_string())
    }

    fn from_close_code(code: u16) -> Self {
        match code {
            4004 => Self::Fatal(GatewayError::BadToken),
            4010 => Self::Fatal(GatewayError::BadShard),
            4011 => Self::Fatal(GatewayError::TooFewShards),
            4012..=4014 => Self::Fatal(GatewayError::Outdated(code)),
            4003 | 4007 | 4009 => Self::SessionOver,
            _ => Self::Dropped(format!("close code {code}")),
        }
    }
}

#[derive(Deserialize)]
struct Frame<'a> {
    op: Opcode,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    event: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

impl<'a> Frame<'a> {
    fn read<T: Deserialize<'a>>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.data.map_or("null", RawValue::get))
    }
}

pub struct Connection<'a> {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    shard: Shard,
    token: &'a Secret,
    session: &'a mut Option<Session>,
    /// Known from the hello on.
    heartbeat_interval: Option<Duration>,
    next_heartbeat: Instant,
    earliest_heartbeat: Instant,
    /// When to give up on a reply that Discord owes.
    reply_due: Option<Instant>,
    pub established: bool,
}

impl<'a> Connection<'a> {
    pub async fn open(
        gateway: &str,
        shard: Shard,
        token: &'a Secret,
        session: &'a mut Option<Session>,
    ) -> Result<Self, Ending> {
        // It is put back only if it answers, so that a server that has gone is not tried for ever.
        let offered = session.as_mut().and_then(|session| session.address.take());
        let address = offered.and_then(|offered| trusted(&offered, gateway));
        let url = format!("{}/?v=10&encoding=json", address.as_deref().unwrap_or(gateway).trim_end_matches('/'));
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        let connecting = timeout(PATIENCE, Box::pin(connect_async_with_config(url, Some(config), true)));
        let (socket, _) = connecting.await.map_err(|late| Ending::dropped(&late))?.map_err(|e| Ending::dropped(&e))?;
        if let Some(session) = session {
            session.address = address;
        }
        let now = Instant::now();
        Ok(Self {
            socket,
            shard,
            token,
            session,
            heartbeat_interval: None,
            next_heartbeat: now + PATIENCE,
            earliest_heartbeat: now,
            reply_due: Some(now + PATIENCE),
            established: false,
        })
    }

    /// Passes on what arrives for as long as the connection lasts.
    pub async fn listen(&mut self, probes: &Notify, signal: impl Fn(GatewayEvent)) -> Ending {
        let mut alarm = Box::pin(sleep_until(self.next_alarm()));
        loop {
            let step = tokio::select! {
                message = self.socket.next() => match message {
                    Some(Ok(Message::Text(text))) => self.receive(&text, &signal).await,
                    Some(Ok(Message::Close(Some(close)))) => Err(Ending::from_close_code(close.code.into())),
                    Some(Ok(_)) => Ok(()),
                    Some(Err(error)) => Err(Ending::dropped(&error)),
                    None => Err(Ending::dropped("the socket closed")),
                },
                () = probes.notified(), if self.established => {
                    self.next_heartbeat = self.next_heartbeat.min(self.earliest_heartbeat);
                    Ok(())
                }
                () = &mut alarm => self.wake().await,
            };
            if let Err(ending) = step {
                return ending;
            }
            if alarm.deadline() != self.next_alarm() {
                alarm.as_mut().reset(self.next_alarm());
            }
        }
    }

    /// Ends the session too, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        let normal = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        // If the goodbye is lost, Discord notices the silence.
        let _ = timeout(GOODBYE, self.socket.close(Some(normal))).await;
    }

    fn next_alarm(&self) -> Instant {
        self.reply_due.map_or(self.next_heartbeat, |due| due.min(self.next_heartbeat))
    }

    async fn wake(&mut self) -> Result<(), Ending> {
        let now = Instant::now();
        let in_time = self.reply_due.is_none_or(|due| now < due);
        let Some(interval) = self.heartbeat_interval.filter(|_| in_time) else {
            return Err(Ending::dropped("Discord fell silent"));
        };
        self.next_heartbeat = now + interval;
        self.earliest_heartbeat = now + HEARTBEAT_GAP;
        self.send(Opcode::Heartbeat, json!(self.session.as_ref().map(|session| session.sequence))).await
    }

    async fn receive(&mut self, text: &str, signal: &impl Fn(GatewayEvent)) -> Result<(), Ending> {
        let frame: Frame = serde_json::from_str(text).map_err(|_| Ending::dropped("an unreadable frame"))?;
        // Until the session is established, an acknowledged heartbeat does not excuse the missing READY.
        if self.established {
            self.reply_due = None;
        }
        match frame.op {
            Opcode::Dispatch => self.dispatch(&frame, signal)?,
            Opcode::Hello => self.greet(&frame).await?,
            Opcode::Heartbeat => self.next_heartbeat = self.earliest_heartbeat,
            Opcode::HeartbeatAck if self.established => signal(GatewayEvent::Heard),
            Opcode::InvalidSession if !frame.read().unwrap_or(false) => return Err(Ending::SessionOver),
            Opcode::InvalidSession | Opcode::Reconnect => return Err(Ending::dropped("Discord asked to reconnect")),
            _ => {}
        }
        Ok(())
    }

    async fn greet(&mut self, hello: &Frame<'_>) -> Result<(), Ending> {
        #[derive(Deserialize)]
        struct Hello {
            heartbeat_interval: u32,
        }
        let hello: Hello = hello.read().map_err(|error| Ending::dropped(&error))?;
        let interval = Duration::from_millis(hello.heartbeat_interval.max(100).into());
        self.heartbeat_interval = Some(interval);
        // Discord asks for a random first beat, so that its clients do not keep step.
        self.next_heartbeat = Instant::now() + interval.mul_f64(rand::random());
        let token = self.token.expose();
        if let Some(Session { id, sequence, .. }) = self.session {
            let resume = json!({ "token": token, "session_id": id, "seq": sequence });
            return self.send(Opcode::Resume, resume).await;
        }
        let properties = json!({ "os": std::env::consts::OS, "browser": "inarow", "device": "inarow" });
        let shard = [self.shard.id, self.shard.count];
        self.send(Opcode::Identify, json!({ "token": token, "intents": 0, "shard": shard, "properties": properties }))
            .await
    }

    fn dispatch(&mut self, frame: &Frame<'_>, signal: &impl Fn(GatewayEvent)) -> Result<(), Ending> {
        #[derive(Deserialize)]
        struct Ready {
            session_id: String,
            resume_gateway_url: Option<String>,
        }
        if frame.event == Some("READY") {
            let ready: Ready = frame.read().map_err(|error| Ending::dropped(&error))?;
            *self.session = Some(Session { id: ready.session_id, sequence: 0, address: ready.resume_gateway_url });
        }
        if let (Some(session), Some(sequence)) = (self.session.as_mut(), frame.sequence) {
            session.sequence = sequence;
        }
        match frame.event {
            Some("READY" | "RESUMED") => {
                (self.established, self.reply_due) = (true, None);
                signal(GatewayEvent::Connected);
            }
            Some("INTERACTION_CREATE") => match frame.read() {
                Ok(interaction) => signal(GatewayEvent::Interaction(interaction)),
                Err(error) => tracing::warn!(%error, "skipped an interaction in a form that this version cannot read"),
            },
            _ => {}
        }
        Ok(())
    }

    /// Discord replies to everything that the bot sends.
    async fn send(&mut self, op: Opcode, data: Value) -> Result<(), Ending> {
        self.reply_due.get_or_insert_with(|| Instant::now() + PATIENCE);
        let sending = timeout(PATIENCE, self.socket.send(Message::text(json!({ "op": op, "d": data }).to_string())));
        sending.await.map_err(|late| Ending::dropped(&late))?.map_err(|error| Ending::dropped(&error))
    }
}

/// An address for resuming, provided that it is on the host of `gateway` or both are Discord's own.
///
/// A proxy may pass Discord's READY on unchanged, and the bot must not go round it.
fn trusted(offered: &str, gateway: &str) -> Option<String> {
    let (offered, gateway) = (Url::parse(offered).ok()?, Url::parse(gateway).ok()?);
    let is_discords =
        |url: &Url| url.scheme() == "wss" && url.domain().is_some_and(|host| host.ends_with(".discord.gg"));
    (offered.origin() == gateway.origin() || (is_discords(&offered) && is_discords(&gateway))).then(|| offered.into())
}

#[cfg(test)]
mod tests {
    use super::trusted;

    const DISCORD: &str = "wss://gateway.discord.gg";
    const PROXY: &str = "ws://127.0.0.1:7878";

    #[test]
    fn a_session_resumes_on_the_same_host_or_on_another_of_discords() {
        for (offered, gateway) in [("wss://gateway-us-east1-b.discord.gg/", DISCORD), ("ws://127.0.0.1:7878/a", PROXY)]
        {
            assert_eq!(trusted(offered, gateway).as_deref(), Some(offered));
        }
    }

    #[test]
    fn a_session_never_resumes_round_a_proxy_at_a_stranger_or_without_encryption() {
        for (offered, gateway) in [
            (DISCORD, PROXY),
            ("ws://127.0.0.1:7879", PROXY),
            ("wss://notdiscord.gg", DISCORD),
            ("wss://gateway.discord.gg.example", DISCORD),
            ("wss://gateway.discord.gg@host.example", DISCORD),
            ("ws://gateway.discord.gg", DISCORD),
            ("", DISCORD),
        ] {
            assert_eq!(trusted(offered, gateway), None, "{offered}");
        }
    }
}
