package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Axolotl;
import org.bukkit.entity.Bee;
import org.bukkit.entity.Camel;
import org.bukkit.entity.Display;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityEnterBlockEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.EquipmentSlotGroup;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;

/** What is saved is read back by a server that has no plugin. */
class WorldSavesTest extends WorldScenario {
    private static final String BODY = """
        formulas: { speed: 1.5, size: 1.2, knockback: 1 }
        equipment: [{ head: iron_helmet }]
        """;

    private Location lair;

    /** Far from the spawn, whose chunks never unload. */
    private Zombie meetWoundedElite(String elites) {
        startWorld(BODY + elites);
        ann.player().teleport(home.clone().add(400, 0, 0));
        sandbox.tick(30);
        Zombie zombie = levelled(Zombie.class);
        zombie.setHealth(10);
        lair = zombie.getLocation();
        awaitLabel(zombie, "Lv.27 Elite Zombie 26/52");
        assertHas(traces(zombie), "modifier cinderdeep:level_share");
        assertEquals(elites.equals(OUTLINED), zombie.isGlowing());
        return zombie;
    }

    private Mob load() {
        sandbox.mobs().freeze();
        sandbox.world().addPluginChunkTicket(lair.getBlockX() >> 4, lair.getBlockZ() >> 4, sandbox.otherPlugin());
        return awaitMob();
    }

    private void deleteJar() throws IOException {
        Files.delete(sandbox.file("plugins/" + Sandbox.jar("cinderdeep.jar").getFileName()));
    }

    private void assertSavedPlain() throws IOException {
        deleteJar();
        sandbox.start();
        Mob saved = load();
        assertPlain(saved);
        assertEquals(10, saved.getHealth(), 1e-4);
        assertEquals(Material.AIR, saved.getEquipment().getItem(EquipmentSlot.HEAD).getType());
        assertEquals(List.of(), sandbox.entities(Display.class));
    }

    @Test
    void aCrashAfterAnAutosaveLeavesNoTrace() throws IOException {
        meetWoundedElite(ELITES);
        sandbox.tickUntil(() -> sandbox.entities(Display.class).size() == 2);
        crashAfterASave();
        assertSavedPlain();
    }

    @Test
    void anUnloadLeavesNoOutline() throws IOException {
        Zombie zombie = meetWoundedElite(OUTLINED);
        ann.player().teleport(home);
        sandbox.tickUntil(zombie::isDead);
        awaitLevel(zombie, "none");
        assertWatched(0);
        sandbox.crash();
        assertSavedPlain();
    }

    @Test
    void aStopLeavesNoOutline() throws IOException {
        meetWoundedElite(OUTLINED);
        sandbox.stop();
        assertSavedPlain();
    }

    @Test
    void aCrashAndOneMoreStartLeaveNoOutline() throws IOException {
        meetWoundedElite(OUTLINED);
        crashAfterASave();
        sandbox.start();
        load();
        sandbox.stop();
        assertSavedPlain();
    }

    @Test
    void whatACrashLeftGoesWithoutTheCore() throws IOException {
        meetWoundedElite(OUTLINED);
        crashAfterASave();
        Jars.replaceLibrary(sandbox, new byte[4096]);
        sandbox.start();
        assertHas(sandbox.takeErrors(), "native library");
        assertPlain(load());
    }

    @Test
    void whatACrashLeftGoesFromMobsThatLoadedBeforeThePlugin() throws IOException {
        meetWoundedElite(OUTLINED);
        crashAfterASave();
        deleteJar();
        sandbox.write(FILE, "enabled: false").start();
        Mob saved = load();
        assertEquals(List.of("data cinderdeep:level", "glow"), traces(saved));
        sandbox.install(Sandbox.jar("cinderdeep.jar"));
        assertPlain(saved);
    }

    @Test
    void whatAnEarlierVersionSavedGoesWhileSwitchedOffAndTheWoundsStay() {
        start();
        lair = home.clone().add(400, 0, 0);
        Zombie zombie = sandbox.mobs().spawn(Zombie.class, lair);
        zombie.setRemoveWhenFarAway(false);
        zombie.setCustomName("§6Lv.27 Elite Zombie");
        zombie.setGlowing(true);
        zombie.getPersistentDataContainer().set(NamespacedKey.fromString("cinderdeep:level"),
            PersistentDataType.STRING, "true;;§6Lv.27 Elite Zombie");
        zombie.getAttribute(Attribute.MAX_HEALTH).addModifier(new AttributeModifier(
            NamespacedKey.fromString("cinderdeep:health"), 1.6, AttributeModifier.Operation.MULTIPLY_SCALAR_1,
            EquipmentSlotGroup.ANY));
        zombie.setHealth(13);
        crashAfterASave();
        sandbox.start();
        Mob saved = load();
        assertPlain(saved);
        assertEquals(5, saved.getHealth(), 1e-4);
    }

    @Test
    void walkingAwayAndBackRerollsNothing() {
        Mob zombie = meetWoundedElite(ELITES);
        set("elites.levels 0..30");
        String level = levelOf(zombie);
        List<String> traces = traces(zombie);
        ann.player().teleport(home);
        sandbox.tickUntil(zombie::isDead);
        ann.player().teleport(lair);
        Mob again = awaitMob();
        sandbox.tickUntil(() -> traces(again).equals(traces));
        assertEquals(level, levelOf(again));
        assertWatched(1);
    }

    @Test
    void anUnloadedWorldKeepsNoTrace() {
        startWorld(OUTLINED);
        World mines = createMines();
        ann.player().teleport(new Location(mines, 8, mines.getMinHeight() + 1, 8));
        sandbox.tick(30);
        Mob zombie = levelled(Zombie.class);
        ann.player().teleport(home);
        assertTrue(sandbox.server().unloadWorld(mines, true));
        assertEquals("none", levelOf(zombie));
        sandbox.disable("Cinderdeep");
        createMines().addPluginChunkTicket(0, 0, sandbox.otherPlugin());
        assertPlain(awaitMob());
    }

    @Test
    void switchingOffAndOnReachesEveryMobOfACrowd() {
        startWorld(BODY + ELITES);
        for (int mob = 0; mob < 140; mob++) {
            spawn(Zombie.class);
        }
        sandbox.tickUntil(() -> mobs().stream().allMatch(this::hasLevel));
        sandbox.tickUntil(() -> sandbox.entities(ItemDisplay.class).size() == 128);
        sandbox.tick(SETTLING_TICKS);
        assertEquals(128, sandbox.entities(ItemDisplay.class).size());
        set("enabled false");
        sandbox.tickUntil(() -> mobs().stream().noneMatch(this::hasLevel));
        mobs().forEach(WorldScenario::assertPlain);
        assertEquals(List.of(), sandbox.entities(Display.class));
        assertEquals(3, damageFrom(() -> sandbox.mobs().strike(mobs().getFirst(), ann.player())), 1e-4);
        set("enabled true");
        mobs().forEach(mob -> awaitLevel(mob, "27 elite"));
        assertWatched(140);
    }

    @Test
    void disablingThePluginUndoesEverything() {
        Mob zombie = meetWoundedElite(ELITES);
        sandbox.tickUntil(() -> sandbox.entities(Display.class).size() == 2);
        assertEquals(Map.of("HELMET", "iron_helmet"), ann.screen().equipmentOf(zombie));
        sandbox.disable("Cinderdeep");
        assertPlain(zombie);
        assertEquals(List.of(), sandbox.entities(Display.class));
        assertEquals(Map.of(), ann.screen().equipmentOf(zombie));
    }

    @Test
    void aBeeEntersItsHivePlain() {
        startWorld(OUTLINED);
        Bee bee = levelled(Bee.class);
        sandbox.call(new EntityEnterBlockEvent(bee));
        assertPlain(bee);
    }

    @Test
    void aMobIsPlainWhenABucketTouchesItAndLevelledIfItStays() {
        startWorld("passive-mobs: true\n" + OUTLINED);
        Axolotl axolotl = spawn(Axolotl.class);
        sandbox.tickUntil(axolotl::isGlowing);
        List<String> before = traces(axolotl);
        ann.hold(Material.WATER_BUCKET);
        sandbox.call(new PlayerInteractEntityEvent(ann.player(), axolotl));
        assertPlain(axolotl);
        sandbox.tick();
        assertEquals(before, traces(axolotl));
    }

    @Test
    void aFellowPassengerIsPlainWhenAPlayerQuits() {
        startWorld(OUTLINED);
        Zombie zombie = levelled(Zombie.class);
        Camel camel = spawn(Camel.class);
        camel.addPassenger(zombie);
        camel.addPassenger(ann.player());
        sandbox.call(new PlayerQuitEvent(ann.player()));
        assertPlain(zombie);
    }
}
