package dev.cinderdeep.paper;

import org.bukkit.entity.AbstractArrow;
import org.bukkit.inventory.ItemStack;

/** The item that an arrow was. Paper means to remove Spigot's way of asking. */
public final class PaperArrows {
    private PaperArrows() {
    }

    public static boolean isAvailable() {
        try {
            AbstractArrow.class.getMethod("getItemStack");
            return true;
        } catch (NoSuchMethodException e) {
            return false;
        }
    }

    public static ItemStack itemOf(AbstractArrow arrow) {
        return arrow.getItemStack();
    }
}
