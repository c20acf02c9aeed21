//! Where in a room a mob has the space to appear.

use cinderdeep_config::{Text, say};

use super::MobType;
use crate::halls::Layout;
use crate::mobs::{Kit, Species};
use crate::space::Pos;

const STEPS: [(i32, i32); 8] = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// A mob's box, in blocks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    width: f64,
    height: f64,
    /// Only MythicMobs knows the size of its mobs, so one is taken for a zombie, and is never turned away.
    is_a_guess: bool,
}

impl Body {
    pub fn of(mob: &MobType, size: u32) -> Self {
        let species = mob.species().unwrap_or(Species::of("zombie"));
        let scale = if species.kit == Kit::Size { f64::from(size) } else { 1.0 };
        Self { width: species.width * scale, height: species.height * scale, is_a_guess: mob.is_mythic() }
    }

    /// At that spawn point, or else the next with the space for it. No die is thrown, so a seed's run stays the same.
    pub fn place(self, layout: &Layout, wanted: Pos) -> Option<Pos> {
        let from_there = layout.spawns.iter().skip_while(|&&point| point != wanted);
        let landing = from_there.chain(&layout.spawns).find_map(|&point| self.landing(layout, point));
        landing.or(self.is_a_guess.then_some(wanted))
    }

    /// A mob that is wider than a block may step away from a wall.
    fn landing(self, layout: &Layout, point: Pos) -> Option<Pos> {
        let steps = STEPS.into_iter().map(|(x, z)| point + Pos::new(x, 0, z));
        let beside = steps.filter(|&pos| self.width > 1.0 && layout.can_stand(pos));
        [point].into_iter().chain(beside).find_map(|pos| layout.landing(pos, self.width, self.height))
    }

    /// Why it can't appear in that room at all.
    pub(super) fn misfit(self, mob: &MobType, layout: &Layout) -> Option<Text> {
        let fits = self.place(layout, layout.spawns[0]).is_some();
        (!fits).then(|| say!("problem.mob.too-large", mob = mob.id(), width = self.width, height = self.height))
    }
}
