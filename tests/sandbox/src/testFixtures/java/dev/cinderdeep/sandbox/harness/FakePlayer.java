package dev.cinderdeep.sandbox.harness;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.combat.Wounds;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.item.Items;
import dev.cinderdeep.sandbox.player.PlayerBody;
import dev.cinderdeep.sandbox.player.Players;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import dev.cinderdeep.sandbox.world.Places;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.network.ConnectionManager;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientHeldItemChangePacket;
import net.minestom.server.network.packet.client.play.ClientInputPacket;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket.Status;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionAndRotationPacket;
import net.minestom.server.network.packet.client.play.ClientSpectatePacket;
import net.minestom.server.network.packet.client.play.ClientStatusPacket;
import net.minestom.server.network.packet.client.play.ClientTabCompletePacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** A client with no socket. Each action sends what a real client would, then ticks the server until it is done. */
public final class FakePlayer {
    private static final double STEP = 0.25;
    private static final double ARMS_REACH = 2.5;
    private static final int FULL_DRAW_TICKS = 20;
    private static final int MOST_SWINGS = 10_000;
    private static final int OWN_FIRST_HOTBAR_SLOT = 36;

    private final Sandbox sandbox;
    private final String name;
    private String locale;
    private Screen screen = new Screen();
    private FakeConnection connection = new FakeConnection(screen);

    FakePlayer(Sandbox sandbox, String name, String locale) {
        this.sandbox = sandbox;
        this.name = name;
        this.locale = locale;
    }

    /** The server's side of this player. It is another object after each join. */
    public SandboxPlayer player() {
        return requireNonNull(sandbox.server().players().find(Players.offlineId(name)), name + " is not online");
    }

    public Screen screen() {
        return screen;
    }

    public Location location() {
        return player().getLocation();
    }

    public boolean isOnline() {
        return connection.isOnline();
    }

    /** Logs in with a blank screen. */
    public void rejoin() {
        screen = new Screen();
        connection = new FakeConnection(screen);
        connection.setClientState(ConnectionState.CONFIGURATION);
        ConnectionManager logins = sandbox.server().engine().process().connection();
        var body = logins.createPlayer(connection, new GameProfile(Players.offlineId(name), name));
        setLocale(body);
        body.setPendingOptions(sandbox.server().players().admit((PlayerBody) body), false);
        connection.setClientState(ConnectionState.PLAY);
        connection.setServerState(ConnectionState.PLAY);
        logins.transitionConfigToPlay(body);
        sandbox.tick();
    }

    public void quit() {
        connection.disconnect();
        sandbox.tick();
    }

    public void changeLocale(String wanted) {
        locale = wanted;
        setLocale(player().body());
        sandbox.tick();
    }

    /** Types a command, with or without its slash. Returns the chat of that tick. */
    public String run(String command) {
        int before = screen.chat().size();
        send(new ClientCommandChatPacket(command.replaceFirst("^/", "")));
        return String.join("\n", screen.chat().subList(before, screen.chat().size()));
    }

    /** Clicks the newest chat button with this in its label. Returns the chat of that tick. */
    public String press(String partOfLabel) {
        Screen.Button button = screen.buttons().reversed().stream().filter(it -> it.label().contains(partOfLabel))
            .findFirst().orElseThrow(() -> new AssertionError("No " + partOfLabel + " among " + screen.buttons()));
        if (!button.command().startsWith("/")) {
            throw new AssertionError("A 1.21.4 client runs no command without its slash: " + button);
        }
        return run(button.command());
    }

    public boolean hasMenu() {
        return screen.menu() != null;
    }

    public FakeMenu menu() {
        MenuView open = screen.menu();
        if (open == null) {
            throw new AssertionError("No menu is open. " + this);
        }
        return new FakeMenu(this, open);
    }

    /** The window of the player's own inventory. The server ignores its clicks while a menu is open. */
    public FakeWindow inventory() {
        return new FakeWindow(this, 0, OWN_FIRST_HOTBAR_SLOT);
    }

    public List<String> complete(String typed) {
        send(new ClientTabCompletePacket(0, typed.startsWith("/") ? typed : "/" + typed));
        return screen.completions();
    }

    /**
     * Walks in a straight line, a step a tick, through whatever is in the way.
     * Returns false as soon as the server puts the player elsewhere, or they die.
     */
    public boolean walkTo(Location goal) {
        if (goal.getWorld() != player().getWorld()) {
            throw new IllegalArgumentException(goal + " is in another world");
        }
        return approach(Places.pos(goal), 0);
    }

    public void lookAt(Entity target) {
        SandboxEntity entity = (SandboxEntity) target;
        Pos middle = entity.position().add(0, entity.body().getBoundingBox().height() / 2, 0);
        Pos view = player().eyes().withLookAt(middle);
        look(view.yaw(), view.pitch());
    }

    public void look(float yaw, float pitch) {
        moveTo(player().position().withView(yaw, pitch));
    }

    /** One click and one tick, however little the weapon has recharged. It first walks into reach. */
    public void attack(Entity target) {
        touch(target, new ClientInteractEntityPacket.Attack());
    }

    /** Jumps, attacks on the way down, and lands. At full charge that is a critical hit. */
    public void attackFalling(Entity target) {
        approach(((SandboxEntity) target).position(), ARMS_REACH);
        Pos ground = player().position();
        send(new ClientPlayerPositionAndRotationPacket(ground.add(0, 1, 0), false, false));
        send(new ClientPlayerPositionAndRotationPacket(ground.add(0, 0.5, 0), false, false));
        attack(target);
        moveTo(ground);
    }

    /** A client tries each hand in two ways, until one seems to work. */
    public void rightClick(Entity target) {
        Stream<ClientInteractEntityPacket.Type> tries = Stream.of(PlayerHand.values()).flatMap(hand -> Stream.of(
            new ClientInteractEntityPacket.InteractAt(0, 1, 0, hand), new ClientInteractEntityPacket.Interact(hand)));
        touch(target, tries.toArray(ClientInteractEntityPacket.Type[]::new));
    }

    /** Attacks at full strength until the target dies. Returns the number of swings. */
    public int slay(LivingEntity target) {
        int swings = 0;
        for (; !target.isDead(); swings++) {
            if (swings == MOST_SWINGS || player().isDead()) {
                throw new AssertionError(name + " can't slay " + target);
            }
            double swingTicks = 20 / player().value(net.minestom.server.entity.attribute.Attribute.ATTACK_SPEED);
            sandbox.tick(Math.max(Wounds.INVULNERABLE_TICKS / 2, (int) Math.ceil(swingTicks)));
            attack(target);
        }
        return swings;
    }

    /** Puts an item in the main hand, in place of what was there. */
    public void hold(Material type) {
        player().getEquipment().setItem(EquipmentSlot.HAND, new ItemStack(type));
    }

    public void sneak(boolean sneaking) {
        send(new ClientInputPacket(false, false, false, false, false, sneaking, false));
    }

    /** Presses the swap-hands key. */
    public void swapHands() {
        act(Status.SWAP_ITEM_HAND, Vec.ZERO);
    }

    /** Selects a slot of the hotbar, counted from 0. */
    public void select(int slot) {
        send(new ClientHeldItemChangePacket((short) slot));
    }

    public void dropOne() {
        act(Status.DROP_ITEM, Vec.ZERO);
    }

    public void dropStack() {
        act(Status.DROP_ITEM_STACK, Vec.ZERO);
    }

    public void putOnCursor(ItemStack item) {
        player().body().getInventory().setCursorItem(Items.toMinestom(item));
    }

    /** Drops a stack from the cursor of the inventory window, where it takes up no slot. */
    public void dropFromCursor(ItemStack item) {
        putOnCursor(item);
        inventory().click(FakeWindow.OUTSIDE);
        sandbox.tick();
    }

    public void layInCraftingGrid(ItemStack item) {
        player().body().getInventory().setItemStack(PlayerInventoryUtils.CRAFT_SLOT_1, Items.toMinestom(item));
    }

    /** Right-clicks the air. A bow or trident is drawn in full, then let go. */
    public void useItem() {
        Material held = player().getInventory().getItemInMainHand().getType();
        if (held == Material.BOW || held == Material.TRIDENT) {
            useItemFor(FULL_DRAW_TICKS);
        } else {
            startUsing(EquipmentSlot.HAND);
        }
    }

    /** Holds the right button for so long, and lets go. Eating and drinking take 32 ticks. */
    public void useItemFor(int ticks) {
        startUsing(EquipmentSlot.HAND);
        sandbox.tick(ticks);
        act(Status.UPDATE_ITEM_STATE, Vec.ZERO);
    }

    /** Presses the right button and keeps it down, as for a shield. A client tries these hands in one tick. */
    public void startUsing(EquipmentSlot... hands) {
        send(Stream.of(hands).map(hand -> new ClientUseItemPacket(
            hand == EquipmentSlot.HAND ? PlayerHand.MAIN : PlayerHand.OFF, 0, location().getYaw(),
            location().getPitch())).toArray(ClientPacket[]::new));
    }

    public void breakBlock(Block block) {
        act(Status.STARTED_DIGGING, inReach(block));
        if (!block.getType().isAir()) {
            act(Status.FINISHED_DIGGING, inReach(block));
        }
    }

    /** Right-clicks the top of a block: that opens a door, or places what is held on it. */
    public void rightClick(Block block) {
        send(new ClientPlayerBlockPlacementPacket(PlayerHand.MAIN, inReach(block), BlockFace.TOP, 0.5f, 1, 0.5f, false,
            false, 0));
    }

    /** Presses the button on the death screen. */
    public void respawn() {
        send(new ClientStatusPacket(ClientStatusPacket.Action.PERFORM_RESPAWN));
    }

    /** Picks a target in the spectator's menu. */
    public void spectate(Entity target) {
        send(new ClientSpectatePacket(target.getUniqueId()));
    }

    @Override
    public String toString() {
        List<String> chat = screen.chat();
        return name + " last read " + chat.subList(Math.max(0, chat.size() - 5), chat.size())
            + ", and the sidebar says " + screen.sidebar();
    }

    private void touch(Entity target, ClientInteractEntityPacket.Type... ways) {
        SandboxEntity entity = (SandboxEntity) target;
        if (entity.getWorld() != player().getWorld()) {
            throw new IllegalArgumentException(target + " is elsewhere");
        }
        // The target may move while the player walks.
        while (entity.distanceTo(player()) > ARMS_REACH + 1 && approach(entity.position(), ARMS_REACH)) {
            lookAt(target);
        }
        send(Stream.of(ways).map(how -> new ClientInteractEntityPacket(entity.body().getEntityId(), how, false))
            .toArray(ClientPacket[]::new));
    }

    private boolean approach(Pos goal, double gap) {
        SandboxWorld world = player().getWorld();
        while (player().position().distance(goal) > gap) {
            Vec left = goal.sub(player().position()).asVec();
            Pos next = left.length() <= STEP ? player().position().withCoord(goal)
                : player().position().add(left.normalize().mul(STEP));
            moveTo(next);
            if (player().getWorld() != world || player().position().distance(next) > 1e-9) {
                return false;
            }
        }
        return true;
    }

    private Point inReach(Block block) {
        Pos at = Places.pos(block.getLocation());
        if (block.getWorld() != player().getWorld() || at.distance(player().eyes()) > 6) {
            throw new IllegalArgumentException(name + " can't reach " + block.getLocation());
        }
        return at;
    }

    private void moveTo(Pos next) {
        send(new ClientPlayerPositionAndRotationPacket(next, true, false));
    }

    private void act(Status status, Point at) {
        send(new ClientPlayerActionPacket(status, at, BlockFace.TOP, 0));
    }

    void send(ClientPacket... packets) {
        if (!isOnline()) {
            throw new IllegalStateException(name + " is not online");
        }
        List.of(packets).forEach(connection::send);
        sandbox.tick();
    }

    private void setLocale(net.minestom.server.entity.Player body) {
        body.setLocale(Locale.forLanguageTag(locale.replace('_', '-')));
    }
}
