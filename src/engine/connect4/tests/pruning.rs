//! Each part of the search on its own, against true scores.

use std::collections::{HashMap, HashSet};

use super::{children, endgames, on_every_size, plainly_reaches, quiet_boards, quiet_endgames};
use crate::engine::connect4::bits::Bits;
use crate::engine::connect4::board::{AfterForced, Board};
use crate::engine::connect4::candidates::Candidates;
use crate::engine::connect4::follow_up::FollowUp;
use crate::engine::connect4::shallow;
use crate::engine::connect4::size::Size;
use crate::engine::connect4::table::{Bounds, Table};
use crate::testing::random_game;

on_every_size!(
    the_board_agrees_with_the_rules,
    forced_moves_keep_the_score,
    follow_up_is_a_true_bound_in_an_endgame,
    follow_up_is_a_true_bound_in_a_middle_game,
    follow_up_with_two_odd_threats_is_a_true_bound,
    the_shallow_search_is_exact,
    move_generation_drops_no_move_that_matters,
    a_table_never_answers_for_another_position,
    a_table_tells_apart_positions_that_differ_in_one_column,
);

/// The targets that the number of moves played leaves open in a quiet position.
fn open_targets<S: Size>(board: &Board<S>) -> impl Iterator<Item = i32> + use<S> {
    1 - S::win_at(board.ply() + 4)..=S::win_at(board.ply() + 3)
}

fn the_board_agrees_with_the_rules<S: Size>() {
    let games = (0..24).map(|seed| random_game(S::VARIANT, seed));
    let early = games.flat_map(|game| (0..game.moves().len()).map(move |ply| *game.until(ply).position()));
    for position in early.chain(quiet_boards::<S>(4..20).take(50).map(|(position, _)| position)) {
        let board = Board::<S>::from(&position);
        let (won, open): (Vec<_>, Vec<_>) = children(&position).partition(|child| !child.winning_cells().is_empty());
        assert_eq!((board.playable() & board.mover_threats).count() as usize, won.len());
        let played: Vec<_> = (board.playable() & !board.mover_threats).each().map(|cell| board.play(cell)).collect();
        assert!(played.len() == open.len() && open.iter().all(|child| played.contains(&child.into())));
        assert_eq!(board.key(), Board::<S>::from(&position.mirrored()).key());
    }
}

fn forced_moves_keep_the_score<S: Size>() {
    let scores: HashMap<_, _> = quiet_endgames::<S>().map(|(board, score)| (board.key(), score)).collect();
    for (position, score) in endgames::<S>() {
        let board = Board::<S>::from(position);
        let found = board.decided().unwrap_or_else(|| match board.play_forced_moves() {
            AfterForced::Over(score) => score,
            AfterForced::Quiet(quiet) if (quiet.ply() - board.ply()) % 2 == 0 => scores[&quiet.key()],
            AfterForced::Quiet(quiet) => -scores[&quiet.key()],
        });
        assert_eq!(found, *score, "{position:?}");
    }
}

fn guaranteed_to_opponent<S: Size>(board: &Board<S>) -> Option<i32> {
    let follow_up = FollowUp::new(board, board.ply());
    follow_up.unstopped().is_empty().then(|| follow_up.guaranteed_score())
}

fn follow_up_is_a_true_bound_in_an_endgame<S: Size>() {
    let mut cases = HashSet::new();
    for (board, score) in quiet_endgames::<S>() {
        if let Some(guaranteed) = guaranteed_to_opponent(&board) {
            assert!(guaranteed <= -score, "{board:?}");
            cases.insert((board.ply() % 2, guaranteed));
        }
    }
    assert!([0, 1].iter().all(|&side| (0..=2).all(|score| cases.contains(&(side, score)))), "{cases:?}");
}

fn follow_up_is_a_true_bound_in_a_middle_game<S: Size>() {
    let bounded = quiet_boards::<S>(15..21).filter_map(|(_, board)| Some((board, guaranteed_to_opponent(&board)?)));
    for (board, guaranteed) in bounded.take(60) {
        assert!(!plainly_reaches(&board, 1 - guaranteed, &mut HashMap::new()), "{board:?}");
    }
}

/// These positions are too rare in the other tests.
fn follow_up_with_two_odd_threats_is_a_true_bound<S: Size>() {
    let has_two = |board: &Board<S>| {
        let threats = board.opponent_threats & !S::UPPER_ROWS;
        board.empty().count() % 2 == 0 && threats.each().any(|cell| cell.index() / 8 != threats.index() / 8)
    };
    let boards = quiet_boards::<S>(10..19).map(|(_, board)| board).filter(has_two);
    for (board, guaranteed) in boards.filter_map(|board| Some((board, guaranteed_to_opponent(&board)?))).take(20) {
        assert!(!plainly_reaches(&board, 1 - guaranteed, &mut HashMap::new()), "{board:?}");
    }
}

fn the_shallow_search_is_exact<S: Size>() {
    let earlier = quiet_boards::<S>(13..S::CELLS as usize - 5).take(300).map(|(_, board)| board);
    for board in quiet_endgames::<S>().map(|(board, _)| board).chain(earlier) {
        let is_near = |&target: &i32| shallow::plies_left::<S>(board.ply(), target) <= shallow::MAX_PLIES;
        for target in open_targets(&board).filter(is_near) {
            let plain = plainly_reaches(&board, target, &mut HashMap::new());
            assert_eq!(shallow::reaches(&board, target), plain, "{board:?} {target}");
        }
    }
}

fn move_generation_drops_no_move_that_matters<S: Size>() {
    let scores: HashMap<_, _> = quiet_endgames::<S>().map(|(board, score)| (board.key(), score)).collect();
    for (board, score) in quiet_endgames::<S>() {
        for target in open_targets(&board) {
            let mut candidates = Candidates::default();
            let bound = candidates.generate(&board, target);
            if bound >= target {
                assert!(score >= bound, "{board:?} {target}");
            } else {
                let kept = candidates.as_slice().iter().map(|kept| kept.score(scores[&kept.next.key()]));
                assert!(score <= kept.fold(bound, i32::max), "{board:?} {target}");
            }
        }
    }
}

fn unknown<S: Size>() -> Bounds {
    Table::<S>::new(0).slot(&Board::default()).bounds()
}

fn a_table_never_answers_for_another_position<S: Size>() {
    let (table, unknown) = (Table::<S>::new(0), unknown::<S>());
    for (nodes, (board, score)) in (0..1000).cycle().zip(quiet_endgames::<S>()) {
        table.slot(&board).store(Bounds::proved(score, score), nodes);
        table.slot(&board).store(Bounds::proved(score, score + 1), 1);
        assert_eq!(table.slot(&board).bounds(), Bounds::exactly(score));
    }
    table.age();
    for (board, score) in quiet_endgames::<S>() {
        assert!([unknown, Bounds::exactly(score)].contains(&table.slot(&board).bounds()));
    }
}

/// This reaches every byte of a key, also those that only the extra bits of a long key hold.
fn a_table_tells_apart_positions_that_differ_in_one_column<S: Size>() {
    let (table, unknown) = (Table::<S>::new(0), unknown::<S>());
    let mut stored = HashSet::new();
    for (column, stones) in
        (0..S::WIDTH).flat_map(|column| (2..2_u128 << S::HEIGHT).map(move |stones| (column, stones)))
    {
        // A key is the lower of two mirror images. Full and low columns beside this one give both cases.
        let others = S::BOARD & !(S::Bits::truncate(0xff) << (8 * column));
        let filled = S::Bits::truncate((1 << stones.ilog2()) - 1) << (8 * column);
        let mover = S::Bits::truncate(stones) << (8 * column) & filled;
        for background in [others, others & S::BOTTOM_ROW] {
            let board = Board::<S>::new(mover | background, filled ^ mover);
            if stored.insert(board.key()) {
                assert_eq!(table.slot(&board).bounds(), unknown, "{board:?}");
                table.slot(&board).store(Bounds::exactly(1), 1);
            }
        }
    }
}
