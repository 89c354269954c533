//! The threats and the patterns that are updated stone by stone.

use std::collections::HashMap;
use std::sync::LazyLock;

use proptest::prelude::*;

use super::VARIANTS;
use crate::engine::five::accumulator::Accumulator;
use crate::engine::five::board::{Board, Candidates};
use crate::engine::five::lines::Geometry;
use crate::engine::five::network::{Network, Units};
use crate::engine::tests::{completing, endgame};
use crate::rules::{Cell, Cells, Position, Side};
use crate::testing::{random_game, seeded};

static NETWORK: LazyLock<Network> = LazyLock::new(Network::default);

/// From the stones on each open line: the most stones, the lines with that many, and the other lines.
fn plain_shape(position: &Position, lines: &[Cells], side: Side) -> (usize, usize, usize) {
    let open = lines.iter().filter(|&&line| (line & position.stones(!side)).is_empty());
    let stones: Vec<usize> = open.map(|&line| (line & position.stones(side)).len()).collect();
    let most = stones.iter().copied().max().unwrap_or(0);
    let best = stones.iter().filter(|&&count| count == most).count();
    if most == 4 { (4, 0, 0) } else { (most, best.min(4), (stones.len() - best).min(2)) }
}

/// Across, down, falling or rising.
fn direction(line: Cells) -> usize {
    let cells: Vec<Cell> = line.iter().collect();
    let step = (cells[1].row - cells[0].row, cells[1].column.checked_sub(cells[0].column));
    [(0, Some(1)), (1, Some(0)), (1, Some(1)), (1, None)].iter().position(|&known| known == step).unwrap()
}

/// Whether the mover has a move that leaves two cells to win on, and none to the opponent.
fn can_fork(position: &Position) -> bool {
    let mover = position.side_to_move();
    let mut children = position.free().iter().map(|cell| position.play_unchecked(cell));
    children.any(|next| completing(&next, mover).len() > 1 && completing(&next, !mover).is_empty())
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn patterns_and_sums_follow_the_stones(seed: u64, stones_at_once in 1..4usize) {
        let (mut patterns, mut shapes) = (HashMap::new(), HashMap::new());
        for variant in VARIANTS {
            let (geometry, game) = (Geometry::new(variant), random_game(variant, seed));
            let mut input = Accumulator::new(&NETWORK, &Board::new(&geometry, &Position::empty(variant)));
            for ply in (0..game.moves().len()).step_by(stones_at_once) {
                let position = *game.until(ply).position();
                input.catch_up(&NETWORK, &Board::new(&geometry, &position));
                let mut sums = Units::ZERO;
                for cell in position.free().iter() {
                    let units = NETWORK.units(input.neighbours[cell]);
                    sums.0.iter_mut().zip(units.0).for_each(|(sum, unit)| *sum += unit);
                    let mut lines = [const { Vec::new() }; 4];
                    for &line in geometry.grid.lines.iter().filter(|line| line.contains(cell)) {
                        lines[direction(line)].push(line);
                    }
                    for (lines, neighbours) in lines.iter().zip(input.neighbours[cell]) {
                        let side = position.side_to_move();
                        let shape = [side, !side].map(|side| plain_shape(&position, lines, side));
                        let pattern = NETWORK.pattern(neighbours).seen_by(side).index();
                        prop_assert_eq!(*patterns.entry(shape).or_insert(pattern), pattern);
                        prop_assert_eq!(*shapes.entry(pattern).or_insert(shape), shape);
                    }
                }
                prop_assert_eq!(sums, input.sums);
            }
        }
    }

    #[test]
    fn the_winning_cells_are_those_that_complete_a_line(seed: u64) {
        for variant in VARIANTS {
            let (geometry, game) = (Geometry::new(variant), random_game(variant, seed));
            let mut board = Board::new(&geometry, &Position::empty(variant));
            for (ply, &cell) in game.moves().iter().enumerate() {
                let position = *game.until(ply).position();
                prop_assert_eq!(Side::BOTH.map(|side| board.wins(side)), Side::BOTH.map(|side| completing(&position, side)));
                prop_assert_eq!(board.open_lines().is_empty(), position.is_blocked());
                board.play(cell);
            }
        }
    }
}

#[test]
fn the_defences_are_the_moves_that_stop_every_fork() {
    let (variant, mut threatened) = (VARIANTS[0], 0);
    let geometry = Geometry::new(variant);
    for position in (0..40).map(|seed| endgame(variant, 29, seed)) {
        let board = Board::new(&geometry, &position);
        if !board.wins(!board.mover).is_empty() {
            continue;
        }
        let holds = |&cell: &Cell| {
            let next = position.play_unchecked(cell);
            !completing(&next, board.mover).is_empty() || !can_fork(&next)
        };
        let defences = if let Candidates::Defences(cells) = board.candidates() { cells } else { board.free };
        threatened += usize::from(defences != board.free);
        assert_eq!(defences, position.free().iter().filter(holds).collect(), "{position:?}");
    }
    assert!(threatened >= 5, "{threatened}");
}
