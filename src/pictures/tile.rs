//! Draws one cell of a replay. Pieces have a cross or a ring, so the sides can be told apart without colour.

use super::canvas::{Canvas, Ink, Point};
use crate::game::Piece;
use crate::rules::Gravity;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Empty,
    /// A falling disc. The number is its offset below the middle of the cell, in eighths of a cell.
    Passing(Piece, i16),
    /// A mark that is appearing. The number is a percentage of its full size.
    Growing(Piece, u8),
    Placed(Piece),
    Winning(Piece),
}

impl Tile {
    /// Lengths in this function are fractions of a cell, measured from the middle of the tile.
    pub fn draw(self, gravity: Gravity, size: u16) -> Canvas {
        let mut canvas = Canvas::new(size, size, Ink::Night);
        let (area, size) = (canvas.area(), f32::from(size));
        let mut paint = |ink, shape: &dyn Fn(Point) -> f32| {
            canvas.paint(&area, ink, |at| shape(Point { x: at.x / size - 0.5, y: at.y / size - 0.5 }) * size);
        };

        if let Some((piece, drop, scale)) = self.piece() {
            let (bright, deep) = match piece {
                Piece::RedOrX => (Ink::Red, Ink::DeepRed),
                Piece::YellowOrO => (Ink::Yellow, Ink::DeepYellow),
            };
            if gravity == Gravity::On {
                let on_disc = |at: Point| Point { y: at.y - drop, ..at };
                paint(bright, &|at| on_disc(at).length() - 0.46);
                paint(deep, &|at| mark(piece, on_disc(at), 0.68));
            } else {
                paint(bright, &|at| mark(piece, at, scale));
            }
        }

        // Paint the board over the piece, so that a falling disc is visible only through the holes.
        let hole = |at: Point| if gravity == Gravity::On { at.length() - 0.39 } else { rounded_square(at) };
        if matches!(self, Self::Winning(_)) {
            paint(Ink::White, &|at| -hole(at) - 0.025);
        } else if gravity == Gravity::On {
            paint(Ink::DeepBlue, &|at| -hole(at));
        }
        let rim = if gravity == Gravity::On { 0.055 } else { 0.0 };
        paint(Ink::Blue, &|at| rim - hole(at));
        canvas
    }

    /// The piece, how far it has dropped, and its scale.
    fn piece(self) -> Option<(Piece, f32, f32)> {
        match self {
            Self::Empty => None,
            Self::Passing(piece, eighths) => Some((piece, f32::from(eighths) / 8.0, 1.0)),
            Self::Growing(piece, percent) => Some((piece, 0.0, f32::from(percent) / 100.0)),
            Self::Placed(piece) | Self::Winning(piece) => Some((piece, 0.0, 1.0)),
        }
    }
}

fn mark(piece: Piece, at: Point, scale: f32) -> f32 {
    let folded = Point { x: at.x.abs() / scale, y: at.y.abs() / scale };
    let from_spine = match piece {
        Piece::RedOrX => folded.distance_to_segment(Point { x: 0.0, y: 0.0 }, Point { x: 0.21, y: 0.21 }),
        Piece::YellowOrO => (folded.length() - 0.24).abs(),
    };
    (from_spine - 0.062) * scale
}

fn rounded_square(at: Point) -> f32 {
    const CORNER: f32 = 0.12;
    let past_flat = |along: f32| (along.abs() - (0.46 - CORNER)).max(0.0);
    Point { x: past_flat(at.x), y: past_flat(at.y) }.length() - CORNER
}
