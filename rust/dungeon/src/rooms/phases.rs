//! What a room's bosses do as their health falls.

use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Fields, Value};

use crate::scripts::{Script, read_time};
use crate::vocabulary::Vocabulary;

#[derive(Debug)]
pub struct BossPhase {
    /// The bosses' share of health at which it begins.
    pub at: f64,
    pub opening: Script,
    pub every: Ticks,
    pub repeat: Script,
}

impl BossPhase {
    /// In the order in which they come.
    pub(super) fn read_all(room: &Fields, vocabulary: &Vocabulary) -> Vec<Self> {
        let read = |value: Value| {
            let fields = value.fields(&["at", "run", "every", "repeat"]);
            Self {
                at: fields.read("at", Value::share).unwrap_or(1.0),
                opening: Script::read(fields.get("run"), vocabulary),
                every: fields.read("every", read_time).unwrap_or(seconds(10)),
                repeat: Script::read(fields.get("repeat"), vocabulary),
            }
        };
        let mut phases: Vec<_> = room.items("phases", 20).into_iter().map(read).collect();
        phases.sort_by(|a, b| b.at.total_cmp(&a.at));
        phases
    }
}
