package dev.cinderdeep.sandbox.player;

import dev.cinderdeep.sandbox.combat.Hit;
import dev.cinderdeep.sandbox.engine.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bukkit.GameRule;
import org.bukkit.inventory.ItemStack;

/** Calls a player's death event, and takes from them what listeners don't let them keep. */
final class Death {
    private Death() {
    }

    /** Returns false if a listener cancelled the death. */
    static boolean befall(SandboxPlayer player, Experience experience, Hit hit) {
        // The message is made before the event.
        String message = player.getName() + " died" + (hit.causing() == null ? "" : " by " + hit.causing().getName());
        boolean keep = player.getWorld().rules().isOn(GameRule.KEEP_INVENTORY) || player.isSpectator();
        List<ItemStack> drops = new ArrayList<>();
        if (!keep) {
            Stream.of(player.getInventory().getContents()).filter(Objects::nonNull)
                .forEach(it -> drops.add(it.clone()));
        }
        int spilled = keep ? 0 : Math.min(100, 7 * player.getLevel());
        PaperPlayerDeathEvent event = new PaperPlayerDeathEvent(player, drops, spilled, keep);
        if (!player.server().events().allows(event)) {
            return false;
        }
        player.windows().closeChest();
        // The drops fall whether or not the inventory is kept, which is how items get doubled.
        drops.forEach(item -> player.getWorld().dropItem(player.getLocation(), item));
        if (!event.getKeepInventory()) {
            player.getInventory().clear();
        }
        if (!event.getKeepLevel()) {
            experience.clear();
        }
        player.server().getLogger().info(Text.plain(Text.parse(message)));
        player.body().showDeath(Text.parse(message));
        return true;
    }
}
