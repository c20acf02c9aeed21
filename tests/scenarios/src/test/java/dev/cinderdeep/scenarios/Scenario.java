package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.OfflinePlayer;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.TextDisplay;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.AfterEach;

/** A sandbox with the built jar, and Ann, who is no operator. Mobs stand still unless a test thaws them. */
abstract class Scenario {
    static final String PLUGIN = "plugins/Cinderdeep/";
    static final String PIT = PLUGIN + "dungeons/pit/";

    Sandbox sandbox = Sandbox.prepare(Sandbox.jar("cinderdeep.jar"));
    FakePlayer ann;
    Location home;

    @AfterEach
    void close() {
        sandbox.close();
    }

    void start() {
        sandbox.start();
        sandbox.mobs().freeze();
        ann = sandbox.join("Ann");
        ann.walkTo(ann.location().add(3, 0, 2));
        home = ann.location();
    }

    /** The pit's dungeon.yml. Unless it has an `entry` of its own, there is no warm-up. */
    void writeDungeon(String yaml) {
        sandbox.write(PIT + "dungeon.yml", yaml.contains("entry:") ? yaml : yaml + "\nentry: { warm-up-seconds: 0 }");
    }

    /** A pit in which every door leads to one zombie, and these keys are added to its room.yml. */
    void writeZombiePit(String roomKeys) {
        writePit(1, "{ type: zombie }");
        sandbox.write(PIT + "rooms/pit/room.yml",
            "type: combat\nsize: small\ncover: open\nwaves: { mobs: { type: zombie } }\n" + roomKeys);
    }

    /** An endless dungeon of one room a floor: empty ones up to that floor, and from there on these mobs. */
    void writePit(int floor, String mobs) {
        writeDungeon("floors: endless\nretreat-every: 100");
        sandbox.write(PIT + "floors.yml", "default: { rooms: 1, boss: false }\nscaling: { amount: 1 }");
        sandbox.write(PIT + "rooms/pit/room.yml",
            "type: combat\nsize: small\ncover: open\nfloors: " + floor + "+\nwaves: { mobs: " + mobs + " }");
        if (floor > 1) {
            sandbox.write(PIT + "rooms/stairs/room.yml", "type: combat\nsize: small\nfloors: 1-" + (floor - 1));
        }
    }

    /** Starts the server, and takes Ann down to these mobs on that floor. Returns the first of them. */
    Mob meet(int floor, String mobs) {
        writePit(floor, mobs);
        start();
        return descend(floor);
    }

    /** As {@link #meet} on the first floor, with a card of these effects. */
    Mob meetWithCard(String effects, String mobs) {
        writePit(1, mobs);
        sandbox.write(PIT + "cards.yml", "cards: { gift: { name: Gift, effects: " + effects + " } }");
        sandbox.write(PIT + "trigger.yml", "run-start: [card gift]");
        start();
        return descend(1);
    }

    Mob descend(int floor) {
        play("pit");
        for (int door = 0; door < floor; door++) {
            takeDoor(0);
        }
        return awaitMob();
    }

    Mob awaitMob() {
        sandbox.tickUntil(() -> !mobs().isEmpty());
        sandbox.tick(10);
        return mobs().getFirst();
    }

    void play(String arguments) {
        ann.run("cd play " + arguments);
        awaitInside(ann);
    }

    void awaitInside(FakePlayer player) {
        sandbox.await(() -> isInside(player));
        sandbox.tick(2);
    }

    boolean isInside() {
        return isInside(ann);
    }

    static boolean isInside(FakePlayer player) {
        return player.location().getWorld().getName().equals("cinderdeep");
    }

    void awaitChat(FakePlayer player, String part) {
        sandbox.await(() -> player.screen().chat().stream().anyMatch(line -> line.contains(part)));
    }

    /** Types a command that the store answers. Returns the chat since, once it has this part. */
    String ask(FakePlayer player, String command, String part) {
        int before = player.screen().chat().size();
        Supplier<String> since = () -> String.join("\n", player.screen().chat().stream().skip(before).toList());
        player.run(command);
        sandbox.await(() -> since.get().contains(part));
        return since.get();
    }

    /** Types a console command. Returns the log since, once it has this part. */
    String askConsole(String command, String part) {
        int before = sandbox.log().length();
        sandbox.console(command);
        sandbox.await(() -> sandbox.log().indexOf(part, before) >= 0);
        return sandbox.log().substring(before);
    }

    /**
     * Returns Ann's statistics. The store works in order, so a first answer comes after all that was asked of it, and
     * a second after what the game made of those answers.
     */
    String awaitStore() {
        askForStatistics();
        return askForStatistics();
    }

    private String askForStatistics() {
        return askConsole("cd stats Ann", "Ann: soul crystals");
    }

    /** Asks PlaceholderAPI as a scoreboard plugin would: on another thread, while the server's does nothing. */
    String parse(OfflinePlayer player, String text) {
        ClassLoader loader =
            sandbox.server().getPluginManager().getPlugin("PlaceholderAPI").getClass().getClassLoader();
        return CompletableFuture.supplyAsync(() -> {
            try {
                return (String) loader.loadClass("me.clip.placeholderapi.PlaceholderAPI")
                    .getMethod("setPlaceholders", OfflinePlayer.class, String.class).invoke(null, player, text);
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
        }).join();
    }

    void awaitValues(String text, String expected) {
        sandbox.await(() -> parse(ann.player(), text).equals(expected));
    }

    void claimAll() {
        awaitStore();
        ann.run("cd claim all");
        awaitStore();
    }

    /** A zombie pit whose room pays with this line of script. */
    void writeLoot(String line) {
        writeZombiePit("loot: { table: [{ run: '" + line + "' }] }");
    }

    void writeEntry(String keys) {
        writeDungeon("floors: endless\nentry: { warm-up-seconds: 0, " + keys + " }");
    }

    static UUID id(FakePlayer player) {
        return player.player().getUniqueId();
    }

    /** Ann kills the room's mobs, and the doors open. */
    void clearRoom() {
        mobs().forEach(this::slay);
        sandbox.tickUntil(this::isOpen);
    }

    /** With synced gear, no one blow is worth much. */
    void slay(Mob mob) {
        mob.damage(1e7, ann.player());
        if (!mob.isDead()) {
            mob.setHealth(Math.min(mob.getHealth(), 0.01));
            mob.setNoDamageTicks(0);
            mob.damage(1e7, ann.player());
        }
    }

    /** Ann saves a stick with a name and lore as item:relic, and is left with empty hands. */
    ItemStack saveRelic() {
        ItemStack relic = new ItemStack(Material.STICK);
        ItemMeta meta = relic.getItemMeta();
        meta.setDisplayName("§6Relic");
        meta.setLore(List.of("§7Older than the halls"));
        relic.setItemMeta(meta);
        ann.player().getInventory().setItem(0, relic);
        sandbox.console("op Ann");
        ask(ann, "cd admin item save relic", "Saved");
        sandbox.console("deop Ann");
        ann.player().getInventory().setItem(0, null);
        return relic;
    }

    /** As a plugin that gives each world its own inventory, so many ticks late. */
    void swapInventories(Map<String, ItemStack[]> stored, int ticks) {
        sandbox.listen(PlayerChangedWorldEvent.class, event -> {
            Inventory inventory = event.getPlayer().getInventory();
            String world = event.getPlayer().getWorld().getName();
            Runnable swap = () -> {
                stored.put(event.getFrom().getName(), inventory.getContents());
                ItemStack[] next = stored.getOrDefault(world, new ItemStack[0]);
                inventory.clear();
                IntStream.range(0, next.length).forEach(slot -> inventory.setItem(slot, next[slot]));
            };
            if (ticks == 0) {
                swap.run();
            } else {
                sandbox.server().getScheduler().runTaskLater(sandbox.otherPlugin(), swap, ticks);
            }
        });
    }

    void crashAfterASave() {
        sandbox.console("save-all");
        sandbox.crash();
    }

    /** Starts the server again, and waits until Ann is home. */
    void comeBack() {
        sandbox.start();
        sandbox.mobs().freeze();
        ann.rejoin();
        awaitHome();
    }

    List<Mob> mobs() {
        return sandbox.entities(Mob.class);
    }

    /** The door labels of Ann's room, from left to right. */
    List<TextDisplay> doors() {
        return sandbox.entities(TextDisplay.class).stream()
            .filter(label -> label.getLocation().distanceSquared(ann.location()) < 64 * 64)
            .filter(label -> label.getText().lines().count() > 1 && !label.getText().endsWith("Step up to it"))
            .sorted(Comparator.comparingDouble(label -> label.getLocation().getX())).toList();
    }

    Location gate(int door) {
        return doors().get(door).getLocation().add(0, -3, -2);
    }

    boolean isOpen() {
        return gate(0).getWorld().getBlockAt(gate(0)).getType().isAir();
    }

    void takeDoor(int door) {
        sandbox.tickUntil(this::isOpen);
        TextDisplay label = doors().get(door);
        ann.walkTo(gate(door).add(0, 0, -1));
        sandbox.tickUntil(() -> !label.isValid());
        sandbox.tick(2);
    }

    void awaitHome() {
        sandbox.tickUntil(() -> !isInside() && !ann.player().isDead());
        sandbox.tick(2);
        assertEquals(0, ann.location().distanceSquared(here(home)), 1e-6);
        assertEquals(GameMode.SURVIVAL, ann.player().getGameMode());
        assertEquals(List.of(), ann.screen().sidebar());
        assertEquals(List.of(), ann.screen().bossBars());
        assertFalse(hasTicket());
    }

    boolean hasTicket() {
        return ann.player().getPersistentDataContainer()
            .has(NamespacedKey.fromString("cinderdeep:home"), PersistentDataType.STRING);
    }

    /** The same place in the main world as it is now, which is another object after a restart. */
    Location here(Location place) {
        return new Location(sandbox.world(), place.getX(), place.getY(), place.getZ());
    }

    /** The health that Ann loses through this, from full health and no longer invulnerable. */
    double damageFrom(Runnable attack) {
        ann.player().setHealth(20);
        sandbox.tick(20);
        attack.run();
        sandbox.tickUntil(() -> ann.player().getHealth() < 20, 100);
        return 20 - ann.player().getHealth();
    }

    int count(Material type) {
        return count(ann, type);
    }

    static int count(FakePlayer player, Material type) {
        return Arrays.stream(player.player().getInventory().getContents())
            .filter(item -> item != null && item.getType() == type).mapToInt(ItemStack::getAmount).sum();
    }

    static double maxHealth(LivingEntity entity) {
        return entity.getAttribute(Attribute.MAX_HEALTH).getValue();
    }

    static void assertHas(Object text, String part) {
        assertTrue(text.toString().contains(part), () -> "No \"" + part + "\" in:\n" + text);
    }
}
