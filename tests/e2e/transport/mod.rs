//! The line to Discord by itself, with no game behind it.

mod gateway;
mod rest;

use std::sync::Arc;

use inarow::config::Secret;
use inarow::discord::api::{Api, Body, Gateway, GatewayError, GatewayEvent, InteractionInfo};
use inarow::shard::Shards;
use serenity::all::{ChannelId, CreateAllowedMentions, CreateInteractionResponseMessage};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::fake::{BOT_TOKEN, Button, Channel, Discord, PATIENCE, Pending};

/// It runs only inside [`Line::run`] and the other waits, so a test decides when.
struct Line {
    runtime: Runtime,
    discord: Discord,
    channel: Channel,
    rest: Api,
    gateway: Gateway,
    running: JoinHandle<Result<(), GatewayError>>,
    signals: UnboundedReceiver<GatewayEvent>,
}

impl Line {
    fn start(discord: Discord) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let rest = Api::new(Secret::new(BOT_TOKEN), &discord.url().parse().unwrap(), Arc::default());
        let introduction = runtime.block_on(rest.introduce()).unwrap();
        let (sender, signals) = unbounded_channel();
        let gateway = Gateway::new(&rest, &introduction, Shards::all(1), move |_, signal| drop(sender.send(signal)));
        let runner = gateway.clone();
        let running = runtime.spawn(async move { runner.run(CancellationToken::new()).await });
        Self { runtime, channel: discord.server().channel(), discord, rest, gateway, running, signals }
    }

    fn connected() -> Self {
        let mut line = Self::start(Discord::start(inarow::clock::Clock::system()));
        assert!(matches!(line.signal(), GatewayEvent::Connected));
        line
    }

    fn run<T>(&self, work: impl Future<Output = T>) -> T {
        self.runtime.block_on(work)
    }

    fn signal(&mut self) -> GatewayEvent {
        self.runtime.block_on(async { timeout(PATIENCE, self.signals.recv()).await }).unwrap().unwrap()
    }

    fn ending(&mut self) -> GatewayError {
        self.runtime.block_on(async { timeout(PATIENCE, &mut self.running).await }).unwrap().unwrap().unwrap_err()
    }

    /// Moves the line's clock on to each next timer, until a signal comes or `PATIENCE` is over.
    fn signal_in_no_time(&mut self) -> Option<GatewayEvent> {
        self.runtime.block_on(async {
            tokio::time::pause();
            let signal = timeout(PATIENCE, self.signals.recv()).await;
            tokio::time::resume();
            signal.ok().flatten()
        })
    }

    fn channel_id(&self) -> ChannelId {
        self.channel.id.into()
    }

    /// A button on the channel's one board.
    fn button(&self) -> Button {
        let message = self.run(self.rest.create_message(self.channel_id(), "board", text("board"))).unwrap();
        Button { message: message.get(), custom_id: "button".to_owned() }
    }

    fn click(&mut self) -> (Pending, InteractionInfo) {
        let pending = self.channel.person("ann").press(&self.button());
        loop {
            if let GatewayEvent::Interaction(interaction) = self.signal() {
                return (pending, interaction.info);
            }
        }
    }
}

fn text(content: &str) -> Body {
    let message = CreateInteractionResponseMessage::new().content(content);
    Body { message: message.allowed_mentions(CreateAllowedMentions::new()), file: None }
}
