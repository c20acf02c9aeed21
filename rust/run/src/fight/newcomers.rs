//! Mobs that we didn't ask for: a skill's summons, a slime's children. They are scaled like the room's own.

use cinderdeep_dungeon::scaling::{Difficulty, Strength};

use super::arena::Arena;

/// Kept until a floor or a script changes the difficulty, so that scaling a newcomer takes no arithmetic.
#[derive(Default)]
pub(super) struct Newcomers(Option<Strengths>);

struct Strengths {
    under: Difficulty,
    vanilla: Strength,
    mythic: Strength,
}

impl Newcomers {
    pub fn strength(&mut self, is_mythic: bool, arena: &Arena) -> &Strength {
        let work_out = || Strengths {
            under: *arena.difficulty,
            vanilla: arena.strength(false, None),
            mythic: arena.strength(false, Some(1)),
        };
        let strengths = self.0.get_or_insert_with(work_out);
        if strengths.under != *arena.difficulty {
            *strengths = work_out();
        }
        if is_mythic { &strengths.mythic } else { &strengths.vanilla }
    }
}
