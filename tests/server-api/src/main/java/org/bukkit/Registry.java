package org.bukkit;

import dev.cinderdeep.serverapi.GameData;
import org.bukkit.attribute.Attribute;
import org.bukkit.block.Biome;
import org.bukkit.block.banner.PatternType;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.EntityType;
import org.bukkit.generator.structure.Structure;
import org.bukkit.inventory.meta.trim.TrimMaterial;
import org.bukkit.inventory.meta.trim.TrimPattern;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

public interface Registry<T extends Keyed> extends Iterable<T> {
    Registry<Attribute> ATTRIBUTE = GameData.INSTALLED.registry(Attribute.class);
    Registry<PatternType> BANNER_PATTERN = GameData.INSTALLED.registry(PatternType.class);
    Registry<Biome> BIOME = GameData.INSTALLED.registry(Biome.class);
    Registry<PotionEffectType> EFFECT = GameData.INSTALLED.registry(PotionEffectType.class);
    Registry<Enchantment> ENCHANTMENT = GameData.INSTALLED.registry(Enchantment.class);
    Registry<EntityType> ENTITY_TYPE = GameData.INSTALLED.registry(EntityType.class);
    Registry<Material> MATERIAL = GameData.INSTALLED.registry(Material.class);
    Registry<Structure> STRUCTURE = GameData.INSTALLED.registry(Structure.class);
    Registry<TrimMaterial> TRIM_MATERIAL = GameData.INSTALLED.registry(TrimMaterial.class);
    Registry<TrimPattern> TRIM_PATTERN = GameData.INSTALLED.registry(TrimPattern.class);

    @Nullable T get(NamespacedKey key);
}
