//! The biomes and structures of the newest Minecraft that the plugin knows.

const BIOMES: &str = "badlands bamboo_jungle basalt_deltas beach birch_forest cherry_grove cold_ocean crimson_forest \
    dark_forest deep_cold_ocean deep_dark deep_frozen_ocean deep_lukewarm_ocean deep_ocean desert dripstone_caves \
    end_barrens end_highlands end_midlands eroded_badlands flower_forest forest frozen_ocean frozen_peaks frozen_river \
    grove ice_spikes jagged_peaks jungle lukewarm_ocean lush_caves mangrove_swamp meadow mushroom_fields nether_wastes \
    ocean old_growth_birch_forest old_growth_pine_taiga old_growth_spruce_taiga pale_garden plains river savanna \
    savanna_plateau small_end_islands snowy_beach snowy_plains snowy_slopes snowy_taiga soul_sand_valley sparse_jungle \
    stony_peaks stony_shore sulfur_caves sunflower_plains swamp taiga the_end the_void warm_ocean warped_forest \
    windswept_forest windswept_gravelly_hills windswept_hills windswept_savanna wooded_badlands";

const STRUCTURES: &str = "ancient_city bastion_remnant buried_treasure desert_pyramid end_city fortress igloo \
    jungle_pyramid mansion mineshaft mineshaft_mesa monument ocean_ruin_cold ocean_ruin_warm pillager_outpost \
    ruined_portal ruined_portal_desert ruined_portal_jungle ruined_portal_mountain ruined_portal_nether \
    ruined_portal_ocean ruined_portal_swamp shipwreck shipwreck_beached stronghold swamp_hut trail_ruins \
    trial_chambers village_desert village_plains village_savanna village_snowy village_taiga";

pub(super) fn biomes() -> Vec<String> {
    BIOMES.split(' ').map(str::to_owned).collect()
}

pub(super) fn structures() -> Vec<String> {
    STRUCTURES.split(' ').map(str::to_owned).collect()
}
