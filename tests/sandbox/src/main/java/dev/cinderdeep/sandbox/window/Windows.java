package dev.cinderdeep.sandbox.window;

import dev.cinderdeep.sandbox.engine.NotActedOut;
import dev.cinderdeep.sandbox.item.SandboxChest;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import net.minestom.server.network.packet.server.play.CloseWindowPacket;
import net.minestom.server.network.packet.server.play.WindowItemsPacket;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.jspecify.annotations.Nullable;

/** Opens and closes one player's windows, and keeps the client's copy up to date. Minestom knows nothing of them. */
public final class Windows {
    private static final int MOST_IDS = 100;

    private final SandboxPlayer player;
    private final Window own;
    private final Clicks clicks = new Clicks();
    private Window open;
    private int lastId;
    private @Nullable WindowItemsPacket shown;

    public Windows(SandboxPlayer player) {
        this.player = player;
        own = Window.own(player);
        open = own;
    }

    public InventoryView view() {
        return open;
    }

    /** Returns null if a listener refuses. The chest that was open is closed even then. */
    public @Nullable InventoryView open(Inventory inventory) {
        player.server().mainThread().require("inventory open");
        if (!(inventory instanceof SandboxChest chest)) {
            throw new NotActedOut("opening any inventory but a chest");
        }
        if (open.isChest()) {
            closeUnseen();
        }
        lastId = lastId % MOST_IDS + 1;
        Window wanted = Window.onto(chest, lastId, player);
        if (!player.server().events().allows(new InventoryOpenEvent(wanted))) {
            return null;
        }
        open = wanted;
        if (!player.isDead()) {
            player.body().sendPacket(chest.openPacket(wanted.id()));
            show();
        }
        return wanted;
    }

    /** The event comes even when no chest is open. */
    public void close() {
        player.server().mainThread().require("inventory close");
        player.server().events().call(new InventoryCloseEvent(open));
        player.body().sendPacket(new CloseWindowPacket(open.id()));
        putAway();
    }

    public void closeChest() {
        if (open.isChest()) {
            close();
        }
    }

    /** Closes the server's side alone: the client has closed its own, or is about to get another. */
    public void closeUnseen() {
        player.server().events().call(new InventoryCloseEvent(open));
        putAway();
    }

    public void dropCursor() {
        new Moves(open).dropFromCursor(open.cursor().amount());
    }

    public void click(ClientClickWindowPacket packet) {
        if (packet.windowId() == open.id() && !player.isDead()) {
            clicks.handle(open, packet);
            // The client has already moved the items as it saw fit.
            show();
            if (open.isChest() && packet.clickType() == ClientClickWindowPacket.ClickType.SWAP) {
                player.body().sendPacket(own.contents());
            }
        }
    }

    public void tick() {
        if (player.isDead()) {
            closeChest();
        } else if (open.isChest() && !open.contents().equals(shown)) {
            show();
        }
    }

    private void show() {
        shown = open.contents();
        player.body().sendPacket(shown);
    }

    /** Takes back what is on the cursor, and in the crafting grid unless a chest was open. */
    public void putAway() {
        Window closed = open;
        open = own;
        var carried = closed.cursor();
        closed.setCursor(net.minestom.server.item.ItemStack.AIR);
        player.takeBack(carried);
        if (!closed.isChest()) {
            emptyCraftingGrid();
        }
        show();
    }

    public void emptyCraftingGrid() {
        for (int index = PlayerInventoryUtils.CRAFT_SLOT_1; index <= PlayerInventoryUtils.CRAFT_SLOT_4; index++) {
            player.takeBack(new Slot(player.body().getInventory(), index).take(Integer.MAX_VALUE));
        }
    }
}
