package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.bukkit.GameMode;
import org.bukkit.entity.Blaze;
import org.bukkit.entity.Husk;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Wolf;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A run beside the plugins that most servers have. */
class NeighboursTest extends Scenario {
    private static final String ZOMBIE = "{ type: zombie }";

    /** As mcMMO does it: the wolf is wild during its spawn event. */
    private Wolf callAWolf() {
        Wolf wolf = sandbox.mobs().spawn(Wolf.class, ann.location().add(1, 0, 0));
        wolf.setTamed(true);
        return wolf;
    }

    @ParameterizedTest(name = "tamed after {0} ticks")
    @ValueSource(ints = {0, 10})
    void aPetIsKeptOut(int delay) {
        Mob zombie = meet(1, ZOMBIE);
        Wolf wolf = sandbox.mobs().spawn(Wolf.class, ann.location().add(1, 0, 0));
        sandbox.tick(delay);
        wolf.setTamed(true);
        sandbox.tick(40);
        assertEquals(List.of(zombie), mobs());
    }

    @Test
    void aPetThatIsAllowedIsNoEnemy() {
        sandbox.write(PLUGIN + "config.yml", "run: { pets: true }");
        Mob zombie = meet(1, ZOMBIE);
        Wolf wolf = callAWolf();
        sandbox.tick(40);
        assertNull(wolf.getTarget());
        slay(zombie);
        sandbox.tickUntil(this::isOpen, 100);
        assertTrue(wolf.isValid());
    }

    @ParameterizedTest
    @CsvSource({"MyPet, false", "AlmPet, false", "NPC, true"})
    void aPluginsMarkMakesAnyMobNoEnemy(String mark, boolean stays) {
        Mob zombie = meet(1, ZOMBIE);
        Blaze pet = sandbox.mobs().spawn(Blaze.class, ann.location().add(1, 0, 0));
        ((SandboxEntity) pet).addMetadata(mark);
        slay(zombie);
        sandbox.tickUntil(this::isOpen, 100);
        assertEquals(stays, pet.isValid());
    }

    @ParameterizedTest
    @CsvSource({"MyPet, 1", "SimplePets, 0"})
    void wherePetsAreAllowedOnlyThoseThatBearAMarkMayCome(String plugin, int pets) throws IOException {
        Jars.installNeighbour(sandbox, plugin, "Pets");
        sandbox.write(PLUGIN + "config.yml", "run: { pets: true }");
        writePit(1, ZOMBIE);
        start();
        List<CreatureSpawnEvent> spawns = sandbox.record(CreatureSpawnEvent.class);
        play("pit");
        sandbox.tick(30);
        assertEquals(pets, spawns.size());
    }

    @Test
    void aPlayersOwnWolfIsNotBroughtInToBeLost() {
        writePit(1, ZOMBIE);
        start();
        Wolf wolf = callAWolf();
        play("pit");
        wolf.teleport(ann.location());
        ann.run("cd leave");
        awaitHome();
        assertEquals(List.of(wolf), mobs());
    }

    @ParameterizedTest
    @ValueSource(strings = {"MyPet", "SimplePets"})
    void aPetPluginBringsItsPetOnlyAtHome(String plugin) throws IOException {
        Jars.installNeighbour(sandbox, plugin, "Pets");
        writePit(1, ZOMBIE);
        start();
        List<CreatureSpawnEvent> spawns = sandbox.record(CreatureSpawnEvent.class);
        play("pit");
        sandbox.tick(30);
        assertEquals(List.of(), spawns);
        ann.run("cd leave");
        sandbox.tickUntil(() -> !mobs().isEmpty(), 100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"RoseStacker", "WildStacker", "StackMob"})
    void aBossAndItsSummonsNeverStackButOtherMobsDo(String plugin) throws IOException {
        Jars.installNeighbour(sandbox, plugin, plugin);
        Mob boss = meet(1, "{ type: zombie, boss: true, name: King }");
        Mob summon = sandbox.mobs().summon(boss).getFirst();
        sandbox.tick(10);
        assertEquals(Set.of(boss, summon), Set.copyOf(mobs()));
        sandbox.mobs().spawn(Husk.class, home);
        sandbox.tick(5);
        sandbox.mobs().spawn(Husk.class, home);
        sandbox.tick(5);
        assertEquals(1, sandbox.entities(Husk.class).size());
    }

    @Test
    void aFlightPerkWorksOnlyOutsideARun() throws IOException {
        Jars.installNeighbour(sandbox, "TempFly", "TempFly");
        meet(1, ZOMBIE);
        assertFalse(ann.player().getAllowFlight() || ann.player().isFlying());
        ann.run("cd leave");
        awaitHome();
        assertTrue(ann.player().isFlying());
    }

    @Test
    void hitsLandDespiteGodModeButOnlyInARun() throws IOException {
        Jars.installNeighbour(sandbox, "Essentials", "Essentials");
        Mob zombie = meet(1, ZOMBIE);
        for (int hit = 0; hit < 3; hit++) {
            assertEquals(3, damageFrom(() -> sandbox.mobs().strike(zombie, ann.player())), 1e-4);
        }
        awaitChat(ann, "God mode does not work");
        ann.run("cd leave");
        awaitHome();
        ann.player().setHealth(20);
        sandbox.tick(20);
        ann.player().damage(5);
        assertEquals(20, ann.player().getHealth());
    }

    @Test
    void aGodModeThatHasTheLastWordMakesTheRunPractice() {
        Mob zombie = meet(1, ZOMBIE);
        sandbox.listen(EntityDamageEvent.class, EventPriority.HIGHEST, event -> event.setCancelled(true));
        IntStream.range(0, 11).forEach(_ -> sandbox.mobs().strike(zombie, ann.player()));
        awaitChat(ann, "This run is now practice for Ann");
    }

    @Test
    void invulnerabilityThatIsGrantedAgainIsTakenAgain() {
        Mob zombie = meet(1, ZOMBIE);
        ann.player().setInvulnerable(true);
        assertEquals(3, damageFrom(() -> sandbox.mobs().strike(zombie, ann.player())), 1e-4);
    }

    @Test
    void anOperatorPlaysInAdventureWhateverTheWorldManagerSets() throws IOException {
        Jars.installNeighbour(sandbox, "Multiverse-Core", "Multiverse");
        writePit(1, ZOMBIE);
        start();
        sandbox.console("op Ann");
        play("pit");
        assertEquals(GameMode.ADVENTURE, ann.player().getGameMode());
    }
}
