package dev.cinderdeep.api;

import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Makes another plugin's items, for rewards, keys, menus and mobs' equipment. */
@FunctionalInterface
public interface ItemProvider {
    /**
     * Called on the server thread, also just to draw an icon. The stack is copied, and its amount ignored.
     *
     * @return null if there is no such item. A reward then waits, as it does when this throws
     */
    @Nullable ItemStack create(String id);
}
