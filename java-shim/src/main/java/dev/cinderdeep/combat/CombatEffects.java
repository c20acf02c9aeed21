package dev.cinderdeep.combat;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.mobs.Mobs;
import dev.cinderdeep.mobs.TrackedMob;
import dev.cinderdeep.players.PlayerEffects;
import dev.cinderdeep.players.RunBuffs;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.world.DungeonWorld;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;

/** Marked circles on the floor, and the harm that scripts and blessings do. */
public record CombatEffects(DungeonWorld dungeon, Mobs mobs, Visitors visitors, PlayerEffects players) {
    private static final double FLAMES_PER_BLOCK = 2;

    public void mark(Effect.Mark mark) {
        Location centre = dungeon.locate(new Effect.Spot(mark.at(), 0));
        int flames = (int) Math.ceil(2 * Math.PI * mark.radius() * FLAMES_PER_BLOCK);
        // Unforced, a client on Minimal draws no flame. Forced on the world, they would reach other plots.
        for (Player viewer : visitors.allIn(mark.plot()).toList()) {
            for (int flame = 0; flame < flames; flame++) {
                double angle = 2 * Math.PI * flame / flames;
                double x = centre.getX() + mark.radius() * Math.cos(angle);
                double z = centre.getZ() + mark.radius() * Math.sin(angle);
                viewer.spawnParticle(Particle.FLAME, x, centre.getY() + 0.1, z, 1, 0, 0, 0, 0, null, true);
            }
        }
    }

    public void strike(Effect.Strike strike) {
        Location centre = dungeon.locate(new Effect.Spot(strike.at(), 0));
        dungeon.world().spawnParticle(Particle.EXPLOSION, centre.getX(), centre.getY() + 0.5, centre.getZ(),
                (int) Math.ceil(strike.radius() * 2), strike.radius() / 2, 0, strike.radius() / 2, 0);
    }

    /** Where everyone is whom the blast could hurt. The core works out whom it does. */
    public Event.Located locate(Effect.Strike strike) {
        Stream<? extends LivingEntity> inRoom = strike.hurtsMobs()
                ? mobs.all().stream().filter(mob -> mob.plot() == strike.plot()).map(TrackedMob::entity)
                : visitors.standingIn(strike.plot());
        return new Event.Located(strike.at(), strike.radius(), strike.height(), strike.amount(),
                inRoom.map(CombatEffects::positionOf).toList());
    }

    private static Event.ExactPosition positionOf(LivingEntity entity) {
        Location at = entity.getLocation();
        return new Event.ExactPosition(entity.getUniqueId(), at.getX(), at.getY(), at.getZ());
    }

    public void hurtCaught(Effect.HurtCaught caught) {
        caught.targets().forEach(id -> ifInARoom(id, target -> hurt(target, caught.amount())));
    }

    public void hurt(Effect.Hurt hurt) {
        ifInARoom(hurt.target(), target -> hurt(target, hurt.amount()));
    }

    public void addPotion(Effect.AddPotion add) {
        ifInARoom(add.target(), target -> RunBuffs.addPotion(target, add.potion(), Math.toIntExact(add.ticks())));
    }

    private void ifInARoom(UUID id, Consumer<LivingEntity> action) {
        mobs.living(id).ifPresent(mob -> action.accept(mob.entity()));
        players.ifVisiting(id, action::accept);
    }

    /** Lands beside an ordinary hit, and leaves that hit's spell of invulnerability as it was. */
    private static void hurt(LivingEntity victim, double amount) {
        int invulnerableFor = victim.getNoDamageTicks();
        double last = victim.getLastDamage();
        victim.setNoDamageTicks(0);
        victim.damage(amount);
        victim.setNoDamageTicks(invulnerableFor);
        victim.setLastDamage(last);
    }
}
