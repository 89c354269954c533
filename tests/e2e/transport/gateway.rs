//! Staying connected, and knowing when to give up.

use std::time::{Duration, Instant};

use inarow::discord::api::{ApiError, GatewayError, GatewayEvent};
use inarow::shard::Shard;

use super::Line;
use crate::fake::{Discord, Fault, Route};

const SHARD: Shard = Shard { id: 0, count: 1 };

#[test]
fn a_dropped_connection_resumes_and_replays_only_what_was_missed() {
    let mut line = Line::connected();
    line.click().0.abandon();
    line.discord.go_silent();
    let missed = line.channel.person("ben").press(&line.button());
    line.discord.come_back();
    assert!(matches!(line.signal(), GatewayEvent::Disconnected));
    assert!(matches!(line.signal(), GatewayEvent::Interaction(replayed) if replayed.info.id == missed.id));
    assert!(matches!(line.signal(), GatewayEvent::Connected));
    assert_eq!(line.discord.traffic().identifies.len(), 1);
    missed.abandon();
}

#[test]
fn an_ended_session_is_replaced_after_five_seconds_and_a_look_at_the_quota() {
    let (started, mut line) = (Instant::now(), Line::connected());
    line.discord.drop_gateway(4009);
    assert!(matches!(line.signal(), GatewayEvent::Disconnected));
    assert!(matches!(line.signal(), GatewayEvent::Connected));
    let [_, (_, second)] = line.discord.traffic().identifies[..] else { panic!("not two identifies") };
    assert!(second - started >= Duration::from_secs(5));
    assert_eq!(line.discord.count(Route::GatewayBot), 2);
}

#[test]
fn heartbeats_go_on_unprompted() {
    let discord = Discord::start(inarow::clock::Clock::system());
    discord.configure(|portal| portal.heartbeat_interval = Duration::from_millis(100));
    let mut line = Line::start(discord);
    assert!(matches!(
        [(); 3].map(|()| line.signal()),
        [GatewayEvent::Connected, GatewayEvent::Heard, GatewayEvent::Heard]
    ));
}

#[test]
fn a_probe_is_heard_on_a_live_line_and_ends_a_dead_one() {
    let mut line = Line::connected();
    line.gateway.probe(SHARD);
    assert!(matches!(line.signal(), GatewayEvent::Heard));
    line.discord.go_silent();
    line.gateway.probe(SHARD);
    assert!(matches!(line.signal_in_no_time(), Some(GatewayEvent::Disconnected)));
}

#[test]
fn close_codes_that_only_the_host_can_mend_end_the_line() {
    for (code, expected) in [
        (4004, GatewayError::BadToken),
        (4010, GatewayError::BadShard),
        (4011, GatewayError::TooFewShards),
        (4012, GatewayError::Outdated(4012)),
        (4014, GatewayError::Outdated(4014)),
    ] {
        let discord = Discord::start(inarow::clock::Clock::system());
        discord.configure(|portal| portal.identify_refusal = Some(code));
        let mut line = Line::start(discord);
        assert_eq!(line.ending(), expected);
        assert_eq!(line.discord.traffic().connections, 1);
    }
}

#[test]
fn the_last_identify_of_the_day_is_not_spent() {
    let discord = Discord::start(inarow::clock::Clock::system());
    discord.configure(|portal| portal.starts_remaining = 1);
    let mut line = Line::start(discord);
    assert!(line.signal_in_no_time().is_none());
    assert_eq!(line.discord.traffic().connections, 0);
}

#[test]
fn a_revoked_token_stops_every_call_and_the_gateway() {
    let mut line = Line::connected();
    line.discord.inject(Route::GetChannel, Fault::Refuse(401, 0));
    for _ in 0..2 {
        assert_eq!(line.run(line.rest.channel_exists(line.channel_id())), Err(ApiError::BadBotToken));
    }
    assert_eq!(line.discord.count(Route::GetChannel), 1);
    assert_eq!(line.ending(), GatewayError::BadToken);
}
