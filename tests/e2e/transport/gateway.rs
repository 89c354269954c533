//! Staying connected, and knowing when to give up.

use std::time::Duration;

use inarow::discord::api::ApiError;
use inarow::discord::gateway::GatewayError;
use inarow::discord::gateway::GatewayEvent::{Connected, Disconnected, Heard};
use inarow::shard::{Shard, Shards};

use super::{RunningGateway, SECOND, Transport};
use crate::fake::{Fault, Route};

const SHARD: Shard = Shard { id: 0, count: 1 };

/// The session ends, and after the pause that Discord demands and a look at the quota, a second one connects.
#[track_caller]
fn assert_session_is_replaced(transport: &Transport, gateway: &RunningGateway) {
    assert!(matches!(transport.event(gateway), Disconnected));
    assert!(transport.pass_sleep() >= 5 * SECOND);
    assert!(matches!(transport.event(gateway), Connected));
    assert_eq!((transport.discord.traffic().identifies.len(), transport.discord.count(Route::GatewayBot)), (2, 2));
}

#[test]
fn a_dropped_connection_is_reported_at_once_and_resumes_with_only_what_was_missed() {
    let (transport, gateway) = Transport::connected();
    transport.click(&gateway).0.abandon();
    transport.discord.go_silent();
    let missed = transport.channel.person("ben").press(&transport.button());
    transport.discord.drop_gateway(4000);
    assert!(matches!(transport.event(&gateway), Disconnected));
    transport.discord.come_back();
    assert_eq!(transport.interaction(&gateway).info.id, missed.id);
    assert!(matches!(transport.event(&gateway), Connected));
    assert_eq!(transport.discord.traffic().identifies.len(), 1);
    missed.abandon();
}

#[test]
fn a_session_that_discord_ends_is_replaced() {
    for code in [4003, 4007, 4009, 1001] {
        let (transport, gateway) = Transport::connected();
        transport.discord.drop_gateway(code);
        assert_session_is_replaced(&transport, &gateway);
    }
}

#[test]
fn serenity_is_stopped_when_it_loops_on_a_closed_socket() {
    let (transport, gateway) = Transport::connected();
    transport.discord.drop_gateway_without_code();
    assert_session_is_replaced(&transport, &gateway);
}

#[test]
fn a_resume_that_keeps_failing_gives_way_to_a_new_session() {
    let (transport, gateway) = Transport::connected();
    transport.discord.configure(|portal| portal.resume_refusal = Some(4000));
    transport.discord.drop_gateway(4000);
    assert_session_is_replaced(&transport, &gateway);
}

#[test]
fn ready_may_take_twelve_seconds_but_not_for_ever() {
    let transport = Transport::new(|portal| portal.holds_ready = true);
    let gateway = transport.start_gateway(Shards::all(1));
    let identifies = || transport.discord.traffic().identifies.len();
    transport.wait_until("an identify", || identifies() == 1);
    transport.pass_seconds(30);
    transport.wait_until("a second identify", || identifies() == 2);
    transport.pass_seconds(12);
    transport.discord.send_ready();
    assert!(matches!(transport.event(&gateway), Connected));
    assert_eq!(identifies(), 2);
}

#[test]
fn heartbeats_go_on_without_probes() {
    let transport = Transport::new(|portal| portal.heartbeat_interval = Duration::from_millis(1));
    let _gateway = transport.start_gateway(Shards::all(1));
    transport.wait_until("a heartbeat", || transport.discord.traffic().heartbeats > 0);
}

#[test]
fn a_probe_is_heard_only_after_the_interactions_that_came_before_it() {
    let (transport, gateway) = Transport::connected();
    let (ann, button) = (transport.channel.person("ann"), transport.button());
    for _ in 0..3 {
        let clicks: Vec<_> = (0..20).map(|_| ann.press(&button)).collect();
        gateway.handle.probe(SHARD);
        for click in clicks {
            assert_eq!(transport.interaction(&gateway).info.id, click.id);
            click.abandon();
        }
        assert!(matches!(transport.event(&gateway), Heard(_)));
    }
}

#[test]
fn a_connection_that_ignores_a_probe_for_ten_seconds_is_replaced() {
    let (transport, gateway) = Transport::connected();
    transport.discord.go_silent();
    gateway.handle.probe(SHARD);
    transport.wait_until("the probe", || transport.discord.traffic().unheard == 1);
    transport.pass_seconds(9);
    assert!(gateway.events.try_recv().is_err());
    transport.pass_seconds(1);
    assert!(matches!(transport.event(&gateway), Disconnected));
    transport.wait_until("a new connection", || transport.discord.traffic().connections == 2);
    transport.discord.come_back();
    assert!(matches!(transport.event(&gateway), Connected));
}

#[test]
fn a_frozen_process_does_not_blame_its_connection() {
    let (transport, gateway) = Transport::connected();
    transport.discord.go_silent();
    gateway.handle.probe(SHARD);
    transport.wait_until("the probe", || transport.discord.traffic().unheard == 1);
    transport.clock.freeze(60 * SECOND);
    transport.step();
    assert!(gateway.events.try_recv().is_err());
}

#[test]
fn close_codes_that_only_the_host_can_fix_end_the_gateway() {
    for (code, expected) in [
        (4004, GatewayError::BadToken),
        (4010, GatewayError::BadShard),
        (4011, GatewayError::TooFewShards),
        (4012, GatewayError::Outdated(4012)),
        (4013, GatewayError::Outdated(4013)),
        (4014, GatewayError::Outdated(4014)),
    ] {
        let transport = Transport::new(|portal| portal.identify_refusal = Some(code));
        assert_eq!(transport.run(transport.start_gateway(Shards::all(1)).task).unwrap(), Err(expected));
        assert_eq!(transport.discord.traffic().connections, 1);
    }
}

#[test]
fn identifies_that_are_refused_again_and_again_are_paced_and_never_use_up_the_quota() {
    let transport = Transport::new(|portal| (portal.identify_refusal, portal.starts_remaining) = (Some(4000), 253));
    let _gateway = transport.start_gateway(Shards::all(1));
    let sleeps = [(); 3].map(|()| transport.pass_sleep().as_secs());
    assert_eq!(sleeps, [5, 5, 86_400 / 250]);
}

#[test]
fn the_last_identify_of_the_day_is_not_spent() {
    let transport = Transport::new(|portal| portal.starts_remaining = 1);
    let _gateway = transport.start_gateway(Shards::all(1));
    assert_eq!(transport.pass_sleep(), Duration::from_hours(24));
    assert_eq!(transport.discord.traffic().connections, 0);
}

#[test]
fn a_refused_token_stops_every_call_and_the_gateway() {
    let (transport, gateway) = Transport::connected();
    transport.discord.inject(Route::GetChannel, Fault::Refuse(401, 0));
    for _ in 0..2 {
        assert_eq!(transport.run(transport.api.channel_exists(transport.channel_id())), Err(ApiError::BadBotToken));
    }
    assert_eq!(transport.discord.count(Route::GetChannel), 1);
    assert_eq!(transport.run(gateway.task).unwrap(), Err(GatewayError::BadToken));
}

#[test]
fn stopping_ends_the_session() {
    let (transport, gateway) = Transport::connected();
    gateway.stop.cancel();
    assert_eq!(transport.run(gateway.task).unwrap(), Ok(()));
    transport.discord.await_traffic("a normal close", |traffic| traffic.goodbyes == 1);
}

#[test]
fn seven_shards_connect_five_seconds_apart_and_within_the_documented_time() {
    for (count, limit) in [(7, 33), (8, 44)] {
        let transport = Transport::new(|portal| portal.max_concurrency = 1);
        let gateway = transport.start_gateway(Shards { first: 0, last: 6, count });
        let mut took = Duration::ZERO;
        for connected in 0..7 {
            // A process that has all the shards need not wait for its first turn.
            if connected > 0 || count == 8 {
                took += transport.pass_sleep();
            }
            assert!(matches!(transport.event(&gateway), Connected));
        }
        assert!(took <= limit * SECOND, "{took:?}");
        assert!(transport.discord.traffic().identifies.is_sorted_by(|one, next| next.1 - one.1 >= 5 * SECOND));
    }
}
