package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.util.List;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Mob;
import org.bukkit.entity.TextDisplay;
import org.junit.jupiter.api.Test;

class PartyTest extends Scenario {
    private FakePlayer bob;

    private void gather(String bobsLocale) {
        start();
        bob = sandbox.join("Bob", bobsLocale);
        sandbox.tick(2);
        ann.run("cd party invite Bob");
    }

    /** Ann and Bob face a zombie. */
    private Mob setOut() {
        writeZombiePit("");
        sandbox.write(PIT + "floors.yml", "default: { rooms: 3, boss: false, doors: 2 }");
        sandbox.write(PIT + "rooms/den/room.yml", "type: combat\nsize: small\nwaves: { mobs: { type: zombie } }");
        gather("en_us");
        bob.press("Accept");
        ann.run("cd play pit");
        bob.press("Ready");
        awaitInside(bob);
        sandbox.tickUntil(this::isOpen);
        bob.walkTo(gate(0).add(0, 0, -1));
        takeDoor(0);
        return awaitMob();
    }

    private void bobGoesDown() {
        sandbox.console("kill Bob");
        sandbox.tickUntil(() -> bob.player().getGameMode() == GameMode.SPECTATOR);
        sandbox.tick(2);
    }

    @Test
    void noOneEntersUntilAllAreReadyAndOneMayDecline() {
        gather("en_us");
        assertHas(bob.press("Accept"), "Bob joins the party");
        ann.run("cd play abyss");
        sandbox.tick(200);
        assertFalse(isInside());

        bob.press("Decline");

        assertHas(ann.screen().chat(), "The run can't start: Bob backed out");
    }

    @Test
    void eachReadsTheirOwnLanguageInOneRun() {
        gather("zh_cn");
        bob.press("接受");
        ann.run("cd play abyss");
        bob.run("cd ready");
        awaitInside(bob);
        bob.run("cd");
        ann.run("cd");

        assertEquals(List.of("Abyssal Corridor", "深渊回廊"),
            List.of(ann.screen().sidebar().getFirst(), bob.screen().sidebar().getFirst()));
        assertEquals(List.of("Abyssal Corridor", "深渊回廊"),
            List.of(ann.screen().titles().getFirst(), bob.screen().titles().getFirst()));
        assertHas(ann.menu().icons(), "Your blessings");
        assertHas(bob.menu().icons(), "祝福");
    }

    @Test
    void oneVoteOfTwoWinsAfterFifteenSecondsAndTakesBoth() {
        setOut();
        clearRoom();
        TextDisplay label = doors().get(1);

        bob.walkTo(gate(1).add(0, 0, -1));
        sandbox.tick(280);
        assertHas(ann.screen().chat(), "Bob votes: Right");
        assertTrue(label.isValid());
        sandbox.tickUntil(() -> !label.isValid(), 100);
        sandbox.tick(20);

        assertEquals(0, ann.location().distanceSquared(bob.location()));
        assertHas(ann.screen().sidebar(), "Room 2/3");
    }

    @Test
    void aDownedPlayerWatchesAndRisesWhenTheRoomIsClear() {
        setOut();
        sandbox.console("give Bob diamond 5");

        bobGoesDown();
        assertHas(ann.screen().chat(), "Bob is down");
        clearRoom();
        sandbox.tick(2);

        assertEquals(GameMode.ADVENTURE, bob.player().getGameMode());
        assertFalse(bob.player().getAllowFlight());
        assertEquals(5, count(bob, Material.DIAMOND));
    }

    @Test
    void aDownedPlayerLeavesNeitherByTheSpectateMenuNorThroughAWall() {
        setOut();
        FakePlayer outsider = sandbox.join("Cat");
        bobGoesDown();
        Location entry = bob.location();

        bob.spectate(outsider.player());
        assertTrue(isInside(bob));
        bob.walkTo(entry.clone().add(0, -10, 0));
        sandbox.tick(2);

        assertTrue(bob.location().distanceSquared(entry) < 4);
    }

    @Test
    void aDownedPlayerWhoLooksThroughAFriendsEyesDoesNotFollowThemHome() {
        setOut();
        bobGoesDown();
        Location entry = bob.location();
        bob.attack(ann.player());
        assertEquals(ann.player(), bob.player().getSpectatorTarget());

        ann.run("cd leave");
        sandbox.tick(5);
        assertTrue(!isInside(bob) || bob.location().distanceSquared(entry) < 64 * 64, bob.location()::toString);
        sandbox.tickUntil(() -> !isInside(bob));
        assertEquals(GameMode.SURVIVAL, bob.player().getGameMode());
    }

    @Test
    void aDownedPlayerWhoDiesAgainStaysDownAndEndsNothing() {
        Mob zombie = setOut();
        bobGoesDown();

        sandbox.console("kill Bob");
        sandbox.tick(20);

        assertTrue(isInside(bob) && zombie.isValid() && !bob.player().isDead());
        assertEquals(GameMode.SPECTATOR, bob.player().getGameMode());
        assertEquals(1, ann.screen().chat().stream().filter(line -> line.contains("Bob is down")).count());
    }

    @Test
    void friendsDoNotHurtEachOther() {
        setOut();
        ann.hold(Material.DIAMOND_SWORD);
        sandbox.tick(20);

        ann.attack(bob.player());

        assertEquals(20, bob.player().getHealth());
    }

    @Test
    void afterACrashOneResumesAndTheOtherFollows() {
        setOut();
        awaitStore();
        crashAfterASave();
        comeBack();
        bob.rejoin();
        awaitChat(bob, "/cd resume");

        ann.run("cd resume");
        awaitInside(ann);
        awaitChat(bob, "Ann has resumed your run");
        bob.press("Resume");
        awaitInside(bob);

        assertEquals(0, ann.location().distanceSquared(bob.location()));
    }

    @Test
    void aWatchingAdminFollowsTheRunCastsNoVoteAndGoesHome() {
        meet(1, "{ type: zombie }");
        FakePlayer admin = sandbox.join("Cat");
        Location post = admin.location();
        sandbox.console("op Cat");
        admin.run("cd admin spectate Ann");
        awaitInside(admin);
        assertEquals(GameMode.SPECTATOR, admin.player().getGameMode());

        clearRoom();
        TextDisplay label = doors().getFirst();
        admin.walkTo(gate(0).add(0, 0, -1));
        sandbox.tick(400);
        assertTrue(label.isValid());
        takeDoor(0);
        assertEquals(0, ann.location().distanceSquared(admin.location()));
        admin.run("cd leave");
        sandbox.tickUntil(() -> !isInside(admin));

        assertEquals(0, post.distanceSquared(admin.location()));
        assertEquals(GameMode.SURVIVAL, admin.player().getGameMode());
        assertTrue(isInside());
    }
}
