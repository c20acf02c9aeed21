//! Each form of area: its figures, whom they catch, and how its strike looks.

use cinderdeep_base::time::Ticks;
use cinderdeep_dungeon::scripts::{Area, Form};
use glam::{DVec2, DVec3};
use uuid::Uuid;

use super::canvas::Ink;
use super::figure::{Figure, Outline, turned};
use super::hazards::Ground;
use super::positions::{Stance, nearest};

const SPARKS_SPACING: f64 = 1.5;
const MOST_SPARKS: usize = 12;
const CHEST: DVec3 = DVec3::Y;

pub fn figures(area: &Area, origin: DVec3, heading: DVec2, ground: impl Ground) -> Vec<Figure> {
    let line = |heading| {
        let length = ground.clearance(origin, heading, area.reach);
        Figure { origin, heading, outline: Outline::Line { length, width: area.width } }
    };
    let figure = |outline| vec![Figure { origin, heading, outline }];
    match area.form {
        Form::Blast | Form::Pool | Form::Zone | Form::Leap | Form::Chain => vec![Figure::circle(origin, area.reach)],
        Form::Ring => figure(Outline::Ring { inner: (area.reach - area.width).max(0.0), outer: area.reach }),
        Form::Cone => figure(Outline::Cone { range: area.reach, angle: area.angle.to_radians() / 2.0 }),
        Form::Line | Form::Beam | Form::Bolt | Form::Charge => vec![line(heading)],
        Form::Volley => {
            // All the way round, the last line would lie on the first.
            let gaps = if area.angle == 360.0 { area.count } else { area.count - 1 };
            let step = area.angle / f64::from(gaps.max(1));
            (0..area.count)
                .map(|index| line(turned(heading, step * (f64::from(index) - f64::from(gaps) / 2.0))))
                .collect()
        }
    }
}

/// A bolt's figure is cut short where it hits, and a chain's becomes its jumps. Each body comes with its girth.
pub fn caught(
    area: &Area,
    bodies: &[(Stance, f64)],
    caster: Option<Uuid>,
    target: Option<Uuid>,
    figures: &mut Vec<Figure>,
) -> Vec<Stance> {
    let origin = figures[0].origin;
    // A help reaches its caster too.
    let bodies = || {
        bodies.iter().copied().filter(|(body, _)| area.is_help || Some(body.id) != caster || area.form == Form::Blast)
    };
    let girth = |girth| if area.form == Form::Blast { 0.0 } else { girth };
    let inside = bodies().filter(|(body, reach)| figures.iter().any(|figure| figure.holds(body.feet, girth(*reach))));
    let inside = inside.map(|(body, _)| body);
    match area.form {
        Form::Bolt => {
            let first = nearest(inside, origin);
            figures[0] = first.map_or(figures[0], |victim| line_between(origin, victim.feet));
            Vec::from_iter(first)
        }
        Form::Chain => {
            let (mut caught, mut from, mut jumps) = (Vec::<Stance>::new(), origin, Vec::new());
            for _ in 0..area.count {
                let is_new =
                    |body: &Stance| Some(body.id) != target && caught.iter().all(|earlier| earlier.id != body.id);
                let in_range = bodies()
                    .map(|(body, _)| body)
                    .filter(|body| is_new(body) && body.feet.distance(from) <= area.reach);
                let Some(next) = nearest(in_range, from) else { break };
                jumps.push(line_between(from, next.feet));
                caught.push(next);
                from = next.feet;
            }
            *figures = jumps;
            caught
        }
        _ => inside.collect(),
    }
}

fn line_between(from: DVec3, to: DVec3) -> Figure {
    let (heading, length) = DVec2::new(to.x - from.x, to.z - from.z).normalize_and_length();
    Figure { origin: from, heading, outline: Outline::Line { length, width: 0.0 } }
}

/// The particles of a strike.
pub fn sparks(area: &Area, figures: &[Figure], now: Ticks) -> Option<(Ink, Vec<DVec3>)> {
    let (ink, points) = match area.form {
        // The beam is its own warning. Its particles linger, so every other strike is enough.
        Form::Beam if now % 4 >= 2 => return None,
        Form::Beam if area.is_dangerous() => (Ink::warning(area.look.particle), figures[0].spine(0.75)),
        Form::Zone if !area.is_dangerous() => (Ink::outline(area.look.color, false), figures[0].edge(SPARKS_SPACING)),
        _ => {
            let sparks: Vec<_> = figures.iter().flat_map(|figure| figure.spine(SPARKS_SPACING)).collect();
            let stride = sparks.len().div_ceil(MOST_SPARKS).max(1);
            (Ink::decoration(area.look.particle), sparks.into_iter().step_by(stride).collect())
        }
    };
    Some((ink, points.into_iter().map(|point| point + CHEST).collect()))
}
