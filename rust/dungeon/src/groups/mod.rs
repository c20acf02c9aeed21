//! A group of mobs in a wave.

mod keys;
mod placing;

use std::collections::BTreeMap;

use cinderdeep_base::items::ItemName;
use cinderdeep_base::mobs::{Kit, Species};
use cinderdeep_base::phrasebook::Phrasebook;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::wire::Potion;
use cinderdeep_config::{Interval, Section, Text, Value, Wording, fold, say};
use cinderdeep_layout::halls::Layout;

pub(crate) use keys::GROUP;
use keys::{EQUIPMENT, POTION_LEVELS};
pub use placing::{Body, Placer};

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

    pub fn is_mythic(&self) -> bool {
        matches!(self, Self::Mythic(_))
    }

    fn read(value: Value, word: &str, registry: &Registry) -> Option<Self> {
        match word.split_once([':', '：']) {
            Some((prefix, name)) if fold(prefix) == "mythic" && !name.trim().is_empty() => {
                Some(Self::Mythic(name.trim().to_owned()))
            }
            _ => Self::read_vanilla(value, word, registry),
        }
    }

    fn read_vanilla(value: Value, word: &str, registry: &Registry) -> Option<Self> {
        let name = registry.mob(value, word)?;
        Species::of(&name).refusal().map_or(Some(Self::Vanilla(name)), |reason| value.warn(reason))
    }

    /// `None` for a MythicMobs mob, which may be of any type and size.
    pub fn species(&self) -> Option<&'static Species> {
        match self {
            Self::Vanilla(name) => Some(Species::of(name)),
            Self::Mythic(_) => None,
        }
    }
}

/// An affix of one dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AffixId(pub usize);

#[derive(Debug)]
pub struct Group {
    pub mob: MobType,
    /// The vanilla mob that serves when MythicMobs, or that mob of it, is missing.
    pub fallback: Option<MobType>,
    pub count: Interval,
    pub level: i32,
    pub boss: bool,
    name: Option<Wording>,
    pub base_health: Option<f64>,
    size: u32,
    pub scale: f64,
    pub affixes: Vec<AffixId>,
    pub equipment: BTreeMap<&'static str, ItemName>,
    pub effects: Vec<Potion>,
}

/// The least at which a slime does damage.
const USUAL_SIZE: u32 = 2;

impl Group {
    pub fn read(
        value: Value,
        is_alone: bool,
        layout: &Layout,
        registry: &Registry,
        phrasebook: &Phrasebook,
        affix_ids: &[String],
    ) -> Option<Self> {
        let fields = Section::read(value, GROUP);
        if fields.get("type").is_none() && value.is_map() {
            value.warn::<()>(say!("problem.mob.no-type"));
        }
        let boss: bool = fields.value("boss");
        let (size, scale) = (fields.value("size"), fields.value("scale"));
        let fitting = |value: Value, mob: MobType| {
            Body::of(&mob, size_of(&mob, size))
                .scaled(scale)
                .misfit(&mob, layout)
                .map_or(Some(mob), |reason| value.warn(reason))
        };
        let fallback = fields
            .written_by("fallback", |value| fitting(value, MobType::read_vanilla(value, value.word()?, registry)?));
        // A wave is still a fight without one of its groups, such as a mob of a later Minecraft.
        let is_needed = (boss || is_alone) && fallback.is_none();
        let kind = fields.get("type").map(|kind| if is_needed { kind } else { kind.safe() });
        let mob = kind.and_then(|value| {
            MobType::read(value, value.word()?, registry).and_then(|mob| fitting(value, mob)).or(fallback.clone())
        });
        if [&mob, &fallback].into_iter().flatten().any(|mob| size_of(mob, size) != size) {
            fields.written_by("size", |value| value.warn::<()>(say!("problem.mob.tiny-slime", size = USUAL_SIZE)));
        }
        let worn = fields.section("equipment");
        let item_in = |slot| {
            let read = |value| match ItemName::read(value, registry)? {
                item if slot == "hand" => check_weapon(value, item, mob.as_ref()),
                item => Some(item),
            };
            Some((slot, worn.written_by(slot, read)?))
        };
        let effects = fields.get("effects").map(|map| map.entries(|name| registry.effect(name, name.word()?)));
        let potion = |(effect, level): (_, Value)| Some(Potion { effect, amplifier: level.whole(POTION_LEVELS)? - 1 });
        Some(Self {
            count: fields.value("count"),
            level: fields.value("level"),
            boss,
            name: fields.written_by("name", |value| phrasebook.wording(value, &[])),
            base_health: fields.written("health"),
            size,
            scale,
            affixes: fields.items("affixes").into_iter().filter_map(|id| read_affix(id, affix_ids)).collect(),
            equipment: EQUIPMENT.iter().map(|slot| slot.name).filter_map(item_in).collect(),
            effects: effects.into_iter().flatten().filter_map(potion).collect(),
            mob: mob?,
            fallback,
        })
    }

    /// Of a script's `spawn`, where `word` stands.
    pub fn summoned(value: Value, word: &str, registry: &Registry) -> Option<Self> {
        MobType::read(value, word, registry).map(Self::plain)
    }

    /// The smallest magma cube doesn't split.
    pub fn nest() -> Self {
        Self { size: 1, scale: 2.5, base_health: Some(40.0), ..Self::plain(MobType::Vanilla("magma_cube".into())) }
    }

    fn plain(mob: MobType) -> Self {
        Self {
            mob,
            fallback: None,
            count: Interval::new(1, 1),
            level: 1,
            boss: false,
            name: None,
            base_health: None,
            size: USUAL_SIZE,
            scale: 1.0,
            affixes: Vec::new(),
            equipment: BTreeMap::new(),
            effects: Vec::new(),
        }
    }

    /// As an owner names it.
    pub fn id(&self) -> String {
        self.mob.id()
    }

    pub fn body(&self, mob: &MobType) -> Body {
        Body::of(mob, self.size(mob)).scaled(self.scale)
    }

    pub fn size(&self, mob: &MobType) -> u32 {
        size_of(mob, self.size)
    }

    /// Its type, and its fallback.
    pub fn kinds(&self) -> impl Iterator<Item = &MobType> {
        [&self.mob].into_iter().chain(self.fallback.as_ref().filter(|_| self.mob.is_mythic()))
    }

    pub fn name(&self) -> Option<Text> {
        self.name.as_ref().map(Text::from)
    }
}

fn read_affix(value: Value, ids: &[String]) -> Option<AffixId> {
    let word = value.word()?;
    value.id_among(word, ids.iter().map(String::as_str), say!("problem.affix", id = word)).map(AffixId)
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
