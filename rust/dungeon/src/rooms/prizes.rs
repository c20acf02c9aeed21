//! What a room pays when it is clear.

use cinderdeep_base::dice::Dice;
use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_config::{Guard, Interval, Section, Value, say};

use super::keys::PRIZE;
use crate::scripts::{Amount, Script, Vocabulary};

#[derive(Debug, Default)]
pub struct Prize {
    pub gold: Option<Amount>,
    pub loot: Loot,
}

/// A room's or a chest's.
#[derive(Debug, Default)]
pub struct Loot {
    rolls: Option<Interval>,
    table: Vec<(f64, Script)>,
}

impl Prize {
    pub(super) fn read(room: &Section, kind: RoomKind, has_waves: bool, vocabulary: &Vocabulary) -> Self {
        let usual_gold = match kind {
            RoomKind::Boss | RoomKind::Door(DoorKind::Elite | DoorKind::Reward) => Some("20 + 4 * {floor}"),
            _ => has_waves.then_some("10 + 2 * {floor}"),
        };
        // Without one entry the others would be likelier, so the whole table is withheld.
        let guard = Guard::new(say!("problem.guard.loot"));
        let loot = Loot::read(&room.guarded_section("loot", &guard), vocabulary);
        let gold = room.written_by("gold", |value| Amount::read(value, vocabulary));
        Self { gold: gold.or(usual_gold.map(Amount::built_in)), loot: guard.pass(loot).unwrap_or_default() }
    }
}

impl Loot {
    pub(super) fn read(loot: &Section, vocabulary: &Vocabulary) -> Self {
        let entry = |value: Value| {
            let fields = Section::read(value, PRIZE);
            (fields.value::<f64>("weight"), Script::read(fields.get("run"), vocabulary))
        };
        let rolls = Some(loot.value("rolls"));
        Self { rolls, table: loot.items("table").into_iter().map(entry).filter(|(weight, _)| *weight > 0.0).collect() }
    }

    pub fn roll(&self, dice: &mut Dice) -> Vec<Script> {
        let entries: Vec<_> = self.table.iter().collect();
        (0..self.rolls.map_or(0, |rolls| dice.count(rolls)))
            .filter_map(|_| Some(dice.weighted(&entries, |(weight, _)| *weight)?.1.clone()))
            .collect()
    }

    pub(super) fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.table.iter().map(|(_, script)| script)
    }
}
