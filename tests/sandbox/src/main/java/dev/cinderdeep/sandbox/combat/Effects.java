package dev.cinderdeep.sandbox.combat;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.Registries;
import dev.cinderdeep.sandbox.engine.Saves;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeModifier;
import net.minestom.server.entity.attribute.AttributeOperation;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent.Cause;
import org.bukkit.event.entity.EntityRegainHealthEvent.RegainReason;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

/** The potion effects on one entity, and what they do to it. */
public final class Effects {
    private static final Map<PotionEffect, Boost> BOOSTS = Map.of(
        PotionEffect.STRENGTH, new Boost(Attribute.ATTACK_DAMAGE, 3, AttributeOperation.ADD_VALUE),
        PotionEffect.WEAKNESS, new Boost(Attribute.ATTACK_DAMAGE, -4, AttributeOperation.ADD_VALUE),
        PotionEffect.HEALTH_BOOST, new Boost(Attribute.MAX_HEALTH, 4, AttributeOperation.ADD_VALUE),
        PotionEffect.HASTE, new Boost(Attribute.ATTACK_SPEED, 0.1, AttributeOperation.ADD_MULTIPLIED_TOTAL),
        PotionEffect.SPEED, new Boost(Attribute.MOVEMENT_SPEED, 0.2, AttributeOperation.ADD_MULTIPLIED_TOTAL),
        PotionEffect.SLOWNESS, new Boost(Attribute.MOVEMENT_SPEED, -0.15, AttributeOperation.ADD_MULTIPLIED_TOTAL));

    private final SandboxLiving owner;
    private final Map<PotionEffect, Potion> active = new LinkedHashMap<>();
    /** Outranked ones. Their time runs on, and they show again if they outlast the one above. */
    private final List<Potion> hidden = new ArrayList<>();

    private record Boost(Attribute attribute, double perLevel, AttributeOperation operation) {
    }

    public Effects(SandboxLiving owner) {
        this.owner = owner;
    }

    public static PotionEffect of(PotionEffectType type) {
        return requireNonNull(PotionEffect.fromKey(Registries.key(type)));
    }

    public ListBinaryTag save() {
        return Saves.list(Stream.concat(active().stream(), hidden.stream()).map(potion -> CompoundBinaryTag.builder()
            .putString("id", potion.effect().name()).putInt("amplifier", potion.amplifier())
            .putInt("duration", potion.duration()).putByte("flags", potion.flags()).build()));
    }

    public void restore(List<CompoundBinaryTag> saves) {
        saves.forEach(save -> put(new Potion(requireNonNull(PotionEffect.fromKey(save.getString("id"))),
            save.getInt("amplifier"), save.getInt("duration"), save.getByte("flags"))));
    }

    /** Each with the time that it has left. */
    public List<Potion> active() {
        return List.copyOf(active.values());
    }

    /** 0 without the effect, else its amplifier plus one. */
    public int level(PotionEffect effect) {
        Potion potion = active.get(effect);
        return potion == null ? 0 : potion.amplifier() + 1;
    }

    /** The one that shows, with those beneath it. */
    public org.bukkit.potion.@Nullable PotionEffect shown(PotionEffect effect) {
        Potion top = active.get(effect);
        return top == null ? null : describe(top, hidden.stream().filter(it -> it.effect() == effect).toList());
    }

    private static org.bukkit.potion.PotionEffect describe(Potion potion, List<Potion> others) {
        PotionEffectType type =
            requireNonNull(Registry.EFFECT.get(NamespacedKey.minecraft(potion.effect().key().value())));
        var beneath = others.stream().filter(it -> Integer.compareUnsigned(it.duration(), potion.duration()) > 0)
            .reduce((best, next) -> outranks(next, best) ? next : best).map(it -> describe(it, others));
        return new org.bukkit.potion.PotionEffect(type, potion.duration(), potion.amplifier(), potion.isAmbient(),
            potion.hasParticles()) {
            @Override
            public org.bukkit.potion.@Nullable PotionEffect getHiddenPotionEffect() {
                return beneath.orElse(null);
            }
        };
    }

    public boolean add(org.bukkit.potion.PotionEffect effect, Cause cause) {
        int flags = Potion.ICON_FLAG | (effect.isAmbient() ? Potion.AMBIENT_FLAG : 0)
            | (effect.hasParticles() ? Potion.PARTICLES_FLAG : 0);
        int amplifier = Math.clamp(effect.getAmplifier(), 0, 255);
        return add(new Potion(of(effect.getType()), amplifier, effect.getDuration(), flags), cause);
    }

    /** The event comes first, and also for one that is outranked. */
    public boolean add(Potion potion, Cause cause) {
        PotionEffect effect = potion.effect();
        boolean ignored = (effect == PotionEffect.POISON || effect == PotionEffect.REGENERATION)
            && owner.isTagged("ignores_poison_and_regen");
        return !ignored && mayChange(effect, describe(potion, List.of()), cause) && put(potion);
    }

    private boolean mayChange(PotionEffect effect, org.bukkit.potion.@Nullable PotionEffect next, Cause cause) {
        return owner.server().events().allows(new EntityPotionEffectEvent(owner, shown(effect), next, cause));
    }

    private boolean put(Potion potion) {
        PotionEffect effect = potion.effect();
        Potion current = active.get(effect);
        if (current != null && !outranks(potion, current)) {
            hidden.add(potion);
            return false;
        }
        if (current != null) {
            hidden.add(current);
        }
        active.put(effect, potion);
        potion.sendAddPacket(owner.body());
        refresh(effect);
        return true;
    }

    public void remove(PotionEffect effect, Cause cause) {
        if (active.containsKey(effect) && mayChange(effect, null, cause)) {
            drop(effect);
        }
    }

    private void drop(PotionEffect effect) {
        hidden.removeIf(it -> it.effect() == effect);
        Potion potion = active.remove(effect);
        if (potion != null) {
            potion.sendRemovePacket(owner.body());
            refresh(effect);
        }
    }

    public void clear(Cause cause) {
        List.copyOf(active.keySet()).forEach(effect -> remove(effect, cause));
    }

    public void tick() {
        hidden.removeIf(Effects::isEnding);
        hidden.replaceAll(Effects::aTickLater);
        for (Potion potion : active()) {
            pulse(potion, potion.duration() == Potion.INFINITE_DURATION ? owner.getTicksLived() : potion.duration());
            if (isEnding(potion)) {
                List<Potion> beneath = hidden.stream().filter(it -> it.effect() == potion.effect()).toList();
                if (!beneath.isEmpty() || mayChange(potion.effect(), null, Cause.EXPIRATION)) {
                    drop(potion.effect());
                    beneath.forEach(this::put);
                }
            } else {
                active.replace(potion.effect(), potion, aTickLater(potion));
            }
        }
    }

    private static boolean isEnding(Potion potion) {
        return potion.duration() != Potion.INFINITE_DURATION && potion.duration() <= 1;
    }

    private static Potion aTickLater(Potion potion) {
        return potion.duration() == Potion.INFINITE_DURATION ? potion
            : new Potion(potion.effect(), potion.amplifier(), potion.duration() - 1, potion.flags());
    }

    private static boolean outranks(Potion next, Potion current) {
        // Unsigned, so that the endless -1 is the longest.
        return next.amplifier() > current.amplifier()
            || next.amplifier() == current.amplifier()
                && Integer.compareUnsigned(next.duration(), current.duration()) > 0;
    }

    private void applyAtOnce(Potion potion) {
        if (potion.effect() == PotionEffect.INSTANT_HEALTH == owner.isTagged("inverted_healing_and_harm")) {
            owner.hurt(Hit.of(Harm.MAGIC), 6 << potion.amplifier());
        } else {
            owner.heal(Math.max(0, 4 << potion.amplifier()), RegainReason.MAGIC);
        }
    }

    private void pulse(Potion potion, int clock) {
        IntPredicate due = period -> clock % Math.max(1, period >> potion.amplifier()) == 0;
        if (potion.effect() == PotionEffect.INSTANT_HEALTH || potion.effect() == PotionEffect.INSTANT_DAMAGE) {
            // Added with a duration, it acts in each tick of it.
            applyAtOnce(potion);
        } else if (potion.effect() == PotionEffect.REGENERATION && due.test(50)
            && owner.getHealth() < owner.maxHealth()) {
            owner.heal(1, RegainReason.MAGIC_REGEN);
        } else if (potion.effect() == PotionEffect.POISON && due.test(25) && owner.getHealth() > 1) {
            owner.hurt(Hit.of(Harm.POISON), 1);
        } else if (potion.effect() == PotionEffect.WITHER && due.test(40)) {
            owner.hurt(Hit.of(Harm.WITHER), 1);
        }
    }

    private void refresh(PotionEffect effect) {
        int level = level(effect);
        Boost boost = BOOSTS.get(effect);
        if (boost != null) {
            Key key = Key.key("effect." + effect.key().value());
            var attribute = owner.body().getAttribute(boost.attribute());
            attribute.removeModifier(key);
            if (level > 0) {
                attribute.addModifier(new AttributeModifier(key, boost.perLevel() * level, boost.operation()));
            }
        } else if (effect == PotionEffect.ABSORPTION) {
            owner.setAbsorptionAmount(4 * level);
        } else if (effect == PotionEffect.GLOWING) {
            owner.showGlow();
        } else if (effect == PotionEffect.INVISIBILITY) {
            owner.body().setInvisible(level > 0);
        }
    }
}
