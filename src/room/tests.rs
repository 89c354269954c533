//! The rule for what a player has seen, and its effect on the clock.

use std::time::Duration;

use super::*;
use crate::game::{AbortCause, Action, Actor, Ending, WinCause};
use crate::rules::{Aim, Board};
use crate::testing::{ANN, BEN, BOARD_MESSAGE, FRIENDS, NOW, new_game, room_with};

fn at(seconds: u64) -> Timestamp {
    NOW + Duration::from_secs(seconds)
}

fn change(room: &mut Room, now: Timestamp, change: impl FnOnce(&mut Room) -> Events) -> Events {
    let mut events = change(room);
    room.commit(&mut events, now);
    events
}

fn confirm(room: &mut Room, revision: Revision, at: Timestamp) -> Events {
    change(room, at, |room| room.record_delivery(Delivery::Confirmed { message: Some(BOARD_MESSAGE), revision, at }))
}

fn play(room: &mut Room, player: PlayerId, at: Timestamp) -> Events {
    change(room, at, |room| room.apply(Actor::Person(player), Action::Move(Aim::Column(3)), at).unwrap())
}

/// Both have moved at [`NOW`], with two minutes a move. Ann's turn is not confirmed yet.
fn anns_turn() -> Room {
    let mut room = room_with(RoomId(1), new_game(Board::Connect7x6, FRIENDS));
    play(&mut room, ANN, NOW);
    play(&mut room, BEN, NOW);
    room
}

fn deadline(room: &Room) -> Timestamp {
    room.game().unwrap().clock().unwrap().deadline
}

/// Runs the sweep at every due time until the game ends. Returns the times of the redraws.
fn sweep_to_the_end(room: &mut Room) -> Vec<Timestamp> {
    let mut redraws = Vec::new();
    while let Some(now) = room.due_at().filter(|_| room.is_open()) {
        assert!(now < at(3600), "the game never ends");
        let events = change(room, now, |room| room.run_due(now));
        redraws.extend(events.iter().any(|event| matches!(event, Event::Send(Outgoing::Redraw(_)))).then_some(now));
    }
    redraws
}

#[test]
fn a_board_is_due_after_two_seconds_unless_it_is_confirmed() {
    let mut room = anns_turn();
    assert_eq!(room.due_at(), Some(at(2)));
    let revision = room.display().revision();
    assert_eq!(confirm(&mut room, revision, at(1)), [Event::Bookkeeping]);
    assert_eq!((room.due_at(), deadline(&room)), (Some(at(120)), at(120)));
    sweep_to_the_end(&mut room);
    assert_eq!(room.game().unwrap().ending(), Some(Ending::Win(Side::Second, WinCause::Timeout)));
}

#[test]
fn the_clock_runs_from_a_late_confirmation() {
    let mut room = anns_turn();
    let revision = room.display().revision();
    assert!(confirm(&mut room, revision, at(50)).contains(&Event::TimeGivenBack));
    assert_eq!(deadline(&room), at(170));

    // The redraw that shows the new deadline is slow too, but the turn has been seen.
    let revision = room.display().revision();
    confirm(&mut room, revision, at(60));
    assert_eq!(room.due_at(), Some(at(170)));
}

#[test]
fn a_late_confirmation_of_an_older_board_makes_the_room_due_again() {
    let mut room = anns_turn();
    let newest = room.display().revision();
    confirm(&mut room, newest, NOW);
    confirm(&mut room, Revision(newest.0 - 1), at(1));
    assert_eq!(room.due_at(), Some(at(1)));
}

#[test]
fn a_confirmation_for_another_message_counts_for_nothing() {
    let mut room = anns_turn();
    room.record_delivery(Delivery::Confirmed {
        message: Some(MessageId(1)),
        revision: room.display().revision(),
        at: NOW,
    });
    assert!(room.display().has_unseen_turn());
}

#[test]
fn a_turn_that_is_never_confirmed_is_redrawn_for_a_quarter_of_an_hour_and_then_aborts() {
    let mut room = anns_turn();
    let redraws = sweep_to_the_end(&mut room);
    assert_eq!(redraws[..7], [2, 3, 4, 5, 6, 8, 10].map(at));
    assert_eq!(redraws[redraws.len() - 2].since(NOW).as_secs() / 60, 14);
    assert_eq!(room.game().unwrap().ending(), Some(Ending::Aborted(AbortCause::Unseen(Side::First))));
}

#[test]
fn the_opponent_cannot_end_the_game_on_time_while_the_clock_waits() {
    let mut room = anns_turn();
    room.apply(Actor::Person(BEN), Action::OfferDraw, at(500)).unwrap();
    assert_eq!(deadline(&room), at(620));
}

#[test]
fn acting_proves_that_a_player_has_seen_their_turn() {
    let mut room = anns_turn();
    room.mark_players_away();
    change(&mut room, at(1), |room| room.apply(Actor::Person(ANN), Action::OfferDraw, at(1)).unwrap());
    sweep_to_the_end(&mut room);
    assert_eq!(room.game().unwrap().ending(), Some(Ending::Win(Side::Second, WinCause::Timeout)));
}

#[test]
fn a_room_id_holds_its_time_of_creation() {
    assert_eq!([0, u64::MAX].map(|random| RoomId::new(NOW, random).created_at()), [NOW; 2]);
}
