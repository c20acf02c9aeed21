package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Creeper;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Guardian;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Skeleton;
import org.bukkit.entity.Warden;
import org.bukkit.entity.Zombie;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class WorldFightsTest extends WorldScenario {
    @Test
    void aGuardiansBeamIsScaledAndItsTwoPartsDoNotAddUp() {
        startWorld("");
        Guardian guardian = levelled(Guardian.class);
        assertEquals(DAMAGE, damageFrom(() -> sandbox.mobs().beam(guardian, ann.player())), 1e-4);
        assertEquals(guardian.getAttribute(Attribute.ATTACK_DAMAGE).getValue() * DAMAGE, damageFrom(() -> {
            sandbox.mobs().beam(guardian, ann.player());
            sandbox.mobs().strike(guardian, ann.player());
        }), 1e-4);
    }

    @Test
    void aCreepersBlastIsScaled() {
        startWorld("");
        Creeper creeper = levelled(Creeper.class);
        creeper.teleport(ann.location().add(5, 0, 0));
        List<Double> hits = recordHits();
        sandbox.mobs().explode(creeper);
        assertEquals(hits.getFirst() * DAMAGE, 20 - ann.player().getHealth(), 1e-4);
    }

    @Test
    void anArrowIsScaledThoughItsArcherIsGone() {
        startWorld("");
        Skeleton archer = levelled(Skeleton.class);
        archer.teleport(ann.location().add(12, 0, 0));
        archer.getEquipment().setItem(EquipmentSlot.HAND, new ItemStack(Material.BOW));
        List<Double> hits = recordHits();
        double lost = damageFrom(() -> {
            sandbox.mobs().shoot(archer, ann.player());
            archer.remove();
        });
        assertEquals(hits.getFirst() * DAMAGE, lost, 1e-4);
    }

    @Test
    void armourCountsOnceAfterTheLevel() {
        startWorld("");
        Zombie zombie = levelled(Zombie.class);
        ann.player().getAttribute(Attribute.ARMOR).setBaseValue(15);
        double raw = 3 * DAMAGE;
        assertEquals(raw * (1 - (15 - raw / 2) / 25), damageFrom(() -> sandbox.mobs().strike(zombie, ann.player())),
            1e-4);
    }

    @Test
    void aNewcomerBesideAVeteranIsHitAtTheirOwnLevel() {
        startWorld("player-level: { source: current, several: highest }");
        setLevel(ann, 0);
        FakePlayer veteran = sandbox.join("Vera");
        setLevel(veteran, 95);
        Zombie zombie = levelled(Zombie.class);
        awaitLevel(zombie, "100");
        assertEquals(3, damageFrom(() -> sandbox.mobs().strike(zombie, ann.player())), 1e-4);
        sandbox.mobs().strike(zombie, veteran.player());
        assertEquals(3 * 3 / 1.1, 20 - veteran.player().getHealth(), 1e-4);
    }

    @Test
    void healthIsToughnessAgainstHitsAndHealingButNotAKill() {
        startWorld("health: { enabled: true, general: 500 }");
        Warden warden = levelled(Warden.class);
        assertEquals(500, warden.getHealth());
        warden.damage(250, ann.player());
        assertEquals(450, warden.getHealth(), 1e-3);
        // The same hit again, while it is invulnerable.
        warden.damage(250, ann.player());
        assertEquals(450, warden.getHealth(), 1e-3);
        var healing = new EntityRegainHealthEvent(warden, 250, EntityRegainHealthEvent.RegainReason.CUSTOM);
        assertEquals(50, sandbox.call(healing).getAmount(), 1e-6);
        sandbox.mobs().kill(warden);
        assertTrue(warden.isDead());
    }

    @Test
    void aMythicMobsSkillIsNotMultiplied() {
        sandbox.install(Sandbox.jar("mythic.jar"));
        startWorld("mythic: both");
        sandbox.console("mm spawn SkeletalKnight 5 Ann");
        awaitLevel(mobs().getFirst(), "25");
        assertEquals(8 * DAMAGE, damageFrom(() -> sandbox.mobs().strike(mobs().getFirst(), ann.player())), 1e-4);
        assertEquals(5, damageFrom(() -> sandbox.console("mm damage SkeletalKnight Ann 5")), 1e-4);
    }

    @Test
    void aSpawnerFarmPaysNoBonusEvenByOffspringOrAfterAReload() {
        startWorld("experience-follows-level: true");
        assertEquals(9, experienceOf(zombieFrom(SpawnReason.NATURAL)));
        assertEquals(5, experienceOf(zombieFrom(SpawnReason.SPAWNER)));
        assertEquals(5, experienceOf(sandbox.mobs().convert(zombieFrom(SpawnReason.SPAWNER)).orElseThrow()));
        Mob wild = zombieFrom(SpawnReason.NATURAL);
        Mob farmed = zombieFrom(SpawnReason.SPAWNER);
        sandbox.reloadPlugins();
        assertEquals(9, experienceOf(wild));
        assertEquals(5, experienceOf(farmed));
    }

    /** Each hit as it was before the plugin saw it. */
    private List<Double> recordHits() {
        List<Double> hits = new ArrayList<>();
        sandbox.listen(EntityDamageEvent.class, EventPriority.LOWEST, event -> hits.add(event.getDamage()));
        return hits;
    }

    private Mob zombieFrom(SpawnReason reason) {
        Mob zombie = (Mob) sandbox.mobs().spawn(EntityType.ZOMBIE, ann.location().add(2, 0, 0), reason);
        awaitLevel(zombie, "25");
        return zombie;
    }

    private int experienceOf(Mob mob) {
        awaitLevel(mob, "25");
        int before = ann.player().getTotalExperience();
        mob.damage(10_000, ann.player());
        return ann.player().getTotalExperience() - before;
    }
}
