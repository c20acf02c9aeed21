package dev.cinderdeep.listen;

import dev.cinderdeep.apply.Stage;
import dev.cinderdeep.bridge.Event;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;

/** Says no to a player, and has the core tell them why. */
final class Refusals {
    private Refusals() {
    }

    static void refuse(Stage stage, Cancellable event, Player player, Event.Refusal what) {
        event.setCancelled(true);
        explain(stage, player, what);
    }

    static void explain(Stage stage, Player player, Event.Refusal what) {
        stage.events().add(new Event.Refused(player.getUniqueId(), what));
    }
}
