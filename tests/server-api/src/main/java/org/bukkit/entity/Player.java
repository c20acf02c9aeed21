package org.bukkit.entity;

import java.util.Map;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.OfflinePlayer;
import org.bukkit.Particle;
import org.bukkit.command.CommandSender;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.scoreboard.Scoreboard;
import org.jspecify.annotations.Nullable;

public interface Player extends HumanEntity, CommandSender, OfflinePlayer {
    class Spigot {
        public void respawn() {
            throw new UnsupportedOperationException();
        }

        public void sendMessage(ChatMessageType position, BaseComponent component) {
            throw new UnsupportedOperationException();
        }
    }

    Spigot spigot();

    String getLocale();

    boolean canSee(Player other);

    void kickPlayer(@Nullable String message);

    void saveData();

    GameMode getGameMode();

    void setGameMode(GameMode mode);

    boolean getAllowFlight();

    void setAllowFlight(boolean allowed);

    boolean isSneaking();

    boolean isFlying();

    void setFlying(boolean flying);

    @Nullable Entity getSpectatorTarget();

    void setSpectatorTarget(@Nullable Entity target);

    int getLevel();

    void setLevel(int level);

    int getTotalExperience();

    void giveExp(int amount);

    Scoreboard getScoreboard();

    void setScoreboard(Scoreboard scoreboard);

    void sendTitle(@Nullable String title, @Nullable String subtitle, int fadeIn, int stay, int fadeOut);

    void playSound(Location location, String sound, float volume, float pitch);

    void chat(String message);

    <T> void spawnParticle(Particle particle, double x, double y, double z, int count, double offsetX, double offsetY,
        double offsetZ, double extra, @Nullable T data, boolean force);

    boolean isSprinting();

    void sendEquipmentChange(LivingEntity entity, Map<EquipmentSlot, ItemStack> items);
}
