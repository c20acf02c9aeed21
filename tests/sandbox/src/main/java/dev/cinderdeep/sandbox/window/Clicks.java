package dev.cinderdeep.sandbox.window;

import dev.cinderdeep.sandbox.engine.NotActedOut;
import dev.cinderdeep.sandbox.item.Items;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.LinkedHashSet;
import java.util.Set;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.jspecify.annotations.Nullable;

/** Turns one player's click packets into click and drag events. */
final class Clicks {
    private static final int OFF_HAND_BUTTON = 40;
    private static final int HOTBAR_KEYS = 9;
    private static final int DRAG_START = 0;
    private static final int DRAG_OVER = 1;
    private static final int DRAG_STAGES = 4;

    private final Set<Integer> dragged = new LinkedHashSet<>();
    private @Nullable Window dragging;

    void handle(Window window, ClientClickWindowPacket packet) {
        int raw = packet.slot();
        if (raw >= window.slots().size() || raw < -1 && raw != Moves.OUTSIDE) {
            return;
        }
        if (packet.clickType() == ClientClickWindowPacket.ClickType.QUICK_CRAFT) {
            drag(window, raw, packet.button() % DRAG_STAGES, packet.button() / DRAG_STAGES);
        } else {
            dragging = null;
            click(window, raw, typeOf(packet), packet.button());
        }
    }

    private static ClickType typeOf(ClientClickWindowPacket packet) {
        int button = packet.button();
        return switch (packet.clickType()) {
            case PICKUP -> either(button, ClickType.LEFT, ClickType.RIGHT);
            case QUICK_MOVE -> either(button, ClickType.SHIFT_LEFT, ClickType.SHIFT_RIGHT);
            // With an empty cursor, the client reports a click outside the window as a throw.
            case THROW -> packet.slot() < 0 ? either(button, ClickType.LEFT, ClickType.RIGHT)
                : either(button, ClickType.DROP, ClickType.CONTROL_DROP);
            case SWAP -> button == OFF_HAND_BUTTON ? ClickType.SWAP_OFFHAND
                : button >= 0 && button < HOTBAR_KEYS ? ClickType.NUMBER_KEY : ClickType.UNKNOWN;
            case CLONE -> ClickType.MIDDLE;
            case PICKUP_ALL -> ClickType.DOUBLE_CLICK;
            case QUICK_CRAFT -> ClickType.UNKNOWN;
        };
    }

    private static ClickType either(int button, ClickType first, ClickType second) {
        return button == 0 ? first : button == 1 ? second : ClickType.UNKNOWN;
    }

    private static void click(Window window, int raw, ClickType type, int button) {
        SandboxPlayer player = window.getPlayer();
        InventoryClickEvent event =
            new InventoryClickEvent(window, raw, type, type == ClickType.NUMBER_KEY ? button : -1);
        event.setCancelled(player.isSpectator());
        // A listener that opens or closes a window ends the click.
        if (player.server().events().allows(event) && player.getOpenInventory() == window) {
            new Moves(window).apply(type, raw, button);
        }
    }

    private void drag(Window window, int raw, int stage, int button) {
        if (button > 1) {
            throw new NotActedOut("a drag with the middle button");
        }
        ItemStack carried = window.cursor();
        if (stage == DRAG_START) {
            dragged.clear();
            dragging = window;
        } else if (dragging != window || carried.isAir()) {
            dragging = null;
        } else if (stage == DRAG_OVER) {
            if (raw >= 0 && window.slots().get(raw).stacksWith(carried) && carried.amount() > dragged.size()) {
                dragged.add(raw);
            }
        } else {
            dragging = null;
            finishDrag(window, button);
        }
    }

    private void finishDrag(Window window, int button) {
        if (dragged.size() == 1) {
            click(window, dragged.iterator().next(), either(button, ClickType.LEFT, ClickType.RIGHT), button);
        } else if (!dragged.isEmpty()
            && window.getPlayer().server().events()
                .allows(new InventoryDragEvent(window, Items.toBukkit(window.cursor()), dragged))) {
            int each = button == 0 ? window.cursor().amount() / dragged.size() : 1;
            dragged.forEach(raw -> window.setCursor(window.slots().get(raw).insert(window.cursor(), each)));
        }
    }
}
