//! A shape on the floor: whom it holds, and the points that show it. Flat vectors have the world's z for y.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3, Vec3Swizzles};

/// Above and below. A jump doesn't clear a figure.
const HEIGHT: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub origin: DVec3,
    /// Of length 1.
    pub heading: DVec2,
    pub outline: Outline,
}

#[derive(Clone, Copy, Debug)]
pub enum Outline {
    /// With an inner radius of 0, a circle.
    Ring {
        inner: f64,
        outer: f64,
    },
    /// The angle is in radians, to each side.
    Cone {
        range: f64,
        angle: f64,
    },
    Line {
        length: f64,
        width: f64,
    },
}

impl Figure {
    pub fn circle(origin: DVec3, radius: f64) -> Self {
        Self { origin, heading: DVec2::X, outline: Outline::Ring { inner: 0.0, outer: radius } }
    }

    /// Whether it holds a body that reaches `girth` to each side of its feet.
    pub fn holds(&self, feet: DVec3, girth: f64) -> bool {
        let offset = (feet - self.origin).xz();
        let (distance, ahead) = (offset.length(), offset.dot(self.heading));
        let is_within = match self.outline {
            Outline::Ring { inner, outer } => inner - girth <= distance && distance <= outer + girth,
            Outline::Cone { range, angle } => {
                let is_in_wedge = distance <= girth
                    || self.heading.perp_dot(offset).atan2(ahead).abs() <= angle + (girth / distance).min(1.0).asin();
                distance <= range + girth && is_in_wedge
            }
            Outline::Line { length, width } => {
                -girth <= ahead && ahead <= length + girth && self.heading.perp_dot(offset).abs() <= width / 2.0 + girth
            }
        };
        is_within && (feet.y - self.origin.y).abs() <= HEIGHT
    }

    /// Points along its edges, at most `spacing` apart.
    pub fn edge(&self, spacing: f64) -> Vec<DVec3> {
        let mut pen = Pen { figure: self, spacing, points: Vec::new() };
        match self.outline {
            Outline::Ring { inner, outer } => {
                pen.arc(outer, -PI, TAU);
                if inner > 0.0 {
                    pen.arc(inner, -PI, TAU);
                    // Spokes tell the band that hurts from the middle that doesn't.
                    for spoke in (0..8).map(|spoke| DVec2::from_angle(f64::from(spoke) * TAU / 8.0)) {
                        pen.stroke(spoke * inner, spoke * outer);
                    }
                }
            }
            Outline::Cone { range, angle } => {
                pen.arc(range, -angle, 2.0 * angle);
                pen.stroke(DVec2::from_angle(angle) * range, DVec2::ZERO);
                pen.stroke(DVec2::ZERO, DVec2::from_angle(-angle) * range);
            }
            Outline::Line { length, width } if width <= 1.0 => pen.stroke(DVec2::ZERO, DVec2::new(length, 0.0)),
            Outline::Line { length, width } => {
                let corners = [(0.0, -0.5), (1.0, -0.5), (1.0, 0.5), (0.0, 0.5), (0.0, -0.5)];
                let corners = corners.map(|(ahead, aside)| DVec2::new(ahead * length, aside * width));
                corners.windows(2).for_each(|side| pen.stroke(side[0], side[1]));
            }
        }
        pen.points
    }

    /// Points through the middle of what it strikes.
    pub fn spine(&self, spacing: f64) -> Vec<DVec3> {
        let mut pen = Pen { figure: self, spacing, points: Vec::new() };
        match self.outline {
            Outline::Ring { inner, outer } => pen.arc(inner + (outer - inner) * 0.6, -PI, TAU),
            Outline::Cone { range, angle } => pen.arc(range * 0.7, -angle, 2.0 * angle),
            Outline::Line { length, .. } => pen.stroke(DVec2::new(length, 0.0), DVec2::ZERO),
        }
        pen.points
    }

    /// An arc from its heading, `sweep` radians to the right.
    pub fn arc(&self, radius: f64, sweep: f64, spacing: f64) -> Vec<DVec3> {
        let mut pen = Pen { figure: self, spacing, points: Vec::new() };
        pen.arc(radius, 0.0, sweep);
        pen.points
    }
}

/// Draws in the figure's own frame, where x is ahead and y is to the right.
struct Pen<'a> {
    figure: &'a Figure,
    spacing: f64,
    points: Vec<DVec3>,
}

impl Pen<'_> {
    fn stroke(&mut self, from: DVec2, to: DVec2) {
        self.trace(from.distance(to), |share| from.lerp(to, share));
    }

    fn arc(&mut self, radius: f64, from: f64, sweep: f64) {
        self.trace(radius * sweep.abs(), |share| DVec2::from_angle(from + sweep * share) * radius);
    }

    fn trace(&mut self, length: f64, point_at: impl Fn(f64) -> DVec2) {
        let steps = (length / self.spacing).ceil() as u32;
        let points = (0..steps).map(|step| self.figure.heading.rotate(point_at(f64::from(step) / f64::from(steps))));
        self.points.extend(points.map(|point| self.figure.origin + flat(point)));
    }
}

pub fn flat(vector: DVec2) -> DVec3 {
    DVec3::new(vector.x, 0.0, vector.y)
}

/// To the right.
pub fn turned(heading: DVec2, degrees: f64) -> DVec2 {
    DVec2::from_angle(degrees.to_radians()).rotate(heading)
}

/// As Minecraft counts it.
pub fn yaw_of(heading: DVec2) -> f32 {
    (-heading.x).atan2(heading.y).to_degrees() as f32
}

#[cfg(test)]
mod tests {
    use cinderdeep_base::dice::{Dice, Stream};

    use super::*;

    #[test]
    fn what_is_drawn_is_the_rim_of_what_strikes() {
        let mut dice = Dice::new(1, Stream::Combat, 0, 0);
        for _ in 0..200 {
            let (reach, share) = (1.0 + 15.0 * dice.fraction(), 0.05 + 0.9 * dice.fraction());
            let (origin, heading) = (DVec3::new(-700.25, 64.0, 31.5), turned(DVec2::X, 360.0 * dice.fraction()));
            for outline in [
                Outline::Ring { inner: 0.0, outer: reach },
                Outline::Cone { range: reach, angle: share * PI },
                Outline::Line { length: reach, width: 1.01 + share * 5.0 },
            ] {
                let figure = Figure { origin, heading, outline };
                let around = |point: DVec3| {
                    (0..64).map(move |step| {
                        let step = DVec2::from_angle(f64::from(step) * TAU / 64.0) * 0.05;
                        point + DVec3::new(step.x, 0.0, step.y)
                    })
                };
                for point in figure.edge(0.5) {
                    assert!(figure.holds(point, 1e-6), "{figure:?} doesn't hold {point}");
                    assert!(around(point).any(|near| !figure.holds(near, 0.0)), "{point} is deep inside {figure:?}");
                }
            }
        }
    }

    #[test]
    fn the_right_of_someone_who_faces_south_is_west() {
        assert_eq!(yaw_of(turned(DVec2::Y, 90.0)).round(), 90.0);
    }
}
