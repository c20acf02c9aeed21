//! The blocks that generated halls are made of. None of them falls, melts, burns a player or was renamed since 1.21.4.

#[derive(Debug)]
pub(super) struct Theme {
    /// The usual block, then two that weather it.
    pub floor: [&'static str; 3],
    pub inlay: &'static str,
    /// As `floor`.
    pub wall: [&'static str; 3],
    pub trim: &'static str,
    pub pillar: &'static str,
    pub ceiling: &'static str,
    /// A full block of light.
    pub lamp: &'static str,
    /// Takes the property `hanging`.
    pub lantern: &'static str,
    /// What glows at the back of a doorway.
    pub portal: &'static str,
}

pub(super) const THEMES: [(&str, &Theme); 7] = [
    ("crypt", &CRYPT),
    ("cellar", &CELLAR),
    ("sunken", &SUNKEN),
    ("ember", &EMBER),
    ("frost", &FROST),
    ("sand", &SAND),
    ("abyss", &ABYSS),
];

const CRYPT: Theme = Theme {
    floor: ["minecraft:stone_bricks", "minecraft:cracked_stone_bricks", "minecraft:andesite"],
    inlay: "minecraft:polished_andesite",
    wall: ["minecraft:stone_bricks", "minecraft:cracked_stone_bricks", "minecraft:stone_bricks"],
    trim: "minecraft:chiseled_stone_bricks",
    pillar: "minecraft:polished_deepslate",
    ceiling: "minecraft:deepslate_tiles",
    lamp: "minecraft:ochre_froglight[axis=y]",
    lantern: "minecraft:lantern",
    portal: "minecraft:sea_lantern",
};

const CELLAR: Theme = Theme {
    floor: ["minecraft:cobblestone", "minecraft:mossy_cobblestone", "minecraft:moss_block"],
    inlay: "minecraft:spruce_planks",
    wall: ["minecraft:mossy_stone_bricks", "minecraft:stone_bricks", "minecraft:mossy_cobblestone"],
    trim: "minecraft:stripped_spruce_wood[axis=y]",
    pillar: "minecraft:spruce_log[axis=y]",
    ceiling: "minecraft:dark_oak_planks",
    lamp: "minecraft:shroomlight",
    lantern: "minecraft:lantern",
    portal: "minecraft:verdant_froglight[axis=y]",
};

const SUNKEN: Theme = Theme {
    floor: ["minecraft:prismarine_bricks", "minecraft:prismarine", "minecraft:prismarine_bricks"],
    inlay: "minecraft:dark_prismarine",
    wall: ["minecraft:prismarine", "minecraft:prismarine_bricks", "minecraft:waxed_oxidized_copper"],
    trim: "minecraft:waxed_oxidized_cut_copper",
    pillar: "minecraft:dark_prismarine",
    ceiling: "minecraft:warped_planks",
    lamp: "minecraft:sea_lantern",
    lantern: "minecraft:soul_lantern",
    portal: "minecraft:pearlescent_froglight[axis=y]",
};

const EMBER: Theme = Theme {
    floor: [
        "minecraft:polished_blackstone_bricks",
        "minecraft:cracked_polished_blackstone_bricks",
        "minecraft:blackstone",
    ],
    inlay: "minecraft:red_nether_bricks",
    wall: ["minecraft:nether_bricks", "minecraft:cracked_nether_bricks", "minecraft:nether_bricks"],
    trim: "minecraft:gilded_blackstone",
    pillar: "minecraft:polished_basalt[axis=y]",
    ceiling: "minecraft:blackstone",
    lamp: "minecraft:shroomlight",
    lantern: "minecraft:lantern",
    portal: "minecraft:glowstone",
};

const FROST: Theme = Theme {
    floor: ["minecraft:snow_block", "minecraft:calcite", "minecraft:polished_diorite"],
    inlay: "minecraft:light_blue_terracotta",
    wall: ["minecraft:packed_ice", "minecraft:snow_block", "minecraft:blue_ice"],
    trim: "minecraft:quartz_bricks",
    pillar: "minecraft:quartz_pillar[axis=y]",
    ceiling: "minecraft:blue_ice",
    lamp: "minecraft:sea_lantern",
    lantern: "minecraft:soul_lantern",
    portal: "minecraft:pearlescent_froglight[axis=y]",
};

const SAND: Theme = Theme {
    floor: ["minecraft:smooth_sandstone", "minecraft:sandstone", "minecraft:cut_sandstone"],
    inlay: "minecraft:orange_terracotta",
    wall: ["minecraft:sandstone", "minecraft:cut_sandstone", "minecraft:smooth_sandstone"],
    trim: "minecraft:chiseled_red_sandstone",
    pillar: "minecraft:cut_red_sandstone",
    ceiling: "minecraft:terracotta",
    lamp: "minecraft:ochre_froglight[axis=y]",
    lantern: "minecraft:lantern",
    portal: "minecraft:glowstone",
};

const ABYSS: Theme = Theme {
    floor: ["minecraft:deepslate_tiles", "minecraft:cracked_deepslate_tiles", "minecraft:polished_deepslate"],
    inlay: "minecraft:amethyst_block",
    wall: ["minecraft:deepslate_bricks", "minecraft:cracked_deepslate_bricks", "minecraft:sculk"],
    trim: "minecraft:crying_obsidian",
    pillar: "minecraft:purpur_pillar[axis=y]",
    ceiling: "minecraft:obsidian",
    lamp: "minecraft:pearlescent_froglight[axis=y]",
    lantern: "minecraft:soul_lantern",
    portal: "minecraft:sea_lantern",
};
