package dev.cinderdeep.sandbox.command;

import dev.cinderdeep.sandbox.command.VanillaCommand.Refusal;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import dev.cinderdeep.serverapi.PlainItemMeta;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** Vanilla's give, enchant and item replace entity. */
final class ItemCommands {
    private static final Map<String, EquipmentSlot> WORN = Map.of(
        "weapon", EquipmentSlot.HAND, "weapon.mainhand", EquipmentSlot.HAND, "weapon.offhand", EquipmentSlot.OFF_HAND,
        "armor.head", EquipmentSlot.HEAD, "armor.chest", EquipmentSlot.CHEST, "armor.legs", EquipmentSlot.LEGS,
        "armor.feet", EquipmentSlot.FEET);

    private static final Set<String> ENCHANTMENTS = Set.of("protection", "sharpness", "fire_aspect", "flame");

    private ItemCommands() {
    }

    static Map<String, VanillaCommand.Body> all() {
        return Map.of("give", ItemCommands::give, "item", ItemCommands::replace,
            "enchant", ItemCommands::enchant);
    }

    private static String enchant(Arguments arguments) {
        List<SandboxPlayer> players = Arguments.players(arguments.entities());
        String enchantment = arguments.keyed("enchantment",
            key -> ENCHANTMENTS.contains(key.getKey()) ? key.getKey() : null);
        int level = arguments.integer(1, 5, 1);
        arguments.end();
        for (SandboxPlayer player : players) {
            ItemStack held = player.getInventory().getItemInMainHand();
            if (!(held.getItemMeta() instanceof PlainItemMeta meta)) {
                throw new Refusal(player.getName() + " is not holding any item");
            }
            meta.enchant(enchantment, level);
            held.setItemMeta(meta);
        }
        return "Applied enchantment " + enchantment + " to " + Arguments.describe(players);
    }

    private static String give(Arguments arguments) {
        List<SandboxPlayer> players = Arguments.players(arguments.entities());
        ItemStack item = item(arguments, 100);
        for (SandboxPlayer player : players) {
            player.getInventory().addItem(item.clone()).values()
                .forEach(rest -> player.getWorld().dropItem(player.getLocation(), rest));
        }
        return "Gave " + item.getAmount() + " [" + item.getType().getKey().getKey() + "] to "
            + Arguments.describe(players);
    }

    private static String replace(Arguments arguments) {
        arguments.expect("replace");
        arguments.expect("entity");
        List<SandboxEntity> targets = arguments.entities();
        String slot = arguments.word();
        arguments.expect("with");
        ItemStack item = item(arguments, 1);
        EquipmentSlot worn = WORN.get(slot);
        for (SandboxEntity target : targets) {
            if (worn != null && target instanceof SandboxLiving living) {
                living.getEquipment().setItem(worn, item);
            } else if (target instanceof SandboxPlayer player) {
                player.getInventory().setItem(inventoryIndex(slot), item);
            } else {
                throw new Refusal(target.getName() + " does not have slot " + slot);
            }
        }
        return "Replaced a slot on " + Arguments.describe(targets);
    }

    private static int inventoryIndex(String slot) {
        if (!slot.matches("hotbar\\.[0-8]|inventory\\.(1?\\d|2[0-6])|container\\.([12]?\\d|3[0-5])")) {
            throw new Refusal("Unknown slot '" + slot + "'");
        }
        return Integer.parseInt(slot.substring(slot.indexOf('.') + 1)) + (slot.startsWith("inventory") ? 9 : 0);
    }

    private static ItemStack item(Arguments arguments, int mostStacks) {
        if (arguments.rest("").contains("[")) {
            throw new Refusal("The sandbox doesn't act out item components");
        }
        Material type = arguments.keyed("item", key -> {
            Material found = Registry.MATERIAL.get(key);
            return found != null && found.isItem() ? found : null;
        });
        ItemStack item = new ItemStack(type, arguments.integer(1, mostStacks * type.getMaxStackSize(), 1));
        arguments.end();
        return item;
    }
}
