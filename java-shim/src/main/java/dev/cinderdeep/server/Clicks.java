package dev.cinderdeep.server;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerInteractEvent;
import org.jspecify.annotations.Nullable;

/** Tells a click from its echo. A client sends several packets for one click, and each may fire an event. */
public final class Clicks {
    /** The packets may fall into two ticks. A held button repeats after 4. */
    private static final int TICKS_OF_AN_ECHO = 2;

    private final Map<UUID, Click> last = new HashMap<>();

    private record Click(Object target, int age) { }

    public static boolean isRight(PlayerInteractEvent event) {
        return event.getAction() == Action.RIGHT_CLICK_AIR || event.getAction() == Action.RIGHT_CLICK_BLOCK;
    }

    /** Null for the air, a left click and a step. */
    public static @Nullable Block rightClicked(PlayerInteractEvent event) {
        return isRight(event) ? event.getClickedBlock() : null;
    }

    /** An echo in the same tick may name another block, as the server traces that one by itself. */
    public boolean isNew(Player player, Object target) {
        Click now = new Click(target, player.getTicksLived());
        Click before = last.get(player.getUniqueId());
        if (before != null && Math.abs(now.age - before.age) <= (target.equals(before.target) ? TICKS_OF_AN_ECHO : 0)) {
            return false;
        }
        last.put(player.getUniqueId(), now);
        return true;
    }

    public void forget(Player player) {
        last.remove(player.getUniqueId());
    }
}
