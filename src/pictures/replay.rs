//! Draws a game as an animated GIF: the order of the frames and their timing.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::canvas::{Area, Canvas, Point};
use super::ink::{Blend, Ink, PALETTE};
use super::tile::{Face, Tile};
use crate::game::Piece;
use crate::rules::{BySide, Cell, Cells, Gravity, History, Position, Side, Variant};

/// How long a frame is shown, in hundredths of a second (the unit that GIF uses).
#[derive(Clone, Copy)]
struct Hold(u16);

impl Hold {
    const MOTION: Self = Self(4);
    const MOVE: Self = Self(36);
    const OPENING: Self = Self(60);
    const END: Self = Self(300);
}

/// The whole game as a looping GIF.
/// The first frame is the final board, because a client that does not play GIFs shows only that frame.
pub fn replay(game: &History, first_piece: Piece) -> Result<Vec<u8>, EncodingError> {
    let pieces = BySide([first_piece, !first_piece]);
    let last = game.position();
    let mut film = Film::new(game.variant())?;

    film.set_up(last, pieces);
    film.mark_win(last, pieces);
    film.shoot(Hold::OPENING)?;
    film.set_up(&Position::empty(game.variant()), pieces);
    film.shoot(Hold::OPENING)?;
    for (ply, &cell) in game.moves().iter().enumerate() {
        film.play(cell, pieces[Side::at_ply(ply)])?;
    }
    film.mark_win(last, pieces);
    film.shoot(Hold::END)?;
    film.encoder.into_inner()
}

struct Film {
    variant: Variant,
    cell_size: u16,
    /// Where the first column and the first row begin.
    left: u16,
    top: u16,
    /// A cache, so that each tile is drawn once. A game has a few dozen different tiles.
    sprites: Vec<(Face, Canvas)>,
    stage: Canvas,
    /// A copy of `stage` at the time of the last frame.
    shown: Canvas,
    encoder: Encoder<Vec<u8>>,
}

impl Film {
    /// Roughly the width in pixels at which Discord shows a picture on a phone.
    const BOARD_WIDTH: u16 = 450;
    const MARGIN: u16 = 10;
    /// The side of the square that holds a column's number or a row's letter.
    const LABEL: u16 = 40;

    fn new(variant: Variant) -> Result<Self, EncodingError> {
        let cell_size = Self::BOARD_WIDTH / u16::from(variant.width().max(variant.height()));
        let [left, top] = [variant.letters_rows(), !variant.numbers_cells()]
            .map(|has_labels| if has_labels { Self::LABEL } else { Self::MARGIN });
        let [width, height] = [(left, variant.width()), (top, variant.height())]
            .map(|(start, cells)| start + u16::from(cells) * cell_size + Self::MARGIN);
        let mut encoder = Encoder::new(Vec::new(), width, height, PALETTE.map(Blend::rgb).as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let [stage, shown] = [Ink::Blue, Ink::Night].map(|ink| Canvas::new(width, height, ink));
        let mut film = Self { variant, cell_size, left, top, sprites: Vec::new(), stage, shown, encoder };
        film.draw_coordinates();
        Ok(film)
    }

    fn draw_coordinates(&mut self) {
        let (variant, inset) = (self.variant, self.cell_size.saturating_sub(Self::LABEL) / 2);
        for column in (0..variant.width()).filter(|_| !variant.numbers_cells()) {
            self.stage.paste(&Tile::Column(column).draw(Self::LABEL), self.x(column) + inset, 0);
        }
        for row in (0..variant.height()).filter(|_| variant.letters_rows()) {
            self.stage.paste(&Tile::Row(row).draw(Self::LABEL), 0, self.y(row) + inset);
        }
    }

    fn set_up(&mut self, position: &Position, pieces: BySide<Piece>) {
        for (index, cell) in (0..).zip(self.variant.rows().flatten()) {
            let free = if self.variant.numbers_cells() { Face::Numbered(index) } else { Face::Empty };
            self.put(cell, position.at(cell).map_or(free, |side| Face::Placed(pieces[side])));
        }
    }

    fn play(&mut self, cell: Cell, piece: Piece) -> Result<(), EncodingError> {
        match self.variant.gravity() {
            Gravity::On => {
                let eighths = |row: u8| i16::from(row) * 8;
                let accelerating = (1..).map(|frame| frame * (frame + 3) - 8);
                for depth in accelerating.take_while(|&depth| depth < eighths(cell.row)) {
                    self.fill_shaft(cell, |row| match depth - eighths(row) {
                        below @ -7..=7 => Face::Passing(piece, below),
                        _ => Face::Empty,
                    });
                    self.shoot(Hold::MOTION)?;
                }
                self.fill_shaft(cell, |_| Face::Empty);
            }
            Gravity::Off => {
                for percent in [45, 85, 115] {
                    self.put(cell, Face::Growing(piece, percent));
                    self.shoot(Hold::MOTION)?;
                }
            }
        }
        self.put(cell, Face::Placed(piece));
        self.shoot(Hold::MOVE)
    }

    /// Sets the face of each row from the top of the column down to `foot`.
    fn fill_shaft(&mut self, foot: Cell, face: impl Fn(u8) -> Face) {
        for row in 0..=foot.row {
            self.put(Cell { row, ..foot }, face(row));
        }
    }

    fn mark_win(&mut self, position: &Position, pieces: BySide<Piece>) {
        let winning = position.winning_cells();
        for cell in winning.iter() {
            self.put(cell, Face::Winning(pieces[!position.side_to_move()]));
        }
        for line in self.variant.lines().filter(|&line| (line - winning).is_empty()) {
            self.strike(line);
        }
    }

    fn strike(&mut self, line: Cells) {
        let (Some(first), Some(last)) = (line.iter().next(), line.iter().last()) else { return };
        let size = f32::from(self.cell_size);
        let middle = |edge: u16| f32::from(edge) + size / 2.0;
        let [from, to] =
            [first, last].map(|cell| Point { x: middle(self.x(cell.column)), y: middle(self.y(cell.row)) });
        let area = Area {
            x: self.x(first.column.min(last.column))..self.x(first.column.max(last.column) + 1),
            y: self.y(first.row.min(last.row))..self.y(first.row.max(last.row) + 1),
        };
        self.stage.paint(&area, Ink::White, |at| at.distance_to_segment(from, to) - size * 0.02 - 1.5);
    }

    fn put(&mut self, cell: Cell, face: Face) {
        let (left, top) = (self.x(cell.column), self.y(cell.row));
        let index = self.sprites.iter().position(|(drawn, _)| *drawn == face).unwrap_or_else(|| {
            self.sprites.push((face, Tile::Cell(self.variant.gravity(), face).draw(self.cell_size)));
            self.sprites.len() - 1
        });
        self.stage.paste(&self.sprites[index].1, left, top);
    }

    /// The pixel at which a column begins.
    fn x(&self, column: u8) -> u16 {
        self.left + u16::from(column) * self.cell_size
    }

    fn y(&self, row: u8) -> u16 {
        self.top + u16::from(row) * self.cell_size
    }

    /// Adds a frame that contains only the area that changed since the last frame.
    fn shoot(&mut self, hold: Hold) -> Result<(), EncodingError> {
        // A GIF frame cannot be empty, so repeat one pixel if nothing changed.
        let area = self.stage.changed_since(&self.shown).unwrap_or(Area { x: 0..1, y: 0..1 });
        let change = self.stage.cut(&area);
        let Area { x, y } = area;
        self.shown.paste(&change, x.start, y.start);
        self.encoder.write_frame(&Frame {
            delay: hold.0,
            dispose: DisposalMethod::Keep,
            left: x.start,
            top: y.start,
            width: x.end - x.start,
            height: y.end - y.start,
            buffer: change.pixels().into(),
            ..Frame::default()
        })
    }
}
