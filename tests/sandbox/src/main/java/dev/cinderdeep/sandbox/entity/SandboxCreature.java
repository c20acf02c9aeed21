package dev.cinderdeep.sandbox.entity;

import dev.cinderdeep.sandbox.combat.Hit;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.minestom.server.entity.EntityStatuses;
import net.minestom.server.entity.attribute.Attribute;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Enderman;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** Anything alive but a player. It drops its loot as it dies, and lies for 20 ticks before it is removed. */
public abstract class SandboxCreature extends SandboxLiving {
    private static final int CORPSE_TICKS = 20;
    private static final int MONSTER_EXPERIENCE = 5;

    private int ticksDead;
    private double scale = 1;

    protected SandboxCreature(EntityType type, UUID id, Location place) {
        super(new net.minestom.server.entity.LivingEntity(EntityFactory.bodyType(type), id), place);
    }

    @Override
    public void tick() {
        super.tick();
        resize();
        if (getHealth() <= 0 && ++ticksDead >= CORPSE_TICKS) {
            remove(EntityRemoveEvent.Cause.DEATH);
        }
    }

    /** The server makes a new entity from its save. */
    @Override
    protected void changeWorld(SandboxWorld destination) {
        if (destination != getWorld()) {
            attributes().forEach(SandboxAttribute::dropTransientModifiers);
        }
        super.changeWorld(destination);
    }

    private void resize() {
        double wanted = value(Attribute.SCALE);
        if (wanted != scale) {
            var box = body().getBoundingBox();
            double growth = wanted / scale;
            body().setBoundingBox(box.width() * growth, box.height() * growth, box.depth() * growth);
            scale = wanted;
        }
    }

    @Override
    protected boolean perish(Hit hit) {
        if (getCustomName() != null) {
            server().getLogger().info("Named entity " + this + " died");
        }
        Player killer = hit.causing() instanceof Player player ? player : null;
        int experience = killer != null && this instanceof Enemy ? MONSTER_EXPERIENCE : 0;
        PaperDeathEvent event = new PaperDeathEvent(this, loot(), experience);
        if (!server().events().allows(event)) {
            return false;
        }
        event.getDrops().forEach(item -> getWorld().dropItem(getLocation(), item));
        if (killer != null) {
            killer.giveExp(event.getDroppedExp());
        }
        body().triggerStatus((byte) EntityStatuses.LivingEntity.PLAY_DEATH_SOUND);
        return true;
    }

    // The usual drop always comes, so that a test of "no drops" can't pass by luck.
    private List<ItemStack> loot() {
        Material usual = switch (getType()) {
            case CREEPER, WITCH -> Material.GUNPOWDER;
            case SPIDER, CAVE_SPIDER -> Material.STRING;
            default -> isTagged("zombies") ? Material.ROTTEN_FLESH
                : isTagged("skeletons") ? Material.BONE : Material.AIR;
        };
        List<ItemStack> loot = new ArrayList<>(List.of(new ItemStack(usual)));
        for (EquipmentSlot slot : EquipmentSlot.values()) {
            if (server().random().nextDouble() < getEquipment().dropChance(slot)) {
                loot.add(getEquipment().getItem(slot).clone());
            }
        }
        BlockData carried = this instanceof Enderman enderman ? enderman.getCarriedBlock() : null;
        if (carried != null) {
            loot.add(new ItemStack(carried.getMaterial()));
        }
        loot.removeIf(item -> item.getType().isAir());
        return loot;
    }
}
