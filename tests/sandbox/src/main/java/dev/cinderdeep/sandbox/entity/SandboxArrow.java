package dev.cinderdeep.sandbox.entity;

import dev.cinderdeep.sandbox.combat.Harm;
import dev.cinderdeep.sandbox.item.Items;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import dev.cinderdeep.serverapi.PlainItemMeta;
import java.util.Objects;
import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.SpectralArrow;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.event.entity.EntityRemoveEvent.Cause;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** An arrow, which remembers the item that it was. One that a player paid for can be picked up where it sticks. */
public abstract class SandboxArrow extends SandboxProjectile implements AbstractArrow {
    private static final double DAMAGE_PER_SPEED = 2;
    private static final int FLAME_TICKS = 2000;
    private static final int TIP_TICKS = 100;

    private ItemStack item;
    private PickupStatus pickup = PickupStatus.DISALLOWED;

    private SandboxArrow(EntityType type, Material material, UUID id, Location place) {
        super(type, id, place);
        item = new ItemStack(material);
    }

    public static void shoot(SandboxPlayer archer, ItemStack one, Vec velocity, boolean burning) {
        EntityType type = one.getType() == Material.SPECTRAL_ARROW ? EntityType.SPECTRAL_ARROW : EntityType.ARROW;
        launch(type, archer, velocity, projectile -> {
            SandboxArrow arrow = (SandboxArrow) projectile;
            arrow.item = one;
            arrow.setFireTicks(burning ? FLAME_TICKS : 0);
            arrow.pickup =
                archer.getGameMode() == GameMode.CREATIVE ? PickupStatus.CREATIVE_ONLY : PickupStatus.ALLOWED;
        });
    }

    @Override
    void land(@Nullable SandboxLiving victim, double speed) {
        if (victim != null) {
            if (getFireTicks() > 0) {
                victim.ignite(this, 5);
            }
            if (victim.hurt(hit(Harm.ARROW), (float) Math.ceil(speed * DAMAGE_PER_SPEED))) {
                applyTip(victim);
            }
            remove(Cause.HIT);
        }
    }

    /** An instant effect is added like any other, and acts in the victim's next tick. */
    private void applyTip(SandboxLiving victim) {
        String tip = PlainItemMeta.copyOf(item.getItemMeta()).tip();
        if (!tip.isEmpty()) {
            PotionEffect effect = Objects.requireNonNull(PotionEffect.fromKey(tip));
            victim.effects().add(new Potion(effect, 0, tip.startsWith("instant_") ? 1 : TIP_TICKS),
                EntityPotionEffectEvent.Cause.ARROW);
        }
    }

    @Override
    public void tick() {
        super.tick();
        if (hasLanded() && getWorld().players().anyMatch(player -> player.canCollect(this) && goesTo(player))) {
            remove(Cause.PICKUP);
        }
    }

    private boolean goesTo(SandboxPlayer player) {
        return switch (pickup) {
            case DISALLOWED -> false;
            case ALLOWED -> player.getInventory().addItem(item.clone()).isEmpty();
            case CREATIVE_ONLY -> player.getGameMode() == GameMode.CREATIVE;
        };
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.put("item", Items.save(Items.toMinestom(item))).putString("pickup", pickup.name());
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        super.restore(save);
        item = Items.toBukkit(Items.restore(save.getCompound("item")));
        pickup = PickupStatus.valueOf(save.getString("pickup"));
    }

    @Override
    public PickupStatus getPickupStatus() {
        return pickup;
    }

    @Override
    public void setPickupStatus(PickupStatus status) {
        pickup = status;
    }

    @Override
    @SuppressWarnings("removal")
    public ItemStack getItem() {
        return getItemStack();
    }

    @Override
    public ItemStack getItemStack() {
        return item.clone();
    }

    static final class Plain extends SandboxArrow implements Arrow {
        Plain(UUID id, Location place) {
            super(EntityType.ARROW, Material.ARROW, id, place);
        }
    }

    static final class Spectral extends SandboxArrow implements SpectralArrow {
        Spectral(UUID id, Location place) {
            super(EntityType.SPECTRAL_ARROW, Material.SPECTRAL_ARROW, id, place);
        }
    }
}
