//! What a block is to someone on foot, judged by its name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    Open,
    /// Water, ladders and vines: open, and a hold too.
    Climbable,
    Solid,
    /// A block and a half tall, which is too high to jump onto.
    Tall,
    Harmful,
}

const OPEN: &str = "air light torch lever tripwire tripwire_hook redstone_wire repeater comparator rail cobweb snow fern \
    large_fern short_grass tall_grass short_dry_grass tall_dry_grass dead_bush bush firefly_bush dandelion poppy \
    blue_orchid allium azure_bluet oxeye_daisy cornflower lily_of_the_valley torchflower sunflower lilac rose_bush peony \
    pitcher_plant pink_petals wildflowers leaf_litter lily_pad sugar_cane wheat carrots potatoes beetroots nether_wart \
    nether_sprouts brown_mushroom red_mushroom crimson_roots warped_roots hanging_roots glow_lichen sculk_vein \
    resin_clump spore_blossom pale_hanging_moss small_dripleaf cactus_flower melon_stem pumpkin_stem mangrove_propagule";
const OPEN_ENDINGS: &str =
    "_torch _sign _banner _button _pressure_plate _carpet _rail _sapling _tulip _fungus _coral _fan _eyeblossom";
const CLIMBABLE: &str = "water bubble_column kelp kelp_plant seagrass tall_seagrass ladder scaffolding vine cave_vines \
    cave_vines_plant weeping_vines weeping_vines_plant twisting_vines twisting_vines_plant";
const HARMFUL: &str = "lava fire soul_fire cactus sweet_berry_bush wither_rose powder_snow";

impl Matter {
    pub(crate) fn of(state: &str) -> Self {
        let name = name_of(state).trim_start_matches("minecraft:");
        let is_among = |names: &str| names.split(' ').any(|known| known == name);
        let ends_in = |endings: &str| endings.split(' ').any(|ending| name.ends_with(ending));
        // No one can open a door in a run, so a shut one is a wall.
        let stands_open = ends_in("_door _trapdoor _fence_gate") && state.contains("open=true");
        let is_deep_snow = name == "snow" && (5..=8).any(|layers| state.contains(&format!("layers={layers}")));
        let cases = [
            (is_deep_snow || name.starts_with("potted_"), Self::Solid),
            (stands_open || is_among(OPEN) || ends_in(OPEN_ENDINGS), Self::Open),
            (is_among(CLIMBABLE), Self::Climbable),
            (is_among(HARMFUL), Self::Harmful),
            (ends_in("_wall _fence _fence_gate"), Self::Tall),
        ];
        cases.into_iter().find(|(applies, _)| *applies).map_or(Self::Solid, |(_, matter)| matter)
    }

    pub(crate) fn is_passable(self) -> bool {
        matches!(self, Self::Open | Self::Climbable)
    }
}

/// Of `minecraft:oak_log[axis=y]`, `minecraft:oak_log`.
pub fn name_of(state: &str) -> &str {
    state.split_once('[').map_or(state, |(name, _)| name)
}
