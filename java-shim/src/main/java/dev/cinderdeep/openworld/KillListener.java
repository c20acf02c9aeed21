package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.items.Items;
import dev.cinderdeep.server.Keys;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Follows the fight with a mob that has a rank, adds the core's loot to its death, and reports the kill. */
public record KillListener(OpenWorld world, Events events, Items items, Core core) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onLanded(EntityDamageEvent event) {
        if (!world.isOn()) {
            return;
        }
        Entity attacker = event.getDamageSource().getCausingEntity();
        SightedMob victim = world.mobs.ranked(event.getEntity());
        if (victim != null) {
            victim.wounds.note(event, victim.entity);
        }
        SightedMob foe = event.getEntity() instanceof Player ? world.mobs.ranked(attacker)
                : attacker instanceof Player ? victim : null;
        if (foe != null) {
            world.labels.showFought(foe);
        }
    }

    /** First, as what other plugins add is not ours to multiply. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void beforeDeath(EntityDeathEvent event) {
        SightedMob mob = dying(event);
        if (mob != null) {
            mob.wounds.drops = plainDrops(event);
            mob.wounds.kill = null;
        }
    }

    /** Last, because MythicMobs and loot plugins set the drops and the experience in this event. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onDeath(EntityDeathEvent event) {
        SightedMob mob = dying(event);
        if (mob == null) {
            return;
        }
        // What another plugin has taken away stays away.
        Map<String, Integer> drops = plainDrops(event);
        drops.keySet().retainAll(mob.wounds.drops.keySet());
        drops.replaceAll((id, amount) -> Math.min(amount, mob.wounds.drops.getOrDefault(id, 0)));
        Player killer = mob.entity.getKiller();
        Event.Kill kill = new Event.Kill(mob.id, world.sites.of(mob.entity),
                killer == null ? null : killer.getUniqueId(), mob.wounds.playersShare, drops,
                mob.wounds.carriedBy(mob.entity));
        mob.wounds.kill = kill;
        Effect.Loot loot = core.loot(kill);
        event.setDroppedExp((int) Math.min(Integer.MAX_VALUE, Math.round(event.getDroppedExp() * loot.experience())));
        for (Effect.Item item : loot.items()) {
            items.create(item).ifPresent(one -> addStacks(event.getDrops(), one, item.amount()));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void afterDeath(EntityDeathEvent event) {
        SightedMob mob = dying(event);
        if (mob != null && mob.wounds.kill != null) {
            events.add(new Event.Slain(mob.wounds.kill));
            mob.wounds.isReported = true;
        }
    }

    private @Nullable SightedMob dying(EntityDeathEvent event) {
        SightedMob mob = world.isOn() ? world.mobs.ranked(event.getEntity()) : null;
        return mob == null || mob.wounds.isReported ? null : mob;
    }

    private static Map<String, Integer> plainDrops(EntityDeathEvent event) {
        Map<String, Integer> drops = new HashMap<>();
        for (ItemStack item : event.getDrops()) {
            if (item != null && !item.getType().isAir() && item.getMaxStackSize() > 1 && !item.hasItemMeta()) {
                drops.merge(Keys.nameOf(item.getType()), item.getAmount(), Integer::sum);
            }
        }
        return drops;
    }

    private static void addStacks(List<ItemStack> drops, ItemStack one, int amount) {
        int most = Math.max(1, one.getMaxStackSize());
        for (int left = amount; left > 0; left -= most) {
            ItemStack stack = one.clone();
            stack.setAmount(Math.min(left, most));
            drops.add(stack);
        }
    }
}
