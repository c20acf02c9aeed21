package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Silverfish;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.potion.PotionEffectType;
import org.junit.jupiter.api.Test;

class WorldAffixesTest extends WorldScenario {
    /** Two blocks east of Ann, who has just hit it. It does nothing but what its affix says. */
    private Zombie fight(String affix) {
        writeZombiePit("");
        sandbox.write(PIT + "affixes.yml", "affixes: { odd: { " + affix + " } }");
        startWorld("elites: { enabled: true, chance: 100, levels: 0, health: 100, affixes: pit }");
        Zombie elite = levelled(Zombie.class);
        sandbox.tick(SETTLING_TICKS);
        ann.attack(elite);
        return elite;
    }

    private void buildWall(int east) {
        for (int south = -5; south <= 5; south++) {
            for (int up = 0; up < 8; up++) {
                ann.location().add(east, up, south).getBlock().setType(Material.STONE);
            }
        }
    }

    @Test
    void anAreaWarnsAndIsMultipliedOnceAndSetsOffNoOnHit() {
        Zombie elite = fight("on-hurt: ['blast at=self radius=6 damage=2 color=red'], on-hit: ['message Hit']");
        List<EntityDamageByEntityEvent> hits = sandbox.record(EntityDamageByEntityEvent.class);
        sandbox.tick(20);
        assertTrue(hits.isEmpty() && ann.screen().particles().stream().anyMatch(it -> it.color() == 0xFF2222));
        sandbox.tickUntil(() -> !hits.isEmpty(), 20);
        assertEquals(elite, hits.getFirst().getDamageSource().getCausingEntity());
        assertEquals(2 * DAMAGE, hits.getFirst().getDamage(), 1e-4);
        sandbox.tick(15);
        assertFalse(ann.screen().chat().contains("Hit"));
        sandbox.mobs().strike(elite, ann.player());
        sandbox.tickUntil(() -> ann.screen().chat().contains("Hit"), 5);
    }

    @Test
    void neitherAWallNorAProtectionLetsAnAreaOrItsSequelThrough() {
        Zombie elite = fight("on-hurt: ['blast at=self radius=8 damage=1 then message Caught']");
        boolean[] protects = {true};
        sandbox.listen(EntityDamageEvent.class,
            event -> event.setCancelled(protects[0] && event.getEntity().equals(ann.player())));
        sandbox.tick(40);
        protects[0] = false;
        elite.teleport(ann.location().add(2, 0, 0));
        ann.attack(elite);
        sandbox.tick(5);
        buildWall(1);
        sandbox.tick(40);
        assertEquals(20, ann.player().getHealth());
        assertFalse(ann.screen().chat().contains("Caught"));
        ann.player().teleport(elite.getLocation().add(1, 0, 0));
        sandbox.tick(2);
        ann.attack(elite);
        sandbox.tickUntil(() -> ann.screen().chat().contains("Caught"), 40);
    }

    @Test
    void aBlinkEndsOnlyWhereTheEliteFits() {
        Zombie elite = fight("on-hurt: ['delay 10', 'blink players']");
        // Behind Ann, who faces east.
        ann.look(-90, 0);
        Location behind = ann.location().add(-3, 0, 0);
        buildWall(-3);
        sandbox.tickUntil(() -> elite.getLocation().getX() < ann.location().getX(), 15);
        assertTrue(elite.getLocation().getBlock().isPassable() && elite.getLocation().distance(behind) > 2);
    }

    @Test
    void anEliteIsShieldedAndHealedAndPullsAndChills() {
        Zombie elite = fight("on-spawn: ['shield self 50 60s'], every: 60s, repeat: "
            + "['heal self 25%', 'ring radius=8 width=8 damage=0 then pull 4; status target chill 5s']");
        assertEquals(20, elite.getHealth());
        elite.setHealth(10);
        PotionEffectType slowness = Registry.EFFECT.get(NamespacedKey.minecraft("slowness"));
        sandbox.tickUntil(() -> ann.player().hasPotionEffect(slowness), 80);
        assertEquals(15, elite.getHealth());
        assertTrue(ann.screen().pushes().getLast().x() > 0);
    }

    @Test
    void speedLeavesNoPotionAndEnds() {
        Zombie elite = fight("on-hurt: ['effect self speed 2s 2']");
        double plain = elite.getAttribute(Attribute.MOVEMENT_SPEED).getValue();
        sandbox.tick(5);
        assertEquals(1.4 * plain, elite.getAttribute(Attribute.MOVEMENT_SPEED).getValue(), 1e-6);
        assertFalse(elite.hasPotionEffect(Registry.EFFECT.get(NamespacedKey.minecraft("speed"))));
        sandbox.tick(40);
        assertPlain(elite);
        assertEquals(plain, elite.getAttribute(Attribute.MOVEMENT_SPEED).getValue(), 1e-6);
    }

    @Test
    void summonsAreNotSavedHaveNoLevelDropNothingAndGoWithTheFight() {
        Zombie elite = fight("on-death: ['spawn silverfish 9']");
        elite.damage(1000, ann.player());
        sandbox.tick(20);
        List<Silverfish> summons = sandbox.entities(Silverfish.class);
        assertEquals(4, summons.size());
        assertTrue(summons.stream().noneMatch(Silverfish::isPersistent));
        assertTrue(summons.stream().noneMatch(this::hasLevel));
        List<EntityDeathEvent> deaths = sandbox.record(EntityDeathEvent.class);
        summons.getFirst().damage(100, ann.player());
        assertTrue(deaths.getFirst().getDrops().isEmpty() && deaths.getFirst().getDroppedExp() == 0);
        ann.player().teleport(ann.location().add(40, 0, 0));
        sandbox.tickUntil(() -> summons.stream().noneMatch(Silverfish::isValid), 30);
    }
}
