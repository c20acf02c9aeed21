//! How mobs join a fight: by wave, as a fallback, or summoned.

use std::sync::Arc;

use cinderdeep_base::ids::MobId;
use cinderdeep_base::space::{Pos, Spot};
use cinderdeep_base::wire::{Creature, Effect, Vitals};
use cinderdeep_config::say;
use cinderdeep_dungeon::groups::{Group, MobType};
use cinderdeep_dungeon::scaling::Strength;

use super::{Arena, Fight, Mob};
use crate::run::{Member, creature};

/// Alive at once, on top of the room's own mobs. More are removed.
const MAX_SUMMONS: usize = 100;

impl Arena<'_> {
    /// Facing the entry.
    pub(super) fn spot(&self, point: Pos) -> Spot {
        Spot { pos: point + self.lease.origin, yaw: self.room.layout.entry.yaw - 180 }
    }

    /// As an owner would look for it.
    pub(super) fn room_path(&self) -> String {
        format!("{}/{}", self.dungeon.id, self.room.id)
    }

    pub(super) fn strength(&self, boss: bool, mythic_level: Option<i32>) -> Strength {
        self.difficulty.strength(&self.dungeon.floors.growth, self.room, boss, mythic_level)
    }
}

impl Fight {
    pub(super) fn begin_wave(&mut self, arena: &mut Arena) {
        let room = arena.room;
        let wave = &room.waves[self.waves_begun];
        self.waves_begun += 1;
        self.empty_for = 0;
        self.note_blow();
        self.mobs.retain(|_, mob| !mob.is_boss());

        let mut scattered = room.layout.spawns.clone();
        self.points.shuffle(&mut scattered);
        let (mut central, mut scattered) = (room.layout.spawns.iter().cycle(), scattered.iter().cycle());
        let counts = wave.roll(arena.difficulty.amount(room), room.max_mobs, &mut self.counts);
        for (group, count) in wave.groups.iter().zip(counts) {
            let points = if group.boss { &mut central } else { &mut scattered };
            for &point in points.take(count as usize) {
                self.order(group, group.mob.clone(), point, false, arena);
            }
        }
        let announcement = say!("room.wave", wave = self.waves_begun, waves = room.waves.len());
        arena.party.action_bar(&announcement, arena.context);
        arena.party.sound("block.trial_spawner.spawn_mob", 1.0, 0.8, arena.context);
    }

    pub(in crate::run) fn summon(&mut self, group: &Arc<Group>, count: usize, arena: &mut Arena) {
        for _ in 0..count.min(self.room_for_summons()) {
            let point = self.points.one_of(&arena.room.layout.spawns);
            self.order(group, group.mob.clone(), point, true, arena);
        }
    }

    pub(super) fn room_for_summons(&self) -> usize {
        let summons = self.mobs.values().chain(self.ordered.values()).filter(|mob| mob.summoned && mob.is_present());
        if self.won { 0 } else { MAX_SUMMONS.saturating_sub(summons.count()) }
    }

    pub(super) fn point_for(&mut self, group: &Group, arena: &Arena) -> Pos {
        let spawns = &arena.room.layout.spawns;
        if group.boss { spawns[0] } else { self.points.one_of(spawns) }
    }

    pub(super) fn order(&mut self, group: &Arc<Group>, kind: MobType, point: Pos, summoned: bool, arena: &mut Arena) {
        let strength = arena.strength(group.boss, kind.is_mythic().then_some(group.level));
        self.send_for(Mob::new(kind, strength, Some(group.clone()), summoned), group, point, arena);
    }

    pub(super) fn send_for(&mut self, mob: Mob, group: &Group, point: Pos, arena: &mut Arena) {
        // A wave's mobs were measured at load, but a script may run in any room.
        let Some(point) = self.placer.place(group.body(&mob.kind), &arena.room.layout, point) else {
            return arena.context.outbox.warn_once(&say!(
                "log.too-large",
                mob = mob.kind.id(),
                room = arena.room_path()
            ));
        };
        let (request, kind, strength) = (arena.context.outbox.next_request(), &mob.kind, mob.strength);
        // A drop is anyone's to pick up, so there is none unless the run pays them all.
        let pays = !mob.summoned && arena.party.players().all(Member::is_paid);
        let drops = arena.dungeon.economy.drops;
        let wanted = Creature {
            drops_items: pays && if kind.is_mythic() { drops.mythic } else { drops.vanilla },
            drops_experience: pays && drops.experience,
            ..creature(group, kind, strength.level, arena.party.locale(arena.context).as_deref(), arena.context)
        };
        arena.context.outbox.send(Effect::Spawn {
            plot: arena.lease.plot,
            request,
            at: arena.spot(point),
            creature: wanted,
            health: strength.health,
            share: mob.health_share,
            glow: strength.glow,
            followed: group.boss,
        });
        self.ordered.insert(request, mob);
    }

    pub fn spawned(&mut self, request: u64, id: MobId, vitals: Vitals) {
        if let Some(mut mob) = self.ordered.remove(&request) {
            mob.measure(vitals);
            mob.spawned_at = self.age;
            self.mobs.insert(id, mob);
        }
    }
}
