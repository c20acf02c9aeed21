//! The plugins that are known to get in the way.

use cinderdeep_config::{Text, say};

/// What goes wrong and the setting that cures it, by the name in a plugin's plugin.yml.
pub(super) fn advice(plugin: &str) -> Option<Text> {
    Some(match plugin {
        "RoseStacker" => say!("neighbour.rose-stacker"),
        "WildStacker" => say!("neighbour.wild-stacker"),
        "StackMob" => say!("neighbour.stack-mob"),
        "UltimateStacker" => say!("neighbour.ultimate-stacker"),
        "MyPet" => say!("neighbour.my-pet"),
        "SimplePets" => say!("neighbour.simple-pets"),
        "MCPets" => say!("neighbour.mc-pets"),
        "mcMMO" => say!("neighbour.mcmmo"),
        "AuraSkills" => say!("neighbour.aura-skills"),
        "Essentials" => say!("neighbour.essentials"),
        "TempFly" => say!("neighbour.temp-fly"),
        "CMI" => say!("neighbour.cmi"),
        "Multiverse-Core" => say!("neighbour.multiverse"),
        "Multiverse-Inventories" => say!("neighbour.multiverse-inventories"),
        "PerWorldInventory" => say!("neighbour.per-world-inventory"),
        "MythicMobs" => say!("neighbour.mythic-mobs"),
        "LevelledMobs" => say!("neighbour.levelled-mobs"),
        "WorldGuard" => say!("neighbour.world-guard"),
        "ClearLag" => say!("neighbour.clear-lag"),
        _ => return None,
    })
}
