//! The areas that are marked in a fight: when each strikes, and how each is shown until then.

use std::ops::Range;
use std::sync::Arc;

use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_dungeon::scripts::{Area, Form};
use glam::{DVec2, DVec3};
use uuid::Uuid;

use super::canvas::{Audience, Canvas, Ink, Stage};
use super::figure::{Figure, Outline, turned};

/// Of the dangerous ones, and again of the others, so that no zone of a player's crowds out a boss's move.
const MOST_MARKED: usize = 64;
/// Flames and dust last a little longer.
const REDRAW_EVERY: Ticks = 10;
const BEAM_STRIKES_EVERY: Ticks = 2;
const WARNING_SPACING: f64 = 0.5;
const HARMLESS_SPACING: f64 = 1.5;

/// The blocks that an area meets.
pub trait Ground: Copy {
    /// How far a line goes from these feet before it meets a wall.
    fn clearance(self, feet: DVec3, heading: DVec2, most: f64) -> f64;
    /// An outline's particles, on the ground. Those inside a wall are left out.
    fn lay(self, outline: Vec<DVec3>) -> impl Iterator<Item = DVec3>;
}

pub struct Hazards<Cue>(Vec<Hazard<Cue>>);

/// Its `Cue` is the occasion of the script that marked it.
pub struct Hazard<Cue> {
    pub area: Arc<Area>,
    pub cue: Cue,
    /// Never empty. Whoever is in several is caught once.
    pub figures: Vec<Figure>,
    pub damage: f64,
    /// It ends when this caster falls.
    pub bound_to: Option<Uuid>,
    pub marked_at: Ticks,
    begins_at: Ticks,
    strikes_at: Ticks,
    /// Of a beam.
    last_caught: Vec<(Uuid, Ticks)>,
}

impl<Cue> Hazard<Cue> {
    pub fn new(area: Arc<Area>, cue: Cue, figures: Vec<Figure>, damage: f64, warning: Range<Ticks>) -> Self {
        let (marked_at, begins_at, strikes_at) = (warning.start, warning.end, warning.end);
        Self { area, cue, figures, damage, bound_to: None, marked_at, begins_at, strikes_at, last_caught: Vec::new() }
    }

    pub fn has_struck(&self) -> bool {
        self.strikes_at > self.begins_at
    }

    /// The figures of the strike that is due. A zone moves on to its `caster`.
    pub fn striking(&mut self, caster: Option<DVec3>, ground: impl Ground) -> Vec<Figure> {
        let shown = self.figures.clone();
        if let Some(feet) = caster.filter(|_| self.area.form == Form::Zone) {
            self.figures[0].origin = feet;
        }
        match self.area.form {
            Form::Beam => self.swept(ground),
            // Players are hurt only where they were warned. The zone's new place is for its next strike.
            _ if self.area.is_dangerous() => shown,
            _ => self.figures.clone(),
        }
    }

    /// A beam, at each of its headings since its last strike, so that a quick one passes over no one.
    fn swept(&self, ground: impl Ground) -> Vec<Figure> {
        const STEPS: u32 = 4;
        let since = (self.strikes_at - self.begins_at) as f64;
        let at = |step| (since - BEAM_STRIKES_EVERY as f64 * f64::from(step) / f64::from(STEPS)).max(0.0);
        let beam = |step| {
            let Figure { origin, heading, .. } = self.figures[0];
            let heading = turned(heading, self.area.sweep * at(step) / self.area.lasts as f64);
            let length = ground.clearance(origin, heading, self.area.reach);
            Figure { origin, heading, outline: Outline::Line { length, width: self.area.width } }
        };
        (0..STEPS).map(beam).collect()
    }

    /// Whether a beam hurts someone whom it is on. It does at most once a second.
    pub fn burns_anew(&mut self, victim: Uuid, now: Ticks) -> bool {
        self.last_caught.retain(|(_, at)| at + TICKS_A_SECOND > now);
        let is_new = self.last_caught.iter().all(|(caught, _)| *caught != victim);
        self.last_caught.extend(is_new.then_some((victim, now)));
        is_new
    }

    /// Whether it may yet strike there. A beam threatens all that it sweeps over.
    pub fn threatens(&self, feet: DVec3, margin: f64) -> bool {
        let sweep = || {
            let (Figure { origin, heading, .. }, half) = (self.figures[0], self.area.sweep / 2.0);
            let outline = Outline::Cone { range: self.area.reach, angle: half.abs().to_radians() };
            Figure { origin, heading: turned(heading, half), outline }
        };
        self.figures.iter().any(|figure| figure.holds(feet, margin))
            || self.area.form == Form::Beam && sweep().holds(feet, margin)
    }

    /// A beam shows itself as it strikes, and so does a zone that moves with a player.
    fn needs_outline(&self) -> bool {
        !self.has_struck() || self.area.form == Form::Pool || self.area.form == Form::Zone && self.area.is_dangerous()
    }

    fn outline(&self, spacing: f64) -> Vec<DVec3> {
        let mut points: Vec<_> = self.figures.iter().flat_map(|figure| figure.edge(spacing)).collect();
        if self.area.form == Form::Beam {
            // It shows which way the beam will turn, so it must never close into a circle.
            let sweep = self.area.sweep.clamp(-270.0, 270.0).to_radians();
            points.extend(self.figures[0].arc(self.area.reach.min(8.0) / 2.0, sweep, spacing));
        }
        points
    }
}

impl<Cue> Default for Hazards<Cue> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Cue> Hazards<Cue> {
    pub fn all(&self) -> &[Hazard<Cue>] {
        &self.0
    }

    /// Returns whether there was room for it.
    pub fn mark(&mut self, hazard: Hazard<Cue>) -> bool {
        let is_of_its_kind = |other: &&Hazard<Cue>| other.area.is_dangerous() == hazard.area.is_dangerous();
        let has_room = self.0.iter().filter(is_of_its_kind).count() < MOST_MARKED;
        self.0.extend(has_room.then_some(hazard));
        has_room
    }

    pub fn dangerous(&self) -> impl Iterator<Item = &Hazard<Cue>> + Clone {
        self.0.iter().filter(|hazard| hazard.area.is_dangerous())
    }

    pub fn any_due(&self, now: Ticks) -> bool {
        self.0.iter().any(|hazard| hazard.strikes_at <= now)
    }

    /// Each is to be [put back](Self::put_back) once it has struck.
    pub fn take_due(&mut self, now: Ticks) -> Vec<Hazard<Cue>> {
        self.0.extract_if(.., |hazard| hazard.strikes_at <= now).collect()
    }

    /// Keeps one that will strike again.
    pub fn put_back(&mut self, mut hazard: Hazard<Cue>) {
        let (every, slack) =
            if hazard.area.form == Form::Beam { (BEAM_STRIKES_EVERY, 1) } else { (hazard.area.every, 0) };
        hazard.strikes_at += every;
        if every > 0 && hazard.strikes_at < hazard.begins_at + hazard.area.lasts + slack {
            self.0.push(hazard);
        }
    }

    pub fn end_with_casters(&mut self, stands: impl Fn(Uuid) -> bool) {
        self.0.retain(|hazard| hazard.bound_to.is_none_or(&stands));
    }

    /// Where the budget is short, all warnings are drawn thinner alike, so that none goes missing.
    pub fn draw(&self, audience: impl Audience, ground: impl Ground, canvas: &mut Canvas, stage: &mut impl Stage) {
        let now = stage.now();
        let is_due = |hazard: &&Hazard<Cue>| hazard.needs_outline() && (now - hazard.marked_at) % REDRAW_EVERY == 1;
        if !stage.outbox().has_audience || !self.0.iter().any(|hazard| is_due(&hazard)) {
            return;
        }
        let warnings = self.0.iter().filter(|hazard| hazard.area.is_dangerous() && hazard.needs_outline());
        let wanted: usize = warnings.map(|hazard| hazard.outline(WARNING_SPACING).len()).sum();
        // A fifth is left for beams, and for what is marked before the next drawing.
        let allowed = 0.8 * Canvas::warnings_a_second(stage) * REDRAW_EVERY as f64 / TICKS_A_SECOND as f64;
        let thinned = WARNING_SPACING * (wanted as f64 / allowed).max(1.0);
        for hazard in self.0.iter().filter(is_due) {
            let is_warning = hazard.area.is_dangerous();
            let outline = hazard.outline(if is_warning { thinned } else { HARMLESS_SPACING });
            let points: Vec<_> = ground.lay(outline).collect();
            canvas.draw(audience, Ink::outline(hazard.area.look.color, is_warning), &points, stage);
        }
    }
}
