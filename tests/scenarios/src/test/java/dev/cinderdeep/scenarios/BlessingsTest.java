package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Mob;
import org.bukkit.event.EventPriority;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BlessingsTest extends Scenario {
    private static final String GIANT = "{ max-health: 20, speed: 0.5, attack-speed: 1 }";
    private static final List<Attribute> BLESSED =
        List.of(Attribute.MAX_HEALTH, Attribute.MOVEMENT_SPEED, Attribute.ATTACK_SPEED);

    private void writeCard(String effects) {
        sandbox.write(PIT + "cards.yml",
            "draft: { when: combat }\ncards: { gift: { name: Gift, effects: " + effects + " } }");
    }

    private Mob meetWith(String effects) {
        writeZombiePit("");
        writeCard(effects);
        sandbox.write(PIT + "trigger.yml", "run-start: [card gift, effect strength 600s]");
        start();
        return descend(1);
    }

    private List<Integer> modifiers() {
        return BLESSED.stream().map(attribute -> ann.player().getAttribute(attribute).getModifiers().size()).toList();
    }

    private boolean isStrong() {
        return ann.player().hasPotionEffect(Registry.EFFECT.get(NamespacedKey.minecraft("strength")));
    }

    enum Road { LEAVE, WIPE, KICK, STOP, TIME_OUT, ESCAPE, RELOAD, RESTART, CRASH }

    private void take(Road road) {
        switch (road) {
            case LEAVE -> ann.run("cd leave");
            case WIPE -> sandbox.console("kill Ann");
            case KICK -> sandbox.console("cd admin kick Ann");
            case STOP -> sandbox.console("cd admin stop all");
            case TIME_OUT -> {
                ann.quit();
                sandbox.tick(201);
                ann.rejoin();
            }
            case ESCAPE -> {
                sandbox.listen(PlayerTeleportEvent.class, EventPriority.MONITOR, event -> event.setCancelled(false));
                ann.player().teleport(home);
            }
            case RELOAD -> sandbox.reloadPlugins();
            case RESTART -> {
                sandbox.stop();
                comeBack();
            }
            case CRASH -> {
                crashAfterASave();
                comeBack();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void noRoadOutKeepsABlessingOrItsHealth(Road road) {
        sandbox.write(PLUGIN + "config.yml", "run: { hold-seconds: 10 }");
        meetWith(GIANT);
        assertEquals(List.of(1, 1, 1), modifiers());
        assertEquals(40, ann.player().getHealth());
        assertTrue(isStrong());

        take(road);
        awaitHome();

        assertEquals(List.of(0, 0, 0), modifiers());
        assertEquals(20, ann.player().getHealth());
        assertFalse(isStrong());
    }

    @Test
    void aVictoryKeepsNoneEither() {
        writeZombiePit("");
        writeDungeon("floors: 1");
        writeCard(GIANT);
        sandbox.write(PIT + "trigger.yml", "run-start: [card gift]");
        start();
        Mob zombie = descend(1);
        assertEquals(40, maxHealth(ann.player()));

        ann.slay(zombie);
        awaitHome();

        assertEquals(List.of(0, 0, 0), modifiers());
        assertHas(ask(ann, "cd top pit", "1. Ann"), "floors: 1");
    }

    @Test
    void aRevivalRaisesOnceWithEveryBlessing() {
        meetWith("{ revive: true, max-health: 20 }");

        sandbox.console("kill Ann");
        sandbox.tick(10);
        assertEquals(GameMode.ADVENTURE, ann.player().getGameMode());
        assertEquals(40, ann.player().getHealth());

        sandbox.console("kill Ann");
        awaitHome();
    }

    @Test
    void thornsHurtTheAttacker() {
        Mob zombie = meetWith("{ thorns: 1 }");

        double taken = damageFrom(() -> sandbox.mobs().strike(zombie, ann.player()));
        sandbox.tick(2);

        assertEquals(20 - taken, zombie.getHealth(), 1e-4);
    }

    @Test
    void aClosedDraftOpensAgainAndPicksForItselfInTheEnd() {
        writeZombiePit("");
        writeCard(GIANT);
        start();
        descend(1);
        clearRoom();

        ann.menu().close();
        ann.press("Open");
        assertEquals("Choose a blessing", ann.menu().title());
        ann.menu().close();
        assertEquals(20, maxHealth(ann.player()));

        sandbox.tickUntil(() -> maxHealth(ann.player()) == 40, 1200);
    }

    @Test
    void aClickInTheDraftTakesTheBlessingAndNotItsIcon() {
        writeZombiePit("");
        writeCard(GIANT);
        start();
        descend(1);
        clearRoom();

        ann.menu().click("Gift", ClickType.SHIFT_LEFT);
        sandbox.tick(2);

        assertEquals(40, maxHealth(ann.player()));
        assertEquals(0, count(Material.PAPER));
        assertFalse(ann.hasMenu());
    }
}
