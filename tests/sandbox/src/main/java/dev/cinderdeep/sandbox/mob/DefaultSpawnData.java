package dev.cinderdeep.sandbox.mob;

import java.util.Random;
import net.kyori.adventure.key.Key;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeModifier;
import net.minestom.server.entity.attribute.AttributeOperation;
import org.bukkit.Material;
import org.bukkit.entity.Ageable;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Slime;
import org.bukkit.entity.Zombie;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** What vanilla gives a mob that is spawned with random data: weapons, sizes, babies and leaders. */
public final class DefaultSpawnData {
    private static final double RARE = 0.05;

    private DefaultSpawnData() {
    }

    public static void apply(SandboxMob mob) {
        Random random = mob.server().random();
        Material weapon = switch (mob.getType()) {
            case SKELETON, STRAY, BOGGED, ILLUSIONER -> Material.BOW;
            case WITHER_SKELETON -> Material.STONE_SWORD;
            case PILLAGER -> Material.CROSSBOW;
            case VINDICATOR -> Material.IRON_AXE;
            case VEX -> Material.IRON_SWORD;
            case PIGLIN, ZOMBIFIED_PIGLIN -> Material.GOLDEN_SWORD;
            case PIGLIN_BRUTE -> Material.GOLDEN_AXE;
            default -> Material.AIR;
        };
        mob.getEquipment().setItem(EquipmentSlot.HAND, new ItemStack(weapon));
        if (mob.getType() == EntityType.WITHER_SKELETON) {
            mob.body().getAttribute(Attribute.ATTACK_DAMAGE).setBaseValue(4);
        }
        if (mob instanceof Slime slime) {
            slime.setSize(1 << random.nextInt(3));
        }
        if (mob instanceof Ageable young && random.nextDouble() < (mob instanceof NetherMob ? 0.2 : RARE)) {
            young.setBaby();
        }
        if (mob instanceof Zombie && random.nextDouble() < RARE) {
            mob.body().getAttribute(Attribute.MAX_HEALTH).addModifier(new AttributeModifier(
                Key.key("leader_zombie_bonus"), 1 + 3 * random.nextDouble(), AttributeOperation.ADD_MULTIPLIED_TOTAL));
        }
    }
}
