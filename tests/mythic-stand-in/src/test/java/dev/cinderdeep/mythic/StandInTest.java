package dev.cinderdeep.mythic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StandInTest {
    private final Sandbox sandbox = Sandbox.with(Sandbox.jar("mythic.jar"));
    private final FakePlayer alex = sandbox.join("Alex");

    @AfterEach
    void stop() {
        sandbox.close();
    }

    @Test
    void healthCompoundsByFivePercentAndLevelsStartAtOne() {
        sandbox.console("mm spawn SkeletonKing 3 Alex");
        assertTrue(sandbox.console("mm spawn SkeletonKing -2 Alex").contains("level 1.0"));
        assertEquals(List.of(551.25, 500.0), sandbox.entities(Mob.class).stream().map(Mob::getHealth).toList());
    }

    @Test
    void aMisconfiguredOrCancelledSpawnGivesNull() {
        assertEquals("Spawned null", sandbox.console("mm spawn Misconfigured 1 Alex"));
        sandbox.listen(CreatureSpawnEvent.class, event -> event.setCancelled(true));
        assertEquals("Spawned null", sandbox.console("mm spawn SkeletonKing 1 Alex"));
    }

    @Test
    void aMobIsUnknownDuringItsSpawnEventAndDespawnsWhateverAListenerSaid() {
        List<Boolean> known = new ArrayList<>();
        sandbox.listen(CreatureSpawnEvent.class, event -> {
            known.add(activeMob(event.getEntity()).isPresent());
            event.getEntity().setRemoveWhenFarAway(false);
        });
        sandbox.console("mm spawn SkeletonKing 1 Alex");
        Mob king = sandbox.entities(Mob.class).getFirst();
        assertEquals(List.of(false), known);
        assertTrue(activeMob(king).isPresent() && king.getRemoveWhenFarAway());
    }

    @Test
    void aSummonStartsAtLevelZero() {
        sandbox.console("mm spawn SkeletonKing 5 Alex");
        assertTrue(sandbox.console("mm summon SkeletonKing SkeletalMinion").contains("SkeletalMinion level 0.0"));
    }

    @Test
    void onlyASkillsDamageIsMarkedAsSuch() {
        sandbox.console("mm spawn SkeletalMinion 1 Alex");
        Mob caster = sandbox.entities(Mob.class).getFirst();
        List<Object> marks = new ArrayList<>();
        sandbox.listen(EntityDamageEvent.class, _ -> marks.add(ask(activeMob(caster).get(), "isUsingDamageSkill")));
        sandbox.console("mm damage SkeletalMinion Alex 4");
        alex.player().setNoDamageTicks(0);
        sandbox.mobs().strike(caster, alex.player());
        assertEquals(List.of(true, false), marks);
    }

    private Optional<?> activeMob(Entity entity) {
        Object manager = ask(sandbox.server().getPluginManager().getPlugin("MythicMobs"), "getMobManager");
        return (Optional<?>) ask(manager, "getActiveMob", entity.getUniqueId());
    }

    private static Object ask(Object target, String method, Object... arguments) {
        try {
            Class<?>[] types = Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new);
            return target.getClass().getMethod(method, types).invoke(target, arguments);
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }
}
