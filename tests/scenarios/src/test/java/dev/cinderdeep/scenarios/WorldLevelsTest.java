package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.bukkit.GameMode;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Cow;
import org.bukkit.entity.Horse;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Pig;
import org.bukkit.entity.Slime;
import org.bukkit.entity.Wolf;
import org.bukkit.entity.Zombie;
import org.bukkit.entity.ZombieVillager;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.inventory.EquipmentSlotGroup;
import org.junit.jupiter.api.Test;

class WorldLevelsTest extends WorldScenario {
    @Test
    void aMobScaledAgainKeepsItsShareOfHealth() {
        startWorld("player-level: { source: current }");
        Zombie zombie = levelled(Zombie.class);
        zombie.setHealth(10);
        for (int round = 0; round < 3; round++) {
            setLevel(ann, 45);
            awaitLabel(zombie, "Lv.50 Zombie 25/50");
            setLevel(ann, 20);
            awaitLabel(zombie, "Lv.25 Zombie 17/34");
        }
        assertEquals(10, zombie.getHealth());
        assertPlain(zombie);
    }

    @Test
    void spendingLevelsWeakensNoMobEvenAfterARestart() {
        startWorld("");
        setLevel(ann, 30);
        setLevel(ann, 1);
        sandbox.restart();
        sandbox.mobs().freeze();
        ann.rejoin();
        assertEquals("35", levelOf(levelled(Zombie.class)));
    }

    @Test
    void creativeAndExemptPlayersAreNotCounted() {
        startWorld("");
        ann.player().setGameMode(GameMode.CREATIVE);
        sandbox.tick(SETTLING_TICKS);
        Zombie zombie = spawn(Zombie.class);
        sandbox.tick(SETTLING_TICKS);
        ann.player().setPermission("cinderdeep.scaling.exempt", true);
        ann.player().setGameMode(GameMode.SURVIVAL);
        sandbox.tick(SETTLING_TICKS);
        assertLeftAlone(zombie);
        ann.player().setPermission("cinderdeep.scaling.exempt", false);
        awaitLevel(zombie, "25");
    }

    @Test
    void aMobIsLeftAloneUntilItOrAPlayerComesNear() {
        startWorld("player-level: { range: 8 }");
        Zombie visited = sandbox.mobs().spawn(Zombie.class, ann.location().add(20, 0, 0));
        Zombie visiting = sandbox.mobs().spawn(Zombie.class, ann.location().add(-20, 0, 0));
        sandbox.tick(SETTLING_TICKS);
        assertLeftAlone(visited);
        assertLeftAlone(visiting);
        ann.walkTo(visited.getLocation().add(-2, 0, 0));
        awaitLevel(visited, "25");
        visiting.teleport(ann.location().add(-2, 0, 0));
        awaitLevel(visiting, "25");
    }

    @Test
    void aPlaceholderGivesThePlayersLevel() {
        sandbox.install(Sandbox.jar("placeholders.jar"));
        startWorld("player-level: { source: placeholder, placeholder: '%test_power%' }");
        Zombie zombie = spawn(Zombie.class);
        sandbox.console("papi set power 33");
        awaitLevel(zombie, "38");
    }

    @Test
    void aSlimesChildrenInheritItsRollsButNotItsOutline() {
        startWorld("elites: { enabled: true, chance: 100, levels: 0..30, outline: true }");
        Slime slime = spawn(Slime.class);
        slime.setSize(4);
        sandbox.tickUntil(slime::isGlowing);
        String level = levelOf(slime);
        List<List<String>> atBirth = new ArrayList<>();
        sandbox.listen(CreatureSpawnEvent.class, event -> atBirth.add(traces((Mob) event.getEntity())));
        sandbox.mobs().kill(slime);
        sandbox.tick(30);
        assertEquals(Set.of(List.of()), Set.copyOf(atBirth));
        assertEquals(atBirth.size(), mobs().size());
        mobs().forEach(child -> awaitLevel(child, level));
        set("enabled false");
        mobs().forEach(this::assertLeftAlone);
    }

    @Test
    void aDrownedZombieKeepsItsLevel() {
        startWorld("elites: { enabled: true, chance: 100, levels: 0..30 }");
        Zombie zombie = levelled(Zombie.class);
        String level = levelOf(zombie);
        awaitLevel(sandbox.mobs().convert(zombie).orElseThrow(), level);
        sandbox.tick(5);
        assertWatched(1);
    }

    @Test
    void aCuredVillagerKeepsNothingOfItsLevel() {
        startWorld(ELITES);
        Mob villager = sandbox.mobs().convert(levelled(ZombieVillager.class)).orElseThrow();
        sandbox.tick(SETTLING_TICKS);
        assertLeftAlone(villager);
        assertWatched(0);
    }

    @Test
    void anotherPluginsModifierAndGlowStay() {
        startWorld(OUTLINED);
        Zombie zombie = spawn(Zombie.class);
        zombie.setGlowing(true);
        zombie.getAttribute(Attribute.MAX_HEALTH).addModifier(new AttributeModifier(
            NamespacedKey.fromString("other:bulk"), 10, AttributeModifier.Operation.ADD_NUMBER,
            EquipmentSlotGroup.ANY));
        awaitLabel(zombie, "Lv.27 Elite Zombie 52/78");
        set("enabled false");
        assertEquals(List.of("modifier other:bulk", "glow"), traces(zombie));
    }

    @Test
    void aPetIsNeverLevelledAndTamingUndoesALevel() {
        startWorld(OUTLINED + "\nformulas: { speed: 1.5 }");
        Wolf pet = spawn(Wolf.class);
        pet.setTamed(true);
        Wolf fed = levelled(Wolf.class);
        Wolf given = levelled(Wolf.class);
        sandbox.mobs().tame(fed);
        assertLeftAlone(fed);
        assertEquals(40, fed.getHealth());
        // A plugin tames with no event.
        given.setTamed(true);
        setLevel(ann, 40);
        sandbox.tick(SETTLING_TICKS);
        List.of(pet, fed, given).forEach(this::assertLeftAlone);
        assertWatched(0);
    }

    @Test
    void npcsMountsAndCowsAreLeftAlone() {
        startWorld("");
        Zombie npc = spawn(Zombie.class);
        ((SandboxEntity) npc).addMetadata("NPC");
        spawn(Zombie.class).setAI(false);
        spawn(Horse.class);
        Cow cow = spawn(Cow.class);
        sandbox.tick(SETTLING_TICKS);
        mobs().forEach(this::assertLeftAlone);
        assertWatched(0);
        set("passive-mobs true");
        assertEquals("25", levelOf(cow));
        assertWatched(1);
        set("passive-mobs false");
        assertLeftAlone(cow);
        assertWatched(0);
    }

    @Test
    void aStunnedMobKeepsItsLevel() {
        startWorld("");
        Zombie zombie = levelled(Zombie.class);
        zombie.setAI(false);
        set("offset.general 10");
        assertEquals("30", levelOf(zombie));
    }

    @Test
    void aDungeonsMobsFollowOnlyTheirFloor() {
        writePit(1, "{ type: zombie }");
        startWorld("");
        Mob zombie = descend(1);
        set("offset.general 10");
        assertEquals(20, maxHealth(zombie));
        assertWatched(0);
    }

    @Test
    void theMenuChangesTheOffsetAtOnceAndInTheFile() throws IOException {
        startWorld("");
        Zombie zombie = levelled(Zombie.class);
        sandbox.console("op Ann");
        ann.run("cd admin scaling");
        for (String icon : List.of("Offsets", "Offset for all", "+5")) {
            ann.menu().click(icon);
            sandbox.tick();
        }
        sandbox.await(() -> levelOf(zombie).equals("30"));
        assertHas(ann.menu().icon("Offset for all").lore(), "Now: 10");
        assertHas(Files.readString(sandbox.file(FILE)), "offset: { general: 10 } # Ours");
    }

    @Test
    void inspectExplainsTheMobLookedAt() {
        startWorld("");
        sandbox.console("op Ann");
        ann.lookAt(levelled(Zombie.class));
        String answer = ask(ann, "cd admin inspect", "kill experience");
        assertHas(answer, "zombie: level 25 (natural 5");
        assertHas(answer, "Offset +5 from player level 20");
    }

    @Test
    void aMythicMobGetsTheLevelKeepsItsWoundsAndHasItsOwnLevelBack() {
        sandbox.install(Sandbox.jar("mythic.jar"));
        startWorld("mythic: level");
        sandbox.console("mm spawn SkeletalKnight 2.5 Ann");
        Mob knight = mobs().getFirst();
        awaitLevel(knight, "25");
        assertEquals(40 * Math.pow(1.05, 24), maxHealth(knight), 1e-6);
        assertEquals("SkeletalKnight", knight.getCustomName());
        knight.setHealth(maxHealth(knight) / 4);
        set("offset.general 0");
        assertHas(sandbox.console("mm list"), "level 20.0");
        assertEquals(maxHealth(knight) / 4, knight.getHealth(), 1e-4);
        sandbox.disable("Cinderdeep");
        assertHas(sandbox.console("mm list"), "level 2.5");
        assertEquals(maxHealth(knight) / 4, knight.getHealth(), 1e-4);
        assertEquals(List.of("name SkeletalKnight"), traces(knight));
        assertFalse(sandbox.log().contains("MythicMobs: "), sandbox::log);
    }

    @Test
    void aMythicMobKeepsItsOwnLevelUnlessTheOwnerAsks() {
        sandbox.install(Sandbox.jar("mythic.jar"));
        startWorld("mythic: multipliers");
        sandbox.console("mm spawn SkeletalKnight 2.5 Ann");
        awaitLevel(mobs().getFirst(), "25");
        assertHas(sandbox.console("mm list"), "level 2.5");
        assertEquals(List.of("name SkeletalKnight"), traces(mobs().getFirst()));
    }

    @Test
    void aPlayerWhoRejoinsBehindACrowdOfMobsIsStillFollowed() {
        startWorld("");
        ann.quit();
        for (int mob = 0; mob < 400; mob++) {
            sandbox.mobs().spawn(Pig.class, home);
        }
        ann.rejoin();
        ann.quit();
        ann.rejoin();
        sandbox.tick(20);

        ann.player().teleport(ann.location().add(500, 0, 0));
        sandbox.tick(40);
        awaitLevel(spawn(Zombie.class), "25");
    }
}
