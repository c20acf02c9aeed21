//! Why a room stood behind no door.

use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::rooms::RoomId;

use super::Simulation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    Weight,
    MaxPerRun,
    Floors,
    /// No floor that it may be on draws its kind.
    Types,
    /// Each floor that it may be on has other bosses, or none.
    BossPool,
    /// No rule was found that bars it.
    Chance,
}

impl Absence {
    /// The key that is the cause.
    pub fn name(self) -> &'static str {
        match self {
            Self::Weight => "weight",
            Self::MaxPerRun => "max-per-run",
            Self::Floors => "floors",
            Self::Types => "types",
            Self::BossPool => "boss-pool",
            Self::Chance => "chance",
        }
    }

    pub fn reason(self) -> Text {
        match self {
            Self::Weight => say!("simulate.absent-weight"),
            Self::MaxPerRun => say!("simulate.absent-max"),
            Self::Floors => say!("simulate.absent-floors"),
            Self::Types => say!("simulate.absent-types"),
            Self::BossPool => say!("simulate.absent-boss"),
            Self::Chance => say!("simulate.absent-chance"),
        }
    }

    pub(super) fn cure(self) -> Text {
        match self {
            Self::Weight => say!("simulate.absent-weight-cure"),
            Self::MaxPerRun => say!("simulate.absent-max-cure"),
            Self::Floors => say!("simulate.absent-floors-cure"),
            Self::Types => say!("simulate.absent-types-cure"),
            Self::BossPool => say!("simulate.absent-boss-cure"),
            Self::Chance => say!("simulate.absent-chance-cure"),
        }
    }
}

pub(super) fn absence(simulation: &Simulation, id: RoomId) -> Absence {
    let (dungeon, room) = (&simulation.dungeon, &simulation.dungeon[id]);
    let mut own_floors = (1..=simulation.floors).filter(|&floor| room.is_on_floor(floor)).peekable();
    let has_a_floor = own_floors.peek().is_some();
    let mut own_rules = own_floors.map(|floor| (floor, dungeon.floors.rules(floor, simulation.mode.length)));
    match room.kind {
        _ if room.weight == 0.0 => Absence::Weight,
        _ if room.max_per_run == Some(0) => Absence::MaxPerRun,
        _ if !has_a_floor => Absence::Floors,
        RoomKind::Start => Absence::Chance,
        RoomKind::Boss => {
            let is_drawn = own_rules.any(|(floor, rules)| rules.boss && dungeon.bosses(floor, &rules).contains(&id));
            if is_drawn { Absence::Chance } else { Absence::BossPool }
        }
        RoomKind::Door(kind) => {
            let is_drawn = own_rules.any(|(_, rules)| {
                let is_named = rules.first == Some(kind)
                    || rules.before_boss.contains(&kind)
                    || rules.guarantee[kind].is_some_and(|count| count > 0);
                (is_named || rules.types[kind] > 0.0) && rules.max[kind] != Some(0)
            });
            if is_drawn { Absence::Chance } else { Absence::Types }
        }
    }
}
