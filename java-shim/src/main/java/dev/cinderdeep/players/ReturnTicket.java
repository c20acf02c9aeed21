package dev.cinderdeep.players;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.cinderdeep.server.Keys;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/**
 * The way home. It lives in the player's persistent data, which the server saves in the same file as their position
 * and game mode, so the three agree after any crash. The field names are a stored format.
 */
record ReturnTicket(UUID world, double x, double y, double z, float yaw, float pitch, @Nullable GameMode mode,
        boolean mayFly, boolean flying, boolean invulnerable, @Nullable Exit exit) {
    private static final NamespacedKey KEY = Keys.ours("home");
    private static final Gson GSON = new Gson();

    /** Where the dungeon sends its players in place of home. */
    record Exit(String world, double x, double y, double z, float yaw) { }

    static boolean isHeldBy(Player player) {
        return player.getPersistentDataContainer().has(KEY, PersistentDataType.STRING);
    }

    /** A ticket already held stays: it names the real home. */
    static void issue(Player player, Function<Player, Location> homeOf) {
        if (!isHeldBy(player)) {
            Location at = homeOf.apply(player);
            new ReturnTicket(player.getWorld().getUID(), at.getX(), at.getY(), at.getZ(), at.getYaw(), at.getPitch(),
                    player.getGameMode(), player.getAllowFlight(), player.isFlying(), player.isInvulnerable(), null)
                    .handTo(player);
            SavedCondition.noteEntry(player);
        }
    }

    /** Empty too when the ticket can't be read: the player then goes to the server's spawn. */
    static Optional<ReturnTicket> of(Player player) {
        try {
            return Optional.ofNullable(player.getPersistentDataContainer().get(KEY, PersistentDataType.STRING))
                    .map(json -> GSON.fromJson(json, ReturnTicket.class));
        } catch (JsonParseException e) {
            return Optional.empty();
        }
    }

    static void warmUp() {
        GSON.toJson(new ReturnTicket(new UUID(0, 0), 0.5, 0.5, 0.5, 0.5f, 0.5f, GameMode.SURVIVAL, false, false, false,
                null));
    }

    static void discard(Player player) {
        player.getPersistentDataContainer().remove(KEY);
    }

    void handTo(Player player) {
        player.getPersistentDataContainer().set(KEY, PersistentDataType.STRING, GSON.toJson(this));
    }

    ReturnTicket leadingTo(Exit to) {
        return new ReturnTicket(world, x, y, z, yaw, pitch, mode, mayFly, flying, invulnerable, to);
    }

    /** Empty when there is none, or its world is gone. */
    Optional<Location> exitPlace(Server server) {
        return Optional.ofNullable(exit).flatMap(to -> Optional.ofNullable(server.getWorld(to.world))
                .map(found -> new Location(found, to.x, to.y, to.z, to.yaw, 0)));
    }

    /** Empty when that world is gone. */
    Optional<Location> place(Server server) {
        World home = server.getWorld(world);
        return home == null ? Optional.empty() : Optional.of(new Location(home, x, y, z, yaw, pitch));
    }

    void restoreAbilities(Player player) {
        player.setAllowFlight(mayFly);
        player.setFlying(mayFly && flying);
        player.setInvulnerable(invulnerable);
    }
}
