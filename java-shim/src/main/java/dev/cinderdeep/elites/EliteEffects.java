package dev.cinderdeep.elites;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.EliteAct;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.combat.Particles;
import dev.cinderdeep.combat.Strikes;
import dev.cinderdeep.mobs.MobSpawner;
import dev.cinderdeep.openworld.SummonsTag;
import dev.cinderdeep.players.RunBuffs;
import dev.cinderdeep.server.Health;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.util.Vector;

/** Carries out the acts of each elite that fights in the open world. */
public final class EliteEffects {
    private final Server server;
    private final Events events;
    private final Strikes strikes;
    private final MobSpawner spawner;
    private final Map<UUID, Fight> fights = new HashMap<>();

    public EliteEffects(Server server, Events events, Strikes strikes, MobSpawner spawner) {
        this.server = server;
        this.events = events;
        this.strikes = strikes;
        this.spawner = spawner;
    }

    public void apply(Effect.Elite effect) {
        UUID id = effect.elite();
        if (effect.act() instanceof EliteAct.Survey survey && !fights.containsKey(id)) {
            World world = server.getWorld(survey.world());
            if (world != null) {
                fights.put(id, new Fight(world, server.getEntity(id) instanceof LivingEntity elite ? elite : null));
            }
        }
        Fight fight = fights.get(id);
        if (fight != null) {
            apply(id, fight, effect.act());
        }
    }

    private void apply(UUID id, Fight fight, EliteAct act) {
        switch (act) {
            case EliteAct.Survey e -> events.add(new Event.Surveyed(id, fight.survey(e)));
            case EliteAct.Draw e -> draw(fight, e);
            case EliteAct.Sparkle e -> fight.find(e.target()).ifPresent(target -> fight.viewers().forEach(viewer ->
                    Particles.of(e.particle(), null).sparkle(viewer, target.getLocation(), e.count())));
            case EliteAct.Strike e -> fight.find(e.target()).filter(target -> strike(fight, target, e))
                    .ifPresent(target -> events.add(new Event.Struck(id, e.request())));
            case EliteAct.Launch e -> fight.find(e.target()).ifPresent(it -> it.setVelocity(vector(e.velocity())));
            case EliteAct.Heal e -> fight.find(e.target())
                    .ifPresent(it -> Health.heal(it, e.share() * Health.maximum(it).getValue() + e.amount()));
            case EliteAct.AddPotion e -> fight.find(e.player()).ifPresent(player ->
                    RunBuffs.effectOf(e.potion(), Math.toIntExact(e.ticks())).ifPresent(player::addPotionEffect));
            case EliteAct.Blink e -> fight.livingElite().ifPresent(elite -> blink(fight.terrain, elite, e));
            case EliteAct.Summon e -> summon(fight, e);
            case EliteAct.End() -> {
                fights.remove(id);
                fight.summons.forEach(Entity::remove);
            }
        }
    }

    private static void draw(Fight fight, EliteAct.Draw draw) {
        List<Vector> points = Particles.points(draw.origin(), draw.offsets());
        List<Vector> shown =
                draw.onGround() ? points.stream().flatMap(point -> fight.terrain.lay(point).stream()).toList() : points;
        Particles particles = Particles.of(draw.particle(), draw.color());
        fight.viewers().forEach(viewer -> particles.draw(viewer, shown));
    }

    /** Returns whether it got through. */
    private boolean strike(Fight fight, LivingEntity target, EliteAct.Strike strike) {
        EliteAct.Point from = strike.from();
        return (from == null || fight.terrain.isClear(vector(from), target.getEyeLocation()))
                && (strike.amount() == 0 || strikes.deal(target, strike.amount(), fight.elite));
    }

    private static void blink(Terrain terrain, LivingEntity elite, EliteAct.Blink blink) {
        Vector faces = vector(blink.faces());
        if (!terrain.isClear(faces, elite.getEyeLocation())) {
            return;
        }
        blink.places().stream().flatMap(place -> terrain.landing(elite, vector(place)).stream())
                .filter(feet -> terrain.isClear(faces, feet.clone().add(0, elite.getHeight() / 2, 0))).findFirst()
                .ifPresent(feet -> {
                    feet.setYaw((float) Math.toDegrees(Math.atan2(feet.getX() - faces.getX(),
                            faces.getZ() - feet.getZ())));
                    elite.teleport(feet);
                });
    }

    private void summon(Fight fight, EliteAct.Summon summon) {
        // Nothing is laid inside a wall, or in a chunk that isn't loaded.
        fight.terrain.lay(vector(summon.near())).map(fight.terrain::locate)
                .flatMap(at -> spawner.createUnsaved(summon.creature(), at, SummonsTag::put))
                .ifPresent(fight.summons::add);
    }

    private static Vector vector(EliteAct.Point point) {
        return new Vector(point.x(), point.y(), point.z());
    }
}
