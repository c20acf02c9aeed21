package dev.cinderdeep.sandbox.player;

import dev.cinderdeep.sandbox.item.Items;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Bukkit's view of what a player's keys and mouse hold. */
public interface Controls extends Player {
    PlayerBody body();

    @Override
    default boolean isSneaking() {
        return body().isSneaking();
    }

    @Override
    default boolean isSprinting() {
        return body().isSprinting();
    }

    @Override
    default ItemStack getItemOnCursor() {
        return Items.mirror(body().getInventory()::getCursorItem, body().getInventory()::setCursorItem);
    }

    @Override
    default void setItemOnCursor(@Nullable ItemStack item) {
        body().getInventory().setCursorItem(Items.toMinestom(item));
    }
}
