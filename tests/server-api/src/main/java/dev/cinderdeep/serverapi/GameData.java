package dev.cinderdeep.serverapi;

import java.util.ServiceLoader;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.Tag;
import org.bukkit.damage.DamageType;

/** What the declarations' enums and constants need from the server that implements them. No part of Bukkit. */
public interface GameData {
    GameData INSTALLED = ServiceLoader.load(GameData.class, GameData.class.getClassLoader()).findFirst().orElseThrow();

    <T extends Keyed> Registry<T> registry(Class<T> type);

    boolean isBlock(Material material);

    boolean isItem(Material material);

    int maxStackSize(Material material);

    Tag<DamageType> damageTypeTag(String name);
}
