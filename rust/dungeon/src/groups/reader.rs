//! Reads a mob: in a wave, in a script's `spawn`, or in mobs.yml.

use std::collections::BTreeMap;

use cinderdeep_base::items::ItemName;
use cinderdeep_base::mobs::{Kit, Species};
use cinderdeep_base::phrasebook::Phrasebook;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::wire::Potion;
use cinderdeep_config::{Section, Value, fold, say};
use cinderdeep_layout::halls::Layout;

use super::keys::{ATTRIBUTE_VALUES, CUBE_SIZES, EQUIPMENT, GROUP, HEALTHS, POTION_LEVELS, SCALES};
use super::{AffixId, Group, MobType, USUAL_SIZE, size_of};

/// The mobs of mobs.yml by id, each as a group of one. `None` for one that is withheld, as it has errors.
pub type Templates = BTreeMap<String, Option<Group>>;

/// The names that a mob's keys may refer to.
#[derive(Clone, Copy)]
pub struct MobNames<'a> {
    pub registry: &'a Registry,
    pub phrasebook: &'a Phrasebook,
    pub affixes: &'a [String],
    pub mobs: &'a Templates,
}

impl Group {
    /// A group's keys lie over those of the mob of mobs.yml that it names.
    pub fn read(value: Value, is_alone: bool, layout: &Layout, names: MobNames) -> Option<Self> {
        let fields = Section::read(value, GROUP);
        if fields.get("type").is_none() && value.is_map() {
            value.warn::<()>(say!("problem.mob.no-type"));
        }
        let (boss, count, size): (bool, _, _) = (fields.value("boss"), fields.value("count"), fields.written("size"));
        let fallback = read_fallback(&fields, names.registry);
        // A wave is still a fight without one of its groups, such as a mob of a later Minecraft.
        let kind_needed_unless = |has_fallback: bool| {
            fields.get("type").map(|kind| if (boss || is_alone) && !has_fallback { kind } else { kind.safe() })
        };
        let base = kind_needed_unless(fallback.is_some()).and_then(|kind| Self::summoned(kind, kind.word()?, names));
        let base = base.map(|base| Self { fallback: fallback.clone().or(base.fallback), ..base });
        let base = base.or_else(|| fallback.map(|mob| Self { fallback: Some(mob.clone()), ..Self::plain(mob) }));
        let base = base.map(|base| Self { boss, count, size: size.unwrap_or(base.size), ..base });
        let group = Self::overlaid(base, &fields, names)?;

        let fitting = |value: Option<Value>, mob: &MobType| match group.body(mob).misfit(mob, layout) {
            Some(reason) => value?.warn(reason),
            None => Some(mob.clone()),
        };
        let fallback_place = fields.get("fallback").or(kind_needed_unless(true));
        let fallback = group.fallback.as_ref().and_then(|mob| fitting(fallback_place, mob));
        let mob = fitting(kind_needed_unless(fallback.is_some()), &group.mob).or(fallback.clone())?;
        Some(Self { mob, fallback, ..group })
    }

    /// Of a script's `spawn`, or a group's `type`, where `word` stands. An owner's id hides Minecraft's.
    pub fn summoned(value: Value, word: &str, names: MobNames) -> Option<Self> {
        match names.mobs.get(&Registry::key(word)).filter(|_| !word.contains([':', '：'])) {
            Some(Some(template)) => Some(template.clone()),
            Some(None) => value.warn(say!("problem.mob.withheld", name = word)),
            None => read_type(value, word, names.registry, names.mobs.keys().map(String::as_str)).map(Self::plain),
        }
    }

    /// Of an entry of mobs.yml.
    pub(crate) fn read_template(id: &str, fields: &Section, names: MobNames) -> Option<Self> {
        let fallback = read_fallback(fields, names.registry);
        let kind = fields.get("type").map(|kind| if fallback.is_some() { kind.safe() } else { kind });
        let mob = kind.and_then(|kind| read_type(kind, kind.word()?, names.registry, [])).or(fallback.clone());
        let size: Option<f64> = fields.written("size");
        let base = mob.map(|mob| Self { named: Some(id.to_owned()), fallback, ..Self::plain(mob) });
        let base = base.map(|base| match size.zip(fields.get("size")) {
            Some((size, value)) => base.sized(size, value),
            None => base,
        });
        Self::overlaid(base, fields, names)
    }

    /// In mobs.yml, `size` serves any mob: it is a cube's own size, and any other mob's scale.
    fn sized(self, size: f64, value: Value) -> Self {
        let is_cube = self.kinds().filter_map(MobType::species).any(|species| species.kit == Kit::Size);
        match is_cube {
            true if size.fract() == 0.0 && CUBE_SIZES.contains(&(size as u32)) => Self { size: size as u32, ..self },
            false if SCALES.contains(&size) => Self { scale: size, ..self },
            _ => value.warn(say!("problem.mob.size")).unwrap_or(self),
        }
    }

    /// Reads the keys that a group and a named mob share. With no `base`, that is only for their problems.
    fn overlaid(base: Option<Self>, fields: &Section, names: MobNames) -> Option<Self> {
        let MobNames { registry, phrasebook, .. } = names;
        let worn = fields.section("equipment");
        let item_in = |slot| {
            let read = |value| match ItemName::read(value, registry)? {
                item if slot == "hand" => check_weapon(value, item, base.as_ref().map(|base| &base.mob)),
                item => Some(item),
            };
            Some((slot, worn.written_by(slot, read)?))
        };
        let equipment: Vec<_> = EQUIPMENT.iter().map(|slot| slot.name).filter_map(item_in).collect();
        let effects = fields.get("effects").map(|map| map.entries(|name| registry.effect(name, name.word()?)));
        let potion = |(effect, level): (_, Value)| Some(Potion { effect, amplifier: level.whole(POTION_LEVELS)? - 1 });
        let effects: Vec<_> = effects.into_iter().flatten().filter_map(potion).collect();
        let affixes: Vec<_> =
            fields.items("affixes").into_iter().filter_map(|id| read_affix(id, names.affixes)).collect();
        let name = fields.written_by("name", |value| phrasebook.wording(value, &[]));
        let mut attributes = read_attributes(fields, registry);
        // The core must know these two, for a mob's toughness and for the space that it needs.
        let health = fields.written("health").or(attributes.remove("max_health"));
        let scale = fields.written("scale").or(attributes.remove("scale"));
        let level = fields.written("level");

        let mut group = base?;
        group.name = name.or(group.name);
        group.base_health = health.or(group.base_health);
        group.scale = scale.unwrap_or(group.scale);
        group.level = level.unwrap_or(group.level);
        group.attributes.extend(attributes);
        group.equipment.extend(equipment);
        group.effects.retain(|old| effects.iter().all(|new| new.effect != old.effect));
        group.effects.extend(effects);
        group.affixes.retain(|old| !affixes.contains(old));
        group.affixes.extend(affixes);
        if [&group.mob].into_iter().chain(&group.fallback).any(|mob| size_of(mob, group.size) != group.size) {
            fields.written_by("size", |value| value.warn::<()>(say!("problem.mob.tiny-slime", size = USUAL_SIZE)));
        }
        Some(group)
    }
}

fn read_type<'a>(
    value: Value,
    word: &str,
    registry: &'a Registry,
    named: impl IntoIterator<Item = &'a str>,
) -> Option<MobType> {
    match word.split_once([':', '：']) {
        Some((prefix, name)) if fold(prefix) == "mythic" && !name.trim().is_empty() => {
            Some(MobType::Mythic(name.trim().to_owned()))
        }
        _ => fighter(value, registry.mob_suggesting(value, word, named)?),
    }
}

fn read_fallback(fields: &Section, registry: &Registry) -> Option<MobType> {
    fields.written_by("fallback", |value| fighter(value, registry.mob(value, value.word()?)?))
}

fn fighter(value: Value, name: String) -> Option<MobType> {
    Species::of(&name).refusal().map_or(Some(MobType::Vanilla(name)), |reason| value.warn(reason))
}

fn read_attributes(fields: &Section, registry: &Registry) -> BTreeMap<String, f64> {
    let listed = fields.get("attributes").map(|map| map.entries(|name| registry.attribute(name)));
    let read = |(attribute, value): (String, Value)| {
        let allowed = match attribute.as_str() {
            "max_health" => HEALTHS,
            "scale" => SCALES,
            _ => ATTRIBUTE_VALUES,
        };
        Some((attribute, value.number(allowed)?))
    };
    listed.into_iter().flatten().filter_map(read).collect()
}

fn read_affix(value: Value, ids: &[String]) -> Option<AffixId> {
    let word = value.word()?;
    value.id_among(word, ids.iter().map(String::as_str), say!("problem.affix", id = word)).map(AffixId)
}

/// A mob that can't strike in melee would be harmless with another item.
fn check_weapon(value: Value, item: ItemName, mob: Option<&MobType>) -> Option<ItemName> {
    match (mob.and_then(MobType::species), item.kind()) {
        (Some(&Species { id, kit: Kit::OnlyWeapon(weapon), .. }), Some(kind)) if kind != weapon => {
            value.warn(say!("problem.mob.only-weapon", mob = id, weapon = weapon))
        }
        _ => Some(item),
    }
}
