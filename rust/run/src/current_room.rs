//! The room that a run is in, and the ways out of it.

use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{BlockChange, Effect};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::floors::{Branch, DoorPrize};
use cinderdeep_dungeon::rooms::{Room, RoomId, Variant};
use cinderdeep_layout::halls::{AIR, Doorway, DoorwayKind, Layout};
use cinderdeep_layout::plots::Lease;

use crate::boss_phases::BossPhases;
use crate::combat::Combat;
use crate::fight::Fight;
use crate::fixtures::Fixtures;
use crate::goal::Goal;
use crate::mob_turns::MobTurns;
use crate::values::Values;

pub(crate) struct CurrentRoom {
    pub room: RoomId,
    pub variant: Variant,
    /// Of that variant, as it was built.
    pub layout: Arc<Layout>,
    /// What its door promised.
    pub prize: Option<DoorPrize>,
    pub lease: Lease,
    pub at: Position,
    pub fight: Fight,
    pub goal: Goal,
    /// From left to right. None after the last floor.
    pub exits: Vec<Exit>,
    /// By exit, on a fixed route.
    pub branches: Vec<Arc<Branch>>,
    /// The exits that can be taken by now.
    pub open_exits: Vec<usize>,
    pub fixtures: Fixtures,
    pub variables: Values,
    /// `None` until a block has changed.
    pub changed_layout: Option<Layout>,
    /// For bots, which can't work a puzzle out: no zone responds, and no door has a condition.
    pub is_solved: bool,
    pub since: Ticks,
    pub combat: Combat,
    pub boss_phases: BossPhases,
    pub mob_turns: MobTurns,
    /// For the bosses' moves, and for where areas and blinks land.
    pub dice: Dice,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Exit {
    Room {
        room: RoomId,
        lease: Lease,
        at: Position,
        prize: Option<DoorPrize>,
    },
    Retreat,
    /// From the last room of all, where the party has something to buy or choose first.
    Victory,
}

impl CurrentRoom {
    pub fn new(room: RoomId, layout: Arc<Layout>, lease: Lease, at: Position, seed: Seed, since: Ticks) -> Self {
        Self {
            room,
            variant: at.variant(seed),
            layout,
            prize: None,
            lease,
            at,
            fight: Fight::new(seed, at),
            goal: Goal::default(),
            exits: Vec::new(),
            branches: Vec::new(),
            open_exits: Vec::new(),
            fixtures: Fixtures::default(),
            variables: Values::default(),
            changed_layout: None,
            is_solved: false,
            since,
            combat: Combat::default(),
            dice: Dice::new(seed, Stream::Moves, at.floor, at.room),
            boss_phases: BossPhases::default(),
            mob_turns: MobTurns::default(),
        }
    }

    /// In the hall that this run has for it.
    pub fn room_in<'a>(&self, dungeon: &'a Dungeon) -> &'a Room {
        dungeon[self.room].variant(self.variant)
    }

    pub fn is_open(&self, exit: usize) -> bool {
        self.open_exits.contains(&exit)
    }

    /// A door with a condition says nothing of itself until it opens.
    pub fn is_secret(&self, exit: usize) -> bool {
        !self.is_open(exit) && self.branches.get(exit).is_some_and(|branch| branch.condition.is_some())
    }

    /// Each exit's doorway, in the exits' order, or the one that they share.
    pub fn doorways(&self) -> impl Iterator<Item = &Doorway> {
        self.layout.doorways_for(self.exits.len()).into_iter().map(|index| &self.layout.doorways[index])
    }

    pub fn door_at(&self, pos: Pos) -> Option<usize> {
        self.doorways().position(|doorway| doorway.threshold.moved_by(self.lease.origin).contains(pos))
    }

    /// Sets every gate, also the unused ones, as the room's last party may have left them open.
    pub fn set_gates(&self, outbox: &mut Outbox) {
        if !outbox.has_audience {
            return;
        }
        let layout = &*self.layout;
        let used = &layout.doorways_for(self.exits.len());
        let blocks = layout.doorways.iter().enumerate().flat_map(|(index, doorway)| {
            let exit = used.iter().position(|&doorway| doorway == index);
            let is_shared = layout.is_cramped_for(self.exits.len());
            let is_open = exit.is_some_and(|exit| self.is_open(exit) || is_shared && !self.open_exits.is_empty());
            doorway.gate.blocks().map(move |pos| {
                let state = match (exit.is_some(), is_open) {
                    (false, _) if doorway.kind == DoorwayKind::Opening => doorway.bars,
                    (false, _) => layout.blocks.get(pos),
                    (true, false) => doorway.bars,
                    (true, true) => AIR,
                };
                BlockChange { at: pos + self.lease.origin, state: state.to_owned() }
            })
        });
        outbox.send(Effect::SetBlocks { blocks: blocks.collect() });
    }
}
