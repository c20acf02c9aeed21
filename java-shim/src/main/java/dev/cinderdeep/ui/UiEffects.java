package dev.cinderdeep.ui;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.hooks.Placeholders;
import dev.cinderdeep.items.Items;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Server;
import org.bukkit.entity.Player;

/** Shows texts, menus and bars, with the owner's placeholders filled in. An offline player is passed over. */
public record UiEffects(Server server, Senders senders, Hud hud, Items items, Placeholders placeholders) {
    public void message(Effect.Message message) {
        senders.tell(message.player(), placeholders.inText(message.player(), message.text()));
    }

    public void prompt(Effect.Prompt prompt) {
        ifOnline(prompt.player(), player -> Hud.prompt(player, prompt));
    }

    public void showMenu(Effect.ShowMenu menu) {
        ifOnline(menu.player(), player -> Menu.show(player, menu, items));
    }

    public void closeMenu(UUID id) {
        ifOnline(id, Menu::close);
    }

    public void title(Effect.Title title) {
        UUID id = title.player();
        ifOnline(id, player -> Hud.title(player, placeholders.inText(id, title.title()),
                placeholders.inText(id, title.subtitle())));
    }

    public void actionBar(Effect.ActionBar bar) {
        ifOnline(bar.player(), player -> Hud.actionBar(player, placeholders.inText(bar.player(), bar.text())));
    }

    public void sound(Effect.Sound sound) {
        ifOnline(sound.player(),
                player -> player.playSound(player.getLocation(), sound.sound(), sound.volume(), sound.pitch()));
    }

    public void sidebar(Effect.Sidebar sidebar) {
        UUID id = sidebar.player();
        ifOnline(id, player -> hud.sidebar(player, placeholders.inText(id, sidebar.title()),
                sidebar.lines().stream().map(line -> placeholders.inText(id, line)).toList()));
    }

    public void bossBar(Effect.BossBar bar) {
        ifOnline(bar.player(), player -> hud.bossBar(player, bar));
    }

    public void hideBossBar(UUID id) {
        hud.hideBossBar(id);
    }

    public void typeCommand(Effect.TypeCommand command) {
        ifOnline(command.player(), player -> player.chat(command.line()));
    }

    private void ifOnline(UUID id, Consumer<Player> action) {
        Player player = server.getPlayer(id);
        if (player != null) {
            action.accept(player);
        }
    }
}
