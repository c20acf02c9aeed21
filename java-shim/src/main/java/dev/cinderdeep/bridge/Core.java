package dev.cinderdeep.bridge;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The game, as Java sees it: events in, effects out, and a few questions that can't wait for the next tick. */
public final class Core {
    /** Stands for the plot of a hit or a healing outside the dungeons. */
    public static final int OPEN_WORLD = 0;

    private static final UUID NOBODY = new UUID(0, 0);

    /** What the core needs to know of this server before it reads the owner's files. */
    public record Hello(String folder, String locale, String server, String host, boolean mythicMobs, long entropy,
            List<String> mobs, List<String> items, List<String> blocks, List<String> effects,
            List<String> enchantments, List<String> attributes, List<String> biomes, List<String> structures) {
    }

    private Core() {
    }

    /** Starts the game. {@link NativeLibrary#load} must have succeeded. */
    public static Core open(Hello hello) {
        Native.open(Wire.encode(hello));
        return new Core();
    }

    /** Makes the first exchanges as quick as later ones. The game hears nothing of it. */
    public static void warmUp() {
        Wire.warmUp();
    }

    public List<Effect> exchange(List<Event> events) {
        byte[] effects = Native.exchange(Wire.encodeEvents(events));
        return effects == null ? List.of() : Wire.decodeEffects(effects);
    }

    /** Answers a Locate. What follows from it comes with the next exchange. */
    public void located(int plot, Positions positions) {
        Native.located(plot, positions.packed());
    }

    public List<String> complete(Event.Typed typed) {
        return Wire.decodeWords(Native.complete(Wire.encode(typed)));
    }

    /**
     * Returns the damage to deal, or a negative number when the hit must not land.
     *
     * @param amountToBeat the victim's last damage while it is still invulnerable from it, otherwise 0
     */
    public double hit(int plot, UUID victim, @Nullable UUID attacker, Blow blow, double amount, double amountToBeat,
            Defence defence, Swing swing) {
        UUID source = attacker == null ? NOBODY : attacker;
        return Native.hit(plot, victim.getMostSignificantBits(), victim.getLeastSignificantBits(),
                source.getMostSignificantBits(), source.getLeastSignificantBits(),
                blow.ordinal(), amount, amountToBeat,
                defence.health(), defence.maxHealth(), defence.armor(),
                swing.kind().ordinal(), swing.charge());
    }

    /**
     * Sets off cards, for a hit in a room that no plugin has cancelled.
     *
     * @param health the share of its maximum that the victim is left with
     */
    public void landed(int plot, UUID victim, UUID attacker, Blow blow, double amount, double amountToBeat,
            double health) {
        Native.landed(plot, victim.getMostSignificantBits(), victim.getLeastSignificantBits(),
                attacker.getMostSignificantBits(), attacker.getLeastSignificantBits(),
                blow.ordinal(), amount, amountToBeat, health);
    }

    /** Whether a hit on a player lands, although another plugin has cancelled it. */
    public boolean overrules(int plot, UUID player) {
        return Native.overrules(plot, player.getMostSignificantBits(), player.getLeastSignificantBits());
    }

    /** What multiplies the health of a mob that turns up in this plot unasked. */
    public double newcomerHealth(int plot, boolean mythic) {
        return Native.newcomerHealth(plot, mythic);
    }

    /** The level of such a mob, if it is MythicMobs'. */
    public int newcomerLevel(int plot) {
        return Native.newcomerLevel(plot);
    }

    public double healing(int plot, UUID mob, double amount) {
        return Native.healing(plot, mob.getMostSignificantBits(), mob.getLeastSignificantBits(), amount);
    }

    /** What a death in the open world adds to its event. Nothing is paid until the kill is reported. */
    public Effect.Loot loot(Event.Kill kill) {
        return Wire.decode(Native.loot(Wire.encode(kill)), Effect.Loot.class);
    }

    /** The player or the totem that a mob in this block of the plot goes for. */
    public Optional<UUID> target(int plot, Effect.Pos at) {
        return Optional.ofNullable(Native.target(plot, at.x(), at.y(), at.z())).map(ByteBuffer::wrap)
                .map(id -> new UUID(id.getLong(), id.getLong()));
    }

    /** Whether someone else may teleport this player to a block of the dungeon world. */
    public boolean mayTeleport(UUID player, int x, int y, int z) {
        return Native.mayTeleport(player.getMostSignificantBits(), player.getLeastSignificantBits(), x, y, z);
    }

    /** Whether a player in a run may use this command. */
    public boolean mayRun(String commandLine) {
        return Native.mayRun(commandLine.getBytes(StandardCharsets.UTF_8));
    }

    /** Waits for the database to be written and closed. Returns the last effects. */
    public List<Effect> close() {
        return Wire.decodeEffects(Native.close());
    }
}
