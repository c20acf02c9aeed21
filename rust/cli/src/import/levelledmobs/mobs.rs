//! The types of mobs, as LevelledMobs names and groups them.

use cinderdeep_base::mobs::{Category, Disposition, SPECIES, Species};
use cinderdeep_base::registry::Registry;

use super::scope::Names;

/// Their `ranged-attack-damage` is for these.
pub const SHOOTERS: &str =
    "blaze bogged breeze ghast guardian illusioner parched pillager shulker skeleton stray witch wither";
const FLYING: &str = "allay bat bee blaze breeze ender_dragon ghast happy_ghast parrot phantom vex wither";
const SWIMMING: &str = "cod dolphin glow_squid pufferfish salmon squid tadpole tropical_fish";
const ALSO_AQUATIC: &str = "elder_guardian frog guardian turtle";
/// The base value of the game's attribute. A slime's is that of the smallest, and a wither skeleton's is as it spawns.
const ATTACK_DAMAGE: [(i32, &str); 13] = [
    (1, "magma_cube silverfish slime"),
    (
        2,
        "allay axolotl bee bogged cave_spider creeper endermite evoker fox goat illusioner parched phantom skeleton spider stray witch wither",
    ),
    (3, "breeze cat creaking dolphin drowned husk ocelot parrot rabbit zombie zombie_villager"),
    (4, "vex wither_skeleton wolf"),
    (5, "piglin pillager vindicator zombified_piglin"),
    (6, "blaze guardian hoglin panda polar_bear zoglin"),
    (7, "enderman piglin_brute"),
    (8, "elder_guardian"),
    (10, "frog"),
    (12, "ravager"),
    (15, "iron_golem"),
    (30, "warden"),
    (50, "giant"),
];

pub fn id_of(word: &str) -> Option<&'static str> {
    let species = match Registry::key(word).as_str() {
        "mushroom_cow" => Species::find("mooshroom"),
        "snowman" => Species::find("snow_golem"),
        id => Species::find(id),
    };
    species.map(|species| species.id)
}

/// `name` is folded.
pub fn is_everyone(name: &str) -> bool {
    matches!(name, "all-mobs" | "all-levellable-mobs")
}

/// One of their built-in groups, by its folded name.
pub fn group(name: &str) -> Option<Names> {
    let is_in = |list: &str, species: &Species| list.split(' ').any(|id| id == species.id);
    let is_hostile = |species: &Species| {
        species.nature.disposition == Disposition::Fights
            && !matches!(species.nature.category, Category::Beast | Category::Guard)
    };
    let is_member = |species: &Species| match name {
        "all-hostile-mobs" => Some(is_hostile(species)),
        "all-passive-mobs" => Some(!is_hostile(species)),
        "all-flying-mobs" => Some(is_in(FLYING, species)),
        "all-aquatic-mobs" => Some(is_in(SWIMMING, species) || is_in(ALSO_AQUATIC, species)),
        "all-ground-mobs" => Some(!is_in(FLYING, species) && !is_in(SWIMMING, species)),
        _ => None,
    };
    let members = SPECIES.iter().map(|species| Some(is_member(species)?.then(|| species.id.to_owned())));
    Some(members.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

pub fn attack_damage(id: &str) -> i32 {
    ATTACK_DAMAGE.iter().find(|(_, ids)| ids.split(' ').any(|known| known == id)).map_or(0, |(damage, _)| *damage)
}
