//! The record of REST calls, and the faults that a test puts in their way.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::{Discord, Id};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Route {
    GatewayBot,
    Application,
    CurrentUser,
    GetCommands,
    PutCommands,
    Callback,
    FollowUp,
    GetByToken,
    EditByToken,
    DeleteByToken,
    GetChannel,
    Send,
    Edit,
    Delete,
}

impl Route {
    /// The other routes are authorised by an interaction's token.
    pub fn needs_bot_token(self) -> bool {
        use Route::{Callback, DeleteByToken, EditByToken, FollowUp, GetByToken};
        !matches!(self, Callback | FollowUp | GetByToken | EditByToken | DeleteByToken)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    RateLimit {
        wait: Duration,
        global: bool,
    },
    /// A 429 from Cloudflare: a web page, with the wait only in a header.
    Firewall(Duration),
    /// An HTTP status and one of Discord's error codes.
    Refuse(u16, u32),
    /// A 502, with nothing done.
    FailBefore,
    /// A 502, although the call took effect.
    FailAfter,
    /// Nothing happens until [`Discord::release`].
    HangBefore,
    /// The call takes effect, and its response waits for [`Discord::release`].
    HangAfter,
}

#[derive(Debug, Clone)]
pub struct Call {
    pub route: Route,
    pub path: String,
    pub at: Instant,
    pub fault: Option<Fault>,
    /// `None` while it hangs.
    pub status: Option<u16>,
}

type FaultSource = Box<dyn FnMut(Route) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct Calls {
    pub log: Vec<Call>,
    /// The calls that met a 401, 403 or 404, with their channel. Only news from there excuses a repeat.
    pub refused: HashMap<(Route, String), Option<Id>>,
    planned: Vec<(Route, Fault)>,
    fault_source: Option<FaultSource>,
}

impl Calls {
    pub fn next_fault(&mut self, route: Route) -> Option<Fault> {
        match self.planned.iter().position(|&(planned, _)| planned == route) {
            Some(index) => Some(self.planned.remove(index).1),
            None => self.fault_source.as_mut()?(route),
        }
    }
}

impl Discord {
    /// Spoils the next call on `route`. Faults for one route queue up.
    pub fn inject(&self, route: Route, fault: Fault) {
        self.shared.lock().calls.planned.push((route, fault));
    }

    /// Asks `fault_source` about every call from now on.
    pub fn set_faults(&self, fault_source: impl FnMut(Route) -> Option<Fault> + Send + 'static) {
        self.shared.lock().calls.fault_source = Some(Box::new(fault_source));
    }

    /// Lets every hanging call go on.
    pub fn release(&self) {
        self.shared.released.notify_waiters();
    }

    pub fn calls(&self) -> Vec<Call> {
        self.shared.lock().calls.log.clone()
    }

    pub fn count(&self, route: Route) -> usize {
        self.shared.lock().calls.log.iter().filter(|call| call.route == route).count()
    }

    /// The first call that is `wanted`, be it past or still to come.
    #[track_caller]
    pub fn await_call(&self, wanted: impl Fn(&Call) -> bool) -> Call {
        self.shared.wait("a call", |state| state.calls.log.iter().find(|call| wanted(call)).cloned())
    }
}
