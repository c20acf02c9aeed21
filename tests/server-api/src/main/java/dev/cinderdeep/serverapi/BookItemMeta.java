package dev.cinderdeep.serverapi;

import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.meta.EnchantmentStorageMeta;

/** An enchanted book's. No part of Bukkit. */
final class BookItemMeta extends PlainItemMeta implements EnchantmentStorageMeta {
    @Override
    public boolean addStoredEnchant(Enchantment enchantment, int level, boolean ignoreLevelRestriction) {
        setTrait(STORED_ENCHANTMENT + enchantment.getKey().getKey(), Integer.toString(level));
        return true;
    }
}
