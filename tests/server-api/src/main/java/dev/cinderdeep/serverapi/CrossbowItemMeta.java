package dev.cinderdeep.serverapi;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.bukkit.configuration.InvalidConfigurationException;
import org.bukkit.configuration.file.YamlConfiguration;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.CrossbowMeta;
import org.jspecify.annotations.Nullable;

/** A crossbow keeps the very items that it was loaded with. No part of Bukkit. */
final class CrossbowItemMeta extends PlainItemMeta implements CrossbowMeta {
    private static final String LOAD = "load";

    @Override
    public List<ItemStack> getChargedProjectiles() {
        if (trait(LOAD).isEmpty()) {
            return List.of();
        }
        YamlConfiguration yaml = new YamlConfiguration();
        try {
            yaml.loadFromString(trait(LOAD));
        } catch (InvalidConfigurationException failure) {
            throw new IllegalStateException(failure);
        }
        return requireNonNull(yaml.getList(LOAD)).stream().map(ItemStack.class::cast).toList();
    }

    @Override
    public void setChargedProjectiles(@Nullable List<ItemStack> projectiles) {
        if (projectiles == null || projectiles.isEmpty()) {
            setTrait(LOAD, "");
            return;
        }
        YamlConfiguration yaml = new YamlConfiguration();
        yaml.set(LOAD, projectiles);
        setTrait(LOAD, yaml.saveToString());
    }
}
