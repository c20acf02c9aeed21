package dev.cinderdeep.hooks;

import dev.cinderdeep.bridge.Event.Payment;
import dev.cinderdeep.server.CallGuard;
import java.util.Optional;
import org.bukkit.OfflinePlayer;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicesManager;

/** Vault's economy, by reflection. It is looked up for each call, as its provider may come and go at any time. */
public final class Vault {
    private static final String ECONOMY = "net.milkbowl.vault.economy.Economy";

    private final ServicesManager services;
    private final CallGuard guard;

    private record Economy(Class<?> type, Object provider) {
        Object call(String method, OfflinePlayer player, double amount) throws ReflectiveOperationException {
            return type.getMethod(method, OfflinePlayer.class, double.class).invoke(provider, player, amount);
        }
    }

    public Vault(Plugin plugin) {
        this.services = plugin.getServer().getServicesManager();
        this.guard = new CallGuard(plugin.getLogger(), "Vault");
    }

    /** Empty when no economy answers. */
    public Optional<Boolean> has(OfflinePlayer player, double amount) {
        return economy().flatMap(economy -> guard.attempt("has", () -> (Boolean) economy.call("has", player, amount)));
    }

    public Payment withdraw(OfflinePlayer player, double amount) {
        return move("withdrawPlayer", player, amount);
    }

    public Payment deposit(OfflinePlayer player, double amount) {
        return move("depositPlayer", player, amount);
    }

    private Payment move(String method, OfflinePlayer player, double amount) {
        return economy().map(economy -> guard.attempt(method, () -> read(economy.call(method, player, amount)))
                .orElse(Payment.IN_DOUBT)).orElse(Payment.NO_ECONOMY);
    }

    private static Payment read(Object response) throws ReflectiveOperationException {
        boolean made = (Boolean) response.getClass().getMethod("transactionSuccess").invoke(response);
        return made ? Payment.MADE : Payment.REFUSED;
    }

    private Optional<Economy> economy() {
        return guard.attempt("isEnabled", () -> {
            for (Class<?> type : services.getKnownServices()) {
                Object provider = type.getName().equals(ECONOMY) ? services.load(type) : null;
                if (provider != null && (Boolean) type.getMethod("isEnabled").invoke(provider)) {
                    return new Economy(type, provider);
                }
            }
            return null;
        });
    }
}
