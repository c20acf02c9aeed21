package dev.cinderdeep.protection;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;

/** Says no to a player, and has the core tell them why. */
public record Refusals(Events events) {
    void refuse(Cancellable event, Player player, Event.Refusal what) {
        event.setCancelled(true);
        explain(player, what);
    }

    void explain(Player player, Event.Refusal what) {
        events.add(new Event.Refused(player.getUniqueId(), what));
    }
}
