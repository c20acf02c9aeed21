package org.example.guild;

import dev.cinderdeep.api.FloorClearEvent;
import dev.cinderdeep.api.RoomClearEvent;
import dev.cinderdeep.api.Run;
import dev.cinderdeep.api.RunEndEvent;
import dev.cinderdeep.api.RunEvent;
import dev.cinderdeep.api.RunStartEvent;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Logs each event, and does inside it what was planned for it. */
final class Watcher implements Listener {
    final Map<String, String> plans = new HashMap<>();
    boolean veto;
    private final Plugin plugin;

    Watcher(Plugin plugin) {
        this.plugin = plugin;
    }

    @EventHandler
    public void onStart(RunStartEvent event) {
        event.setCancelled(veto);
        note(event, event.getRun().players().toString());
    }

    @EventHandler
    public void onRoom(RoomClearEvent event) {
        note(event, event.getRun().room());
    }

    @EventHandler
    public void onFloor(FloorClearEvent event) {
        note(event, event.getRun().room());
    }

    @EventHandler
    public void onEnd(RunEndEvent event) {
        note(event, event.getPlayerId() + " " + event.getOutcome());
    }

    private void note(RunEvent event, String detail) {
        Run run = event.getRun();
        plugin.getLogger()
            .info("heard " + event.getEventName() + " " + run.dungeon() + " " + run.floor() + " " + detail);
        String plan = plans.remove(event.getEventName());
        if (plan != null) {
            plugin.getServer().dispatchCommand(plugin.getServer().getConsoleSender(), plan);
        }
    }
}
