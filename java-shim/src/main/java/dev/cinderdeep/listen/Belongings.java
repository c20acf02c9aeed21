package dev.cinderdeep.listen;

import dev.cinderdeep.apply.Inventories;
import dev.cinderdeep.apply.LostProperty;
import dev.cinderdeep.apply.MarkerTool;
import dev.cinderdeep.apply.Menu;
import dev.cinderdeep.apply.Stage;
import dev.cinderdeep.apply.Steps;
import dev.cinderdeep.bridge.Event.Refusal;
import java.util.Set;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Player;
import org.bukkit.entity.Trident;
import org.bukkit.event.Event.Result;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.inventory.ItemStack;

/** Keeps players' items from vanishing with a room. */
public record Belongings(Stage stage) implements Listener {
    /** Refused at the click, as Spigot uses some of them up even when their launch is cancelled. */
    private static final Set<String> THROWN = Set.of("ender_pearl", "ender_eye", "snowball", "egg", "blue_egg",
            "brown_egg", "experience_bottle");

    /** The server puts a cancelled drop back into the inventory, and destroys what doesn't fit. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void onDrop(PlayerDropItemEvent event) {
        Player player = event.getPlayer();
        if (!stage.dungeon().holds(player)) {
            return;
        }
        ItemStack dropped = event.getItemDrop().getItemStack();
        int excess = MarkerTool.is(dropped) ? 0 : dropped.getAmount() - Inventories.roomFor(dropped, player);
        if (excess > 0) {
            ItemStack kept = dropped.clone();
            kept.setAmount(excess);
            stage.pockets().keep(player, kept);
        }
        Refusals.refuse(stage, event, player, excess > 0 ? Refusal.KEPT : Refusal.DROP);
    }

    /** The teleport home drops what doesn't fit, and once we are disabled {@link #onDrop} no longer hears of it. */
    @EventHandler
    public void onDisable(PluginDisableEvent event) {
        if (event.getPlugin() == stage.plugin()) {
            stage.plugin().getServer().getOnlinePlayers().stream().filter(stage.dungeon()::holds)
                    .forEach(player -> Steps.attempt(stage.plugin(), () -> Inventories.putAway(player)));
        }
    }

    /** Some builds of Spigot repeat a cancelled drop of a whole stack for ever, so it is refused at the click. */
    @EventHandler(ignoreCancelled = true)
    public void onDropClick(InventoryClickEvent event) {
        if (event.getClick() == ClickType.CONTROL_DROP && event.getWhoClicked() instanceof Player player
                && stage.dungeon().holds(player) && Menu.of(event.getView()) == null) {
            Refusals.refuse(stage, event, player, Refusal.DROP);
        }
    }

    /** A builder may run any command, and some open an ender chest or a bin. */
    @EventHandler(ignoreCancelled = true)
    public void onOpen(InventoryOpenEvent event) {
        if (event.getPlayer() instanceof Player player && stage.builders().include(player)
                && Menu.of(event.getView()) == null) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.HIGH)
    public void onUse(PlayerInteractEvent event) {
        ItemStack item = event.getItem();
        boolean rightClick = event.getAction().name().startsWith("RIGHT");
        if (rightClick && item != null && stage.dungeon().holds(event.getPlayer())
                && THROWN.contains(item.getType().getKey().getKey())) {
            event.setUseItemInHand(Result.DENY);
            Refusals.explain(stage, event.getPlayer(), Refusal.THROW);
        }
    }

    /** A trident stays in the hand when its launch is cancelled, and riptide still works. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    public void onLaunch(ProjectileLaunchEvent event) {
        if (event.getEntity() instanceof Trident trident && stage.dungeon().holds(trident)
                && trident.getShooter() instanceof Player player) {
            Refusals.refuse(stage, event, player, Refusal.THROW);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onShot(ProjectileLaunchEvent event) {
        if (event.getEntity() instanceof AbstractArrow arrow && stage.dungeon().holds(arrow)
                && arrow.getShooter() instanceof Player player) {
            LostProperty.label(arrow, player);
        }
    }
}
