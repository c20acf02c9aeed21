package dev.cinderdeep.sandbox.combat;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.item.Items;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.List;
import net.minestom.server.component.DataComponents;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;
import org.bukkit.event.player.PlayerItemDamageEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.Damageable;

/** Wears a player's weapons and armour down, until they break. */
public final class Wear {
    static final List<EquipmentSlot> ARMOUR =
        List.of(EquipmentSlot.FEET, EquipmentSlot.LEGS, EquipmentSlot.CHEST, EquipmentSlot.HEAD);

    private static final int LEAST_THAT_DENTS_A_SHIELD = 3;

    private Wear() {
    }

    /** Armour wears by the damage that reached it, even if a listener let all of that through. */
    static void ofAHit(SandboxPlayer player, EntityDamageEvent event, boolean blocked, boolean meetsArmour) {
        double amount = event.getDamage() + event.getDamage(DamageModifier.INVULNERABILITY_REDUCTION);
        if (blocked && amount >= LEAST_THAT_DENTS_A_SHIELD) {
            boolean inMainHand = player.getInventory().getItemInMainHand().getType() == Material.SHIELD;
            apply(player, inMainHand ? EquipmentSlot.HAND : EquipmentSlot.OFF_HAND, 1 + (int) amount);
        } else if (!blocked && meetsArmour && amount > 0) {
            ARMOUR.forEach(slot -> apply(player, slot, (int) Math.max(1, amount / 4)));
        }
    }

    public static void apply(SandboxPlayer player, EquipmentSlot slot, int points) {
        ItemStack item = player.getEquipment().getItem(slot);
        var stack = Items.toMinestom(item);
        Integer most = stack.has(DataComponents.UNBREAKABLE) ? null : stack.get(DataComponents.MAX_DAMAGE);
        if (most == null || points == 0 || player.getGameMode() == GameMode.CREATIVE
            || !player.server().events().allows(new PlayerItemDamageEvent(player, item))) {
            return;
        }
        Damageable meta = (Damageable) requireNonNull(item.getItemMeta());
        meta.setDamage(meta.getDamage() + points);
        if (meta.getDamage() >= most) {
            player.getEquipment().setItem(slot, null);
        } else {
            item.setItemMeta(meta);
        }
    }
}
