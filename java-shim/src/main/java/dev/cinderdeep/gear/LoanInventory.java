package dev.cinderdeep.gear;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.items.CarriedSlot;
import dev.cinderdeep.items.DesignedItems;
import dev.cinderdeep.items.LentItems;
import dev.cinderdeep.server.Keys;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.inventory.meta.CrossbowMeta;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** One player's items, sorted into lent and own, for one pass. It never writes to a slot that holds an own item. */
final class LoanInventory {
    /** A hash of the name and lore, as the server doesn't hand texts back as they were set. */
    private static final NamespacedKey TEXTS = Keys.ours("loan_texts");

    private final PlayerInventory inventory;
    private final Map<String, List<CarriedSlot>> lent = new HashMap<>();
    private final List<String> ownIds = new ArrayList<>();

    LoanInventory(Player player) {
        inventory = player.getInventory();
        for (CarriedSlot slot : CarriedSlot.allOf(player)) {
            String mark = LentItems.loanOf(slot.item());
            if (mark == null) {
                ownIds.add(slot.item().getType().getKey().getKey());
            } else {
                lent.computeIfAbsent(mark, same -> new ArrayList<>()).add(slot);
            }
        }
    }

    /** Leaves the player with just these loans. Returns false if one found no room. */
    boolean match(Map<String, Effect.Loan> loans) {
        Map<String, ItemStack> wanted = new LinkedHashMap<>();
        loans.forEach((mark, loan) -> {
            if (loan.amount() > 0 && !ownsOneLike(loan)) {
                create(mark, loan).ifPresent(item -> wanted.put(mark, item));
            }
        });
        // First, as that makes room.
        lent.forEach((mark, slots) -> {
            ItemStack model = wanted.remove(mark);
            if (model == null) {
                slots.forEach(LentItems::take);
            } else {
                correct(slots, model);
            }
        });
        boolean allFit = true;
        for (var missing : wanted.entrySet()) {
            allFit &= give(missing.getValue(), Objects.requireNonNull(loans.get(missing.getKey())).offHand());
        }
        return allFit;
    }

    private boolean ownsOneLike(Effect.Loan loan) {
        String sort = loan.unless();
        return sort != null && ownIds.stream().anyMatch(id -> id.equals(sort) || id.endsWith("_" + sort));
    }

    /** At most one stack. Empty when this server has no such item. */
    private static Optional<ItemStack> create(String mark, Effect.Loan loan) {
        return DesignedItems.create(loan.id(), loan.design()).map(item -> {
            item.setAmount(Math.min(loan.amount(), item.getMaxStackSize()));
            ItemMeta meta = Objects.requireNonNull(item.getItemMeta());
            if (loan.name() != null) {
                meta.setDisplayName(loan.name());
            }
            List<String> lore = new ArrayList<>(Objects.requireNonNullElse(meta.getLore(), List.of()));
            lore.addAll(loan.lore());
            meta.setLore(lore);
            meta.getPersistentDataContainer().set(TEXTS, PersistentDataType.STRING,
                    Integer.toHexString(Objects.hash(loan.name(), loan.lore(), loan.design())));
            LentItems.mark(meta, mark);
            item.setItemMeta(meta);
            return item;
        });
    }

    /** The player may have split the stack. Its first part makes up for what is missing or too much. */
    private static void correct(List<CarriedSlot> slots, ItemStack model) {
        int left = model.getAmount();
        for (CarriedSlot slot : slots.reversed()) {
            int amount = slot == slots.getFirst() ? left : Math.min(left, slot.item().getAmount());
            left -= amount;
            boolean looksRight = slot.item().getType() == model.getType()
                    && Objects.equals(textsOf(slot.item()), textsOf(model));
            if (amount == 0) {
                LentItems.take(slot);
            } else if (!looksRight || amount != slot.item().getAmount()) {
                ItemStack next = model.clone();
                next.setAmount(amount);
                keepLoad(slot.item(), next);
                slot.set(next);
            }
        }
    }

    /** What a crossbow is loaded with may be the player's own. */
    private static void keepLoad(ItemStack from, ItemStack to) {
        if (from.getItemMeta() instanceof CrossbowMeta old && to.getItemMeta() instanceof CrossbowMeta next) {
            next.setChargedProjectiles(old.getChargedProjectiles());
            to.setItemMeta(next);
        }
    }

    private static @Nullable String textsOf(ItemStack item) {
        return Objects.requireNonNull(item.getItemMeta()).getPersistentDataContainer()
                .get(TEXTS, PersistentDataType.STRING);
    }

    /** The hotbar's slots are the first. */
    private boolean give(ItemStack item, boolean offHand) {
        if (offHand && inventory.getItemInOffHand().getType().isAir()) {
            inventory.setItemInOffHand(item);
            return true;
        }
        int free = inventory.firstEmpty();
        if (free >= 0) {
            inventory.setItem(free, item);
        }
        return free >= 0;
    }
}
