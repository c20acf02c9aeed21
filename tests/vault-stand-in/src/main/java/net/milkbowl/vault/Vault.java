package net.milkbowl.vault;

import java.util.UUID;
import net.milkbowl.vault.economy.Economy;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;

public final class Vault extends JavaPlugin {
    private final Bank bank = new Bank();

    @Override
    public void onEnable() {
        getServer().getServicesManager().register(Economy.class, bank, this, ServicePriority.Normal);
        getCommand("eco").setExecutor((sender, command, label, words) -> words.length > 1 && run(sender, words));
    }

    private boolean run(CommandSender sender, String[] words) {
        UUID account = UUID.fromString(words[1]);
        switch (words[0]) {
            case "set" -> bank.balances.put(account, Double.valueOf(words[2]));
            case "balance" -> sender.sendMessage("Balance: " + bank.balance(account));
            case "has", "withdraw", "deposit" -> bank.habits.put(words[0] + " " + account, words[2]);
            default -> {
                return false;
            }
        }
        return true;
    }
}
