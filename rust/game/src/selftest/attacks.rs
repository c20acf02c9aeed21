//! Whether each mob of the loaded dungeons attacks a player who stands still.

use std::collections::VecDeque;
use std::sync::Arc;

use cinderdeep_base::ids::MobId;
use cinderdeep_base::mobs::Aim;
use cinderdeep_base::space::{Pos, Spot};
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Creature, Effect, Event, SpawnError};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::groups::{Body, Group, MobType, Placer};
use cinderdeep_layout::halls::Layout;
use cinderdeep_layout::plots::Lease;
use cinderdeep_run as run;
use cinderdeep_run::context::Context;

use super::verdict::Verdict;

/// Each at a spawn point of its own, or they would stop each other's arrows.
const AT_ONCE: usize = 4;
/// A warden roars first, and a witch throws its other potions.
const PATIENCE: Ticks = seconds(20);
/// So that the test ends within 20 minutes, even if none attacks.
const MOST_MOBS: usize = 200;

struct TestedMob {
    kind: MobType,
    creature: Creature,
    body: Body,
}

struct Spawn {
    kind: MobType,
    point: Pos,
    request: u64,
    id: Option<MobId>,
    since: Ticks,
    has_attacked: bool,
}

pub(super) struct Attacks {
    lease: Lease,
    layout: Arc<Layout>,
    placer: Placer,
    /// The spawn points nearest to the admin that no mob has.
    free_points: Vec<Pos>,
    waiting: VecDeque<TestedMob>,
    spawns: Vec<Spawn>,
    attacked: Vec<Text>,
    harmless: Vec<Text>,
    /// Those that may wait by design, and those that weren't tried.
    unseen: Vec<Text>,
}

impl Attacks {
    /// Tries each mob once for each outfit that it has.
    pub fn new(lease: Lease, layout: Arc<Layout>, dungeons: &[Arc<Dungeon>], context: &mut Context) -> Self {
        let mut free_points = layout.spawns.clone();
        free_points.sort_by_key(|point| point.distance_squared(layout.entry.pos));
        free_points.truncate(AT_ONCE);
        let mut attacks = Self {
            lease,
            layout,
            placer: Placer::default(),
            free_points,
            waiting: VecDeque::new(),
            spawns: Vec::new(),
            attacked: Vec::new(),
            harmless: Vec::new(),
            unseen: Vec::new(),
        };
        for group in dungeons.iter().flat_map(|dungeon| dungeon.groups()) {
            group.kinds().for_each(|kind| attacks.enlist(group, kind, context));
        }
        attacks
    }

    fn enlist(&mut self, group: &Group, kind: &MobType, context: &mut Context) {
        let creature =
            Creature { name: None, ..run::creature(group, kind, kind.is_mythic().then_some(1), None, context) };
        let is_alike = |other: &TestedMob| {
            other.kind == *kind && other.creature.equipment.get("hand") == creature.equipment.get("hand")
        };
        if self.waiting.iter().any(is_alike) {
            return;
        }
        if self.waiting.len() < MOST_MOBS {
            self.waiting.push_back(TestedMob { kind: kind.clone(), creature, body: group.body(kind) });
        } else {
            note(&mut self.unseen, kind);
        }
    }

    pub fn struck_by(&mut self, attacker: MobId) {
        self.spawns.iter_mut().filter(|spawn| spawn.id == Some(attacker)).for_each(|spawn| spawn.has_attacked = true);
    }

    pub fn judge(&mut self, event: &Event, context: &mut Context) -> Option<Verdict> {
        match *event {
            Event::Spawned { request, mob, .. } => {
                self.spawns.iter_mut().filter(|spawn| spawn.request == request).for_each(|spawn| spawn.id = Some(mob));
            }
            // A dungeon with a fallback doesn't need that mob, and one without says so itself.
            Event::NotSpawned { request, fault: SpawnError::UnknownType, .. } => {
                for spawn in self.spawns.extract_if(.., |spawn| spawn.request == request) {
                    note(&mut self.unseen, &spawn.kind);
                    self.free_points.push(spawn.point);
                }
            }
            Event::Tick { .. } => {
                self.dismiss_the_judged(context);
                self.spawn_next(context);
            }
            _ => {}
        }
        (self.waiting.is_empty() && self.spawns.is_empty()).then(|| self.verdict())
    }

    fn dismiss_the_judged(&mut self, context: &mut Context) {
        let now = context.now;
        for spawn in self.spawns.extract_if(.., |spawn| spawn.has_attacked || now - spawn.since > PATIENCE) {
            let may_wait = spawn.id.is_some() && spawn.kind.species().is_none_or(|species| species.aim == Aim::Stare);
            let list = match spawn.has_attacked {
                true => &mut self.attacked,
                false if may_wait => &mut self.unseen,
                false => &mut self.harmless,
            };
            note(list, &spawn.kind);
            self.free_points.push(spawn.point);
            context.outbox.effects.extend(spawn.id.map(|mob| Effect::RemoveMob { mob }));
        }
    }

    fn spawn_next(&mut self, context: &mut Context) {
        let Some(&point) = self.free_points.last() else { return };
        let Some(TestedMob { kind, creature, body }) = self.waiting.pop_front() else { return };
        let Some(pos) = self.placer.place(body, &self.layout, point) else { return note(&mut self.unseen, &kind) };
        let (Lease { plot, origin }, request) = (self.lease, context.outbox.next_request());
        let at = Spot { pos: pos + origin, yaw: 0 };
        context.outbox.send(Effect::Spawn {
            plot,
            request,
            at,
            creature,
            health: 1.0,
            share: 1.0,
            glow: false,
            followed: false,
        });
        self.free_points.pop();
        self.spawns.push(Spawn { kind, point, request, id: None, since: context.now, has_attacked: false });
    }

    fn verdict(&self) -> Verdict {
        let list = |mobs: &Vec<Text>| Text::List(mobs.clone());
        let detail = |seen: Text| match self.unseen.is_empty() {
            true => seen,
            false => say!("selftest.unseen", seen = seen, mobs = list(&self.unseen)),
        };
        match (self.harmless.is_empty(), self.attacked.is_empty()) {
            (false, _) => Verdict::Failed(detail(say!("selftest.harmless", mobs = list(&self.harmless)))),
            (true, false) => Verdict::Passed(detail(say!("selftest.attacked", mobs = list(&self.attacked)))),
            (true, true) => Verdict::Skipped(detail(say!("selftest.no-mobs"))),
        }
    }
}

fn note(list: &mut Vec<Text>, kind: &MobType) {
    let name = kind.id().into();
    if !list.contains(&name) {
        list.push(name);
    }
}
