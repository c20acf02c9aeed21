package dev.cinderdeep.sandbox.combat;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import dev.cinderdeep.sandbox.mob.SandboxMob;
import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityStatuses;
import net.minestom.server.network.packet.server.play.DamageEventPacket;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.registry.RegistryKey;
import org.bukkit.Material;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;
import org.bukkit.event.entity.EntityPotionEffectEvent.Cause;
import org.bukkit.event.entity.EntityResurrectEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.jspecify.annotations.Nullable;

/** Takes one living entity through the steps by which Paper turns a hit into lost health. */
public final class Wounds {
    public static final int INVULNERABLE_TICKS = 20;
    private static final int TICKS_A_PLAYER_IS_REMEMBERED = 100;

    private final SandboxLiving victim;
    private int invulnerableTicks;
    private float lastHurt;
    private @Nullable Player lastPlayer;
    private int ageAtPlayersHit;

    public Wounds(SandboxLiving victim) {
        this.victim = victim;
    }

    public int invulnerableTicks() {
        return invulnerableTicks;
    }

    public void setInvulnerableTicks(int ticks) {
        invulnerableTicks = ticks;
    }

    public float lastHurt() {
        return lastHurt;
    }

    public void setLastHurt(float amount) {
        lastHurt = amount;
    }

    public @Nullable Player lastPlayer() {
        return victim.getTicksLived() - ageAtPlayersHit <= TICKS_A_PLAYER_IS_REMEMBERED ? lastPlayer : null;
    }

    public void tick() {
        invulnerableTicks = Math.max(0, invulnerableTicks - 1);
    }

    /** Returns whether the hit landed. */
    public boolean take(Hit hit, float dealt) {
        victim.server().mainThread().require("entity damage");
        float raw = Float.isFinite(dealt) ? scaleByDifficulty(hit, Math.max(0, dealt)) : Float.MAX_VALUE;
        boolean inWindow = invulnerableTicks > INVULNERABLE_TICKS / 2;
        // The new hit is raw, but the last one is remembered as listeners left it.
        if (victim.isDead() || isImmuneTo(hit) || inWindow && raw <= lastHurt || raw == 0 && dealt > 0) {
            return false;
        }
        float alreadyTaken = inWindow ? lastHurt : 0;
        boolean blocked = victim.blocks(hit) && !hit.harm().is("bypasses_shield");
        EntityDamageEvent event = announce(hit, raw, Reductions.of(victim, hit, alreadyTaken, blocked));
        if (event.isCancelled()) {
            return false;
        }
        if (victim instanceof SandboxPlayer player) {
            Wear.ofAHit(player, event, blocked, !hit.harm().is("bypasses_armor"));
        }
        if (blocked) {
            return false;
        }
        victim.setAbsorptionAmount(
            Math.max(0, victim.getAbsorptionAmount() + event.getDamage(DamageModifier.ABSORPTION)));
        victim.applyHealth((float) victim.getHealth() - (float) Math.max(0, event.getFinalDamage()));
        lastHurt = (float) event.getDamage();
        if (hit.causing() instanceof Player player) {
            lastPlayer = player;
            ageAtPlayersHit = victim.getTicksLived();
        }
        if (!inWindow) {
            invulnerableTicks = INVULNERABLE_TICKS;
            recoil(hit);
        }
        if (victim.getHealth() <= 0 && !savedByTotem(hit)) {
            victim.die(hit);
        }
        return true;
    }

    private boolean isImmuneTo(Hit hit) {
        boolean fireproof = victim.body().getEntityType().registry().fireImmune()
            || victim.effects().level(PotionEffect.FIRE_RESISTANCE) > 0;
        return victim.isUntouchable() && !hit.harm().is("bypasses_invulnerability")
            || fireproof && hit.harm().is("is_fire");
    }

    private float scaleByDifficulty(Hit hit, float amount) {
        if (!(victim instanceof Player) || !(hit.causing() instanceof SandboxMob || hit.harm() == Harm.EXPLOSION)) {
            return amount;
        }
        return switch (victim.getWorld().getDifficulty()) {
            case PEACEFUL -> 0;
            case EASY -> Math.min(amount / 2 + 1, amount);
            case NORMAL -> amount;
            case HARD -> amount * 1.5f;
        };
    }

    private EntityDamageEvent announce(Hit hit, float raw, Map<DamageModifier, DoubleUnaryOperator> rules) {
        return victim.server().events().call(hit.direct() == null
            ? new EntityDamageEvent(victim, hit.harm().cause(), hit, raw, rules)
            : new EntityDamageByEntityEvent(victim, hit.harm().cause(), hit, raw, rules));
    }

    /** The protocol counts from 1 here, and keeps 0 for no one. */
    private static int sourceId(@Nullable SandboxEntity source) {
        return source == null ? 0 : source.body().getEntityId() + 1;
    }

    private void recoil(Hit hit) {
        int type = MinecraftServer.getDamageTypeRegistry().getId(RegistryKey.unsafeOf(hit.harm().key()));
        victim.body().sendPacketToViewersAndSelf(new DamageEventPacket(victim.body().getEntityId(), type,
            sourceId(hit.causing()), sourceId(hit.direct()), null));
        SandboxEntity from = hit.direct();
        if (from != null && victim.isMovable() && !hit.harm().is("no_knockback")) {
            Pos towards = from.position().sub(victim.position());
            // With no direction, Minestom's velocity becomes NaN and its physics never returns.
            boolean onTop = Math.hypot(towards.x(), towards.z()) < 1e-4;
            victim.body().takeKnockback(0.4f, onTop ? 1 : towards.x(), towards.z());
        }
    }

    private boolean savedByTotem(Hit hit) {
        if (hit.harm().is("bypasses_invulnerability")) {
            return false;
        }
        Optional<EquipmentSlot> hand = Stream.of(EquipmentSlot.HAND, EquipmentSlot.OFF_HAND)
            .filter(slot -> victim.getEquipment().getItem(slot).getType() == Material.TOTEM_OF_UNDYING).findFirst();
        EntityResurrectEvent event = new EntityResurrectEvent(victim);
        event.setCancelled(hand.isEmpty());
        if (!victim.server().events().allows(event)) {
            return false;
        }
        hand.ifPresent(slot -> victim.getEquipment().setItem(slot, null));
        victim.applyHealth(1);
        victim.effects().clear(Cause.TOTEM);
        victim.effects().add(new Potion(PotionEffect.REGENERATION, 1, 900), Cause.TOTEM);
        victim.effects().add(new Potion(PotionEffect.ABSORPTION, 1, 100), Cause.TOTEM);
        victim.effects().add(new Potion(PotionEffect.FIRE_RESISTANCE, 0, 800), Cause.TOTEM);
        victim.body().triggerStatus((byte) EntityStatuses.LivingEntity.PLAY_TOTEM_UNDYING_ANIMATION_SOUND);
        return true;
    }
}
