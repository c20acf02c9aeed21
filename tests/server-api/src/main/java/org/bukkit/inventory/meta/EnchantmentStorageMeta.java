package org.bukkit.inventory.meta;

import org.bukkit.enchantments.Enchantment;

public interface EnchantmentStorageMeta extends ItemMeta {
    boolean addStoredEnchant(Enchantment enchantment, int level, boolean ignoreLevelRestriction);
}
