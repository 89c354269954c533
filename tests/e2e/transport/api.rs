//! What is repeated, what is waited for and what is given up.

use std::time::Duration;

use futures::future::join_all;
use inarow::discord::api::{ApiError, Body, Callback};
use serenity::all::CreateAttachment;

use super::{SECOND, Transport, text};
use crate::fake::{Condition, Fault, Pending, Route};

#[test]
fn an_answer_appears_once_and_is_found_however_its_first_try_fails() {
    let (transport, gateway) = Transport::connected();
    let limited = Fault::RateLimit { wait: SECOND, global: false };
    for (earlier, fault) in [Fault::FailBefore, Fault::FailAfter, limited].into_iter().enumerate() {
        let (pending, click) = transport.click(&gateway);
        transport.discord.inject(Route::Callback, fault);
        let (id, _) = transport.run_through_sleeps(transport.api.callback_message(click.id, &click.token, text("hi")));
        assert_eq!(id.unwrap(), pending.answer().public().id);
        assert_eq!(transport.channel.messages().len(), earlier + 2);
    }
}

/// Discord carries out `answer`, but its response is two seconds late. The repeat is refused with `code`.
fn answer_slowly<T>(transport: &Transport, pending: &Pending, code: u32, answer: impl Future<Output = T>) -> T {
    transport.discord.inject(Route::Callback, Fault::HangAfter);
    transport.discord.inject(Route::Callback, Fault::Refuse(404, code));
    transport.run_while(answer, || {
        if pending.answer_within(Duration::ZERO).is_some() {
            transport.clock.advance(2 * SECOND);
        }
    })
}

#[test]
fn a_slow_answer_that_arrived_counts_as_sent_whichever_error_its_repeat_gets() {
    for code in [40_060, 10_062] {
        let (transport, gateway) = Transport::connected();
        let (pending, click) = transport.click(&gateway);
        let answer = transport.api.callback_message(click.id, &click.token, text("new"));
        assert_eq!(answer_slowly(&transport, &pending, code, answer).unwrap(), transport.channel.messages()[1].id);

        let (pending, click) = transport.click(&gateway);
        let answer = transport.api.callback(click.id, &click.token, Callback::Update(text("changed")));
        assert_eq!(answer_slowly(&transport, &pending, code, answer), Ok(()));
    }
}

#[test]
fn an_answer_that_never_arrived_in_time_is_reported_as_failed() {
    let (transport, gateway) = Transport::connected();
    let (pending, click) = transport.click(&gateway);
    transport.clock.advance(4 * SECOND);
    transport.discord.inject(Route::Callback, Fault::FailBefore);
    let answer = transport.api.callback_message(click.id, &click.token, text("late"));
    assert_eq!(transport.run(answer), Err(ApiError::InteractionGone));
    pending.abandon();
}

#[test]
fn an_edit_is_retried_unless_only_one_attempt_is_asked_for() {
    let (transport, gateway) = Transport::connected();
    let (pending, click) = transport.click(&gateway);
    let (api, board) = (&transport.api, &transport.channel.messages()[0]);
    transport.run(api.callback(click.id, &click.token, Callback::DeferUpdate)).unwrap();
    for route in [Route::EditByToken, Route::EditByToken, Route::Edit] {
        transport.discord.inject(route, Fault::FailBefore);
    }
    assert!(matches!(transport.run(api.try_edit_by_token(&click.token, None, text("one"))), Err(ApiError::Later(_))));
    transport.run(api.edit_by_token(&click.token, None, text("two"))).unwrap();
    assert_eq!(pending.answer().update().content, "two");
    transport.run(api.edit_message(transport.channel_id(), board.id.into(), text("three"))).unwrap();
    assert_eq!(board.now().content, "three");
}

#[test]
fn a_post_is_repeated_under_its_nonce_but_a_follow_up_never() {
    let (transport, gateway) = Transport::connected();
    transport.discord.inject(Route::Send, Fault::FailAfter);
    let (_pending, click) = transport.click(&gateway);
    assert_eq!((transport.discord.count(Route::Send), transport.channel.messages().len()), (2, 1));

    transport.run(transport.api.callback(click.id, &click.token, Callback::DeferUpdate)).unwrap();
    transport.discord.inject(Route::FollowUp, Fault::FailAfter);
    assert!(matches!(
        transport.run(transport.api.follow_up(&click.token, text("more"))),
        Err(ApiError::Unreachable(_))
    ));
    assert_eq!(transport.channel.messages().len(), 2);
}

#[test]
fn a_file_arrives_whole_on_a_second_try() {
    let (transport, gateway) = Transport::connected();
    let (pending, click) = transport.click(&gateway);
    transport.discord.inject(Route::Callback, Fault::FailBefore);
    let body = Body { file: Some(CreateAttachment::bytes([0, 255, 13, 10], "replay.gif")), ..text("replay") };
    transport.run(transport.api.callback(click.id, &click.token, Callback::Message(body))).unwrap();
    let file = &pending.answer().public().now().files[0];
    assert_eq!((&*file.name, &*file.bytes), ("replay.gif", &[0, 255, 13, 10][..]));
}

#[test]
fn a_refusal_is_named_and_not_repeated() {
    let (transport, _) = Transport::connected();
    let refusals = [
        (403, 50_013, ApiError::Forbidden),
        (400, 50_083, ApiError::Archived),
        (404, 10_003, ApiError::ChannelGone),
        (404, 10_008, ApiError::MessageGone),
    ];
    for (earlier, (status, code, expected)) in refusals.into_iter().enumerate() {
        transport.discord.inject(Route::Delete, Fault::Refuse(status, code));
        assert_eq!(
            transport.run(transport.api.delete_message(transport.channel_id(), u64::from(code).into())),
            Err(expected)
        );
        assert_eq!(transport.discord.count(Route::Delete), earlier + 1);
    }
}

#[test]
fn an_expired_interaction_token_is_not_a_bad_bot_token() {
    let (transport, gateway) = Transport::connected();
    let (_pending, click) = transport.click(&gateway);
    transport.run(transport.api.callback(click.id, &click.token, Callback::Update(text("now")))).unwrap();
    transport.discord.inject(Route::EditByToken, Fault::Refuse(401, 50_027));
    assert_eq!(
        transport.run(transport.api.try_edit_by_token(&click.token, None, text("later"))),
        Err(ApiError::TokenGone)
    );
    assert_eq!(
        transport.run(transport.api.try_edit_message(transport.channel_id(), click.message.unwrap().id, text("later"))),
        Ok(())
    );
}

#[test]
fn only_a_deleted_channel_does_not_exist() {
    for (condition, exists) in [(Condition::Open, true), (Condition::Hidden, true), (Condition::Deleted, false)] {
        let (transport, _) = Transport::connected();
        transport.channel.set(condition);
        assert_eq!(transport.run(transport.api.channel_exists(transport.channel_id())), Ok(exists));
    }
}

#[test]
fn limited_boards_are_told_to_come_back_one_by_one() {
    for global in [false, true] {
        let (transport, _) = Transport::connected();
        let board = transport.button().message.into();
        transport.discord.inject(Route::Edit, Fault::RateLimit { wait: Duration::from_hours(1), global });
        let wait = |_| match transport.run(transport.api.try_edit_message(transport.channel_id(), board, text("newer")))
        {
            Err(ApiError::Later(wait)) => wait,
            other => panic!("{other:?}"),
        };
        let waits: Vec<_> = (0..200).map(wait).collect();
        assert!(waits[0] > Duration::from_mins(59) && waits[199] > waits[0] + Duration::from_secs(1), "{waits:?}");
        assert_eq!(transport.discord.count(Route::Edit), 1);
    }
}

#[test]
fn a_burst_of_posts_waits_for_the_global_limit() {
    let (transport, _) = Transport::connected();
    let server = transport.discord.server();
    let posts = (0..51).map(|_| transport.api.create_message(server.channel().id.into(), "ping", text("ping")));
    let (posts, took) = transport.run_through_sleeps(join_all(posts));
    assert!(posts.iter().all(Result::is_ok) && took > SECOND, "{posts:?} in {took:?}");
}
