//! The names of mobs, items and effects that owners may write.

mod old_names;

use std::collections::HashSet;

use cinderdeep_config::{Text, Value, fold, say};
use serde::Deserialize;

use crate::mobs::SPECIES;

/// What a server has. Without one, the lists of all supported versions serve, and items and blocks go unchecked.
#[derive(Clone, Debug, Deserialize)]
pub struct Registry {
    mobs: Vec<String>,
    items: Vec<String>,
    effects: Vec<String>,
    #[serde(default)]
    blocks: HashSet<String>,
}

const EFFECTS: &str = "absorption bad_omen blindness breath_of_the_nautilus conduit_power darkness dolphins_grace \
    fire_resistance glowing haste health_boost hero_of_the_village hunger infested instant_damage instant_health \
    invisibility jump_boost levitation luck mining_fatigue nausea night_vision oozing poison raid_omen regeneration \
    resistance saturation slow_falling slowness speed strength trial_omen unluck water_breathing weakness weaving \
    wind_charged wither";

/// Alive to the server, but nothing to fight.
const NO_MOBS: [&str; 3] = ["player", "armor_stand", "mannequin"];

impl Default for Registry {
    fn default() -> Self {
        Self {
            mobs: SPECIES.iter().map(|species| species.id.to_owned()).collect(),
            items: Vec::new(),
            effects: EFFECTS.split(' ').map(str::to_owned).collect(),
            blocks: HashSet::new(),
        }
    }
}

impl Registry {
    /// `minecraft:Cave Spider` is `cave_spider`.
    pub fn key(word: &str) -> String {
        let word = fold(word);
        word.strip_prefix("minecraft:").unwrap_or(&word).replace(['-', ' '], "_")
    }

    /// Those of the newest Minecraft that the plugin knows.
    pub fn built_in_effects() -> Vec<&'static str> {
        EFFECTS.split(' ').collect()
    }

    pub fn mobs(&self) -> impl Iterator<Item = &str> + Clone {
        self.mobs.iter().map(String::as_str).filter(|name| !NO_MOBS.contains(name))
    }

    /// With its namespace.
    pub fn has_block(&self, name: &str) -> bool {
        name.strip_prefix("minecraft:")
            .is_some_and(|key| if self.blocks.is_empty() { is_key(key) } else { self.blocks.contains(key) })
    }

    /// Each of these reads `word`, which stands in `value`.
    pub fn mob(&self, value: Value, word: &str) -> Option<String> {
        let name = old_names::renamed(Self::key(word), old_names::MOBS);
        find(value, word, name, self.mobs(), say!("problem.mob.unknown", name = word))
    }

    pub fn item(&self, value: Value, word: &str) -> Option<String> {
        let name = old_names::item(Self::key(word));
        if self.items.is_empty() && is_key(&name) {
            return Some(name);
        }
        find(value, word, name, self.items.iter().map(String::as_str), say!("problem.mob.item", name = word))
    }

    pub fn effect(&self, value: Value, word: &str) -> Option<String> {
        let name = old_names::renamed(Self::key(word), old_names::EFFECTS);
        find(value, word, name, self.effects.iter().map(String::as_str), say!("problem.mob.effect", name = word))
    }
}

fn find<'a>(
    value: Value,
    word: &str,
    name: String,
    known: impl Iterator<Item = &'a str> + Clone,
    unknown: Text,
) -> Option<String> {
    if known.clone().any(|known| known == name) {
        return Some(name);
    }
    value.warn_unknown(word.strip_prefix("minecraft:").unwrap_or(word), unknown, known)
}

fn is_key(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'_')
}
