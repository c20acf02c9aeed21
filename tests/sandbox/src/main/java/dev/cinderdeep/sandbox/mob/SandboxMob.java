package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.combat.Hit;
import dev.cinderdeep.sandbox.entity.SandboxCreature;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import java.util.EnumSet;
import java.util.Set;
import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.AgeableMobMeta;
import net.minestom.server.entity.metadata.MobMeta;
import net.minestom.server.entity.metadata.monster.PiglinMeta;
import net.minestom.server.entity.metadata.monster.zombie.ZombieMeta;
import org.bukkit.Location;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** A creature with a mind. */
public abstract class SandboxMob extends SandboxCreature implements Mob {
    /** The game's brains read a memory, which setTarget doesn't write. */
    private static final Set<EntityType> WITH_A_BRAIN = EnumSet.of(EntityType.ZOGLIN, EntityType.HOGLIN,
        EntityType.PIGLIN, EntityType.PIGLIN_BRUTE, EntityType.BREEZE, EntityType.WARDEN, EntityType.CREAKING);

    private @Nullable Brain brain;
    private @Nullable SandboxLiving target;
    private boolean hasChosen;
    private boolean removeWhenFarAway = true;
    private boolean ai = true;
    private boolean aware = true;
    private boolean defaultData;
    private boolean baby;
    private boolean tamed;

    @SuppressWarnings("this-escape")
    protected SandboxMob(EntityType type, UUID id, Location place) {
        super(type, id, place);
        if (type == EntityType.VEX) {
            body().setNoGravity(true);
            body().setHasPhysics(false);
        }
    }

    public void applyDefaultData() {
        defaultData = true;
        DefaultSpawnData.apply(this);
    }

    boolean hasDefaultData() {
        return defaultData;
    }

    @Override
    public void tick() {
        super.tick();
        if (brain == null) {
            brain = new Brain(this);
        }
        if (!isDead()) {
            brain.tick();
        }
    }

    @Override
    public boolean hurt(Hit hit, float amount) {
        boolean landed = super.hurt(hit, amount);
        if (landed && !isDead() && hit.causing() instanceof SandboxLiving attacker) {
            Targeting.retaliate(this, attacker);
        }
        return landed;
    }

    /** With {@link #setBaby}, this implements Ageable for the types that are. */
    public boolean isAdult() {
        return !baby;
    }

    public void setBaby() {
        baby = true;
        switch (body().getEntityMeta()) {
            case AgeableMobMeta meta -> meta.setBaby(true);
            case ZombieMeta meta -> meta.setBaby(true);
            case PiglinMeta meta -> meta.setBaby(true);
            default -> baby = false;
        }
    }

    /** With {@link #setTamed}, this implements Tameable for the types that are. */
    public boolean isTamed() {
        return tamed;
    }

    /** Resets a wolf's base health. Modifiers stay. */
    public void setTamed(boolean wanted) {
        tamed = wanted;
        if (getType() == EntityType.WOLF) {
            body().getAttribute(Attribute.MAX_HEALTH).setBaseValue(tamed ? 40 : 8);
            applyHealth(tamed ? 40 : (float) getHealth());
        }
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.putBoolean("despawns", removeWhenFarAway).putBoolean("ai", ai).putBoolean("defaultData", defaultData)
            .putBoolean("baby", baby).putBoolean("tamed", tamed);
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        super.restore(save);
        removeWhenFarAway = save.getBoolean("despawns");
        tamed = save.getBoolean("tamed");
        setAI(save.getBoolean("ai"));
        defaultData = save.getBoolean("defaultData");
        if (save.getBoolean("baby")) {
            setBaby();
        }
    }

    @Override
    public @Nullable SandboxLiving getTarget() {
        return target;
    }

    @Override
    public void setTarget(@Nullable LivingEntity wanted) {
        if (!hasABrain()) {
            target = (SandboxLiving) wanted;
        }
    }

    boolean hasABrain() {
        return WITH_A_BRAIN.contains(getType());
    }

    /** Its own choice. */
    void aimAt(@Nullable SandboxLiving wanted) {
        target = wanted;
        hasChosen = wanted != null;
    }

    /** A target that a plugin sets doesn't end its search. Once it has chosen, it keeps whatever it is given. */
    boolean isSearching() {
        return target == null || !hasChosen;
    }

    /** A brain turns on an attacker with no event. */
    void resent(SandboxLiving attacker) {
        aimAt(attacker);
    }

    /** Whom it goes for before anyone else, seen or not. */
    @Nullable SandboxLiving grudge() {
        return null;
    }

    /** Whether it would pick this one by itself. */
    boolean hunts(SandboxLiving other) {
        return switch (getType()) {
            case ENDERMAN, ZOMBIFIED_PIGLIN -> false;
            case ZOGLIN -> other.getType() != EntityType.ZOGLIN && other.getType() != EntityType.CREEPER;
            default -> this instanceof Enemy && other instanceof Player && isWillingToStrike();
        };
    }

    /** There is no water here for a drowned's target to be in. */
    boolean isWillingToStrike() {
        return getType() != EntityType.DROWNED || !getWorld().isBrightOutside();
    }

    /** Whether it keeps this one as a target. */
    boolean mayAttack(SandboxLiving other) {
        return switch (getType()) {
            case BREEZE -> other instanceof Player || other.getType() == EntityType.IRON_GOLEM;
            case CREAKING -> other instanceof Player;
            default -> other.getType() != EntityType.GHAST;
        };
    }

    void struck() {
    }

    @Override
    public boolean getRemoveWhenFarAway() {
        return removeWhenFarAway;
    }

    @Override
    public void setRemoveWhenFarAway(boolean remove) {
        removeWhenFarAway = remove;
    }

    @Override
    public boolean hasAI() {
        return ai;
    }

    /** The game moves no mob that has no AI, not even downward. */
    @Override
    public void setAI(boolean enabled) {
        ai = enabled;
        body().setNoGravity(!ai || getType() == EntityType.VEX);
        if (body().getEntityMeta() instanceof MobMeta meta) {
            meta.setNoAi(!ai);
        }
    }

    @Override
    public boolean isMovable() {
        return ai;
    }

    @Override
    public void setVelocity(Vector velocity) {
        super.setVelocity(ai ? velocity : new Vector(0, 0, 0));
    }

    @Override
    public boolean isAware() {
        return aware;
    }

    @Override
    public void setAware(boolean wanted) {
        aware = wanted;
    }
}
