package dev.cinderdeep.combat;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.bridge.Positions;
import dev.cinderdeep.mobs.Mobs;
import dev.cinderdeep.mobs.TrackedMob;
import dev.cinderdeep.players.PlayerEffects;
import dev.cinderdeep.players.RunBuffs;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.players.Visitors.Visitor;
import dev.cinderdeep.server.Health;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Color;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.entity.LivingEntity;
import org.bukkit.util.Vector;

/** What scripts and blessings do to those in a room, and what the core needs to aim them. */
public record CombatEffects(Core core, Events events, Mobs mobs, Visitors visitors, PlayerEffects players) {
    private static final double OFFSETS_A_BLOCK = 16;
    private static final double SPREAD = 0.35;
    private static final int WHITE = 0xFFFFFF;

    public void draw(Effect.Draw draw) {
        Particle particle = particle(draw.particle());
        Particle.DustOptions dust = particle != Particle.DUST ? null
                : new Particle.DustOptions(Color.fromRGB(Objects.requireNonNullElse(draw.color(), WHITE)), 1);
        Effect.Pos origin = draw.origin();
        List<Integer> offsets = draw.offsets();
        // Unforced, a client on Minimal draws few of them. Forced on the world, they would reach other plots.
        visitors.allIn(draw.plot()).forEach(viewer -> {
            for (int point = 0; point < offsets.size(); point += 3) {
                viewer.spawnParticle(particle, origin.x() + offsets.get(point) / OFFSETS_A_BLOCK,
                        origin.y() + offsets.get(point + 1) / OFFSETS_A_BLOCK,
                        origin.z() + offsets.get(point + 2) / OFFSETS_A_BLOCK, 1, 0, 0, 0, 0, dust, true);
            }
        });
    }

    public void sparkle(Effect.Sparkle sparkle) {
        Particle particle = particle(sparkle.particle());
        ifInARoom(sparkle.target(), target -> {
            Location at = target.getLocation();
            visitors.allIn(sparkle.plot()).forEach(viewer -> viewer.spawnParticle(particle, at.getX(), at.getY() + 1,
                    at.getZ(), sparkle.count(), SPREAD, SPREAD, SPREAD, 0, null, true));
        });
    }

    private static Particle particle(String name) {
        return Particle.valueOf(name.toUpperCase(Locale.ROOT));
    }

    public void locate(int plot) {
        Positions positions = new Positions();
        visitors.standingIn(plot).forEach(player -> add(player, positions));
        mobs.livingIn(plot).forEach(mob -> add(mob.entity(), positions));
        core.located(plot, positions);
        events.askForExchange();
    }

    private static void add(LivingEntity entity, Positions positions) {
        Location at = entity.getLocation();
        positions.add(entity.getUniqueId(), at.getX(), at.getY(), at.getZ(), at.getYaw(), at.getPitch());
    }

    public void launch(Effect.Launch launch) {
        ifInARoom(launch.target(), target -> target.setVelocity(new Vector(launch.x(), launch.y(), launch.z())));
    }

    public void expose(UUID id) {
        mobs.living(id).ifPresent(mob -> mob.entity().setNoDamageTicks(0));
    }

    public void healMob(Effect.HealMob heal) {
        mobs.living(heal.mob()).map(TrackedMob::entity)
                .ifPresent(mob -> Health.heal(mob, heal.share() * Health.maximum(mob).getValue()));
    }

    public void hurt(Effect.Hurt hurt) {
        ifInARoom(hurt.target(), target -> hurt(target, hurt.amount()));
    }

    public void addPotion(Effect.AddPotion add) {
        Runnable give = () -> ifInARoom(add.target(),
                target -> RunBuffs.addPotion(target, add.potion(), Math.toIntExact(add.ticks())));
        Visitor visitor = visitors.get(add.target());
        if (visitor == null) {
            give.run();
        } else {
            visitor.loadout().addOurPotions(give);
        }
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
