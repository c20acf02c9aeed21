//! The items and blocks that may not be used in the dungeon world.

use cinderdeep_base::wire::Bans;

const THROWN_ITEMS: &[&str] =
    &["ender_pearl", "ender_eye", "snowball", "egg", "blue_egg", "brown_egg", "experience_bottle"];
/// What these make reaches beyond the clicked block.
const BUILDER_ITEM_ENDINGS: &[&str] = &["_spawn_egg", "bone_meal", "minecart", "_boat", "_raft"];
/// Switches start machines, a bed moves the builder's spawn, and the others take an item or blow up.
const BUILDER_BLOCK_ENDINGS: &[&str] =
    &["lever", "_button", "_bed", "respawn_anchor", "ender_chest", "vault", "composter", "campfire"];
const GOLDEN_APPLES: &[&str] = &["golden_apple", "enchanted_golden_apple"];
/// A stew can hold Regeneration.
const POTIONS: &[&str] = &["potion", "splash_potion", "lingering_potion", "suspicious_stew"];
/// Or what was drunk just before the door would get round the limits.
const PAUSED_EFFECTS: &[&str] = &[
    "absorption",
    "fire_resistance",
    "haste",
    "health_boost",
    "invisibility",
    "regeneration",
    "resistance",
    "speed",
    "strength",
];

pub(crate) fn bans() -> Bans {
    let owned = |ids: &[&str]| ids.iter().map(|&id| id.to_owned()).collect();
    Bans {
        thrown_items: owned(THROWN_ITEMS),
        builder_item_endings: owned(BUILDER_ITEM_ENDINGS),
        builder_block_endings: owned(BUILDER_BLOCK_ENDINGS),
        golden_apples: owned(GOLDEN_APPLES),
        potions: owned(POTIONS),
        paused_effects: owned(PAUSED_EFFECTS),
    }
}
