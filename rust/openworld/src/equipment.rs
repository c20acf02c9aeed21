//! What mobs wear by their level. Players are only shown it, so it is never saved or dropped, and it counts in hits.

use std::collections::BTreeMap;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Interval, Section};

/// As owners write each, and as the server calls it.
const SLOTS: [(&str, &str); 6] = [
    ("hand", "hand"),
    ("off-hand", "off_hand"),
    ("head", "head"),
    ("chest", "chest"),
    ("legs", "legs"),
    ("feet", "feet"),
];
const PIECES: [(&str, &str); 4] =
    [("head", "helmet"), ("chest", "chestplate"), ("legs", "leggings"), ("feet", "boots")];
/// Apart from the other rolls of a mob.
const PURPOSE: u32 = 6;

#[derive(Debug)]
pub(crate) struct Outfit {
    levels: Option<Interval>,
    chance: f64,
    items: Vec<(&'static str, String)>,
}

/// Minecraft's ids by slot.
#[derive(Default)]
pub(crate) struct Equipment(pub BTreeMap<String, String>);

impl Outfit {
    pub fn read(fields: &Section, registry: &Registry) -> Self {
        let item = |(key, slot)| Some((slot, fields.written_by(key, |value| registry.item(value, value.word()?))?));
        let items = SLOTS.into_iter().filter_map(item).collect();
        Self { levels: fields.written("levels"), chance: fields.value("chance"), items }
    }
}

impl Equipment {
    /// A later outfit takes a slot from an earlier one. What the mob really has keeps its slot.
    pub fn of(outfits: &[Outfit], level: i32, filled_slots: &[String], seed: Seed) -> Self {
        let is_worn = |&(index, outfit): &(u32, &Outfit)| {
            outfit.levels.is_none_or(|levels| levels.contains(level.cast_unsigned()))
                && Dice::new(seed, Stream::World, PURPOSE, index).chance(outfit.chance)
        };
        let items = (0..).zip(outfits).filter(is_worn).flat_map(|(_, outfit)| &outfit.items);
        let items = items.filter(|(slot, _)| !filled_slots.iter().any(|filled| filled == slot));
        Self(items.map(|(slot, id)| ((*slot).to_owned(), id.clone())).collect())
    }

    pub fn armor(&self) -> f64 {
        let points = |(index, (slot, piece)): (usize, (&str, &str))| {
            let by_piece = match self.0.get(slot)?.strip_suffix(piece)? {
                "leather_" => [1, 3, 2, 1],
                "copper_" => [2, 4, 3, 1],
                "golden_" | "turtle_" => [2, 5, 3, 1],
                "chainmail_" => [2, 5, 4, 1],
                "iron_" => [2, 6, 5, 2],
                "diamond_" | "netherite_" => [3, 8, 6, 3],
                _ => return None,
            };
            Some(f64::from(by_piece[index]))
        };
        PIECES.into_iter().enumerate().filter_map(points).sum()
    }

    /// What its weapon adds to a blow.
    pub fn damage(&self) -> f64 {
        match self.0.get("hand").and_then(|id| id.split_once('_')) {
            Some(("wooden" | "golden", "sword")) => 3.0,
            Some(("stone" | "copper", "sword")) => 4.0,
            Some(("iron", "sword")) => 5.0,
            Some(("diamond", "sword") | ("wooden" | "golden", "axe")) => 6.0,
            Some(("netherite", "sword")) => 7.0,
            Some(("netherite", "axe")) => 9.0,
            Some((_, "axe")) => 8.0,
            _ => 0.0,
        }
    }
}
