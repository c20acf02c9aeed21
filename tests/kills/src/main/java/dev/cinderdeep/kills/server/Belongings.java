package dev.cinderdeep.kills.server;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.kills.Gauntlet;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.World;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;

/**
 * A player's home, game mode and items. No inventory holds the loot of a long check, so it is put away in counters in
 * the player's own data. Like an ender chest, they are saved in one file with the inventory.
 */
record Belongings(Player player, int seat, World homeWorld) {
    private static final NamespacedKey TICKET = requireNonNull(NamespacedKey.fromString("cinderdeep:home"));
    private static final List<GameMode> MODES =
        List.of(GameMode.SURVIVAL, GameMode.CREATIVE, GameMode.ADVENTURE, GameMode.SURVIVAL);
    private static final Map<String, Integer> GEAR = Map.of("iron_sword", 1, "torch", 17, "bread", 5);
    private static final String FILLER = "dirt";
    private static final String KEYS_DRAWN = "keys_drawn";
    private static final int KEYS_AT_A_TIME = 32;
    private static final int STORAGE_SLOTS = 36;

    void equipIfNew() {
        if (counter(KEYS_DRAWN) == 0) {
            player.teleport(home());
            player.setGameMode(mode());
            player.setAllowFlight(mode() == GameMode.CREATIVE);
            GEAR.forEach((item, amount) -> player.getInventory().addItem(stack(item, amount)));
            drawKeys();
        }
    }

    /** Saved at once, so that a key which a kill gives back is there to be taken again. */
    void drawKeys() {
        if (count(Gauntlet.KEY) < KEYS_AT_A_TIME) {
            makeRoom();
            player.getInventory().addItem(stack(Gauntlet.KEY, KEYS_AT_A_TIME));
            add(KEYS_DRAWN, KEYS_AT_A_TIME);
            player.saveData();
        }
    }

    int keysSpent() {
        return counter(KEYS_DRAWN) - count(Gauntlet.KEY);
    }

    void makeRoom() {
        remove(FILLER);
        for (String item : Gauntlet.rewards()) {
            add(item, count(item));
            remove(item);
        }
    }

    void fillUp() {
        makeRoom();
        IntStream.range(0, STORAGE_SLOTS).filter(slot -> player.getInventory().getItem(slot) == null)
            .forEach(slot -> player.getInventory().setItem(slot, stack(FILLER, 1)));
    }

    boolean isFull() {
        return player.getInventory().firstEmpty() < 0;
    }

    int owned(String item) {
        return counter(item) + count(item);
    }

    boolean hasTicket() {
        return player.getPersistentDataContainer().has(TICKET, PersistentDataType.STRING);
    }

    boolean hasLoans() {
        return Gauntlet.LENT.keySet().stream().anyMatch(item -> count(item) > 0);
    }

    /** An item of which a player in a run has more than is lent, as a resumed run might lend it again. */
    Optional<String> surplus() {
        return Gauntlet.LENT.entrySet().stream().filter(lent -> count(lent.getKey()) > lent.getValue())
            .map(lent -> count(lent.getKey()) + " " + lent.getKey()).findAny();
    }

    /** How a player with no ticket differs from what they were before their first run. */
    Optional<String> difference() {
        Map<String, Integer> gear = new TreeMap<>();
        Arrays.stream(player.getInventory().getContents()).filter(Objects::nonNull)
            .forEach(stack -> gear.merge(idOf(stack), stack.getAmount(), Integer::sum));
        gear.keySet().removeAll(Gauntlet.rewards());
        gear.keySet().removeAll(List.of(FILLER, Gauntlet.KEY));
        List<Object> found = List.of(place(player.getLocation()), player.getGameMode(), player.getAllowFlight(),
            requireNonNull(player.getAttribute(Attribute.MAX_HEALTH)).getValue(), gear);
        List<Object> own = List.of(place(home()), mode(), mode() == GameMode.CREATIVE, 20.0, new TreeMap<>(GEAR));
        return found.equals(own) ? Optional.empty() : Optional.of(found + ", not " + own);
    }

    private Location home() {
        return homeWorld.getSpawnLocation().add(2 + seat, 0, 12);
    }

    private GameMode mode() {
        return MODES.get(seat % MODES.size());
    }

    private static List<Object> place(Location at) {
        return List.of(requireNonNull(at.getWorld()).getName(), at.getX(), at.getY(), at.getZ());
    }

    private int count(String item) {
        return Arrays.stream(player.getInventory().getContents())
            .filter(stack -> stack != null && idOf(stack).equals(item)).mapToInt(ItemStack::getAmount).sum();
    }

    private void remove(String item) {
        ItemStack[] slots = player.getInventory().getContents();
        IntStream.range(0, slots.length).filter(slot -> slots[slot] != null && idOf(slots[slot]).equals(item))
            .forEach(slot -> player.getInventory().setItem(slot, null));
    }

    private int counter(String name) {
        return Objects.requireNonNullElse(
            player.getPersistentDataContainer().get(keyOf(name), PersistentDataType.INTEGER), 0);
    }

    private void add(String name, int amount) {
        player.getPersistentDataContainer().set(keyOf(name), PersistentDataType.INTEGER, counter(name) + amount);
    }

    private static NamespacedKey keyOf(String counter) {
        return requireNonNull(NamespacedKey.fromString("kills:" + counter));
    }

    private static ItemStack stack(String item, int amount) {
        return new ItemStack(requireNonNull(Registry.MATERIAL.get(NamespacedKey.minecraft(item)), item), amount);
    }

    private static String idOf(ItemStack stack) {
        return stack.getType().getKey().getKey();
    }
}
