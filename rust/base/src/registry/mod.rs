//! The names of mobs, items and effects that owners may write.

mod old_names;
mod places;

use std::collections::HashSet;
use std::sync::Arc;

use cinderdeep_config::{Text, Value, fold, near, say};
use serde::Deserialize;

use crate::defined_item::{DefinedItem, DefinedItems};
use crate::mobs::SPECIES;

/// What a server has. Without one, the lists of all supported versions serve, and items and blocks go unchecked.
#[derive(Clone, Debug, Deserialize)]
pub struct Registry {
    mobs: Vec<String>,
    items: Vec<String>,
    /// The owner's own, where the files that are being read have any.
    #[serde(skip)]
    defined_items: DefinedItems,
    #[serde(default = "built_in_enchantments")]
    enchantments: Vec<String>,
    #[serde(default = "built_in_attributes")]
    attributes: Vec<String>,
    effects: Vec<String>,
    #[serde(default)]
    blocks: HashSet<String>,
    /// This and the structures have a datapack's with their namespace.
    #[serde(default = "places::biomes")]
    pub biomes: Vec<String>,
    #[serde(default = "places::structures")]
    pub structures: Vec<String>,
}

const EFFECTS: &str = "absorption bad_omen blindness breath_of_the_nautilus conduit_power darkness dolphins_grace \
    fire_resistance glowing haste health_boost hero_of_the_village hunger infested instant_damage instant_health \
    invisibility jump_boost levitation luck mining_fatigue nausea night_vision oozing poison raid_omen regeneration \
    resistance saturation slow_falling slowness speed strength trial_omen unluck water_breathing weakness weaving \
    wind_charged wither";

const ENCHANTMENTS: &str = "aqua_affinity bane_of_arthropods binding_curse blast_protection breach channeling density \
    depth_strider efficiency feather_falling fire_aspect fire_protection flame fortune frost_walker impaling infinity \
    knockback looting loyalty luck_of_the_sea lunge lure mending multishot piercing power projectile_protection \
    protection punch quick_charge respiration riptide sharpness silk_touch smite soul_speed sweeping_edge swift_sneak \
    thorns unbreaking vanishing_curse wind_burst";

const ATTRIBUTES: &str = "air_drag_modifier armor armor_toughness attack_damage attack_knockback attack_speed \
    below_name_distance block_break_speed block_interaction_range bounciness burning_time camera_distance \
    entity_interaction_range explosion_knockback_resistance fall_damage_multiplier flying_speed follow_range \
    friction_modifier gravity jump_strength knockback_resistance luck max_absorption max_health mining_efficiency \
    movement_efficiency movement_speed name_tag_distance oxygen_bonus safe_fall_distance scale sneaking_speed \
    spawn_reinforcements step_height submerged_mining_speed sweeping_damage_ratio tempt_range \
    water_movement_efficiency waypoint_receive_range waypoint_transmit_range";

fn built_in_enchantments() -> Vec<String> {
    ENCHANTMENTS.split(' ').map(str::to_owned).collect()
}

fn built_in_attributes() -> Vec<String> {
    ATTRIBUTES.split(' ').map(str::to_owned).collect()
}

/// Alive to the server, but nothing to fight.
const NO_MOBS: [&str; 3] = ["player", "armor_stand", "mannequin"];

impl Default for Registry {
    fn default() -> Self {
        Self {
            mobs: SPECIES.iter().map(|species| species.id.to_owned()).collect(),
            items: Vec::new(),
            defined_items: DefinedItems::new(),
            enchantments: built_in_enchantments(),
            attributes: built_in_attributes(),
            effects: EFFECTS.split(' ').map(str::to_owned).collect(),
            blocks: HashSet::new(),
            biomes: places::biomes(),
            structures: places::structures(),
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

    /// None without a server.
    pub fn items(&self) -> impl Iterator<Item = &str> + Clone {
        self.items.iter().map(String::as_str)
    }

    /// For the files that may name these items too.
    pub fn with_items(&self, defined_items: DefinedItems) -> Self {
        Self { defined_items, ..self.clone() }
    }

    /// Those that aren't withheld.
    pub fn defined_items(&self) -> impl Iterator<Item = &Arc<DefinedItem>> {
        self.defined_items.values().flatten()
    }

    /// An owner's id hides Minecraft's, so that a new Minecraft changes no dungeon. `minecraft:` reaches past it.
    pub(crate) fn defined_item(&self, word: &str) -> Option<&Option<Arc<DefinedItem>>> {
        self.defined_items.get(&Self::key(word)).filter(|_| !word.contains([':', '：']))
    }

    /// With its namespace.
    pub fn has_block(&self, name: &str) -> bool {
        name.strip_prefix("minecraft:")
            .is_some_and(|key| if self.blocks.is_empty() { is_key(key) } else { self.blocks.contains(key) })
    }

    /// Each of these reads `word`, which stands in `value`.
    pub fn mob(&self, value: Value, word: &str) -> Option<String> {
        self.mob_suggesting(value, word, [])
    }

    /// A slip may also be for one of the `others`.
    pub fn mob_suggesting<'a>(
        &'a self,
        value: Value,
        word: &str,
        others: impl IntoIterator<Item = &'a str>,
    ) -> Option<String> {
        let name = old_names::renamed(Self::key(word), old_names::MOBS);
        find(value, word, name, self.mobs(), others, say!("problem.mob.unknown", name = word))
    }

    pub fn item(&self, value: Value, word: &str) -> Option<String> {
        let name = old_names::item(Self::key(word));
        if self.items.is_empty() && is_key(&name) && !self.is_a_slip_for_a_defined_item(word) {
            return Some(name);
        }
        let (known, defined) = (self.items.iter().map(String::as_str), self.defined_items.keys().map(String::as_str));
        find(value, word, name, known, defined, say!("problem.mob.item", name = word))
    }

    /// All that can be told without a server's list: it is one letter off an owner's id, and isn't that item's type.
    fn is_a_slip_for_a_defined_item(&self, word: &str) -> bool {
        let ids = self.defined_items().map(|item| item.id.as_str()).filter(|id| id.contains('_'));
        near(word, ids).any(|(slips, _)| slips == 1) && self.defined_items().all(|item| item.kind != Self::key(word))
    }

    pub fn enchantment(&self, value: Value) -> Option<String> {
        let word = value.word()?;
        let name = old_names::renamed(Self::key(word), old_names::ENCHANTMENTS);
        let unknown = say!("problem.item.enchantment", name = word);
        find(value, word, name, self.enchantments.iter().map(String::as_str), [], unknown)
    }

    /// Also by its name before 1.21.2, such as `generic.armor`.
    pub fn attribute(&self, value: Value) -> Option<String> {
        let word = value.word()?;
        let key = Self::key(word).replace('.', "_");
        let name = ["generic_", "player_"].iter().find_map(|prefix| key.strip_prefix(prefix)).unwrap_or(&key);
        let unknown = say!("problem.item.attribute", name = word);
        find(value, word, name.to_owned(), self.attributes.iter().map(String::as_str), [], unknown)
    }

    pub fn effect(&self, value: Value, word: &str) -> Option<String> {
        let name = old_names::renamed(Self::key(word), old_names::EFFECTS);
        find(value, word, name, self.effects.iter().map(String::as_str), [], say!("problem.mob.effect", name = word))
    }
}

fn find<'a>(
    value: Value,
    word: &str,
    name: String,
    known: impl Iterator<Item = &'a str> + Clone,
    also_suggested: impl IntoIterator<Item = &'a str>,
    unknown: Text,
) -> Option<String> {
    if known.clone().any(|known| known == name) {
        return Some(name);
    }
    value.warn_unknown(word.strip_prefix("minecraft:").unwrap_or(word), unknown, known.chain(also_suggested))
}

fn is_key(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'_')
}
