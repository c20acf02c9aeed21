//! Where a fight takes place.

use cinderdeep_base::space::{Pos, Spot};
use cinderdeep_base::time::Ticks;
use cinderdeep_config::Text;
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::rooms::Room;
use cinderdeep_dungeon::scaling::{Difficulty, Strength};
use cinderdeep_dungeon::twists::Twist;
use cinderdeep_layout::halls::Layout;
use cinderdeep_layout::plots::Lease;

use crate::context::Context;
use crate::debug;
use crate::party::Party;

pub struct Arena<'a> {
    pub(crate) dungeon: &'a Dungeon,
    pub(crate) room: &'a Room,
    /// As it was built.
    pub(crate) layout: &'a Layout,
    pub(crate) at: Position,
    pub(crate) lease: Lease,
    pub(crate) difficulty: &'a Difficulty,
    pub(crate) twist: &'a Twist,
    pub(crate) party: &'a Party,
    /// How long no blow may fall before the mobs left count as stragglers.
    pub(crate) patience: Ticks,
    pub(crate) context: &'a mut Context,
}

impl Arena<'_> {
    /// Facing the entry.
    pub(super) fn spot(&self, point: Pos) -> Spot {
        Spot { pos: point + self.lease.origin, yaw: self.layout.entry.yaw - 180 }
    }

    pub(super) fn debug(&self, text: impl FnOnce() -> Text) {
        debug::note(self.room, self.at, &self.context.outbox, text);
    }

    /// As an owner would look for it.
    pub(super) fn room_path(&self) -> String {
        format!("{}/{}", self.dungeon.id, self.room.id)
    }

    pub(super) fn strength(&self, boss: bool, mythic_level: Option<i32>) -> Strength {
        self.difficulty.strength(&self.dungeon.floors.growth, self.room, boss, mythic_level)
    }
}
