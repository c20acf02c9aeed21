package dev.cinderdeep.sandbox.item;

import net.minestom.server.inventory.AbstractInventory;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;
import org.bukkit.Location;
import org.bukkit.entity.HumanEntity;
import org.bukkit.inventory.CraftingInventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** The top of a player's own window: the result, which stays empty, and four slots. */
public final class CraftingGrid extends SandboxInventory implements CraftingInventory {
    private static final int SIZE = 5;

    private final HumanEntity owner;

    public CraftingGrid(HumanEntity owner, AbstractInventory playerSlots) {
        super(playerSlots, SIZE);
        this.owner = owner;
    }

    @Override
    protected int slotAt(int index) {
        return PlayerInventoryUtils.CRAFT_RESULT + index;
    }

    @Override
    public int getSize() {
        return SIZE;
    }

    @Override
    public InventoryHolder getHolder() {
        return owner;
    }

    @Override
    public Location getLocation() {
        return owner.getLocation();
    }

    @Override
    public void setResult(@Nullable ItemStack result) {
        setItem(0, result);
    }
}
