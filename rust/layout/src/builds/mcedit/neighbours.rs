//! What the game before 1.13 didn't save, but worked out from a block's neighbours as it drew them.
//! Rooms are built without physics, so no server would do that for us.

use cinderdeep_base::space::{Pos, Region};

use super::table::{BlockId, Kind, OldBlock};
use crate::halls::Side;

type Property = (&'static str, &'static str);

pub(super) struct Grid {
    size: Pos,
    /// In the order of [`Region::blocks`].
    ids: Vec<BlockId>,
}

/// A block, with the properties that its neighbours give it.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Fitted {
    id: BlockId,
    properties: Vec<Property>,
}

impl Fitted {
    /// As 1.13 writes it. A mod's block gets a name that no server knows, and so a warning and a stand-in.
    pub fn state(&self) -> String {
        let Some(block) = self.id.block() else { return format!("legacy:{}", self.id.id()) };
        let kept = block.properties.iter().filter(|(key, _)| self.properties.iter().all(|(given, _)| given != key));
        let list: Vec<_> = kept.chain(&self.properties).map(|(key, value)| format!("{key}={value}")).collect();
        format!("{}[{}]", block.name, list.join(","))
    }
}

impl Grid {
    /// `None` when there are too few.
    pub fn new(size: Pos, ids: impl Iterator<Item = BlockId>) -> Option<Self> {
        let ids: Vec<_> = ids.take(size.volume()).collect();
        (ids.len() == size.volume()).then_some(Self { size, ids })
    }

    pub fn fit(&self, pos: Pos) -> Fitted {
        let id = self.id(pos);
        let Some(block) = id.block() else { return Fitted { id, properties: Vec::new() } };
        let properties = match block.kind {
            Kind::Plain => Vec::new(),
            Kind::Door | Kind::TallPlant => return self.half(pos, block),
            Kind::WoodenFence | Kind::NetherFence | Kind::Pane => sides(self.joints(pos, block.kind)).collect(),
            Kind::Wall => self.wall(pos),
            Kind::Gate => vec![flag("in_wall", self.is_in_wall(pos, block))],
            Kind::Stairs => vec![("shape", self.corner(pos, block).unwrap_or("straight"))],
            Kind::Chest => vec![("type", self.chest_half(pos, block).unwrap_or("single"))],
            Kind::Turf => vec![flag("snowy", self.is_among(pos.up(1), &["snow", "snow_block"]))],
            Kind::Vine => vec![flag("up", self.block(pos.up(1)).is_none_or(|above| above.is_cube))],
            Kind::Chorus => self.chorus(pos),
        };
        Fitted { id, properties }
    }

    /// The lower half has a plant's kind, and a door's way and whether it is open. The upper half has the hinge.
    fn half(&self, pos: Pos, block: &OldBlock) -> Fitted {
        let half = block.get("half").unwrap_or("lower");
        let (lower, upper) = if half == "lower" { (pos, pos.up(1)) } else { (pos.up(-1), pos) };
        let find = |pos, half| self.of_kind(pos, block.kind).filter(|found| found.get("half") == Some(half));
        let Some((_, top)) = find(lower, "lower").zip(find(upper, "upper")) else {
            return Fitted { id: self.id(pos), properties: Vec::new() };
        };
        let from_top = top.properties.iter().copied().filter(|(key, _)| ["hinge", "powered"].contains(key));
        Fitted { id: self.id(lower), properties: from_top.chain([("half", half)]).collect() }
    }

    /// In the order of [`Side::ALL`].
    fn joints(&self, pos: Pos, kind: Kind) -> [bool; 4] {
        Side::ALL.map(|side| {
            // Stone stands in for a mod's block.
            let Some(other) = self.block(pos + side.step()) else { return true };
            match other.kind {
                Kind::Gate => kind != Kind::Pane && other.facing().is_some_and(|facing| is_across(facing, side)),
                Kind::Stairs => other.facing() == Some(side.opposite()),
                _ => other.kind == kind || other.is_cube,
            }
        })
    }

    fn wall(&self, pos: Pos) -> Vec<Property> {
        let joints = self.joints(pos, Kind::Wall);
        let is_straight = matches!(joints, [true, false, true, false] | [false, true, false, true]);
        sides(joints).chain([flag("up", !is_straight || !self.is_among(pos.up(1), &["air"]))]).collect()
    }

    fn is_in_wall(&self, pos: Pos, gate: &OldBlock) -> bool {
        let mut ends =
            Side::ALL.into_iter().filter(|side| gate.facing().is_some_and(|facing| is_across(facing, *side)));
        ends.any(|side| self.of_kind(pos + side.step(), Kind::Wall).is_some())
    }

    fn corner(&self, pos: Pos, stairs: &OldBlock) -> Option<&'static str> {
        let facing = stairs.facing()?;
        let facing_on = |side: Side| {
            self.of_kind(pos + side.step(), Kind::Stairs)
                .filter(|other| other.get("half") == stairs.get("half"))?
                .facing()
        };
        let turn_on = |side| facing_on(side).filter(|turn| is_across(facing, *turn));
        // Stairs that go on in a row stay straight.
        let ends_on = |side| facing_on(side) != Some(facing);
        if let Some(turn) = turn_on(facing).filter(|turn| ends_on(turn.opposite())) {
            return Some(if turn == facing.right() { "outer_right" } else { "outer_left" });
        }
        let turn = turn_on(facing.opposite()).filter(|turn| ends_on(*turn))?;
        Some(if turn == facing.right() { "inner_right" } else { "inner_left" })
    }

    /// Only an editor could make a row of three, and those stay single.
    fn chest_half(&self, pos: Pos, chest: &OldBlock) -> Option<&'static str> {
        let right = chest.facing()?.right().step();
        let is_alike = |other| self.id(other) == self.id(pos);
        match [pos - right - right, pos - right, pos + right, pos + right + right].map(is_alike) {
            [_, false, true, false] => Some("left"),
            [false, true, false, _] => Some("right"),
            _ => None,
        }
    }

    fn chorus(&self, pos: Pos) -> Vec<Property> {
        let is_plant = |pos| self.is_among(pos, &["chorus_plant", "chorus_flower"]);
        let is_rooted = is_plant(pos.up(-1)) || self.is_among(pos.up(-1), &["end_stone"]);
        let branches = sides(Side::ALL.map(|side| is_plant(pos + side.step())));
        branches.chain([flag("up", is_plant(pos.up(1))), flag("down", is_rooted)]).collect()
    }

    /// Outside the box there is air.
    fn id(&self, pos: Pos) -> BlockId {
        if !Region::of_size(self.size).contains(pos) {
            return BlockId::default();
        }
        self.ids[((pos.y * self.size.z + pos.z) * self.size.x + pos.x) as usize]
    }

    fn block(&self, pos: Pos) -> Option<&'static OldBlock> {
        self.id(pos).block()
    }

    fn of_kind(&self, pos: Pos, kind: Kind) -> Option<&'static OldBlock> {
        self.block(pos).filter(|block| block.kind == kind)
    }

    fn is_among(&self, pos: Pos, names: &[&str]) -> bool {
        self.block(pos).is_some_and(|block| names.contains(&block.name))
    }
}

fn is_across(one: Side, other: Side) -> bool {
    one != other && one != other.opposite()
}

fn sides(joints: [bool; 4]) -> impl Iterator<Item = Property> {
    Side::ALL.into_iter().zip(joints).map(|(side, is_joined)| flag(side.name(), is_joined))
}

fn flag(key: &'static str, is_on: bool) -> Property {
    (key, if is_on { "true" } else { "false" })
}
