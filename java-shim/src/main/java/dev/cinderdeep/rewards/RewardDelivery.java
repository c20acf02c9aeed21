package dev.cinderdeep.rewards;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Event.Payment;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.Placeholders;
import dev.cinderdeep.hooks.Vault;
import dev.cinderdeep.items.Inventories;
import dev.cinderdeep.items.Items;
import dev.cinderdeep.players.InventorySwaps;
import dev.cinderdeep.players.Receipts;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;

/** Hands rewards over, each with a receipt, and never one whose receipt the player has. */
public record RewardDelivery(Server server, Events events, Receipts receipts, Items items, InventorySwaps swaps,
        Vault vault, Placeholders placeholders) {

    public void give(Effect.Give give) {
        ifOwed(give.player(), give.parcel(), new Event.Given(give.player(), give.parcel(), false),
                player -> swaps.handOver(player, give.parcel(), () -> putInInventory(player, give)));
    }

    /** Whole or not at all. */
    private boolean putInInventory(Player player, Effect.Give give) {
        ItemStack one = items.create(give.item()).orElse(null);
        if (one == null || player.isDead() || Inventories.roomFor(one, player) < give.item().amount()) {
            return false;
        }
        for (int left = give.item().amount(); left > 0; left -= one.getMaxStackSize()) {
            ItemStack stack = one.clone();
            stack.setAmount(Math.min(left, one.getMaxStackSize()));
            player.getInventory().addItem(stack);
        }
        Receipts.add(player, give.parcel());
        return true;
    }

    public void deposit(Effect.Deposit deposit) {
        ifOwed(deposit.player(), deposit.parcel(), new Event.Deposited(deposit.parcel(), false), player -> {
            Payment payment = vault.deposit(player, deposit.amount());
            if (payment == Payment.MADE) {
                receipts.addForGood(player, deposit.parcel());
            }
            if (payment != Payment.IN_DOUBT) {
                events.add(new Event.Deposited(deposit.parcel(), payment == Payment.MADE));
            }
        });
    }

    public void run(Effect.RunCommand reward) {
        Event held = new Event.CommandHeld(reward.parcel(), reward.command(), false);
        ifOwed(reward.player(), reward.parcel(), held,
                player -> placeholders.inCommand(reward.player(), reward.command())
                        .ifPresentOrElse(line -> dispatch(player, reward.parcel(), line), () -> events.add(held)));
    }

    private void dispatch(Player player, long parcel, String line) {
        if (server.dispatchCommand(server.getConsoleSender(), line)) {
            receipts.addForGood(player, parcel);
            events.add(new Event.CommandRan(parcel));
        } else if (!mayHaveRun(line.split(" ", 2)[0])) {
            events.add(new Event.CommandHeld(parcel, line, true));
        }
    }

    /** Paper 1.21.4 calls a Brigadier command with capitals unknown, and runs it. That one stays in doubt. */
    private boolean mayHaveRun(String label) {
        return server.getBukkitVersion().startsWith("1.21.4-") && !label.equals(label.toLowerCase(Locale.ROOT));
    }

    public void sign(Effect.Sign sign) {
        Player player = server.getPlayer(sign.player());
        if (player != null) {
            sign.receipts().forEach(receipt -> receipts.addForGood(player, receipt));
        }
    }

    private void ifOwed(UUID id, long parcel, Event ifOffline, Consumer<Player> handOver) {
        Player player = server.getPlayer(id);
        if (player == null) {
            events.add(ifOffline);
        } else if (Receipts.has(player, parcel)) {
            events.add(new Event.PaidBefore(parcel));
        } else {
            handOver.accept(player);
        }
    }
}
