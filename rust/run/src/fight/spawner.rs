//! Asks the server for mobs, and asks again for those that it refuses or that something removes.

use std::collections::BTreeMap;
use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::mobs;
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Creature, Effect};
use cinderdeep_config::say;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::groups::{Group, MobType, Placer};
use cinderdeep_dungeon::rooms::Wave;

use super::arena::Arena;
use super::mob::{Duty, Mob};
use crate::creature::creature;
use crate::party::Member;

/// In a row, before the run is stopped.
pub(super) const MOST_FAILURES: u32 = 3;
pub(super) const RETRY_AFTER: Ticks = seconds(1);

pub(super) struct Spawner {
    seed: Seed,
    points: Dice,
    placer: Placer,
    /// Asked for and not yet answered, or to be asked for again, by request.
    ordered: BTreeMap<u64, Mob>,
}

impl Spawner {
    pub fn new(seed: Seed, at: Position) -> Self {
        let points = Dice::new(seed, Stream::SpawnPoints, at.floor, at.room);
        Self { seed, points, placer: Placer::default(), ordered: BTreeMap::new() }
    }

    pub fn ordered(&self) -> impl ExactSizeIterator<Item = &Mob> {
        self.ordered.values()
    }

    /// The mob that the server's answer is about.
    pub fn answered(&mut self, request: u64) -> Option<Mob> {
        self.ordered.remove(&request)
    }

    pub fn forget_all(&mut self) {
        self.ordered.clear();
    }

    pub fn forget_retries(&mut self) {
        self.ordered.retain(|_, mob| mob.retry_at.is_none());
    }

    /// Bosses take the spawn points in order, and the other mobs at random: beside the `nests`, if there are any.
    pub fn order_wave(&mut self, wave: &Wave, counts: Vec<u32>, duty: Duty, nests: &[Pos], arena: &mut Arena) {
        let (layout, spawns) = (arena.layout, &arena.layout.spawns);
        let around = nests.iter().flat_map(|&nest| Region::around(nest, Pos::new(1, 0, 1)).blocks());
        let beside: Vec<_> = around.filter(|&pos| layout.can_stand(pos) && !nests.contains(&pos)).collect();
        let mut scattered = if beside.is_empty() { spawns.clone() } else { beside };
        self.points.shuffle(&mut scattered);
        let (mut central, mut scattered) = (spawns.iter().cycle(), scattered.iter().cycle());
        let affixes = arena.dungeon.affixes.draw(self.seed, arena.room, arena.at.floor, arena.at.room, arena.twist);
        let mut carriers = 0..arena.dungeon.affixes.carriers(arena.room, arena.twist);
        for (group, count) in wave.groups.iter().zip(counts) {
            let points = if group.boss { &mut central } else { &mut scattered };
            for &point in points.take(count as usize) {
                let mut mob = Mob::of_group(group, group.mob.clone(), false, arena).on_duty(duty);
                if carriers.next().is_some() {
                    mob.affixes.extend(affixes.iter().filter(|affix| !group.affixes.contains(affix)));
                }
                self.send_for(mob, group, point, arena);
            }
        }
    }

    /// At that block of the world, if a mob can stand there.
    pub fn summon(&mut self, group: &Arc<Group>, near: Option<Pos>, arena: &mut Arena) {
        let layout = arena.layout;
        let near = near.map(|block| block - arena.lease.origin).filter(|&point| layout.can_stand(point));
        let point = near.unwrap_or_else(|| self.points.one_of(&layout.spawns));
        self.send_for(Mob::of_group(group, group.mob.clone(), true, arena), group, point, arena);
    }

    /// Any spawn point that the mob fits, if there is one.
    pub fn space_for(&mut self, mob: &Mob, arena: &Arena) -> Pos {
        let wanted = self.points.one_of(&arena.layout.spawns);
        self.placer.place(mob.body(), arena.layout, wanted).unwrap_or(wanted)
    }

    pub fn point_for(&mut self, mob: &Mob, arena: &Arena) -> Pos {
        let spawns = &arena.layout.spawns;
        mob.duty.post().unwrap_or_else(|| if mob.is_boss() { spawns[0] } else { self.points.one_of(spawns) })
    }

    pub fn send_for(&mut self, mob: Mob, group: &Group, point: Pos, arena: &mut Arena) {
        // A wave's mobs were measured at load, but a script may run in any room.
        let Some(point) = self.placer.place(group.body(&mob.kind), arena.layout, point) else {
            return arena.context.outbox.warn_once(&say!(
                "log.too-large",
                mob = mob.kind.id(),
                room = arena.room_path()
            ));
        };
        let (request, kind, strength) = (arena.context.outbox.next_request(), &mob.kind, mob.strength);
        arena.debug(|| mob.describe());
        // A drop is anyone's to pick up, so there is none unless the run pays them all.
        let pays = !mob.summoned && arena.party.players().all(Member::is_paid);
        let drops = arena.dungeon.economy.drops;
        if !pays && !mob.summoned && (drops.vanilla || drops.mythic || drops.experience) {
            arena.debug(|| say!("debug.no-drops", mob = kind.id()));
        }
        let locale = arena.party.locale(arena.context);
        let mut wanted = Creature {
            drops_items: pays && if kind.is_mythic() { drops.mythic } else { drops.vanilla },
            drops_experience: pays && drops.experience,
            still: mob.duty.post().is_some(),
            ..creature(group, kind, strength.level, locale.as_deref(), arena.context)
        };
        let paint = |text| arena.context.outbox.paint(locale.as_deref(), &text);
        if wanted.still && !kind.is_mythic() {
            wanted.name.get_or_insert_with(|| paint(say!("goal.destroy.nest")));
        }
        let affixes = arena.dungeon.affixes.names(&mob.affixes).map(|affixes| say!("affix.title", affixes = affixes));
        if let Some(title) = (mob.duty == Duty::Quarry).then(|| say!("goal.hunt.title")).or(affixes) {
            wanted.title = Some(paint(title));
            if let MobType::Vanilla(id) = kind {
                wanted.name.get_or_insert_with(|| paint(mobs::name_of(id)));
            }
        }
        arena.context.outbox.send(Effect::Spawn {
            plot: arena.lease.plot,
            request,
            at: arena.spot(point),
            creature: wanted,
            health: strength.health,
            share: mob.health_share,
            glow: strength.glow,
            followed: group.boss || arena.dungeon.mobs.of(group).is_some_and(|named| named.minds_distance),
        });
        self.ordered.insert(request, mob);
    }

    /// Returns whether it is worth another try. Either way the room isn't clear without it.
    pub fn retry(&mut self, mut mob: Mob, now: Ticks, arena: &mut Arena) -> bool {
        mob.failures += 1;
        mob.retry_at = Some(now + RETRY_AFTER);
        let is_worth_it = mob.failures <= MOST_FAILURES;
        self.ordered.insert(arena.context.outbox.next_request(), mob);
        is_worth_it
    }

    pub fn order_again(&mut self, now: Ticks, arena: &mut Arena) {
        if self.ordered.is_empty() {
            return;
        }
        let is_due = |_: &u64, mob: &mut Mob| mob.retry_at.take_if(|at| *at <= now).is_some();
        for (_, mob) in self.ordered.extract_if(.., is_due).collect::<Vec<_>>() {
            if let Some(group) = mob.group.clone() {
                let point = self.point_for(&mob, arena);
                self.send_for(mob, &group, point, arena);
            }
        }
    }
}
