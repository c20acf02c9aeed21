package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.Icon;
import dev.cinderdeep.sandbox.world.WorldChunks;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.entity.Husk;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Vex;
import org.bukkit.entity.Zoglin;
import org.bukkit.event.Cancellable;
import org.bukkit.event.entity.EntityDeathEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Paper and the game do that a simpler server wouldn't. */
class RealServerTest extends Scenario {
    private static final long NOON = 6000;

    private void assertIsAttacked() {
        sandbox.mobs().thaw();
        sandbox.tickUntil(() -> ann.player().getHealth() < 20, 400);
    }

    @Test
    void drownedAttackWhateverTheTimeOfDayIsSetTo() {
        meet(1, "{ type: drowned }");
        sandbox.world("cinderdeep").setTime(NOON);
        assertIsAttacked();
        assertEquals(18_000, sandbox.world("cinderdeep").getTime());
        assertFalse(sandbox.world("cinderdeep").hasStorm());
    }

    @Test
    void whereAllWorldsShareAClockDrownedAttackAndTheDayGoesOn() {
        sandbox.write("config/paper-global.yml", "time:\n  affects-all-worlds: true");
        meet(1, "{ type: drowned }");
        assertIsAttacked();
        assertEquals(ann.player().getTicksLived(), sandbox.world().getFullTime(), 5);
    }

    @Test
    void aZoglinPassesOverANearerRoomMate() {
        meet(1, "[{ type: zoglin }, { type: husk }]");
        Mob husk = sandbox.entities(Husk.class).getFirst();
        husk.setAI(false);
        husk.teleport(sandbox.entities(Zoglin.class).getFirst().getLocation().add(0, 0, -1));
        assertIsAttacked();
    }

    @ParameterizedTest
    @ValueSource(strings = {"piglin", "warden"})
    void aMobThatNeedsAngerAttacksAQuietPlayerInGold(String type) {
        meet(1, "{ type: " + type + " }");
        sandbox.console("item replace entity Ann armor.head with golden_helmet");
        sandbox.console("effect give Ann resistance 60 3");
        assertIsAttacked();
    }

    @Test
    void aBeeStingsAgain() {
        meet(1, "{ type: bee }");
        assertIsAttacked();
        ann.player().setHealth(20);
        assertIsAttacked();
    }

    @Test
    void aVexIsBoundToItsRoom() {
        Vex vex = (Vex) meet(1, "{ type: vex }");
        assertEquals(vex.getLocation(), vex.getBound());
    }

    @Test
    void aWitherSkeletonHitsAsHardAsANaturalOne() {
        Mob skeleton = meet(1, "{ type: wither_skeleton }");
        assertEquals(8, damageFrom(() -> sandbox.mobs().strike(skeleton, ann.player())), 1e-4);
    }

    @Test
    void theButtonOfAShopOpensIt() {
        writeDungeon("floors: endless");
        sandbox.write(PIT + "floors.yml", "default: { rooms: 1, boss: false }");
        sandbox.write(PIT + "rooms/shop/room.yml", "type: shop\nsize: small");
        start();
        play("pit");
        takeDoor(0);
        awaitChat(ann, "[Open]");
        assertEquals("", ann.press("Open"));
        assertTrue(ann.hasMenu());
    }

    @Test
    void aBlockedHitSetsOffNoThorns() {
        Mob zombie = meetWithCard("{ thorns: 1 }", "{ type: zombie }");
        ann.hold(Material.SHIELD);
        ann.lookAt(zombie);
        ann.useItem();
        sandbox.tick(5);
        sandbox.mobs().strike(zombie, ann.player());
        sandbox.tick(20);
        assertEquals(List.of(20.0, 20.0), List.of(ann.player().getHealth(), zombie.getHealth()));
        ann.hold(Material.STICK);
        sandbox.mobs().strike(zombie, ann.player());
        sandbox.tick(2);
        assertEquals(17, zombie.getHealth(), 1e-4);
    }

    @Test
    void iconsHideTheirAttributes() {
        start();
        ann.run("cd");
        assertEquals(Set.of(true), ann.menu().icons().stream().map(Icon::hidesAttributes).collect(Collectors.toSet()));
    }

    @Test
    void aDatapacksTerrainStaysOutOfTheDungeonWorld() {
        sandbox.write("world/datapacks/Terralith.zip", "");
        start();
        assertEquals(Material.AIR, sandbox.world("cinderdeep").getBlockAt(0, 0, 0).getType());
    }

    @Test
    void aSpareRoomHoldsAsManyChunksAsTheManualSays() throws IOException {
        sandbox.write(PLUGIN + "config.yml", "performance: { spare-rooms: 1 }");
        meet(1, "{ type: zombie }");
        ann.run("cd leave");
        awaitHome();
        sandbox.tick(60);
        WorldChunks chunks = sandbox.world("cinderdeep").chunks();
        assertEquals(4, chunks.ticketed().size());
        assertHas(manual("server.md"), "keeps " + chunks.instance().getChunks().size() + " chunks loaded");
    }

    @Test
    void theGuideSaysWhereTheWorldsFolderIs() throws IOException {
        start();
        Path folder = sandbox.server().folder().relativize(sandbox.world("cinderdeep").getWorldFolder().toPath());
        for (String guide : List.of("guide.md", "zh-CN/guide.md")) {
            assertHas(manual(guide), "`" + folder.toString().replace(File.separatorChar, '/') + "`");
        }
    }

    @Test
    void aDeathThatIsCancelledIsNoKillAndNoWipe() {
        Mob zombie = meet(1, "{ type: zombie }");
        sandbox.listen(EntityDeathEvent.class, event -> ((Cancellable) event).setCancelled(true));
        slay(zombie);
        ann.player().damage(100, zombie);
        sandbox.tick(200);
        assertEquals(List.of(zombie), mobs());
        assertFalse(isOpen());
        assertEquals(GameMode.ADVENTURE, ann.player().getGameMode());
        assertHas(ann.screen().sidebar(), "Mobs left: 1");
    }

    private static String manual(String page) throws IOException {
        return Files.readString(Path.of(System.getProperty("docs"), page));
    }
}
