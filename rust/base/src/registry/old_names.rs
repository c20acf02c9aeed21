//! Bukkit's names from before it took Minecraft's, which owners still find in guides and other plugins' files.

pub(super) const MOBS: &[(&str, &str)] = &[
    ("evocation_illager", "evoker"),
    ("illusion_illager", "illusioner"),
    ("lava_slime", "magma_cube"),
    ("mushroom_cow", "mooshroom"),
    ("pig_zombie", "zombified_piglin"),
    ("snowman", "snow_golem"),
    ("villager_golem", "iron_golem"),
    ("vindication_illager", "vindicator"),
    ("zombie_pigman", "zombified_piglin"),
];

pub(super) const ENCHANTMENTS: &[(&str, &str)] = &[
    ("arrow_damage", "power"),
    ("arrow_fire", "flame"),
    ("arrow_infinite", "infinity"),
    ("arrow_knockback", "punch"),
    ("damage_all", "sharpness"),
    ("damage_arthropods", "bane_of_arthropods"),
    ("damage_undead", "smite"),
    ("dig_speed", "efficiency"),
    ("durability", "unbreaking"),
    ("loot_bonus_blocks", "fortune"),
    ("loot_bonus_mobs", "looting"),
    ("oxygen", "respiration"),
    ("protection_environmental", "protection"),
    ("protection_explosions", "blast_protection"),
    ("protection_fall", "feather_falling"),
    ("protection_fire", "fire_protection"),
    ("protection_projectile", "projectile_protection"),
    ("sweeping", "sweeping_edge"),
    ("water_worker", "aqua_affinity"),
];

pub(super) const EFFECTS: &[(&str, &str)] = &[
    ("confusion", "nausea"),
    ("damage_resistance", "resistance"),
    ("fast_digging", "haste"),
    ("harm", "instant_damage"),
    ("heal", "instant_health"),
    ("increase_damage", "strength"),
    ("jump", "jump_boost"),
    ("slow", "slowness"),
    ("slow_digging", "mining_fatigue"),
];

/// Only those that named one item, and name no other today.
const ITEMS: &[(&str, &str)] = &[
    ("book_and_quill", "writable_book"),
    ("carrot_item", "carrot"),
    ("enchantment_table", "enchanting_table"),
    ("exp_bottle", "experience_bottle"),
    ("eye_of_ender", "ender_eye"),
    ("fireball", "fire_charge"),
    ("firework", "firework_rocket"),
    ("grilled_pork", "cooked_porkchop"),
    ("leash", "lead"),
    ("mushroom_soup", "mushroom_stew"),
    ("nether_stalk", "nether_wart"),
    ("pork", "porkchop"),
    ("potato_item", "potato"),
    ("raw_beef", "beef"),
    ("raw_chicken", "chicken"),
    ("scute", "turtle_scute"),
    ("snow_ball", "snowball"),
    ("speckled_melon", "glistering_melon_slice"),
    ("sulphur", "gunpowder"),
    ("totem", "totem_of_undying"),
    ("watch", "clock"),
    ("web", "cobweb"),
    ("workbench", "crafting_table"),
];

const GEAR: [&str; 9] = ["sword", "axe", "pickaxe", "shovel", "hoe", "helmet", "chestplate", "leggings", "boots"];

pub(super) fn renamed(key: String, table: &[(&str, &str)]) -> String {
    table.iter().find(|(old, _)| *old == key).map_or(key, |(_, new)| (*new).to_owned())
}

pub(super) fn item(key: String) -> String {
    let key = key.replace("_spade", "_shovel");
    match key.split_once('_').filter(|(_, piece)| GEAR.contains(piece)) {
        Some(("gold", piece)) => format!("golden_{piece}"),
        Some(("wood", piece)) => format!("wooden_{piece}"),
        _ => renamed(key, ITEMS),
    }
}
