package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.Difficulty;
import org.bukkit.Material;
import org.bukkit.entity.Cow;
import org.bukkit.entity.Creeper;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Silverfish;
import org.bukkit.entity.Warden;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityRemoveEvent.Cause;
import org.junit.jupiter.api.Test;

class RemovalTest extends SandboxTest {
    private Cause causeOf(Entity entity, Runnable act) {
        List<EntityRemoveEvent> removals = sandbox.record(EntityRemoveEvent.class);
        act.run();
        sandbox.tickUntil(() -> removals.stream().anyMatch(it -> it.getEntity() == entity), 200);
        return removals.stream().filter(it -> it.getEntity() == entity).findAny().orElseThrow().getCause();
    }

    @Test
    void peacefulRemovesEvenAKeptMonsterInItsNextTick() {
        Zombie zombie = spawn(Zombie.class, 5);
        zombie.setRemoveWhenFarAway(false);
        Cow cow = spawn(Cow.class, 7);
        List<EntityRemoveEvent> removals = sandbox.record(EntityRemoveEvent.class);
        sandbox.world().setDifficulty(Difficulty.PEACEFUL);
        assertEquals(Difficulty.PEACEFUL, sandbox.world().getDifficulty());
        assertTrue(zombie.isValid());
        sandbox.tick();
        assertEquals(List.of(Cause.DESPAWN), removals.stream().map(EntityRemoveEvent::getCause).toList());
        assertTrue(cow.isValid());
    }

    @Test
    void eachWayToGoHasItsCause() {
        Zombie slain = spawn(Zombie.class, 5);
        assertEquals(Cause.DEATH, causeOf(slain, () -> sandbox.mobs().kill(slain)));
        Zombie removed = spawn(Zombie.class, 5);
        assertEquals(Cause.PLUGIN, causeOf(removed, removed::remove));
        Creeper creeper = spawn(Creeper.class, 14);
        assertEquals(Cause.EXPLODE, causeOf(creeper, () -> sandbox.mobs().explode(creeper)));
        Silverfish silverfish = spawn(Silverfish.class, 5);
        at(6, 0).getBlock().setType(Material.STONE);
        assertEquals(Cause.ENTER_BLOCK,
            causeOf(silverfish, () -> sandbox.mobs().infest(silverfish, at(6, 0).getBlock())));
        Cow far = spawn(Cow.class, 1000);
        assertEquals(Cause.UNLOAD, causeOf(far, sandbox::tick));
        sandbox.console("gamemode creative Alex");
        Warden warden = sandbox.world().spawn(at(-8, 0), Warden.class, false, _ -> { });
        assertEquals(Cause.DESPAWN, causeOf(warden, sandbox.mobs()::thaw));
    }
}
