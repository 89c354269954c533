//! Every forced win or loss that the search claims is real, and takes no longer than it says.

use proptest::prelude::*;

use super::VARIANTS;
use crate::engine::five::{Five, MOVE_NODES};
use crate::engine::tests::{completing, endgame};
use crate::engine::{Budget, Engine, Level, Value};
use crate::rules::{History, Position};
use crate::testing::seeded;

const NODES: u64 = 1_000;

/// Plays a claim out by the rules against every defence. The search only suggests the winner's moves.
fn is_real(five: &mut Five, position: &Position, claim: Value) -> bool {
    let can_win_at_once = !completing(position, position.side_to_move()).is_empty();
    let holds_after = |five: &mut Five, cell, claim| is_real(five, &position.play_unchecked(cell), claim);
    match claim {
        Value::Draws => true,
        _ if position.outcome().is_some() => false,
        Value::WinsIn(..=1) => can_win_at_once,
        Value::WinsIn(moves) => {
            can_win_at_once
                || five
                    .best_move(position, 0, &mut Budget::nodes(NODES))
                    .is_some_and(|cell| holds_after(five, cell, Value::LosesIn(moves - 1)))
        }
        Value::LosesIn(_) if can_win_at_once => false,
        Value::LosesIn(moves) => {
            // Any other move than a block leaves the win at once.
            let blocks = completing(position, !position.side_to_move());
            let replies = if blocks.is_empty() { position.free() } else { blocks };
            replies.iter().all(|cell| holds_after(five, cell, Value::WinsIn(moves)))
        }
    }
}

#[test]
fn claims_hold_against_every_defence() {
    let (mut five, mut claims) = (Five::default(), Vec::new());
    for seed in 0..30u8 {
        let mut position = endgame(VARIANTS[1], 81 - 14 - usize::from(seed % 9), seed.into());
        for _ in 0..2 {
            let claim = five.estimate(&position, &mut Budget::nodes(NODES));
            assert!(is_real(&mut five, &position, claim), "{claim:?} in {position:?}");
            claims.push(claim);
            let Some(cell) = five.best_move(&position, 0, &mut Budget::nodes(NODES)) else { break };
            position = position.play_unchecked(cell);
        }
    }
    assert!(claims.iter().any(|claim| matches!(claim, Value::WinsIn(5..))), "{claims:?}");
    assert!(claims.iter().any(|claim| matches!(claim, Value::LosesIn(4..))), "{claims:?}");
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn claims_agree_with_the_exact_prover(seed: u64) {
        let mut engine = Engine::new();
        for free in 20..=28 {
            let position = endgame(VARIANTS[0], free, seed);
            let study = engine.five.study(&position, &mut Budget::nodes(NODES));
            for cell in position.free().iter() {
                let next = position.play_unchecked(cell);
                let claim = study.improve(cell, engine.estimate(&next, &mut Budget::nodes(100)).a_move_earlier());
                let mut achieves = |target| engine.achieves(&position, cell, target, &mut Budget::unlimited()).unwrap();
                match claim {
                    Value::WinsIn(_) => prop_assert!(achieves(claim)),
                    Value::LosesIn(moves) => prop_assert!(!achieves(Value::LosesIn(moves + 1))),
                    Value::Draws => {}
                }
            }
        }
    }
}

#[test]
fn a_review_finds_a_deep_loss_and_the_top_level_avoids_it() {
    let game = History::parse(VARIANTS[1], "e5 d7 f6 e7 f5 f7").unwrap();
    let (mut engine, before, mistake) = (Engine::new(), *game.until(5).position(), game.moves()[5]);
    assert_ne!(engine.choose(&before, Level::Perfect, 0, &mut Budget::unlimited()), Some(mistake));
    let study = engine.five.study(game.position(), &mut Budget::unlimited());
    assert!(study.improve(study.best.unwrap(), Value::Draws) > Value::Draws);
}

#[test]
fn the_top_level_finds_a_long_win_in_a_position_that_looks_level() {
    let game = History::parse(VARIANTS[1], "c2 g7 h6 b3 e5 f5 c5 f4 d5 g4 e4 e6 d7 f3 f6").unwrap();
    for seed in 0..3 {
        let mut five = Five::default();
        let cell = five.best_move(game.position(), seed, &mut Budget::unlimited()).unwrap();
        let claim = five.estimate(&game.position().play_unchecked(cell), &mut Budget::nodes(NODES));
        assert!(claim < Value::Draws, "{cell:?}: {claim:?}");
    }
}

#[test]
fn a_level_position_gets_a_short_search() {
    let game = History::parse(VARIANTS[1], "f4 g4 e5 d6 d5 c5 e7 e6 f6 f5 d7 g7 g5 h4").unwrap();
    let mut budget = Budget::nodes(MOVE_NODES);
    assert!(Five::default().best_move(game.position(), 0, &mut budget).is_some());
    assert!(budget.nodes_left() > MOVE_NODES * 3 / 4, "{}", budget.nodes_left());
}
