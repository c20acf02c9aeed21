//! What each type of mob is by nature, for Minecraft 1.21.4 to 26.2.

use std::collections::HashMap;
use std::sync::LazyLock;

use cinderdeep_config::{Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Boss,
    Guard,
    Humanoid,
    Beast,
    Monster,
}

impl Category {
    pub const ALL: [Self; 5] = [Self::Boss, Self::Guard, Self::Humanoid, Self::Beast, Self::Monster];
    pub(super) const KEYS: &[&str] = &["boss", "guard", "humanoid", "beast", "monster"];

    pub fn key(self) -> &'static str {
        Self::KEYS[self as usize]
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Boss => say!("category.boss"),
            Self::Guard => say!("category.guard"),
            Self::Humanoid => say!("category.humanoid"),
            Self::Beast => say!("category.beast"),
            Self::Monster => say!("category.monster"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Disposition {
    Fights,
    /// Left alone unless the owner asks.
    Passive,
    /// A mount, or a type that the owner has taken out.
    Spared,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nature {
    pub category: Category,
    pub level: i32,
    pub min_level: i32,
    /// What a kill usually gives.
    pub(crate) experience: u32,
    pub(super) disposition: Disposition,
}

/// Each with its natural level and its experience. Those of the overworld's night stay under the first damage step.
const FIGHTERS: [(Category, &str); 5] = [
    (Category::Boss, "elder_guardian 30 10, wither 50 50, warden 60 5, ender_dragon 60 500"),
    (Category::Guard, "iron_golem 20 0, snow_golem 1 0"),
    (
        Category::Humanoid,
        "pillager 7 5, witch 8 5, piglin 8 5, vindicator 12 5, illusioner 15 5, evoker 18 10, piglin_brute 20 20",
    ),
    (Category::Beast, "bee 1 2, fox 1 2, pufferfish 1 2, dolphin 2 2, goat 2 2, wolf 3 2, panda 5 2, polar_bear 8 2"),
    (
        Category::Monster,
        "silverfish 1 5, endermite 2 3, slime 2 2, spider 3 5, zombie 3 5, zombie_villager 3 5, drowned 4 5, husk 4 5, \
         skeleton 4 5, bogged 5 5, cave_spider 5 5, creeper 5 5, parched 5 5, stray 5 5, phantom 6 5, magma_cube 8 2, \
         vex 8 3, enderman 9 5, zombified_piglin 9 5, creaking 10 0, blaze 12 10, breeze 12 10, ghast 12 5, guardian 12 10, \
         hoglin 14 5, wither_skeleton 15 5, zoglin 15 5, shulker 18 5, giant 25 5, ravager 25 20",
    ),
];
const FOLK: &str = "villager wandering_trader";
const ANIMALS: &str = "allay armadillo axolotl bat cat chicken cod copper_golem cow frog glow_squid mooshroom ocelot \
    parrot pig rabbit salmon sheep sniffer squid sulfur_cube tadpole tropical_fish turtle";
const MOUNTS: &str = "camel camel_husk donkey happy_ghast horse llama mule nautilus skeleton_horse strider \
    trader_llama zombie_horse zombie_nautilus";

/// A name would keep the fish and the ocelot from despawning. The other two pass theirs on with no transform event.
const UNLABELLED: [&str; 9] =
    ["axolotl", "cod", "ocelot", "pufferfish", "salmon", "tadpole", "tropical_fish", "copper_golem", "pig"];

const UNKNOWN: Nature =
    Nature { category: Category::Monster, level: 5, min_level: 1, experience: 5, disposition: Disposition::Fights };

/// Each with the key of its name in the language files.
static BESTIARY: LazyLock<HashMap<&str, (Nature, String)>> = LazyLock::new(|| {
    let fighters =
        FIGHTERS.into_iter().flat_map(|(category, rows)| rows.split(", ").map(move |row| fighter(category, row)));
    let peaceful = [
        (FOLK, Category::Humanoid, Disposition::Passive, 0),
        (ANIMALS, Category::Beast, Disposition::Passive, 2),
        (MOUNTS, Category::Beast, Disposition::Spared, 2),
    ];
    let peaceful = peaceful.into_iter().flat_map(|(kinds, category, disposition, experience)| {
        kinds.split(' ').map(move |kind| (kind, Nature { category, level: 1, min_level: 1, experience, disposition }))
    });
    fighters.chain(peaceful).map(|(kind, nature)| (kind, (nature, format!("mob.{}", kind.replace('_', "-"))))).collect()
});

fn fighter(category: Category, row: &str) -> (&str, Nature) {
    let [kind, level, experience] = row.split(' ').collect::<Vec<_>>()[..] else {
        unreachable!("a row has three columns")
    };
    let [level, experience] = [level, experience].map(|number| number.parse::<u32>().expect("a number"));
    let level = level.cast_signed();
    let min_level = if category == Category::Boss { level / 2 } else { 1 };
    (kind, Nature { category, level, min_level, experience, disposition: Disposition::Fights })
}

pub(super) fn nature(kind: &str) -> Nature {
    BESTIARY.get(kind).map_or(UNKNOWN, |(nature, _)| *nature)
}

pub(super) fn kinds() -> impl Iterator<Item = &'static str> {
    BESTIARY.keys().copied()
}

pub(super) fn is_folk(kind: &str) -> bool {
    FOLK.split(' ').any(|folk| folk == kind)
}

pub(super) fn bears_a_label(kind: &str) -> bool {
    !UNLABELLED.contains(&kind)
}

pub(super) fn name(kind: &str) -> Text {
    BESTIARY.get(kind).map_or_else(|| kind.replace('_', " ").into(), |(_, key)| Text::Phrase(key, Vec::new()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Content, Folder, Registry};

    #[test]
    fn every_mob_of_every_version_is_in_the_table_and_each_that_is_labelled_has_a_name() {
        let registry = Registry::default();
        let content = Content::read(&Folder::default(), &registry, "en");
        for kind in registry.mobs() {
            let (nature, key) = BESTIARY.get(kind).unwrap_or_else(|| panic!("no {kind}"));
            assert_eq!(
                content.languages.of_server().phrases.contains_key(key),
                nature.disposition != Disposition::Spared && bears_a_label(kind),
                "{kind}"
            );
        }
    }
}
