//! The blocks that generated halls are made of. None of them falls, melts, burns a player or was renamed since 1.21.4.

use cinderdeep_base::space::Pos;

use super::states::{Half, Side, shaped_stairs, stairs_against};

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
    /// The full block that matches `steps`.
    pub rib: &'static str,
    /// What comes before `_stairs` and `_slab`.
    pub steps: &'static str,
    /// As `steps`, where the ground rises.
    pub kerb: &'static str,
    /// A kind of wall block.
    pub post: &'static str,
    /// A full block of light.
    pub lamp: &'static str,
    /// Takes the property `hanging`.
    pub lantern: &'static str,
    /// A trapdoor with holes, set before a window's lamp.
    pub lattice: &'static str,
    /// What glows at the back of a doorway.
    pub portal: &'static str,
    /// What the place keeps on its shelves.
    pub goods: &'static str,
    /// Of spires and stalactites.
    pub crystal: &'static str,
    /// Of awnings, cloaks and mushrooms' caps.
    pub cloth: &'static str,
    /// Grows under the ceiling.
    pub hanging: &'static str,
}

pub(super) const THEMES: [(&str, &Theme); 8] = [
    ("crypt", &CRYPT),
    ("cellar", &CELLAR),
    ("grotto", &GROTTO),
    ("sunken", &SUNKEN),
    ("ember", &EMBER),
    ("frost", &FROST),
    ("sand", &SAND),
    ("abyss", &ABYSS),
];

const CRYPT: Theme = Theme {
    floor: ["minecraft:stone_bricks", "minecraft:cracked_stone_bricks", "minecraft:andesite"],
    inlay: "minecraft:polished_deepslate",
    wall: ["minecraft:stone_bricks", "minecraft:cracked_stone_bricks", "minecraft:mossy_stone_bricks"],
    trim: "minecraft:chiseled_tuff_bricks",
    pillar: "minecraft:polished_tuff",
    ceiling: "minecraft:deepslate_tiles",
    rib: "minecraft:polished_andesite",
    steps: "minecraft:polished_andesite",
    kerb: "minecraft:stone_brick",
    post: "minecraft:tuff_brick_wall",
    lamp: "minecraft:ochre_froglight[axis=y]",
    lantern: "minecraft:lantern",
    lattice: "minecraft:waxed_copper_trapdoor",
    portal: "minecraft:sea_lantern",
    goods: "minecraft:bone_block[axis=y]",
    crystal: "minecraft:calcite",
    cloth: "minecraft:red_wool",
    hanging: "minecraft:cobweb",
};

const CELLAR: Theme = Theme {
    floor: ["minecraft:cobblestone", "minecraft:mossy_cobblestone", "minecraft:andesite"],
    inlay: "minecraft:spruce_planks",
    wall: ["minecraft:bricks", "minecraft:granite", "minecraft:packed_mud"],
    trim: "minecraft:stripped_spruce_wood[axis=y]",
    pillar: "minecraft:spruce_log[axis=y]",
    ceiling: "minecraft:stone_bricks",
    rib: "minecraft:stripped_spruce_wood[axis=y]",
    steps: "minecraft:spruce",
    kerb: "minecraft:cobblestone",
    post: "minecraft:mossy_cobblestone_wall",
    lamp: "minecraft:shroomlight",
    lantern: "minecraft:lantern",
    lattice: "minecraft:oak_trapdoor",
    portal: "minecraft:verdant_froglight[axis=y]",
    goods: "minecraft:barrel[facing=up,open=false]",
    crystal: "minecraft:dripstone_block",
    cloth: "minecraft:green_wool",
    hanging: "minecraft:cobweb",
};

const GROTTO: Theme = Theme {
    floor: ["minecraft:moss_block", "minecraft:mossy_cobblestone", "minecraft:rooted_dirt"],
    inlay: "minecraft:packed_mud",
    wall: ["minecraft:tuff", "minecraft:mossy_cobblestone", "minecraft:moss_block"],
    trim: "minecraft:mossy_stone_bricks",
    pillar: "minecraft:dripstone_block",
    ceiling: "minecraft:stone",
    rib: "minecraft:mossy_stone_bricks",
    steps: "minecraft:mossy_cobblestone",
    kerb: "minecraft:mossy_cobblestone",
    post: "minecraft:mossy_cobblestone_wall",
    lamp: "minecraft:shroomlight",
    lantern: "minecraft:lantern",
    lattice: "minecraft:jungle_trapdoor",
    portal: "minecraft:verdant_froglight[axis=y]",
    goods: "minecraft:muddy_mangrove_roots[axis=y]",
    crystal: "minecraft:dripstone_block",
    cloth: "minecraft:red_mushroom_block[down=true,east=true,north=true,south=true,up=true,west=true]",
    hanging: "minecraft:cave_vines[age=25,berries=true]",
};

const SUNKEN: Theme = Theme {
    floor: ["minecraft:prismarine_bricks", "minecraft:prismarine", "minecraft:waxed_oxidized_copper"],
    inlay: "minecraft:dark_prismarine",
    wall: ["minecraft:prismarine", "minecraft:prismarine_bricks", "minecraft:mossy_stone_bricks"],
    trim: "minecraft:waxed_exposed_chiseled_copper",
    pillar: "minecraft:quartz_pillar[axis=y]",
    ceiling: "minecraft:dark_prismarine",
    rib: "minecraft:smooth_quartz",
    steps: "minecraft:smooth_quartz",
    kerb: "minecraft:prismarine_brick",
    post: "minecraft:prismarine_wall",
    lamp: "minecraft:sea_lantern",
    lantern: "minecraft:soul_lantern",
    lattice: "minecraft:waxed_oxidized_copper_trapdoor",
    portal: "minecraft:pearlescent_froglight[axis=y]",
    goods: "minecraft:dried_kelp_block",
    crystal: "minecraft:warped_wart_block",
    cloth: "minecraft:cyan_wool",
    hanging: "minecraft:hanging_roots[waterlogged=false]",
};

const EMBER: Theme = Theme {
    floor: [
        "minecraft:polished_blackstone_bricks",
        "minecraft:cracked_polished_blackstone_bricks",
        "minecraft:blackstone",
    ],
    inlay: "minecraft:red_nether_bricks",
    wall: ["minecraft:nether_bricks", "minecraft:cracked_nether_bricks", "minecraft:red_nether_bricks"],
    trim: "minecraft:gilded_blackstone",
    pillar: "minecraft:polished_basalt[axis=y]",
    ceiling: "minecraft:blackstone",
    rib: "minecraft:waxed_cut_copper",
    steps: "minecraft:waxed_cut_copper",
    kerb: "minecraft:polished_blackstone_brick",
    post: "minecraft:polished_blackstone_wall",
    lamp: "minecraft:shroomlight",
    lantern: "minecraft:lantern",
    lattice: "minecraft:crimson_trapdoor",
    portal: "minecraft:glowstone",
    goods: "minecraft:raw_gold_block",
    crystal: "minecraft:basalt[axis=y]",
    cloth: "minecraft:nether_wart_block",
    hanging: "minecraft:weeping_vines[age=25]",
};

const FROST: Theme = Theme {
    floor: ["minecraft:snow_block", "minecraft:calcite", "minecraft:polished_diorite"],
    inlay: "minecraft:light_blue_wool",
    wall: ["minecraft:packed_ice", "minecraft:blue_ice", "minecraft:snow_block"],
    trim: "minecraft:polished_deepslate",
    pillar: "minecraft:quartz_pillar[axis=y]",
    ceiling: "minecraft:blue_ice",
    rib: "minecraft:quartz_bricks",
    steps: "minecraft:quartz",
    kerb: "minecraft:polished_diorite",
    post: "minecraft:diorite_wall",
    lamp: "minecraft:sea_lantern",
    lantern: "minecraft:soul_lantern",
    lattice: "minecraft:iron_trapdoor",
    portal: "minecraft:pearlescent_froglight[axis=y]",
    goods: "minecraft:lapis_block",
    crystal: "minecraft:blue_ice",
    cloth: "minecraft:blue_wool",
    hanging: "minecraft:end_rod[facing=down]",
};

const SAND: Theme = Theme {
    floor: ["minecraft:smooth_sandstone", "minecraft:sandstone", "minecraft:cut_sandstone"],
    inlay: "minecraft:orange_terracotta",
    wall: ["minecraft:sandstone", "minecraft:cut_sandstone", "minecraft:smooth_sandstone"],
    trim: "minecraft:chiseled_red_sandstone",
    pillar: "minecraft:cut_red_sandstone",
    ceiling: "minecraft:blue_terracotta",
    rib: "minecraft:smooth_sandstone",
    steps: "minecraft:smooth_sandstone",
    kerb: "minecraft:sandstone",
    post: "minecraft:red_sandstone_wall",
    lamp: "minecraft:ochre_froglight[axis=y]",
    lantern: "minecraft:lantern",
    lattice: "minecraft:acacia_trapdoor",
    portal: "minecraft:glowstone",
    goods: "minecraft:gold_block",
    crystal: "minecraft:terracotta",
    cloth: "minecraft:red_wool",
    hanging: "minecraft:hanging_roots[waterlogged=false]",
};

const ABYSS: Theme = Theme {
    floor: ["minecraft:deepslate_tiles", "minecraft:cracked_deepslate_tiles", "minecraft:polished_deepslate"],
    inlay: "minecraft:amethyst_block",
    wall: ["minecraft:deepslate_bricks", "minecraft:cracked_deepslate_bricks", "minecraft:sculk"],
    trim: "minecraft:crying_obsidian",
    pillar: "minecraft:polished_blackstone_bricks",
    ceiling: "minecraft:obsidian",
    rib: "minecraft:purpur_block",
    steps: "minecraft:purpur",
    kerb: "minecraft:deepslate_tile",
    post: "minecraft:polished_deepslate_wall",
    lamp: "minecraft:pearlescent_froglight[axis=y]",
    lantern: "minecraft:soul_lantern",
    lattice: "minecraft:warped_trapdoor",
    portal: "minecraft:sea_lantern",
    goods: "minecraft:bookshelf",
    crystal: "minecraft:amethyst_block",
    cloth: "minecraft:purple_wool",
    hanging: "minecraft:amethyst_cluster[facing=down,waterlogged=false]",
};

impl Theme {
    /// With the tall side toward `back`.
    pub fn stairs(&self, back: Side, half: Half) -> String {
        shaped_stairs(self.steps, back, half, "straight")
    }

    /// Up to whichever neighbours are higher.
    pub fn kerb_against(&self, is_higher: impl Fn(Pos) -> bool) -> Option<String> {
        stairs_against(self.kerb, Half::Bottom, is_higher)
    }

    /// Upside down, out of whichever neighbours are solid.
    pub fn corbel_against(&self, is_solid: impl Fn(Pos) -> bool) -> Option<String> {
        stairs_against(self.steps, Half::Top, is_solid)
    }

    pub fn slab(&self, half: Half) -> String {
        format!("{}_slab[type={},waterlogged=false]", self.steps, half.name())
    }

    pub fn lone_post(&self) -> String {
        format!("{}[east=none,north=none,south=none,up=true,waterlogged=false,west=none]", self.post)
    }

    pub fn lantern_on(&self, half: Half) -> String {
        format!("{}[hanging={},waterlogged=false]", self.lantern, matches!(half, Half::Top))
    }

    /// Flat against the wall on that side.
    pub fn lattice_on(&self, wall: Side) -> String {
        let facing = wall.opposite().name();
        format!("{}[facing={facing},half=bottom,open=true,powered=false,waterlogged=false]", self.lattice)
    }
}
