package dev.cinderdeep.ui;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.items.Items;
import dev.cinderdeep.server.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Player;
import org.bukkit.inventory.EquipmentSlotGroup;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

/** An open chest menu. Being its inventory's holder is what marks the inventory as ours. */
public final class Menu implements InventoryHolder {
    private static final int COLUMNS = 9;

    private final long id;
    private final Inventory inventory;

    private Menu(Server server, Effect.ShowMenu menu) {
        id = menu.menu();
        inventory = server.createInventory(this, menu.rows() * COLUMNS, menu.title());
    }

    public long id() {
        return id;
    }

    @Override
    public Inventory getInventory() {
        return inventory;
    }

    public static @Nullable Menu of(InventoryView view) {
        // Asking a block's inventory for its holder copies the whole block, and ours has no location.
        // Spigot throws when asked for the location of a plugin's anvil or workbench, so the size goes first.
        Inventory top = view.getTopInventory();
        boolean mayBeOurs = top.getSize() % COLUMNS == 0 && top.getLocation() == null;
        return mayBeOurs && top.getHolder() instanceof Menu menu ? menu : null;
    }

    /** The menu that is already open is redrawn in place, which keeps the cursor where it is. */
    static void show(Player player, Effect.ShowMenu wanted, Items items) {
        Menu open = of(player.getOpenInventory());
        Menu menu = open != null && open.id == wanted.menu() ? open : new Menu(player.getServer(), wanted);
        menu.inventory.clear();
        wanted.icons().forEach(icon -> menu.inventory.setItem(icon.slot(), draw(icon, items)));
        if (menu != open && !player.isDead()) {
            player.openInventory(menu.inventory);
        }
    }

    public static void close(Player player) {
        if (of(player.getOpenInventory()) != null) {
            player.closeInventory();
        }
    }

    private static ItemStack draw(Effect.Icon icon, Items items) {
        ItemStack item = items.create(icon.item()).orElseGet(() -> new ItemStack(Material.PAPER));
        item.setAmount(Math.clamp(icon.item().amount(), 1, item.getMaxStackSize()));
        ItemMeta meta = Objects.requireNonNull(item.getItemMeta());
        List<String> lore = new ArrayList<>();
        if (icon.name() == null) {
            // The item stands for itself, so its buyer reads what it is.
            lore.addAll(Objects.requireNonNullElse(meta.getLore(), List.of()));
        } else {
            meta.setDisplayName(icon.name());
        }
        lore.addAll(icon.lore());
        meta.setLore(lore);
        Effect.Design design = icon.item().design();
        if (icon.name() != null || design == null || design.modifiers().isEmpty()) {
            hideAttributes(meta);
        }
        item.setItemMeta(meta);
        return item;
    }

    /** Paper 1.21.4 drops the flag unless the item has a set of modifiers of its own. This leaves an empty one. */
    private static void hideAttributes(ItemMeta meta) {
        meta.addAttributeModifier(Attribute.ARMOR, new AttributeModifier(Keys.ours("icon"), 0,
                AttributeModifier.Operation.ADD_NUMBER, EquipmentSlotGroup.ANY));
        meta.removeAttributeModifier(Attribute.ARMOR);
        meta.addItemFlags(ItemFlag.HIDE_ATTRIBUTES);
    }
}
