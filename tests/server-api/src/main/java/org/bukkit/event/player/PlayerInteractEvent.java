package org.bukkit.event.player;

import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.event.block.Action;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** A click on air is born cancelled, as "cancelled" speaks only of the block. */
public class PlayerInteractEvent extends PlayerEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Action action;
    private final @Nullable ItemStack item;
    private final @Nullable Block clickedBlock;
    private final BlockFace face;
    private final EquipmentSlot hand;
    private Result useBlock;
    private Result useItem = Result.DEFAULT;

    public PlayerInteractEvent(Player player, Action action, @Nullable ItemStack item, @Nullable Block clickedBlock,
        BlockFace face, EquipmentSlot hand) {
        super(player);
        this.action = action;
        this.item = item;
        this.clickedBlock = clickedBlock;
        this.face = face;
        this.hand = hand;
        useBlock = clickedBlock == null ? Result.DENY : Result.ALLOW;
    }

    public Action getAction() {
        return action;
    }

    public @Nullable ItemStack getItem() {
        return item;
    }

    public @Nullable Block getClickedBlock() {
        return clickedBlock;
    }

    public BlockFace getBlockFace() {
        return face;
    }

    public @Nullable EquipmentSlot getHand() {
        return hand;
    }

    public Result useInteractedBlock() {
        return useBlock;
    }

    public void setUseInteractedBlock(Result result) {
        useBlock = result;
    }

    public Result useItemInHand() {
        return useItem;
    }

    public void setUseItemInHand(Result result) {
        useItem = result;
    }

    @Override
    public boolean isCancelled() {
        return useBlock == Result.DENY;
    }

    @Override
    public void setCancelled(boolean cancelled) {
        useBlock = cancelled ? Result.DENY : lifted(useBlock);
        useItem = cancelled ? Result.DENY : lifted(useItem);
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    private static Result lifted(Result result) {
        return result == Result.DENY ? Result.DEFAULT : result;
    }
}
