//! What a room's bosses do as their health falls.

use cinderdeep_base::time::{Ticks, nearest_ticks};
use cinderdeep_config::{Interval, Section, Value, Wording, say};

use super::keys::{MOVE, PHASE};
use crate::scripts::{Scope, Script, Vocabulary, read_time};

#[derive(Debug)]
pub struct BossPhase {
    /// The bosses' share of health at which it begins.
    pub at: f64,
    pub opening: Script,
    pub every: Ticks,
    pub repeat: Script,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug)]
pub struct Move {
    pub name: Option<Wording>,
    pub script: Script,
    pub weight: f64,
    /// In blocks, to the nearest player.
    pub range: Interval,
    /// How long a dodge leaves the boss open.
    pub opens: Ticks,
    /// The lowest at which it is played.
    pub ascension: u32,
}

impl BossPhase {
    /// In the order in which they come.
    pub(super) fn read_all(room: &Section, vocabulary: &Vocabulary) -> Vec<Self> {
        let read = |value: Value| {
            let fields = Section::read(value, PHASE);
            Self {
                at: fields.value("at"),
                opening: Script::read_in(Scope::BOSS, fields.get("run"), vocabulary),
                every: fields.value_by("every", read_time),
                repeat: Script::read_in(Scope::BOSS, fields.get("repeat"), vocabulary),
                moves: fields
                    .items("moves")
                    .into_iter()
                    .filter_map(|value| Move::read(value, Scope::BOSS, vocabulary))
                    .collect(),
            }
        };
        let mut phases: Vec<_> = room.items("phases").into_iter().map(read).collect();
        phases.sort_by(|a, b| b.at.total_cmp(&a.at));
        phases
    }

    /// Whether it does anything after its opening.
    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty() || !self.repeat.is_empty()
    }
}

impl Move {
    /// `None` for one that would never do anything.
    pub(crate) fn read(value: Value, scope: Scope, vocabulary: &Vocabulary) -> Option<Self> {
        let fields = Section::read(value, MOVE);
        if fields.get("run").is_none() && value.is_map() {
            value.warn::<()>(say!("problem.room.empty-move"));
        }
        let range: Interval = fields.value("range");
        let read = Self {
            name: fields.written_by("name", |value| vocabulary.phrasebook.wording(value, &[])),
            script: Script::read_in(scope, fields.get("run"), vocabulary),
            weight: fields.value("weight"),
            range: if range.min == range.max { Interval::new(0, range.max) } else { range },
            ascension: fields.value("ascension"),
            opens: nearest_ticks(fields.exact_seconds("opens")),
        };
        (!read.script.is_empty() && read.weight > 0.0).then_some(read)
    }

    pub(crate) fn has_a_range(&self) -> bool {
        self.range != Section::empty(MOVE).value::<Interval>("range")
    }
}
