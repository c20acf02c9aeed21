//! What a room's bosses do as their health falls.

use cinderdeep_base::time::Ticks;
use cinderdeep_config::{Section, Value};

use super::keys::PHASE;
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
    pub(super) fn read_all(room: &Section, vocabulary: &Vocabulary) -> Vec<Self> {
        let read = |value: Value| {
            let fields = Section::read(value, PHASE);
            Self {
                at: fields.value("at"),
                opening: Script::read(fields.get("run"), vocabulary),
                every: fields.value_by("every", read_time),
                repeat: Script::read(fields.get("repeat"), vocabulary),
            }
        };
        let mut phases: Vec<_> = room.items("phases").into_iter().map(read).collect();
        phases.sort_by(|a, b| b.at.total_cmp(&a.at));
        phases
    }
}
