package dev.cinderdeep.sandbox.screen;

import dev.cinderdeep.sandbox.engine.NotActedOut;
import dev.cinderdeep.sandbox.engine.Text;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.UUID;
import net.kyori.adventure.bossbar.BossBar.Color;
import net.kyori.adventure.bossbar.BossBar.Overlay;
import net.kyori.adventure.text.Component;
import net.minestom.server.network.packet.server.play.BossBarPacket;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarFlag;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** A boss bar. It belongs to no plugin, so it stays on screen when the one that made it is disabled. */
public final class SandboxBossBar implements BossBar {
    private final UUID id = UUID.randomUUID();
    private final Set<SandboxPlayer> viewers = new LinkedHashSet<>();
    private final Color color;
    private final Overlay overlay;
    private Component title;
    private float progress = 1;

    public SandboxBossBar(@Nullable String title, BarColor color, BarStyle style, BarFlag... flags) {
        if (flags.length > 0) {
            throw new NotActedOut("boss bar flags");
        }
        this.title = Text.parse(title);
        this.color = Color.valueOf(color.name());
        overlay = Overlay.values()[style.ordinal()];
    }

    @Override
    public void setTitle(@Nullable String wanted) {
        title = Text.parse(wanted);
        broadcast(new BossBarPacket.UpdateTitleAction(title));
    }

    @Override
    public void setProgress(double wanted) {
        if (!(wanted >= 0 && wanted <= 1)) {
            throw new IllegalArgumentException("Progress must be between 0.0 and 1.0 (" + wanted + ")");
        }
        progress = (float) wanted;
        broadcast(new BossBarPacket.UpdateHealthAction(progress));
    }

    @Override
    public void addPlayer(Player player) {
        if (player instanceof SandboxPlayer viewer && viewers.add(viewer)) {
            send(viewer, new BossBarPacket.AddAction(title, progress, color, overlay, (byte) 0));
        }
    }

    @Override
    public void removeAll() {
        broadcast(new BossBarPacket.RemoveAction());
        viewers.clear();
    }

    private void broadcast(BossBarPacket.Action action) {
        viewers.forEach(viewer -> send(viewer, action));
    }

    private void send(SandboxPlayer viewer, BossBarPacket.Action action) {
        viewer.body().sendPacket(new BossBarPacket(id, action));
    }
}
