package dev.cinderdeep.ui;

import dev.cinderdeep.bridge.Effect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import net.md_5.bungee.api.chat.ClickEvent;
import net.md_5.bungee.api.chat.TextComponent;
import org.bukkit.Server;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.entity.Player;

/** What a run puts on a player's screen. */
public final class Hud {
    private static final int FADE_IN_TICKS = 10;
    private static final int STAY_TICKS = 50;
    private static final int FADE_OUT_TICKS = 15;

    private final Map<UUID, Sidebar> sidebars = new HashMap<>();
    private final Map<UUID, BossBar> bossBars = new HashMap<>();

    /** Makes a sidebar, a boss bar and a text that no one sees. */
    public static void warmUp(Server server) {
        String text = "§7Cinderdeep";
        new Sidebar(server).show(text, List.of(text));
        newBossBar(server).setTitle(text);
        TextComponent.fromLegacy(text);
    }

    static void title(Player player, String title, String subtitle) {
        player.sendTitle(title, subtitle, FADE_IN_TICKS, STAY_TICKS, FADE_OUT_TICKS);
    }

    static void actionBar(Player player, String text) {
        player.spigot().sendMessage(ChatMessageType.ACTION_BAR, TextComponent.fromLegacy(text));
    }

    static void prompt(Player player, Effect.Prompt prompt) {
        BaseComponent line = new TextComponent(TextComponent.fromLegacy(prompt.text()));
        for (Effect.Button button : prompt.buttons()) {
            BaseComponent label = TextComponent.fromLegacy(button.text());
            label.setClickEvent(new ClickEvent(ClickEvent.Action.RUN_COMMAND, button.command()));
            line.addExtra(" ");
            line.addExtra(label);
        }
        player.spigot().sendMessage(ChatMessageType.SYSTEM, line);
    }

    void sidebar(Player player, String title, List<String> lines) {
        sidebars.computeIfAbsent(player.getUniqueId(), id -> new Sidebar(player.getServer()).openFor(player))
                .show(title, lines);
    }

    void bossBar(Player player, Effect.BossBar wanted) {
        BossBar bar = bossBars.computeIfAbsent(player.getUniqueId(), id -> newBossBar(player.getServer()));
        bar.setTitle(wanted.title());
        bar.setProgress(Math.clamp(wanted.share(), 0.0, 1.0));
        bar.addPlayer(player);
    }

    private static BossBar newBossBar(Server server) {
        return server.createBossBar("", BarColor.RED, BarStyle.SEGMENTED_10);
    }

    void hideBossBar(UUID player) {
        BossBar bar = bossBars.remove(player);
        if (bar != null) {
            bar.removeAll();
        }
    }

    public void clear(UUID player) {
        hideBossBar(player);
        Sidebar sidebar = sidebars.remove(player);
        if (sidebar != null) {
            sidebar.close();
        }
    }
}
