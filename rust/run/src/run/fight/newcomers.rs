//! Mobs that we didn't ask for: a skill's summons, a slime's children. They are scaled like the room's own.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::wire::{Effect, Vitals};
use cinderdeep_dungeon::groups::MobType;
use cinderdeep_dungeon::scaling::{Difficulty, Strength};

use super::{Arena, Fight, Mob};

/// Kept until a floor or a script changes the difficulty, so that scaling a newcomer takes no arithmetic.
pub(super) struct Strengths {
    under: Difficulty,
    vanilla: Strength,
    mythic: Strength,
}

impl Fight {
    pub fn newcomer(&mut self, is_mythic: bool, arena: &Arena) -> &Strength {
        let work_out = || Strengths {
            under: *arena.difficulty,
            vanilla: arena.strength(false, None),
            mythic: arena.strength(false, Some(1)),
        };
        let strengths = self.newcomers.get_or_insert_with(work_out);
        if strengths.under != *arena.difficulty {
            *strengths = work_out();
        }
        if is_mythic { &strengths.mythic } else { &strengths.vanilla }
    }

    /// Returns whether the newcomer may stay.
    pub fn adopt(&mut self, id: MobId, kind: MobType, vitals: Vitals, arena: &mut Arena) -> bool {
        if self.over && !self.has_mobs() || self.room_for_summons() == 0 {
            return false;
        }
        let strength = *self.newcomer(kind.is_mythic(), arena);
        if strength.glow {
            arena.context.outbox.send(Effect::Glow { mob: id });
        }
        let mut mob = Mob::new(kind, strength, None, true);
        mob.measure(vitals);
        self.mobs.insert(id, mob);
        true
    }
}
