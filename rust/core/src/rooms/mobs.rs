//! A group of mobs in a wave, and what the server is asked to create for it.

use std::collections::BTreeMap;

use cinderdeep_config::{Interval, Text, Value, Wording, fold, say};

use super::MAX_MOBS;
use crate::border::{Creature, Item, Potion};
use crate::dungeon::Vocabulary;
use crate::game::Server;
use crate::items::ItemName;
use crate::scaling::MAX_LEVEL;

#[derive(Clone, Debug, PartialEq)]
pub enum MobType {
    Vanilla(String),
    Mythic(String),
}

impl MobType {
    /// As an owner writes it.
    pub fn id(&self) -> String {
        match self {
            Self::Vanilla(name) => name.clone(),
            Self::Mythic(name) => format!("mythic:{name}"),
        }
    }

    pub(crate) fn is_mythic(&self) -> bool {
        matches!(self, Self::Mythic(_))
    }

    fn read(value: Value, word: &str, vocabulary: &Vocabulary) -> Option<Self> {
        match word.split_once([':', '：']) {
            Some((prefix, name)) if fold(prefix) == "mythic" && !name.trim().is_empty() => {
                Some(Self::Mythic(name.trim().to_owned()))
            }
            _ => vocabulary.registry.mob(value, word).map(Self::Vanilla),
        }
    }
}

#[derive(Debug)]
pub struct Group {
    pub mob: MobType,
    /// The vanilla mob that serves when MythicMobs, or that mob of it, is missing.
    pub(crate) fallback: Option<MobType>,
    pub(crate) count: Interval,
    pub(crate) level: i32,
    pub boss: bool,
    name: Option<Wording>,
    pub(crate) base_health: Option<f64>,
    size: Option<u32>,
    equipment: BTreeMap<&'static str, ItemName>,
    effects: Vec<Potion>,
}

const KEYS: &[&str] = &["type", "count", "level", "boss", "fallback", "name", "health", "size", "equipment", "effects"];
const SLOTS: &[&str] = &["hand", "off-hand", "head", "chest", "legs", "feet"];

impl Group {
    pub(super) fn read(value: Value, is_alone: bool, vocabulary: &Vocabulary) -> Option<Self> {
        let fields = value.fields(KEYS).with_safe(&["fallback", "name", "size", "equipment", "effects"]);
        if fields.get("type").is_none() && value.is_map() {
            value.warn::<()>(say!("problem.mob.no-type"));
        }
        let boss = fields.read("boss", Value::flag).unwrap_or(false);
        let fallback = fields.read("fallback", |value| vocabulary.registry.mob(value, value.word()?));
        let fallback = fallback.map(MobType::Vanilla);
        // A wave is still a fight without one of its groups, such as a mob of a later Minecraft.
        let is_needed = (boss || is_alone) && fallback.is_none();
        let kind = fields.get("type").map(|kind| if is_needed { kind } else { kind.safe() });
        let mob = kind.and_then(|value| MobType::read(value, value.word()?, vocabulary).or(fallback.clone()));
        let worn = fields.section("equipment", SLOTS);
        let item_in = |slot| Some((slot, worn.read(slot, |item| ItemName::read(item, vocabulary.registry))?));
        let effects =
            fields.get("effects").map(|map| map.entries(|name| vocabulary.registry.effect(name, name.word()?)));
        let potion = |(effect, level): (_, Value)| Some(Potion { effect, amplifier: level.whole(1..=256)? - 1 });
        Some(Self {
            fallback,
            count: fields.read("count", |value| value.interval(1..=MAX_MOBS)).unwrap_or(Interval::new(1, 1)),
            level: fields.read("level", |value| value.signed(0..=MAX_LEVEL)).unwrap_or(1),
            boss,
            name: fields.read("name", |value| vocabulary.phrasebook.wording(value, &[])),
            base_health: fields.read("health", |value| value.number(1.0..=1e9)),
            size: fields.read("size", |value| value.whole(1..=8)),
            equipment: SLOTS.iter().copied().filter_map(item_in).collect(),
            effects: effects.into_iter().flatten().filter_map(potion).collect(),
            mob: mob?,
        })
    }

    /// Of a script's `spawn`, where `word` stands.
    pub(crate) fn summoned(value: Value, word: &str, vocabulary: &Vocabulary) -> Option<Self> {
        Some(Self {
            mob: MobType::read(value, word, vocabulary)?,
            fallback: None,
            count: Interval::new(1, 1),
            level: 1,
            boss: false,
            name: None,
            base_health: None,
            size: None,
            equipment: BTreeMap::new(),
            effects: Vec::new(),
        })
    }

    pub(crate) fn name(&self) -> Option<Text> {
        self.name.as_ref().map(Text::from)
    }

    /// The server's default spawn data brings babies, jockeys and leaders, so we go without, and supply what is needed.
    pub(crate) fn creature(
        &self,
        mob: &MobType,
        mythic_level: Option<i32>,
        locale: Option<&str>,
        server: &mut Server,
    ) -> Creature {
        let (MobType::Vanilla(kind) | MobType::Mythic(kind)) = mob;
        let vanilla = if mob.is_mythic() { "" } else { kind };
        let mut equipment: BTreeMap<_, _> =
            usual_weapon(vanilla).map(|item| ("hand".into(), Item::plain(item))).into_iter().collect();
        equipment.extend(
            self.equipment.iter().filter_map(|(slot, item)| Some((slot.replace('-', "_"), server.item(item, 1)?))),
        );
        Creature {
            kind: kind.clone(),
            mythic_level,
            name: self.name().map(|name| server.paint(locale, &name)),
            base_health: self.base_health,
            size: matches!(vanilla, "slime" | "magma_cube").then_some(self.size.unwrap_or(2)),
            // Without it, a warden digs away at once.
            default_data: vanilla == "warden",
            equipment,
            effects: self.effects.clone(),
            drops_items: false,
            drops_experience: false,
        }
    }
}

fn usual_weapon(mob: &str) -> Option<&'static str> {
    match mob {
        "skeleton" | "stray" | "bogged" | "parched" | "illusioner" => Some("bow"),
        "pillager" => Some("crossbow"),
        "wither_skeleton" => Some("stone_sword"),
        "vindicator" => Some("iron_axe"),
        "vex" => Some("iron_sword"),
        "piglin" | "zombified_piglin" => Some("golden_sword"),
        "piglin_brute" => Some("golden_axe"),
        _ => None,
    }
}
