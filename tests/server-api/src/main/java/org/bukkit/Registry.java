package org.bukkit;

import dev.cinderdeep.serverapi.GameData;
import org.bukkit.attribute.Attribute;
import org.bukkit.block.banner.PatternType;
import org.bukkit.entity.EntityType;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

public interface Registry<T extends Keyed> extends Iterable<T> {
    Registry<Attribute> ATTRIBUTE = GameData.INSTALLED.registry(Attribute.class);
    Registry<PatternType> BANNER_PATTERN = GameData.INSTALLED.registry(PatternType.class);
    Registry<PotionEffectType> EFFECT = GameData.INSTALLED.registry(PotionEffectType.class);
    Registry<EntityType> ENTITY_TYPE = GameData.INSTALLED.registry(EntityType.class);
    Registry<Material> MATERIAL = GameData.INSTALLED.registry(Material.class);

    @Nullable T get(NamespacedKey key);
}
