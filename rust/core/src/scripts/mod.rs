//! Scripts: lists of lines, parsed at load.

mod parse;

use std::sync::Arc;

use cinderdeep_config::{Value, Wording};

use crate::dungeon::Vocabulary;
use crate::scaling::Factors;
use crate::time::Ticks;

const MAX_LINES: usize = 200;

/// What a script's texts may hold in braces.
const VARIABLES: &[&str] = &["floor", "floors", "floor_name", "dungeon", "mode", "room", "players", "player"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Script(Arc<[Line]>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Line {
    Title { title: Wording, subtitle: Wording },
    Message(Wording),
    Sound { sound: String, volume: f32, pitch: f32 },
    Delay(Ticks),
    Scale(Factors),
}

impl Script {
    /// A line that can't be read gets a warning, and is skipped.
    pub fn read(list: Option<Value>, vocabulary: &Vocabulary) -> Self {
        let lines = list.map(|list| list.items(MAX_LINES)).unwrap_or_default();
        Self(lines.into_iter().filter_map(|line| parse::line(line, vocabulary)).collect())
    }

    pub fn line(&self, index: usize) -> Option<&Line> {
        self.0.get(index)
    }
}
