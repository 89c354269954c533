//! What the unit tests of several modules share.

use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use crate::game::{Game, Piece, PlayerId, Seat, Terms, TimeControl, Timestamp};
use crate::room::{
    ChannelId, GuildId, Location, MessageId, MessageRef, NewRoom, Origin, Person, RequestedOptions, Room, RoomId,
    Settings, Stage,
};
use crate::rules::{Aim, Board, BySide, History, Variant};
use crate::text::Language;

pub const ANN: PlayerId = PlayerId(1);
pub const BEN: PlayerId = PlayerId(2);
pub const FRIENDS: [Seat; 2] = [Seat::Person(ANN), Seat::Person(BEN)];
pub const NOW: Timestamp = Timestamp(1_800_000_000_000);
/// The ids are as long as ids can be, so that tests of Discord's limits see the worst case.
pub const LOCATION: Location = Location { guild: Some(GuildId(u64::MAX)), channel: ChannelId(u64::MAX), has_bot: true };
pub const BOARD_MESSAGE: MessageId = MessageId(u64::MAX);
/// For a database in a test, which must not fail because the machine is slow.
pub const NO_TIMEOUT: Duration = Duration::from_mins(10);

pub const fn terms(board: Board) -> Terms {
    Terms { board, timer: Some(TimeControl::minutes(2)), first_piece: Piece::RedOrX }
}

pub fn new_game(board: Board, seats: [Seat; 2]) -> Stage {
    Stage::Game(Game::new(terms(board), BySide(seats), NOW))
}

/// The first version of a room of ann and ben. Its board is not confirmed yet.
pub fn room_with(id: RoomId, stage: Stage) -> Room {
    let new = NewRoom {
        origin: Origin::Direct,
        stage,
        people: vec![Person::new(ANN, "ann".into()), Person::new(BEN, "ben".into())],
        requested: RequestedOptions { rated: true, timer: None },
        appearance: Settings::default().appearance(Language::ENGLISH),
        location: LOCATION,
        token: None,
    };
    let (mut room, mut events) = Room::new(id, new);
    room.commit(&mut events, NOW);
    room.tapped_by(ANN, Some(MessageRef::new(Some(BOARD_MESSAGE), None)));
    room
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// Random legal moves until a line is made or the board is full.
pub fn random_game(variant: Variant, seed: u64) -> History {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut game = History::new(variant);
    while let Some(cell) = game.position().legal_moves().iter().choose(&mut rng) {
        game.play(Aim::Cell(cell)).unwrap();
    }
    game
}
