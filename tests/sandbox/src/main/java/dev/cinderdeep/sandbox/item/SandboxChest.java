package dev.cinderdeep.sandbox.item;

import dev.cinderdeep.sandbox.engine.Text;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.network.packet.server.play.OpenWindowPacket;
import org.bukkit.Location;
import org.bukkit.inventory.InventoryHolder;
import org.jspecify.annotations.Nullable;

/** A chest inventory that a plugin made. It belongs to no block. */
public final class SandboxChest extends SandboxInventory {
    private static final int COLUMNS = 9;
    private static final int MOST_ROWS = 6;

    private final @Nullable InventoryHolder holder;
    private final String title;

    public SandboxChest(@Nullable InventoryHolder holder, int size, String title) {
        super(new net.minestom.server.inventory.Inventory(typeOf(size), title), size);
        this.holder = holder;
        this.title = title;
    }

    public OpenWindowPacket openPacket(int windowId) {
        return new OpenWindowPacket(windowId, typeOf(getSize()).getWindowType(), Text.parse(title));
    }

    @Override
    protected int slotAt(int index) {
        return index;
    }

    @Override
    public int getSize() {
        return slots().getSize();
    }

    @Override
    public @Nullable InventoryHolder getHolder() {
        return holder;
    }

    @Override
    public @Nullable Location getLocation() {
        return null;
    }

    private static InventoryType typeOf(int size) {
        if (size < COLUMNS || size > COLUMNS * MOST_ROWS || size % COLUMNS != 0) {
            throw new IllegalArgumentException("A chest has 1 to 6 rows of 9 slots, not " + size + " slots");
        }
        return InventoryType.valueOf("CHEST_" + size / COLUMNS + "_ROW");
    }
}
