package dev.cinderdeep.sandbox.entity;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.Registries;
import dev.cinderdeep.sandbox.combat.Effects;
import dev.cinderdeep.sandbox.combat.Harm;
import dev.cinderdeep.sandbox.combat.Hit;
import dev.cinderdeep.sandbox.combat.Wounds;
import dev.cinderdeep.sandbox.engine.NotActedOut;
import dev.cinderdeep.sandbox.engine.Saves;
import dev.cinderdeep.sandbox.item.Equipment;
import dev.cinderdeep.sandbox.world.Places;
import dev.cinderdeep.sandbox.world.Rays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.block.Block;
import org.bukkit.Location;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.entity.memory.MemoryKey;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent.RegainReason;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

/** Anything with health. */
public abstract class SandboxLiving extends SandboxEntity implements LivingEntity {
    private static final int SAFE_FALL_BLOCKS = 3;

    private final Wounds wounds;
    private final Effects effects;
    private final Equipment equipment;
    private final Map<Attribute, Set<Key>> transientModifiers = new HashMap<>();
    private float health;
    private double absorption;
    private double lastHeight;
    private boolean dead;
    private boolean picksUpItems;

    @SuppressWarnings("this-escape")
    protected SandboxLiving(net.minestom.server.entity.LivingEntity body, Location place) {
        super(body, place);
        wounds = new Wounds(this);
        effects = new Effects(this);
        equipment = new Equipment(body, this instanceof Mob);
        lastHeight = place.getY();
        applyHealth(maxHealth());
    }

    @Override
    public net.minestom.server.entity.LivingEntity body() {
        return (net.minestom.server.entity.LivingEntity) super.body();
    }

    public Effects effects() {
        return effects;
    }

    public boolean has(Attribute attribute) {
        return body().getEntityType().registry().defaultAttributes().containsKey(attribute);
    }

    public double value(Attribute attribute) {
        return body().getAttributeValue(attribute);
    }

    Stream<SandboxAttribute> attributes() {
        return body().getAttributes().stream().map(it -> attribute(it.attribute()));
    }

    private SandboxAttribute attribute(Attribute attribute) {
        return new SandboxAttribute(body().getAttribute(attribute),
            transientModifiers.computeIfAbsent(attribute, _ -> new HashSet<>()));
    }

    public float maxHealth() {
        return (float) value(Attribute.MAX_HEALTH);
    }

    /** Whether only the void and the kill command can hurt it. */
    public boolean isUntouchable() {
        return isInvulnerable();
    }

    /** Whether a shield is raised toward where the hit comes from. */
    public boolean blocks(Hit hit) {
        return false;
    }

    public boolean hurt(Hit hit, float amount) {
        return wounds.take(hit, amount);
    }

    public void heal(double amount, RegainReason reason) {
        EntityRegainHealthEvent event = new EntityRegainHealthEvent(this, amount, reason);
        if (!isDead() && server().events().allows(event)) {
            applyHealth(health + (float) event.getAmount());
        }
    }

    /** Sets it on fire, unless a listener objects. */
    public void ignite(SandboxEntity by, int seconds) {
        if (server().events().allows(new EntityCombustByEntityEvent(by, this))) {
            setFireTicks(Math.max(getFireTicks(), 20 * seconds));
        }
    }

    /** Sets the health, with no check and no death. */
    public void applyHealth(float wanted) {
        health = Math.clamp(wanted, 0, maxHealth());
        showHealth(health);
    }

    protected void showHealth(float shown) {
        requireNonNull(body().getLivingEntityMeta()).setHealth(shown);
    }

    public final void die(Hit hit) {
        if (!dead && !isRemoved()) {
            markDead();
            if (!perish(hit)) {
                dead = false;
                applyHealth(maxHealth());
            }
        }
    }

    /** Calls the death event, and acts on it. Returns false if a listener cancelled it. */
    protected abstract boolean perish(Hit hit);

    public void markDead() {
        dead = true;
    }

    protected void revive() {
        dead = false;
        effects.clear(EntityPotionEffectEvent.Cause.DEATH);
        setFireTicks(0);
        setFallDistance(0);
        applyHealth(maxHealth());
    }

    @Override
    public void tick() {
        wounds.tick();
        if (getFireTicks() > 0 && getFireTicks() % 20 == 0) {
            hurt(Hit.of(Harm.ON_FIRE), 1);
        }
        super.tick();
        if (!isDead()) {
            effects.tick();
            if (health > maxHealth()) {
                applyHealth(health);
            }
            fall();
        }
    }

    protected boolean isAloft() {
        return body().hasNoGravity() || isTagged("fall_damage_immune");
    }

    private void fall() {
        double dropped = Math.max(0, lastHeight - position().y());
        lastHeight = position().y();
        setFallDistance(isAloft() || isInsideVehicle() ? 0 : getFallDistance() + (float) dropped);
        if (body().isOnGround()) {
            float damage = (float) Math.floor(getFallDistance() + 1e-4 - SAFE_FALL_BLOCKS);
            setFallDistance(0);
            if (damage > 0) {
                hurt(Hit.of(Harm.FALL), damage);
            }
        }
    }

    // The way down is no fall, but a fall that was under way goes on.
    @Override
    public void relocate(Location to) {
        lastHeight = to.getY();
        super.relocate(to);
    }

    @Override
    public void kill() {
        hurt(Hit.of(Harm.GENERIC_KILL), Float.MAX_VALUE);
    }

    @Override
    protected void fallOutOfWorld() {
        hurt(Hit.of(Harm.OUT_OF_WORLD), 4);
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.putFloat("health", health).put("equipment", equipment.save())
            .put("attributes", Saves.list(attributes().map(SandboxAttribute::save)))
            .put("effects", effects.save());
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        super.restore(save);
        equipment.restore(save.getCompound("equipment"));
        for (CompoundBinaryTag saved : Saves.compounds(save, "attributes")) {
            Attribute attribute = requireNonNull(Attribute.fromKey(saved.getString("id")));
            attribute(attribute).restore(saved);
        }
        effects.restore(Saves.compounds(save, "effects"));
        applyHealth(save.getFloat("health"));
    }

    @Override
    public boolean isDead() {
        return super.isDead() || dead || health <= 0;
    }

    @Override
    public boolean isGlowing() {
        return super.isGlowing() || effects.level(net.minestom.server.potion.PotionEffect.GLOWING) > 0;
    }

    @Override
    public boolean isInvisible() {
        return effects.level(net.minestom.server.potion.PotionEffect.INVISIBILITY) > 0;
    }

    @Override
    public boolean hasLineOfSight(Entity other) {
        return other.getWorld() == getWorld() && hasSightOf((SandboxEntity) other);
    }

    @Override
    public @Nullable Player getKiller() {
        return wounds.lastPlayer();
    }

    @Override
    public double getHealth() {
        return health;
    }

    @Override
    public void setHealth(double wanted) {
        server().mainThread().require("health change");
        if (!((float) wanted >= 0 && (float) wanted <= maxHealth())) {
            throw new IllegalArgumentException("Health value (" + wanted + ") must be between 0 and " + maxHealth());
        }
        applyHealth((float) wanted);
        if (health == 0) {
            die(Hit.of(Harm.GENERIC));
        }
    }

    @Override
    public double getAbsorptionAmount() {
        return absorption;
    }

    @Override
    public void setAbsorptionAmount(double amount) {
        absorption = amount;
    }

    @Override
    public void damage(double amount) {
        damage(amount, null);
    }

    @Override
    public void damage(double amount, @Nullable Entity source) {
        hurt(source instanceof SandboxLiving attacker
            ? Hit.by(attacker instanceof Player ? Harm.PLAYER_ATTACK : Harm.MOB_ATTACK, attacker)
            : Hit.of(Harm.GENERIC), (float) amount);
    }

    @Override
    public int getNoDamageTicks() {
        return wounds.invulnerableTicks();
    }

    @Override
    public void setNoDamageTicks(int ticks) {
        wounds.setInvulnerableTicks(ticks);
    }

    @Override
    public int getMaximumNoDamageTicks() {
        return Wounds.INVULNERABLE_TICKS;
    }

    @Override
    public double getLastDamage() {
        return wounds.lastHurt();
    }

    @Override
    public void setLastDamage(double damage) {
        wounds.setLastHurt((float) damage);
    }

    @Override
    public @Nullable AttributeInstance getAttribute(org.bukkit.attribute.Attribute wanted) {
        Attribute attribute = requireNonNull(Attribute.fromKey(Registries.key(wanted)));
        return has(attribute) ? attribute(attribute) : null;
    }

    @Override
    public Equipment getEquipment() {
        return equipment;
    }

    @Override
    public Location getEyeLocation() {
        return Places.location(getWorld(), eyes());
    }

    @Override
    public org.bukkit.block.@Nullable Block getTargetBlockExact(int maxDistance) {
        var at = Rays.firstBlock(getWorld(), eyes(), eyes().direction().mul(maxDistance));
        return at == null ? null : getWorld().blockAt(at);
    }

    @Override
    public boolean addPotionEffect(PotionEffect effect) {
        server().mainThread().require("effect add");
        return effects.add(effect, EntityPotionEffectEvent.Cause.PLUGIN);
    }

    @Override
    public boolean hasPotionEffect(PotionEffectType type) {
        return effects.level(Effects.of(type)) > 0;
    }

    @Override
    public @Nullable PotionEffect getPotionEffect(PotionEffectType type) {
        return effects.shown(Effects.of(type));
    }

    @Override
    public boolean isClimbing() {
        return requireNonNull(Block.staticRegistry().getTag(Key.key("climbable")))
            .contains(getWorld().chunks().block(position()));
    }

    @Override
    public boolean isSleeping() {
        return false;
    }

    @Override
    public void removePotionEffect(PotionEffectType type) {
        effects.remove(Effects.of(type), EntityPotionEffectEvent.Cause.PLUGIN);
    }

    @Override
    public boolean getCanPickupItems() {
        return picksUpItems;
    }

    @Override
    public void setCanPickupItems(boolean pickUp) {
        picksUpItems = pickUp;
    }

    @Override
    public <T> void setMemory(MemoryKey<T> key, @Nullable T value) {
        throw new NotActedOut("the memories of a " + getType());
    }

    /** Whether a blow or a velocity moves it. */
    public boolean isMovable() {
        return true;
    }

    // On Bukkit these four mean something only for a mob, and do nothing for the rest.
    @Override
    public boolean getRemoveWhenFarAway() {
        return false;
    }

    @Override
    public void setRemoveWhenFarAway(boolean remove) {
    }

    @Override
    public boolean hasAI() {
        return false;
    }

    @Override
    public void setAI(boolean ai) {
    }
}
