package net.milkbowl.vault;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import net.milkbowl.vault.economy.Economy;
import net.milkbowl.vault.economy.EconomyResponse;
import org.bukkit.OfflinePlayer;

/** An economy whose class isn't public, and which lends: a withdrawal may leave a balance below zero. */
final class Bank implements Economy {
    final Map<UUID, Double> balances = new HashMap<>();
    /** From an operation and an account, such as "deposit 1234...", to "works", "refuses" or "throws". */
    final Map<String, String> habits = new HashMap<>();

    double balance(UUID account) {
        return balances.getOrDefault(account, 0.0);
    }

    @Override
    public boolean isEnabled() {
        return true;
    }

    @Override
    public boolean has(OfflinePlayer player, double amount) {
        return agrees("has", player) && balance(player.getUniqueId()) >= amount;
    }

    @Override
    public EconomyResponse withdrawPlayer(OfflinePlayer player, double amount) {
        return change("withdraw", player, -amount);
    }

    @Override
    public EconomyResponse depositPlayer(OfflinePlayer player, double amount) {
        return change("deposit", player, amount);
    }

    private EconomyResponse change(String operation, OfflinePlayer player, double amount) {
        if (!agrees(operation, player)) {
            return new EconomyResponse(EconomyResponse.ResponseType.FAILURE);
        }
        balances.merge(player.getUniqueId(), amount, Double::sum);
        return new EconomyResponse(EconomyResponse.ResponseType.SUCCESS);
    }

    private boolean agrees(String operation, OfflinePlayer player) {
        String habit = habits.getOrDefault(operation + " " + player.getUniqueId(), "works");
        if (habit.equals("throws")) {
            throw new IllegalStateException("The bank is on fire");
        }
        return habit.equals("works");
    }
}
