//! Draws a player's rating history as a PNG. The chart has no words, so it needs no translation.

use std::ops::Range;
use std::sync::LazyLock;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::register_font;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::canvas::encode_png;
use super::ink::Ink;
use crate::game::Timestamp;

/// Three times the size that Discord displays. Scaling it down smooths the lines.
const SIZE: (u32, u32) = (1200, 600);
const MOST_RATINGS: usize = 100;
const FONT: &str = "digits";
const GRID: RGBColor = RGBColor(0x35, 0x42, 0x69);
const LABELS: RGBColor = RGBColor(0xd5, 0xdc, 0xf0);

/// Registers the font on first use. It has only the digits and the hyphen of `DejaVu Sans`: see `digits.LICENSE`.
static FONT_IS_READABLE: LazyLock<bool> =
    LazyLock::new(|| register_font(FONT, FontStyle::Normal, include_bytes!("digits.ttf")).is_ok());

#[derive(Debug, thiserror::Error)]
pub enum ChartError {
    #[error("there are no ratings to chart")]
    Empty,
    #[error("{0} is not a rating")]
    NotARating(f64),
    #[error("the chart's font is unreadable")]
    Font,
    #[error("plotting the chart: {0}")]
    Plot(#[from] PlotError),
    #[error("encoding the chart: {0}")]
    Png(#[from] png::EncodingError),
}

type PlotError = DrawingAreaErrorKind<<BitMapBackend<'static> as DrawingBackend>::ErrorType>;

/// Charts the last 100 of `ratings`, which must be sorted oldest first.
/// The background is opaque, so the chart is readable in any Discord theme.
pub fn rating_chart(ratings: &[(Timestamp, f64)]) -> Result<Vec<u8>, ChartError> {
    let ratings = &ratings[ratings.len().saturating_sub(MOST_RATINGS)..];
    if let Some(&(_, odd)) = ratings.iter().find(|(_, rating)| !(-1e6..1e6).contains(rating)) {
        return Err(ChartError::NotARating(odd));
    }
    if !*FONT_IS_READABLE {
        return Err(ChartError::Font);
    }
    let mut pixels = vec![0; SIZE.0 as usize * SIZE.1 as usize * 3];
    plot(&BitMapBackend::with_buffer(&mut pixels, SIZE).into_drawing_area(), ratings)?;
    Ok(encode_png(SIZE, png::ColorType::Rgb, &pixels)?)
}

/// Games are evenly spaced on the x axis. On a time axis, all the games of one evening would overlap.
fn plot(picture: &DrawingArea<BitMapBackend, Shift>, ratings: &[(Timestamp, f64)]) -> Result<(), ChartError> {
    let (&(began, _), &(ended, latest)) = ratings.first().zip(ratings.last()).ok_or(ChartError::Empty)?;
    let mut points: Vec<(f64, f64)> = (0..).map(f64::from).zip(ratings.iter().map(|&(_, rating)| rating)).collect();
    if let [(_, only)] = points[..] {
        points.push((1.0, only));
    }
    let (end, scale) = (points[points.len() - 1].0, scale(ratings));
    let [night, blue, yellow, white] = [Ink::Night, Ink::Blue, Ink::Yellow, Ink::White].map(colour);
    let label = (FONT, 46).into_font().color(&LABELS);

    picture.fill(&night)?;
    let mut chart = ChartBuilder::on(picture)
        .margin(40)
        .margin_left(10)
        .margin_bottom(90)
        .y_label_area_size(140)
        .build_cartesian_2d(0.0..end, scale.clone())?;
    chart.draw_series(AreaSeries::new(points.clone(), scale.start, blue.mix(0.3)))?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID.stroke_width(2))
        .axis_style(TRANSPARENT)
        .y_labels(6)
        .y_label_style(label.clone())
        .y_label_formatter(&|rating| format!("{rating:.0}"))
        .draw()?;
    // One thick path would have spikes at sharp corners, so draw separate segments with a dot at each joint.
    chart.draw_series(points.windows(2).map(|step| PathElement::new(step, yellow.stroke_width(7))))?;
    chart.draw_series(points.iter().map(|&point| Circle::new(point, 3, yellow.filled())))?;
    chart.draw_series([Circle::new((end, latest), 14, white.filled())])?;

    for (moment, x, anchor) in [(began, 0.0, HPos::Left), (ended, end, HPos::Right)] {
        let (x, y) = chart.backend_coord(&(x, scale.start));
        picture.draw_text(&moment.utc().date().to_string(), &label.pos(Pos::new(anchor, VPos::Top)), (x, y + 26))?;
    }
    Ok(picture.present()?)
}

/// The range of the y axis: the ratings plus a margin. It has a minimum height, so that a small change looks small.
fn scale(ratings: &[(Timestamp, f64)]) -> Range<f64> {
    let values = ratings.iter().map(|&(_, rating)| rating);
    let (low, high) = (values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max));
    let (middle, reach) = (low.midpoint(high), ((high - low) * 0.6).max(30.0));
    middle - reach..middle + reach
}

fn colour(ink: Ink) -> RGBColor {
    let [red, green, blue] = ink.rgb();
    RGBColor(red, green, blue)
}
