package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.Material;
import org.bukkit.configuration.InvalidConfigurationException;
import org.bukkit.configuration.file.YamlConfiguration;
import org.bukkit.entity.Item;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.junit.jupiter.api.Test;

class ItemMetaTest extends SandboxTest {
    static ItemStack named(ItemStack item, String name) {
        ItemMeta meta = item.getItemMeta();
        meta.setDisplayName(name);
        meta.setLore(List.of("§7Old", ""));
        meta.addItemFlags(ItemFlag.HIDE_ENCHANTS);
        item.setItemMeta(meta);
        return item;
    }

    @Test
    void metaIsACopyAndKeepsStacksApart() {
        ItemStack plain = new ItemStack(Material.PAPER);
        plain.getItemMeta().setDisplayName("Lost");
        assertTrue(plain.isSimilar(new ItemStack(Material.PAPER)));
        alex.player().getInventory().addItem(plain, key(), key());
        assertEquals(plain, alex.player().getInventory().getItem(0));
        assertEquals(2, alex.player().getInventory().getItem(1).getAmount());
        assertNull(new ItemStack(Material.AIR).getItemMeta());
    }

    @Test
    void metaSurvivesYamlASaveAndADrop() throws InvalidConfigurationException {
        YamlConfiguration yaml = new YamlConfiguration();
        yaml.set("items", List.of(key()));
        yaml.loadFromString(yaml.saveToString());
        alex.player().getInventory().addItem((ItemStack) yaml.getList("items").getFirst());
        sandbox.restart();
        alex.rejoin();
        alex.dropOne();
        assertEquals(key(), sandbox.entities(Item.class).getFirst().getItemStack());
    }

    private static ItemStack key() {
        return named(new ItemStack(Material.PAPER), "§6钥匙");
    }

    @Test
    void onlyANamedItemHasADisplayName() {
        ItemMeta plain = new ItemStack(Material.PAPER).getItemMeta();
        ItemMeta pass = named(new ItemStack(Material.PAPER), "§6Pass").getItemMeta();
        assertEquals(List.of(false, ""), List.of(plain.hasDisplayName(), plain.getDisplayName()));
        assertEquals(List.of(true, "§6Pass"), List.of(pass.hasDisplayName(), pass.getDisplayName()));
    }
}
