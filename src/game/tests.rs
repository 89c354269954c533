//! Games and challenges as players meet them.

use std::time::Duration;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::engine::Level;
use crate::rules::{Aim, Board, BySide, Cell, IllegalMove, Side};
use crate::testing::seeded;

const ANN: PlayerId = PlayerId(1);
const BEN: PlayerId = PlayerId(2);
const ONLOOKER: PlayerId = PlayerId(3);
const START: Timestamp = Timestamp(0);

fn at(seconds: i64) -> Timestamp {
    Timestamp(seconds * 1000)
}

fn terms(board: Board) -> Terms {
    Terms { board, timer: Some(TimeControl::seconds(15)), first_piece: Piece::RedOrX }
}

fn played(board: Board, second: Seat, moves: &str) -> Game {
    let new = Game::new(terms(board), BySide([Seat::Person(ANN), second]), START);
    moves.matches(|_| true).fold(new, |game, name| {
        let actor = game.seats[game.to_move().unwrap()].person().map_or(Actor::Engine, Actor::Person);
        game.apply(actor, Action::Move(board.variant().read_move(name).unwrap()), START).unwrap().0
    })
}

fn friends(moves: &str) -> Game {
    played(Board::Connect7x6, Seat::Person(BEN), moves)
}

fn by(game: &Game, player: PlayerId, action: Action) -> Result<Game, RuleError> {
    game.apply(Actor::Person(player), action, START).map(|(next, _)| next)
}

fn column(number: u8) -> Action {
    Action::Move(Aim::Column(number - 1))
}

#[test]
fn a_blocked_board_is_drawn_with_a_cell_still_free() {
    let game = played(Board::TicTac3x3, Seat::Person(BEN), "12354687");
    assert_eq!(game.ending(), Some(Ending::Draw(DrawCause::Blocked)));
}

#[test]
fn a_move_is_refused_with_its_reason() {
    let game = friends("555555");
    assert_eq!(by(&game, ANN, column(5)), Err(RuleError::Illegal(IllegalMove::ColumnFull)));
    assert_eq!(by(&game, BEN, column(1)), Err(RuleError::NotYourTurn));
    assert_eq!(by(&game, ONLOOKER, column(1)), Err(RuleError::NotAPlayer));
    assert_eq!(by(&game, ANN, Action::Abort), Err(RuleError::NotAPlayer));
    assert_eq!(by(&friends("7171717"), BEN, column(1)), Err(RuleError::GameOver));
}

#[test]
fn forfeiting_aborts_before_two_moves_and_loses_after() {
    let ending = |moves| by(&friends(moves), BEN, Action::Forfeit).unwrap().ending().unwrap();
    assert_eq!(ending("4"), Ending::Aborted(AbortCause::Left(Side::Second)));
    assert_eq!(ending("44"), Ending::Win(Side::First, WinCause::Forfeit));
}

#[test]
fn first_moves_get_a_minute_and_abort_while_later_ones_lose() {
    let call = |moves, seconds| {
        friends(moves).apply(Actor::Referee, Action::CallTime, at(seconds)).map(|(game, _)| game.ending())
    };
    assert_eq!(call("4", 59), Err(RuleError::TimeLeft));
    assert_eq!(call("4", 60), Ok(Some(Ending::Aborted(AbortCause::NoFirstMove(Side::Second)))));
    assert_eq!(call("44", 14), Err(RuleError::TimeLeft));
    assert_eq!(call("44", 15), Ok(Some(Ending::Win(Side::Second, WinCause::Timeout))));
    assert_eq!(call("7171717", 999), Err(RuleError::GameOver));
}

#[test]
fn a_late_move_loses_on_time_even_if_it_would_win() {
    let (late, _) = friends("717171").apply(Actor::Person(ANN), column(7), at(16)).unwrap();
    assert_eq!(late.ending(), Some(Ending::Win(Side::Second, WinCause::Timeout)));
}

#[test]
fn a_draw_offer_outlasts_the_offerers_move_but_not_the_reply() {
    assert_eq!(by(&friends("4"), ANN, Action::OfferDraw), Err(RuleError::DrawTooEarly));
    let offered = by(&by(&friends("44"), ANN, Action::OfferDraw).unwrap(), ANN, column(1)).unwrap();
    assert_eq!(by(&offered, ANN, Action::AcceptDraw), Err(RuleError::DrawAlreadyOffered));
    assert_eq!(by(&offered, BEN, Action::AcceptDraw).unwrap().ending(), Some(Ending::Draw(DrawCause::Agreed)));
    assert_eq!(by(&by(&offered, BEN, column(1)).unwrap(), BEN, Action::AcceptDraw), Err(RuleError::NoDrawOffer));
}

#[test]
fn help_exists_only_against_the_engine_and_is_remembered() {
    let game = played(Board::Connect7x6, Seat::Engine(Level::Easy), "4455");
    let undone = by(&game, ANN, Action::Undo).unwrap();
    assert_eq!((undone.history.to_string().as_str(), undone.turn, undone.assisted), ("44", Turn(5), true));
    assert!(by(&game, ANN, Action::TakeHint).unwrap().assisted);
    for action in [Action::Undo, Action::TakeHint] {
        assert_eq!(by(&friends("4455"), ANN, action), Err(RuleError::HelpNeedsEngine));
    }
}

#[test]
fn a_rematch_needs_both_swaps_the_start_and_keeps_score_and_pieces() {
    let asked = by(&friends("7171717"), ANN, Action::Rematch).unwrap();
    assert_eq!(by(&asked, ANN, Action::Rematch), Err(RuleError::RematchAlreadyAsked));
    let agreed = by(&asked, BEN, Action::Rematch).unwrap();
    assert_eq!(by(&agreed, BEN, Action::Rematch), Err(RuleError::RematchStarted));
    let next = agreed.rematch(START);
    assert_eq!(next.side_played_by(ANN), Some(Side::Second));
    assert_eq!((next.tally.wins, next.terms.piece(Side::Second)), (BySide([0, 1]), Piece::RedOrX));
}

#[test]
fn only_the_right_people_answer_a_challenge_and_only_in_time() {
    let challenge = Challenge::new(terms(Board::TicTac3x3), ANN, Side::Second, Some(BEN), START);
    assert_eq!(challenge.accept(ANN, START), Err(RuleError::OwnChallenge));
    assert_eq!(challenge.accept(ONLOOKER, START), Err(RuleError::NotYourChallenge));
    assert_eq!(challenge.decline(ONLOOKER, START), Err(RuleError::NotYourChallenge));
    assert_eq!(challenge.accept(BEN, at(600)), Err(RuleError::ChallengeOver));
    let cancelled = Challenge { closed: challenge.decline(ANN, START).ok(), ..challenge };
    assert_eq!(cancelled.accept(BEN, START), Err(RuleError::ChallengeOver));
    assert_eq!(challenge.accept(BEN, at(599)).unwrap().side_played_by(BEN), Some(Side::First));
}

#[test]
fn an_outage_is_given_back_once_and_only_where_the_clock_ran() {
    let deadline_after = |outages: &[(i64, i64)]| {
        let mut clock = Countdown::start(at(100), Duration::from_secs(15));
        for &(from, to) in outages {
            clock.give_back(Outage { from: at(from), to: at(to) });
        }
        clock.deadline.seconds()
    };
    assert_eq!(deadline_after(&[(102, 500), (102, 500)]), 513);
    assert_eq!(deadline_after(&[(102, 200), (102, 500)]), 513);
    assert_eq!(deadline_after(&[(114, 500)]), 510);
    assert_eq!(deadline_after(&[(0, 50), (90, 105)]), 120);
    assert_eq!(deadline_after(&[(116, 500)]), 115);
}

fn steps() -> impl Strategy<Value = (Actor, Action, u64)> {
    let people = [ANN, BEN, ONLOOKER].map(Actor::Person);
    let actor = prop::sample::select([&people[..], &[Actor::Engine, Actor::Referee]].concat());
    let aim = (0..5u8, 0..8u8).prop_map(|(row, column)| Action::Move(Aim::Cell(Cell { row, column })));
    let others =
        [Action::Forfeit, Action::OfferDraw, Action::AcceptDraw, Action::Undo, Action::Rematch, Action::CallTime];
    (actor, prop_oneof![12 => aim, 1 => prop::sample::select(others.to_vec())], 0..3u64)
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn whatever_anyone_does_a_game_ends_once_and_survives_storage(
        board in prop::sample::select(Board::VARIANTS),
        second in prop_oneof![Just(Seat::Person(BEN)), Just(Seat::Engine(Level::Easy))],
        steps in prop::collection::vec(steps(), 0..200),
    ) {
        let (mut game, mut now) = (played(board, second, ""), START);
        for (actor, action, pause) in steps {
            now = now + Duration::from_secs(pause);
            let Ok((next, events)) = game.apply(actor, action, now) else { continue };
            prop_assert_eq!(events.is_empty(), next == game);
            let has_ended = events.iter().any(|event| matches!(event, GameEvent::Ended(_)));
            prop_assert_eq!(has_ended, next.ending() != game.ending());
            prop_assert_ne!(actor, Actor::Person(ONLOOKER));
            prop_assert_eq!(next.turn.0, game.turn.0 + u32::from(next.history != game.history));
            prop_assert!(game.ending().is_none() || (next.ending(), &next.history) == (game.ending(), &game.history));
            prop_assert_eq!(next.tally.games(), u32::from(next.ending().and_then(Ending::outcome).is_some()));
            prop_assert_eq!(next.clock().is_some(), next.to_move().is_some() && next.engine_to_move().is_none());
            game = serde_json::from_str(&serde_json::to_string(&next).unwrap()).unwrap();
            prop_assert_eq!(&game, &next);
        }
    }
}
