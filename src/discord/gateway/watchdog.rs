//! Watches one session: passes on its events, sends probes, and decides when the session is over.

use std::mem;
use std::time::Duration;

use futures::FutureExt;
use futures::future::{BoxFuture, Fuse, FusedFuture};
use tokio::sync::Notify;

use super::connection::Connection;
use super::observer::Report;
use super::{GatewayError, GatewayEvent};
use crate::clock::Clock;
use crate::game::Timestamp;

/// How many seconds Discord has to answer a probe or a resume.
const REPLY_SECONDS: u32 = 10;
/// How many seconds a new connection has until READY.
const READY_SECONDS: u32 = 30;
const SECOND: Duration = Duration::from_secs(1);
/// Keeps probes to half of the 120 events a minute that Discord accepts.
const PROBE_SPACING: Duration = Duration::from_secs(1);
/// serenity would repeat a resume that fails for ever, and without a pause.
const MOST_RESUMES_IN_A_ROW: u32 = 3;

pub enum SessionEnd {
    NeverConnected(String),
    Lost(String),
    Fatal(GatewayError),
}

pub struct Watchdog<'a> {
    connection: Connection,
    clock: &'a Clock,
    on_event: &'a (dyn Fn(GatewayEvent) + Sync),
    is_connected: bool,
    was_ever_connected: bool,
    resumes_in_a_row: u32,
    /// Runs while Discord owes a reply. The wait is counted in single seconds, so that time in which this process was
    /// frozen does not count against a healthy connection.
    next_second: Fuse<BoxFuture<'static, ()>>,
    seconds_left: u32,
    probed_at: Timestamp,
}

impl<'a> Watchdog<'a> {
    pub fn new(connection: Connection, clock: &'a Clock, on_event: &'a (dyn Fn(GatewayEvent) + Sync)) -> Self {
        Self {
            connection,
            clock,
            on_event,
            is_connected: false,
            was_ever_connected: false,
            resumes_in_a_row: 0,
            next_second: clock.deadline(SECOND).fuse(),
            seconds_left: READY_SECONDS,
            probed_at: clock.now(),
        }
    }

    pub async fn run(mut self, probes: &Notify) -> SessionEnd {
        let mut probe_spacing = Fuse::terminated();
        loop {
            let step = tokio::select! {
                biased;
                Some(report) = self.connection.reports.recv() => self.handle(report),
                () = &mut self.next_second => self.count_second(),
                () = &mut probe_spacing => Ok(()),
                () = probes.notified(), if self.is_connected && probe_spacing.is_terminated() => {
                    // If a heartbeat is already in flight, its acknowledgement answers this probe too.
                    if self.next_second.is_terminated() {
                        self.probed_at = self.clock.now();
                        self.connection.send_heartbeat();
                        self.expect_reply_within(REPLY_SECONDS);
                        probe_spacing = self.clock.pause(PROBE_SPACING).fuse();
                    }
                    Ok(())
                }
            };
            if let Err(end) = step {
                self.set_disconnected();
                return end;
            }
        }
    }

    fn handle(&mut self, report: Report) -> Result<(), SessionEnd> {
        match report {
            Report::Connected => {
                (self.is_connected, self.was_ever_connected, self.resumes_in_a_row) = (true, true, 0);
                self.next_second = Fuse::terminated();
                (self.on_event)(GatewayEvent::Connected);
            }
            Report::Interaction(interaction) => (self.on_event)(GatewayEvent::Interaction(interaction)),
            Report::Skipped => tracing::warn!("skipped an interaction that this version cannot read or answer"),
            Report::HeartbeatAck if self.is_connected && !self.next_second.is_terminated() => {
                self.next_second = Fuse::terminated();
                (self.on_event)(GatewayEvent::Heard(self.probed_at));
            }
            Report::Closed(Some(4004)) => return Err(SessionEnd::Fatal(GatewayError::BadToken)),
            Report::Closed(Some(4010)) => return Err(SessionEnd::Fatal(GatewayError::BadShard)),
            Report::Closed(Some(4011)) => return Err(SessionEnd::Fatal(GatewayError::TooFewShards)),
            Report::Closed(Some(code @ 4012..=4014)) => return Err(SessionEnd::Fatal(GatewayError::Outdated(code))),
            Report::Closed(Some(code @ (4003 | 4007 | 4009))) => return Err(self.end(format!("close code {code}"))),
            // After any other close code, serenity resumes or ends at once.
            Report::Closed(_) | Report::HeartbeatAck => {}
            Report::Resuming if self.resumes_in_a_row == MOST_RESUMES_IN_A_ROW => {
                return Err(self.end("the session cannot be resumed"));
            }
            Report::Resuming => {
                self.resumes_in_a_row += 1;
                self.expect_reply_within(REPLY_SECONDS);
                self.set_disconnected();
            }
            Report::Ended(cause) => return Err(self.end(cause)),
        }
        Ok(())
    }

    fn expect_reply_within(&mut self, seconds: u32) {
        (self.seconds_left, self.next_second) = (seconds, self.clock.deadline(SECOND).fuse());
    }

    fn count_second(&mut self) -> Result<(), SessionEnd> {
        if self.seconds_left == 1 {
            return Err(self.end("Discord did not answer in time"));
        }
        self.expect_reply_within(self.seconds_left - 1);
        Ok(())
    }

    fn set_disconnected(&mut self) {
        if mem::take(&mut self.is_connected) {
            (self.on_event)(GatewayEvent::Disconnected);
        }
    }

    fn end(&self, cause: impl Into<String>) -> SessionEnd {
        if self.was_ever_connected { SessionEnd::Lost(cause.into()) } else { SessionEnd::NeverConnected(cause.into()) }
    }
}
