package dev.cinderdeep.sandbox.entity;

import dev.cinderdeep.sandbox.combat.Harm;
import dev.cinderdeep.sandbox.combat.Hit;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import dev.cinderdeep.sandbox.world.Places;
import dev.cinderdeep.sandbox.world.Rays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import net.minestom.server.coordinate.Vec;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.EnderPearl;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.ThrownPotion;
import org.bukkit.entity.Trident;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityRemoveEvent.Cause;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.RayTraceResult;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** An arrow, trident, potion or pearl: it flies until it meets a block or something alive. */
public abstract class SandboxProjectile extends SandboxEntity implements Projectile {
    public static final double GRAVITY = 0.05;
    private static final double DRAG = 0.99;
    private static final double HIT_MARGIN = 0.3;
    /** Once a projectile has been this far from its shooter's box, it can hit them. */
    private static final double CLEAR_OF_SHOOTER = 1.25;

    private @Nullable SandboxLiving shooter;
    private Vec velocity = Vec.ZERO;
    private boolean landed;
    private boolean hasLeftShooter;

    SandboxProjectile(EntityType type, UUID id, Location place) {
        super(new net.minestom.server.entity.Entity(EntityFactory.bodyType(type), id), place);
        body().setNoGravity(true);
        body().setHasPhysics(false);
    }

    /** The result is invalid if a listener cancelled the launch. The velocity is in blocks a tick. */
    public static SandboxProjectile launch(EntityType type, SandboxLiving shooter, Vec velocity) {
        return launch(type, shooter, velocity, _ -> { });
    }

    static SandboxProjectile launch(EntityType type, SandboxLiving shooter, Vec velocity,
        Consumer<SandboxProjectile> prepare) {
        Location from = Places.location(shooter.getWorld(), shooter.eyes().withDirection(velocity));
        SandboxProjectile projectile = create(type, UUID.randomUUID(), from);
        projectile.shooter = shooter;
        projectile.velocity = velocity;
        prepare.accept(projectile);
        shooter.getWorld().entities().add(projectile, CreatureSpawnEvent.SpawnReason.DEFAULT);
        return projectile;
    }

    static SandboxProjectile create(EntityType type, UUID id, Location place) {
        return switch (type) {
            case TRIDENT -> new ThrownTrident(id, place);
            case ENDER_PEARL -> new ThrownPearl(id, place);
            case SPLASH_POTION -> new Splash(id, place);
            case SPECTRAL_ARROW -> new SandboxArrow.Spectral(id, place);
            default -> new SandboxArrow.Plain(id, place);
        };
    }

    /** Null once the shooter has left the world, which a corpse has not. */
    @Override
    public @Nullable SandboxLiving getShooter() {
        return shooter == null || shooter.isRemoved() ? null : shooter;
    }

    @Override
    public void tick() {
        super.tick();
        if (landed || isRemoved()) {
            return;
        }
        hasLeftShooter |= shooter != null
            && !shooter.box(CLEAR_OF_SHOOTER).contains(position().x(), position().y(), position().z());
        double clear = Rays.clearShare(getWorld(), position(), velocity);
        List<SandboxEntity> targets = getWorld().entities().all().stream()
            .filter(it -> it instanceof SandboxLiving && (it != shooter || hasLeftShooter) && it.isValid()
                && !(it instanceof SandboxPlayer player && player.isSpectator()))
            .toList();
        RayTraceResult struck = Rays.firstEntity(targets, position(), velocity.mul(clear), HIT_MARGIN);
        if (struck != null && struck.getHitEntity() instanceof SandboxLiving victim) {
            Vector point = struck.getHitPosition();
            moveBody(position().withCoord(point.getX(), point.getY(), point.getZ()));
            landed = true;
            land(victim, velocity.length());
        } else {
            // It stops just short of a block, so that a pearl leaves no one inside it.
            moveBody(position().add(velocity.mul(clear < 1 ? Math.max(0, clear - 0.1 / velocity.length()) : 1)));
            velocity = velocity.mul(DRAG).sub(0, GRAVITY, 0);
            landed = clear < 1;
            if (landed) {
                land(null, 0);
            }
        }
    }

    @Override
    public Vector getVelocity() {
        return new Vector(velocity.x(), velocity.y(), velocity.z());
    }

    @Override
    public void setVelocity(Vector wanted) {
        velocity = new Vec(wanted.getX(), wanted.getY(), wanted.getZ());
    }

    abstract void land(@Nullable SandboxLiving victim, double speed);

    // With its shooter gone, a projectile counts as its own cause.
    Hit hit(Harm harm) {
        return new Hit(harm, this, Objects.requireNonNullElse(getShooter(), this));
    }

    boolean hasLanded() {
        return landed;
    }

    private static final class ThrownTrident extends SandboxProjectile implements Trident {
        private static final float DAMAGE = 8;

        ThrownTrident(UUID id, Location place) {
            super(EntityType.TRIDENT, id, place);
        }

        @Override
        void land(@Nullable SandboxLiving victim, double speed) {
            if (victim != null) {
                victim.hurt(hit(Harm.TRIDENT), DAMAGE);
            }
        }

        @Override
        public void tick() {
            super.tick();
            if (hasLanded() && getShooter() instanceof SandboxPlayer owner && owner.canCollect(this)
                && owner.getInventory().addItem(new ItemStack(Material.TRIDENT)).isEmpty()) {
                remove(Cause.PICKUP);
            }
        }
    }

    private static final class ThrownPearl extends SandboxProjectile implements EnderPearl {
        private static final float DAMAGE = 5;

        ThrownPearl(UUID id, Location place) {
            super(EntityType.ENDER_PEARL, id, place);
        }

        /** It fetches its thrower from anywhere, even from another world. */
        @Override
        void land(@Nullable SandboxLiving victim, double speed) {
            SandboxLiving thrower = getShooter();
            if (thrower != null && thrower.teleport(getLocation(), PlayerTeleportEvent.TeleportCause.ENDER_PEARL)) {
                thrower.hurt(Hit.of(Harm.ENDER_PEARL), DAMAGE);
            }
            remove(Cause.HIT);
        }
    }

    /** Of water: the sandbox's potions hold no effects. */
    private static final class Splash extends SandboxProjectile implements ThrownPotion {
        Splash(UUID id, Location place) {
            super(EntityType.SPLASH_POTION, id, place);
        }

        @Override
        void land(@Nullable SandboxLiving victim, double speed) {
            remove(Cause.HIT);
        }

        @Override
        public ItemStack getItem() {
            return new ItemStack(Material.SPLASH_POTION);
        }
    }
}
