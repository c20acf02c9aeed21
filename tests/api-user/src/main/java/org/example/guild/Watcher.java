package org.example.guild;

import dev.cinderdeep.api.AchievementEvent;
import dev.cinderdeep.api.AscensionOpenEvent;
import dev.cinderdeep.api.FloorClearEvent;
import dev.cinderdeep.api.MobLevelEvent;
import dev.cinderdeep.api.MutatorChangeEvent;
import dev.cinderdeep.api.PurchaseEvent;
import dev.cinderdeep.api.RoomClearEvent;
import dev.cinderdeep.api.Run;
import dev.cinderdeep.api.RunEndEvent;
import dev.cinderdeep.api.RunEvent;
import dev.cinderdeep.api.RunGradeEvent;
import dev.cinderdeep.api.RunStartEvent;
import dev.cinderdeep.api.SeasonEndEvent;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Logs each event, and does inside it what was planned for it. */
final class Watcher implements Listener {
    final Map<String, String> plans = new HashMap<>();
    boolean veto;
    /** For a mob's level: keep, cancel, elite or a number. */
    String ruling = "keep";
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

    @EventHandler
    public void onGrade(RunGradeEvent event) {
        note(event, event.getPlayerId() + " " + event.getAscension() + " " + event.getGrade() + " " + event.getScore());
    }

    @EventHandler
    public void onPurchase(PurchaseEvent event) {
        hear(event, event.getPlayerId() + " " + event.getWare() + " " + event.getPrice());
    }

    @EventHandler
    public void onAscension(AscensionOpenEvent event) {
        hear(event,
            event.getPlayerId() + " " + event.getDungeon() + " " + event.getMode() + " " + event.getAscension());
    }

    @EventHandler
    public void onAchievement(AchievementEvent event) {
        hear(event, event.getPlayerId() + " " + event.getDungeon() + " " + event.getAchievement());
    }

    @EventHandler
    public void onMutator(MutatorChangeEvent event) {
        hear(event, event.getDungeon() + " " + event.getMutator());
    }

    @EventHandler
    public void onSeason(SeasonEndEvent event) {
        hear(event, String.valueOf(event.getSeason()));
    }

    @EventHandler
    public void onMobLevel(MobLevelEvent event) {
        hear(event, event.getEntity().getType() + " " + event.getLevel() + " " + event.isElite());
        switch (ruling) {
            case "keep" -> { }
            case "cancel" -> event.setCancelled(true);
            case "elite" -> event.setElite(true);
            default -> event.setLevel(Integer.parseInt(ruling));
        }
    }

    private void note(RunEvent event, String detail) {
        Run run = event.getRun();
        hear(event, run.dungeon() + " " + run.floor() + " " + detail);
    }

    private void hear(Event event, String detail) {
        plugin.getLogger().info("heard " + event.getEventName() + " " + detail);
        String plan = plans.remove(event.getEventName());
        if (plan != null) {
            plugin.getServer().dispatchCommand(plugin.getServer().getConsoleSender(), plan);
        }
    }
}
