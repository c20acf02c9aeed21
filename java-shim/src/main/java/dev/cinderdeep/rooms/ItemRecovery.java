package dev.cinderdeep.rooms;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.items.Items;
import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.items.OverflowItems;
import dev.cinderdeep.paper.PaperArrows;
import dev.cinderdeep.server.Keys;
import dev.cinderdeep.server.Steps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** What players could have picked up in a swept room. It goes to its owner or shooter, or else to the heir. */
public final class ItemRecovery {
    private static final NamespacedKey SHOOTER = Keys.ours("shooter");
    /** The pickup delay of an item that is only for show, such as the copy that /give drops. */
    private static final int NEVER_PICKED_UP = Short.MAX_VALUE;
    private static final boolean ON_PAPER = PaperArrows.isAvailable();

    private final Plugin plugin;
    private final OverflowItems overflow;
    private final @Nullable UUID heir;
    private final Map<UUID, List<ItemStack>> found = new LinkedHashMap<>();

    ItemRecovery(Plugin plugin, OverflowItems overflow, @Nullable UUID heir) {
        this.plugin = plugin;
        this.overflow = overflow;
        this.heir = heir;
    }

    /** The server may forget a shooter who quits. */
    public static void label(AbstractArrow arrow, Player shooter) {
        arrow.getPersistentDataContainer().set(SHOOTER, PersistentDataType.STRING, shooter.getUniqueId().toString());
    }

    void collect(Entity entity) {
        if (!entity.isValid()) {
            return;
        }
        if (entity instanceof Item item && item.getPickupDelay() < NEVER_PICKED_UP) {
            add(item.getOwner(), item.getItemStack());
        } else if (entity instanceof AbstractArrow arrow
                && arrow.getPickupStatus() == AbstractArrow.PickupStatus.ALLOWED) {
            String shooter = arrow.getPersistentDataContainer().get(SHOOTER, PersistentDataType.STRING);
            giveBack(shooter == null ? null : UUID.fromString(shooter), itemOf(arrow));
        }
    }

    /** Not by the ledger, or a crash that took their file back to before the shot would double the arrow. */
    private void giveBack(@Nullable UUID shooter, ItemStack arrow) {
        if (LentItems.is(arrow)) {
            return;
        }
        Player player = shooter == null ? null : plugin.getServer().getPlayer(shooter);
        if (player == null) {
            add(shooter, arrow);
        } else if (player.isDead()) {
            overflow.keep(player, arrow);
        } else {
            player.getInventory().addItem(arrow).values().forEach(rest -> overflow.keep(player, rest));
        }
    }

    @SuppressWarnings("removal")
    public static ItemStack itemOf(AbstractArrow arrow) {
        return ON_PAPER ? PaperArrows.itemOf(arrow) : arrow.getItem();
    }

    /** Merges only up to a full stack, as a parcel is given whole or not at all. */
    private void add(@Nullable UUID owner, ItemStack item) {
        UUID receiver = owner == null ? heir : owner;
        if (receiver == null || item.getType().isAir() || LentItems.is(item)) {
            return;
        }
        List<ItemStack> stacks = found.computeIfAbsent(receiver, id -> new ArrayList<>());
        for (ItemStack stack : stacks) {
            if (stack.isSimilar(item) && stack.getAmount() + item.getAmount() <= stack.getMaxStackSize()) {
                stack.setAmount(stack.getAmount() + item.getAmount());
                return;
            }
        }
        stacks.add(item.clone());
    }

    void report(Events events) {
        found.forEach((owner, stacks) -> stacks.forEach(stack -> Steps.attempt(plugin,
                () -> events.add(new Event.Uncollected(owner, List.of(Items.describe(stack)))))));
    }
}
