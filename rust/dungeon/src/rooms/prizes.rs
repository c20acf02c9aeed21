//! What a room pays when it is clear.

use cinderdeep_base::dice::Dice;
use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_config::{Fields, Guard, Interval, Value, say};

use crate::limits::WEIGHTS;
use crate::scripts::{Amount, Script};
use crate::vocabulary::Vocabulary;

#[derive(Debug, Default)]
pub struct Prize {
    pub gold: Option<Amount>,
    rolls: Option<Interval>,
    table: Vec<(f64, Script)>,
}

impl Prize {
    pub(super) fn read(room: &Fields, kind: RoomKind, has_waves: bool, vocabulary: &Vocabulary) -> Self {
        let usual_gold = match kind {
            RoomKind::Boss | RoomKind::Door(DoorKind::Elite | DoorKind::Reward) => Some("20 + 4 * {floor}"),
            _ => has_waves.then_some("10 + 2 * {floor}"),
        };
        // Without one entry the others would be likelier, so the whole table is withheld.
        let guard = Guard::new(say!("problem.guard.loot"));
        let loot = room.guarded_section("loot", &["rolls", "table"], &guard);
        let entry = |value: Value| {
            let fields = value.fields(&["weight", "run"]).with_safe(&["run"]);
            (
                fields.read("weight", |value| value.number(WEIGHTS)).unwrap_or(1.0),
                Script::read(fields.get("run"), vocabulary),
            )
        };
        let rolls = loot.read("rolls", |value| value.interval(0..=20)).unwrap_or(Interval::new(1, 1));
        let table = loot.items("table", 200).into_iter().map(entry).filter(|(weight, _)| *weight > 0.0).collect();
        Self {
            gold: room.read("gold", Amount::read).or(usual_gold.map(Amount::built_in)),
            rolls: guard.pass(rolls),
            table,
        }
    }

    pub fn roll_loot(&self, dice: &mut Dice) -> Vec<Script> {
        let entries: Vec<_> = self.table.iter().collect();
        (0..self.rolls.map_or(0, |rolls| dice.count(rolls)))
            .filter_map(|_| Some(dice.weighted(&entries, |(weight, _)| *weight)?.1.clone()))
            .collect()
    }
}
