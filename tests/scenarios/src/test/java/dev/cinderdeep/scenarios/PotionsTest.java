package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.entity.Mob;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @CsvSource({"6000,0,false", "6000,0,true", "20000,0,false", "6000,3,false"})
    void oneDrunkUnderTheRunsIsKept(int ticks, int amplifier, boolean crash) {
        startWith("effect strength 600s 4");
        descend(1);
        drink(ticks, amplifier);
        sandbox.tick(200);
        if (crash) {
            crashAfterASave();
            comeBack();
        }

        PotionEffect kept = crash ? ann.player().getPotionEffect(strength()) : leave();
        assertEquals(amplifier, kept.getAmplifier());
        assertEquals(ticks - 200, kept.getDuration(), 30);
    }

    @ParameterizedTest(name = "{0} of them drunk at home")
    @ValueSource(ints = {0, 1, 2})
    void aLongWeakOneAndAShortStrongOneAreBothKept(int atHome) {
        List<Runnable> drinks = List.of(() -> drink(6000, 0), () -> drink(1500, 1));
        startWith("effect strength 600s 4");
        drinks.subList(0, atHome).forEach(Runnable::run);
        descend(1);
        drinks.subList(atHome, 2).forEach(Runnable::run);

        assertEquals(1, leave().getAmplifier());
        sandbox.tick(1500);
        assertEquals(0, ann.player().getPotionEffect(strength()).getAmplifier());
    }

    @Test
    void oneThatMilkEndedDoesNotComeBackWithTheNext() {
        startWith("effect strength 600s 4");
        drink(6000, 1);
        descend(1);
        sandbox.console("effect clear Ann");
        drink(1000, 0);
        assertEquals(0, leave().getAmplifier());
    }

    @Test
    void aNoteWithOneCoveredEffectIsStillRead() {
        startWith("effect strength 600s 4");
        descend(1);
        String dose = "{'amplifier':%d,'ticks':%d,'age':" + ann.player().getTicksLived()
            + ",'ambient':true,'particles':true}";
        String note = "{'gifts':{'minecraft:strength':{'given':" + dose.formatted(3, 12_000) + ",'covered':"
            + dose.formatted(1, 6000) + "}}}";
        ann.player().getPersistentDataContainer()
            .set(NamespacedKey.fromString("cinderdeep:potions"), PersistentDataType.STRING, note.replace('\'', '"'));
        assertEquals(1, leave().getAmplifier());
    }
}
