//! Draws the squares that a board is made of, for both the GIF and the bot's own emoji.
//!
//! Pieces have a cross or a ring, so the sides can be told apart without colour. No shape crosses the edge of a tile,
//! so a board looks right whether or not a client leaves gaps between emoji.

use super::canvas::{Canvas, Point};
use super::glyph;
use super::ink::Ink;
use crate::game::Piece;
use crate::rules::Gravity;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A round hole where pieces fall, and a square one where they do not.
    Cell(Gravity, Face),
    /// A column's number, counted from 0.
    Column(u8),
    /// A row's letter.
    Row(u8),
    /// Where the numbers and the letters meet.
    Corner,
    /// A piece without the board, for sentences and buttons.
    Piece(Gravity, Piece),
    /// Stands in for a piece where neither side is meant.
    Nobody,
}

/// What a cell shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Empty,
    /// Free, and in the column that the player has chosen.
    Picked,
    /// Free, on a board whose cells are named by numbers. It is counted from 0.
    Numbered(u8),
    /// A falling disc. The number is its offset below the middle of the cell, in eighths of a cell.
    Passing(Piece, i16),
    /// A mark that is appearing. The number is a percentage of its full size.
    Growing(Piece, u8),
    Placed(Piece),
    Last(Piece),
    Winning(Piece),
    /// In a review: a move that was possible.
    Possible(Worth),
    /// In a review: the move that was played.
    Played(Worth),
}

/// What a move leads to. Better is less.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Worth {
    Win,
    Draw,
    Unclear,
    Loss,
}

/// Paints with lengths that are fractions of the tile, measured from its middle.
struct Brush {
    canvas: Canvas,
    size: f32,
}

impl Tile {
    /// At the size that Discord asks for an emoji.
    pub fn png(self) -> Result<Vec<u8>, png::EncodingError> {
        self.draw(128).png()
    }

    pub(super) fn draw(self, size: u16) -> Canvas {
        let background = match self {
            Self::Cell(..) => Ink::Night,
            Self::Column(_) | Self::Row(_) | Self::Corner => Ink::Blue,
            Self::Piece(..) | Self::Nobody => Ink::Clear,
        };
        let mut brush = Brush { canvas: Canvas::new(size, size, background), size: size.into() };
        match self {
            Self::Cell(gravity, face) => {
                brush.face(gravity, face);
                // The board comes second, so that a falling disc is visible only through the holes.
                brush.frame(gravity, face);
            }
            Self::Column(column) => brush.glyph(Ink::White, 0.5, |at| glyph::digit(column, at)),
            Self::Row(row) => brush.glyph(Ink::White, 0.5, |at| glyph::letter(row, at)),
            Self::Corner => {}
            Self::Piece(Gravity::On, piece) => brush.piece(Gravity::On, piece, 0.0, 1.0),
            Self::Piece(Gravity::Off, piece) => {
                // The dark edge keeps a yellow ring visible on a light theme.
                let (bright, deep) = inks(piece);
                brush.paint(deep, |at| mark(piece, at, 1.35) - 0.04);
                brush.paint(bright, |at| mark(piece, at, 1.35));
            }
            Self::Nobody => brush.paint(Ink::Grey, |at| at.length() - 0.2),
        }
        brush.canvas
    }
}

impl Brush {
    fn paint(&mut self, ink: Ink, shape: impl Fn(Point) -> f32) {
        let (area, size) = (self.canvas.area(), self.size);
        self.canvas.paint(&area, ink, |at| shape(Point { x: at.x / size - 0.5, y: at.y / size - 0.5 }) * size);
    }

    fn fill(&mut self, ink: Ink) {
        self.paint(ink, |_| -1.0);
    }

    fn glyph(&mut self, ink: Ink, height: f32, glyph: impl Fn(Point) -> f32) {
        let unit = height / 10.0;
        self.paint(ink, |at| glyph(Point { x: at.x / unit, y: at.y / unit }) * unit);
    }

    fn face(&mut self, gravity: Gravity, face: Face) {
        match face {
            Face::Empty => {}
            Face::Picked => {
                self.fill(Ink::DeepBlue);
                self.paint(Ink::White, |at| at.length() - 0.1);
            }
            Face::Winning(piece) if gravity == Gravity::Off => {
                self.fill(inks(piece).0);
                self.paint(Ink::Night, |at| mark(piece, at, 1.0));
            }
            Face::Numbered(index) => self.glyph(Ink::Grey, 0.25, |at| glyph::digit(index, at)),
            Face::Passing(piece, eighths) => self.piece(gravity, piece, f32::from(eighths) / 8.0, 1.0),
            Face::Growing(piece, percent) => self.piece(gravity, piece, 0.0, f32::from(percent) / 100.0),
            Face::Placed(piece) | Face::Last(piece) | Face::Winning(piece) => self.piece(gravity, piece, 0.0, 1.0),
            Face::Possible(worth) | Face::Played(worth) => self.worth(worth),
        }
    }

    fn piece(&mut self, gravity: Gravity, piece: Piece, drop: f32, scale: f32) {
        let (bright, deep) = inks(piece);
        if gravity == Gravity::On {
            let on_disc = |at: Point| Point { y: at.y - drop, ..at };
            self.paint(bright, |at| on_disc(at).length() - 0.46);
            self.paint(deep, |at| mark(piece, on_disc(at), 0.68));
        } else {
            self.paint(bright, |at| mark(piece, at, scale));
        }
    }

    /// The marks differ in shape, from each other and from the pieces.
    fn worth(&mut self, worth: Worth) {
        let line = |at: Point, [x, y, to_x, to_y]: [f32; 4]| {
            at.distance_to_segment(Point { x, y }, Point { x: to_x, y: to_y }) - 0.055
        };
        match worth {
            Worth::Win => {
                self.fill(Ink::Green);
                self.paint(Ink::Night, |at| {
                    line(at, [-0.19, 0.02, -0.06, 0.16]).min(line(at, [-0.06, 0.16, 0.19, -0.14])) - 0.015
                });
            }
            Worth::Draw => self.paint(Ink::White, |at| line(Point { y: at.y.abs(), ..at }, [-0.16, 0.11, 0.16, 0.11])),
            Worth::Unclear => self.glyph(Ink::White, 0.52, glyph::question_mark),
            Worth::Loss => self.paint(Ink::Grey, |at| (at.x.abs() * 0.866 + at.y * 0.5 - 0.1).max(-at.y - 0.13)),
        }
    }

    /// Paints rings around the hole from the inside out. Each covers everything beyond it.
    fn frame(&mut self, gravity: Gravity, face: Face) {
        let rings: &[(Ink, f32)] = match (face, gravity) {
            (Face::Winning(_), Gravity::On) => &[(Ink::Night, -0.08), (Ink::Green, -0.03)],
            (Face::Last(_) | Face::Played(_), Gravity::On) => &[(Ink::White, -0.06), (Ink::Blue, 0.095)],
            (Face::Last(_) | Face::Played(_), Gravity::Off) => &[(Ink::White, -0.05), (Ink::Blue, 0.03)],
            (_, Gravity::On) => &[(Ink::DeepBlue, 0.0), (Ink::Blue, 0.055)],
            (_, Gravity::Off) => &[(Ink::Blue, 0.0)],
        };
        for &(ink, start) in rings {
            self.paint(ink, |at| start - hole(gravity, at));
        }
    }
}

/// A piece's colour, and a darker shade of it.
const fn inks(piece: Piece) -> (Ink, Ink) {
    match piece {
        Piece::RedOrX => (Ink::Red, Ink::DeepRed),
        Piece::YellowOrO => (Ink::Yellow, Ink::DeepYellow),
    }
}

fn hole(gravity: Gravity, at: Point) -> f32 {
    const CORNER: f32 = 0.12;
    let past_flat = |along: f32| (along.abs() - (0.445 - CORNER)).max(0.0);
    match gravity {
        Gravity::On => at.length() - 0.39,
        Gravity::Off => Point { x: past_flat(at.x), y: past_flat(at.y) }.length() - CORNER,
    }
}

fn mark(piece: Piece, at: Point, scale: f32) -> f32 {
    let folded = Point { x: at.x.abs() / scale, y: at.y.abs() / scale };
    let from_spine = match piece {
        Piece::RedOrX => folded.distance_to_segment(Point { x: 0.0, y: 0.0 }, Point { x: 0.2, y: 0.2 }),
        Piece::YellowOrO => (folded.length() - 0.23).abs(),
    };
    (from_spine - 0.072) * scale
}
