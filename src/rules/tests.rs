//! Checks the rules against published counts, bugs reported in other programs, and a simple reference implementation.

use std::collections::HashSet;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::testing::{random_game, seeded};

const CONNECT4: Variant = Board::Connect7x6.variant();
const TICTACTOE: Variant = Board::TicTac3x3.variant();

fn after(variant: Variant, moves: &str) -> Position {
    *History::parse(variant, moves).unwrap().position()
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.legal_moves().iter().map(move |cell| position.play_unchecked(cell))
}

fn plies(variant: Variant) -> impl Iterator<Item = HashSet<Position>> {
    let next = |ply: &HashSet<Position>| Some(ply.iter().copied().flat_map(children).collect());
    std::iter::successors(Some(HashSet::from([Position::empty(variant)])), next).take_while(|ply| !ply.is_empty())
}

/// Wins of the first side, wins of the second, and draws.
fn tally(outcomes: impl Iterator<Item = Outcome>) -> [usize; 3] {
    outcomes.fold([0; 3], |mut counts, outcome| {
        counts[if let Outcome::Win(side) = outcome { side as usize } else { 2 }] += 1;
        counts
    })
}

#[test]
fn connect_four_positions_per_ply_match_oeis_a212693() {
    let finished = |ply: &HashSet<Position>| ply.iter().filter_map(Position::outcome).count();
    let (all, finished): (Vec<_>, Vec<_>) = plies(CONNECT4).take(9).map(|ply| (ply.len(), finished(&ply))).unzip();
    assert_eq!(all, [1, 7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275]);
    assert_eq!(finished, [0, 0, 0, 0, 0, 0, 0, 728, 1892]);
}

#[test]
fn small_boards_have_their_known_positions() {
    let positions = |variant: Option<Variant>| plies(variant.unwrap()).flatten().collect::<Vec<_>>();
    assert_eq!(positions(Variant::new(4, 4, 4, Gravity::On)).len(), 161_029);
    for (width, total, outcomes) in [(3, 5478, [626, 316, 16]), (4, 111_973, [20_312, 12_070, 28])] {
        let all = positions(Variant::new(width, 3, 3, Gravity::Off));
        assert_eq!((all.len(), tally(all.iter().filter_map(Position::outcome))), (total, outcomes));
    }
}

#[test]
fn tic_tac_toe_has_255_168_games() {
    fn outcomes(position: Position) -> Vec<Outcome> {
        position.outcome().map_or_else(|| children(position).flat_map(outcomes).collect(), |outcome| vec![outcome])
    }
    assert_eq!(tally(outcomes(Position::empty(TICTACTOE)).into_iter()), [131_184, 77_904, 46_080]);
}

#[test]
fn boards_have_their_known_lines() {
    for (width, height, line, lines) in [(7, 6, 4, 69), (4, 3, 3, 14), (4, 4, 4, 10), (5, 5, 4, 28), (6, 5, 4, 39)] {
        assert_eq!(Variant::new(width, height, line, Gravity::Off).unwrap().lines().count(), lines);
    }
}

#[test]
fn every_line_wins_on_every_size_and_no_part_of_one_does() {
    for variant in Board::VARIANTS.iter().map(|board| board.variant()) {
        for line in variant.lines() {
            assert_eq!(line.in_runs_of(variant.line()), line);
            assert!(line.iter().all(|cell| (line - Cells::only(cell)).in_runs_of(variant.line()).is_empty()));
        }
    }
}

#[test]
fn games_that_other_programs_misjudge() {
    let (first, second) = (Some(Outcome::Win(Side::First)), Some(Outcome::Win(Side::Second)));
    for (moves, outcome) in [
        ("76655454414", first),
        ("7171717", first),
        ("32217777711", None),
        ("777237142574141", None),
        ("571376236345225146673541242612413735415776", second),
        ("112244553", first),
    ] {
        assert_eq!(after(CONNECT4, moves).outcome(), outcome, "{moves}");
    }
    assert_eq!(after(CONNECT4, "112244553").winning_cells().len(), 5);
}

#[test]
fn a_refused_move_names_its_cause() {
    for (variant, moves, number, cause) in [
        (CONNECT4, "5555555", 7, IllegalMove::ColumnFull),
        (CONNECT4, "48", 2, IllegalMove::OffBoard),
        (CONNECT4, "0", 1, IllegalMove::OffBoard),
        (CONNECT4, "4é", 2, IllegalMove::Unreadable),
        (CONNECT4, "71717172", 8, IllegalMove::GameOver),
        (TICTACTOE, "55", 2, IllegalMove::CellTaken),
        (Board::TicTac5x5.variant(), "a1 z1", 2, IllegalMove::OffBoard),
        (Board::TicTac5x5.variant(), "3", 1, IllegalMove::Unreadable),
    ] {
        assert_eq!(History::parse(variant, moves), Err(BadMoveList { number, cause }), "{moves}");
    }
}

#[test]
fn a_move_reads_the_same_however_it_is_typed() {
    for typed in ["6", " 6 ", "b3", "B3", " b 3", "3b", "Ｂ３", "\u{a0}6\r\n"] {
        assert_eq!(TICTACTOE.read_move(typed), Ok(Aim::Cell(Cell { row: 1, column: 2 })), "{typed:?}");
    }
}

fn variants() -> impl Strategy<Value = Variant> {
    let gravity = prop_oneof![Just(Gravity::On), Just(Gravity::Off)];
    (1..=11u8, 1..=10u8, 2..=6u8, gravity).prop_filter_map("no room", |(w, h, line, g)| Variant::new(w, h, line, g))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn bit_tricks_agree_with_the_list_of_lines(variant in variants(), seed: u64) {
        let game = random_game(variant, seed);
        let lines: Vec<Cells> = variant.lines().collect();
        for position in (0..=game.moves().len()).map(|ply| *game.until(ply).position()) {
            let stones = Side::BOTH.map(|side| position.stones(side));
            let won = lines.iter().filter(|&&line| stones.iter().any(|&own| (line - own).is_empty()));
            prop_assert_eq!(position.winning_cells(), won.flat_map(|line| line.iter()).collect());
            let blocked = lines.iter().all(|&line| stones.iter().all(|&own| !(line & own).is_empty()));
            prop_assert_eq!(position.is_blocked(), blocked);
            prop_assert_eq!(position.mirrored().outcome(), position.outcome());
        }
    }

    #[test]
    fn a_written_game_reads_back(variant in variants(), seed: u64) {
        let game = random_game(variant, seed);
        prop_assert_eq!(History::parse(variant, &game.to_string()), Ok(game));
    }

    #[test]
    fn any_text_is_a_legal_move_or_an_error(variant in variants(), typed in "\\PC{0,4}|[a-z]?[0-9]{1,3}") {
        let empty = Position::empty(variant);
        if let Ok(cell) = variant.read_move(&typed).and_then(|aim| empty.resolve(aim)) {
            prop_assert!(empty.legal_moves().contains(cell));
        }
    }
}

#[test]
fn a_side_can_still_win_exactly_where_some_game_ends_with_its_line() {
    fn has_winning_game(position: Position, side: Side) -> bool {
        position.outcome() == Some(Outcome::Win(side)) || children(position).any(|next| has_winning_game(next, side))
    }
    assert!(!after(TICTACTOE, "513746").can_be_won_by(Side::Second));
    for position in [TICTACTOE, Variant::new(4, 3, 3, Gravity::On).unwrap()].into_iter().flat_map(plies).flatten() {
        assert!(Side::BOTH.iter().all(|&side| position.can_be_won_by(side) == has_winning_game(position, side)));
    }
}
