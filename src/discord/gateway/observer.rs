//! Reports what happens inside one serenity runner, in the order in which it happens.
//!
//! Events come from a collector. serenity has no API for close codes, for the start of a resume or for single heartbeat
//! acknowledgements, but it traces all three. So the observer is also the `tracing` subscriber of the runner's thread.
//! That is why `Cargo.toml` pins serenity's version; `tests/e2e/transport/gateway.rs` fails if these traces change.

use std::fmt::Debug;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use serde_json::json;
use serenity::gateway::{CollectorCallback, ShardMessenger};
use serenity::model::event::Event;
use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use tracing::{Level, Metadata, Subscriber};

use crate::discord::interaction::{Interaction, from_json, from_model};

/// The functions of serenity whose spans the observer reads.
const READ: &str = "recv_event";
const DISPATCH: &str = "handle_gateway_dispatch";
const CLOSE: &str = "handle_gateway_closed";
const RESUME: &str = "resume";
/// An idle runner reads twice a second. A runner that loops on a closed socket gets here within milliseconds.
const MOST_EMPTY_READS: u32 = 1000;

pub enum Report {
    /// READY or RESUMED arrived.
    Connected,
    Interaction(Box<Interaction>),
    /// An interaction arrived that cannot be answered.
    Skipped,
    HeartbeatAck,
    /// Discord closed the connection. The code is given if it is one of Discord's own.
    Closed(Option<u16>),
    Resuming,
    /// The runner has stopped for this cause. It is the last report.
    Ended(String),
}

pub struct Observer {
    reports: UnboundedSender<Report>,
    messenger: OnceLock<ShardMessenger>,
    /// The number of the latest event.
    sequence: AtomicU64,
    empty_reads: AtomicU32,
}

impl Observer {
    pub fn new(reports: UnboundedSender<Report>) -> Self {
        Self { reports, messenger: OnceLock::new(), sequence: AtomicU64::new(0), empty_reads: AtomicU32::new(0) }
    }

    pub fn attach(&self, messenger: &ShardMessenger) {
        self.messenger.get_or_init(|| messenger.clone());
        let reports = self.reports.clone();
        // Unlike an event handler, a collector needs no task and no copy of the event. It stays while it returns true.
        let collector = move |event: &Event| report_of(event).is_none_or(|report| reports.send(report).is_ok());
        messenger.add_collector(CollectorCallback(Box::new(collector)));
    }

    pub fn report(&self, report: Report) {
        self.empty_reads.store(0, Relaxed);
        // This fails only if the watchdog has already given up the session.
        let _ = self.reports.send(report);
    }

    /// The runner sends it after its next frame, or within half a second. If the socket is closed, the runner stops.
    pub fn send_heartbeat(&self) {
        if let Some(messenger) = self.messenger.get() {
            messenger.websocket_message(json!({"op": 1, "d": self.sequence.load(Relaxed)}).to_string().into());
        }
    }

    /// Stops a runner that loops on a closed socket. On an open socket the extra heartbeat is harmless.
    fn count_read(&self) {
        if self.empty_reads.fetch_add(1, Relaxed) == MOST_EMPTY_READS {
            self.empty_reads.store(0, Relaxed);
            self.send_heartbeat();
        }
    }
}

fn report_of(event: &Event) -> Option<Report> {
    let interaction = match event {
        Event::Ready(_) | Event::Resumed(_) => return Some(Report::Connected),
        Event::InteractionCreate(created) => from_model(&created.interaction),
        Event::Unknown(unknown) if unknown.kind == "INTERACTION_CREATE" => from_json(unknown.value.clone()),
        Event::Unknown(unknown) if matches!(&*unknown.kind, "READY" | "RESUMED") => return Some(Report::Connected),
        _ => return None,
    };
    Some(interaction.map_or(Report::Skipped, |interaction| Report::Interaction(Box::new(interaction))))
}

impl Subscriber for Observer {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        if metadata.is_span() {
            metadata.target().starts_with("serenity::gateway")
                && [READ, DISPATCH, CLOSE, RESUME].contains(&metadata.name())
        } else {
            metadata.target() == "serenity::gateway::shard" && *metadata.level() == Level::TRACE
        }
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        let print = |name| {
            let mut text = String::new();
            span.record(&mut print_field(name, &mut text));
            text
        };
        match span.metadata().name() {
            READ => self.count_read(),
            DISPATCH => {
                self.sequence.store(print("seq").parse().unwrap_or(0), Relaxed);
                self.empty_reads.store(0, Relaxed);
            }
            CLOSE => self.report(Report::Closed(close_code(&print("data")))),
            RESUME => self.report(Report::Resuming),
            _ => {}
        }
        Id::from_u64(1)
    }

    fn event(&self, event: &tracing::Event<'_>) {
        let mut message = String::new();
        event.record(&mut print_field("message", &mut message));
        if message.ends_with("Received heartbeat ack") {
            self.report(Report::HeartbeatAck);
        }
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

fn print_field(name: &str, text: &mut String) -> impl FnMut(&Field, &dyn Debug) {
    move |field, value| {
        if field.name() == name {
            *text = format!("{value:?}");
        }
    }
}

/// Reads `Some(CloseFrame { code: Library(4004), reason: "" })`. Only Discord's own codes are printed like this.
fn close_code(frame: &str) -> Option<u16> {
    frame.strip_prefix("Some(CloseFrame { code: Library(")?.split_once(')')?.0.parse().ok()
}
