package dev.cinderdeep.sandbox.player;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.SandboxServer;
import dev.cinderdeep.sandbox.engine.Saves;
import dev.cinderdeep.sandbox.world.Places;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.AsyncPlayerPreLoginEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.player.GameProfile;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.jspecify.annotations.Nullable;

/** Who is online: logs players in from their saves, and saves them as they leave. */
public final class Players {
    private final SandboxServer server;
    private final Operators operators;
    private final Map<UUID, SandboxPlayer> online = new LinkedHashMap<>();
    private final Map<PlayerBody, Arrival> arriving = new WeakHashMap<>();

    private record Arrival(Location place, Optional<CompoundBinaryTag> save) {
    }

    public Players(SandboxServer server) {
        this.server = server;
        operators = new Operators(server.folder());
    }

    public static UUID offlineId(String name) {
        return UUID.nameUUIDFromBytes(("OfflinePlayer:" + name).getBytes(StandardCharsets.UTF_8));
    }

    public void acceptLogins() {
        ServerProcess process = server.engine().process();
        process.connection().setPlayerProvider(PlayerBody::new);
        process.eventHandler()
            .addListener(AsyncPlayerPreLoginEvent.class, login -> {
                String name = login.getGameProfile().name();
                login.setGameProfile(new GameProfile(offlineId(name), name));
            })
            .addListener(AsyncPlayerConfigurationEvent.class, login -> {
                Supplier<Instance> admission = () -> admit((PlayerBody) login.getPlayer());
                login.setSpawningInstance(CompletableFuture.supplyAsync(admission, server.mainThread()::post).join());
            })
            .addListener(PlayerSpawnEvent.class, spawn -> {
                if (spawn.isFirstSpawn()) {
                    join((PlayerBody) spawn.getPlayer());
                }
            });
        ClientPackets.listen(server);
    }

    public List<SandboxPlayer> online() {
        return List.copyOf(online.values());
    }

    public @Nullable SandboxPlayer find(UUID id) {
        return online.get(id);
    }

    public void setOperator(String name, boolean operator) {
        operators.set(name, operator);
        online().forEach(SandboxPlayer::updateCommands);
    }

    boolean isOperator(String name) {
        return operators.includes(name);
    }

    /** Redraws open chests, and sees off those whose connection has closed. */
    public void tick() {
        online().forEach(player -> player.windows().tick());
        online().stream().filter(player -> !player.body().isOnline()).forEach(this::quit);
    }

    public void save(SandboxPlayer player) {
        Saves.write(fileOf(player.getUniqueId()), player.save());
    }

    void quit(SandboxPlayer player) {
        if (!player.beginQuitting()) {
            return;
        }
        player.windows().closeChest();
        server.events().call(new PlayerQuitEvent(player));
        player.windows().dropCursor();
        save(player);
        player.windows().emptyCraftingGrid();
        online.remove(player.getUniqueId());
        player.remove(EntityRemoveEvent.Cause.PLAYER_QUIT);
        server.getLogger().info(player.getName() + " left the game");
    }

    /** Reads the save of a player who is logging in. Returns the world to put them in. */
    public Instance admit(PlayerBody body) {
        SandboxPlayer earlier = find(body.getUuid());
        if (earlier != null) {
            earlier.kickPlayer("You logged in from another location");
        }
        Optional<CompoundBinaryTag> save = Saves.read(fileOf(body.getUuid()));
        Location place = save.map(this::savedPlace).orElseGet(server.worlds().main()::getSpawnLocation);
        GameMode mode = save.map(it -> GameMode.valueOf(it.getString("mode"))).orElse(server.settings().gameMode());
        body.setGameMode(net.minestom.server.entity.GameMode.valueOf(mode.name()));
        body.setRespawnPoint(Places.pos(place));
        arriving.put(body, new Arrival(place, save));
        return SandboxWorld.of(place).chunks().instance();
    }

    // A player whose world is not loaded keeps their coordinates, in the main world, as on Paper 1.21.4.
    private Location savedPlace(CompoundBinaryTag save) {
        SandboxWorld world = server.worlds().find(save.getString("world"));
        return Places.read(Objects.requireNonNullElse(world, server.worlds().main()), save);
    }

    private void join(PlayerBody body) {
        Arrival arrival = requireNonNull(arriving.remove(body));
        SandboxPlayer player = new SandboxPlayer(body, arrival.place());
        online.put(player.getUniqueId(), player);
        player.getWorld().entities().track(player);
        arrival.save().ifPresent(player::restore);
        server.getLogger().info(player.getName() + " joined the game");
        player.announceJoin();
    }

    private Path fileOf(UUID id) {
        return server.worlds().main().getWorldFolder().toPath().resolve("playerdata").resolve(id + ".dat");
    }
}
