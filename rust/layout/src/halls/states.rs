//! Complete block states. A hall is built without physics, so nothing turns or joins by itself.

use cinderdeep_base::space::Pos;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn step(self) -> Pos {
        [Pos::new(0, 0, -1), Pos::new(1, 0, 0), Pos::new(0, 0, 1), Pos::new(-1, 0, 0)][self as usize]
    }

    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Self {
        self.right().right()
    }

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub(super) enum Half {
    Bottom,
    Top,
}

impl Half {
    pub(super) fn name(self) -> &'static str {
        ["bottom", "top"][self as usize]
    }
}

/// Joined to nothing, they stand in for a chain, whose name differs between versions.
pub(super) fn bars(is_joined: impl Fn(Side) -> bool) -> String {
    let [north, east, south, west] = Side::ALL.map(is_joined);
    format!("minecraft:iron_bars[east={east},north={north},south={south},waterlogged=false,west={west}]")
}

/// They turn corners as a player's would.
pub(super) fn stairs_against(material: &str, half: Half, is_solid: impl Fn(Pos) -> bool) -> Option<String> {
    let (sides, solid) = (Side::ALL.into_iter(), Side::ALL.map(|side| is_solid(side.step())));
    let mut backs = sides.clone().filter(|&back| solid[back as usize]);
    let (back, shape) = (backs.clone().find(|back| solid[back.right() as usize]).zip(Some("inner_right")))
        .or_else(|| backs.next().zip(Some("straight")))
        .or_else(|| sides.clone().find(|back| is_solid(back.step() + back.right().step())).zip(Some("outer_right")))?;
    Some(shaped_stairs(material, back, half, shape))
}

pub(super) fn shaped_stairs(material: &str, back: Side, half: Half, shape: &str) -> String {
    format!("{material}_stairs[facing={},half={},shape={shape},waterlogged=false]", back.name(), half.name())
}
