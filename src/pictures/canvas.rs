//! Draws anti-aliased shapes in a fixed palette, so that the GIF needs no colour quantisation.

use std::ops::Range;

use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Ink {
    Night,
    Blue,
    DeepBlue,
    Red,
    DeepRed,
    Yellow,
    DeepYellow,
    White,
}

impl Ink {
    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Night => [0x11, 0x1a, 0x33],
            Self::Blue => [0x2f, 0x62, 0xdd],
            Self::DeepBlue => [0x21, 0x47, 0xab],
            Self::Red => [0xf4, 0x4b, 0x50],
            Self::DeepRed => [0xa8, 0x1f, 0x2c],
            Self::Yellow => [0xff, 0xd5, 0x3d],
            Self::DeepYellow => [0xc9, 0x8a, 0x0c],
            Self::White => [0xff, 0xff, 0xff],
        }
    }
}

/// A pixel is a base ink blended with 0 to 3 quarters of a second ink.
/// Its bits are `uuuoooqq`: `under`, `over` and `quarters`.
const fn pixel(under: Ink, over: Ink, quarters: u8) -> u8 {
    (under as u8) << 5 | (over as u8) << 2 | quarters
}

const fn solid(ink: Ink) -> u8 {
    pixel(ink, ink, 0)
}

fn parts(pixel: u8) -> (Ink, Ink, u8) {
    (Ink::VARIANTS[usize::from(pixel >> 5)], Ink::VARIANTS[usize::from(pixel >> 2 & 7)], pixel & 3)
}

/// Red, green and blue for each of the 256 pixel values.
pub fn palette() -> Vec<u8> {
    let colour = |(under, over, quarters): (Ink, Ink, u8)| {
        let mix = move |(under, over): (u8, u8)| {
            let half = under.midpoint(over);
            [under, under.midpoint(half), half, half.midpoint(over)][usize::from(quarters)]
        };
        under.rgb().into_iter().zip(over.rgb()).map(mix)
    };
    (0..=u8::MAX).map(parts).flat_map(colour).collect()
}

#[derive(Debug, Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn distance_to_segment(self, from: Self, to: Self) -> f32 {
        let (x, y) = (self.x - from.x, self.y - from.y);
        let (run, rise) = (to.x - from.x, to.y - from.y);
        let along = ((x * run + y * rise) / (run * run + rise * rise)).clamp(0.0, 1.0);
        Self { x: x - run * along, y: y - rise * along }.length()
    }
}

pub struct Area {
    pub x: Range<u16>,
    pub y: Range<u16>,
}

pub struct Canvas {
    width: u16,
    height: u16,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(width: u16, height: u16, ink: Ink) -> Self {
        Self { width, height, pixels: vec![solid(ink); usize::from(width) * usize::from(height)] }
    }

    pub const fn area(&self) -> Area {
        Area { x: 0..self.width, y: 0..self.height }
    }

    /// Paints a shape. `shape` is a signed distance function: it returns a point's distance in pixels from the edge,
    /// which is negative inside the shape.
    pub fn paint(&mut self, within: &Area, ink: Ink, shape: impl Fn(Point) -> f32) {
        for y in within.y.clone() {
            let span = self.span(&within.x, y);
            for (x, old) in within.x.clone().zip(&mut self.pixels[span]) {
                let distance = shape(Point { x: f32::from(x) + 0.5, y: f32::from(y) + 0.5 });
                match [0.45, 0.15, -0.15, -0.45].map(|edge| u8::from(distance < edge)).into_iter().sum() {
                    0 => {}
                    4 => *old = solid(ink),
                    quarters => {
                        // A pixel can blend only two inks, so keep the stronger of its two old ones.
                        let (under, over, covered) = parts(*old);
                        *old = pixel(if covered < 2 { under } else { over }, ink, quarters);
                    }
                }
            }
        }
    }

    pub fn paste(&mut self, sprite: &Self, left: u16, top: u16) {
        for (y, row) in (top..).zip(sprite.pixels.chunks(sprite.width.into())) {
            let span = self.span(&(left..left + sprite.width), y);
            self.pixels[span].copy_from_slice(row);
        }
    }

    /// The smallest rectangle that contains every pixel that differs from `earlier`, which must have the same size.
    pub fn changed_since(&self, earlier: &Self) -> Option<Area> {
        let across = 0..self.width;
        let mut changed: Option<Area> = None;
        for y in (0..self.height).filter(|&y| self.row(&across, y) != earlier.row(&across, y)) {
            let (new, old) = (self.row(&across, y), earlier.row(&across, y));
            let differs = |&x: &u16| new[usize::from(x)] != old[usize::from(x)];
            let (left, right) = (across.clone().find(differs)?, across.clone().rfind(differs)? + 1);
            let area = changed.get_or_insert(Area { x: left..right, y: y..y });
            *area = Area { x: area.x.start.min(left)..area.x.end.max(right), y: area.y.start..y + 1 };
        }
        changed
    }

    pub fn cut(&self, Area { x, y }: &Area) -> Self {
        let rows: Vec<&[u8]> = y.clone().map(|y| self.row(x, y)).collect();
        Self { width: x.end - x.start, height: y.end - y.start, pixels: rows.concat() }
    }

    /// Row by row, as indices into [`palette`].
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    fn row(&self, x: &Range<u16>, y: u16) -> &[u8] {
        &self.pixels[self.span(x, y)]
    }

    fn span(&self, x: &Range<u16>, y: u16) -> Range<usize> {
        let start = usize::from(y) * usize::from(self.width);
        start + usize::from(x.start)..start + usize::from(x.end)
    }
}
