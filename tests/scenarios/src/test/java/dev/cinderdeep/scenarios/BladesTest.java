package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.entity.Mob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What soul blades need of the server and of other plugins. A new blade has power 25, and a ward costs 10. */
class BladesTest extends Scenario {
    private static final String POWER_AND_RANK = "%cinderdeep_blade_power% %cinderdeep_blade_rank%";
    private static final String BUY = "cd blade buy loss-ward";

    private void open(String yaml) {
        sandbox.write(PLUGIN + "blades.yml", "claim: { power: 25 }\n" + yaml);
        start();
        askConsole("cd blade on", "Soul blades are on");
    }

    private void claim(FakePlayer player) {
        ask(player, "cd blade claim", "Power: 25");
    }

    private void openWithMoney(double balance) {
        sandbox.install(Sandbox.jar("vault.jar"));
        open("currency: money");
        claim(ann);
        eco("set", balance);
    }

    private String eco(String what, Object value) {
        return sandbox.console("eco " + what + " " + id(ann) + " " + value);
    }

    private void assertBalance(double expected) {
        claimAll();
        assertHas(eco("balance", ""), "Balance: " + expected);
    }

    private void assertNothingInDoubt() {
        sandbox.console("cd admin history Ann");
        awaitStore();
        assertHas(sandbox.log(), "The latest runs");
        assertFalse(sandbox.log().contains("May not have run"));
    }

    @Test
    void theRealmIsThatOfTheWorldAndARunKeepsTheOneItBeganIn() {
        writeZombiePit("");
        open("realms: { deep: [mines] }");
        askConsole("cd blade on deep", "on in the realm deep");
        World mines = sandbox.server().createWorld(new WorldCreator("mines").type(WorldType.FLAT).generatorSettings(
            "{\"layers\":[{\"block\":\"minecraft:stone\",\"height\":1}],\"biome\":\"minecraft:plains\"}"));
        ann.player().teleport(new Location(mines, 8, mines.getMinHeight() + 1, 8));
        sandbox.tick(2);
        claim(ann);

        play("pit");
        ask(ann, "cd blade show", "Power: 25");
        ann.quit();
        ann.rejoin();
        awaitStore();
        assertTrue(isInside());
        ask(ann, "cd blade top", "The mightiest blades of deep");
        ann.run("cd leave");
        sandbox.await(() -> ann.location().getWorld() == mines);

        ann.player().teleport(home);
        sandbox.tick(2);
        ask(ann, "cd blade show", "You have no soul blade here");
    }

    @Test
    void placeholdersGiveThePowerAndTheRank() {
        sandbox.install(Sandbox.jar("placeholders.jar"));
        open("");
        awaitValues(POWER_AND_RANK, "0 0");
        claim(ann);
        awaitValues(POWER_AND_RANK, "25 1");

        FakePlayer bob = sandbox.join("Bob");
        claim(bob);
        askConsole("cd admin crystals Bob set 25", "now has");
        ask(bob, "cd blade buy power", "Power: 30");
        sandbox.await(() -> parse(bob.player(), POWER_AND_RANK).equals("30 1"));
        sandbox.tick(60 * 20);
        awaitValues(POWER_AND_RANK, "25 2");
    }

    @Test
    void aCheckInPaysMoneyAndAPurchaseTakesItOnce() {
        openWithMoney(7);
        ask(ann, "cd blade checkin", "5 money");
        assertBalance(12);

        ask(ann, BUY, "You pay 10 money");

        assertBalance(2);
        ask(ann, "cd blade bag", "1 × Loss Ward");
        assertHas(awaitStore(), "soul crystals 0");
        assertNothingInDoubt();
    }

    @ParameterizedTest
    @CsvSource({"9.5, works", "50, refuses"})
    void whoeverCannotPayGetsNoCharm(double balance, String habit) {
        openWithMoney(balance);
        eco("withdraw", habit);

        ask(ann, BUY, "That costs 10 money, and you don't have enough money");

        assertBalance(balance);
        ask(ann, "cd blade bag", "Your bag is empty");
        assertNothingInDoubt();
    }

    @Test
    void nothingIsSoldForMoneyWithoutAnEconomy() {
        open("currency: money");
        claim(ann);

        ask(ann, BUY, "economy doesn't answer");

        ask(ann, "cd blade bag", "Your bag is empty");
        assertNothingInDoubt();
    }

    @Test
    void aPriceThatTheEconomyMayHaveTakenIsOnRecordAndNeverPaidBackByItself() {
        openWithMoney(50);
        eco("withdraw", "throws");

        ask(ann, BUY, "you got no charm");

        assertBalance(50);
        ask(ann, "cd blade bag", "Your bag is empty");
        askConsole("cd admin history Ann", "May not have run: 10 money");
    }

    @Test
    void aBladeAddsItsBonusToAHitInARun() {
        writePit(1, "{ type: spider }");
        open("");
        Mob spider = descend(1);
        ann.hold(Material.IRON_SWORD);
        assertEquals(6, hit(spider), 1e-4);

        claim(ann);
        awaitStore();

        assertEquals(6 * 1.05, hit(spider), 1e-4);
    }

    private double hit(Mob mob) {
        mob.setHealth(maxHealth(mob));
        sandbox.tick(30);
        ann.attack(mob);
        return maxHealth(mob) - mob.getHealth();
    }
}
