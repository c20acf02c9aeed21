//! Every mob of Minecraft 1.21.4 to 26.2, as the game's source has it.

use super::Aim::*;
use super::Category::{Beast, Boss, Guard, Humanoid, Monster};
use super::Hazard::*;
use super::Kit::*;
use super::{Aim, Category, Disposition, Hazard, Kit, Nature, Species};

const fn mob(
    id: &'static str,
    width: f64,
    height: f64,
    nature: Nature,
    aim: Aim,
    kit: Kit,
    hazards: &'static [Hazard],
) -> Species {
    Species { id, width, height, nature, aim, kit, hazards }
}

/// Those of the overworld's night stay under the open world's first damage step.
const fn fighter(category: Category, level: i32, experience: u32) -> Nature {
    let min_level = if matches!(category, Boss) { level / 2 } else { 1 };
    Nature { category, level, min_level, experience, disposition: Disposition::Fights }
}

const FOLK: Nature = Nature { disposition: Disposition::Passive, ..fighter(Humanoid, 1, 0) };
const ANIMAL: Nature = Nature { disposition: Disposition::Passive, ..fighter(Beast, 1, 2) };
const MOUNT: Nature = Nature { disposition: Disposition::Spared, ..ANIMAL };

/// Stands for a mob of a later Minecraft.
pub(super) static UNKNOWN: Species = mob("", 0.6, 1.95, fighter(Monster, 5, 5), Sight, Nothing, &[]);

/// In the order of their ids.
#[rustfmt::skip]
pub static SPECIES: &[Species] = &[
    mob("allay",            0.35, 0.6,  ANIMAL,                    Never, Nothing, &[Flies]),
    mob("armadillo",        0.7,  0.65, ANIMAL,                    Never, Nothing, &[]),
    mob("axolotl",          0.75, 0.42, ANIMAL,                    Never, Nothing, &[NeedsWater]),
    mob("bat",              0.5,  0.9,  ANIMAL,                    Never, Nothing, &[Flies]),
    mob("bee",              0.7,  0.6,  fighter(Beast, 1, 2),      Provoked, Nothing, &[Flies, Expires]),
    mob("blaze",            0.6,  1.8,  fighter(Monster, 12, 10),  Sight, Nothing, &[Flies]),
    mob("bogged",           0.6,  1.99, fighter(Monster, 5, 5),    Sight, Weapon("bow"), &[Burns]),
    mob("breeze",           0.6,  1.77, fighter(Monster, 12, 10),  Brain, Nothing, &[]),
    mob("camel",            1.7,  2.38, MOUNT,                     Never, Nothing, &[]),
    mob("camel_husk",       1.7,  2.38, MOUNT,                     Never, Nothing, &[]),
    mob("cat",              0.6,  0.7,  ANIMAL,                    Never, Nothing, &[]),
    mob("cave_spider",      0.7,  0.5,  fighter(Monster, 5, 5),    Sight, Nothing, &[NeedsDark]),
    mob("chicken",          0.4,  0.7,  ANIMAL,                    Never, Nothing, &[]),
    mob("cod",              0.5,  0.3,  ANIMAL,                    Never, Nothing, &[NeedsWater]),
    mob("copper_golem",     0.49, 0.98, ANIMAL,                    Never, Nothing, &[]),
    mob("cow",              0.9,  1.4,  ANIMAL,                    Never, Nothing, &[]),
    mob("creaking",         0.9,  2.7,  fighter(Monster, 10, 0),   Stare, Nothing, &[]),
    mob("creeper",          0.6,  1.7,  fighter(Monster, 5, 5),    Sight, Nothing, &[Explodes]),
    mob("dolphin",          0.9,  0.6,  fighter(Beast, 2, 2),      Provoked, Nothing, &[NeedsWater]),
    mob("donkey",           1.4,  1.5,  MOUNT,                     Never, Nothing, &[]),
    mob("drowned",          0.6,  1.95, fighter(Monster, 4, 5),    Sight, Nothing, &[Burns, NeedsDark]),
    mob("elder_guardian",   2.0,  2.0,  fighter(Boss, 30, 10),     Sight, Nothing, &[Aura]),
    mob("ender_dragon",     16.0, 8.0,  fighter(Boss, 60, 500),    Never, Nothing, &[FliesOff]),
    mob("enderman",         0.6,  2.9,  fighter(Monster, 9, 5),    Provoked, Nothing, &[Teleports]),
    mob("endermite",        0.4,  0.3,  fighter(Monster, 2, 3),    Sight, Nothing, &[Expires]),
    mob("evoker",           0.6,  1.95, fighter(Humanoid, 18, 10), Sight, Nothing, &[Multiplies]),
    mob("fox",              0.6,  0.7,  fighter(Beast, 1, 2),      Never, Nothing, &[]),
    mob("frog",             0.5,  0.5,  ANIMAL,                    Never, Nothing, &[]),
    mob("ghast",            4.0,  4.0,  fighter(Monster, 12, 5),   Sight, Nothing, &[Flies, Explodes]),
    mob("giant",            3.6,  12.0, fighter(Monster, 25, 5),   Never, Nothing, &[]),
    mob("glow_squid",       0.8,  0.8,  ANIMAL,                    Never, Nothing, &[NeedsWater]),
    mob("goat",             0.9,  1.3,  fighter(Beast, 2, 2),      Never, Nothing, &[]),
    mob("guardian",         0.85, 0.85, fighter(Monster, 12, 10),  Sight, Nothing, &[]),
    mob("happy_ghast",      4.0,  4.0,  MOUNT,                     Never, Nothing, &[Flies]),
    mob("hoglin",           1.4,  1.4,  fighter(Monster, 14, 5),   Brain, Nothing, &[Converts]),
    mob("horse",            1.4,  1.6,  MOUNT,                     Never, Nothing, &[]),
    mob("husk",             0.6,  1.95, fighter(Monster, 4, 5),    Sight, Nothing, &[Converts]),
    mob("illusioner",       0.6,  1.95, fighter(Humanoid, 15, 5),  Sight, OnlyWeapon("bow"), &[]),
    mob("iron_golem",       1.4,  2.7,  fighter(Guard, 20, 0),     Provoked, Nothing, &[]),
    mob("llama",            0.9,  1.87, MOUNT,                     Provoked, Nothing, &[]),
    mob("magma_cube",       0.52, 0.52, fighter(Monster, 8, 2),    Sight, Size, &[Multiplies]),
    mob("mooshroom",        0.9,  1.4,  ANIMAL,                    Never, Nothing, &[]),
    mob("mule",             1.4,  1.6,  MOUNT,                     Never, Nothing, &[]),
    mob("nautilus",         0.88, 0.95, MOUNT,                     Never, Nothing, &[NeedsWater]),
    mob("ocelot",           0.6,  0.7,  ANIMAL,                    Never, Nothing, &[]),
    mob("panda",            1.3,  1.25, fighter(Beast, 5, 2),      Provoked, Nothing, &[]),
    mob("parched",          0.6,  1.99, fighter(Monster, 5, 5),    Sight, Weapon("bow"), &[]),
    mob("parrot",           0.5,  0.9,  ANIMAL,                    Never, Nothing, &[Flies]),
    mob("phantom",          0.9,  0.5,  fighter(Monster, 6, 5),    Sight, Nothing, &[Flies, Burns]),
    mob("pig",              0.9,  0.9,  ANIMAL,                    Never, Nothing, &[Converts]),
    mob("piglin",           0.6,  1.95, fighter(Humanoid, 8, 5),   Anger, Weapon("golden_sword"), &[Converts]),
    mob("piglin_brute",     0.6,  1.95, fighter(Humanoid, 20, 20), Brain, Weapon("golden_axe"), &[Converts]),
    mob("pillager",         0.6,  1.95, fighter(Humanoid, 7, 5),   Sight, OnlyWeapon("crossbow"), &[]),
    mob("polar_bear",       1.4,  1.4,  fighter(Beast, 8, 2),      Provoked, Nothing, &[]),
    mob("pufferfish",       0.7,  0.7,  fighter(Beast, 1, 2),      Never, Nothing, &[NeedsWater]),
    mob("rabbit",           0.49, 0.6,  ANIMAL,                    Never, Nothing, &[]),
    mob("ravager",          1.95, 2.2,  fighter(Monster, 25, 20),  Sight, Nothing, &[]),
    mob("salmon",           0.7,  0.4,  ANIMAL,                    Never, Nothing, &[NeedsWater]),
    mob("sheep",            0.9,  1.3,  ANIMAL,                    Never, Nothing, &[]),
    mob("shulker",          1.0,  1.0,  fighter(Monster, 18, 5),   Sight, Nothing, &[Teleports, Multiplies]),
    mob("silverfish",       0.4,  0.3,  fighter(Monster, 1, 5),    Sight, Nothing, &[Digs]),
    mob("skeleton",         0.6,  1.99, fighter(Monster, 4, 5),    Sight, Weapon("bow"), &[Converts, Burns]),
    mob("skeleton_horse",   1.4,  1.6,  MOUNT,                     Never, Nothing, &[]),
    mob("slime",            0.52, 0.52, fighter(Monster, 2, 2),    Sight, Size, &[Multiplies]),
    mob("sniffer",          1.9,  1.75, ANIMAL,                    Never, Nothing, &[]),
    mob("snow_golem",       0.7,  1.9,  fighter(Guard, 1, 0),      Never, Nothing, &[]),
    mob("spider",           1.4,  0.9,  fighter(Monster, 3, 5),    Sight, Nothing, &[NeedsDark]),
    mob("squid",            0.8,  0.8,  ANIMAL,                    Never, Nothing, &[NeedsWater]),
    mob("stray",            0.6,  1.99, fighter(Monster, 5, 5),    Sight, Weapon("bow"), &[Burns]),
    mob("strider",          0.9,  1.7,  MOUNT,                     Never, Nothing, &[]),
    mob("sulfur_cube",      0.49, 0.49, ANIMAL,                    Never, Size, &[Multiplies]),
    mob("tadpole",          0.4,  0.3,  ANIMAL,                    Never, Nothing, &[Converts, NeedsWater]),
    mob("trader_llama",     0.9,  1.87, MOUNT,                     Provoked, Nothing, &[Expires]),
    mob("tropical_fish",    0.5,  0.4,  ANIMAL,                    Never, Nothing, &[NeedsWater]),
    mob("turtle",           1.2,  0.4,  ANIMAL,                    Never, Nothing, &[]),
    mob("vex",              0.4,  0.8,  fighter(Monster, 8, 3),    Sight, Weapon("iron_sword"), &[Flies, PassesWalls]),
    mob("villager",         0.6,  1.95, FOLK,                      Never, Nothing, &[Converts]),
    mob("vindicator",       0.6,  1.95, fighter(Humanoid, 12, 5),  Sight, Weapon("iron_axe"), &[]),
    mob("wandering_trader", 0.6,  1.95, FOLK,                      Never, Nothing, &[]),
    mob("warden",           0.9,  2.9,  fighter(Boss, 60, 5),      Anger, DigCooldown, &[Digs, Aura]),
    mob("witch",            0.6,  1.95, fighter(Humanoid, 8, 5),   Sight, Nothing, &[]),
    mob("wither",           0.9,  3.5,  fighter(Boss, 50, 50),     Sight, Nothing, &[Flies, Explodes]),
    mob("wither_skeleton",  0.7,  2.4,  fighter(Monster, 15, 5),   Sight, Arms("stone_sword", 4.0), &[]),
    mob("wolf",             0.6,  0.85, fighter(Beast, 3, 2),      Provoked, Nothing, &[]),
    mob("zoglin",           1.4,  1.4,  fighter(Monster, 15, 5),   Brain, Nothing, &[]),
    mob("zombie",           0.6,  1.95, fighter(Monster, 3, 5),    Sight, Nothing, &[Converts, Burns]),
    mob("zombie_horse",     1.4,  1.6,  MOUNT,                     Never, Nothing, &[Burns]),
    mob("zombie_nautilus",  0.88, 0.95, MOUNT,                     Never, Nothing, &[Burns]),
    mob("zombie_villager",  0.6,  1.95, fighter(Monster, 3, 5),    Sight, Nothing, &[Converts, Burns]),
    mob("zombified_piglin", 0.6,  1.95, fighter(Monster, 9, 5),    Provoked, Weapon("golden_sword"), &[]),
];
