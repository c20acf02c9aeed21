//! Where in a room a mob has the space to appear.

use cinderdeep_base::mobs::{Kit, Species};
use cinderdeep_base::space::Pos;
use cinderdeep_config::{Text, say};
use cinderdeep_layout::halls::Layout;

use super::MobType;

const STEPS: [(i32, i32); 8] = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// A mob's box, in blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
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

    pub(super) fn scaled(self, scale: f64) -> Self {
        Self { width: self.width * scale, height: self.height * scale, ..self }
    }

    pub fn width(self) -> f64 {
        self.width
    }

    /// A mob that is wider than a block may step away from a wall.
    pub fn landing(self, layout: &Layout, point: Pos) -> Option<Pos> {
        let steps = STEPS.into_iter().map(|(x, z)| point + Pos::new(x, 0, z));
        let beside = steps.filter(|&pos| self.width > 1.0 && layout.can_stand(pos));
        [point].into_iter().chain(beside).find_map(|pos| layout.landing(pos, self.width, self.height))
    }

    /// Why it can't appear in that room at all.
    pub(crate) fn misfit(self, mob: &MobType, layout: &Layout) -> Option<Text> {
        let fits = self.is_a_guess || layout.spawns.iter().any(|&point| self.landing(layout, point).is_some());
        (!fits).then(|| say!("problem.mob.too-large", mob = mob.id(), width = self.width, height = self.height))
    }
}

/// Places mobs in one room. It looks through all the spawn points only once for each body that some don't fit.
#[derive(Default)]
pub struct Placer {
    roomy: Vec<(Body, Vec<Pos>)>,
}

impl Placer {
    /// At that spawn point, or else at one with the space. No die is thrown, so a seed's run stays the same.
    pub fn place(&mut self, body: Body, layout: &Layout, wanted: Pos) -> Option<Pos> {
        body.landing(layout, wanted).or(body.is_a_guess.then_some(wanted)).or_else(|| {
            let roomy = self.roomy_for(body, layout);
            let turn = layout.spawns.iter().position(|&point| point == wanted).unwrap_or(0);
            roomy.get(turn.checked_rem(roomy.len())?).copied()
        })
    }

    fn roomy_for(&mut self, body: Body, layout: &Layout) -> &[Pos] {
        let index = self.roomy.iter().position(|(known, _)| *known == body).unwrap_or_else(|| {
            self.roomy.push((body, layout.spawns.iter().filter_map(|&point| body.landing(layout, point)).collect()));
            self.roomy.len() - 1
        });
        &self.roomy[index].1
    }
}
