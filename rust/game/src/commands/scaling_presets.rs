//! What each preset writes into world-scaling.yml.

use cinderdeep_base::mobs::Category;
use cinderdeep_config::{Text, say};
use cinderdeep_openworld::{Change, Rulebook};

pub(super) const PRESETS: [(&str, Preset); 5] = [
    ("default", Preset::Default),
    ("veteran", Preset::Veteran),
    ("distance", Preset::Distance),
    ("depth", Preset::Depth),
    ("blood-moon", Preset::BloodMoon),
];

/// In the order of [`Category::ALL`].
const VETERANS_OFFSETS: [&str; 5] = ["10", "0..5", "0..5", "0..5", "3..8"];
const DISTANCE: &str = "1 + floor(max(0, {distance} - 250) / 100)";
const DEPTH: &str = "when: { heights: -2048..55 }, unless: { worlds: [\"*_nether\", \"*_the_end\"] }, \
    level: \"{level} + floor((63 - {y}) / 8)\"";
const BLOOD_MOON: &str = "when: { moon: full, time: night }, unless: { worlds: [\"*_nether\", \"*_the_end\"] }, \
    level: \"{level} + 10\", elites: { enabled: true, chance: 25 }";

#[derive(Clone, Copy)]
pub(super) enum Preset {
    Default,
    Veteran,
    Distance,
    Depth,
    BloodMoon,
}

impl Preset {
    pub fn text(self) -> Text {
        match self {
            Self::Default | Self::Veteran => say!("scaling.preset-text"),
            Self::Distance => say!("scaling.preset-distance"),
            Self::Depth => say!("scaling.preset-depth"),
            Self::BloodMoon => say!("scaling.preset-blood-moon"),
        }
    }

    pub fn changes(self, now: &Rulebook) -> Vec<Change> {
        match self {
            Self::Default => by_offsets(None, now),
            Self::Veteran => by_offsets(Some(VETERANS_OFFSETS), now),
            Self::Distance => vec![set("level", DISTANCE)],
            Self::Depth => vec![Change::AddRule("depth", DEPTH)],
            Self::BloodMoon => vec![Change::AddRule("blood-moon", BLOOD_MOON)],
        }
    }
}

fn by_offsets(by_category: Option<[&str; 5]>, now: &Rulebook) -> Vec<Change> {
    let mut changes = vec![set("offset.use-general", &by_category.is_none().to_string()), set("offset.general", "0")];
    let own = Category::ALL.into_iter().zip(by_category.unwrap_or(["0"; 5]));
    changes.extend(own.map(|(category, offset)| set(&format!("categories.{}.offset", category.key()), offset)));
    // Or the offsets would have no effect.
    changes.extend(now.has_level_formula().then(|| set("level", "{level}")));
    changes
}

fn set(key: &str, value: &str) -> Change {
    Change::Set(key.to_owned(), value.to_owned())
}
