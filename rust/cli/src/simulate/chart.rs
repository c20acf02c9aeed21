//! A chart by floor, in SVG. Its colours come from the page's classes.

use cinderdeep_config::{Text, say};
use cinderdeep_sim::Band;

use super::figure;
use super::html::Html;

const VIEW_BOX: &str = "0 0 400 236";
const LEFT: f64 = 42.0;
const RIGHT: f64 = 388.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 198.0;
/// Past this many, a line's points would run together.
const MOST_DOTS: usize = 15;

pub struct Chart<'a> {
    pub title: Text,
    pub bands: &'a [Band],
    pub shape: Shape,
    pub series: Vec<Series>,
    /// Each at the floor where a cap begins to bite.
    pub marks: Vec<(u32, Text)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Stacks,
    Lines,
}

pub struct Series {
    pub label: Text,
    pub class: &'static str,
    /// By band.
    pub values: Vec<Option<f64>>,
}

struct Scale {
    floors: f64,
    /// Between two lines of the grid.
    step: f64,
    low: f64,
    high: f64,
}

impl Scale {
    fn x(&self, floor: f64) -> f64 {
        LEFT + (RIGHT - LEFT) * (floor - 0.5) / self.floors
    }

    fn y(&self, value: f64) -> f64 {
        BOTTOM - (BOTTOM - TOP) * (value - self.low) / (self.high - self.low)
    }
}

impl Chart<'_> {
    pub fn draw(&self, html: &mut Html) {
        let (scale, title) = (self.scale(), html.plain(&self.title));
        html.element("figure", &[], |html| {
            html.leaf("figcaption", &[], &self.title);
            html.element("svg", &[("viewBox", VIEW_BOX), ("role", "img"), ("aria-label", &title)], |html| {
                draw_axes(&scale, html);
                match self.shape {
                    Shape::Stacks => self.draw_stacks(&scale, html),
                    Shape::Lines => self.series.iter().for_each(|series| self.draw_line(series, &scale, html)),
                }
                self.draw_marks(&scale, html);
            });
            if self.series.len() > 1 {
                html.element("ul", &[("class", "legend")], |html| {
                    self.series.iter().for_each(|series| html.leaf("li", &[("class", series.class)], &series.label));
                });
            }
        });
    }

    fn scale(&self) -> Scale {
        let tops = (0..self.bands.len()).map(|band| {
            let values = self.series.iter().filter_map(|series| series.values[band]);
            if self.shape == Shape::Stacks { values.sum() } else { values.fold(0.0, f64::max) }
        });
        let (least, most) = tops.fold((0.0, 0.0), |(least, most), top| (top.min(least), top.max(most)));
        let most = if most > least { most } else { 1.0 };
        let step = round_step((most - least) / 5.0);
        let floors = self.bands.last().map_or(1, |band| band.last).into();
        Scale { floors, step, low: (least / step).floor() * step, high: (most / step).ceil() * step }
    }

    fn draw_stacks(&self, scale: &Scale, html: &mut Html) {
        for (index, band) in self.bands.iter().enumerate() {
            let (left, right) = (scale.x(f64::from(band.first) - 0.5), scale.x(f64::from(band.last) + 0.5));
            let width = ((right - left) * 0.78).min(56.0);
            let mut below = 0.0;
            for series in &self.series {
                let Some(value) = series.values[index].filter(|&value| value != 0.0) else { continue };
                let (from, to) = (scale.y(below), scale.y(below + value));
                let [x, y, width, height] =
                    [(left + right - width) / 2.0, from.min(to), width, (from - to).abs()].map(at);
                let place = [("class", series.class), ("x", &x), ("y", &y), ("width", &width), ("height", &height)];
                html.element("rect", &place, |html| html.leaf("title", &[], &tip(band, series, value)));
                below += value;
            }
        }
    }

    fn draw_line(&self, series: &Series, scale: &Scale, html: &mut Html) {
        let known = self.bands.iter().zip(&series.values).filter_map(|(band, value)| Some((band, (*value)?)));
        let place = |band: &Band, value| [scale.x(f64::from(band.first + band.last) / 2.0), scale.y(value)].map(at);
        let points: Vec<_> = known.clone().map(|(band, value)| place(band, value).join(",")).collect();
        html.empty("polyline", &[("class", series.class), ("points", &points.join(" "))]);
        let radius = if points.len() > MOST_DOTS { "2" } else { "3.5" };
        for (band, value) in known {
            let [x, y] = place(band, value);
            html.element("circle", &[("class", series.class), ("cx", &x), ("cy", &y), ("r", radius)], |html| {
                html.leaf("title", &[], &tip(band, series, value));
            });
        }
    }

    /// The labels stand low, where a line that has reached its cap is not, and on the side with more space.
    fn draw_marks(&self, scale: &Scale, html: &mut Html) {
        for (row, (floor, label)) in (0..).zip(&self.marks) {
            let x = scale.x(f64::from(*floor));
            html.empty("path", &[("class", "cap"), ("d", &format!("M{} {TOP}V{BOTTOM}", at(x)))]);
            let (x, anchor) = if x < (LEFT + RIGHT) / 2.0 { (x + 5.0, "start") } else { (x - 5.0, "end") };
            let [x, y] = [x, BOTTOM - 7.0 - 15.0 * f64::from(row)].map(at);
            html.leaf("text", &[("class", "cap"), ("x", &x), ("y", &y), ("text-anchor", anchor)], label);
        }
    }
}

fn draw_axes(scale: &Scale, html: &mut Html) {
    let label = |html: &mut Html, x, y, anchor, text: Text| {
        html.leaf("text", &[("x", &at(x)), ("y", &at(y)), ("text-anchor", anchor)], &text);
    };
    for line in 0..=((scale.high - scale.low) / scale.step).round() as u32 {
        let value = scale.low + scale.step * f64::from(line);
        html.empty("path", &[("class", "grid"), ("d", &format!("M{LEFT} {}H{RIGHT}", at(scale.y(value))))]);
        label(html, LEFT - 6.0, scale.y(value) + 4.0, "end", tick(value).into());
    }
    let step = round_step(scale.floors / if scale.floors < 1000.0 { 10.0 } else { 5.0 }).max(1.0);
    for floor in (1..=(scale.floors / step) as u32).map(|count| f64::from(count) * step) {
        label(html, scale.x(floor), BOTTOM + 16.0, "middle", tick(floor).into());
    }
    label(html, (LEFT + RIGHT) / 2.0, BOTTOM + 33.0, "middle", say!("simulate.floor"));
}

/// `3`, or `11-20`.
pub fn floors_of(band: &Band) -> Text {
    if band.first == band.last { band.first.into() } else { format!("{}–{}", band.first, band.last).into() }
}

fn tip(band: &Band, series: &Series, value: f64) -> Text {
    say!("simulate.tip", floor = floors_of(band), series = series.label.clone(), value = figure(value))
}

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
fn round_step(rough: f64) -> f64 {
    let power = 10f64.powf(rough.log10().floor());
    power * [1.0, 2.0, 5.0].into_iter().find(|digit| digit * power >= rough).unwrap_or(10.0)
}

/// Short enough for the margin.
fn tick(value: f64) -> String {
    let (unit, suffix) = match value.abs() {
        ..1e4 => (1.0, ""),
        ..1e6 => (1e3, "k"),
        ..1e9 => (1e6, "M"),
        _ => return format!("{value:.1e}").replace(".0", ""),
    };
    format!("{}{suffix}", (value / unit * 1e4).round() / 1e4)
}

fn at(coordinate: f64) -> String {
    format!("{coordinate:.1}")
}
