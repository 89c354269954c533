//! The digits and letters of coordinates, as pen strokes that match the rounded pieces.
//!
//! A glyph is ten units high, with its middle at the origin and y pointing down.

use super::canvas::Point;

#[derive(Clone, Copy)]
enum Stroke {
    /// From one point to another.
    Line(f32, f32, f32, f32),
    /// The centre, the radius, and two angles in degrees, clockwise from the right.
    Arc(f32, f32, f32, f32, f32),
}

use Stroke::{Arc, Line};

const fn ring(x: f32, y: f32, radius: f32) -> Stroke {
    Arc(x, y, radius, 0.0, 360.0)
}

const DIGITS: [&[Stroke]; 9] = [
    &[Line(-2.0, -3.2, 0.7, -5.0), Line(0.7, -5.0, 0.7, 5.0)],
    &[Arc(0.0, -2.2, 2.8, 195.0, 400.0), Line(2.14, -0.4, -2.8, 5.0), Line(-2.8, 5.0, 3.0, 5.0)],
    &[Arc(0.0, -2.65, 2.35, 200.0, 450.0), Arc(0.0, 2.35, 2.65, 270.0, 520.0)],
    &[Line(1.6, -5.0, -3.4, 2.4), Line(-3.4, 2.4, 3.4, 2.4), Line(1.6, -5.0, 1.6, 5.0)],
    &[Line(2.5, -5.0, -1.8, -5.0), Line(-1.8, -5.0, -2.17, -0.4), Arc(-0.1, 1.9, 3.1, 228.0, 505.0)],
    &[ring(0.0, 2.0, 3.0), Line(-2.53, 0.38, 0.9, -5.0)],
    &[Line(-3.0, -5.0, 3.0, -5.0), Line(3.0, -5.0, -1.0, 5.0)],
    &[ring(0.0, -2.7, 2.3), ring(0.0, 2.3, 2.7)],
    &[ring(0.0, -2.0, 3.0), Line(2.53, -0.38, -0.9, 5.0)],
];

const LETTERS: [&[Stroke]; 9] = [
    &[ring(0.0, 0.3, 3.2), Line(3.2, -2.9, 3.2, 3.5)],
    &[ring(0.0, 2.0, 3.0), Line(-3.0, -5.0, -3.0, 5.0)],
    &[Arc(0.4, 0.3, 3.3, 45.0, 315.0)],
    &[ring(0.0, 2.0, 3.0), Line(3.0, -5.0, 3.0, 5.0)],
    &[Arc(0.0, 0.3, 3.5, 50.0, 360.0), Line(-3.5, 0.3, 3.5, 0.3)],
    &[Arc(1.6, -2.8, 2.2, 180.0, 290.0), Line(-0.6, -2.8, -0.6, 5.0), Line(-2.6, -0.8, 2.2, -0.8)],
    &[ring(0.0, -2.3, 2.7), Line(2.7, -5.0, 2.7, 2.6), Arc(0.0, 2.6, 2.7, 0.0, 140.0)],
    &[Line(-2.7, -5.0, -2.7, 5.0), Arc(0.0, 1.4, 2.7, 180.0, 360.0), Line(2.7, 1.4, 2.7, 5.0)],
    &[Line(0.0, -1.2, 0.0, 5.0), ring(0.0, -4.6, 0.3)],
];

const QUESTION_MARK: &[Stroke] = &[Arc(0.0, -2.5, 2.5, 190.0, 420.0), Line(1.25, -0.33, 0.0, 1.3), ring(0.0, 4.7, 0.3)];

pub fn question_mark(at: Point) -> f32 {
    distance(Some(&QUESTION_MARK), at)
}

/// The distance from the digit for a column, which is counted from 0.
pub fn digit(index: u8, at: Point) -> f32 {
    distance(DIGITS.get(usize::from(index)), at)
}

/// The distance from the letter for a row.
pub fn letter(index: u8, at: Point) -> f32 {
    distance(LETTERS.get(usize::from(index)), at)
}

fn distance(glyph: Option<&&[Stroke]>, at: Point) -> f32 {
    const PEN_RADIUS: f32 = 0.95;
    glyph.copied().unwrap_or_default().iter().map(|stroke| stroke.distance(at)).fold(f32::MAX, f32::min) - PEN_RADIUS
}

impl Stroke {
    fn distance(self, at: Point) -> f32 {
        match self {
            Line(x, y, to_x, to_y) => at.distance_to_segment(Point { x, y }, Point { x: to_x, y: to_y }),
            Arc(x, y, radius, from, to) => {
                let at = Point { x: at.x - x, y: at.y - y };
                if (at.y.atan2(at.x).to_degrees() - from).rem_euclid(360.0) <= to - from {
                    return (at.length() - radius).abs();
                }
                let from_end = |angle: f32| {
                    let (sin, cos) = angle.to_radians().sin_cos();
                    Point { x: at.x - radius * cos, y: at.y - radius * sin }.length()
                };
                from_end(from).min(from_end(to))
            }
        }
    }
}
