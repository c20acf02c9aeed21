package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.serverapi.PlainItemMeta;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.Damageable;
import org.bukkit.potion.PotionEffect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With `gear: synced`, what a player brings hardly counts, and comes home as it was. */
class SyncedGearTest extends FightScenario {
    private static final Map<EquipmentSlot, String> ARMOUR = Map.of(EquipmentSlot.HEAD, "_HELMET",
            EquipmentSlot.CHEST, "_CHESTPLATE", EquipmentSlot.LEGS, "_LEGGINGS", EquipmentSlot.FEET, "_BOOTS");
    private static final String USED_UP = "any more of those";
    private static final String BRUTE = "{ type: vindicator, health: 1000 }";

    private Mob fight(String gear) {
        writeArena(BRUTE, gear);
        start();
        return enter();
    }

    private Mob fightSynced() {
        Mob mob = fight("gear: synced\nsynced: { totems: 1, golden-apples: 1, potions: 2 }");
        ann.select(8);
        return mob;
    }

    private void wear(String metal, int protection) {
        ARMOUR.forEach((slot, piece) -> {
            ann.hold(Material.valueOf(metal + piece));
            if (protection > 0) {
                sandbox.console("enchant Ann protection " + protection);
            }
            ann.player().getEquipment().setItem(slot, inventory().getItemInMainHand());
        });
        ann.hold(Material.AIR);
    }

    /** Over ten seconds, with a click every so many ticks. */
    private double damageASecond(Mob mob, int period) {
        Location place = mob.getLocation();
        ann.attack(mob);
        sandbox.tick(period - 1);
        double before = mob.getHealth();
        int clicks = 200 / period;
        for (int click = 0; click < clicks; click++) {
            mob.teleport(place);
            ann.attack(mob);
            sandbox.tick(period - 1);
        }
        double dealt = before - mob.getHealth();
        mob.setHealth(maxHealth(mob));
        mob.teleport(place);
        return dealt * 20 / (clicks * period);
    }

    /** At the best of several rhythms. */
    private double bestDamageASecond(Mob mob) {
        return IntStream.of(1, 5, 10, 12, 13, 20).mapToDouble(period -> damageASecond(mob, period)).max()
                .orElseThrow();
    }

    private double blow(Mob mob, Runnable attack) {
        sandbox.tick(30);
        double before = mob.getHealth();
        attack.run();
        sandbox.tick(10);
        return before - mob.getHealth();
    }

    private double hitBy(Mob mob) {
        return damageFrom(() -> sandbox.mobs().strike(mob, ann.player()));
    }

    private PotionEffect effect(String name) {
        return ann.player().getPotionEffect(Registry.EFFECT.get(NamespacedKey.minecraft(name)));
    }

    @Test
    void theBestWeaponDealsAtMostATenthMoreThanAFist() {
        Mob mob = fightSynced();
        double fist = bestDamageASecond(mob);
        ann.hold(Material.IRON_SWORD);
        double iron = bestDamageASecond(mob);
        ann.hold(Material.NETHERITE_SWORD);
        sandbox.console("enchant Ann sharpness 5");
        double netherite = bestDamageASecond(mob);
        String figures = List.of(fist, iron, netherite).toString();
        assertEquals(9.6, iron, 0.5, figures);
        assertEquals(iron, fist, 0.5, figures);
        assertTrue(netherite > iron && netherite <= 1.1 * Math.max(fist, iron), figures);
    }

    @Test
    void theBestArmourStopsAtMostATenthMoreThanNone() {
        Mob mob = fightSynced();
        double none = hitBy(mob);
        wear("IRON", 0);
        double iron = hitBy(mob);
        wear("NETHERITE", 4);
        double netherite = hitBy(mob);
        String figures = List.of(none, iron, netherite).toString();
        assertEquals(iron, none, 1e-3, figures);
        assertTrue(netherite < iron && netherite >= 0.89 * iron, figures);
    }

    @Test
    void withOwnGearArmourWearAndFoodAreAsEver() {
        Mob mob = fight("gear: own");
        double none = hitBy(mob);
        wear("NETHERITE", 4);
        assertTrue(hitBy(mob) < none / 5);
        assertTrue(((Damageable) inventory().getItem(38).getItemMeta()).getDamage() > 0);
        sandbox.thawHunger();
        sandbox.tickUntil(() -> ann.player().getHealth() == 20, 100);
    }

    @Test
    void aBlowFollowsItsChargeAndAFallMakesItCritical() {
        Mob mob = fightSynced();
        ann.hold(Material.IRON_SWORD);
        assertEquals(6, blow(mob, () -> ann.attack(mob)), 0.01);
        assertEquals(9, blow(mob, () -> ann.attackFalling(mob)), 0.01);
        double hasty = blow(mob, () -> {
            ann.attack(mob);
            mob.setNoDamageTicks(0);
            ann.attack(mob);
        });
        assertEquals(6 + 1.3, hasty, 0.2);
    }

    @Test
    void anArrowFollowsItsDraw() {
        Mob mob = fightSynced();
        ann.hold(Material.BOW);
        sandbox.console("give Ann arrow 2");
        DoubleUnaryOperator shot = ticks -> blow(mob, () -> {
            mob.teleport(ann.location().add(2, 0, 0));
            ann.lookAt(mob);
            ann.useItemFor((int) ticks);
        });
        assertEquals(9, shot.applyAsDouble(20), 0.3);
        double half = shot.applyAsDouble(10);
        assertTrue(half > 1 && half < 5, () -> half + " damage");
    }

    @Test
    void resistanceAbsorptionAndAShieldStillWork() {
        Mob mob = fightSynced();
        wear("NETHERITE", 4);
        double plain = hitBy(mob);
        sandbox.console("effect give Ann resistance 600 1");
        assertEquals(0.6 * plain, hitBy(mob), 1e-3);
        ann.player().setAbsorptionAmount(1);
        assertEquals(0.6 * plain - 1, hitBy(mob), 1e-3);
        assertEquals(0, ann.player().getAbsorptionAmount());
        ann.player().setHealth(20);
        ann.hold(Material.SHIELD);
        ann.lookAt(mob);
        ann.startUsing(EquipmentSlot.HAND);
        sandbox.tick(20);
        sandbox.mobs().strike(mob, ann.player());
        assertEquals(20, ann.player().getHealth());
    }

    @Test
    void protectionStopsNoneOfAScriptsDamage() {
        writeClass("", "damage self 10");
        fightSynced();
        double bare = damageFrom(ann::swapHands);
        wear("LEATHER", 4);
        assertEquals(bare, damageFrom(ann::swapHands), 1e-3);
    }

    @Test
    void nothingWearsOrBurnsUntilThePlayerIsHome() {
        Mob mob = fightSynced();
        wear("IRON", 0);
        ann.hold(Material.BOW);
        sandbox.console("enchant Ann flame");
        sandbox.console("give Ann arrow");
        mob.teleport(ann.location().add(2, 0, 0));
        ann.lookAt(mob);
        assertTrue(blow(mob, ann::useItem) > 0);
        ann.hold(Material.IRON_SWORD);
        sandbox.console("enchant Ann fire_aspect 2");
        List<ItemStack> before = carried().stream().map(ItemStack::clone).toList();
        assertTrue(blow(mob, () -> ann.attack(mob)) > 0);
        hitBy(mob);
        assertEquals(0, mob.getFireTicks());
        assertEquals(before, carried());

        leave();
        Zombie outside = sandbox.mobs().spawn(Zombie.class, ann.location().add(2, 0, 0));
        ann.attack(outside);
        assertTrue(outside.getFireTicks() > 0);
        assertEquals(1, ((Damageable) inventory().getItemInMainHand().getItemMeta()).getDamage());
    }

    @Test
    void onlyPotionEffectsHealAndNoOneGetsHungry() {
        Mob mob = fightSynced();
        sandbox.thawHunger();
        ann.player().setHealth(10);
        ann.attack(mob);
        ann.player().heal(5, EntityRegainHealthEvent.RegainReason.CUSTOM);
        sandbox.tick(400);
        assertEquals(10, ann.player().getHealth());
        assertEquals(List.of(5f, 0f), List.of(ann.player().getSaturation(), ann.player().getExhaustion()));
        sandbox.console("effect give Ann regeneration 10");
        sandbox.tick(220);
        assertEquals(14, ann.player().getHealth());
        leave();
        sandbox.tickUntil(() -> ann.player().getHealth() > 15, 100);
    }

    @Test
    void aFlaskHealsOnceForAHeldClickAndTheStackShrinks() {
        fight("gear: synced\nsynced: { flasks: 2, flask-heal: 0.25 }");
        ann.player().setHealth(4);
        for (int repeat = 0; repeat < 3; repeat++) {
            ann.useItem();
            sandbox.tick(3);
        }
        sandbox.tick(60);
        assertEquals(9, ann.player().getHealth());
        assertEquals(List.of(1), carried().stream().map(ItemStack::getAmount).toList());
        ann.useItemFor(60);
        assertEquals(14, ann.player().getHealth());
        assertEquals(List.of(), carried());
    }

    @Test
    void applesAndPotionsRunOutForTheWholeRunAndAreNotLost() {
        fightSynced();
        inventory().setItem(8, new ItemStack(Material.GOLDEN_APPLE, 2));
        ann.useItemFor(32);
        ann.hold(Material.POTION);
        ann.useItemFor(32);
        assertEquals(1, count(Material.GLASS_BOTTLE));
        ann.hold(Material.SPLASH_POTION);
        ann.useItem();
        assertEquals(0, count(Material.SPLASH_POTION) + heard(USED_UP));
        clearRoom();
        takeDoor(0);
        for (Material refused : List.of(Material.ENCHANTED_GOLDEN_APPLE, Material.POTION, Material.SPLASH_POTION)) {
            ann.hold(refused);
            ann.useItemFor(32);
            assertEquals(new ItemStack(refused), inventory().getItemInMainHand());
        }
        assertTrue(heard(USED_UP) > 0);
    }

    @Test
    void theSecondTotemSavesNoOneAndGoesHome() {
        fightSynced();
        ann.hold(Material.TOTEM_OF_UNDYING);
        inventory().setItemInOffHand(new ItemStack(Material.TOTEM_OF_UNDYING));
        ann.player().damage(1000);
        assertFalse(ann.player().isDead());
        sandbox.tick(30);
        ann.player().damage(1000);
        awaitHome();
        assertEquals(1, count(Material.TOTEM_OF_UNDYING));
    }

    @ParameterizedTest
    @ValueSource(strings = {"leave", "death", "crash"})
    void effectsFromHomeWaitUntilThePlayerIsBack(String end) {
        writeArena(BRUTE, "gear: synced");
        start();
        sandbox.console("effect give Ann strength 300 0");
        sandbox.console("effect give Ann strength 100 1");
        play("pit");
        assertNull(effect("strength"));
        int waited = ann.player().getTicksLived();
        takeDoor(0);
        sandbox.tick(3000);
        switch (end) {
            case "leave" -> ann.run("cd leave");
            case "death" -> sandbox.console("kill Ann");
            default -> {
                crashAfterASave();
                comeBack();
            }
        }
        awaitHome();
        assertEquals(1, effect("strength").getAmplifier());
        assertTrue(effect("strength").getDuration() > 2000 - waited - 20 && effect("strength").getDuration() < 2000);
        assertEquals(4000, effect("strength").getHiddenPotionEffect().getDuration()
                - effect("strength").getDuration(), 2);
    }

    @Test
    void aScriptsEffectWorksOverAPausedOneAndEndsWithTheRun() {
        writeArena(BRUTE, "gear: synced");
        sandbox.write(PIT + "trigger.yml", "run-start: [effect strength 600s 1]");
        start();
        sandbox.console("effect give Ann strength infinite 2");
        enter();
        assertEquals(0, effect("strength").getAmplifier());
        sandbox.console("effect give Ann resistance 600");
        clearRoom();
        takeDoor(0);
        assertNotNull(effect("resistance"));
        leave();
        assertEquals(List.of(2, -1), List.of(effect("strength").getAmplifier(), effect("strength").getDuration()));
        assertNull(effect("strength").getHiddenPotionEffect());
    }

    @Test
    void aRunRefillsNoAbsorption() {
        writeArena(BRUTE, "gear: synced");
        start();
        sandbox.console("effect give Ann absorption 600 3");
        ann.player().setAbsorptionAmount(3);
        enter();
        assertEquals(0, ann.player().getAbsorptionAmount());
        leave();
        assertEquals(3, ann.player().getAbsorptionAmount());
    }

    /** As another plugin would. */
    private void grant(String name, int ticks) {
        ann.player().addPotionEffect(new PotionEffect(Registry.EFFECT.get(NamespacedKey.minecraft(name)), ticks, 0));
    }

    @ParameterizedTest
    @CsvSource({"nothing, true", "crash, true", "addition, true", "removal, false", "lookalike, false"})
    void anEndlessEffectComesBackOnlyWithTheGearThatItMayBelongTo(String change, boolean comesBack) {
        writeArena(BRUTE, "gear: synced");
        start();
        wear("IRON", 2);
        grant("speed", PotionEffect.INFINITE_DURATION);
        grant("haste", 6000);
        enter();
        switch (change) {
            case "addition" -> inventory().setItemInOffHand(new ItemStack(Material.TORCH));
            case "removal" -> ann.player().getEquipment().setItem(EquipmentSlot.FEET, null);
            case "lookalike" -> wear("IRON", 0);
            default -> { }
        }
        if (change.equals("crash")) {
            crashAfterASave();
            comeBack();
        } else {
            leave();
        }
        assertEquals(comesBack, effect("speed") != null);
        assertNotNull(effect("haste"));
    }

    @Test
    void anotherPluginGivesNoPausedEffectUntilThePlayerIsHome() {
        fightSynced();
        grant("strength", 6000);
        grant("night_vision", 6000);
        assertNull(effect("strength"));
        assertNotNull(effect("night_vision"));
        sandbox.listen(PlayerJoinEvent.class, event -> event.getPlayer().addPotionEffect(
                new PotionEffect(Registry.EFFECT.get(NamespacedKey.minecraft("strength")), 6000, 0)));
        ann.quit();
        ann.rejoin();
        sandbox.tick(10);
        assertNull(effect("strength"));
        leave();
        grant("strength", 6000);
        assertNotNull(effect("strength"));
    }

    @Test
    void effectsComeBackInARunWithOwnGearThatStartsBeforeThePlayerIsHome() {
        writeArena(BRUTE, "gear: synced");
        start();
        grant("strength", 6000);
        enter();
        sandbox.listen(PlayerTeleportEvent.class,
                event -> event.setCancelled(event.getTo().getWorld() == sandbox.world()));
        ann.run("cd leave");
        writeArena(BRUTE, "gear: own");
        askConsole("cd admin reload", "Reloaded");
        assertNull(effect("strength"));
        sandbox.console("cd admin start Ann pit");
        sandbox.await(() -> !ann.screen().sidebar().isEmpty());
        sandbox.tick(5);
        assertTrue(isInside());
        assertNotNull(effect("strength"));
    }

    private ItemStack shootTipped(String effect, int drawTicks) {
        ItemStack arrow = new ItemStack(Material.TIPPED_ARROW);
        PlainItemMeta meta = (PlainItemMeta) arrow.getItemMeta();
        meta.setTip(effect);
        arrow.setItemMeta(meta);
        inventory().setItem(20, arrow.clone());
        ann.hold(Material.BOW);
        ann.useItemFor(drawTicks);
        return arrow;
    }

    @ParameterizedTest
    @CsvSource({"own, poison, 1", "own, instant_damage, 1", "synced, poison, 0", "synced, instant_damage, 0"})
    void aTippedArrowWorksOnlyWithOwnGear(String gear, String tip, long effects) {
        Mob mob = fight("gear: " + gear);
        List<EntityPotionEffectEvent> events = sandbox.record(EntityPotionEffectEvent.class);
        mob.teleport(ann.location().add(2, 0, 0));
        ann.lookAt(mob);
        assertTrue(blow(mob, () -> shootTipped(tip, 20)) > 0);
        assertEquals(effects, events.stream().filter(it -> it.getNewEffect() != null && !it.isCancelled()).count());
    }

    @Test
    void anArrowOfHealingDoesNotHealItsArcher() {
        fightSynced();
        List<EntityRegainHealthEvent> heals = sandbox.record(EntityRegainHealthEvent.class);
        List<EntityDamageEvent> hits = sandbox.record(EntityDamageEvent.class);
        ann.player().setHealth(10);
        ann.look(0, -90);
        shootTipped("instant_health", 4);
        sandbox.tick(60);
        assertEquals(List.of(ann.player()), hits.stream().map(EntityDamageEvent::getEntity).toList());
        assertEquals(List.of(), heals);
    }

    @Test
    void aTippedArrowThatMissesComesHomeAsItWas() {
        fightSynced();
        ann.look(150, 60);
        ItemStack arrow = shootTipped("poison", 20);
        sandbox.tick(10);
        leave();
        sandbox.tickUntil(() -> carried().contains(arrow), 200);
    }

    @Test
    void aDamageEventThatAnotherPluginMadeUpBreaksNothing() {
        Mob mob = fightSynced();
        List<EntityDamageEvent> hits = sandbox.record(EntityDamageEvent.class);
        hitBy(mob);
        sandbox.tick(20);
        EntityDamageEvent real = hits.getFirst();
        assertFalse(sandbox.call(new EntityDamageEvent(ann.player(), real.getCause(), real.getDamageSource(), 1,
                Map.of())).isCancelled());
    }

    @Test
    void partnersWhoStrikeOneMobTogetherBothHurtIt() {
        writeArena(DUMMY, "gear: synced");
        start();
        FakePlayer bob = enterWithBob();
        Mob mob = awaitMob();
        mob.teleport(ann.location().add(1, 0, 0));
        bob.player().teleport(ann.location());
        sandbox.tick(20);
        double before = mob.getHealth();
        mob.damage(6, ann.player());
        sandbox.tick(2);
        double afterAnn = mob.getHealth();
        mob.damage(6, bob.player());
        assertEquals(before - afterAnn, afterAnn - mob.getHealth(), 1e-3);
        assertTrue(afterAnn < before);
    }
}
