package dev.cinderdeep.bridge;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the core wants done. Mirrors rust/core/src/border/effect.rs, which documents each one. */
public sealed interface Effect {
    record Pos(int x, int y, int z) { }

    /** A block to stand in, and the way to face. */
    record Spot(Pos pos, float yaw) { }

    record BlockChange(Pos at, String state) { }

    record Label(Pos at, String text) { }

    record Potion(String effect, int amplifier) { }

    /** A mob to create. Equipment maps a slot to an item. */
    record Creature(String kind, @Nullable Integer mythicLevel, @Nullable String name, @Nullable Double baseHealth,
            @Nullable Integer size, boolean defaultData, Map<String, String> equipment, List<Potion> effects) { }

    enum Severity { INFO, WARNING, ERROR }

    record Configure(List<String> permissions, long budgetMicros) implements Effect { }

    record Log(Severity severity, String text) implements Effect { }

    record Message(@Nullable UUID player, String text) implements Effect { }

    record Title(UUID player, String title, String subtitle) implements Effect { }

    record ActionBar(UUID player, String text) implements Effect { }

    record Sound(UUID player, String sound, float volume, float pitch) implements Effect { }

    record Sidebar(UUID player, String title, List<String> lines) implements Effect { }

    record BossBar(UUID player, String title, double share) implements Effect { }

    record HideBossBar(UUID player) implements Effect { }

    record Place(UUID player, int plot, Spot at, boolean watching) implements Effect { }

    record Heal(UUID player, double share) implements Effect { }

    record SendHome(UUID player) implements Effect { }

    record Release(UUID player) implements Effect { }

    /** Blocks come as pairs of palette index and count, with x changing fastest, then z, then y. */
    record Build(int plot, Pos origin, int span, int clearHeight, Pos size, List<String> palette,
            List<Integer> runs) implements Effect { }

    record SetBlocks(List<BlockChange> blocks) implements Effect { }

    record Labels(int plot, List<Label> labels) implements Effect { }

    record Sweep(int plot) implements Effect { }

    record Abandon(int plot) implements Effect { }

    record Spawn(int plot, long request, Spot at, Creature creature, double health, boolean glow,
            boolean reportHealth) implements Effect { }

    record Scale(UUID mob, @Nullable Integer mythicLevel, double health, boolean glow) implements Effect { }

    record Glow(UUID mob) implements Effect { }

    record MoveMob(UUID mob, Spot to) implements Effect { }

    record RemoveMob(UUID mob) implements Effect { }

    /** With no mobs named, the one that the asker looks at. */
    record Examine(Event.Sender asker, List<UUID> mobs) implements Effect { }
}
