package dev.cinderdeep.sandbox.player;

import dev.cinderdeep.sandbox.combat.Hit;
import dev.cinderdeep.sandbox.command.CommandTree;
import dev.cinderdeep.sandbox.engine.ChatComponents;
import dev.cinderdeep.sandbox.engine.NotActedOut;
import dev.cinderdeep.sandbox.engine.Saves;
import dev.cinderdeep.sandbox.engine.Text;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import dev.cinderdeep.sandbox.item.Items;
import dev.cinderdeep.sandbox.item.SandboxPlayerInventory;
import dev.cinderdeep.sandbox.screen.SandboxScoreboard;
import dev.cinderdeep.sandbox.window.Windows;
import dev.cinderdeep.sandbox.world.Places;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.text.Component;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import org.bukkit.GameMode;
import org.bukkit.GameRule;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerGameModeChangeEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerLocaleChangeEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.event.player.PlayerTeleportEvent.TeleportCause;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.scoreboard.Scoreboard;
import org.jspecify.annotations.Nullable;

/** One login of one player. The next login is another object. */
public final class SandboxPlayer extends SandboxLiving implements Controls, Eater, Viewer {
    private final SandboxPlayerInventory inventory;
    private final Hands hands;
    private final Windows windows;
    private final Experience experience;
    private final Camera camera;
    private final Map<String, Boolean> granted = new LinkedHashMap<>();
    private SandboxScoreboard scoreboard;
    private Pos lastAnnouncedPosition;
    private String locale;
    private int loadingTicks;
    private int loadedAt;
    private boolean sleeping;
    private boolean joining;
    private boolean quitting;

    SandboxPlayer(PlayerBody body, Location place) {
        super(body, place);
        inventory = new SandboxPlayerInventory(this, body);
        hands = new Hands(this);
        windows = new Windows(this);
        experience = new Experience(this);
        camera = new Camera(this);
        scoreboard = server().getScoreboardManager().getMainScoreboard();
        lastAnnouncedPosition = Places.pos(place);
        locale = clientLocale();
        setCanPickupItems(true);
    }

    @Override
    public PlayerBody body() {
        return (PlayerBody) super.body();
    }

    public boolean isSpectator() {
        return getGameMode() == GameMode.SPECTATOR;
    }

    public boolean canCollect(SandboxEntity item) {
        return isValid() && !isSpectator() && getCanPickupItems() && item.isValid() && item.getWorld() == getWorld()
            && box(1).overlaps(item.box(0));
    }

    /** What a permissions plugin would do. It lasts until the player quits. */
    public void setPermission(String node, boolean value) {
        granted.put(node, value);
        updateCommands();
    }

    public void updateCommands() {
        body().sendPacket(CommandTree.of(server().commands().labels(this)));
    }

    /** With immediate respawn it is the client that asks, as soon as it hears of the death. */
    public void showRespawnRule() {
        body().setEnableRespawnScreen(!getWorld().rules().isOn(GameRule.DO_IMMEDIATE_RESPAWN));
    }

    /** Throws an item that has already left the inventory. */
    public void drop(ItemStack item) {
        hands.drop(item, false);
    }

    /** Puts what a closing window held into the inventory, or onto the ground for a player who is leaving. */
    public void takeBack(net.minestom.server.item.ItemStack loose) {
        if (!loose.isAir()) {
            ItemStack item = Items.toBukkit(loose);
            (quitting ? List.of(item) : inventory.addItem(item).values()).forEach(this::drop);
        }
    }

    /** Their client needs this long for each new world. Nothing hurts them until then. */
    public void loadWorldsIn(int ticks) {
        loadingTicks = ticks;
    }

    /** As in a bed, wherever they stand. */
    public void fallAsleep() {
        sleeping = true;
    }

    Windows windows() {
        return windows;
    }

    Hands hands() {
        return hands;
    }

    Pos lastAnnouncedPosition() {
        return lastAnnouncedPosition;
    }

    void setLastAnnouncedPosition(Pos position) {
        lastAnnouncedPosition = position;
    }

    void announceJoin() {
        updateCommands();
        showRespawnRule();
        scoreboard.showTo(body());
        joining = true;
        server().events().call(new PlayerJoinEvent(this));
        joining = false;
    }

    /** Returns false if the quit is already under way. */
    boolean beginQuitting() {
        boolean first = !quitting;
        quitting = true;
        return first;
    }

    void respawn() {
        server().mainThread().require("respawn");
        if (getHealth() > 0 || isRemoved()) {
            return;
        }
        PlayerRespawnEvent event = new PlayerRespawnEvent(this, server().worlds().main().getSpawnLocation());
        Location place = server().events().call(event).getRespawnLocation();
        SandboxWorld from = getWorld();
        windows.closeChest();
        windows.putAway();
        revive();
        body().setHunger(Food.FRESH);
        changeWorld(SandboxWorld.of(place));
        body().respawnAt(getWorld().chunks().instance(), Places.pos(place));
        relocate(place);
        announceWorldChange(from);
    }

    @Override
    public void tick() {
        super.tick();
        hands.tick();
        experience.tick();
        camera.follow();
        if (!locale.equals(clientLocale())) {
            // Listeners still get the old one from the player.
            server().events().call(new PlayerLocaleChangeEvent(this, clientLocale()));
            locale = clientLocale();
        }
    }

    @Override
    public boolean isUntouchable() {
        return super.isUntouchable() || isSpectator() || getGameMode() == GameMode.CREATIVE
            || getTicksLived() < loadedAt;
    }

    @Override
    protected boolean isAloft() {
        return getAllowFlight();
    }

    @Override
    protected void showHealth(float shown) {
        body().showHealth(shown);
    }

    @Override
    protected boolean perish(Hit hit) {
        return Death.befall(this, experience, hit);
    }

    @Override
    public boolean blocks(Hit hit) {
        SandboxEntity from = hit.direct();
        return from != null && hands.isShieldRaised()
            && from.position().sub(position()).asVec().withY(0).dot(position().direction()) > 0;
    }

    @Override
    public void relocate(Location to) {
        lastAnnouncedPosition = Places.pos(to);
        super.relocate(to);
    }

    @Override
    public void discard() {
        scoreboard.hideFrom(body());
        super.discard();
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.putString("world", getWorld().getName()).putString("mode", getGameMode().name())
            .putBoolean("mayFly", getAllowFlight()).putBoolean("flying", isFlying())
            .putByte("heldSlot", body().getHeldSlot()).put("inventory", inventory.save());
        experience.write(save);
        body().hunger().write(save);
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        body().setHeldItemSlot(save.getByte("heldSlot"));
        inventory.restore(Saves.compounds(save, "inventory"));
        super.restore(save);
        body().setAllowFlying(save.getBoolean("mayFly"));
        body().setFlying(save.getBoolean("flying"));
        experience.restore(save);
        body().setHunger(Food.read(save));
        if (getHealth() <= 0) {
            markDead();
            body().showDeath(Component.empty());
        }
    }

    @Override
    public boolean teleport(Location location, TeleportCause cause) {
        if (joining) {
            throw new IllegalStateException("A teleport inside the join event is undefined");
        }
        PlayerTeleportEvent event = new PlayerTeleportEvent(this, getLocation(), location.clone(), cause);
        // Paper 1.21.4 wakes a sleeper, and 26.2 leaves them where they are.
        if (sleeping || !canTeleport(location) || !server().events().allows(event)) {
            return false;
        }
        SandboxWorld from = getWorld();
        leaveVehicle();
        // Paper 1.21.4 does this within a world too.
        windows.closeChest();
        if (event.getTo().getWorld() != from) {
            windows.putAway();
        }
        relocate(event.getTo());
        announceWorldChange(from);
        return true;
    }

    @Override
    public void remove() {
        throw new UnsupportedOperationException("Cannot remove a player; kick them instead");
    }

    @Override
    public String getName() {
        return body().getUsername();
    }

    /** It goes by the id, so an earlier login is online again after the next. */
    @Override
    public boolean isOnline() {
        return server().players().find(getUniqueId()) != null;
    }

    @Override
    public String getLocale() {
        return locale;
    }

    @Override
    public boolean canSee(Player other) {
        return true;
    }

    @Override
    public boolean isOp() {
        return server().players().isOperator(getName());
    }

    @Override
    public boolean hasPermission(String name) {
        return server().permissions().has(name, isOp(), granted);
    }

    @Override
    public void kickPlayer(@Nullable String message) {
        server().mainThread().require("player kick");
        body().kick(Text.parse(message));
        server().players().quit(this);
    }

    @Override
    public void saveData() {
        server().players().save(this);
    }

    @Override
    public GameMode getGameMode() {
        return GameMode.valueOf(body().getGameMode().name());
    }

    @Override
    public void setGameMode(GameMode mode) {
        if (mode != getGameMode() && server().events().allows(new PlayerGameModeChangeEvent(this, mode))) {
            if (isSpectator()) {
                setSpectatorTarget(null);
            }
            body().setGameMode(net.minestom.server.entity.GameMode.valueOf(mode.name()));
        }
    }

    @Override
    public boolean isSleeping() {
        return sleeping;
    }

    @Override
    public void wakeup(boolean setSpawnLocation) {
        if (!sleeping) {
            throw new IllegalStateException("Cannot wakeup if not sleeping");
        }
        sleeping = false;
    }

    @Override
    public float getAttackCooldown() {
        return hands.attacks().charge();
    }

    @Override
    public boolean getAllowFlight() {
        return body().isAllowFlying();
    }

    @Override
    public void setAllowFlight(boolean allowed) {
        body().refreshFlying(allowed && isFlying());
        body().setAllowFlying(allowed);
    }

    @Override
    public boolean isFlying() {
        return body().isFlying();
    }

    @Override
    public void setFlying(boolean flying) {
        if (flying && !getAllowFlight()) {
            throw new IllegalArgumentException("Player is not allowed to fly");
        }
        body().setFlying(flying);
    }

    @Override
    public @Nullable Entity getSpectatorTarget() {
        return camera.target();
    }

    @Override
    public void setSpectatorTarget(@Nullable Entity target) {
        if (!isSpectator()) {
            throw new IllegalArgumentException("Player must be in spectator mode");
        }
        camera.attach(target);
    }

    @Override
    public PlayerInventory getInventory() {
        return inventory;
    }

    @Override
    public void closeInventory() {
        windows.close();
    }

    @Override
    public InventoryView getOpenInventory() {
        return windows.view();
    }

    @Override
    public @Nullable InventoryView openInventory(Inventory wanted) {
        return windows.open(wanted);
    }

    @Override
    public int getTotalExperience() {
        return experience.total();
    }

    @Override
    public int getLevel() {
        return experience.level();
    }

    @Override
    public void setLevel(int level) {
        experience.setLevel(level);
    }

    @Override
    public void giveExp(int amount) {
        experience.give(amount);
    }

    @Override
    public Scoreboard getScoreboard() {
        return scoreboard;
    }

    @Override
    public void setScoreboard(Scoreboard wanted) {
        server().mainThread().require("scoreboard change");
        scoreboard.hideFrom(body());
        scoreboard = (SandboxScoreboard) wanted;
        scoreboard.showTo(body());
    }

    @Override
    public void chat(String message) {
        if (!message.startsWith("/")) {
            throw new NotActedOut("chat");
        }
        server().commands().typed(this, message.substring(1));
    }

    @Override
    public Spigot spigot() {
        return new Spigot() {
            @Override
            public void respawn() {
                SandboxPlayer.this.respawn();
            }

            @Override
            public void sendMessage(ChatMessageType position, BaseComponent component) {
                body().sendPacket(
                    new SystemChatPacket(ChatComponents.convert(component), position == ChatMessageType.ACTION_BAR));
            }
        };
    }

    private String clientLocale() {
        return body().getLocale().toString().toLowerCase(Locale.ROOT);
    }

    private void announceWorldChange(SandboxWorld from) {
        if (from != getWorld()) {
            loadedAt = getTicksLived() + loadingTicks;
            showRespawnRule();
            server().events().call(new PlayerChangedWorldEvent(this, from));
        }
    }
}
