package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Creeper;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Evoker;
import org.bukkit.entity.Hoglin;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.PigZombie;
import org.bukkit.entity.Piglin;
import org.bukkit.entity.Skeleton;
import org.bukkit.entity.Slime;
import org.bukkit.entity.Vex;
import org.bukkit.entity.Warden;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class MobTest extends SandboxTest {
    @Test
    void everyLivingTypeSpawnsAsItsOwnInterfaceAndLives() {
        sandbox.console("gamemode creative Alex");
        sandbox.mobs().thaw();
        List<Entity> all = Stream.of(EntityType.values()).filter(type -> type.isAlive() && type != EntityType.PLAYER)
            .<Entity>map(type -> sandbox.world().spawn(at(8, 8), type.getEntityClass())).toList();
        sandbox.tick(40);
        sandbox.restart();
        sandbox.world().getChunkAt(0, 0);
        sandbox.tick();
        assertEquals(all.stream().map(Entity::getType).toList(),
            sandbox.entities(LivingEntity.class).stream().map(Entity::getType).toList());
    }

    @Test
    void aZombieWalksRoundAPillarAndHitsForItsAttribute() {
        at(5, 0).getBlock().setType(Material.STONE);
        at(5, 0).add(0, 1, 0).getBlock().setType(Material.STONE);
        spawn(Zombie.class, 10).setTarget(alex.player());
        sandbox.mobs().thaw();
        sandbox.tickUntil(() -> alex.player().getHealth() < 20, 200);
        assertEquals(17, alex.player().getHealth());
    }

    @Test
    void aSkeletonShootsOnlyWithABow() {
        List<ProjectileLaunchEvent> shots = sandbox.record(ProjectileLaunchEvent.class);
        Skeleton skeleton = spawn(Skeleton.class, 10);
        sandbox.mobs().thaw();
        sandbox.tickUntil(() -> alex.player().getHealth() < 20, 200);
        assertEquals(List.of(), shots);
        skeleton.getEquipment().setItem(EquipmentSlot.HAND, new ItemStack(Material.BOW));
        sandbox.tickUntil(() -> !shots.isEmpty(), 100);
    }

    @Test
    void aCreeperLeavesACraterAndNoDeathEvent() {
        alex.player().getAttribute(Attribute.MAX_HEALTH).setBaseValue(100);
        alex.player().setHealth(100);
        List<EntityDeathEvent> deaths = sandbox.record(EntityDeathEvent.class);
        List<EntityRemoveEvent> removals = sandbox.record(EntityRemoveEvent.class);
        Creeper creeper = spawn(Creeper.class, 6);
        sandbox.mobs().thaw();
        sandbox.tickUntil(creeper::isDead, 200);
        assertEquals(List.of(), deaths);
        assertEquals(EntityRemoveEvent.Cause.EXPLODE, removals.getFirst().getCause());
        assertTrue(creeper.getLocation().add(0, -1, 0).getBlock().getType().isAir());
        assertTrue(alex.player().getHealth() < 100);
    }

    @Test
    void clearingTheBlockListSparesTheFloor() {
        sandbox.listen(EntityExplodeEvent.class, event -> event.blockList().clear());
        sandbox.mobs().explode(spawn(Creeper.class, 10));
        assertEquals(Material.GRASS_BLOCK, at(10, 0).add(0, -1, 0).getBlock().getType());
    }

    @Test
    void aSlimeSplitsTwentyTicksAfterItDies() {
        Slime slime = spawn(Slime.class, 5);
        slime.setSize(4);
        slime.setHealth(0);
        assertEquals(20, sandbox.tickUntil(() -> !sandbox.entities(Slime.class).isEmpty()));
        assertEquals(4, sandbox.entities(Slime.class).getFirst().getHealth());
    }

    @Test
    void aPiglinConvertsAfter300TicksKeepingOnlyNameAndTags() {
        sandbox.console("gamemode creative Alex");
        spawn(Hoglin.class, 8).setImmuneToZombification(true);
        Piglin piglin = spawn(Piglin.class, 5);
        piglin.setCustomName("Pat");
        piglin.addScoreboardTag("ours");
        piglin.setGlowing(true);
        piglin.getAttribute(Attribute.MAX_HEALTH).addModifier(times(5));
        sandbox.mobs().thaw();
        assertEquals(301, sandbox.tickUntil(piglin::isDead));
        PigZombie undead = sandbox.entities(PigZombie.class).getFirst();
        assertEquals(List.of("Pat", Set.of("ours"), false, 20.0), List.of(undead.getCustomName(),
            undead.getScoreboardTags(), undead.isGlowing(), undead.getAttribute(Attribute.MAX_HEALTH).getValue()));
        assertEquals(1, sandbox.entities(Hoglin.class).size());
    }

    @Test
    void cancellingOnlyTheNewSpawnLosesTheConvertedMob() {
        Zombie zombie = spawn(Zombie.class, 5);
        sandbox.listen(CreatureSpawnEvent.class, event -> event.setCancelled(true));
        sandbox.mobs().convert(zombie);
        assertEquals(List.of(), sandbox.entities(Mob.class));
    }

    @Test
    void aCancelledSpawnReturnsAnInvalidEntity() {
        sandbox.listen(CreatureSpawnEvent.class, event -> event.setCancelled(true));
        assertFalse(spawn(Zombie.class, 5).isValid());
    }

    @Test
    void anEvokersVexesPassThroughWalls() {
        for (int block = 0; block < 21 * 5; block++) {
            at(4, block / 5 - 10).add(0, block % 5, 0).getBlock().setType(Material.STONE);
        }
        spawn(Evoker.class, 8).setTarget(alex.player());
        sandbox.mobs().thaw();
        sandbox.tickUntil(() -> sandbox.entities(Vex.class).size() == 3, 40);
        sandbox.entities(Vex.class).getFirst().setTarget(alex.player());
        sandbox.tickUntil(() -> alex.player().getHealth() < 20, 60);
    }

    @Test
    void onlyAWardenWithoutItsDefaultDataDigsAway() {
        sandbox.console("gamemode creative Alex");
        Warden bare = spawn(Warden.class, 5);
        Warden whole = sandbox.world().spawn(at(8, 0), Warden.class);
        List.of(bare, whole).forEach(warden -> warden.setRemoveWhenFarAway(false));
        sandbox.mobs().thaw();
        sandbox.tick(1400);
        assertEquals(List.of(whole), sandbox.entities(Warden.class));
    }

    @Test
    void theUndeadBurnOnlyUnderOpenSky() {
        sandbox.console("gamemode creative Alex");
        at(5, 0).add(0, 4, 0).getBlock().setType(Material.STONE);
        Zombie shaded = spawn(Zombie.class, 5);
        Zombie exposed = spawn(Zombie.class, 8);
        sandbox.world().setTime(6000);
        sandbox.mobs().thaw();
        sandbox.tick(60);
        assertEquals(20, shaded.getHealth());
        assertTrue(exposed.getHealth() < 20);
    }

    @Test
    void mobsCanFightFromTheVerySameSpot() {
        alex.player().getAttribute(Attribute.MAX_HEALTH).setBaseValue(1000);
        alex.player().setHealth(1000);
        Stream.of(Zombie.class, Vex.class, Skeleton.class).forEach(type -> sandbox.world().spawn(at(0, 0), type));
        sandbox.mobs().thaw();
        sandbox.entities(Mob.class).forEach(alex::attack);
        sandbox.tick(100);
        assertTrue(alex.player().getHealth() < 1000);
        sandbox.entities(Entity.class).forEach(entity -> entity.getLocation().checkFinite());
    }

    @Test
    void aMobTurnsOnWhoeverHurtsIt() {
        Zombie zombie = spawn(Zombie.class, 5);
        Skeleton skeleton = spawn(Skeleton.class, 6);
        sandbox.mobs().strike(skeleton, zombie);
        assertSame(skeleton, zombie.getTarget());
    }

    @Test
    void defaultDataBringsBabiesAndLeaders() {
        List<Zombie> zombies =
            Stream.generate(() -> sandbox.mobs().spawn(EntityType.ZOMBIE, at(5, 0), SpawnReason.NATURAL))
            .limit(200).map(Zombie.class::cast).toList();
        assertTrue(zombies.stream().anyMatch(zombie -> !zombie.isAdult()));
        assertTrue(zombies.stream().anyMatch(zombie -> zombie.getAttribute(Attribute.MAX_HEALTH).getValue() >= 40));
    }

    @Test
    void aFarMonsterDespawnsUnlessToldNotTo() {
        Zombie kept = spawn(Zombie.class, 5);
        kept.setRemoveWhenFarAway(false);
        spawn(Zombie.class, 6);
        alex.player().teleport(at(500, 0));
        sandbox.tick();
        assertEquals(List.of(kept), sandbox.entities(Zombie.class));
    }

    @Test
    void aSlainMobDropsLootAndExperience() {
        alex.hold(Material.IRON_SWORD);
        assertEquals(4, alex.slay(spawn(Zombie.class, 6)));
        assertEquals(Material.ROTTEN_FLESH, sandbox.entities(Item.class).getFirst().getItemStack().getType());
        assertEquals(5, alex.player().getTotalExperience());
    }

    @Test
    void equipmentDropsByItsChanceWhichOnlyMobsHave() {
        Zombie zombie = spawn(Zombie.class, 5);
        EntityEquipment worn = zombie.getEquipment();
        worn.setItem(EquipmentSlot.HEAD, new ItemStack(Material.IRON_HELMET));
        worn.setItem(EquipmentSlot.FEET, new ItemStack(Material.IRON_BOOTS));
        worn.setHelmetDropChance(1);
        worn.setBootsDropChance(0);
        sandbox.mobs().kill(zombie);
        assertEquals(Set.of(Material.ROTTEN_FLESH, Material.IRON_HELMET),
            sandbox.entities(Item.class).stream().map(it -> it.getItemStack().getType()).collect(Collectors.toSet()));
        assertThrows(IllegalArgumentException.class, () -> alex.player().getEquipment().setBootsDropChance(0));
    }
}
