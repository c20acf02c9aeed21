package dev.cinderdeep.serverapi;

import java.util.stream.Stream;
import org.bukkit.Color;
import org.bukkit.Material;
import org.bukkit.inventory.meta.ArmorMeta;
import org.bukkit.inventory.meta.LeatherArmorMeta;
import org.bukkit.inventory.meta.trim.ArmorTrim;
import org.jspecify.annotations.Nullable;

/** A piece of armour takes a trim, and one of leather a colour too. No part of Bukkit. */
sealed class ArmorItemMeta extends PlainItemMeta implements ArmorMeta {
    private static final class Leather extends ArmorItemMeta implements LeatherArmorMeta {
        @Override
        public void setColor(@Nullable Color color) {
            setTrait("color", color == null ? "" : Integer.toString(color.asRGB()));
        }
    }

    static boolean isArmor(Material type) {
        return Stream.of("_HELMET", "_CHESTPLATE", "_LEGGINGS", "_BOOTS").anyMatch(type.name()::endsWith);
    }

    static ArmorItemMeta of(Material type) {
        return type.name().startsWith("LEATHER_") ? new Leather() : new ArmorItemMeta();
    }

    @Override
    public void setTrim(@Nullable ArmorTrim trim) {
        setTrait("trim", trim == null ? "" : trim.getMaterial().getKey() + " " + trim.getPattern().getKey());
    }
}
