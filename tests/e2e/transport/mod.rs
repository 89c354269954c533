//! The gateway and the API calls by themselves, with no game behind them.

mod api;
mod gateway;
mod interactions;
mod start;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use inarow::clock::TimeSource;
use inarow::discord::api::{Api, Body};
use inarow::discord::gateway::{Gateway, GatewayError, GatewayEvent};
use inarow::discord::interaction::{Interaction, InteractionInfo};
use inarow::shard::Shards;
use serenity::all::{ChannelId, CreateAllowedMentions, CreateInteractionResponseMessage};
use tokio::runtime::{Builder, Runtime};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::fake::{BOT_TOKEN, Button, Channel, Discord, Pending, Portal, TestClock};
use crate::harness::eventually;

const SECOND: Duration = Duration::from_secs(1);

/// Its tasks run only while the test waits, so they stand still whenever the test moves the clock.
struct Transport {
    runtime: Runtime,
    clock: Arc<TestClock>,
    discord: Discord,
    channel: Channel,
    api: Api,
}

struct RunningGateway {
    handle: Gateway,
    stop: CancellationToken,
    task: JoinHandle<Result<(), GatewayError>>,
    events: Receiver<GatewayEvent>,
}

impl Transport {
    /// Has made no call yet.
    fn new(configure: impl FnOnce(&mut Portal)) -> Self {
        let clock = TestClock::new();
        let discord = Discord::start(clock.handle());
        discord.configure(configure);
        let api =
            Api::new(BOT_TOKEN.to_owned().into(), &discord.url().parse().unwrap(), Arc::default(), clock.handle());
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        Self { runtime, clock, channel: discord.server().channel(), discord, api }
    }

    fn connected() -> (Self, RunningGateway) {
        let transport = Self::new(|_| {});
        let gateway = transport.start_gateway(Shards::all(1));
        assert!(matches!(transport.event(&gateway), GatewayEvent::Connected));
        (transport, gateway)
    }

    fn start_gateway(&self, shards: Shards) -> RunningGateway {
        let bot_info = self.run(self.api.bot_info()).unwrap();
        self.api.share_with(shards);
        let ((sender, events), stop) = (channel(), CancellationToken::new());
        let handle = Gateway::new(&self.api, &bot_info, shards, move |_, event| drop(sender.send(event)));
        let (gateway, stop_gateway) = (handle.clone(), stop.clone());
        let task = self.runtime.spawn(async move { gateway.run(stop_gateway).await });
        RunningGateway { handle, stop, task, events }
    }

    /// Lets the tasks run for a moment.
    fn step(&self) {
        self.discord.wake_gateway();
        self.runtime.block_on(async { tokio::time::sleep(Duration::from_millis(2)).await });
    }

    #[track_caller]
    fn wait_for<T>(&self, what: &str, mut look: impl FnMut() -> Option<T>) -> T {
        eventually(what, || {
            self.step();
            look()
        })
    }

    #[track_caller]
    fn wait_until(&self, what: &str, holds: impl Fn() -> bool) {
        self.wait_for(what, || holds().then_some(()));
    }

    /// Waits for `work` while the clock stands still.
    #[track_caller]
    fn run<T>(&self, work: impl Future<Output = T>) -> T {
        self.run_while(work, || {})
    }

    /// Waits for `work`, and calls `meanwhile` again and again until it is done.
    #[track_caller]
    fn run_while<T>(&self, work: impl Future<Output = T>, mut meanwhile: impl FnMut()) -> T {
        let mut work = Box::pin(work);
        eventually("the work to end", || {
            let briefly = async { tokio::time::timeout(Duration::from_millis(5), &mut work).await };
            self.runtime.block_on(briefly).map_err(|_| meanwhile()).ok()
        })
    }

    /// Waits for `work`, and moves the clock to the end of each of its sleeps. Also returns the time that this took.
    #[track_caller]
    fn run_through_sleeps<T>(&self, work: impl Future<Output = T>) -> (T, Duration) {
        let started = self.clock.instant();
        let output = self.run_while(work, || self.clock.advance(self.clock.next_wake().unwrap_or_default()));
        (output, self.clock.instant() - started)
    }

    /// Waits until something sleeps, moves the clock to the end of that sleep, and returns how far that was.
    #[track_caller]
    fn pass_sleep(&self) -> Duration {
        let length = self.wait_for("a sleep", || self.clock.next_wake());
        self.clock.advance(length);
        length
    }

    fn pass_seconds(&self, seconds: u32) {
        for _ in 0..seconds {
            self.clock.advance(SECOND);
            self.step();
        }
    }

    #[track_caller]
    fn event(&self, gateway: &RunningGateway) -> GatewayEvent {
        self.wait_for("a gateway event", || gateway.events.try_recv().ok())
    }

    #[track_caller]
    fn interaction(&self, gateway: &RunningGateway) -> Interaction {
        let GatewayEvent::Interaction(interaction) = self.event(gateway) else { panic!("not an interaction") };
        *interaction
    }

    fn channel_id(&self) -> ChannelId {
        self.channel.id.into()
    }

    /// A button on the channel's one board.
    fn button(&self) -> Button {
        let message = self.run(self.api.create_message(self.channel_id(), "board", text("board"))).unwrap();
        Button { message: message.get(), custom_id: "button".to_owned() }
    }

    fn click(&self, gateway: &RunningGateway) -> (Pending, InteractionInfo) {
        (self.channel.person("ann").press(&self.button()), self.interaction(gateway).info)
    }
}

fn text(content: &str) -> Body {
    let message = CreateInteractionResponseMessage::new().content(content);
    Body { message: message.allowed_mentions(CreateAllowedMentions::new()), file: None }
}
