package dev.cinderdeep.apply;

import dev.cinderdeep.bridge.Effect;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;

/**
 * Hands rewards over. The item and its receipt go into the same player file, so after any crash either both are there
 * or neither is, and the core knows which from the receipts at the next join.
 */
public final class Parcels {
    private static final NamespacedKey RECEIPTS = Keys.ours("receipts");

    private Parcels() {
    }

    /** Returns whether the player has it now. It is given whole or not at all, and never twice. */
    static boolean give(Player player, long parcel, Effect.Item item, Items items) {
        if (receipts(player).contains(parcel)) {
            return true;
        }
        ItemStack one = items.create(item).orElse(null);
        if (one == null || player.isDead() || Inventories.roomFor(one, player) < item.amount()) {
            return false;
        }
        for (int left = item.amount(); left > 0; left -= one.getMaxStackSize()) {
            ItemStack stack = one.clone();
            stack.setAmount(Math.min(left, one.getMaxStackSize()));
            player.getInventory().addItem(stack);
        }
        return sign(player, parcel);
    }

    /** Returns whether the receipt is new. */
    static boolean sign(Player player, long receipt) {
        List<Long> receipts = receipts(player);
        if (receipts.contains(receipt)) {
            return false;
        }
        receipts.add(receipt);
        write(player, receipts);
        return true;
    }

    public static List<Long> receipts(Player player) {
        byte[] saved = player.getPersistentDataContainer().get(RECEIPTS, PersistentDataType.BYTE_ARRAY);
        List<Long> receipts = new ArrayList<>();
        for (ByteBuffer bytes = ByteBuffer.wrap(saved == null ? new byte[0] : saved); bytes.hasRemaining();) {
            receipts.add(bytes.getLong());
        }
        return receipts;
    }

    static void forget(Player player, List<Long> retired) {
        List<Long> receipts = receipts(player);
        receipts.removeAll(Set.copyOf(retired));
        write(player, receipts);
    }

    private static void write(Player player, List<Long> receipts) {
        if (receipts.isEmpty()) {
            player.getPersistentDataContainer().remove(RECEIPTS);
        } else {
            ByteBuffer bytes = ByteBuffer.allocate(receipts.size() * Long.BYTES);
            receipts.forEach(bytes::putLong);
            player.getPersistentDataContainer().set(RECEIPTS, PersistentDataType.BYTE_ARRAY, bytes.array());
        }
    }
}
