//! How mobs join a fight: by wave, as a fallback, or summoned.

use std::sync::Arc;

use cinderdeep_config::say;

use super::{Arena, Fight, Mob};
use crate::border::{Effect, MobId, SpawnFault, Vitals};
use crate::rooms::{Group, MobType};
use crate::scaling::Strength;
use crate::space::{Pos, Spot};

/// Alive at once, on top of the room's own mobs. More are removed.
const MAX_SUMMONS: usize = 100;

impl Arena<'_> {
    /// Facing the entry.
    pub(super) fn spot(&self, point: Pos) -> Spot {
        Spot { pos: point + self.lease.origin, yaw: self.room.layout.entry.yaw - 180 }
    }

    fn strength(&self, kind: &MobType, level: i32, boss: bool) -> Strength {
        self.difficulty.strength(&self.dungeon.floors.growth, self.room, boss, kind.is_mythic().then_some(level))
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
                self.order(group, group.mob.clone(), point, arena);
            }
        }
        let announcement = say!("room.wave", wave = self.waves_begun, waves = room.waves.len());
        arena.party.action_bar(&announcement, arena.server);
        arena.party.sound("block.trial_spawner.spawn_mob", 1.0, 0.8, arena.server);
    }

    fn order(&mut self, group: &Arc<Group>, kind: MobType, point: Pos, arena: &mut Arena) {
        let strength = arena.strength(&kind, group.level, group.boss);
        arena.server.last_request += 1;
        let request = arena.server.last_request;
        arena.server.send(Effect::Spawn {
            plot: arena.lease.plot,
            request,
            at: arena.spot(point),
            creature: group.creature(&kind, strength.level, arena.server.language(arena.party.locale())),
            health: strength.health,
            glow: strength.glow,
            report_health: group.boss,
        });
        self.ordered.insert(request, Mob::new(kind, strength, Some(group.clone())));
    }

    pub fn spawned(&mut self, request: u64, id: MobId, vitals: Vitals) {
        if let Some(mut mob) = self.ordered.remove(&request) {
            mob.measure(vitals);
            self.mobs.insert(id, mob);
        }
    }

    /// The wave goes on without a mob that can't be had.
    pub fn not_spawned(&mut self, request: u64, fault: SpawnFault, arena: &mut Arena) {
        let Some(Mob { kind, group: Some(group), .. }) = self.ordered.remove(&request) else { return };
        let (mob, room) = (kind.id(), format!("{}/{}", arena.dungeon.id, arena.room.id));
        match (fault, group.fallback.clone().filter(|_| kind.is_mythic())) {
            (SpawnFault::UnknownType, Some(fallback)) => {
                let spawns = &arena.room.layout.spawns;
                let point = if group.boss { spawns[0] } else { self.points.one_of(spawns) };
                self.order(&group, fallback, point, arena);
            }
            (SpawnFault::UnknownType, None) => arena.server.warn_once(&say!("log.unknown-mob", mob = mob, room = room)),
            (SpawnFault::Refused, _) => arena.server.warn_once(&say!("log.spawn-refused", mob = mob, room = room)),
        }
    }

    /// Returns whether the newcomer may stay. It is scaled like the room's own mobs.
    pub fn adopt(&mut self, id: MobId, kind: MobType, arena: &mut Arena) -> bool {
        let summons = self.mobs.values().filter(|mob| mob.is_summon() && mob.is_present()).count();
        if self.over || self.won || summons >= MAX_SUMMONS {
            return false;
        }
        let strength = arena.strength(&kind, 1, false);
        let Strength { level, health, glow, .. } = strength;
        arena.server.send(Effect::Scale { mob: id, mythic_level: level, health, glow });
        self.mobs.insert(id, Mob::new(kind, strength, None));
        true
    }
}
