package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Axolotl;
import org.bukkit.entity.Bee;
import org.bukkit.entity.Camel;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityEnterBlockEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.junit.jupiter.api.Test;

/** What is saved is read back by a server that has no plugin. */
class WorldSavesTest extends WorldScenario {
    private static final double ELITE_HEALTH = 20 * 1.5 * 2.08 / 1.2;

    private Location lair;

    /** Far from the spawn, whose chunks never unload. */
    private Zombie meetWoundedElite() {
        startWorld(ELITES);
        ann.player().teleport(home.clone().add(400, 0, 0));
        sandbox.tick(30);
        Zombie zombie = levelled(Zombie.class);
        zombie.setHealth(ELITE_HEALTH / 2);
        lair = zombie.getLocation();
        assertEquals(List.of("data cinderdeep:level", "modifier cinderdeep:health", "name §6Lv.27 Elite Zombie",
            "glow"), traces(zombie));
        return zombie;
    }

    private Mob load() {
        sandbox.mobs().freeze();
        sandbox.world().addPluginChunkTicket(lair.getBlockX() >> 4, lair.getBlockZ() >> 4, sandbox.otherPlugin());
        return awaitMob();
    }

    private void assertSavedPlain() throws IOException {
        Files.delete(sandbox.file("plugins/" + Sandbox.jar("cinderdeep.jar").getFileName()));
        sandbox.start();
        Mob saved = load();
        assertPlain(saved);
        assertEquals(10, saved.getHealth(), 1e-4);
    }

    @Test
    void anUnloadLeavesNoTrace() throws IOException {
        Zombie zombie = meetWoundedElite();
        ann.player().teleport(home);
        sandbox.tickUntil(() -> !zombie.isValid());
        sandbox.tick(2);
        assertWatched(0);
        sandbox.crash();
        assertSavedPlain();
    }

    @Test
    void aStopLeavesNoTrace() throws IOException {
        meetWoundedElite();
        sandbox.stop();
        assertSavedPlain();
    }

    @Test
    void aCrashAndOneMoreStartLeaveNoTrace() throws IOException {
        meetWoundedElite();
        crashAfterASave();
        sandbox.start();
        load();
        sandbox.stop();
        assertSavedPlain();
    }

    @Test
    void whatACrashLeftGoesWhileSwitchedOff() {
        meetWoundedElite();
        crashAfterASave();
        sandbox.write(FILE, "enabled: false").start();
        assertPlain(load());
    }

    @Test
    void whatACrashLeftGoesWithoutTheCore() throws IOException {
        meetWoundedElite();
        crashAfterASave();
        Jars.replaceLibrary(sandbox, new byte[4096]);
        sandbox.start();
        assertHas(sandbox.takeErrors(), "native library");
        assertPlain(load());
    }

    @Test
    void whatACrashLeftGoesFromMobsThatLoadedBeforeThePlugin() throws IOException {
        meetWoundedElite();
        crashAfterASave();
        Files.delete(sandbox.file("plugins/" + Sandbox.jar("cinderdeep.jar").getFileName()));
        sandbox.write(FILE, "enabled: false").start();
        Mob saved = load();
        assertEquals(4, traces(saved).size());
        sandbox.install(Sandbox.jar("cinderdeep.jar"));
        assertPlain(saved);
    }

    @Test
    void aMobHasOneModifierAndItsWoundsAfterACrash() {
        meetWoundedElite();
        crashAfterASave();
        sandbox.start();
        ann.rejoin();
        Mob zombie = load();
        awaitLabel(zombie, "Lv.27 Elite Zombie");
        assertEquals(1, zombie.getAttribute(Attribute.MAX_HEALTH).getModifiers().size());
        assertEquals(ELITE_HEALTH, maxHealth(zombie), 1e-6);
        assertEquals(ELITE_HEALTH / 2, zombie.getHealth(), 1e-4);
    }

    @Test
    void walkingAwayAndBackRerollsNothing() {
        meetWoundedElite();
        set("elites.health 10..500");
        Mob zombie = mobs().getFirst();
        double health = maxHealth(zombie);
        ann.player().teleport(home);
        sandbox.tickUntil(() -> !zombie.isValid());
        ann.player().teleport(lair);
        Mob again = awaitMob();
        awaitLabel(again, "Lv.27 Elite Zombie");
        assertEquals(health, maxHealth(again));
    }

    @Test
    void anUnloadedWorldKeepsNoTrace() {
        startWorld(ELITES);
        WorldCreator creator = new WorldCreator("mines").type(WorldType.FLAT).generatorSettings(
            "{\"layers\":[{\"block\":\"minecraft:stone\",\"height\":1}],\"biome\":\"minecraft:plains\"}");
        World mines = sandbox.server().createWorld(creator);
        ann.player().teleport(new Location(mines, 8, mines.getMinHeight() + 1, 8));
        sandbox.tick(30);
        levelled(Zombie.class);
        ann.player().teleport(home);
        assertTrue(sandbox.server().unloadWorld(mines, true));
        sandbox.disable("Cinderdeep");
        sandbox.server().createWorld(creator).addPluginChunkTicket(0, 0, sandbox.otherPlugin());
        assertPlain(awaitMob());
    }

    @Test
    void switchingOffAndOnReachesEveryMobOfACrowd() {
        startWorld(ELITES);
        for (int mob = 0; mob < 120; mob++) {
            spawn(Zombie.class);
        }
        sandbox.tickUntil(() -> mobs().stream().allMatch(Mob::isGlowing));
        set("enabled false");
        mobs().forEach(WorldScenario::assertPlain);
        assertEquals(3, damageFrom(() -> sandbox.mobs().strike(mobs().getFirst(), ann.player())), 1e-4);
        set("enabled true");
        mobs().forEach(mob -> assertEquals(ELITE_HEALTH, mob.getHealth(), 1e-4));
        assertWatched(120);
    }

    @Test
    void aBeeEntersItsHivePlain() {
        startWorld(ELITES);
        Bee bee = levelled(Bee.class);
        sandbox.call(new EntityEnterBlockEvent(bee));
        assertPlain(bee);
    }

    @Test
    void aMobIsPlainWhenABucketTouchesItAndLevelledIfItStays() {
        startWorld("passive-mobs: true\n" + ELITES);
        Axolotl axolotl = spawn(Axolotl.class);
        sandbox.tickUntil(axolotl::isGlowing, 20);
        List<String> before = traces(axolotl);
        ann.hold(Material.WATER_BUCKET);
        sandbox.call(new PlayerInteractEntityEvent(ann.player(), axolotl));
        assertPlain(axolotl);
        sandbox.tick();
        assertEquals(before, traces(axolotl));
    }

    @Test
    void aFellowPassengerIsPlainWhenAPlayerQuits() {
        startWorld(ELITES);
        Zombie zombie = levelled(Zombie.class);
        Camel camel = spawn(Camel.class);
        camel.addPassenger(zombie);
        camel.addPassenger(ann.player());
        sandbox.call(new PlayerQuitEvent(ann.player()));
        assertPlain(zombie);
    }
}
