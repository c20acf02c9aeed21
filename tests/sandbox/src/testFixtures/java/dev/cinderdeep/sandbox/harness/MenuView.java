package dev.cinderdeep.sandbox.harness;

import dev.cinderdeep.sandbox.engine.Text;
import java.util.List;
import java.util.stream.IntStream;
import net.minestom.server.network.packet.server.play.OpenWindowPacket;
import net.minestom.server.network.packet.server.play.WindowItemsPacket;

/** The client's copy of one open chest. */
final class MenuView {
    private static final int COLUMNS = 9;

    final int id;
    final String title;
    final int size;
    List<Icon> slots = List.of();

    MenuView(OpenWindowPacket packet) {
        id = packet.windowId();
        title = Text.plain(packet.title());
        // The protocol numbers the chests first, by their rows.
        size = (packet.windowType() + 1) * COLUMNS;
    }

    void show(WindowItemsPacket packet) {
        if (packet.windowId() == id) {
            slots = IntStream.range(0, size).mapToObj(slot -> Icon.of(slot, packet.items().get(slot))).toList();
        }
    }
}
