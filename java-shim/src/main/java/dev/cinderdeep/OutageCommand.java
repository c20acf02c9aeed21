package dev.cinderdeep;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.bukkit.command.Command;
import org.bukkit.command.CommandExecutor;
import org.bukkit.command.CommandSender;
import org.bukkit.configuration.file.YamlConfiguration;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Explains why the game isn't running. With no core to render text, it reads the jar's own language files. */
final class OutageCommand implements CommandExecutor {
    private static final Pattern TRADITIONAL = Pattern.compile("(?i)lzh|zh_(?!.*hans).*(tw|hk|mo|hant).*");

    private final YamlConfiguration english;
    private final YamlConfiguration simplified;
    private final YamlConfiguration traditional;
    private final String reason;
    private final String detail;

    OutageCommand(Plugin plugin, String reason, String detail) {
        this.english = language(plugin, "en");
        this.simplified = language(plugin, "zh_CN");
        this.traditional = language(plugin, "zh_TW");
        this.reason = reason;
        this.detail = detail;
    }

    private static YamlConfiguration language(Plugin plugin, String code) {
        try (Reader file = new InputStreamReader(
                Objects.requireNonNull(plugin.getResource("lang/" + code + ".yml")), StandardCharsets.UTF_8)) {
            return YamlConfiguration.loadConfiguration(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String causeAndCure() {
        return text(Locale.getDefault().toString(), reason);
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        String locale = sender instanceof Player player ? player.getLocale() : Locale.getDefault().toString();
        sender.sendMessage(text(locale, sender.hasPermission("cinderdeep.admin.status") ? reason : "unavailable"));
        return true;
    }

    private String text(String locale, String key) {
        return Objects.requireNonNull(languageOf(locale).getString("outage." + key), key).replace("{detail}", detail);
    }

    private YamlConfiguration languageOf(String locale) {
        if (TRADITIONAL.matcher(locale).matches()) {
            return traditional;
        }
        return locale.startsWith("zh") ? simplified : english;
    }
}
