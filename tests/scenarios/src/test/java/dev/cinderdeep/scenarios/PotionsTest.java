package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.entity.Mob;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run's potion effects, beside those that a player has of their own. */
class PotionsTest extends Scenario {
    private static PotionEffectType strength() {
        return Registry.EFFECT.get(NamespacedKey.minecraft("strength"));
    }

    private void startWith(String script) {
        writeZombiePit("");
        sandbox.write(PIT + "trigger.yml", "run-start: [" + script + "]");
        start();
    }

    private void drink(int ticks, int amplifier) {
        ann.player().addPotionEffect(new PotionEffect(strength(), ticks, amplifier));
    }

    private PotionEffect leave() {
        ann.run("cd leave");
        awaitHome();
        return ann.player().getPotionEffect(strength());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', value = {
        "effect strength 600s;0", "effect strength 600s 3;0", "effect strength 1s 3;0", "effect strength 600s;2",
        "effect strength 60s 3, effect strength 600s 2;0"})
    void anEffectFromHomeRunsOnAsIfTheRunHadGivenNone(String script, int amplifier) {
        startWith(script);
        drink(6000, amplifier);
        long drunk = sandbox.server().ticks();
        descend(1);
        sandbox.tick(200);

        PotionEffect kept = leave();
        assertEquals(amplifier, kept.getAmplifier());
        assertEquals(6000 - (sandbox.server().ticks() - drunk), kept.getDuration(), 2);
        sandbox.tick(kept.getDuration() + 1);
        assertNull(ann.player().getPotionEffect(strength()));
    }

    @Test
    void anEndlessOneComesBackAfterACrash() {
        startWith("effect strength 600s 3");
        drink(PotionEffect.INFINITE_DURATION, 0);
        descend(1);
        crashAfterASave();
        comeBack();

        PotionEffect kept = ann.player().getPotionEffect(strength());
        assertEquals(0, kept.getAmplifier());
        assertEquals(PotionEffect.INFINITE_DURATION, kept.getDuration());
    }

    @Test
    void oneThatRanOutMeanwhileStaysOut() {
        startWith("effect strength 600s 3");
        drink(2000, 0);
        descend(1);
        sandbox.tick(2000);
        assertNull(leave());
    }

    @Test
    void oneThatADeathEndedStaysEnded() {
        startWith("effect strength 600s 3");
        drink(6000, 0);
        descend(1);
        sandbox.console("kill Ann");
        awaitHome();
        assertNull(ann.player().getPotionEffect(strength()));
    }

    @Test
    void oneDrunkAfterTheRunsHasEndedIsKept() {
        startWith("effect strength 1s 3");
        descend(1);
        sandbox.tick(40);
        drink(6000, 0);
        assertEquals(0, leave().getAmplifier());
    }

    @Test
    void anInstantEffectActsOnceWhateverItsTime() {
        startWith("effect instant_damage 10s");
        play("pit");
        sandbox.tick(30);
        assertEquals(14, ann.player().getHealth());
    }

    @Test
    void aCreeperLeavesNoCloudThatWouldGiveItsEndlessEffect() {
        Mob creeper = meet(1, "{ type: creeper, effects: { strength: 2 } }");
        creeper.teleport(ann.location().add(0, 0, -7));
        Location crater = creeper.getLocation();
        sandbox.mobs().explode(creeper);
        assertTrue(ann.player().teleport(crater));
        sandbox.tick(30);
        assertNull(leave());
    }
}
