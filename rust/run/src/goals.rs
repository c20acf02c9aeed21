//! Sets a room's goal up, shows it, and carries out its winning or failing.

use std::sync::Arc;

use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::Effect;
use cinderdeep_combat::{Figure, Ground, Ink, middle_of};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::goals::{GoalKind, GoalPlan};
use cinderdeep_dungeon::groups::{Group, MobType};
use glam::DVec3;

use crate::context::Context;
use crate::cue::Cue;
use crate::fight::{Ally, Duty};
use crate::goal::{Goal, News, Task};
use crate::phase::Phase;
use crate::signs;
use crate::sites::Sites;
use crate::state::RunState;

const REDRAW_EVERY: Ticks = 10;
const RETARGET_EVERY: Ticks = seconds(2);
/// No area of a script has it by name.
const COLOR: u32 = 0x22_ff_cc;

pub(crate) fn begin(state: &mut RunState, sites: &mut Sites) {
    let (dungeon, at) = (state.dungeon.clone(), state.current.at);
    let room = &dungeon[state.current.room];
    let plan = dungeon.floors.goal(state.seed, room, (at.floor, at.room), state.mode.length);
    let task = plan.map(|plan| set_up(state, plan, sites));
    state.goals.met += u32::from(task.is_some());
    state.current.goal = Goal::new(task, &state.party);
}

fn set_up(state: &mut RunState, plan: &Arc<GoalPlan>, sites: &mut Sites) -> Task {
    let layout = &state.current.layout.clone();
    let middle = layout.spawns[0];
    let altar = match &plan.altar {
        Some(at) => at.spot(layout).ok(),
        None => (plan.kind == GoalKind::Collect).then(|| sites.nearest(middle)).flatten(),
    };
    let mut places: Vec<_> = plan.places.iter().flat_map(|at| plan.places_at(at, layout).unwrap_or_default()).collect();
    let mut needed = plan.count_for(state.modifiers.players(), places.len());
    if places.is_empty() {
        let mut last = layout.entry.pos;
        let draw = |_| match plan.kind {
            GoalKind::Survive | GoalKind::Script => None,
            GoalKind::Defend => sites.nearest(middle),
            GoalKind::Reach | GoalKind::Hunt => sites.farthest(last).inspect(|&place| last = place),
            GoalKind::Hold | GoalKind::Destroy | GoalKind::Collect => sites.any(),
        };
        places = (0..needed).filter_map(draw).collect();
    }

    let fight = &mut state.current.fight;
    let first = places.first().copied().unwrap_or(middle);
    match plan.kind {
        GoalKind::Destroy => {
            needed = needed.min(places.len() as u32);
            let nest = plan.mob.clone().unwrap_or_else(|| Arc::new(Group::nest()));
            places
                .iter()
                .take(needed as usize)
                .for_each(|&place| fight.add_target(nest.clone(), Duty::Nest(place), place));
        }
        GoalKind::Hunt => {
            // A creeper would blow itself up before anyone could kill it.
            let stays = |group: &&Arc<Group>| group.mob != MobType::Vanilla("creeper".into());
            let room = &state.dungeon[state.current.room];
            let quarry = plan.mob.iter().chain(room.groups().filter(stays)).chain(room.groups()).next();
            quarry.into_iter().for_each(|group| fight.add_target(group.clone(), Duty::Quarry, first));
        }
        GoalKind::Defend => {
            let name = plan.totem.name.as_ref().map_or(say!("goal.defend.totem"), Text::from);
            fight.allies.add(Ally::totem(plan.totem.kind.clone(), name, plan.totem_health, first));
        }
        _ => {}
    }
    if plan.kind.has_endless_waves() {
        fight.begin_endless_waves(state.seed, state.current.at);
    }
    let in_world = |pos: Pos| pos + state.current.lease.origin;
    Task::new(plan.clone(), needed, places.into_iter().map(in_world).collect(), in_world(altar.unwrap_or(middle)))
}

/// As the party enters.
pub(crate) fn explain(state: &RunState, context: &mut Context) {
    let Some(Task { plan, .. }) = state.current.goal.task() else { return };
    let rule = match plan.kind {
        GoalKind::Survive => say!("goal.survive.rule"),
        GoalKind::Hold => say!("goal.hold.rule"),
        GoalKind::Destroy => say!("goal.destroy.rule"),
        GoalKind::Hunt => say!("goal.hunt.rule"),
        GoalKind::Collect => say!("goal.collect.rule"),
        GoalKind::Defend => say!("goal.defend.rule"),
        GoalKind::Reach => say!("goal.reach.rule"),
        GoalKind::Script => return state.party.tell(&say!("goal.told", goal = plan.text()), context),
    };
    state.party.tell(&say!("goal.explained", goal = plan.text(), rule = rule), context);
}

pub(crate) fn tick(state: &mut RunState, context: &mut Context) {
    if let Some(plan) = state.current.goal.task().map(|task| task.plan.clone()) {
        let standing = state.party.players().filter(|member| member.is_standing());
        let players: Vec<_> = standing.filter_map(|member| Some((member.id, member.visit.at?))).collect();
        let news = state.current.goal.tick(&players, &state.current.fight);
        news.iter().for_each(|&item| act_on(state, &plan, item, context));
        if news.iter().any(|item| matches!(item, News::Moved | News::PickedUp(_) | News::Won | News::Failed)) {
            signs::put_up_labels(state, context);
        }
        show(state, context);
    }
    // Again in each tick, for a slime's children and for spawns that were under way.
    if state.current.goal.has_ended_the_fight() && matches!(state.phase, Phase::Fighting) {
        state.in_fight(state.current.lease.plot, context, |fight, arena| fight.end_early(arena));
    }
}

/// Leaves the room's own waves to be fought.
pub(crate) fn call_off(state: &mut RunState, context: &mut Context) {
    state.in_fight(state.current.lease.plot, context, |fight, arena| fight.drop_the_goal(arena));
    context.outbox.send(Effect::Retarget { plot: state.current.lease.plot });
}

fn act_on(state: &mut RunState, plan: &GoalPlan, news: News, context: &mut Context) {
    match news {
        News::Moved => {}
        News::Advanced => state.party.sound("block.note_block.chime", 1.0, 1.2, context),
        News::PickedUp(player) => {
            context.outbox.action_bar(player, &say!("goal.collect.carrying"));
            context.outbox.sound(player, "item.firecharge.use", 0.6, 1.4);
        }
        News::Delivered(player) => context.outbox.action_bar(player, &say!("goal.collect.delivered")),
        News::RepeatIsDue => state.set_off(&plan.repeat, Cue::COMBAT),
        News::Won => {
            call_off(state, context);
            state.end_all_harm();
            state.party.tell(&say!("goal.won", goal = plan.text()), context);
            state.party.sound("block.beacon.power_select", 1.0, 1.4, context);
        }
        News::Failed => {
            call_off(state, context);
            let goal = plan.text();
            let has_waves = state.current.fight.waves_begun() < state.room().waves.len();
            let is_a_fight = has_waves || state.current.fight.mobs_left() > 0;
            let text =
                if is_a_fight { say!("goal.failed-fight", goal = goal) } else { say!("goal.failed", goal = goal) };
            state.party.tell(&text, context);
            state.party.sound("block.beacon.deactivate", 1.0, 0.8, context);
            state.set_off(&plan.on_fail, Cue::COMBAT);
        }
    }
}

/// In particles, as Bedrock players see no glow.
fn show(state: &mut RunState, context: &mut Context) {
    let (plot, fight) = (state.current.lease.plot, &state.current.fight);
    let Some(task) = state.current.goal.task().filter(|_| context.now.is_multiple_of(REDRAW_EVERY)) else { return };
    if task.plan.kind == GoalKind::Defend && context.now.is_multiple_of(RETARGET_EVERY) {
        context.outbox.send(Effect::Retarget { plot });
    }
    if !context.outbox.has_audience {
        return;
    }
    let mut points = Vec::new();
    for (centre, radius) in task.rings() {
        points.extend(state.terrain().lay(Figure::circle(middle_of(centre), radius).edge(1.0)));
        points.extend((1..=4).map(|step| middle_of(centre) + DVec3::Y * 0.8 * f64::from(step)));
    }
    let carriers = task.embers().into_iter().flat_map(|embers| &embers.carriers).map(|&player| (player, "flame"));
    let marked: Vec<_> = carriers.chain(fight.quarry().map(|(quarry, _)| (quarry, "witch"))).collect();
    let canvas = &mut state.current.combat.canvas;
    canvas.draw(plot, Ink::outline(Some(COLOR), true), &points, context);
    marked.into_iter().for_each(|(target, particle)| canvas.sparkle(plot, target, particle, context));
}
