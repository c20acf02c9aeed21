//! Places in the owner's own worlds, as their files give them.

use std::ops::RangeInclusive;

use cinderdeep_config::{Key, Kind, Section, Value, say};

use crate::wire::Location;

pub const WORLD_BORDER: f64 = 30_000_000.0;
const COORDINATES: RangeInclusive<f64> = -WORLD_BORDER..=WORLD_BORDER;

/// `[x, y, z]`, as the debug screen shows them.
pub const POINT: Kind = Kind::Several(&Kind::Number(COORDINATES), 3..=3);

pub const KEYS: &[Key] = &[
    Key::new("world", &Kind::Text).required().means("The world's name.", "世界名称。"),
    Key::new("at", &POINT).required().means("`[x, y, z]` of the player's feet.", "玩家脚下的坐标 `[x, y, z]`。"),
    Key::new("yaw", &Kind::Number(-360.0..=360.0))
        .or("0")
        .means("The way to face: 0 is south, and 90 is west.", "朝向：0 为南，90 为西。"),
];

pub fn read_point(list: Value) -> Option<[f64; 3]> {
    match list.items(usize::MAX)[..] {
        [x, y, z] => Some([x.number(COORDINATES)?, y.number(COORDINATES)?, z.number(COORDINATES)?]),
        _ => list.warn(say!("problem.value.point")),
    }
}

/// The value of a key that `map` can't do without.
pub fn required<'a>(map: Value, fields: &Section<'a>, key: &str) -> Option<Value<'a>> {
    fields.get(key).or_else(|| map.warn(say!("problem.key.missing", key = key)))
}

impl Location {
    pub fn read(map: Value) -> Option<Self> {
        let fields = Section::read(map, KEYS);
        let yaw = fields.value::<f64>("yaw") as f32;
        let world = required(map, &fields, "world").and_then(Value::word);
        let point = required(map, &fields, "at").and_then(read_point);
        Some(Self { yaw, ..Self::at(world?, point?) })
    }

    /// As in `/tp`, a whole x or z means the middle of that block.
    pub fn at(world: &str, [x, y, z]: [f64; 3]) -> Self {
        let centred = |side: f64| if side.fract() == 0.0 { side + 0.5 } else { side };
        Self { world: world.to_owned(), x: centred(x), y, z: centred(z), yaw: 0.0 }
    }
}
