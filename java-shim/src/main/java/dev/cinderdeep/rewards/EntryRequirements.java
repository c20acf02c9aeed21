package dev.cinderdeep.rewards;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.hooks.Vault;
import dev.cinderdeep.items.Items;
import dev.cinderdeep.players.Receipts;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Looks at the players who want to enter, and collects their keys. */
public record EntryRequirements(Server server, Events events, Items items, Vault vault, MythicMobs mythic) {
    public void vet(Effect.Vet vet) {
        List<Player> players = vet.players().stream().map(server::getPlayer).filter(Objects::nonNull).toList();
        List<Event.Candidate> candidates = players.stream().map(player -> describe(player, vet)).toList();
        events.add(new Event.Vetted(vet.request(), candidates,
                vet.mythicMobs().stream().filter(name -> !mythic.hasType(name)).toList()));
    }

    private Event.Candidate describe(Player player, Effect.Vet vet) {
        Effect.Item key = vet.key();
        Boolean canPay = vet.fee() > 0 ? vault.has(player, vet.fee()).orElse(null) : Boolean.TRUE;
        return new Event.Candidate(player.getUniqueId(), player.getWorld().getName(),
                vet.permissions().stream().allMatch(player::hasPermission), key == null || holds(player, key), canPay);
    }

    private boolean holds(Player player, Effect.Item key) {
        return items.matcher(key).filter(isKey -> Arrays.stream(player.getInventory().getContents())
                .filter(isKey).mapToInt(ItemStack::getAmount).sum() >= key.amount()).isPresent();
    }

    /** Follows a vetting in the same exchange, so the player still has it. After a crash, they may not. */
    public void takeKey(Effect.TakeKey take) {
        Player player = server.getPlayer(take.player());
        if (player != null) {
            take(player, take.receipt(), take.key());
        }
    }

    private void take(Player player, long receipt, Effect.Item key) {
        Predicate<@Nullable ItemStack> isKey = items.matcher(key).orElse(null);
        if (isKey == null || Receipts.has(player, receipt)) {
            return;
        }
        Receipts.add(player, receipt);
        ItemStack[] slots = player.getInventory().getContents();
        int owed = key.amount();
        for (int slot = 0; slot < slots.length && owed > 0; slot++) {
            if (isKey.test(slots[slot])) {
                ItemStack rest = slots[slot].clone();
                int taken = Math.min(owed, rest.getAmount());
                owed -= taken;
                rest.setAmount(rest.getAmount() - taken);
                player.getInventory().setItem(slot, rest.getAmount() == 0 ? null : rest);
            }
        }
    }
}
