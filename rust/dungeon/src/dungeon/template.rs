//! The files of a new dungeon, and of a new room.

use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_config::{Text, say};

const LONGEST_ID: usize = 64;

macro_rules! file {
    ($path:literal) => {
        ($path, include_str!(concat!("../../../../resources/template/", $path)))
    };
}

/// Paths and texts. It is playable as it stands.
pub const TEMPLATE: [(&str, &str); 20] = [
    file!("dungeon.yml"),
    file!("floors.yml"),
    file!("cards.yml"),
    file!("classes.yml"),
    file!("affixes.yml"),
    file!("items.yml"),
    file!("mobs.yml"),
    file!("trigger.yml"),
    file!("lang/en.yml"),
    file!("lang/zh_CN.yml"),
    file!("lang/zh_TW.yml"),
    file!("rooms/start/room.yml"),
    file!("rooms/combat_1/room.yml"),
    file!("rooms/combat_2/room.yml"),
    file!("rooms/elite_1/room.yml"),
    file!("rooms/reward_1/room.yml"),
    file!("rooms/shop_1/room.yml"),
    file!("rooms/rest_1/room.yml"),
    file!("rooms/event_1/room.yml"),
    file!("rooms/boss_1/room.yml"),
];

/// A room.yml that needs nothing from the rest of its dungeon.
pub fn new_room(kind: RoomKind) -> String {
    let content = match kind {
        RoomKind::Boss => "waves:\n  - mobs:\n      - { type: wither_skeleton, boss: true, health: 80 }\n",
        RoomKind::Door(DoorKind::Combat | DoorKind::Elite) => "waves:\n  - mobs:\n      - { type: zombie, count: 3 }\n",
        _ => "",
    };
    format!("# yaml-language-server: $schema=../../../../schemas/room.schema.json\ntype: {}\n{content}", kind.name())
}

/// Whether it can name a folder on every system, and nothing outside that folder.
pub fn check_id(id: &str) -> Result<(), Text> {
    let is_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&id.to_lowercase().trim_end_matches(char::is_numeric));
    let is_plain = id.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    if is_plain && !is_device && (1..=LONGEST_ID).contains(&id.chars().count()) {
        Ok(())
    } else {
        Err(say!("create.bad-id", id = id, limit = LONGEST_ID))
    }
}
