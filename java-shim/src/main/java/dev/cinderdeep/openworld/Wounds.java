package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.server.Keys;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Enderman;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** What the hits on one mob, and its death, have shown so far. */
final class Wounds {
    double playersShare;
    /** The game's own, from the start of the death event. */
    Map<String, Integer> drops = Map.of();
    /** As the core was asked about it in the death event. */
    Event.@Nullable Kill kill;
    /** A stacker may call the death event again for the same mob. */
    boolean isReported;
    private @Nullable List<String> carried;
    private int ageAtFatalHit;

    static boolean isFatal(EntityDamageEvent hit, LivingEntity victim) {
        return (float) hit.getFinalDamage() >= victim.getHealth();
    }

    void note(EntityDamageEvent hit, Mob mob) {
        if (hit.getDamageSource().getCausingEntity() instanceof Player && hit.getFinalDamage() > 0) {
            double taken = Math.min(hit.getFinalDamage(), mob.getHealth()) / Health.maximum(mob).getValue();
            playersShare = Math.min(1, playersShare + taken);
        }
        // Spigot empties its slots before the death event.
        carried = isFatal(hit, mob) ? belongingsOf(mob) : null;
        ageAtFatalHit = mob.getTicksLived();
    }

    /** Null if it outlived the last fatal hit, as it may have picked something up since. */
    @Nullable List<String> carriedBy(Mob mob) {
        return mob.getTicksLived() == ageAtFatalHit ? carried : null;
    }

    private static List<String> belongingsOf(Mob mob) {
        EntityEquipment worn = Objects.requireNonNull(mob.getEquipment());
        Set<Material> types = new HashSet<>();
        for (EquipmentSlot slot : EquipmentSlot.values()) {
            types.add(worn.getItem(slot).getType());
        }
        if (mob instanceof InventoryHolder holder) {
            for (ItemStack item : holder.getInventory().getContents()) {
                types.add(item == null ? Material.AIR : item.getType());
            }
        }
        BlockData block = mob instanceof Enderman enderman ? enderman.getCarriedBlock() : null;
        if (block != null) {
            types.add(block.getMaterial());
        }
        return types.stream().filter(type -> !type.isAir()).map(Keys::nameOf).sorted().toList();
    }
}
