//! These tests decode the pictures and check their pixels.

use std::io::Cursor;

use strum::VariantArray;

use super::ink::{Blend, Ink, PALETTE};
use super::{ChartError, Face, Tile, rating_chart, replay};
use crate::game::{Piece, Timestamp};
use crate::rules::{Board, Cell, Gravity, History, Side};
use crate::testing::random_game;

type Rgb = [u8; 3];

#[derive(Clone, PartialEq)]
struct Picture {
    rows: Vec<Vec<Rgb>>,
}

impl Picture {
    fn places_of(&self, ink: Ink) -> impl Iterator<Item = (usize, usize)> {
        self.rows.iter().enumerate().flat_map(move |(y, row)| {
            row.iter().enumerate().filter(move |(_, pixel)| **pixel == ink.rgb()).map(move |(x, _)| (x, y))
        })
    }

    /// Whether any pixel in the middle half of a cell has the colour `ink`.
    fn shows(&self, game: &History, cell: Cell, ink: Ink) -> bool {
        // The board ends 10 pixels from the right and the bottom. Its coordinates are on the other two sides.
        let variant = game.variant();
        let size = 450 / usize::from(variant.width().max(variant.height()));
        let middle = |pixels: usize, cells_to_edge: u8| {
            let start = pixels - 10 - usize::from(cells_to_edge) * size;
            start + size / 4..start + size * 3 / 4
        };
        let (across, down) = (variant.width() - cell.column, variant.height() - cell.row);
        self.rows[middle(self.rows.len(), down)].iter().any(|row| row[middle(row.len(), across)].contains(&ink.rgb()))
    }
}

/// Plays the GIF and calls `look` with each frame's full picture and delay. Returns the last picture.
fn watch(file: &[u8], mut look: impl FnMut(&Picture, u16)) -> Picture {
    let mut decoder = gif::Decoder::new(file).unwrap();
    let palette: Vec<Rgb> = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let mut screen = Picture { rows: vec![vec![[0; 3]; decoder.width().into()]; decoder.height().into()] };
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (row, indices) in screen.rows[frame.top.into()..].iter_mut().zip(frame.buffer.chunks(frame.width.into())) {
            for (pixel, &index) in row[frame.left.into()..].iter_mut().zip(indices) {
                *pixel = palette[usize::from(index)];
            }
        }
        look(&screen, frame.delay);
    }
    screen
}

fn game(board: Board, moves: &str) -> History {
    History::parse(board.variant(), moves).unwrap()
}

#[test]
fn a_replay_opens_and_ends_on_the_final_board_with_its_winning_line() {
    for &board in Board::VARIANTS {
        let game = random_game(board.variant(), 1);
        let (mut first, mut last_delay) = (None, 0);
        let last = watch(&replay(&game, Piece::YellowOrO).unwrap(), |picture, delay| {
            first.get_or_insert_with(|| picture.clone());
            last_delay = delay;
        });
        assert!(first == Some(last.clone()) && last_delay >= 200, "{board:?}");
        for cell in board.variant().cells().iter() {
            let side = game.position().at(cell);
            let expected =
                [side == Some(Side::First), side == Some(Side::Second), game.position().winning_cells().contains(cell)];
            let seen = [Ink::Yellow, Ink::Red, Ink::White].map(|ink| last.shows(&game, cell, ink));
            assert_eq!(seen, expected, "{board:?} {cell:?}");
        }
    }
}

#[test]
fn a_disc_falls_down_its_column() {
    let mut heights = Vec::new();
    watch(&replay(&game(Board::Connect7x6, "4"), Piece::RedOrX).unwrap(), |picture, _| {
        heights.push(picture.places_of(Ink::Red).next().map(|(_, y)| y));
    });
    let [Some(rest), None, fall @ ..] = &heights[..] else { panic!("{heights:?}") };
    assert!(fall.len() > 4 && fall.is_sorted() && fall[0] < Some(50) && fall.last() == Some(&Some(*rest)), "{fall:?}");
}

#[test]
fn the_sides_differ_in_shape() {
    for board in [Board::Connect7x6, Board::TicTac3x3] {
        let shape = |piece, ink| {
            watch(&replay(&game(board, "1"), piece).unwrap(), |_, _| {}).places_of(ink).collect::<Vec<_>>()
        };
        assert_ne!(shape(Piece::RedOrX, Ink::Red), shape(Piece::YellowOrO, Ink::Yellow));
    }
}

#[test]
fn replays_of_full_boards_stay_under_300_kb() {
    for (board, moves) in [
        (Board::Connect8x7, "6277888635826768216481367324531165173555274358113742244"),
        (Board::Connect9x7, "132569513254463118548996848371199647434177633568289895577226272"),
    ] {
        assert!(replay(&game(board, moves), Piece::RedOrX).unwrap().len() < 300_000);
    }
}

#[test]
fn a_game_without_moves_replays_as_an_empty_board() {
    let last = watch(&replay(&game(Board::TicTac9x9, ""), Piece::RedOrX).unwrap(), |_, _| {});
    assert!(last.places_of(Ink::Night).next().is_some() && last.places_of(Ink::Red).next().is_none());
}

#[test]
fn a_replay_has_numbers_on_top_and_letters_only_where_moves_use_them() {
    for (board, has_letters) in [(Board::Connect7x6, false), (Board::TicTac9x9, true)] {
        let empty = watch(&replay(&game(board, ""), Piece::RedOrX).unwrap(), |_, _| {});
        assert!(empty.places_of(Ink::White).any(|(_, y)| y < 40));
        assert_eq!(empty.places_of(Ink::White).any(|(_, y)| y > 40), has_letters);
    }
}

#[test]
fn every_blend_has_its_colour_in_the_palette() {
    for (&under, &over) in Ink::VARIANTS.iter().flat_map(|under| Ink::VARIANTS.iter().map(move |over| (under, over))) {
        for blend in (1..4).map(|quarters| Blend { under, over, quarters }) {
            assert_eq!(PALETTE[usize::from(blend.index())].rgba(), blend.rgba());
        }
    }
}

#[test]
fn a_cell_has_the_frame_in_its_corner_and_a_lone_piece_has_nothing() {
    let corner = |tile: Tile| {
        let mut reader = png::Decoder::new(Cursor::new(tile.png().unwrap())).read_info().unwrap();
        assert_eq!(reader.info().size(), (128, 128));
        reader.next_row().unwrap().unwrap().data()[..4].to_vec()
    };
    for gravity in [Gravity::On, Gravity::Off] {
        assert_eq!(corner(Tile::Cell(gravity, Face::Last(Piece::RedOrX))), Blend::pure(Ink::Blue).rgba());
        assert_eq!(corner(Tile::Piece(gravity, Piece::RedOrX))[3], 0);
    }
}

fn daily(ratings: &[f64]) -> Vec<(Timestamp, f64)> {
    (20_000..).map(|day| Timestamp(day * 86_400_000)).zip(ratings.iter().copied()).collect()
}

/// The distance in pixels from the top of the chart to the left and right ends of its line.
fn ends_of_line(ratings: &[f64]) -> [usize; 2] {
    let mut reader = png::Decoder::new(Cursor::new(rating_chart(&daily(ratings)).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let line_size = reader.next_frame(&mut bytes).unwrap().line_size;
    let chart = Picture { rows: bytes.chunks(line_size).map(|row| row.as_chunks().0.to_vec()).collect() };
    [chart.places_of(Ink::Yellow).min(), chart.places_of(Ink::Yellow).max()].map(|end| end.unwrap().1)
}

#[test]
fn a_rising_rating_climbs_from_left_to_right() {
    let [left, right] = ends_of_line(&[1500.0, 1420.0, 1700.0]);
    assert!(right + 100 < left);
}

#[test]
fn one_rating_or_an_unchanged_one_is_a_level_line() {
    for ratings in [&[1500.0][..], &[1500.0; 3]] {
        let [left, right] = ends_of_line(ratings);
        assert!(left.abs_diff(right) < 10 && (200..400).contains(&left));
    }
}

#[test]
fn only_the_last_hundred_ratings_are_charted() {
    let ratings = daily(&(0..130).map(|game| 1500.0 + f64::from(game)).collect::<Vec<_>>());
    assert!(rating_chart(&ratings).unwrap() == rating_chart(&ratings[30..]).unwrap());
}

#[test]
fn what_cannot_be_charted_is_refused() {
    assert!(matches!(rating_chart(&[]), Err(ChartError::Empty)));
    assert!(matches!(rating_chart(&daily(&[1500.0, f64::NAN])), Err(ChartError::NotARating(_))));
}
