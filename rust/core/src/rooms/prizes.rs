//! What a room pays when it is clear.

use cinderdeep_config::{Fields, Value};

use super::{DoorKind, RoomKind};
use crate::dice::Dice;
use crate::dungeon::Vocabulary;
use crate::floors::WEIGHTS;
use crate::scripts::{Amount, Script};

#[derive(Debug, Default)]
pub(crate) struct Prize {
    pub gold: Option<Amount>,
    rolls: u32,
    table: Vec<(f64, Script)>,
}

impl Prize {
    pub(super) fn read(room: &Fields, kind: RoomKind, has_waves: bool, vocabulary: &Vocabulary) -> Self {
        let usual_gold = match kind {
            RoomKind::Boss | RoomKind::Door(DoorKind::Elite | DoorKind::Reward) => Some("20 + 4 * {floor}"),
            _ => has_waves.then_some("10 + 2 * {floor}"),
        };
        let loot = room.section("loot", &["rolls", "table"]);
        let entry = |value: Value| {
            let fields = value.fields(&["weight", "run"]);
            (
                fields.read("weight", |value| value.number(WEIGHTS)).unwrap_or(1.0),
                Script::read(fields.get("run"), vocabulary),
            )
        };
        Self {
            gold: room.read("gold", Amount::read).or(usual_gold.map(Amount::built_in)),
            rolls: loot.read("rolls", |value| value.whole(0..=20)).unwrap_or(1),
            table: loot.items("table", 200).into_iter().map(entry).filter(|(weight, _)| *weight > 0.0).collect(),
        }
    }

    pub fn roll_loot(&self, dice: &mut Dice) -> Vec<Script> {
        let entries: Vec<_> = self.table.iter().collect();
        (0..self.rolls).filter_map(|_| Some(dice.weighted(&entries, |(weight, _)| *weight)?.1.clone())).collect()
    }
}
