//! A wave's mobs that the server won't spawn, or that something removes. Only a fight that was fought pays.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::SpawnError;
use cinderdeep_config::say;

use super::{Arena, Fight, Life, Mob};

/// In a row, before the run is stopped.
const MOST_FAILURES: u32 = 3;
const RETRY_AFTER: Ticks = seconds(1);
/// A mob that lasts this long can be fought between a lag cleaner's rounds.
const LONG_ENOUGH: Ticks = seconds(5);

impl Fight {
    pub fn not_spawned(&mut self, request: u64, fault: SpawnError, arena: &mut Arena) {
        let Some(mob) = self.ordered.remove(&request) else { return };
        let (name, room) = (mob.kind.id(), arena.room_path());
        let fallback = mob.group.as_ref().and_then(|group| Some((group.clone(), group.fallback.clone()?)));
        match (fault, fallback.filter(|_| mob.kind.is_mythic())) {
            (SpawnError::UnknownType, Some((group, fallback))) => {
                let point = self.point_for(&group, arena);
                self.order(&group, fallback, point, mob.summoned, arena);
            }
            _ if self.won => {}
            // A summon pays nothing, so the fight goes on without it.
            (SpawnError::UnknownType, None) if mob.summoned => {
                arena.context.outbox.warn_once(&say!("log.unknown-mob", mob = name, room = room))
            }
            (SpawnError::Refused, _) if mob.summoned => {
                arena.context.outbox.warn_once(&say!("log.spawn-refused", mob = name, room = room))
            }
            (SpawnError::UnknownType, None) => {
                self.failure = Some(say!("failure.unknown-mob", mob = name, room = room))
            }
            (SpawnError::Refused, _) => {
                if !self.retry(mob, arena) {
                    self.failure = Some(say!("failure.spawn-refused", mob = name, room = room));
                }
            }
        }
    }

    /// Brings a removed mob back with the health that it had.
    pub(super) fn restore(&mut self, id: MobId, share: f64, arena: &mut Arena) {
        let Some(mut mob) = self.mobs.shift_remove(&id) else { return };
        // Its arrows may still be in the air.
        let trace = Mob::new(mob.kind.clone(), mob.strength, None, false);
        self.mobs.insert(id, Mob { life: Life::Gone { at: self.age }, ..trace });
        let (name, room) = (mob.kind.id(), arena.room_path());
        arena.context.outbox.warn_once(&say!("log.restored", mob = name.as_str(), room = room.as_str()));
        mob.health_share = share.min(1.0);
        if self.age - mob.spawned_at >= LONG_ENOUGH {
            mob.failures = 0;
        }
        if !self.retry(mob, arena) {
            self.failure = Some(say!("failure.removed", mob = name, room = room));
        }
    }

    /// Returns whether it is worth another try. Either way the room isn't clear without it.
    fn retry(&mut self, mut mob: Mob, arena: &mut Arena) -> bool {
        mob.failures += 1;
        mob.retry_at = Some(self.age + RETRY_AFTER);
        let is_worth_it = mob.failures <= MOST_FAILURES;
        self.ordered.insert(arena.context.outbox.next_request(), mob);
        is_worth_it
    }

    pub(super) fn order_again(&mut self, arena: &mut Arena) {
        let is_due = |_: &u64, mob: &mut Mob| mob.retry_at.take_if(|at| *at <= self.age).is_some();
        for (_, mob) in self.ordered.extract_if(.., is_due).collect::<Vec<_>>() {
            if let Some(group) = mob.group.clone() {
                let point = self.point_for(&group, arena);
                self.send_for(mob, &group, point, arena);
            }
        }
    }
}
