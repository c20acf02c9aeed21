package dev.cinderdeep.sandbox.harness;

import static net.minestom.server.network.packet.client.play.ClientClickWindowPacket.ClickType.CLONE;
import static net.minestom.server.network.packet.client.play.ClientClickWindowPacket.ClickType.PICKUP;
import static net.minestom.server.network.packet.client.play.ClientClickWindowPacket.ClickType.PICKUP_ALL;
import static net.minestom.server.network.packet.client.play.ClientClickWindowPacket.ClickType.QUICK_CRAFT;
import static net.minestom.server.network.packet.client.play.ClientClickWindowPacket.ClickType.QUICK_MOVE;
import static net.minestom.server.network.packet.client.play.ClientClickWindowPacket.ClickType.SWAP;
import static net.minestom.server.network.packet.client.play.ClientClickWindowPacket.ClickType.THROW;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import net.minestom.server.network.packet.client.play.ClientCloseWindowPacket;
import org.bukkit.event.inventory.ClickType;

/** The mouse and keys in one window. Slots go by raw number: a chest's come first, then the player's. */
public class FakeWindow {
    public static final int OUTSIDE = -999;
    private static final int OFF_HAND_BUTTON = 40;
    private static final int RIGHT_DRAG = 4;

    final FakePlayer player;
    private final int id;
    private final int firstHotbarSlot;

    FakeWindow(FakePlayer player, int id, int firstHotbarSlot) {
        this.player = player;
        this.id = id;
        this.firstHotbarSlot = firstHotbarSlot;
    }

    /** The raw number of a hotbar slot, counted from 0. */
    public int hotbarSlot(int index) {
        return firstHotbarSlot + index;
    }

    public void click(int slot) {
        click(slot, ClickType.LEFT);
    }

    /** The number key is the first. A double click begins with a plain one, in the same tick. */
    public void click(int slot, ClickType how) {
        switch (how) {
            case LEFT -> player.send(packet(slot, 0, PICKUP));
            case RIGHT -> player.send(packet(slot, 1, PICKUP));
            case SHIFT_LEFT -> player.send(packet(slot, 0, QUICK_MOVE));
            case SHIFT_RIGHT -> player.send(packet(slot, 1, QUICK_MOVE));
            case MIDDLE -> player.send(packet(slot, 2, CLONE));
            case NUMBER_KEY -> pressNumber(slot, 0);
            case SWAP_OFFHAND -> player.send(packet(slot, OFF_HAND_BUTTON, SWAP));
            case DROP -> player.send(packet(slot, 0, THROW));
            case CONTROL_DROP -> player.send(packet(slot, 1, THROW));
            case DOUBLE_CLICK -> player.send(packet(slot, 0, PICKUP), packet(slot, 0, PICKUP_ALL));
            case UNKNOWN -> throw new IllegalArgumentException("No client sends an unknown click");
        }
    }

    /** Swaps the slot with one of the hotbar, counted from 0. */
    public void pressNumber(int slot, int hotbarIndex) {
        player.send(packet(slot, hotbarIndex, SWAP));
    }

    /** Shares what the cursor holds evenly among the slots. */
    public void drag(int... slots) {
        dragWith(0, slots);
    }

    /** Leaves one item in each slot. */
    public void dragRight(int... slots) {
        dragWith(RIGHT_DRAG, slots);
    }

    public void close() {
        player.screen().closeMenu();
        player.send(new ClientCloseWindowPacket(id));
    }

    private void dragWith(int button, int... slots) {
        List<ClientPacket> packets = new ArrayList<>();
        packets.add(packet(OUTSIDE, button, QUICK_CRAFT));
        IntStream.of(slots).forEach(slot -> packets.add(packet(slot, button + 1, QUICK_CRAFT)));
        packets.add(packet(OUTSIDE, button + 2, QUICK_CRAFT));
        player.send(packets.toArray(ClientPacket[]::new));
    }

    private ClientPacket packet(int slot, int button, ClientClickWindowPacket.ClickType type) {
        return new ClientClickWindowPacket(id, 0, (short) slot, (byte) button, type, Map.of(), ItemStack.Hash.AIR);
    }
}
