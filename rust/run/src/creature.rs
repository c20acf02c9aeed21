//! What the server is asked to create for a group of mobs.

use std::collections::BTreeMap;

use cinderdeep_base::mobs::Kit;
use cinderdeep_base::wire::{Creature, Item};
use cinderdeep_dungeon::groups::{Group, MobType};

use crate::context::Context;

/// The server's default spawn data brings babies, jockeys and leaders, so we go without, and supply what is needed.
pub fn creature(
    group: &Group,
    mob: &MobType,
    mythic_level: Option<i32>,
    locale: Option<&str>,
    context: &mut Context,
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
        group.equipment.iter().filter_map(|(slot, item)| Some((slot.replace('-', "_"), context.item(item, 1)?))),
    );
    Creature {
        kind: kind.clone(),
        mythic_level,
        name: group.name().map(|name| context.outbox.paint(locale, &name)),
        title: None,
        scale: Some(group.scale).filter(|&scale| scale != 1.0),
        base_health: group.base_health,
        base_damage,
        attributes: group.attributes.clone(),
        size: (kit == Kit::Size).then(|| group.size(mob)),
        default_data: kit == Kit::DigCooldown,
        still: false,
        equipment,
        effects: group.effects.clone(),
        drops_items: false,
        drops_experience: false,
    }
}
