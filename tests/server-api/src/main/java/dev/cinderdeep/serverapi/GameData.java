package dev.cinderdeep.serverapi;

import com.google.common.collect.Multimap;
import java.util.ServiceLoader;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.Tag;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.damage.DamageType;
import org.bukkit.inventory.EquipmentSlot;

/** What the declarations' enums and constants need from the server that implements them. No part of Bukkit. */
public interface GameData {
    GameData INSTALLED = ServiceLoader.load(GameData.class, GameData.class.getClassLoader()).findFirst().orElseThrow();

    <T extends Keyed> Registry<T> registry(Class<T> type);

    boolean isBlock(Material material);

    boolean isItem(Material material);

    int maxStackSize(Material material);

    EquipmentSlot equipmentSlot(Material material);

    Multimap<Attribute, AttributeModifier> defaultModifiers(Material material, EquipmentSlot slot);

    Tag<DamageType> damageTypeTag(String name);
}
