package dev.cinderdeep.sandbox.player;

import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.event.player.PlayerLevelChangeEvent;

/** A player's levels. Setting the level leaves the total of points as it is. */
final class Experience {
    private final SandboxPlayer player;
    private int total;
    private int level;
    private int pointsIntoLevel;
    private int announcedLevel;

    Experience(SandboxPlayer player) {
        this.player = player;
    }

    int total() {
        return total;
    }

    int level() {
        return level;
    }

    void setLevel(int wanted) {
        if (wanted < 0) {
            throw new IllegalArgumentException("Experience level must not be negative (" + wanted + ")");
        }
        level = wanted;
    }

    void give(int points) {
        total = Math.max(0, total + points);
        pointsIntoLevel += points;
        while (pointsIntoLevel < 0 && level > 0) {
            level--;
            pointsIntoLevel += pointsToNextLevel();
        }
        pointsIntoLevel = Math.max(0, pointsIntoLevel);
        while (pointsIntoLevel >= pointsToNextLevel()) {
            pointsIntoLevel -= pointsToNextLevel();
            level++;
        }
    }

    void clear() {
        total = 0;
        level = 0;
        pointsIntoLevel = 0;
    }

    /** Listeners and the client hear of a change only in the player's tick. */
    void tick() {
        if (player.body().getLevel() != level) {
            player.body().setLevel(level);
        }
        int before = announcedLevel;
        announcedLevel = level;
        if (before != level) {
            player.server().events().call(new PlayerLevelChangeEvent(player));
        }
    }

    void write(CompoundBinaryTag.Builder save) {
        save.putInt("experience", total).putInt("level", level).putInt("pointsIntoLevel", pointsIntoLevel);
    }

    void restore(CompoundBinaryTag save) {
        total = save.getInt("experience");
        level = save.getInt("level");
        pointsIntoLevel = save.getInt("pointsIntoLevel");
        announcedLevel = level;
    }

    private int pointsToNextLevel() {
        return level >= 30 ? 9 * level - 158 : level >= 15 ? 5 * level - 38 : 2 * level + 7;
    }
}
