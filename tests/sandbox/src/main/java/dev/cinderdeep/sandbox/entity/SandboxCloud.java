package dev.cinderdeep.sandbox.entity;

import java.util.List;
import java.util.UUID;
import net.minestom.server.potion.Potion;
import org.bukkit.Location;
import org.bukkit.entity.AreaEffectCloud;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityPotionEffectEvent.Cause;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.jspecify.annotations.Nullable;

/** What a creeper leaves of its potion effects. Whoever stands in it gets them, and an endless one stays so. */
public final class SandboxCloud extends SandboxEntity implements AreaEffectCloud {
    private static final double RADIUS = 2.5;
    private static final int WAIT_TICKS = 10;
    private static final int LIFETIME_TICKS = 300;

    private @Nullable SandboxLiving source;
    private List<Potion> potions = List.of();

    public SandboxCloud(SandboxLiving source) {
        this(UUID.randomUUID(), source.getLocation());
        this.source = source;
        potions = source.effects().active();
    }

    SandboxCloud(UUID id, Location place) {
        super(new net.minestom.server.entity.Entity(EntityFactory.bodyType(EntityType.AREA_EFFECT_CLOUD), id), place);
        body().setNoGravity(true);
        body().setHasPhysics(false);
    }

    @Override
    public @Nullable SandboxLiving getSource() {
        return source == null || source.isRemoved() ? null : source;
    }

    @Override
    public void tick() {
        super.tick();
        if (getTicksLived() >= LIFETIME_TICKS) {
            remove(EntityRemoveEvent.Cause.DESPAWN);
        } else if (getTicksLived() % WAIT_TICKS == 0) {
            for (SandboxEntity entity : getWorld().entities().all()) {
                if (entity instanceof SandboxLiving living && distanceTo(living) <= RADIUS) {
                    potions.forEach(potion -> living.effects().add(potion, Cause.AREA_EFFECT_CLOUD));
                }
            }
        }
    }
}
