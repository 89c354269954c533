//! The log of REST calls, and the faults that a test injects into them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::limits::RateLimits;
use super::{Discord, Id};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Route {
    GatewayBot,
    Application,
    CurrentUser,
    GetCommands,
    PutCommands,
    ListEmoji,
    CreateEmoji,
    Callback,
    FollowUp,
    GetByToken,
    EditByToken,
    DeleteByToken,
    GetChannel,
    GetGuild,
    GetMember,
    OpenThread,
    AddRole,
    RemoveRole,
    Send,
    Edit,
    Delete,
}

impl Route {
    /// Whether the route needs the bot's token. The other routes use an interaction's token.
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
    /// A 429 from Cloudflare. The body is HTML, and the wait time is only in the `Retry-After` header.
    Firewall(Duration),
    /// An HTTP status and one of Discord's error codes.
    Refuse(u16, u32),
    /// A 502, and the call has no effect.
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
    /// `None` until the fake has responded.
    pub status: Option<u16>,
}

type FaultSource = Box<dyn FnMut(Route) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct Calls {
    pub log: Vec<Call>,
    /// The calls that got a 401, 403 or 404, each with its channel.
    /// Repeating one is a violation, unless a new interaction has come from that channel since.
    pub refused: HashMap<(Route, String), Option<Id>>,
    pub limits: Option<RateLimits>,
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
    /// Applies `fault` to the next call on `route`. Several faults for one route are applied in order.
    pub fn inject(&self, route: Route, fault: Fault) {
        self.shared.lock().calls.planned.push((route, fault));
    }

    /// From now on, `fault_source` chooses the fault for every call that has no injected one.
    pub fn set_faults(&self, fault_source: impl FnMut(Route) -> Option<Fault> + Send + 'static) {
        self.shared.lock().calls.fault_source = Some(Box::new(fault_source));
    }

    /// Lets all hanging calls continue.
    pub fn release(&self) {
        self.shared.released.notify_waiters();
    }

    /// Without the upkeep of emoji, which runs on its own timer whatever players do.
    pub fn calls(&self) -> Vec<Call> {
        let is_upkeep = |call: &Call| matches!(call.route, Route::ListEmoji | Route::CreateEmoji);
        self.shared.lock().calls.log.iter().filter(|call| !is_upkeep(call)).cloned().collect()
    }

    pub fn count(&self, route: Route) -> usize {
        self.shared.lock().calls.log.iter().filter(|call| call.route == route).count()
    }

    /// Returns the first call that matches `wanted`, and waits if there is none yet.
    #[track_caller]
    pub fn await_call(&self, wanted: impl Fn(&Call) -> bool) -> Call {
        self.shared.wait("a call", |state| state.calls.log.iter().find(|call| wanted(call)).cloned())
    }
}
