package org.bukkit.entity;

import org.bukkit.inventory.ItemStack;

public interface ThrownPotion extends Projectile {
    ItemStack getItem();
}
