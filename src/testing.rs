//! What the unit tests of several modules share.

use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use crate::rules::{Aim, History, Variant};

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
