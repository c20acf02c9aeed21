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
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.LivingEntity;
import org.bukkit.util.Vector;

/** What scripts and blessings do to those in a room, and what the core needs to aim them. */
public record CombatEffects(Core core, Events events, Mobs mobs, Visitors visitors, PlayerEffects players) {
    public void draw(Effect.Draw draw) {
        Particles particles = Particles.of(draw.particle(), draw.color());
        List<Vector> points = Particles.points(draw.origin(), draw.offsets());
        visitors.allIn(draw.plot()).forEach(viewer -> particles.draw(viewer, points));
    }

    public void sparkle(Effect.Sparkle sparkle) {
        Particles particles = Particles.of(sparkle.particle(), null);
        ifInARoom(sparkle.target(), target -> visitors.allIn(sparkle.plot())
                .forEach(viewer -> particles.sparkle(viewer, target.getLocation(), sparkle.count())));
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
        ifInARoom(hurt.target(), target -> Strikes.hurt(target, hurt.amount(), null));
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
}
