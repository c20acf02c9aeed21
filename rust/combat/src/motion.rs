//! How players and mobs are thrown, and what a mob does while it warns of an area.

use std::ops::Range;

use cinderdeep_base::ids::MobId;
use cinderdeep_base::time::Ticks;
use cinderdeep_dungeon::scripts::{Area, Form};
use glam::{DVec2, DVec3, Vec3Swizzles};
use uuid::Uuid;

use super::figure::{Figure, Outline, flat, turned};
use super::positions::Stance;

/// Of a `push` or a `pull` that has no target.
const REACH: f64 = 8.0;
/// A throw lifts its body just off the ground, whose friction would stop it at once.
const HOP: f64 = 0.25;
/// The blocks that a hop covers for each block a tick that it starts with, by the game's drag.
const HOPS_GLIDE: f64 = 4.5;
const LEAPS_RISE: f64 = 0.5;
const LEAPS_FLIGHT: Ticks = 12;
const LEAPS_GLIDE: f64 = 5.0;
/// In blocks a tick.
const RUSH_SPEED: f64 = 1.5;
/// The protocol carries no more, in blocks a tick.
const FASTEST: f64 = 3.9;
pub const BLINKS_DISTANCE: f64 = 3.0;
/// A leap that ends further than this from its mark was cut short.
pub const LEAPS_SLACK: f64 = 2.0;

/// The velocity is set again in each of its ticks, as the ground brakes a mob at once.
pub struct Launch {
    pub mob: MobId,
    pub velocity: DVec3,
    pub ticks: Range<Ticks>,
}

/// A mob stands still while it warns, or the shape would not start where it is.
pub struct WindUp {
    pub until: Ticks,
    pub heading: Option<DVec2>,
    pub launch: Option<Launch>,
}

impl WindUp {
    /// `None` for an area that leaves its caster free.
    pub fn of(area: &Area, mob: Stance, figure: &Figure, warning: Range<Ticks>) -> Option<Self> {
        let strikes_at = warning.end;
        let launch = |velocity, ticks| Some(Launch { mob: mob.id, velocity, ticks });
        let (until, heading, launch) = match (area.form, figure.outline) {
            (Form::Zone | Form::Pool, _) => return None,
            (Form::Leap, _) => {
                let way = (figure.origin - mob.feet).xz();
                let velocity = flat((way / LEAPS_GLIDE).clamp_length_max(FASTEST)).with_y(LEAPS_RISE);
                let leaves_at = strikes_at.saturating_sub(LEAPS_FLIGHT).max(warning.start + 1);
                (strikes_at + 5, way.try_normalize(), launch(velocity, leaves_at..leaves_at + 1))
            }
            (Form::Charge, Outline::Line { length, .. }) => {
                // It slides on for about a step.
                let stops_at = strikes_at + (length / RUSH_SPEED - 1.0).max(1.0) as Ticks;
                (stops_at + 5, Some(figure.heading), launch(flat(figure.heading * RUSH_SPEED), strikes_at..stops_at))
            }
            (_, Outline::Ring { .. }) => (strikes_at, None, None),
            _ => (strikes_at + area.length() - area.warning, Some(figure.heading), None),
        };
        Some(Self { until, heading, launch })
    }
}

/// The velocity that carries a body so far.
pub fn throw(blocks: DVec2) -> DVec3 {
    flat(blocks / HOPS_GLIDE).with_y(HOP)
}

/// The velocity away from `centre`, or with negative `blocks` toward it. `None` for a body that isn't meant.
pub fn shove(body: Stance, centre: DVec3, blocks: f64, target: Option<Uuid>) -> Option<DVec3> {
    let is_meant = target.map_or(body.feet.distance(centre) <= REACH, |target| target == body.id);
    let away = (body.feet - centre).xz();
    // A pull stops a block short of the middle.
    is_meant.then(|| throw(away.normalize_or(DVec2::X) * blocks.max((1.0 - away.length()).min(0.0))))
}

/// The ways from a player to where a mob may blink, the best first.
pub fn blinks_sides(player: Stance) -> [DVec2; 5] {
    [180.0, 120.0, -120.0, 60.0, -60.0].map(|degrees| turned(player.facing(), degrees))
}

/// The particles at both ends of a blink.
pub fn puffs(ends: [DVec3; 2]) -> Vec<DVec3> {
    ends.into_iter().flat_map(|end| [0.3, 0.9, 1.5, 2.1].map(|up| end + DVec3::Y * up)).collect()
}
