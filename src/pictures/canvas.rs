//! Draws anti-aliased shapes in a fixed palette, so that the GIF needs no colour quantisation.

use std::ops::Range;

use super::ink::{Blend, Ink, PALETTE};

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
        Self { width, height, pixels: vec![Blend::pure(ink).index(); usize::from(width) * usize::from(height)] }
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
                    4 => *old = Blend::pure(ink).index(),
                    quarters => {
                        // A pixel can blend only two inks, so keep the stronger of its two old ones.
                        *old = Blend { under: PALETTE[usize::from(*old)].stronger_ink(), over: ink, quarters }.index();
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

    /// Row by row, as indices into [`PALETTE`].
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let colours = PALETTE.map(Blend::rgba);
        let pixels: Vec<u8> = self.pixels.iter().flat_map(|&index| colours[usize::from(index)]).collect();
        encode_png((self.width.into(), self.height.into()), png::ColorType::Rgba, &pixels)
    }

    fn row(&self, x: &Range<u16>, y: u16) -> &[u8] {
        &self.pixels[self.span(x, y)]
    }

    fn span(&self, x: &Range<u16>, y: u16) -> Range<usize> {
        let start = usize::from(y) * usize::from(self.width);
        start + usize::from(x.start)..start + usize::from(x.end)
    }
}

pub fn encode_png(size: (u32, u32), colours: png::ColorType, pixels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.0, size.1);
    encoder.set_color(colours);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}
