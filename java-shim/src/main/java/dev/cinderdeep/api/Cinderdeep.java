package dev.cinderdeep.api;

import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * The service, from {@code getServicesManager().load(Cinderdeep.class)}. Any thread may call any method, and so may a
 * listener of our events.
 *
 * <p>A future ends on the server thread, at the next tick or later, so that thread must never wait for one. It fails
 * with a {@link RefusedException} when the game says no, and when Cinderdeep is disabled first.
 */
public interface Cinderdeep {
    /**
     * Acts as if the player had typed {@code /cd play}: every entry rule holds. The future ends when the request is
     * taken up. A ready check, the queue and the warm-up may still call it off; {@link RunStartEvent} follows if not.
     *
     * @param mode null for the dungeon's first
     */
    CompletableFuture<Void> startRun(UUID player, String dungeon, @Nullable String mode);

    /** The run that an online player is in, as last published. */
    Optional<Run> runOf(UUID player);

    /** The level of a mob in the open world. Empty for a mob that has none, as in a dungeon or just after its spawn. */
    Optional<MobLevel> mobLevel(UUID mob);

    /** Also of an offline player. Refused for one who never joined. */
    CompletableFuture<Statistics> statistics(UUID player);

    /** Adds to the banked crystals, or with a negative number takes from them. Gives the statistics afterwards. */
    CompletableFuture<Statistics> changeCrystals(UUID player, long change);

    /**
     * Serves the items that owners write as {@code custom:<name>:<id>}, until the owning plugin is disabled.
     *
     * @param name 1 to 32 of a-z, 0-9, _ and -
     * @throws IllegalArgumentException if the name is malformed, is "minecraft", or belongs to another plugin
     */
    void provideItems(Plugin owner, String name, ItemProvider provider);
}
