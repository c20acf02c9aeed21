//! Where players get to in a room whose scripts open walls, lay bridges and teleport them.

use std::collections::HashSet;

use cinderdeep_base::space::{Pos, Region};

use super::walk::Walk;
use crate::halls::{Layout, Location, Solidity};

/// In one line of a script.
pub const MOST_CHANGED: usize = 4096;
/// In blocks, from the feet to the farthest block that can be clicked.
const REACH: Pos = Pos::new(4, 5, 4);

/// What one script does to the room, whatever its conditions.
#[derive(Clone, Debug)]
pub struct Mechanism {
    pub switch: Switch,
    /// With the block state that each gets.
    pub changes: Vec<(Location, String)>,
    pub teleports: Vec<Location>,
}

impl Mechanism {
    pub fn is_idle(&self) -> bool {
        self.changes.is_empty() && self.teleports.is_empty()
    }

    pub(crate) fn locations(&self) -> impl Iterator<Item = &Location> {
        let switch = match &self.switch {
            Switch::Touch(at) | Switch::Enter(at) => Some(at),
            Switch::Always | Switch::RoomClear => None,
        };
        switch.into_iter().chain(self.changes.iter().map(|(at, _)| at)).chain(&self.teleports)
    }
}

/// What sets a script off.
#[derive(Clone, Debug)]
pub enum Switch {
    /// Nothing that a player must get to.
    Always,
    RoomClear,
    /// A click, or on a plate a step.
    Touch(Location),
    Enter(Location),
}

pub struct Access {
    places: HashSet<Pos>,
    /// By mechanism.
    is_set_off: Vec<bool>,
}

impl Access {
    /// Round by round: each round sets off what can be reached by now. So a lever behind the wall that it opens is
    /// never pulled.
    pub fn of(layout: &Layout, mechanisms: &[Mechanism], is_clear: bool) -> Self {
        let places = Walk::from_entry(layout).places().collect();
        let (mut access, mut stages) = (Self { places, is_set_off: vec![false; mechanisms.len()] }, Vec::new());
        loop {
            let is_due = |&index: &usize| {
                let stages = || stages.iter().chain([layout]);
                !access.is_set_off[index]
                    && stages().any(|stage| access.gets_to(&mechanisms[index].switch, stage, is_clear))
            };
            let due: Vec<_> = (0..mechanisms.len()).filter(is_due).collect();
            due.iter().for_each(|&index| access.is_set_off[index] = true);
            if due.iter().all(|&index| mechanisms[index].is_idle()) {
                return access;
            }

            let so_far: Vec<_> =
                mechanisms.iter().zip(&access.is_set_off).filter(|(_, is)| **is).map(|(one, _)| one).collect();
            // A block that scripts both set and take away may be a wall in the way, or a bridge.
            stages = [true, false].map(|is_open| changed(layout, &so_far, is_open)).into();
            let targets = so_far.iter().flat_map(|one| &one.teleports).filter_map(|target| target.spot(layout).ok());
            let starts: Vec<_> = access.places.iter().copied().chain(targets).collect();
            stages.iter().for_each(|stage| access.places.extend(Walk::from(stage, &starts).places()));
        }
    }

    /// Of the mechanism with that index.
    pub fn sets_off(&self, index: usize) -> bool {
        self.is_set_off[index]
    }

    pub fn reaches(&self, region: Region) -> bool {
        match region.size().volume() < self.places.len() {
            true => region.blocks().any(|pos| self.places.contains(&pos)),
            false => self.places.iter().any(|&pos| region.contains(pos)),
        }
    }

    fn gets_to(&self, switch: &Switch, stage: &Layout, is_clear: bool) -> bool {
        let touches = |block: Pos| {
            if stage.is_stepped_on(block) {
                return self.places.contains(&block);
            }
            let mut near = Region::around(block, REACH).blocks();
            near.any(|feet| self.places.contains(&feet) && stage.can_click(feet, block))
        };
        match switch {
            Switch::Always => true,
            Switch::RoomClear => is_clear,
            Switch::Touch(at) => at.blocks(stage, MOST_CHANGED).is_ok_and(|blocks| blocks.into_iter().any(touches)),
            Switch::Enter(at) => at.region(stage).is_ok_and(|region| self.reaches(region)),
        }
    }
}

/// Where two changes meet, the passable one wins if `is_open`, and else the solid one.
fn changed(layout: &Layout, mechanisms: &[&Mechanism], is_open: bool) -> Layout {
    let mut changes: Vec<_> = mechanisms.iter().flat_map(|mechanism| &mechanism.changes).collect();
    changes.sort_by_cached_key(|(_, state)| Solidity::of(state).is_passable() == is_open);
    let mut stage = layout.clone();
    for (at, state) in changes {
        let index = stage.blocks.index_of(state);
        at.blocks(layout, MOST_CHANGED).into_iter().flatten().for_each(|pos| stage.blocks.set_index(pos, index));
    }
    stage
}
