package dev.cinderdeep.rewards;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Event.Payment;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.Vault;
import dev.cinderdeep.service.ApiEvents;
import java.util.List;
import java.util.UUID;
import org.bukkit.OfflinePlayer;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Takes entry fees and prices. */
public record Payments(Plugin plugin, Events events, Vault vault, ApiEvents apiEvents) {
    public void admit(Effect.Admit admit) {
        boolean allowed = apiEvents.mayStart(admit.run()) && areOnline(admit.run().players());
        // A listener may have disabled us, and then no run would follow the fee.
        if (plugin.isEnabled()) {
            UUID debtor = allowed && admit.fee() > 0 ? collect(admit.payers(), admit.fee()) : null;
            events.add(new Event.Admitted(admit.request(), !allowed, debtor));
        }
    }

    /** A listener may have kicked one. */
    private boolean areOnline(List<UUID> players) {
        return players.stream().allMatch(player -> plugin.getServer().getPlayer(player) != null);
    }

    /** Returns the first who can't pay, and then no one has paid. */
    private @Nullable UUID collect(List<UUID> payers, double fee) {
        // Some economies lend on a withdrawal, and asking first spares most refunds.
        for (UUID payer : payers) {
            if (!vault.has(account(payer), fee).orElse(false)) {
                return payer;
            }
        }
        for (int paid = 0; paid < payers.size(); paid++) {
            UUID payer = payers.get(paid);
            Payment payment = vault.withdraw(account(payer), fee);
            if (payment == Payment.IN_DOUBT) {
                events.add(new Event.FeeAstray(payer, fee, false));
            }
            if (payment != Payment.MADE) {
                payers.subList(0, paid).forEach(earlier -> giveBack(earlier, fee));
                return payer;
            }
        }
        return null;
    }

    private void giveBack(UUID payer, double fee) {
        if (vault.deposit(account(payer), fee) != Payment.MADE) {
            events.add(new Event.FeeAstray(payer, fee, true));
        }
    }

    public void withdraw(Effect.Withdraw bill) {
        OfflinePlayer payer = account(bill.player());
        Payment payment = vault.has(payer, bill.amount())
                .map(canPay -> canPay ? vault.withdraw(payer, bill.amount()) : Payment.REFUSED)
                .orElse(Payment.NO_ECONOMY);
        events.add(new Event.Withdrawn(bill.parcel(), payment));
    }

    private OfflinePlayer account(UUID player) {
        return plugin.getServer().getOfflinePlayer(player);
    }
}
