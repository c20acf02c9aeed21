package dev.cinderdeep.scenarios;

import java.io.IOException;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Wolf;
import org.bukkit.entity.Zombie;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A health bar borrows a mob's name for 60 ticks, and then puts back the name that it saw. */
class HealthBarTest extends WorldScenario {
    private static final int BAR_AND_A_ROUND = 300;

    @BeforeEach
    void install() throws IOException {
        Jars.installNeighbour(sandbox, "mcMMO", "McMmo");
        startWorld("");
    }

    /** Keeps the bar up while something else happens. */
    private void whileHit(Mob mob, Runnable meanwhile) {
        mob.damage(1, ann.player());
        meanwhile.run();
        assertHas(mob.getCustomName(), "❤");
        sandbox.tick(BAR_AND_A_ROUND);
    }

    @Test
    void aLevelThatChangesUnderTheBarIsShownAfterIt() {
        Mob zombie = levelled(Zombie.class);
        whileHit(zombie, () -> {
            setLevel(ann, 30);
            sandbox.tickUntil(() -> maxHealth(zombie) > 20 * HEALTH + 1, 55);
        });
        assertHas(zombie.getCustomName(), "35");
    }

    @Test
    void aMobThatIsHitBeforeItHasALabelGetsOne() {
        Mob zombie = spawn(Zombie.class);
        whileHit(zombie, () -> sandbox.tick(20));
        assertHas(String.valueOf(zombie.getCustomName()), "25");
    }

    @Test
    void aLabelThatComesBackWhileThePluginIsOffIsStillOurs() {
        Mob zombie = levelled(Zombie.class);
        whileHit(zombie, () -> sandbox.disable("Cinderdeep"));
        sandbox.reloadPlugins();
        set("enabled false");
        assertPlain(zombie);
    }

    @Test
    void aLabelThatComesBackToATamedMobIsRemoved() {
        Wolf wolf = levelled(Wolf.class);
        whileHit(wolf, () -> sandbox.mobs().tame(wolf));
        assertPlain(wolf);
    }
}
