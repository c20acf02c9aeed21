//! How many floors a mode has.

use cinderdeep_config::{Text, Value, fold, say};

pub(crate) const MAX_LENGTH: u32 = 1000;
const ENDLESS: [&str; 4] = ["endless", "无尽", "無盡", "-1"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Length {
    Floors(u32),
    Endless,
}

impl Length {
    pub fn last(self) -> Option<u32> {
        match self {
            Self::Floors(last) => Some(last),
            Self::Endless => None,
        }
    }

    pub fn text(self) -> Text {
        self.last().map_or_else(|| say!("floor.endless"), Text::from)
    }

    pub fn read(value: Value) -> Option<Self> {
        let word = fold(value.word()?);
        if ENDLESS.contains(&word.as_str()) {
            return Some(Self::Endless);
        }
        if cinderdeep_config::parse_number(&word).is_some() {
            return value.whole(1..=MAX_LENGTH).map(Self::Floors);
        }
        value.warn_unknown(&word, say!("problem.dungeon.length", max = MAX_LENGTH), ENDLESS)
    }
}
