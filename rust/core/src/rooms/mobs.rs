//! A group of mobs in a wave, and what the server is asked to create for it.

use std::collections::BTreeMap;

use cinderdeep_config::{Interval, Text, Value, Wording, fold, say};

use super::{Body, MAX_MOBS};
use crate::border::{Creature, Item, Potion};
use crate::dungeon::Vocabulary;
use crate::game::Server;
use crate::halls::Layout;
use crate::items::ItemName;
use crate::mobs::{Kit, Species};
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
            _ => Self::read_vanilla(value, word, vocabulary),
        }
    }

    fn read_vanilla(value: Value, word: &str, vocabulary: &Vocabulary) -> Option<Self> {
        let name = vocabulary.registry.mob(value, word)?;
        Species::of(&name).refusal().map_or(Some(Self::Vanilla(name)), |reason| value.warn(reason))
    }

    /// `None` for a MythicMobs mob, which may be of any type and size.
    pub(crate) fn species(&self) -> Option<&'static Species> {
        match self {
            Self::Vanilla(name) => Some(Species::of(name)),
            Self::Mythic(_) => None,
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
    size: u32,
    equipment: BTreeMap<&'static str, ItemName>,
    effects: Vec<Potion>,
}

const KEYS: &[&str] = &["type", "count", "level", "boss", "fallback", "name", "health", "size", "equipment", "effects"];
/// The least at which a slime does damage.
const USUAL_SIZE: u32 = 2;
const SLOTS: &[&str] = &["hand", "off-hand", "head", "chest", "legs", "feet"];

impl Group {
    pub(super) fn read(value: Value, is_alone: bool, layout: &Layout, vocabulary: &Vocabulary) -> Option<Self> {
        let fields = value.fields(KEYS).with_safe(&["fallback", "name", "size", "equipment", "effects"]);
        if fields.get("type").is_none() && value.is_map() {
            value.warn::<()>(say!("problem.mob.no-type"));
        }
        let boss = fields.read("boss", Value::flag).unwrap_or(false);
        let size = fields.read("size", |value| value.whole(1..=8)).unwrap_or(USUAL_SIZE);
        let fitting = |value: Value, mob: MobType| {
            Body::of(&mob, size_of(&mob, size)).misfit(&mob, layout).map_or(Some(mob), |reason| value.warn(reason))
        };
        let fallback =
            fields.read("fallback", |value| fitting(value, MobType::read_vanilla(value, value.word()?, vocabulary)?));
        // A wave is still a fight without one of its groups, such as a mob of a later Minecraft.
        let is_needed = (boss || is_alone) && fallback.is_none();
        let kind = fields.get("type").map(|kind| if is_needed { kind } else { kind.safe() });
        let mob = kind.and_then(|value| {
            MobType::read(value, value.word()?, vocabulary).and_then(|mob| fitting(value, mob)).or(fallback.clone())
        });
        if [&mob, &fallback].into_iter().flatten().any(|mob| size_of(mob, size) != size) {
            fields.read("size", |value| value.warn::<()>(say!("problem.mob.tiny-slime", size = USUAL_SIZE)));
        }
        let worn = fields.section("equipment", SLOTS);
        let item_in = |slot| {
            let read = |value| match ItemName::read(value, vocabulary.registry)? {
                item if slot == "hand" => check_weapon(value, item, mob.as_ref()),
                item => Some(item),
            };
            Some((slot, worn.read(slot, read)?))
        };
        let effects =
            fields.get("effects").map(|map| map.entries(|name| vocabulary.registry.effect(name, name.word()?)));
        let potion = |(effect, level): (_, Value)| Some(Potion { effect, amplifier: level.whole(1..=256)? - 1 });
        Some(Self {
            count: fields.read("count", |value| value.interval(1..=MAX_MOBS)).unwrap_or(Interval::new(1, 1)),
            level: fields.read("level", |value| value.signed(0..=MAX_LEVEL)).unwrap_or(1),
            boss,
            name: fields.read("name", |value| vocabulary.phrasebook.wording(value, &[])),
            base_health: fields.read("health", |value| value.number(1.0..=1e9)),
            size,
            equipment: SLOTS.iter().copied().filter_map(item_in).collect(),
            effects: effects.into_iter().flatten().filter_map(potion).collect(),
            mob: mob?,
            fallback,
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
            size: USUAL_SIZE,
            equipment: BTreeMap::new(),
            effects: Vec::new(),
        })
    }

    pub(crate) fn body(&self, mob: &MobType) -> Body {
        Body::of(mob, size_of(mob, self.size))
    }

    /// Its type, and its fallback.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = &MobType> {
        [&self.mob].into_iter().chain(self.fallback.as_ref().filter(|_| self.mob.is_mythic()))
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
        let kit = mob.species().map_or(Kit::Nothing, |species| species.kit);
        let (weapon, base_damage) = match kit {
            Kit::Weapon(weapon) | Kit::OnlyWeapon(weapon) => (Some(weapon), None),
            Kit::Arms(weapon, damage) => (Some(weapon), Some(damage)),
            Kit::Nothing | Kit::Size | Kit::DigCooldown => (None, None),
        };
        let mut equipment: BTreeMap<_, _> = weapon.map(|item| ("hand".into(), Item::plain(item))).into_iter().collect();
        equipment.extend(
            self.equipment.iter().filter_map(|(slot, item)| Some((slot.replace('-', "_"), server.item(item, 1)?))),
        );
        Creature {
            kind: kind.clone(),
            mythic_level,
            name: self.name().map(|name| server.paint(locale, &name)),
            base_health: self.base_health,
            base_damage,
            size: (kit == Kit::Size).then(|| size_of(mob, self.size)),
            default_data: kit == Kit::DigCooldown,
            equipment,
            effects: self.effects.clone(),
            drops_items: false,
            drops_experience: false,
        }
    }
}

fn size_of(mob: &MobType, wanted: u32) -> u32 {
    if matches!(mob, MobType::Vanilla(name) if name == "slime") { wanted.max(USUAL_SIZE) } else { wanted }
}

/// A mob that can't strike in melee would be harmless with another item.
fn check_weapon(value: Value, item: ItemName, mob: Option<&MobType>) -> Option<ItemName> {
    match (mob.and_then(MobType::species), &item) {
        (Some(&Species { id, kit: Kit::OnlyWeapon(weapon), .. }), ItemName::Plain(name)) if name != weapon => {
            value.warn(say!("problem.mob.only-weapon", mob = id, weapon = weapon))
        }
        _ => Some(item),
    }
}
