package dev.cinderdeep.paper;

import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.function.Consumer;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

/** Tells of a melee attack before the server acts on it. */
public record PaperAttacks(Consumer<Player> beforeAttack) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onAttack(PrePlayerAttackEntityEvent event) {
        beforeAttack.accept(event.getPlayer());
    }

    public static boolean isAvailable() {
        try {
            Class.forName("io.papermc.paper.event.player.PrePlayerAttackEntityEvent");
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
