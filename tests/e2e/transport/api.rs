//! What is repeated, what is waited for and what is given up.

use std::time::{Duration, Instant};

use futures::future::join_all;
use inarow::discord::api::{ApiError, Body, Callback};
use serenity::all::CreateAttachment;

use super::{Line, text};
use crate::fake::{Condition, Fault, Route};

#[test]
fn an_answer_appears_once_and_is_found_however_its_first_try_fails() {
    let mut line = Line::connected();
    let limited = Fault::RateLimit { wait: Duration::from_millis(20), global: false };
    for (earlier, fault) in [Fault::FailBefore, Fault::FailAfter, Fault::HangAfter, limited].into_iter().enumerate() {
        let (pending, click) = line.click();
        line.discord.inject(Route::Callback, fault);
        let id = line.run(line.rest.callback_message(click.id, &click.token, text("answer"))).unwrap();
        assert_eq!(id, pending.answer().public().id);
        assert_eq!(line.channel.messages().len(), earlier + 2);
    }
}

#[test]
fn a_post_is_repeated_under_its_nonce_but_a_follow_up_never() {
    let mut line = Line::connected();
    line.discord.inject(Route::Send, Fault::FailAfter);
    let (_pending, click) = line.click();
    assert_eq!((line.discord.count(Route::Send), line.channel.messages().len()), (2, 1));

    line.run(line.rest.callback(click.id, &click.token, Callback::DeferUpdate)).unwrap();
    line.discord.inject(Route::FollowUp, Fault::FailAfter);
    assert!(matches!(line.run(line.rest.follow_up(&click.token, text("more"))), Err(ApiError::Unreachable(_))));
    assert_eq!(line.channel.messages().len(), 2);
}

#[test]
fn a_file_arrives_whole_on_a_second_try() {
    let mut line = Line::connected();
    let (pending, click) = line.click();
    line.discord.inject(Route::Callback, Fault::FailBefore);
    let body = Body { file: Some(CreateAttachment::bytes([0, 255, 13, 10], "replay.gif")), ..text("replay") };
    line.run(line.rest.callback(click.id, &click.token, Callback::Message(body))).unwrap();
    let file = &pending.answer().public().now().files[0];
    assert_eq!((&*file.name, &*file.bytes), ("replay.gif", &[0, 255, 13, 10][..]));
}

#[test]
fn a_refusal_is_named_and_not_repeated() {
    let line = Line::connected();
    let refusals = [
        (403, 50_013, ApiError::Forbidden),
        (400, 50_083, ApiError::Archived),
        (404, 10_003, ApiError::ChannelGone),
        (404, 10_008, ApiError::MessageGone),
    ];
    for (earlier, (status, code, expected)) in refusals.into_iter().enumerate() {
        line.discord.inject(Route::Delete, Fault::Refuse(status, code));
        assert_eq!(line.run(line.rest.delete_message(line.channel_id(), u64::from(code).into())), Err(expected));
        assert_eq!(line.discord.count(Route::Delete), earlier + 1);
    }
}

#[test]
fn an_expired_interaction_token_is_not_a_bad_bot_token() {
    let mut line = Line::connected();
    let (_pending, click) = line.click();
    line.run(line.rest.callback(click.id, &click.token, Callback::Update(text("now")))).unwrap();
    line.discord.inject(Route::EditByToken, Fault::Refuse(401, 50_027));
    assert_eq!(line.run(line.rest.try_edit_by_token(&click.token, None, text("later"))), Err(ApiError::TokenGone));
    assert_eq!(
        line.run(line.rest.try_edit_message(line.channel_id(), click.message.unwrap().id, text("later"))),
        Ok(())
    );
}

#[test]
fn only_a_deleted_channel_does_not_exist() {
    for (condition, exists) in [(Condition::Open, true), (Condition::Hidden, true), (Condition::Deleted, false)] {
        let line = Line::connected();
        line.channel.set(condition);
        assert_eq!(line.run(line.rest.channel_exists(line.channel_id())), Ok(exists));
    }
}

#[test]
fn limited_boards_are_told_to_come_back_one_by_one() {
    for global in [false, true] {
        let line = Line::connected();
        let board = line.button().message.into();
        line.discord.inject(Route::Edit, Fault::RateLimit { wait: Duration::from_hours(1), global });
        let wait = |_| match line.run(line.rest.try_edit_message(line.channel_id(), board, text("newer"))) {
            Err(ApiError::Later(wait)) => wait,
            other => panic!("{other:?}"),
        };
        let waits: Vec<_> = (0..200).map(wait).collect();
        assert!(waits[0] > Duration::from_mins(59) && waits[199] > waits[0] + Duration::from_secs(1), "{waits:?}");
        assert_eq!(line.discord.count(Route::Edit), 1);
    }
}

#[test]
fn a_burst_of_posts_waits_for_the_global_limit() {
    let (started, line) = (Instant::now(), Line::connected());
    let server = line.discord.server();
    let posts = (0..60).map(|_| line.rest.create_message(server.channel().id.into(), "ping", text("ping")));
    assert!(line.run(join_all(posts)).iter().all(Result::is_ok));
    assert!(line.discord.calls()[50].at - started >= Duration::from_secs(1));
}
