package dev.cinderdeep.players;

import dev.cinderdeep.server.Keys;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.UUID;
import java.util.random.RandomGenerator;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataType;

/**
 * What a player's file keeps of their rewards and keys, the oldest first. An item and its receipt go into the same
 * file, so after any crash either both are there or neither is. docs/architecture.md says what the tokens are for.
 */
public final class Receipts {
    private static final NamespacedKey KEY = Keys.ours("receipts");
    /** Months of play, and 32 KiB. */
    private static final int MOST_KEPT = 4096;
    /** Below every other receipt. */
    private static final long TOKENS_END = -(1L << Integer.SIZE);

    private final Server server;
    private final RandomGenerator random = new SecureRandom();
    private final SequencedSet<UUID> unsaved = new LinkedHashSet<>();

    public Receipts(Server server) {
        this.server = server;
    }

    /** Saves the player's file with a new token, and returns its receipts, which end with that token. */
    public List<Long> openSession(Player player) {
        add(player, random.nextLong(Long.MIN_VALUE, TOKENS_END));
        player.saveData();
        return Arrays.stream(read(player)).boxed().toList();
    }

    public static boolean has(Player player, long receipt) {
        return Arrays.stream(read(player)).anyMatch(held -> held == receipt);
    }

    /** For what a crash takes back together with its receipt. */
    public static void add(Player player, long receipt) {
        long[] held = read(player);
        int kept = Math.min(held.length, MOST_KEPT - 1);
        ByteBuffer bytes = ByteBuffer.allocate((kept + 1) * Long.BYTES);
        bytes.asLongBuffer().put(held, held.length - kept, kept).put(receipt);
        player.getPersistentDataContainer().set(KEY, PersistentDataType.BYTE_ARRAY, bytes.array());
    }

    /** For what a crash doesn't take back, such as money, so the file is saved soon. */
    public void addForGood(Player player, long receipt) {
        add(player, receipt);
        unsaved.add(player.getUniqueId());
    }

    /** Saves one file a tick, as a save blocks. The server saves whoever has quit meanwhile. */
    public void tick() {
        Player player = unsaved.isEmpty() ? null : server.getPlayer(unsaved.removeFirst());
        if (player != null) {
            player.saveData();
        }
    }

    private static long[] read(Player player) {
        byte[] saved = Objects.requireNonNullElse(
                player.getPersistentDataContainer().get(KEY, PersistentDataType.BYTE_ARRAY), new byte[0]);
        long[] receipts = new long[saved.length / Long.BYTES];
        ByteBuffer.wrap(saved).asLongBuffer().get(receipts);
        return receipts;
    }
}
