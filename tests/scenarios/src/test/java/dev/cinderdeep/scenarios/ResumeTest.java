package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.entity.Mob;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResumeTest extends Scenario {
    enum Break { RESTART, CRASH, CRASH_BEFORE_ANY_SAVE, RELOAD }

    private void suffer(Break how) {
        switch (how) {
            case RESTART -> sandbox.stop();
            case CRASH -> crashAfterASave();
            case CRASH_BEFORE_ANY_SAVE -> sandbox.crash();
            case RELOAD -> {
                sandbox.reloadPlugins();
                awaitHome();
                return;
            }
        }
        comeBack();
    }

    @ParameterizedTest
    @EnumSource
    void aRunGoesOnFromItsLastDoorAndBanksItsCrystalsOnce(Break how) {
        writeZombiePit("gold: 11");
        writeDungeon("floors: 2\nfloor-clear: { crystals: 10 }");
        sandbox.write(PIT + "cards.yml", "cards: { giant: { effects: { max-health: 20 } } }");
        sandbox.write(PIT + "trigger.yml", "run-start: [card giant]");
        start();
        sandbox.console("save-all");
        descend(1);
        clearRoom();
        takeDoor(0);
        awaitStore();

        suffer(how);
        awaitChat(ann, "Your run can continue from its last door");
        ann.press("Resume");
        awaitInside(ann);
        Mob zombie = awaitMob();

        assertTrue(ann.screen().sidebar().containsAll(List.of("Floor 2/2", "Gold: 11", "Crystals: 10")), ann::toString);
        assertEquals(40, maxHealth(ann.player()));
        zombie.damage(10_000, ann.player());
        awaitHome();
        assertHas(awaitStore(), "soul crystals 20");
        suffer(how);
        ask(ann, "cd resume", "You have no run to resume");
        assertHas(awaitStore(), "soul crystals 20");
    }
}
