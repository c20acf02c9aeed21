//! The lines that go by where everyone is: areas, throws, blinks and summons.

use std::sync::Arc;

use cinderdeep_base::mobs::{self, Kit, Species};
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{EliteAct, Point};
use cinderdeep_combat::motion::{self, BLINKS_DISTANCE, LEAPS_SLACK, WindUp};
use cinderdeep_combat::{Hazard, Ink, flat, nearest, shapes, turned};
use cinderdeep_dungeon::groups::{Group, MobType};
use cinderdeep_dungeon::scripts::{Anchor, Area, Form, Motion, Side};
use cinderdeep_run::creature;
use glam::{DVec2, DVec3, Vec3Swizzles};
use uuid::Uuid;

use super::fight::{Cue, Fight, Order};
use super::scene::{Outdoors, Scene, take_one};
use super::touches;

/// These two are for each elite.
const MOST_AREAS: usize = 8;
const MOST_SUMMONS: usize = 4;
/// In blocks from the elite, of what a room would put at a spawn point.
const RANDOM_REACH: f64 = 8.0;
const RANDOM_TRIES: usize = 5;
const SHOW_SHIELD_EVERY: Ticks = 5;

pub(super) fn tick(fight: &mut Fight, scene: &mut Scene) {
    let now = scene.context.now;
    fight.sequels.clear();
    scene.draw_warnings(fight);
    fight.launches.retain(|launch| now < launch.ticks.end);
    for due in fight.launches.iter().filter(|launch| launch.ticks.contains(&now)) {
        launch(fight, due.mob, due.velocity, scene);
    }
    if now.is_multiple_of(SHOW_SHIELD_EVERY) && scene.statuses.shield(fight.elite) > 0.0 {
        scene.sparkle(fight, fight.elite, "electric_spark");
    }
}

/// Carries out what waits for positions, or else asks for them.
pub(super) fn advance(fight: &mut Fight, scene: &mut Scene) {
    let now = scene.context.now;
    // A hit that opened the fight may yet be cancelled.
    if fight.foes().next().is_none() {
        return;
    }
    while fight.positions.are_fresh(now) && !fight.orders.is_empty() {
        match fight.orders.remove(0) {
            (Order::Area(area, damage), cue) => mark(fight, &area, damage, cue, scene),
            (Order::Motion(motion), cue) => carry_out(fight, motion, cue, scene),
            (Order::Spawn(group, count), cue) => summon(fight, &group, count, cue, scene),
            (Order::Arrival(from), _) => show_blink(fight, from, scene),
        }
    }
    if fight.positions.are_fresh(now) {
        for mut hazard in fight.hazards.take_due(now) {
            strike(fight, &mut hazard, scene);
            fight.hazards.put_back(hazard);
        }
    } else if fight.needs_a_survey(now) && fight.positions.ask(now) && take_one(&mut scene.allowance.surveys) {
        scene.act(fight, fight.survey());
    }
}

fn mark(fight: &mut Fight, area: &Arc<Area>, damage: f64, cue: Cue, scene: &mut Scene) {
    let warning = scene.context.now..scene.context.now + area.warning;
    let caster = fight.stance().filter(|_| area.at == Anchor::Caster || area.form == Form::Leap);
    let room = MOST_AREAS.saturating_sub(fight.hazards.all().len());
    for origin in origins(fight, area, &cue).into_iter().take(room) {
        let figures = shapes::figures(area, origin, turned(heading(fight, origin, &cue), area.turn), Outdoors);
        if let Some(wind_up) = caster.and_then(|mob| WindUp::of(area, mob, &figures[0], warning.clone())) {
            scene.paces.give(fight.elite, 0.0, wind_up.until);
            fight.launches.extend(wind_up.launch);
        }
        let mut hazard = Hazard::new(area.clone(), cue, figures, damage, warning.clone());
        hazard.bound_to = caster.filter(|_| area.form != Form::Pool).map(|caster| caster.id);
        fight.hazards.mark(hazard);
    }
}

/// An elite aims only at those who fight it.
fn origins(fight: &mut Fight, area: &Area, cue: &Cue) -> Vec<DVec3> {
    let (own, feet_of) = (fight.place(), |id| Some(fight.positions.of(id)?.feet));
    let target = cue.target.and_then(feet_of).or(cue.place);
    let mut origins = match area.at {
        Anchor::Caster if area.form == Form::Chain && cue.target.is_some() => Vec::from_iter(target),
        Anchor::Caster | Anchor::Boss => vec![own],
        Anchor::Target => Vec::from_iter(target),
        Anchor::Here if cue.place.is_some() || cue.player.is_some() => {
            Vec::from_iter(cue.place.or(cue.player.and_then(feet_of)))
        }
        Anchor::Here | Anchor::Players => fight.foes_stances().iter().map(|player| player.feet).collect(),
        Anchor::Aim => Vec::from_iter(victim(fight, own, cue)),
        Anchor::Random => (0..area.count).map(|_| random_place(fight)).collect(),
    };
    if area.form == Form::Leap && origins.len() > 1 {
        origins = vec![fight.dice.one_of(&origins)];
    }
    origins
}

fn random_place(fight: &mut Fight) -> DVec3 {
    let way = turned(DVec2::X, 360.0 * fight.dice.fraction());
    fight.place() + flat(way * RANDOM_REACH * fight.dice.fraction().sqrt())
}

fn victim(fight: &Fight, from: DVec3, cue: &Cue) -> Option<DVec3> {
    let target = cue.player.filter(|&player| cue.target == Some(player)).and_then(|player| fight.positions.of(player));
    Some(target.or_else(|| nearest(fight.foes_stances().into_iter(), from))?.feet)
}

fn heading(fight: &Fight, from: DVec3, cue: &Cue) -> DVec2 {
    let toward_victim = victim(fight, from, cue).and_then(|victim| (victim - from).xz().try_normalize());
    toward_victim.or(fight.stance().map(|elite| elite.facing())).unwrap_or(DVec2::X)
}

fn strike(fight: &mut Fight, hazard: &mut Hazard<Cue>, scene: &mut Scene) {
    let (area, now) = (hazard.area.clone(), scene.context.now);
    if !hazard.has_struck() {
        scene.sound(fight, &area.look.sound, 0.6, 1.2);
    }
    let (caster, origin) = (fight.stance().filter(|_| hazard.bound_to.is_some()), hazard.figures[0].origin);
    if area.form == Form::Leap && caster.is_some_and(|elite| elite.feet.distance(origin) > LEAPS_SLACK) {
        scene.act(fight, EliteAct::Blink { places: vec![point(origin)], faces: point(origin) });
    }
    let mut figures = hazard.striking(caster.map(|elite| elite.feet), Outdoors);
    let mut caught =
        shapes::caught(&area, &fight.bodies(area.side), Some(fight.elite), hazard.cue.target, &mut figures);
    if area.form == Form::Beam {
        caught.retain(|victim| hazard.burns_anew(victim.id, now));
    }
    // Without damage there is no event in which another plugin could shield a bystander.
    if area.side == Side::Players && hazard.damage == 0.0 {
        caught.retain(|victim| fight.foes().any(|foe| foe == victim.id));
    }
    if let Some((ink, points)) = shapes::sparks(&area, &figures, now) {
        scene.draw(fight, ink, &points);
    }
    for victim in caught {
        let Some(request) = touches::strike(fight, victim.id, hazard.damage, Some(point(origin)), scene) else { break };
        let player = if area.side == Side::Players { Some(victim.id) } else { hazard.cue.player };
        let cue = Cue { player, target: Some(victim.id), place: Some(victim.feet), centre: Some(origin), ..hazard.cue };
        fight.sequels.push((request, area.then.clone(), cue));
    }
}

fn carry_out(fight: &mut Fight, motion: Motion, cue: Cue, scene: &mut Scene) {
    let from = fight.place();
    match motion {
        Motion::Push(blocks) => shove(fight, blocks, &cue, scene),
        Motion::Pull(blocks) => shove(fight, -blocks, &cue, scene),
        _ if !fight.lives() => {}
        Motion::Dash(blocks) => launch(fight, fight.elite, motion::throw(heading(fight, from, &cue) * blocks), scene),
        Motion::BlinkToPlayer => {
            let foes = fight.foes_stances();
            if let Some(player) = fight.dice.weighted(&foes, |_| 1.0) {
                let places = motion::blinks_sides(player).map(|side| player.feet + flat(side) * BLINKS_DISTANCE);
                blink(fight, places, player.feet, cue, scene);
            }
        }
        Motion::BlinkAway => {
            let places = [(); RANDOM_TRIES].map(|()| random_place(fight));
            blink(fight, places, from, cue, scene);
        }
    }
}

/// With no target, only those who fight the elite, as no wall or protection is asked.
fn shove(fight: &Fight, blocks: f64, cue: &Cue, scene: &mut Scene) {
    for (body, _) in fight.bodies(Side::Players) {
        let is_meant = cue.target.is_some() || fight.foes().any(|foe| foe == body.id);
        let velocity = motion::shove(body, cue.centre.unwrap_or(fight.place()), blocks, cue.target);
        velocity.filter(|_| is_meant).into_iter().for_each(|velocity| launch(fight, body.id, velocity, scene));
    }
}

fn launch(fight: &Fight, target: Uuid, velocity: DVec3, scene: &mut Scene) {
    scene.act(fight, EliteAct::Launch { target, velocity: point(velocity) });
}

/// The lines after it wait to hear where the elite has landed.
fn blink(fight: &mut Fight, places: impl IntoIterator<Item = DVec3>, faces: DVec3, cue: Cue, scene: &mut Scene) {
    scene.act(fight, EliteAct::Blink { places: places.into_iter().map(point).collect(), faces: point(faces) });
    fight.orders.insert(0, (Order::Arrival(fight.place()), cue));
    fight.positions.outdate();
}

fn show_blink(fight: &mut Fight, from: DVec3, scene: &mut Scene) {
    let to = fight.place();
    if to.distance(from) >= 1.0 {
        scene.draw(fight, Ink::decoration("portal"), &motion::puffs([from, to]));
        scene.sound(fight, "entity.enderman.teleport", 0.8, 1.0);
    }
}

/// MythicMobs would give its own mob's drops, and an evoker's vexes would be ordinary mobs. A cube doesn't split here.
pub(super) fn summonable(group: &Group) -> Option<&MobType> {
    let leaves_nothing =
        |species: &Species| species.kit == Kit::Size || !species.hazards.contains(&mobs::Hazard::Multiplies);
    group.kinds().find(|kind| kind.species().is_some_and(leaves_nothing))
}

fn summon(fight: &mut Fight, group: &Group, count: usize, cue: Cue, scene: &mut Scene) {
    let Some(kind) = summonable(group) else { return };
    let near = point(cue.place.unwrap_or(fight.place()));
    for _ in 0..count.min(MOST_SUMMONS.saturating_sub(fight.summons())) {
        let creature = Box::new(creature(group, kind, None, None, scene.context));
        scene.act(fight, EliteAct::Summon { creature, near });
        fight.positions.outdate();
    }
}

fn point(DVec3 { x, y, z }: DVec3) -> Point {
    Point { x, y, z }
}
