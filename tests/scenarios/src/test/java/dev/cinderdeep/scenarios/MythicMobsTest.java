package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Skeleton;
import org.bukkit.entity.Spider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Against the stand-in, whose SkeletalKnight has 40 health, 5% more each level, and hits for 8. */
class MythicMobsTest extends Scenario {
    private static final String KNIGHT = "{ type: 'mythic:SkeletalKnight', level: 2, fallback: husk }";

    @AfterEach
    void everyReflectiveCallWorked() {
        assertFalse(sandbox.log().contains("MythicMobs: "), sandbox::log);
    }

    private void install() throws IOException {
        Files.copy(Sandbox.jar("mythic.jar"), sandbox.file("plugins/MythicMobs.jar"));
    }

    private Mob meetWithBoth() throws IOException {
        install();
        writePit(5, KNIGHT);
        sandbox.write(PIT + "floors.yml", "default: { rooms: 1, boss: false }\nscaling: { amount: 1, mythic: both }");
        start();
        return descend(5);
    }

    @Test
    void aMobGetsItsLevelAndNoMultiplier() throws IOException {
        install();
        Mob knight = meet(5, KNIGHT);
        assertEquals(40 * Math.pow(1.05, 5), maxHealth(knight), 1e-6);
        assertHas(sandbox.console("cd admin inspect Ann"), "damage ×1, armor 0, level 6");
        assertFalse(knight.getRemoveWhenFarAway());
    }

    @Test
    void withBothItGetsEverythingButItsSkillsAreNotMultiplied() throws IOException {
        Mob knight = meetWithBoth();
        assertEquals(40 * Math.pow(1.05, 5) * 1.48, maxHealth(knight), 1e-6);
        double melee = knight.getAttribute(Attribute.ATTACK_DAMAGE).getValue();
        assertEquals(melee * 1.32, damageFrom(() -> sandbox.mobs().strike(knight, ann.player())), 1e-4);
        assertEquals(5, damageFrom(() -> sandbox.console("mm damage SkeletalKnight Ann 5")), 1e-4);
    }

    @Test
    void aSummonGetsTheFloorsLevelAndHoldsTheDoors() throws IOException {
        Mob knight = meetWithBoth();
        sandbox.console("mm summon SkeletalKnight SkeletalMinion");
        slay(knight);
        sandbox.tick(100);
        assertFalse(isOpen());
        assertEquals(15 * Math.pow(1.05, 4) * 1.48, maxHealth(mobs().getFirst()), 1e-6);
        ann.run("cd leave");
        awaitHome();
        assertFalse(sandbox.console("mm list").contains("SkeletalMinion"));
    }

    @Test
    void withoutMythicMobsTheFallbackServes() {
        assertEquals(EntityType.HUSK, meet(5, KNIGHT).getType());
        assertEquals(20 * 1.48, maxHealth(mobs().getFirst()), 1e-9);
    }

    @Test
    void aMissingTypeFallsBack() throws IOException {
        install();
        assertEquals(EntityType.HUSK, meet(1, "{ type: 'mythic:Nobody', fallback: husk }").getType());
    }

    @Test
    void aTypeThatFailsToSpawnStopsTheRun() throws IOException {
        install();
        meet(1, "[{ type: husk }, { type: 'mythic:Misconfigured' }]");
        awaitChat(ann, "that is not your fault");
        assertHas(sandbox.takeErrors(), "mythic:Misconfigured");
    }

    @Test
    void aSummonsNewLevelBringsNoDespawningAndNoSecondRider() throws IOException {
        meetWithBoth();
        sandbox.console("mm summon SkeletalKnight Steed");
        sandbox.tick();
        Mob steed = sandbox.entities(Spider.class).getFirst();
        assertHas(sandbox.console("mm list"), "Steed level 5");
        assertFalse(steed.getRemoveWhenFarAway() || steed.isPersistent());
        assertEquals(sandbox.entities(Skeleton.class), List.of(steed.getVehicle()));
    }

    @Test
    void aHitThatItCancelsSetsOffNoCard() throws IOException {
        install();
        Mob knight = meetWithCard("{ life-steal: 0.5 }", KNIGHT);
        ann.player().setHealth(10);
        knight.damage(4, ann.player());
        sandbox.tick(20);
        assertEquals(12, ann.player().getHealth());
        sandbox.console("mm immune SkeletalKnight");
        knight.damage(4, ann.player());
        sandbox.tick(20);
        assertEquals(12, ann.player().getHealth());
    }
}
