//! The gateway: sessions, heartbeats, resuming with replay, and the ways a connection can fail.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures::{SinkExt, StreamExt};
use inarow::clock::Clock;
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{Message as Frame, Result};

use super::people::bot_json;
use super::state::{Shared, State};
use super::{BOT_ID, BOT_TOKEN, Discord, Id};

/// The way to the bot on one connection.
#[derive(Clone)]
struct Link {
    /// Each frame comes with the time when it arrives.
    frames: UnboundedSender<(Instant, Frame)>,
    delay: Arc<Mutex<Duration>>,
    clock: Clock,
}

/// What the bot has sent to the gateway.
#[derive(Debug, Clone, Default)]
pub struct Traffic {
    pub connections: usize,
    /// The `[shard, shard count]` of each identify, and its time on the test clock.
    pub identifies: Vec<([u64; 2], Instant)>,
    pub resumes: usize,
    pub heartbeats: usize,
    /// Sessions that the bot has ended with a normal close.
    pub goodbyes: usize,
    /// Payloads that the gateway ignored because of [`Discord::go_silent`].
    pub unheard: usize,
}

#[derive(Default)]
pub struct Gateway {
    sessions: Vec<Session>,
    silent: bool,
    traffic: Traffic,
}

struct Session {
    id: String,
    shard: [u64; 2],
    link: Link,
    sequence: u64,
    /// The newest events, which a resume can replay.
    backlog: VecDeque<(u64, String)>,
}

impl Session {
    const BACKLOG: usize = 5000;

    fn record(&mut self, name: &str, data: &str) -> String {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"t":"{name}","s":{},"d":{data}}}"#, self.sequence);
        self.backlog.push_back((self.sequence, frame.clone()));
        if self.backlog.len() > Self::BACKLOG {
            self.backlog.pop_front();
        }
        frame
    }

    fn is_connected(&self) -> bool {
        !self.link.frames.is_closed()
    }
}

/// Sends a frame. If the connection is closed, the frame is lost.
fn send(link: &Link, frame: impl Into<Frame>) {
    link.frames.send((link.clock.instant() + *link.delay.lock().unwrap(), frame.into())).ok();
}

fn close(link: &Link, code: u16) {
    send(link, Frame::Close(Some(CloseFrame { code: code.into(), reason: "".into() })));
}

impl Gateway {
    /// Sends the event to every session of the server's shard. If there is none, the event is lost.
    pub fn dispatch(&mut self, server: Option<Id>, interaction: &str) {
        let covers = |session: &&mut Session| (server.unwrap_or(0) >> 22) % session.shard[1] == session.shard[0];
        for session in self.sessions.iter_mut().filter(covers) {
            let frame = session.record("INTERACTION_CREATE", interaction);
            if !self.silent {
                send(&session.link, frame);
            }
        }
    }

    fn resume(&mut self, link: &Link, data: &Value) {
        let Some(session) = self.sessions.iter_mut().find(|session| data["session_id"] == *session.id) else {
            return send(link, r#"{"op":9,"d":false}"#);
        };
        self.traffic.resumes += 1;
        session.link = link.clone();
        session.record("RESUMED", "{}");
        let missed = session.backlog.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64());
        missed.for_each(|(_, frame)| send(link, frame.as_str()));
    }
}

impl State {
    fn receive(&mut self, link: &Link, payload: &Value) {
        match payload["op"].as_u64() {
            _ if self.gateway.silent => self.gateway.traffic.unheard += 1,
            Some(1) => {
                self.gateway.traffic.heartbeats += 1;
                send(link, r#"{"op":11}"#);
            }
            Some(2) => self.identify(link, &payload["d"]),
            Some(6) if let Some(code) = self.portal.resume_refusal => close(link, code),
            Some(6) => self.gateway.resume(link, &payload["d"]),
            Some(3) => {}
            _ => self.violations.push(format!("an unknown gateway payload: {payload}")),
        }
    }

    fn identify(&mut self, link: &Link, data: &Value) {
        let shard: [u64; 2] = serde_json::from_value(data["shard"].clone()).unwrap_or([0, 1]);
        let now = self.instant();
        self.gateway.traffic.identifies.push((shard, now));
        self.portal.starts_remaining = self.portal.starts_remaining.saturating_sub(1);
        if data["intents"] != 0 {
            self.violations.push(format!("the bot needs no intents, but asked for {}", data["intents"]));
        }
        let wrong_token = !data["token"].as_str().is_some_and(|token| token.ends_with(BOT_TOKEN));
        let refusal = wrong_token.then_some(4004).or((shard[0] >= shard[1]).then_some(4010));
        if let Some(code) = refusal.or(self.portal.identify_refusal) {
            return close(link, code);
        }
        let id = self.new_id().to_string();
        let ready = json!({
            "v": 10, "user": bot_json(), "guilds": [], "session_id": id, "resume_gateway_url": self.gateway_url,
            "shard": shard, "application": {"id": BOT_ID.to_string(), "flags": 0},
        });
        let mut session = Session { id, shard, link: link.clone(), sequence: 0, backlog: VecDeque::new() };
        let ready = session.record("READY", &ready.to_string());
        if !self.portal.holds_ready {
            send(link, ready);
        }
        self.gateway.sessions.retain(|old| old.is_connected() || old.shard != shard);
        self.gateway.sessions.push(session);
    }
}

pub async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let mut connections = JoinSet::new();
    while let Ok((stream, _)) = listener.accept().await {
        connections.spawn(converse(stream, shared.clone()));
    }
}

async fn converse(stream: TcpStream, shared: Arc<Shared>) -> Result<()> {
    stream.set_nodelay(true)?;
    shared.change(|state| state.gateway.traffic.connections += 1);
    while let (released, true) = (shared.released.notified(), { shared.lock().gateway.silent }) {
        released.await;
    }
    let mut socket = tokio_tungstenite::accept_async(stream).await?;
    let (frames, mut sent) = unbounded_channel();
    let link =
        shared.change(|state| Link { frames, delay: state.portal.gateway_delay.clone(), clock: state.clock().clone() });
    let mut outgoing =
        pin!(futures::stream::poll_fn(|context| sent.poll_recv(context)).then(async |(arrival, frame)| {
            // In short steps, because a test can move its clock at any moment.
            while link.clock.instant() < arrival {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
            frame
        }));
    let interval = shared.lock().portal.heartbeat_interval.as_millis();
    send(&link, json!({"op": 10, "d": {"heartbeat_interval": interval}}).to_string());
    let mut is_closing = false;
    loop {
        tokio::select! {
            Some(frame) = outgoing.next(), if !is_closing => {
                is_closing = frame.is_close();
                socket.send(frame).await?;
            }
            frame = socket.next() => match frame.transpose()? {
                Some(Frame::Text(text)) => {
                    shared.change(|state| state.receive(&link, &serde_json::from_str(&text).unwrap_or_default()));
                }
                Some(Frame::Close(Some(frame))) if matches!(frame.code.into(), 1000_u16 | 1001) => {
                    shared.change(|state| {
                        state.gateway.traffic.goodbyes += 1;
                        state.gateway.sessions.retain(|session| !session.link.frames.same_channel(&link.frames));
                    });
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

impl Discord {
    pub fn traffic(&self) -> Traffic {
        self.shared.lock().gateway.traffic.clone()
    }

    #[track_caller]
    pub fn await_traffic(&self, what: &str, enough: impl Fn(&Traffic) -> bool) {
        self.shared.wait(what, |state| enough(&state.gateway.traffic).then_some(()));
    }

    /// Sends a WebSocket ping. serenity sends a probe only after a frame has arrived, or after half a real second.
    pub fn wake_gateway(&self) {
        self.send_to_all(|_| Frame::Ping(Vec::new().into()));
    }

    /// Sends the READY that [`super::Portal::holds_ready`] has held back.
    pub fn send_ready(&self) {
        self.send_to_all(|session| session.backlog[0].1.as_str().into());
    }

    /// Closes every connection with a frame that has no code.
    pub fn drop_gateway_without_code(&self) {
        self.send_to_all(|_| Frame::Close(None));
    }

    fn send_to_all(&self, frame: impl Fn(&Session) -> Frame) {
        self.shared.lock().gateway.sessions.iter().for_each(|session| send(&session.link, frame(session)));
    }

    /// Closes every connection with `code`. If that code ends a session, the gateway rejects a later resume.
    pub fn drop_gateway(&self, code: u16) {
        let sessions = &mut self.shared.lock().gateway.sessions;
        for session in &*sessions {
            close(&session.link, code);
        }
        sessions.retain(|_| matches!(code, 4000..=4002 | 4005 | 4008));
    }

    /// The gateway stops sending and receiving, as in a network failure. The REST API keeps working.
    pub fn go_silent(&self) {
        self.shared.lock().gateway.silent = true;
    }

    /// Ends [`Self::go_silent`] and keeps the connections open. Anything sent in the meantime is lost.
    pub fn end_silence(&self) {
        self.shared.lock().gateway.silent = false;
    }

    /// Ends [`Self::go_silent`] and closes the old connections. The bot can resume their sessions.
    pub fn come_back(&self) {
        self.drop_gateway(4000);
        self.end_silence();
        self.release();
    }
}
