//! The halls of one fight, of which a run's seed picks one.

use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_layout::halls::{Clearings, Hall, Layout};

use super::{Room, StoredLayout};
use crate::groups::Group;

/// Of clearings on the floor. No variant needs more, however many the room's own hall has.
const ENOUGH_CLEARINGS: usize = 24;
/// Of an iron golem. An owner has seen only the room's own hall, so a variant leaves no doubt that a totem fits.
const TOTEM_WIDTH: f64 = 1.4;
const TOTEM_HEIGHT: f64 = 2.7;

/// Picks a hall of any room. The default picks the room's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Variant(usize);

impl Variant {
    /// For the `number`th room of a floor.
    pub fn of(seed: Seed, floor: u32, number: u32) -> Self {
        Self(Dice::new(seed, Stream::HallVariants, floor, number).index(1 << 30))
    }
}

impl Room {
    /// The same room, with that hall's layout and clearings.
    #[inline]
    pub fn variant(&self, variant: Variant) -> &Self {
        if self.variants.is_empty() {
            return self;
        }
        (variant.0 % (self.variants.len() + 1)).checked_sub(1).map_or(self, |other| &self.variants[other])
    }

    /// Itself first.
    pub fn in_each_hall(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.variants)
    }

    /// Gives it up to `count` halls in all, if it can have others. `summons` are the mobs of all the dungeon's scripts.
    pub(crate) fn vary(&mut self, count: usize, summons: &[Arc<Group>]) {
        let may_vary = count > 1 && self.is_an_ordinary_fight() && !self.scripted.names_a_place;
        let Some(hall) = self.hall.as_ref().filter(|_| may_vary) else { return };
        let fits = |group: &Group, layout: &Layout| {
            let mut mobs = [&group.mob].into_iter().chain(&group.fallback);
            mobs.all(|mob| group.body(mob).misfit(mob, layout).is_none())
        };
        let own_layout = self.layout();
        let comers: Vec<_> = self.groups().chain(summons).filter(|group| fits(group, &own_layout)).collect();
        let has_space = |(_, layout): &(Hall, Layout)| {
            2 * layout.spawns.len() >= own_layout.spawns.len() && comers.iter().all(|group| fits(group, layout))
        };
        let own = &self.clearings;
        let in_hall = |(hall, layout): (Hall, Layout)| {
            let is_needless = own.floor.is_empty() && own.walls.is_empty();
            let mut clearings = if is_needless { Clearings::default() } else { Clearings::of(&layout) };
            clearings.floor.retain(|&place| layout.fits(place, TOTEM_WIDTH, TOTEM_HEIGHT));
            let has_enough = clearings.floor.len() >= own.floor.len().min(ENOUGH_CLEARINGS)
                && (own.walls.is_empty() || !clearings.walls.is_empty());
            let layout = StoredLayout::Whole(Arc::new(layout));
            has_enough.then(|| Self { layout, hall: Some(hall), clearings, ..self.clone() })
        };
        let variants = hall.variants().filter(has_space).filter_map(in_hall).take(count - 1).collect();
        self.variants = variants;
    }
}
